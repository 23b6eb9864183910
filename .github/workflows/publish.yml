name: Publish

on:
  workflow_call:
    inputs:
      package:
        description: What to install besides requirements.txt
        type: string
        default: ""

jobs:
  publish:
    runs-on: ubuntu-latest
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version-file: .python-version
      - uses: actions/setup-node@v6
        with:
          node-version: 26
      - id: pages
        uses: actions/configure-pages@v6
      - run: python -m pip install --requirement requirements.txt ${{ inputs.package }}
      - uses: actions/cache@v4  # the page's runtime takes over a minute to compress
        with:
          path: ~/.cache/lessonkit
          key: runtime-${{ hashFiles('**/lessonkit/browser/recipe/*') }}
      - run: lessonkit runtime
      - run: mkdocs build --strict
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}/
          REPO_URL: ${{ github.server_url }}/${{ github.repository }}
      - name: Put the notebooks on a branch, where Colab can open them
        run: |
          export GIT_INDEX_FILE="$RUNNER_TEMP/notebooks"
          git --work-tree site add --force '*.ipynb'
          git config user.name "$GITHUB_ACTOR"
          git config user.email "$GITHUB_ACTOR@users.noreply.github.com"
          commit=$(git commit-tree -m "Publish the notebooks of $GITHUB_SHA" "$(git write-tree)")
          git push --force origin "$commit:refs/heads/notebooks"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v5
