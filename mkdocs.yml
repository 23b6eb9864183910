site_name: Gradient Descent, Step by Step
site_description: How gradient descent minimises the cost of linear regression, in NumPy and TensorFlow.
site_url: !ENV SITE_URL
repo_url: !ENV REPO_URL  # on GitHub, for the links to Colab, to a page's source and to a new issue

nav:
  - Home: index.md
  - setup.md
  - One weight:
      - lessons/cost.md
      - lessons/cost-tensorflow.md
      - lessons/gradient.md
      - lessons/descent.md
      - lessons/sessions.md
      - lessons/optimizers.md
      - lessons/learning-rate.md
  - Real problems:
      - lessons/bias.md
      - lessons/real-data.md
      - lessons/many-features.md
      - lessons/mini-batches.md
      - lessons/momentum-adam.md
  - Beyond the straight line:
      - lessons/overfitting.md
      - lessons/classification.md
      - lessons/neural-network.md
      - lessons/project.md
  - Reference:
      - formulas.md
      - tf1-to-tf2.md
      - errors.md
      - glossary.md

not_in_nav: /maintaining/
exclude_docs: /terms.yml
extra_css: [course.css]

validation:
  links:
    anchors: warn
    unrecognized_links: warn

theme:
  name: material
  favicon: assets/lessonkit/logo.svg
  features: [navigation.sections, navigation.footer, content.code.copy, content.code.annotate]

markdown_extensions:
  - admonition
  - attr_list
  - md_in_html
  - sane_lists
  - smarty: {smart_dashes: false}
  - toc: {permalink: "#", toc_depth: 2}
  - pymdownx.details
  - pymdownx.highlight: {pygments_lang_class: true}
  - pymdownx.superfences
  - pymdownx.tabbed: {alternate_style: true}

plugins:
  - lessonkit:
      macros:
        kappa: \mathrm{κ}  # the italic one passes for an x
  - i18n:
      docs_structure: suffix
      fallback_to_default: true  # shared files need it; lessonkit checks for missing translations
      reconfigure_material: false  # the theme has its own language switch
      languages:
        - {locale: en, name: English, default: true}
        - locale: ko
          name: 한국어
          site_name: 경사 하강법, 한 걸음씩
          site_description: 경사 하강법이 선형 회귀의 비용을 줄여 가는 과정을 NumPy와 TensorFlow로 배웁니다.
          nav_translations:
            Home: 처음
            One weight: 가중치 하나
            Real problems: 실제 문제
            Beyond the straight line: 직선을 넘어서
            Reference: 찾아보기
