<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
<context>
    <name>Animation</name>
    <message>
        <source>Step %1</source>
        <translation>Шаг %1</translation>
    </message>
</context>
<context>
    <name>AnswerText</name>
    <message>
        <source>the answer is too large for a computer&apos;s numbers.</source>
        <translation>ответ слишком велик для машинных чисел.</translation>
    </message>
    <message>
        <source>A formula has no network to ask.</source>
        <translation>Здесь задана формула, а не сеть, поэтому ответов для строк нет.</translation>
    </message>
    <message>
        <source>No row can be answered.</source>
        <translation>Ни для одной строки нельзя дать ответ.</translation>
    </message>
    <message>
        <source>Column “%1” holds far more than the labels that the network knows: %2.</source>
        <translation>В столбце «%1» гораздо больше разных значений, чем меток, известных сети: %2.</translation>
    </message>
    <message>
        <source>column “%1”: %2</source>
        <translation>столбец «%1»: %2</translation>
    </message>
    <message>
        <source>Line %1, %2</source>
        <translation>Строка %1, %2</translation>
    </message>
    <message>
        <source>Rows without an answer: %1.</source>
        <translation>Строк без ответа: %1.</translation>
    </message>
    <message>
        <source>Rows left out of the score: %1.</source>
        <translation>Строк, не учтённых в точности: %1.</translation>
    </message>
    <message>
        <source>Rows answered: %1 of %2.</source>
        <translation>Строк с ответом: %1 из %2.</translation>
    </message>
    <message>
        <source>Score: %1.</source>
        <translation>Точность: %1.</translation>
    </message>
    <message>
        <source>Of the rows scored, the network was trained on %1.</source>
        <translation>Из учтённых строк сеть уже видела при обучении: %1.</translation>
    </message>
    <message>
        <source>%1 of %2 right (%3)</source>
        <translation>верно %1 из %2 (%3)</translation>
    </message>
    <message>
        <source>there is no value.</source>
        <translation>значения нет.</translation>
    </message>
    <message>
        <source>“%1” cannot be read as a number.</source>
        <translation>«%1» не читается как число.</translation>
    </message>
    <message>
        <source>“%1” is none of the labels that the network knows: %2.</source>
        <translation>метки «%1» нет среди известных сети: %2.</translation>
    </message>
    <message>
        <source>Class: %1</source>
        <translation>Класс: %1</translation>
    </message>
    <message>
        <source>Values given: %1. The network takes %2: %3.</source>
        <translation>Задано значений: %1. Сети нужно %2: %3.</translation>
    </message>
    <message>
        <source>With decimal commas, put a semicolon after each value.</source>
        <translation>Если в числах десятичная запятая, ставьте после каждого значения точку с запятой.</translation>
    </message>
    <message>
        <source>Value %1, for “%2”: %3</source>
        <translation>Значение %1, для «%2»: %3</translation>
    </message>
    <message>
        <source>There is no score, which would take these columns: %1.</source>
        <translation>Точность не посчитана: для неё нужны столбцы %1.</translation>
    </message>
    <message>
        <source>The network needs columns that the header lacks: %1. The header has: %2.</source>
        <translation>Сети нужны столбцы, которых нет в заголовке: %1. В заголовке есть: %2.</translation>
    </message>
    <message>
        <source>The network&apos;s inputs have no names, so columns go by their order.</source>
        <translation>У входов сети нет имён, поэтому столбцы берутся по порядку.</translation>
    </message>
    <message>
        <source>The table has no header, so columns go by their order.</source>
        <translation>В таблице нет заголовка, поэтому столбцы берутся по порядку.</translation>
    </message>
    <message>
        <source>It has %1, but the network takes %2 (%3), which the targets may follow.</source>
        <translation>В таблице их %1, а сети нужно %2 (%3); за ними могут идти эталоны.</translation>
    </message>
    <message>
        <source>Columns are taken by their order: %1.</source>
        <translation>Столбцы взяты по порядку: %1.</translation>
    </message>
    <message>
        <source>These pictures have %1 pixels, but the network reads those of %2.</source>
        <translation>Размер этих картинок — %1, а сеть читает картинки %2.</translation>
    </message>
    <message>
        <source>These pictures have %1 pixels, but the network’s inputs number %2.</source>
        <translation>Размер этих картинок — %1, а число входов сети — %2.</translation>
    </message>
</context>
<context>
    <name>Arguments</name>
    <message>
        <source>the learning rate, for the whole run</source>
        <translation>скорость обучения на весь запуск</translation>
    </message>
    <message>
        <source>the seed for shuffling and for weights that the scene leaves to chance</source>
        <translation>зерно для перемешивания и для весов, не заданных в сцене</translation>
    </message>
    <message>
        <source>use this table in place of the scene&apos;s data</source>
        <translation>взять эту таблицу вместо данных сцены</translation>
    </message>
    <message>
        <source>the table&apos;s input columns: names or numbers from 1, with commas between</source>
        <translation>входные столбцы таблицы: имена или номера (с 1) через запятую</translation>
    </message>
    <message>
        <source>its target columns</source>
        <translation>её целевые столбцы</translation>
    </message>
    <message>
        <source>whether the target&apos;s numbers stand for classes</source>
        <translation>обозначают ли числа в целевом столбце классы</translation>
    </message>
    <message>
        <source>how inputs are scaled: none, standard or range</source>
        <translation>масштабирование входов: none, standard или range</translation>
    </message>
    <message>
        <source>the workbook&apos;s sheet: a name or a number from 1</source>
        <translation>лист книги: имя или номер (с 1)</translation>
    </message>
    <message>
        <source>the table&apos;s encoding, such as windows-1251</source>
        <translation>кодировка таблицы, например windows-1251</translation>
    </message>
    <message>
        <source>a character, or comma, semicolon, tab or space</source>
        <translation>символ либо comma, semicolon, tab или space</translation>
    </message>
    <message>
        <source>the table&apos;s decimal mark: point or comma</source>
        <translation>десятичный знак в таблице: point или comma</translation>
    </message>
    <message>
        <source>the language, if not that of the system</source>
        <translation>язык, если нужен не системный</translation>
    </message>
    <message>
        <source>show this help</source>
        <translation>показать эту справку</translation>
    </message>
    <message>
        <source>print JSON</source>
        <translation>вывести JSON</translation>
    </message>
    <message>
        <source>the file to write</source>
        <translation>файл для записи</translation>
    </message>
    <message>
        <source>go to step N; its arithmetic leads from there to step N + 1</source>
        <translation>перейти к шагу N; его вычисления ведут к шагу N + 1</translation>
    </message>
    <message>
        <source>follow the Nth row of the batch (the first if not given)</source>
        <translation>следить за N-й строкой пакета (по умолчанию за первой)</translation>
    </message>
    <message>
        <source>decimal places (4 if not given)</source>
        <translation>число десятичных знаков (по умолчанию 4)</translation>
    </message>
    <message>
        <source>Expected a command and one file, but found: %1.</source>
        <translation>Ожидаются команда и один файл, а указано: %1.</translation>
    </message>
    <message>
        <source>--%1: expected %2, but found “%3”.</source>
        <translation>--%1: ожидается %2, а указано «%3».</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>целое число от %1 до %2</translation>
    </message>
    <message>
        <source>a number above 0</source>
        <translation>число больше 0</translation>
    </message>
    <message>
        <source>a file other than those being read</source>
        <translation>файл, отличный от читаемых</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>одно из значений: %1</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Чтение</translation>
    </message>
    <message>
        <source>--table replaces a scene&apos;s data, but %1 is a table itself.</source>
        <translation>--table заменяет данные сцены, но %1 — уже таблица.</translation>
    </message>
    <message>
        <source>--%1 needs a table; give one with --table.</source>
        <translation>Для --%1 нужна таблица; укажите её через --table.</translation>
    </message>
    <message>
        <source>a built-in lesson as the SOURCE, by its id or number</source>
        <translation>встроенный урок как ИСТОЧНИК, по имени или номеру</translation>
    </message>
    <message>
        <source>the lesson&apos;s page (the first if not given)</source>
        <translation>страница урока (по умолчанию первая)</translation>
    </message>
    <message>
        <source>Give either a file or --lesson, not both.</source>
        <translation>Укажите либо файл, либо --lesson.</translation>
    </message>
    <message>
        <source>--page needs a lesson.</source>
        <translation>Для --page нужен урок.</translation>
    </message>
    <message>
        <source>whether the table&apos;s last row holds totals, to be left out</source>
        <translation>стоят ли в последней строке таблицы итоги, которые надо пропустить</translation>
    </message>
    <message>
        <source>the share of the rows to hold out for testing, such as 0.2</source>
        <translation>доля строк, отложенных для теста, например 0.2</translation>
    </message>
    <message>
        <source>a share from 0 to 0.9</source>
        <translation>доля от 0 до 0.9</translation>
    </message>
    <message>
        <source>a textbook whose conventions and letters to use, such as mitchell</source>
        <translation>учебник, чьи соглашения и буквы использовать, например mitchell</translation>
    </message>
    <message>
        <source>the size of the picture in each of the table&apos;s rows, such as 28x28, or no</source>
        <translation>размер картинки в каждой строке таблицы, например 28x28, или no</translation>
    </message>
    <message>
        <source>the decimal mark of a table written, if not that of the system</source>
        <translation>десятичный знак в записываемой таблице, если не системный</translation>
    </message>
    <message>
        <source>a name that ends in .%1</source>
        <translation>имя, оканчивающееся на .%1</translation>
    </message>
    <message>
        <source>a name that ends in .%1 or .%2</source>
        <translation>имя, оканчивающееся на .%1 или .%2</translation>
    </message>
    <message>
        <source>Name the file to write with -o.</source>
        <translation>Укажите в -o, какой файл записать.</translation>
    </message>
</context>
<context>
    <name>ArithmeticText</name>
    <message>
        <source>… and %1 more.</source>
        <translation>… и ещё %1.</translation>
    </message>
    <message>
        <source>From step %1 to step %2</source>
        <translation>От шага %1 к шагу %2</translation>
    </message>
</context>
<context>
    <name>BasinText</name>
    <message>
        <source>diverges</source>
        <translation>расходится</translation>
    </message>
    <message>
        <source>bounces</source>
        <translation>скачет</translation>
    </message>
    <message>
        <source>reaches no minimum</source>
        <translation>не доходит до минимума</translation>
    </message>
    <message>
        <source>gets every row right</source>
        <translation>все ответы верны</translation>
    </message>
    <message>
        <source>other minima</source>
        <translation>другие минимумы</translation>
    </message>
    <message>
        <source>local, J = %1</source>
        <translation>локальный, J = %1</translation>
    </message>
    <message>
        <source>lowest here, J = %1</source>
        <translation>самый низкий, J = %1</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>шаги</translation>
    </message>
</context>
<context>
    <name>BentPlane</name>
    <message>
        <source>one mix of the neurons</source>
        <translation>одна смесь нейронов</translation>
    </message>
    <message>
        <source>another mix</source>
        <translation>другая смесь</translation>
    </message>
    <message>
        <source>first principal direction</source>
        <translation>первое главное направление</translation>
    </message>
    <message>
        <source>second direction</source>
        <translation>второе</translation>
    </message>
</context>
<context>
    <name>BookFileText</name>
    <message>
        <source>a Latin or Greek letter, or a short name such as net or y_in</source>
        <translation>латинская или греческая буква либо короткое имя вроде net или y_in</translation>
    </message>
    <message>
        <source>“%1” stands for another value too; give that one another letter.</source>
        <translation>«%1» обозначает ещё и другую величину; дайте ей другую букву.</translation>
    </message>
</context>
<context>
    <name>BookText</name>
    <message>
        <source>$J$ is a sum over the rows</source>
        <translation>$J$ — сумма по строкам</translation>
    </message>
    <message>
        <source>$J$ is a mean over the rows</source>
        <translation>$J$ — среднее по строкам</translation>
    </message>
    <message>
        <source>$J$ has a $½$</source>
        <translation>в $J$ есть множитель $½$</translation>
    </message>
    <message>
        <source>$J$ has no $½$</source>
        <translation>в $J$ нет множителя $½$</translation>
    </message>
    <message>
        <source>a book of your own</source>
        <translation>свои обозначения</translation>
    </message>
    <message>
        <source>%1 if %2</source>
        <translation>%1, если %2</translation>
    </message>
    <message>
        <source>$δ = −∂J/∂z$, and the step is added</source>
        <translation>$δ = −∂J/∂z$, и поправка прибавляется</translation>
    </message>
    <message>
        <source>$δ = ∂J/∂z$, and the step is subtracted</source>
        <translation>$δ = ∂J/∂z$, и поправка вычитается</translation>
    </message>
    <message>
        <source>a threshold is taken from the sum</source>
        <translation>из суммы вычитается порог</translation>
    </message>
    <message>
        <source>a bias is added to the sum</source>
        <translation>к сумме прибавляется смещение</translation>
    </message>
    <message>
        <source>the classes are −1 and +1</source>
        <translation>классы — это −1 и +1</translation>
    </message>
    <message>
        <source>the classes are 0 and 1</source>
        <translation>классы — это 0 и 1</translation>
    </message>
    <message>
        <source>a sum of 0 fires the neuron</source>
        <translation>при нулевой сумме нейрон срабатывает</translation>
    </message>
    <message>
        <source>a sum of 0 does not fire the neuron</source>
        <translation>при нулевой сумме нейрон не срабатывает</translation>
    </message>
</context>
<context>
    <name>Browser</name>
    <message>
        <source>Copies that this browser keeps, the newest first:</source>
        <translation>Копии, которые хранит этот браузер, начиная с новых:</translation>
    </message>
    <message>
        <source>Download it under this name:</source>
        <translation>Скачать под именем:</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Лицензии</translation>
    </message>
</context>
<context>
    <name>BrowserText</name>
    <message>
        <source>This browser lets Downhill store nothing here, so work and progress are lost when the page is closed or reloaded. Save your work as a file.</source>
        <translation>Здесь браузер не даёт Downhill ничего хранить, поэтому работа и пройденные уроки пропадут, если закрыть или обновить страницу. Сохраните работу в файл.</translation>
    </message>
    <message>
        <source>The browser could not store a copy of your work; its storage may be full. Save your work as a file.</source>
        <translation>Браузер не смог сохранить копию вашей работы: возможно, в его хранилище нет места. Сохраните работу в файл.</translation>
    </message>
    <message>
        <source>The browser does not let the menu read the clipboard here. Press %1 instead.</source>
        <translation>Здесь браузер не даёт читать буфер обмена из меню. Нажмите %1.</translation>
    </message>
    <message>
        <source>The browser did not let Downhill copy that. Save it as a file instead.</source>
        <translation>Браузер не разрешил Downhill это скопировать. Сохраните в файл.</translation>
    </message>
    <message>
        <source>The browser does not allow full screen here. Open Downhill in a tab of its own.</source>
        <translation>Здесь браузер не разрешает полноэкранный режим. Откройте Downhill в отдельной вкладке.</translation>
    </message>
    <message>
        <source>The file is larger than %1 MB.</source>
        <translation>Файл больше %1 МБ.</translation>
    </message>
    <message>
        <source>The browser could not read that. It must be a file, and not a folder.</source>
        <translation>Браузер не смог это прочитать. Нужен файл, а не папка.</translation>
    </message>
</context>
<context>
    <name>Bundles</name>
    <message>
        <source>Handwritten digits</source>
        <translation>Рукописные цифры</translation>
    </message>
</context>
<context>
    <name>CameraText</name>
    <message>
        <source>step %1</source>
        <translation>шаг %1</translation>
    </message>
</context>
<context>
    <name>ChainText</name>
    <message>
        <source>path %1</source>
        <translation>путь %1</translation>
    </message>
    <message>
        <source>the other paths</source>
        <translation>остальные пути</translation>
    </message>
</context>
<context>
    <name>CheckText</name>
    <message>
        <source>The error is undefined a nudge away from here.</source>
        <translation>При таком сдвиге ошибка не определена.</translation>
    </message>
    <message>
        <source>They agree exactly.</source>
        <translation>Значения совпадают точно.</translation>
    </message>
    <message>
        <source>They agree: the difference is only %1.</source>
        <translation>Значения совпадают: разница всего %1.</translation>
    </message>
    <message>
        <source>They differ only by rounding: so small a change of J is lost in its last digits. Try a larger nudge.</source>
        <translation>Значения различаются лишь из-за округления: столь малое изменение J теряется в последних разрядах. Увеличьте сдвиг.</translation>
    </message>
    <message>
        <source>They differ: within so wide a nudge the ground curves, bends or jumps. Try a smaller one.</source>
        <translation>Значения различаются: на таком большом сдвиге у поверхности есть изгиб, излом или скачок. Уменьшите сдвиг.</translation>
    </message>
</context>
<context>
    <name>Circuit</name>
    <message>
        <source>this way’s share</source>
        <translation>вклад этого пути</translation>
    </message>
    <message>
        <source>direct</source>
        <translation>напрямую</translation>
    </message>
</context>
<context>
    <name>CircuitText</name>
    <message>
        <source>the rest</source>
        <translation>остальное</translation>
    </message>
    <message>
        <source>f, error</source>
        <translation>f, ошибка</translation>
    </message>
    <message>
        <source>error</source>
        <translation>ошибка</translation>
    </message>
    <message>
        <source>the other paths</source>
        <translation>остальные пути</translation>
    </message>
</context>
<context>
    <name>ClassHomeworkText</name>
    <message>
        <source>A name needs a letter or a digit.</source>
        <translation>В имени нужна хотя бы одна буква или цифра.</translation>
    </message>
    <message>
        <source>This homework has been worked on under too many names.</source>
        <translation>Это задание уже решали под слишком многими именами.</translation>
    </message>
</context>
<context>
    <name>ClassListText</name>
    <message>
        <source>This is too long for a class list.</source>
        <translation>Для списка группы это слишком длинный файл.</translation>
    </message>
    <message>
        <source>The class list names nobody. Give each student a line.</source>
        <translation>В списке группы никого нет. Запишите каждого студента в отдельной строке.</translation>
    </message>
    <message>
        <source>This is neither text nor a workbook.</source>
        <translation>Это не текст и не книга электронных таблиц.</translation>
    </message>
    <message>
        <source>Line %1 opens a quote (&quot;) that is never closed.</source>
        <translation>В строке %1 открыта кавычка (&quot;), которая нигде не закрыта.</translation>
    </message>
</context>
<context>
    <name>ColumnText</name>
    <message>
        <source>class %1</source>
        <translation>класс %1</translation>
    </message>
    <message>
        <source>There can be no more than %1.</source>
        <translation>Их не может быть больше %1.</translation>
    </message>
    <message>
        <source>The table would have more than the limit of %1 values.</source>
        <translation>Значений в таблице стало бы больше предела: %1.</translation>
    </message>
    <message>
        <source>A network needs at least one input and one output.</source>
        <translation>Сети нужны хотя бы один вход и один выход.</translation>
    </message>
    <message>
        <source>There must be at least two classes to tell apart.</source>
        <translation>Нужны хотя бы два класса, чтобы их различать.</translation>
    </message>
    <message>
        <source>Every row is of this class, so none would be left.</source>
        <translation>Все строки относятся к этому классу, и без него не останется ни одной.</translation>
    </message>
    <message>
        <source>A class needs a name.</source>
        <translation>Классу нужно имя.</translation>
    </message>
    <message>
        <source>The name “%1” is taken.</source>
        <translation>Имя «%1» уже занято.</translation>
    </message>
    <message>
        <source>The inputs are the pixels of a picture, so their number is fixed.</source>
        <translation>Входы — это пиксели изображения, поэтому их число менять нельзя.</translation>
    </message>
</context>
<context>
    <name>CommandText</name>
    <message>
        <source>Options:</source>
        <translation>Параметры:</translation>
    </message>
    <message>
        <source>show the version</source>
        <translation>показать версию</translation>
    </message>
    <message>
        <source>Usage: downhill %1 SOURCE [options]</source>
        <translation>Вызов: downhill %1 ИСТОЧНИК [параметры]</translation>
    </message>
    <message>
        <source>%1 needs a scene or a table.</source>
        <translation>Команде %1 нужна сцена или таблица.</translation>
    </message>
    <message>
        <source>“%1” is neither a command nor a file.</source>
        <translation>«%1» — не команда и не файл.</translation>
    </message>
    <message>
        <source>See downhill --help.</source>
        <translation>См. downhill --help.</translation>
    </message>
    <message>
        <source>The result could not be written.</source>
        <translation>Не удалось записать результат.</translation>
    </message>
    <message>
        <source>Downhill shows how a neural network learns.

Usage: downhill [SOURCE] [options]          opens the window
       downhill COMMAND SOURCE [options]    needs no display

SOURCE is a scene or a lecture (*.downhill), a table, or --lesson ID.

Commands, each with its own --help:
</source>
        <translation>Downhill показывает, как учится нейронная сеть.

Вызов: downhill [ИСТОЧНИК] [параметры]          открывает окно
       downhill КОМАНДА ИСТОЧНИК [параметры]    работает без экрана

ИСТОЧНИК — сцена или лекция (*.downhill), таблица либо --lesson ID.

Команды, у каждой своя --help:
</translation>
    </message>
    <message>
        <source>Usage: downhill %1 [options]</source>
        <translation>Вызов: downhill %1 [параметры]</translation>
    </message>
    <message>
        <source>The window cannot be opened (%1). Start Downhill from a desktop, or use the commands, which need no display: see downhill --help.</source>
        <translation>Не удаётся открыть окно (%1). Запустите Downhill с рабочего стола или пользуйтесь командами, которым экран не нужен: см. downhill --help.</translation>
    </message>
</context>
<context>
    <name>CopyText</name>
    <message>
        <source>No name has been typed into this file.</source>
        <translation>В этом файле не введено имя.</translation>
    </message>
    <message>
        <source>This is the file of “%1” under another name.</source>
        <translation>Это работа «%1» под другим именем.</translation>
    </message>
    <message>
        <source>Attempts past the limit were not counted.</source>
        <translation>Попытки сверх разрешённых не засчитаны.</translation>
    </message>
    <message>
        <source>The file says that more is right than what was typed bears out.</source>
        <translation>В файле верными отмечено больше ответов, чем следует из введённых чисел.</translation>
    </message>
    <message>
        <source>Nothing has been answered.</source>
        <translation>Нет ни одного ответа.</translation>
    </message>
    <message>
        <source>Its numbers are not those that this name is given.</source>
        <translation>Числа здесь не те, что положены этому имени.</translation>
    </message>
    <message>
        <source>This is a version of the homework that asks other questions.</source>
        <translation>Это версия задания с другими вопросами.</translation>
    </message>
    <message>
        <source>This is another homework: “%1”.</source>
        <translation>Это другое задание: «%1».</translation>
    </message>
</context>
<context>
    <name>CurvePicture</name>
    <message>
        <source>held out</source>
        <translation>тестовые</translation>
    </message>
</context>
<context>
    <name>DataFileText</name>
    <message>
        <source>x1^2, x1*x2 or sin(x1), with inputs from x1 to x%1</source>
        <translation>x1^2, x1*x2 или sin(x1) с входами от x1 до x%1</translation>
    </message>
    <message>
        <source>no row is left to train on.</source>
        <translation>не осталось строк для обучения.</translation>
    </message>
    <message>
        <source>pictures take no derived inputs.</source>
        <translation>у картинок не бывает дополнительных входов.</translation>
    </message>
</context>
<context>
    <name>DataText</name>
    <message>
        <source>yellowness</source>
        <translation>желтизна</translation>
    </message>
    <message>
        <source>roundness</source>
        <translation>округлость</translation>
    </message>
    <message>
        <source>apple</source>
        <translation>яблоко</translation>
    </message>
    <message>
        <source>pear</source>
        <translation>груша</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Прямая</translation>
    </message>
    <message>
        <source>Sine</source>
        <translation>Синусоида</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>Плоскость</translation>
    </message>
    <message>
        <source>Bumps</source>
        <translation>Холмы</translation>
    </message>
    <message>
        <source>Two blobs</source>
        <translation>Два облака</translation>
    </message>
    <message>
        <source>Apples and pears</source>
        <translation>Яблоки и груши</translation>
    </message>
    <message>
        <source>Quadrants</source>
        <translation>Квадранты</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Круг</translation>
    </message>
    <message>
        <source>Moons</source>
        <translation>Полумесяцы</translation>
    </message>
    <message>
        <source>Spiral</source>
        <translation>Спираль</translation>
    </message>
    <message>
        <source>Three classes</source>
        <translation>Три класса</translation>
    </message>
</context>
<context>
    <name>Definitions</name>
    <message>
        <source>linear</source>
        <translation>линейная</translation>
    </message>
    <message>
        <source>step</source>
        <translation>ступенька</translation>
    </message>
    <message>
        <source>sigmoid</source>
        <translation>сигмоида</translation>
    </message>
    <message>
        <source>tanh</source>
        <translation>tanh</translation>
    </message>
    <message>
        <source>ReLU</source>
        <translation>ReLU</translation>
    </message>
    <message>
        <source>softplus</source>
        <translation>softplus</translation>
    </message>
    <message>
        <source>hardlim</source>
        <translation>hardlim</translation>
    </message>
    <message>
        <source>leaky ReLU</source>
        <translation>leaky ReLU</translation>
    </message>
    <message>
        <source>softmax</source>
        <translation>softmax</translation>
    </message>
    <message>
        <source>quadratic</source>
        <translation>квадратичная</translation>
    </message>
    <message>
        <source>Each miss is squared, so that none cancels another; the $½$ will cancel when we differentiate.</source>
        <translation>Невязки возводятся в квадрат, чтобы они не гасили друг друга; $½$ сократится при дифференцировании.</translation>
    </message>
    <message>
        <source>What is the quadratic error on this row?</source>
        <translation>Чему равна квадратичная ошибка на этой строке?</translation>
    </message>
    <message>
        <source>cross-entropy</source>
        <translation>кросс-энтропия</translation>
    </message>
    <message>
        <source>Cross-entropy is the surprise at the true answer: 0 if the network was sure of it, and large if it was sure of another.</source>
        <translation>Кросс-энтропия — мера неожиданности верного ответа: она равна 0, если сеть была в нём уверена, и велика, если сеть была уверена в другом.</translation>
    </message>
    <message>
        <source>What is the cross-entropy on this row?</source>
        <translation>Чему равна кросс-энтропия на этой строке?</translation>
    </message>
    <message>
        <source>Momentum β₁</source>
        <translation>Импульс β₁</translation>
    </message>
    <message>
        <source>Squares β₂</source>
        <translation>Квадраты β₂</translation>
    </message>
    <message>
        <source>Its share ν₁</source>
        <translation>Его доля ν₁</translation>
    </message>
    <message>
        <source>Their share ν₂</source>
        <translation>Их доля ν₂</translation>
    </message>
    <message>
        <source>Gradient descent</source>
        <translation>Градиентный спуск</translation>
    </message>
    <message>
        <source>Perceptron rule</source>
        <translation>Перцептрон</translation>
    </message>
    <message>
        <source>By how much does the prediction fall short of the target?</source>
        <translation>На сколько прогноз меньше эталона?</translation>
    </message>
    <message>
        <source>Right: the prediction matches the target.</source>
        <translation>Верно: прогноз совпадает с эталоном.</translation>
    </message>
    <message>
        <source>Wrong: it said %2, and the target is %3.</source>
        <translation>Неверно: получен ответ %2, а нужен %3.</translation>
    </message>
    <message>
        <source>It said %2 for row %1, which is a %3, so the row is added to the weights.</source>
        <translation>Для строки %1 получен ответ %2 вместо %3, поэтому строка прибавляется к весам.</translation>
    </message>
    <message>
        <source>It said %2 for row %1, which is a %3, so the row is subtracted from the weights.</source>
        <translation>Для строки %1 получен ответ %2 вместо %3, поэтому строка вычитается из весов.</translation>
    </message>
    <message>
        <source>Row %1 is already right, so nothing changes.</source>
        <translation>Ответ для строки %1 уже верен, поэтому ничего не меняется.</translation>
    </message>
    <message>
        <source>Slope correction</source>
        <translation>Коррекция наклона</translation>
    </message>
    <message>
        <source>$E$ is how far the row lies above the line. Some books call the slope $A$, and write the correction $ΔA = α·E/x$.</source>
        <translation>$E$ показывает, насколько точка лежит выше прямой. В некоторых книгах наклон обозначают $A$, а поправку записывают как $ΔA = α·E/x$.</translation>
    </message>
    <message>
        <source>The line passes below row %1, so it turns towards it.</source>
        <translation>Прямая проходит ниже точки из строки %1 и поворачивается к ней.</translation>
    </message>
    <message>
        <source>The line passes above row %1, so it turns towards it.</source>
        <translation>Прямая проходит выше точки из строки %1 и поворачивается к ней.</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>Импульс</translation>
    </message>
    <message>
        <source>Each parameter&apos;s momentum %1 adds up its gradients, so steady slopes build up speed and bounces cancel.</source>
        <translation>Импульс %1 каждого параметра накапливает его градиенты: на ровном склоне движение ускоряется, а колебания гасятся.</translation>
    </message>
    <message>
        <source>Nesterov</source>
        <translation>Нестеров</translation>
    </message>
    <message>
        <source>Each parameter&apos;s momentum %1 adds up its gradients, and the step looks one such move ahead.</source>
        <translation>Импульс %1 каждого параметра накапливает его градиенты, а шаг заглядывает на один такой ход вперёд.</translation>
    </message>
    <message>
        <source>Each parameter&apos;s %2 adds up its squared gradients, so those that have had steep slopes slow down.</source>
        <translation>Величина %2 каждого параметра накапливает квадраты его градиентов, поэтому параметры, побывавшие на крутых склонах, замедляются.</translation>
    </message>
    <message>
        <source>Each parameter&apos;s %2 is a running mean of its squared gradients; dividing by %5 evens out steep and gentle slopes.</source>
        <translation>Величина %2 каждого параметра — скользящее среднее квадратов его градиентов; деление на %5 уравнивает крутые и пологие склоны.</translation>
    </message>
    <message>
        <source>Each parameter keeps running means %1 of its gradients and %2 of their squares; %3 and %4 make up for their start at 0.</source>
        <translation>Хранятся скользящие средние градиентов (%1) и их квадратов (%2); %3 и %4 учитывают их старт с 0.</translation>
    </message>
    <message>
        <source>Each parameter&apos;s %1 is a running mean of its gradients, and the step mixes it with the newest one.</source>
        <translation>Величина %1 каждого параметра — скользящее среднее его градиентов; шаг смешивает её с последним градиентом.</translation>
    </message>
    <message>
        <source>sign</source>
        <translation>знак</translation>
    </message>
    <message>
        <source>bipolar sigmoid</source>
        <translation>биполярная сигмоида</translation>
    </message>
    <message>
        <source>$δ$ says how the error changes with a neuron&apos;s sum $z$. For an output it is the miss, scaled by the slope of the activation.</source>
        <translation>$δ$ показывает, как ошибка меняется с суммой $z$ нейрона. Для выхода это невязка, умноженная на производную активации.</translation>
    </message>
    <message>
        <source>$δ$ says how the error changes with a neuron&apos;s sum $z$. With cross-entropy the activation&apos;s slope cancels, and the miss alone is left.</source>
        <translation>$δ$ показывает, как ошибка меняется с суммой $z$ нейрона. Для кросс-энтропии производная активации сокращается, и остаётся одна невязка.</translation>
    </message>
    <message>
        <source>Margin perceptron</source>
        <translation>Перцептрон, отступ</translation>
    </message>
    <message>
        <source>What is this row&apos;s margin: its target times its sum?</source>
        <translation>Чему равен отступ этой строки — эталон, умноженный на сумму?</translation>
    </message>
    <message>
        <source>Right: the sum has the sign of the target, so the margin is above 0.</source>
        <translation>Верно: знак суммы совпадает со знаком эталона, поэтому отступ больше 0.</translation>
    </message>
    <message>
        <source>A mistake: the margin is not above 0, so the sum does not have the sign of the target.</source>
        <translation>Промах: отступ не больше 0, то есть знак суммы не совпадает со знаком эталона.</translation>
    </message>
    <message>
        <source>Row %1 is a mistake and its target is %3, so the row is added to the weights.</source>
        <translation>На строке %1 промах, а её эталон равен %3, поэтому строка прибавляется к весам.</translation>
    </message>
    <message>
        <source>Row %1 is a mistake and its target is %3, so the row is subtracted from the weights.</source>
        <translation>На строке %1 промах, а её эталон равен %3, поэтому строка вычитается из весов.</translation>
    </message>
    <message>
        <source>Hebb&apos;s rule</source>
        <translation>Правило Хебба</translation>
    </message>
    <message>
        <source>The target of row %1 is %3, so the row is added to the weights, whatever the neuron would say.</source>
        <translation>Эталон строки %1 равен %3, поэтому строка прибавляется к весам, каким бы ни был ответ нейрона.</translation>
    </message>
    <message>
        <source>The target of row %1 is %3, so the row is subtracted from the weights, whatever the neuron would say.</source>
        <translation>Эталон строки %1 равен %3, поэтому строка вычитается из весов, каким бы ни был ответ нейрона.</translation>
    </message>
    <message>
        <source>bipolar step</source>
        <translation>биполярная ступенька</translation>
    </message>
</context>
<context>
    <name>DiagramText</name>
    <message>
        <source>frozen</source>
        <translation>заморожен</translation>
    </message>
    <message>
        <source>violet: the gradient</source>
        <translation>фиолетовый: градиент</translation>
    </message>
    <message>
        <source>violet: the batch&apos;s mean gradient</source>
        <translation>фиолетовый: средний градиент пакета</translation>
    </message>
    <message>
        <source>pink: the change</source>
        <translation>розовый: поправка</translation>
    </message>
    <message>
        <source>violet: δ</source>
        <translation>фиолетовый: δ</translation>
    </message>
    <message>
        <source>always</source>
        <translation>всегда</translation>
    </message>
    <message>
        <source>violet: the batch&apos;s summed gradient</source>
        <translation>фиолетовый: суммарный градиент пакета</translation>
    </message>
    <message>
        <source>pink numbers: the new values</source>
        <translation>розовые числа: новые значения</translation>
    </message>
</context>
<context>
    <name>DraftText</name>
    <message>
        <source>Layer sizes: %1</source>
        <translation>Размеры слоёв: %1</translation>
    </message>
    <message>
        <source>“%1” is not a whole number above 0.</source>
        <translation>«%1» — не целое число больше 0.</translation>
    </message>
    <message>
        <source>the form takes at most %1 weights and biases.</source>
        <translation>весов и смещений в форме может быть не больше %1.</translation>
    </message>
    <message>
        <source>type the number of inputs and then the neurons of each layer, as in 2-2-1.</source>
        <translation>введите число входов, затем число нейронов в каждом слое, например 2-2-1.</translation>
    </message>
    <message>
        <source>the form takes at most %1 layers after the inputs.</source>
        <translation>слоёв после входов в форме может быть не больше %1.</translation>
    </message>
    <message>
        <source>%1 in row %2</source>
        <translation>%1 в строке %2</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1: значения нет.</translation>
    </message>
    <message>
        <source>%1: “%2” is not a number.</source>
        <translation>%1: «%2» — не число.</translation>
    </message>
    <message>
        <source>%1: “%2” is not between %3 and %4.</source>
        <translation>%1: «%2» не лежит между %3 и %4.</translation>
    </message>
    <message>
        <source>My homework</source>
        <translation>Моё домашнее задание</translation>
    </message>
</context>
<context>
    <name>Equation</name>
    <message>
        <source>pixel</source>
        <translation>пиксель</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>The link asks for an example “%1”, but there are only these: %2.</source>
        <translation>В ссылке указан пример «%1», но есть только такие: %2.</translation>
    </message>
    <message>
        <source>Networks on data</source>
        <translation>Сети на данных</translation>
    </message>
    <message>
        <source>Landscapes</source>
        <translation>Рельефы</translation>
    </message>
    <message>
        <source>Surfaces of networks</source>
        <translation>Поверхности сетей</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>Первые шаги</translation>
    </message>
</context>
<context>
    <name>ExplainText</name>
    <message>
        <source>Training</source>
        <translation>Обучение</translation>
    </message>
    <message>
        <source>print one step&apos;s arithmetic, phase by phase</source>
        <translation>вывести вычисления одного шага по фазам</translation>
    </message>
    <message>
        <source>Give --format or --json, but not both.</source>
        <translation>Укажите либо --format, либо --json.</translation>
    </message>
    <message>
        <source>write it as text, latex or markdown</source>
        <translation>записать как text, latex или markdown</translation>
    </message>
</context>
<context>
    <name>ExportText</name>
    <message>
        <source>a name that ends in .%1</source>
        <translation>имя, оканчивающееся на .%1</translation>
    </message>
    <message>
        <source>a name that ends in .py, .csv, .tex or .md (pictures are drawn by render)</source>
        <translation>имя, оканчивающееся на .py, .csv, .tex или .md (картинки рисует render)</translation>
    </message>
    <message>
        <source>Give --steps or --step, but not both.</source>
        <translation>Укажите либо --steps, либо --step.</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Экспорт</translation>
    </message>
    <message>
        <source>The run cannot go past step %1, so the file ends there.</source>
        <translation>Обучение не может продолжаться после шага %1, поэтому файл на нём кончается.</translation>
    </message>
    <message>
        <source>what a .csv file holds: trace (the default), weights or data</source>
        <translation>что записать в .csv: trace (по умолчанию), weights или data</translation>
    </message>
    <message>
        <source>take exactly N steps, and not as many as lead to a verdict</source>
        <translation>сделать ровно N шагов, а не идти до итога</translation>
    </message>
    <message>
        <source>write the run as a NumPy or PyTorch script, a table, LaTeX or Markdown</source>
        <translation>записать запуск как скрипт NumPy или PyTorch, таблицу, LaTeX или Markdown</translation>
    </message>
    <message>
        <source>what a .py file uses: numpy (the default) or torch</source>
        <translation>библиотека для файла .py: numpy (по умолчанию) или torch</translation>
    </message>
</context>
<context>
    <name>Figure</name>
    <message>
        <source>… and %1 more.</source>
        <translation>… и ещё %1.</translation>
    </message>
</context>
<context>
    <name>FigureKeys</name>
    <message>
        <source>start</source>
        <translation>старт</translation>
    </message>
    <message>
        <source>steps taken</source>
        <translation>сделанные шаги</translation>
    </message>
    <message>
        <source>now</source>
        <translation>сейчас</translation>
    </message>
    <message>
        <source>steps to come</source>
        <translation>будущие шаги</translation>
    </message>
    <message>
        <source>training rows</source>
        <translation>обучающие строки</translation>
    </message>
    <message>
        <source>decision boundary</source>
        <translation>разделяющая граница</translation>
    </message>
    <message>
        <source>the network&apos;s answer</source>
        <translation>ответ сети</translation>
    </message>
    <message>
        <source>too high</source>
        <translation>завышен</translation>
    </message>
    <message>
        <source>too low</source>
        <translation>занижен</translation>
    </message>
    <message>
        <source>positive weight</source>
        <translation>положительный вес</translation>
    </message>
    <message>
        <source>negative weight</source>
        <translation>отрицательный вес</translation>
    </message>
    <message>
        <source>positive</source>
        <translation>больше нуля</translation>
    </message>
    <message>
        <source>negative</source>
        <translation>меньше нуля</translation>
    </message>
    <message>
        <source>value</source>
        <translation>значение</translation>
    </message>
    <message>
        <source>gradient</source>
        <translation>градиент</translation>
    </message>
    <message>
        <source>high signal</source>
        <translation>высокий сигнал</translation>
    </message>
    <message>
        <source>low signal</source>
        <translation>низкий сигнал</translation>
    </message>
</context>
<context>
    <name>FileChooser</name>
    <message>
        <source>Open a scene or a table</source>
        <translation>Открыть сцену или таблицу</translation>
    </message>
    <message>
        <source>“%1” exists already.</source>
        <translation>Файл «%1» уже существует.</translation>
    </message>
    <message>
        <source>Choose another name…</source>
        <translation>Выбрать другое имя…</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>Заменить</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>моя-версия</translation>
    </message>
    <message>
        <source>“%1” has been changed by another program or window since you opened or saved it. Saving over it would lose those changes.</source>
        <translation>После того как вы открыли или сохранили файл «%1», его изменила другая программа или другое окно. Если сохранить поверх, эти изменения пропадут.</translation>
    </message>
    <message>
        <source>Keep both…</source>
        <translation>Оставить оба…</translation>
    </message>
    <message>
        <source>“%1” may have been changed since you opened it. Saving over it would lose any such changes.</source>
        <translation>Возможно, файл «%1» изменился с тех пор, как вы его открыли. Если сохранить поверх, такие изменения пропадут.</translation>
    </message>
    <message>
        <source>Scenes and tables (*.downhill *.csv *.tsv *.txt *.data *.xlsx *.ods *.arff *.tab *ubyte*);;All files (*)</source>
        <translation>Сцены и таблицы (*.downhill *.csv *.tsv *.txt *.data *.xlsx *.ods *.arff *.tab *ubyte*);;Все файлы (*)</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt *.data *.xlsx *.ods *.arff *.tab *ubyte*);;All files (*)</source>
        <translation>Таблицы (*.csv *.tsv *.txt *.data *.xlsx *.ods *.arff *.tab *ubyte*);;Все файлы (*)</translation>
    </message>
</context>
<context>
    <name>FileMenuText</name>
    <message>
        <source>Older…</source>
        <translation>Более ранние…</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Unsaved scenes</source>
        <translation>Несохранённые сцены</translation>
    </message>
    <message>
        <source>Import settings…</source>
        <translation>Параметры импорта…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Сохранить как…</translation>
    </message>
    <message>
        <source>From the pages of lessons…</source>
        <translation>Со страниц уроков…</translation>
    </message>
    <message>
        <source>Paste a table or a link</source>
        <translation>Вставить таблицу или ссылку</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>Поделиться…</translation>
    </message>
</context>
<context>
    <name>FormulaLines</name>
    <message>
        <source>and</source>
        <translation>и</translation>
    </message>
    <message>
        <source>or</source>
        <translation>или</translation>
    </message>
</context>
<context>
    <name>FormulaText</name>
    <message>
        <source>The formula ends too soon.</source>
        <translation>Формула обрывается.</translation>
    </message>
    <message>
        <source>“%1” has the wrong number of arguments. Write decimals with a point.</source>
        <translation>У «%1» неверное число аргументов. Дроби пишите через точку.</translation>
    </message>
    <message>
        <source>A comma is out of place. Write decimals with a point: 1.5.</source>
        <translation>Запятая не на месте. Дроби пишите через точку: 1.5.</translation>
    </message>
    <message>
        <source>“%1” is not understood here.</source>
        <translation>Не удаётся разобрать «%1».</translation>
    </message>
    <message>
        <source>Type a formula, such as x^2 + 25*y^2.</source>
        <translation>Введите формулу, например x^2 + 25*y^2.</translation>
    </message>
    <message>
        <source>The formula is longer than the limit of %1 characters.</source>
        <translation>Число символов в формуле превышает %1.</translation>
    </message>
    <message>
        <source>“=” has no place here. Type only the right-hand side.</source>
        <translation>Знак «=» здесь не нужен. Введите только правую часть.</translation>
    </message>
    <message>
        <source>“%1”: write decimals with a point, or put a space after the comma.</source>
        <translation>«%1»: пишите дроби через точку или поставьте пробел после запятой.</translation>
    </message>
    <message>
        <source>The formula has no variable to descend along.</source>
        <translation>В формуле нет переменной, по которой можно спускаться.</translation>
    </message>
    <message>
        <source>The formula may have at most %1 variables, but has these: %2.</source>
        <translation>В формуле может быть не больше %1 переменных, а в этой есть: %2.</translation>
    </message>
    <message>
        <source>A sign is missing before “%1”.</source>
        <translation>Перед «%1» пропущен знак.</translation>
    </message>
    <message>
        <source>“%1” is out of place.</source>
        <translation>«%1» стоит не на месте.</translation>
    </message>
    <message>
        <source>“%1” has no closing bracket.</source>
        <translation>У «%1» нет закрывающей скобки.</translation>
    </message>
    <message>
        <source>It is unclear how much “/” divides by. Add brackets or *.</source>
        <translation>Неясно, что стоит в знаменателе после «/». Добавьте скобки или *.</translation>
    </message>
    <message>
        <source>It is unclear where the exponent ends. Add brackets or *.</source>
        <translation>Неясно, где кончается показатель степени. Добавьте скобки или *.</translation>
    </message>
    <message>
        <source>Write this power after the argument, as in sin(x)^-1, or name the inverse function, as in arcsin(x).</source>
        <translation>Поставьте эту степень после аргумента, как в sin(x)^-1, или назовите обратную функцию, как в arcsin(x).</translation>
    </message>
    <message>
        <source>“%1” needs an argument, as in %1(x).</source>
        <translation>Функции «%1» нужен аргумент, например %1(x).</translation>
    </message>
    <message>
        <source>“%1” is too large a number.</source>
        <translation>Число «%1» слишком велико.</translation>
    </message>
    <message>
        <source>See character %1.</source>
        <translation>См. символ %1.</translation>
    </message>
    <message>
        <source>“%1” looks like “%2”, but is typed with other characters, such as those of another alphabet. Type both the same way.</source>
        <translation>«%1» выглядит как «%2», но набрано другими символами, например в другой раскладке. Наберите их одинаково.</translation>
    </message>
    <message>
        <source>The function “%1” is unknown. If it is a factor, put * after it.</source>
        <translation>Функция «%1» неизвестна. Если это множитель, поставьте после него *.</translation>
    </message>
</context>
<context>
    <name>Glossary</name>
    <message>
        <source>x is an input: a number that the neuron is given.</source>
        <translation>x — вход: число, которое получает нейрон.</translation>
    </message>
    <message>
        <source>y is the target: the output that we want for this row.</source>
        <translation>y — эталон: правильный ответ для этой строки.</translation>
    </message>
    <message>
        <source>ŷ (“y hat”) is the output: what the network really says.</source>
        <translation>ŷ («игрек с крышкой») — выход: то, что сеть выдаёт на самом деле.</translation>
    </message>
    <message>
        <source>W holds all the weights of a layer, with a row for each neuron.</source>
        <translation>W — все веса слоя, по строке на нейрон.</translation>
    </message>
    <message>
        <source>b is a bias: it is added to the sum whatever the inputs are.</source>
        <translation>b — смещение: оно прибавляется к сумме при любых входах.</translation>
    </message>
    <message>
        <source>z is the sum of a neuron: each input times its weight, plus the bias.</source>
        <translation>z — сумма нейрона: каждый вход, умноженный на свой вес, плюс смещение.</translation>
    </message>
    <message>
        <source>f is the activation function, and f′ is its slope.</source>
        <translation>f — функция активации, а f′ — её производная.</translation>
    </message>
    <message>
        <source>The prime marks a slope: f′(z) is how steeply f rises at z.</source>
        <translation>Штрих обозначает производную: f′(z) показывает, как круто f растёт в точке z.</translation>
    </message>
    <message>
        <source>σ (sigma) is the sigmoid, 1/(1 + exp(−z)), which squeezes any sum to between 0 and 1.</source>
        <translation>σ (сигма) — сигмоида, 1/(1 + exp(−z)): любую сумму она сжимает в число от 0 до 1.</translation>
    </message>
    <message>
        <source>J is the error: one number for how badly the network does. Learning makes it small.</source>
        <translation>J — ошибка, или целевая функция: одно число, которое показывает, насколько сильно сеть ошибается. Обучение её уменьшает.</translation>
    </message>
    <message>
        <source>E is the miss on one row: the target less the output.</source>
        <translation>E — невязка на одной строке: эталон минус выход.</translation>
    </message>
    <message>
        <source>A is the slope of the line ŷ = A·x, which is its one weight.</source>
        <translation>A — наклон прямой ŷ = A·x, её единственный вес.</translation>
    </message>
    <message>
        <source>α (alpha) is the learning rate: how large a step is for a given slope.</source>
        <translation>α (альфа) — скорость обучения: насколько велик шаг при данном уклоне.</translation>
    </message>
    <message>
        <source>Δ (capital delta) means “the change in”.</source>
        <translation>Δ (заглавная дельта) означает «изменение».</translation>
    </message>
    <message>
        <source>∂J/∂w is a slope: how fast J grows as w grows, while all else stays as it is.</source>
        <translation>∂J/∂w — производная: как быстро J растёт вместе с w, когда всё остальное не меняется.</translation>
    </message>
    <message>
        <source>∇J is the gradient: all the slopes together. It points straight uphill.</source>
        <translation>∇J — градиент: все производные вместе. Он указывает прямо вверх по склону.</translation>
    </message>
    <message>
        <source>Σ (capital sigma) means “add up all of these”.</source>
        <translation>Σ (заглавная сигма) означает «сложить всё это».</translation>
    </message>
    <message>
        <source>λ (lambda) is the curvature of the ground where it bends most.</source>
        <translation>λ (лямбда) — кривизна поверхности в том направлении, где она изогнута сильнее всего.</translation>
    </message>
    <message>
        <source>β (beta) is the share of its memory that a rule keeps at each step.</source>
        <translation>β (бета) — доля памяти, которую правило сохраняет на каждом шаге.</translation>
    </message>
    <message>
        <source>⊙ multiplies two lists item by item.</source>
        <translation>⊙ перемножает два списка поэлементно.</translation>
    </message>
    <message>
        <source>← means “becomes”: the right side replaces the old value.</source>
        <translation>← означает «становится»: правая часть заменяет прежнее значение.</translation>
    </message>
    <message>
        <source>‖ ‖ is the length of a list of numbers, taken as an arrow.</source>
        <translation>‖ ‖ — длина списка чисел, если считать его вектором.</translation>
    </message>
    <message>
        <source>M is a row’s margin, y·z: it is above 0 where the sum has the target’s sign.</source>
        <translation>M — отступ строки, y·z: он больше 0, когда знак суммы совпадает со знаком эталона.</translation>
    </message>
    <message>
        <source>w is a weight: how much one input counts.</source>
        <translation>w — вес: насколько важен один вход.</translation>
    </message>
    <message>
        <source>$a$ is an activation: what a neuron puts out, f(z).</source>
        <translation>$a$ — активация: то, что выдаёт нейрон, f(z).</translation>
    </message>
    <message>
        <source>δ (delta) is a neuron’s share of the blame: how fast J changes with its sum z.</source>
        <translation>δ (дельта) — вклад нейрона в ошибку: как быстро J меняется с его суммой z.</translation>
    </message>
    <message>
        <source>θ (theta) stands for all the weights and biases together, unless it is a neuron’s threshold, which is taken from its sum.</source>
        <translation>θ (тета) — все веса и смещения вместе, если только это не порог нейрона, который вычитают из его суммы.</translation>
    </message>
    <message>
        <source>W holds all the weights of a layer, with a column for each neuron.</source>
        <translation>W содержит все веса слоя, по столбцу на каждый нейрон.</translation>
    </message>
    <message>
        <source>ε (epsilon) is a tiny number: a change too small to count, or a guard against dividing by 0.</source>
        <translation>ε (эпсилон) — крошечное число: изменение, которым можно пренебречь, или защита от деления на 0.</translation>
    </message>
    <message>
        <source>| | is the size of a number: the number without its sign.</source>
        <translation>| | — модуль числа: само число без знака.</translation>
    </message>
    <message>
        <source>√ is the square root: the number that, times itself, gives this one.</source>
        <translation>√ — квадратный корень: число, которое при умножении на себя даёт данное.</translation>
    </message>
    <message>
        <source>· multiplies.</source>
        <translation>· — знак умножения.</translation>
    </message>
    <message>
        <source>≈ means “is about”.</source>
        <translation>≈ означает «примерно равно».</translation>
    </message>
    <message>
        <source>n is the number of rows that the error is taken over.</source>
        <translation>n — число строк, по которым считается ошибка.</translation>
    </message>
    <message>
        <source>h is a nudge: a small change, made only to see what follows.</source>
        <translation>h — сдвиг: небольшое изменение, нужное лишь затем, чтобы увидеть его последствия.</translation>
    </message>
    <message>
        <source>m is the momentum: what a rule remembers of a parameter’s gradients. m′ makes up for its start at 0.</source>
        <translation>m — импульс: то, что правило помнит о градиентах параметра. m′ учитывает, что сначала он равен 0.</translation>
    </message>
    <message>
        <source>v is what a rule remembers of the squares of a parameter’s gradients. v′ makes up for its start at 0.</source>
        <translation>v — то, что правило помнит о квадратах градиентов параметра. v′ учитывает, что сначала эта память равна 0.</translation>
    </message>
    <message>
        <source>ν (nu) is the share of a step that follows the rule’s memory, and not the newest gradient.</source>
        <translation>ν (ню) — доля шага, которая следует памяти правила, а не последнему градиенту.</translation>
    </message>
    <message>
        <source>η (eta) is another letter for the learning rate.</source>
        <translation>η (эта) — другое обозначение скорости обучения.</translation>
    </message>
    <message>
        <source>π (pi) is 3.14159…: half a turn, in radians.</source>
        <translation>π (пи) равно 3.14159…: это пол-оборота в радианах.</translation>
    </message>
    <message>
        <source>e is 2.71828…, the base of exp and ln.</source>
        <translation>e равно 2.71828…: это основание exp и ln.</translation>
    </message>
    <message>
        <source>A raised T transposes a matrix: its rows become its columns.</source>
        <translation>Верхний индекс T транспонирует матрицу: строки становятся столбцами.</translation>
    </message>
    <message>
        <source>exp raises the number e, 2.71828…, to a power. It is always above 0.</source>
        <translation>exp возводит в степень число e, равное 2.71828… Результат всегда больше 0.</translation>
    </message>
    <message>
        <source>ln is the natural logarithm, which undoes exp.</source>
        <translation>ln — натуральный логарифм, функция, обратная exp.</translation>
    </message>
    <message>
        <source>A logarithm is the power to which its base, here 2 or 10, must be raised.</source>
        <translation>Логарифм — степень, в которую нужно возвести основание, здесь 2 или 10.</translation>
    </message>
    <message>
        <source>tanh squeezes any number to between −1 and 1.</source>
        <translation>tanh сжимает любое число в промежуток от −1 до 1.</translation>
    </message>
    <message>
        <source>max is the greatest of its numbers, and min the least.</source>
        <translation>max — наибольшее из чисел, а min — наименьшее.</translation>
    </message>
    <message>
        <source>sign is +1 for a number above 0, and −1 for one below.</source>
        <translation>sign равен +1 для чисел больше 0 и −1 для отрицательных.</translation>
    </message>
    <message>
        <source>A step function jumps from its low value to its high one where the sum passes 0.</source>
        <translation>Ступенька скачком переходит от нижнего значения к верхнему, когда сумма проходит через 0.</translation>
    </message>
    <message>
        <source>diag puts a list on the diagonal of a matrix that is 0 elsewhere.</source>
        <translation>diag ставит числа списка на диагональ матрицы, где всё остальное равно 0.</translation>
    </message>
    <message>
        <source>sin, cos and tan take an angle in radians.</source>
        <translation>В sin, cos и tan угол задаётся в радианах.</translation>
    </message>
    <message>
        <source>This undoes sin, cos or tan, and gives an angle in radians.</source>
        <translation>Эта функция обратна sin, cos или tan и даёт угол в радианах.</translation>
    </message>
    <message>
        <source>sinh and cosh are (exp(u) ∓ exp(−u))/2; asinh, acosh and atanh undo sinh, cosh and tanh.</source>
        <translation>sinh и cosh равны (exp(u) ∓ exp(−u))/2; asinh, acosh и atanh обратны sinh, cosh и tanh.</translation>
    </message>
    <message>
        <source>The index “in” marks what comes in along this weight.</source>
        <translation>Индекс «вх» отмечает то, что приходит по этому весу.</translation>
    </message>
    <message>
        <source>The index “out” marks a weight that leads out of this neuron.</source>
        <translation>Индекс «вых» отмечает вес, выходящий из этого нейрона.</translation>
    </message>
    <message>
        <source>The index “next” marks the neuron that this one feeds, in the next layer.</source>
        <translation>Индекс «след» отмечает нейрон следующего слоя, которому этот передаёт сигнал.</translation>
    </message>
    <message>
        <source>The index “max” marks the greatest in the layer.</source>
        <translation>Индекс «max» отмечает наибольшее значение в слое.</translation>
    </message>
    <message>
        <source>The index k runs over all the outputs.</source>
        <translation>Индекс k пробегает все выходы.</translation>
    </message>
    <message>
        <source>A raised l is the number of a layer.</source>
        <translation>Верхний индекс l — номер слоя.</translation>
    </message>
    <message>
        <source>A raised L is the last layer.</source>
        <translation>Верхний индекс L — последний слой.</translation>
    </message>
    <message>
        <source>λ₁ and λ₂ (lambda) are the strengths of the penalties on the weights’ sizes and on their squares.</source>
        <translation>λ₁ и λ₂ (лямбда) задают силу штрафов за модули весов и за их квадраты.</translation>
    </message>
    <message>
        <source>With a lower number, it is the error on that row alone.</source>
        <translation>С нижним индексом это ошибка на одной строке с таким номером.</translation>
    </message>
    <message>
        <source>A lower number says which one, and a raised one in brackets which layer.</source>
        <translation>Нижний индекс — порядковый номер, а верхний в скобках — номер слоя.</translation>
    </message>
    <message>
        <source>%1 is a variable of the formula: descent moves it to make the value smaller.</source>
        <translation>%1 — переменная формулы: спуск меняет её, чтобы значение стало меньше.</translation>
    </message>
    <message>
        <source>rint gives the nearest whole number.</source>
        <translation>rint даёт ближайшее целое число.</translation>
    </message>
    <message>
        <source>u is a value on the way to J: what one gate puts out. In a rule it stands for any variable.</source>
        <translation>u — промежуточное значение на пути к J: выход одного узла. В правиле обучения так обозначена любая переменная.</translation>
    </message>
    <message>
        <source>%1 is written for the usual %2, since the formula has that letter.</source>
        <translation>%1 стоит вместо обычной %2: эта буква занята в формуле.</translation>
    </message>
</context>
<context>
    <name>GoalText</name>
    <message>
        <source>Make the run settle at a minimum.</source>
        <translation>Добейтесь, чтобы спуск сошёлся к минимуму.</translation>
    </message>
    <message>
        <source>Bring the error down to %1 or less.</source>
        <translation>Снизьте ошибку до %1 или ниже.</translation>
    </message>
    <message>
        <source>Get every training row right.</source>
        <translation>Добейтесь верного ответа на всех обучающих строках.</translation>
    </message>
    <message>
        <source>Get at least %1% of the training rows right.</source>
        <translation>Добейтесь точности не ниже %1% на обучающих строках.</translation>
    </message>
    <message>
        <source>Get at least %1% of the rows held out right.</source>
        <translation>Добейтесь точности не ниже %1% на тестовых строках.</translation>
    </message>
    <message>
        <source>Bring the error on the rows held out down to %1 or less.</source>
        <translation>Снизьте ошибку на тестовых строках до %1 или ниже.</translation>
    </message>
    <message>
        <source>Take the run to step %1.</source>
        <translation>Дойдите до шага %1.</translation>
    </message>
    <message>
        <source>Make the run bounce to and fro without settling.</source>
        <translation>Добейтесь, чтобы спуск скакал туда и обратно, не сходясь.</translation>
    </message>
    <message>
        <source>Make the run diverge.</source>
        <translation>Добейтесь, чтобы спуск разошёлся.</translation>
    </message>
    <message>
        <source>Finish the exercise.</source>
        <translation>Выполните упражнение до конца.</translation>
    </message>
    <message>
        <source>Bring %1 to within %2 of %3.</source>
        <translation>Приведите %1 к значению %3 с точностью до %2.</translation>
    </message>
    <message>
        <source>Settle at a minimum</source>
        <translation>Сойтись к минимуму</translation>
    </message>
    <message>
        <source>Lower the error</source>
        <translation>Снизить ошибку</translation>
    </message>
    <message>
        <source>Get every row right</source>
        <translation>Все строки верны</translation>
    </message>
    <message>
        <source>Reach an accuracy</source>
        <translation>Достичь точности</translation>
    </message>
    <message>
        <source>Reach a test accuracy</source>
        <translation>Точность на тесте</translation>
    </message>
    <message>
        <source>Lower the test error</source>
        <translation>Ошибка на тесте</translation>
    </message>
    <message>
        <source>Move a parameter</source>
        <translation>Сдвинуть параметр</translation>
    </message>
    <message>
        <source>Take some steps</source>
        <translation>Сделать шаги</translation>
    </message>
    <message>
        <source>Make it bounce</source>
        <translation>Вызвать скачки</translation>
    </message>
    <message>
        <source>Make it diverge</source>
        <translation>Расходимость</translation>
    </message>
    <message>
        <source>Finish the exercise</source>
        <translation>Решить упражнение</translation>
    </message>
    <message>
        <source>Do it by hand, without taking a step.</source>
        <translation>Сделайте это вручную, без единого шага.</translation>
    </message>
    <message>
        <source>Do it by step %1.</source>
        <translation>Сделайте это не позже шага %1.</translation>
    </message>
</context>
<context>
    <name>GradeCommandText</name>
    <message>
        <source>Name the homework, and then the hand-ins or their folder.</source>
        <translation>Укажите задание, а за ним сданные работы или папку с ними.</translation>
    </message>
    <message>
        <source>Marking</source>
        <translation>Проверка</translation>
    </message>
    <message>
        <source>mark a homework&apos;s hand-ins, and write a gradebook</source>
        <translation>проверить сданные работы и составить ведомость</translation>
    </message>
    <message>
        <source>the class list, to see who is missing</source>
        <translation>список группы, чтобы видеть, кто не сдал</translation>
    </message>
</context>
<context>
    <name>GradeText</name>
    <message>
        <source>It has the numbers of “%1”.</source>
        <translation>Здесь числа из варианта «%1».</translation>
    </message>
    <message>
        <source>It has the answers of “%1”, which do not fit its own numbers.</source>
        <translation>Здесь ответы из работы «%1»; к собственным числам они не подходят.</translation>
    </message>
    <message>
        <source>It was first worked on as “%1”.</source>
        <translation>Работа начата под именем «%1».</translation>
    </message>
    <message>
        <source>By chance, “%1” was given the same numbers.</source>
        <translation>Те же числа случайно выпали имени «%1».</translation>
    </message>
    <message>
        <source>The name fits several students of the class list.</source>
        <translation>Имя подходит нескольким студентам из списка группы.</translation>
    </message>
    <message>
        <source>See %1, which may be theirs.</source>
        <translation>Возможно, работа этого студента — в файле %1.</translation>
    </message>
    <message>
        <source>It may be from “%1”.</source>
        <translation>Возможно, отправитель — «%1».</translation>
    </message>
    <message>
        <source>This may be “%1”.</source>
        <translation>Возможно, это «%1».</translation>
    </message>
    <message>
        <source>Files with this name: %1.</source>
        <translation>Файлов с этим именем: %1.</translation>
    </message>
    <message>
        <source>The same answers as in %1, which counts.</source>
        <translation>Те же ответы, что в засчитанном файле %1.</translation>
    </message>
    <message>
        <source>%1 counts in its place. Right in this one: %2.</source>
        <translation>Вместо него засчитан файл %1. Верных ответов в этом: %2.</translation>
    </message>
    <message>
        <source>This is no homework. Give the file that “Save as homework” made.</source>
        <translation>Это не домашнее задание. Укажите файл, созданный командой «Сохранить как домашнее задание».</translation>
    </message>
    <message>
        <source>The terms come from the copy of “%1”, and not from the class&apos;s file.</source>
        <translation>Условия взяты из работы «%1», а не из файла для группы.</translation>
    </message>
    <message>
        <source>There are no hand-ins there.</source>
        <translation>Сданных работ там нет.</translation>
    </message>
</context>
<context>
    <name>GradebookText</name>
    <message>
        <source>done</source>
        <translation>выполнено</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>не закончено</translation>
    </message>
    <message>
        <source>name changed</source>
        <translation>имя изменено</translation>
    </message>
    <message>
        <source>other sender</source>
        <translation>другой отправитель</translation>
    </message>
    <message>
        <source>not on the list</source>
        <translation>нет в списке</translation>
    </message>
    <message>
        <source>copied</source>
        <translation>списано</translation>
    </message>
    <message>
        <source>other numbers</source>
        <translation>чужие числа</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>не сдано</translation>
    </message>
    <message>
        <source>doubled</source>
        <translation>повтор</translation>
    </message>
    <message>
        <source>no name</source>
        <translation>без имени</translation>
    </message>
    <message>
        <source>not this homework</source>
        <translation>не то задание</translation>
    </message>
    <message>
        <source>damaged</source>
        <translation>файл повреждён</translation>
    </message>
    <message>
        <source>too large</source>
        <translation>файл велик</translation>
    </message>
    <message>
        <source>Students marked: %1.</source>
        <translation>Проверено работ: %1.</translation>
    </message>
    <message>
        <source>Mean: %1 of %2.</source>
        <translation>В среднем: %1 из %2.</translation>
    </message>
    <message>
        <source>Rows to look at: %1.</source>
        <translation>Требуют внимания: %1.</translation>
    </message>
    <message>
        <source>no known slip</source>
        <translation>причина не распознана</translation>
    </message>
    <message>
        <source>%1: %2, %3, most often in %4</source>
        <translation>%1: %2, %3, чаще всего — %4</translation>
    </message>
    <message numerus="yes">
        <source>%n student(s)</source>
        <translation>
            <numerusform>%n студент</numerusform>
            <numerusform>%n студента</numerusform>
            <numerusform>%n студентов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n time(s)</source>
        <translation>
            <numerusform>%n раз</numerusform>
            <numerusform>%n раза</numerusform>
            <numerusform>%n раз</numerusform>
        </translation>
    </message>
    <message>
        <source>The commonest slips:</source>
        <translation>Самые частые ошибки:</translation>
    </message>
    <message>
        <source>student</source>
        <translation>студент</translation>
    </message>
    <message>
        <source>points</source>
        <translation>баллы</translation>
    </message>
    <message>
        <source>out of</source>
        <translation>максимум</translation>
    </message>
    <message>
        <source>status</source>
        <translation>статус</translation>
    </message>
    <message>
        <source>right</source>
        <translation>верно</translation>
    </message>
    <message>
        <source>asked</source>
        <translation>вопросов</translation>
    </message>
    <message>
        <source>wrong attempts</source>
        <translation>неверных попыток</translation>
    </message>
    <message>
        <source>hints</source>
        <translation>подсказок</translation>
    </message>
    <message>
        <source>shown</source>
        <translation>показано</translation>
    </message>
    <message>
        <source>name typed</source>
        <translation>введённое имя</translation>
    </message>
    <message>
        <source>file</source>
        <translation>файл</translation>
    </message>
    <message>
        <source>note</source>
        <translation>примечание</translation>
    </message>
    <message>
        <source>Notes on other rows:</source>
        <translation>Примечания к остальным строкам:</translation>
    </message>
</context>
<context>
    <name>GroundMarks</name>
    <message>
        <source>momentum</source>
        <translation>импульс</translation>
    </message>
    <message>
        <source>off the map</source>
        <translation>за краем карты</translation>
    </message>
    <message>
        <source>of the batch</source>
        <translation>пакета</translation>
    </message>
    <message>
        <source>step</source>
        <translation>шаг</translation>
    </message>
    <message>
        <source>in this plane</source>
        <translation>в этой плоскости</translation>
    </message>
</context>
<context>
    <name>GuessMark</name>
    <message>
        <source>your guess</source>
        <translation>ваш прогноз</translation>
    </message>
</context>
<context>
    <name>HandInText</name>
    <message>
        <source>There are more than %1 files. Mark one class at a time.</source>
        <translation>Файлов больше, чем %1. Проверяйте группы по одной.</translation>
    </message>
    <message>
        <source>The archive holds too many files.</source>
        <translation>В архиве слишком много файлов.</translation>
    </message>
    <message>
        <source>The file is larger than %1 MB.</source>
        <translation>Файл больше %1 МБ.</translation>
    </message>
    <message>
        <source>The archive is damaged, or has a password.</source>
        <translation>Архив повреждён или защищён паролем.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>Такого файла или папки нет.</translation>
    </message>
    <message>
        <source>This is not a file that “Hand in” saves.</source>
        <translation>Это не тот файл, который сохраняет кнопка «Сдать».</translation>
    </message>
    <message>
        <source>This scene is no homework.</source>
        <translation>Эта сцена — не домашнее задание.</translation>
    </message>
    <message>
        <source>The file is empty, cut off or garbled.</source>
        <translation>Файл пуст, оборван или испорчен.</translation>
    </message>
</context>
<context>
    <name>HandoutCommandText</name>
    <message>
        <source>A handout has every page as it is, so --%1 does not apply.</source>
        <translation>В раздаточный материал входят все страницы как есть, поэтому --%1 неприменим.</translation>
    </message>
    <message>
        <source>A handout needs a lesson or a lecture, and this has no pages.</source>
        <translation>Для раздаточного материала нужен урок или лекция, а здесь нет страниц.</translation>
    </message>
    <message>
        <source>Page %1: %2</source>
        <translation>Страница %1: %2</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Рисование</translation>
    </message>
    <message>
        <source>print a lesson or a lecture as one PDF</source>
        <translation>напечатать урок или лекцию одним PDF</translation>
    </message>
    <message>
        <source>add the answers and replies, for the instructor</source>
        <translation>добавить ответы и пояснения для преподавателя</translation>
    </message>
    <message>
        <source>add the speaker&apos;s notes</source>
        <translation>добавить заметки лектора</translation>
    </message>
</context>
<context>
    <name>HandoutText</name>
    <message>
        <source>Notes:</source>
        <translation>Заметки:</translation>
    </message>
    <message>
        <source>Answer:</source>
        <translation>Ответ:</translation>
    </message>
    <message>
        <source>If %1:</source>
        <translation>Если %1:</translation>
    </message>
    <message>
        <source>Question:</source>
        <translation>Вопрос:</translation>
    </message>
    <message>
        <source>Try:</source>
        <translation>Задание:</translation>
    </message>
    <message>
        <source>When it is done:</source>
        <translation>После выполнения:</translation>
    </message>
    <message>
        <source>Lecture</source>
        <translation>Лекция</translation>
    </message>
    <message>
        <source>Instructor&apos;s copy</source>
        <translation>Экземпляр преподавателя</translation>
    </message>
</context>
<context>
    <name>Indices</name>
    <message>
        <source>_in</source>
        <translation>_вх</translation>
    </message>
    <message>
        <source>_out</source>
        <translation>_вых</translation>
    </message>
    <message>
        <source>_next</source>
        <translation>_след</translation>
    </message>
</context>
<context>
    <name>InspectText</name>
    <message>
        <source>Reading</source>
        <translation>Чтение</translation>
    </message>
    <message>
        <source>number</source>
        <translation>число</translation>
    </message>
    <message>
        <source>category</source>
        <translation>категория</translation>
    </message>
    <message>
        <source>text</source>
        <translation>текст</translation>
    </message>
    <message>
        <source>input</source>
        <translation>вход</translation>
    </message>
    <message>
        <source>target</source>
        <translation>эталон</translation>
    </message>
    <message>
        <source>unused</source>
        <translation>не нужен</translation>
    </message>
    <message>
        <source>Encoding: %1. Separator: %2.</source>
        <translation>Кодировка: %1. Разделитель: %2.</translation>
    </message>
    <message>
        <source>Sheet: %1.</source>
        <translation>Лист: %1.</translation>
    </message>
    <message>
        <source>name</source>
        <translation>имя</translation>
    </message>
    <message>
        <source>kind</source>
        <translation>тип</translation>
    </message>
    <message>
        <source>role</source>
        <translation>роль</translation>
    </message>
    <message>
        <source>present</source>
        <translation>заполнено</translation>
    </message>
    <message>
        <source>first</source>
        <translation>первое</translation>
    </message>
    <message>
        <source>mean or labels</source>
        <translation>среднее или метки</translation>
    </message>
    <message>
        <source>Rows: %1.</source>
        <translation>Строк: %1.</translation>
    </message>
    <message>
        <source>inspect needs a table, but %1 is a scene.</source>
        <translation>Команде inspect нужна таблица, а %1 — сцена.</translation>
    </message>
    <message>
        <source>show how a table is read</source>
        <translation>показать, как читается таблица</translation>
    </message>
    <message>
        <source>picture %1</source>
        <translation>картинка %1</translation>
    </message>
    <message>
        <source>Format: IDX.</source>
        <translation>Формат: IDX.</translation>
    </message>
    <message>
        <source>inspect needs a table, not a lesson.</source>
        <translation>Команде inspect нужна таблица, а не урок.</translation>
    </message>
</context>
<context>
    <name>Intents</name>
    <message>
        <source>Move the start</source>
        <translation>Перенос старта</translation>
    </message>
    <message>
        <source>Change an axis of the surface</source>
        <translation>Смена оси поверхности</translation>
    </message>
    <message>
        <source>Set a weight</source>
        <translation>Изменение веса</translation>
    </message>
    <message>
        <source>Freeze a weight</source>
        <translation>Заморозка веса</translation>
    </message>
    <message>
        <source>Unfreeze a weight</source>
        <translation>Разморозка веса</translation>
    </message>
    <message>
        <source>Delete a row</source>
        <translation>Удаление строки</translation>
    </message>
    <message>
        <source>Hold rows out for testing</source>
        <translation>Выделение тестовых строк</translation>
    </message>
</context>
<context>
    <name>JsonField</name>
    <message>
        <source>line %1, column %2</source>
        <translation>строка %1, позиция %2</translation>
    </message>
    <message>
        <source>%1: the key “%2” is given twice.</source>
        <translation>%1: ключ «%2» указан дважды.</translation>
    </message>
    <message>
        <source>Text goes between straight double quotes.</source>
        <translation>Текст заключается в прямые двойные кавычки.</translation>
    </message>
    <message>
        <source>There is a no-break space here; type an ordinary one.</source>
        <translation>Здесь стоит неразрывный пробел; замените его обычным.</translation>
    </message>
    <message>
        <source>JSON has no comments; use the key “notes”.</source>
        <translation>В JSON нет комментариев; используйте ключ «notes».</translation>
    </message>
    <message>
        <source>No comma may stand before a closing bracket.</source>
        <translation>Перед закрывающей скобкой запятая не ставится.</translation>
    </message>
    <message>
        <source>Check the commas, quotes and brackets here. Numbers take a decimal point.</source>
        <translation>Проверьте здесь запятые, кавычки и скобки. Дроби пишутся через точку.</translation>
    </message>
    <message>
        <source>the text “%1”</source>
        <translation>текст «%1»</translation>
    </message>
    <message>
        <source>a list of length %1</source>
        <translation>список длины %1</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>объект</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Файл пуст.</translation>
    </message>
    <message>
        <source>%1: this is not valid JSON (%2). %3</source>
        <translation>%1: это некорректный JSON (%2). %3</translation>
    </message>
    <message>
        <source>unknown key; expected one of %1.</source>
        <translation>неизвестный ключ; ожидается один из следующих: %1.</translation>
    </message>
    <message>
        <source>an object in { }</source>
        <translation>объект в { }</translation>
    </message>
    <message>
        <source>a list of length %1 to %2</source>
        <translation>список длины от %1 до %2</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true или false</translation>
    </message>
    <message>
        <source>text in double quotes</source>
        <translation>текст в двойных кавычках</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>число от %1 до %2</translation>
    </message>
    <message>
        <source>a number no less than %1</source>
        <translation>число не меньше %1</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>число</translation>
    </message>
    <message>
        <source>a number above 0</source>
        <translation>число больше 0</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>целое число от %1 до %2</translation>
    </message>
    <message>
        <source>expected %1, but found %2.</source>
        <translation>ожидается %1, а в файле — %2.</translation>
    </message>
    <message>
        <source>missing; expected %1.</source>
        <translation>отсутствует; ожидается %1.</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>одно из значений: %1</translation>
    </message>
    <message>
        <source>%1: in JSON a backslash is written twice.</source>
        <translation>%1: в JSON обратная косая черта пишется дважды.</translation>
    </message>
    <message>
        <source>A minus is typed as a plain hyphen.</source>
        <translation>Минус набирается обычным дефисом.</translation>
    </message>
    <message>
        <source>Nothing may stand before the opening {.</source>
        <translation>Перед открывающей { ничего не должно стоять.</translation>
    </message>
</context>
<context>
    <name>LanguageMenu</name>
    <message>
        <source>As the system</source>
        <translation>Как в системе</translation>
    </message>
</context>
<context>
    <name>LessonFileText</name>
    <message>
        <source>The pages together hold more data and weights than the limit of %1 numbers.</source>
        <translation>На всех страницах вместе данных и весов больше предела (чисел: %1).</translation>
    </message>
    <message>
        <source>the text is longer than the limit of %1 characters.</source>
        <translation>текст длиннее предела (символов: %1).</translation>
    </message>
    <message>
        <source>unknown fact; expected a parameter&apos;s name or one of %1.</source>
        <translation>неизвестный факт; ожидалось имя параметра или одно из значений: %1.</translation>
    </message>
    <message>
        <source>at least one fact</source>
        <translation>хотя бы один факт</translation>
    </message>
    <message>
        <source>a question with choices needs one that is “right”, and has no “answer”.</source>
        <translation>у вопроса с вариантами должен быть верный («right») и не должно быть «answer».</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>одно из значений: %1</translation>
    </message>
    <message>
        <source>the first page&apos;s scene</source>
        <translation>сцена первой страницы</translation>
    </message>
    <message>
        <source>a page with a scene of its own is like no other.</source>
        <translation>страница со своей сценой не может ссылаться на другую.</translation>
    </message>
    <message>
        <source>a value that this scene&apos;s step works out, such as %1</source>
        <translation>величина, которая вычисляется на шаге этой сцены, например %1</translation>
    </message>
    <message>
        <source>a page with “shows” lists its controls there.</source>
        <translation>на странице с ключом «shows» настройки перечисляются в нём.</translation>
    </message>
    <message>
        <source>a “draft” stands in place of an “answer”, and not beside it.</source>
        <translation>«draft» ставится вместо «answer», а не рядом с ним.</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>There is no lesson called “%1”. “downhill lessons” lists them.</source>
        <translation>Урока «%1» нет. Список выводит команда «downhill lessons».</translation>
    </message>
</context>
<context>
    <name>LessonsText</name>
    <message>
        <source>lessons takes no scene or table.</source>
        <translation>Команде lessons не нужны ни сцена, ни таблица.</translation>
    </message>
    <message>
        <source>list the lessons</source>
        <translation>перечислить уроки</translation>
    </message>
</context>
<context>
    <name>Letters</name>
    <message>
        <source>The error</source>
        <translation>Ошибка</translation>
    </message>
    <message>
        <source>The learning rate</source>
        <translation>Скорость обучения</translation>
    </message>
    <message>
        <source>An input</source>
        <translation>Вход</translation>
    </message>
    <message>
        <source>A neuron&apos;s sum</source>
        <translation>Сумма нейрона</translation>
    </message>
    <message>
        <source>A hidden output</source>
        <translation>Выход скрытого нейрона</translation>
    </message>
    <message>
        <source>The network&apos;s output</source>
        <translation>Выход сети</translation>
    </message>
    <message>
        <source>The target</source>
        <translation>Эталон</translation>
    </message>
    <message>
        <source>The error signal</source>
        <translation>Сигнал ошибки</translation>
    </message>
    <message>
        <source>The activation function</source>
        <translation>Функция активации</translation>
    </message>
    <message>
        <source>The bias</source>
        <translation>Смещение</translation>
    </message>
</context>
<context>
    <name>LettersText</name>
    <message>
        <source>ABCDEFGHIJKLMNOPQRSTUVWXYZ</source>
        <translation>АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЭЮЯ</translation>
    </message>
    <message>
        <source>My letters</source>
        <translation>Мои буквы</translation>
    </message>
    <message>
        <source>Draw each letter by clicking its cells, and name its class. Add more letters, or copies with a few cells flipped. Then press Play.</source>
        <translation>Нарисуйте каждую букву, щёлкая по клеткам, и назовите её класс. Добавьте другие буквы или копии с несколькими изменёнными клетками. Затем нажмите «Пуск».</translation>
    </message>
</context>
<context>
    <name>LineHandles</name>
    <message>
        <source>Drag the weight vector</source>
        <translation>Перенос вектора весов</translation>
    </message>
    <message>
        <source>Drag the line</source>
        <translation>Перенос прямой</translation>
    </message>
    <message>
        <source>Drag to shift the line</source>
        <translation>Потяните, чтобы сдвинуть</translation>
    </message>
    <message>
        <source>Drag to turn the line</source>
        <translation>Потяните, чтобы повернуть</translation>
    </message>
    <message>
        <source>Pull for larger weights
and a sharper edge</source>
        <translation>Потяните: чем больше веса,
тем резче граница</translation>
    </message>
    <message>
        <source>Drag to set the weights</source>
        <translation>Потяните, чтобы задать веса</translation>
    </message>
</context>
<context>
    <name>LineText</name>
    <message>
        <source>the other rows</source>
        <translation>остальные строки</translation>
    </message>
    <message>
        <source>the other terms</source>
        <translation>остальные слагаемые</translation>
    </message>
    <message>
        <source>penalty</source>
        <translation>штраф</translation>
    </message>
</context>
<context>
    <name>LinkText</name>
    <message>
        <source>The scene in the link</source>
        <translation>Сцена в ссылке</translation>
    </message>
    <message>
        <source>The link asks for a lesson “%1”, but there is none of that name.</source>
        <translation>В ссылке указан урок «%1», но такого урока нет.</translation>
    </message>
    <message>
        <source>The link asks for a page, but names no lesson.</source>
        <translation>В ссылке указана страница, но не указан урок.</translation>
    </message>
    <message>
        <source>The link asks for page “%1”, but the lesson&apos;s pages go from 1 to %2.</source>
        <translation>В ссылке указана страница «%1», а в уроке есть страницы с 1 по %2.</translation>
    </message>
    <message>
        <source>The link is longer than the limit of %1 characters. Ask for the file instead.</source>
        <translation>Ссылка длиннее предела в %1 символов. Попросите прислать файл.</translation>
    </message>
    <message>
        <source>The link asks for both a lesson and an example. It can open only one.</source>
        <translation>В ссылке указаны и урок, и пример. Открыть можно что-то одно.</translation>
    </message>
</context>
<context>
    <name>MacText</name>
    <message>
        <source>File</source>
        <comment>a menu&apos;s title</comment>
        <translation>Файл</translation>
    </message>
    <message>
        <source>Edit</source>
        <comment>a menu&apos;s title</comment>
        <translation>Правка</translation>
    </message>
</context>
<context>
    <name>MarkupText</name>
    <message>
        <source>The dollar signs must touch the formula, with no space between.</source>
        <translation>Знаки доллара ставятся вплотную к формуле, без пробелов.</translation>
    </message>
    <message>
        <source>A formula needs a dollar sign at each end.</source>
        <translation>Формуле нужен знак доллара с обеих сторон.</translation>
    </message>
    <message>
        <source>“%1” is read only between dollar signs.</source>
        <translation>«%1» читается только между знаками доллара.</translation>
    </message>
</context>
<context>
    <name>MathReader</name>
    <message>
        <source>“%1” has no “%2” before it.</source>
        <translation>Перед «%1» нет «%2».</translation>
    </message>
    <message>
        <source>“%1” has no “%2” after it.</source>
        <translation>После «%1» нет «%2».</translation>
    </message>
    <message>
        <source>Something is missing after “%1”.</source>
        <translation>После «%1» чего-то не хватает.</translation>
    </message>
    <message>
        <source>The formula is nested more than %1 deep.</source>
        <translation>Глубина вложенности формулы больше %1.</translation>
    </message>
    <message>
        <source>“%1” is not a command that Downhill knows.</source>
        <translation>Downhill не знает команды «%1».</translation>
    </message>
    <message>
        <source>The formula is longer than %1 characters.</source>
        <translation>Формула длиннее %1 символов.</translation>
    </message>
</context>
<context>
    <name>NudgeText</name>
    <message>
        <source>Raise %1 by %2,</source>
        <translation>Если увеличить %1 на %2,</translation>
    </message>
    <message>
        <source>Lower %1 by %2,</source>
        <translation>Если уменьшить %1 на %2,</translation>
    </message>
    <message>
        <source>and see how far the nudge has come.</source>
        <translation>видно, докуда дошёл сдвиг.</translation>
    </message>
    <message>
        <source>and %3 has no value.</source>
        <translation>у %3 не будет значения.</translation>
    </message>
    <message>
        <source>and %3 stays as it is.</source>
        <translation>%3 не изменится.</translation>
    </message>
    <message>
        <source>and %3 really rises by %4.</source>
        <translation>%3 на деле вырастет на %4.</translation>
    </message>
    <message>
        <source>and %3 really falls by %4.</source>
        <translation>%3 на деле упадёт на %4.</translation>
    </message>
</context>
<context>
    <name>Nudging</name>
    <message>
        <source>The size of the nudge</source>
        <translation>Величина сдвига</translation>
    </message>
    <message>
        <source>a parameter’s name, or a value such as z[1,1], a[1,1], x[1] or u[1]</source>
        <translation>имя параметра или величина вида z[1,1], a[1,1], x[1] или u[1]</translation>
    </message>
</context>
<context>
    <name>OpenHomeworkText</name>
    <message>
        <source>A homework keeps its numbers until it is done.</source>
        <translation>Числа задания не меняются, пока оно не выполнено.</translation>
    </message>
    <message>
        <source>This homework is still to be done, and %1 would give its answers away. Open it in the window.</source>
        <translation>Это задание ещё не выполнено, а %1 выдаст ответы. Откройте его в окне.</translation>
    </message>
</context>
<context>
    <name>PackingText</name>
    <message>
        <source>The link holds more than a link may. Ask for the file instead.</source>
        <translation>В ссылке больше данных, чем допустимо. Попросите прислать файл.</translation>
    </message>
    <message>
        <source>The link is cut off or damaged, as long links often are in mail and chat. Copy the whole of it, or ask for the file.</source>
        <translation>Ссылка обрезана или повреждена: с длинными ссылками так бывает в почте и мессенджерах. Скопируйте её целиком или попросите прислать файл.</translation>
    </message>
</context>
<context>
    <name>PageCheckText</name>
    <message>
        <source>“%1” is not a number.</source>
        <translation>«%1» — не число.</translation>
    </message>
    <message>
        <source>Choice %1 has no words yet.</source>
        <translation>У варианта %1 ещё нет текста.</translation>
    </message>
    <message>
        <source>Add a second choice.</source>
        <translation>Добавьте второй вариант.</translation>
    </message>
    <message>
        <source>Tick the choice that is right.</source>
        <translation>Отметьте правильный вариант.</translation>
    </message>
    <message>
        <source>The question has no answer yet.</source>
        <translation>У вопроса ещё нет ответа.</translation>
    </message>
    <message>
        <source>A wrong answer has no number yet.</source>
        <translation>У неверного ответа ещё нет числа.</translation>
    </message>
    <message>
        <source>The wrong answer %1 would be taken as right.</source>
        <translation>Неверный ответ %1 был бы засчитан.</translation>
    </message>
    <message>
        <source>The wrong answer %1 has no reply yet.</source>
        <translation>К неверному ответу %1 ещё нет пояснения.</translation>
    </message>
    <message>
        <source>The question has no words yet.</source>
        <translation>У вопроса ещё нет текста.</translation>
    </message>
    <message>
        <source>Choose a goal that suits this page&apos;s scene.</source>
        <translation>Выберите цель, подходящую к сцене этой страницы.</translation>
    </message>
    <message>
        <source>The task has no words yet.</source>
        <translation>У задания ещё нет текста.</translation>
    </message>
    <message>
        <source>The run takes no step from here, so it has no such value.</source>
        <translation>Отсюда нельзя сделать шаг, поэтому такой величины нет.</translation>
    </message>
    <message>
        <source>The step gives %1, which would be marked wrong.</source>
        <translation>На этом шаге %1, а такой ответ не был бы засчитан.</translation>
    </message>
    <message>
        <source>This page has no Network view, so students may not see the numbers to work from.</source>
        <translation>На странице нет панели «Сеть», и студенты могут не увидеть исходных чисел.</translation>
    </message>
    <message>
        <source>The goal is already met when the page opens.</source>
        <translation>Цель достигнута уже при открытии страницы.</translation>
    </message>
    <message>
        <source>The solution that is kept does not meet this goal.</source>
        <translation>Сохранённое решение не достигает этой цели.</translation>
    </message>
</context>
<context>
    <name>Paper</name>
    <message>
        <source>page %1</source>
        <translation>стр. %1</translation>
    </message>
</context>
<context>
    <name>PasteText</name>
    <message>
        <source>The dots in what was pasted stand for numbers that were left out. Copy it whole.</source>
        <translation>Многоточие во вставленном тексте заменяет пропущенные числа. Скопируйте матрицу целиком.</translation>
    </message>
    <message>
        <source>What was pasted names several things. Paste one matrix at a time.</source>
        <translation>Во вставленном тексте несколько равенств. Вставляйте по одной матрице.</translation>
    </message>
    <message>
        <source>The brackets in what was pasted do not make one matrix.</source>
        <translation>Скобки во вставленном тексте не образуют одну матрицу.</translation>
    </message>
    <message>
        <source>Row %1, column %2 of what was pasted</source>
        <translation>Строка %1, столбец %2 вставленного текста</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1: значения нет.</translation>
    </message>
    <message>
        <source>%1: “%2” is not a number.</source>
        <translation>%1: «%2» — не число.</translation>
    </message>
    <message>
        <source>The rows that were pasted differ in length: %1 in the first, and %2 in row %3.</source>
        <translation>Вставленные строки разной длины: в первой чисел %1, а в строке %3 — %2.</translation>
    </message>
    <message>
        <source>Some of these cells have a point and some a comma, which may mark thousands. Write them all one way.</source>
        <translation>В одних ячейках точка, в других запятая, а она может отделять тысячи. Запишите все числа одинаково.</translation>
    </message>
    <message>
        <source>What was pasted is longer than the limit of %1 characters.</source>
        <translation>Вставленный текст слишком длинный. Предел, символов: %1.</translation>
    </message>
    <message>
        <source>There are no numbers in what was pasted.</source>
        <translation>Во вставленном тексте нет чисел.</translation>
    </message>
</context>
<context>
    <name>Paster</name>
    <message>
        <source>Filled in %1.</source>
        <translation>Заполнено: %1.</translation>
    </message>
    <message>
        <source>Filled in from %1 to %2.</source>
        <translation>Заполнено от %1 до %2.</translation>
    </message>
    <message>
        <source>this layer has one bias for each neuron, %1 in all</source>
        <translation>в этом слое по одному смещению на нейрон, всего %1</translation>
    </message>
    <message>
        <source>these weights are %1 × %2, with a row for each input</source>
        <translation>эта матрица весов имеет размер %1 × %2, по строке на каждый вход</translation>
    </message>
    <message>
        <source>these weights are %1 × %2, with a row for each neuron</source>
        <translation>эта матрица весов имеет размер %1 × %2, по строке на каждый нейрон</translation>
    </message>
    <message>
        <source>Paste it transposed</source>
        <translation>Транспонировать</translation>
    </message>
    <message>
        <source>The biases come first</source>
        <translation>Смещения в начале</translation>
    </message>
    <message>
        <source>The biases come last</source>
        <translation>Смещения в конце</translation>
    </message>
    <message>
        <source>the form has room for rows up to %1; open a longer table from a file</source>
        <translation>строк в форме может быть не больше %1; длинную таблицу откройте из файла</translation>
    </message>
    <message>
        <source>each row here is one example, and its inputs number %1</source>
        <translation>каждая строка здесь — один пример, и входов в нём %1</translation>
    </message>
    <message>
        <source>each row here is one example, and its targets number %1</source>
        <translation>каждая строка здесь — один пример, и эталонов в нём %1</translation>
    </message>
    <message>
        <source>The targets come last</source>
        <translation>Эталоны в конце</translation>
    </message>
    <message>
        <source>Nothing was filled in: what was pasted is %1 × %2, but %3.</source>
        <translation>Ничего не заполнено: размер вставленного %1 × %2, а %3.</translation>
    </message>
    <message>
        <source>The headings were left out.</source>
        <translation>Заголовки пропущены.</translation>
    </message>
    <message>
        <source>Check that it is the right way round: %1.</source>
        <translation>Проверьте, не нужно ли транспонировать: %1.</translation>
    </message>
    <message>
        <source>The commas may be decimal, or stand between the numbers. Which is meant?</source>
        <translation>Запятые могут быть десятичными, а могут разделять числа. Что имелось в виду?</translation>
    </message>
    <message>
        <source>These numbers fit in more than one way. Which is meant?</source>
        <translation>Эти числа можно расставить по-разному. Что имелось в виду?</translation>
    </message>
</context>
<context>
    <name>PencilText</name>
    <message>
        <source>This network is too large for a pencil: its weights and biases number %1, and the limit is %2. Remove some neurons or inputs.</source>
        <translation>Эта сеть слишком велика для счёта вручную: весов и смещений в ней %1, а предел — %2. Уберите часть нейронов или входов.</translation>
    </message>
    <message>
        <source>This step is too long for a pencil: the rows in its batch number %1, and the limit is %2. Choose a smaller batch.</source>
        <translation>Этот шаг слишком длинен для счёта вручную: строк в пакете %1, а предел — %2. Выберите пакет поменьше.</translation>
    </message>
    <message>
        <source>This step has none of the kinds of value that are asked for.</source>
        <translation>На этом шаге нет ни одной из величин, которые нужно спрашивать.</translation>
    </message>
</context>
<context>
    <name>PhaseFormulaText</name>
    <message>
        <source>no mistakes in an epoch?</source>
        <translation>эпоха без промахов?</translation>
    </message>
    <message>
        <source>every row seen once?</source>
        <translation>все строки пройдены?</translation>
    </message>
</context>
<context>
    <name>PhaseTitle</name>
    <message>
        <source>value</source>
        <translation>значение</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>среднее</translation>
    </message>
    <message>
        <source>least</source>
        <translation>минимум</translation>
    </message>
    <message>
        <source>spread</source>
        <translation>разброс</translation>
    </message>
    <message>
        <source>range</source>
        <translation>размах</translation>
    </message>
    <message>
        <source>after</source>
        <translation>после</translation>
    </message>
    <message>
        <source>before</source>
        <translation>до</translation>
    </message>
    <message>
        <source>step limit reached?</source>
        <translation>достигнут предел шагов?</translation>
    </message>
    <message>
        <source>Take a row</source>
        <translation>Строка</translation>
    </message>
    <message>
        <source>Take a batch</source>
        <translation>Пакет</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Прямой ход</translation>
    </message>
    <message>
        <source>Forward %1</source>
        <translation>Прямой ход %1</translation>
    </message>
    <message>
        <source>The sum</source>
        <translation>Сумма</translation>
    </message>
    <message>
        <source>The prediction</source>
        <translation>Прогноз</translation>
    </message>
    <message>
        <source>Right or wrong?</source>
        <translation>Верно или нет?</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>Градиент</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Поправка</translation>
    </message>
    <message>
        <source>Stop?</source>
        <translation>Стоп?</translation>
    </message>
    <message>
        <source>Error %1</source>
        <translation>Ошибка %1</translation>
    </message>
    <message>
        <source>The miss %1</source>
        <translation>Невязка %1</translation>
    </message>
    <message>
        <source>Output %1</source>
        <translation>%1 выхода</translation>
    </message>
    <message>
        <source>Hidden %1</source>
        <translation>%1 скрытых</translation>
    </message>
    <message>
        <source>Layer %2 %1</source>
        <translation>%1 слоя %2</translation>
    </message>
    <message>
        <source>error below the target?</source>
        <translation>ошибка меньше заданной?</translation>
    </message>
</context>
<context>
    <name>PhaseWords</name>
    <message>
        <source>Each goes through the same arithmetic; we follow row %1.</source>
        <translation>Вычисления для всех одинаковы; проследим за строкой %1.</translation>
    </message>
    <message>
        <source>Each neuron fires, or not, by the sign of its sum.</source>
        <translation>Сработает ли нейрон, зависит от знака его суммы.</translation>
    </message>
    <message>
        <source>The height of the ground here is the formula&apos;s value.</source>
        <translation>Высота поверхности в этой точке — значение целевой функции.</translation>
    </message>
    <message>
        <source>The step uses the mean over the rows.</source>
        <translation>Для шага берётся среднее по строкам.</translation>
    </message>
    <message>
        <source>Every parameter is frozen, so nothing changes.</source>
        <translation>Все параметры заморожены, поэтому ничего не меняется.</translation>
    </message>
    <message>
        <source>This step reaches the step limit, so the run stops.</source>
        <translation>Достигнут предел числа шагов, поэтому обучение останавливается.</translation>
    </message>
    <message>
        <source>The tests wait for the end of the epoch. Rows still to come: %1.</source>
        <translation>Условия остановки проверяются в конце эпохи. Осталось строк: %1.</translation>
    </message>
    <message>
        <source>The error or a weight is running away, so the run stops.</source>
        <translation>Ошибка или один из весов неудержимо растёт, поэтому обучение останавливается.</translation>
    </message>
    <message>
        <source>The weights are back where they were after an earlier epoch. The run would repeat itself, so it stops.</source>
        <translation>Веса снова те же, что после одной из прошлых эпох. Дальше всё повторилось бы, поэтому обучение останавливается.</translation>
    </message>
    <message>
        <source>A whole epoch has passed without a mistake, so the run stops.</source>
        <translation>Целая эпоха прошла без промахов, поэтому обучение останавливается.</translation>
    </message>
    <message>
        <source>Mistakes in this epoch: %1. So the run goes on.</source>
        <translation>Промахов за эту эпоху: %1. Поэтому обучение продолжается.</translation>
    </message>
    <message>
        <source>The weights moved by less than %1, so the run stops.</source>
        <translation>Веса сдвинулись меньше чем на %1, поэтому обучение останавливается.</translation>
    </message>
    <message>
        <source>Over this epoch, the error on all rows went from %1 to %2.</source>
        <translation>За эту эпоху ошибка на всех строках изменилась с %1 до %2.</translation>
    </message>
    <message>
        <source>The error went from %1 to %2.</source>
        <translation>Ошибка изменилась с %1 до %2.</translation>
    </message>
    <message>
        <source>The test on its change is off, so the run goes on.</source>
        <translation>Проверка её изменения выключена, поэтому обучение продолжается.</translation>
    </message>
    <message>
        <source>Each input is multiplied by its weight, and all is added up. A bias is the weight of an input that is always 1.</source>
        <translation>Каждый вход умножается на свой вес, и всё складывается. Смещение — это вес входа, который всегда равен 1.</translation>
    </message>
    <message>
        <source>This step learns from row %1 alone: its inputs $x$ go in, and its target $y$ is what should come out.</source>
        <translation>На этом шаге сеть учится только на строке %1: входы $x$ подаются в сеть, а на выходе должен получиться эталон $y$.</translation>
    </message>
    <message>
        <source>This step learns from all the rows ($n = %1$).</source>
        <translation>На этом шаге сеть учится на всех строках ($n = %1$).</translation>
    </message>
    <message>
        <source>This step learns from a batch of the rows ($n = %1$).</source>
        <translation>На этом шаге сеть учится на мини-пакете строк ($n = %1$).</translation>
    </message>
    <message>
        <source>The output weighs what comes in and adds it up. Its activation (%1) turns the sum $z$ into the prediction $ŷ$.</source>
        <translation>Выходной нейрон умножает входы на веса и складывает. Функция активации (%1) превращает сумму $z$ в прогноз $ŷ$.</translation>
    </message>
    <message>
        <source>Each neuron weighs what comes in and adds it up. Its activation (%1) turns the sum $z$ into the signal $a$ that it passes on.</source>
        <translation>Каждый нейрон умножает входы на веса и складывает. Функция активации (%1) превращает сумму $z$ в сигнал $a$, который идёт дальше.</translation>
    </message>
    <message>
        <source>$J$ is the mean of the rows&apos; errors.</source>
        <translation>$J$ — среднее ошибок по строкам.</translation>
    </message>
    <message>
        <source>A bias goes straight into the sum $z$, so its slope is the neuron&apos;s $δ$ itself.</source>
        <translation>Смещение входит в сумму $z$ напрямую, поэтому производная по нему равна $δ$ нейрона.</translation>
    </message>
    <message>
        <source>A weight matters as much as the signal that it carries: its slope is that signal times the $δ$ that it feeds.</source>
        <translation>Чем сильнее сигнал на связи, тем больше влияет её вес: производная по весу — это сигнал, умноженный на $δ$ принимающего нейрона.</translation>
    </message>
    <message>
        <source>The change is less than %1, so the run stops.</source>
        <translation>Изменение меньше %1, поэтому обучение останавливается.</translation>
    </message>
    <message>
        <source>The change is not less than %1, so the run goes on.</source>
        <translation>Изменение не меньше %1, поэтому обучение продолжается.</translation>
    </message>
    <message>
        <source>Raising one sum of a softmax lowers all its other outputs, so each $δ$ takes in the misses of them all.</source>
        <translation>Рост одной суммы в softmax уменьшает все остальные выходы, поэтому каждая $δ$ учитывает невязки всех выходов.</translation>
    </message>
    <message>
        <source>A hidden neuron has no target. The neurons that it feeds send their $δ$ back along the same weights, and the total is scaled by its own slope.</source>
        <translation>Правильный ответ для скрытого нейрона неизвестен. Нейроны следующего слоя возвращают ему свои $δ$ через те же веса, а результат умножается на производную его активации.</translation>
    </message>
    <message>
        <source>The derivative by a variable, with any others held still, is how steeply the ground rises along it.</source>
        <translation>Производная по переменной при неизменных остальных показывает, как круто поднимается поверхность вдоль неё.</translation>
    </message>
    <message>
        <source>The formula has several pieces, and the one that holds here counts; where two tie, their mean.</source>
        <translation>Формула задана кусочно: берётся та часть, что действует здесь, а при равенстве двух — их среднее.</translation>
    </message>
    <message>
        <source>The chain rule gives 0/0 or the like here, which counts as 0.</source>
        <translation>Цепное правило даёт здесь неопределённость вроде 0/0; она считается равной 0.</translation>
    </message>
    <message>
        <source>The sum is exactly 0, and %1 fires on a tie: it says %2.</source>
        <translation>Сумма равна ровно 0, а функция «%1» при нуле срабатывает: ответ — %2.</translation>
    </message>
    <message>
        <source>The sum is exactly 0, and %1 does not fire on a tie: it says %2.</source>
        <translation>Сумма равна ровно 0, а функция «%1» при нуле не срабатывает: ответ — %2.</translation>
    </message>
    <message>
        <source>The sum is above 0, so the neuron fires: it says %1.</source>
        <translation>Сумма больше 0, поэтому нейрон срабатывает: его ответ — %1.</translation>
    </message>
    <message>
        <source>The sum is below 0, so the neuron does not fire: it says %1.</source>
        <translation>Сумма меньше 0, поэтому нейрон не срабатывает: его ответ — %1.</translation>
    </message>
    <message>
        <source>Every row has had its turn, so the run stops.</source>
        <translation>Все строки пройдены, поэтому обучение останавливается.</translation>
    </message>
    <message>
        <source>The rule has had only a part of this epoch, so the run goes on.</source>
        <translation>Это правило действовало лишь часть эпохи, поэтому обучение продолжается.</translation>
    </message>
    <message>
        <source>Each miss is squared, so that none cancels another. With no $½$, a 2 comes down when we differentiate.</source>
        <translation>Невязки возводят в квадрат, чтобы они не гасили друг друга. Без $½$ в производной появится множитель 2.</translation>
    </message>
    <message>
        <source>$J$ is the sum of the rows&apos; errors.</source>
        <translation>$J$ — сумма ошибок по строкам.</translation>
    </message>
    <message>
        <source>The step uses the sum over the rows.</source>
        <translation>Для шага берётся сумма по строкам.</translation>
    </message>
    <message>
        <source>The 2 comes down from the square.</source>
        <translation>Множитель 2 — от производной квадрата.</translation>
    </message>
    <message>
        <source>Its sign is that of the way downhill: $δ = −∂J/∂z$.</source>
        <translation>Знак выбран по направлению спуска: $δ = −∂J/∂z$.</translation>
    </message>
    <message>
        <source>The error on the rows held out has stopped falling, so the run stops.</source>
        <translation>Ошибка на тестовых строках перестала снижаться, поэтому обучение останавливается.</translation>
    </message>
    <message>
        <source>That is below the target of %1, so the run stops.</source>
        <translation>Это меньше заданного значения %1, поэтому обучение останавливается.</translation>
    </message>
    <message>
        <source>That is not below the target of %1, so the run goes on.</source>
        <translation>Это не меньше заданного значения %1, поэтому обучение продолжается.</translation>
    </message>
    <message>
        <source>A threshold is taken from the sum $z$, and $δ$ points downhill, so its slope is the neuron&apos;s $δ$ itself.</source>
        <translation>Порог вычитается из суммы $z$, а знак $δ$ выбран по спуску, поэтому производная по порогу равна $δ$ нейрона.</translation>
    </message>
    <message>
        <source>A threshold is taken from the sum $z$, so its slope is the neuron&apos;s $−δ$.</source>
        <translation>Порог вычитается из суммы $z$, поэтому производная по нему равна $−δ$ нейрона.</translation>
    </message>
    <message>
        <source>A bias goes straight into the sum $z$, and $δ$ points downhill, so its slope is the neuron&apos;s $−δ$.</source>
        <translation>Смещение входит прямо в сумму $z$, а знак $δ$ выбран по спуску, поэтому производная по смещению равна $−δ$ нейрона.</translation>
    </message>
    <message>
        <source>The minus is there because $δ$ points downhill.</source>
        <translation>Минус нужен потому, что знак $δ$ выбран по спуску.</translation>
    </message>
    <message>
        <source>Each input is multiplied by its weight, and all is added up. A threshold is the weight of an input that is always −1.</source>
        <translation>Каждый вход умножается на свой вес, и всё складывается. Порог — это вес входа, который всегда равен −1.</translation>
    </message>
    <message>
        <source>The penalty on the weights is added to that.</source>
        <translation>К этому прибавляется штраф за веса.</translation>
    </message>
    <message>
        <source>The penalty&apos;s own slope is added to that.</source>
        <translation>К этому прибавляется производная штрафа.</translation>
    </message>
    <message>
        <source>The run was changed in the middle of this epoch, so the test waits for a whole one.</source>
        <translation>Обучение изменили посреди этой эпохи, поэтому условие остановки проверится после целой эпохи.</translation>
    </message>
</context>
<context>
    <name>PictureText</name>
    <message>
        <source>%1 of %2 right</source>
        <translation>%1 из %2 верно</translation>
    </message>
    <message>
        <source>%1; test %2 of %3</source>
        <translation>%1; тест: %2 из %3</translation>
    </message>
    <message>
        <source>this batch</source>
        <translation>этот пакет</translation>
    </message>
    <message>
        <source>this row</source>
        <translation>эта строка</translation>
    </message>
</context>
<context>
    <name>PicturesPainter</name>
    <message>
        <source>ink counts against</source>
        <translation>чернила — против</translation>
    </message>
    <message>
        <source>ink counts for</source>
        <translation>чернила — за</translation>
    </message>
    <message>
        <source>weight</source>
        <translation>вес</translation>
    </message>
    <message>
        <source>ink speaks for %1</source>
        <translation>чернила — за «%1»</translation>
    </message>
</context>
<context>
    <name>PixelPackingText</name>
    <message>
        <source>block %1 is damaged, or holds pictures of another size.</source>
        <translation>блок %1 повреждён или содержит картинки другого размера.</translation>
    </message>
</context>
<context>
    <name>PlanText</name>
    <message>
        <source>“all” or a number of rows</source>
        <translation>«all» или число строк</translation>
    </message>
    <message>
        <source>l1 and l2 apply to a network&apos;s weights; add the penalty to the formula itself.</source>
        <translation>l1 и l2 относятся к весам сети; добавьте штраф в саму формулу.</translation>
    </message>
    <message>
        <source>changes times frozen parameters come to more than the limit of %1.</source>
        <translation>число изменений, умноженное на число замороженных параметров, больше предела %1.</translation>
    </message>
    <message>
        <source>answer:</source>
        <translation>ответ:</translation>
    </message>
    <message>
        <source>truth:</source>
        <translation>верно:</translation>
    </message>
</context>
<context>
    <name>PracticeWords</name>
    <message>
        <source>right</source>
        <translation>верно</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>Верно.</translation>
    </message>
    <message>
        <source>too few digits</source>
        <translation>мало знаков</translation>
    </message>
    <message>
        <source>Close, but not exact enough. Keep more digits as you work.</source>
        <translation>Близко, но недостаточно точно. Сохраняйте в расчётах больше знаков.</translation>
    </message>
    <message>
        <source>wrong sign</source>
        <translation>неверный знак</translation>
    </message>
    <message>
        <source>A sign is wrong. Check each minus, and the order of each subtraction.</source>
        <translation>Ошибка в знаке. Проверьте каждый минус и порядок в каждом вычитании.</translation>
    </message>
    <message>
        <source>wrong sign of the step</source>
        <translation>неверный знак шага</translation>
    </message>
    <message>
        <source>The step has the right size but the wrong sign, so it would make the error worse.</source>
        <translation>Величина шага верна, а знак — нет: такой шаг увеличил бы ошибку.</translation>
    </message>
    <message>
        <source>bias left out</source>
        <translation>пропущено смещение</translation>
    </message>
    <message>
        <source>The bias is left out. It is added to the sum too.</source>
        <translation>Пропущено смещение. Оно тоже входит в сумму.</translation>
    </message>
    <message>
        <source>activation left out</source>
        <translation>пропущена активация</translation>
    </message>
    <message>
        <source>That is the sum z. It has still to go through the activation.</source>
        <translation>Это сумма z. Её ещё нужно пропустить через функцию активации.</translation>
    </message>
    <message>
        <source>f′ left out</source>
        <translation>пропущена f′</translation>
    </message>
    <message>
        <source>The factor f′(z) is left out. The error passes back through the activation, and is scaled by its slope.</source>
        <translation>Пропущен множитель f′(z). Ошибка идёт назад через функцию активации и умножается на её производную.</translation>
    </message>
    <message>
        <source>The slope f′ is taken at the neuron&apos;s output. It belongs at the sum z, which is what went into f.</source>
        <translation>Производная f′ взята от выхода нейрона. Её нужно брать в точке z: именно сумма подаётся в f.</translation>
    </message>
    <message>
        <source>input left out</source>
        <translation>пропущен вход</translation>
    </message>
    <message>
        <source>The input is left out. A weight counts as much as the signal that it carries.</source>
        <translation>Пропущен вход. Чем сильнее сигнал на связи, тем больше влияет её вес.</translation>
    </message>
    <message>
        <source>rate left out</source>
        <translation>пропущена скорость</translation>
    </message>
    <message>
        <source>The learning rate α is left out. It scales the whole step.</source>
        <translation>Пропущена скорость обучения α. На неё умножается весь шаг.</translation>
    </message>
    <message>
        <source>the change alone</source>
        <translation>только поправка</translation>
    </message>
    <message>
        <source>That is the change alone. Add it to the old value.</source>
        <translation>Это только поправка. Прибавьте её к прежнему значению.</translation>
    </message>
    <message>
        <source>sum for the mean</source>
        <translation>сумма вместо среднего</translation>
    </message>
    <message>
        <source>½ left out</source>
        <translation>пропущена ½</translation>
    </message>
    <message>
        <source>½ kept</source>
        <translation>лишняя ½</translation>
    </message>
    <message>
        <source>That is half of the value: the error&apos;s ½ cancels the 2 that comes down from the square.</source>
        <translation>Это половина нужного значения: ½ в ошибке сокращается с двойкой из производной квадрата.</translation>
    </message>
    <message>
        <source>δ through updated weights</source>
        <translation>δ через новые веса</translation>
    </message>
    <message>
        <source>That sends δ back through weights that are already updated. Use them as they were before this step.</source>
        <translation>Здесь δ передана назад через уже обновлённые веса. Возьмите их такими, какими они были до этого шага.</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>неверно</translation>
    </message>
    <message>
        <source>That is not it. Check your working and try again.</source>
        <translation>Неверно. Проверьте расчёт и попробуйте ещё раз.</translation>
    </message>
    <message>
        <source>Sums z</source>
        <translation>Суммы z</translation>
    </message>
    <message>
        <source>Activations and predictions</source>
        <translation>Активации и прогнозы</translation>
    </message>
    <message>
        <source>The error</source>
        <translation>Ошибка</translation>
    </message>
    <message>
        <source>Error signals δ</source>
        <translation>Значения δ</translation>
    </message>
    <message>
        <source>Gradients</source>
        <translation>Производные</translation>
    </message>
    <message>
        <source>New weights</source>
        <translation>Новые веса</translation>
    </message>
    <message>
        <source>What is this neuron&apos;s sum?</source>
        <translation>Чему равна сумма этого нейрона?</translation>
    </message>
    <message>
        <source>What does this neuron put out? Its activation is %1.</source>
        <translation>Что выдаёт этот нейрон? Активация: %1.</translation>
    </message>
    <message>
        <source>What is the formula&apos;s value here?</source>
        <translation>Чему равно значение формулы в этой точке?</translation>
    </message>
    <message>
        <source>What is the error of the whole batch?</source>
        <translation>Чему равна ошибка на всём пакете?</translation>
    </message>
    <message>
        <source>What is this neuron&apos;s δ? Its activation is %1.</source>
        <translation>Чему равна δ этого нейрона? Активация: %1.</translation>
    </message>
    <message>
        <source>What is this gradient over the whole batch?</source>
        <translation>Чему равна эта производная по всему пакету?</translation>
    </message>
    <message>
        <source>How steeply does the error rise along this parameter?</source>
        <translation>Чему равна производная ошибки по этому параметру?</translation>
    </message>
    <message>
        <source>What is this parameter after the step?</source>
        <translation>Чему равен этот параметр после шага?</translation>
    </message>
    <message>
        <source>Put the values into the formula.</source>
        <translation>Подставьте значения в формулу.</translation>
    </message>
    <message>
        <source>Take the mean over the rows.</source>
        <translation>Возьмите среднее по строкам.</translation>
    </message>
    <message>
        <source>Multiply each input by its weight, and add it all up.</source>
        <translation>Умножьте каждый вход на его вес и всё сложите.</translation>
    </message>
    <message>
        <source>Put the sum through the activation.</source>
        <translation>Подставьте сумму в функцию активации.</translation>
    </message>
    <message>
        <source>Compare the prediction with the target.</source>
        <translation>Сравните прогноз с эталоном.</translation>
    </message>
    <message>
        <source>δ is how the error changes with the sum z. Start from the miss.</source>
        <translation>δ показывает, как ошибка меняется вместе с суммой z. Начните с невязки.</translation>
    </message>
    <message>
        <source>Bring the next layer&apos;s δ back along the weights, and scale by this neuron&apos;s slope.</source>
        <translation>Перенесите δ следующего слоя назад по весам и умножьте на производную его функции активации.</translation>
    </message>
    <message>
        <source>Multiply the neuron&apos;s δ by the signal on this weight. For a bias that signal is 1.</source>
        <translation>Умножьте δ нейрона на сигнал, который идёт по этой связи. Для смещения сигнал равен 1.</translation>
    </message>
    <message>
        <source>Follow the rule, with the old values on the right.</source>
        <translation>Следуйте правилу; справа стоят прежние значения.</translation>
    </message>
    <message>
        <source>on the mark</source>
        <translation>в цель</translation>
    </message>
    <message>
        <source>the wrong way</source>
        <translation>не в ту сторону</translation>
    </message>
    <message>
        <source>not far enough</source>
        <translation>недолёт</translation>
    </message>
    <message>
        <source>too far</source>
        <translation>перелёт</translation>
    </message>
    <message>
        <source>off to one side</source>
        <translation>мимо, в стороне</translation>
    </message>
    <message>
        <source>Right: %1 of %2, and %3 at the first try with no hint. Hints taken: %4. Answers shown: %5.</source>
        <translation>Верно: %1 из %2, с первой попытки без подсказки: %3. Подсказок: %4. Показано ответов: %5.</translation>
    </message>
    <message>
        <source>%1 keeps %2 for each parameter. What is it in this step?</source>
        <translation>Правило «%1» хранит %2 для каждого параметра. Чему равна эта величина на этом шаге?</translation>
    </message>
    <message>
        <source>Differentiate by this variable, with any other held still.</source>
        <translation>Продифференцируйте по этой переменной, считая остальные постоянными.</translation>
    </message>
    <message>
        <source>Compare the sign of the sum with the target.</source>
        <translation>Сравните знак суммы с эталоном.</translation>
    </message>
    <message>
        <source>f′ taken at the output</source>
        <translation>f′ взята от выхода</translation>
    </message>
    <message>
        <source>That is right where J is a sum over the rows%1. Here it is their mean: divide by n.</source>
        <translation>Это верно там, где J — сумма по строкам%1. Здесь берётся среднее: разделите на n.</translation>
    </message>
    <message>
        <source>That is right where J has no ½%1. Here it has a ½ in front of its squares.</source>
        <translation>Это верно там, где в J нет ½%1. Здесь перед квадратами стоит ½.</translation>
    </message>
    <message>
        <source>mean for the sum</source>
        <translation>среднее вместо суммы</translation>
    </message>
    <message>
        <source>That is right where J is a mean over the rows%1. Here it is their sum.</source>
        <translation>Это верно там, где J — среднее по строкам%1. Здесь берётся сумма.</translation>
    </message>
    <message>
        <source>½ put in</source>
        <translation>добавлена ½</translation>
    </message>
    <message>
        <source>That is right where J has a ½%1. Here it has none, so a 2 comes down from the square.</source>
        <translation>Это верно там, где в J есть ½%1. Здесь её нет, и производная квадрата даёт множитель 2.</translation>
    </message>
    <message>
        <source>δ as −∂J/∂z</source>
        <translation>δ как −∂J/∂z</translation>
    </message>
    <message>
        <source>δ as ∂J/∂z</source>
        <translation>δ как ∂J/∂z</translation>
    </message>
    <message>
        <source>bias taken as a threshold</source>
        <translation>смещение принято за порог</translation>
    </message>
    <message>
        <source>That is right for a threshold, which is taken from the sum%1. Here it is a bias, which is added.</source>
        <translation>Это верно для порога, который вычитают из суммы%1. Здесь же смещение, и его прибавляют.</translation>
    </message>
    <message>
        <source>threshold taken as a bias</source>
        <translation>порог принят за смещение</translation>
    </message>
    <message>
        <source>That is right for a bias, which is added to the sum%1. Here it is a threshold, which is taken away.</source>
        <translation>Это верно для смещения, которое прибавляют к сумме%1. Здесь же порог, и его вычитают.</translation>
    </message>
    <message>
        <source>classes as −1 and +1</source>
        <translation>классы −1 и +1</translation>
    </message>
    <message>
        <source>That is right where the classes are −1 and +1%1. Here they are 0 and 1.</source>
        <translation>Это верно там, где классы — это −1 и +1%1. Здесь они 0 и 1.</translation>
    </message>
    <message>
        <source>classes as 0 and 1</source>
        <translation>классы 0 и 1</translation>
    </message>
    <message>
        <source>That is right where the classes are 0 and 1%1. Here they are −1 and +1.</source>
        <translation>Это верно там, где классы — это 0 и 1%1. Здесь они −1 и +1.</translation>
    </message>
    <message>
        <source>the other rule for a tie</source>
        <translation>другое правило для нуля</translation>
    </message>
    <message>
        <source>That is right where a sum of exactly 0 counts the other way%1. See what this activation gives at 0.</source>
        <translation>Это верно там, где нулевую сумму относят к другому классу%1. Посмотрите, что эта функция даёт в нуле.</translation>
    </message>
    <message>
        <source>step of α·y·x</source>
        <translation>поправка α·y·x</translation>
    </message>
    <message>
        <source>That is right where a mistake adds α·y·x%1. Here it adds α·(y − ŷ)·x, which is twice that.</source>
        <translation>Это верно там, где при промахе прибавляют α·y·x%1. Здесь прибавляют α·(y − ŷ)·x, то есть вдвое больше.</translation>
    </message>
    <message>
        <source>step of α·(y − ŷ)·x</source>
        <translation>поправка α·(y − ŷ)·x</translation>
    </message>
    <message>
        <source>That is right where a mistake adds α·(y − ŷ)·x%1. Here it adds α·y·x, which is half that.</source>
        <translation>Это верно там, где при промахе прибавляют α·(y − ŷ)·x%1. Здесь прибавляют α·y·x, то есть вдвое меньше.</translation>
    </message>
    <message>
        <source>Multiply the neuron&apos;s δ by the signal on this weight. For a threshold that signal is −1.</source>
        <translation>Умножьте δ нейрона на сигнал, который идёт по этой связи. Для порога этот сигнал равен −1.</translation>
    </message>
    <message>
        <source>Then change the sign.</source>
        <translation>Затем смените знак.</translation>
    </message>
    <message>
        <source>Add up the rows.</source>
        <translation>Сложите значения по строкам.</translation>
    </message>
    <message>
        <source>That is right in a book that differs in two ways: %1.</source>
        <translation>Это верно для учебника с двумя отличиями: %1.</translation>
    </message>
    <message>
        <source>That is right where δ = −∂J/∂z%1. Here δ = ∂J/∂z, which has the opposite sign.</source>
        <translation>Это верно там, где δ = −∂J/∂z%1. Здесь δ = ∂J/∂z, поэтому знак противоположный.</translation>
    </message>
    <message>
        <source>That is right where δ = ∂J/∂z%1. Here δ = −∂J/∂z, which has the opposite sign.</source>
        <translation>Это верно там, где δ = ∂J/∂z%1. Здесь δ = −∂J/∂z, поэтому знак противоположный.</translation>
    </message>
    <message>
        <source>new %1</source>
        <translation>новое %1</translation>
    </message>
</context>
<context>
    <name>PredictText</name>
    <message>
        <source>Training</source>
        <translation>Обучение</translation>
    </message>
    <message>
        <source>The run diverged, so the answers at step %1 are of little worth.</source>
        <translation>Спуск разошёлся, поэтому ответам на шаге %1 доверять нельзя.</translation>
    </message>
    <message>
        <source>The answers are those at step %1, the run&apos;s limit.</source>
        <translation>Ответы даны на шаге %1: это предел шагов запуска.</translation>
    </message>
    <message>
        <source>Class: %1</source>
        <translation>Класс: %1</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Чтение</translation>
    </message>
    <message>
        <source>Answering</source>
        <translation>Расчёт ответов</translation>
    </message>
    <message>
        <source>Give either one row with --input, or a table of them with --rows.</source>
        <translation>Задайте либо одну строку через --input, либо таблицу через --rows.</translation>
    </message>
    <message>
        <source>-o writes the table that --rows names.</source>
        <translation>-o записывает таблицу, заданную через --rows.</translation>
    </message>
    <message>
        <source>give the trained network&apos;s answers for new rows</source>
        <translation>выдать ответы обученной сети для новых строк</translation>
    </message>
    <message>
        <source>one row in the data&apos;s units, with commas or semicolons between</source>
        <translation>одна строка в единицах данных, через запятую или точку с запятой</translation>
    </message>
    <message>
        <source>a table of rows, matched by column name or else by position</source>
        <translation>таблица строк; столбцы ищутся по именам, а без них по порядку</translation>
    </message>
    <message>
        <source>answer as at step N, and not as saved or at the verdict</source>
        <translation>отвечать как на шаге N, а не на сохранённом или итоговом</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>The network has more weights than the limit of %1.</source>
        <translation>Весов в сети больше предела: %1.</translation>
    </message>
    <message>
        <source>The rows times the weights come to more than the limit of %1. Use fewer rows or neurons.</source>
        <translation>Число строк, умноженное на число весов, больше предела %1. Возьмите меньше строк или нейронов.</translation>
    </message>
</context>
<context>
    <name>ProblemText</name>
    <message>
        <source>the last layer needs one neuron for each target (%1), but has %2.</source>
        <translation>в последнем слое нужно по нейрону на каждый целевой столбец (%1), а их %2.</translation>
    </message>
    <message>
        <source>softmax is for a last layer of at least two neurons.</source>
        <translation>softmax годится только для последнего слоя, в котором не меньше двух нейронов.</translation>
    </message>
    <message>
        <source>“formula” stands in place of this key; give one or the other.</source>
        <translation>«formula» заменяет этот ключ; укажите что-то одно.</translation>
    </message>
    <message>
        <source>“data” and “network”, or else “formula”</source>
        <translation>пара ключей «data» и «network» либо ключ «formula»</translation>
    </message>
    <message>
        <source>cross-entropy needs a last layer of sigmoid or softmax.</source>
        <translation>для кросс-энтропии последний слой должен быть sigmoid или softmax.</translation>
    </message>
    <message>
        <source>there is no parameter “%1”; expected a name from %2 to %3.</source>
        <translation>параметра «%1» нет; ожидается имя от %2 до %3.</translation>
    </message>
</context>
<context>
    <name>ProgressText</name>
    <message>
        <source>That is right.</source>
        <translation>Верно.</translation>
    </message>
    <message>
        <source>Not this one. Look again.</source>
        <translation>Неверно. Подумайте ещё.</translation>
    </message>
    <message>
        <source>%1 is right.</source>
        <translation>%1 — верно.</translation>
    </message>
    <message>
        <source>It is not %1. Check your working and try again.</source>
        <translation>Нет, не %1. Проверьте расчёт и попробуйте ещё раз.</translation>
    </message>
    <message>
        <source>The answer is %1.</source>
        <translation>Ответ: %1.</translation>
    </message>
    <message>
        <source>The author has not marked a right answer yet.</source>
        <translation>Автор ещё не отметил правильный ответ.</translation>
    </message>
</context>
<context>
    <name>QuizText</name>
    <message>
        <source>Some values of this step are too large to be numbers. Choose an earlier step.</source>
        <translation>Некоторые значения этого шага слишком велики, чтобы записать их числом. Выберите более ранний шаг.</translation>
    </message>
    <message>
        <source>Network:</source>
        <translation>Сеть:</translation>
    </message>
    <message>
        <source>inputs: %1; neurons, layer by layer: %2</source>
        <translation>входов: %1; нейронов по слоям: %2</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>зерно %1</translation>
    </message>
</context>
<context>
    <name>ReadingText</name>
    <message>
        <source>This view is for data whose rows are pictures, such as the handwritten digits.</source>
        <translation>Эта панель — для данных, где каждая строка является картинкой, например для рукописных цифр.</translation>
    </message>
    <message>
        <source>Read as %1</source>
        <translation>Ответ: %1</translation>
    </message>
    <message>
        <source>No clear answer</source>
        <translation>Ясного ответа нет</translation>
    </message>
    <message>
        <source>no clear answer</source>
        <translation>ответ неясен</translation>
    </message>
    <message>
        <source>read rightly</source>
        <translation>ответ верен</translation>
    </message>
    <message>
        <source>read as %1</source>
        <translation>ответ: %1</translation>
    </message>
</context>
<context>
    <name>RegionPicture</name>
    <message>
        <source>colour: %1</source>
        <translation>цвет: %1</translation>
    </message>
    <message>
        <source>one mix of the pixels</source>
        <translation>одна смесь пикселей</translation>
    </message>
    <message>
        <source>one mix of the inputs</source>
        <translation>одна смесь входов</translation>
    </message>
    <message>
        <source>another mix</source>
        <translation>другая смесь</translation>
    </message>
</context>
<context>
    <name>RenderText</name>
    <message>
        <source>a size such as 1600x900, each side from %1 to %2</source>
        <translation>размер вида 1600x900, каждая сторона от %1 до %2</translation>
    </message>
    <message>
        <source>The run cannot go past step %1, so that is the step shown.</source>
        <translation>Обучение не может продолжаться после шага %1, поэтому показан этот шаг.</translation>
    </message>
    <message>
        <source>show phase K of that arithmetic, counting from 1; 0 shows it whole</source>
        <translation>показать фазу K этих вычислений (счёт с 1); 0 — весь шаг</translation>
    </message>
    <message>
        <source>draw one view and not the window</source>
        <translation>нарисовать одну панель, а не всё окно</translation>
    </message>
    <message>
        <source>in pixels</source>
        <translation>в пикселях</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Отрисовка</translation>
    </message>
    <message>
        <source>The run cannot go past step %1, so the animation ends there.</source>
        <translation>Обучение не может продолжаться после шага %1, поэтому анимация на нём кончается.</translation>
    </message>
    <message>
        <source>--present is for still pictures.</source>
        <translation>--present подходит только для неподвижных картинок.</translation>
    </message>
    <message>
        <source>draw the window or one view as PNG, SVG or PDF, or the run as GIF</source>
        <translation>нарисовать окно или одну панель в PNG, SVG или PDF либо запуск в GIF</translation>
    </message>
    <message>
        <source>draw it as in presenter mode</source>
        <translation>нарисовать как в режиме показа</translation>
    </message>
    <message>
        <source>millimetres, from %1 to %2</source>
        <translation>число миллиметров от %1 до %2</translation>
    </message>
    <message>
        <source>at most %1 characters</source>
        <translation>текст не длиннее %1 знаков</translation>
    </message>
    <message>
        <source>Larger type would not fit, so the labels are %1 pt.</source>
        <translation>Более крупный шрифт не поместится, поэтому подписи — %1 пт.</translation>
    </message>
    <message>
        <source>over the picture; formulas go between dollars</source>
        <translation>заголовок над рисунком; формулы — между знаками доллара</translation>
    </message>
    <message>
        <source>size the type for a screen, a slide or a paper</source>
        <translation>размер шрифта: для экрана, слайда или статьи</translation>
    </message>
    <message>
        <source>as printed or projected, in millimetres</source>
        <translation>ширина на бумаге или слайде, в миллиметрах</translation>
    </message>
    <message>
        <source>draw it on a dark ground</source>
        <translation>нарисовать на тёмном фоне</translation>
    </message>
</context>
<context>
    <name>ReportText</name>
    <message>
        <source>answered</source>
        <translation>решено</translation>
    </message>
    <message>
        <source>shown</source>
        <translation>показано</translation>
    </message>
    <message>
        <source>not answered</source>
        <translation>нет ответа</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>да</translation>
    </message>
    <message>
        <source>From step %1, with decimals set to %2. Given: %3</source>
        <translation>От шага %1, знаков после точки: %2. Дано: %3</translation>
    </message>
    <message>
        <source>Guesses at where the step lands: %1. The last was %2.</source>
        <translation>Попыток угадать, куда приведёт шаг: %1. Последний: %2.</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Величина</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Итог</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>Попытки</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Подсказка</translation>
    </message>
    <message>
        <source>What was typed</source>
        <translation>Что введено</translation>
    </message>
    <message>
        <source>Homework report</source>
        <translation>Отчёт о домашнем задании</translation>
    </message>
    <message>
        <source>Practice report</source>
        <translation>Отчёт об упражнениях</translation>
    </message>
    <message>
        <source>Student: %1</source>
        <translation>Студент: %1</translation>
    </message>
    <message>
        <source>Saved: %1</source>
        <translation>Сохранено: %1</translation>
    </message>
    <message>
        <source>Hints were allowed.</source>
        <translation>Подсказки были разрешены.</translation>
    </message>
    <message>
        <source>Hints were not allowed.</source>
        <translation>Подсказки были запрещены.</translation>
    </message>
    <message>
        <source>Nothing has been answered yet.</source>
        <translation>Ответов пока нет.</translation>
    </message>
    <message>
        <source>Exercise %1</source>
        <translation>Упражнение %1</translation>
    </message>
    <message>
        <source>The exercise that was set</source>
        <translation>Заданное упражнение</translation>
    </message>
    <message>
        <source>Further practice %1</source>
        <translation>Дополнительное упражнение %1</translation>
    </message>
    <message>
        <source>continued</source>
        <translation>продолжение</translation>
    </message>
</context>
<context>
    <name>Rerun</name>
    <message>
        <source>The run can go no further than step %1, so there is no step from %2 to explain.</source>
        <translation>Обучение не может продолжаться после шага %1, поэтому объяснить переход от шага %2 нельзя.</translation>
    </message>
</context>
<context>
    <name>RevisionWords</name>
    <message>
        <source>Wrong answers that fit no known slip, and those that had to be shown.</source>
        <translation>Неверные ответы, не похожие на известные ошибки, и те, что пришлось показать.</translation>
    </message>
    <message>
        <source>Keep all the digits as you work, and round only the result.</source>
        <translation>Сохраняйте в вычислениях все знаки и округляйте только результат.</translation>
    </message>
    <message>
        <source>Check each minus, and the order of each subtraction.</source>
        <translation>Проверяйте каждый минус и порядок в каждом вычитании.</translation>
    </message>
    <message>
        <source>A step must make the error smaller: check its sign against the rule.</source>
        <translation>Шаг должен уменьшать ошибку: сверяйте его знак с правилом.</translation>
    </message>
    <message>
        <source>The bias belongs in the sum, beside the weighted inputs.</source>
        <translation>Смещение входит в сумму вместе со взвешенными входами.</translation>
    </message>
    <message>
        <source>A neuron puts out f(z), and not the sum z itself.</source>
        <translation>Нейрон выдаёт f(z), а не саму сумму z.</translation>
    </message>
    <message>
        <source>On its way back through a neuron, the error is scaled by f′(z).</source>
        <translation>Проходя через нейрон назад, ошибка умножается на f′(z).</translation>
    </message>
    <message>
        <source>The slope f′ is taken at the sum z, and not at the output.</source>
        <translation>Производная f′ берётся от суммы z, а не от выхода.</translation>
    </message>
    <message>
        <source>A weight&apos;s share is multiplied by the signal that it carries.</source>
        <translation>Вклад веса умножается на сигнал, который по нему идёт.</translation>
    </message>
    <message>
        <source>The whole step is multiplied by the learning rate α.</source>
        <translation>Весь шаг умножается на скорость обучения α.</translation>
    </message>
    <message>
        <source>The new value is the old one together with its change.</source>
        <translation>Новое значение — это старое вместе с поправкой.</translation>
    </message>
    <message>
        <source>The error&apos;s ½ cancels the 2 that comes down from the square.</source>
        <translation>Множитель ½ в ошибке сокращается с 2 из производной квадрата.</translation>
    </message>
    <message>
        <source>δ goes back through the weights as they were before the step.</source>
        <translation>δ идёт назад через веса, какими они были до шага.</translation>
    </message>
    <message>
        <source>That is right in some books. Look at how the exercise defines it.</source>
        <translation>В некоторых учебниках это верно. Смотрите, как это определено в упражнении.</translation>
    </message>
    <message>
        <source>last today</source>
        <translation>последний раз сегодня</translation>
    </message>
    <message>
        <source>last yesterday</source>
        <translation>последний раз вчера</translation>
    </message>
    <message numerus="yes">
        <source>last %n day(s) ago</source>
        <translation>
            <numerusform>последний раз %n день назад</numerusform>
            <numerusform>последний раз %n дня назад</numerusform>
            <numerusform>последний раз %n дней назад</numerusform>
        </translation>
    </message>
    <message>
        <source>Other mistakes</source>
        <translation>Прочие ошибки</translation>
    </message>
    <message numerus="yes">
        <source>%n time(s) out of %1</source>
        <translation>
            <numerusform>%n раз из %1</numerusform>
            <numerusform>%n раза из %1</numerusform>
            <numerusform>%n раз из %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>on %n day(s)</source>
        <translation>
            <numerusform>за %n день</numerusform>
            <numerusform>за %n дня</numerusform>
            <numerusform>за %n дней</numerusform>
        </translation>
    </message>
    <message>
        <source>still there</source>
        <translation>остаётся</translation>
    </message>
    <message>
        <source>fading</source>
        <translation>уходит</translation>
    </message>
    <message>
        <source>gone</source>
        <translation>ушла</translation>
    </message>
    <message>
        <source>%1 is a threshold</source>
        <translation>%1 — порог</translation>
    </message>
    <message>
        <source>%1 is a bias</source>
        <translation>%1 — смещение</translation>
    </message>
</context>
<context>
    <name>RowText</name>
    <message>
        <source>held out</source>
        <translation>тестовые</translation>
    </message>
    <message>
        <source>row %1, held out</source>
        <translation>строка %1, тестовая</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>строка %1</translation>
    </message>
    <message>
        <source>%1, taken for %2</source>
        <translation>%1, ответ сети: %2</translation>
    </message>
    <message>
        <source>in the chosen cell</source>
        <translation>в выбранной клетке</translation>
    </message>
    <message>
        <source>wrong answer</source>
        <translation>неверный ответ</translation>
    </message>
</context>
<context>
    <name>RowsText</name>
    <message>
        <source>a line of length %1, with # for 1, a point for 0 and - for −1</source>
        <translation>строка длиной %1, где # означает 1, точка — 0, а дефис — −1</translation>
    </message>
    <message>
        <source>“%1” stands in place of this key; give one or the other.</source>
        <translation>вместо этого ключа уже задан «%1»; оставьте один из них.</translation>
    </message>
    <message>
        <source>the pictures’ “width” and “height”</source>
        <translation>«width» и «height» картинок</translation>
    </message>
    <message>
        <source>there are no “inputs” to go with them.</source>
        <translation>к ним не задан ключ «inputs».</translation>
    </message>
    <message>
        <source>only a pinned run can have the rows of its scene.</source>
        <translation>ссылаться на строки сцены может только закреплённый запуск.</translation>
    </message>
    <message>
        <source>width times height must be the number of inputs, %1.</source>
        <translation>произведение ширины и высоты должно равняться числу входов: %1.</translation>
    </message>
    <message>
        <source>rows times columns come to more than the limit of %1.</source>
        <translation>число строк, умноженное на число столбцов, больше предела %1.</translation>
    </message>
</context>
<context>
    <name>RunMenuText</name>
    <message>
        <source>Change the learning rate</source>
        <translation>Изменение скорости обучения</translation>
    </message>
    <message>
        <source>New random start</source>
        <translation>Новый случайный старт</translation>
    </message>
    <message>
        <source>Go to the first step</source>
        <translation>К первому шагу</translation>
    </message>
    <message>
        <source>Go to the furthest step</source>
        <translation>К последнему пройденному шагу</translation>
    </message>
    <message>
        <source>Pin this run</source>
        <translation>Закрепить запуск</translation>
    </message>
    <message>
        <source>Raise the learning rate</source>
        <translation>Увеличить скорость обучения</translation>
    </message>
    <message>
        <source>Lower the learning rate</source>
        <translation>Уменьшить скорость обучения</translation>
    </message>
</context>
<context>
    <name>SaveFile</name>
    <message>
        <source>Could not write the file: %1.</source>
        <translation>Не удалось записать файл: %1.</translation>
    </message>
    <message>
        <source>Could not write the whole file. The disk may be full.</source>
        <translation>Не удалось записать файл целиком. Возможно, диск заполнен.</translation>
    </message>
</context>
<context>
    <name>Saver</name>
    <message>
        <source>There is not enough memory to save this.</source>
        <translation>Для сохранения не хватает памяти.</translation>
    </message>
</context>
<context>
    <name>SceneText</name>
    <message>
        <source>the file has format %1, from a newer Downhill; this one reads format %2.</source>
        <translation>файл имеет формат %1 из более новой версии Downhill; эта версия читает формат %2.</translation>
    </message>
    <message>
        <source>The scene has too much data to be saved in one file.</source>
        <translation>В сцене слишком много данных, чтобы сохранить её в один файл.</translation>
    </message>
</context>
<context>
    <name>ScriptText</name>
    <message>
        <source>A run from Downhill, taken again step by step with NumPy.</source>
        <translation>Запуск из Downhill, повторённый шаг за шагом на NumPy.</translation>
    </message>
    <message>
        <source>exp(-z) may overflow, and 1 / inf is rightly 0</source>
        <translation>exp(-z) может переполниться, и тогда 1 / inf даёт верный 0</translation>
    </message>
    <message>
        <source>False marks a frozen parameter.</source>
        <translation>False отмечает замороженный параметр.</translation>
    </message>
    <message>
        <source>What was changed on the way.</source>
        <translation>Что было изменено по ходу обучения.</translation>
    </message>
    <message>
        <source>examples seen in this epoch</source>
        <translation>сколько примеров пройдено в этой эпохе</translation>
    </message>
    <message>
        <source>Set by hand after the last step.</source>
        <translation>Задано вручную после последнего шага.</translation>
    </message>
    <message>
        <source>a sum this close to 0 is 0 by pencil</source>
        <translation>сумма, настолько близкая к 0, при счёте вручную равна 0</translation>
    </message>
    <message>
        <source>Each layer&apos;s sums and activations. x has a column for each example.</source>
        <translation>Суммы и активации каждого слоя. В x по столбцу на пример.</translation>
    </message>
    <message>
        <source>Backpropagation.</source>
        <translation>Обратное распространение ошибки.</translation>
    </message>
    <message>
        <source>of the training rows</source>
        <translation>по обучающим строкам</translation>
    </message>
    <message>
        <source>The inputs as the network is fed them.</source>
        <translation>Входы в том виде, в каком их получает сеть.</translation>
    </message>
    <message>
        <source>The data, an example on each line: its inputs, and then its targets.</source>
        <translation>Данные, по примеру в строке: сначала входы, затем эталоны.</translation>
    </message>
    <message>
        <source>These examples are held out from training.</source>
        <translation>Эти примеры отложены и в обучении не участвуют.</translation>
    </message>
    <message>
        <source>The start.</source>
        <translation>Старт.</translation>
    </message>
    <message>
        <source>The start, with a row for each neuron.</source>
        <translation>Старт, по строке на нейрон.</translation>
    </message>
    <message>
        <source>SplitMix64, the source of Downhill&apos;s random numbers.</source>
        <translation>SplitMix64, источник случайных чисел в Downhill.</translation>
    </message>
    <message>
        <source>Where the chain rule gives 0/0, as at the tip of a cone, the slope counts as 0.</source>
        <translation>Там, где цепное правило даёт 0/0, как в вершине конуса, производная считается равной 0.</translation>
    </message>
    <message>
        <source>The formula&apos;s derivative by each variable.</source>
        <translation>Производные формулы по каждой переменной.</translation>
    </message>
    <message>
        <source>The error is worked out from the sums, so that it never needs log(0).</source>
        <translation>Ошибка вычислена через суммы, чтобы не понадобился log(0).</translation>
    </message>
    <message>
        <source>A run from Downhill, taken again with PyTorch.</source>
        <translation>Запуск из Downhill, повторённый на PyTorch.</translation>
    </message>
    <message>
        <source>a row for each neuron</source>
        <translation>по строке на нейрон</translation>
    </message>
    <message>
        <source>so that autograd finds the slope 0</source>
        <translation>чтобы autograd нашёл производную 0</translation>
    </message>
    <message>
        <source>The loss applies the last activation, %1, itself.</source>
        <translation>Последнюю активацию, %1, применяет сама функция потерь.</translation>
    </message>
    <message>
        <source>as precise as Downhill</source>
        <translation>та же точность, что в Downhill</translation>
    </message>
    <message>
        <source>A script holds its data, and these pictures have more than the limit of %1 pixels for that. Export the data and the weights as CSV instead.</source>
        <translation>Скрипт содержит свои данные, а в этих картинках пикселей больше предела (%1). Сохраните данные и веса в CSV.</translation>
    </message>
</context>
<context>
    <name>SetterText</name>
    <message>
        <source>Worked solution</source>
        <translation>Подробное решение</translation>
    </message>
    <message>
        <source>After step %1</source>
        <translation>После шага %1</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Веса</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Строка %1</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Выход</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Ошибка</translation>
    </message>
</context>
<context>
    <name>SheetCommandText</name>
    <message>
        <source>some of %1, with commas between</source>
        <translation>что-то из %1, через запятую</translation>
    </message>
    <message>
        <source>write the worked key in place of the sheet</source>
        <translation>записать решение вместо листа</translation>
    </message>
    <message>
        <source>N numbered sheets, each with numbers of its own drawn from --seed</source>
        <translation>N пронумерованных вариантов, у каждого свои числа, выбранные по --seed</translation>
    </message>
    <message>
        <source>leave only these blank: %1</source>
        <translation>оставить пустыми только эти величины: %1</translation>
    </message>
    <message>
        <source>print no formulas on the sheet</source>
        <translation>не печатать формулы на листе</translation>
    </message>
    <message>
        <source>write an exercise sheet to print, its worked key, or a Moodle quiz</source>
        <translation>записать лист с упражнением для печати, решение к нему или тест для Moodle</translation>
    </message>
    <message>
        <source>also write the answers and the given values by variant</source>
        <translation>записать также ответы и исходные значения по вариантам</translation>
    </message>
</context>
<context>
    <name>SheetText</name>
    <message>
        <source>One step by hand</source>
        <translation>Один шаг вручную</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Решение</translation>
    </message>
    <message>
        <source>Variant %1</source>
        <translation>Вариант %1</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>зерно %1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Фамилия, имя</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Группа</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Дата</translation>
    </message>
    <message>
        <source>Activation</source>
        <translation>Активация</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>Слой %1</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Старт</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Веса</translation>
    </message>
    <message>
        <source>Input, target</source>
        <translation>Вход, эталон</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Строка %1</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Ошибка</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Правило</translation>
    </message>
    <message>
        <source>Not updated</source>
        <translation>Не меняются</translation>
    </message>
    <message>
        <source>Take one training step by hand, and fill in each box to four decimal places.</source>
        <translation>Выполните один шаг обучения вручную и впишите в каждую рамку значение с четырьмя знаками после точки.</translation>
    </message>
    <message>
        <source>Work each row by itself; the batch&apos;s values are the means over its rows.</source>
        <translation>Считайте каждую строку отдельно; значения для пакета — средние по его строкам.</translation>
    </message>
    <message>
        <source>Work each row by itself; the batch&apos;s values are the sums over its rows.</source>
        <translation>Каждую строку считайте отдельно; значения для пакета — суммы по его строкам.</translation>
    </message>
    <message>
        <source>Keep at least two significant digits of small values.</source>
        <translation>В малых значениях сохраняйте не меньше двух значащих цифр.</translation>
    </message>
</context>
<context>
    <name>SolutionText</name>
    <message>
        <source>This network is too large to write out: its weights and biases number %1, and the limit is %2.</source>
        <translation>Эта сеть слишком велика, чтобы расписать решение: весов и смещений в ней %1, а предел — %2.</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Шаг %1</translation>
    </message>
    <message>
        <source>epoch %1</source>
        <translation>эпоха %1</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>строка %1</translation>
    </message>
    <message>
        <source>The run can go no further than step %1.</source>
        <translation>После шага %1 обучение продолжаться не может.</translation>
    </message>
    <message>
        <source>The page has reached its limit of %1 lines. Go to step %2 in the window to read on from there.</source>
        <translation>На странице достигнут предел числа строк: %1. Чтобы читать дальше, перейдите в окне к шагу %2.</translation>
    </message>
    <message>
        <source>The rows together</source>
        <translation>Все строки вместе</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Строка %1</translation>
    </message>
    <message>
        <source>More steps were asked for, so the run goes on past its stop.</source>
        <translation>Запрошено больше шагов, поэтому запуск продолжается после остановки.</translation>
    </message>
    <message>
        <source>The batch is too long to write out, so one row stands for all %1.</source>
        <translation>Пакет слишком длинный, поэтому расписана одна строка из %1.</translation>
    </message>
</context>
<context>
    <name>SourceText</name>
    <message>
        <source>Each input is scaled to mean 0 and spread 1, and the weights apply to the scaled values.</source>
        <translation>Каждый вход приведён к среднему 0 и стандартному отклонению 1; веса относятся к приведённым значениям.</translation>
    </message>
    <message>
        <source>Each input is scaled to run from 0 to 1, and the weights apply to the scaled values.</source>
        <translation>Каждый вход приведён к диапазону от 0 до 1; веса относятся к приведённым значениям.</translation>
    </message>
    <message>
        <source>The scene minimises a formula, which takes no table.</source>
        <translation>В этой сцене минимизируется формула, и таблица ей не нужна.</translation>
    </message>
    <message>
        <source>Target: %1. Inputs: %2.</source>
        <translation>Целевой столбец: %1. Входы: %2.</translation>
    </message>
    <message>
        <source>The table does not fit the scene&apos;s network. Inputs: %1 needed, %2 chosen. Targets: %3 needed, %4 chosen. Choose columns with --inputs and --targets, or keep numbers as amounts with --classes no.</source>
        <translation>Таблица не подходит к сети этой сцены. Входов нужно: %1, выбрано: %2. Целевых столбцов нужно: %3, выбрано: %4. Выберите столбцы ключами --inputs и --targets или оставьте числа величинами с помощью --classes no.</translation>
    </message>
    <message>
        <source>All pixels are scaled alike, to mean 0 and spread 1.</source>
        <translation>Все пиксели масштабированы одинаково: среднее 0, σ = 1.</translation>
    </message>
    <message>
        <source>All pixels are scaled alike, to run from 0 to 1.</source>
        <translation>Все пиксели масштабированы одинаково: от 0 до 1.</translation>
    </message>
    <message>
        <source>A fifth of the pictures are held out for testing.</source>
        <translation>Пятая часть картинок отложена для теста.</translation>
    </message>
    <message>
        <source>Target: %1.</source>
        <translation>Целевой столбец: %1.</translation>
    </message>
</context>
<context>
    <name>StarterText</name>
    <message>
        <source>Rolling downhill</source>
        <translation>Вниз по склону</translation>
    </message>
    <message>
        <source>These columns need a network past the limit of %1 outputs.</source>
        <translation>Для этих столбцов нужна сеть, где выходов больше предела: %1.</translation>
    </message>
    <message>
        <source>One neuron learns to tell apples from pears.
**Drag the line** between them. The neuron&apos;s weights change, and the ball moves over the surface of their error.
Press **Play**, and the ball rolls downhill by itself.</source>
        <translation>Один нейрон учится отличать яблоки от груш.
**Потяните прямую** между ними. Веса нейрона изменятся, а шарик сдвинется по поверхности ошибки.
Нажмите **Пуск**, и шарик покатится вниз сам.</translation>
    </message>
    <message>
        <source>The digits were collected by E. Alpaydin and C. Kaynak in 1998 (UCI Machine Learning Repository, CC BY 4.0).</source>
        <translation>Цифры собрали E. Alpaydin и C. Kaynak в 1998 году (UCI Machine Learning Repository, CC BY 4.0).</translation>
    </message>
</context>
<context>
    <name>StepText</name>
    <message>
        <source>The gradient is 0 along %1, so the step leaves it alone.</source>
        <translation>Производная по %1 равна 0, поэтому шаг не меняет этот параметр.</translation>
    </message>
    <message>
        <source>The momentum from earlier steps carries %1 on, against the slope.</source>
        <translation>Импульс прошлых шагов несёт %1 дальше, вверх по склону.</translation>
    </message>
    <message>
        <source>This batch&apos;s error falls as %1 grows, so the step makes %1 larger.</source>
        <translation>С ростом %1 ошибка на этом пакете убывает, поэтому шаг увеличивает %1.</translation>
    </message>
    <message>
        <source>This batch&apos;s error rises as %1 grows, so the step makes %1 smaller.</source>
        <translation>С ростом %1 ошибка на этом пакете растёт, поэтому шаг уменьшает %1.</translation>
    </message>
    <message>
        <source>The ground falls as %1 grows, so the step makes %1 larger.</source>
        <translation>С ростом %1 поверхность идёт вниз, поэтому шаг увеличивает %1.</translation>
    </message>
    <message>
        <source>The ground rises as %1 grows, so the step makes %1 smaller.</source>
        <translation>С ростом %1 поверхность идёт вверх, поэтому шаг уменьшает %1.</translation>
    </message>
    <message>
        <source>The error will stay at %1.</source>
        <translation>Ошибка останется равной %1.</translation>
    </message>
    <message>
        <source>With all the other parameters moving too, the error will fall from %1 to %2.</source>
        <translation>С учётом прочих параметров ошибка снизится с %1 до %2.</translation>
    </message>
    <message>
        <source>The error will fall from %1 to %2.</source>
        <translation>Ошибка снизится с %1 до %2.</translation>
    </message>
    <message>
        <source>The error on all rows will rise from %1 to %2: the step saw only some of them.</source>
        <translation>Ошибка на всех строках вырастет с %1 до %2: шаг учёл только часть из них.</translation>
    </message>
    <message>
        <source>The error will rise from %1 to %2.</source>
        <translation>Ошибка вырастет с %1 до %2.</translation>
    </message>
    <message>
        <source>But it overshoots: the error will rise from %1 to %2.</source>
        <translation>Но шаг слишком велик: ошибка вырастет с %1 до %2.</translation>
    </message>
    <message>
        <source>The schedule has brought the rate down to 0, so %1 stays as it is.</source>
        <translation>Расписание снизило скорость до 0, поэтому %1 не меняется.</translation>
    </message>
    <message>
        <source>%1 if %2</source>
        <translation>%1, если %2</translation>
    </message>
    <message>
        <source>The error on a sample of the rows will go from %1 to %2.</source>
        <translation>Ошибка на части строк изменится с %1 на %2.</translation>
    </message>
    <message>
        <source>The step along %1 comes to 0, so it stays as it is.</source>
        <translation>Шаг по %1 получается равным 0, поэтому этот параметр не меняется.</translation>
    </message>
    <message>
        <source>The gradient is 0 along %1, but the momentum carries it on.</source>
        <translation>Производная по %1 равна 0, но импульс несёт этот параметр дальше.</translation>
    </message>
</context>
<context>
    <name>StepValueText</name>
    <message>
        <source>What is %1 in this step?</source>
        <translation>Чему равно %1 на этом шаге?</translation>
    </message>
    <message>
        <source>new %1</source>
        <translation>новое %1</translation>
    </message>
    <message>
        <source>What is %1 after this step?</source>
        <translation>Чему равно %1 после этого шага?</translation>
    </message>
    <message>
        <source>What is %1 for row %2?</source>
        <translation>Чему равно %1 для строки %2?</translation>
    </message>
</context>
<context>
    <name>SurfaceFileText</name>
    <message>
        <source>a number above “from”</source>
        <translation>число больше, чем «from»</translation>
    </message>
    <message>
        <source>“first” and “second” must have length 1 and stand at right angles.</source>
        <translation>«first» и «second» должны иметь длину 1 и быть перпендикулярны.</translation>
    </message>
    <message>
        <source>a plane needs at least two parameters.</source>
        <translation>для плоскости нужны хотя бы два параметра.</translation>
    </message>
    <message>
        <source>another parameter than that of “x”</source>
        <translation>не тот же параметр, что в «x»</translation>
    </message>
</context>
<context>
    <name>SurfaceText</name>
    <message>
        <source>Computing</source>
        <translation>Вычисление</translation>
    </message>
    <message>
        <source>print the error surface at the start</source>
        <translation>вывести поверхность ошибки на старте</translation>
    </message>
    <message>
        <source>points along each axis (33 if not given)</source>
        <translation>число точек по каждой оси (по умолчанию 33)</translation>
    </message>
</context>
<context>
    <name>SymbolText</name>
    <message>
        <source>Descent</source>
        <translation>Спуск</translation>
    </message>
    <message>
        <source>batch %1</source>
        <translation>пакет %1</translation>
    </message>
    <message>
        <source>constant</source>
        <translation>постоянная</translation>
    </message>
    <message>
        <source>in steps</source>
        <translation>ступенями</translation>
    </message>
    <message>
        <source>exponential</source>
        <translation>по экспоненте</translation>
    </message>
    <message>
        <source>cosine</source>
        <translation>по косинусу</translation>
    </message>
    <message>
        <source>none</source>
        <translation>исходный</translation>
    </message>
    <message>
        <source>mean 0, spread 1</source>
        <translation>средн. 0, σ = 1</translation>
    </message>
    <message>
        <source>from 0 to 1</source>
        <translation>от 0 до 1</translation>
    </message>
    <message>
        <source>%1 if %2, else %3</source>
        <translation>%1 при %2, иначе %3</translation>
    </message>
    <message>
        <source>Inputs and neurons are numbered straight through; a weight leads from its first index to its second.</source>
        <translation>У входов и нейронов сквозная нумерация; первый индекс веса — откуда он ведёт, второй — куда.</translation>
    </message>
    <message>
        <source>Inputs and neurons are numbered straight through; a weight leads to its first index from its second.</source>
        <translation>У входов и нейронов сквозная нумерация; первый индекс веса — куда он ведёт, второй — откуда.</translation>
    </message>
    <message>
        <source>A raised number is the layer; of a weight&apos;s two lower ones, the first is its input and the second the neuron.</source>
        <translation>Верхний индекс — слой; из двух нижних индексов веса первый — вход, второй — нейрон.</translation>
    </message>
    <message>
        <source>A raised number is the layer; of a weight&apos;s two lower ones, the first is the neuron and the second its input.</source>
        <translation>Верхний индекс — слой; из двух нижних индексов веса первый — нейрон, второй — его вход.</translation>
    </message>
    <message>
        <source>The inputs are layer 1.</source>
        <translation>Входы считаются слоем 1.</translation>
    </message>
</context>
<context>
    <name>TableText</name>
    <message>
        <source>The table has more than %1 columns.</source>
        <translation>Число столбцов в таблице превышает %1.</translation>
    </message>
    <message>
        <source>Line %1 opens a quote (&quot;) that is never closed.</source>
        <translation>В строке %1 открыта кавычка (&quot;), которая нигде не закрыта.</translation>
    </message>
    <message>
        <source>The table has more than %1 rows.</source>
        <translation>Число строк в таблице превышает %1.</translation>
    </message>
    <message>
        <source>Reading was cancelled.</source>
        <translation>Чтение прервано.</translation>
    </message>
    <message>
        <source>Line %1 (“%2”) holds totals and is left out.</source>
        <translation>Строка %1 («%2») содержит итоги и пропущена.</translation>
    </message>
    <message>
        <source>The first is line %1 (“%2”), with %3 instead of %4.</source>
        <translation>Первая из них — строка %1 («%2»): ячеек в ней %3, а не %4.</translation>
    </message>
    <message>
        <source>Too many rows have a wrong number of cells. %1 Check the separator.</source>
        <translation>Слишком много строк с неверным числом ячеек. %1 Проверьте разделитель.</translation>
    </message>
    <message>
        <source>Rows left out for a wrong number of cells: %1. %2</source>
        <translation>Пропущено строк с неверным числом ячеек: %1. %2</translation>
    </message>
    <message>
        <source>Rows with a line break inside quotes: %1. The first runs from line %2 to line %3.</source>
        <translation>Записей с переносом строки внутри кавычек: %1. Первая занимает строки с %2 по %3.</translation>
    </message>
    <message>
        <source>The decimal mark must be point or comma, not “%1”.</source>
        <translation>Десятичный знак должен быть point или comma, а не «%1».</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Столбец %1</translation>
    </message>
    <message>
        <source>There are no rows of data.</source>
        <translation>Нет ни одной строки данных.</translation>
    </message>
    <message>
        <source>Columns left out for holding nothing: %1.</source>
        <translation>Пропущены пустые столбцы: %1.</translation>
    </message>
    <message>
        <source>This is a text table, which has no sheets.</source>
        <translation>Это текстовая таблица, листов в ней нет.</translation>
    </message>
    <message>
        <source>There is no column “%1”. Give a number from 1 to %2, or a name: %3.</source>
        <translation>Столбца «%1» нет. Укажите номер от 1 до %2 или имя: %3.</translation>
    </message>
    <message>
        <source>Column “%1” is chosen twice.</source>
        <translation>Столбец «%1» выбран дважды.</translation>
    </message>
    <message>
        <source>Column “%1” holds text such as “%2”, too varied to be classes.</source>
        <translation>В столбце «%1» текст вроде «%2»; он слишком разнообразен, чтобы считать его классами.</translation>
    </message>
    <message>
        <source>No column of numbers or classes is left to be the target.</source>
        <translation>Не осталось столбца с числами или классами, который мог бы стать целевым.</translation>
    </message>
    <message>
        <source>No column of numbers or classes is left to be an input.</source>
        <translation>Для входов не осталось ни одного столбца с числами или классами.</translation>
    </message>
    <message>
        <source>Column “%1” holds more than %2 different numbers, too many to be classes.</source>
        <translation>Различных чисел в столбце «%1» больше %2: для классов это слишком много.</translation>
    </message>
    <message>
        <source>Line %1, column “%2”: “%3” is read as %4, not as %5, and so are others like it.</source>
        <translation>Строка %1, столбец «%2»: «%3» читается как %4, а не как %5; так же читаются и другие подобные значения.</translation>
    </message>
    <message>
        <source>Line %1, column “%2”: “%3” is not a number and counts as missing. Such cells in this column: %4.</source>
        <translation>Строка %1, столбец «%2»: «%3» — не число и считается пропуском. Таких ячеек в столбце: %4.</translation>
    </message>
    <message>
        <source>Line %1, column “%2”: “%3” is read as text. If it is a number, remove the unit.</source>
        <translation>Строка %1, столбец «%2»: «%3» читается как текст. Если это число, уберите единицу измерения.</translation>
    </message>
    <message>
        <source>Every row lacks a value in one of these columns: %1. Choose other columns.</source>
        <translation>В каждой строке есть пропуск в одном из этих столбцов: %1. Выберите другие столбцы.</translation>
    </message>
    <message>
        <source>Rows left out for a missing value: %1 of %2. Columns with gaps: %3.</source>
        <translation>Исключено строк с пропусками: %1 из %2. Столбцы с пропусками: %3.</translation>
    </message>
    <message>
        <source>Column “%1” holds only the label “%2”; at least two are needed.</source>
        <translation>В столбце «%1» есть только метка «%2», а нужны хотя бы две.</translation>
    </message>
    <message>
        <source>The chosen columns have too many different labels. Choose other columns.</source>
        <translation>В выбранных столбцах слишком много разных меток. Выберите другие столбцы.</translation>
    </message>
    <message>
        <source>Columns not used: %1 of %2 (%3).</source>
        <translation>Не используется столбцов: %1 из %2 (%3).</translation>
    </message>
    <message>
        <source>Numbers can be taken as classes only if there is one target.</source>
        <translation>Считать числа классами можно, только если целевой столбец один.</translation>
    </message>
    <message>
        <source>The header in line %1 does not fit the rows below it. Names: %2; cells in a row: %3. Check the separator, and quote any cell that holds one.</source>
        <translation>Заголовок в строке %1 не соответствует строкам под ним. Имён: %2; ячеек в строке: %3. Проверьте разделитель и возьмите в кавычки ячейки, в которых он встречается.</translation>
    </message>
    <message>
        <source>Line %1 (“%2”) is read as the names of the columns.</source>
        <translation>Строка %1 («%2») читается как имена столбцов.</translation>
    </message>
    <message>
        <source>Lines skipped above the data: %1. The first is line %2 (“%3”).</source>
        <translation>Пропущено строк перед данными: %1. Первая из них — строка %2 («%3»).</translation>
    </message>
    <message>
        <source>“%1” cannot be a separator. Give one punctuation mark, or one of the words comma, semicolon, tab and space.</source>
        <translation>«%1» не может быть разделителем. Укажите один знак препинания или одно из слов comma, semicolon, tab и space.</translation>
    </message>
    <message>
        <source>This is an archive, but not an xlsx or ods workbook. Unpack it, or save the table as xlsx, ods or CSV.</source>
        <translation>Это архив, но не книга xlsx или ods. Распакуйте его или сохраните таблицу как xlsx, ods или CSV.</translation>
    </message>
    <message>
        <source>No sheet of the workbook holds anything.</source>
        <translation>Все листы книги пусты.</translation>
    </message>
    <message>
        <source>There is no sheet “%1”. Give a number from 1 to %2, or a name: %3.</source>
        <translation>Листа «%1» нет. Укажите номер от 1 до %2 или имя: %3.</translation>
    </message>
    <message>
        <source>Sheet “%1” is empty.</source>
        <translation>Лист «%1» пуст.</translation>
    </message>
    <message>
        <source>This is an old xls workbook, or one with a password. Save it as xlsx, ods or CSV, without a password.</source>
        <translation>Это книга в старом формате xls или книга с паролем. Сохраните её как xlsx, ods или CSV без пароля.</translation>
    </message>
    <message>
        <source>Only sheet “%1” is read. Other sheets: %2.</source>
        <translation>Читается только лист «%1». Другие листы: %2.</translation>
    </message>
    <message>
        <source>The workbook is damaged or has a password. Open it in a spreadsheet program and save it again, as xlsx, ods or CSV.</source>
        <translation>Книга повреждена или защищена паролем. Откройте её в табличном редакторе и сохраните заново как xlsx, ods или CSV.</translation>
    </message>
    <message>
        <source>Unpacked, the workbook is larger than %1 MB.</source>
        <translation>В распакованном виде книга больше %1 МБ.</translation>
    </message>
    <message>
        <source>As text, the sheet is larger than %1 MB.</source>
        <translation>В виде текста лист больше %1 МБ.</translation>
    </message>
    <message>
        <source>Formulas saved without a value count as missing: %1. Open the workbook in a spreadsheet program and save it again.</source>
        <translation>Формул, сохранённых без значения: %1; они считаются пропусками. Откройте книгу в табличном редакторе и сохраните заново.</translation>
    </message>
    <message>
        <source>Column “%1” holds a number past the limit of ±%2.</source>
        <translation>В столбце «%1» есть число за пределом ±%2.</translation>
    </message>
    <message>
        <source>The table has more than %1 cells.</source>
        <translation>В таблице слишком много ячеек: предел — %1.</translation>
    </message>
    <message>
        <source>Line %1 is not valid ARFF. Check its quotes, braces and keywords.</source>
        <translation>Строка %1 не соответствует формату ARFF. Проверьте кавычки, фигурные скобки и ключевые слова.</translation>
    </message>
    <message>
        <source>Written out in full, the table is larger than %1 MB.</source>
        <translation>В развёрнутом виде таблица больше %1 МБ.</translation>
    </message>
    <message>
        <source>The file gives its rows weights, which are not used.</source>
        <translation>У строк в файле указаны веса; они не используются.</translation>
    </message>
    <message>
        <source>Line %1: a column of the type “%2” cannot be read.</source>
        <translation>Строка %1: столбец типа «%2» прочитать нельзя.</translation>
    </message>
    <message>
        <source>Rows of totals left out: %1. The first is line %2 (“%3”).</source>
        <translation>Пропущено итоговых строк: %1. Первая — строка %2 («%3»).</translation>
    </message>
    <message>
        <source>Column “%1” holds dates, so it is not used.</source>
        <translation>В столбце «%1» даты, поэтому он не используется.</translation>
    </message>
    <message>
        <source>Column “%1” is named like a target, but its words are too varied to be classes.</source>
        <translation>Столбец «%1», судя по названию, целевой, но слова в нём слишком разнообразны для классов.</translation>
    </message>
    <message>
        <source>Column “%1” seems to hold times of day, so it is not used.</source>
        <translation>В столбце «%1», похоже, время суток, поэтому он не используется.</translation>
    </message>
    <message>
        <source>Each row has a 1 in just one of the last columns (%1), so they are all targets.</source>
        <translation>В каждой строке 1 стоит ровно в одном из последних столбцов (%1), поэтому все они целевые.</translation>
    </message>
    <message>
        <source>Column “%1” would give the target away, so it is not used.</source>
        <translation>Столбец «%1» подсказывал бы ответ, поэтому он не используется.</translation>
    </message>
    <message>
        <source>Columns of labels that are inputs too, as 0 and 1: %1.</source>
        <translation>Столбцы с метками тоже стали входами, в виде 0 и 1: %1.</translation>
    </message>
    <message>
        <source>Line %1, column “%2”: “%3” is a spreadsheet&apos;s error and counts as missing. Such cells in this column: %4.</source>
        <translation>Строка %1, столбец «%2»: «%3» — ошибка электронной таблицы, она считается пропуском. Таких ячеек в столбце: %4.</translation>
    </message>
    <message>
        <source>Line %1, column “%2”: “%3” is read as %4, but not all numbers in this column have that unit. None is converted.</source>
        <translation>Строка %1, столбец «%2»: «%3» прочитано как %4, но не у всех чисел столбца та же единица. Пересчёт не выполняется.</translation>
    </message>
    <message>
        <source>Line %1, column “%2”: “%3” is read as %4, and so are others like it.</source>
        <translation>Строка %1, столбец «%2»: «%3» прочитано как %4; подобные ячейки — так же.</translation>
    </message>
    <message>
        <source>The last column holds formulas that were never worked out. Open the workbook in a spreadsheet program and save it again, or choose another target.</source>
        <translation>Формулы в последнем столбце ни разу не вычислялись. Откройте книгу в табличном редакторе и сохраните заново или выберите другой целевой столбец.</translation>
    </message>
    <message>
        <source>Column “%1” has too many labels or missing values, so it is not used.</source>
        <translation>В столбце «%1» слишком много меток или пропусков, поэтому он не используется.</translation>
    </message>
    <message>
        <source>Column “%1” mixes percentages with plain numbers. Those of the rarer kind count as missing: %2.</source>
        <translation>В столбце «%1» проценты смешаны с обычными числами. Те, которых меньше, считаются пропусками: %2.</translation>
    </message>
    <message>
        <source>Line %1, column “%2”: “%3” is read as minutes and seconds, since other times there have three parts. If it is hours and minutes, write it as %3:00.</source>
        <translation>Строка %1, столбец «%2»: «%3» прочитано как минуты и секунды, потому что у других значений там по три части. Если это часы и минуты, напишите %3:00.</translation>
    </message>
    <message>
        <source>The file is damaged: it holds more than the %1 items that it announces.</source>
        <translation>Файл повреждён: записей в нём больше, чем заявлено (%1).</translation>
    </message>
    <message>
        <source>The file is cut short: it holds less than it announces. Download or copy it again.</source>
        <translation>Файл оборван: данных в нём меньше, чем заявлено. Скачайте или скопируйте его заново.</translation>
    </message>
    <message>
        <source>This is not an IDX file, though it is named like one. A download may have failed; try it again.</source>
        <translation>Это не файл IDX, хотя назван он так. Возможно, он не скачался; попробуйте ещё раз.</translation>
    </message>
    <message>
        <source>This IDX file holds neither grey pictures with a byte for each pixel nor labels with a byte each.</source>
        <translation>В этом файле IDX нет ни серых картинок по байту на пиксель, ни однобайтовых меток.</translation>
    </message>
    <message>
        <source>Pictures of %1×%2 have more pixels than the limit of %3.</source>
        <translation>В картинках %1×%2 пикселей больше предела (%3).</translation>
    </message>
    <message>
        <source>“%1” should hold labels, but holds pictures.</source>
        <translation>В «%1» должны быть метки, а там картинки.</translation>
    </message>
    <message>
        <source>“%1” should hold pictures, but holds labels.</source>
        <translation>В «%1» должны быть картинки, а там метки.</translation>
    </message>
    <message>
        <source>Choose or drop “%1” together with this file.</source>
        <translation>Выберите или перетащите «%1» вместе с этим файлом.</translation>
    </message>
    <message>
        <source>Put “%1” in the same folder.</source>
        <translation>Положите «%1» в ту же папку.</translation>
    </message>
    <message>
        <source>This file holds only labels, and their pictures are missing.</source>
        <translation>В этом файле только метки, а картинок к ним нет.</translation>
    </message>
    <message>
        <source>There is no test set, for want of these files: %1.</source>
        <translation>Тестовых строк нет, потому что не хватает файлов: %1.</translation>
    </message>
    <message>
        <source>These files do not belong together. Pictures in “%1”: %2. Labels in “%3”: %4.</source>
        <translation>Эти файлы из разных наборов. Картинок в «%1»: %2. Меток в «%3»: %4.</translation>
    </message>
    <message>
        <source>These files do not belong together. Pictures in “%1”: %2. In “%3”: %4.</source>
        <translation>Эти файлы из разных наборов. Картинки в «%1»: %2. В «%3»: %4.</translation>
    </message>
    <message>
        <source>This file holds pictures of %1 pixels, and can be read in no other way.</source>
        <translation>В этом файле картинки размером %1, и иначе его прочитать нельзя.</translation>
    </message>
    <message>
        <source>These pictures have no labels.</source>
        <translation>У этих картинок нет меток.</translation>
    </message>
    <message>
        <source>Pictures of %1 pixels: %2, from %3.</source>
        <translation>Картинок размером %1: %2, из %3.</translation>
    </message>
    <message>
        <source>Held out for testing: %1 more, from %2.</source>
        <translation>Для теста отложено ещё %1, из %2.</translation>
    </message>
    <message>
        <source>Several files could belong with this one: %1. Put the files of one set in a folder of their own.</source>
        <translation>К этому файлу подходят сразу несколько: %1. Положите файлы одного набора в отдельную папку.</translation>
    </message>
    <message>
        <source>A picture of %1 takes %2 neighbouring columns of numbers, which a label may precede or follow. The table does not have that form. Columns: %3.</source>
        <translation>Картинке %1 нужны числовые столбцы подряд (%2), до или после которых может стоять метка. Эта таблица устроена иначе. Столбцов: %3.</translation>
    </message>
    <message>
        <source>Columns named like pixels: %1. If each row is a picture, give its width and height %2.</source>
        <translation>Столбцов, названных как пиксели: %1. Если каждая строка — картинка, укажите её ширину и высоту %2.</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Кодировка</translation>
    </message>
    <message>
        <source>Last row holds</source>
        <translation>Последняя строка</translation>
    </message>
    <message>
        <source>Target holds</source>
        <translation>Тип цели</translation>
    </message>
    <message>
        <source>Each row is</source>
        <translation>Строка — это</translation>
    </message>
    <message>
        <source>in the import settings or with %1</source>
        <translation>в настройках импорта или ключом %1</translation>
    </message>
    <message>
        <source>under “%1” in the import settings</source>
        <translation>в настройках импорта, в поле «%1»</translation>
    </message>
    <message>
        <source>This is not a text table. Save it as CSV or, if it is UTF-16, say so %1.</source>
        <translation>Это не текстовая таблица. Сохраните её как CSV, а если она в UTF-16, укажите это %1.</translation>
    </message>
    <message>
        <source>Or choose its encoding, such as windows-1251 or windows-1252, %1.</source>
        <translation>Или выберите кодировку, например windows-1251 или windows-1252, %1.</translation>
    </message>
    <message>
        <source>To keep every row, say so %1.</source>
        <translation>Если нужны все строки, укажите это %1.</translation>
    </message>
    <message>
        <source>Each row is a picture of %1 pixels, in columns %2 to %3.</source>
        <translation>Каждая строка — картинка размером %1, в столбцах с %2 по %3.</translation>
    </message>
    <message>
        <source>If it is not, say so %1.</source>
        <translation>Если это не так, укажите это %1.</translation>
    </message>
    <message>
        <source>Nothing marks a target, so “%1” is a guess. Choose another %2.</source>
        <translation>Целевой столбец ничем не отмечен, так что «%1» — догадка. Другой можно выбрать %2.</translation>
    </message>
    <message>
        <source>The inputs of a picture are all of its pixels, so none can be chosen.</source>
        <translation>Входы картинки — все её пиксели, выбирать их нельзя.</translation>
    </message>
    <message>
        <source>These pictures have no labels: no column is left to be the target.</source>
        <translation>У этих картинок нет меток: не осталось столбца, который стал бы целевым.</translation>
    </message>
    <message>
        <source>Column “%1” seems only to count the rows, so it is not used. If it is an input, choose it %2.</source>
        <translation>Столбец «%1», похоже, лишь нумерует строки и не используется. Если это вход, выберите его %2.</translation>
    </message>
    <message>
        <source>Column “%1” holds only %2. These are taken as classes, not as amounts. Say otherwise %3.</source>
        <translation>В столбце «%1» только %2. Они считаются классами, а не величинами. Изменить это можно %3.</translation>
    </message>
    <message>
        <source>A picture’s size is its width and height, such as 28x28, not “%1”.</source>
        <translation>Размер картинки — это ширина и высота, например 28x28, а не «%1».</translation>
    </message>
    <message>
        <source>There are more than the limit of %1 pictures or %2 pixels in all.</source>
        <translation>Превышен предел: картинок — %1, пикселей всего — %2.</translation>
    </message>
    <message>
        <source>EMNIST stores its pictures column by column, so they have been turned upright.</source>
        <translation>EMNIST хранит картинки по столбцам, поэтому они развёрнуты в обычное положение.</translation>
    </message>
    <message>
        <source>The encoding %1 is a guess. If words look wrong, choose another %2.</source>
        <translation>Кодировка %1 — догадка. Если слова выглядят странно, выберите другую %2.</translation>
    </message>
    <message>
        <source>This file is gzipped. Unpack it, and open the table that it holds.</source>
        <translation>Этот файл сжат в формате gzip. Распакуйте его и откройте таблицу, которая в нём находится.</translation>
    </message>
    <message>
        <source>in the list above its column in the import settings</source>
        <translation>в настройках импорта, в списке над столбцом</translation>
    </message>
    <message>
        <source>This is JSON, not a table. A scene opens from a file whose name ends in .downhill.</source>
        <translation>Это JSON, а не таблица. Сцена открывается из файла, имя которого оканчивается на .downhill.</translation>
    </message>
    <message>
        <source>This is a web page or XML. Open it in a spreadsheet program, and save it as xlsx, ods or CSV.</source>
        <translation>Это веб-страница или XML. Откройте файл в табличном редакторе и сохраните как xlsx, ods или CSV.</translation>
    </message>
</context>
<context>
    <name>Tables</name>
    <message>
        <source>A formula has no data to export.</source>
        <translation>У формулы нет данных для экспорта.</translation>
    </message>
</context>
<context>
    <name>TextFile</name>
    <message>
        <source>There is no such file.</source>
        <translation>Такого файла нет.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>Это папка, а не файл.</translation>
    </message>
    <message>
        <source>The file is larger than %1 MB.</source>
        <translation>Файл больше %1 МБ.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>Не удаётся прочитать файл: %1</translation>
    </message>
    <message>
        <source>Unknown encoding “%1”. Try UTF-8, UTF-16, windows-1251 or windows-1252.</source>
        <translation>Неизвестная кодировка «%1». Попробуйте UTF-8, UTF-16, windows-1251 или windows-1252.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Файл пуст.</translation>
    </message>
    <message>
        <source>The file is not in Unicode, and its encoding cannot be told. Save it as UTF-8.</source>
        <translation>Файл не в Юникоде, и определить его кодировку не удалось. Сохраните его в UTF-8.</translation>
    </message>
    <message>
        <source>Line %1 is not valid %2 text. Save the file as UTF-8.</source>
        <translation>Строка %1 не читается в кодировке %2. Сохраните файл в UTF-8.</translation>
    </message>
</context>
<context>
    <name>TextbookText</name>
    <message>
        <source>The notation of the built-in lessons</source>
        <translation>Обозначения встроенных уроков</translation>
    </message>
    <message>
        <source>Bishop</source>
        <translation>Бишоп</translation>
    </message>
    <message>
        <source>Fausett</source>
        <translation>Фосетт</translation>
    </message>
    <message>
        <source>Hagan</source>
        <translation>Хаган</translation>
    </message>
    <message>
        <source>Han and Kamber</source>
        <translation>Хань и Камбер</translation>
    </message>
    <message>
        <source>Haykin</source>
        <translation>Хайкин</translation>
    </message>
    <message>
        <source>Li Hang</source>
        <translation>Ли Хан</translation>
    </message>
    <message>
        <source>Mitchell</source>
        <translation>Митчелл</translation>
    </message>
    <message>
        <source>Ng</source>
        <translation>Ын</translation>
    </message>
    <message>
        <source>Nielsen</source>
        <translation>Нильсен</translation>
    </message>
</context>
<context>
    <name>TrackText</name>
    <message>
        <source>Not drawn, being off this plane: %1.</source>
        <translation>Не показано (вне этой плоскости): %1.</translation>
    </message>
    <message>
        <source>this run</source>
        <translation>этот запуск</translation>
    </message>
    <message>
        <source>Not drawn, having another model: %1.</source>
        <translation>Не показано (другая модель): %1.</translation>
    </message>
    <message>
        <source>Not drawn, having other data: %1.</source>
        <translation>Не показано (другие данные): %1.</translation>
    </message>
    <message>
        <source>Not drawn, having another error or penalty: %1.</source>
        <translation>Не показано (другая функция ошибки или штраф): %1.</translation>
    </message>
    <message>
        <source>estimated on %1 of %2 rows</source>
        <translation>оценка по %1 из %2 строк</translation>
    </message>
</context>
<context>
    <name>TrainText</name>
    <message>
        <source>Training</source>
        <translation>Обучение</translation>
    </message>
    <message>
        <source>Verdict: %1</source>
        <translation>Итог: %1</translation>
    </message>
    <message>
        <source>Steps: %1</source>
        <translation>Шагов: %1</translation>
    </message>
    <message>
        <source>Error J: %1</source>
        <translation>Ошибка J: %1</translation>
    </message>
    <message>
        <source>(frozen)</source>
        <translation>(заморожен)</translation>
    </message>
    <message>
        <source>train from the start to a verdict</source>
        <translation>обучить от старта до итога</translation>
    </message>
    <message>
        <source>take exactly N steps, unless the run diverges</source>
        <translation>сделать ровно N шагов, если спуск не разойдётся</translation>
    </message>
    <message>
        <source>write the error and the parameters at every step</source>
        <translation>записать ошибку и параметры на каждом шаге</translation>
    </message>
    <message>
        <source>Error on the rows held out: %1</source>
        <translation>Ошибка на тестовых строках: %1</translation>
    </message>
    <message>
        <source>These weights take scaled inputs:</source>
        <translation>Эти веса умножаются на масштабированные входы:</translation>
    </message>
    <message>
        <source>In the data&apos;s own units:</source>
        <translation>В исходных единицах:</translation>
    </message>
    <message>
        <source>Target: %1</source>
        <translation>Целевой столбец: %1</translation>
    </message>
    <message>
        <source>Inputs: %1</source>
        <translation>Входы: %1</translation>
    </message>
    <message>
        <source>On the rows trained on: %1</source>
        <translation>На обучающих строках: %1</translation>
    </message>
    <message>
        <source>On the rows held out: %1</source>
        <translation>На тестовых строках: %1</translation>
    </message>
    <message>
        <source>Rows right: %1 of %2 that it was trained on</source>
        <translation>Верных ответов: %1 из %2 на обучающих строках</translation>
    </message>
    <message>
        <source>pictures of %1 pixels</source>
        <translation>картинки размером %1</translation>
    </message>
    <message>
        <source>Weights and biases: %1; --json lists them.</source>
        <translation>Весов и смещений: %1; их список выводит --json.</translation>
    </message>
</context>
<context>
    <name>UnpackingText</name>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>Не удаётся прочитать файл: %1</translation>
    </message>
    <message>
        <source>The gzipped file is cut short. Download or copy it again.</source>
        <translation>Сжатый файл оборван. Скачайте или скопируйте его заново.</translation>
    </message>
    <message>
        <source>The gzipped file is damaged. Download or copy it again.</source>
        <translation>Сжатый файл повреждён. Скачайте или скопируйте его заново.</translation>
    </message>
</context>
<context>
    <name>VariantText</name>
    <message>
        <source>No friendly numbers were found that give every weight of this model a gradient. Try fewer layers, or another activation.</source>
        <translation>Не нашлось удобных чисел, при которых у каждого веса этой модели есть градиент. Возьмите меньше слоёв или другую активацию.</translation>
    </message>
    <message numerus="yes">
        <source>Only %n different variant(s) of this model could be found.</source>
        <translation>
            <numerusform>Для этой модели нашёлся только %n вариант.</numerusform>
            <numerusform>Для этой модели нашлось только %n разных варианта.</numerusform>
            <numerusform>Для этой модели нашлось только %n разных вариантов.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>VectorText</name>
    <message>
        <source>new w</source>
        <translation>новый w</translation>
    </message>
    <message>
        <source>arrows at 1/%1 of their length</source>
        <translation>стрелки в масштабе 1/%1</translation>
    </message>
</context>
<context>
    <name>VerdictText</name>
    <message>
        <source>The error changed by less than %1.</source>
        <translation>Ошибка изменилась меньше чем на %1.</translation>
    </message>
    <message>
        <source>The weights moved by less than %1.</source>
        <translation>Веса сдвинулись меньше чем на %1.</translation>
    </message>
    <message>
        <source>The weights are exactly where they were before.</source>
        <translation>Веса в точности те же, что и раньше.</translation>
    </message>
    <message>
        <source>The run reached its step limit.</source>
        <translation>Достигнут предел числа шагов.</translation>
    </message>
    <message>
        <source>A local minimum</source>
        <translation>Локальный минимум</translation>
    </message>
    <message>
        <source>This is the bottom of a valley, but the surface has lower ground elsewhere.</source>
        <translation>Это дно впадины, но на поверхности есть места и ниже.</translation>
    </message>
    <message>
        <source>Start somewhere else: the start decides the valley.</source>
        <translation>Начните с другой точки: от старта зависит, в какую впадину придёт спуск.</translation>
    </message>
    <message>
        <source>A minimum</source>
        <translation>Минимум</translation>
    </message>
    <message>
        <source>Try another start or another learning rate, and see whether it ends here too.</source>
        <translation>Попробуйте другой старт или другую скорость обучения и проверьте, придёт ли спуск сюда же.</translation>
    </message>
    <message>
        <source>The neurons of a hidden layer are all alike, and descent can never make them differ.</source>
        <translation>Все нейроны скрытого слоя одинаковы, и спуск никогда не сделает их разными.</translation>
    </message>
    <message>
        <source>A plateau, not a minimum</source>
        <translation>Плато, а не минимум</translation>
    </message>
    <message>
        <source>Not there yet</source>
        <translation>Ещё не минимум</translation>
    </message>
    <message>
        <source>Almost at the bottom</source>
        <translation>Почти на дне</translation>
    </message>
    <message>
        <source>A minimum is close, but the run has not reached it yet.</source>
        <translation>Минимум близко, но спуск до него ещё не дошёл.</translation>
    </message>
    <message>
        <source>Some targets lie beyond anything that the output&apos;s activation can give.</source>
        <translation>Некоторые эталоны лежат вне области значений выходной функции активации.</translation>
    </message>
    <message>
        <source>Thrown into saturation</source>
        <translation>Скачок в насыщение</translation>
    </message>
    <message>
        <source>A large step threw a neuron into saturation, far out where its activation is flat, so the gradient has all but vanished.</source>
        <translation>Большой шаг забросил нейрон в область насыщения, где функция активации плоская, и градиент почти исчез.</translation>
    </message>
    <message>
        <source>Reset and take a smaller learning rate.</source>
        <translation>Нажмите «Сброс» и уменьшите скорость обучения.</translation>
    </message>
    <message>
        <source>A neuron is saturated: its sum lies where its activation is flat, so the gradient is tiny although the answer is wrong.</source>
        <translation>Нейрон насыщен: его сумма попала туда, где функция активации плоская, поэтому градиент крошечный, хотя ответ неверен.</translation>
    </message>
    <message>
        <source>A ReLU layer puts out 0 for the rows that are wrong, and there it has no slope.</source>
        <translation>На строках с неверным ответом слой ReLU выдаёт 0, а там его производная равна нулю.</translation>
    </message>
    <message>
        <source>The slope has settled</source>
        <translation>Наклон установился</translation>
    </message>
    <message>
        <source>Dividing by x weighs the rows differently from the error J, so this is not its minimum.</source>
        <translation>При делении на x строки учитываются иначе, чем в ошибке J, поэтому это не её минимум.</translation>
    </message>
    <message>
        <source>Switch to gradient descent and compare the slopes.</source>
        <translation>Переключитесь на градиентный спуск и сравните наклоны.</translation>
    </message>
    <message>
        <source>Too flat to go on</source>
        <translation>Слишком полого</translation>
    </message>
    <message>
        <source>The network is too large to check whether this is the bottom of a valley.</source>
        <translation>Сеть слишком велика, чтобы проверить, минимум ли это.</translation>
    </message>
    <message>
        <source>Yet this is not the bottom: the ground is too flat, or the steps too short, to make headway.</source>
        <translation>Но это не дно: поверхность слишком пологая или шаги слишком коротки, чтобы продвигаться.</translation>
    </message>
    <message>
        <source>It has not come to rest.</source>
        <translation>Движение ещё не прекратилось.</translation>
    </message>
    <message>
        <source>It cycles for ever</source>
        <translation>Бесконечный цикл</translation>
    </message>
    <message>
        <source>No line can separate these rows, so each correction undoes an earlier one.</source>
        <translation>Эти строки не разделить никакой прямой, поэтому каждая поправка отменяет одну из прежних.</translation>
    </message>
    <message>
        <source>Without a bias, or with a frozen weight, the line cannot move to where it would separate these rows.</source>
        <translation>Без смещения или с замороженным весом прямая не может встать так, чтобы разделить эти строки.</translation>
    </message>
    <message>
        <source>Give the neuron a bias, and unfreeze everything.</source>
        <translation>Добавьте нейрону смещение и разморозьте все параметры.</translation>
    </message>
    <message>
        <source>Jittering, not settling</source>
        <translation>Дрожание без сходимости</translation>
    </message>
    <message>
        <source>Each batch pulls its own way, and the error has stopped falling.</source>
        <translation>Каждый пакет тянет в свою сторону, и ошибка перестала убывать.</translation>
    </message>
    <message>
        <source>Bouncing from side to side</source>
        <translation>Скачки со склона на склон</translation>
    </message>
    <message>
        <source>Each step overshoots, and the bounce dies away only slowly.</source>
        <translation>Каждый шаг перелетает через минимум, и колебания затухают медленно.</translation>
    </message>
    <message>
        <source>Take a smaller learning rate.</source>
        <translation>Уменьшите скорость обучения.</translation>
    </message>
    <message>
        <source>Circling, not at the minimum</source>
        <translation>По кругу, мимо минимума</translation>
    </message>
    <message>
        <source>Each batch pulls its own way, and every epoch ends where the last one did.</source>
        <translation>Каждый пакет тянет в свою сторону, и каждая эпоха кончается там же, где предыдущая.</translation>
    </message>
    <message>
        <source>Bouncing, not settling</source>
        <translation>Незатухающие колебания</translation>
    </message>
    <message>
        <source>The weights keep returning to where they were: each step overshoots.</source>
        <translation>Веса всё время возвращаются к прежним значениям: каждый шаг перелетает через минимум.</translation>
    </message>
    <message>
        <source>A saddle, not a minimum</source>
        <translation>Седло, а не минимум</translation>
    </message>
    <message>
        <source>Level, but not a minimum</source>
        <translation>Уклона нет, но это не минимум</translation>
    </message>
    <message>
        <source>The ground curves down from here in some direction, as on a saddle or a summit.</source>
        <translation>В каком-то направлении поверхность отсюда загибается вниз, как на седле или на вершине.</translation>
    </message>
    <message>
        <source>Every training row is right</source>
        <translation>На всех обучающих строках ответ верен</translation>
    </message>
    <message>
        <source>The error now falls only because the weights grow and make the answers surer. It has no bottom to reach.</source>
        <translation>Теперь ошибка убывает лишь потому, что веса растут и ответы становятся увереннее. Дна она не достигнет.</translation>
    </message>
    <message>
        <source>More steps may only overfit: rows held out for testing will tell.</source>
        <translation>Дальнейшие шаги могут привести лишь к переобучению: это покажет тестовая выборка.</translation>
    </message>
    <message>
        <source>Diverged: no bottom</source>
        <translation>Расходимость: дна нет</translation>
    </message>
    <message>
        <source>Off the edge</source>
        <translation>За краем</translation>
    </message>
    <message>
        <source>Diverged</source>
        <translation>Расходимость</translation>
    </message>
    <message>
        <source>Each step lands further out than the last: the error or a weight is running away.</source>
        <translation>Каждый шаг уводит дальше предыдущего: ошибка или один из весов неудержимо растёт.</translation>
    </message>
    <message>
        <source>Separated</source>
        <translation>Классы разделены</translation>
    </message>
    <message>
        <source>The perceptron went through a whole epoch without a mistake.</source>
        <translation>Перцептрон прошёл целую эпоху без промахов.</translation>
    </message>
    <message>
        <source>Try another start or another order of rows: many lines will do.</source>
        <translation>Попробуйте другой старт или другой порядок строк: подходящих прямых много.</translation>
    </message>
    <message>
        <source>The rule does not fit</source>
        <translation>Правило не подходит</translation>
    </message>
    <message>
        <source>Nothing can move</source>
        <translation>Менять нечего</translation>
    </message>
    <message>
        <source>Every parameter is frozen.</source>
        <translation>Все параметры заморожены.</translation>
    </message>
    <message>
        <source>Unfreeze at least one.</source>
        <translation>Разморозьте хотя бы один.</translation>
    </message>
    <message>
        <source>Descent cannot move</source>
        <translation>Спуск невозможен</translation>
    </message>
    <message>
        <source>Use a smooth activation such as sigmoid or, on one layer, the perceptron rule.</source>
        <translation>Возьмите гладкую функцию активации, например сигмоиду, или, если слой один, правило перцептрона.</translation>
    </message>
    <message>
        <source>This rule corrects a neuron&apos;s answer to a row, and a formula has no rows.</source>
        <translation>Это правило исправляет ответ нейрона на строку данных, а у формулы строк нет.</translation>
    </message>
    <message>
        <source>Use gradient descent.</source>
        <translation>Выберите градиентный спуск.</translation>
    </message>
    <message>
        <source>The perceptron rule needs a target for every neuron, and a hidden layer has none.</source>
        <translation>Правилу перцептрона нужен правильный ответ для каждого нейрона, а для скрытых он неизвестен.</translation>
    </message>
    <message>
        <source>Remove the hidden layers, or use gradient descent with a smooth activation.</source>
        <translation>Уберите скрытые слои или выберите градиентный спуск с гладкой функцией активации.</translation>
    </message>
    <message>
        <source>The perceptron rule needs targets that are 0 or 1.</source>
        <translation>Правилу перцептрона нужны эталоны, равные 0 или 1.</translation>
    </message>
    <message>
        <source>Use data with two classes, or gradient descent.</source>
        <translation>Возьмите данные с двумя классами или выберите градиентный спуск.</translation>
    </message>
    <message>
        <source>Slope correction turns the line y = wx and nothing else.</source>
        <translation>Коррекция наклона умеет только поворачивать прямую y = wx.</translation>
    </message>
    <message>
        <source>Use one linear neuron with one input and no bias, or gradient descent.</source>
        <translation>Возьмите один линейный нейрон с одним входом и без смещения или выберите градиентный спуск.</translation>
    </message>
    <message>
        <source>Slope correction divides by x, and row %1 has x = 0.</source>
        <translation>Коррекция наклона делит на x, а в строке %1 x = 0.</translation>
    </message>
    <message>
        <source>Leave that row out, or use gradient descent, which multiplies by x.</source>
        <translation>Уберите эту строку или выберите градиентный спуск: он на x умножает.</translation>
    </message>
    <message>
        <source>No error to descend</source>
        <translation>Ошибку не вычислить</translation>
    </message>
    <message>
        <source>At this point the error or its gradient is undefined, or too large for a computer&apos;s numbers.</source>
        <translation>В этой точке ошибка или её градиент не определены либо слишком велики для машинных чисел.</translation>
    </message>
    <message>
        <source>Take another start. If the data has huge values, scale it.</source>
        <translation>Возьмите другой старт. Если в данных огромные значения, масштабируйте их.</translation>
    </message>
    <message>
        <source>almost there</source>
        <translation>почти минимум</translation>
    </message>
    <message>
        <source>minimum</source>
        <translation>минимум</translation>
    </message>
    <message>
        <source>saddle</source>
        <translation>седло</translation>
    </message>
    <message>
        <source>plateau</source>
        <translation>плато</translation>
    </message>
    <message>
        <source>fitted</source>
        <translation>всё верно</translation>
    </message>
    <message>
        <source>oscillating</source>
        <translation>колебания</translation>
    </message>
    <message>
        <source>diverged</source>
        <translation>расходимость</translation>
    </message>
    <message>
        <source>separated</source>
        <translation>разделено</translation>
    </message>
    <message>
        <source>step limit</source>
        <translation>предел шагов</translation>
    </message>
    <message>
        <source>Swinging, not settling</source>
        <translation>Раскачивается и не сходится</translation>
    </message>
    <message>
        <source>Each row turns the line its own way, and every epoch ends where the last one did.</source>
        <translation>Каждая строка поворачивает прямую по-своему, и каждая эпоха кончается там же, где предыдущая.</translation>
    </message>
    <message>
        <source>Perfectly flat</source>
        <translation>Уклона нет</translation>
    </message>
    <message>
        <source>There is no slope here at all, so no learning rate can move the ball.</source>
        <translation>Здесь совсем нет уклона, и шарик не сдвинется ни при какой скорости обучения.</translation>
    </message>
    <message>
        <source>Start somewhere else.</source>
        <translation>Начните с другого места.</translation>
    </message>
    <message>
        <source>Stopped by the schedule</source>
        <translation>Остановлено расписанием</translation>
    </message>
    <message>
        <source>It has brought the learning rate down to 0, short of the bottom.</source>
        <translation>Расписание снизило скорость обучения до 0 раньше, чем спуск дошёл до дна.</translation>
    </message>
    <message>
        <source>Reset and give the schedule a longer period.</source>
        <translation>Сбросьте запуск и увеличьте период расписания.</translation>
    </message>
    <message>
        <source>A step function is flat everywhere but at its jump, so f′(z) = 0 and the misses give no gradient. Only a penalty can move these weights.</source>
        <translation>Ступенька плоская всюду, кроме скачка, поэтому f′(z) = 0 и невязки не дают градиента. Сдвинуть эти веса может только штраф.</translation>
    </message>
    <message>
        <source>The perceptron rule needs answers that are exactly one class or the other.</source>
        <translation>Правилу перцептрона нужны ответы, в точности равные одному из двух классов.</translation>
    </message>
    <message>
        <source>Use the step, hardlim or sign activation, or gradient descent.</source>
        <translation>Выберите ступеньку, hardlim или знак либо градиентный спуск.</translation>
    </message>
    <message>
        <source>This rule multiplies by the target, so its classes must be −1 and +1.</source>
        <translation>Это правило умножает на эталон, поэтому классами должны быть −1 и +1.</translation>
    </message>
    <message>
        <source>Use the sign activation.</source>
        <translation>Выберите функцию активации «знак».</translation>
    </message>
    <message>
        <source>With the sign activation, this rule needs targets that are −1 or +1.</source>
        <translation>С функцией «знак» этому правилу нужны эталоны, равные −1 или +1.</translation>
    </message>
    <message>
        <source>Use data with these two classes, or the step activation for 0 and 1.</source>
        <translation>Возьмите данные с этими двумя классами, а для 0 и 1 выберите ступеньку.</translation>
    </message>
    <message>
        <source>The minimum</source>
        <translation>Минимум</translation>
    </message>
    <message>
        <source>This error has just one valley, and this is its bottom.</source>
        <translation>У этой ошибки всего одна впадина, и это её дно.</translation>
    </message>
    <message>
        <source>The error is as good as 0, and no valley goes lower than that.</source>
        <translation>Ошибка практически равна 0, а ниже не опускается ни одна впадина.</translation>
    </message>
    <message>
        <source>This is the bottom of a valley, but another valley is lower.</source>
        <translation>Это дно впадины, но есть впадина глубже.</translation>
    </message>
    <message>
        <source>This is the bottom of a valley, though another valley may be lower.</source>
        <translation>Это дно впадины, хотя другая впадина может быть глубже.</translation>
    </message>
    <message>
        <source>A boundary that bends takes a hidden layer, and that takes gradient descent.</source>
        <translation>Для изогнутой границы нужен скрытый слой, а для него — градиентный спуск.</translation>
    </message>
    <message>
        <source>The ground keeps falling this way, and the run follows it down.</source>
        <translation>В эту сторону поверхность всё понижается, и спуск уходит вслед за ней.</translation>
    </message>
    <message>
        <source>The run is about to step where the formula is undefined.</source>
        <translation>Спуск вот-вот шагнёт туда, где формула не определена.</translation>
    </message>
    <message>
        <source>Crushed by the penalty</source>
        <translation>Штраф обнулил веса</translation>
    </message>
    <message>
        <source>The penalty holds every weight next to 0, so the answers hardly depend on the inputs.</source>
        <translation>Штраф держит все веса около 0, поэтому ответы почти не зависят от входов.</translation>
    </message>
    <message>
        <source>On a copy, that led to J = %1.</source>
        <translation>В пробном запуске это дало J = %1.</translation>
    </message>
    <message>
        <source>On a copy, α = %1 led to J = %2.</source>
        <translation>В пробном запуске при α = %1 получилось J = %2.</translation>
    </message>
    <message>
        <source>Go on, or make the stop test stricter.</source>
        <translation>Продолжайте обучение или ужесточите условие остановки.</translation>
    </message>
    <message>
        <source>Go on.</source>
        <translation>Продолжайте.</translation>
    </message>
    <message>
        <source>Take a larger learning rate.</source>
        <translation>Увеличьте скорость обучения.</translation>
    </message>
    <message>
        <source>Take all the rows as one batch.</source>
        <translation>Возьмите все строки одним пакетом.</translation>
    </message>
    <message>
        <source>Take a smaller penalty.</source>
        <translation>Уменьшите штраф.</translation>
    </message>
    <message>
        <source>On a copy, dividing it by %1 led to J = %2.</source>
        <translation>В пробном запуске со штрафом, делённым на %1, получилось J = %2.</translation>
    </message>
    <message>
        <source>On a copy, a period of %1 led to J = %2.</source>
        <translation>В пробном запуске с периодом %1 получилось J = %2.</translation>
    </message>
    <message>
        <source>Use a linear output.</source>
        <translation>Возьмите линейный выход.</translation>
    </message>
    <message>
        <source>Scale the inputs to mean 0 and spread 1.</source>
        <translation>Приведите входы к среднему 0 и разбросу 1.</translation>
    </message>
    <message>
        <source>Training has not helped on rows that it never saw.</source>
        <translation>На незнакомых строках обучение не помогло.</translation>
    </message>
    <message>
        <source>That is overfitting: for new rows, go back to step %1.</source>
        <translation>Это переобучение: для новых строк вернитесь к шагу %1.</translation>
    </message>
    <message>
        <source>crushed</source>
        <translation>слишком большой штраф</translation>
    </message>
    <message>
        <source>Every row has had its turn.</source>
        <translation>Все строки пройдены.</translation>
    </message>
    <message>
        <source>The neuron now answers every row rightly.</source>
        <translation>Теперь нейрон верно отвечает на каждую строку.</translation>
    </message>
    <message>
        <source>That is not promised: this rule never checks an answer. Try other rows.</source>
        <translation>Так бывает не всегда: это правило не проверяет ответы. Попробуйте другие строки.</translation>
    </message>
    <message>
        <source>Done, but some rows are wrong</source>
        <translation>Готово, но есть промахи</translation>
    </message>
    <message>
        <source>This rule never checks an answer, so it does not mend its mistakes.</source>
        <translation>Это правило не проверяет ответы и потому не исправляет свои промахи.</translation>
    </message>
    <message>
        <source>The perceptron rule does, and finds a line wherever there is one.</source>
        <translation>Правило перцептрона исправляет их и находит прямую, если она существует.</translation>
    </message>
    <message>
        <source>Some ReLUs are dead: they put out 0 for every row, and descent cannot wake them. The other neurons have done what they can.</source>
        <translation>Часть нейронов ReLU мертва: они выдают 0 на всех строках, и спуск их не оживит. Остальные сделали всё, что могли.</translation>
    </message>
    <message>
        <source>Stuck with dead ReLUs</source>
        <translation>Мёртвые ReLU остановили спуск</translation>
    </message>
    <message>
        <source>No bottom in sight</source>
        <translation>Дна не видно</translation>
    </message>
    <message>
        <source>Yet this is not the bottom.</source>
        <translation>Но это ещё не дно.</translation>
    </message>
    <message>
        <source>Hopping across a corner</source>
        <translation>Скачет через излом</translation>
    </message>
    <message>
        <source>The bottom is sharp, as L1, ReLU or |x| make it. The slope does not fade there, so a smaller rate only makes the hops smaller.</source>
        <translation>Дно острое, как бывает из-за L1, ReLU или |x|. Уклон там не исчезает, поэтому меньшая скорость лишь укорачивает скачки.</translation>
    </message>
    <message>
        <source>Move the start a little to one side.</source>
        <translation>Немного сдвиньте старт в сторону.</translation>
    </message>
    <message>
        <source>Try momentum.</source>
        <translation>Попробуйте импульс.</translation>
    </message>
    <message>
        <source>Try Adam.</source>
        <translation>Попробуйте Adam.</translation>
    </message>
    <message>
        <source>The error on the rows held out has risen, from %1 at step %2 to %3.</source>
        <translation>Ошибка на тестовых строках выросла с %1 на шаге %2 до %3.</translation>
    </message>
    <message>
        <source>The error is below %1.</source>
        <translation>Ошибка меньше %1.</translation>
    </message>
    <message numerus="yes">
        <source>The error on the rows held out has reached no new low in %n epoch(s).</source>
        <translation>
            <numerusform>За %n эпоху ошибка на тестовых строках не достигла нового минимума.</numerusform>
            <numerusform>За %n эпохи ошибка на тестовых строках не достигла нового минимума.</numerusform>
            <numerusform>За %n эпох ошибка на тестовых строках не достигла нового минимума.</numerusform>
        </translation>
    </message>
    <message>
        <source>The target is reached</source>
        <translation>Цель достигнута</translation>
    </message>
    <message>
        <source>That was the aim; it need not be the bottom of a valley.</source>
        <translation>Этого мы и добивались, хотя это не обязательно дно впадины.</translation>
    </message>
    <message>
        <source>Stopped early</source>
        <translation>Ранняя остановка</translation>
    </message>
    <message>
        <source>Stopping here guards against overfitting.</source>
        <translation>Остановка здесь защищает от переобучения.</translation>
    </message>
    <message>
        <source>For new rows, go back to step %1.</source>
        <translation>Для новых строк вернитесь к шагу %1.</translation>
    </message>
    <message>
        <source>on target</source>
        <translation>цель достигнута</translation>
    </message>
    <message>
        <source>stopped early</source>
        <translation>ранняя остановка</translation>
    </message>
</context>
<context>
    <name>ViewListText</name>
    <message>
        <source>Rows and answers</source>
        <translation>Строки и ответы</translation>
    </message>
    <message>
        <source>Inside the network</source>
        <translation>Внутри сети</translation>
    </message>
    <message>
        <source>The way down</source>
        <translation>Спуск</translation>
    </message>
    <message>
        <source>The arithmetic</source>
        <translation>Вычисления</translation>
    </message>
</context>
<context>
    <name>ViewMenuText</name>
    <message>
        <source>Light theme</source>
        <translation>Светлая тема</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>Тёмная тема</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Высокий контраст</translation>
    </message>
    <message>
        <source>Next theme</source>
        <translation>Следующая тема</translation>
    </message>
    <message>
        <source>Add a view</source>
        <translation>Добавить панель</translation>
    </message>
    <message>
        <source>Show the usual views</source>
        <translation>Показать обычные панели</translation>
    </message>
    <message>
        <source>Enlarge the main view, or show all</source>
        <translation>Развернуть главную панель или показать все</translation>
    </message>
    <message>
        <source>Show or hide the gradient</source>
        <translation>Показать или скрыть градиент</translation>
    </message>
    <message>
        <source>Show or hide what lies ahead</source>
        <translation>Показать или скрыть, что впереди</translation>
    </message>
    <message>
        <source>Lantern on or off</source>
        <translation>Включить или выключить фонарь</translation>
    </message>
    <message>
        <source>More decimals</source>
        <translation>Больше знаков</translation>
    </message>
    <message>
        <source>Fewer decimals</source>
        <translation>Меньше знаков</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Во весь экран</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Mark 2/λ on the learning rate</source>
        <translation>Отмечать 2/λ на шкале скорости обучения</translation>
    </message>
</context>
<context>
    <name>Views</name>
    <message>
        <source>Error surface</source>
        <translation>Поверхность ошибки</translation>
    </message>
    <message>
        <source>From above</source>
        <translation>Вид сверху</translation>
    </message>
    <message>
        <source>Activation</source>
        <translation>Активация</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Данные</translation>
    </message>
    <message>
        <source>Error by step</source>
        <translation>Ошибка по шагам</translation>
    </message>
    <message>
        <source>This step</source>
        <translation>Этот шаг</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Сеть</translation>
    </message>
    <message>
        <source>Equations</source>
        <translation>Уравнения</translation>
    </message>
    <message>
        <source>One weight</source>
        <translation>Один вес</translation>
    </message>
    <message>
        <source>Chain rule</source>
        <translation>Цепное правило</translation>
    </message>
    <message>
        <source>Gradient check</source>
        <translation>Проверка градиента</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Код</translation>
    </message>
    <message>
        <source>Matrices</source>
        <translation>Матрицы</translation>
    </message>
    <message>
        <source>Steps so far</source>
        <translation>Журнал шагов</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Промахи</translation>
    </message>
    <message>
        <source>Runs compared</source>
        <translation>Сравнение запусков</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Точность</translation>
    </message>
    <message>
        <source>Gradient by layer</source>
        <translation>Градиент по слоям</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Таблица</translation>
    </message>
    <message>
        <source>Try a row</source>
        <translation>Своя строка</translation>
    </message>
    <message>
        <source>Hidden space</source>
        <translation>Скрытое пространство</translation>
    </message>
    <message>
        <source>Sum of neurons</source>
        <translation>Сумма нейронов</translation>
    </message>
    <message>
        <source>Gates</source>
        <translation>Узлы</translation>
    </message>
    <message>
        <source>Network in pictures</source>
        <translation>Сеть в картинках</translation>
    </message>
    <message>
        <source>Misread</source>
        <translation>Ошибки чтения</translation>
    </message>
    <message>
        <source>Picture × weights</source>
        <translation>Картинка × веса</translation>
    </message>
    <message>
        <source>Draw letters</source>
        <translation>Свои буквы</translation>
    </message>
</context>
<context>
    <name>Vocabulary</name>
    <message>
        <source>Accuracy</source>
        <translation>Точность</translation>
    </message>
    <message>
        <source>The share of the rows that the network puts in the right class.</source>
        <translation>Доля строк, которые сеть относит к верному классу.</translation>
    </message>
    <message>
        <source>Activation function</source>
        <translation>Функция активации</translation>
    </message>
    <message>
        <source>What a neuron does to its sum z to make its output. Without its bends, any number of layers would draw only straight lines.</source>
        <translation>То, что нейрон делает со своей суммой z, чтобы получить выход. Без её изгибов сколько угодно слоёв рисовали бы только прямые.</translation>
    </message>
    <message>
        <source>Adam</source>
        <translation>Adam</translation>
    </message>
    <message>
        <source>A rule that keeps running means of each slope and of its square, so that every parameter gets a step of a size that suits it.</source>
        <translation>Правило, которое хранит скользящие средние каждой производной и её квадрата, так что каждый параметр получает шаг своего размера.</translation>
    </message>
    <message>
        <source>Backpropagation</source>
        <translation>Обратное распространение ошибки</translation>
    </message>
    <message>
        <source>Working out all the slopes of the error in one sweep from the output back to the input, by the chain rule.</source>
        <translation>Вычисление всех производных ошибки за один проход от выхода к входу, по цепному правилу.</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Шарик</translation>
    </message>
    <message>
        <source>Where the run is now on the error surface: its place is the parameters, and its height is the error.</source>
        <translation>Нынешнее место запуска на поверхности ошибки: его положение задают параметры, а высоту — ошибка.</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>Пакет</translation>
    </message>
    <message>
        <source>The rows that one step learns from: all of them, or a few at a time (a mini-batch).</source>
        <translation>Строки, на которых учится один шаг: все сразу или по нескольку (мини-пакет).</translation>
    </message>
    <message>
        <source>Bias</source>
        <translation>Смещение</translation>
    </message>
    <message>
        <source>A parameter that is added to a neuron’s sum whatever the inputs are. It shifts the neuron’s line without turning it.</source>
        <translation>Параметр, который прибавляется к сумме нейрона при любых входах. Он сдвигает прямую нейрона, не поворачивая её.</translation>
    </message>
    <message>
        <source>Chain rule</source>
        <translation>Цепное правило</translation>
    </message>
    <message>
        <source>When one number acts on another through several operations, their slopes multiply. Where there are several paths, the products add up.</source>
        <translation>Когда одно число влияет на другое через несколько операций, их производные перемножаются. Если путей несколько, произведения складываются.</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Класс</translation>
    </message>
    <message>
        <source>One of the kinds that rows are sorted into, such as apple or pear.</source>
        <translation>Один из видов, по которым раскладывают строки, например яблоко или груша.</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>Матрица ошибок</translation>
    </message>
    <message>
        <source>A table that counts, for each true class, how often the network gave each answer.</source>
        <translation>Таблица, где для каждого верного класса подсчитано, сколько раз сеть дала каждый ответ.</translation>
    </message>
    <message>
        <source>Contour line</source>
        <translation>Линия уровня</translation>
    </message>
    <message>
        <source>A line on the map along which the error stays the same. The gradient crosses it at right angles.</source>
        <translation>Линия на карте, вдоль которой ошибка не меняется. Градиент пересекает её под прямым углом.</translation>
    </message>
    <message>
        <source>Cross-entropy</source>
        <translation>Кросс-энтропия</translation>
    </message>
    <message>
        <source>An error for classes: minus the logarithm of the probability that the network gives to the right one. It is large when the network is sure and wrong.</source>
        <translation>Ошибка для классов: минус логарифм вероятности, которую сеть даёт верному классу. Она велика, когда сеть уверена и неправа.</translation>
    </message>
    <message>
        <source>Decision boundary</source>
        <translation>Граница решения</translation>
    </message>
    <message>
        <source>Where the network’s answer changes from one class to another. For one neuron on two inputs it is a straight line.</source>
        <translation>Место, где ответ сети меняется с одного класса на другой. У одного нейрона с двумя входами это прямая.</translation>
    </message>
    <message>
        <source>Divergence</source>
        <translation>Расходимость</translation>
    </message>
    <message>
        <source>Each step overshoots by more than the last, and the error grows without end. A smaller learning rate usually cures it.</source>
        <translation>Каждый шаг проскакивает дальше прежнего, и ошибка растёт без конца. Обычно помогает меньшая скорость обучения.</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>Эпоха</translation>
    </message>
    <message>
        <source>One pass through all the training rows.</source>
        <translation>Один проход по всем обучающим строкам.</translation>
    </message>
    <message>
        <source>Error, or loss</source>
        <translation>Ошибка, или функция потерь</translation>
    </message>
    <message>
        <source>One number, J, for how badly the network does on its rows. Learning makes it small.</source>
        <translation>Одно число J, которое показывает, насколько плохо сеть справляется со строками. Обучение его уменьшает.</translation>
    </message>
    <message>
        <source>Error surface</source>
        <translation>Поверхность ошибки</translation>
    </message>
    <message>
        <source>The error drawn as ground: each place is one choice of the parameters, and the height is the error that it makes.</source>
        <translation>Ошибка в виде рельефа: каждое место — один выбор параметров, а высота — ошибка при этом выборе.</translation>
    </message>
    <message>
        <source>Forward pass</source>
        <translation>Прямой ход</translation>
    </message>
    <message>
        <source>Working out each neuron’s sum and output, layer by layer, from the inputs to the answer.</source>
        <translation>Вычисление суммы и выхода каждого нейрона, слой за слоем, от входов к ответу.</translation>
    </message>
    <message>
        <source>Frozen parameter</source>
        <translation>Замороженный параметр</translation>
    </message>
    <message>
        <source>One that training leaves as it is.</source>
        <translation>Параметр, который обучение не меняет.</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Узел</translation>
    </message>
    <message>
        <source>One operation, such as + or ×, in a calculation drawn as a graph. Values go forward through it, and slopes come back.</source>
        <translation>Одна операция, например + или ×, в вычислении, нарисованном как граф. Значения идут через неё вперёд, а производные — назад.</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>Градиент</translation>
    </message>
    <message>
        <source>The slopes of the error along all the parameters, taken together as an arrow. It points straight uphill, and vanishes where the ground is level.</source>
        <translation>Производные ошибки по всем параметрам, взятые вместе как стрелка. Она смотрит прямо в гору и исчезает там, где поверхность горизонтальна.</translation>
    </message>
    <message>
        <source>Gradient descent</source>
        <translation>Градиентный спуск</translation>
    </message>
    <message>
        <source>Learning by small steps against the gradient: each parameter loses its slope times the learning rate.</source>
        <translation>Обучение малыми шагами против градиента: из каждого параметра вычитается производная по нему, умноженная на скорость обучения.</translation>
    </message>
    <message>
        <source>Held-out rows</source>
        <translation>Тестовые строки</translation>
    </message>
    <message>
        <source>Rows that training never sees. They show whether the network has learned something that holds for new data.</source>
        <translation>Строки, которых обучение не видит. По ним понятно, выучила ли сеть то, что верно и для новых данных.</translation>
    </message>
    <message>
        <source>Hidden layer</source>
        <translation>Скрытый слой</translation>
    </message>
    <message>
        <source>A layer between the inputs and the output layer. Its neurons have no targets of their own.</source>
        <translation>Слой между входами и выходным слоем. У его нейронов нет собственных эталонов.</translation>
    </message>
    <message>
        <source>Hidden space</source>
        <translation>Скрытое пространство</translation>
    </message>
    <message>
        <source>The rows plotted by the outputs of a hidden layer, as the next layer sees them.</source>
        <translation>Строки, отложенные по выходам скрытого слоя, то есть так, как их видит следующий слой.</translation>
    </message>
    <message>
        <source>Input, or feature</source>
        <translation>Вход, или признак</translation>
    </message>
    <message>
        <source>One of the numbers that describe a row, such as a fruit’s roundness or a pixel’s ink.</source>
        <translation>Одно из чисел, описывающих строку, например округлость плода или яркость пикселя.</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Слой</translation>
    </message>
    <message>
        <source>Neurons that all read the same inputs, each with weights of its own.</source>
        <translation>Нейроны, которые читают одни и те же входы, каждый со своими весами.</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>Скорость обучения</translation>
    </message>
    <message>
        <source>The number α that a slope is multiplied by to make a step. Too small a rate crawls, and too large a one overshoots.</source>
        <translation>Число α, на которое умножают производную, чтобы получить шаг. При слишком малой скорости спуск ползёт, при слишком большой — проскакивает.</translation>
    </message>
    <message>
        <source>Linearly separable</source>
        <translation>Линейная разделимость</translation>
    </message>
    <message>
        <source>Two classes are so if one straight line, or a flat plane, can part them. Only then can one neuron get every row right.</source>
        <translation>Два класса линейно разделимы, если их можно разделить одной прямой или плоскостью. Только тогда один нейрон может верно ответить на все строки.</translation>
    </message>
    <message>
        <source>Minimum, local and global</source>
        <translation>Минимум, локальный и глобальный</translation>
    </message>
    <message>
        <source>The bottom of a valley, from which no small step leads down. The global minimum is the lowest of them all.</source>
        <translation>Дно впадины, откуда никакой малый шаг не ведёт вниз. Глобальный минимум — самый низкий из всех.</translation>
    </message>
    <message>
        <source>Miss</source>
        <translation>Невязка</translation>
    </message>
    <message>
        <source>How far the output is from the target on one row.</source>
        <translation>Насколько выход отличается от эталона на одной строке.</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>Импульс</translation>
    </message>
    <message>
        <source>Each step keeps a share of the one before, so that the ball gathers speed along a valley and swings less across it.</source>
        <translation>Каждый шаг сохраняет долю предыдущего, поэтому шарик разгоняется вдоль оврага и меньше раскачивается поперёк.</translation>
    </message>
    <message>
        <source>Neuron</source>
        <translation>Нейрон</translation>
    </message>
    <message>
        <source>It multiplies each input by a weight, adds up the products and a bias, and passes the sum through its activation function.</source>
        <translation>Он умножает каждый вход на вес, складывает произведения и смещение и пропускает сумму через функцию активации.</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>Сдвиг</translation>
    </message>
    <message>
        <source>A tiny change to one number, made to see how much another changes. The second change over the first is nearly the slope.</source>
        <translation>Малое изменение одного числа, чтобы увидеть, насколько изменится другое. Отношение второго изменения к первому почти равно производной.</translation>
    </message>
    <message>
        <source>Overfitting</source>
        <translation>Переобучение</translation>
    </message>
    <message>
        <source>The network learns the accidents of its training rows: their error goes on falling while that of the held-out rows rises.</source>
        <translation>Сеть запоминает случайности обучающих строк: ошибка на них всё падает, а на тестовых строках растёт.</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>Параметр</translation>
    </message>
    <message>
        <source>A number that learning changes: a weight, a bias, or a variable of a typed formula.</source>
        <translation>Число, которое меняет обучение: вес, смещение или переменная введённой формулы.</translation>
    </message>
    <message>
        <source>Penalty, or regularisation</source>
        <translation>Штраф, или регуляризация</translation>
    </message>
    <message>
        <source>A price on large weights that is added to the error. L2 charges for their squares and L1 for their sizes.</source>
        <translation>Плата за большие веса, которая прибавляется к ошибке. L2 штрафует за их квадраты, а L1 — за модули.</translation>
    </message>
    <message>
        <source>Perceptron</source>
        <translation>Перцептрон</translation>
    </message>
    <message>
        <source>A neuron with a step for its activation. It learns from its mistakes alone, by adding or taking away the inputs of the row that it got wrong.</source>
        <translation>Нейрон с активацией-ступенькой. Он учится только на промахах: прибавляет к весам или вычитает из них входы строки, на которой ошибся.</translation>
    </message>
    <message>
        <source>Phase of a step</source>
        <translation>Фаза шага</translation>
    </message>
    <message>
        <source>One part of a step’s arithmetic, such as the forward pass or the update.</source>
        <translation>Одна часть вычислений шага, например прямой ход или поправка.</translation>
    </message>
    <message>
        <source>Plateau</source>
        <translation>Плато</translation>
    </message>
    <message>
        <source>Wide ground that is almost level, so that steps are tiny although the error is still high.</source>
        <translation>Широкий и почти горизонтальный участок: шаги крошечные, хотя ошибка ещё велика.</translation>
    </message>
    <message>
        <source>Principal directions</source>
        <translation>Главные направления</translation>
    </message>
    <message>
        <source>The directions along which a set of points spreads most. The first two give the flat picture that loses least.</source>
        <translation>Направления, вдоль которых точки разбросаны сильнее всего. Первые два дают плоскую картинку с наименьшими потерями.</translation>
    </message>
    <message>
        <source>Quadratic error</source>
        <translation>Квадратичная ошибка</translation>
    </message>
    <message>
        <source>An error made of the squares of the misses.</source>
        <translation>Ошибка, составленная из квадратов невязок.</translation>
    </message>
    <message>
        <source>R² and RMSE</source>
        <translation>R² и RMSE</translation>
    </message>
    <message>
        <source>Scores of a regression. RMSE is the root of the mean squared miss. R² is 1 for a perfect fit, and 0 for one no better than always answering the mean.</source>
        <translation>Оценки регрессии. RMSE — корень из среднего квадрата невязки. R² равен 1 при точном совпадении и 0, если модель не лучше постоянного ответа «среднее».</translation>
    </message>
    <message>
        <source>Ravine</source>
        <translation>Овраг</translation>
    </message>
    <message>
        <source>A valley that is steep across and gentle along. A rate that is safe for its walls crawls along its floor.</source>
        <translation>Впадина, крутая поперёк и пологая вдоль. Со скоростью, безопасной для склонов, спуск по дну еле ползёт.</translation>
    </message>
    <message>
        <source>Regression</source>
        <translation>Регрессия</translation>
    </message>
    <message>
        <source>Learning to predict an amount, such as a price, and not a class.</source>
        <translation>Обучение предсказывать величину, например цену, а не класс.</translation>
    </message>
    <message>
        <source>ReLU</source>
        <translation>ReLU</translation>
    </message>
    <message>
        <source>The activation that passes a positive sum as it is, and gives 0 for any other. It is dead if it gives 0 on every row.</source>
        <translation>Активация, которая пропускает положительную сумму как есть, а для любой другой даёт 0. Нейрон мёртв, если даёт 0 на всех строках.</translation>
    </message>
    <message>
        <source>Row, or example</source>
        <translation>Строка, или пример</translation>
    </message>
    <message>
        <source>One case to learn from: its inputs and its target.</source>
        <translation>Один случай, на котором учится сеть: его входы и эталон.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Запуск</translation>
    </message>
    <message>
        <source>The steps of training from one start. A pinned run is kept for comparison.</source>
        <translation>Шаги обучения из одного старта. Закреплённый запуск хранится для сравнения.</translation>
    </message>
    <message>
        <source>Saddle</source>
        <translation>Седло</translation>
    </message>
    <message>
        <source>A level place where the ground rises one way and falls another.</source>
        <translation>Точка без уклона, от которой поверхность в одну сторону поднимается, а в другую опускается.</translation>
    </message>
    <message>
        <source>Saturation</source>
        <translation>Насыщение</translation>
    </message>
    <message>
        <source>A neuron’s sum lies on a flat end of its activation, so its slope is near 0 and it hardly learns.</source>
        <translation>Сумма нейрона попала на плоский край активации, поэтому производная близка к 0 и он почти не учится.</translation>
    </message>
    <message>
        <source>Scaling of inputs</source>
        <translation>Масштабирование входов</translation>
    </message>
    <message>
        <source>Shifting and stretching the inputs to like sizes, so that one learning rate suits all the weights.</source>
        <translation>Сдвиг и растяжение входов до сходных размеров, чтобы одна скорость обучения подходила всем весам.</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Сцена</translation>
    </message>
    <message>
        <source>All that Downhill has open: the data, the model, the training and the views. It is saved as one file.</source>
        <translation>Всё, что открыто в Downhill: данные, модель, обучение и панели. Она сохраняется одним файлом.</translation>
    </message>
    <message>
        <source>Seed of random numbers</source>
        <translation>Зерно случайных чисел</translation>
    </message>
    <message>
        <source>The number that random choices come from. The same seed gives the same choices again.</source>
        <translation>Число, от которого зависят случайные выборы. С тем же зерном они повторяются.</translation>
    </message>
    <message>
        <source>Sigmoid</source>
        <translation>Сигмоида</translation>
    </message>
    <message>
        <source>The S-shaped activation that squeezes any sum to between 0 and 1.</source>
        <translation>S-образная активация, которая сжимает любую сумму в промежуток от 0 до 1.</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>Сечение</translation>
    </message>
    <message>
        <source>The error over a flat cut through many parameters, such as two weights with all the others held still.</source>
        <translation>Ошибка на плоском срезе через многие параметры, например по двум весам при неизменных остальных.</translation>
    </message>
    <message>
        <source>Slope, or derivative</source>
        <translation>Производная, или уклон</translation>
    </message>
    <message>
        <source>How fast one number changes as another grows. For the error along one parameter it is written ∂J/∂w.</source>
        <translation>Насколько быстро одно число меняется с ростом другого. Для ошибки вдоль одного параметра её пишут как ∂J/∂w.</translation>
    </message>
    <message>
        <source>Softmax</source>
        <translation>Softmax</translation>
    </message>
    <message>
        <source>An activation for a whole layer, which turns its sums into probabilities that add up to 1.</source>
        <translation>Активация для целого слоя, которая превращает его суммы в вероятности, дающие вместе 1.</translation>
    </message>
    <message>
        <source>Step, or iteration</source>
        <translation>Шаг, или итерация</translation>
    </message>
    <message>
        <source>One update of the parameters.</source>
        <translation>Одна поправка параметров.</translation>
    </message>
    <message>
        <source>Stochastic gradient descent</source>
        <translation>Стохастический градиентный спуск</translation>
    </message>
    <message>
        <source>Gradient descent on one row or a small batch at a time. Its steps are cheap, but noisy.</source>
        <translation>Градиентный спуск по одной строке или малому пакету за раз. Его шаги дёшевы, но в них есть шум.</translation>
    </message>
    <message>
        <source>Target, or label</source>
        <translation>Эталон, или метка</translation>
    </message>
    <message>
        <source>The right answer for a row.</source>
        <translation>Верный ответ для строки.</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Порог</translation>
    </message>
    <message>
        <source>What a neuron’s weighted inputs must pass for it to fire. It is the bias with the other sign.</source>
        <translation>Значение, которое должна превысить взвешенная сумма входов, чтобы нейрон сработал. Это смещение с обратным знаком.</translation>
    </message>
    <message>
        <source>Vanishing gradients</source>
        <translation>Затухание градиента</translation>
    </message>
    <message>
        <source>On the way back through many layers the slopes are multiplied by small numbers, so the first layers hardly learn.</source>
        <translation>На обратном пути через много слоёв производные умножаются на малые числа, и первые слои почти не учатся.</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Итог</translation>
    </message>
    <message>
        <source>What Downhill finds when a run stops: a minimum, a plateau, a divergence or something else, and why.</source>
        <translation>Вывод Downhill после остановки запуска: минимум, плато, расходимость или что-то иное, и почему.</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Вес</translation>
    </message>
    <message>
        <source>A parameter that says how much one input counts in a neuron’s sum, and whether for or against.</source>
        <translation>Параметр, который показывает, насколько один вход важен в сумме нейрона и действует ли он за или против.</translation>
    </message>
</context>
<context>
    <name>WindowText</name>
    <message>
        <source>start playing at once</source>
        <translation>сразу начать обучение</translation>
    </message>
    <message>
        <source>steps a second while playing</source>
        <translation>число шагов в секунду при воспроизведении</translation>
    </message>
    <message>
        <source>start in presenter mode</source>
        <translation>начать в режиме показа</translation>
    </message>
    <message>
        <source>open the window first and then this file, so that a fault in it is told there</source>
        <translation>сначала открыть окно, а потом этот файл, чтобы об ошибке в нём сообщило окно</translation>
    </message>
</context>
<context>
    <name>WorksheetText</name>
    <message>
        <source>Row %1</source>
        <translation>Строка %1</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>Пакет</translation>
    </message>
    <message>
        <source>variant</source>
        <translation>вариант</translation>
    </message>
    <message>
        <source>Points: %1, shared equally among the boxes.</source>
        <translation>Баллов: %1, поровну между всеми полями.</translation>
    </message>
    <message>
        <source>given %1</source>
        <translation>дано %1</translation>
    </message>
</context>
<context>
    <name>WrittenNumberText</name>
    <message>
        <source>Set a weight</source>
        <translation>Изменение веса</translation>
    </message>
    <message>
        <source>Change the learning rate</source>
        <translation>Изменение скорости обучения</translation>
    </message>
    <message>
        <source>Change the formula</source>
        <translation>Изменение формулы</translation>
    </message>
    <message>
        <source>Change a number of a row</source>
        <translation>Изменение числа в строке</translation>
    </message>
</context>
<context>
    <name>downhill::ActivationView</name>
    <message>
        <source>All six</source>
        <translation>Все шесть</translation>
    </message>
    <message>
        <source>%1, first output</source>
        <translation>%1, первый выход</translation>
    </message>
    <message>
        <source>z₁ − ln Σ exp of the others</source>
        <translation>z₁ − ln Σ exp остальных</translation>
    </message>
    <message>
        <source>A formula has no neurons.</source>
        <translation>У формулы нет нейронов.</translation>
    </message>
    <message>
        <source>Compare six activation functions, and see what w and b do to f(w·x + b)</source>
        <translation>Сравнить шесть функций активации и посмотреть, что w и b делают с f(w·x + b)</translation>
    </message>
</context>
<context>
    <name>downhill::AnswerCommands</name>
    <message>
        <source>Try a row</source>
        <translation>Своя строка</translation>
    </message>
    <message>
        <source>Answer a file of rows…</source>
        <translation>Ответы для строк из файла…</translation>
    </message>
    <message>
        <source>Open the rows to answer</source>
        <translation>Открыть файл с новыми строками</translation>
    </message>
    <message>
        <source>Answering the rows…</source>
        <translation>Расчёт ответов…</translation>
    </message>
    <message>
        <source>At step %1:</source>
        <translation>На шаге %1:</translation>
    </message>
    <message>
        <source>The file does not say what its encoding is, and may have been misread. Which of these reads right?</source>
        <translation>В файле не указана кодировка, и он мог быть прочитан неверно. Какой вариант читается правильно?</translation>
    </message>
    <message>
        <source>Save the rows with their answers</source>
        <translation>Сохранить строки с ответами</translation>
    </message>
    <message>
        <source>The answers are in %1.</source>
        <translation>Ответы записаны в %1.</translation>
    </message>
</context>
<context>
    <name>downhill::AnswerView</name>
    <message>
        <source>Answer a file…</source>
        <translation>Ответы для файла…</translation>
    </message>
    <message>
        <source>Open a table of new rows, and get it back with the network&apos;s answers</source>
        <translation>Открыть таблицу новых строк и получить её обратно с ответами сети</translation>
    </message>
    <message>
        <source>The answer is too large for a computer&apos;s numbers.</source>
        <translation>Ответ слишком велик для машинных чисел.</translation>
    </message>
    <message>
        <source>the point under the pointer; click to keep it</source>
        <translation>точка под указателем; щелчок её закрепит</translation>
    </message>
    <message>
        <source>at step %1</source>
        <translation>на шаге %1</translation>
    </message>
    <message>
        <source>The data has %1 only from %2 to %3.</source>
        <translation>В данных «%1» бывает только от %2 до %3.</translation>
    </message>
    <message>
        <source>The network is fed the inputs scaled.</source>
        <translation>Сеть получает входы после масштабирования.</translation>
    </message>
    <message>
        <source>Hidden while a question is open.</source>
        <translation>Скрыто, пока открыт вопрос.</translation>
    </message>
    <message>
        <source>To try a picture of your own, draw it in the view “Network in pictures”.</source>
        <translation>Чтобы проверить свою картинку, нарисуйте её на панели «Сеть в картинках».</translation>
    </message>
</context>
<context>
    <name>downhill::AskDialog</name>
    <message>
        <source>The student works out</source>
        <translation>Студент вычисляет</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Помощь</translation>
    </message>
</context>
<context>
    <name>downhill::Board</name>
    <message>
        <source>The next step is hidden until you have made your prediction.</source>
        <translation>Следующий шаг скрыт, пока вы не ответите.</translation>
    </message>
</context>
<context>
    <name>downhill::BookDialog</name>
    <message>
        <source>My book</source>
        <translation>Мой учебник</translation>
    </message>
    <message>
        <source>Use this book</source>
        <translation>Выбрать учебник</translation>
    </message>
    <message>
        <source>Set each part</source>
        <translation>Настроить по частям</translation>
    </message>
    <message>
        <source>Back to the books</source>
        <translation>К списку учебников</translation>
    </message>
    <message>
        <source>A book of your own</source>
        <translation>Свои обозначения</translation>
    </message>
</context>
<context>
    <name>downhill::BookKeeper</name>
    <message>
        <source>This lecture stays in the notation that it was written in.</source>
        <translation>Эта лекция остаётся в тех обозначениях, в которых написана.</translation>
    </message>
    <message>
        <source>This homework stays in the notation that it was set in.</source>
        <translation>Это задание остаётся в тех обозначениях, в которых выдано.</translation>
    </message>
    <message>
        <source>Use my book</source>
        <translation>Перейти на мой учебник</translation>
    </message>
    <message>
        <source>The error has another scale in this book, so the rate is now %1 and the run keeps its course.</source>
        <translation>В этом учебнике у ошибки другой масштаб, поэтому скорость теперь %1, а путь спуска прежний.</translation>
    </message>
    <message>
        <source>Your book counts otherwise, so this exercise stays as it was begun. Finish it or stop practising, and then choose Use my book.</source>
        <translation>В вашем учебнике считают иначе, поэтому упражнение остаётся таким, каким было начато. Закончите его или прервите, а затем выберите учебник снова.</translation>
    </message>
</context>
<context>
    <name>downhill::BookNote</name>
    <message>
        <source>Unlike your book, this lesson keeps to what its numbers need: %1.</source>
        <translation>В отличие от вашего учебника, числа этого урока посчитаны так: %1.</translation>
    </message>
    <message>
        <source>This scene differs from your book: %1.</source>
        <translation>Эта сцена отличается от вашего учебника: %1.</translation>
    </message>
</context>
<context>
    <name>downhill::BookParts</name>
    <message>
        <source>The rows&apos; errors</source>
        <translation>Ошибки строк</translation>
    </message>
    <message>
        <source>are averaged</source>
        <translation>усредняются</translation>
    </message>
    <message>
        <source>are added up</source>
        <translation>складываются</translation>
    </message>
    <message>
        <source>The quadratic error</source>
        <translation>Квадратичная ошибка</translation>
    </message>
    <message>
        <source>has no ½</source>
        <translation>без ½</translation>
    </message>
    <message>
        <source>has a ½</source>
        <translation>с множителем ½</translation>
    </message>
    <message>
        <source>The error signal</source>
        <translation>Сигнал ошибки</translation>
    </message>
    <message>
        <source>is output − target</source>
        <translation>выход − эталон</translation>
    </message>
    <message>
        <source>is target − output</source>
        <translation>эталон − выход</translation>
    </message>
    <message>
        <source>A neuron has</source>
        <translation>У нейрона</translation>
    </message>
    <message>
        <source>a bias, added</source>
        <translation>смещение, с плюсом</translation>
    </message>
    <message>
        <source>a threshold θ, subtracted</source>
        <translation>порог θ, с минусом</translation>
    </message>
    <message>
        <source>A weight wᵢⱼ leads</source>
        <translation>Вес wᵢⱼ ведёт</translation>
    </message>
    <message>
        <source>to i from j</source>
        <translation>к i от j</translation>
    </message>
    <message>
        <source>from i to j</source>
        <translation>от i к j</translation>
    </message>
    <message>
        <source>Neurons are numbered</source>
        <translation>Нумерация нейронов</translation>
    </message>
    <message>
        <source>by layer</source>
        <translation>по слоям</translation>
    </message>
    <message>
        <source>straight through</source>
        <translation>сквозная</translation>
    </message>
    <message>
        <source>The inputs are</source>
        <translation>Входы — это</translation>
    </message>
    <message>
        <source>layer 0</source>
        <translation>слой 0</translation>
    </message>
    <message>
        <source>layer 1</source>
        <translation>слой 1</translation>
    </message>
    <message>
        <source>as the scene has it</source>
        <translation>как в сцене</translation>
    </message>
    <message>
        <source>A perceptron answers</source>
        <translation>Ответ перцептрона</translation>
    </message>
    <message>
        <source>1 above 0, else 0</source>
        <translation>1 при &gt; 0, иначе 0</translation>
    </message>
    <message>
        <source>1 from 0 up, else 0</source>
        <translation>1 при ≥ 0, иначе 0</translation>
    </message>
    <message>
        <source>+1 above 0, else −1</source>
        <translation>+1 при &gt; 0, иначе −1</translation>
    </message>
    <message>
        <source>+1 from 0 up, else −1</source>
        <translation>+1 при ≥ 0, иначе −1</translation>
    </message>
    <message>
        <source>Its mistake adds</source>
        <translation>Поправка при промахе</translation>
    </message>
    <message>
        <source>rate · miss · input</source>
        <translation>скорость · невязка · вход</translation>
    </message>
    <message>
        <source>rate · target · input</source>
        <translation>скорость · эталон · вход</translation>
    </message>
</context>
<context>
    <name>downhill::Card</name>
    <message>
        <source>Fill the window</source>
        <translation>Развернуть на всё окно</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>Close this view</source>
        <translation>Закрыть эту панель</translation>
    </message>
    <message>
        <source>Show another view here</source>
        <translation>Показать здесь другую панель</translation>
    </message>
    <message>
        <source>Show the other views again</source>
        <translation>Вернуть остальные панели</translation>
    </message>
</context>
<context>
    <name>downhill::ChainView</name>
    <message>
        <source>The weight to explain</source>
        <translation>Вес для разбора</translation>
    </message>
    <message>
        <source>Next path</source>
        <translation>Другой путь</translation>
    </message>
    <message>
        <source>Light the paths from this weight to the outputs, one at a time</source>
        <translation>Подсветить по очереди пути от этого веса к выходам</translation>
    </message>
    <message>
        <source>This rule uses no gradient.</source>
        <translation>Это правило не использует градиент.</translation>
    </message>
    <message>
        <source>Path %1 of %2: the miss at its output, then each slope and weight on the way back.</source>
        <translation>Путь %1 из %2: невязка на его выходе, затем все производные и веса на обратном пути.</translation>
    </message>
    <message>
        <source>The paths so far add up to %1.</source>
        <translation>Сумма по пройденным путям: %1.</translation>
    </message>
    <message>
        <source>That signal reaches the error by each of these paths:</source>
        <translation>Этот сигнал влияет на ошибку по каждому из следующих путей:</translation>
    </message>
    <message>
        <source>The weight moves the sum z, which moves the neuron&apos;s signal $a$, which moves the error.</source>
        <translation>Вес меняет сумму z, сумма — сигнал нейрона $a$, а сигнал — ошибку.</translation>
    </message>
    <message>
        <source>Pick a weight</source>
        <translation>Выберите вес</translation>
    </message>
    <message>
        <source>Only the first %1 paths are shown.</source>
        <translation>Показана лишь часть путей: первые %1.</translation>
    </message>
</context>
<context>
    <name>downhill::CheckView</name>
    <message>
        <source>The weight to check</source>
        <translation>Вес для проверки</translation>
    </message>
    <message>
        <source>Nudge h</source>
        <translation>Сдвиг h</translation>
    </message>
    <message>
        <source>A gradient can be checked without calculus: nudge the weight both ways, and see how much the error changes.</source>
        <translation>Градиент можно проверить без дифференцирования: сдвиньте вес в обе стороны и посмотрите, насколько изменится ошибка.</translation>
    </message>
    <message>
        <source>As descent uses it</source>
        <translation>Значение, которое использует спуск</translation>
    </message>
    <message>
        <source>By backpropagation</source>
        <translation>Обратным распространением ошибки</translation>
    </message>
    <message>
        <source>By nudging it both ways</source>
        <translation>Сдвигом в обе стороны</translation>
    </message>
</context>
<context>
    <name>downhill::ClassCommands</name>
    <message>
        <source>homework</source>
        <translation>задание</translation>
    </message>
    <message>
        <source>Hand in…</source>
        <translation>Сдать…</translation>
    </message>
    <message>
        <source>Change my name</source>
        <translation>Сменить имя</translation>
    </message>
    <message>
        <source>Mark hand-ins…</source>
        <translation>Проверить работы…</translation>
    </message>
    <message>
        <source>Save as homework</source>
        <translation>Сохранить как домашнее задание</translation>
    </message>
    <message>
        <source>With so much data the files would be too large to hand in. Give each student other numbers, or use fewer rows.</source>
        <translation>С таким объёмом данных файлы будут слишком велики для сдачи. Дайте каждому студенту свои числа или возьмите меньше строк.</translation>
    </message>
    <message>
        <source>Saved the homework as %1. Give it to the class, and keep it to mark by.</source>
        <translation>Задание сохранено: %1. Раздайте его группе и оставьте у себя для проверки.</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>Сдать</translation>
    </message>
    <message>
        <source>Values still to be found: %1. Hand in what is done? You can go on afterwards, and hand in again.</source>
        <translation>Осталось найти значений: %1. Сдать то, что сделано? Потом можно продолжить и сдать ещё раз.</translation>
    </message>
    <message>
        <source>Saved the work of “%1” as %2. Now send that file to your instructor.</source>
        <translation>Работа «%1» сохранена: %2. Теперь отправьте этот файл преподавателю.</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>Домашнее задание</translation>
    </message>
    <message>
        <source>Values still to be found: %1. Once they are shown they earn no points, and that cannot be undone.</source>
        <translation>Осталось найти значений: %1. Показанные ответы баллов не принесут, и отменить это нельзя.</translation>
    </message>
    <message>
        <source>Show the answers</source>
        <translation>Показать ответы</translation>
    </message>
</context>
<context>
    <name>downhill::CodeView</name>
    <message>
        <source>NumPy; X has a column for each row</source>
        <translation>NumPy; столбцы X — строки данных</translation>
    </message>
</context>
<context>
    <name>downhill::ColumnList</name>
    <message>
        <source>Inputs</source>
        <translation>Входы</translation>
    </message>
    <message>
        <source>Add an input</source>
        <translation>Добавление входа</translation>
    </message>
    <message>
        <source>Rename the input</source>
        <translation>Переименование входа</translation>
    </message>
    <message>
        <source>Remove the input</source>
        <translation>Удаление входа</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>Выходы</translation>
    </message>
    <message>
        <source>Add an output</source>
        <translation>Добавление выхода</translation>
    </message>
    <message>
        <source>Rename the output</source>
        <translation>Переименование выхода</translation>
    </message>
    <message>
        <source>Remove the output</source>
        <translation>Удаление выхода</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Классы</translation>
    </message>
    <message>
        <source>Add a class</source>
        <translation>Добавление класса</translation>
    </message>
    <message>
        <source>Rename the class</source>
        <translation>Переименование класса</translation>
    </message>
    <message>
        <source>Remove the class and its rows</source>
        <translation>Удаление класса с его строками</translation>
    </message>
</context>
<context>
    <name>downhill::CompareSection</name>
    <message>
        <source>Compare</source>
        <translation>Сравнение</translation>
    </message>
    <message>
        <source>No pinned runs</source>
        <translation>Нет закреплённых</translation>
    </message>
    <message>
        <source>Runs: %1</source>
        <translation>Запусков: %1</translation>
    </message>
    <message>
        <source>Pin this run</source>
        <translation>Закрепить запуск</translation>
    </message>
    <message>
        <source>Keep a copy of the run, then change anything and compare (P)</source>
        <translation>Сохранить копию запуска, чтобы изменить что-нибудь и сравнить (P)</translation>
    </message>
    <message>
        <source>Race three rates</source>
        <translation>Гонка трёх скоростей</translation>
    </message>
    <message>
        <source>Race batch sizes</source>
        <translation>Гонка размеров пакета</translation>
    </message>
    <message>
        <source>Race the optimisers</source>
        <translation>Гонка оптимизаторов</translation>
    </message>
    <message>
        <source>Remove the other runs</source>
        <translation>Убрать другие запуски</translation>
    </message>
</context>
<context>
    <name>downhill::ConfusionGrid</name>
    <message>
        <source>Which class is taken for which</source>
        <translation>Какой класс за какой принят</translation>
    </message>
    <message>
        <source>Click a cell to see its rows in the other views</source>
        <translation>Нажмите на клетку, чтобы увидеть её строки на других панелях</translation>
    </message>
    <message>
        <source>true</source>
        <translation>истина</translation>
    </message>
    <message>
        <source>predicted</source>
        <translation>прогноз</translation>
    </message>
    <message>
        <source>predicted, test rows</source>
        <translation>прогноз (тест)</translation>
    </message>
    <message>
        <source>predicted, training rows</source>
        <translation>прогноз (обучение)</translation>
    </message>
</context>
<context>
    <name>downhill::DataSection</name>
    <message>
        <source>Data</source>
        <translation>Данные</translation>
    </message>
    <message>
        <source>None: a formula</source>
        <translation>Нет: формула</translation>
    </message>
    <message>
        <source>Rows: %1</source>
        <translation>Строк: %1</translation>
    </message>
    <message>
        <source>Change the generated data</source>
        <translation>Изменение созданных данных</translation>
    </message>
    <message>
        <source>Open a table…</source>
        <translation>Открыть таблицу…</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Строк</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Зерно</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Шум</translation>
    </message>
    <message>
        <source>Separation</source>
        <translation>Зазор</translation>
    </message>
    <message>
        <source>Wrong labels</source>
        <translation>Шум меток</translation>
    </message>
    <message>
        <source>Scaling</source>
        <translation>Масштаб</translation>
    </message>
    <message>
        <source>Change the scaling</source>
        <translation>Смена масштабирования</translation>
    </message>
    <message>
        <source>Held out</source>
        <translation>Тест</translation>
    </message>
    <message>
        <source>The share of the rows that training never sees, to test the network on</source>
        <translation>Доля строк, которые не участвуют в обучении и служат для проверки сети</translation>
    </message>
    <message>
        <source>More inputs</source>
        <translation>Доп. входы</translation>
    </message>
    <message>
        <source>Squares, products and sines of the inputs let a small network draw curves</source>
        <translation>Квадраты, произведения и синусы входов позволяют небольшой сети строить кривые</translation>
    </message>
    <message>
        <source>Edit rows</source>
        <translation>Таблица</translation>
    </message>
    <message>
        <source>Add or remove an input</source>
        <translation>Изменение набора входов</translation>
    </message>
    <message>
        <source>Training rows: %1
Inputs: %2
Targets: %3</source>
        <translation>Обучающих строк: %1
Входы: %2
Эталоны: %3</translation>
    </message>
    <message>
        <source>Target: %1</source>
        <translation>Целевой столбец: %1</translation>
    </message>
    <message>
        <source>Edit inputs and outputs</source>
        <translation>Изменить входы и выходы</translation>
    </message>
    <message>
        <source>%1×%2 pixels</source>
        <translation>пиксели %1×%2</translation>
    </message>
    <message>
        <source>Pictures: %1</source>
        <translation>Картинок: %1</translation>
    </message>
</context>
<context>
    <name>downhill::DataView</name>
    <message>
        <source>Squares</source>
        <translation>Квадраты</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Правка</translation>
    </message>
    <message>
        <source>Add, drag, relabel and delete points</source>
        <translation>Добавлять, двигать и удалять точки, менять их класс</translation>
    </message>
    <message>
        <source>The input to plot upwards</source>
        <translation>Вход по вертикальной оси</translation>
    </message>
    <message>
        <source>A formula has no data.</source>
        <translation>У формулы нет данных.</translation>
    </message>
    <message>
        <source>Draw each miss as a square: the error is in proportion to their area</source>
        <translation>Рисовать невязки квадратами: ошибка пропорциональна их площади</translation>
    </message>
    <message>
        <source>%1, on the training rows</source>
        <translation>%1, на обучающих строках</translation>
    </message>
    <message>
        <source>The plane, or the input to plot across</source>
        <translation>Плоскость или вход по горизонтали</translation>
    </message>
    <message>
        <source>best plane</source>
        <translation>лучшая плоскость</translation>
    </message>
</context>
<context>
    <name>downhill::Document</name>
    <message>
        <source>Open</source>
        <translation>Открытие</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
</context>
<context>
    <name>downhill::DrillPage</name>
    <message numerus="yes">
        <source>%n decimal(s)</source>
        <translation>
            <numerusform>до %n знака</numerusform>
            <numerusform>до %n знаков</numerusform>
            <numerusform>до %n знаков</numerusform>
        </translation>
    </message>
    <message>
        <source>Back to the tally</source>
        <translation>К списку ошибок</translation>
    </message>
    <message>
        <source>Question %1 of %2</source>
        <translation>Вопрос %1 из %2</translation>
    </message>
    <message>
        <source>The next layer&apos;s new weights have been worked out:</source>
        <translation>Новые веса следующего слоя уже вычислены:</translation>
    </message>
    <message>
        <source>Your answer for %1</source>
        <translation>Ваш ответ для %1</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>Верно.</translation>
    </message>
    <message>
        <source>This is how it is worked out:</source>
        <translation>Вот как это вычисляется:</translation>
    </message>
    <message>
        <source>Hint:</source>
        <translation>Подсказка:</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Проверить</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Далее</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Завершить</translation>
    </message>
    <message>
        <source>Worked line</source>
        <translation>Решение</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Подсказка</translation>
    </message>
    <message>
        <source>That gives no number. Type one, such as −0.25 or 3*2/8. This does not count as an attempt.</source>
        <translation>Число не получается. Введите, например, −0.25 или 3*2/8. Это не считается попыткой.</translation>
    </message>
</context>
<context>
    <name>downhill::EncodingPicker</name>
    <message>
        <source>Which of these reads right?</source>
        <translation>Какой вариант читается правильно?</translation>
    </message>
</context>
<context>
    <name>downhill::EquationsView</name>
    <message>
        <source>Matrices</source>
        <translation>Матрицы</translation>
    </message>
    <message>
        <source>Write the equations for whole layers at once</source>
        <translation>Записать уравнения сразу для целых слоёв</translation>
    </message>
    <message>
        <source>δ of an output</source>
        <translation>δ выходного нейрона</translation>
    </message>
    <message>
        <source>δ of a hidden neuron, from the next layer</source>
        <translation>δ скрытого нейрона — через следующий слой</translation>
    </message>
    <message>
        <source>Slope for a bias</source>
        <translation>Производная по смещению</translation>
    </message>
    <message>
        <source>Slope for a weight</source>
        <translation>Производная по весу</translation>
    </message>
    <message>
        <source>Slope for a threshold</source>
        <translation>Производная по порогу</translation>
    </message>
</context>
<context>
    <name>downhill::ErrorView</name>
    <message>
        <source>Log</source>
        <translation>Лог.</translation>
    </message>
    <message>
        <source>A logarithmic scale, on which small errors can still be told apart</source>
        <translation>Логарифмическая шкала, на которой различимы и малые ошибки</translation>
    </message>
    <message>
        <source>step</source>
        <translation>шаг</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>шаг %1</translation>
    </message>
    <message>
        <source>The error is still to be worked out.</source>
        <translation>Ошибку ещё предстоит вычислить.</translation>
    </message>
    <message>
        <source>training rows</source>
        <translation>обучающие строки</translation>
    </message>
    <message>
        <source>test rows</source>
        <translation>тестовые строки</translation>
    </message>
    <message>
        <source>all rows</source>
        <translation>все строки</translation>
    </message>
    <message>
        <source>each batch</source>
        <translation>каждый пакет</translation>
    </message>
    <message>
        <source>training + penalty</source>
        <translation>обучение + штраф</translation>
    </message>
    <message>
        <source>test</source>
        <translation>тест</translation>
    </message>
</context>
<context>
    <name>downhill::ExportCommands</name>
    <message>
        <source>Saved the run up to step %1 as %2.</source>
        <translation>Запуск до шага %1 сохранён в %2.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Сохранено: %1.</translation>
    </message>
    <message>
        <source>The run as a NumPy script…</source>
        <translation>Запуск как скрипт NumPy…</translation>
    </message>
    <message>
        <source>Every step as CSV…</source>
        <translation>Все шаги в CSV…</translation>
    </message>
    <message>
        <source>The weights as CSV…</source>
        <translation>Веса в CSV…</translation>
    </message>
    <message>
        <source>The data as CSV…</source>
        <translation>Данные в CSV…</translation>
    </message>
    <message>
        <source>This step as LaTeX…</source>
        <translation>Этот шаг в LaTeX…</translation>
    </message>
    <message>
        <source>This step as Markdown…</source>
        <translation>Этот шаг в Markdown…</translation>
    </message>
    <message>
        <source>Copy this step as LaTeX</source>
        <translation>Копировать этот шаг как LaTeX</translation>
    </message>
    <message>
        <source>Copy this step as Markdown</source>
        <translation>Копировать этот шаг как Markdown</translation>
    </message>
    <message>
        <source>A picture…</source>
        <translation>Картинка…</translation>
    </message>
    <message>
        <source>The run as an animated GIF…</source>
        <translation>Запуск как анимация GIF…</translation>
    </message>
    <message>
        <source>Copy a picture of the window</source>
        <translation>Копировать картинку окна</translation>
    </message>
    <message>
        <source>Copy a picture of one view</source>
        <translation>Копировать картинку панели</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>Картинка в буфере обмена.</translation>
    </message>
    <message>
        <source>The arithmetic is on the clipboard.</source>
        <translation>Расчёт в буфере обмена.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Экспорт</translation>
    </message>
    <message>
        <source>The run as a PyTorch script…</source>
        <translation>Запуск как скрипт PyTorch…</translation>
    </message>
</context>
<context>
    <name>downhill::ExportJob</name>
    <message>
        <source>Export</source>
        <translation>Экспорт</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>Копирование…</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>Запись %1…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>The export was cancelled, and no file was changed.</source>
        <translation>Экспорт отменён, файлы не изменились.</translation>
    </message>
    <message>
        <source>There is not enough memory for this export.</source>
        <translation>Для этого экспорта не хватает памяти.</translation>
    </message>
</context>
<context>
    <name>downhill::FileCommands</name>
    <message>
        <source>There is nothing to paste. Copy some cells in a spreadsheet first.</source>
        <translation>Вставлять нечего. Сначала скопируйте ячейки в электронной таблице.</translation>
    </message>
    <message>
        <source>The scene that was open had unsaved changes. Undo brings it back.</source>
        <translation>В прежней сцене были несохранённые изменения. Команда «Отменить» вернёт её.</translation>
    </message>
    <message>
        <source>Reading %1… Dismiss this to cancel.</source>
        <translation>Чтение %1… Чтобы прервать, закройте это сообщение.</translation>
    </message>
    <message>
        <source>Save the scene</source>
        <translation>Сохранить сцену</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>Несохранённые изменения</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>Discard the changes</source>
        <translation>Не сохранять</translation>
    </message>
    <message>
        <source>the link</source>
        <translation>ссылки</translation>
    </message>
    <message>
        <source>The scene was replaced before it could be saved again. Undo brings it back.</source>
        <translation>Сцену заменили раньше, чем её удалось сохранить снова. Её вернёт «Отменить».</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>Сохранение %1…</translation>
    </message>
</context>
<context>
    <name>downhill::FormulaField</name>
    <message>
        <source>Formula</source>
        <translation>Формула</translation>
    </message>
    <message>
        <source>Change the formula</source>
        <translation>Изменение формулы</translation>
    </message>
    <message>
        <source>Up to twelve variables, with + − * / ^ and sin, cos, exp, ln, sqrt, abs, pi.</source>
        <translation>До двенадцати переменных, знаки + − * / ^, а также sin, cos, exp, ln, sqrt, abs, pi.</translation>
    </message>
    <message>
        <source>Variables: %1</source>
        <translation>Переменные: %1</translation>
    </message>
    <message>
        <source>“%1” is one variable. For a product, type %2*%3.</source>
        <translation>«%1» — одна переменная. Для произведения введите %2*%3.</translation>
    </message>
</context>
<context>
    <name>downhill::FormulaPreview</name>
    <message>
        <source>As it will be shown</source>
        <translation>Как это будет выглядеть</translation>
    </message>
</context>
<context>
    <name>downhill::Gallery</name>
    <message>
        <source>Examples</source>
        <translation>Примеры</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
</context>
<context>
    <name>downhill::GapHandle</name>
    <message>
        <source>Resize the cards</source>
        <translation>Изменить размеры карточек</translation>
    </message>
    <message>
        <source>Drag to resize the cards. A double click gives them their usual sizes.</source>
        <translation>Потяните, чтобы изменить размеры карточек. Двойной щелчок возвращает обычные.</translation>
    </message>
</context>
<context>
    <name>downhill::GateCanvas</name>
    <message>
        <source>The gates</source>
        <translation>Узлы</translation>
    </message>
</context>
<context>
    <name>downhill::GatesView</name>
    <message>
        <source>The arithmetic</source>
        <translation>Вычисления</translation>
    </message>
    <message>
        <source>In words</source>
        <translation>Словами</translation>
    </message>
    <message>
        <source>The weight to explain</source>
        <translation>Вес для разбора</translation>
    </message>
    <message>
        <source>Gate by gate</source>
        <translation>По узлам</translation>
    </message>
    <message>
        <source>Go through the gates from the start</source>
        <translation>Пройти по узлам с начала</translation>
    </message>
    <message>
        <source>One gate back</source>
        <translation>На узел назад</translation>
    </message>
    <message>
        <source>One gate on</source>
        <translation>На узел вперёд</translation>
    </message>
    <message>
        <source>Clear the nudge</source>
        <translation>Убрать сдвиг</translation>
    </message>
    <message>
        <source>Put the nudged value back</source>
        <translation>Вернуть сдвинутое значение</translation>
    </message>
    <message>
        <source>No step can be taken from here.</source>
        <translation>Отсюда нельзя сделать шаг.</translation>
    </message>
    <message>
        <source>This rule uses no gradient.</source>
        <translation>Это правило не использует градиент.</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>строка %1</translation>
    </message>
    <message>
        <source>drag a value to nudge it</source>
        <translation>потяните значение, чтобы сдвинуть</translation>
    </message>
    <message>
        <source>That is this row’s own share. The step uses:</source>
        <translation>Это вклад одной строки. Для шага берётся:</translation>
    </message>
    <message>
        <source>The gates’ factors predict this, the better the smaller the nudge.</source>
        <translation>Множители узлов предсказывают это тем точнее, чем меньше сдвиг.</translation>
    </message>
    <message>
        <source>The chain rule multiplies the gates’ factors along each way, and adds where ways join.</source>
        <translation>По цепному правилу множители узлов вдоль пути перемножаются, а вклады разных путей складываются.</translation>
    </message>
    <message>
        <source>Each gate passes a nudge on times its factor. Multiplying the factors is the chain rule.</source>
        <translation>Каждый узел передаёт сдвиг дальше со своим множителем. Их произведение и есть цепное правило.</translation>
    </message>
    <message>
        <source>Going back, a gate multiplies the gradient by its factor. A value that feeds several gates adds up their shares.</source>
        <translation>На обратном ходу узел умножает градиент на свой множитель. Если значение идёт в несколько узлов, их вклады складываются.</translation>
    </message>
    <message>
        <source>Going back, a gate multiplies the gradient by its factor.</source>
        <translation>На обратном ходу узел умножает градиент на свой множитель.</translation>
    </message>
    <message>
        <source>Going forward, each gate works out its value from what comes in.</source>
        <translation>На прямом ходу каждый узел вычисляет своё значение по входам.</translation>
    </message>
    <message>
        <source>Every value is known. Now the gradient can come back, starting from 1 at the end.</source>
        <translation>Все значения известны. Теперь градиент идёт обратно, начиная с 1 в конце.</translation>
    </message>
</context>
<context>
    <name>downhill::GradebookDialog</name>
    <message>
        <source>Student</source>
        <translation>Студент</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Баллы</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Статус</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Примечание</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Убрать</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>Сохранить в CSV…</translation>
    </message>
    <message>
        <source>Mark hand-ins</source>
        <translation>Проверка работ</translation>
    </message>
    <message>
        <source>Files…</source>
        <translation>Файлы…</translation>
    </message>
    <message>
        <source>Choose the hand-ins</source>
        <translation>Выбрать сданные работы</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Выбрать…</translation>
    </message>
    <message>
        <source>Choose the homework</source>
        <translation>Выбрать задание</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Папка…</translation>
    </message>
    <message>
        <source>Choose a folder of hand-ins</source>
        <translation>Выбрать папку с работами</translation>
    </message>
    <message>
        <source>Choose the class list</source>
        <translation>Выбрать список группы</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>The gradebook</source>
        <translation>Ведомость</translation>
    </message>
    <message>
        <source>Homework: %1</source>
        <translation>Задание: %1</translation>
    </message>
    <message>
        <source>the file that the class was given</source>
        <translation>файл, выданный группе</translation>
    </message>
    <message>
        <source>Hand-ins: %1</source>
        <translation>Работы: %1</translation>
    </message>
    <message>
        <source>files, a zip archive or a folder</source>
        <translation>файлы, архив zip или папка</translation>
    </message>
    <message>
        <source>Class list: %1</source>
        <translation>Список группы: %1</translation>
    </message>
    <message>
        <source>optional, to see who is missing</source>
        <translation>по желанию, чтобы видеть, кто не сдал</translation>
    </message>
    <message>
        <source>The commonest slips:</source>
        <translation>Самые частые ошибки:</translation>
    </message>
</context>
<context>
    <name>downhill::GroundView</name>
    <message>
        <source>A surface needs two parameters, and this model has one. See the view “One weight”.</source>
        <translation>Для поверхности нужны два параметра, а у этой модели он один. Откройте панель «Один вес».</translation>
    </message>
    <message>
        <source>J is undefined</source>
        <translation>J не определена</translation>
    </message>
    <message>
        <source>Working out the surface…</source>
        <translation>Вычисляем поверхность…</translation>
    </message>
    <message>
        <source>Move the map</source>
        <translation>Сдвиг карты</translation>
    </message>
    <message>
        <source>Fit the map to the run</source>
        <translation>Подгонка карты</translation>
    </message>
    <message>
        <source>along the run</source>
        <translation>вдоль пути</translation>
    </message>
    <message>
        <source>across the run</source>
        <translation>поперёк пути</translation>
    </message>
</context>
<context>
    <name>downhill::Guide</name>
    <message>
        <source>Choose a data set</source>
        <translation>Выбор данных</translation>
    </message>
    <message>
        <source>Data sets</source>
        <translation>Наборы данных</translation>
    </message>
    <message>
        <source>Handwritten digits</source>
        <translation>Рукописные цифры</translation>
    </message>
    <message>
        <source>Your own letters</source>
        <translation>Свои буквы</translation>
    </message>
    <message>
        <source>Your own table…</source>
        <translation>Своя таблица…</translation>
    </message>
</context>
<context>
    <name>downhill::HandoutCommands</name>
    <message>
        <source>The lesson as a handout…</source>
        <translation>Урок как раздаточный материал…</translation>
    </message>
    <message>
        <source>Handout</source>
        <translation>Раздаточный материал</translation>
    </message>
    <message>
        <source>One PDF, with each page&apos;s picture, text and question, and room to answer.</source>
        <translation>Один PDF: рисунок, текст и вопрос каждой страницы и место для ответа.</translation>
    </message>
    <message>
        <source>The answers and replies</source>
        <translation>Ответы и пояснения</translation>
    </message>
    <message>
        <source>The speaker&apos;s notes</source>
        <translation>Заметки лектора</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Сохранить…</translation>
    </message>
    <message>
        <source>For your own copy, add</source>
        <translation>В свой экземпляр добавить</translation>
    </message>
    <message>
        <source>instructor</source>
        <translation>преподаватель</translation>
    </message>
    <message>
        <source>handout</source>
        <translation>раздатка</translation>
    </message>
    <message>
        <source>Save the handout</source>
        <translation>Сохранить раздаточный материал</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Сохранено: %1.</translation>
    </message>
</context>
<context>
    <name>downhill::HelpPanel</name>
    <message>
        <source>Help</source>
        <translation>Справка</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Словарь</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>Обозначения</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Руководство</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Search help</source>
        <translation>Поиск по справке</translation>
    </message>
    <message>
        <source>Point at a symbol in any formula, or tap it, to have it explained there.</source>
        <translation>Наведите указатель на обозначение в любой формуле или коснитесь его, и появится пояснение.</translation>
    </message>
    <message>
        <source>Pages of the manual</source>
        <translation>Руководство (на английском)</translation>
    </message>
    <message>
        <source>In the manual</source>
        <translation>В руководстве (на английском)</translation>
    </message>
    <message>
        <source>Nothing in Help has these words.</source>
        <translation>В справке нет таких слов.</translation>
    </message>
</context>
<context>
    <name>downhill::HiddenView</name>
    <message>
        <source>Bend the input plane into the layer&apos;s</source>
        <translation>Изогнуть плоскость входов так, как это делает слой</translation>
    </message>
    <message>
        <source>The hidden layer to show</source>
        <translation>Какой скрытый слой показать</translation>
    </message>
    <message>
        <source>The plane, or the neuron to plot across</source>
        <translation>Плоскость или нейрон по горизонтали</translation>
    </message>
    <message>
        <source>The neuron to plot upwards</source>
        <translation>Нейрон по вертикали</translation>
    </message>
    <message>
        <source>inputs</source>
        <translation>входы</translation>
    </message>
    <message>
        <source>neuron %1</source>
        <translation>нейрон %1</translation>
    </message>
    <message>
        <source>layer %1</source>
        <translation>слой %1</translation>
    </message>
    <message>
        <source>best plane</source>
        <translation>лучшая плоскость</translation>
    </message>
    <message>
        <source>principal plane</source>
        <translation>главная плоскость</translation>
    </message>
    <message>
        <source>This view needs a network with a hidden layer.</source>
        <translation>Для этой панели нужна сеть со скрытым слоем.</translation>
    </message>
    <message>
        <source>Hidden until the step has been worked out.</source>
        <translation>Скрыто, пока шаг не вычислен.</translation>
    </message>
    <message>
        <source>on the way from the inputs to the layer</source>
        <translation>на пути от входов к слою</translation>
    </message>
    <message>
        <source>later layers bend it further</source>
        <translation>следующие слои изгибают её дальше</translation>
    </message>
    <message>
        <source>here the last layer&apos;s boundary is straight</source>
        <translation>здесь граница последнего слоя прямая</translation>
    </message>
    <message>
        <source>the layer</source>
        <translation>слой</translation>
    </message>
    <message>
        <source>two directions of %1 cannot show the boundary</source>
        <translation>в двух направлениях из %1 границу не показать</translation>
    </message>
    <message>
        <source>here the last layer draws straight bands</source>
        <translation>здесь последний слой рисует прямые полосы</translation>
    </message>
    <message>
        <source>the inputs, before the layer moves them</source>
        <translation>входы до преобразования слоем</translation>
    </message>
</context>
<context>
    <name>downhill::HomeworkCommands</name>
    <message>
        <source>New from my homework…</source>
        <translation>Новая сцена по моему заданию…</translation>
    </message>
    <message>
        <source>The worked solution…</source>
        <translation>Подробное решение…</translation>
    </message>
    <message>
        <source>This is as you left it.</source>
        <translation>Здесь всё, что вы вводили в прошлый раз.</translation>
    </message>
    <message>
        <source>Bring back the last one</source>
        <translation>Вернуть прошлое задание</translation>
    </message>
    <message>
        <source>These are the numbers of the exercise that is open. Finish it, or stop it, to see them worked out.</source>
        <translation>Это числа открытого упражнения. Чтобы увидеть решение, закончите или прервите его.</translation>
    </message>
    <message>
        <source>Save the solution</source>
        <translation>Сохранить решение</translation>
    </message>
    <message>
        <source>solution</source>
        <translation>решение</translation>
    </message>
    <message>
        <source>Saved the solution as %1.</source>
        <translation>Решение сохранено: %1.</translation>
    </message>
</context>
<context>
    <name>downhill::HomeworkDialog</name>
    <message>
        <source>Homework</source>
        <translation>Домашнее задание</translation>
    </message>
    <message>
        <source>Allow hints</source>
        <translation>Разрешить подсказки</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Сохранить…</translation>
    </message>
    <message>
        <source>Other numbers for each student</source>
        <translation>Каждому студенту свои числа</translation>
    </message>
    <message>
        <source>They are shared equally among the values.</source>
        <translation>Они делятся поровну между значениями.</translation>
    </message>
    <message>
        <source>After the last one the answer is shown, and earns nothing.</source>
        <translation>После последней ответ показывается и баллов не приносит.</translation>
    </message>
    <message>
        <source>Students 1 to 300 get the variants of the worksheets with this seed.</source>
        <translation>Номера с 1 по 300 получают те же варианты, что и на печатных листах с этим зерном.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Название</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Условие</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Баллы</translation>
    </message>
    <message>
        <source>Attempts at a value</source>
        <translation>Попыток на значение</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Зерно</translation>
    </message>
    <message>
        <source>Work out one training step by hand, a value at a time.</source>
        <translation>Вычислите вручную один шаг обучения, значение за значением.</translation>
    </message>
</context>
<context>
    <name>downhill::HomeworkForm</name>
    <message>
        <source>New from my homework</source>
        <translation>Новая сцена по моему заданию</translation>
    </message>
    <message>
        <source>Layer sizes</source>
        <translation>Размеры слоёв</translation>
    </message>
    <message>
        <source>inputs, then the neurons of each layer</source>
        <translation>входы, затем нейроны каждого слоя</translation>
    </message>
    <message>
        <source>Clear the form</source>
        <translation>Очистить форму</translation>
    </message>
    <message>
        <source>The form is cleared.</source>
        <translation>Форма очищена.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отменить</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>What you have typed is kept</source>
        <translation>Введённое сохранится</translation>
    </message>
    <message>
        <source>Work it out myself</source>
        <translation>Решить самостоятельно</translation>
    </message>
    <message>
        <source>Work this step out yourself, and have each value checked</source>
        <translation>Вычислите этот шаг сами, а программа проверит каждое значение</translation>
    </message>
    <message>
        <source>Show the solution</source>
        <translation>Показать решение</translation>
    </message>
    <message>
        <source>The network is the same, and is now written as this book writes it.</source>
        <translation>Сеть осталась той же, но теперь записана как в этом учебнике.</translation>
    </message>
    <message>
        <source>Enter or Tab moves on. A matrix from NumPy, MATLAB or a spreadsheet can be pasted into its first field.</source>
        <translation>Enter или Tab — к следующему полю. Матрицу из NumPy, MATLAB или электронной таблицы можно вставить в её первое поле.</translation>
    </message>
    <message>
        <source>Make the empty weights 0</source>
        <translation>Пустые веса равны 0</translation>
    </message>
</context>
<context>
    <name>downhill::ImportPreview</name>
    <message>
        <source>%1 (auto)</source>
        <translation>%1 (авто)</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>автоматически</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Замечания</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Лист</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>Разделитель</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Кодировка</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>Десятичный знак</translation>
    </message>
    <message>
        <source>Settles numbers that can be read in two ways, such as 1,234</source>
        <translation>Определяет, как читать неоднозначные числа, например 1,234</translation>
    </message>
    <message>
        <source>Target holds</source>
        <translation>Тип эталона</translation>
    </message>
    <message>
        <source>classes</source>
        <translation>классы</translation>
    </message>
    <message>
        <source>amounts</source>
        <translation>величины</translation>
    </message>
    <message>
        <source>Whether numbers such as 1, 2 and 3 stand for classes. Words always do.</source>
        <translation>Обозначают ли числа вроде 1, 2 и 3 классы. Слова всегда обозначают классы.</translation>
    </message>
    <message>
        <source>Scaling</source>
        <translation>Масштаб</translation>
    </message>
    <message>
        <source>Import — %1</source>
        <translation>Импорт — %1</translation>
    </message>
    <message>
        <source>Rows used: %1 of %2.</source>
        <translation>Использовано строк: %1 из %2.</translation>
    </message>
    <message>
        <source>Target: %1.</source>
        <translation>Целевой столбец: %1.</translation>
    </message>
    <message>
        <source>Classes: %1.</source>
        <translation>Классов: %1.</translation>
    </message>
    <message>
        <source>Rows shown: the first %1.</source>
        <translation>Показано первых строк: %1.</translation>
    </message>
    <message>
        <source>comma</source>
        <translation>запятая</translation>
    </message>
    <message>
        <source>semicolon</source>
        <translation>знак «;»</translation>
    </message>
    <message>
        <source>tab</source>
        <translation>табуляция</translation>
    </message>
    <message>
        <source>spaces</source>
        <translation>пробелы</translation>
    </message>
    <message>
        <source>vertical bar</source>
        <translation>знак «|»</translation>
    </message>
    <message>
        <source>colon</source>
        <translation>двоеточие</translation>
    </message>
    <message>
        <source>point</source>
        <translation>точка</translation>
    </message>
    <message>
        <source>Choose at least one input.</source>
        <translation>Выберите хотя бы один вход.</translation>
    </message>
    <message>
        <source>Choose a target.</source>
        <translation>Выберите целевой столбец.</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Эталон</translation>
    </message>
    <message>
        <source>Which column should the network predict?</source>
        <translation>Какой столбец сеть должна предсказывать?</translation>
    </message>
    <message>
        <source>This one</source>
        <translation>Этот</translation>
    </message>
    <message>
        <source>Last row holds</source>
        <translation>Последняя строка</translation>
    </message>
    <message>
        <source>totals</source>
        <translation>итоги</translation>
    </message>
    <message>
        <source>data</source>
        <translation>данные</translation>
    </message>
    <message>
        <source>a picture, %1</source>
        <translation>картинка %1</translation>
    </message>
    <message>
        <source>Each row is</source>
        <translation>Строка — это</translation>
    </message>
    <message>
        <source>not a picture</source>
        <translation>не картинка</translation>
    </message>
</context>
<context>
    <name>downhill::Keeper</name>
    <message>
        <source>This scene has unsaved changes from last time.</source>
        <translation>В этой сцене есть несохранённые изменения с прошлого раза.</translation>
    </message>
    <message>
        <source>Last time&apos;s unsaved changes are under Menu ▸ Unsaved scenes.</source>
        <translation>Несохранённые изменения с прошлого раза — в «Меню ▸ Несохранённые сцены».</translation>
    </message>
    <message>
        <source>No spare copy of your work could be kept. %1</source>
        <translation>Не удалось сохранить запасную копию вашей работы. %1</translation>
    </message>
</context>
<context>
    <name>downhill::LayerHeader</name>
    <message>
        <source>Add a neuron</source>
        <translation>Добавить нейрон</translation>
    </message>
    <message>
        <source>Remove a neuron</source>
        <translation>Убрать нейрон</translation>
    </message>
    <message>
        <source>Add a layer before this one</source>
        <translation>Добавить слой перед этим</translation>
    </message>
    <message>
        <source>Remove this layer</source>
        <translation>Убрать этот слой</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>Слой %1</translation>
    </message>
    <message>
        <source>Change a layer</source>
        <translation>Изменение слоя</translation>
    </message>
    <message>
        <source>Layer %1: %2. Click to change it.</source>
        <translation>Слой %1: %2. Щёлкните, чтобы изменить.</translation>
    </message>
</context>
<context>
    <name>downhill::LayersView</name>
    <message>
        <source>The root mean square of the gradient over each layer&apos;s weights and biases. A dead ReLU puts out 0 for every row.</source>
        <translation>Среднеквадратичное значение градиента по весам и смещениям каждого слоя. Мёртвый нейрон ReLU выдаёт 0 на всех строках.</translation>
    </message>
    <message>
        <source>layer</source>
        <translation>слой</translation>
    </message>
    <message>
        <source>A formula has no neurons.</source>
        <translation>У формулы нет нейронов.</translation>
    </message>
    <message>
        <source>%1 dead</source>
        <translation>мёртвых: %1</translation>
    </message>
    <message>
        <source>gradient, root mean square</source>
        <translation>градиент, среднеквадратичный</translation>
    </message>
</context>
<context>
    <name>downhill::LectureDesk</name>
    <message>
        <source>Open a lesson or a lecture first.</source>
        <translation>Сначала откройте урок или лекцию.</translation>
    </message>
    <message>
        <source>Save the lecture</source>
        <translation>Сохранить лекцию</translation>
    </message>
    <message>
        <source>The lecture has no pages yet.</source>
        <translation>В лекции пока нет страниц.</translation>
    </message>
    <message>
        <source>The lecture is saved in %1. Students open it like any scene.</source>
        <translation>Лекция сохранена в %1. Студенты откроют её, как любую сцену.</translation>
    </message>
    <message>
        <source>Save the changes to your lecture?</source>
        <translation>Сохранить изменения в вашей лекции?</translation>
    </message>
    <message>
        <source>lecture</source>
        <translation>лекция</translation>
    </message>
    <message>
        <source>Pages still to finish: %1.</source>
        <translation>Незаконченные страницы: %1.</translation>
    </message>
    <message>
        <source>The screen does not meet the goal. Do the task first, and stop where it is met.</source>
        <translation>На экране цель не достигнута. Сначала выполните задание и остановитесь там, где она достигнута.</translation>
    </message>
    <message>
        <source>The file holds your notes; Menu ▸ Share makes a copy without them.</source>
        <translation>В файле есть ваши заметки; копию без них делает «Меню ▸ Поделиться».</translation>
    </message>
</context>
<context>
    <name>downhill::LectureEditor</name>
    <message>
        <source>Title of the lecture</source>
        <translation>Название лекции</translation>
    </message>
    <message>
        <source>Add this screen as a page</source>
        <translation>Добавить экран как страницу</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отменить</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Страницы</translation>
    </message>
    <message>
        <source>Your lecture</source>
        <translation>Ваша лекция</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Ещё</translation>
    </message>
    <message>
        <source>Start a new lecture</source>
        <translation>Начать новую лекцию</translation>
    </message>
    <message>
        <source>Edit the lesson that is open</source>
        <translation>Править открытый урок</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Сохранить как…</translation>
    </message>
    <message>
        <source>Put the lecture aside</source>
        <translation>Отложить лекцию</translation>
    </message>
    <message>
        <source>Move the page up</source>
        <translation>Поднять страницу</translation>
    </message>
    <message>
        <source>Move the page down</source>
        <translation>Опустить страницу</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Открыть</translation>
    </message>
    <message>
        <source>Open the page as a student will see it</source>
        <translation>Открыть страницу так, как её увидит студент</translation>
    </message>
    <message>
        <source>Retake</source>
        <translation>Заменить</translation>
    </message>
    <message>
        <source>Give the page the scene that is on screen</source>
        <translation>Поместить на страницу сцену, которая сейчас на экране</translation>
    </message>
    <message>
        <source>Remove the page</source>
        <translation>Удалить страницу</translation>
    </message>
    <message>
        <source>Set a scene up and go to the step that you want. A page keeps the data, the run and the views.</source>
        <translation>Настройте сцену и перейдите к нужному шагу. Страница запомнит данные, запуск и панели.</translation>
    </message>
    <message>
        <source>Handout as PDF…</source>
        <translation>Раздаточный материал в PDF…</translation>
    </message>
</context>
<context>
    <name>downhill::LessonPicker</name>
    <message>
        <source>Lessons</source>
        <translation>Уроки</translation>
    </message>
    <message>
        <source>Free play, with every view and control</source>
        <translation>Свободный режим: все панели и настройки</translation>
    </message>
</context>
<context>
    <name>downhill::LettersView</name>
    <message>
        <source>The letter&apos;s cells</source>
        <translation>Клетки буквы</translation>
    </message>
    <message>
        <source>The letters</source>
        <translation>Буквы</translation>
    </message>
    <message>
        <source>The size of the grid</source>
        <translation>Размер сетки</translation>
    </message>
    <message>
        <source>Change the grid</source>
        <translation>Смена сетки</translation>
    </message>
    <message>
        <source>New letter</source>
        <translation>Новая буква</translation>
    </message>
    <message>
        <source>Add a letter</source>
        <translation>Добавление буквы</translation>
    </message>
    <message>
        <source>Noisy copy</source>
        <translation>С шумом</translation>
    </message>
    <message>
        <source>Copy a letter</source>
        <translation>Копирование буквы</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Delete a letter</source>
        <translation>Удаление буквы</translation>
    </message>
    <message>
        <source>Start a set of letters</source>
        <translation>Начать набор букв</translation>
    </message>
    <message>
        <source>New set of letters</source>
        <translation>Новый набор букв</translation>
    </message>
    <message>
        <source>Blank is −1</source>
        <translation>Пусто = −1</translation>
    </message>
    <message>
        <source>Feed the network −1 for a blank cell, and not 0</source>
        <translation>Подавать в сеть для пустой клетки −1, а не 0</translation>
    </message>
    <message>
        <source>Change the value of blank cells</source>
        <translation>Смена значения пустых клеток</translation>
    </message>
    <message>
        <source>The letter&apos;s class</source>
        <translation>Класс буквы</translation>
    </message>
    <message>
        <source>Add a copy with a few cells flipped</source>
        <translation>Добавить копию, в которой изменено несколько клеток</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Класс</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Сетка</translation>
    </message>
    <message>
        <source>Draw a letter</source>
        <translation>Рисование буквы</translation>
    </message>
    <message>
        <source>Name a letter&apos;s class</source>
        <translation>Смена класса буквы</translation>
    </message>
    <message numerus="yes">
        <source>%n picture(s)</source>
        <translation>
            <numerusform>%n картинка</numerusform>
            <numerusform>%n картинки</numerusform>
            <numerusform>%n картинок</numerusform>
        </translation>
    </message>
    <message>
        <source>click or drag over the cells</source>
        <translation>щёлкайте или ведите по клеткам</translation>
    </message>
    <message>
        <source>Draw your own letters on a small grid, and teach a perceptron to tell them apart.</source>
        <translation>Нарисуйте свои буквы на небольшой сетке и научите перцептрон различать их.</translation>
    </message>
</context>
<context>
    <name>downhill::MainWindow</name>
    <message>
        <source>Save the changes to this scene?</source>
        <translation>Сохранить изменения в этой сцене?</translation>
    </message>
    <message>
        <source>About Downhill</source>
        <translation>О программе</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Экспорт</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Запуск</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Вид</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Упражнения</translation>
    </message>
    <message>
        <source>Presenting</source>
        <translation>Режим показа</translation>
    </message>
    <message>
        <source>Build a lecture</source>
        <translation>Собрать лекцию</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Выйти</translation>
    </message>
    <message>
        <source>The run was at step %1, and has started again.</source>
        <translation>Обучение дошло до шага %1 и теперь начато заново.</translation>
    </message>
    <message numerus="yes">
        <source>This dropped %n later change(s) to the run.</source>
        <translation>
            <numerusform>Эта правка отменила %n более позднее изменение запуска.</numerusform>
            <numerusform>Эта правка отменила %n более поздних изменения запуска.</numerusform>
            <numerusform>Эта правка отменила %n более поздних изменений запуска.</numerusform>
        </translation>
    </message>
    <message>
        <source>An export is under way. Cancel it and quit?</source>
        <translation>Идёт экспорт. Отменить его и выйти?</translation>
    </message>
    <message>
        <source>Use the network</source>
        <translation>Применить сеть</translation>
    </message>
    <message>
        <source>Free software under the GNU GPL, version 3 or later.
Handwritten digits: E. Alpaydin and C. Kaynak, 1998, UCI Machine Learning Repository, CC BY 4.0.</source>
        <translation>Свободная программа под лицензией GNU GPL версии 3 или более поздней.
Рукописные цифры: E. Alpaydin, C. Kaynak, 1998, UCI Machine Learning Repository, CC BY 4.0.</translation>
    </message>
</context>
<context>
    <name>downhill::MarkingDesk</name>
    <message>
        <source>Marking… %1%</source>
        <translation>Проверка… %1%</translation>
    </message>
    <message>
        <source>Open the homework</source>
        <translation>Открыть задание</translation>
    </message>
    <message>
        <source>Homework (*.downhill);;All files (*)</source>
        <translation>Задания (*.downhill);;Все файлы (*)</translation>
    </message>
    <message>
        <source>Open the hand-ins</source>
        <translation>Открыть сданные работы</translation>
    </message>
    <message>
        <source>Hand-ins (*.downhill *.zip);;All files (*)</source>
        <translation>Работы (*.downhill *.zip);;Все файлы (*)</translation>
    </message>
    <message>
        <source>Open the class list</source>
        <translation>Открыть список группы</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n файл</numerusform>
            <numerusform>%n файла</numerusform>
            <numerusform>%n файлов</numerusform>
        </translation>
    </message>
    <message>
        <source>There is not enough memory for so many hand-ins.</source>
        <translation>На столько работ не хватает памяти.</translation>
    </message>
    <message>
        <source>gradebook</source>
        <translation>ведомость</translation>
    </message>
    <message>
        <source>Save the gradebook</source>
        <translation>Сохранить ведомость</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Сохранено: %1.</translation>
    </message>
</context>
<context>
    <name>downhill::MarkupField</name>
    <message>
        <source>A text can have at most %1 characters.</source>
        <translation>Предел длины текста в символах: %1.</translation>
    </message>
</context>
<context>
    <name>downhill::MatrixView</name>
    <message>
        <source>Only the first %1 rows and columns are shown.</source>
        <translation>Показаны только строки и столбцы с 1 по %1.</translation>
    </message>
    <message>
        <source>This is layer %1. Select a neuron or a weight to see another.</source>
        <translation>Это слой %1. Выберите нейрон или вес, чтобы увидеть другой.</translation>
    </message>
    <message>
        <source>This is layer %1.</source>
        <translation>Это слой %1.</translation>
    </message>
</context>
<context>
    <name>downhill::MethodChoices</name>
    <message>
        <source>My book</source>
        <translation>Мой учебник</translation>
    </message>
    <message>
        <source>Biases</source>
        <translation>Смещения</translation>
    </message>
    <message>
        <source>learn with the weights</source>
        <translation>обучаются вместе с весами</translation>
    </message>
    <message>
        <source>stay as they are</source>
        <translation>не меняются</translation>
    </message>
    <message>
        <source>only in hidden layers</source>
        <translation>только в скрытых слоях</translation>
    </message>
    <message>
        <source>there are none</source>
        <translation>их нет</translation>
    </message>
    <message>
        <source>Update rule</source>
        <translation>Правило обновления весов</translation>
    </message>
    <message>
        <source>all the rows</source>
        <translation>все строки</translation>
    </message>
    <message>
        <source>one row, in turn</source>
        <translation>одну строку, по очереди</translation>
    </message>
    <message>
        <source>a batch of %1</source>
        <translation>пакет из %1 строк</translation>
    </message>
    <message>
        <source>Each step takes</source>
        <translation>Каждый шаг берёт</translation>
    </message>
    <message>
        <source>Error function</source>
        <translation>Функция ошибки</translation>
    </message>
    <message>
        <source>Activation of the hidden layer</source>
        <translation>Функция активации скрытого слоя</translation>
    </message>
    <message>
        <source>Activation of hidden layer %1</source>
        <translation>Функция активации скрытого слоя %1</translation>
    </message>
    <message>
        <source>Activation of the output</source>
        <translation>Функция активации выхода</translation>
    </message>
    <message>
        <source>Penalties L1 and L2, if any</source>
        <translation>Штрафы L1 и L2, если есть</translation>
    </message>
</context>
<context>
    <name>downhill::MisreadView</name>
    <message>
        <source>Misread pictures</source>
        <translation>Неверно прочитанные картинки</translation>
    </message>
    <message>
        <source>Training rows</source>
        <translation>Обучающие строки</translation>
    </message>
    <message>
        <source>Show the misread training rows, in place of those held out</source>
        <translation>Показать ошибки на обучающих строках, а не на тестовых</translation>
    </message>
    <message>
        <source>All misread</source>
        <translation>Все ошибки</translation>
    </message>
    <message>
        <source>Show all the misread rows again</source>
        <translation>Снова показать все неверно прочитанные строки</translation>
    </message>
    <message>
        <source>These pictures have no classes to be read as.</source>
        <translation>У этих картинок нет классов.</translation>
    </message>
    <message>
        <source>Hidden until it has been worked out.</source>
        <translation>Скрыто, пока не вычислено.</translation>
    </message>
    <message>
        <source>click one to follow it</source>
        <translation>щёлкните, чтобы разобрать</translation>
    </message>
    <message>
        <source>No row is read like that.</source>
        <translation>Таких строк нет.</translation>
    </message>
    <message>
        <source>Every one of them is read rightly.</source>
        <translation>Все они прочитаны верно.</translation>
    </message>
    <message>
        <source>%1 of %2 checked</source>
        <translation>%1 из %2 проверенных</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 из %2</translation>
    </message>
    <message>
        <source>held-out rows</source>
        <translation>тестовые строки</translation>
    </message>
    <message>
        <source>training rows</source>
        <translation>обучающие строки</translation>
    </message>
</context>
<context>
    <name>downhill::MistakesView</name>
    <message>
        <source>in each epoch</source>
        <translation>в каждой эпохе</translation>
    </message>
    <message>
        <source>epoch</source>
        <translation>эпоха</translation>
    </message>
    <message>
        <source>Only the perceptron rules count mistakes.</source>
        <translation>Промахи считают только правила перцептрона.</translation>
    </message>
    <message>
        <source>mistakes</source>
        <translation>промахи</translation>
    </message>
</context>
<context>
    <name>downhill::ModelSection</name>
    <message>
        <source>Model</source>
        <translation>Модель</translation>
    </message>
    <message>
        <source>1 neuron, %1</source>
        <translation>1 нейрон, %1</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Скрытые</translation>
    </message>
    <message>
        <source>Activation of the hidden layers</source>
        <translation>Функция активации скрытых слоёв</translation>
    </message>
    <message>
        <source>Change the activation</source>
        <translation>Смена функции активации</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Выход</translation>
    </message>
    <message>
        <source>Activation of the output</source>
        <translation>Функция активации выхода</translation>
    </message>
    <message>
        <source>Neurons have a bias</source>
        <translation>Нейроны со смещением</translation>
    </message>
    <message>
        <source>Add or remove the biases</source>
        <translation>Добавление или удаление смещений</translation>
    </message>
    <message>
        <source>Weights and biases</source>
        <translation>Веса и смещения</translation>
    </message>
    <message>
        <source>Click a value to change it. A frozen parameter keeps its value while the others learn.</source>
        <translation>Щёлкните по значению, чтобы изменить его. Замороженный параметр не меняется, пока остальные обучаются.</translation>
    </message>
    <message>
        <source>Type a formula instead</source>
        <translation>Ввести формулу</translation>
    </message>
    <message>
        <source>Type a formula</source>
        <translation>Переход к формуле</translation>
    </message>
    <message>
        <source>A formula</source>
        <translation>Формула</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Ошибка</translation>
    </message>
    <message>
        <source>The error to minimise</source>
        <translation>Целевая функция: ошибка, которую нужно минимизировать</translation>
    </message>
    <message>
        <source>Change the error</source>
        <translation>Смена целевой функции</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Старт</translation>
    </message>
    <message>
        <source>How starting weights are drawn</source>
        <translation>Как выбираются начальные веса</translation>
    </message>
    <message>
        <source>zeros</source>
        <translation>нули</translation>
    </message>
    <message>
        <source>uniform ±0.5</source>
        <translation>равномерно ±0.5</translation>
    </message>
    <message>
        <source>Xavier</source>
        <translation>Ксавье</translation>
    </message>
    <message>
        <source>He</source>
        <translation>Хе</translation>
    </message>
    <message>
        <source>New random start</source>
        <translation>Новый случайный старт</translation>
    </message>
    <message>
        <source>Layers and neurons</source>
        <translation>Слои и нейроны</translation>
    </message>
    <message>
        <source>set by hand</source>
        <translation>задан вручную</translation>
    </message>
    <message>
        <source>various</source>
        <translation>разные</translation>
    </message>
</context>
<context>
    <name>downhill::NamePanel</name>
    <message>
        <source>Why your name is asked for</source>
        <translation>Зачем нужно ваше имя</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Your name or number</source>
        <translation>Ваше имя или номер</translation>
    </message>
    <message>
        <source>Type your full name or your number, as your instructor asks.</source>
        <translation>Введите фамилию и имя или номер — как просил преподаватель.</translation>
    </message>
    <message>
        <source>Points: %1. Attempts at each value: %2.</source>
        <translation>Баллов: %1. Попыток на каждое значение: %2.</translation>
    </message>
    <message>
        <source>Under another name you begin again.</source>
        <translation>Под другим именем вы начнёте заново.</translation>
    </message>
    <message>
        <source>Your answers so far come back with the old name. Wrong attempts and shown answers count under both.</source>
        <translation>Прежние ответы вернутся вместе с прежним именем. Неверные попытки и показанные ответы учитываются под обоими.</translation>
    </message>
    <message>
        <source>Your name gives you numbers of your own, in place of those on screen.</source>
        <translation>По имени вы получите свои числа вместо тех, что на экране.</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>Начать</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Сменить</translation>
    </message>
</context>
<context>
    <name>downhill::NetworkView</name>
    <message>
        <source>Maps</source>
        <translation>Карты</translation>
    </message>
    <message>
        <source>Show in each neuron what it puts out over the data&apos;s plane</source>
        <translation>Показать в каждом нейроне его выход на плоскости данных</translation>
    </message>
    <message>
        <source>Add a layer</source>
        <translation>Добавить слой</translation>
    </message>
    <message>
        <source>Add a hidden layer before the output</source>
        <translation>Добавить скрытый слой перед выходным</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>строка %1</translation>
    </message>
    <message>
        <source>A formula has no neurons.</source>
        <translation>У формулы нет нейронов.</translation>
    </message>
    <message>
        <source>the point under the pointer</source>
        <translation>точка под указателем</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>Сдвиг</translation>
    </message>
    <message>
        <source>Drag a value to see what would follow, without changing the run</source>
        <translation>Потяните значение, чтобы увидеть последствия, не меняя запуск</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Правка</translation>
    </message>
    <message>
        <source>Change the layers, or freeze a weight</source>
        <translation>Изменить слои или заморозить вес</translation>
    </message>
    <message>
        <source>pink: what the nudge changes</source>
        <translation>розовым: что меняет сдвиг</translation>
    </message>
    <message>
        <source>Drag a weight or a neuron to nudge it.</source>
        <translation>Потяните вес или нейрон, чтобы сдвинуть его.</translation>
    </message>
    <message>
        <source>By the gradient:</source>
        <translation>По градиенту:</translation>
    </message>
</context>
<context>
    <name>downhill::Notice</name>
    <message>
        <source>Dismiss</source>
        <translation>Закрыть</translation>
    </message>
</context>
<context>
    <name>downhill::NumberField</name>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>целое число от %1 до %2</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>число от %1 до %2</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>число</translation>
    </message>
    <message>
        <source>“%1” will not do: type %2.</source>
        <translation>«%1» не подходит: введите %2.</translation>
    </message>
</context>
<context>
    <name>downhill::NumberSheet</name>
    <message>
        <source>Learning rate</source>
        <translation>Скорость обучения</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>от %1</translation>
    </message>
    <message>
        <source>to %1</source>
        <translation>к %1</translation>
    </message>
    <message>
        <source>threshold</source>
        <translation>порог</translation>
    </message>
    <message>
        <source>bias</source>
        <translation>смещение</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Веса</translation>
    </message>
    <message>
        <source>Weights of the output layer</source>
        <translation>Веса выходного слоя</translation>
    </message>
    <message>
        <source>Weights of the hidden layer</source>
        <translation>Веса скрытого слоя</translation>
    </message>
    <message>
        <source>Weights of hidden layer %1</source>
        <translation>Веса скрытого слоя %1</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>строка %1</translation>
    </message>
    <message>
        <source>Add another row</source>
        <translation>Добавить строку</translation>
    </message>
    <message>
        <source>Remove the last row</source>
        <translation>Убрать последнюю</translation>
    </message>
    <message>
        <source>Inputs and targets</source>
        <translation>Входы и эталоны</translation>
    </message>
</context>
<context>
    <name>downhill::PageCaption</name>
    <message>
        <source>T shows the settings</source>
        <translation>Настройки — клавиша T</translation>
    </message>
</context>
<context>
    <name>downhill::PageForm</name>
    <message>
        <source>Title of the page</source>
        <translation>Заголовок страницы</translation>
    </message>
    <message>
        <source>Text, with **bold** and $w_1$</source>
        <translation>Текст: **жирный** и $w_1$</translation>
    </message>
    <message>
        <source>Notes for you alone</source>
        <translation>Заметки только для вас</translation>
    </message>
    <message>
        <source>Steps before the clicker turns the page</source>
        <translation>Шагов до того, как пульт перелистнёт страницу</translation>
    </message>
    <message>
        <source>For the speaker</source>
        <translation>Для лектора</translation>
    </message>
</context>
<context>
    <name>downhill::PagePrompt</name>
    <message>
        <source>Check</source>
        <translation>Проверить</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Показать ответ</translation>
    </message>
    <message>
        <source>Show me how</source>
        <translation>Показать решение</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Ваш ответ</translation>
    </message>
    <message>
        <source>Type a number, with a decimal point or a comma.</source>
        <translation>Введите число, с точкой или запятой.</translation>
    </message>
    <message>
        <source>Predict:</source>
        <translation>Вопрос:</translation>
    </message>
    <message>
        <source>Try:</source>
        <translation>Задание:</translation>
    </message>
    <message>
        <source>Done.</source>
        <translation>Готово.</translation>
    </message>
</context>
<context>
    <name>downhill::PageTurner</name>
    <message>
        <source>Previous page</source>
        <translation>Предыдущая страница</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Дальше по уроку</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Завершить</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Следующий урок</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Страница %1 из %2</translation>
    </message>
    <message>
        <source>See it happen</source>
        <translation>Посмотреть</translation>
    </message>
</context>
<context>
    <name>downhill::ParameterBar</name>
    <message>
        <source>The selected weight or bias</source>
        <translation>Выбранный вес или смещение</translation>
    </message>
    <message>
        <source>The selected value</source>
        <translation>Выбранное значение</translation>
    </message>
    <message>
        <source>frozen</source>
        <translation>заморожен</translation>
    </message>
    <message>
        <source>Surface:</source>
        <translation>Поверхность:</translation>
    </message>
    <message>
        <source>first axis</source>
        <translation>ось 1</translation>
    </message>
    <message>
        <source>second axis</source>
        <translation>ось 2</translation>
    </message>
    <message>
        <source>Chain rule</source>
        <translation>Цепное правило</translation>
    </message>
    <message>
        <source>See why this parameter has the gradient that it has</source>
        <translation>Посмотреть, откуда берётся производная по этому параметру</translation>
    </message>
</context>
<context>
    <name>downhill::ParameterTable</name>
    <message>
        <source>value</source>
        <translation>значение</translation>
    </message>
    <message>
        <source>frozen</source>
        <translation>фикс.</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>«%1» — не число.</translation>
    </message>
</context>
<context>
    <name>downhill::PassageBox</name>
    <message>
        <source>Copy as text</source>
        <translation>Копировать как текст</translation>
    </message>
    <message>
        <source>Copy as LaTeX</source>
        <translation>Копировать как LaTeX</translation>
    </message>
</context>
<context>
    <name>downhill::PhaseStrip</name>
    <message>
        <source>Follow the batch&apos;s previous row</source>
        <translation>Следить за предыдущей строкой пакета</translation>
    </message>
    <message>
        <source>Follow the batch&apos;s next row</source>
        <translation>Следить за следующей строкой пакета</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>строка %1</translation>
    </message>
</context>
<context>
    <name>downhill::PictureDialog</name>
    <message>
        <source>Export a picture</source>
        <translation>Экспорт картинки</translation>
    </message>
    <message>
        <source>The whole window</source>
        <translation>Всё окно</translation>
    </message>
    <message>
        <source>What to draw</source>
        <translation>Что нарисовать</translation>
    </message>
    <message>
        <source>Width in pixels</source>
        <translation>Ширина в пикселях</translation>
    </message>
    <message>
        <source>Height in pixels</source>
        <translation>Высота в пикселях</translation>
    </message>
    <message>
        <source>Up to step</source>
        <translation>До шага</translation>
    </message>
    <message>
        <source>the verdict</source>
        <translation>до остановки</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Формат</translation>
    </message>
    <message>
        <source>PNG, for slides and the web</source>
        <translation>PNG, для слайдов и сайтов</translation>
    </message>
    <message>
        <source>SVG, to edit or enlarge</source>
        <translation>SVG, для правки и увеличения</translation>
    </message>
    <message>
        <source>PDF, for print and LaTeX</source>
        <translation>PDF, для печати и LaTeX</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Сохранить…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копировать</translation>
    </message>
    <message>
        <source>The frame to preview</source>
        <translation>Кадр для предпросмотра</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Заголовок</translation>
    </message>
    <message>
        <source>$w_1$ is a formula</source>
        <translation>$w_1$ — формула</translation>
    </message>
    <message>
        <source>GIF, the run in motion</source>
        <translation>GIF, запуск в движении</translation>
    </message>
    <message>
        <source>Size of type</source>
        <translation>Размер шрифта</translation>
    </message>
    <message>
        <source>As on screen</source>
        <translation>Как на экране</translation>
    </message>
    <message>
        <source>For a slide</source>
        <translation>Для слайда</translation>
    </message>
    <message>
        <source>For a paper</source>
        <translation>Для статьи</translation>
    </message>
    <message>
        <source>Width in mm</source>
        <translation>Ширина, мм</translation>
    </message>
    <message>
        <source>On a dark ground</source>
        <translation>На тёмном фоне</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>Пиксели</translation>
    </message>
    <message>
        <source>A side of a GIF can be at most %1 pixels.</source>
        <translation>Сторона GIF в пикселях — не больше %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n frame(s) in %1 s.</source>
        <translation>
            <numerusform>%n кадр за %1 с.</numerusform>
            <numerusform>%n кадра за %1 с.</numerusform>
            <numerusform>%n кадров за %1 с.</numerusform>
        </translation>
    </message>
    <message>
        <source>At %1 mm, the labels are %2 pt and the title is %3 pt.</source>
        <translation>При размере %1 мм подписи — %2 пт, заголовок — %3 пт.</translation>
    </message>
    <message>
        <source>At %1 mm, the labels are %2 pt.</source>
        <translation>При размере %1 мм подписи — %2 пт.</translation>
    </message>
    <message>
        <source>Larger type would not fit.</source>
        <translation>Крупнее не поместится.</translation>
    </message>
    <message>
        <source>One view would have larger type.</source>
        <translation>У отдельной панели шрифт будет крупнее.</translation>
    </message>
    <message>
        <source>%1 dots to the inch.</source>
        <translation>Точек на дюйм: %1.</translation>
    </message>
</context>
<context>
    <name>downhill::PicturePad</name>
    <message>
        <source>The arrow keys move the pen, and draw with Shift. Space marks the spot.</source>
        <translation>Стрелки двигают перо, а с Shift рисуют. Пробел ставит точку.</translation>
    </message>
</context>
<context>
    <name>downhill::PicturePreview</name>
    <message>
        <source>Preview</source>
        <translation>Предпросмотр</translation>
    </message>
    <message>
        <source>This run cannot be drawn.</source>
        <translation>Этот запуск нарисовать не удаётся.</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>Рисую…</translation>
    </message>
</context>
<context>
    <name>downhill::PictureShelf</name>
    <message>
        <source>to the start</source>
        <translation>в начало</translation>
    </message>
</context>
<context>
    <name>downhill::PicturesView</name>
    <message>
        <source>A pad to draw on</source>
        <translation>Поле для рисования</translation>
    </message>
    <message>
        <source>Training rows</source>
        <translation>Обучающие строки</translation>
    </message>
    <message>
        <source>Step through the training rows, in place of those held out</source>
        <translation>Листать обучающие строки, а не тестовые</translation>
    </message>
    <message>
        <source>Error surface</source>
        <translation>Поверхность ошибки</translation>
    </message>
    <message>
        <source>Show the ground that this network is rolling down</source>
        <translation>Показать поверхность, по которой спускается эта сеть</translation>
    </message>
    <message>
        <source>The previous row</source>
        <translation>Предыдущая строка</translation>
    </message>
    <message>
        <source>The next row</source>
        <translation>Следующая строка</translation>
    </message>
    <message>
        <source>neurons are shown as their weights</source>
        <translation>нейроны показаны своими весами</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Стереть</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Рисовать</translation>
    </message>
    <message>
        <source>Draw here</source>
        <translation>Рисуйте здесь</translation>
    </message>
    <message>
        <source>Click the cells</source>
        <translation>Щёлкайте по клеткам</translation>
    </message>
    <message>
        <source>Draw your own here</source>
        <translation>Нарисуйте здесь своё</translation>
    </message>
    <message>
        <source>What each hidden neuron looks for, and its answer</source>
        <translation>Что ищет каждый скрытый нейрон и его отклик</translation>
    </message>
    <message>
        <source>What each output looks for</source>
        <translation>Что ищет каждый выход</translation>
    </message>
    <message>
        <source>The network&apos;s answer</source>
        <translation>Ответ сети</translation>
    </message>
    <message>
        <source>Your drawing</source>
        <translation>Ваш рисунок</translation>
    </message>
    <message>
        <source>Held-out row %1</source>
        <translation>Тестовая строка %1</translation>
    </message>
    <message>
        <source>Training row %1</source>
        <translation>Обучающая строка %1</translation>
    </message>
    <message>
        <source>What the network is given</source>
        <translation>Что получает сеть</translation>
    </message>
    <message>
        <source>Follow the steps</source>
        <translation>Следить за шагами</translation>
    </message>
    <message>
        <source>Show the row that the rule takes next</source>
        <translation>Показывать строку, которую правило возьмёт следующей</translation>
    </message>
    <message>
        <source>The picture</source>
        <translation>Картинка</translation>
    </message>
</context>
<context>
    <name>downhill::PointEditor</name>
    <message>
        <source>The class of new points</source>
        <translation>Класс новых точек</translation>
    </message>
    <message>
        <source>Click: add or relabel. Right-click: delete.</source>
        <translation>Щелчок: добавить, сменить класс. Правый: удалить.</translation>
    </message>
    <message>
        <source>Click to add, drag to move, right-click to delete.</source>
        <translation>Щелчок добавляет, правый удаляет; точки можно двигать.</translation>
    </message>
    <message>
        <source>Relabel a point</source>
        <translation>Смена класса точки</translation>
    </message>
    <message>
        <source>Place a point</source>
        <translation>Размещение точки</translation>
    </message>
</context>
<context>
    <name>downhill::Pointing</name>
    <message>
        <source>Pen</source>
        <translation>Перо</translation>
    </message>
    <message>
        <source>Pointer</source>
        <translation>Указка</translation>
    </message>
    <message>
        <source>Spotlight</source>
        <translation>Прожектор</translation>
    </message>
    <message>
        <source>Undo the last stroke</source>
        <translation>Отменить штрих</translation>
    </message>
    <message>
        <source>Erase the ink</source>
        <translation>Стереть штрихи</translation>
    </message>
</context>
<context>
    <name>downhill::PracticeCommands</name>
    <message>
        <source>Practise this step</source>
        <translation>Решить этот шаг самостоятельно</translation>
    </message>
    <message>
        <source>Practise with fresh numbers</source>
        <translation>Решить с новыми числами</translation>
    </message>
    <message>
        <source>Choose what is asked…</source>
        <translation>Выбрать, что спрашивать…</translation>
    </message>
    <message>
        <source>Stop, and show the answers</source>
        <translation>Закончить и показать ответы</translation>
    </message>
    <message>
        <source>Save as homework…</source>
        <translation>Сохранить как домашнее задание…</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Упражнения</translation>
    </message>
    <message>
        <source>Allow hints</source>
        <translation>Разрешить подсказки</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Упражнение</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Отчёт</translation>
    </message>
    <message>
        <source>Your name, for the report:</source>
        <translation>Ваше имя для отчёта:</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>Сохранить отчёт</translation>
    </message>
    <message>
        <source>report</source>
        <translation>отчёт</translation>
    </message>
    <message>
        <source>Saved the report as %1.</source>
        <translation>Отчёт сохранён в %1.</translation>
    </message>
    <message>
        <source>Save the worksheets</source>
        <translation>Сохранить листы</translation>
    </message>
    <message>
        <source>worksheet</source>
        <translation>лист</translation>
    </message>
    <message>
        <source>Worksheets</source>
        <translation>Листы с заданиями</translation>
    </message>
    <message>
        <source>Replace these files too?</source>
        <translation>Заменить и эти файлы?</translation>
    </message>
    <message>
        <source>Saved the sheets as %1, with the key %2 and the answers %3 beside them.</source>
        <translation>Листы сохранены в %1, рядом — решения %2 и ответы %3.</translation>
    </message>
    <message>
        <source>Take one row at a time</source>
        <translation>Обучение по одной строке</translation>
    </message>
    <message>
        <source>A pencil needs fewer rows, so each step now takes one. Undo brings the batch back.</source>
        <translation>Для счёта вручную строк слишком много, поэтому теперь шаг берёт одну. «Отменить» вернёт пакет.</translation>
    </message>
    <message>
        <source>A pencil needs fewer rows, so the step there takes one.</source>
        <translation>Для счёта вручную нужно меньше строк, поэтому шаг там берёт одну.</translation>
    </message>
    <message>
        <source>Replace them</source>
        <translation>Заменить</translation>
    </message>
    <message>
        <source>Save a report…</source>
        <translation>Сохранить отчёт…</translation>
    </message>
    <message>
        <source>Worksheets or a Moodle quiz…</source>
        <translation>Листы или тест для Moodle…</translation>
    </message>
    <message>
        <source>Save the Moodle quiz</source>
        <translation>Сохранить тест для Moodle</translation>
    </message>
    <message>
        <source>Saved the quiz as %1. It holds the answers, so give it to Moodle alone.</source>
        <translation>Тест сохранён в %1. В нём есть ответы, поэтому загружайте его только в Moodle.</translation>
    </message>
</context>
<context>
    <name>downhill::PracticePanel</name>
    <message>
        <source>The question</source>
        <translation>Вопрос</translation>
    </message>
    <message>
        <source>What became of your answer</source>
        <translation>Оценка вашего ответа</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Проверить</translation>
    </message>
    <message>
        <source>Another one</source>
        <translation>Ещё пример</translation>
    </message>
    <message>
        <source>Try the next step</source>
        <translation>Следующий шаг</translation>
    </message>
    <message>
        <source>Save a report…</source>
        <translation>Сохранить отчёт…</translation>
    </message>
    <message>
        <source>question %1 of %2</source>
        <translation>вопрос %1 из %2</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>строка %1</translation>
    </message>
    <message>
        <source>This cannot be practised.</source>
        <translation>Этот шаг нельзя дать как упражнение.</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>Верно.</translation>
    </message>
    <message>
        <source>This is how it is worked out:</source>
        <translation>Вот как это вычисляется:</translation>
    </message>
    <message>
        <source>Your answer for %1</source>
        <translation>Ваш ответ для %1</translation>
    </message>
    <message numerus="yes">
        <source>%n decimal(s)</source>
        <translation>
            <numerusform>до %n знака</numerusform>
            <numerusform>до %n знаков</numerusform>
            <numerusform>до %n знаков</numerusform>
        </translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Узнать ответ</translation>
    </message>
    <message>
        <source>Worked line</source>
        <translation>Решение</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Подсказка</translation>
    </message>
    <message>
        <source>Show the formula. The report counts hints.</source>
        <translation>Показать формулу. Подсказки учитываются в отчёте.</translation>
    </message>
    <message>
        <source>Show the answer. The report says that it was shown.</source>
        <translation>Показать ответ. В отчёте будет сказано, что он был показан.</translation>
    </message>
    <message>
        <source>Answer first.</source>
        <translation>Сначала ответьте.</translation>
    </message>
    <message>
        <source>Until this homework is done, the run and its numbers stay as they were set.</source>
        <translation>Пока задание не выполнено, запуск и его числа менять нельзя.</translation>
    </message>
    <message>
        <source>The run waits here, as going on would give the answer away.</source>
        <translation>Обучение приостановлено: дальше был бы виден ответ.</translation>
    </message>
    <message>
        <source>Hint:</source>
        <translation>Подсказка:</translation>
    </message>
    <message>
        <source>Work it out from the numbers shown, type it and press Enter.</source>
        <translation>Вычислите значение по этим числам, введите его и нажмите Enter.</translation>
    </message>
    <message>
        <source>You can also click on the map where you think the step will land.</source>
        <translation>Можно также щёлкнуть по карте там, куда, по-вашему, приведёт шаг.</translation>
    </message>
    <message>
        <source>Done.</source>
        <translation>Готово.</translation>
    </message>
    <message>
        <source>Your guess on the map was %1.</source>
        <translation>Ваш прогноз на карте: %1.</translation>
    </message>
    <message>
        <source>Another exercise</source>
        <translation>Новое упражнение</translation>
    </message>
    <message>
        <source>That gives no number. Type one, such as −0.25 or 3*2/8. This does not count as an attempt.</source>
        <translation>Число не получается. Введите, например, −0.25 или 3*2/8. Это не считается попыткой.</translation>
    </message>
    <message numerus="yes">
        <source>Answers are checked to %n decimal(s).</source>
        <translation>
            <numerusform>Ответы проверяются до %n знака после точки.</numerusform>
            <numerusform>Ответы проверяются до %n знаков после точки.</numerusform>
            <numerusform>Ответы проверяются до %n знаков после точки.</numerusform>
        </translation>
    </message>
    <message>
        <source>“Fewer decimals” changes that.</source>
        <translation>Это меняет кнопка «Меньше знаков».</translation>
    </message>
    <message>
        <source>Hand in…</source>
        <translation>Сдать…</translation>
    </message>
    <message>
        <source>My weak points…</source>
        <translation>Мои слабые места…</translation>
    </message>
    <message>
        <source>No attempts are left.</source>
        <translation>Попыток не осталось.</translation>
    </message>
    <message>
        <source>Show the answer, which then earns no points.</source>
        <translation>Показать ответ. Баллов он не принесёт.</translation>
    </message>
    <message>
        <source>Attempts left: %1.</source>
        <translation>Осталось попыток: %1.</translation>
    </message>
    <message>
        <source>Right: %1 of %2. Points: %3 of %4. They count once you hand the file in.</source>
        <translation>Верно: %1 из %2. Баллов: %3 из %4. Их засчитают, когда вы сдадите файл.</translation>
    </message>
</context>
<context>
    <name>downhill::Presenter</name>
    <message>
        <source>Leave</source>
        <translation>Выйти</translation>
    </message>
    <message>
        <source>Step, then turn the page</source>
        <translation>Шаг, затем следующая страница</translation>
    </message>
    <message>
        <source>Step back, then turn back</source>
        <translation>Шаг назад, затем предыдущая</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Дальше по уроку</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Предыдущая страница</translation>
    </message>
    <message>
        <source>Enlarge each view in turn</source>
        <translation>Развернуть панели по очереди</translation>
    </message>
    <message>
        <source>Blank the screen</source>
        <translation>Погасить экран</translation>
    </message>
    <message>
        <source>Text and settings</source>
        <translation>Текст и настройки</translation>
    </message>
    <message>
        <source>The step&apos;s arithmetic</source>
        <translation>Расчёт шага</translation>
    </message>
    <message>
        <source>Notes on the second screen</source>
        <translation>Заметки на втором экране</translation>
    </message>
    <message>
        <source>Swap the screens</source>
        <translation>Поменять экраны</translation>
    </message>
    <message>
        <source>The class&apos;s screen is blank until a click</source>
        <translation>Экран зала погашен до щелчка</translation>
    </message>
    <message>
        <source>A click takes a step</source>
        <translation>Щелчок сделает шаг</translation>
    </message>
    <message>
        <source>A click pauses the run</source>
        <translation>Щелчок поставит паузу</translation>
    </message>
    <message>
        <source>A click lets the run go on</source>
        <translation>Щелчок снимет паузу</translation>
    </message>
    <message>
        <source>A click shows the answer</source>
        <translation>Щелчок откроет ответ</translation>
    </message>
    <message>
        <source>A click shows it happen</source>
        <translation>Щелчок покажет это на деле</translation>
    </message>
    <message>
        <source>A click does the demonstration</source>
        <translation>Щелчок запустит опыт</translation>
    </message>
    <message>
        <source>A click turns the page</source>
        <translation>Щелчок перелистнёт страницу</translation>
    </message>
</context>
<context>
    <name>downhill::PreviewModel</name>
    <message>
        <source>Counts as missing</source>
        <translation>Считается пропуском</translation>
    </message>
</context>
<context>
    <name>downhill::PreviewTable</name>
    <message>
        <source>The table as read</source>
        <translation>Прочитанная таблица</translation>
    </message>
    <message>
        <source>input</source>
        <translation>вход</translation>
    </message>
    <message>
        <source>target</source>
        <translation>эталон</translation>
    </message>
    <message>
        <source>unused</source>
        <translation>не нужен</translation>
    </message>
    <message>
        <source>Role of %1</source>
        <translation>Роль столбца %1</translation>
    </message>
</context>
<context>
    <name>downhill::Prompter</name>
    <message>
        <source>%1 min</source>
        <translation>%1 мин</translation>
    </message>
</context>
<context>
    <name>downhill::QuestionForm</name>
    <message>
        <source>Kind of question</source>
        <translation>Вид вопроса</translation>
    </message>
    <message>
        <source>none</source>
        <translation>нет</translation>
    </message>
    <message>
        <source>to discuss</source>
        <translation>для обсуждения</translation>
    </message>
    <message>
        <source>with choices</source>
        <translation>с вариантами</translation>
    </message>
    <message>
        <source>with a number</source>
        <translation>с числом</translation>
    </message>
    <message>
        <source>What you ask</source>
        <translation>Текст вопроса</translation>
    </message>
    <message>
        <source>The value of the step that is asked for</source>
        <translation>Величина шага, о которой спрашивается</translation>
    </message>
    <message>
        <source>The right answer</source>
        <translation>Правильный ответ</translation>
    </message>
    <message>
        <source>How far off an answer may be</source>
        <translation>Допустимое отклонение ответа</translation>
    </message>
    <message>
        <source>Shown with the answer</source>
        <translation>Пояснение к ответу</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Вопрос</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Ответ</translation>
    </message>
    <message>
        <source>Ask for a value of the step…</source>
        <translation>Спросить о величине шага…</translation>
    </message>
    <message>
        <source>No value of the step</source>
        <translation>Без величины шага</translation>
    </message>
    <message>
        <source>Only this very number is right.</source>
        <translation>Засчитывается только само это число.</translation>
    </message>
    <message>
        <source>Right from %1 to %2.</source>
        <translation>Засчитывается от %1 до %2.</translation>
    </message>
</context>
<context>
    <name>downhill::RaceView</name>
    <message>
        <source>Take this run over</source>
        <translation>Сделать этот запуск текущим</translation>
    </message>
    <message>
        <source>Remove this run</source>
        <translation>Убрать этот запуск</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1, шаг %2</translation>
    </message>
    <message>
        <source>cannot run</source>
        <translation>не запускается</translation>
    </message>
    <message>
        <source>Pin this run</source>
        <translation>Закрепить запуск</translation>
    </message>
    <message>
        <source>Keep a copy of the run, then change anything and compare (P)</source>
        <translation>Сохранить копию запуска, чтобы изменить что-нибудь и сравнить (P)</translation>
    </message>
    <message>
        <source>error now, and how each ended</source>
        <translation>текущая ошибка и итог</translation>
    </message>
</context>
<context>
    <name>downhill::RateControl</name>
    <message>
        <source>too slow</source>
        <translation>ползёт</translation>
    </message>
    <message>
        <source>settles</source>
        <translation>сходится</translation>
    </message>
    <message>
        <source>bounces</source>
        <translation>скачет</translation>
    </message>
    <message>
        <source>sticks</source>
        <translation>вязнет</translation>
    </message>
    <message>
        <source>diverges</source>
        <translation>расходится</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>Скорость обучения</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Подобрать</translation>
    </message>
    <message>
        <source>Take the rate that arrives soonest from here</source>
        <translation>Выбрать скорость, с которой спуск отсюда дойдёт быстрее всего</translation>
    </message>
    <message>
        <source>Change the learning rate</source>
        <translation>Изменение скорости обучения</translation>
    </message>
    <message>
        <source>Learning rate α</source>
        <translation>Скорость обучения α</translation>
    </message>
    <message>
        <source>Rate α</source>
        <translation>Скорость α</translation>
    </message>
    <message>
        <source>jumps out</source>
        <translation>вылетает</translation>
    </message>
    <message>
        <source>The colours show what happens from here at each rate, found by running them.
H hides all this, so that a class can guess first.</source>
        <translation>Цвета показывают, что произойдёт дальше при каждой скорости: программа их перепробовала.
Клавиша H скрывает их, чтобы аудитория сначала попробовала угадать.</translation>
    </message>
</context>
<context>
    <name>downhill::ReplyRows</name>
    <message>
        <source>Add a choice</source>
        <translation>Добавить вариант</translation>
    </message>
    <message>
        <source>Reply to a wrong answer</source>
        <translation>Пояснить неверный ответ</translation>
    </message>
    <message>
        <source>Choice %1 is right</source>
        <translation>Вариант %1 правильный</translation>
    </message>
    <message>
        <source>Choice %1</source>
        <translation>Вариант %1</translation>
    </message>
    <message>
        <source>A wrong answer</source>
        <translation>Неверный ответ</translation>
    </message>
    <message>
        <source>If they type</source>
        <translation>Если введут</translation>
    </message>
    <message>
        <source>Remove this answer</source>
        <translation>Удалить этот ответ</translation>
    </message>
    <message>
        <source>Your reply to it</source>
        <translation>Пояснение к нему</translation>
    </message>
</context>
<context>
    <name>downhill::Revision</name>
    <message>
        <source>My weak points…</source>
        <translation>Мои слабые места…</translation>
    </message>
    <message>
        <source>In this drill, right at the first try with no hint: %1 of %2.</source>
        <translation>В этой тренировке верно с первой попытки без подсказки: %1 из %2.</translation>
    </message>
    <message>
        <source>Weak points</source>
        <translation>Слабые места</translation>
    </message>
    <message>
        <source>Forget all your slips? The answers in your files stay as they are.</source>
        <translation>Забыть все ваши ошибки? Ответы в ваших файлах останутся как есть.</translation>
    </message>
    <message>
        <source>Forget them</source>
        <translation>Забыть</translation>
    </message>
</context>
<context>
    <name>downhill::RevisionDialog</name>
    <message>
        <source>Exercises of late: %1. With this slip: %2.</source>
        <translation>Последних упражнений: %1. Из них с этой ошибкой: %2.</translation>
    </message>
    <message>
        <source>Nothing is on record yet. The slips that you make in practice and in homework are counted here from day to day, so that you can drill them.</source>
        <translation>Записей пока нет. Здесь день за днём учитываются ваши ошибки в упражнениях и домашних заданиях, чтобы их можно было отработать.</translation>
    </message>
    <message>
        <source>No slips so far.</source>
        <translation>Ошибок пока нет.</translation>
    </message>
    <message>
        <source>All your slips are gone for now.</source>
        <translation>Все ваши ошибки пока ушли.</translation>
    </message>
    <message>
        <source>Your slips, the most pressing first.</source>
        <translation>Ваши ошибки, начиная с самых насущных.</translation>
    </message>
    <message>
        <source>Clear the tally…</source>
        <translation>Очистить список…</translation>
    </message>
    <message>
        <source>Weak points</source>
        <translation>Слабые места</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Drill this</source>
        <translation>Отработать</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>Kinds of value that you have always got right: %1.</source>
        <translation>Виды значений, в которых вы пока не ошибались: %1.</translation>
    </message>
    <message>
        <source>A dot is an exercise that gave the chance, filled if you slipped. A slip is fading after two exercises without it, and gone after three, once you have been right on a later day.</source>
        <translation>Точка — упражнение, где ошибка была возможна; она закрашена, если вы ошиблись. Ошибка уходит после двух упражнений без неё и считается ушедшей после трёх, если вы ответили верно и в другой день.</translation>
    </message>
    <message>
        <source>Drill the weak points</source>
        <translation>Отработать ошибки</translation>
    </message>
    <message>
        <source>Try a few questions</source>
        <translation>Проверить себя</translation>
    </message>
</context>
<context>
    <name>downhill::RowsTable</name>
    <message>
        <source>predicted</source>
        <translation>прогноз</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>«%1» — не число.</translation>
    </message>
    <message>
        <source>Change a value</source>
        <translation>Изменение значения</translation>
    </message>
</context>
<context>
    <name>downhill::ScoreView</name>
    <message>
        <source>true</source>
        <translation>эталон</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Обучение</translation>
    </message>
    <message>
        <source>Count the training rows, and not those held out</source>
        <translation>Считать по обучающим строкам, а не по тестовым</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Тест</translation>
    </message>
    <message>
        <source>predicted</source>
        <translation>прогноз</translation>
    </message>
    <message>
        <source>Hidden until the error has been worked out.</source>
        <translation>Скрыто, пока не вычислена ошибка.</translation>
    </message>
    <message>
        <source>Hold 20% out to test on</source>
        <translation>Отложить 20% для теста</translation>
    </message>
    <message>
        <source>The score</source>
        <translation>Точность</translation>
    </message>
    <message>
        <source>A score on the rows that were trained on flatters the network. This trains it again without some of them, and scores it on those.</source>
        <translation>Точность на обучающих строках завышена. Обучение начнётся заново без части строк, и точность будет измерена на них.</translation>
    </message>
    <message>
        <source>A formula has no data.</source>
        <translation>У формулы нет данных.</translation>
    </message>
    <message>
        <source>Right on the training rows:</source>
        <translation>Верно на обучающих строках:</translation>
    </message>
    <message>
        <source>held out</source>
        <translation>тестовые</translation>
    </message>
</context>
<context>
    <name>downhill::Scrubber</name>
    <message>
        <source>The new value</source>
        <translation>Новое значение</translation>
    </message>
</context>
<context>
    <name>downhill::Session</name>
    <message>
        <source>Reset</source>
        <translation>Сброс</translation>
    </message>
</context>
<context>
    <name>downhill::ShareDialog</name>
    <message>
        <source>The homework</source>
        <translation>Домашнее задание</translation>
    </message>
    <message>
        <source>This page of the lesson</source>
        <translation>Эта страница урока</translation>
    </message>
    <message>
        <source>The whole lecture</source>
        <translation>Вся лекция</translation>
    </message>
    <message>
        <source>The scene on screen</source>
        <translation>Сцена на экране</translation>
    </message>
    <message>
        <source>The link opens page %1 of this lesson, without your answers or changes.</source>
        <translation>Ссылка открывает страницу %1 этого урока, без ваших ответов и изменений.</translation>
    </message>
    <message>
        <source>The link holds the whole lecture, without what you did on its pages, and opens page %1.</source>
        <translation>Ссылка содержит всю лекцию, без вашей работы на её страницах, и открывает страницу %1.</translation>
    </message>
    <message>
        <source>The link holds the exercise and its data, without your name or answers, and opens on the first question.</source>
        <translation>Ссылка содержит упражнение и его данные, без вашего имени и ответов, и открывается на первом вопросе.</translation>
    </message>
    <message>
        <source>The link holds this scene and its data, and opens at step %1.</source>
        <translation>Ссылка содержит эту сцену и её данные и открывается на шаге %1.</translation>
    </message>
    <message>
        <source>Copy the link</source>
        <translation>Скопировать ссылку</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Поделиться</translation>
    </message>
    <message>
        <source>What to share</source>
        <translation>Чем поделиться</translation>
    </message>
    <message>
        <source>The link</source>
        <translation>Ссылка</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>Сохранить в файл…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Where your class opens Downhill in a browser</source>
        <translation>Адрес, по которому ваша группа открывает Downhill в браузере</translation>
    </message>
    <message>
        <source>A link needs the web address of Downhill&apos;s browser version. Type it above and press Enter; it will be remembered. If there is none, send a file.</source>
        <translation>Для ссылки нужен адрес браузерной версии Downhill. Введите его выше и нажмите Enter: он запомнится. Если такого адреса нет, отправьте файл.</translation>
    </message>
    <message>
        <source>This is too large for a link, whose limit is %1 characters. Save it as a file, and send that.</source>
        <translation>Для ссылки это слишком много: её предел — %1 символов. Сохраните файл и отправьте его.</translation>
    </message>
    <message>
        <source>The link is copied.</source>
        <translation>Ссылка скопирована.</translation>
    </message>
    <message>
        <source>It points at a file on this computer, so others must paste it into their own Downhill.</source>
        <translation>Она ведёт на файл на этом компьютере, поэтому другим придётся вставить её в свой Downhill.</translation>
    </message>
    <message numerus="yes">
        <source>It is %n character(s) long, and chat or mail may cut it off. Put it on a course page, or send a file.</source>
        <translation>
            <numerusform>В ней %n символ, и мессенджер или почта могут её обрезать. Разместите её на странице курса или отправьте файл.</numerusform>
            <numerusform>В ней %n символа, и мессенджер или почта могут её обрезать. Разместите её на странице курса или отправьте файл.</numerusform>
            <numerusform>В ней %n символов, и мессенджер или почта могут её обрезать. Разместите её на странице курса или отправьте файл.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save a file to share</source>
        <translation>Сохранить файл для отправки</translation>
    </message>
    <message>
        <source>shared</source>
        <translation>для-отправки</translation>
    </message>
    <message>
        <source>Saved %1. Others open it like any scene.</source>
        <translation>Файл %1 сохранён. Он открывается как любая сцена.</translation>
    </message>
</context>
<context>
    <name>downhill::Sidebar</name>
    <message>
        <source>Untitled</source>
        <translation>Без названия</translation>
    </message>
    <message>
        <source>Restart the page</source>
        <translation>Начать заново</translation>
    </message>
    <message>
        <source>Start the course</source>
        <translation>Начать курс</translation>
    </message>
    <message>
        <source>Back to the lesson</source>
        <translation>Вернуться к уроку</translation>
    </message>
    <message>
        <source>From “what is a neuron?” to backpropagation, in an evening</source>
        <translation>От вопроса «что такое нейрон?» до обратного распространения ошибки за один вечер</translation>
    </message>
    <message>
        <source>Fewer settings</source>
        <translation>Меньше настроек</translation>
    </message>
    <message>
        <source>All settings</source>
        <translation>Все настройки</translation>
    </message>
    <message>
        <source>Edit the title and notes</source>
        <translation>Изменить название и заметки</translation>
    </message>
    <message>
        <source>Back to the text</source>
        <translation>Вернуться к тексту</translation>
    </message>
    <message>
        <source>Notes for the speaker</source>
        <translation>Заметки лектора</translation>
    </message>
    <message>
        <source>Show the text to the class</source>
        <translation>Показать текст залу</translation>
    </message>
</context>
<context>
    <name>downhill::SolutionPage</name>
    <message>
        <source>Steps to work out</source>
        <translation>Сколько шагов расписать</translation>
    </message>
    <message>
        <source>Decimal places</source>
        <translation>Знаков после точки</translation>
    </message>
    <message>
        <source>Worked solution</source>
        <translation>Подробное решение</translation>
    </message>
    <message>
        <source>From 1 to %1</source>
        <translation>От 1 до %1</translation>
    </message>
    <message>
        <source>One more step</source>
        <translation>Ещё один шаг</translation>
    </message>
    <message>
        <source>Change the numbers</source>
        <translation>Изменить числа</translation>
    </message>
    <message>
        <source>PDF to print…</source>
        <translation>PDF для печати…</translation>
    </message>
    <message>
        <source>Practise these numbers</source>
        <translation>Решить с этими числами</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Шагов</translation>
    </message>
    <message>
        <source>Working out the next step…</source>
        <translation>Вычисляется следующий шаг…</translation>
    </message>
</context>
<context>
    <name>downhill::SpareWriter</name>
    <message>
        <source>The latest changes could not be read, so this is an earlier copy. %1</source>
        <translation>Последние изменения не удалось прочитать, поэтому открыта более ранняя копия. %1</translation>
    </message>
</context>
<context>
    <name>downhill::SpeakerView</name>
    <message>
        <source>Notes for the speaker</source>
        <translation>Заметки лектора</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Следующая страница</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Часы</translation>
    </message>
    <message>
        <source>Answer:</source>
        <translation>Ответ:</translation>
    </message>
    <message>
        <source>The page&apos;s text:</source>
        <translation>Текст страницы:</translation>
    </message>
    <message>
        <source>This is the last page.</source>
        <translation>Это последняя страница.</translation>
    </message>
    <message>
        <source>Next page:</source>
        <translation>Дальше:</translation>
    </message>
</context>
<context>
    <name>downhill::Stage</name>
    <message>
        <source>Settings</source>
        <translation>Настройки</translation>
    </message>
</context>
<context>
    <name>downhill::StageActions</name>
    <message>
        <source>Menu</source>
        <translation>Меню</translation>
    </message>
    <message>
        <source>Demonstrations</source>
        <translation>Демонстрации</translation>
    </message>
    <message>
        <source>Open a scene or a table…</source>
        <translation>Открыть сцену или таблицу…</translation>
    </message>
    <message>
        <source>Reset to the same start</source>
        <translation>Вернуться к тому же старту</translation>
    </message>
    <message>
        <source>New random start</source>
        <translation>Новый случайный старт</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Пуск или пауза</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Далее</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Фаза</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Шаг</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>Эпоха</translation>
    </message>
    <message>
        <source>Stop presenting</source>
        <translation>Закончить показ</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Показ</translation>
    </message>
    <message>
        <source>List the keys</source>
        <translation>Список клавиш</translation>
    </message>
    <message>
        <source>Move by one part of a step, and see its arithmetic</source>
        <translation>Проходить шаг по частям, с вычислениями</translation>
    </message>
    <message>
        <source>Move by one batch of rows</source>
        <translation>Один шаг — один пакет строк</translation>
    </message>
    <message>
        <source>Move by one pass over all the rows</source>
        <translation>Проходить сразу все строки</translation>
    </message>
    <message>
        <source>My book…</source>
        <translation>Мой учебник…</translation>
    </message>
    <message>
        <source>Use my book</source>
        <translation>Перейти на мой учебник</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Примеры</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Справка</translation>
    </message>
    <message>
        <source>Choose a data set…</source>
        <translation>Выбрать данные…</translation>
    </message>
</context>
<context>
    <name>downhill::Steering</name>
    <message>
        <source>%1: from</source>
        <translation>%1: от</translation>
    </message>
    <message>
        <source>%1: to</source>
        <translation>%1: до</translation>
    </message>
    <message>
        <source>Ranges</source>
        <translation>Пределы</translation>
    </message>
    <message>
        <source>Type the ends of the axes. You can also scroll or pinch to zoom.</source>
        <translation>Задать концы осей. Масштаб можно менять также колёсиком или двумя пальцами.</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Вписать</translation>
    </message>
    <message>
        <source>Frame it automatically again (double click, or 0)</source>
        <translation>Снова выбирать пределы автоматически (двойной щелчок или 0)</translation>
    </message>
</context>
<context>
    <name>downhill::StepView</name>
    <message>
        <source>The arithmetic</source>
        <translation>Вычисления</translation>
    </message>
    <message>
        <source>In words</source>
        <translation>Словами</translation>
    </message>
    <message>
        <source>Fewer decimals</source>
        <translation>Меньше знаков</translation>
    </message>
    <message>
        <source>Show one decimal place fewer</source>
        <translation>Показывать на один десятичный знак меньше</translation>
    </message>
    <message>
        <source>More decimals</source>
        <translation>Больше знаков</translation>
    </message>
    <message>
        <source>Show one decimal place more</source>
        <translation>Показывать на один десятичный знак больше</translation>
    </message>
    <message>
        <source>Next or Play goes on from here.</source>
        <translation>«Далее» или «Пуск» продолжит с этого места.</translation>
    </message>
    <message>
        <source>from step %1 to %2</source>
        <translation>от шага %1 к шагу %2</translation>
    </message>
    <message>
        <source>epoch %1</source>
        <translation>эпоха %1</translation>
    </message>
    <message>
        <source>the schedule makes α = %1</source>
        <translation>по расписанию α = %1</translation>
    </message>
    <message>
        <source>%1 of %2 parameters; Phase shows all</source>
        <translation>параметров: %1 из %2; все — в режиме «Фаза»</translation>
    </message>
    <message>
        <source>And %1 more: select one in the diagram to see it first.</source>
        <translation>И ещё %1: выберите нужный на схеме, чтобы увидеть его первым.</translation>
    </message>
    <message>
        <source>Another one</source>
        <translation>Ещё пример</translation>
    </message>
    <message>
        <source>A fresh exercise on the same model, with friendly numbers</source>
        <translation>Новое упражнение на той же модели, с удобными числами</translation>
    </message>
    <message>
        <source>Stop practising</source>
        <translation>Закончить</translation>
    </message>
    <message>
        <source>Show everything again. The report counts what was still open as shown.</source>
        <translation>Снова показать всё. То, что осталось без ответа, отчёт сочтёт показанным.</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Упражнение</translation>
    </message>
    <message>
        <source>Work this step out yourself, and have each value checked</source>
        <translation>Вычислите этот шаг сами, а программа проверит каждое значение</translation>
    </message>
    <message>
        <source>Back to the best step</source>
        <translation>К лучшему шагу</translation>
    </message>
    <message>
        <source>Go to the step at which the error on the rows held out was lowest</source>
        <translation>Перейти к шагу, на котором ошибка на тестовых строках была наименьшей</translation>
    </message>
    <message>
        <source>Change name</source>
        <translation>Сменить имя</translation>
    </message>
    <message>
        <source>Correct the name that this homework is done under</source>
        <translation>Исправить имя, под которым решается это задание</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>Сдать</translation>
    </message>
    <message>
        <source>Save the file to send to your instructor</source>
        <translation>Сохранить файл для преподавателя</translation>
    </message>
    <message>
        <source>step %1: this run stopped at %2</source>
        <translation>шаг %1: этот запуск остановился на шаге %2</translation>
    </message>
    <message>
        <source>%1 of %2 parameters</source>
        <translation>параметров: %1 из %2</translation>
    </message>
    <message>
        <source>… and %1 more.</source>
        <translation>… и ещё %1.</translation>
    </message>
</context>
<context>
    <name>downhill::StepsView</name>
    <message>
        <source>step</source>
        <translation>шаг</translation>
    </message>
    <message>
        <source>row</source>
        <translation>строка</translation>
    </message>
    <message>
        <source>so</source>
        <translation>действие</translation>
    </message>
    <message>
        <source>up</source>
        <translation>вверх</translation>
    </message>
    <message>
        <source>add</source>
        <translation>прибавить</translation>
    </message>
    <message>
        <source>down</source>
        <translation>вниз</translation>
    </message>
    <message>
        <source>subtract</source>
        <translation>вычесть</translation>
    </message>
    <message>
        <source>keep</source>
        <translation>оставить</translation>
    </message>
    <message>
        <source>Steps so far</source>
        <translation>Журнал шагов</translation>
    </message>
    <message>
        <source>weights after each step</source>
        <translation>веса после каждого шага</translation>
    </message>
</context>
<context>
    <name>downhill::StopSection</name>
    <message>
        <source>Stop when</source>
        <translation>Остановка</translation>
    </message>
    <message>
        <source>No mistakes</source>
        <translation>Нет промахов</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Шаг %1</translation>
    </message>
    <message>
        <source>off</source>
        <translation>выкл.</translation>
    </message>
    <message>
        <source>Step limit</source>
        <translation>Макс. шагов</translation>
    </message>
    <message>
        <source>Stop when an epoch changes the error by less than this.</source>
        <translation>Остановиться, если за эпоху ошибка изменится меньше чем на эту величину.</translation>
    </message>
    <message>
        <source>Stop when an epoch moves the weights and biases θ by less than this.</source>
        <translation>Остановиться, если за эпоху веса и смещения θ сдвинутся меньше чем на эту величину.</translation>
    </message>
    <message>
        <source>One epoch</source>
        <translation>Одна эпоха</translation>
    </message>
    <message>
        <source>Early stopping</source>
        <translation>Ранняя остановка</translation>
    </message>
    <message>
        <source>Stop when an epoch ends with the error below this.</source>
        <translation>Остановиться, когда в конце эпохи ошибка станет меньше этого значения.</translation>
    </message>
    <message>
        <source>Stop when the error on the rows held out has reached no new low in this many epochs.</source>
        <translation>Остановиться, если ошибка на тестовых строках не обновляла минимум столько эпох.</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>Ждать эпох</translation>
    </message>
</context>
<context>
    <name>downhill::StripScroller</name>
    <message>
        <source>Copy as text</source>
        <translation>Копировать как текст</translation>
    </message>
    <message>
        <source>Copy as LaTeX</source>
        <translation>Копировать как LaTeX</translation>
    </message>
</context>
<context>
    <name>downhill::SumView</name>
    <message>
        <source>This view needs a network with one input and a hidden layer.</source>
        <translation>Для этой панели нужна сеть с одним входом и скрытым слоем.</translation>
    </message>
    <message>
        <source>Hidden until the step has been worked out.</source>
        <translation>Скрыто, пока шаг не вычислен.</translation>
    </message>
    <message>
        <source>layer %1: each neuron × its weight</source>
        <translation>слой %1: каждый нейрон × его вес</translation>
    </message>
    <message>
        <source>each neuron × its weight</source>
        <translation>каждый нейрон × его вес</translation>
    </message>
    <message>
        <source>for %1</source>
        <translation>для %1</translation>
    </message>
    <message>
        <source>the sum then goes through: %1</source>
        <translation>затем к сумме применяется: %1</translation>
    </message>
    <message>
        <source>neuron %1</source>
        <translation>нейрон %1</translation>
    </message>
    <message>
        <source>their sum</source>
        <translation>их сумма</translation>
    </message>
    <message>
        <source>bias</source>
        <translation>смещение</translation>
    </message>
    <message>
        <source>share of the output&apos;s sum</source>
        <translation>вклад в сумму</translation>
    </message>
</context>
<context>
    <name>downhill::SurfaceSection</name>
    <message>
        <source>Surface</source>
        <translation>Поверхность</translation>
    </message>
    <message>
        <source>Along %1</source>
        <translation>Вдоль %1</translation>
    </message>
    <message>
        <source>Over %1 and %2</source>
        <translation>По %1 и %2</translation>
    </message>
    <message>
        <source>The surface&apos;s first axis</source>
        <translation>Первая ось поверхности</translation>
    </message>
    <message>
        <source>The surface&apos;s second axis</source>
        <translation>Вторая ось поверхности</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>Оси</translation>
    </message>
    <message>
        <source>Freeze all the others</source>
        <translation>Заморозить остальные</translation>
    </message>
    <message>
        <source>Freeze all but the axes</source>
        <translation>Заморозка остальных параметров</translation>
    </message>
    <message>
        <source>The surface then stands still. Otherwise it is a slice that changes shape as the others learn.</source>
        <translation>Тогда поверхность неподвижна. Иначе это сечение, которое меняет форму, пока обучаются остальные параметры.</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Цвет</translation>
    </message>
    <message>
        <source>What colours the ground</source>
        <translation>Чем определяется цвет поверхности</translation>
    </message>
    <message>
        <source>by height</source>
        <translation>по высоте</translation>
    </message>
    <message>
        <source>by where a start ends</source>
        <translation>по исходу спуска</translation>
    </message>
    <message>
        <source>by how long it takes</source>
        <translation>по числу шагов</translation>
    </message>
    <message>
        <source>What lies ahead (H)</source>
        <translation>Что впереди (H)</translation>
    </message>
    <message>
        <source>The dashed path, the colours of the rate slider and the map of starts. Hide them to let a class guess first.</source>
        <translation>Пунктирный путь, цвета ползунка скорости и карта стартов. Скройте их, чтобы аудитория могла сначала угадать.</translation>
    </message>
    <message>
        <source>Lantern (L)</source>
        <translation>Фонарь (L)</translation>
    </message>
    <message>
        <source>Darken all but the patch around the ball, which is all that descent ever sees</source>
        <translation>Затемнить всё, кроме участка вокруг шарика: только его и видит спуск</translation>
    </message>
    <message>
        <source>Downhill arrows</source>
        <translation>Стрелки спуска</translation>
    </message>
    <message>
        <source>The direction of −∇J all over the ground</source>
        <translation>Направление −∇J по всей поверхности</translation>
    </message>
    <message>
        <source>The batch&apos;s own surface</source>
        <translation>Поверхность пакета</translation>
    </message>
    <message>
        <source>Each batch has a surface of its own, which shakes about the one for all rows</source>
        <translation>У каждого пакета своя поверхность, и она колеблется около общей для всех строк</translation>
    </message>
    <message>
        <source>Change the surface&apos;s plane</source>
        <translation>Смена плоскости поверхности</translation>
    </message>
    <message>
        <source>The run&apos;s plane</source>
        <translation>Плоскость пути</translation>
    </message>
    <message>
        <source>On the plane that holds the run</source>
        <translation>В плоскости пути</translation>
    </message>
    <message>
        <source>Each axis then moves all the free parameters together. Otherwise the surface is a slice along two of them, which the run leaves at every step.</source>
        <translation>Тогда вдоль каждой оси меняются сразу все свободные параметры. Иначе поверхность — срез по двум из них, и путь с каждым шагом из него уходит.</translation>
    </message>
</context>
<context>
    <name>downhill::SurfaceView</name>
    <message>
        <source>Gradient</source>
        <translation>Градиент</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Лог.</translation>
    </message>
    <message>
        <source>Logarithmic height, which opens up the bottom of a valley</source>
        <translation>Логарифмическая высота: так лучше видно дно впадины</translation>
    </message>
    <message>
        <source>Reset view</source>
        <translation>Исходный вид</translation>
    </message>
    <message>
        <source>The net is the next batch&apos;s own surface.</source>
        <translation>Сетка — поверхность следующего пакета.</translation>
    </message>
    <message>
        <source>Drag to turn the surface; this turns it back</source>
        <translation>Поверхность можно вращать, потянув за неё; эта кнопка вернёт её обратно</translation>
    </message>
    <message>
        <source>Show the two slices through the ball, their tangents, the gradient ∇J, and the step −α∇J</source>
        <translation>Показать два среза через шарик, касательные к ним, градиент ∇J и шаг −α∇J</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Сечение</translation>
    </message>
    <message>
        <source>An upright plane through the ball. The curve that it cuts is the one in “One weight”.</source>
        <translation>Вертикальная плоскость через шарик. В сечении получается та же кривая, что в виде «Один вес».</translation>
    </message>
    <message>
        <source>The heights are %1.</source>
        <translation>Высоты: %1.</translation>
    </message>
    <message>
        <source>Each axis moves all the free parameters at once.</source>
        <translation>Вдоль каждой оси меняются сразу все свободные параметры.</translation>
    </message>
    <message>
        <source>A slice: the run leaves it, as the other parameters learn too.</source>
        <translation>Сечение: запуск уходит из него, потому что учатся и остальные параметры.</translation>
    </message>
</context>
<context>
    <name>downhill::TableImport</name>
    <message>
        <source>The pasted text is larger than %1 MB.</source>
        <translation>Вставленный текст больше %1 МБ.</translation>
    </message>
    <message>
        <source>Pasted cells</source>
        <translation>Вставленные ячейки</translation>
    </message>
    <message>
        <source>Reading %1: %2%. Dismiss this to cancel.</source>
        <translation>Чтение %1: %2%. Чтобы прервать, закройте это сообщение.</translation>
    </message>
    <message>
        <source>The rows that you had edited are read afresh. Undo brings them back.</source>
        <translation>Строки, которые вы правили, прочитаны заново. «Отменить» вернёт их.</translation>
    </message>
    <message>
        <source>Change the import settings</source>
        <translation>Смена параметров импорта</translation>
    </message>
</context>
<context>
    <name>downhill::TableView</name>
    <message>
        <source>The rows</source>
        <translation>Строки данных</translation>
    </message>
    <message>
        <source>Add a row</source>
        <translation>Добавить</translation>
    </message>
    <message>
        <source>Add a copy of the current row at the end</source>
        <translation>Добавить в конец копию текущей строки</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Delete the current row</source>
        <translation>Удалить текущую строку</translation>
    </message>
    <message>
        <source>grey rows are held out</source>
        <translation>серые строки — тестовые</translation>
    </message>
    <message>
        <source>A formula has no data.</source>
        <translation>У формулы нет данных.</translation>
    </message>
    <message>
        <source>Wrong rows</source>
        <translation>Промахи</translation>
    </message>
    <message>
        <source>List only the rows that the network gets wrong</source>
        <translation>Показать только строки, на которых сеть ошибается</translation>
    </message>
    <message>
        <source>wrong: %1 of %2</source>
        <translation>промахов: %1 из %2</translation>
    </message>
    <message>
        <source>yellow answers are wrong</source>
        <translation>жёлтым отмечены промахи</translation>
    </message>
    <message>
        <source>only %1, taken for %2</source>
        <translation>только %1 с ответом %2</translation>
    </message>
</context>
<context>
    <name>downhill::TaskForm</name>
    <message>
        <source>none</source>
        <translation>нет</translation>
    </message>
    <message>
        <source>As in the file</source>
        <translation>Как в файле</translation>
    </message>
    <message>
        <source>Choose a goal…</source>
        <translation>Выберите цель…</translation>
    </message>
    <message>
        <source>Per cent, at least</source>
        <translation>Процент, не ниже</translation>
    </message>
    <message>
        <source>Up to step</source>
        <translation>До шага</translation>
    </message>
    <message>
        <source>To the value</source>
        <translation>К значению</translation>
    </message>
    <message>
        <source>Error, at most</source>
        <translation>Ошибка, не выше</translation>
    </message>
    <message>
        <source>Goal of the task</source>
        <translation>Цель задания</translation>
    </message>
    <message>
        <source>The parameter to move</source>
        <translation>Параметр, который нужно сдвинуть</translation>
    </message>
    <message>
        <source>Give or take</source>
        <translation>С точностью до</translation>
    </message>
    <message>
        <source>By step</source>
        <translation>Не позже шага</translation>
    </message>
    <message>
        <source>What students are to do</source>
        <translation>Что нужно сделать</translation>
    </message>
    <message>
        <source>Shown when it is done</source>
        <translation>Слова после выполнения</translation>
    </message>
    <message>
        <source>any</source>
        <translation>любого</translation>
    </message>
    <message>
        <source>Students get it under “Show me how”, and a presenter&apos;s clicker shows it.</source>
        <translation>Студенты смогут его посмотреть, а на лекции его покажет пульт.</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Задание</translation>
    </message>
    <message>
        <source>Drop the solution that is kept</source>
        <translation>Удалить сохранённое решение</translation>
    </message>
    <message>
        <source>Keep the screen as its solution</source>
        <translation>Сохранить экран как решение</translation>
    </message>
    <message>
        <source>Play alone meets the goal, at step %1.</source>
        <translation>Достаточно нажать «Пуск»: цель достигается на шаге %1.</translation>
    </message>
    <message numerus="yes">
        <source>It keeps %n remark(s) on wrong tries from its file.</source>
        <translation>
            <numerusform>Из файла сохраняется %n замечание к неверным попыткам.</numerusform>
            <numerusform>Из файла сохраняются %n замечания к неверным попыткам.</numerusform>
            <numerusform>Из файла сохраняются %n замечаний к неверным попыткам.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>downhill::TextView</name>
    <message>
        <source>Hidden until it has been worked out, in the phase “%1”.</source>
        <translation>Скрыто, пока не будет вычислено в фазе «%1».</translation>
    </message>
    <message>
        <source>A formula has no neurons.</source>
        <translation>У формулы нет нейронов.</translation>
    </message>
    <message>
        <source>No step can be taken from here.</source>
        <translation>Отсюда нельзя сделать шаг.</translation>
    </message>
</context>
<context>
    <name>downhill::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>Шкала шагов</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Темп</translation>
    </message>
    <message>
        <source>Drag to go to any step. Small marks show where you changed something.</source>
        <translation>Перетащите, чтобы перейти к любому шагу. Метки показывают, где вы что-то изменили.</translation>
    </message>
    <message>
        <source>flat out</source>
        <translation>максимум</translation>
    </message>
    <message>
        <source>%1 a second</source>
        <translation>%1 в секунду</translation>
    </message>
</context>
<context>
    <name>downhill::TrainingSection</name>
    <message>
        <source>Training</source>
        <translation>Обучение</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Правило</translation>
    </message>
    <message>
        <source>Update rule</source>
        <translation>Правило обновления весов</translation>
    </message>
    <message>
        <source>Change the rule</source>
        <translation>Смена правила</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>Размер пакета</translation>
    </message>
    <message>
        <source>all</source>
        <translation>все</translation>
    </message>
    <message>
        <source>Change the batch size</source>
        <translation>Изменение размера пакета</translation>
    </message>
    <message>
        <source>How many rows each step sees: “all”, a mini-batch such as 10, or 1 to go row by row</source>
        <translation>Сколько строк видит каждый шаг: «все», мини-пакет (например, 10) или 1, чтобы идти по одной строке</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>Пакет</translation>
    </message>
    <message>
        <source>Shuffle the rows each epoch</source>
        <translation>Перемешивать строки</translation>
    </message>
    <message>
        <source>Shuffle the rows</source>
        <translation>Переключение перемешивания</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>Дополнительно</translation>
    </message>
    <message>
        <source>Tune the rule</source>
        <translation>Настройка правила</translation>
    </message>
    <message>
        <source>off</source>
        <translation>выкл.</translation>
    </message>
    <message>
        <source>Change a penalty</source>
        <translation>Изменение штрафа</translation>
    </message>
    <message>
        <source>Adds this times Σ|w| to the error, which drives small weights to 0</source>
        <translation>Добавляет к ошибке Σ|w| с этим коэффициентом, что сводит малые веса к 0</translation>
    </message>
    <message>
        <source>Adds this times ½Σw² to the error, which keeps all weights small</source>
        <translation>Добавляет к ошибке ½Σw² с этим коэффициентом, что не даёт весам расти</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Скорость</translation>
    </message>
    <message>
        <source>Rate schedule</source>
        <translation>Расписание скорости обучения</translation>
    </message>
    <message>
        <source>Change the schedule</source>
        <translation>Изменение расписания</translation>
    </message>
    <message>
        <source>Period in steps</source>
        <translation>Период в шагах</translation>
    </message>
    <message>
        <source>The steps in which the rate shrinks by the factor, or in which a cosine brings it to 0</source>
        <translation>За сколько шагов скорость умножается на множитель или по косинусу доходит до 0</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Период</translation>
    </message>
    <message>
        <source>Factor</source>
        <translation>Множитель</translation>
    </message>
</context>
<context>
    <name>downhill::Transport</name>
    <message>
        <source>Step</source>
        <translation>Шаг</translation>
    </message>
    <message>
        <source>Error J</source>
        <translation>Ошибка J</translation>
    </message>
</context>
<context>
    <name>downhill::Tutor</name>
    <message>
        <source>Show me how</source>
        <translation>Показать решение</translation>
    </message>
    <message>
        <source>See it happen</source>
        <translation>Посмотреть</translation>
    </message>
    <message>
        <source>Answer first, and the step will go on.</source>
        <translation>Сначала ответьте, и тогда шаг можно будет продолжить.</translation>
    </message>
</context>
<context>
    <name>downhill::TypedNumber</name>
    <message>
        <source>“%1” will not do here, so the field is as it was.</source>
        <translation>«%1» здесь не подходит, поэтому значение осталось прежним.</translation>
    </message>
</context>
<context>
    <name>downhill::UndoOffer</name>
    <message>
        <source>Undo</source>
        <translation>Отменить</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Закрыть</translation>
    </message>
</context>
<context>
    <name>downhill::UnitsNote</name>
    <message>
        <source>In the data&apos;s own units</source>
        <translation>В исходных единицах</translation>
    </message>
    <message>
        <source>The weights take scaled inputs</source>
        <translation>Входы масштабированы</translation>
    </message>
</context>
<context>
    <name>downhill::Value</name>
    <message>
        <source>Change a stop test</source>
        <translation>Изменение условия остановки</translation>
    </message>
    <message>
        <source>Type 1e-9 for 10⁻⁹, or 0 to turn the test off.</source>
        <translation>Введите 1e-9 для 10⁻⁹ или 0, чтобы выключить проверку.</translation>
    </message>
</context>
<context>
    <name>downhill::WeightView</name>
    <message>
        <source>The weight to move along</source>
        <translation>Вес, вдоль которого идёт движение</translation>
    </message>
    <message>
        <source>Secant</source>
        <translation>Секущая</translation>
    </message>
    <message>
        <source>Shrink Δw, and the secant turns into the tangent</source>
        <translation>Уменьшайте Δw, и секущая превратится в касательную</translation>
    </message>
    <message>
        <source>Other side</source>
        <translation>Другой склон</translation>
    </message>
    <message>
        <source>Start on the other side of the lowest point. A click on the plot sets any start.</source>
        <translation>Начать по другую сторону от низшей точки. Щелчок по графику задаёт любой старт.</translation>
    </message>
    <message>
        <source>φ = %1° if both axes had one scale</source>
        <translation>φ = %1° при равном масштабе осей</translation>
    </message>
    <message>
        <source>the others stay as they are now</source>
        <translation>остальные не меняются</translation>
    </message>
    <message>
        <source>off the plot</source>
        <translation>за краем графика</translation>
    </message>
    <message>
        <source>tan φ</source>
        <translation>tg φ</translation>
    </message>
    <message>
        <source>Not drawn, being off this curve: %1.</source>
        <translation>Не показано (вне этой кривой): %1.</translation>
    </message>
</context>
<context>
    <name>downhill::WhyView</name>
    <message>
        <source>The arithmetic</source>
        <translation>Вычисления</translation>
    </message>
    <message>
        <source>In words</source>
        <translation>Словами</translation>
    </message>
    <message>
        <source>Why %1? Hidden neuron %2 speaks most for it</source>
        <translation>Почему %1? Больше всех за это скрытый нейрон %2</translation>
    </message>
    <message>
        <source>click any neuron to open it up</source>
        <translation>щёлкните по любому нейрону, чтобы раскрыть его</translation>
    </message>
    <message>
        <source>the output for %1</source>
        <translation>выход для «%1»</translation>
    </message>
    <message>
        <source>hidden neuron %1</source>
        <translation>скрытый нейрон %1</translation>
    </message>
    <message>
        <source>neuron %1 of hidden layer %2</source>
        <translation>нейрон %1 скрытого слоя %2</translation>
    </message>
    <message>
        <source>Point at a cell, or tap it, to see its product.</source>
        <translation>Укажите клетку, чтобы увидеть произведение.</translation>
    </message>
    <message>
        <source>Each pixel is multiplied by its weight.</source>
        <translation>Каждый пиксель умножается на свой вес.</translation>
    </message>
    <message>
        <source>Each answer of the layer before is multiplied by its weight.</source>
        <translation>Каждый выход предыдущего слоя умножается на свой вес.</translation>
    </message>
    <message>
        <source>The blue products add %1, and the orange ones take away %2.</source>
        <translation>Синие произведения прибавляют %1, а оранжевые отнимают %2.</translation>
    </message>
    <message>
        <source>The last line is what this neuron adds to the sum for %1.</source>
        <translation>Последняя строка — вклад нейрона в сумму для «%1».</translation>
    </message>
    <message>
        <source>picture</source>
        <translation>картинка</translation>
    </message>
    <message>
        <source>layer before</source>
        <translation>прошлый слой</translation>
    </message>
    <message>
        <source>weights</source>
        <translation>веса</translation>
    </message>
    <message>
        <source>products</source>
        <translation>произведения</translation>
    </message>
</context>
<context>
    <name>downhill::WordsEditor</name>
    <message>
        <source>Scene title</source>
        <translation>Название сцены</translation>
    </message>
    <message>
        <source>Scene notes</source>
        <translation>Заметки к сцене</translation>
    </message>
    <message>
        <source>Notes, with **bold** and $formulas$</source>
        <translation>Заметки; можно **жирный шрифт** и $формулы$</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Change the title</source>
        <translation>Смена названия</translation>
    </message>
    <message>
        <source>Change the notes</source>
        <translation>Правка заметок</translation>
    </message>
</context>
<context>
    <name>downhill::WorksheetDialog</name>
    <message>
        <source>Worksheets</source>
        <translation>Листы с заданиями</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Сохранить…</translation>
    </message>
    <message>
        <source>none: the scene&apos;s own numbers</source>
        <translation>нет: числа самой сцены</translation>
    </message>
    <message>
        <source>The same seed gives the same variants again. It is printed on the key.</source>
        <translation>То же зерно снова даёт те же варианты. Оно напечатано в решениях.</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>Варианты</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Зерно</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Язык</translation>
    </message>
    <message>
        <source>The worked key and a table of the answers are saved beside the sheets.</source>
        <translation>Решения и таблица ответов сохраняются рядом с листами.</translation>
    </message>
    <message>
        <source>Give the formulas</source>
        <translation>Привести формулы</translation>
    </message>
    <message>
        <source>Sheets to print (PDF)</source>
        <translation>Листы для печати (PDF)</translation>
    </message>
    <message>
        <source>A Moodle quiz (XML)</source>
        <translation>Тест для Moodle (XML)</translation>
    </message>
    <message>
        <source>Make</source>
        <translation>Создать</translation>
    </message>
    <message>
        <source>Import it into the question bank, and draw a random question from its category.</source>
        <translation>Импортируйте его в банк вопросов и добавьте в тест случайный вопрос из его категории.</translation>
    </message>
</context>
</TS>
