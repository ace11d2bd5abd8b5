<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
<context>
    <name>Content</name>
    <message>
        <source>The perceptron on three rows</source>
        <translation>Перцептрон на трёх строках</translation>
    </message>
    <message>
        <source>A wrong answer adds the row to the weights, or subtracts it. A right one changes nothing.
The error surface is flat terraces: there is no slope to follow, which is why descent needs a smooth activation.</source>
        <translation>При неверном ответе строка прибавляется к весам или вычитается из них. При верном ничего не меняется.
Поверхность ошибки состоит из плоских террас: уклона нет, поэтому спуску и нужна гладкая функция активации.</translation>
    </message>
    <message>
        <source>The perceptron fails on XOR</source>
        <translation>Перцептрон не справляется с XOR</translation>
    </message>
    <message>
        <source>No line has both 1s on one side and both 0s on the other. Watch the corrections undo each other.</source>
        <translation>Нет прямой, у которой обе метки 1 лежат по одну сторону, а обе метки 0 — по другую. Посмотрите, как поправки отменяют друг друга.</translation>
    </message>
    <message>
        <source>XOR</source>
        <translation>XOR</translation>
    </message>
    <message>
        <source>Turning a line, row by row</source>
        <translation>Поворот прямой, строка за строкой</translation>
    </message>
    <message>
        <source>The ancestor of descent: each row turns the line y = wx a part of the way towards itself. The learning rate says how large a part.</source>
        <translation>Предшественник спуска: каждая точка поворачивает прямую y = wx к себе, но лишь на часть пути. На какую — задаёт скорость обучения.</translation>
    </message>
    <message>
        <source>One weight</source>
        <translation>Один вес</translation>
    </message>
    <message>
        <source>Shrink the secant until it is the tangent. Its slope says which way is down, from either side of the minimum.</source>
        <translation>Стягивайте секущую, пока она не станет касательной. Её наклон подскажет, где низ, по любую сторону от минимума.</translation>
    </message>
    <message>
        <source>The kangaroo</source>
        <translation>Кенгуру</translation>
    </message>
    <message>
        <source>With a learning rate of 1, every step leaps across the valley and lands higher. Find a rate at which it settles.</source>
        <translation>При скорости обучения 1 каждый шаг перепрыгивает впадину и оказывается всё выше. Найдите скорость, при которой спуск сходится.</translation>
    </message>
    <message>
        <source>Backpropagation by hand</source>
        <translation>Обратное распространение</translation>
    </message>
    <message>
        <source>Press Next to go through one step a phase at a time. Point at a number to find it in the diagram.
The numbers are those of Matt Mazur&apos;s worked example, except that here the biases learn too.</source>
        <translation>Нажимайте «Далее», чтобы пройти один шаг по фазам. Наведите указатель на число, чтобы найти его на схеме.
Числа взяты из примера Мэтта Мазура, только здесь обучаются и смещения.</translation>
    </message>
    <message>
        <source>A hidden layer learns XOR</source>
        <translation>Скрытый слой осваивает XOR</translation>
    </message>
    <message>
        <source>Three hidden neurons bend the boundary as no single neuron can.</source>
        <translation>Три скрытых нейрона изгибают границу так, как не может ни один нейрон в одиночку.</translation>
    </message>
    <message>
        <source>A bowl</source>
        <translation>Чаша</translation>
    </message>
    <message>
        <source>The easy case: the gradient points straight away from the one minimum.</source>
        <translation>Простой случай: градиент направлен точно от единственного минимума.</translation>
    </message>
    <message>
        <source>A ravine</source>
        <translation>Овраг</translation>
    </message>
    <message>
        <source>The steep sides limit the learning rate to 0.04, and at that rate the gentle floor takes long. Try momentum.</source>
        <translation>Крутые склоны ограничивают скорость обучения значением 0.04, а с такой скоростью путь по пологому дну долог. Попробуйте правило «Импульс».</translation>
    </message>
    <message>
        <source>A saddle</source>
        <translation>Седло</translation>
    </message>
    <message>
        <source>Level in the middle, but no minimum. Start a hair to one side of the ridge and see what happens.</source>
        <translation>В середине уклона нет, но это не минимум. Начните чуть в стороне от гребня и посмотрите, что будет.</translation>
    </message>
    <message>
        <source>Two wells</source>
        <translation>Две впадины</translation>
    </message>
    <message>
        <source>The start decides which valley the ball ends in, and only one of them is the deepest.</source>
        <translation>От старта зависит, в какой впадине окажется шарик, а самая глубокая из них только одна.</translation>
    </message>
    <message>
        <source>A plateau</source>
        <translation>Плато</translation>
    </message>
    <message>
        <source>Far from the hollow there is hardly a slope, so plain descent crawls. Adam does not.</source>
        <translation>Вдали от впадины уклона почти нет, поэтому обычный спуск еле ползёт. А вот Adam — нет.</translation>
    </message>
    <message>
        <source>Rosenbrock&apos;s valley</source>
        <translation>Овраг Розенброка</translation>
    </message>
    <message>
        <source>The valley is easy to find, and its curved floor is slow to follow to the minimum at (1, 1).</source>
        <translation>Найти овраг легко, но путь по её изогнутому дну к минимуму в точке (1, 1) долог.</translation>
    </message>
    <message>
        <source>Himmelblau&apos;s four minima</source>
        <translation>Четыре минимума Химмельблау</translation>
    </message>
    <message>
        <source>All four minima are equally low. Colour the ground by where each start ends up.</source>
        <translation>Все четыре минимума одинаково глубоки. Раскрасьте поверхность по исходу спуска.</translation>
    </message>
    <message>
        <source>One neuron, four valleys</source>
        <translation>Один нейрон, четыре впадины</translation>
    </message>
    <message>
        <source>Even one sigmoid neuron can have local minima. Colour the ground by where each start ends up.</source>
        <translation>Локальные минимумы бывают даже у одного нейрона с сигмоидой. Раскрасьте поверхность по исходу спуска.</translation>
    </message>
    <message>
        <source>Hagan&apos;s network: two weights</source>
        <translation>Сеть Хагана: два веса</translation>
    </message>
    <message>
        <source>Flat in some places and steep in others, so that no one learning rate suits it all.
The 1-2-1 network is from Hagan, Demuth, Beale and De Jesús, Neural Network Design.</source>
        <translation>Где-то полого, где-то круто, поэтому никакая скорость обучения не подходит везде.
Сеть 1-2-1 взята из книги Hagan, Demuth, Beale, De Jesús «Neural Network Design».</translation>
    </message>
    <message>
        <source>Hagan&apos;s network: a weight and a bias</source>
        <translation>Сеть Хагана: вес и смещение</translation>
    </message>
    <message>
        <source>A twisted valley between wide plateaus.
The 1-2-1 network is from Hagan, Demuth, Beale and De Jesús, Neural Network Design.</source>
        <translation>Извилистый овраг между широкими плато.
Сеть 1-2-1 взята из книги Hagan, Demuth, Beale, De Jesús «Neural Network Design».</translation>
    </message>
    <message>
        <source>Hagan&apos;s network: two biases</source>
        <translation>Сеть Хагана: два смещения</translation>
    </message>
    <message>
        <source>The two hidden neurons can trade places, so there are two minima, with a saddle between them.
The 1-2-1 network is from Hagan, Demuth, Beale and De Jesús, Neural Network Design.</source>
        <translation>Два скрытых нейрона могут поменяться местами, поэтому минимумов два, а между ними седло.
Сеть 1-2-1 взята из книги Hagan, Demuth, Beale, De Jesús «Neural Network Design».</translation>
    </message>
    <message>
        <source>Fisher&apos;s irises</source>
        <translation>Ирисы Фишера</translation>
    </message>
    <message>
        <source>Three species of iris, told apart by four measurements. A fifth of the flowers are held out, to test the network on some that it has never seen.
The flowers were measured by Edgar Anderson, and the table was published by R. A. Fisher in 1936.</source>
        <translation>Три вида ирисов нужно различить по четырём измерениям. Пятая часть цветков отложена, чтобы проверить сеть на тех, которых она не видела.
Цветки измерил Эдгар Андерсон, а таблицу опубликовал Р. Фишер в 1936 году.</translation>
    </message>
    <message>
        <source>sepal length, cm</source>
        <translation>длина чашелистика, см</translation>
    </message>
    <message>
        <source>sepal width, cm</source>
        <translation>ширина чашелистика, см</translation>
    </message>
    <message>
        <source>petal length, cm</source>
        <translation>длина лепестка, см</translation>
    </message>
    <message>
        <source>petal width, cm</source>
        <translation>ширина лепестка, см</translation>
    </message>
    <message>
        <source>setosa</source>
        <translation>setosa</translation>
    </message>
    <message>
        <source>versicolor</source>
        <translation>versicolor</translation>
    </message>
    <message>
        <source>virginica</source>
        <translation>virginica</translation>
    </message>
    <message>
        <source>The spiral</source>
        <translation>Спираль</translation>
    </message>
    <message>
        <source>Each neuron of the first layer draws one straight edge, and the next layer bends them into curls. Point at a neuron to enlarge its map.</source>
        <translation>Каждый нейрон первого слоя проводит одну прямую границу, а следующий слой сворачивает их в завитки. Наведите указатель на нейрон, чтобы увеличить его карту.</translation>
    </message>
    <message>
        <source>Overfitting</source>
        <translation>Переобучение</translation>
    </message>
    <message>
        <source>With few rows and many neurons, the network learns the wrong labels by heart: its error on the rows held out turns upwards. Set L2 to 0.01 under Training, and play again.</source>
        <translation>Когда строк мало, а нейронов много, сеть заучивает неверные метки наизусть: ошибка на тестовых строках начинает расти. В разделе «Обучение» задайте L2 равным 0.01 и запустите снова.</translation>
    </message>
    <message>
        <source>Vanishing gradients</source>
        <translation>Затухание градиента</translation>
    </message>
    <message>
        <source>Each sigmoid layer passes back at most a quarter of the error, so the first layers hardly learn. Change the hidden activation to tanh or ReLU under Model.</source>
        <translation>Каждый слой с сигмоидой передаёт назад не больше четверти ошибки, поэтому первые слои почти не учатся. В разделе «Модель» замените активацию скрытых слоёв на tanh или ReLU.</translation>
    </message>
    <message>
        <source>A neuron</source>
        <translation>Нейрон</translation>
    </message>
    <message>
        <source>Inputs and weights</source>
        <translation>Входы и веса</translation>
    </message>
    <message>
        <source>Multiply each input by its weight and add up. What is the sum $z$?</source>
        <translation>Умножьте каждый вход на его вес и сложите. Чему равна сумма $z$?</translation>
    </message>
    <message>
        <source>The weight of rain is negative, so rain takes away from the sum.</source>
        <translation>Вес дождя отрицателен, поэтому дождь уменьшает сумму.</translation>
    </message>
    <message>
        <source>Multiply each input by its weight first, and only then add.</source>
        <translation>Сначала умножьте каждый вход на его вес и только потом складывайте.</translation>
    </message>
    <message>
        <source>To fire or not to fire</source>
        <translation>Сработает или нет</translation>
    </message>
    <message>
        <source>Now the sum becomes a decision. If $z$ is above 0, the neuron **fires**: its **output** $ŷ$ (“y hat”) is 1, go. Otherwise $ŷ = 0$, stay in. This is the **step** in the small box.
Here $z = 5$, so $ŷ = 1$. But you hate getting wet. The answer you want, the **target**, is $y = 0$.</source>
        <translation>Теперь сумма становится решением. Если $z$ больше 0, нейрон **срабатывает**: его **выход** $ŷ$ («игрек с крышкой») равен 1, идём. Иначе $ŷ = 0$, сидим дома. Это **ступенька** в квадратике.
Здесь $z = 5$, и $ŷ = 1$. Но вы не любите мокнуть. Ответ, который вам нужен, называют **эталоном**: здесь это $y = 0$.</translation>
    </message>
    <message>
        <source>At $w_{2} = −8$ or below, the rain cancels all the sun. The weights hold the neuron&apos;s opinions.</source>
        <translation>При $w_{2} = −8$ и ниже дождь сводит на нет всё солнце. Веса и задают «вкусы» нейрона.</translation>
    </message>
    <message>
        <source>The neuron has begun to train itself. Press **Restart the page** and set the numbers by hand.</source>
        <translation>Нейрон начал учиться сам. Нажмите **Начать заново** и задайте числа вручную.</translation>
    </message>
    <message>
        <source>Leave $w_{1}$ at 2. It is the rain that should count for more.</source>
        <translation>Оставьте $w_{1}$ равным 2. Сильнее должен влиять дождь.</translation>
    </message>
    <message>
        <source>The sum grew. To count more strongly against, a weight must go further below zero.</source>
        <translation>Сумма выросла. Чтобы довод «против» стал сильнее, вес должен уйти дальше в минус.</translation>
    </message>
    <message>
        <source>Bias and threshold</source>
        <translation>Смещение и порог</translation>
    </message>
    <message>
        <source>On which day does this neuron fire?</source>
        <translation>В какой день этот нейрон сработает?</translation>
    </message>
    <message>
        <source>Sun 3, rain 0</source>
        <translation>Солнце 3, дождь 0</translation>
    </message>
    <message>
        <source>$z = 6 − 6 = 0$. Reaching the threshold is not enough: $z$ must be above 0.</source>
        <translation>$z = 6 − 6 = 0$. Достичь порога мало: $z$ должно быть больше 0.</translation>
    </message>
    <message>
        <source>Sun 5, rain 1</source>
        <translation>Солнце 5, дождь 1</translation>
    </message>
    <message>
        <source>$z = 10 − 3 − 6 = 1$, which is above 0.</source>
        <translation>$z = 10 − 3 − 6 = 1$, а это больше 0.</translation>
    </message>
    <message>
        <source>Sun 7, rain 3</source>
        <translation>Солнце 7, дождь 3</translation>
    </message>
    <message>
        <source>$z = 14 − 9 − 6 = −1$. There is too much rain.</source>
        <translation>$z = 14 − 9 − 6 = −1$. Слишком много дождя.</translation>
    </message>
    <message>
        <source>A line between yes and no</source>
        <translation>Граница между «да» и «нет»</translation>
    </message>
    <message>
        <source>Now each input is 1 for yes or 0 for no: is it sunny, and are you free? Each of the four cases is a **row** of data, and a point in **Data**.
The blue dot should get 1, and the triangles 0. The neuron fires on the blue side of the black line, where $z$ passes 0.</source>
        <translation>Теперь каждый вход — 1 («да») или 0 («нет»): солнечно ли и свободны ли вы? Каждый из четырёх случаев — **строка** данных и точка на панели **Данные**.
Для синей точки правильный ответ — 1, для треугольников — 0. Нейрон срабатывает по синюю сторону от чёрной прямой, на которой $z$ проходит через 0.</translation>
    </message>
    <message>
        <source>sunny</source>
        <translation>солнечно</translation>
    </message>
    <message>
        <source>free time</source>
        <translation>есть время</translation>
    </message>
    <message>
        <source>That lowers the threshold, so the neuron fires more readily. Go the other way.</source>
        <translation>Так порог ниже, и нейрон срабатывает охотнее. Идите в другую сторону.</translation>
    </message>
    <message>
        <source>Now it never fires. Both inputs together give 2, so the threshold must be less than that.</source>
        <translation>Теперь он не срабатывает никогда. Оба входа вместе дают 2, и порог должен быть меньше.</translation>
    </message>
    <message>
        <source>Build your own neuron</source>
        <translation>Соберите свой нейрон</translation>
    </message>
    <message>
        <source>The weights turn the line. The pink arrow $w$ goes $w_{1}$ across and $w_{2}$ up. It is at right angles to the line, and points the way in which $z$ grows.
Here is a new wish: go out when it is sunny and you are **not** busy. The blue dot has moved.</source>
        <translation>Веса поворачивают прямую. Розовая стрелка $w$ идёт на $w_{1}$ вправо и на $w_{2}$ вверх. Она перпендикулярна прямой и показывает, куда растёт $z$.
Новое желание: гулять, когда солнечно и вы **не** заняты. Синяя точка теперь в другом углу.</translation>
    </message>
    <message>
        <source>busy</source>
        <translation>есть дела</translation>
    </message>
    <message>
        <source>All four are right. You found the numbers by hand; in the next lesson the neuron finds them itself.</source>
        <translation>Все четыре ответа верны. Вы подобрали числа вручную, а в следующем уроке нейрон найдёт их сам.</translation>
    </message>
    <message>
        <source>Sun should count in favour, so keep $w_{1}$ above 0.</source>
        <translation>Солнце — довод «за», поэтому $w_{1}$ должен быть больше 0.</translation>
    </message>
    <message>
        <source>With $b$ above 0, it fires even when both inputs are 0.</source>
        <translation>Если $b$ больше 0, нейрон срабатывает, даже когда оба входа равны 0.</translation>
    </message>
    <message>
        <source>Being busy should count against the walk. What sign does that give $w_{2}$?</source>
        <translation>Дела — довод против прогулки. Каким тогда должен быть знак $w_{2}$?</translation>
    </message>
    <message>
        <source>The perceptron rule</source>
        <translation>Правило перцептрона</translation>
    </message>
    <message>
        <source>Learning from a mistake</source>
        <translation>Учимся на промахах</translation>
    </message>
    <message>
        <source>Press **Next** twice, for rows 1 and 2. Which of them changes the weights?</source>
        <translation>Дважды нажмите **Далее**: это строки 1 и 2. Какая из них меняет веса?</translation>
    </message>
    <message>
        <source>Row 1 gave $w_{1} = 1$, $w_{2} = 0.3$, $b = 1$. Row 2 was right, and changed nothing. Taking one row is one **step** of training.</source>
        <translation>Строка 1 дала $w_{1} = 1$, $w_{2} = 0.3$, $b = 1$. На строке 2 ответ верен, и ничего не изменилось. Одна строка — это один **шаг** обучения.</translation>
    </message>
    <message>
        <source>The third row</source>
        <translation>Третья строка</translation>
    </message>
    <message>
        <source>Two steps are done, and $w_{1} = 1$, $w_{2} = 0.3$, $b = 1$.
Next comes row 3, the ringed triangle. Work out its sum $z$, see what the neuron says, and apply the rule.
Why does the rule help? Adding a row to the weights raises that row&apos;s sum. Subtracting it lowers the sum.</source>
        <translation>Сделано два шага: $w_{1} = 1$, $w_{2} = 0.3$, $b = 1$.
На очереди строка 3, обведённый треугольник. Найдите её сумму $z$, узнайте ответ нейрона и примените правило.
Почему правило помогает? Если прибавить строку к весам, её сумма вырастет, а если вычесть — уменьшится.</translation>
    </message>
    <message>
        <source>Row 3 is $(0.7, 0.8)$ with target 0. What will $w_{2}$, now 0.3, be after this step?</source>
        <translation>Строка 3 — это $(0.7, 0.8)$, её эталон равен 0. Сейчас $w_{2} = 0.3$. Каким он станет после этого шага?</translation>
    </message>
    <message>
        <source>Adding would raise a sum that is already too high.</source>
        <translation>Если прибавить, и без того слишком большая сумма ещё вырастет.</translation>
    </message>
    <message>
        <source>The triangle is on the blue side, so the neuron gets it wrong and $w_{2}$ must change.</source>
        <translation>Треугольник на синей стороне: это промах, и $w_{2}$ должен измениться.</translation>
    </message>
    <message>
        <source>The weight $w_{2}$ goes with the second input, 0.8.</source>
        <translation>Весу $w_{2}$ соответствует второй вход, 0.8.</translation>
    </message>
    <message>
        <source>Mind the sign: the input is subtracted from the weight.</source>
        <translation>Следите за знаком: вход вычитается из веса.</translation>
    </message>
    <message>
        <source>Round and round</source>
        <translation>Круг за кругом</translation>
    </message>
    <message>
        <source>Mending one row can spoil another, so the perceptron goes through the rows again and again. One pass through all of them is an **epoch**.
It stops after a whole epoch without a mistake. If some straight line can part the dots from the triangles, that moment is sure to come.
The card **Mistakes** counts them for each epoch.</source>
        <translation>Исправив одну строку, можно испортить другую, поэтому перцептрон перебирает строки снова и снова. Один проход по всем строкам — это **эпоха**.
Он остановится после целой эпохи без промахов. Если кружки можно отделить от треугольников прямой, этот момент обязательно настанет.
Панель **Промахи** показывает, сколько их было в каждой эпохе.</translation>
    </message>
    <message>
        <source>Press **Play**, the round ▶ button, and watch the line until it stops by itself.</source>
        <translation>Нажмите **Пуск**, круглую кнопку ▶, и следите за прямой, пока она сама не остановится.</translation>
    </message>
    <message>
        <source>It took 10 epochs, or 30 steps, to end at $w_{1} = 1.6$, $w_{2} = −3.1$, $b = 1$. Eight epochs running had two mistakes each, yet the weights were on their way.</source>
        <translation>Через 10 эпох, или 30 шагов, получилось $w_{1} = 1.6$, $w_{2} = −3.1$, $b = 1$. Восемь эпох подряд было по два промаха, но веса всё это время шли куда надо.</translation>
    </message>
    <message>
        <source>Learning AND</source>
        <translation>Учим логическое И</translation>
    </message>
    <message>
        <source>In lesson 1 you built AND by hand: fire only when both inputs are 1. Now the rule can try.
But this neuron has lost its bias. Its sum at the point $(0, 0)$ is always 0, so its line can only turn about that point.</source>
        <translation>В уроке 1 вы вручную собрали логическое И: нейрон срабатывает, только когда оба входа равны 1. Теперь очередь правила.
Но этот нейрон остался без смещения. В точке $(0, 0)$ его сумма всегда равна 0, и прямая может лишь поворачиваться вокруг этой точки.</translation>
    </message>
    <message>
        <source>Press **Play**. If the neuron cannot learn AND, give it what it lacks and play again.</source>
        <translation>Нажмите **Пуск**. Если нейрон не может выучить И, дайте ему недостающее и запустите снова.</translation>
    </message>
    <message>
        <source>With a bias, the line can leave the corner and cut off the blue dot. The rule finds a line only if the neuron can draw one.</source>
        <translation>Со смещением прямая может уйти из угла и отсечь синюю точку. Правило находит прямую, только если нейрон способен её провести.</translation>
    </message>
    <message>
        <source>The corrections go round in a circle: no line through $(0, 0)$ will do. Tick **Neurons have a bias**.</source>
        <translation>Поправки идут по кругу: ни одна прямая через $(0, 0)$ не годится. Отметьте **Нейроны со смещением**.</translation>
    </message>
    <message>
        <source>How large a correction?</source>
        <translation>Размер поправки</translation>
    </message>
    <message>
        <source>The whole rule fits in one line:
$w ← w + α·(y − ŷ)·x$
The arrow means “becomes”. The bracket is 1, −1 or 0: add, subtract or leave alone. The **learning rate** $α$ (alpha) scales the correction. So far it was 1.
Here it is 0.25, and the weights start far off: $w_{1} = −3$, $w_{2} = −2$.</source>
        <translation>Всё правило умещается в строчку:
$w ← w + α·(y − ŷ)·x$
Стрелка значит «становится». Скобка равна 1, −1 или 0: прибавить, вычесть или не трогать. **Скорость обучения** $α$ (альфа) задаёт размер поправки. До сих пор она равнялась 1.
Здесь она равна 0.25, а веса далеки от нужных: $w_{1} = −3$, $w_{2} = −2$.</translation>
    </message>
    <message>
        <source>Larger corrections undo a bad start sooner. Other rules are fussier about $α$, as you will see.</source>
        <translation>Крупные поправки быстрее исправляют плохой старт. Другие правила, как вы увидите, гораздо чувствительнее к выбору $α$.</translation>
    </message>
    <message>
        <source>The 40 steps are used up. Press **Reset** (↺), raise $α$ and play again.</source>
        <translation>Все 40 шагов истрачены. Нажмите **Сброс** (↺), увеличьте $α$ и запустите снова.</translation>
    </message>
    <message>
        <source>Be the perceptron</source>
        <translation>Побудьте перцептроном</translation>
    </message>
    <message>
        <source>Work out one step of the perceptron rule, with $α = 0.5$. Type each value and press Enter.</source>
        <translation>Вычислите один шаг правила перцептрона при $α = 0.5$. Вводите каждое значение и нажимайте Enter.</translation>
    </message>
    <message>
        <source>That is all a perceptron ever does. Try **Another one** until it feels easy.</source>
        <translation>Вот и всё, что делает перцептрон. Нажимайте **Ещё пример**, пока не станет легко.</translation>
    </message>
    <message>
        <source>Activation functions</source>
        <translation>Функции активации</translation>
    </message>
    <message>
        <source>Nudging a step</source>
        <translation>Сдвигаем ступеньку</translation>
    </message>
    <message>
        <source>The function that turns the sum $z$ into the output is the **activation** $f$. So far it has been a step.
This neuron has one input, and $z = x + 1.5$. In **Data**, the black line is its output and the dots are the targets. It jumps too early, and gets two rows of four wrong.
**Error J**, at the top, says how badly it does. For a step, $J$ is half the share of wrong rows: $½·2/4 = 0.25$.</source>
        <translation>Функция, которая превращает сумму $z$ в выход, называется **функцией активации** $f$. До сих пор это была ступенька.
У этого нейрона один вход, и $z = x + 1.5$. На панели **Данные** чёрная линия — его выход, а точки — эталоны. Скачок происходит слишком рано, и в двух строках из четырёх ответ неверен.
**Ошибка J** вверху показывает, насколько сильно нейрон ошибается. Для ступеньки $J$ — половина доли промахов: $½·2/4 = 0.25$.</translation>
    </message>
    <message>
        <source>We nudge the bias from 1.5 to 1.4. What happens to the error $J$?</source>
        <translation>Чуть уменьшим смещение: с 1.5 до 1.4. Что станет с ошибкой $J$?</translation>
    </message>
    <message>
        <source>It falls a little</source>
        <translation>Немного уменьшится</translation>
    </message>
    <message>
        <source>The jump moves the right way, to $x = −1.4$. But does it pass any dot?</source>
        <translation>Скачок сдвинется в нужную сторону, в $x = −1.4$. Но минует ли он хоть одну точку?</translation>
    </message>
    <message>
        <source>It rises a little</source>
        <translation>Немного вырастет</translation>
    </message>
    <message>
        <source>The jump moves to $x = −1.4$. Does any row&apos;s output change?</source>
        <translation>Скачок сдвинется в $x = −1.4$. Изменится ли выход хоть для одной строки?</translation>
    </message>
    <message>
        <source>It stays exactly the same</source>
        <translation>Останется точно такой же</translation>
    </message>
    <message>
        <source>No output changes. The nudge was in the right direction, but $J$ cannot tell us so.</source>
        <translation>Ни один выход не изменится. Сдвиг был в нужную сторону, но по $J$ этого не узнать.</translation>
    </message>
    <message>
        <source>The error is a staircase</source>
        <translation>Ошибка — это лестница</translation>
    </message>
    <message>
        <source>Where will descent take the ball?</source>
        <translation>Куда спуск приведёт шарик?</translation>
    </message>
    <message>
        <source>To the lowest stair</source>
        <translation>На самую нижнюю ступень</translation>
    </message>
    <message>
        <source>You can see that stair, but descent feels only the ground under the ball.</source>
        <translation>Вы эту ступень видите, а спуск чувствует только то, что под шариком.</translation>
    </message>
    <message>
        <source>Nowhere: it will not move</source>
        <translation>Никуда: он не сдвинется</translation>
    </message>
    <message>
        <source>One stair down</source>
        <translation>На одну ступень ниже</translation>
    </message>
    <message>
        <source>To reach the edge it would need a tilt. Look at the purple line.</source>
        <translation>Чтобы добраться до края, нужен уклон. Посмотрите на фиолетовую прямую.</translation>
    </message>
    <message>
        <source>A smooth step</source>
        <translation>Плавная ступенька</translation>
    </message>
    <message>
        <source>The green curve is the **sigmoid**, $σ$ (sigma). It climbs from 0 to 1 without a jump:
$σ(z) = 1 / (1 + e^{−z})$
Here $e$ is a fixed number, about 2.718.
$σ(0) = 1/(1 + 1) = 0.5$: “not sure”.
$σ(1) ≈ 0.73$: “probably yes”.
The plot shows $f(w·x + b)$. The weight sets how steep the climb is. Its middle is where $w·x + b = 0$.</source>
        <translation>Зелёная кривая — **сигмоида**, $σ$ (сигма). Она поднимается от 0 до 1 без скачка:
$σ(z) = 1 / (1 + e^{−z})$
Здесь $e$ — постоянная, около 2.718.
$σ(0) = 1/(1 + 1) = 0.5$: «не знаю».
$σ(1) ≈ 0.73$: «скорее да».
На графике $f(w·x + b)$. Вес задаёт крутизну подъёма. Его середина там, где $w·x + b = 0$.</translation>
    </message>
    <message>
        <source>With the sliders under the plot, set $w = 2$. Then find the $b$ that puts the middle of the climb at $x = 1.5$.</source>
        <translation>Ползунками под графиком задайте $w = 2$. Затем найдите $b$, при котором середина подъёма окажется в $x = 1.5$.</translation>
    </message>
    <message>
        <source>$2·1.5 − 3 = 0$. Now raise $w$: the sigmoid looks more and more like the step.</source>
        <translation>$2·1.5 − 3 = 0$. Теперь увеличьте $w$: сигмоида всё больше похожа на ступеньку.</translation>
    </message>
    <message>
        <source>A negative weight turns the climb into a fall.</source>
        <translation>Отрицательный вес превращает подъём в спад.</translation>
    </message>
    <message>
        <source>A positive bias moves the climb to the left. It lowers the threshold.</source>
        <translation>Положительное смещение сдвигает подъём влево: оно снижает порог.</translation>
    </message>
    <message>
        <source>From stairs to a slope</source>
        <translation>От лестницы к склону</translation>
    </message>
    <message>
        <source>Give the neuron a sigmoid and press **Play** to bring the ball to the bottom.</source>
        <translation>Дайте нейрону сигмоиду и нажмите **Пуск**, чтобы шарик скатился на дно.</translation>
    </message>
    <message>
        <source>The stairs have melted into a valley, and the ball finds the bottom by tilt alone. All four outputs are now on the correct side of 0.5.</source>
        <translation>Лестница сгладилась и стала впадиной, а шарик нашёл дно по одному лишь уклону. Все четыре выхода теперь по нужную сторону от 0.5.</translation>
    </message>
    <message>
        <source>This is still a step, so the ground is level. Choose **sigmoid** under **Output**.</source>
        <translation>Это всё ещё ступенька, и уклона нет. В списке **Выход** выберите пункт **сигмоида**.</translation>
    </message>
    <message>
        <source>That one can put out numbers beyond 0 to 1. For these targets, choose **sigmoid**.</source>
        <translation>Эта функция выходит за пределы от 0 до 1. Для таких эталонов нужна **сигмоида**.</translation>
    </message>
    <message>
        <source>A family of activations</source>
        <translation>Семейство активаций</translation>
    </message>
    <message>
        <source>Four more are in common use. Click their names under the plot to draw them.
- **linear** leaves $z$ as it is.
- **tanh** is an S from −1 to 1.
- **ReLU** keeps a positive $z$, and turns a negative one into 0.
- **softplus** is ReLU with its corner rounded.
Wherever a curve is flat or nearly so, as at the sigmoid&apos;s ends, descent gets little or no hint.</source>
        <translation>В ходу ещё четыре функции. Щёлкните по названиям под графиком, чтобы увидеть их.
- **линейная** оставляет $z$ как есть.
- **tanh** — буква S от −1 до 1.
- **ReLU** сохраняет положительное $z$, а отрицательное заменяет на 0.
- **softplus** — это ReLU со скруглённым углом.
Где кривая почти или совсем плоская, как на краях сигмоиды, спуск почти не чувствует, куда идти.</translation>
    </message>
    <message>
        <source>A ReLU neuron has $w = 2$ and $b = 1$. What does it put out for $x = −3$?</source>
        <translation>У нейрона с ReLU $w = 2$ и $b = 1$. Что он выдаст при $x = −3$?</translation>
    </message>
    <message>
        <source>$z = 2·(−3) + 1 = −5$, and ReLU makes that 0. A nudge would leave it 0: this side is as flat as a stair.</source>
        <translation>$z = 2·(−3) + 1 = −5$, и ReLU даёт 0. После сдвига тоже будет 0: эта сторона плоская, как ступень.</translation>
    </message>
    <message>
        <source>That is the sum $z$. Now put it through ReLU.</source>
        <translation>Это сумма $z$. Теперь примените к ней ReLU.</translation>
    </message>
    <message>
        <source>ReLU does not flip the sign of a negative sum. It cuts it off.</source>
        <translation>ReLU не меняет знак отрицательной суммы, а срезает её.</translation>
    </message>
    <message>
        <source>Linear regression</source>
        <translation>Линейная регрессия</translation>
    </message>
    <message>
        <source>Predicting a number</source>
        <translation>Предсказываем число</translation>
    </message>
    <message>
        <source>Often the answer is an amount, such as a price. Predicting it with a straight line is **linear regression**.
This neuron is linear and has no bias: $ŷ = w·x$. Its weight is the slope of the black line.
The dot says that $x = 2$ kilos cost $y = 3$. With $w = 0.5$ the neuron predicts 1, and falls short by $E = y − ŷ = 2$.</source>
        <translation>Часто ответ — это величина, например цена. Прогноз с помощью прямой называется **линейной регрессией**.
Этот нейрон линейный и без смещения: $ŷ = w·x$. Его вес — наклон чёрной прямой.
Точка на графике означает, что $x = 2$ кг стоят $y = 3$. При $w = 0.5$ нейрон предсказывает 1, то есть занижает цену на $E = y − ŷ = 2$.</translation>
    </message>
    <message>
        <source>By how much must the slope $w = 0.5$ grow for the line to hit the dot $(2, 3)$?</source>
        <translation>На сколько должен вырасти наклон $w = 0.5$, чтобы прямая попала в точку $(2, 3)$?</translation>
    </message>
    <message>
        <source>That is how far $ŷ$ must rise. But any change in $w$ gets multiplied by $x = 2$.</source>
        <translation>На столько должен вырасти $ŷ$. Но любое изменение $w$ умножается на $x = 2$.</translation>
    </message>
    <message>
        <source>That is the new slope. How much more is it than the old one?</source>
        <translation>Это новый наклон. На сколько он больше старого?</translation>
    </message>
    <message>
        <source>Rows that disagree</source>
        <translation>Строки спорят</translation>
    </message>
    <message>
        <source>Real data do not lie on one line. These three rows ask for the slopes 3, 1 and about 2.33. Correct in full each time, and the line obeys the latest row and forgets the rest.
The cure is to **smooth** the correction, and go only a share $α$ of the way:
$Δw = α·E/x$</source>
        <translation>Настоящие данные не лежат на одной прямой. Эти три строки требуют наклонов 3, 1 и около 2.33. При полной поправке прямая слушается последней строки и забывает остальные.
Лучше **сгладить** поправку и пройти лишь долю $α$ пути:
$Δw = α·E/x$</translation>
    </message>
    <message>
        <source>Press **Play** with $α = 1$. Then lower $α$ and play again, until the line only trembles among the dots.</source>
        <translation>Нажмите **Пуск** при $α = 1$. Затем уменьшайте $α$ и запускайте снова, пока прямая не станет лишь подрагивать среди точек.</translation>
    </message>
    <message>
        <source>Each row now only tugs at the line, and the slope comes to hover near 2.1. But is that the best slope?</source>
        <translation>Теперь каждая строка лишь подталкивает прямую, и наклон в итоге колеблется около 2.1. Но лучший ли это наклон?</translation>
    </message>
    <message>
        <source>Each row still drags the line too far. Try $α$ between 0.1 and 0.3.</source>
        <translation>Каждая строка всё ещё утягивает прямую слишком далеко. Возьмите $α$ от 0.1 до 0.3.</translation>
    </message>
    <message>
        <source>So small a share hardly turns the line. Try $α$ between 0.1 and 0.3.</source>
        <translation>Такая малая доля почти не поворачивает прямую. Возьмите $α$ от 0.1 до 0.3.</translation>
    </message>
    <message>
        <source>The quadratic error</source>
        <translation>Квадратичная ошибка</translation>
    </message>
    <message>
        <source>To compare lines we need one score. A row&apos;s **miss** is $ŷ − y$, which is $−E$. Square the misses, so that none cancels another. Their mean, halved, is the **quadratic error** $J$.
The rows are $(1, 3)$, $(2, 2)$ and $(3, 7)$. With $w = 1$ the misses are −2, 0 and −4; their squares are shaded.
$J = ½·(4 + 0 + 16)/3 ≈ 3.33$</source>
        <translation>Чтобы сравнивать прямые, нужна одна оценка. **Невязка** строки — это $ŷ − y$, то есть $−E$. Возведём невязки в квадрат, чтобы они не гасили друг друга. Половина среднего квадрата — **квадратичная ошибка** $J$.
Наши строки: $(1, 3)$, $(2, 2)$ и $(3, 7)$. При $w = 1$ невязки равны −2, 0 и −4; их квадраты закрашены.
$J = ½·(4 + 0 + 16)/3 ≈ 3.33$</translation>
    </message>
    <message>
        <source>What is the quadratic error $J$ of the line $ŷ = 2·x$ on the rows $(1, 3)$, $(2, 2)$, $(3, 7)$?</source>
        <translation>Чему равна квадратичная ошибка $J$ прямой $ŷ = 2·x$ на строках $(1, 3)$, $(2, 2)$, $(3, 7)$?</translation>
    </message>
    <message>
        <source>The misses are −1, 2 and −1, so $J = ½·(1 + 4 + 1)/3 = 1$. This line is better, though it hits no dot.</source>
        <translation>Невязки равны −1, 2 и −1, поэтому $J = ½·(1 + 4 + 1)/3 = 1$. Эта прямая лучше, хотя не проходит ни через одну точку.</translation>
    </message>
    <message>
        <source>The misses do add up to 0. That is why we square them first.</source>
        <translation>Невязки и правда дают в сумме 0. Потому их сначала и возводят в квадрат.</translation>
    </message>
    <message>
        <source>That is the mean of the squares. Now halve it.</source>
        <translation>Это среднее квадратов. Осталось взять половину.</translation>
    </message>
    <message>
        <source>Divide by the number of rows as well.</source>
        <translation>Разделите ещё и на число строк.</translation>
    </message>
    <message>
        <source>That is the sum of the squares. Take their mean, and halve it.</source>
        <translation>Это сумма квадратов. Найдите их среднее и возьмите половину.</translation>
    </message>
    <message>
        <source>The best line</source>
        <translation>Лучшая прямая</translation>
    </message>
    <message>
        <source>The best slope is 1.5, where $J ≈ 0.71$. It is the line of **least squares**. No line hits every dot, so $J$ stays above 0.</source>
        <translation>Лучший наклон равен 1.5, при нём $J ≈ 0.71$. Это прямая **наименьших квадратов**. Через все точки прямую не провести, и $J$ остаётся больше 0.</translation>
    </message>
    <message>
        <source>Too steep: the ball has passed the bottom.</source>
        <translation>Слишком круто: шарик проскочил дно.</translation>
    </message>
    <message>
        <source>The squares grew. The line is below the dots, so it needs a larger slope.</source>
        <translation>Квадраты выросли. Прямая ниже точек, ей нужен наклон побольше.</translation>
    </message>
    <message>
        <source>Where E/x goes wrong</source>
        <translation>Где E/x подводит</translation>
    </message>
    <message>
        <source>With $x = 0.1$ and $E = 0.8$, what does the full correction $E/x$ do to the line?</source>
        <translation>Что сделает с прямой полная поправка $E/x$ при $x = 0.1$ и $E = 0.8$?</translation>
    </message>
    <message>
        <source>Throws it far from the other dots</source>
        <translation>Отбросит далеко от остальных точек</translation>
    </message>
    <message>
        <source>Turns it up a little</source>
        <translation>Чуть повернёт вверх</translation>
    </message>
    <message>
        <source>$E$ is small, but it is divided by 0.1.</source>
        <translation>$E$ невелико, но его делят на 0.1.</translation>
    </message>
    <message>
        <source>Turns it down a little</source>
        <translation>Чуть повернёт вниз</translation>
    </message>
    <message>
        <source>The dot is above the line, so the line turns up. How far?</source>
        <translation>Точка выше прямой, значит, прямая повернётся вверх. Насколько?</translation>
    </message>
    <message>
        <source>Press **Play** and see where the ball goes. Then choose a **Rule** that brings it to rest at the bottom.</source>
        <translation>Нажмите **Пуск** и посмотрите, куда уйдёт шарик. Затем выберите **Правило**, с которым он остановится на дне.</translation>
    </message>
    <message>
        <source>The ball settles at $w ≈ 2$, the line of least squares. Where the ground is level, descent stops.</source>
        <translation>Шарик остановился при $w ≈ 2$, на прямой наименьших квадратов. Где нет уклона, там спуск и кончается.</translation>
    </message>
    <message>
        <source>The ball has gone past the bottom. Choose **Gradient descent** and play on.</source>
        <translation>Шарик ушёл за дно. Выберите **Градиентный спуск** и продолжайте.</translation>
    </message>
    <message>
        <source>That rule is for another lesson. Choose **Gradient descent**.</source>
        <translation>Это правило из другого урока. Выберите **Градиентный спуск**.</translation>
    </message>
    <message>
        <source>One weight and its tangent</source>
        <translation>Один вес и касательная</translation>
    </message>
    <message>
        <source>From secant to tangent</source>
        <translation>От секущей к касательной</translation>
    </message>
    <message>
        <source>How steep is a curve? Take one row, $x = 2$ and $y = 2$, so that $J = ½·(2w − 2)^{2}$.
At the ball, $w = 2$ and $J = 2$. At $w = 1.5$, $J = 0.5$. The grey line through both points is a **secant**. Its slope is
$ΔJ/Δw = (−1.5)/(−0.5) = 3$
The purple line just touches the curve at the ball. It is the **tangent**.</source>
        <translation>Как измерить крутизну кривой? Возьмём одну строку, $x = 2$ и $y = 2$, тогда $J = ½·(2w − 2)^{2}$.
В точке, где стоит шарик, $w = 2$ и $J = 2$. При $w = 1.5$ будет $J = 0.5$. Серая прямая через обе точки — **секущая**. Её наклон:
$ΔJ/Δw = (−1.5)/(−0.5) = 3$
Фиолетовая прямая лишь касается кривой у шарика. Это **касательная**.</translation>
    </message>
    <message>
        <source>Drag the slider **Secant** almost to zero. What number does $ΔJ/Δw$ close in on?</source>
        <translation>Сдвиньте ползунок **Секущая** почти до нуля. К какому числу приближается $ΔJ/Δw$?</translation>
    </message>
    <message>
        <source>The ball has left $w = 2$. Press **Restart the page**, and move only the slider.</source>
        <translation>Шарик ушёл из $w = 2$. Нажмите **Начать заново** и двигайте только ползунок.</translation>
    </message>
    <message>
        <source>A formula for the slope</source>
        <translation>Формула для наклона</translation>
    </message>
    <message>
        <source>Call the miss $m = ŷ − y$, so $J = ½·m^{2}$. Nudge $w$ by $h$, and the miss grows by $x·h$:
$ΔJ = ½·(m + x·h)^{2} − ½·m^{2}$
Open the bracket and divide by $h$:
$ΔJ/h = m·x + ½·x^{2}·h$
As $h$ shrinks, the last term vanishes:
$∂J/∂w = (ŷ − y)·x$
The slope is **miss times input**. At the ball, that is $(4 − 2)·2 = 4$.</source>
        <translation>Обозначим невязку $m = ŷ − y$, тогда $J = ½·m^{2}$. Сдвинем $w$ на $h$, и невязка вырастет на $x·h$:
$ΔJ = ½·(m + x·h)^{2} − ½·m^{2}$
Раскроем скобки и разделим на $h$:
$ΔJ/h = m·x + ½·x^{2}·h$
С уменьшением $h$ последнее слагаемое исчезает:
$∂J/∂w = (ŷ − y)·x$
Наклон — это **невязка, умноженная на вход**. В нашей точке: $(4 − 2)·2 = 4$.</translation>
    </message>
    <message>
        <source>With $x = 2$ and $y = 2$, what is the slope $∂J/∂w$ at $w = 0.5$?</source>
        <translation>Чему равен наклон $∂J/∂w$ в точке $w = 0.5$, если $x = 2$ и $y = 2$?</translation>
    </message>
    <message>
        <source>Mind the order: the miss is $ŷ − y$, and here $ŷ$ is too small.</source>
        <translation>Следите за порядком: невязка — это $ŷ − y$, а $ŷ$ здесь слишком мал.</translation>
    </message>
    <message>
        <source>That is the miss. Now multiply it by the input.</source>
        <translation>Это невязка. Теперь умножьте её на вход.</translation>
    </message>
    <message>
        <source>First find the output: $ŷ = w·x$.</source>
        <translation>Сначала найдите выход: $ŷ = w·x$.</translation>
    </message>
    <message>
        <source>Downhill from either side</source>
        <translation>Вниз с любого склона</translation>
    </message>
    <message>
        <source>Gradient descent **subtracts** a share $α$ of the slope:
$w ← w − α·∂J/∂w$
Here $α = 0.1$, so the first step gives $2 − 0.1·4 = 1.6$. The pink arrow shows it.
To the right of the **minimum**, the lowest point, the slope is positive and $w$ shrinks. Does the same rule work on the left?</source>
        <translation>Градиентный спуск **вычитает** долю $α$ от наклона:
$w ← w − α·∂J/∂w$
Здесь $α = 0.1$, и первый шаг даёт $2 − 0.1·4 = 1.6$. Его показывает розовая стрелка.
Справа от **минимума**, самой низкой точки, наклон положителен и $w$ уменьшается. А слева это правило работает?</translation>
    </message>
    <message>
        <source>Subtracting a negative slope makes $w$ grow, so one rule serves both sides. Near the bottom the slope fades, and the steps shorten by themselves.</source>
        <translation>Вычитая отрицательный наклон, мы увеличиваем $w$: одно правило годится для обоих склонов. У дна наклон уменьшается, и шаги укорачиваются сами.</translation>
    </message>
    <message>
        <source>This run began on the right. Now start where $w$ is less than 1.</source>
        <translation>Этот запуск начался справа. Теперь начните там, где $w$ меньше 1.</translation>
    </message>
    <message>
        <source>The whole slope at once</source>
        <translation>Весь наклон сразу</translation>
    </message>
    <message>
        <source>Why take only a share of the slope? Let us try it whole, with $α = 1$.
The new row is $x = 1.5$, $y = 0.5$, and the bottom is near $w = 0.33$. The ball starts close by, at $w = 0.6$, where $ŷ = 0.9$:
$∂J/∂w = (0.9 − 0.5)·1.5 = 0.6$
Work out the first step, and see where it lands.</source>
        <translation>Зачем брать лишь долю наклона? Попробуем взять его целиком: $α = 1$.
Новая строка: $x = 1.5$, $y = 0.5$, дно около $w = 0.33$. Шарик стартует рядом, в $w = 0.6$, где $ŷ = 0.9$:
$∂J/∂w = (0.9 − 0.5)·1.5 = 0.6$
Вычислите первый шаг и посмотрите, куда он ведёт.</translation>
    </message>
    <message>
        <source>What will the ball do with $α = 1$?</source>
        <translation>Что будет с шариком при $α = 1$?</translation>
    </message>
    <message>
        <source>Slide quickly to the bottom</source>
        <translation>Быстро съедет на дно</translation>
    </message>
    <message>
        <source>The first step gives $0.6 − 0.6 = 0$. Is that nearer to the bottom than 0.6 was?</source>
        <translation>Первый шаг даёт $0.6 − 0.6 = 0$. Разве это ближе ко дну, чем 0.6?</translation>
    </message>
    <message>
        <source>Hop across, lower each time</source>
        <translation>Будет прыгать через дно всё ниже</translation>
    </message>
    <message>
        <source>It does cross, to $w = 0$. But compare the heights at 0 and at 0.6.</source>
        <translation>Он и правда перелетит, в $w = 0$. Но сравните высоты в 0 и в 0.6.</translation>
    </message>
    <message>
        <source>Hop across, higher each time</source>
        <translation>Будет прыгать через дно всё выше</translation>
    </message>
    <message>
        <source>Tame the kangaroo</source>
        <translation>Укротите кенгуру</translation>
    </message>
    <message>
        <source>Find an $α$ at which the ball settles at the bottom within 40 steps, and press **Play**.</source>
        <translation>Найдите $α$, при которой шарик успокоится на дне не более чем за 40 шагов, и нажмите **Пуск**.</translation>
    </message>
    <message>
        <source>It settles at $w ≈ 0.33$. With $α = 0.1$, each step leaves 0.775 of the distance to the bottom. With $α = 1$, each made it 1.25 times as long.</source>
        <translation>Шарик пришёл в $w ≈ 0.33$. При $α = 0.1$ после каждого шага остаётся 0.775 расстояния до дна. При $α = 1$ оно каждый раз росло в 1.25 раза.</translation>
    </message>
    <message>
        <source>The leaps still grow. Press **Reset** (↺) and lower $α$.</source>
        <translation>Прыжки всё ещё растут. Нажмите **Сброс** (↺) и уменьшите $α$.</translation>
    </message>
    <message>
        <source>Safe, but too slow. Press **Reset** (↺) and raise $α$ a little.</source>
        <translation>Надёжно, но слишком медленно. Нажмите **Сброс** (↺) и немного увеличьте $α$.</translation>
    </message>
    <message>
        <source>Too many steps went on leaping. Press **Reset** (↺) and try $α = 0.1$.</source>
        <translation>Слишком много шагов ушло на прыжки. Нажмите **Сброс** (↺) и попробуйте $α = 0.1$.</translation>
    </message>
    <message>
        <source>A step by hand</source>
        <translation>Шаг вручную</translation>
    </message>
    <message>
        <source>Now take a step of descent yourself. **This step** asks for:
- the sum $z = w·x$, which here is also $ŷ$;
- the error $J = ½·(ŷ − y)^{2}$;
- the slope $∂J/∂w = (ŷ − y)·x$;
- the new weight, $w − α·∂J/∂w$.
The card writes $δ$ (a small delta) for this neuron&apos;s miss, $ŷ − y$. **Another one** gives you fresh numbers.</source>
        <translation>Теперь сделайте шаг спуска сами. Панель **Этот шаг** спросит:
- сумму $z = w·x$, здесь это и есть $ŷ$;
- ошибку $J = ½·(ŷ − y)^{2}$;
- наклон $∂J/∂w = (ŷ − y)·x$;
- новый вес, $w − α·∂J/∂w$.
Невязка этого нейрона, $ŷ − y$, обозначена там $δ$ (малая дельта). **Ещё пример** даст новые числа.</translation>
    </message>
    <message>
        <source>Work out one step of gradient descent. Type each value and press Enter.</source>
        <translation>Вычислите один шаг градиентного спуска. Вводите каждое значение и нажимайте Enter.</translation>
    </message>
    <message>
        <source>Rolling downhill</source>
        <translation>Вниз по склону</translation>
    </message>
    <message>
        <source>The error is a landscape</source>
        <translation>Ошибка как ландшафт</translation>
    </message>
    <message>
        <source>At the very bottom $w = 1$ and $b = 2$, and the line goes through both dots.</source>
        <translation>На самом дне $w = 1$ и $b = 2$, и прямая проходит через обе точки.</translation>
    </message>
    <message>
        <source>The tilt is about right, but the line is too low. Raise $b$.</source>
        <translation>Наклон почти верный, но прямая слишком низко. Увеличьте $b$.</translation>
    </message>
    <message>
        <source>The tilt is about right, but the line is too high. Lower $b$.</source>
        <translation>Наклон почти верный, но прямая слишком высоко. Уменьшите $b$.</translation>
    </message>
    <message>
        <source>The same bowl from above</source>
        <translation>Та же чаша сверху</translation>
    </message>
    <message>
        <source>The ball starts at $J = 6.5$. Find a spot with a negative $w$ that is about as bad: $J$ between 6 and 7.</source>
        <translation>На старте $J = 6.5$. Найдите точку с отрицательным $w$, где ошибка примерно такая же: $J$ от 6 до 7.</translation>
    </message>
    <message>
        <source>A very different line, with much the same error. So $J$ alone cannot say which way to go. For that we need slopes.</source>
        <translation>Прямая совсем другая, а ошибка почти та же. Значит, само число $J$ не подскажет, куда идти. Для этого нужны производные.</translation>
    </message>
    <message>
        <source>This ground is too low. Move away from the middle of the rings.</source>
        <translation>Здесь слишком низко. Отойдите от центра колец.</translation>
    </message>
    <message>
        <source>This ground is too high. Move towards the middle of the rings.</source>
        <translation>Здесь слишком высоко. Подойдите к центру колец.</translation>
    </message>
    <message>
        <source>One slope for each number</source>
        <translation>Две производные</translation>
    </message>
    <message>
        <source>The two misses are −5 and 1. What is the slope $∂J/∂b$?</source>
        <translation>Две невязки равны −5 и 1. Чему равна производная $∂J/∂b$?</translation>
    </message>
    <message>
        <source>That is the sum. Now average it over the two rows.</source>
        <translation>Это сумма. Теперь усредните её по двум строкам.</translation>
    </message>
    <message>
        <source>Keep the signs: the larger miss is negative.</source>
        <translation>Не теряйте знаки: большая по модулю невязка отрицательна.</translation>
    </message>
    <message>
        <source>That is the slope along $w$. For $b$, each miss is multiplied by 1.</source>
        <translation>Это производная по $w$. Для $b$ каждая невязка умножается на 1.</translation>
    </message>
    <message>
        <source>The gradient</source>
        <translation>Градиент</translation>
    </message>
    <message>
        <source>Write the two slopes side by side, and you have the **gradient**:
$∇J = (3.5, −2)$
As an arrow on the map, it points the steepest way **up**. So descent steps against it. From $w$ and $b$ alike, we subtract a share $α$ of its own slope. With $α = 0.2$:
$w ← 3 − 0.2·3.5 = 2.3$</source>
        <translation>Запишем обе производные рядом — получится **градиент**:
$∇J = (3.5, −2)$
На карте это стрелка, которая указывает самый крутой путь **вверх**. Поэтому спуск идёт в обратную сторону. Из каждого числа вычитается доля $α$ его производной. При $α = 0.2$:
$w ← 3 − 0.2·3.5 = 2.3$</translation>
    </message>
    <message>
        <source>Now $b = −1$, its slope is −2, and $α = 0.2$. What is $b$ after the step?</source>
        <translation>Сейчас $b = −1$, производная по нему равна −2, а $α = 0.2$. Каким станет $b$ после шага?</translation>
    </message>
    <message>
        <source>That goes uphill. Subtracting a negative number makes $b$ grow.</source>
        <translation>Это шаг в гору. Если вычесть отрицательное число, $b$ вырастет.</translation>
    </message>
    <message>
        <source>That is the whole slope. Multiply it by $α$ first.</source>
        <translation>Вы вычли всю производную. Сначала умножьте её на $α$.</translation>
    </message>
    <message>
        <source>That is the change. Add it to the old $b$.</source>
        <translation>Это поправка. Прибавьте её к прежнему $b$.</translation>
    </message>
    <message>
        <source>Step after step</source>
        <translation>Шаг за шагом</translation>
    </message>
    <message>
        <source>After each step the ball stands on new ground. It works out the gradient there, and steps again. That is all there is to gradient descent.
We can see the whole bowl. The ball knows only the slope right under it.</source>
        <translation>После каждого шага шарик оказывается на новом месте. Там он заново находит градиент и снова делает шаг. В этом и состоит градиентный спуск.
Мы видим всю чашу. Шарику же известен только уклон прямо под ним.</translation>
    </message>
    <message>
        <source>What path will the ball take down this oval bowl?</source>
        <translation>Каким путём шарик спустится в эту овальную чашу?</translation>
    </message>
    <message>
        <source>A straight line to the bottom</source>
        <translation>По прямой к самому дну</translation>
    </message>
    <message>
        <source>It does not know where the bottom is. In an oval bowl, the steepest way seldom points at it.</source>
        <translation>Он не знает, где дно. В овальной чаше самый крутой путь редко ведёт прямо туда.</translation>
    </message>
    <message>
        <source>A curve across the contours</source>
        <translation>По кривой, поперёк линий уровня</translation>
    </message>
    <message>
        <source>A spiral along the contours</source>
        <translation>По спирали вдоль линий уровня</translation>
    </message>
    <message>
        <source>A real marble might. Our ball carries no speed from step to step: it only follows the slope.</source>
        <translation>Настоящий шарик мог бы так покатиться. Наш не разгоняется: он лишь следует уклону.</translation>
    </message>
    <message>
        <source>From any start</source>
        <translation>С любого старта</translation>
    </message>
    <message>
        <source>Start from a line that falls to the right and is above $y = 3$ at $x = 0$. Then press **Play**.</source>
        <translation>Начните с прямой, которая убывает и при $x = 0$ проходит выше $y = 3$. Затем нажмите **Пуск**.</translation>
    </message>
    <message>
        <source>It ends at $w = 1$, $b = 2$ again. This bowl has one bottom, and every start leads there.</source>
        <translation>Спуск снова привёл к $w = 1$, $b = 2$. У этой чаши одно дно, и к нему ведёт любой старт.</translation>
    </message>
    <message>
        <source>That line began by rising. A falling line has a negative $w$.</source>
        <translation>Эта прямая на старте возрастала. У убывающей прямой $w$ отрицателен.</translation>
    </message>
    <message>
        <source>At $x = 0$ the line&apos;s height is $b$. Start higher up the map.</source>
        <translation>При $x = 0$ высота прямой равна $b$. Начните выше на карте.</translation>
    </message>
    <message>
        <source>The learning rate</source>
        <translation>Скорость обучения</translation>
    </message>
    <message>
        <source>Too small: it crawls</source>
        <translation>Скорость мала: ползёт</translation>
    </message>
    <message>
        <source>The gradient gives the direction. The **learning rate** $α$ scales the step, and you have to choose it.
Take one row, $x = 2$ and $y = 6$. The bottom is at $w = 3$. At $w = 1$ the slope is $(2 − 6)·2 = −8$, so with $α = 0.01$ the ball moves just 0.08. Press **Play** and watch it crawl.</source>
        <translation>Градиент задаёт направление. Длину шага регулирует **скорость обучения** $α$, и выбирать её вам.
Возьмём одну строку: $x = 2$, $y = 6$. Дно — в $w = 3$. При $w = 1$ производная равна $(2 − 6)·2 = −8$, и с $α = 0.01$ шарик сдвинется лишь на 0.08. Нажмите **Пуск**: он ползёт.</translation>
    </message>
    <message>
        <source>Find an $α$ that takes the error below 0.001 within 10 steps. Press **Reset** (↺) before each try.</source>
        <translation>Найдите $α$, при которой ошибка станет меньше 0.001 не позже шага 10. Перед каждой попыткой нажимайте **Сброс** (↺).</translation>
    </message>
    <message>
        <source>With $α = 0.01$ that takes 111 steps. The slope is the same; only the rate has changed.</source>
        <translation>При $α = 0.01$ на это уходит 111 шагов. Склон тот же, изменилась только скорость обучения.</translation>
    </message>
    <message>
        <source>The steps are too short. Raise $α$.</source>
        <translation>Шаги слишком коротки. Увеличьте $α$.</translation>
    </message>
    <message>
        <source>Now the ball jumps far past the bottom. Lower $α$.</source>
        <translation>Теперь шарик далеко перелетает через дно. Уменьшите $α$.</translation>
    </message>
    <message>
        <source>This $α$ looks good. Press **Reset** (↺) to use it from the first step.</source>
        <translation>Похоже, эта $α$ подходит. Нажмите **Сброс** (↺), чтобы она работала с первого шага.</translation>
    </message>
    <message>
        <source>Just right: it settles</source>
        <translation>В самый раз: сходится</translation>
    </message>
    <message>
        <source>Each step multiplies the distance by $1 − 4α$. Which $α$ reaches the bottom in one step?</source>
        <translation>Каждый шаг умножает расстояние на $1 − 4α$. При какой $α$ шарик попадёт на дно за один шаг?</translation>
    </message>
    <message>
        <source>That makes the factor −3: a leap far past the bottom. We want it to be 0.</source>
        <translation>Тогда множитель равен −3: шарик улетит далеко за дно. А нужен 0.</translation>
    </message>
    <message>
        <source>That makes the factor −1. We want it to be 0.</source>
        <translation>Тогда множитель равен −1. А нужен 0.</translation>
    </message>
    <message>
        <source>Then the ball would not move at all. It is the factor that must be 0.</source>
        <translation>Тогда шарик вообще не сдвинется. Равняться 0 должен множитель.</translation>
    </message>
    <message>
        <source>Larger still</source>
        <translation>Ещё больше</translation>
    </message>
    <message>
        <source>Above $α = 0.25$ the factor $1 − 4α$ is negative: the ball **overshoots**, and lands on the other side.
With $α = 0.4$ the factor is −0.6. The ball hops from side to side, but each hop is shorter, and it still settles.
Now the rate is 0.5.</source>
        <translation>При $α$ больше 0.25 множитель $1 − 4α$ отрицателен: шарик **перелетает** через дно на другой склон.
При $α = 0.4$ множитель равен −0.6. Шарик прыгает со склона на склон, но прыжки всё короче, и спуск сходится.
Теперь скорость обучения равна 0.5.</translation>
    </message>
    <message>
        <source>The ball is at $w = 1$, the slope is −8, and $α = 0.5$. What will it do?</source>
        <translation>Шарик стоит в $w = 1$, производная равна −8, а $α = 0.5$. Что с ним будет?</translation>
    </message>
    <message>
        <source>Bounce between two spots for ever</source>
        <translation>Будет вечно скакать между двумя точками</translation>
    </message>
    <message>
        <source>Settle, only more slowly</source>
        <translation>Сойдётся, только медленнее</translation>
    </message>
    <message>
        <source>Work out $1 − 4·0.5$. Does that factor shrink the distance?</source>
        <translation>Вычислите $1 − 4·0.5$. Сокращает ли такой множитель расстояние?</translation>
    </message>
    <message>
        <source>Fly out of the valley</source>
        <translation>Вылетит из впадины</translation>
    </message>
    <message>
        <source>The first step lands at $w = 5$. Is that further from 3 than the start was?</source>
        <translation>Первый шаг приведёт в $w = 5$. Разве это дальше от 3, чем старт?</translation>
    </message>
    <message>
        <source>Too large: it diverges</source>
        <translation>Скорость велика: расходится</translation>
    </message>
    <message>
        <source>With $α = 0.6$ the factor is −1.4. Every leap is longer, and the run **diverges**. Try **Next**.
The 4 in $1 − 4α$ is the valley&apos;s **curvature** $λ$ (lambda): how fast its slope changes. With one row, $λ = x^{2}$.
The factor $1 − λ·α$ must stay above −1, so descent settles only if
$α &lt; 2/λ$
Here that limit is $2/4 = 0.5$.</source>
        <translation>При $α = 0.6$ множитель равен −1.4. Прыжки растут, спуск **расходится**. Нажмите **Далее**.
Число 4 в $1 − 4α$ — это **кривизна** впадины $λ$ (лямбда): как быстро меняется уклон. Для одной строки $λ = x^{2}$.
Множитель $1 − λ·α$ должен быть больше −1, поэтому спуск сходится лишь при
$α &lt; 2/λ$
Здесь этот предел равен $2/4 = 0.5$.</translation>
    </message>
    <message>
        <source>Descent needs $α &lt; 2/λ$, and $λ = x^{2}$. What would the limit be for $x = 4$?</source>
        <translation>Спуску нужно $α &lt; 2/λ$, где $λ = x^{2}$. Каким был бы предел при $x = 4$?</translation>
    </message>
    <message>
        <source>$2/16 = 0.125$. Double the input, and the limit is a quarter of what it was. No one rate suits all data.</source>
        <translation>$2/16 = 0.125$. Вход вдвое больше — предел вчетверо меньше. Единой скорости для всех данных нет.</translation>
    </message>
    <message>
        <source>Square the input first: $λ = x^{2}$.</source>
        <translation>Сначала возведите вход в квадрат: $λ = x^{2}$.</translation>
    </message>
    <message>
        <source>That is $1/λ$, the best rate. The limit is twice that.</source>
        <translation>Это $1/λ$, лучшая скорость. Предел вдвое больше.</translation>
    </message>
    <message>
        <source>That is $λ$. Now divide 2 by it.</source>
        <translation>Это $λ$. Теперь разделите 2 на это число.</translation>
    </message>
    <message>
        <source>Reading the slider</source>
        <translation>Что говорит ползунок</translation>
    </message>
    <message>
        <source>Back to the bowl of lesson 6. It curves more in one direction than in another, and the sharpest curve sets the limit.
The program has tried many rates for you, and coloured the slider **Learning rate α** by what happens. The tick marks $2/λ$. In real work nobody colours it: you try a few rates and watch **Error by step**.</source>
        <translation>Вернёмся к чаше из урока 6. В одну сторону она изогнута сильнее, чем в другую, и предел задаёт наибольшая кривизна.
Программа перебрала много скоростей и раскрасила ползунок **Скорость обучения α** по исходам. Риска отмечает $2/λ$. На практике раскраски нет: пробуют несколько скоростей и следят за ошибкой.</translation>
    </message>
    <message>
        <source>The limit is about 0.75. So close to it, the ball wastes its steps on a zigzag. Press **Reset** (↺), **Best** and **Play** to compare.</source>
        <translation>Предел — около 0.75. Вблизи него шарик тратит шаги на зигзаг. Для сравнения нажмите **Сброс** (↺), **Подобрать** и **Пуск**.</translation>
    </message>
    <message>
        <source>That is past the tick. Press **Reset** (↺) and lower $α$.</source>
        <translation>Это уже за риской. Нажмите **Сброс** (↺) и уменьшите $α$.</translation>
    </message>
    <message>
        <source>Safe, but not near the edge. Press **Reset** (↺) and move $α$ towards the tick.</source>
        <translation>Надёжно, но до края далеко. Нажмите **Сброс** (↺) и сдвиньте $α$ к риске.</translation>
    </message>
    <message>
        <source>Press **Reset** (↺) to use this $α$ from the first step.</source>
        <translation>Нажмите **Сброс** (↺), чтобы эта $α$ работала с первого шага.</translation>
    </message>
    <message>
        <source>A sigmoid sticks</source>
        <translation>Сигмоида вязнет</translation>
    </message>
    <message>
        <source>A sigmoid&apos;s output stays between 0 and 1, so its error cannot run away. Too large a rate fails more quietly.
Press **Play** with $α = 50$. One leap throws the neuron far out, where the sigmoid is flat. It answers almost 1 instead of 0.7, yet there is next to no slope to bring it back. This is **saturation**.</source>
        <translation>Выход сигмоиды лежит между 0 и 1, и ошибка не может расти без конца. Большая скорость вредит иначе.
Нажмите **Пуск** при $α = 50$. Один прыжок забросит нейрон туда, где сигмоида плоская. Он отвечает почти 1 вместо 0.7, но вернуться не может: уклона почти нет. Это **насыщение**.</translation>
    </message>
    <message>
        <source>Get this sigmoid neuron to the bottom of its valley.</source>
        <translation>Приведите этот нейрон с сигмоидой на дно впадины.</translation>
    </message>
    <message>
        <source>A flat error curve can mean a rate that is too small, or one that was far too large. Look at the first step to tell which.</source>
        <translation>Ошибка может застыть и от слишком малой скорости, и от слишком большой. Различить их помогает первый шаг.</translation>
    </message>
    <message>
        <source>Stuck on the flat. Press **Reset** (↺) and take a much smaller $α$.</source>
        <translation>Шарик увяз на ровном месте. Нажмите **Сброс** (↺) и сильно уменьшите $α$.</translation>
    </message>
    <message>
        <source>Smaller steps cannot undo the leap. Press **Reset** (↺) first.</source>
        <translation>Мелкие шаги не отменят прыжка. Сначала нажмите **Сброс** (↺).</translation>
    </message>
    <message>
        <source>The steps still overshoot. Press **Reset** (↺) and lower $α$ further.</source>
        <translation>Шарик всё ещё перелетает через дно. Нажмите **Сброс** (↺) и уменьшите $α$ ещё.</translation>
    </message>
    <message>
        <source>Minima, plateaus, saddles</source>
        <translation>Минимумы, плато и сёдла</translation>
    </message>
    <message>
        <source>Two valleys</source>
        <translation>Две впадины</translation>
    </message>
    <message>
        <source>A linear neuron&apos;s error is one bowl. Networks of many neurons have rougher ground. To explore it, we draw some surfaces straight from formulas.
This one has two valleys. The lowest point of all is the **global minimum**. A **local minimum** need only be lower than the ground around it.</source>
        <translation>Ошибка линейного нейрона — одна чаша. У сетей из многих нейронов рельеф сложнее. Чтобы его изучить, зададим несколько поверхностей формулами.
Здесь две впадины. Самая низкая точка — **глобальный минимум**. **Локальному минимуму** достаточно быть ниже своих окрестностей.</translation>
    </message>
    <message>
        <source>Where will small steps take the ball?</source>
        <translation>Куда приведут шарик мелкие шаги?</translation>
    </message>
    <message>
        <source>To the deep valley on the left</source>
        <translation>В глубокую впадину слева</translation>
    </message>
    <message>
        <source>The ball cannot see that it is deeper. Which way does the ground tilt right under it?</source>
        <translation>Шарик не видит, что там глубже. Куда наклонена поверхность прямо под ним?</translation>
    </message>
    <message>
        <source>To the shallow valley on the right</source>
        <translation>В мелкую впадину справа</translation>
    </message>
    <message>
        <source>To the shallow one, then the deep one</source>
        <translation>Сначала в мелкую, потом в глубокую</translation>
    </message>
    <message>
        <source>It would have to climb the ridge between them, and small steps only go down.</source>
        <translation>Пришлось бы взобраться на гребень между ними, а мелкие шаги ведут только вниз.</translation>
    </message>
    <message>
        <source>The start decides</source>
        <translation>Всё решает старт</translation>
    </message>
    <message>
        <source>A smaller rate would not help: the ball would only crawl to the same place. What helps is another start. People often train several times and keep the best run.
The map is now coloured by where each start ends. A star marks the global minimum, and a ring the local one.</source>
        <translation>Уменьшать скорость бесполезно: шарик приползёт туда же. Помогает другой старт. Поэтому обучение часто запускают несколько раз и берут лучший итог.
Теперь карта раскрашена по исходу спуска. Звезда отмечает глобальный минимум, кольцо — локальный.</translation>
    </message>
    <message>
        <source>The border between the colours is the ridge. Two starts a hair apart, one on each side of it, end in different valleys.</source>
        <translation>Граница цветов — это гребень. Два старта по разные стороны от него ведут в разные впадины, как бы близки они ни были.</translation>
    </message>
    <message>
        <source>This start leads to the local minimum. Try the other side of the ridge.</source>
        <translation>Этот старт ведёт в локальный минимум. Попробуйте по другую сторону гребня.</translation>
    </message>
    <message>
        <source>Start further up the map, where $b$ is above 0.5.</source>
        <translation>Начните выше на карте, где $b$ больше 0.5.</translation>
    </message>
    <message>
        <source>When to stop</source>
        <translation>Когда остановиться</translation>
    </message>
    <message>
        <source>Steps shrink near a minimum, and may never quite arrive. So we need a **stop test**: stop once a step changes the error very little.
$|ΔJ|$ is the size of that change, up or down.
Here $J = w^{2}$, and each step halves $w$. It goes 2, 1, 0.5, so $J$ goes 4, 1, 0.25. Step 1 changes $J$ by 3, and step 2 by 0.75.</source>
        <translation>У минимума шаги мельчают и могут так и не дойти до него. Нужно **условие остановки**: закончить, когда шаг почти не меняет ошибку.
$|ΔJ|$ — это величина изменения, без знака.
Здесь $J = w^{2}$, и каждый шаг делит $w$ пополам: 2, 1, 0.5. Ошибка принимает значения 4, 1, 0.25. Шаг 1 меняет её на 3, шаг 2 — на 0.75.</translation>
    </message>
    <message>
        <source>$J$ goes 4, 1, 0.25 and so on. After which step does the test $|ΔJ| &lt; 0.1$ stop the run?</source>
        <translation>$J$ принимает значения 4, 1, 0.25 и так далее. После какого шага сработает условие $|ΔJ| &lt; 0.1$?</translation>
    </message>
    <message>
        <source>After step 3, $J$ itself is below 0.1. But the test looks at its change.</source>
        <translation>После шага 3 сама ошибка меньше 0.1. Но условие проверяет её изменение.</translation>
    </message>
    <message>
        <source>It stops sooner. The start, $J = 4$, is step 0.</source>
        <translation>Остановка будет раньше. Старт, где $J = 4$, — это шаг 0.</translation>
    </message>
    <message>
        <source>A plateau fools the test</source>
        <translation>Плато обманывает</translation>
    </message>
    <message>
        <source>A **plateau** is ground that is almost level, but is no bottom. Steps there are tiny, so the stop test can fire too soon.
When a run stops, the program checks the ground and gives a verdict in **This step**. Press **Play** and read it.</source>
        <translation>**Плато** — почти ровное место, но не дно. Шаги на нём крошечные, и условие остановки может сработать раньше времени.
После остановки программа проверяет поверхность и выводит итог на панели **Этот шаг**. Нажмите **Пуск** и прочтите его.</translation>
    </message>
    <message>
        <source>Change the number in the stop test, so that the run ends at the true minimum.</source>
        <translation>Измените число в условии остановки так, чтобы спуск закончился в настоящем минимуме.</translation>
    </message>
    <message>
        <source>The error stood nearly still, and then fell again. A stricter test costs more steps, so runs also have a step limit.</source>
        <translation>Ошибка почти застыла, а потом снова пошла вниз. Строгое условие требует больше шагов, поэтому их число тоже ограничивают.</translation>
    </message>
    <message>
        <source>It stopped with lower ground still ahead. Make the number much smaller, then press **Reset** (↺) and **Play**.</source>
        <translation>Спуск остановился, а впереди есть места ниже. Сильно уменьшите число, затем нажмите **Сброс** (↺) и **Пуск**.</translation>
    </message>
    <message>
        <source>Nearly there. Make the number smaller still.</source>
        <translation>Почти получилось. Уменьшите число ещё.</translation>
    </message>
    <message>
        <source>The ball starts exactly on the ridge. Where will it stop?</source>
        <translation>Шарик стартует точно на гребне. Где он остановится?</translation>
    </message>
    <message>
        <source>In one of the two valleys</source>
        <translation>В одной из двух впадин</translation>
    </message>
    <message>
        <source>Which one? With a slope of 0, no step ever changes $b$.</source>
        <translation>В какой же? При производной 0 ни один шаг не изменит $b$.</translation>
    </message>
    <message>
        <source>Right where it is</source>
        <translation>Там же, где стоит</translation>
    </message>
    <message>
        <source>The slope along $b$ is 0, but the slope along $w$ is not.</source>
        <translation>Производная по $b$ равна 0, но по $w$ — нет.</translation>
    </message>
    <message>
        <source>On the saddle</source>
        <translation>На седле</translation>
    </message>
    <message>
        <source>Off the saddle</source>
        <translation>Прочь с седла</translation>
    </message>
    <message>
        <source>Move the start by no more than 0.01, so that the ball reaches a valley. Press **Play**.</source>
        <translation>Сдвиньте старт не больше чем на 0.01, чтобы шарик дошёл до впадины. Нажмите **Пуск**.</translation>
    </message>
    <message>
        <source>The tiny offset grows with every step. **Error by step** shows a shelf, then a fall: a saddle mostly just delays descent.</source>
        <translation>Крошечный сдвиг растёт с каждым шагом. На графике ошибки видна полка, а за ней спад: обычно седло лишь задерживает спуск.</translation>
    </message>
    <message>
        <source>That moved the ball in mid-run. Press **Reset** (↺), and then change the start.</source>
        <translation>Вы сдвинули шарик посреди спуска. Нажмите **Сброс** (↺), а затем измените старт.</translation>
    </message>
    <message>
        <source>Still balanced on the ridge. Press **Reset** (↺) and set $b$ to 0.001.</source>
        <translation>Шарик всё ещё на гребне. Нажмите **Сброс** (↺) и задайте $b$ равным 0.001.</translation>
    </message>
    <message>
        <source>That is more than it needs. Keep $b$ within 0.01 of zero.</source>
        <translation>Это больше, чем нужно. Держите $b$ не дальше 0.01 от нуля.</translation>
    </message>
    <message>
        <source>Ravines and scaling</source>
        <translation>Овраги и масштабирование</translation>
    </message>
    <message>
        <source>Inputs of unequal size</source>
        <translation>Входы разной величины</translation>
    </message>
    <message>
        <source>This neuron has two inputs and no bias:
$ŷ = w_{1}·x_{1} + w_{2}·x_{2}$
In every row $x_{1}$ is 1 or −1, and $x_{2}$ is 5 or −5. So a nudge to $w_{2}$ moves the output 5 times as far as a nudge to $w_{1}$.
That squeezes the bowl into a **ravine**: steep walls, and a long, gentle floor.</source>
        <translation>У этого нейрона два входа и нет смещения:
$ŷ = w_{1}·x_{1} + w_{2}·x_{2}$
В каждой строке $x_{1}$ равен 1 или −1, а $x_{2}$ равен 5 или −5. Сдвиг $w_{2}$ меняет выход в 5 раз сильнее, чем сдвиг $w_{1}$.
Чаша сжимается в **овраг** с крутыми стенками и длинным пологим дном.</translation>
    </message>
    <message>
        <source>Which way will the ball&apos;s first step go?</source>
        <translation>Куда будет направлен первый шаг шарика?</translation>
    </message>
    <message>
        <source>Mostly across the ravine</source>
        <translation>В основном поперёк оврага</translation>
    </message>
    <message>
        <source>Mostly along the ravine</source>
        <translation>В основном вдоль оврага</translation>
    </message>
    <message>
        <source>That is where it needs to go. But descent takes the steepest way.</source>
        <translation>Туда ему и нужно. Но спуск выбирает самый крутой путь.</translation>
    </message>
    <message>
        <source>Straight at the minimum</source>
        <translation>Прямо к минимуму</translation>
    </message>
    <message>
        <source>The ball steps at right angles to the contours, and these are far from round.</source>
        <translation>Шарик шагает под прямым углом к линиям уровня, а они совсем не круглые.</translation>
    </message>
    <message>
        <source>One rate, two curvatures</source>
        <translation>Одна скорость, две кривизны</translation>
    </message>
    <message>
        <source>Recall lesson 7: a step multiplies the distance from the bottom by $1 − λ·α$. Here each weight has its own curvature, the square of its input.
Along the floor $λ = 1$, and across it $λ = 25$. With $α = 0.07$ the factors are
$1 − 1·0.07 = 0.93$
$1 − 25·0.07 = −0.75$
So $w_{1}$ crawls while $w_{2}$ overshoots.</source>
        <translation>Вспомните урок 7: шаг умножает расстояние до дна на $1 − λ·α$. Здесь у каждого веса своя кривизна — квадрат его входа.
Вдоль оврага $λ = 1$, поперёк $λ = 25$. При $α = 0.07$ множители таковы:
$1 − 1·0.07 = 0.93$
$1 − 25·0.07 = −0.75$
Вес $w_{1}$ ползёт, а $w_{2}$ перелетает через дно.</translation>
    </message>
    <message>
        <source>The curvatures are 1 and 25. Above what rate does this run diverge?</source>
        <translation>Кривизны равны 1 и 25. Выше какой скорости этот спуск расходится?</translation>
    </message>
    <message>
        <source>$2/25 = 0.08$. The floor would like $α = 1$, but the walls forbid it.</source>
        <translation>$2/25 = 0.08$. Пологому дну подошла бы $α = 1$, но стенки не позволяют.</translation>
    </message>
    <message>
        <source>That is the floor&apos;s limit. The walls give out much sooner.</source>
        <translation>Это предел вдоль оврага. Поперёк он наступает гораздо раньше.</translation>
    </message>
    <message>
        <source>That is $1/λ$. The limit is $2/λ$.</source>
        <translation>Это $1/λ$. А предел равен $2/λ$.</translation>
    </message>
    <message>
        <source>Divide by the curvature, 25, and not by the input.</source>
        <translation>Делите на кривизну, 25, а не на вход.</translation>
    </message>
    <message>
        <source>The best a rate can do</source>
        <translation>Что может дать скорость</translation>
    </message>
    <message>
        <source>With a small rate there is no zigzag. The ball drops to the floor, and then creeps along it. **Error by step** shows this as a quick fall and a long tail.
See how much you can win with the rate alone. Press **Reset** (↺) before each try.</source>
        <translation>При малой скорости зигзага нет. Шарик скатывается в овраг и ползёт вдоль него. На панели **Ошибка по шагам** это быстрый спад и длинный хвост.
Проверьте, много ли даст одна лишь скорость. Перед каждой попыткой нажимайте **Сброс** (↺).</translation>
    </message>
    <message>
        <source>Find an $α$ that takes the error below 0.001 within 70 steps.</source>
        <translation>Найдите $α$, при которой ошибка станет меньше 0.001 не позже шага 70.</translation>
    </message>
    <message>
        <source>Even the best fixed rate needs over 50 steps. The trouble is the shape of the ground, so let us change that.</source>
        <translation>Даже лучшей постоянной скорости нужно больше 50 шагов. Всё дело в форме поверхности — её мы и изменим.</translation>
    </message>
    <message>
        <source>The zigzag hardly fades, or even grows. Lower $α$.</source>
        <translation>Зигзаг почти не затухает или даже растёт. Уменьшите $α$.</translation>
    </message>
    <message>
        <source>Too slow along the floor. Raise $α$, but stay below 0.08.</source>
        <translation>Вдоль оврага выходит слишком медленно. Увеличьте $α$, но держите её ниже 0.08.</translation>
    </message>
    <message>
        <source>Make the bowl round</source>
        <translation>Сделаем чашу круглой</translation>
    </message>
    <message>
        <source>Divide $x_{2}$ by 5, and both inputs are 1 or −1. Nothing is lost: $w_{2}$ can grow 5 times as large to make up for it. But now both curvatures are 1, and one rate suits both weights.
This is **scaling** the inputs, or feature scaling. The choice **mean 0, spread 1** does it for you.</source>
        <translation>Разделим $x_{2}$ на 5, и оба входа будут равны 1 или −1. Мы ничего не теряем: $w_{2}$ может стать в 5 раз больше. Зато обе кривизны равны 1, и одна скорость годится обоим весам.
Это **масштабирование** входов. Его включает пункт **средн. 0, σ = 1** в списке **Масштаб**.</translation>
    </message>
    <message>
        <source>Scale the inputs, then find an $α$ that takes the error below 0.001 within 3 steps.</source>
        <translation>Включите масштабирование и найдите $α$, при которой ошибка станет меньше 0.001 не позже шага 3.</translation>
    </message>
    <message>
        <source>In a round bowl the way down points straight at the bottom. With $α = 1$, one step is enough.</source>
        <translation>В круглой чаше путь вниз ведёт прямо ко дну. При $α = 1$ хватает одного шага.</translation>
    </message>
    <message>
        <source>The bowl is not round yet. Under **Scaling**, choose **mean 0, spread 1**.</source>
        <translation>Чаша ещё не круглая. В списке **Масштаб** выберите **средн. 0, σ = 1**.</translation>
    </message>
    <message>
        <source>Which $α$ makes $1 − λ·α$ zero, now that $λ = 1$? Press **Reset** (↺) and try it.</source>
        <translation>При какой $α$ множитель $1 − λ·α$ равен нулю, если $λ = 1$? Нажмите **Сброс** (↺) и проверьте.</translation>
    </message>
    <message>
        <source>Mean 0, spread 1</source>
        <translation>Среднее 0, разброс 1</translation>
    </message>
    <message>
        <source>These rows are trees aged 2, 4, 5, 6 and 8, with their heights. All the inputs are positive, so raising $w$ does much the same as raising $b$. That makes a slanting ravine.
To scale, subtract the **mean**, 5, to get −3, −1, 0, 1, 3. Then divide by the **spread**: the root of their mean square.
$(9 + 1 + 0 + 1 + 9)/5 = 4$, and $√4 = 2$.</source>
        <translation>Вход — возраст дерева: 2, 4, 5, 6 и 8 лет, предсказать нужно его высоту. Все входы положительны, и рост $w$ действует почти как рост $b$. Получается овраг, вытянутый наискось.
Вычтем **среднее**, 5, и получим −3, −1, 0, 1, 3. Затем разделим на **разброс** σ — корень из среднего квадрата этих чисел.
$(9 + 1 + 0 + 1 + 9)/5 = 4$, а $√4 = 2$.</translation>
    </message>
    <message>
        <source>The mean is 5 and the spread is 2. What does the input 8 become?</source>
        <translation>Среднее равно 5, разброс равен 2. Во что превратится вход 8?</translation>
    </message>
    <message>
        <source>$(8 − 5)/2 = 1.5$. Any new input must be scaled with this same mean and spread.</source>
        <translation>$(8 − 5)/2 = 1.5$. Любой новый вход нужно масштабировать с теми же средним и разбросом.</translation>
    </message>
    <message>
        <source>Now divide by the spread.</source>
        <translation>Теперь разделите на разброс.</translation>
    </message>
    <message>
        <source>Subtract the mean first.</source>
        <translation>Сначала вычтите среднее.</translation>
    </message>
    <message>
        <source>Subtract first, and divide afterwards.</source>
        <translation>Сначала вычитайте, а потом делите.</translation>
    </message>
    <message>
        <source>Scale first</source>
        <translation>Сначала масштаб</translation>
    </message>
    <message>
        <source>Press **Play** on the trees as they are. The ball drops into the ravine at once, and then the line takes hundreds of steps to turn into place.
Scaling does not always make a perfect circle: two inputs that rise and fall together still leave a ravine. But it is cheap, so try it first.</source>
        <translation>Нажмите **Пуск**, ничего не меняя. Шарик сразу скатится в овраг, а потом прямая сотни шагов будет поворачиваться к точкам.
Масштабирование не всегда даёт круг: если два входа растут и убывают вместе, овраг останется. Но сделать его очень просто, так что начинайте с него.</translation>
    </message>
    <message>
        <source>Choose a scaling and a rate that take the error below 0.001 within 5 steps.</source>
        <translation>Подберите масштаб и скорость, при которых ошибка станет меньше 0.001 не позже шага 5.</translation>
    </message>
    <message>
        <source>The same line, in a few steps. For ravines that scaling cannot cure, lesson 14 has another remedy.</source>
        <translation>Та же прямая — за несколько шагов. Против оврагов, которые так не исправить, в уроке 14 есть другое средство.</translation>
    </message>
    <message>
        <source>No fixed rate is fast in this ravine. Change **Scaling**.</source>
        <translation>В этом овраге не поможет никакая постоянная скорость. Измените **Масштаб**.</translation>
    </message>
    <message>
        <source>From 0 to 1, no input is negative, and the ravine remains. Centre them on zero.</source>
        <translation>На отрезке от 0 до 1 нет отрицательных входов, и овраг остаётся. Нужно нулевое среднее.</translation>
    </message>
    <message>
        <source>The bowl is round now, with $λ = 1$. Press **Reset** (↺) and suit the rate to it.</source>
        <translation>Теперь чаша круглая, и $λ = 1$. Нажмите **Сброс** (↺) и подберите под неё скорость.</translation>
    </message>
    <message>
        <source>Batches and epochs</source>
        <translation>Пакеты и эпохи</translation>
    </message>
    <message>
        <source>Every row has a say</source>
        <translation>У каждой строки свой голос</translation>
    </message>
    <message>
        <source>The rows that one step looks at are its **batch**. So far, descent has used all of them.
Here $ŷ = w·x$, and the rows are $(1, 3)$, $(2, 2)$, $(1, 1)$ and $(2, 6)$. Each has its own slope, miss times input. At $w = 0$ the first gives $(0 − 3)·1 = −3$, and the others −4, −1 and −12.
A step subtracts $α$ times their mean.</source>
        <translation>Строки, которые учитывает один шаг, — это его **пакет**. До сих пор спуск брал все строки.
Здесь $ŷ = w·x$, а строки — $(1, 3)$, $(2, 2)$, $(1, 1)$ и $(2, 6)$. У каждой своя производная: невязка, умноженная на вход. При $w = 0$ первая даёт $(0 − 3)·1 = −3$, остальные дают −4, −1 и −12.
Шаг вычитает их среднее, умноженное на $α$.</translation>
    </message>
    <message>
        <source>The rows&apos; slopes are −3, −4, −1 and −12. With $α = 0.1$, where does one step take $w$ from 0?</source>
        <translation>Производные для отдельных строк: −3, −4, −1 и −12. Каким станет $w$ после шага из 0 при $α = 0.1$?</translation>
    </message>
    <message>
        <source>The mean is −5, and $0 − 0.1·(−5) = 0.5$. With a million rows, that one step would take a million slopes.</source>
        <translation>Среднее равно −5, и $0 − 0.1·(−5) = 0.5$. Будь строк миллион, на один шаг ушёл бы миллион производных.</translation>
    </message>
    <message>
        <source>That uses the sum. Divide it by the number of rows.</source>
        <translation>Вы взяли сумму. Разделите её на число строк.</translation>
    </message>
    <message>
        <source>Subtract the slope: it is negative, so $w$ grows.</source>
        <translation>Производную вычитают: она отрицательна, значит, $w$ растёт.</translation>
    </message>
    <message>
        <source>That is the mean slope. Now take the step.</source>
        <translation>Это средняя производная. Теперь сделайте шаг.</translation>
    </message>
    <message>
        <source>Row by row</source>
        <translation>По одной строке</translation>
    </message>
    <message>
        <source>Why wait for all the rows? With a batch of 1, we step after each. With rows in random order, this is called **stochastic** descent; here we keep the order.
The first row&apos;s slope is −3, so
$w ← 0 − 0.1·(−3) = 0.3$
The second row then starts from this new weight.</source>
        <translation>Зачем ждать все строки? С пакетом размера 1 шаг делается после каждой. При случайном порядке строк такой спуск называют **стохастическим**; мы пока идём по порядку.
Для первой строки производная равна −3:
$w ← 0 − 0.1·(−3) = 0.3$
Вторая строка начинает уже с нового веса.</translation>
    </message>
    <message>
        <source>Now $w = 0.3$ and $α = 0.1$. What is $w$ after the row $x = 2$, $y = 2$?</source>
        <translation>Сейчас $w = 0.3$ и $α = 0.1$. Каким станет $w$ после строки $x = 2$, $y = 2$?</translation>
    </message>
    <message>
        <source>Its slope is $(0.6 − 2)·2 = −2.8$. Two rows have already taken $w$ further than all four did together.</source>
        <translation>Её производная равна $(0.6 − 2)·2 = −2.8$. Две строки уже продвинули $w$ дальше, чем все четыре вместе.</translation>
    </message>
    <message>
        <source>The slope −4 was for $w = 0$. Work it out afresh.</source>
        <translation>Производная −4 была при $w = 0$. Вычислите её заново.</translation>
    </message>
    <message>
        <source>Multiply the miss by the input, 2.</source>
        <translation>Умножьте невязку на вход, 2.</translation>
    </message>
    <message>
        <source>Mini-batches and epochs</source>
        <translation>Мини-пакеты и эпохи</translation>
    </message>
    <message>
        <source>Between one row and all of them lies the **mini-batch**: a few rows for each step. One pass through all the rows is an **epoch**; **This step** counts them.
Here are 20 rows, shuffled anew for each epoch. Every batch has a bowl of its own, a little off the true one. The orange net shows it, and the ringed dots are its rows.</source>
        <translation>Золотая середина — **мини-пакет**: несколько строк на шаг. Один проход по всем строкам — это **эпоха**; их считает панель **Этот шаг**.
Здесь 20 строк, и каждую эпоху они перемешиваются. У каждого пакета своя чаша, немного в стороне от настоящей. Её показывает оранжевая сетка, а строки пакета обведены.</translation>
    </message>
    <message>
        <source>Set **Batch** so that an epoch of 20 rows takes 5 steps. Then play through an epoch.</source>
        <translation>Задайте **Пакет** так, чтобы эпоха из 20 строк занимала 5 шагов. Затем пройдите одну эпоху.</translation>
    </message>
    <message>
        <source>$20/4 = 5$ steps. In **Error by step**, the pale line is each batch&apos;s own error: a rough guess at the true $J$.</source>
        <translation>$20/4 = 5$ шагов. Бледная линия на панели **Ошибка по шагам** — ошибка отдельного пакета, грубая оценка настоящей $J$.</translation>
    </message>
    <message>
        <source>**Batch** counts rows, not steps. With 5 rows, an epoch takes 4 steps.</source>
        <translation>**Пакет** — это число строк, а не шагов. При 5 строках в эпохе 4 шага.</translation>
    </message>
    <message>
        <source>These batches use up the rows in fewer than 5 steps.</source>
        <translation>С такими пакетами строки кончаются быстрее чем за 5 шагов.</translation>
    </message>
    <message>
        <source>These batches need more than 5 steps to use every row.</source>
        <translation>С такими пакетами на все строки нужно больше 5 шагов.</translation>
    </message>
    <message>
        <source>More for the same work</source>
        <translation>Та же работа — больше пользы</translation>
    </message>
    <message>
        <source>Whatever the batch, an epoch works out one slope per row for each weight. So epochs are a fair measure of work.
With all 20 rows in the batch, an epoch buys one careful step, and the error is still above 4. Could many rough steps do better?</source>
        <translation>При любом пакете за эпоху каждая строка обсчитывается один раз. Поэтому эпохи — честная мера работы.
Если в пакете все 20 строк, эпоха даёт один точный шаг, и ошибка всё ещё больше 4. Может быть, много грубых шагов лучше?</translation>
    </message>
    <message>
        <source>The path wobbles, but far from the bottom most rows agree on the way down. That is why large data sets are learnt in small batches.</source>
        <translation>Путь петляет, но вдали от дна почти все строки тянут в одну сторону. Поэтому на больших данных учат малыми пакетами.</translation>
    </message>
    <message>
        <source>The first epoch had too few steps. Press **Reset** (↺) and take a smaller batch.</source>
        <translation>В первой эпохе было слишком мало шагов. Нажмите **Сброс** (↺) и уменьшите пакет.</translation>
    </message>
    <message>
        <source>Press **Reset** (↺) to use this batch from the first step.</source>
        <translation>Нажмите **Сброс** (↺), чтобы этот пакет работал с первого шага.</translation>
    </message>
    <message>
        <source>Near the bottom</source>
        <translation>У самого дна</translation>
    </message>
    <message>
        <source>No line goes through all these dots. Even the best one has an error of 0.21, and its misses cancel only on average.
The ball now starts on that best line, at the very bottom. It goes row by row, with $α = 0.3$.</source>
        <translation>Ни одна прямая не проходит через все эти точки. Даже у лучшей ошибка равна 0.21, и её невязки гасят друг друга лишь в среднем.
Теперь шарик стартует с этой лучшей прямой, с самого дна. Каждый шаг учитывает одну строку, $α = 0.3$.</translation>
    </message>
    <message>
        <source>The ball starts at the bottom and goes row by row. What will it do?</source>
        <translation>Шарик стартует со дна и учитывает по одной строке за шаг. Что с ним будет?</translation>
    </message>
    <message>
        <source>Stay still</source>
        <translation>Останется на месте</translation>
    </message>
    <message>
        <source>The mean slope is 0, but a step hears only one row. Is that row&apos;s miss 0?</source>
        <translation>Средняя производная равна 0, но шаг учитывает лишь одну строку. Равна ли 0 её невязка?</translation>
    </message>
    <message>
        <source>Jitter around the bottom for ever</source>
        <translation>Будет вечно дрожать около дна</translation>
    </message>
    <message>
        <source>Wander off, then come to rest</source>
        <translation>Побродит и успокоится</translation>
    </message>
    <message>
        <source>Wherever it stands, some row is missed, and that row will move it again.</source>
        <translation>Где бы он ни стоял, найдётся строка с невязкой, и она снова его сдвинет.</translation>
    </message>
    <message>
        <source>Calm the jitter</source>
        <translation>Как унять дрожь</translation>
    </message>
    <message>
        <source>There are two cures. A larger batch averages the pulls of its rows. A smaller rate makes each pull weaker.
A common plan is to begin with long steps, and shorten them near the bottom. You can move the slider while the ball runs.</source>
        <translation>Есть два средства. Большой пакет усредняет рывки своих строк. Малая скорость ослабляет каждый рывок.
Часто начинают с длинных шагов, а у дна их укорачивают. Ползунок можно двигать прямо во время спуска.</translation>
    </message>
    <message>
        <source>Press **Play** and let the ball reach the jitter. Then lower the rate until the error stays below 0.22.</source>
        <translation>Нажмите **Пуск** и дождитесь дрожи. Затем снижайте скорость обучения, пока ошибка не станет держаться ниже 0.22.</translation>
    </message>
    <message>
        <source>Long steps to get there, short steps to stay. Real networks are mostly trained this way, on mini-batches of tens or hundreds of rows.</source>
        <translation>Длинные шаги — чтобы дойти, короткие — чтобы остаться. Так обычно и учат настоящие сети, на мини-пакетах в десятки и сотни строк.</translation>
    </message>
    <message>
        <source>Longer steps shake it harder. Press **Reset** (↺) and go the other way.</source>
        <translation>Длинные шаги трясут ещё сильнее. Нажмите **Сброс** (↺) и двигайте ползунок в другую сторону.</translation>
    </message>
    <message>
        <source>The error dips only by luck, and jumps back up. Lower $α$ to 0.05 or less.</source>
        <translation>Ошибка падает лишь случайно и снова подскакивает. Снизьте $α$ до 0.05 или ниже.</translation>
    </message>
    <message>
        <source>Calm, but now it hardly moves. Raise $α$ a little.</source>
        <translation>Дрожи нет, но шарик еле движется. Немного увеличьте $α$.</translation>
    </message>
    <message>
        <source>XOR and the hidden layer</source>
        <translation>XOR и скрытый слой</translation>
    </message>
    <message>
        <source>One, but not both</source>
        <translation>Один, но не оба</translation>
    </message>
    <message>
        <source>Will the perceptron rule get all four rows of XOR right?</source>
        <translation>Добьётся ли правило перцептрона верных ответов на все четыре строки XOR?</translation>
    </message>
    <message>
        <source>Yes, given enough epochs</source>
        <translation>Да, если хватит эпох</translation>
    </message>
    <message>
        <source>Try to draw a line with both 1s on one side and both 0s on the other.</source>
        <translation>Попробуйте провести прямую так, чтобы обе 1 были по одну сторону, а оба 0 — по другую.</translation>
    </message>
    <message>
        <source>Yes, with a smaller rate</source>
        <translation>Да, при меньшей скорости</translation>
    </message>
    <message>
        <source>The rate only sets how far the line moves. Is there a good place for it to move to?</source>
        <translation>Скорость задаёт лишь, насколько сдвигается прямая. А есть ли для неё подходящее место?</translation>
    </message>
    <message>
        <source>No, it never will</source>
        <translation>Нет, никогда не добьётся</translation>
    </message>
    <message>
        <source>No line will do</source>
        <translation>Одной прямой мало</translation>
    </message>
    <message>
        <source>Here is why. The rows with target 1 need $w_{1} + b &gt; 0$ and $w_{2} + b &gt; 0$. Add them:
$w_{1} + w_{2} + 2b &gt; 0$
The rows with target 0 need $b ≤ 0$ and $w_{1} + w_{2} + b ≤ 0$. Add these:
$w_{1} + w_{2} + 2b ≤ 0$
No weights can do both. A sigmoid neuron has a straight boundary too, so descent can only find it the least bad answers.</source>
        <translation>Вот почему. Для строк с эталоном 1 нужно $w_{1} + b &gt; 0$ и $w_{2} + b &gt; 0$. Сложим:
$w_{1} + w_{2} + 2b &gt; 0$
Для строк с эталоном 0 нужно $b ≤ 0$ и $w_{1} + w_{2} + b ≤ 0$. Сложим и их:
$w_{1} + w_{2} + 2b ≤ 0$
Таких весов не бывает. У нейрона с сигмоидой граница тоже прямая, так что спуск найдёт лишь наименее плохие ответы.</translation>
    </message>
    <message>
        <source>On XOR, this sigmoid neuron ends up giving all four rows the same answer. Which answer makes the error least?</source>
        <translation>На XOR этот нейрон в итоге даёт всем четырём строкам один ответ. При каком ответе ошибка наименьшая?</translation>
    </message>
    <message>
        <source>Then two rows miss by a whole 1. Squares punish big misses, so share the miss out.</source>
        <translation>Тогда в двух строках невязка будет целая 1. Квадрат строже к большим невязкам, так что поделите невязку поровну.</translation>
    </message>
    <message>
        <source>That is the error $J$. Which output gives it?</source>
        <translation>Это ошибка $J$. А при каком выходе она получается?</translation>
    </message>
    <message>
        <source>A positive weight helps the output to fire. AND has to hold it back.</source>
        <translation>Положительный вес помогает выходу сработать, а «И» должен ему мешать.</translation>
    </message>
    <message>
        <source>The sign is right, but for (1, 1) the sum $1 + w − 0.5$ is still above 0.</source>
        <translation>Знак верный, но для (1, 1) сумма $1 + w − 0.5$ всё ещё больше 0.</translation>
    </message>
    <message>
        <source>A layer needs a bend</source>
        <translation>Слою нужен изгиб</translation>
    </message>
    <message>
        <source>Play, and see linear neurons fail on XOR. Then choose an activation under **Hidden** that brings the error below 0.01.</source>
        <translation>Запустите и убедитесь, что линейным нейронам XOR не даётся. Затем выберите в списке **Скрытые** функцию, с которой ошибка упадёт ниже 0.01.</translation>
    </message>
    <message>
        <source>The bend in the activation is what makes a second layer worth having.</source>
        <translation>Именно изгиб функции активации делает второй слой полезным.</translation>
    </message>
    <message>
        <source>Still one straight line, and $J$ cannot get below 0.125. Choose a function that bends.</source>
        <translation>Граница всё та же прямая, и $J$ не опустится ниже 0.125. Выберите функцию с изгибом.</translation>
    </message>
    <message>
        <source>A step has no slope, so descent cannot train this layer. Choose a smooth bend.</source>
        <translation>У ступеньки нет наклона, и спуск не обучит этот слой. Выберите плавный изгиб.</translation>
    </message>
    <message>
        <source>A fence of lines</source>
        <translation>Ограда из прямых</translation>
    </message>
    <message>
        <source>What is the smallest number of straight lines that can fence in the inner class?</source>
        <translation>Каким наименьшим числом прямых можно огородить внутренний класс?</translation>
    </message>
    <message>
        <source>They make a triangle.</source>
        <translation>Получится треугольник.</translation>
    </message>
    <message>
        <source>One line only cuts the plane in half.</source>
        <translation>Одна прямая лишь делит плоскость пополам.</translation>
    </message>
    <message>
        <source>Two lines make a strip or a wedge, and both are open.</source>
        <translation>Две прямые дают полосу или угол, а они не замкнуты.</translation>
    </message>
    <message>
        <source>A square would do, but one shape has fewer sides.</source>
        <translation>Квадрат подойдёт, но есть фигура, у которой сторон меньше.</translation>
    </message>
    <message>
        <source>With as few hidden neurons as can fence in the inner class, bring the error below 0.02.</source>
        <translation>Возьмите как можно меньше скрытых нейронов, чтобы огородить внутренний класс, и опустите ошибку ниже 0.02.</translation>
    </message>
    <message>
        <source>The fence is still open. Add a neuron.</source>
        <translation>Ограда ещё не замкнута. Добавьте нейрон.</translation>
    </message>
    <message>
        <source>That works, but fewer neurons will do.</source>
        <translation>Получилось, но хватит и меньшего числа нейронов.</translation>
    </message>
    <message>
        <source>First, go forward</source>
        <translation>Сначала прямой ход</translation>
    </message>
    <message>
        <source>That is the target. Work out what the network really says.</source>
        <translation>Это эталон. Посчитайте, что сеть выдаёт на самом деле.</translation>
    </message>
    <message>
        <source>② Send δ back</source>
        <translation>② Передаём δ назад</translation>
    </message>
    <message>
        <source>One factor is missing: the sigmoid&apos;s slope.</source>
        <translation>Не хватает множителя: производной сигмоиды.</translation>
    </message>
    <message>
        <source>Multiply by the slope $a(1 − a)$, not by the signal $a$.</source>
        <translation>Умножайте на производную $a(1 − a)$, а не на сигнал $a$.</translation>
    </message>
    <message>
        <source>③ and ④: the slopes</source>
        <translation>③ и ④: производные</translation>
    </message>
    <message>
        <source>Multiply δ by the signal, not by the weight.</source>
        <translation>Умножайте δ на сигнал, а не на вес.</translation>
    </message>
    <message>
        <source>Keep the sign of δ.</source>
        <translation>Не потеряйте знак δ.</translation>
    </message>
    <message>
        <source>Put the slopes to the test</source>
        <translation>Проверим производные</translation>
    </message>
    <message>
        <source>All move at once</source>
        <translation>Все веса разом</translation>
    </message>
    <message>
        <source>Why go backwards?</source>
        <translation>Зачем идти назад?</translation>
    </message>
    <message>
        <source>A network has a million weights. How many passes does backpropagation need for a row?</source>
        <translation>В сети миллион весов. Сколько проходов по сети нужно для обратного распространения на одной строке?</translation>
    </message>
    <message>
        <source>One forward and one back</source>
        <translation>Один вперёд и один назад</translation>
    </message>
    <message>
        <source>Nudging would need two million. This saving is what lets large networks be trained at all.</source>
        <translation>Сдвигая веса по одному, мы сделали бы два миллиона проходов. Без обратного распространения большие сети было бы не обучить.</translation>
    </message>
    <message>
        <source>One for each weight</source>
        <translation>По одному на каждый вес</translation>
    </message>
    <message>
        <source>Once δ is known, a weight&apos;s slope is a single multiplication.</source>
        <translation>Зная δ, производную по весу находят одним умножением.</translation>
    </message>
    <message>
        <source>Two for each weight</source>
        <translation>По два на каждый вес</translation>
    </message>
    <message>
        <source>That is the cost of nudging.</source>
        <translation>Столько нужно, если сдвигать веса по одному.</translation>
    </message>
    <message>
        <source>A whole step by yourself</source>
        <translation>Весь шаг самостоятельно</translation>
    </message>
    <message>
        <source>Work out every value of this step.</source>
        <translation>Вычислите все значения этого шага.</translation>
    </message>
    <message>
        <source>You have done backpropagation by hand. The largest networks learn by the same four equations.</source>
        <translation>Вы выполнили обратное распространение вручную. Самые большие сети учатся по тем же четырём уравнениям.</translation>
    </message>
    <message>
        <source>Starts and fading gradients</source>
        <translation>Старт и затухание градиента</translation>
    </message>
    <message>
        <source>Twin neurons</source>
        <translation>Нейроны-близнецы</translation>
    </message>
    <message>
        <source>Where should the weights start? The simplest idea is to make them all the same. Here every weight is 1, and the row is $x = 1$, $y = 0$.
Both hidden neurons put out $a = 0.5$, and the linear output is $ŷ = 1$, so its $δ = 1$. For the upper hidden neuron, with $f′ = 0.25$:
$δ = 1·1·0.25 = 0.25$
With $α = 0.4$, its weight becomes
$1 − 0.4·0.25·1 = 0.9$</source>
        <translation>С каких весов начинать? Проще всего взять одинаковые. Здесь все веса равны 1, а строка такая: $x = 1$, $y = 0$.
Оба скрытых нейрона выдают $a = 0.5$, линейный выходной нейрон выдаёт $ŷ = 1$, и его $δ = 1$. У верхнего скрытого нейрона $f′ = 0.25$, поэтому
$δ = 1·1·0.25 = 0.25$
При $α = 0.4$ его вес станет равен
$1 − 0.4·0.25·1 = 0.9$</translation>
    </message>
    <message>
        <source>Two hidden neurons start alike. One step takes the upper one&apos;s weight from 1 to 0.9. What does the lower one&apos;s become?</source>
        <translation>Два скрытых нейрона вначале одинаковы. За шаг вес верхнего меняется с 1 на 0.9. Каким станет вес нижнего?</translation>
    </message>
    <message>
        <source>It has a $δ$ too, so it moves. Work it out in the same way.</source>
        <translation>У него тоже есть $δ$, так что он сдвинется. Посчитайте так же.</translation>
    </message>
    <message>
        <source>Nothing tells it to go the other way: its $δ$ has the same sign.</source>
        <translation>Идти в другую сторону ему незачем: у его $δ$ тот же знак.</translation>
    </message>
    <message>
        <source>Break the tie</source>
        <translation>Нарушим симметрию</translation>
    </message>
    <message>
        <source>Twins get the same gradient at every step, so they stay twins for ever. A whole layer of them can do no more than one neuron.
These four hidden neurons start alike. The maps inside them show one and the same line, and one line cannot fence in the inner class.
The list **Start** draws the weights afresh. “Uniform ±0.5” picks each at random between −0.5 and 0.5. Xavier and He are random too.</source>
        <translation>На каждом шаге градиент у близнецов один и тот же, и они остаются близнецами навсегда. Целый слой близнецов умеет не больше, чем один нейрон.
Эти четыре скрытых нейрона вначале одинаковы. На их картах одна и та же прямая, а одной прямой внутренний класс не огородить.
Список **Старт** задаёт веса заново. «Равномерно ±0.5» берёт каждый наугад от −0.5 до 0.5. Ксавье и Хе — тоже случайные старты.</translation>
    </message>
    <message>
        <source>Play, and watch the four twins fail. Then choose a **Start** that brings the error below 0.02.</source>
        <translation>Запустите и посмотрите, как четыре близнеца терпят неудачу. Затем выберите **Старт**, с которым ошибка упадёт ниже 0.02.</translation>
    </message>
    <message>
        <source>Small differences at the start grew into different lines. That is why weights start random.</source>
        <translation>Небольшие различия на старте выросли в разные прямые. Вот зачем веса берут случайными.</translation>
    </message>
    <message>
        <source>All zeros are all alike, and here every slope is 0 too. Choose a random start.</source>
        <translation>Нули тоже все одинаковы, а здесь ещё и все производные равны 0. Выберите случайный старт.</translation>
    </message>
    <message>
        <source>The four maps move as one. More steps will not part them: change the start.</source>
        <translation>Четыре карты меняются как одна. Новые шаги их не разведут: смените старт.</translation>
    </message>
    <message>
        <source>Random, but small</source>
        <translation>Случайные, но небольшие</translation>
    </message>
    <message>
        <source>These weights all differ, but they are huge. The sums land far out on the flat ends of the activations, where $f′$ is almost 0. The neurons are saturated from the start.
A neuron with more inputs adds up more terms, so it needs smaller weights. **Xavier&apos;s rule** draws them between $−r$ and $r$, for a layer of $m$ neurons with $n$ inputs each:
$r = √(6/(n + m))$</source>
        <translation>Эти веса все разные, но огромные. Суммы попадают далеко на пологие края функций активации, где $f′$ почти 0. Нейроны насыщены с самого начала.
Чем больше у нейрона входов, тем больше слагаемых и тем меньше нужны веса. **Правило Ксавье** берёт их от $−r$ до $r$; в слое $m$ нейронов, у каждого $n$ входов:
$r = √(6/(n + m))$</translation>
    </message>
    <message>
        <source>Xavier&apos;s rule has $r = √(6/(n + m))$. What is $r$ for a layer of 4 neurons with 2 inputs?</source>
        <translation>По правилу Ксавье $r = √(6/(n + m))$. Чему равно $r$ для слоя из 4 нейронов с 2 входами?</translation>
    </message>
    <message>
        <source>The weights here reach 25.</source>
        <translation>А здесь веса доходят до 25.</translation>
    </message>
    <message>
        <source>Add $n$ and $m$; do not multiply them.</source>
        <translation>Числа $n$ и $m$ нужно сложить, а не перемножить.</translation>
    </message>
    <message>
        <source>That leaves out $m$, and is He&apos;s rule, made for ReLU. Count the neurons too.</source>
        <translation>Без $m$ выходит правило Хе, придуманное для ReLU. Учтите и нейроны.</translation>
    </message>
    <message>
        <source>Play with the huge weights. Then choose Xavier under **Start**, and bring the error below 0.02.</source>
        <translation>Запустите с огромными весами. Затем в списке **Старт** выберите «Ксавье» и опустите ошибку ниже 0.02.</translation>
    </message>
    <message>
        <source>Small sums stay on the steep middle of the activation, where a neuron can learn.</source>
        <translation>Небольшие суммы остаются на крутой середине функции активации, где нейрон может учиться.</translation>
    </message>
    <message>
        <source>Saturated neurons hardly learn. Start from smaller weights.</source>
        <translation>Насыщенные нейроны почти не учатся. Начните с весов поменьше.</translation>
    </message>
    <message>
        <source>A quarter at each layer</source>
        <translation>По четверти на слой</translation>
    </message>
    <message>
        <source>Even a good start fades in a long chain. Here are four sigmoid neurons in a row. Every weight is 1 and every sum is 0, so each sigmoid is at its steepest: $f′ = 0.25$.
The output is 0.5. We give it a far-off target, −3.5, to make the numbers round:
$δ^{(4)} = (0.5 + 3.5)·0.25 = 1$
Each layer back multiplies $δ$ by a weight and by $f′$:
$δ^{(3)} = 1·1·0.25 = 0.25$</source>
        <translation>В длинной цепочке не спасает и хороший старт. Вот четыре нейрона с сигмоидой подряд. Все веса равны 1, все суммы 0, так что каждая сигмоида в самом крутом месте: $f′ = 0.25$.
Выход равен 0.5. Ради круглых чисел возьмём далёкий эталон −3.5:
$δ^{(4)} = (0.5 + 3.5)·0.25 = 1$
Каждый слой на пути назад умножает $δ$ на вес и на $f′$:
$δ^{(3)} = 1·1·0.25 = 0.25$</translation>
    </message>
    <message>
        <source>Layer 4 has $δ = 1$, and each layer back multiplies it by 0.25. What is $δ$ in layer 1, to three decimals?</source>
        <translation>Слой 4 получил $δ = 1$, и каждый слой на пути назад умножает её на 0.25. Чему равна $δ$ в слое 1, с точностью до тысячных?</translation>
    </message>
    <message>
        <source>That is layer 2. Go back one more.</source>
        <translation>Это слой 2. Вернитесь ещё на один.</translation>
    </message>
    <message>
        <source>One too many: from layer 4 to layer 1 there are three multiplications.</source>
        <translation>Одно умножение лишнее: от слоя 4 до слоя 1 три умножения.</translation>
    </message>
    <message>
        <source>Wake a deep network</source>
        <translation>Разбудите глубокую сеть</translation>
    </message>
    <message>
        <source>This network has five hidden layers of sigmoids and a Xavier start. **Gradient by layer** shows how large the slopes are in each layer. Each line of its scale marks ten times the one below. Layer 1 gets thousands of times less than the output.
A sigmoid&apos;s $f′$ is 0.25 at most. That of tanh reaches 1, and ReLU&apos;s is 1 for every positive sum.</source>
        <translation>В этой сети пять скрытых слоёв с сигмоидой и старт по Ксавье. Панель **Градиент по слоям** показывает, насколько велики производные в каждом слое. От деления к делению шкала растёт в десять раз. В слое 1 градиент в тысячи раз меньше, чем на выходе.
У сигмоиды $f′$ не больше 0.25. У tanh она доходит до 1, а у ReLU равна 1 при любой положительной сумме.</translation>
    </message>
    <message>
        <source>Play, and see the deep network stall. Then choose an activation under **Hidden** that lets the gradient through, and bring the error below 0.02.</source>
        <translation>Запустите и посмотрите, как глубокая сеть стоит на месте. Затем выберите в списке **Скрытые** функцию, которая пропускает градиент, и опустите ошибку ниже 0.02.</translation>
    </message>
    <message>
        <source>The bars are far more even, and the first layers learn too. A deep network needs both a good start and an activation that keeps its slope.</source>
        <translation>Столбцы стали куда ровнее, и первые слои тоже учатся. Глубокой сети нужны и хороший старт, и функция активации, сохраняющая наклон.</translation>
    </message>
    <message>
        <source>Almost nothing reaches the first layers. Choose a function with a larger $f′$.</source>
        <translation>До первых слоёв почти ничего не доходит. Выберите функцию, у которой $f′$ больше.</translation>
    </message>
    <message>
        <source>A step has $f′ = 0$, so it lets nothing through at all.</source>
        <translation>У ступеньки $f′ = 0$, она не пропускает вообще ничего.</translation>
    </message>
    <message>
        <source>The gradient gets through, but linear layers can only draw one straight line.</source>
        <translation>Градиент проходит, но линейные слои могут провести лишь одну прямую.</translation>
    </message>
    <message>
        <source>Near 0, softplus has $f′$ of about 0.5, so the signal still fades. Try tanh or ReLU.</source>
        <translation>Около 0 у softplus $f′$ примерно 0.5, и сигнал всё равно тает. Попробуйте tanh или ReLU.</translation>
    </message>
    <message>
        <source>From momentum to Adam</source>
        <translation>От импульса до Adam</translation>
    </message>
    <message>
        <source>A ball that remembers</source>
        <translation>Шарик с памятью</translation>
    </message>
    <message>
        <source>Plain descent forgets each step at once. **Momentum** keeps a running total $m$ of the slopes $g$, in which the old ones fade by a factor $β$:
$m ← β·m + g$, then $w ← w − α·m$
Here $J = w^{2}$, whose slope is $g = 2w$. Take $α = 0.1$ and $β = 0.9$, and start from $w = 5$, $m = 0$. The first step is
$m = 0.9·0 + 10 = 10$
$w = 5 − 0.1·10 = 4$</source>
        <translation>Обычный спуск сразу забывает каждый шаг. **Импульс** копит сумму $m$ производных $g$, в которой старые убывают с множителем $β$:
$m ← β·m + g$, затем $w ← w − α·m$
Здесь $J = w^{2}$, производная $g = 2w$. Возьмём $α = 0.1$, $β = 0.9$ и начнём с $w = 5$, $m = 0$. Первый шаг:
$m = 0.9·0 + 10 = 10$
$w = 5 − 0.1·10 = 4$</translation>
    </message>
    <message>
        <source>Now $w = 4$, $m = 10$ and the slope is 8. With $β = 0.9$ and $α = 0.1$, where does momentum take $w$ next?</source>
        <translation>Теперь $w = 4$, $m = 10$, а производная равна 8. Каким станет $w$ после шага с импульсом при $β = 0.9$ и $α = 0.1$?</translation>
    </message>
    <message>
        <source>That is plain descent. First add $0.9·10$ to the slope.</source>
        <translation>Это обычный спуск. Сначала прибавьте к производной $0.9·10$.</translation>
    </message>
    <message>
        <source>The old total fades: multiply it by 0.9 before you add the slope.</source>
        <translation>Старая сумма убывает: умножьте её на 0.9, а потом прибавьте производную.</translation>
    </message>
    <message>
        <source>That is the new $m$. Now take $α·m$ from $w$.</source>
        <translation>Это новое $m$. Теперь вычтите $α·m$ из $w$.</translation>
    </message>
    <message>
        <source>Along the ravine</source>
        <translation>Вдоль оврага</translation>
    </message>
    <message>
        <source>In a ravine, the steep walls force a small rate, and plain descent crawls along the floor. Momentum helps twice. Across the ravine the slopes keep changing sign, and cancel in $m$. Along it they agree, and add up.
The slider **Momentum β₁** sets $β$. At 0 there is no memory: that is plain descent, which needs 140 steps here. Close to 1, the ball has almost no friction.</source>
        <translation>В овраге крутые стенки вынуждают брать малую скорость, и обычный спуск ползёт по дну. Импульс помогает дважды. Поперёк оврага производные меняют знак и гасят друг друга в $m$. Вдоль него они одного знака и копятся.
Ползунок **Импульс β₁** задаёт $β$. При 0 памяти нет: это обычный спуск, ему здесь нужно 140 шагов. Вблизи 1 шарик катится почти без трения.</translation>
    </message>
    <message>
        <source>Far fewer steps, at the same learning rate. The best $β$ depends on the ground; 0.9 is the usual first guess.</source>
        <translation>Шагов намного меньше при той же скорости обучения. Лучшее $β$ зависит от поверхности; обычно начинают с 0.9.</translation>
    </message>
    <message>
        <source>A step size for each weight</source>
        <translation>Каждому весу свой шаг</translation>
    </message>
    <message>
        <source>Further, by 2.5</source>
        <translation>Дальше: на 2.5</translation>
    </message>
    <message>
        <source>Plain descent would leap that far. Adam first divides the slope by its size.</source>
        <translation>Так прыгнул бы обычный спуск. Adam сначала делит производную на её величину.</translation>
    </message>
    <message>
        <source>Just as far, by 0.1</source>
        <translation>Так же: на 0.1</translation>
    </message>
    <message>
        <source>Less, by 0.004</source>
        <translation>Меньше: на 0.004</translation>
    </message>
    <message>
        <source>You divided by 25, but the slope on top is 25 too.</source>
        <translation>Вы разделили на 25, но и в числителе производная 25.</translation>
    </message>
    <message>
        <source>The race</source>
        <translation>Гонка</translation>
    </message>
    <message>
        <source>Rules like these are called **optimisers**. Three of them start from one point in Rosenbrock&apos;s valley, a ravine with a curved floor. Its minimum is at (1, 1).
Plain descent and momentum share $α = 0.001$. Adam&apos;s rate is more like the length of a step, so it gets 0.3.
**Runs compared** gives each ball&apos;s colour and error, and how its run ended.</source>
        <translation>Такие правила называют **оптимизаторами**. Три из них стартуют из одной точки в овраге Розенброка, у которого изогнутое дно. Минимум находится в точке (1, 1).
У обычного спуска и импульса $α = 0.001$. У Adam скорость — это скорее длина шага, поэтому для него она равна 0.3.
Панель **Сравнение запусков** показывает цвет и ошибку каждого шарика и итог его запуска.</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>Импульс</translation>
    </message>
    <message>
        <source>Adam</source>
        <translation>Adam</translation>
    </message>
    <message>
        <source>On a long floor the slope $g$ hardly changes. With $m ← 0.9·m + g$, how much faster than plain descent does momentum roll?</source>
        <translation>На длинном дне производная $g$ почти не меняется. Во сколько раз импульс с $m ← 0.9·m + g$ катится быстрее обычного спуска?</translation>
    </message>
    <message>
        <source>About twice as fast</source>
        <translation>Примерно вдвое</translation>
    </message>
    <message>
        <source>After two steps $m = 1.9g$, but it goes on growing.</source>
        <translation>После двух шагов $m = 1.9g$, но сумма растёт и дальше.</translation>
    </message>
    <message>
        <source>Faster and faster, without limit</source>
        <translation>Всё быстрее, без предела</translation>
    </message>
    <message>
        <source>Each step loses a tenth of $m$. When does that loss equal $g$?</source>
        <translation>За шаг теряется десятая часть $m$. Когда эта потеря сравняется с $g$?</translation>
    </message>
    <message>
        <source>About 10 times as fast</source>
        <translation>Примерно в 10 раз</translation>
    </message>
    <message>
        <source>Untangle the spiral</source>
        <translation>Распутайте спираль</translation>
    </message>
    <message>
        <source>Now a real network: two hidden layers, 105 weights and biases, and two classes wound into a spiral. Its error surface is full of plateaus and ravines that we cannot draw.
Adam is a common first choice for such networks, because it works over a wide range of rates. It is still descent: backpropagation supplies the same gradient, and only the step differs.</source>
        <translation>Теперь настоящая сеть: два скрытых слоя, 105 весов и смещений и два класса, закрученных в спираль. На её поверхности ошибки полно плато и оврагов, которых не нарисовать.
Для таких сетей часто первым пробуют Adam: он работает в широком диапазоне скоростей. Это всё тот же спуск: градиент по-прежнему находят обратным распространением, меняется только шаг.</translation>
    </message>
    <message>
        <source>The same network, start and gradient, but a better step.</source>
        <translation>Та же сеть, тот же старт и тот же градиент, но шаг удачнее.</translation>
    </message>
    <message>
        <source>That rule cannot train a hidden layer. Choose one that follows the gradient.</source>
        <translation>Это правило не обучит скрытый слой. Выберите такое, которое идёт по градиенту.</translation>
    </message>
    <message>
        <source>Classes and overfitting</source>
        <translation>Классы и переобучение</translation>
    </message>
    <message>
        <source>More than two classes</source>
        <translation>Больше двух классов</translation>
    </message>
    <message>
        <source>For three classes, take three output neurons. The target is 1 for the right class and 0 for the others.
**Softmax** turns their sums $z$ into shares that add up to 1. It raises $e ≈ 2.72$ to the power of each sum, and divides by the total. Here the sums are 2, 1 and 0:
$e^{2} ≈ 7.39$, $e^{1} ≈ 2.72$, $e^{0} = 1$
The total is 11.11, so the second class gets $2.72/11.11 ≈ 0.24$. The largest share is the network&apos;s answer.</source>
        <translation>Для трёх классов возьмём три выходных нейрона. Эталон равен 1 для верного класса и 0 для остальных.
**Softmax** превращает их суммы $z$ в доли, дающие вместе 1: для каждой вычисляет $e^{z}$, где $e ≈ 2.72$, и делит на общий итог. Здесь суммы равны 2, 1 и 0:
$e^{2} ≈ 7.39$, $e^{1} ≈ 2.72$, $e^{0} = 1$
Всего 11.11, и второму классу достаётся $2.72/11.11 ≈ 0.24$. Ответ сети — класс с наибольшей долей.</translation>
    </message>
    <message>
        <source>The three powers of $e$ are 7.39, 2.72 and 1. What share does softmax give the first class, to two decimals?</source>
        <translation>Возведя $e$ в три степени, мы получили 7.39, 2.72 и 1. Какую долю softmax даст первому классу, с точностью до сотых?</translation>
    </message>
    <message>
        <source>The third class counts too: add its 1 to the total.</source>
        <translation>Третий класс тоже в счёт: прибавьте к итогу его 1.</translation>
    </message>
    <message>
        <source>Divide 7.39 by the total, not the sum 2.</source>
        <translation>На общий итог делят 7.39, а не $z = 2$.</translation>
    </message>
    <message>
        <source>A fair exam</source>
        <translation>Честный экзамен</translation>
    </message>
    <message>
        <source>Edgar Anderson measured these 150 irises of three species, four sizes each. The error is now **cross-entropy**: $−ln p$, where $p$ is the right class&apos;s share and $ln$ is the logarithm to base $e$. It is 0 at $p = 1$, and huge when the network is sure and wrong.
Doing well on rows that it has studied proves little. So we **hold out** some rows: training never sees them, and they serve as a test. **Accuracy** shows the percentage of right answers.</source>
        <translation>Эти 150 ирисов трёх видов измерил Эдгар Андерсон, по четыре размера на цветок. Ошибка теперь — **кросс-энтропия**: $−ln p$, где $p$ — доля верного класса, а $ln$ — логарифм по основанию $e$. Она равна 0 при $p = 1$ и огромна, когда сеть уверенно ошибается.
Успех на выученных строках мало что доказывает. Поэтому часть строк делают **тестовыми**: обучение их не видит. Панель **Точность** показывает процент верных ответов.</translation>
    </message>
    <message>
        <source>Set **Held out** to between a tenth and a half of the irises. Then train for 100 steps or more, and get 90% of the test rows right.</source>
        <translation>Ползунком **Тест** отложите от десятой части до половины ирисов. Затем сделайте хотя бы 100 шагов и добейтесь 90% верных ответов на тесте.</translation>
    </message>
    <message>
        <source>It names flowers that it has never seen. That is what learning is for.</source>
        <translation>Сеть узнаёт цветки, которых не видела. Ради этого её и учат.</translation>
    </message>
    <message>
        <source>With few rows held out, or none, there is no fair test. Hold out more.</source>
        <translation>Когда тестовых строк мало или нет вовсе, честной проверки не выйдет. Отложите больше.</translation>
    </message>
    <message>
        <source>That leaves few rows to learn from. Hold out half at most.</source>
        <translation>Для обучения остаётся мало строк. Отложите не больше половины.</translation>
    </message>
    <message>
        <source>Learning by heart</source>
        <translation>Зубрёжка</translation>
    </message>
    <message>
        <source>Fall, and then rise</source>
        <translation>Упадёт, а потом вырастет</translation>
    </message>
    <message>
        <source>Keep falling with it</source>
        <translation>Будет падать вместе с ней</translation>
    </message>
    <message>
        <source>Stay where it started</source>
        <translation>Останется, какой была</translation>
    </message>
    <message>
        <source>The test rows lie in the same crescents, so learning that shape helps them too.</source>
        <translation>Тестовые строки лежат в тех же полумесяцах, так что выученная форма поможет и им.</translation>
    </message>
    <message>
        <source>Stop in time</source>
        <translation>Вовремя остановиться</translation>
    </message>
    <message>
        <source>This is the same run at its end. Nearly every training row is right, but the boundary is full of odd bends, and the test error is higher than before any training.
The simplest cure is **early stopping**: keep the weights from the step where the error on the rows held out was lowest.
Rows that helped you choose are no longer a quite fair exam, so careful work keeps a third set for the final score.</source>
        <translation>Это конец того же запуска. Почти на всех обучающих строках ответ верен, но граница полна странных изгибов, а тестовая ошибка выше, чем до обучения.
Простейшее средство — **ранняя остановка**: взять веса с того шага, где ошибка на отложенных строках была наименьшей.
Строки, которые помогли выбрать шаг, — уже не вполне честный экзамен. Поэтому для итоговой оценки держат ещё и третий набор.</translation>
    </message>
    <message>
        <source>Click in **Error by step** to go back to the step whose weights you would keep.</source>
        <translation>Щёлкните по графику **Ошибка по шагам**, чтобы вернуться к шагу, веса которого вы бы оставили.</translation>
    </message>
    <message>
        <source>The training error is higher here, but the boundary is simpler and does better on new rows.</source>
        <translation>Ошибка обучения здесь выше, зато граница проще и лучше подходит к новым строкам.</translation>
    </message>
    <message>
        <source>Too early: the test error has further to fall. Move a little later.</source>
        <translation>Слишком рано: тестовой ошибке ещё есть куда падать. Сдвиньтесь немного вперёд.</translation>
    </message>
    <message>
        <source>Too late: the test error has already turned upwards. Go further back.</source>
        <translation>Слишком поздно: тестовая ошибка уже пошла вверх. Вернитесь ещё назад.</translation>
    </message>
    <message>
        <source>A price on large weights</source>
        <translation>Штраф за большие веса</translation>
    </message>
    <message>
        <source>Sharp bends need large weights, so let us charge for them. The **L2 penalty** adds $½·c·w^{2}$ to the error for each weight, where $c$ is a number that you choose.
With $c = 0.1$, a weight of 1 costs 0.05, and a weight of 4 costs 0.8. A bend for the sake of one odd point is no longer worth it.
Holding a network back like this is called **regularisation**.</source>
        <translation>Для резких изгибов нужны большие веса, так назначим за них плату. **Штраф L2** добавляет к ошибке $½·c·w^{2}$ за каждый вес; число $c$ выбираете вы.
При $c = 0.1$ вес 1 стоит 0.05, а вес 4 — уже 0.8. Изгиб ради одной странной точки больше не окупается.
Такое сдерживание сети называют **регуляризацией**.</translation>
    </message>
    <message>
        <source>The boundary stays smooth to the end, and the test error no longer climbs away.</source>
        <translation>Граница до конца остаётся плавной, и тестовая ошибка больше не уходит вверх.</translation>
    </message>
    <message>
        <source>It still overfits. Make **L2** larger: try 0.01.</source>
        <translation>Сеть всё ещё переобучается. Увеличьте **L2**: попробуйте 0.01.</translation>
    </message>
    <message>
        <source>Too strict: now the boundary is too stiff to follow the crescents. That is **underfitting**. Make **L2** smaller.</source>
        <translation>Слишком строго: теперь граница не может обогнуть даже полумесяцы. Это **недообучение**. Уменьшите **L2**.</translation>
    </message>
    <message>
        <source>A 90-minute lecture</source>
        <translation>Лекция на 90 минут</translation>
    </message>
    <message>
        <source>How does a network learn?</source>
        <translation>Как учится нейросеть?</translation>
    </message>
    <message>
        <source>Teach a network to tell the two spirals apart.</source>
        <translation>Научите сеть различать две спирали.</translation>
    </message>
    <message>
        <source>It began with random numbers, and learned from its errors alone.</source>
        <translation>Сеть начала со случайных чисел и училась только на своих ошибках.</translation>
    </message>
    <message>
        <source>A neuron draws a line</source>
        <translation>Нейрон проводит прямую</translation>
    </message>
    <message>
        <source>The neuron fires if $x_{1} + x_{2} + b &gt; 0$. Which $b$ makes it compute OR?</source>
        <translation>Нейрон срабатывает, если $x_{1} + x_{2} + b &gt; 0$. При каком $b$ получится ИЛИ?</translation>
    </message>
    <message>
        <source>−2.5</source>
        <translation>−2.5</translation>
    </message>
    <message>
        <source>Then it never fires.</source>
        <translation>Тогда он не сработает никогда.</translation>
    </message>
    <message>
        <source>−0.5</source>
        <translation>−0.5</translation>
    </message>
    <message>
        <source>0.5</source>
        <translation>0.5</translation>
    </message>
    <message>
        <source>Then it fires even for (0, 0).</source>
        <translation>Тогда он сработает даже на (0, 0).</translation>
    </message>
    <message>
        <source>The bias shifts the line. The weights would turn it.</source>
        <translation>Смещение сдвигает прямую, а веса её поворачивают.</translation>
    </message>
    <message>
        <source>Mending one row may spoil another. Will the corrections ever end here?</source>
        <translation>Исправляя одну строку, можно испортить другую. Кончатся ли здесь поправки?</translation>
    </message>
    <message>
        <source>Yes, after one round</source>
        <translation>Да, после первого круга</translation>
    </message>
    <message>
        <source>The third row&apos;s correction spoils the second row.</source>
        <translation>Поправка по третьей строке испортит вторую.</translation>
    </message>
    <message>
        <source>Yes, after several rounds</source>
        <translation>Да, через несколько кругов</translation>
    </message>
    <message>
        <source>No, they never end</source>
        <translation>Нет, не кончатся</translation>
    </message>
    <message>
        <source>A line can separate these points, and that is enough.</source>
        <translation>Эти точки можно разделить прямой, и этого достаточно.</translation>
    </message>
    <message>
        <source>Go on until every row is right.</source>
        <translation>Продолжайте, пока не исчезнут промахи.</translation>
    </message>
    <message>
        <source>If some line separates the classes, the rule is sure to find one.</source>
        <translation>Если классы можно разделить прямой, правило обязательно её найдёт.</translation>
    </message>
    <message>
        <source>The perceptron meets XOR</source>
        <translation>Перцептрон и XOR</translation>
    </message>
    <message>
        <source>How long will the rule take to get all four rows right?</source>
        <translation>Сколько шагов нужно правилу, чтобы верно ответить на все четыре строки?</translation>
    </message>
    <message>
        <source>A few steps</source>
        <translation>Несколько шагов</translation>
    </message>
    <message>
        <source>Try to draw the line that it would end at.</source>
        <translation>Попробуйте провести прямую, к которой оно придёт.</translation>
    </message>
    <message>
        <source>Thousands of steps</source>
        <translation>Тысячи шагов</translation>
    </message>
    <message>
        <source>More steps help only if a right line exists.</source>
        <translation>Шаги помогут, только если нужная прямая существует.</translation>
    </message>
    <message>
        <source>It never will</source>
        <translation>Не справится никогда</translation>
    </message>
    <message>
        <source>It never will: no line separates these classes.</source>
        <translation>Оно не справится никогда: эти классы не разделить прямой.</translation>
    </message>
    <message>
        <source>Run the rule and watch the mistakes.</source>
        <translation>Запустите правило и следите за промахами.</translation>
    </message>
    <message>
        <source>The weights go round in a circle. One neuron can draw only one line.</source>
        <translation>Веса ходят по кругу. Один нейрон проводит только одну прямую.</translation>
    </message>
    <message>
        <source>The error as one number</source>
        <translation>Ошибка одним числом</translation>
    </message>
    <message>
        <source>$J$ is half the mean of the squared misses. If every miss is halved, $J$ becomes…</source>
        <translation>$J$ — половина среднего квадрата невязок. Если все невязки уменьшить вдвое, $J$ станет…</translation>
    </message>
    <message>
        <source>half as large</source>
        <translation>вдвое меньше</translation>
    </message>
    <message>
        <source>The misses are squared.</source>
        <translation>Невязки возводятся в квадрат.</translation>
    </message>
    <message>
        <source>a quarter as large</source>
        <translation>вчетверо меньше</translation>
    </message>
    <message>
        <source>A quarter as large: each square has half the side.</source>
        <translation>Вчетверо меньше: сторона каждого квадрата уменьшится вдвое.</translation>
    </message>
    <message>
        <source>no smaller</source>
        <translation>не меньше</translation>
    </message>
    <message>
        <source>Every square shrinks.</source>
        <translation>Каждый квадрат уменьшится.</translation>
    </message>
    <message>
        <source>Let the neuron shrink the squares.</source>
        <translation>Пусть нейрон уменьшит квадраты.</translation>
    </message>
    <message>
        <source>$J$ stops at 0.125: no line passes through all four points.</source>
        <translation>$J$ останавливается на 0.125: через все четыре точки прямую не провести.</translation>
    </message>
    <message>
        <source>Which way is down?</source>
        <translation>Где здесь спуск?</translation>
    </message>
    <message>
        <source>At $w = 0.5$ the slope of $J$ is −4. What is it at $w = 2.5$, across the valley?</source>
        <translation>При $w = 0.5$ производная $J$ равна −4. А при $w = 2.5$, на другом склоне?</translation>
    </message>
    <message>
        <source>−4</source>
        <translation>−4</translation>
    </message>
    <message>
        <source>There the curve rises to the right.</source>
        <translation>Там кривая идёт вправо вверх.</translation>
    </message>
    <message>
        <source>0</source>
        <translation>0</translation>
    </message>
    <message>
        <source>Only the bottom is level.</source>
        <translation>Ровно только на дне.</translation>
    </message>
    <message>
        <source>4</source>
        <translation>4</translation>
    </message>
    <message>
        <source>At $w = 2.5$ the slope is 4. On either side, downhill is against the slope&apos;s sign.</source>
        <translation>При $w = 2.5$ она равна 4. Спуск всегда идёт против знака производной.</translation>
    </message>
    <message>
        <source>Shrink the secant until it is the tangent.</source>
        <translation>Стяните секущую в касательную.</translation>
    </message>
    <message>
        <source>The tangent&apos;s slope is −4. Its sign gives the way, and its size the steepness.</source>
        <translation>Наклон касательной равен −4. Знак даёт направление, а модуль — крутизну.</translation>
    </message>
    <message>
        <source>Gradient descent</source>
        <translation>Градиентный спуск</translation>
    </message>
    <message>
        <source>$w ← w − α·∂J/∂w$, with $w = 0.5$, $α = 0.1$ and a slope of −4. What is the new $w$?</source>
        <translation>$w ← w − α·∂J/∂w$, где $w = 0.5$, $α = 0.1$, а производная равна −4. Каким станет $w$?</translation>
    </message>
    <message>
        <source>0.1</source>
        <translation>0.1</translation>
    </message>
    <message>
        <source>Subtracting a negative number adds.</source>
        <translation>Вычесть отрицательное число — значит прибавить.</translation>
    </message>
    <message>
        <source>4.5</source>
        <translation>4.5</translation>
    </message>
    <message>
        <source>Multiply the slope by $α$ first.</source>
        <translation>Сначала умножьте производную на $α$.</translation>
    </message>
    <message>
        <source>0.9</source>
        <translation>0.9</translation>
    </message>
    <message>
        <source>The new $w$ is $0.5 − 0.1·(−4) = 0.9$.</source>
        <translation>Новый вес: $0.5 − 0.1·(−4) = 0.9$.</translation>
    </message>
    <message>
        <source>Step on to the bottom.</source>
        <translation>Спуститесь до дна.</translation>
    </message>
    <message>
        <source>At $w = 1.5$ the slope is 0, so the steps die away by themselves.</source>
        <translation>При $w = 1.5$ производная равна 0, и шаги затухают сами.</translation>
    </message>
    <message>
        <source>Now $α$ is six times as large. What will the ball do?</source>
        <translation>Теперь $α$ в шесть раз больше. Что сделает шарик?</translation>
    </message>
    <message>
        <source>Arrive sooner</source>
        <translation>Дойдёт быстрее</translation>
    </message>
    <message>
        <source>Work out where the first step lands.</source>
        <translation>Посчитайте, куда приведёт первый шаг.</translation>
    </message>
    <message>
        <source>Leap ever higher</source>
        <translation>Будет прыгать всё выше</translation>
    </message>
    <message>
        <source>Stay where it is</source>
        <translation>Останется на месте</translation>
    </message>
    <message>
        <source>The slope is not 0, so it must move.</source>
        <translation>Производная не равна 0, так что он сдвинется.</translation>
    </message>
    <message>
        <source>Take three steps, then lower the rate.</source>
        <translation>Сделайте три шага, затем снизьте скорость.</translation>
    </message>
    <message>
        <source>Below $α = 0.5$ each landing is lower than the last, and the ball settles.</source>
        <translation>При $α$ меньше 0.5 каждый прыжок кончается ниже прежнего, и спуск сходится.</translation>
    </message>
    <message>
        <source>Two weights: a landscape</source>
        <translation>Два веса: ландшафт</translation>
    </message>
    <message>
        <source>The gradient is the list of slopes, one for each weight. Which way does it point?</source>
        <translation>Градиент — это список производных, по одной на вес. Куда он направлен?</translation>
    </message>
    <message>
        <source>At the minimum</source>
        <translation>К минимуму</translation>
    </message>
    <message>
        <source>It knows only the ground underfoot.</source>
        <translation>Он знает лишь склон под ногами.</translation>
    </message>
    <message>
        <source>Steepest way down</source>
        <translation>Круче всего вниз</translation>
    </message>
    <message>
        <source>That is where we step, after the minus sign.</source>
        <translation>Туда мы шагаем, поставив знак минус.</translation>
    </message>
    <message>
        <source>Steepest way up</source>
        <translation>Круче всего вверх</translation>
    </message>
    <message>
        <source>It points the steepest way up, so we step against it.</source>
        <translation>Он указывает круче всего вверх, поэтому шагаем против него.</translation>
    </message>
    <message>
        <source>Roll to the bottom, and watch the line.</source>
        <translation>Спуститесь на дно, следя за прямой.</translation>
    </message>
    <message>
        <source>The lowest point is the best line: $w = 2$, $b = 1$.</source>
        <translation>Низшая точка — это лучшая прямая: $w = 2$, $b = 1$.</translation>
    </message>
    <message>
        <source>A race of three rates</source>
        <translation>Гонка трёх скоростей</translation>
    </message>
    <message>
        <source>Three learning rates, one start. Which reaches the bottom first?</source>
        <translation>Три скорости обучения, один старт. С какой шарик первым дойдёт до дна?</translation>
    </message>
    <message>
        <source>0.05</source>
        <translation>0.05</translation>
    </message>
    <message>
        <source>It is safe, but its steps are tiny.</source>
        <translation>Она надёжна, но шаги крошечные.</translation>
    </message>
    <message>
        <source>0.5 wins: its steps are long, but hardly overshoot.</source>
        <translation>Побеждает 0.5: шаги длинные, но почти без перелёта.</translation>
    </message>
    <message>
        <source>1.05</source>
        <translation>1.05</translation>
    </message>
    <message>
        <source>It overshoots at every step.</source>
        <translation>Она даёт перелёт на каждом шаге.</translation>
    </message>
    <message>
        <source>Run the race.</source>
        <translation>Запустите гонку.</translation>
    </message>
    <message>
        <source>Too small a rate crawls, and too large a rate bounces.</source>
        <translation>При слишком малой скорости шарик ползёт, при слишком большой — скачет.</translation>
    </message>
    <message>
        <source>Local minima</source>
        <translation>Локальные минимумы</translation>
    </message>
    <message>
        <source>The left valley is deeper. Where will the ball stop?</source>
        <translation>Левая впадина глубже. Где остановится шарик?</translation>
    </message>
    <message>
        <source>In the left-hand valley</source>
        <translation>В левой впадине</translation>
    </message>
    <message>
        <source>It would have to cross the ridge, and small steps only go down.</source>
        <translation>Пришлось бы перевалить через гребень, а малые шаги ведут только вниз.</translation>
    </message>
    <message>
        <source>On the ridge</source>
        <translation>На гребне</translation>
    </message>
    <message>
        <source>The ground slopes away from the ridge.</source>
        <translation>Уклон ведёт прочь от гребня.</translation>
    </message>
    <message>
        <source>In the right-hand valley</source>
        <translation>В правой впадине</translation>
    </message>
    <message>
        <source>Let the ball roll.</source>
        <translation>Отпустите шарик.</translation>
    </message>
    <message>
        <source>Descent finds a minimum, but not always the lowest.</source>
        <translation>Спуск находит минимум, но не всегда самый глубокий.</translation>
    </message>
    <message>
        <source>Ravines and momentum</source>
        <translation>Овраги и импульс</translation>
    </message>
    <message>
        <source>The floor of this ravine slopes gently. Why not just raise $α$?</source>
        <translation>Дно этого оврага пологое. Почему бы просто не поднять $α$?</translation>
    </message>
    <message>
        <source>The walls are too steep</source>
        <translation>Стенки слишком круты</translation>
    </message>
    <message>
        <source>The walls are too steep: there the ball would become a kangaroo.</source>
        <translation>Стенки слишком круты: на них шарик превратится в кенгуру.</translation>
    </message>
    <message>
        <source>It would miss the minimum along the floor</source>
        <translation>Шарик проскочит минимум вдоль дна</translation>
    </message>
    <message>
        <source>Along the floor, much longer steps would be safe.</source>
        <translation>Вдоль дна безопасны и гораздо более длинные шаги.</translation>
    </message>
    <message>
        <source>Watch the zigzag, then switch to momentum.</source>
        <translation>Посмотрите на зигзаг и включите импульс.</translation>
    </message>
    <message>
        <source>At the same rate, a moderate momentum (pink) calms the zigzag and speeds along the floor.</source>
        <translation>При той же скорости умеренный импульс (розовый путь) гасит зигзаг и разгоняется вдоль дна.</translation>
    </message>
    <message>
        <source>No momentum</source>
        <translation>Без импульса</translation>
    </message>
    <message>
        <source>One row at a time</source>
        <translation>По одной строке</translation>
    </message>
    <message>
        <source>Each step now looks at one random row only. What will the ball do?</source>
        <translation>Теперь каждый шаг учитывает одну случайную строку. Что сделает шарик?</translation>
    </message>
    <message>
        <source>Roll as before</source>
        <translation>Скатится как прежде</translation>
    </message>
    <message>
        <source>One row&apos;s slope is not that of all rows.</source>
        <translation>Уклон для одной строки не тот, что для всех.</translation>
    </message>
    <message>
        <source>Stagger downhill</source>
        <translation>Спустится, петляя</translation>
    </message>
    <message>
        <source>Get lost</source>
        <translation>Заблудится</translation>
    </message>
    <message>
        <source>On average the rows pull the right way.</source>
        <translation>В среднем строки тянут куда нужно.</translation>
    </message>
    <message>
        <source>Run it row by row.</source>
        <translation>Запустите спуск по строкам.</translation>
    </message>
    <message>
        <source>It jitters around the minimum. A smaller rate would calm it.</source>
        <translation>Шарик дрожит около минимума. Меньшая скорость его успокоит.</translation>
    </message>
    <message>
        <source>A step has no slope</source>
        <translation>У ступеньки нет уклона</translation>
    </message>
    <message>
        <source>Back to the perceptron&apos;s step. What will gradient descent do on this ground?</source>
        <translation>Вернёмся к ступеньке перцептрона. Что сделает градиентный спуск на такой поверхности?</translation>
    </message>
    <message>
        <source>Not move at all</source>
        <translation>Не сдвинется с места</translation>
    </message>
    <message>
        <source>Hop down the terraces</source>
        <translation>Поскачет по террасам вниз</translation>
    </message>
    <message>
        <source>It cannot see the edge of a terrace.</source>
        <translation>Края террасы ему не видно.</translation>
    </message>
    <message>
        <source>Replace the step with a sigmoid, and run.</source>
        <translation>Замените ступеньку сигмоидой и запустите.</translation>
    </message>
    <message>
        <source>A smooth activation gives the ground a slope, and the ball rolls.</source>
        <translation>Гладкая активация даёт поверхности уклон, и шарик катится.</translation>
    </message>
    <message>
        <source>A hidden layer solves XOR</source>
        <translation>Скрытый слой решает XOR</translation>
    </message>
    <message>
        <source>How many straight lines are needed to fence off XOR&apos;s two blue points?</source>
        <translation>Сколько прямых нужно, чтобы отгородить обе синие точки XOR?</translation>
    </message>
    <message>
        <source>One line</source>
        <translation>Одна прямая</translation>
    </message>
    <message>
        <source>The perceptron has tried that.</source>
        <translation>Перцептрон это уже пробовал.</translation>
    </message>
    <message>
        <source>Two lines</source>
        <translation>Две прямые</translation>
    </message>
    <message>
        <source>Four lines</source>
        <translation>Четыре прямые</translation>
    </message>
    <message>
        <source>Fewer will do: both points fit in one band.</source>
        <translation>Хватит и меньшего: обе точки лежат в одной полосе.</translation>
    </message>
    <message>
        <source>Train the network by gradient descent.</source>
        <translation>Обучите сеть градиентным спуском.</translation>
    </message>
    <message>
        <source>All four rows are right. But who told the hidden neurons what to do?</source>
        <translation>Все четыре ответа верны. Но кто сказал скрытым нейронам, что делать?</translation>
    </message>
    <message>
        <source>Backpropagation: forward</source>
        <translation>Сначала идём вперёд</translation>
    </message>
    <message>
        <source>The miss is $ŷ − y$, in that order.</source>
        <translation>Невязка — это $ŷ − y$, именно в таком порядке.</translation>
    </message>
    <message>
        <source>The miss is not squared here.</source>
        <translation>Здесь невязку не возводят в квадрат.</translation>
    </message>
    <message>
        <source>② The δ of a hidden neuron</source>
        <translation>② δ скрытого нейрона</translation>
    </message>
    <message>
        <source>③ and ④: from δ to slopes</source>
        <translation>③ и ④: от δ к производным</translation>
    </message>
    <message>
        <source>−1.5</source>
        <translation>−1.5</translation>
    </message>
    <message>
        <source>That is the bias&apos;s slope. Multiply by the signal.</source>
        <translation>Это производная по смещению. Умножьте на сигнал.</translation>
    </message>
    <message>
        <source>−3</source>
        <translation>−3</translation>
    </message>
    <message>
        <source>$−1.5·2 = −3$: the δ at its end times the signal at its start.</source>
        <translation>$−1.5·2 = −3$: δ на конце связи, умноженная на сигнал в её начале.</translation>
    </message>
    <message>
        <source>Multiply by the signal, not by the weight.</source>
        <translation>Умножайте на сигнал, а не на вес.</translation>
    </message>
    <message>
        <source>Update, and repeat</source>
        <translation>Поправка — и всё сначала</translation>
    </message>
    <message>
        <source>Step against the slope.</source>
        <translation>Шагайте против производной.</translation>
    </message>
    <message>
        <source>2.6</source>
        <translation>2.6</translation>
    </message>
    <message>
        <source>The rate is missing.</source>
        <translation>Пропущена скорость обучения.</translation>
    </message>
    <message>
        <source>Finish this step, then repeat it.</source>
        <translation>Закончите этот шаг и повторяйте его.</translation>
    </message>
    <message>
        <source>Is it right? Is it fast?</source>
        <translation>Верно ли? Быстро ли?</translation>
    </message>
    <message>
        <source>For a million weights, nudging takes two million passes. And backpropagation?</source>
        <translation>Чтобы сдвинуть каждый из миллиона весов, нужно два миллиона проходов. А для обратного распространения?</translation>
    </message>
    <message>
        <source>Two passes</source>
        <translation>Два прохода</translation>
    </message>
    <message>
        <source>A thousand passes</source>
        <translation>Тысяча проходов</translation>
    </message>
    <message>
        <source>Count the passes that we have just made.</source>
        <translation>Посчитайте, сколько проходов мы только что сделали.</translation>
    </message>
    <message>
        <source>A million passes</source>
        <translation>Миллион проходов</translation>
    </message>
    <message>
        <source>One way back served all our weights.</source>
        <translation>Одного обратного прохода хватило на все наши веса.</translation>
    </message>
    <message>
        <source>The whole story</source>
        <translation>Всё вместе</translation>
    </message>
    <message>
        <source>What happens in one step of training? Name its four parts.</source>
        <translation>Что происходит за один шаг обучения? Назовите четыре части.</translation>
    </message>
    <message>
        <source>Go forward. Measure the error. Send δ back. Step against the gradient.</source>
        <translation>Пройти вперёд. Измерить ошибку. Передать δ назад. Шагнуть против градиента.</translation>
    </message>
    <message>
        <source>Watch the spiral once more.</source>
        <translation>Посмотрите на спираль ещё раз.</translation>
    </message>
    <message>
        <source>Forward, error, back, update: that is how a network learns.</source>
        <translation>Вперёд, ошибка, назад, поправка: так и учится нейросеть.</translation>
    </message>
    <message>
        <source>With $b = −0.5$ it fires for every row except (0, 0).</source>
        <translation>При $b = −0.5$ нейрон срабатывает на всех строках, кроме (0, 0).</translation>
    </message>
    <message>
        <source>The sum fell, but it is still above 0. Go further.</source>
        <translation>Сумма уменьшилась, но она всё ещё больше 0. Идите дальше.</translation>
    </message>
    <message>
        <source>A **perceptron** is a step neuron that corrects itself. It takes one row at a time:
- Right: change nothing.
- Output 0, target 1: add each input to its weight, and 1 to $b$.
- Output 1, target 0: subtract them.
All three numbers start at 0. Row 1 is $(1, 0.3)$ with target 1. The sum is 0, so the neuron says 0. Wrong: add the row. That is the purple arrow.</source>
        <translation>**Перцептрон** — это нейрон со ступенькой, который сам себя исправляет. Он берёт строки по одной:
- Верно: ничего не менять.
- Выдал 0 вместо 1: прибавить каждый вход к его весу, а 1 — к $b$.
- Выдал 1 вместо 0: вычесть их.
Вначале все три числа равны 0. Строка 1 — это $(1, 0.3)$, её эталон равен 1. Сумма равна 0, нейрон выдаёт 0. Промах: прибавляем строку. Это фиолетовая стрелка.</translation>
    </message>
    <message>
        <source>The middle is not at 1.5 yet. Which $b$ makes $2·1.5 + b = 0$?</source>
        <translation>Середина ещё не в 1.5. При каком $b$ выйдет $2·1.5 + b = 0$?</translation>
    </message>
    <message>
        <source>Better, but the ground still falls to the right.</source>
        <translation>Уже лучше, но вправо кривая всё ещё идёт вниз.</translation>
    </message>
    <message>
        <source>Go downhill instead</source>
        <translation>Идём по уклону</translation>
    </message>
    <message>
        <source>Smoothing does not cure this: the small row still pulls the ball past the bottom. The rule $E/x$ never looks at the valley.
**Gradient descent** does. It is the descent of lesson 3: feel the tilt of $J$ under the ball, and move downhill. It hears all the rows at once, and multiplies each miss by $x$ instead of dividing. The next lesson shows why.</source>
        <translation>Сглаживание тут не спасает: мелкая покупка всё равно утягивает шарик за дно. Правило $E/x$ на впадину не смотрит.
А **градиентный спуск** смотрит. Это спуск из урока 3: нащупать уклон $J$ под шариком и сдвинуться вниз. Он учитывает все строки сразу и не делит невязку на $x$, а умножает. Почему — в следующем уроке.</translation>
    </message>
    <message>
        <source>The neuron has a bias again: $ŷ = w·x + b$. That makes two numbers to learn.
Every pair $(w, b)$ is one line in **Data**, and one spot on the floor of **Error surface**. The height above that spot is the line&apos;s error $J$.
The pink ball is at $w = 3$, $b = −1$. Its line misses the rows $(−1, 1)$ and $(2, 4)$ by −5 and 1:
$J = ½·(25 + 1)/2 = 6.5$</source>
        <translation>Вернём нейрону смещение: $ŷ = w·x + b$. Теперь он подбирает два числа.
Пара $(w, b)$ — это прямая на панели **Данные** и точка в основании графика **Поверхность ошибки**. Высота над этой точкой — ошибка $J$.
Розовый шарик стоит в $w = 3$, $b = −1$. Невязки в строках $(−1, 1)$ и $(2, 4)$ равны −5 и 1:
$J = ½·(25 + 1)/2 = 6.5$</translation>
    </message>
    <message>
        <source>Here the slope is
$(2w − 6)·2 = 4·(w − 3)$
or 4 times the distance to the bottom. A step takes off $α$ times that, so it multiplies the distance by
$1 − 4α$
With $α = 0.1$ that is 0.6: the distance goes 2, 1.2, 0.72, …</source>
        <translation>Здесь производная равна
$(2w − 6)·2 = 4·(w − 3)$
Это расстояние до дна, умноженное на 4. Шаг вычитает долю $α$ от этого, то есть умножает расстояние на
$1 − 4α$
При $α = 0.1$ это 0.6, и расстояние убывает: 2, 1.2, 0.72, …</translation>
    </message>
    <message>
        <source>Set $α$ within 0.1 of the limit, and **Play** down to the bottom.</source>
        <translation>Задайте $α$, которая меньше предела не более чем на 0.1, нажмите **Пуск** и дойдите до дна.</translation>
    </message>
    <message>
        <source>This will settle, but very slowly. Press **Reset** (↺) and try 0.7.</source>
        <translation>Спуск сойдётся, но очень нескоро. Нажмите **Сброс** (↺) и попробуйте 0.7.</translation>
    </message>
    <message>
        <source>The middle of this surface is like a mountain pass. It is the lowest point along $w$, and the highest between the two valleys along $b$. Such a spot is a **saddle**.
A ridge runs through it at $b = 0$. All along it, the slope $∂J/∂b$ is 0.</source>
        <translation>Середина этой поверхности похожа на перевал. Вдоль $w$ это низшая точка, а вдоль $b$ — высшая между двумя впадинами. Такое место называют **седлом**.
Через него при $b = 0$ идёт гребень. На всём гребне производная $∂J/∂b$ равна 0.</translation>
    </message>
    <message>
        <source>Choose a **Batch** that takes the error below 0.5 within the first epoch. Press **Play**.</source>
        <translation>Выберите **Пакет**, с которым ошибка станет меньше 0.5 уже в первой эпохе. Нажмите **Пуск**.</translation>
    </message>
    <message>
        <source>Each hidden neuron draws one soft line, and the output joins the lines into a shape. Each neuron&apos;s small map shows its output over the plane.
Rows with one target form a **class**. Here one class rings the other. The − and + above the hidden layer in **Network** change its number of neurons.</source>
        <translation>Каждый скрытый нейрон проводит одну размытую прямую, а выход собирает из прямых фигуру. Маленькая карта в нейроне показывает его выход на всей плоскости.
Строки с одним эталоном образуют **класс**. Здесь один класс кольцом окружает другой. Кнопки − и + над скрытым слоем на панели **Сеть** меняют число его нейронов.</translation>
    </message>
    <message>
        <source>Another cure is to divide each weight&apos;s slope by its own usual size: the root of the mean of recent $g^{2}$. Steep directions slow down, and gentle ones speed up. That is **RMSProp**. **Adam** does the same, and adds momentum.
At its first step Adam has seen only one slope, so the usual size is that slope&apos;s own. Along $w$ the slope is −4, and with $α = 0.1$ the move is
$−0.1·(−4)/4 = 0.1$</source>
        <translation>Другое средство — делить производную по каждому весу на её обычную величину: корень из среднего $g^{2}$ за последние шаги. На крутых направлениях шаг укорачивается, на пологих растёт. Это **RMSProp**. **Adam** добавляет к этому импульс.
На первом шаге Adam видел лишь одну производную, её величина и есть обычная. По $w$ она равна −4, и при $α = 0.1$ сдвиг равен
$−0.1·(−4)/4 = 0.1$</translation>
    </message>
    <message>
        <source>Adam&apos;s first step moves $w$ by 0.1, on a slope of −4. Along $b$ the slope is 25. How far does $b$ move?</source>
        <translation>Первый шаг Adam сдвигает $w$ на 0.1 при производной −4. По $b$ производная равна 25. На сколько сдвинется $b$?</translation>
    </message>
    <message>
        <source>Real data has mistakes. Here two classes form two crescents, but about a tenth of the targets are wrong.
The network has 205 weights and biases, and only 60 rows to learn from. Another 60 are held out: they are the hollow points in **Data**.
**Error by step** draws two curves. The pink one is the error on the training rows, and the other is the test error, on the rows held out.</source>
        <translation>В настоящих данных бывают ошибки. Здесь два класса лежат двумя полумесяцами, но примерно десятая часть меток неверна.
В сети 205 весов и смещений, а обучающих строк всего 60. Ещё 60 — тестовые: на панели **Данные** это полые точки.
На панели **Ошибка по шагам** две кривые: розовая — ошибка на обучающих строках, другая — на тестовых.</translation>
    </message>
    <message>
        <source>A large network trains on a few rows, some with bad targets. As its training error falls, what will the test error do?</source>
        <translation>Большая сеть учится на немногих строках, и часть меток неверна. Ошибка обучения падает. Что будет с тестовой ошибкой?</translation>
    </message>
    <message>
        <source>Only at first. Does learning a wrong target help with new points around it?</source>
        <translation>Только поначалу. Разве выученная неверная метка поможет на новых точках рядом с ней?</translation>
    </message>
    <message>
        <source>Type the penalty&apos;s strength $c$ into **L2** and play. Find a value that leaves the test error below 0.35 after all 600 steps.</source>
        <translation>Введите силу штрафа $c$ в поле **L2** и запустите. Подберите её так, чтобы после всех 600 шагов тестовая ошибка была ниже 0.35.</translation>
    </message>
    <message>
        <source>ADALINE learns AND</source>
        <translation>ADALINE учит функцию И</translation>
    </message>
    <message>
        <source>A penalty that is set on the way holds only from that step on. Press **Reset** to try it from the start.</source>
        <translation>Штраф, заданный по ходу обучения, действует только с этого шага. Нажмите **Сброс**, чтобы испытать его с самого начала.</translation>
    </message>
    <message>
        <source>Widrow and Hoff&apos;s neuron learns from its sum, before any threshold, so it goes on improving after every row is right. The rule is also called the delta rule, or LMS.
Its class is the sign of the sum. As it sees one row at a time, it ends up circling near the least error.</source>
        <translation>Нейрон Уидроу и Хоффа учится по сумме, до всякого порога, поэтому улучшается и тогда, когда все строки уже верны. Это правило называют также дельта-правилом или LMS.
Класс определяется знаком суммы. Нейрон берёт по одной строке, поэтому в конце кружит около наименьшей ошибки.</translation>
    </message>
    <message>
        <source>Handwritten digits</source>
        <translation>Рукописные цифры</translation>
    </message>
    <message>
        <source>Each of these 1,797 digits is a picture of 8×8 pixels, so the network has 64 inputs. A fifth are held out, to test it on some that it has never seen. Press Play, and then draw a digit of your own.
The digits were collected by E. Alpaydin and C. Kaynak in 1998 (UCI Machine Learning Repository, CC BY 4.0).</source>
        <translation>Каждая из этих цифр — картинка 8×8 пикселей, поэтому у сети 64 входа. Всего цифр 1 797. Пятая часть отложена, чтобы проверить сеть на тех, которых она не видела. Нажмите «Пуск», а потом нарисуйте свою цифру.
Цифры собрали E. Alpaydin и C. Kaynak в 1998 году (UCI Machine Learning Repository, CC BY 4.0).</translation>
    </message>
    <message>
        <source>A perceptron learns letters</source>
        <translation>Перцептрон учит буквы</translation>
    </message>
    <message>
        <source>Each letter is 35 cells, and each class has a perceptron with a weight for every cell. A wrong answer adds the letter to those weights, or subtracts it.
Press Play. Then click the cells of the picture that the network reads: how many can you flip before it is fooled? You can draw letters of your own, too.</source>
        <translation>В каждой букве 35 клеток, и у каждого класса есть перцептрон с весом для каждой клетки. При неверном ответе буква прибавляется к этим весам или вычитается из них.
Нажмите «Пуск». Затем щёлкайте по клеткам картинки, которую читает сеть: сколько можно изменить, прежде чем она ошибётся? Можно нарисовать и свои буквы.</translation>
    </message>
    <message>
        <source>T</source>
        <translation>T</translation>
    </message>
    <message>
        <source>H</source>
        <translation>H</translation>
    </message>
    <message>
        <source>E</source>
        <translation>E</translation>
    </message>
    <message>
        <source>O</source>
        <translation>O</translation>
    </message>
    <message>
        <source>A **neuron** turns a few numbers into one. This one decides whether to go for a walk.
Its **inputs** are hours of sun, $x_{1} = 4$, and hours of rain, $x_{2} = 1$.
Each has a **weight**, written on its line. Sun counts in favour, $w_{1} = 2$, and rain against, $w_{2} = −3$.
The neuron multiplies each input by its weight and adds up:
$z = w_{1}·x_{1} + w_{2}·x_{2}$</source>
        <translation>**Нейрон** превращает несколько чисел в одно. Этот решает, идти ли гулять.
Его **входы** — часы солнца, $x_{1} = 4$, и часы дождя, $x_{2} = 1$.
У каждого входа есть **вес**, он написан на линии. Солнце — довод «за», $w_{1} = 2$, а дождь — «против», $w_{2} = −3$.
Нейрон умножает каждый вход на его вес и всё складывает:
$z = w_{1}·x_{1} + w_{2}·x_{2}$</translation>
    </message>
    <message>
        <source>sun</source>
        <translation>солнце</translation>
    </message>
    <message>
        <source>rain</source>
        <translation>дождь</translation>
    </message>
    <message>
        <source>$2·4 − 3·1 = 5$. The sum now stands in the circle marked Σ.</source>
        <translation>$2·4 − 3·1 = 5$. Сумма появилась в круге со знаком Σ.</translation>
    </message>
    <message>
        <source>Drag the black line, so that the neuron fires only when both inputs are 1. Watch the bias $b$ in **Network**.</source>
        <translation>Перетащите чёрную прямую так, чтобы нейрон срабатывал, только когда оба входа равны 1. Следите за смещением $b$ на панели **Сеть**.</translation>
    </message>
    <message>
        <source>This neuron computes AND. The bias slides the line without turning it.</source>
        <translation>Этот нейрон вычисляет логическое И. Смещение сдвигает прямую, не поворачивая её.</translation>
    </message>
    <message>
        <source>Drag the tip of the arrow, and then the line, so that the neuron fires only for $x_{1} = 1$, $x_{2} = 0$.</source>
        <translation>Потяните за кончик стрелки, а затем за прямую, чтобы нейрон срабатывал только при $x_{1} = 1$, $x_{2} = 0$.</translation>
    </message>
    <message>
        <source>The signs are right, but sun alone does not pass the threshold. Slide the line, or raise $b$.</source>
        <translation>Знаки верные, но одного солнца не хватает, чтобы превысить порог. Сдвиньте прямую или увеличьте $b$.</translation>
    </message>
    <message>
        <source>Recap</source>
        <translation>Итоги урока</translation>
    </message>
    <message>
        <source>- A neuron multiplies each input by its **weight**, and adds up the products and its **bias**.
- It fires if that sum $z$ is above 0.
- With two inputs it draws a straight line between yes and no. The weights turn the line, and the bias slides it.
Next: a rule by which the neuron finds these numbers itself.</source>
        <translation>- Нейрон умножает каждый вход на его **вес**, складывает произведения и прибавляет **смещение**.
- Он срабатывает, если эта сумма $z$ больше 0.
- При двух входах он проводит прямую между «да» и «нет». Веса поворачивают её, а смещение сдвигает.
Дальше — правило, по которому нейрон находит эти числа сам.</translation>
    </message>
    <message>
        <source>$z = 0.7 + 0.24 + 1 = 1.94$, so it says 1 for a 0. Subtract: $0.3 − 0.8 = −0.5$.</source>
        <translation>$z = 0.7 + 0.24 + 1 = 1.94$, то есть выдана 1 вместо 0. Вычитаем: $0.3 − 0.8 = −0.5$.</translation>
    </message>
    <message>
        <source>Set $α$ so that the perceptron finishes within 40 steps. Then press **Play**.</source>
        <translation>Задайте такую $α$, чтобы перцептрон уложился в 40 шагов. Затем нажмите **Пуск**.</translation>
    </message>
    <message>
        <source>Now take a step yourself, with a pencil. The card **This step** asks for one value after another:
- the sum $z$ and the output $ŷ$;
- $E = y − ŷ$, which is 0 for a right answer;
- the new weights, $w + α·E·x$, and the new bias, $b + α·E$.
**Hint** shows the formula. **Another one** gives you fresh numbers.</source>
        <translation>Теперь сделайте шаг сами, с карандашом. Панель **Этот шаг** спрашивает одно значение за другим:
- сумму $z$ и выход $ŷ$;
- $E = y − ŷ$, при верном ответе это 0;
- новые веса, $w + α·E·x$, и новое смещение, $b + α·E$.
**Подсказка** покажет формулу, а **Ещё пример** даст новые числа.</translation>
    </message>
    <message>
        <source>- The **perceptron** takes one row at a time, and changes its weights only after a mistake.
- The rule is $w ← w + α·(y − ŷ)·x$, where the **learning rate** $α$ sets the size of the correction.
- One pass through all the rows is an **epoch**.
- If a straight line can part the classes, the rule is sure to find one.
Next: why larger networks need something smoother than a step.</source>
        <translation>- **Перцептрон** берёт строки по одной и меняет веса только после промаха.
- Правило: $w ← w + α·(y − ŷ)·x$, где **скорость обучения** $α$ задаёт размер поправки.
- Один проход по всем строкам — это **эпоха**.
- Если классы можно разделить прямой, правило обязательно её найдёт.
Дальше — почему большим сетям нужна функция более плавная, чем ступенька.</translation>
    </message>
    <message>
        <source>**One weight** draws the error $J$ for every value of the bias. The pink ball is our neuron. The lower, the better.
Networks learn by **descent**: feel the tilt of the ground right under the ball, move a little way downhill, and repeat. The purple line shows the tilt.</source>
        <translation>Панель **Один вес** рисует ошибку $J$ для каждого значения смещения. Розовый шарик — наш нейрон. Чем ниже, тем лучше.
Сети учатся **спуском**: нащупать уклон прямо под шариком, немного сдвинуться вниз и повторить. Уклон показывает фиолетовая прямая.</translation>
    </message>
    <message>
        <source>Each stair is level, so there is no downhill. A step leaves the ball where it is. Descent needs an activation without a jump.</source>
        <translation>Каждая ступень горизонтальна, катиться некуда. После шага шарик остаётся на месте. Спуску нужна активация без скачка.</translation>
    </message>
    <message>
        <source>Back to the ball that was stuck. With a sigmoid, every nudge of the bias changes every output a little. So the error changes a little too, and that tells descent which way to go.
The list **Output** chooses the activation. Watch what it does to the staircase.</source>
        <translation>Вернёмся к застрявшему шарику. С сигмоидой любое малое изменение смещения чуть меняет все выходы. Значит, чуть меняется и ошибка, и спуск узнаёт, куда идти.
Список **Выход** задаёт функцию активации. Посмотрите, что станет с лестницей.</translation>
    </message>
    <message>
        <source>- The **activation** turns the sum $z$ into the output.
- The error $J$ is one number for how badly the neuron does. **Descent** follows its tilt downhill.
- A step makes the error a staircase, which has no tilt. A **sigmoid** melts it into a slope.
- Where an activation is flat, descent gets no hint.
Next: a neuron that predicts an amount.</source>
        <translation>- **Функция активации** превращает сумму $z$ в выход.
- Ошибка $J$ — одно число, которое показывает, насколько нейрон ошибается. **Спуск** идёт по её уклону вниз.
- Со ступенькой график ошибки — лестница без уклона. **Сигмоида** превращает её в склон.
- Где функция активации плоская, спуск не знает, куда идти.
Дальше — нейрон, который предсказывает величину.</translation>
    </message>
    <message>
        <source>The change is $Δw = E/x = 2/2 = 1$, where $Δ$ (delta) means “change in”. Some books call the slope $A$, and write $ΔA = E/x$.</source>
        <translation>Поправка равна $Δw = E/x = 2/2 = 1$, где $Δ$ (дельта) значит «изменение». В некоторых книгах наклон называют $A$ и пишут $ΔA = E/x$.</translation>
    </message>
    <message>
        <source>Here are five new rows. Every slope $w$ has its own error $J$, and **One weight** draws them all. The curve is a parabola: a valley with a single bottom.
The pink ball is the line in **Data**. Turn the line, and the ball moves while the squares grow or shrink.</source>
        <translation>Вот пять новых строк. У каждого наклона $w$ своя ошибка $J$, и панель **Один вес** рисует их все. Получается парабола: впадина с единственным дном.
Розовый шарик — это прямая на панели **Данные**. Поворачивайте прямую: шарик будет двигаться, а квадраты — расти или сжиматься.</translation>
    </message>
    <message>
        <source>Drag the line in **Data** until its error is least.</source>
        <translation>Потяните прямую на панели **Данные** так, чтобы ошибка стала наименьшей.</translation>
    </message>
    <message>
        <source>That is the neuron learning. This time find the bottom yourself: drag the line.</source>
        <translation>Это учится нейрон. На этот раз найдите дно сами: потяните прямую.</translation>
    </message>
    <message>
        <source>Back to the three rows and their best slope, $w = 2$. We add one small purchase, $(0.1, 1)$: the ringed dot.
The line predicts 0.2 for it, so $E = 0.8$. No other row is missed by so little.</source>
        <translation>Вернёмся к трём строкам и их лучшему наклону, $w = 2$. Добавим одну мелкую покупку, $(0.1, 1)$: это обведённая точка.
Прямая предсказывает для неё 0.2, так что $E = 0.8$. Ни к одной другой точке прямая не проходит так близко.</translation>
    </message>
    <message>
        <source>$Δw = 0.8/0.1 = 8$, so the slope leaps to 10. The smaller $x$ is, the louder its row shouts, and at $x = 0$ the rule breaks.</source>
        <translation>$Δw = 0.8/0.1 = 8$, и наклон подскочит до 10. Чем меньше $x$, тем сильнее влияет строка, а при $x = 0$ правило вообще не работает.</translation>
    </message>
    <message>
        <source>- A linear neuron fits a straight line to the rows.
- A row&apos;s **miss** is $ŷ − y$. The **quadratic error** $J$ is half the mean of the squared misses.
- Over the weight, $J$ is a parabola. Its bottom is the line of **least squares**.
- Correcting row by row misses that bottom. **Gradient descent** finds it.
Next: how to measure the tilt that descent follows.</source>
        <translation>- Линейный нейрон подгоняет к данным прямую.
- **Невязка** строки — это $ŷ − y$. **Квадратичная ошибка** $J$ — половина среднего квадрата невязок.
- График $J$ по весу — парабола. Её дно — прямая **наименьших квадратов**.
- Поправки по отдельным строкам мимо этого дна промахиваются, а **градиентный спуск** его находит.
Дальше — как измерить уклон, по которому идёт спуск.</translation>
    </message>
    <message>
        <source>It closes in on 4, the tangent&apos;s slope. That is the **derivative** of $J$ by $w$, written $∂J/∂w$.</source>
        <translation>К 4, наклону касательной. Это **производная** $J$ по $w$, её обозначают $∂J/∂w$.</translation>
    </message>
    <message>
        <source>$(1 − 2)·2 = −2$. A negative slope means the ground falls as $w$ grows. The slope is also tan $φ$, where $φ$ is the tangent&apos;s angle.</source>
        <translation>$(1 − 2)·2 = −2$. Отрицательный наклон значит, что с ростом $w$ кривая идёт вниз. Он равен тангенсу угла $φ$, под которым идёт касательная.</translation>
    </message>
    <message>
        <source>Drag the ball to the left of the minimum, or press **Other side**. Then press **Play**.</source>
        <translation>Перетащите шарик левее минимума или нажмите **Другой склон**. Затем нажмите **Пуск**.</translation>
    </message>
    <message>
        <source>Like a kangaroo: to 0, then 0.75, then −0.1875. Each landing is on steeper ground, so the next leap is longer. The run **diverges**.</source>
        <translation>Как кенгуру: в 0, затем в 0.75, затем в −0.1875. Склон каждый раз круче, и следующий прыжок длиннее. Спуск **расходится**.</translation>
    </message>
    <message>
        <source>The slope tells the ball which way is down. It does not tell how far away the bottom is.
That is why we smooth the step with the learning rate $α$, as we did for $E/x$. The kangaroo now starts higher up, at $w = 1.2$.</source>
        <translation>Наклон говорит шарику, в какой стороне низ, но не говорит, далеко ли до дна.
Поэтому шаг сглаживают скоростью обучения $α$, как мы делали с $E/x$. Теперь кенгуру стартует выше, в $w = 1.2$.</translation>
    </message>
    <message>
        <source>Every weight of a large network learns by this step.</source>
        <translation>Таким же шагом учится каждый вес большой сети.</translation>
    </message>
    <message>
        <source>- The slope of the tangent is the **derivative** $∂J/∂w$. For a linear neuron it is miss times input.
- Gradient descent subtracts a share of it: $w ← w − α·∂J/∂w$.
- That leads downhill from either side, and the steps shorten near the bottom.
- With too large an $α$, every leap lands higher.
Next: a weight and a bias at once.</source>
        <translation>- Наклон касательной — это **производная** $∂J/∂w$. У линейного нейрона она равна невязке, умноженной на вход.
- Градиентный спуск вычитает её долю: $w ← w − α·∂J/∂w$.
- Так шарик идёт вниз с любого склона, а у дна шаги укорачиваются.
- Если $α$ слишком велика, каждый прыжок уводит всё выше.
Дальше — вес и смещение одновременно.</translation>
    </message>
    <message>
        <source>Drag the line, or the ball, to where the error $J$ is below 0.1. Each follows the other.</source>
        <translation>Перетащите прямую или шарик так, чтобы ошибка $J$ стала меньше 0.1. Они движутся вместе.</translation>
    </message>
    <message>
        <source>That was descent at work. Press **Restart the page** and find the bottom by hand.</source>
        <translation>Это сработал спуск. Нажмите **Начать заново** и найдите дно вручную.</translation>
    </message>
    <message>
        <source>**From above** is a map of the surface. Dark ground is low, and light ground is high.
Each ring is a **contour**: it joins spots with the same error. Where the rings crowd together, the ground is steep.
Drag the ball over the map, and watch **Error J** at the top.</source>
        <translation>**Вид сверху** — это карта поверхности. Тёмные места лежат низко, светлые — высоко.
Каждое кольцо — **линия уровня**: она соединяет точки с одинаковой ошибкой. Где кольца теснее, там склон круче.
Двигайте шарик по карте и следите за числом **Ошибка J** вверху.</translation>
    </message>
    <message>
        <source>Hold $b$ still and move only $w$. The upright plane cuts the bowl along that way. The cut is a parabola, which **One weight** shows from the side. Its slope is miss times input, averaged over the rows.
The misses are −5 and 1, and the inputs −1 and 2:
$∂J/∂w = (−5·(−1) + 1·2)/2 = 3.5$
The cut along $b$ works the same way. A bias is a weight whose input is always 1.</source>
        <translation>Закрепим $b$ и будем менять только $w$. Вертикальная плоскость рассекает чашу в этом направлении. В сечении — парабола: панель **Один вес** показывает её сбоку. Производная равна невязке, умноженной на вход, в среднем по строкам.
Невязки равны −5 и 1, а входы равны −1 и 2:
$∂J/∂w = (−5·(−1) + 1·2)/2 = 3.5$
С сечением вдоль $b$ всё так же: смещение — это вес, вход которого всегда равен 1.</translation>
    </message>
    <message>
        <source>$(−5 + 1)/2 = −2$: the ground falls as $b$ grows. The plane along $b$ cuts out another parabola.</source>
        <translation>$(−5 + 1)/2 = −2$: с ростом $b$ поверхность понижается. Плоскость вдоль $b$ высекает другую параболу.</translation>
    </message>
    <message>
        <source>$−1 − 0.2·(−2) = −0.6$. The error drops from 6.5 to about 3.8.</source>
        <translation>$−1 − 0.2·(−2) = −0.6$. Ошибка упадёт с 6.5 примерно до 3.8.</translation>
    </message>
    <message>
        <source>Along a contour the height stays the same, so the steepest way is at right angles to it. **Lantern** shows what the ball sees.</source>
        <translation>Вдоль линии уровня высота не меняется, поэтому круче всего — под прямым углом к ней. **Фонарь** покажет, что видит шарик.</translation>
    </message>
    <message>
        <source>The small arrows show the way down, $−∇J$, all over the map. Putting the ball somewhere else chooses the **start**: the $w$ and $b$ from which descent sets out.
A network with a thousand weights has a thousand slopes in its gradient. Nobody can draw that surface, but the step is just the same.</source>
        <translation>Маленькие стрелки показывают путь вниз, $−∇J$, по всей карте. Переставляя шарик, вы задаёте **старт** — те $w$ и $b$, с которых начнётся спуск.
У сети с тысячей весов в градиенте тысяча производных. Такую поверхность не нарисовать, но шаг остаётся тем же.</translation>
    </message>
    <message>
        <source>- Every pair $(w, b)$ is a line, and a spot on the **error surface**.
- Cut the surface along one number, and the cut&apos;s slope is the derivative by that number.
- All the slopes together are the **gradient**. It points the steepest way up, across the contours.
- Descent steps against it, again and again.
Next: how long a step should be.</source>
        <translation>- Каждая пара $(w, b)$ — это и прямая, и точка на **поверхности ошибки**.
- Наклон сечения вдоль одного параметра — это производная по нему.
- Все производные вместе образуют **градиент**. Он указывает самый крутой подъём, поперёк линий уровня.
- Спуск раз за разом делает шаг в обратную сторону.
Дальше — какой длины должен быть шаг.</translation>
    </message>
    <message>
        <source>$1 − 4·0.25 = 0$. One step, and the ball is at the bottom.</source>
        <translation>$1 − 4·0.25 = 0$. Один шаг — и шарик на дне.</translation>
    </message>
    <message>
        <source>The factor is −1, so $w$ goes 1, 5, 1, 5. The error stays at 8: it has stopped changing, yet this is no minimum.</source>
        <translation>Множитель равен −1, и $w$ чередуется: 1, 5, 1, 5. Ошибка остаётся равной 8: она не меняется, но это не минимум.</translation>
    </message>
    <message>
        <source>- Too small a rate crawls. A larger one overshoots, then bounces, and at last **diverges**.
- The limit is $2/λ$, where $λ$ is the sharpest **curvature** of the ground. It depends on the data.
- A sigmoid fails more quietly: one long leap **saturates** it.
- In practice, try a few rates and watch the error.
Next: ground that is no simple bowl.</source>
        <translation>- При слишком малой скорости шарик ползёт. При большей — перелетает через дно, затем скачет, и наконец спуск **расходится**.
- Предел равен $2/λ$, где $λ$ — наибольшая **кривизна** поверхности. Она зависит от данных.
- С сигмоидой сбой не так заметен: один длинный прыжок приводит к **насыщению**.
- На практике пробуют несколько скоростей и следят за ошибкой.
Дальше — рельеф посложнее простой чаши.</translation>
    </message>
    <message>
        <source>It stops at $J ≈ 0.89$, though the other valley goes down to 0.09. Every way out is uphill.</source>
        <translation>Он остановится при $J ≈ 0.89$, хотя на дне другой впадины 0.09. Любой путь отсюда ведёт в гору.</translation>
    </message>
    <message>
        <source>Put the ball near the top of the map, with $b$ above 0.5, at a start that leads to the global minimum. Press **Play**.</source>
        <translation>Выберите вверху карты старт с $b$ больше 0.5, ведущий в глобальный минимум. Нажмите **Пуск**.</translation>
    </message>
    <message>
        <source>Step 3 changes $J$ by 0.1875, and step 4 by about 0.047. The ball stops at $w = 0.125$, a little short of the bottom.</source>
        <translation>Шаг 3 меняет $J$ на 0.1875, шаг 4 — примерно на 0.047. Шарик остановится в $w = 0.125$, чуть не дойдя до дна.</translation>
    </message>
    <message>
        <source>Both slopes fade to 0 at $J = 1$, with lower ground on either side. A zero gradient is no proof of a minimum.</source>
        <translation>Обе производные угасают до 0 при $J = 1$, хотя по бокам есть места ниже. Нулевой градиент ещё не означает минимум.</translation>
    </message>
    <message>
        <source>A local minimum holds the ball from all sides. A saddle holds it only while it is perfectly balanced. How little does it take to tip it off?
Choose a value in the table of $w$ and $b$ to type a new start.</source>
        <translation>Локальный минимум держит шарик со всех сторон, а седло — лишь при идеальном равновесии. Много ли нужно, чтобы его нарушить?
Выберите значение в таблице с $w$ и $b$ и введите новый старт.</translation>
    </message>
    <message>
        <source>- Descent ends in the valley that it starts above, which may be only a **local minimum**. So try several starts.
- A **stop test** ends the run when the error hardly changes.
- A **plateau** can fool that test, and so can a **saddle**: level ground is no proof of a bottom.
Next: valleys that are long and narrow.</source>
        <translation>- Спуск приходит в ту впадину, над которой начался, а она может оказаться лишь **локальным минимумом**. Поэтому пробуют несколько стартов.
- **Условие остановки** срабатывает, когда ошибка почти перестаёт меняться.
- Его могут обмануть **плато** и **седло**: ровное место — ещё не дно.
Дальше — длинные и узкие впадины.</translation>
    </message>
    <message>
        <source>The slope is −20 along $w_{2}$, and only −3 along $w_{1}$. So the ball zigzags from wall to wall.</source>
        <translation>Производная по $w_{2}$ равна −20, а по $w_{1}$ — всего −3. Поэтому шарик пойдёт зигзагом от стенки к стенке.</translation>
    </message>
    <message>
        <source>- Inputs of unequal size, or far from zero, squeeze the bowl into a **ravine**.
- Its steep walls limit the rate, so the ball crawls along its floor.
- **Scaling** each input to mean 0 and spread 1 makes the bowl rounder, and descent far faster.
Next: steps that look at only some of the rows.</source>
        <translation>- Если входы сильно различаются по величине или далеки от нуля, чаша сжимается в **овраг**.
- Крутые стенки ограничивают скорость, и вдоль дна шарик еле ползёт.
- **Масштабирование** входов к среднему 0 и разбросу 1 делает чашу круглее, а спуск — намного быстрее.
Дальше — шаги, которые учитывают лишь часть строк.</translation>
    </message>
    <message>
        <source>Each row pulls the line towards itself. So the error goes up as well as down. This jitter is the price of cheap steps.</source>
        <translation>Каждая строка тянет прямую к себе. Поэтому ошибка то растёт, то падает. Эта дрожь — плата за дешёвые шаги.</translation>
    </message>
    <message>
        <source>- A step follows the mean slope of the rows in its **batch**.
- Small batches give many rough steps for the work of one exact step, and so get further in an **epoch**.
- Near the bottom they jitter. A smaller rate, or a larger batch, calms that.
Next: a problem that no single neuron can solve.</source>
        <translation>- Шаг идёт по производной, усреднённой по строкам **пакета**.
- Малые пакеты дают много грубых шагов по цене одного точного, поэтому за **эпоху** удаётся пройти дальше.
- У дна шарик дрожит. Помогает меньшая скорость или пакет побольше.
Дальше — задача, с которой не справится никакой одиночный нейрон.</translation>
    </message>
    <message>
        <source>**XOR**, the “exclusive or”, is 1 when exactly one of its two inputs is 1:
- (0, 0) and (1, 1) give 0
- (0, 1) and (1, 0) give 1
In **Data** the four rows are the corners of a square. A single neuron answers 1 on one side of a straight line and 0 on the other. The perceptron rule found such a line for AND. Drag the line, and see if you can find one for XOR.</source>
        <translation>**XOR**, «исключающее или», равно 1, когда ровно один из двух входов равен 1:
- (0, 0) и (1, 1) дают 0
- (0, 1) и (1, 0) дают 1
На панели **Данные** четыре строки — это углы квадрата. Одиночный нейрон отвечает 1 по одну сторону прямой и 0 по другую. Для «И» правило перцептрона нашло такую прямую. Подвигайте прямую: найдётся ли такая для XOR?</translation>
    </message>
    <message>
        <source>A line gets three corners right at best. The corrections undo each other, and **Mistakes** never falls to 0.</source>
        <translation>Прямая верно разделит самое большее три угла. Поправки отменяют друг друга, и **Промахи** не падают до 0.</translation>
    </message>
    <message>
        <source>Every row then misses by 0.5, and $J = ½·0.5^{2} = 0.125$. The colours fade to “don&apos;t know”.</source>
        <translation>В каждой строке невязка равна 0.5 по модулю, и $J = ½·0.5^{2} = 0.125$. Цвета бледнеют до ответа «не знаю».</translation>
    </message>
    <message>
        <source>Move the rows</source>
        <translation>Переставим точки</translation>
    </message>
    <message>
        <source>Which other row lands on the very same spot?</source>
        <translation>Какая ещё строка попадёт в ту же самую точку?</translation>
    </message>
    <message>
        <source>(0, 0)</source>
        <translation>(0, 0)</translation>
    </message>
    <message>
        <source>Neither neuron fires for it, so it stays in the corner.</source>
        <translation>Для неё не срабатывает ни один нейрон, и она остаётся в углу.</translation>
    </message>
    <message>
        <source>(0, 1)</source>
        <translation>(0, 1)</translation>
    </message>
    <message>
        <source>OR fires and AND does not. The layer folds the square, and the two rows with target 1 become one.</source>
        <translation>ИЛИ срабатывает, а И — нет. Слой складывает квадрат пополам, и две строки с эталоном 1 сливаются в одну точку.</translation>
    </message>
    <message>
        <source>(1, 1)</source>
        <translation>(1, 1)</translation>
    </message>
    <message>
        <source>For this row AND fires too.</source>
        <translation>Для этой строки срабатывает ещё и И.</translation>
    </message>
    <message>
        <source>Now one line will do</source>
        <translation>Теперь хватит одной прямой</translation>
    </message>
    <message>
        <source>The output neuron never sees $x_{1}$ and $x_{2}$. Its inputs are $a_{1}$ and $a_{2}$, so it draws its one straight line in **Hidden space**.
Only three spots are left there, and a line can cut off any one of them.
Its sum is $a_{1} + w·a_{2} − 0.5$, where $w$ is the weight from AND. For now $w = 0$.</source>
        <translation>Выходной нейрон не видит $x_{1}$ и $x_{2}$. Его входы — это $a_{1}$ и $a_{2}$, поэтому свою прямую он проводит на панели **Скрытое пространство**.
Там остались только три точки, и любую из них можно отсечь прямой.
Его сумма равна $a_{1} + w·a_{2} − 0.5$, где $w$ — вес связи от нейрона И. Пока $w = 0$.</translation>
    </message>
    <message>
        <source>AND now overrules OR. The hidden layer moved the rows, and one straight line did the rest.</source>
        <translation>Теперь И перевешивает ИЛИ. Скрытый слой переставил точки, а остальное сделала одна прямая.</translation>
    </message>
    <message>
        <source>Let descent move them</source>
        <translation>Пусть переставляет спуск</translation>
    </message>
    <message>
        <source>We chose those weights by hand. With smooth activations descent finds them itself: a hidden weight has a slope like any other.
Here are two hidden sigmoids with random weights. The grid in **Hidden space** is the input plane, as they bend it.
At first the four rows huddle together, and no line can part them.</source>
        <translation>Те веса мы подобрали вручную. С гладкими функциями активации спуск найдёт их сам: по скрытому весу тоже есть производная.
Вот два скрытых нейрона с сигмоидой и случайными весами. Сетка на панели **Скрытое пространство** — это плоскость входов, которую они изогнули.
Пока четыре точки жмутся друг к другу, и прямой их не разделить.</translation>
    </message>
    <message>
        <source>Press **Play**, and watch the grid fold. Bring the error below 0.01.</source>
        <translation>Нажмите **Пуск** и посмотрите, как складывается сетка. Добейтесь ошибки меньше 0.01.</translation>
    </message>
    <message>
        <source>The boundary is straight in hidden space. Seen from the inputs, in **Data**, the same boundary is bent.</source>
        <translation>В скрытом пространстве граница прямая. А на панели **Данные**, в координатах входов, та же граница изогнута.</translation>
    </message>
    <message>
        <source>This start got stuck, as some do. Press **New random start**, the dice, and play again.</source>
        <translation>С этого старта спуск застрял, так бывает. Нажмите **Новый случайный старт**, кнопку с кубиком, и запустите снова.</translation>
    </message>
    <message>
        <source>Would any hidden layer do? These three hidden neurons are linear: each passes its sum on unchanged.
Try it with one input. If a neuron gives $a = 2x + 1$, and the next one sums $z = 3a − 2$, then
$z = 3(2x + 1) − 2 = 6x + 1$
That is linear again. Such a layer can stretch and turn the grid, but never fold it.</source>
        <translation>Любой ли скрытый слой годится? Эти три скрытых нейрона линейные: каждый передаёт свою сумму дальше как есть.
Проверим на одном входе. Если нейрон выдаёт $a = 2x + 1$, а сумма следующего $z = 3a − 2$, то
$z = 3(2x + 1) − 2 = 6x + 1$
Снова линейная функция. Такой слой может растянуть и повернуть сетку, но не согнуть её.</translation>
    </message>
    <message>
        <source>It bends, but this run got stuck. Try tanh, or a **New random start**.</source>
        <translation>Изгиб есть, но этот запуск застрял. Попробуйте tanh или **Новый случайный старт**.</translation>
    </message>
    <message>
        <source>Three lines make a triangle with soft corners. Each neuron adds an axis to hidden space, and with three a flat cut can part the classes.</source>
        <translation>Три прямые дали треугольник со скруглёнными углами. Каждый нейрон добавляет скрытому пространству ось, и при трёх осях классы уже можно разделить плоскостью.</translation>
    </message>
    <message>
        <source>Straighten two crescents</source>
        <translation>Распрямим полумесяцы</translation>
    </message>
    <message>
        <source>Each further layer bends what the one before has made. This network has two hidden layers, and the last has just two neurons, so that we can see all of its space.
Training looks for a bend after which the classes lie apart. The slider under **Hidden space** does that bend slowly, from the inputs to the layer.</source>
        <translation>Каждый следующий слой изгибает то, что получилось у предыдущего. В этой сети два скрытых слоя, и в последнем всего два нейрона, так что его пространство видно целиком.
Обучение ищет такой изгиб, после которого классы окажутся врозь. Ползунок на панели **Скрытое пространство** показывает его постепенно: от входов к слою.</translation>
    </message>
    <message>
        <source>Play until the error is below 0.005. Then drag the slider back, to see where each point came from.</source>
        <translation>Обучайте, пока ошибка не станет меньше 0.005. Затем отведите ползунок назад и посмотрите, откуда пришла каждая точка.</translation>
    </message>
    <message>
        <source>The network has not learned a crooked boundary so much as a way to straighten the data.</source>
        <translation>Сеть выучила не столько кривую границу, сколько способ распрямить данные.</translation>
    </message>
    <message>
        <source>The classes are not apart yet. Train further first.</source>
        <translation>Классы ещё не разошлись. Сначала обучите сеть.</translation>
    </message>
    <message>
        <source>Trained. Now drag the slider more than half of the way back.</source>
        <translation>Сеть обучена. Теперь отведите ползунок назад больше чем наполовину.</translation>
    </message>
    <message>
        <source>- One neuron draws one straight line, which is too little for XOR.
- A **hidden layer** gives each row a new place. The output neuron draws its line there.
- Only an activation that bends can fold the plane.
- More neurons and more layers can fold it in more ways.
Next: how to find the slope of a weight that lies far from the error.</source>
        <translation>- Один нейрон проводит одну прямую, а для XOR этого мало.
- **Скрытый слой** даёт каждой строке новые координаты. В них выходной нейрон и проводит свою прямую.
- Согнуть плоскость может только нелинейная функция активации.
- Чем больше нейронов и слоёв, тем сложнее изгибы.
Дальше — как найти производную по весу, который стоит далеко от выхода.</translation>
    </message>
    <message>
        <source>**Backpropagation** is the chain rule on a whole network. Let us do one step by hand, to two decimals.
The upper hidden neuron&apos;s sum is $0.8·2 + 0.6 = 2.2$, and the sigmoid makes that $a = 0.9$. The lower one gives 0.25.
Each of them feeds both outputs, which are linear: they just pass their sums on.
$ŷ_{1} = 3·0.9 − 2·0.25 + 0.8 = 3$</source>
        <translation>**Обратное распространение ошибки** — это цепное правило для целой сети. Сделаем один шаг вручную, с точностью до сотых.
Сумма верхнего скрытого нейрона равна $0.8·2 + 0.6 = 2.2$, и сигмоида даёт $a = 0.9$. Нижний выдаёт 0.25.
Оба сигнала идут в оба выходных нейрона. Те линейные: просто выдают свою сумму.
$ŷ_{1} = 3·0.9 − 2·0.25 + 0.8 = 3$</translation>
    </message>
    <message>
        <source>$1·0.9 + 4·0.25 − 0.3 = 1.6$. The targets are 1 and 2.6, so the misses are 2 and −1.</source>
        <translation>$1·0.9 + 4·0.25 − 0.3 = 1.6$. Эталоны равны 1 и 2.6, значит, невязки равны 2 и −1.</translation>
    </message>
    <message>
        <source>Add this neuron&apos;s bias too.</source>
        <translation>Прибавьте ещё смещение этого нейрона.</translation>
    </message>
    <message>
        <source>Nudge an output</source>
        <translation>Сдвинем выход</translation>
    </message>
    <message>
        <source>The error adds up both squared misses:
$J = ½·(2^{2} + (−1)^{2}) = 2.5$
Which neuron is to blame, and how much? Ask by nudging. Move a neuron&apos;s sum $z$ a little, and $J$ changes by some multiple of the nudge.
That multiple is the neuron&apos;s **δ** (delta).</source>
        <translation>В ошибку входят квадраты обеих невязок:
$J = ½·(2^{2} + (−1)^{2}) = 2.5$
Какой нейрон в ней виноват и насколько? Выясним это сдвигом. Если чуть изменить сумму $z$ нейрона, $J$ изменится на этот сдвиг, умноженный на некоторое число.
Это число называют **δ** (дельта) нейрона.</translation>
    </message>
    <message>
        <source>Drag the upper output neuron, to raise its sum by about 0.1. By how much does $J$ change?</source>
        <translation>Потяните верхний выходной нейрон, чтобы его сумма выросла примерно на 0.1. На сколько изменится $J$?</translation>
    </message>
    <message>
        <source>By about twice the nudge. So this neuron&apos;s δ is 2, which is just its miss.</source>
        <translation>Примерно вдвое больше, чем сумма. Значит, δ этого нейрона равна 2, то есть его невязке.</translation>
    </message>
    <message>
        <source>Slopes describe small changes only. Come back to about 0.1.</source>
        <translation>Производные описывают только малые изменения. Вернитесь примерно к 0.1.</translation>
    </message>
    <message>
        <source>That lowers the sum, and $J$ with it. Drag the other way.</source>
        <translation>Так сумма уменьшается, а с ней и $J$. Тяните в другую сторону.</translation>
    </message>
    <message>
        <source>① The outputs&apos; δ</source>
        <translation>① δ выходных нейронов</translation>
    </message>
    <message>
        <source>We need not nudge to find δ. From an output&apos;s sum to $J$ there are two gates. The activation multiplies a nudge by its slope $f′(z)$, and the error by the miss:
$δ = (ŷ − y)·f′(z)$
A linear neuron&apos;s slope is 1. So the upper output has
$δ = (3 − 1)·1 = 2$</source>
        <translation>Найти δ можно и без сдвига. От суммы выходного нейрона до $J$ два узла. Активация умножает сдвиг на свою производную $f′(z)$, а ошибка — на невязку:
$δ = (ŷ − y)·f′(z)$
У линейного нейрона производная равна 1. Для верхнего выхода:
$δ = (3 − 1)·1 = 2$</translation>
    </message>
    <message>
        <source>$(1.6 − 2.6)·1 = −1$. It is negative: a larger sum here would lower $J$.</source>
        <translation>$(1.6 − 2.6)·1 = −1$. Она отрицательна: если эта сумма вырастет, $J$ уменьшится.</translation>
    </message>
    <message>
        <source>That is the upper one&apos;s. The lower output has its own target.</source>
        <translation>Это δ верхнего нейрона. У нижнего свой эталон.</translation>
    </message>
    <message>
        <source>One nudge, two paths</source>
        <translation>Один сдвиг, два пути</translation>
    </message>
    <message>
        <source>A hidden neuron has no target, and so no miss. But it can be nudged like any other.
The upper one feeds both outputs, by the weights 3 and 1. Raise its sum, and both outputs rise.
That harms $ŷ_{1}$, which is too high already, and helps $ŷ_{2}$, which is too low.</source>
        <translation>Правильный ответ для скрытого нейрона неизвестен, поэтому нет и невязки. Но сдвинуть его можно, как любой другой.
Верхний связан с обоими выходами, с весами 3 и 1. Если увеличить его сумму, вырастут оба.
Для $ŷ_{1}$ это плохо: он и так завышен. А для $ŷ_{2}$ хорошо: он занижен.</translation>
    </message>
    <message>
        <source>We nudge the upper hidden neuron&apos;s sum up. What does $J$ do?</source>
        <translation>Чуть увеличим сумму верхнего скрытого нейрона. Что станет с $J$?</translation>
    </message>
    <message>
        <source>It stays the same</source>
        <translation>Не изменится</translation>
    </message>
    <message>
        <source>Only if the two paths were equally strong. Multiply each weight by the δ at its end.</source>
        <translation>Так было бы, будь оба пути одинаково сильны. Умножьте каждый вес на δ в конце его связи.</translation>
    </message>
    <message>
        <source>It rises</source>
        <translation>Вырастет</translation>
    </message>
    <message>
        <source>The upper path counts $3·2 = 6$, and the lower only $1·(−1) = −1$. Together they make 5.</source>
        <translation>Верхний путь даёт $3·2 = 6$, а нижний — лишь $1·(−1) = −1$. Вместе выходит 5.</translation>
    </message>
    <message>
        <source>It falls</source>
        <translation>Уменьшится</translation>
    </message>
    <message>
        <source>The lower path does lower it. But compare the weights, and the outputs&apos; δ.</source>
        <translation>Нижний путь и правда её уменьшает. Но сравните веса и δ выходных нейронов.</translation>
    </message>
    <message>
        <source>So send each output&apos;s δ back along its weight, and add up the paths. That is the Σ in ②.
One gate is left: the neuron&apos;s own sigmoid. Its slope is always $a(1 − a)$, here $0.9·0.1 = 0.09$.
For the upper hidden neuron,
$δ = (3·2 + 1·(−1))·0.09 = 0.45$</source>
        <translation>Итак, передаём δ каждого выхода назад, умножая на вес связи, и складываем пути. Это и есть Σ в ②.
Остался один узел — сигмоида самого нейрона. Её производная всегда равна $a(1 − a)$, здесь $0.9·0.1 = 0.09$.
Для верхнего скрытого нейрона
$δ = (3·2 + 1·(−1))·0.09 = 0.45$</translation>
    </message>
    <message>
        <source>$(−2·2 + 4·(−1))·0.25·0.75 = −1.5$. Both paths agree that this sum should grow.</source>
        <translation>$(−2·2 + 4·(−1))·0.25·0.75 = −1.5$. По обоим путям выходит, что эту сумму надо увеличить.</translation>
    </message>
    <message>
        <source>That is one path. Add the other.</source>
        <translation>Это только один путь. Прибавьте второй.</translation>
    </message>
    <message>
        <source>Mind the signs: each path has one negative factor.</source>
        <translation>Следите за знаками: в каждом пути один множитель отрицательный.</translation>
    </message>
    <message>
        <source>With every δ known, each parameter is one gate away.
③ Nudge a bias, and the sum moves by just as much. So $∂J/∂b = δ$.
④ Nudge a weight, and the sum moves by the nudge times the signal $a_{in}$ that comes in along it. So $∂J/∂w = δ·a_{in}$.
For the weight 0.8, that is $0.45·2 = 0.9$.</source>
        <translation>Все δ известны, и до любого параметра остался один узел.
③ Изменим смещение — сумма изменится на столько же. Значит, $∂J/∂b = δ$.
④ Сдвинем вес — сумма изменится на сдвиг, умноженный на входящий сигнал $a_{in}$. Значит, $∂J/∂w = δ·a_{in}$.
Для веса 0.8 это $0.45·2 = 0.9$.</translation>
    </message>
    <message>
        <source>$δ·x = −1.5·2 = −3$. A strong signal makes a weight matter more.</source>
        <translation>$δ·x = −1.5·2 = −3$. Чем сильнее сигнал, тем больше влияет вес.</translation>
    </message>
    <message>
        <source>That is δ alone. Multiply by the signal, $x = 2$.</source>
        <translation>Это только δ. Умножьте на сигнал $x = 2$.</translation>
    </message>
    <message>
        <source>Take the signal that goes into the neuron, not the one that comes out.</source>
        <translation>Возьмите сигнал, который входит в нейрон, а не тот, что выходит.</translation>
    </message>
    <message>
        <source>Each of the six weights and four biases now has its slope beside it, in violet. Together they are the gradient.
A slope is a forecast: nudge this one number, and $J$ changes by about the slope times the nudge.
On this page, dragging a weight only nudges it, and the diagram shows where the change goes.</source>
        <translation>Рядом с каждым из шести весов и четырёх смещений теперь стоит фиолетовая производная. Вместе они составляют градиент.
Производная — это прогноз: сдвиньте одно это число, и $J$ изменится примерно на сдвиг, умноженный на производную.
Здесь, потянув вес, вы лишь пробуете сдвиг, а схема показывает, куда он идёт.</translation>
    </message>
    <message>
        <source>Find the weight for which a nudge of about 0.1 lowers $J$ most, and drag it.</source>
        <translation>Найдите вес, сдвиг которого примерно на 0.1 сильнее всего уменьшит $J$, и потяните его.</translation>
    </message>
    <message>
        <source>The steepest slope, −3, promises a fall of 0.3 for a nudge of 0.1, and $J$ really falls to 2.2.</source>
        <translation>Наибольшая по модулю производная, −3, при сдвиге 0.1 обещает спад на 0.3. И $J$ действительно падает до 2.2.</translation>
    </message>
    <message>
        <source>The right weight, but $J$ rose. Go against the slope: it is negative, so add.</source>
        <translation>Вес выбран верно, но $J$ выросла. Производная отрицательна, значит, его надо увеличить.</translation>
    </message>
    <message>
        <source>Another weight has a steeper slope. Compare their sizes, whatever the sign.</source>
        <translation>У другого веса производная больше по модулю. Сравните их, не глядя на знак.</translation>
    </message>
    <message>
        <source>Backpropagation only finds the slopes. The step itself is plain gradient descent:
$w ← w − α·∂J/∂w$
With $α = 0.1$, our steepest weight becomes $−0.7 − 0.1·(−3) = −0.4$.
No weight moves until every slope is known, so δ always goes back through the old weights.
Press **Next**: $J$ falls from 2.5 to 0.77. Then press **Back** and try another rate.</source>
        <translation>Обратное распространение лишь находит производные. Сам шаг — обычный градиентный спуск:
$w ← w − α·∂J/∂w$
При $α = 0.1$ наш вес станет равен $−0.7 − 0.1·(−3) = −0.4$.
Веса меняют, только найдя все производные: δ всегда идёт назад через старые веса.
Нажмите **Далее**: $J$ упадёт с 2.5 до 0.77. Затем нажмите **Назад** и смените скорость.</translation>
    </message>
    <message>
        <source>Find a rate at which the very first step takes $J$ below 0.4.</source>
        <translation>Найдите скорость, при которой первый же шаг опустит $J$ ниже 0.4.</translation>
    </message>
    <message>
        <source>One step has removed most of the error. With many rows, their slopes are averaged, and it takes many steps.</source>
        <translation>Один шаг убрал большую часть ошибки. Когда строк много, производные усредняют, и шагов нужно много.</translation>
    </message>
    <message>
        <source>The step was too short. Press **Back**, raise the rate a little, then **Next**.</source>
        <translation>Шаг слишком короткий. Нажмите **Назад**, чуть увеличьте скорость, затем **Далее**.</translation>
    </message>
    <message>
        <source>The step overshot. Press **Back**, lower the rate, then **Next**.</source>
        <translation>Шаг слишком длинный. Нажмите **Назад**, уменьшите скорость, затем **Далее**.</translation>
    </message>
    <message>
        <source>Only one step is allowed. Press **Reset** (↺) to return to the start.</source>
        <translation>Разрешён только один шаг. Нажмите **Сброс** (↺), чтобы вернуться к старту.</translation>
    </message>
    <message>
        <source>Going backwards, each δ is found once, and then serves every weight before it.
**Gradient check** finds a slope the slow way: it nudges one weight up and down, running the network twice. The two agree.
Books differ in their letters, and some flip the sign of δ and add the step. Choose yours under **Menu ▸ My book**.</source>
        <translation>При обратном ходе каждую δ находят один раз, а нужна она всем весам перед ней.
**Проверка градиента** ищет производную в лоб: сдвигает вес вверх и вниз и дважды запускает сеть. Результат тот же.
Обозначения в учебниках разные, а где-то у δ другой знак. Выберите свой: **Меню ▸ Мой учебник**.</translation>
    </message>
    <message>
        <source>New numbers, and this time the pencil is yours. **This step** asks for one value after another.
- Forward: each $z$ and $a$, then $J$.
- Back: the outputs&apos; δ, then the hidden one&apos;s, by both paths. ReLU&apos;s slope is 1 for a positive sum.
- The slopes, and the new weights.
**Hint** shows the formula. **Another one** gives fresh numbers.</source>
        <translation>Числа новые, и теперь считаете вы. Панель **Этот шаг** спрашивает значения одно за другим.
- Вперёд: все $z$ и $a$, затем $J$.
- Назад: δ выходных нейронов, затем скрытого, по обоим путям. При положительной сумме производная ReLU равна 1.
- Производные и новые веса.
**Подсказка** покажет формулу, а **Ещё пример** даст другие числа.</translation>
    </message>
    <message>
        <source>- Go forward, and keep every sum and signal.
- An output&apos;s δ is its miss times $f′$.
- A hidden neuron&apos;s δ is the next layer&apos;s δ, sent back along the weights, added up, and multiplied by its own $f′$.
- A bias&apos;s slope is δ, and a weight&apos;s is δ times the signal that it carries.
Next: what can go wrong on the way back through many layers.</source>
        <translation>- При прямом ходе запоминаем все суммы и сигналы.
- δ выходного нейрона — его невязка, умноженная на $f′$.
- Для скрытого нейрона умножаем δ следующего слоя на веса связей, складываем и умножаем на его $f′$.
- Производная по смещению равна δ, а по весу — δ, умноженной на входящий сигнал.
Дальше — что может пойти не так, когда слоёв много.</translation>
    </message>
    <message>
        <source>The same numbers go in, so the same step comes out. However many steps follow, the twins never part.</source>
        <translation>Те же числа дают тот же шаг. Сколько шагов ни делай, близнецы останутся одинаковыми.</translation>
    </message>
    <message>
        <source>Only 1/64 of the signal arrives. This is the **vanishing gradient**.</source>
        <translation>Доходит лишь 1/64 сигнала. Это **затухание градиента**.</translation>
    </message>
    <message>
        <source>- Neurons that start alike stay alike, so weights start **random**.
- They also start small, or the neurons saturate. Xavier&apos;s rule gives a good size.
- Each layer multiplies $δ$ by $f′$, so behind many sigmoids the gradient **vanishes**. Tanh and ReLU let more of it through.
Next: steps that are cleverer than plain descent.</source>
        <translation>- Нейроны с одинаковым стартом так и остаются одинаковыми, поэтому начальные веса берут **случайными**.
- И небольшими, иначе нейроны насыщаются. Подходящий размер даёт правило Ксавье.
- Каждый слой умножает $δ$ на $f′$, и после многих сигмоид градиент **затухает**. ReLU и tanh пропускают его лучше.
Дальше — правила похитрее обычного спуска.</translation>
    </message>
    <message>
        <source>The total grows to 17, so the step is longer on gentler ground. Then the ball rolls past the bottom and swings back.</source>
        <translation>Сумма выросла до 17: склон стал более пологим, а шаг — длиннее. Затем шарик проскочит дно и качнётся назад.</translation>
    </message>
    <message>
        <source>Find a $β$ with which the ball comes to rest at the bottom within 80 steps. Press **Reset** (↺) before each try.</source>
        <translation>Подберите $β$, при котором шарик остановится на дне не более чем за 80 шагов. Перед каждой попыткой нажимайте **Сброс** (↺).</translation>
    </message>
    <message>
        <source>The settings changed in mid-run. Press **Reset** (↺) and play from the start.</source>
        <translation>Настройки изменились на ходу. Нажмите **Сброс** (↺) и запустите с начала.</translation>
    </message>
    <message>
        <source>Too little memory: the ball still crawls. Press **Reset** (↺) and raise $β$.</source>
        <translation>Памяти мало: шарик всё ещё ползёт. Нажмите **Сброс** (↺) и увеличьте $β$.</translation>
    </message>
    <message>
        <source>Too little friction: the ball keeps swinging. Press **Reset** (↺) and lower $β$.</source>
        <translation>Трения мало: шарик всё качается. Нажмите **Сброс** (↺) и уменьшите $β$.</translation>
    </message>
    <message>
        <source>$−0.1·25/25 = −0.1$. Steep or gentle, the first move is $α$. So the ball sets off diagonally.</source>
        <translation>$−0.1·25/25 = −0.1$. Круто или полого, первый сдвиг равен $α$. Поэтому шарик пойдёт по диагонали.</translation>
    </message>
    <message>
        <source>$m = 0.9·m + g$ gives $m = 10g$. In this race Adam stops first, then momentum, while descent is still on its way. Other rates can change the order.</source>
        <translation>Из $m = 0.9·m + g$ следует $m = 10g$. В этой гонке первым остановится Adam, за ним импульс, а спуск ещё будет в пути. При других скоростях порядок может быть иным.</translation>
    </message>
    <message>
        <source>Play with plain descent. Then press **Reset** (↺), and find a **Rule** that brings the error below 0.01 within 500 steps.</source>
        <translation>Запустите обычный спуск. Затем нажмите **Сброс** (↺) и найдите **Правило**, с которым ошибка упадёт ниже 0.01 за 500 шагов.</translation>
    </message>
    <message>
        <source>The slopes are tiny here, and so are these steps. Press **Reset** (↺) and try a rule that divides by the slope&apos;s size.</source>
        <translation>Производные здесь крошечные, и шаги тоже. Нажмите **Сброс** (↺) и возьмите правило, которое делит на величину производной.</translation>
    </message>
    <message>
        <source>Not in time. Press **Reset** (↺) and try Adam with a rate near 0.02.</source>
        <translation>Не успели. Нажмите **Сброс** (↺) и попробуйте Adam со скоростью около 0.02.</translation>
    </message>
    <message>
        <source>- **Momentum** keeps a fading total of the slopes. Zigzags cancel in it, and a steady slope adds up.
- **RMSProp** divides each slope by its usual size, so that every weight gets a step that suits it.
- **Adam** does both, and is a common first choice.
- All of them use the same gradient.
Next: does the network work on rows that it has never seen?</source>
        <translation>- **Импульс** накапливает производные, постепенно забывая старые. Зигзаги при этом гасятся, а постоянный уклон разгоняет шарик.
- **RMSProp** делит каждую производную на её обычную величину, и каждый вес получает подходящий шаг.
- **Adam** делает и то и другое; с него обычно и начинают.
- Градиент у всех этих правил один и тот же.
Дальше — справится ли сеть со строками, которых не видела?</translation>
    </message>
    <message>
        <source>Read it as a probability: the network is about two thirds sure.</source>
        <translation>Её можно читать как вероятность: сеть уверена примерно на две трети.</translation>
    </message>
    <message>
        <source>First it learns the crescents, then it bends around single wrong points. This is **overfitting**.</source>
        <translation>Сначала сеть выучит полумесяцы, а потом начнёт огибать отдельные неверные точки. Это **переобучение**.</translation>
    </message>
    <message>
        <source>More rows</source>
        <translation>Больше данных</translation>
    </message>
    <message>
        <source>The best cure is more data. Here is the same network with 1000 rows and no penalty.
A wrong target now has many right neighbours, and they outvote it. Press **Play**: the two errors stay close.</source>
        <translation>Лучшее средство — больше данных. Вот та же сеть без штрафа, но строк теперь 1000.
У каждой точки с неверной меткой много верных соседей, и они перевешивают. Нажмите **Пуск**: обе ошибки держатся рядом.</translation>
    </message>
    <message>
        <source>- **Softmax** turns sums into shares of the classes, and **cross-entropy** charges for a small share of the right one.
- Only rows that are **held out** tell how good a network is.
- When their error rises while the training error falls, it is **overfitting**. Stop early, add a penalty, or find more data.
Next: how a few simple bends add up to any curve.</source>
        <translation>- **Softmax** превращает суммы в доли классов, а **кросс-энтропия** штрафует за малую долю верного класса.
- Насколько хороша сеть, показывают только **тестовые** строки.
- Если ошибка на них растёт, а на обучающих падает, это **переобучение**. Остановитесь раньше, добавьте штраф или найдите больше данных.
Дальше — как из простых изгибов складывается любая кривая.</translation>
    </message>
    <message>
        <source>The chain rule</source>
        <translation>Цепное правило</translation>
    </message>
    <message>
        <source>A row of gates</source>
        <translation>Цепочка узлов</translation>
    </message>
    <message>
        <source>Between a hidden weight and the error lie many operations. To find its slope, we take them one at a time.
Here $J = (3w − 2)^{2}$ is drawn as three **gates**: times 3, minus 2, and squared. Each does one small thing, and hands its result on.
With $w = 2$, the first gate gives 6, and the second 4.</source>
        <translation>Между скрытым весом и ошибкой много действий. Чтобы найти производную, разберём их по одному.
Здесь $J = (3w − 2)^{2}$ нарисована как три **узла**: умножить на 3, вычесть 2, возвести в квадрат. Каждый делает одно простое действие и передаёт результат дальше.
При $w = 2$ первый узел даёт 6, а второй — 4.</translation>
    </message>
    <message>
        <source>What does the last gate give?</source>
        <translation>Что выдаст последний узел?</translation>
    </message>
    <message>
        <source>$4^{2} = 16$. Working out the values, gate by gate, is the **forward pass**.</source>
        <translation>$4^{2} = 16$. Вычисление значений, узел за узлом, называют **прямым ходом**.</translation>
    </message>
    <message>
        <source>To square is to multiply a number by itself.</source>
        <translation>Возвести в квадрат — значит умножить число само на себя.</translation>
    </message>
    <message>
        <source>The last gate gets the second gate&apos;s result, not the first&apos;s.</source>
        <translation>Последний узел получает результат второго узла, а не первого.</translation>
    </message>
    <message>
        <source>Follow a nudge</source>
        <translation>Проследим за сдвигом</translation>
    </message>
    <message>
        <source>A **nudge** is a small change to one number. It travels through the gates, and each of them multiplies it:
- “times 3” makes it 3 times as large;
- “minus 2” passes it on as it is;
- the square multiplies it by about twice its own input, here by 8.
That factor is the gate&apos;s **slope**.</source>
        <translation>**Сдвиг** — это малое изменение одного числа. Он проходит через узлы, и каждый его умножает:
- умножение на 3 увеличивает его в 3 раза;
- вычитание 2 передаёт как есть;
- квадрат умножает примерно на свой удвоенный вход, здесь на 8.
Этот множитель — **производная** узла.</translation>
    </message>
    <message>
        <source>Drag $w$ up by about 0.1, and watch the nudge grow on its way to $J$.</source>
        <translation>Потяните $w$, увеличив его примерно на 0.1, и посмотрите, как сдвиг растёт на пути к $J$.</translation>
    </message>
    <message>
        <source>A nudge of 0.1 becomes 0.3, stays 0.3, and ends as 2.49: about 8 times as much.</source>
        <translation>Сдвиг 0.1 превращается в 0.3, остаётся равным 0.3 и в конце даёт 2.49 — примерно в 8 раз больше.</translation>
    </message>
    <message>
        <source>That makes $w$ smaller, and every change negative. Drag the other way.</source>
        <translation>Так $w$ уменьшается, и все изменения отрицательны. Тяните в другую сторону.</translation>
    </message>
    <message>
        <source>Slopes multiply</source>
        <translation>Производные перемножаются</translation>
    </message>
    <message>
        <source>One gate after another multiplies the nudge. So the slope of the whole row is the product of the gates&apos; slopes. This is the **chain rule**.
We work from the end. $J$ changes 8 times as fast as the square&apos;s input. One gate further back, that is $8·1 = 8$.
These numbers, in violet, are the slopes of $J$ by each value. Finding them is the **backward pass**.</source>
        <translation>Узлы один за другим умножают сдвиг. Поэтому производная всей цепочки равна произведению производных её узлов. Это **цепное правило**.
Пойдём с конца. $J$ меняется в 8 раз быстрее, чем вход квадрата. Ещё на узел раньше получаем $8·1 = 8$.
Эти фиолетовые числа — производные $J$ по каждому значению. Их вычисление называют **обратным ходом**.</translation>
    </message>
    <message>
        <source>Go back through “times 3”. What is $∂J/∂w$?</source>
        <translation>Пройдите назад через умножение на 3. Чему равна $∂J/∂w$?</translation>
    </message>
    <message>
        <source>$8·1·3 = 24$. It foretells $24·0.1 = 2.4$ for our nudge, which really gave 2.49.</source>
        <translation>$8·1·3 = 24$. Для нашего сдвига это даёт прогноз $24·0.1 = 2.4$, а на самом деле вышло 2.49.</translation>
    </message>
    <message>
        <source>Slopes along one path are multiplied, not added.</source>
        <translation>Производные вдоль одного пути перемножают, а не складывают.</translation>
    </message>
    <message>
        <source>Multiply by the gate&apos;s slope, not by its value.</source>
        <translation>Умножайте на производную узла, а не на его значение.</translation>
    </message>
    <message>
        <source>A gate with two inputs</source>
        <translation>Узел с двумя входами</translation>
    </message>
    <message>
        <source>Now the first gate multiplies two numbers, $x = 2$ and $w = 5$.
Nudge one of them, and the product moves by the nudge times the **other**. So a product&apos;s slope by one input is its other input.
The slope that has come back to this gate is 6. For $x$, that makes $6·5 = 30$.</source>
        <translation>Теперь первый узел перемножает два числа, $x = 2$ и $w = 5$.
Сдвиньте одно из них, и произведение изменится на этот сдвиг, умноженный на **другое**. Значит, производная произведения по одному множителю равна другому.
К этому узлу с конца пришла производная 6. Для $x$ получаем $6·5 = 30$.</translation>
    </message>
    <message>
        <source>What is $∂J/∂w$?</source>
        <translation>Чему равна $∂J/∂w$?</translation>
    </message>
    <message>
        <source>$6·2 = 12$. That is why a weight&apos;s slope always has its input as a factor.</source>
        <translation>$6·2 = 12$. Вот почему в производной по весу всегда есть множитель — его вход.</translation>
    </message>
    <message>
        <source>That is the slope by $x$. For $w$, take the other input.</source>
        <translation>Это производная по $x$. Для $w$ возьмите другой множитель.</translation>
    </message>
    <message>
        <source>That is the gate&apos;s own slope. Multiply it by what has come back.</source>
        <translation>Это производная самого узла. Умножьте её на то, что пришло с конца.</translation>
    </message>
    <message>
        <source>Paths add up</source>
        <translation>Пути складываются</translation>
    </message>
    <message>
        <source>In $J = w^{2} − 6w$, the number $w$ feeds two gates. Its nudge splits, takes both paths, and meets itself again at the minus.
At $w = 5$:
- the path through the square multiplies it by 10;
- the other by 6 and then by −1, which makes −6.
Both changes arrive at $J$.</source>
        <translation>В формуле $J = w^{2} − 6w$ число $w$ входит в два узла. Его сдвиг идёт по обоим путям, и они сходятся в узле вычитания.
При $w = 5$:
- путь через квадрат умножает сдвиг на 10;
- другой — на 6, а затем на −1, то есть на −6.
До $J$ доходят оба изменения.</translation>
    </message>
    <message>
        <source>The two paths have the slopes 10 and −6. What is $∂J/∂w$?</source>
        <translation>Производные по двум путям равны 10 и −6. Чему равна $∂J/∂w$?</translation>
    </message>
    <message>
        <source>$10 − 6 = 4$. Multiply along each path, and add where paths join.</source>
        <translation>$10 − 6 = 4$. Вдоль пути перемножаем, а где пути сходятся — складываем.</translation>
    </message>
    <message>
        <source>The nudge does not take one path after the other. It takes both side by side.</source>
        <translation>Сдвиг проходит эти пути не по очереди, а одновременно.</translation>
    </message>
    <message>
        <source>Keep the sign: the second path lowers $J$.</source>
        <translation>Не теряйте знак: второй путь уменьшает $J$.</translation>
    </message>
    <message>
        <source>A neuron is four gates</source>
        <translation>Нейрон — это четыре узла</translation>
    </message>
    <message>
        <source>A neuron and its error are gates too: times the input, plus the bias, the activation, and the error.
This one is a ReLU with a positive sum, where its slope is 1. Going back:
- the error&apos;s slope is the miss, $4 − 1 = 3$;
- ReLU and the plus pass that on;
- the product makes it $3·2 = 6$ for the weight.</source>
        <translation>Нейрон вместе с ошибкой — тоже узлы: умножить на вход, прибавить смещение, применить активацию, найти ошибку.
Здесь ReLU с положительной суммой, её производная равна 1. Идём назад:
- производная ошибки — это невязка, $4 − 1 = 3$;
- ReLU и сложение передают её как есть;
- произведение даёт для веса $3·2 = 6$.</translation>
    </message>
    <message>
        <source>The slope is positive, so down is the other way. You have taken a step of descent by hand.</source>
        <translation>Производная положительна, значит, вес надо уменьшать. Вы сделали шаг спуска вручную.</translation>
    </message>
    <message>
        <source>$J$ rose. Go against the slope&apos;s sign.</source>
        <translation>$J$ выросла. Двигайтесь против знака производной.</translation>
    </message>
    <message>
        <source>The right way, but too far for a nudge.</source>
        <translation>Направление верное, но сдвиг слишком велик.</translation>
    </message>
    <message>
        <source>A closed gate</source>
        <translation>Закрытый узел</translation>
    </message>
    <message>
        <source>The same neuron, with a much lower bias. Its sum is now $6 − 8 = −2$, so ReLU puts out 0.
The target is still 1. The neuron is wrong, and a larger weight would bring its sum closer to where it should be.</source>
        <translation>Тот же нейрон, но смещение намного меньше. Теперь сумма равна $6 − 8 = −2$, и ReLU выдаёт 0.
Эталон по-прежнему равен 1. Нейрон ошибается, и с ростом веса его сумма приблизилась бы к нужной.</translation>
    </message>
    <message>
        <source>We nudge the weight up by 0.1. What does $J$ do?</source>
        <translation>Увеличим вес на 0.1. Что станет с $J$?</translation>
    </message>
    <message>
        <source>The sum does grow. But does ReLU&apos;s output change?</source>
        <translation>Сумма и правда вырастет. Но изменится ли выход ReLU?</translation>
    </message>
    <message>
        <source>Follow the nudge as far as ReLU. What comes out?</source>
        <translation>Проследите за сдвигом до ReLU. Что будет на выходе?</translation>
    </message>
    <message>
        <source>ReLU is flat here, and its slope is 0. One 0 in a product stops the nudge going forward, and the slope coming back.</source>
        <translation>Здесь ReLU плоская, её производная равна 0. Один множитель 0 не пропускает ни сдвиг вперёд, ни производную назад.</translation>
    </message>
    <message>
        <source>- Any formula is a graph of simple **gates**. Values go forward through it.
- Each gate multiplies a nudge by its own slope.
- The **chain rule**: multiply the slopes along a path, and add up the paths.
- One pass back from $J$ gives its slope by every value.
Next, in lesson 12: the same on a whole network.</source>
        <translation>- Любая формула — это граф из простых **узлов**. Значения идут по нему вперёд.
- Каждый узел умножает сдвиг на свою производную.
- **Цепное правило**: вдоль пути производные перемножают, а пути складывают.
- Один обратный ход от $J$ даёт производные по всем значениям сразу.
Дальше, в уроке 12, — то же самое для целой сети.</translation>
    </message>
    <message>
        <source>Any curve from neurons</source>
        <translation>Любая кривая из нейронов</translation>
    </message>
    <message>
        <source>One neuron, one step</source>
        <translation>Один нейрон — одна ступень</translation>
    </message>
    <message>
        <source>With one input, a network&apos;s answer is a curve. This one has a single hidden sigmoid and a linear output, so its curve is one soft step.
Three numbers shape it. The hidden weight makes it steep, the hidden bias slides it sideways, and the **output weight** sets its height.</source>
        <translation>При одном входе ответ сети — это кривая. Здесь один скрытый нейрон с сигмоидой и линейный выход, поэтому кривая — одна плавная ступень.
Её форму задают три числа. Скрытый вес отвечает за крутизну, смещение двигает ступень вбок, а **выходной вес** задаёт высоту.</translation>
    </message>
    <message>
        <source>In **Network**, drag the output weight until the step reaches the dots.</source>
        <translation>На панели **Сеть** потяните выходной вес так, чтобы ступень дошла до точек.</translation>
    </message>
    <message>
        <source>A sigmoid climbs by 1, so a weight of 3 makes a step that is 3 high.</source>
        <translation>Сигмоида поднимается на 1, поэтому вес 3 даёт ступень высотой 3.</translation>
    </message>
    <message>
        <source>Now the step is too high.</source>
        <translation>Теперь ступень слишком высокая.</translation>
    </message>
    <message>
        <source>The step got lower. Drag the other way.</source>
        <translation>Ступень стала ниже. Тяните в другую сторону.</translation>
    </message>
    <message>
        <source>Two steps make a bump</source>
        <translation>Две ступени дают холм</translation>
    </message>
    <message>
        <source>The output neuron adds up what the hidden ones give. **Sum of neurons** draws each one&apos;s share, and their total.
The first neuron steps up by 3 at $x = −2$. A second one has its step at $x = 2$, but its output weight is still 0.
Beyond it, the dots come back down to 0.</source>
        <translation>Выходной нейрон складывает то, что дают скрытые. Панель **Сумма нейронов** показывает вклад каждого и общий итог.
Первый нейрон даёт подъём на 3 при $x = −2$. У второго ступень стоит при $x = 2$, но его выходной вес пока равен 0.
А точки за ней возвращаются к 0.</translation>
    </message>
    <message>
        <source>Which output weight must the second neuron have?</source>
        <translation>Каким должен быть выходной вес второго нейрона?</translation>
    </message>
    <message>
        <source>A step down cancels the step up: $3 − 3 = 0$. Two neurons make a bump, of any height and in any place.</source>
        <translation>Ступень вниз гасит ступень вверх: $3 − 3 = 0$. Два нейрона дают холм любой высоты и в любом месте.</translation>
    </message>
    <message>
        <source>Then it adds nothing, and the first neuron keeps the total high.</source>
        <translation>Тогда он ничего не добавит, а первый нейрон так и будет держать сумму наверху.</translation>
    </message>
    <message>
        <source>That makes a second step up.</source>
        <translation>Так получится ещё одна ступень вверх.</translation>
    </message>
    <message>
        <source>Build a staircase</source>
        <translation>Постройте лестницу</translation>
    </message>
    <message>
        <source>Now there is a step between every two dots. Each step lifts or lowers all of the curve after it, and leaves the rest alone.
So go through them in order of $x$. The first is done for you.
With more and narrower steps, such a staircase can follow any unbroken curve as closely as you like.</source>
        <translation>Теперь между каждыми двумя точками стоит ступень. Она поднимает или опускает всю кривую после себя, а остальное не трогает.
Поэтому идите по порядку, в сторону роста $x$. Первая ступень уже готова.
Если взять ступени поуже и побольше, такая лестница приблизит любую непрерывную кривую с какой угодно точностью.</translation>
    </message>
    <message>
        <source>Drag the other two output weights, so that the total passes through all four dots.</source>
        <translation>Потяните два других выходных веса так, чтобы сумма прошла через все четыре точки.</translation>
    </message>
    <message>
        <source>The weights 1, 2 and −1 are the changes from dot to dot.</source>
        <translation>Веса 1, 2 и −1 — это перепады от точки к точке.</translation>
    </message>
    <message>
        <source>The second step stands on the first, so it need only add the difference.</source>
        <translation>Вторая ступень стоит на первой, поэтому должна добавить только разницу.</translation>
    </message>
    <message>
        <source>The last dot is lower than the one before. That takes a step down.</source>
        <translation>Последняя точка ниже предыдущей. Нужна ступень вниз.</translation>
    </message>
    <message>
        <source>Let descent shape them</source>
        <translation>Пусть ступени подбирает спуск</translation>
    </message>
    <message>
        <source>Descent does better than a staircase. It also chooses where each step stands and how steep it is, and lets soft steps overlap.
But each neuron still gives only one rise or fall. Two cannot follow all the turns of this wave.
The + above the hidden layer in **Network** adds a neuron.</source>
        <translation>Спуск справляется лучше лестницы. Он сам выбирает место и крутизну каждой ступени, и плавные ступени накладываются друг на друга.
Но каждый нейрон по-прежнему даёт лишь один подъём или спад. Двум не повторить все изгибы этой волны.
Кнопка + над скрытым слоем на панели **Сеть** добавляет нейрон.</translation>
    </message>
    <message>
        <source>Press **Play**. Then add neurons and play again, until the error is below 0.005.</source>
        <translation>Нажмите **Пуск**. Затем добавляйте нейроны и запускайте снова, пока ошибка не станет меньше 0.005.</translation>
    </message>
    <message>
        <source>No neuron looks like the wave, and yet their sum does.</source>
        <translation>Ни один нейрон не похож на волну, а их сумма похожа.</translation>
    </message>
    <message>
        <source>The total misses a turn of the wave. Add a neuron or two.</source>
        <translation>Сумма пропускает изгиб волны. Добавьте нейрон-другой.</translation>
    </message>
    <message>
        <source>Such a curve exists, but descent has not found it from here. Add a neuron, or take a **New random start**.</source>
        <translation>Нужная кривая существует, но отсюда спуск её не нашёл. Добавьте нейрон или нажмите **Новый случайный старт**.</translation>
    </message>
    <message>
        <source>Beyond the last dot</source>
        <translation>За последней точкой</translation>
    </message>
    <message>
        <source>Here are five neurons after training. Between the first dot and the last, their sum follows the wave closely.
With enough neurons, one hidden layer can do that for any unbroken curve. This is called **universal approximation**.
But the error is measured only where there are rows.</source>
        <translation>Вот пять нейронов после обучения. Между первой и последней точкой их сумма почти совпадает с волной.
Если нейронов достаточно, один скрытый слой может так приблизить любую непрерывную кривую. Это **теорема об универсальной аппроксимации**.
Но ошибку измеряют только там, где есть данные.</translation>
    </message>
    <message>
        <source>What does the network&apos;s curve do far beyond the dots?</source>
        <translation>Как ведёт себя кривая сети далеко за пределами точек?</translation>
    </message>
    <message>
        <source>It goes on waving</source>
        <translation>Продолжает колебаться</translation>
    </message>
    <message>
        <source>Each turn takes a neuron. Are any left over?</source>
        <translation>На каждый изгиб нужен нейрон. Остались ли свободные?</translation>
    </message>
    <message>
        <source>It levels off</source>
        <translation>Выходит на постоянный уровень</translation>
    </message>
    <message>
        <source>Every step is flat far from its middle, and so is their sum. The network has learned these rows, not the law behind them.</source>
        <translation>Вдали от своей середины каждая ступень плоская, и их сумма тоже. Сеть выучила эти точки, а не закон, по которому они лежат.</translation>
    </message>
    <message>
        <source>It grows without end</source>
        <translation>Растёт без конца</translation>
    </message>
    <message>
        <source>Can a sum of five steps be higher than all five together?</source>
        <translation>Может ли сумма пяти ступеней оказаться выше, чем все пять вместе?</translation>
    </message>
    <message>
        <source>- Each hidden neuron gives one simple bend. Its weights set the place, the steepness and the height.
- The output neuron adds them up, and enough of them can follow any unbroken curve.
- That such weights exist does not promise that descent will find them.
- Beyond its data, a network knows nothing.
Next: a network that reads handwriting.</source>
        <translation>- Каждый скрытый нейрон даёт один простой изгиб. Его место, крутизну и высоту задают веса.
- Выходной нейрон их складывает, и если нейронов достаточно, получится любая непрерывная кривая.
- Нужные веса существуют, но это не значит, что спуск их найдёт.
- За пределами своих данных сеть ничего не знает.
Дальше — сеть, которая читает рукописные цифры.</translation>
    </message>
    <message>
        <source>Reading digits</source>
        <translation>Читаем цифры</translation>
    </message>
    <message>
        <source>A picture is a row</source>
        <translation>Картинка — это строка</translation>
    </message>
    <message>
        <source>Here are 1797 handwritten digits, collected by E. Alpaydin and C. Kaynak. Each is a picture of 8×8 **pixels**, and each pixel is a number: how much ink it holds.
So a picture is just a row with 64 inputs.
This network has no hidden layer. It has 10 output neurons, one for each digit, and each sees every pixel.</source>
        <translation>Перед вами 1797 рукописных цифр; их собрали Э. Алпайдин и Дж. Кайнак. Каждая — картинка из 8×8 **пикселей**, а каждый пиксель — число: сколько в нём чернил.
Значит, картинка — это просто строка, в которой 64 входа.
Скрытого слоя в этой сети нет. Есть 10 выходных нейронов, по одному на цифру, и каждый видит все пиксели.</translation>
    </message>
    <message>
        <source>How many weights has this network, not counting the biases?</source>
        <translation>Сколько в этой сети весов, не считая смещений?</translation>
    </message>
    <message>
        <source>$64·10 = 640$. A neuron has a weight for each pixel, so its weights make a picture too. For now they are random.</source>
        <translation>$64·10 = 640$. У нейрона по весу на пиксель, поэтому его веса — тоже картинка. Пока они случайны.</translation>
    </message>
    <message>
        <source>That is for one neuron.</source>
        <translation>Столько у одного нейрона.</translation>
    </message>
    <message>
        <source>Every pixel is joined to every neuron, so multiply.</source>
        <translation>Каждый пиксель связан с каждым нейроном, поэтому нужно умножить.</translation>
    </message>
    <message>
        <source>That counts the biases too.</source>
        <translation>Это вместе со смещениями.</translation>
    </message>
    <message>
        <source>Watch the weights learn</source>
        <translation>Смотрим, как учатся веса</translation>
    </message>
    <message>
        <source>Nothing here is new. Softmax gives each digit a share, cross-entropy measures the error, and descent steps on batches of 10 rows.
A fifth of the pictures are held out for the test.
In a neuron&apos;s picture, blue pixels count for its digit, and orange ones against.</source>
        <translation>Здесь нет ничего нового. Softmax даёт каждой цифре долю, кросс-энтропия измеряет ошибку, а спуск идёт по пакетам из 10 строк.
Пятая часть картинок отложена для теста.
На картинке весов синие пиксели говорят за цифру этого нейрона, а оранжевые — против.</translation>
    </message>
    <message>
        <source>Press **Play**, and train for 1000 steps or more, until 92% of the test pictures are read rightly.</source>
        <translation>Нажмите **Пуск** и сделайте хотя бы 1000 шагов, чтобы сеть верно читала 92% тестовых картинок.</translation>
    </message>
    <message>
        <source>The noise has turned into blurred stencils. Find the neuron for 0: it dislikes ink in the middle.</source>
        <translation>Из шума проступили размытые трафареты. Найдите нейрон для 0: чернила в середине говорят против этой цифры.</translation>
    </message>
    <message>
        <source>The shapes are coming out. Train on.</source>
        <translation>Очертания уже проступают. Продолжайте обучение.</translation>
    </message>
    <message>
        <source>Picture times weights</source>
        <translation>Картинка, умноженная на веса</translation>
    </message>
    <message>
        <source>A pixel is blank, and its weight is large and negative. What does it add to the sum?</source>
        <translation>Пиксель пуст, а его вес большой и отрицательный. Что он добавит к сумме?</translation>
    </message>
    <message>
        <source>It lowers the sum a lot</source>
        <translation>Сильно уменьшит её</translation>
    </message>
    <message>
        <source>It would if it held ink. What number is a blank pixel?</source>
        <translation>Так было бы, будь в нём чернила. А каким числом записан пустой пиксель?</translation>
    </message>
    <message>
        <source>It raises the sum</source>
        <translation>Увеличит её</translation>
    </message>
    <message>
        <source>Multiply the weight by the pixel&apos;s number.</source>
        <translation>Умножьте вес на число в этом пикселе.</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Ничего</translation>
    </message>
    <message>
        <source>Add a hidden layer</source>
        <translation>Добавим скрытый слой</translation>
    </message>
    <message>
        <source>One stencil for each digit is stiff, for people write the same digit in different ways.
So put 16 hidden neurons in between. Nobody tells them what to look for. Each grows a pattern of its own, and the outputs weigh those patterns instead of pixels.
The gallery holds the test pictures that are read wrongly.</source>
        <translation>Одного трафарета на цифру мало: люди пишут одну и ту же цифру по-разному.
Поэтому добавим 16 скрытых нейронов. Никто не говорит им, что искать. У каждого складывается свой узор, а выходные нейроны взвешивают уже узоры, а не пиксели.
В галерее собраны тестовые картинки, прочитанные неверно.</translation>
    </message>
    <message>
        <source>The gallery is thinning out. Train on.</source>
        <translation>Промахов становится меньше. Продолжайте обучение.</translation>
    </message>
    <message>
        <source>Your own handwriting</source>
        <translation>Ваш почерк</translation>
    </message>
    <message>
        <source>The network is trained. Draw on the pad with the mouse or a finger, and the bars answer as you go.
Your drawing is centred, scaled and cut into 8×8 pixels, as the data was.
The network knows only these ten classes. Scribble something that is no digit, and it will still name one.</source>
        <translation>Сеть обучена. Рисуйте в поле мышью или пальцем, и столбики будут отвечать на ходу.
Ваш рисунок центрируется, масштабируется и делится на 8×8 пикселей, как и обучающие данные.
Сеть знает только эти десять классов. Нарисуйте каракули, и она всё равно назовёт какую-нибудь цифру.</translation>
    </message>
    <message>
        <source>Draw a 7 that the network reads as 7.</source>
        <translation>Нарисуйте цифру 7 так, чтобы сеть прочла её как 7.</translation>
    </message>
    <message>
        <source>It has never seen your hand, and still reads it. Now try the other digits.</source>
        <translation>Сеть никогда не видела вашего почерка и всё же прочла его. Попробуйте и другие цифры.</translation>
    </message>
    <message>
        <source>- A picture is a row of numbers, and a neuron&apos;s weights are a picture.
- From one neuron to reading digits it was one idea: measure the error, find the slopes, step downhill.
That ends the course. **Finish** opens free play, with every view and control. Open the **Examples** there, or drop a table of your own on the window. Hold some rows out, start with a small network, and watch the test error.</source>
        <translation>- Картинка — это строка чисел, а веса нейрона — тоже картинка.
- От одного нейрона до чтения цифр идея была одна: измерить ошибку, найти производные, сделать шаг вниз.
На этом курс окончен. Кнопка **Завершить** откроет свободный режим со всеми панелями и настройками. Откройте там **Примеры** или перетащите в окно свою таблицу. Отложите часть строк для теста, начните с небольшой сети и следите за тестовой ошибкой.</translation>
    </message>
    <message>
        <source>Drag the line, and watch the bias.</source>
        <translation>Перетащите прямую и следите за смещением.</translation>
    </message>
    <message>
        <source>Neurons add up to any curve</source>
        <translation>Из нейронов складывается любая кривая</translation>
    </message>
    <message>
        <source>The three gates have the slopes 3, 1 and 8. What is $∂J/∂w$?</source>
        <translation>Производные трёх узлов равны 3, 1 и 8. Чему равна $∂J/∂w$?</translation>
    </message>
    <message>
        <source>8</source>
        <translation>8</translation>
    </message>
    <message>
        <source>That is the last gate alone.</source>
        <translation>Это производная одного последнего узла.</translation>
    </message>
    <message>
        <source>12</source>
        <translation>12</translation>
    </message>
    <message>
        <source>24</source>
        <translation>24</translation>
    </message>
    <message>
        <source>$3·1·8 = 24$: each gate multiplies the nudge.</source>
        <translation>$3·1·8 = 24$: каждый узел умножает сдвиг.</translation>
    </message>
    <message>
        <source>The hidden neurons put out 0.9 and 0.25. What is the lower output?</source>
        <translation>Скрытые нейроны выдают 0.9 и 0.25. Чему равен нижний выход?</translation>
    </message>
    <message>
        <source>1.6</source>
        <translation>1.6</translation>
    </message>
    <message>
        <source>1.9</source>
        <translation>1.9</translation>
    </message>
    <message>
        <source>$δ = (ŷ − y)·f′(z)$, and here $f′(z) = 1$. The upper output has 2. And the lower one?</source>
        <translation>$δ = (ŷ − y)·f′(z)$, и здесь $f′(z) = 1$. У верхнего выхода это 2. А у нижнего?</translation>
    </message>
    <message>
        <source>1</source>
        <translation>1</translation>
    </message>
    <message>
        <source>−1</source>
        <translation>−1</translation>
    </message>
    <message>
        <source>$δ = (Σ w_{out}·δ_{next})·a(1 − a)$. What is it for the lower hidden neuron?</source>
        <translation>$δ = (Σ w_{out}·δ_{next})·a(1 − a)$. Чему она равна для нижнего скрытого нейрона?</translation>
    </message>
    <message>
        <source>−8</source>
        <translation>−8</translation>
    </message>
    <message>
        <source>−0.75</source>
        <translation>−0.75</translation>
    </message>
    <message>
        <source>$∂J/∂b = δ$, and $∂J/∂w = δ·a_{in}$. What is the slope for the weight −0.7?</source>
        <translation>$∂J/∂b = δ$, а $∂J/∂w = δ·a_{in}$. Чему равна производная по весу −0.7?</translation>
    </message>
    <message>
        <source>A weight is −0.7, its slope is −3, and $α = 0.1$. What does it become?</source>
        <translation>Вес равен −0.7, производная равна −3, а $α = 0.1$. Каким он станет?</translation>
    </message>
    <message>
        <source>−0.4</source>
        <translation>−0.4</translation>
    </message>
    <message>
        <source>It becomes $−0.7 − 0.1·(−3) = −0.4$.</source>
        <translation>Он станет равен $−0.7 − 0.1·(−3) = −0.4$.</translation>
    </message>
    <message>
        <source>2.3</source>
        <translation>2.3</translation>
    </message>
    <message>
        <source>Both outputs have all but reached their targets. Training is this cycle, over and over.</source>
        <translation>Оба выхода почти совпали с эталонами. Обучение — это один и тот же цикл, раз за разом.</translation>
    </message>
    <message>
        <source>It reads handwriting</source>
        <translation>Сеть читает почерк</translation>
    </message>
    <message>
        <source>Teach the network to read digits.</source>
        <translation>Научите сеть читать цифры.</translation>
    </message>
    <message>
        <source>It reads 95% or more of the pictures that it has never seen.</source>
        <translation>Сеть верно читает не меньше 95% картинок, которых не видела.</translation>
    </message>
    <message>
        <source>Drag the weight of rain, the number on its line, until the neuron puts out 0. You can also type it in the table.</source>
        <translation>Потяните вес дождя, число на его линии, так, чтобы нейрон выдал 0. Его можно и ввести в таблице.</translation>
    </message>
    <message>
        <source>A homebody needs a strong reason to go out. So a neuron adds one more number, its **bias** $b$:
$z = w_{1}·x_{1} + w_{2}·x_{2} + b$
The diagram draws it as the weight of an input that is always 1.
With $b = −6$, the weighted inputs must come to more than 6. That bar, $−b$, is the **threshold**. Today they come to 5, so $z = 5 − 6 = −1$ and $ŷ = 0$.</source>
        <translation>Домоседу нужна веская причина. Поэтому нейрон прибавляет ещё одно число, **смещение** $b$:
$z = w_{1}·x_{1} + w_{2}·x_{2} + b$
На схеме это вес входа, который всегда равен 1.
При $b = −6$ взвешенные входы должны дать больше 6. Эта планка, $−b$, называется **порогом**. Сегодня они дают 5, так что $z = 5 − 6 = −1$ и $ŷ = 0$.</translation>
    </message>
    <message>
        <source>If no line suits the rows, move the rows. Put two step neurons after the inputs. They are a **hidden layer**: the data gives them no targets.
The first is OR, and puts out $a_{1}$. The second is AND, and puts out $a_{2}$.
Take these two outputs as a row&apos;s new place. The row (1, 0) is OR but not AND, so it stays at (1, 0). The plane of $a_{1}$ and $a_{2}$ is **Hidden space**. For now its slider still holds the rows where they were.</source>
        <translation>Раз никакая прямая не подходит к точкам, переставим сами точки. Добавим после входов два нейрона со ступенькой. Это **скрытый слой**: правильных ответов для него в данных нет.
Первый вычисляет ИЛИ и выдаёт $a_{1}$, второй вычисляет И и выдаёт $a_{2}$.
Эти два выхода — новые координаты строки. Для строки (1, 0) верно ИЛИ, но не И, и она остаётся в (1, 0). Плоскость $a_{1}$ и $a_{2}$ — это **Скрытое пространство**. Пока его ползунок держит точки на прежних местах.</translation>
    </message>
    <message>
        <source>XOR is “OR, but not AND”. In **Network**, drag the weight from the lower hidden neuron until the line gets all four rows right.</source>
        <translation>XOR — это «ИЛИ, но не И». На панели **Сеть** потяните вес от нижнего скрытого нейрона так, чтобы все четыре ответа стали верными.</translation>
    </message>
    <message>
        <source>The lower output has the weights 1 and 4, and the bias −0.3. What is $ŷ_{2}$?</source>
        <translation>У нижнего выходного нейрона веса 1 и 4 и смещение −0.3. Чему равен $ŷ_{2}$?</translation>
    </message>
    <message>
        <source>The lower output says 1.6, and its target is 2.6. What is its δ?</source>
        <translation>Нижний выходной нейрон выдаёт 1.6 при эталоне 2.6. Чему равна его δ?</translation>
    </message>
    <message>
        <source>The lower hidden neuron has $a = 0.25$, and feeds the outputs by the weights −2 and 4. What is its δ?</source>
        <translation>У нижнего скрытого нейрона $a = 0.25$, а веса его связей с выходами равны −2 и 4. Чему равна его δ?</translation>
    </message>
    <message>
        <source>The weight −0.7 leads from $x$ to the lower hidden neuron, whose δ is −1.5. What is its $∂J/∂w$?</source>
        <translation>Вес −0.7 ведёт от $x$ к нижнему скрытому нейрону, у которого δ равна −1.5. Чему равна $∂J/∂w$ для этого веса?</translation>
    </message>
    <message>
        <source>A neuron&apos;s sum is what it always was: each input times its weight, all added up.
That can be drawn. Lay the picture over the neuron&apos;s weights, and multiply pixel by pixel. The result shows which strokes speak for the digit, and which against.</source>
        <translation>Сумма нейрона та же, что и всегда: каждый вход умножают на его вес и всё складывают.
Это можно нарисовать. Наложим картинку на веса нейрона и перемножим их пиксель за пикселем. Станет видно, какие штрихи говорят за цифру, а какие против.</translation>
    </message>
    <message>
        <source>A blank pixel is 0, whatever its weight. Only ink counts, for a digit or against it. Choose any neuron to see its own sum.</source>
        <translation>Пустой пиксель — это 0, каким бы ни был вес. Считаются только чернила: за цифру или против неё. Выберите любой нейрон, чтобы увидеть его сумму.</translation>
    </message>
    <message>
        <source>Train for 2000 steps or more, until at most 17 of the 359 test pictures are left in the gallery.</source>
        <translation>Сделайте хотя бы 2000 шагов, чтобы в галерее осталось не больше 17 тестовых картинок из 359.</translation>
    </message>
    <message>
        <source>That is 95% right, or better. Look at the few that are left. Could you read them all yourself?</source>
        <translation>Это не меньше 95% верных ответов. Посмотрите на оставшиеся промахи. А вы сами прочли бы все эти цифры?</translation>
    </message>
    <message>
        <source>Hidden space</source>
        <translation>Скрытое пространство</translation>
    </message>
    <message>
        <source>No straight line parts these rows. Press Play, and watch the hidden layer bend the plane until one does. Then drag the slider under it.</source>
        <translation>Эти строки не разделить прямой. Нажмите «Пуск» и смотрите, как скрытый слой изгибает плоскость, пока прямой не станет достаточно. Затем потяните ползунок внизу.</translation>
    </message>
    <message>
        <source>Sum of neurons</source>
        <translation>Сумма нейронов</translation>
    </message>
    <message>
        <source>Each hidden neuron makes one bend, and the output adds them up. Press Play, and point at a curve to find its neuron.</source>
        <translation>Каждый скрытый нейрон даёт один изгиб, а выход их складывает. Нажмите «Пуск» и наведите указатель на кривую, чтобы найти её нейрон.</translation>
    </message>
    <message>
        <source>Nudge the weight by no more than 0.3, so that $J$ falls.</source>
        <translation>Сдвиньте вес не больше чем на 0.3 так, чтобы $J$ уменьшилась.</translation>
    </message>
    <message>
        <source>Nobody has told this network what a spiral is. It only makes its error a little smaller, again and again. This lecture shows how.</source>
        <translation>Этой сети никто не объяснял, что такое спираль. Она лишь раз за разом чуть уменьшает свою ошибку. Лекция покажет, как именно.</translation>
    </message>
    <message>
        <source>**Minutes 0–3.** Shift+F5 starts presenting, and ? lists the keys. Let the class vote on each question. Then each click (Page Down) does the next thing: it gives the answer, takes a few steps, runs the demonstration, or turns the page. A click during a run pauses it.
Run the spiral. Say: nobody told this network what a spiral is. Today we find out how it learns.</source>
        <translation>**Минуты 0–3.** Shift+F5 начинает показ, а ? выводит список клавиш. По каждому вопросу проведите голосование. Затем каждый щелчок (Page Down) ведёт дальше: даёт ответ, делает шаги, запускает опыт или листает страницу. Щелчок во время опыта ставит паузу.
Запустите спираль. Скажите: сети никто не объяснял, что такое спираль. Сегодня разберём, как она учится.</translation>
    </message>
    <message>
        <source>A neuron works out the sum
$z = w_{1}x_{1} + w_{2}x_{2} + b$
and says 1 if $z &gt; 0$, and else 0. The **weights** $w$ say how much each input counts; the **bias** $b$ sets the threshold.
With $b = −1.5$ only (1, 1) fires: that is AND. The targets here are those of OR, so two rows are wrong.</source>
        <translation>Нейрон вычисляет сумму
$z = w_{1}x_{1} + w_{2}x_{2} + b$
и выдаёт 1, если $z &gt; 0$, иначе 0. **Веса** $w$ задают важность входов, **смещение** $b$ — порог.
При $b = −1.5$ нейрон срабатывает только на (1, 1): это И. Эталоны же здесь заданы для ИЛИ, поэтому промахов два.</translation>
    </message>
    <message>
        <source>**Minutes 3–7.** Write the sum on the board, and work through the four rows with the class.
Say: we drag this line by hand. Learning means that a rule moves it.</source>
        <translation>**Минуты 3–7.** Запишите сумму на доске и разберите с залом четыре строки.
Скажите: эту прямую мы двигаем сами. Обучение — когда это делает правило.</translation>
    </message>
    <message>
        <source>Rosenblatt&apos;s rule takes one row at a time. Said 0 for a 1: add the row to the weights. Said 1 for a 0: subtract it. Right: change nothing. The bias is the weight of an input that is always 1.
In one line, with the target $y$ and the answer $ŷ$:
$w ← w + (y − ŷ)·x$</source>
        <translation>Правило Розенблатта берёт строки по одной. Выдал 0 вместо 1 — прибавь строку к весам. Выдал 1 вместо 0 — вычти. Ответил верно — ничего не меняй. Смещение — вес входа, всегда равного 1.
Коротко, если $y$ — эталон, а $ŷ$ — ответ:
$w ← w + (y − ŷ)·x$</translation>
    </message>
    <message>
        <source>**Minutes 7–12.** Click through the three rows: add, leave, subtract. The weights go to (1, 0.3), and then to (0.3, −0.5). S shows the arithmetic. Then run it to the end.</source>
        <translation>**Минуты 7–12.** Пройдите три строки: прибавить, оставить, вычесть. Веса станут (1, 0.3), затем (0.3, −0.5). Клавиша S покажет расчёт. Запустите до конца.</translation>
    </message>
    <message>
        <source>Yes, after several rounds through the rows.</source>
        <translation>Да, через несколько кругов по строкам.</translation>
    </message>
    <message>
        <source>XOR is 1 when exactly one input is 1. Try to draw a line with both 1s on one side and both 0s on the other.</source>
        <translation>XOR равно 1, когда ровно один вход равен 1. Попробуйте провести прямую так, чтобы обе 1 были по одну сторону, а оба 0 — по другую.</translation>
    </message>
    <message>
        <source>**Minutes 12–15.** Before the vote, give the class a minute to look for the line. D gives you a pen for their guesses.
Run it. The corrections undo each other, and the program stops when the weights repeat.
Say: we need several neurons, in layers. But this rule needs a target for every neuron, and an inner one has none. We need a better idea.</source>
        <translation>**Минуты 12–15.** Перед голосованием дайте залу минуту на поиски прямой. Клавиша D даёт перо, чтобы рисовать их догадки.
Запустите. Поправки отменяют друг друга; программа остановится, когда веса повторятся.
Скажите: нужны несколько нейронов, слоями. Но правилу нужен верный ответ для каждого нейрона, а для внутреннего он неизвестен. Нужна другая идея.</translation>
    </message>
    <message>
        <source>A new idea: measure how wrong we are, and make that number smaller.
This neuron is linear, $ŷ = w·x + b$. A row&apos;s **miss** is $ŷ − y$. The **error** $J$ is half the mean of the squared misses. No square can cancel another, and large misses count most.</source>
        <translation>Новая идея: измерить, насколько мы неправы, и уменьшать это число.
Этот нейрон линейный: $ŷ = w·x + b$. **Невязка** строки — это $ŷ − y$. **Ошибка** $J$ — половина среднего квадрата невязок. Квадраты не гасят друг друга, а большие невязки весят больше всего.</translation>
    </message>
    <message>
        <source>**Minutes 15–19.** Point at the squares; A gives you a pointer.
Drag the line where the class tells you, then run it: the squares shrink. Ask: how did the program know which way to turn the line?</source>
        <translation>**Минуты 15–19.** Покажите квадраты; клавиша A даёт указку.
Подвигайте прямую по подсказкам зала, затем запустите: квадраты сжимаются. Спросите: откуда программа знала, куда поворачивать прямую?</translation>
    </message>
    <message>
        <source>Take one weight and one row: $x = 2$, $y = 3$. The curve shows $J$ for every $w$, but the neuron knows only the spot where it stands.
Nudge $w$, and divide the change in $J$ by the nudge: that is the secant&apos;s slope. As the nudge shrinks, the secant becomes the tangent. Its slope is written $∂J/∂w$, and here it is the miss times the input:
$(1 − 3)·2 = −4$</source>
        <translation>Возьмём один вес и одну строку: $x = 2$, $y = 3$. Кривая показывает $J$ при любом $w$, но нейрон знает лишь точку, где стоит.
Сдвинем $w$ и поделим изменение $J$ на сдвиг: это наклон секущей. Когда сдвиг мал, секущая становится касательной. Её наклон, производную, обозначают $∂J/∂w$. Здесь это невязка, умноженная на вход:
$(1 − 3)·2 = −4$</translation>
    </message>
    <message>
        <source>**Minutes 19–23.** Work out the slope on the board. After the vote, shrink the secant with its slider, or let a click do it.
Say: a negative slope tells the weight to grow.</source>
        <translation>**Минуты 19–23.** Посчитайте производную на доске. После голосования сожмите секущую ползунком или щелчком.
Скажите: если производная отрицательна, вес надо увеличить.</translation>
    </message>
    <message>
        <source>Each step moves the weight against its slope:
$w ← w − α·∂J/∂w$
The **learning rate** $α$ scales the step. The minus sign sends us downhill from either side.</source>
        <translation>Каждый шаг сдвигает вес против производной:
$w ← w − α·∂J/∂w$
**Скорость обучения** $α$ задаёт масштаб шага. Минус ведёт вниз с любого склона.</translation>
    </message>
    <message>
        <source>**Minutes 23–27.** Write the rule, and leave it on the board for the rest of the lecture.
Let everyone work out the first step. Click three times: 0.9, 1.14, 1.284. Ask why the steps get shorter although $α$ stays the same. The slope flattens near the bottom.</source>
        <translation>**Минуты 23–27.** Запишите правило и не стирайте до конца лекции.
Пусть каждый посчитает первый шаг. Щёлкните трижды: 0.9, 1.14, 1.284. Спросите, почему шаги укорачиваются, хотя $α$ прежняя. У дна склон становится более пологим.</translation>
    </message>
    <message>
        <source>The same valley, with $α = 0.6$. A slope gives the right direction, but it describes only the ground underfoot.</source>
        <translation>Та же впадина, но $α = 0.6$. Производная указывает верное направление, но описывает лишь склон под ногами.</translation>
    </message>
    <message>
        <source>**Minutes 27–30.** Click three times: $w$ leaps to 2.9, to −0.46, to 4.244. Each leap lands higher, where the slope is steeper, so the next is longer still.
Say: the direction was right every time.
The next click starts again with $α = 0.4$. The border is 0.5, where the ball would bounce between two points for ever.</source>
        <translation>**Минуты 27–30.** Щёлкните трижды: $w$ прыгает в 2.9, в −0.46, в 4.244. Каждый прыжок кончается выше, где склон круче, и следующий выходит ещё длиннее.
Скажите: направление всякий раз было верным.
Следующий щелчок начнёт заново с $α = 0.4$. Граница здесь — 0.5: при ней шарик вечно скачет между двумя точками.</translation>
    </message>
    <message>
        <source>It will leap ever higher, from side to side.</source>
        <translation>Он будет прыгать всё выше, со склона на склон.</translation>
    </message>
    <message>
        <source>Back to the line and its four points. Every pair ($w$, $b$) is a place on the ground, and $J$ is the height there. Drag the line, and the ball moves with it.
There are now two slopes, one along $w$ and one along $b$. Together they are the **gradient**. Each number follows the same rule as before, with its own slope.</source>
        <translation>Вернёмся к прямой и четырём точкам. Каждая пара ($w$, $b$) — место на поверхности, а $J$ — высота. Потяните прямую, и шарик сдвинется вместе с ней.
Производных теперь две: по $w$ и по $b$. Вместе они образуют **градиент**. Каждое число меняется по прежнему правилу, со своей производной.</translation>
    </message>
    <message>
        <source>**Minutes 30–35.** Drag the line to move the ball. Take three steps; G shows the gradient&apos;s arrow. Then run.
Say: a real network has millions of directions. We cannot draw them, but the rule stays the same.</source>
        <translation>**Минуты 30–35.** Потяните прямую, чтобы сдвинуть шарик. Сделайте три шага; клавиша G покажет стрелку градиента. Запустите.
Скажите: у настоящей сети миллионы направлений. Их не нарисовать, но правило то же.</translation>
    </message>
    <message>
        <source>The same bowl from above; each ring joins points of equal error. Three balls leave the same start.
No rate suits every problem. In practice people try several and watch the error curve.</source>
        <translation>Та же чаша сверху; каждое кольцо соединяет точки с равной ошибкой. Три шарика выходят из одной точки.
Скорости на все случаи нет. На практике пробуют несколько и смотрят на график ошибки.</translation>
    </message>
    <message>
        <source>**Minutes 35–38.** Take three steps, then run. The small rate crawls. The large one zigzags across the bowl and wastes its steps. The middle one arrives first.</source>
        <translation>**Минуты 35–38.** Сделайте три шага и запустите. При малой скорости шарик ползёт, при большой — мечется поперёк чаши. Первым приходит шарик со средней.</translation>
    </message>
    <message>
        <source>Descent, α 0.05</source>
        <translation>Спуск, α 0.05</translation>
    </message>
    <message>
        <source>Descent, α 1.05</source>
        <translation>Спуск, α 1.05</translation>
    </message>
    <message>
        <source>Not every landscape is a bowl. This one is a made-up formula with two valleys. The bottom of each is a **local minimum**, where every direction leads up.
The ball is a walker in fog, who feels only the slope underfoot.</source>
        <translation>Не всякий ландшафт — чаша. Этот задан придуманной формулой, и впадин у него две. Дно каждой — **локальный минимум**, откуда все пути ведут вверх.
Шарик — путник в тумане, он чувствует лишь уклон под ногами.</translation>
    </message>
    <message>
        <source>**Minutes 38–41.** Run it. The ball stops in the shallower valley.
If you have a mouse, drag the ball beyond the ridge and press Space. Say: the start decides the valley, so people try several random starts.</source>
        <translation>**Минуты 38–41.** Запустите. Шарик остановится в той впадине, что мельче.
Если есть мышь, перетащите шарик за гребень и нажмите пробел. Скажите: впадину выбирает старт, поэтому пробуют несколько случайных стартов.</translation>
    </message>
    <message>
        <source>In the right-hand valley, for that is the way the ground under it slopes.</source>
        <translation>В правой впадине: туда наклонена поверхность под ним.</translation>
    </message>
    <message>
        <source>A **ravine** is steep across and gentle along. Inputs of very different sizes make one, which is why data is scaled first.
With **momentum**, each step keeps a share of the one before. Pushes across the ravine cancel, and pushes along it add up. The popular rule Adam builds on this.</source>
        <translation>**Овраг** крут поперёк и полог вдоль. Его создают входы очень разного размера, поэтому данные сначала масштабируют.
С **импульсом** каждый шаг сохраняет долю предыдущего. Толчки поперёк оврага гасятся, а вдоль — складываются. На этом основано и популярное правило Adam.</translation>
    </message>
    <message>
        <source>**Minutes 41–44.** Click through the zigzag. The walls keep $α$ below 0.04, and at such a rate the floor takes long.
The next click gives the pink ball momentum.</source>
        <translation>**Минуты 41–44.** Пройдите зигзаг по шагам. Стенки держат $α$ ниже 0.04, а с такой скоростью путь по дну долог.
Следующий щелчок даст розовому шарику импульс.</translation>
    </message>
    <message>
        <source>So far each step of descent used every row. With a million rows that is too slow, so a step takes a small random **batch**. Here it is a single row.
This is **stochastic gradient descent**. Many rough, cheap steps beat a few exact, costly ones.</source>
        <translation>До сих пор каждый шаг спуска учитывал все строки. При миллионе строк это слишком долго, поэтому берут небольшой случайный **пакет**. Здесь в нём одна строка.
Это **стохастический градиентный спуск**. Много грубых дешёвых шагов лучше нескольких точных и дорогих.</translation>
    </message>
    <message>
        <source>**Minutes 44–46.** Run it. Say: each row pulls towards the lines that suit it, so the path staggers. On average the pulls add up to the true gradient.
If time is short, skip this page.</source>
        <translation>**Минуты 44–46.** Запустите. Скажите: каждая строка тянет к прямым, которые подходят ей, и путь петляет. Но в среднем выходит настоящий градиент.
Если времени мало, пропустите страницу.</translation>
    </message>
    <message>
        <source>It will stagger downhill: it is right on average.</source>
        <translation>Он спустится, петляя: в среднем направление верное.</translation>
    </message>
    <message>
        <source>Can descent train the perceptron? Here is its error on AND, with the bias held fixed. A small nudge changes no answer, so the ground is flat terraces.
The **sigmoid** is a smooth S from 0 to 1:
$a = 1/(1 + e^{−z})$
With it, every nudge changes the output a little. Its own slope is $a(1 − a)$.</source>
        <translation>Можно ли обучить перцептрон спуском? Вот его ошибка на задаче И при закреплённом смещении. Малый сдвиг не меняет ни одного ответа, поэтому вокруг плоские террасы.
**Сигмоида** — плавная кривая от 0 до 1:
$a = 1/(1 + e^{−z})$
С ней любой сдвиг чуть меняет выход. Её собственный наклон равен $a(1 − a)$.</translation>
    </message>
    <message>
        <source>**Minutes 46–49.** After the vote, a click swaps the step for the sigmoid, and the terraces become slopes.
Write down the sigmoid&apos;s own slope. We will need it soon.</source>
        <translation>**Минуты 46–49.** После голосования щелчок заменит ступеньку сигмоидой, и террасы станут склонами.
Запишите наклон самой сигмоиды: он скоро понадобится.</translation>
    </message>
    <message>
        <source>It will not move at all: the slope underfoot is 0.</source>
        <translation>Шарик не сдвинется с места: уклон под ним равен 0.</translation>
    </message>
    <message>
        <source>Put sigmoid neurons between the inputs and the output. They form a **hidden layer**. Each draws one soft line, and the output neuron combines them.
**Hidden space** plots the rows by those neurons&apos; outputs. Without the sigmoids, the layers would collapse into one line again.</source>
        <translation>Поставим между входами и выходом нейроны с сигмоидой. Это **скрытый слой**. Каждый проводит одну размытую прямую, а выходной нейрон их объединяет.
Панель **Скрытое пространство** показывает строки в координатах выходов этих нейронов. Без сигмоид слои снова свелись бы к одной прямой.</translation>
    </message>
    <message>
        <source>**Minutes 49–54.** Run it: the grid folds until one line parts the rows.
Ask: the hidden neurons have no targets, so where did their slopes come from? That is the rest of the lecture.</source>
        <translation>**Минуты 49–54.** Запустите: сетка складывается, пока строки не разделит одна прямая.
Спросите: правильных ответов для скрытых нейронов нет, откуда же взялись производные? Об этом остаток лекции.</translation>
    </message>
    <message>
        <source>Two lines, with a band between them: one hidden neuron for each.</source>
        <translation>Две прямые с полосой между ними: по скрытому нейрону на каждую.</translation>
    </message>
    <message>
        <source>With one input we can see what each hidden neuron gives: one soft step. The output neuron adds them up. With enough of them, the sum can follow any unbroken curve.</source>
        <translation>При одном входе видно, что даёт каждый скрытый нейрон: одну плавную ступень. Выходной нейрон их складывает. Если их достаточно, сумма повторит любую непрерывную кривую.</translation>
    </message>
    <message>
        <source>**Minutes 54–57.** Run it, and follow one neuron with the pointer (A).
If time is short, skip this page.</source>
        <translation>**Минуты 54–57.** Запустите и проследите указкой (A) за одним нейроном.
Если времени мало, пропустите страницу.</translation>
    </message>
    <message>
        <source>Fit a wave with five hidden neurons.</source>
        <translation>Повторите волну пятью скрытыми нейронами.</translation>
    </message>
    <message>
        <source>Any formula is a row of simple **gates**. Here $J = (3w − 2)^{2}$, at $w = 2$. Each gate multiplies a small nudge by its own slope: by 3, by 1, and by $2·4 = 8$.</source>
        <translation>Любая формула — цепочка простых **узлов**. Здесь $J = (3w − 2)^{2}$ при $w = 2$. Каждый узел умножает малый сдвиг на свою производную: на 3, на 1 и на $2·4 = 8$.</translation>
    </message>
    <message>
        <source>**Minutes 57–62.** After the vote, a click sends the slope back from $J$, and a nudge of 0.1 forward. Drag $w$ to change the nudge.
Say: multiply along a path. Where there are several paths, add them. That is all that we need.</source>
        <translation>**Минуты 57–62.** После голосования щелчок пошлёт производную назад от $J$, а сдвиг 0.1 — вперёд. Потяните $w$, чтобы изменить сдвиг.
Скажите: вдоль пути перемножаем, а несколько путей складываем. Больше нам ничего не понадобится.</translation>
    </message>
    <message>
        <source>We do one whole step by hand, to two decimals. Each of the two hidden sigmoids feeds both linear outputs.
The upper hidden neuron has $z = 0.8·2 + 0.6 = 2.2$, so $a = 0.9$, and the upper output is
$ŷ_{1} = 3·0.9 − 2·0.25 + 0.8 = 3$
Keep every number: the way back needs them.</source>
        <translation>Сделаем весь шаг вручную, до сотых. Каждый из двух скрытых нейронов с сигмоидой связан с обоими линейными выходами.
У верхнего скрытого нейрона $z = 0.8·2 + 0.6 = 2.2$, откуда $a = 0.9$, а верхний выход равен
$ŷ_{1} = 3·0.9 − 2·0.25 + 0.8 = 3$
Ничего не стирайте: числа нужны на обратном пути.</translation>
    </message>
    <message>
        <source>**Minutes 62–66.** Pencils out. Copy the network to the board, and do the upper neurons together. Leave the lower output to the class.
After the answer, one more click gives $J = 2.5$.</source>
        <translation>**Минуты 62–66.** Берём карандаши. Перенесите сеть на доску и посчитайте верхние нейроны вместе. Нижний выход оставьте залу.
После ответа ещё один щелчок даст $J = 2.5$.</translation>
    </message>
    <message>
        <source>Nudge a neuron&apos;s sum $z$, and $J$ changes by about **δ** times the nudge. Every neuron has its own δ, and we find them from the outputs back.
At an output, the nudge is multiplied by the activation&apos;s slope $f′(z)$, and then by the miss. That is equation ①.</source>
        <translation>Если сдвинуть сумму $z$ нейрона, $J$ изменится примерно на сдвиг, умноженный на **δ**. У каждого нейрона своя δ, и находят их от выходов назад.
В выходном нейроне сдвиг умножается на производную активации $f′(z)$, а затем на невязку. Это уравнение ①.</translation>
    </message>
    <message>
        <source>Follow a nudge from the upper hidden neuron. The sigmoid multiplies it by $a(1 − a) = 0.09$. Then it splits, and each path ends in a δ that we know:
$δ = (3·2 + 1·(−1))·0.09 = 0.45$
A hidden neuron needs no target, only the δs of the next layer.</source>
        <translation>Проследим путь сдвига от верхнего скрытого нейрона. Сигмоида умножит его на $a(1 − a) = 0.09$. Затем он раздваивается, и в конце каждого пути стоит уже известная δ:
$δ = (3·2 + 1·(−1))·0.09 = 0.45$
Скрытому нейрону не нужен эталон, достаточно δ следующего слоя.</translation>
    </message>
    <message>
        <source>**Minutes 69–74.** This is the heart of the lecture, so go slowly. Trace both paths from the upper hidden neuron with the pen (D).
After the vote, a click shows such a nudge from the lower one.</source>
        <translation>**Минуты 69–74.** Это главное место лекции, не спешите. Обведите пером (D) оба пути от верхнего скрытого нейрона.
После голосования щелчок покажет такой сдвиг от нижнего нейрона.</translation>
    </message>
    <message>
        <source>A bias goes straight into the sum, so its slope is δ itself: equation ③.
A nudge of a weight is first multiplied by the signal $a_{in}$ that it carries. So its slope is that signal times the δ that it feeds: equation ④.
The violet numbers are the slopes.</source>
        <translation>Смещение входит в сумму напрямую, поэтому производная по нему — сама δ: уравнение ③.
Сдвиг веса сначала умножается на сигнал $a_{in}$, идущий по связи. Поэтому производная равна этому сигналу, умноженному на δ принимающего нейрона: уравнение ④.
Фиолетовые числа — это производные.</translation>
    </message>
    <message>
        <source>**Minutes 74–78.** Say: the hard part is over.
Ask: what if an input were 0? Then its weights would learn nothing from this row.</source>
        <translation>**Минуты 74–78.** Скажите: трудное позади.
Спросите: а если вход равен 0? Тогда его веса на этой строке ничему не научатся.</translation>
    </message>
    <message>
        <source>Backpropagation only finds the slopes; the step is the same gradient descent as before. All ten numbers move at once, after every slope is known.</source>
        <translation>Обратное распространение лишь находит производные; сам шаг — прежний градиентный спуск. Все десять чисел меняются разом, когда известны все производные.</translation>
    </message>
    <message>
        <source>**Minutes 78–81.** Point at the rule that is still on the board.
The click after the answer repeats the whole cycle: forward, error, back, update. The first step alone takes $J$ from 2.5 to 0.77.</source>
        <translation>**Минуты 78–81.** Покажите правило, оставшееся на доске.
Щелчок после ответа начнёт повторять весь цикл: вперёд, ошибка, назад, поправка. Уже первый шаг снижает $J$ с 2.5 до 0.77.</translation>
    </message>
    <message>
        <source>**Chain rule** shows our slope once more, path by path. **Gradient check** finds it with no theory at all: nudge the weight up and down, and compare the errors. The two agree. Programmers test their code this way.</source>
        <translation>Панель **Цепное правило** ещё раз показывает нашу производную, путь за путём. **Проверка градиента** находит её без всякой теории: сдвигает вес вверх и вниз и сравнивает ошибки. Результаты совпали. Так программисты проверяют свой код.</translation>
    </message>
    <message>
        <source>**Minutes 81–83.** Ask why we do not always nudge. It takes two runs of the network for every weight. Backpropagation finds each δ once and reuses it.</source>
        <translation>**Минуты 81–83.** Спросите, почему не сдвигать веса всегда. На каждый вес нужно два запуска сети. А обратное распространение находит каждую δ один раз и использует повторно.</translation>
    </message>
    <message>
        <source>Two passes, one forward and one back, give every slope at once.</source>
        <translation>Два прохода, вперёд и назад, дают сразу все производные.</translation>
    </message>
    <message>
        <source>The same steps on real data. A picture of 8×8 pixels is a row of 64 inputs, so each hidden neuron&apos;s weights are a picture too.
Watch patterns grow out of noise, and then draw a digit on the pad.</source>
        <translation>Те же шаги на настоящих данных. Картинка из 8×8 пикселей — это строка из 64 входов, поэтому веса каждого скрытого нейрона — тоже картинка.
Посмотрите, как из шума проступают узоры, а затем нарисуйте цифру сами.</translation>
    </message>
    <message>
        <source>**Minutes 83–87.** Run it. Then ask someone to draw a digit on the pad.
Say: nobody described a single digit to it.</source>
        <translation>**Минуты 83–87.** Запустите. Затем попросите кого-нибудь нарисовать цифру.
Скажите: никто не объяснял сети, как выглядит хоть одна цифра.</translation>
    </message>
    <message>
        <source>The spiral again, now with its network in view. This run uses Adam, and an error made for classes, the cross-entropy.
To go on at home, take lesson 16, on the chain rule, and then lesson 12, which ends with a whole step by hand.</source>
        <translation>Снова спираль, теперь вместе с сетью. Здесь работают Adam и кросс-энтропия, ошибка для задач с классами.
Дома пройдите урок 16, о цепном правиле, а затем урок 12: в конце его вы сами сделаете целый шаг.</translation>
    </message>
    <message>
        <source>**Minutes 87–90.** Let the class tell the story before you reveal it. Then run it: every step on screen is the four equations, followed by a step of descent.
Take questions, and set the two lessons for home.</source>
        <translation>**Минуты 87–90.** Пусть зал сам перескажет ход обучения, прежде чем вы откроете ответ. Запустите: каждый шаг на экране — это четыре уравнения и шаг спуска.
Ответьте на вопросы и задайте на дом два урока.</translation>
    </message>
    <message>
        <source>**Minutes 66–69.** Define δ on the board.
After the vote, a click nudges the lower output by 0.1, and $J$ falls by about 0.1.</source>
        <translation>**Минуты 66–69.** Запишите на доске определение δ.
После голосования щелчок сдвинет нижний выход на 0.1, и $J$ уменьшится примерно на 0.1.</translation>
    </message>
</context>
</TS>
