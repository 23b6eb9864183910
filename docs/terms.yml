# The glossary's entries and the search's synonyms, in the order of the lessons.
# The format is in maintaining/authoring.md.

- id: example
  en: example
  ko: 샘플
  also: [sample, data point, 데이터 포인트]
  lesson: cost#data
  meaning:
    en: One input together with its right answer, $(x_i, y_i)$. The number of examples is $m$.
    ko: 입력 하나와 그 정답을 묶은 $(x_i, y_i)$입니다. 샘플의 개수는 $m$으로 씁니다.

- id: target
  en: target
  ko: 정답
  also: [타깃, 레이블, label, dependent variable, 종속 변수]
  misspelt: [타겟, 라벨, 목표값, 목푯값]
  lesson: cost#data
  meaning:
    en: The value $y$ that the hypothesis should predict for an example. Statistics calls it the dependent variable, and in classification it is the label.
    ko: 가설이 맞혀야 하는 값 $y$입니다. 통계학에서는 종속 변수, 분류에서는 레이블이라고 부릅니다.

- id: numpy
  en: NumPy
  ko: 넘파이
  misspelt: [넘피, numphy]
  lesson: cost#data
  meaning:
    en: The Python library for computing with arrays of numbers, imported as `np`.
    ko: 숫자 배열을 계산하는 파이썬 라이브러리입니다. `np`라는 이름으로 불러옵니다.

- id: array
  en: array
  ko: 배열
  also: [ndarray]
  misspelt: [어레이]
  lesson: cost#data
  meaning:
    en: NumPy's row or grid of numbers, all of one type. Arithmetic on an array acts on every element.
    ko: 같은 자료형의 숫자를 한 줄이나 표 모양으로 담는 NumPy의 자료 구조입니다. 배열로 계산하면 모든 원소에 같은 연산이 적용됩니다.

- id: hypothesis
  en: hypothesis
  ko: 가설
  also: [가설 함수]
  misspelt: [hypotheses, hypothesys, hipothesis, hypotesis, 하이포시스]
  lesson: cost#hypothesis
  meaning:
    en: 'The formula that turns an input into a prediction: $H(x) = Wx$ at first, and later $H(x) = Wx + b$.'
    ko: 입력을 받아 예측값을 내놓는 식입니다. 처음에는 $H(x) = Wx$를 쓰고, 나중에 $H(x) = Wx + b$로 넓힙니다.

- id: model
  en: model
  ko: 모델
  also: [모형]
  lesson: cost#hypothesis
  meaning:
    en: A hypothesis together with its weights. In Keras, a model is built from layers.
    ko: 가설과 그 가중치를 함께 이르는 말입니다. Keras에서는 층을 쌓아 모델을 만듭니다.

- id: weight
  en: weight
  ko: 가중치
  also: [coefficient, 웨이트, 회귀 계수]
  misspelt: [wieght, weigth, 가중값]
  lesson: cost#hypothesis
  meaning:
    en: The number $W$ that multiplies an input. With one input, it is the slope of the line.
    ko: 입력에 곱하는 수 $W$입니다. 입력이 하나일 때는 직선의 기울기와 같습니다.

- id: linear-regression
  en: linear regression
  ko: 선형 회귀
  also: [line fitting, 리니어 리그레션]
  misspelt: [선형 회기, 선형 희귀, linear regresion, liner regression]
  lesson: cost#hypothesis
  meaning:
    en: Predicting a number with a straight line, or its counterpart for several inputs, chosen to fit the data.
    ko: 데이터에 잘 맞는 직선을 찾아 그 직선으로 수치를 예측하는 방법입니다. 입력이 여러 개일 때도 같은 이름으로 부릅니다.

- id: matplotlib
  en: Matplotlib
  ko: 맷플롯립
  also: [pyplot]
  misspelt: [matplot, mathplotlib, matplotib, 맷플롯리브, 매트플롯립]
  meaning:
    en: The Python library that draws the course's figures. Its `pyplot` module is imported as `plt`, as in [the check of your set-up](setup.md#check).
    ko: 이 강의의 그래프를 그리는 파이썬 라이브러리입니다. [설치 확인](setup.md#check)의 코드처럼 `pyplot` 모듈을 `plt`라는 이름으로 불러옵니다.

- id: error
  en: error
  ko: 오차
  also: [prediction error, 예측 오차]
  lesson: cost#errors
  meaning:
    en: The prediction minus the target, $H(x_i) - y_i$, for one example. For error messages, see [Errors](errors.md).
    ko: 한 샘플의 예측값에서 정답을 뺀 값 $H(x_i) - y_i$입니다. 프로그램의 오류 메시지는 [오류 해결](errors.md)에서 다룹니다.

- id: cost
  en: cost function
  ko: 비용 함수
  also: [cost, loss, loss function, objective function, 비용, 손실, 손실 함수, 목적 함수, 코스트]
  misspelt: [로스, 코스트 함수, 로스 함수, cost funtion]
  lesson: cost#mean-squared-error
  meaning:
    en: One number that says how badly the hypothesis fits the data, seen as a function of the weights. Learning means making it small.
    ko: 가설이 데이터에 얼마나 안 맞는지를 수 하나로 나타내는, 가중치의 함수입니다. 이 값을 줄여 가는 과정이 학습입니다.

- id: mean-squared-error
  en: mean squared error
  ko: 평균 제곱 오차
  also: [MSE, mean square error]
  misspelt: [평균 자승 오차, 제곱 평균 오차, 오차 제곱 평균]
  lesson: cost#mean-squared-error
  meaning:
    en: The mean of the squares of the errors, which is this course's cost for regression. Squaring stops errors of opposite sign from cancelling.
    ko: 오차를 제곱해서 평균한 값으로, 이 강의에서 회귀에 쓰는 비용입니다. 제곱하기 때문에 부호가 다른 오차끼리 상쇄되지 않습니다.

- id: vectorisation
  en: vectorisation
  ko: 벡터화
  also: [vectorization]
  misspelt: [vectorised, vectorized, vectorize]
  lesson: cost#mean-squared-error
  meaning:
    en: Writing a calculation as operations on whole arrays, in place of a loop over their elements.
    ko: 원소를 하나씩 도는 반복문 대신 배열을 통째로 계산하도록 코드를 쓰는 것입니다.

- id: parabola
  en: parabola
  ko: 포물선
  also: [quadratic, 이차 함수]
  misspelt: [2차 함수, parabora]
  lesson: cost#parabola
  meaning:
    en: The U-shaped graph of a quadratic function. The mean squared error, plotted against one weight, is a parabola.
    ko: 이차 함수의 그래프인 U자 곡선입니다. 가중치 하나에 따른 평균 제곱 오차를 그리면 포물선이 됩니다.

- id: minimum
  en: minimum
  ko: 최솟값
  also: [lowest point, 최저점]
  misspelt: [minima, 최소값, 최소점, 가장 낮은 곳]
  lesson: cost#parabola
  meaning:
    en: The lowest value of a function. Gradient descent looks for the weights at which the cost has its minimum.
    ko: 함수가 가지는 가장 작은 값입니다. 경사 하강법은 비용이 최솟값이 되는 가중치를 찾습니다.

- id: tensorflow
  en: TensorFlow
  ko: 텐서플로
  also: [텐서플로우]
  misspelt: [텐써플로우, 탠서플로우, 탠서플로, tenserflow, tensorflw, tensoflow]
  lesson: cost-tensorflow#cost-tensorflow
  meaning:
    en: A library that computes with tensors and can differentiate its own calculations, imported as `tf`.
    ko: 텐서를 계산하고 그 계산을 자동으로 미분해 주는 라이브러리입니다. `tf`라는 이름으로 불러옵니다.

- id: tensor
  en: tensor
  ko: 텐서
  misspelt: [탠서, 텐써, tenser]
  lesson: cost-tensorflow#tensors
  meaning:
    en: TensorFlow's counterpart of an array. It has values, a shape and a dtype, and cannot be changed once made.
    ko: NumPy의 배열에 해당하는 TensorFlow의 자료 구조입니다. 값과 모양과 자료형이 있고, 한번 만들면 바꿀 수 없습니다.

- id: dtype
  en: dtype
  ko: 자료형
  also: [data type, 데이터 타입]
  misspelt: [데이터형]
  lesson: cost-tensorflow#tensors
  meaning:
    en: The kind of number that an array or tensor holds, such as `int32` or `float32`. TensorFlow does not mix two kinds in one operation.
    ko: 배열이나 텐서에 담긴 숫자의 종류로, `int32`나 `float32` 등이 있습니다. TensorFlow는 자료형이 다른 텐서끼리는 계산하지 않습니다.

- id: scalar
  en: scalar
  ko: 스칼라
  misspelt: [스칼러]
  lesson: cost-tensorflow#pieces
  meaning:
    en: A single number, or a tensor of shape `()`.
    ko: 숫자 하나, 또는 모양이 `()`인 텐서입니다.

- id: eager-execution
  en: eager execution
  ko: 즉시 실행
  also: [eager mode, 이거 모드]
  misspelt: [이거 익스큐션]
  lesson: cost-tensorflow#pieces
  meaning:
    en: Computing each operation as soon as its line runs. This is how TensorFlow 2 works by default.
    ko: 코드 한 줄이 실행될 때 그 연산을 바로 계산하는 방식입니다. TensorFlow 2의 기본 동작입니다.

- id: floating-point
  en: floating point
  ko: 부동소수점
  misspelt: [부동소숫점, 플로팅 포인트]
  lesson: cost-tensorflow#float32
  meaning:
    en: 'The way a computer stores real numbers, to a limited number of digits: about 7 in `float32` and 16 in `float64`.'
    ko: 컴퓨터가 실수를 한정된 자릿수로 저장하는 방식입니다. 유효 숫자가 `float32`는 약 7자리, `float64`는 약 16자리입니다.

- id: slope
  en: slope
  ko: 직선의 기울기
  also: [접선의 기울기]
  lesson: gradient#slope
  meaning:
    en: How far a line rises for each unit to the right. The slope of the fitted line is $W$; the slope of the cost's tangent is the gradient.
    ko: 오른쪽으로 1만큼 갈 때 직선이 올라가는 양입니다. 데이터에 맞춘 직선의 기울기는 $W$이고, 비용 곡선에 그은 접선의 기울기는 그레이디언트입니다.

- id: tangent
  en: tangent
  ko: 접선
  also: [tangent line]
  lesson: gradient#slope
  meaning:
    en: The straight line that touches a curve at a point and has the curve's slope there.
    ko: 곡선 위의 한 점에 닿으면서 그 점에서 곡선과 같은 방향으로 뻗는 직선입니다.

- id: derivative
  en: derivative
  ko: 도함수
  also: [differentiation, 미분계수, 미분]
  misspelt: [derivitive, derivate]
  lesson: gradient#slope
  meaning:
    en: The slope of a curve's tangent at a point, or the function that gives that slope at every point. Finding it is called differentiation.
    ko: 곡선의 각 점에서 접선의 기울기를 알려 주는 함수입니다. 한 점에서의 값은 미분계수, 도함수를 구하는 일은 미분이라고 합니다.

- id: gradient
  en: gradient
  ko: 그레이디언트
  also: [그래디언트, 기울기]
  misspelt: [그라디언트, 그레디언트, 그래디엔트, 그라디엔트, 경사도, gradiant, gradent, graident]
  lesson: gradient#slope
  meaning:
    en: The derivative of the cost with respect to the weight, or with several parameters the list of partial derivatives. It points the way in which the cost rises fastest.
    ko: 비용을 가중치로 미분한 값이며, 파라미터가 여럿이면 편도함수의 값을 모두 모은 것입니다. 비용이 가장 빠르게 커지는 방향을 가리킵니다.

- id: chain-rule
  en: chain rule
  ko: 연쇄 법칙
  also: [합성함수의 미분법, 체인 룰]
  misspelt: [연쇄 규칙]
  lesson: gradient#derivative
  meaning:
    en: To differentiate a function of a function, multiply the outer derivative by the inner one.
    ko: 합성함수를 미분할 때 바깥 함수의 도함수에 안쪽 함수의 도함수를 곱하는 규칙입니다.

- id: finite-differences
  en: finite differences
  ko: 유한 차분
  also: [numerical differentiation, central difference, 수치 미분, 중앙 차분]
  misspelt: [gradient check, 중심 차분]
  lesson: gradient#check
  meaning:
    en: Estimating a derivative from the function's values at two points close together. It is a good check on a formula derived by hand.
    ko: 아주 가까운 두 점의 함숫값으로 도함수를 어림하는 방법입니다. 손으로 유도한 식을 검산할 때 좋습니다.

- id: half-gradient
  en: half gradient
  ko: 절반 그레이디언트
  misspelt: [절반 식]
  lesson: gradient#half
  meaning:
    en: This course's name for the common formula $\frac{1}{m}\sum (Wx_i - y_i)\,x_i$. It is half the derivative of our cost, and the true derivative of the cost with $\frac{1}{2m}$ in front.
    ko: 흔히 쓰는 식 $\frac{1}{m}\sum (Wx_i - y_i)\,x_i$에 이 강의에서 붙인 이름입니다. 이 강의의 비용을 미분한 값의 절반이며, 비용 앞의 계수를 $\frac{1}{2m}$로 두고 미분하면 이 식이 나옵니다.

- id: update
  en: update
  ko: 갱신
  also: [update rule, 업데이트]
  lesson: gradient#update
  meaning:
    en: Replacing a weight with its next value. The arrow $\leftarrow$ in a formula means this.
    ko: 가중치를 다음 값으로 바꾸는 일입니다. 식에서는 화살표 $\leftarrow$로 나타냅니다.

- id: hyperparameter
  en: hyperparameter
  ko: 하이퍼파라미터
  also: [초매개변수]
  misspelt: [하이퍼파라메터, 하이퍼패러미터, hyperparamter]
  lesson: gradient#update
  meaning:
    en: A setting that we choose and the descent does not learn, such as the learning rate or the batch size.
    ko: 학습률이나 배치 크기처럼, 학습으로 찾지 않고 사람이 정해 주는 설정값입니다.

- id: step
  en: step
  ko: 걸음
  also: [iteration, 스텝]
  misspelt: [이터레이션, 스탭]
  lesson: gradient#update
  meaning:
    en: 'One round of gradient descent: compute the gradient, then update the weights. From lesson {{ number:learning-rate }} on, step 0 is the start, before any update.'
    ko: 그레이디언트를 구하고 가중치를 갱신하는, 경사 하강법의 한 차례입니다. 흔히 스텝이라고 합니다. {{ number:learning-rate }}강부터 걸음 0은 갱신하기 전의 출발점입니다.

- id: gradient-descent
  en: gradient descent
  ko: 경사 하강법
  also: [steepest descent, 경사 하강, 그래디언트 디센트]
  misspelt: [경사 하강 알고리즘, 경사 하락법, 경사 강하법, 경사 감소법, 기울기 하강법, 경사 하강볍, 그레이디언트 디센트, 그라디언트 디센트, gradient decent, gradiant descent, gradient desent]
  lesson: gradient#update
  meaning:
    en: 'Lowering the cost by taking step after step against its gradient: $W \leftarrow W - \alpha \cdot \text{gradient}$.'
    ko: 그레이디언트의 반대 방향으로 한 걸음씩 움직여 비용을 낮추는 방법입니다. 걸음마다 $W \leftarrow W - \alpha \cdot \text{gradient}$로 갱신합니다.

- id: path
  en: path
  ko: 경로
  also: [trajectory]
  lesson: gradient#loop
  meaning:
    en: The start and the weight after each step, in order.
    ko: 출발점과 각 걸음 뒤의 가중치를 차례로 모은 것입니다.

- id: converge
  en: converge
  ko: 수렴
  also: [convergence]
  misspelt: [수럼, convergance]
  lesson: gradient#loop
  meaning:
    en: To come ever closer to one value as the steps go on.
    ko: 걸음을 거듭할수록 어떤 값에 한없이 가까워지는 것입니다.

- id: variable
  en: variable
  ko: 변수
  misspelt: [varible, 베리어블]
  lesson: descent#variable
  meaning:
    en: 'In TensorFlow, a `tf.Variable`: it holds a tensor that `assign` can replace. Weights are kept in variables.'
    ko: TensorFlow에서는 `tf.Variable`을 말합니다. 담긴 값을 `assign`으로 바꿀 수 있어서 가중치를 보관하는 데 씁니다.

- id: normal-distribution
  en: normal distribution
  ko: 정규 분포
  also: [Gaussian, 가우스 분포]
  misspelt: [가우시안]
  lesson: descent#random
  meaning:
    en: The bell-shaped spread of random values, set by a mean and a standard deviation. It has no smallest or largest value.
    ko: 평균과 표준편차로 정해지는 종 모양의 분포입니다. 나올 수 있는 값에 하한이나 상한은 없습니다.

- id: convex
  en: convex
  ko: 볼록 함수
  also: [convex function, 컨벡스]
  misspelt: [콘벡스]
  lesson: descent#random
  meaning:
    en: Shaped like a bowl, with no false bottom in which a descent could get stuck. The cost of linear regression is convex.
    ko: 그래프가 포물선처럼 어디서나 아래로 볼록한 함수입니다. 내려가다가 최저점이 아닌 곳에 갇히는 일이 없습니다. 선형 회귀의 비용은 볼록 함수입니다.

- id: graph
  en: graph
  ko: 그래프
  also: [computation graph, computational graph, 계산 그래프]
  misspelt: [연산 그래프]
  lesson: sessions#graph
  meaning:
    en: 'In TensorFlow 1, the plan of a calculation: operations joined by the tensors that pass between them. Building it computes nothing.'
    ko: TensorFlow 1에서는 여러 연산을 텐서로 이어 놓은 계산의 설계도를 말합니다. 그래프를 만드는 것만으로는 아무것도 계산되지 않습니다.

- id: placeholder
  en: placeholder
  ko: 플레이스홀더
  misspelt: [플레이스홀드, 플래이스홀더, 자리 표시자, placholder, placehoder]
  lesson: sessions#graph
  meaning:
    en: An empty input of a TensorFlow 1 graph, given a value through `feed_dict` each time the graph runs.
    ko: TensorFlow 1의 그래프에 비워 둔 입력 자리입니다. 그래프를 실행할 때마다 `feed_dict`로 값을 넣습니다.

- id: session
  en: session
  ko: 세션
  misspelt: [쎄션, sesion, seesion]
  lesson: sessions#graph
  meaning:
    en: The TensorFlow 1 object that runs a graph and keeps the values of its variables. `sess.run` asks it for a result.
    ko: TensorFlow 1에서 그래프를 실행하고 변수의 값을 보관하는 객체입니다. `sess.run`으로 결과를 요청합니다.

- id: optimiser
  en: optimiser
  ko: 옵티마이저
  also: [optimizer, 최적화 알고리즘]
  misspelt: [옵티마이져, 옵티마이서, 최적화기, optimzer, optmizer, optimizor]
  lesson: sessions#optimizer
  meaning:
    en: An object that updates variables from their gradients by a rule, such as plain gradient descent, momentum or Adam.
    ko: 그레이디언트를 보고 정해진 규칙대로 변수를 갱신하는 객체입니다. 규칙에는 기본 경사 하강법, 모멘텀, Adam 등이 있습니다.

- id: gradient-clipping
  en: gradient clipping
  ko: 그레이디언트 클리핑
  also: [그래디언트 클리핑]
  lesson: sessions#exercises
  meaning:
    en: Holding the gradient within bounds, so that no step is huge.
    ko: 보폭이 지나치게 커지지 않도록 그레이디언트를 정한 범위 안으로 자르는 것입니다.

- id: tape
  en: gradient tape
  ko: 그레이디언트 테이프
  also: [tape, 테이프, 그래디언트 테이프]
  misspelt: [그라디언트 테이프]
  lesson: optimizers#tape
  meaning:
    en: '`tf.GradientTape`, which records the operations inside its `with` block so that it can differentiate them afterwards.'
    ko: '`with` 블록 안의 연산을 기록해 두었다가 나중에 미분해 주는 `tf.GradientTape`입니다.'

- id: automatic-differentiation
  en: automatic differentiation
  ko: 자동 미분
  also: [autodiff, autograd]
  misspelt: [오토그라드, 오토 디프]
  lesson: optimizers#tape
  meaning:
    en: Finding a derivative by applying the chain rule to each operation that a program performed. It needs no formula from you, and is exact up to rounding.
    ko: 프로그램이 수행한 연산마다 연쇄 법칙을 적용해 미분값을 구하는 방법입니다. 식을 직접 유도하지 않아도 되고, 반올림 오차를 빼면 정확합니다.

- id: keras
  en: Keras
  ko: 케라스
  misspelt: [캐라스, 케라즈, kears]
  lesson: optimizers#fit
  meaning:
    en: The library of models, layers and optimisers that comes with TensorFlow. Its `fit` runs the whole training loop.
    ko: TensorFlow와 함께 설치되며 모델, 층, 옵티마이저를 제공하는 라이브러리입니다. `fit`이 학습 반복문 전체를 대신 돌려 줍니다.

- id: layer
  en: layer
  ko: 층
  also: [레이어]
  misspelt: [밀집층, 완전 연결층, 덴스]
  lesson: optimizers#fit
  meaning:
    en: One stage of a model. In Keras, a `Dense` layer multiplies its inputs by weights and, by default, adds a bias.
    ko: 모델을 이루는 계산의 한 단계입니다. Keras의 `Dense` 층은 입력에 가중치를 곱하고, 기본 설정에서는 편향도 더합니다.

- id: prediction
  en: prediction
  ko: 예측
  also: [inference, 예측값, 추론]
  lesson: optimizers#predict
  meaning:
    en: What a model gives for an input. In Keras, `model.predict` computes it.
    ko: 모델이 입력을 받아 내놓는 값입니다. Keras에서는 `model.predict`로 구합니다.

- id: learning-rate
  en: learning rate
  ko: 학습률
  also: [step size, 러닝 레이트]
  misspelt: [학습율, 학습 속도, 러닝 래이트, learing rate, learnig rate, leaning rate]
  lesson: learning-rate#learning-rate
  meaning:
    en: The number $\alpha$ that scales each step. If it is too small the descent crawls, and if it is too large the descent diverges.
    ko: 보폭을 조절하는 수 $\alpha$입니다. 너무 작으면 더디게 내려가고, 너무 크면 발산합니다.

- id: gap
  en: gap
  ko: 차이
  lesson: learning-rate#factor
  meaning:
    en: In this course, how far a parameter is from its best value. For the three points it is $W - 1$.
    ko: 이 강의에서는 파라미터가 최적값에서 얼마나 떨어져 있는지를 말합니다. 세 점 예제에서는 $W - 1$입니다.

- id: factor
  en: factor
  ko: 공비
  also: [common ratio]
  misspelt: [배율]
  lesson: learning-rate#factor
  meaning:
    en: The number $r$ by which each step multiplies the gap. The descent converges when $r$ lies strictly between $-1$ and $1$.
    ko: 한 걸음마다 최적값과의 차이에 곱해지는 수 $r$입니다. 차이가 등비수열을 이루므로 공비라고 부릅니다. 절댓값이 1보다 작으면 수렴합니다.

- id: diverge
  en: diverge
  ko: 발산
  also: [divergence, blow up]
  misspelt: [divergance]
  lesson: learning-rate#factor
  meaning:
    en: To move ever further from the minimum, as a descent does when its learning rate is too large.
    ko: 최저점에서 갈수록 멀어지는 것입니다. 학습률이 너무 클 때 일어납니다.

- id: oscillate
  en: oscillate
  ko: 진동
  also: [oscillation, overshoot, 오버슈팅]
  misspelt: [ocillate, oscilate]
  lesson: learning-rate#factor
  meaning:
    en: To jump past the minimum at each step, landing on one side and then the other. The descent still converges if the jumps shrink.
    ko: 걸음마다 최저점을 지나쳐 양쪽을 번갈아 오가는 것입니다. 오가는 폭이 줄어든다면 그래도 수렴합니다.

- id: learning-curve
  en: learning curve
  ko: 학습 곡선
  also: [loss curve, 손실 곡선]
  misspelt: [러닝 커브]
  lesson: learning-rate#learning-curve
  meaning:
    en: A plot of the cost against the step or the epoch.
    ko: 걸음이나 에포크에 따라 비용이 변하는 모습을 그린 그래프입니다.

- id: logarithmic-axis
  en: logarithmic axis
  ko: 로그 눈금
  also: [log scale, 로그 스케일]
  misspelt: [log axis, 로그 축]
  lesson: learning-rate#learning-curve
  meaning:
    en: An axis on which equal distances stand for equal ratios. A value that shrinks by the same factor at each step draws a straight line on it.
    ko: 같은 간격이 같은 비율을 뜻하는 눈금입니다. 걸음마다 같은 비율로 줄어드는 값은 이 눈금에서 직선으로 보입니다.

- id: overflow
  en: overflow
  ko: 오버플로
  also: [오버플로우]
  lesson: learning-rate#nan
  meaning:
    en: A result too large for its floating-point type, which becomes `inf` (infinity).
    ko: 계산 결과가 부동소수점 자료형의 범위를 넘는 일입니다. 그 결과는 무한대를 뜻하는 `inf`가 됩니다.

- id: nan
  en: NaN
  ko: 숫자가 아닌 값
  also: [not a number]
  lesson: learning-rate#nan
  meaning:
    en: The result of an operation with no answer, such as `inf - inf`, printed as `nan`. It spreads through any arithmetic that uses it.
    ko: '`inf - inf`처럼 답을 정할 수 없는 연산의 결과로, `nan`이라고 출력됩니다. 이 값이 섞인 사칙연산의 결과도 모두 `nan`이 됩니다.'

- id: bias
  en: bias
  ko: 편향
  also: [intercept, 절편, 바이어스]
  misspelt: [편항, 바이아스, y절편, bais]
  lesson: bias#line
  meaning:
    en: The number $b$ added to every prediction. It is the height of the line at $x = 0$.
    ko: 모든 예측값에 더하는 수 $b$입니다. $x = 0$에서 직선의 높이와 같습니다.

- id: parameter
  en: parameter
  ko: 파라미터
  also: [매개변수]
  misspelt: [패러미터, 파라메터, paramter]
  lesson: bias#line
  meaning:
    en: 'Any number that training adjusts: the weights and the bias.'
    ko: 가중치와 편향처럼 학습으로 조정하는 수를 통틀어 이르는 말입니다.

- id: cost-surface
  en: cost surface
  ko: 비용 곡면
  also: [loss surface, 손실 곡면]
  misspelt: [그릇]
  lesson: bias#contours
  meaning:
    en: The cost drawn as a height over the parameters. For a line it is a bowl.
    ko: 파라미터에 따른 비용을 높이로 나타낸 곡면입니다. 선형 회귀에서는 아래로 볼록합니다.

- id: contour
  en: contour
  ko: 등고선
  also: [level curve, contour plot]
  misspelt: [컨투어]
  lesson: bias#contours
  meaning:
    en: A curve through the points that have the same cost, like a line of equal height on a map.
    ko: 지도에서 높이가 같은 곳을 잇듯이, 비용이 같은 점들을 이은 곡선입니다.

- id: valley
  en: valley
  ko: 골짜기
  also: [ravine]
  lesson: bias#contours
  meaning:
    en: A cost surface that is steep in one direction and gentle in another.
    ko: 한 방향으로는 가파르고 다른 방향으로는 완만한 비용 곡면입니다.

- id: partial-derivative
  en: partial derivative
  ko: 편도함수
  also: [편미분]
  lesson: bias#partial-derivatives
  meaning:
    en: The derivative with respect to one parameter while the others are held still, written with $\partial$.
    ko: 다른 파라미터는 고정하고 하나에 대해서만 미분해 얻은 도함수입니다. 기호 $\partial$로 나타냅니다.

- id: least-squares
  en: least squares
  ko: 최소제곱법
  also: [ordinary least squares, 최소자승법]
  misspelt: [최소 제곱, 최소 자승, least sqaures]
  lesson: bias#closed-form
  meaning:
    en: Choosing the parameters that make the sum of the squared errors smallest. `np.linalg.lstsq` finds them directly.
    ko: 오차를 제곱해 더한 값이 가장 작아지도록 파라미터를 정하는 방법입니다. `np.linalg.lstsq`로 바로 구할 수 있습니다.

- id: closed-form
  en: closed form
  ko: 닫힌 형태의 해
  also: [analytic solution, 해석해]
  misspelt: [닫힌 해, 닫힌 형식, 해석적 해, 클로즈드 폼]
  lesson: bias#closed-form
  meaning:
    en: A formula that gives the answer directly, with no steps to repeat. Linear regression has one, but most models do not.
    ko: 반복 계산 없이 답을 바로 주는 공식입니다. 선형 회귀에는 이런 공식이 있지만 대부분의 모델에는 없습니다.

- id: curvature
  en: curvature
  ko: 곡률
  also: [second derivative, 이계도함수]
  lesson: bias#curvatures
  meaning:
    en: How fast the cost's slope changes as you move. The greater the curvature, the smaller the learning rate must be.
    ko: 파라미터를 움직일 때 비용 곡선에 그은 접선의 기울기가 얼마나 빨리 변하는지를 나타냅니다. 곡률이 클수록 학습률은 작아야 합니다.

- id: hessian
  en: Hessian
  ko: 헤세 행렬
  also: [헤시안]
  lesson: bias#curvatures
  meaning:
    en: The matrix of the cost's second derivatives. Its eigenvalues are the curvatures.
    ko: 비용의 이계 편도함수를 모은 행렬입니다. 그 고윳값이 곡률입니다.

- id: eigenvector
  en: eigenvector
  ko: 고유벡터
  misspelt: [아이겐벡터]
  lesson: bias#curvatures
  meaning:
    en: A direction that a matrix only stretches. For the Hessian, these run across the valley and along it.
    ko: 행렬을 곱해도 길이만 달라지는 방향입니다. 헤세 행렬에서는 골짜기를 가로지르는 방향과 따라가는 방향입니다.

- id: eigenvalue
  en: eigenvalue
  ko: 고윳값
  misspelt: [고유값, 고유치, 아이겐밸류]
  lesson: bias#curvatures
  meaning:
    en: The factor by which a matrix stretches one of its eigenvectors. The eigenvalues of the Hessian are the curvatures along and across the valley.
    ko: 행렬이 고유벡터를 몇 배로 늘이는지 나타내는 수입니다. 헤세 행렬의 고윳값은 골짜기를 따라가는 방향과 가로지르는 방향의 곡률입니다.

- id: csv
  en: CSV
  ko: CSV 파일
  also: [comma-separated values]
  lesson: real-data#read
  meaning:
    en: A table saved as plain text, with a line for each row and commas between the values.
    ko: 표의 한 행을 한 줄에 적고 값을 쉼표로 구분한 텍스트 파일입니다.

- id: missing-value
  en: missing value
  ko: 결측값
  also: [결측치, 빠진 값]
  lesson: real-data#read
  meaning:
    en: An entry that was not recorded, often written `NA` or left empty. Read as `nan`, a single one makes the whole cost `nan`.
    ko: 기록되지 않은 값으로, 흔히 `NA`라고 적거나 비워 둡니다. 하나라도 `nan`으로 읽힌 채 남아 있으면 비용 전체가 `nan`이 됩니다.

- id: standard-deviation
  en: standard deviation
  ko: 표준편차
  misspelt: [stddev, standard devation]
  lesson: real-data#standardise
  meaning:
    en: 'A measure of how far values lie from their mean: the square root of their mean squared distance from it.'
    ko: 값들이 평균에서 얼마나 퍼져 있는지를 나타냅니다. 평균과의 차이를 제곱해 평균한 뒤 제곱근을 취한 값입니다.

- id: standardisation
  en: standardisation
  ko: 표준화
  also: [standardization, feature scaling, z-score, 특성 스케일링]
  misspelt: [standardise, standardize, normalisation, normalization, normalise, normalize, 정규화, 스케일링, 표준 점수]
  lesson: real-data#standardise
  meaning:
    en: Subtracting a feature's mean and dividing by its standard deviation, so that it has mean 0 and standard deviation 1. This removes the narrow valleys that unequal scales cause.
    ko: 특성에서 평균을 빼고 표준편차로 나누어 평균은 0, 표준편차는 1로 맞추는 일입니다. 그러면 특성마다 크기가 달라서 생기는 좁은 골짜기가 없어집니다.

- id: residual
  en: residual
  ko: 잔차
  misspelt: [residal, 레지듀얼]
  lesson: real-data#residuals
  meaning:
    en: The target minus the prediction, after fitting. A pattern in the residuals shows something that the model has missed.
    ko: 학습을 마친 뒤 정답에서 예측값을 뺀 값입니다. 잔차에 규칙이 보이면 모델이 놓친 것이 있다는 뜻입니다.

- id: rmse
  en: root mean squared error
  ko: 평균 제곱근 오차
  also: [RMSE]
  misspelt: [root mean square error, 제곱근 평균 제곱 오차]
  lesson: real-data#residuals
  meaning:
    en: 'The square root of the mean squared error: the size of a typical miss, in the target''s units.'
    ko: 평균 제곱 오차의 제곱근입니다. 예측이 보통 얼마나 빗나가는지를 정답과 같은 단위로 나타냅니다.

- id: r-squared
  en: coefficient of determination
  ko: 결정계수
  also: [R², R squared]
  misspelt: [R2, R^2]
  lesson: real-data#residuals
  meaning:
    en: $R^2$, the share of the mean squared error that a model removes, against always guessing the mean.
    ko: 늘 평균으로 답할 때에 비해 모델이 평균 제곱 오차를 줄인 비율로, $R^2$이라고 씁니다.

- id: outlier
  en: outlier
  ko: 이상치
  also: [이상값, 아웃라이어]
  lesson: real-data#residuals
  meaning:
    en: An example far from the rest, which can drag the whole fit.
    ko: 나머지와 동떨어진 샘플입니다. 하나만 있어도 직선 전체를 끌어당길 수 있습니다.

- id: encoding
  en: encoding
  ko: 인코딩
  misspelt: [엔코딩]
  lesson: real-data#your-file
  meaning:
    en: The rule by which a file's letters are stored as bytes, such as UTF-8 or CP949. A file must be read with the encoding in which it was saved.
    ko: UTF-8이나 CP949처럼 글자를 바이트로 저장하는 규칙입니다. 파일은 저장할 때와 같은 인코딩으로 읽어야 합니다.

- id: feature
  en: feature
  ko: 특성
  also: [input variable, 피처, 특징, 독립 변수, independent variable, 설명 변수]
  misspelt: [피쳐, feture]
  lesson: many-features#features
  meaning:
    en: A measured quantity used as an input, such as a penguin's flipper length. Statistics calls it an independent variable.
    ko: 펭귄의 날개 길이처럼 예측의 입력으로 쓰는 측정값입니다. 통계학에서는 독립 변수라고 부릅니다.

- id: multiple-regression
  en: multiple linear regression
  ko: 다중 선형 회귀
  also: [multivariable linear regression, 다변수 선형 회귀]
  misspelt: [multiple regression, 다중 회귀]
  lesson: many-features#features
  meaning:
    en: Linear regression with several features, each with a weight of its own.
    ko: 특성이 여러 개인 선형 회귀입니다. 특성마다 가중치가 하나씩 있습니다.

- id: shape
  en: shape
  ko: 모양
  also: [형상, 셰이프]
  misspelt: [쉐이프]
  lesson: many-features#features
  meaning:
    en: The length of an array or tensor along each axis. `(3,)` is three numbers, and `(3, 1)` is three rows of one number each.
    ko: 배열이나 텐서의 축마다 원소가 몇 개인지를 나타냅니다. `(3,)`은 숫자 세 개이고, `(3, 1)`은 숫자가 하나씩 든 행 세 개입니다.

- id: matrix
  en: matrix
  ko: 행렬
  misspelt: [matrices, 매트릭스, 행열]
  lesson: many-features#matrix
  meaning:
    en: A grid of numbers. The data matrix $X$ has a row for each example and a column for each feature.
    ko: 숫자를 직사각형으로 늘어놓은 것입니다. 데이터 행렬 $X$에서는 샘플 하나가 한 행이고 특성 하나가 한 열입니다.

- id: vector
  en: vector
  ko: 벡터
  misspelt: [백터]
  lesson: many-features#matrix
  meaning:
    en: A list of numbers treated as one thing, such as all of a model's parameters.
    ko: 여러 수를 한 줄로 묶어 하나처럼 다루는 것입니다. 모델의 파라미터 전체가 그 예입니다.

- id: matrix-product
  en: matrix product
  ko: 행렬 곱
  also: [matrix multiplication, matmul, 행렬 곱셈]
  lesson: many-features#matrix
  meaning:
    en: Multiplying each row of one matrix by each column of another, element by element, and adding up. `X @ W` makes every prediction at once in this way.
    ko: 앞 행렬의 행과 뒤 행렬의 열을 원소끼리 곱해서 더하는 연산입니다. `X @ W`로 모든 샘플의 예측값을 한 번에 구합니다.

- id: transpose
  en: transpose
  ko: 전치
  also: [전치 행렬]
  misspelt: [트랜스포즈]
  lesson: many-features#gradient
  meaning:
    en: 'A matrix with its rows and columns exchanged: $X^\top$, or `X.T` in code.'
    ko: 행렬의 행과 열을 맞바꾸는 것입니다. 식에서는 $X^\top$, 코드에서는 `X.T`로 씁니다.

- id: normal-equation
  en: normal equation
  ko: 정규 방정식
  misspelt: [노멀 이퀘이션]
  lesson: many-features#descend
  meaning:
    en: The equation $X^\top X W = X^\top y$, which says that the gradient is zero. Its solution is the least-squares fit.
    ko: 그레이디언트가 0이라는 조건을 적은 식 $X^\top X W = X^\top y$입니다. 이 식을 풀면 최소제곱법의 해가 나옵니다.

- id: condition-number
  en: condition number
  ko: 조건수
  also: [ill-conditioned]
  misspelt: [컨디션 넘버]
  lesson: many-features#condition-number
  meaning:
    en: The cost's largest curvature divided by its smallest, $\kappa$. The larger it is, the narrower the valley, and the more steps the descent needs.
    ko: 비용의 가장 큰 곡률을 가장 작은 곡률로 나눈 수 $\kappa$입니다. 클수록 골짜기가 좁고 길어서 더 많은 걸음이 필요합니다.

- id: correlation
  en: correlation
  ko: 상관계수
  also: [상관관계]
  misspelt: [corelation]
  lesson: many-features#condition-number
  meaning:
    en: A number from $-1$ to $1$ that says how closely two features move together. Strongly correlated features narrow the cost's valley.
    ko: 두 특성이 얼마나 함께 움직이는지를 $-1$부터 $1$까지의 수로 나타낸 것입니다. 특성끼리 상관이 강하면 비용의 골짜기가 좁아집니다.

- id: broadcasting
  en: broadcasting
  ko: 브로드캐스팅
  also: [브로드캐스트]
  misspelt: [브로드케스팅, brodcasting]
  lesson: many-features#shapes
  meaning:
    en: The rule by which NumPy and TensorFlow stretch arrays of different shapes to match. It silently turns `(m, 1)` minus `(m,)` into `(m, m)`.
    ko: NumPy와 TensorFlow가 모양이 다른 배열을 늘려서 맞추는 규칙입니다. `(m, 1)`에서 `(m,)`을 빼면 경고 없이 `(m, m)`이 되니 조심해야 합니다.

- id: variance
  en: variance
  ko: 분산
  misspelt: [varience]
  lesson: many-features#shapes
  meaning:
    en: The square of the standard deviation. The variance of the targets is the cost of predicting their mean for every example.
    ko: 표준편차의 제곱입니다. 모든 샘플에 정답의 평균을 예측값으로 내놓으면 비용은 정답의 분산과 같아집니다.

- id: multicollinearity
  en: multicollinearity
  ko: 다중공선성
  also: [collinearity]
  lesson: many-features#your-file
  meaning:
    en: One feature nearly following from the others, so that their weights cannot be told apart.
    ko: 한 특성이 다른 특성들로 거의 정해져서 각각의 가중치를 가려낼 수 없는 상태입니다.

- id: one-hot
  en: one-hot encoding
  ko: 원-핫 인코딩
  also: [dummy variable, categorical feature, 더미 변수, 범주형 변수]
  misspelt: [원핫 인코딩, onehot]
  meaning:
    en: Turning [a column of categories](errors.md#categories) into one column of ones and zeros for each kind.
    ko: '[범주형 열](errors.md#categories)을, 종류마다 하나씩인 0과 1의 열들로 바꾸는 방법입니다.'

- id: training-set
  en: training set
  ko: 훈련 세트
  also: [training data, 훈련 데이터, 학습 데이터]
  misspelt: [train set, 트레이닝 세트, 훈련셋]
  lesson: mini-batches#data
  meaning:
    en: The examples from which the gradients are computed.
    ko: 그레이디언트를 구해 학습하는 데 쓰는 샘플의 모음입니다.

- id: held-out-set
  en: held-out set
  ko: 홀드아웃 세트
  misspelt: [holdout, 홀드아웃]
  lesson: mini-batches#data
  meaning:
    en: Examples kept out of training, to measure how well the model does on data that it has not seen. The validation set and the test set are both held out.
    ko: 처음 보는 데이터에서 모델이 얼마나 잘 맞는지 재려고 학습에 쓰지 않고 남겨 둔 샘플의 모음입니다. 검증 세트와 테스트 세트가 모두 여기에 속합니다.

- id: seed
  en: seed
  ko: 시드
  also: [random seed, 난수 시드, 랜덤 시드]
  misspelt: [씨드]
  lesson: mini-batches#data
  meaning:
    en: The number from which a random generator starts. The same seed gives the same draws, so a run can be repeated.
    ko: 난수 생성기의 출발점이 되는 수입니다. 시드가 같으면 같은 난수가 나오므로 실행 결과를 재현할 수 있습니다.

- id: excess
  en: excess
  ko: 초과 비용
  lesson: mini-batches#data
  meaning:
    en: 'The cost minus its minimum: the part that training could still remove.'
    ko: 비용에서 그 최솟값을 뺀 것으로, 학습으로 더 줄일 수 있는 부분입니다.

- id: mini-batch
  en: mini-batch
  ko: 미니배치
  also: [minibatch]
  misspelt: [미니뱃치]
  lesson: mini-batches#average
  meaning:
    en: A small part of the training set, used for one step. Its gradient is a cheap but noisy estimate of the full one.
    ko: 한 걸음에 쓰려고 훈련 세트에서 덜어 낸 작은 묶음입니다. 그 그레이디언트는 계산이 가벼운 대신 잡음이 섞인 어림값입니다.

- id: batch
  en: batch
  ko: 배치
  also: [full batch, 전체 배치]
  misspelt: [뱃치]
  lesson: mini-batches#average
  meaning:
    en: The examples from which one step's gradient is computed. Batch gradient descent uses all of them at every step.
    ko: 한 걸음의 그레이디언트를 구하는 데 쓰는 샘플의 묶음입니다. 배치 경사 하강법은 걸음마다 샘플 전체를 씁니다.

- id: batch-size
  en: batch size
  ko: 배치 크기
  also: [배치 사이즈]
  lesson: mini-batches#average
  meaning:
    en: The number of examples in each mini-batch.
    ko: 미니배치 하나에 들어가는 샘플의 수입니다.

- id: stochastic-gradient-descent
  en: stochastic gradient descent
  ko: 확률적 경사 하강법
  also: [SGD]
  misspelt: [확률 경사 하강법, 스토캐스틱, stocastic gradient descent, stochastic gradient decent]
  lesson: mini-batches#sizes
  meaning:
    en: Gradient descent that takes each step on one example chosen at random. The name is often used for mini-batches too.
    ko: 무작위로 고른 샘플 하나로 한 걸음씩 가는 경사 하강법입니다. 미니배치를 쓰는 경우도 흔히 이렇게 부릅니다.

- id: epoch
  en: epoch
  ko: 에포크
  also: [에폭]
  misspelt: [에포치, 이폭, 에퍽, epoc, ephoc]
  lesson: mini-batches#sizes
  meaning:
    en: One pass through all the training examples. With mini-batches, an epoch takes several steps.
    ko: 훈련 샘플 전체를 한 번씩 다 쓰는 것입니다. 미니배치를 쓰면 한 에포크가 여러 걸음이 됩니다.

- id: shuffle
  en: shuffle
  ko: 섞기
  also: [셔플]
  misspelt: [shuffling, 셔플링]
  lesson: mini-batches#sizes
  meaning:
    en: To put the examples in a random order, so that each batch, or the held-out set, is a fair sample.
    ko: 배치나 홀드아웃 세트가 전체를 고르게 대표하도록 샘플의 순서를 무작위로 바꾸는 일입니다.

- id: noise-floor
  en: noise floor
  ko: 잡음 바닥
  also: [노이즈 플로어]
  lesson: mini-batches#floor
  meaning:
    en: The level above the minimum at which the cost stops falling, because noisy gradients keep the weights moving. A lower rate or a larger batch lowers it.
    ko: 그레이디언트의 잡음 때문에 가중치가 최저점 둘레를 맴돌아, 비용이 더 내려가지 못하고 머무는 높이입니다. 학습률을 낮추거나 배치를 키우면 낮아집니다.

- id: learning-rate-decay
  en: learning-rate decay
  ko: 학습률 감쇠
  also: [learning-rate schedule, 학습률 스케줄]
  misspelt: [rate decay, 학습률 감소, 학습율 감쇠, 학습률 스케쥴, 러닝 레이트 디케이]
  lesson: mini-batches#decay
  meaning:
    en: 'Lowering the learning rate as training goes on: long steps first to get close, then short ones to settle.'
    ko: 학습이 진행될수록 학습률을 낮추는 방법입니다. 처음에는 큰 보폭으로 다가가고 나중에는 작은 보폭으로 자리를 잡습니다.

- id: momentum
  en: momentum
  ko: 모멘텀
  also: [관성]
  misspelt: [모맨텀, 모멘탐, momentom, momemtum]
  lesson: momentum-adam#momentum
  meaning:
    en: An update rule that carries part of each step into the next. It gathers speed along a valley, while steps to and fro across it tend to cancel.
    ko: 이전 걸음의 일부를 다음 걸음에 이어 가는 갱신 규칙입니다. 골짜기를 따라가는 방향으로는 속도가 붙고, 가로질러 오가는 움직임은 서로 상쇄됩니다.

- id: velocity
  en: velocity
  ko: 속도
  misspelt: [벨로시티]
  lesson: momentum-adam#momentum
  meaning:
    en: 'What momentum carries from step to step: a sum of past gradients, in which the older ones have faded.'
    ko: 모멘텀이 다음 걸음으로 넘겨주는 값입니다. 지나온 그레이디언트가 쌓여 있으며, 오래된 것일수록 영향이 작습니다.

- id: adam
  en: Adam
  ko: 아담
  also: [adaptive moment estimation]
  misspelt: [애덤, 아담 옵티마이저]
  lesson: momentum-adam#adam
  meaning:
    en: An optimiser that divides a moving average of the gradient by the root of a moving average of its square. Each parameter thus gets a step size of its own.
    ko: 그레이디언트의 이동 평균을 그레이디언트의 평소 크기로 나누어, 파라미터마다 보폭을 따로 조절하는 옵티마이저입니다. 평소 크기는 제곱의 이동 평균에 제곱근을 취해 구합니다.

- id: running-average
  en: exponential moving average
  ko: 지수 이동 평균
  also: [running average, moving average, EMA, 이동 평균, 지수 가중 이동 평균]
  misspelt: [지수 가중 평균]
  lesson: momentum-adam#adam
  meaning:
    en: An average that is updated at every step, by keeping most of its old value and mixing in a little of the new one. Recent values count for most.
    ko: 걸음마다 새 값을 조금씩 섞어 갱신하는 평균입니다. 최근의 값일수록 크게 반영됩니다.

- id: bias-correction
  en: bias correction
  ko: 편향 보정
  misspelt: [바이어스 보정]
  lesson: momentum-adam#adam
  meaning:
    en: Adam's scaling up of its early averages, which are too small because they start from zero. It has nothing to do with the bias $b$.
    ko: 0에서 출발한 탓에 초반에 너무 작게 나오는 이동 평균을 Adam이 바로잡는 계산입니다. 가설의 편향 $b$와는 관계가 없습니다.

- id: validation-set
  en: validation set
  ko: 검증 세트
  also: [validation data, 검증 데이터]
  misspelt: [dev set, 검증셋]
  lesson: overfitting#data
  meaning:
    en: Held-out examples used to choose between models and between values of a hyperparameter.
    ko: 모델이나 하이퍼파라미터를 고르는 데 쓰려고 학습에서 빼 둔 샘플의 모음입니다.

- id: polynomial-features
  en: polynomial features
  ko: 다항 특성
  also: [polynomial regression, 다항 회귀]
  lesson: overfitting#polynomial
  meaning:
    en: Powers of an input, used as features so that a linear model can fit a curve. The highest power is the degree.
    ko: 선형 모델로 곡선을 맞추려고 특성으로 쓰는 입력의 거듭제곱입니다. 가장 큰 지수를 차수라고 합니다.

- id: tolerance
  en: tolerance
  ko: 허용 오차
  also: [stopping rule, 종료 조건]
  lesson: overfitting#stop
  meaning:
    en: How small the gradient must be for a descent to stop.
    ko: 그레이디언트가 이보다 작아지면 경사 하강법을 멈추기로 정한 값입니다.

- id: underfitting
  en: underfitting
  ko: 과소적합
  also: [언더피팅]
  misspelt: [underfit]
  lesson: overfitting#degree
  meaning:
    en: Being too simple to follow the pattern, so that the training and validation costs are both high.
    ko: 모델이 너무 단순해서 훈련 비용과 검증 비용이 모두 높은 상태입니다.

- id: overfitting
  en: overfitting
  ko: 과대적합
  also: [과적합, 오버피팅]
  misspelt: [overfit, overfiting]
  lesson: overfitting#degree
  meaning:
    en: Fitting the accidents of the training set, so that the model does worse on new data.
    ko: 훈련 세트의 우연한 특징까지 맞추느라 새로운 데이터에서는 오히려 덜 맞게 되는 현상입니다.

- id: early-stopping
  en: early stopping
  ko: 조기 종료
  also: [얼리 스토핑]
  misspelt: [얼리 스탑핑]
  lesson: overfitting#early-stopping
  meaning:
    en: Stopping once the validation cost no longer improves, and keeping the weights from the step at which it was lowest.
    ko: 검증 비용이 더 나아지지 않으면 학습을 멈추고, 그 값이 가장 낮았던 걸음의 가중치를 쓰는 방법입니다.

- id: weight-decay
  en: weight decay
  ko: 가중치 감쇠
  also: [L2 regularisation, ridge regression, L2 규제, 릿지 회귀]
  misspelt: [L2 regularization, 리지 회귀, 가중치 감소]
  lesson: overfitting#weight-decay
  meaning:
    en: Adding $\lambda \sum W_j^2$ to the cost, so that each step shrinks the weights a little.
    ko: 가중치의 제곱합에 비례하는 벌점을 비용에 더해, 걸음마다 가중치를 조금씩 줄이는 규제입니다.

- id: regularisation
  en: regularisation
  ko: 규제
  also: [regularization, 정칙화]
  misspelt: [정규화, 레귤러라이제이션]
  lesson: overfitting#weight-decay
  meaning:
    en: Any way of holding a model back so that it does better on new data.
    ko: 새 데이터에서 더 잘 맞도록 모델에 제약을 거는 방법입니다. 정규화라고 옮긴 책도 있지만 특성의 표준화와는 다른 것입니다.

- id: test-set
  en: test set
  ko: 테스트 세트
  also: [test data, 테스트 데이터, 시험 데이터]
  misspelt: [테스트셋]
  lesson: overfitting#test
  meaning:
    en: Held-out examples used once, to measure the chosen model.
    ko: 고른 모델을 마지막에 한 번만 평가하려고 남겨 둔 샘플의 모음입니다.

- id: classification
  en: classification
  ko: 분류
  also: [binary classification, 이진 분류]
  lesson: classification#classification
  meaning:
    en: Predicting which of several kinds, or classes, an example belongs to.
    ko: 샘플이 몇 가지 종류(클래스) 가운데 어디에 속하는지 예측하는 일입니다.

- id: sigmoid
  en: sigmoid
  ko: 시그모이드
  also: [logistic function, 로지스틱 함수]
  misspelt: [sigmod]
  lesson: classification#sigmoid
  meaning:
    en: The S-shaped function $1/(1 + e^{-s})$, which turns a score into a probability.
    ko: 점수를 0과 1 사이의 확률로 바꾸는 S자 모양의 함수 $1/(1 + e^{-s})$입니다.

- id: logistic-regression
  en: logistic regression
  ko: 로지스틱 회귀
  also: [logistic classification]
  misspelt: [로지스틱 회기]
  lesson: classification#sigmoid
  meaning:
    en: A classifier that passes a linear score through the sigmoid.
    ko: 선형 모델의 점수를 시그모이드에 넣어 확률을 얻는 분류 모델입니다.

- id: cross-entropy
  en: cross-entropy
  ko: 교차 엔트로피
  also: [log loss, 크로스 엔트로피, 로그 손실]
  lesson: classification#cross-entropy
  meaning:
    en: 'The cost for classification: the mean of minus the logarithm of the probability given to the right answer.'
    ko: 분류에 쓰는 비용입니다. 모델이 정답에 매긴 확률의 로그를 구해 부호를 바꾸고 평균한 값입니다.

- id: maximum-likelihood
  en: maximum likelihood
  ko: 최대 가능도 추정
  also: [MLE, 최대 우도 추정]
  misspelt: [최대 우도법, 최우 추정]
  lesson: classification#cross-entropy
  meaning:
    en: Choosing the parameters under which the data are most probable. For a classifier, that is the same as minimising the cross-entropy.
    ko: 관측한 데이터가 나올 확률이 가장 높아지도록 파라미터를 고르는 방법입니다. 분류에서는 교차 엔트로피를 최소화하는 것과 같습니다.

- id: newtons-method
  en: Newton's method
  ko: 뉴턴 방법
  also: [Newton-Raphson, 뉴턴법]
  misspelt: [newton method, 뉴튼 방법, 뉴턴 랩슨]
  lesson: classification#gradient
  meaning:
    en: A relative of gradient descent that uses the curvature as well as the slope. It needs far fewer steps, but each is costly when there are many parameters.
    ko: 경사와 함께 곡률까지 이용해 최저점을 찾는 방법입니다. 경사 하강법보다 걸음 수는 훨씬 적지만, 파라미터가 많으면 한 걸음의 계산량이 매우 많습니다.

- id: decision-boundary
  en: decision boundary
  ko: 결정 경계
  misspelt: [디시전 바운더리]
  lesson: classification#boundary
  meaning:
    en: The places where a classifier changes its answer.
    ko: 분류 모델의 답이 바뀌는 경계입니다.

- id: accuracy
  en: accuracy
  ko: 정확도
  misspelt: [accuarcy, acuracy, 애큐러시]
  lesson: classification#accuracy
  meaning:
    en: The share of examples whose class is predicted rightly. [Regression has none](errors.md#accuracy-zero).
    ko: 클래스를 맞힌 샘플의 비율입니다. [회귀에는 쓰지 않습니다](errors.md#accuracy-zero).

- id: neural-network
  en: neural network
  ko: 신경망
  also: [multilayer perceptron, MLP, 인공 신경망, 뉴럴 네트워크, 다층 퍼셉트론]
  misspelt: [neural net, nueral network]
  lesson: neural-network#neural-network
  meaning:
    en: A model made of layers of units, which learns its own features.
    ko: 유닛을 층으로 쌓아 특성까지 스스로 배우는 모델입니다.

- id: activation-function
  en: activation function
  ko: 활성화 함수
  also: [활성 함수]
  misspelt: [액티베이션]
  lesson: neural-network#stacked-lines
  meaning:
    en: The bend between two layers, such as tanh or ReLU, without which they would make one line.
    ko: 층과 층 사이에 넣는 tanh나 ReLU 같은 비선형 함수입니다. 이것이 없으면 층을 아무리 쌓아도 직선입니다.

- id: unit
  en: unit
  ko: 유닛
  also: [neuron, 뉴런]
  lesson: neural-network#stacked-lines
  meaning:
    en: In a neural network, a line followed by an activation function.
    ko: 직선 뒤에 활성화 함수를 붙인, 신경망의 기본 단위입니다.

- id: hidden-layer
  en: hidden layer
  ko: 은닉층
  also: [히든 레이어]
  lesson: neural-network#hidden-layer
  meaning:
    en: A row of units between the input and the output.
    ko: 입력과 출력 사이에 유닛을 나란히 놓은 층입니다.

- id: initialisation
  en: initialisation
  ko: 초기화
  also: [initialization, 가중치 초기화, 초깃값]
  misspelt: [초기값]
  lesson: neural-network#hidden-layer
  meaning:
    en: Choosing the parameters from which a descent starts. A network needs small random ones.
    ko: 경사 하강법이 출발할 파라미터의 값을 정하는 일입니다. 신경망에서는 작은 난수를 씁니다.

- id: backpropagation
  en: backpropagation
  ko: 역전파
  also: [backprop, 오차 역전파]
  misspelt: [백프로퍼게이션, 백프로파게이션, backpropogation]
  lesson: neural-network#backpropagation
  meaning:
    en: The chain rule worked backwards, from the cost to the weights, so that each slope is built from the one before. A tape does it for you.
    ko: 비용에서 가중치 쪽으로 거슬러 가며 연쇄 법칙을 적용해 그레이디언트를 구하는 방법입니다. 테이프는 이 계산을 자동으로 해 줍니다.

- id: plateau
  en: plateau
  ko: 평탄 구간
  also: [플래토]
  lesson: neural-network#descend
  meaning:
    en: A nearly level stretch of the cost, which descent crosses slowly.
    ko: 비용이 거의 평평해서 경사 하강법이 더디게 지나가는 구간입니다.

- id: xor
  en: XOR
  ko: 배타적 논리합
  also: [exclusive or]
  lesson: neural-network#xor
  meaning:
    en: The rule that gives 1 when its two inputs differ. No straight boundary can learn it, but one hidden layer can.
    ko: 두 입력이 서로 다를 때만 1이 되는 규칙입니다. 직선 경계로는 배울 수 없지만 은닉층이 하나 있으면 배울 수 있습니다.

- id: relu
  en: ReLU
  ko: 렐루
  also: [rectified linear unit]
  lesson: neural-network#exercises
  meaning:
    en: The activation function that turns a negative score into 0, and leaves a positive one alone.
    ko: 음수는 0으로 바꾸고 양수는 그대로 두는 활성화 함수입니다.

- id: vanishing-gradient
  en: vanishing gradient
  ko: 그레이디언트 소실
  also: [기울기 소실, 그래디언트 소실]
  misspelt: [경사 소실, 배니싱 그래디언트]
  lesson: neural-network#descend
  meaning:
    en: A gradient that shrinks to almost nothing on its way back through level activation functions or many layers, so that learning stops. [Errors](errors.md#vanishing-gradient) has the cures.
    ko: 활성화 함수의 평평한 부분이나 많은 층을 거슬러 가는 동안 그레이디언트가 거의 0이 되어 학습이 멈추는 현상입니다. 해결 방법은 [오류 해결](errors.md#vanishing-gradient)에 있습니다.

- id: local-minimum
  en: local minimum
  ko: 지역 최솟값
  also: [극솟값, 국소 최솟값, 로컬 미니멈]
  misspelt: [local minima, 지역 최소값, 로컬 미니마]
  lesson: neural-network#valleys
  meaning:
    en: A cost lower than all those near it, though perhaps not the lowest of all.
    ko: 근처에서는 가장 낮지만 전체에서 가장 낮다고는 할 수 없는 값입니다.

- id: global-minimum
  en: global minimum
  ko: 전역 최솟값
  also: [글로벌 미니멈]
  misspelt: [global minima, 전역 최소값]
  lesson: neural-network#valleys
  meaning:
    en: The lowest cost of all. On a convex cost, every local minimum is the global one.
    ko: 전체에서 가장 낮은 비용입니다. 볼록 함수에서는 지역 최솟값이 곧 전역 최솟값입니다.
