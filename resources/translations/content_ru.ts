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
        <translation>Обратное распространение вручную</translation>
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
        <translation>Долина Розенброка</translation>
    </message>
    <message>
        <source>The valley is easy to find, and its curved floor is slow to follow to the minimum at (1, 1).</source>
        <translation>Найти долину легко, но путь по её изогнутому дну к минимуму в точке (1, 1) долог.</translation>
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
        <translation>Извилистая долина между широкими плато.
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
</context>
</TS>
