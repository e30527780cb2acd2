<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name></name>
    <message>
        <source>usage: </source>
        <translation>использование: </translation>
    </message>
    <message>
        <source>show this help message and exit</source>
        <translation>показать эту справку и выйти</translation>
    </message>
    <message>
        <source>expected one argument</source>
        <translation>нужно одно значение</translation>
    </message>
    <message>
        <source>“{text}” is not a whole number from {least} to {most}.</source>
        <translation>«{text}» — не целое число от {least} до {most}.</translation>
    </message>
    <message>
        <source>the terrain list&apos;s encoding, such as cp1251; by default it is guessed</source>
        <translation>кодировка списка, например cp1251; по умолчанию угадывается</translation>
    </message>
    <message>
        <source>the file to write; with --count, a folder</source>
        <translation>куда записать файл; с --count — папка</translation>
    </message>
    <message>
        <source>points per side (200)</source>
        <translation>очков на банду (200)</translation>
    </message>
    <message>
        <source>the same seed and options give the same game</source>
        <translation>номер варианта: с тем же номером и параметрами получится та же партия</translation>
    </message>
    <message>
        <source>this many games, with seeds that count up</source>
        <translation>сколько партий создать; номера вариантов идут подряд</translation>
    </message>
    <message>
        <source>deal only from this terrain list</source>
        <translation>брать элементы только из этого списка ландшафта</translation>
    </message>
    <message>
        <source>replace files that exist</source>
        <translation>заменять существующие файлы</translation>
    </message>
    <message>
        <source>leave out your saved house rules</source>
        <translation>не применять сохранённые домашние правила</translation>
    </message>
    <message>
        <source>search for an even table</source>
        <translation>подобрать сбалансированный стол</translation>
    </message>
    <message>
        <source>a .pdf, .svg, .png, .jpg or .dd2vtt file</source>
        <translation>файл .pdf, .svg, .png, .jpg или .dd2vtt</translation>
    </message>
    <message>
        <source>by default, the usual paper of your country</source>
        <translation>по умолчанию — формат бумаги, принятый в вашей стране</translation>
    </message>
    <message>
        <source>add full-size outlines to cut out</source>
        <translation>добавить шаблоны в натуральную величину для вырезания</translation>
    </message>
    <message>
        <source>leave the dice to be rolled on the night</source>
        <translation>только ландшафт: кубики бросят перед игрой</translation>
    </message>
    <message>
        <source>black lines, for any printer</source>
        <translation>чёрные линии, для любого принтера</translation>
    </message>
    <message>
        <source>exactly the table, at N pixels an inch</source>
        <translation>только сам стол, N пикселей на дюйм</translation>
    </message>
    <message>
        <source>a handout, with secret tasks on slips to fold</source>
        <translation>памятка и карточки секретных задач</translation>
    </message>
    <message>
        <source>a paper kit, with the bands as folded figures</source>
        <translation>бумажный набор с бандами в виде складных моделей</translation>
    </message>
    <message>
        <source>a paper kit, without roads, water, fields and other flat ground</source>
        <translation>бумажный набор без дорог, воды, полей и прочих плоских элементов</translation>
    </message>
    <message>
        <source>a paper kit, without these pieces: 3,7 or, for several tables, 1.3,2.7</source>
        <translation>бумажный набор без этих элементов: 3,7 или, для нескольких столов, 1.3,2.7</translation>
    </message>
    <message>
        <source>leave out the zones</source>
        <translation>без зон</translation>
    </message>
    <message>
        <source>leave out the grid and the quarter lines</source>
        <translation>без сетки и границ четвертей</translation>
    </message>
    <message>
        <source>leave out the markers</source>
        <translation>без маркеров</translation>
    </message>
    <message>
        <source>draw the pieces and the ground, instead of showing their photographs</source>
        <translation>рисовать элементы и покрытие стола, а не показывать их фотографии</translation>
    </message>
    <message>
        <source>how the table is drawn</source>
        <translation>как нарисовать стол</translation>
    </message>
    <message>
        <source>turn the table clockwise: 0 looks from the south, and 90 from the east</source>
        <translation>повернуть стол по часовой стрелке: 0 — вид с юга, 90 — с востока</translation>
    </message>
    <message>
        <source>the longer side of a PNG or JPEG (2000)</source>
        <translation>длинная сторона PNG или JPEG (2000)</translation>
    </message>
    <message>
        <source>the title of a pack</source>
        <translation>заголовок комплекта</translation>
    </message>
    <message>
        <source>the language of messages</source>
        <translation>язык сообщений</translation>
    </message>
    <message>
        <source>Plans tables for a samurai skirmish game. Alone, or with a FILE, it opens the window.</source>
        <translation>Планирует столы для самурайского варгейма. Без аргументов или с одним файлом открывает окно.</translation>
    </message>
    <message>
        <source>show the version and exit</source>
        <translation>показать версию и выйти</translation>
    </message>
    <message>
        <source>for programs, in inches</source>
        <translation>вывод для программ, в дюймах</translation>
    </message>
    <message>
        <source>list the paper starter kit, print it, or add it to My terrain</source>
        <translation>показать стартовый бумажный набор, напечатать его или добавить в «Мой ландшафт»</translation>
    </message>
    <message>
        <source>list the scenarios, or explain one</source>
        <translation>перечислить сценарии или объяснить один</translation>
    </message>
    <message>
        <source>positional arguments:</source>
        <translation>позиционные аргументы:</translation>
    </message>
    <message>
        <source>options:</source>
        <translation>параметры:</translation>
    </message>
    <message>
        <source>error: </source>
        <translation>ошибка: </translation>
    </message>
    <message>
        <source>the following arguments are required</source>
        <translation>не хватает обязательных аргументов</translation>
    </message>
    <message>
        <source>unrecognized arguments</source>
        <translation>неизвестные аргументы</translation>
    </message>
    <message>
        <source>invalid choice</source>
        <translation>недопустимое значение</translation>
    </message>
    <message>
        <source>choose from</source>
        <translation>возможны:</translation>
    </message>
    <message>
        <source>argument </source>
        <translation>аргумент </translation>
    </message>
    <message>
        <source>Type a number from 1 to {most}.</source>
        <translation>Введите число от 1 до {most}.</translation>
    </message>
    <message>
        <source>how lengths are shown</source>
        <translation>единицы длины</translation>
    </message>
    <message>
        <source>roll a game and play out its set-up</source>
        <translation>сделать броски и подготовить стол к партии</translation>
    </message>
    <message>
        <source>say what is on a table</source>
        <translation>описать, что стоит на столе</translation>
    </message>
    <message>
        <source>list every broken rule</source>
        <translation>перечислить все нарушенные правила</translation>
    </message>
    <message>
        <source>write a set-up sheet; several files make one PDF pack</source>
        <translation>создать схему стола; из нескольких файлов получится один комплект в PDF</translation>
    </message>
    <message>
        <source>compare the sides of a table</source>
        <translation>сравнить стороны стола</translation>
    </message>
    <message>
        <source>show a terrain list as it was understood</source>
        <translation>показать, как прочитан список ландшафта</translation>
    </message>
    <message>
        <source>The output could not be written: {reason}.</source>
        <translation>Не удалось вывести результат: {reason}.</translation>
    </message>
    <message>
        <source>Wrote {path} (seed {seed}).</source>
        <translation>Записано: {path} (вариант {seed}).</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n game(s) to {path}, from seed {seed}.</source>
        <translation>
            <numerusform>В {path} записана %n партия, начиная с варианта {seed}.</numerusform>
            <numerusform>В {path} записаны %n партии, начиная с варианта {seed}.</numerusform>
            <numerusform>В {path} записано %n партий, начиная с варианта {seed}.</numerusform>
        </translation>
    </message>
    <message>
        <source>one that `skirmish scenarios` lists, or a .toml file</source>
        <translation>из списка `skirmish scenarios` или файл .toml</translation>
    </message>
    <message>
        <source>how many play, where the scenario leaves it open</source>
        <translation>число сторон, если сценарий даёт выбор</translation>
    </message>
    <message>
        <source>such as 36x36, 90x90cm or 3x3ft; by default the scenario&apos;s</source>
        <translation>например 36x36, 90x90cm или 3x3ft; по умолчанию как в сценарии</translation>
    </message>
    <message>
        <source>their scale (28)</source>
        <translation>масштаб моделей в мм (28)</translation>
    </message>
    <message>
        <source>how long an inch of the rules is; by default what suits the figures</source>
        <translation>чему равен дюйм правил; по умолчанию зависит от масштаба моделей</translation>
    </message>
    <message>
        <source>keep this layout&apos;s locked pieces, regions and markers, and roll the rest</source>
        <translation>оставить закреплённые элементы, области и маркеры этого стола, а остальное определить бросками</translation>
    </message>
    <message>
        <source>one club night of this many tables, which share the terrain list</source>
        <translation>один клубный вечер: столько столов из одного списка ландшафта</translation>
    </message>
    <message>
        <source>compose this place, instead of the standard terrain</source>
        <translation>построить такую локацию вместо ландшафта по книге</translation>
    </message>
    <message>
        <source>how full the place is (usual)</source>
        <translation>насколько плотно заполнен стол (usual)</translation>
    </message>
    <message>
        <source>whether the place has water; by default the seed decides</source>
        <translation>есть ли на столе вода; по умолчанию зависит от варианта</translation>
    </message>
    <message>
        <source>the table&apos;s colours (spring)</source>
        <translation>время года, от него зависят цвета (spring)</translation>
    </message>
    <message>
        <source>add paper pieces where the terrain list falls short</source>
        <translation>добавить бумажные элементы, если в списке ландшафта чего-то не хватает</translation>
    </message>
    <message>
        <source>Your saved house rules cannot be read. Add --standard-rules to go without.</source>
        <translation>Сохранённые домашние правила не читаются. Чтобы обойтись без них, добавьте --standard-rules.</translation>
    </message>
    <message>
        <source>Your saved house rules apply. Add --standard-rules to go without.</source>
        <translation>Действуют сохранённые домашние правила. Чтобы обойтись без них, добавьте --standard-rules.</translation>
    </message>
    <message numerus="yes">
        <source>Wrote a club night of %n table(s) to {path}, from seed {seed}.</source>
        <translation>
            <numerusform>В {path} записан клубный вечер на %n стол, начиная с варианта {seed}.</numerusform>
            <numerusform>В {path} записан клубный вечер на %n стола, начиная с варианта {seed}.</numerusform>
            <numerusform>В {path} записан клубный вечер на %n столов, начиная с варианта {seed}.</numerusform>
        </translation>
    </message>
    <message>
        <source>No rule is broken.</source>
        <translation>Правила не нарушены.</translation>
    </message>
    <message>
        <source>Wrote {path}.</source>
        <translation>Записано: {path}.</translation>
    </message>
    <message>
        <source>or until a band is beaten</source>
        <translation>или до разгрома банды</translation>
    </message>
    <message>
        <source>Sight</source>
        <translation>Видимость</translation>
    </message>
    <message>
        <source>on every turn</source>
        <translation>всю игру</translation>
    </message>
    <message>
        <source>The shorter limit on sight holds.</source>
        <translation>Из двух ограничений видимости действует более строгое.</translation>
    </message>
    <message>
        <source>The higher die chooses {choices}. Roll ties again.</source>
        <translation>У кого выпало больше, тот выбирает: {choices}. При равенстве перебросьте.</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>Зоны</translation>
    </message>
    <message>
        <source>The higher die picks a side and deploys first. Roll ties again.</source>
        <translation>У кого выпало больше, тот выбирает сторону стола и начинает расстановку банд. При равенстве перебросьте.</translation>
    </message>
    <message>
        <source>The higher die picks a zone and deploys first. Roll ties again.</source>
        <translation>Кто выбросит больше, выбирает зону и расставляется раньше. При ничьей бросьте снова.</translation>
    </message>
    <message>
        <source>The higher die deploys first. Roll ties again.</source>
        <translation>У кого выпало больше, тот начинает расстановку банд. При равенстве перебросьте.</translation>
    </message>
    <message>
        <source>Sides</source>
        <translation>Стороны</translation>
    </message>
    <message>
        <source>{player} deploys first.</source>
        <translation>{player} начинает расстановку банд.</translation>
    </message>
    <message>
        <source>door to {time}</source>
        <translation>дверью на {time}</translation>
    </message>
    <message>
        <source>points to {time}</source>
        <translation>направление на {time}</translation>
    </message>
    <message>
        <source>Measure inward from the nearest edges, and put the piece&apos;s dot there.</source>
        <translation>Отмерьте от ближайших краёв и поставьте туда точку элемента.</translation>
    </message>
    <message>
        <source>12:00 is the top of the map.</source>
        <translation>12:00 — верх карты.</translation>
    </message>
    <message>
        <source>A line&apos;s later points give only the figure that changes.</source>
        <translation>У следующих точек линии дано только то число, которое меняется.</translation>
    </message>
    <message>
        <source>A square is {step}.</source>
        <translation>Клетка — {step}.</translation>
    </message>
    <message>
        <source>Deployment</source>
        <translation>Расстановка банд</translation>
    </message>
    <message>
        <source>The goal</source>
        <translation>Цель игры</translation>
    </message>
    <message>
        <source>Reserves</source>
        <translation>Резервы</translation>
    </message>
    <message>
        <source>Where you start</source>
        <translation>Где вы начинаете</translation>
    </message>
    <message>
        <source>How to move</source>
        <translation>Как двигаться</translation>
    </message>
    <message>
        <source>The bands</source>
        <translation>Банды</translation>
    </message>
    <message>
        <source>Weather and light</source>
        <translation>Погода и время суток</translation>
    </message>
    <message>
        <source>How to score</source>
        <translation>За что дают очки</translation>
    </message>
    <message>
        <source>When it ends</source>
        <translation>Конец игры</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Счёт</translation>
    </message>
    <message>
        <source>No scenario</source>
        <translation>Без сценария</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Как играть</translation>
    </message>
    <message>
        <source>Worth {points} points. Show it at the end.</source>
        <translation>Даёт +{points} к победным очкам. Покажите в конце игры.</translation>
    </message>
    <message>
        <source>Secret task</source>
        <translation>Секретная задача</translation>
    </message>
    <message>
        <source>Cut the slips out and fold them at the dashes, print inside. Each player draws one of their own six. In the program, tick “Real die” and enter the slip&apos;s die at the end.</source>
        <translation>Вырежьте карточки и сложите по пунктиру текстом внутрь. Каждый игрок тянет одну из своих шести. В программе отметьте «Свой кубик», а в конце игры введите число с карточки.</translation>
    </message>
    <message>
        <source>Still to be placed</source>
        <translation>Ещё не на столе</translation>
    </message>
    <message>
        <source>Set aside for lack of room</source>
        <translation>Отложено: не хватило места</translation>
    </message>
    <message>
        <source>Secret task: roll and hide the die</source>
        <translation>Секретная задача: бросьте и спрячьте кубик</translation>
    </message>
    <message>
        <source>Quick-build sheet</source>
        <translation>Краткая схема</translation>
    </message>
    <message>
        <source>Build the table to the inch, in a few minutes.</source>
        <translation>Собрать стол за несколько минут, с точностью до дюйма.</translation>
    </message>
    <message>
        <source>Set-up sheet</source>
        <translation>Подробная схема</translation>
    </message>
    <message>
        <source>To a quarter of an inch, with the rules in full.</source>
        <translation>С точностью до четверти дюйма и со всеми правилами.</translation>
    </message>
    <message>
        <source>Handout</source>
        <translation>Памятка</translation>
    </message>
    <message>
        <source>One page that explains the game to a newcomer.</source>
        <translation>Игра для новичка на одной странице.</translation>
    </message>
    <message>
        <source>Paper kit</source>
        <translation>Бумажный набор</translation>
    </message>
    <message>
        <source>The terrain that you lack, to cut out, fold and glue.</source>
        <translation>Недостающий ландшафт: вырезать, согнуть и склеить.</translation>
    </message>
    <message>
        <source>The winner, and the score line by line.</source>
        <translation>Победитель и подробный подсчёт очков.</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Итоги</translation>
    </message>
    <message>
        <source>Every table of a club night, on one dated page.</source>
        <translation>Все столы клубного вечера на одной странице с датой.</translation>
    </message>
    <message>
        <source>The table as it will stand, framed as a print.</source>
        <translation>Стол в объёме, оформленный как гравюра.</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Картинка</translation>
    </message>
    <message>
        <source>The table alone, to post or to send.</source>
        <translation>Только стол: выложить в сеть или переслать.</translation>
    </message>
    <message>
        <source>For a phone</source>
        <translation>Для телефона</translation>
    </message>
    <message>
        <source>Mat</source>
        <translation>Игровой мат</translation>
    </message>
    <message>
        <source>For Tabletop Simulator, a print shop or a flat screen.</source>
        <translation>Для Tabletop Simulator, типографии или экрана-стола.</translation>
    </message>
    <message>
        <source>Full size</source>
        <translation>Масштаб 1:1</translation>
    </message>
    <message>
        <source>The whole table at 1:1, on pages to join.</source>
        <translation>Весь стол на листах для склейки.</translation>
    </message>
    <message>
        <source>Virtual table</source>
        <translation>Виртуальный стол</translation>
    </message>
    <message>
        <source>Universal VTT with walls, for Foundry and others.</source>
        <translation>Universal VTT со стенами, для Foundry и других программ.</translation>
    </message>
    <message>
        <source>Diorama</source>
        <translation>Диорама</translation>
    </message>
    <message>
        <source>To build</source>
        <translation>Для сборки</translation>
    </message>
    <message>
        <source>To play</source>
        <translation>Для игры</translation>
    </message>
    <message>
        <source>To show</source>
        <translation>Для показа</translation>
    </message>
    <message>
        <source>For other programs</source>
        <translation>Для других программ</translation>
    </message>
    <message>
        <source>Build from the screen, a few pieces at a time.</source>
        <translation>Собирайте по экрану, по нескольку элементов.</translation>
    </message>
    <message>
        <source>Full-size template</source>
        <translation>Шаблон в натуральную величину</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>Ключевой объект</translation>
    </message>
    <message>
        <source>Club night</source>
        <translation>Клубный вечер</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Тур {number}</translation>
    </message>
    <message>
        <source>Table {number}</source>
        <translation>Стол {number}</translation>
    </message>
    <message>
        <source>Tables {numbers}</source>
        <translation>Столы {numbers}</translation>
    </message>
    <message>
        <source>Sitting out: {players}.</source>
        <translation>Без игры в этом туре: {players}.</translation>
    </message>
    <message>
        <source>Add a table to seat them.</source>
        <translation>Чтобы они сыграли, добавьте стол.</translation>
    </message>
    <message>
        <source>{player} has more than one seat: {tables}.</source>
        <translation>{player} занимает несколько мест ({tables}).</translation>
    </message>
    <message>
        <source>Playing: turn {turn}</source>
        <translation>Идёт {turn}‑й ход</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Игрок</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Побед</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Ничьих</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Пораж.</translation>
    </message>
    <message>
        <source>Scored</source>
        <translation>Набрано</translation>
    </message>
    <message>
        <source>Conceded</source>
        <translation>Отдано</translation>
    </message>
    <message>
        <source>{place}. {name}: won {won}, drawn {drawn}, lost {lost}; {scored} points for, {conceded} against</source>
        <translation>{place}. {name}: побед — {won}, ничьих — {drawn}, поражений — {lost}; очки {scored} : {conceded}</translation>
    </message>
    <message>
        <source>Worth a look: {fault}</source>
        <translation>Стоит проверить: {fault}</translation>
    </message>
    <message>
        <source>{piece}: the tables need {needed}, but no owned piece has that name.</source>
        <translation>{piece}: для столов нужно {needed}, а в коллекции нет ничего с таким названием.</translation>
    </message>
    <message>
        <source>It is on tables {numbers}.</source>
        <translation>Столы: {numbers}.</translation>
    </message>
    <message>
        <source>up to {size}</source>
        <translation>до {size}</translation>
    </message>
    <message numerus="yes">
        <source>%n table(s)</source>
        <translation>
            <numerusform>%n стол</numerusform>
            <numerusform>%n стола</numerusform>
            <numerusform>%n столов</numerusform>
        </translation>
    </message>
    <message>
        <source>2.14 is piece 14 of table 2</source>
        <translation>2.14 — элемент 14 со стола 2</translation>
    </message>
    <message>
        <source>The pieces have the numbers of the set-up sheet</source>
        <translation>Номера элементов те же, что на подробной схеме</translation>
    </message>
    <message numerus="yes">
        <source>Without the %n piece(s) that you own</source>
        <translation>
            <numerusform>Без %n элемента из вашей коллекции</numerusform>
            <numerusform>Без %n элементов из вашей коллекции</numerusform>
            <numerusform>Без %n элементов из вашей коллекции</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sheet(s) of card, and a page of instructions</source>
        <translation>
            <numerusform>%n лист картона и страница с инструкцией</numerusform>
            <numerusform>%n листа картона и страница с инструкцией</numerusform>
            <numerusform>%n листов картона и страница с инструкцией</numerusform>
        </translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Стол</translation>
    </message>
    <message>
        <source>Club night pack</source>
        <translation>Комплект для клубного вечера</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Ландшафт</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s)</source>
        <translation>
            <numerusform>%n элемент</numerusform>
            <numerusform>%n элемента</numerusform>
            <numerusform>%n элементов</numerusform>
        </translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Столы</translation>
    </message>
    <message>
        <source>Stand-ins</source>
        <translation>Замены</translation>
    </message>
    <message>
        <source>Mat or board</source>
        <translation>Мат или игровое поле</translation>
    </message>
    <message>
        <source>{count} more than the collection has</source>
        <translation>на {count} больше, чем в коллекции</translation>
    </message>
    <message>
        <source>What to bring from the cupboard</source>
        <translation>Что взять из коллекции</translation>
    </message>
    <message>
        <source>Bring</source>
        <translation>Взять</translation>
    </message>
    <message>
        <source>Piece</source>
        <translation>Элемент</translation>
    </message>
    <message>
        <source>On tables</source>
        <translation>На столах</translation>
    </message>
    <message>
        <source>Short by</source>
        <translation>Не хватает</translation>
    </message>
    <message>
        <source>{width} wide</source>
        <translation>ширина {width}</translation>
    </message>
    <message>
        <source>off the table</source>
        <translation>вне стола</translation>
    </message>
    <message>
        <source>Marker {number}</source>
        <translation>Маркер {number}</translation>
    </message>
    <message>
        <source>{length} long, {width} wide</source>
        <translation>длина {length}, ширина {width}</translation>
    </message>
    <message>
        <source>joins {number}</source>
        <translation>стыкуется с {number}</translation>
    </message>
    <message>
        <source>starts a run</source>
        <translation>начало цепочки</translation>
    </message>
    <message>
        <source>by its stem</source>
        <translation>ножкой</translation>
    </message>
    <message>
        <source>stem to the right</source>
        <translation>ножка вправо</translation>
    </message>
    <message>
        <source>stem to the left</source>
        <translation>ножка влево</translation>
    </message>
    <message>
        <source>bends right</source>
        <translation>поворот направо</translation>
    </message>
    <message>
        <source>bends left</source>
        <translation>поворот налево</translation>
    </message>
    <message>
        <source>centre</source>
        <translation>центр</translation>
    </message>
    <message>
        <source>radius {length}</source>
        <translation>радиус {length}</translation>
    </message>
    <message>
        <source>Stand-ins, with what the dice asked for: {pieces}.</source>
        <translation>Замены (в скобках — что требовалось по броскам): {pieces}.</translation>
    </message>
    <message>
        <source>In inches from the two edges named, along the arrows.</source>
        <translation>В дюймах от двух указанных краёв, по стрелкам.</translation>
    </message>
    <message>
        <source>In centimetres from the two edges named, along the arrows.</source>
        <translation>В сантиметрах от двух указанных краёв, по стрелкам.</translation>
    </message>
    <message>
        <source>Lay pieces face up, as drawn: ● is A, ○ is B.</source>
        <translation>Кладите элементы лицом вверх, как на схеме: ● — точка A, ○ — точка B.</translation>
    </message>
    <message>
        <source>A and B are the points farthest apart, often on a diagonal.</source>
        <translation>A и B — самые удалённые друг от друга точки, часто по диагонали.</translation>
    </message>
    <message>
        <source>The points of a drawn road, river, wall or fence follow its centre line.</source>
        <translation>У нарисованной линией дороги, реки, стены или изгороди точки идут по её середине.</translation>
    </message>
    <message>
        <source>Join a run&apos;s sections in order, from the middle of one end at A to B.</source>
        <translation>Стыкуйте секции цепочки по порядку, от середины торца в точке A до точки B.</translation>
    </message>
    <message>
        <source>An arrowhead marks a building&apos;s front.</source>
        <translation>Треугольник отмечает фасад здания.</translation>
    </message>
    <message>
        <source>Sight, going</source>
        <translation>Видимость, проходимость</translation>
    </message>
    <message>
        <source>Measured from</source>
        <translation>Мерить от краёв</translation>
    </message>
    <message>
        <source>A to B</source>
        <translation>От A до B</translation>
    </message>
    <message>
        <source>Terrain, in the order of building</source>
        <translation>Ландшафт в порядке сборки</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Заметки</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Нет</translation>
    </message>
    <message numerus="yes">
        <source>%n figure(s)</source>
        <translation>
            <numerusform>%n боец</numerusform>
            <numerusform>%n бойца</numerusform>
            <numerusform>%n бойцов</numerusform>
        </translation>
    </message>
    <message>
        <source>Points scored</source>
        <translation>Победные очки</translation>
    </message>
    <message>
        <source>Own losses</source>
        <translation>Свои потери</translation>
    </message>
    <message>
        <source>Battle report</source>
        <translation>Отчёт о бое</translation>
    </message>
    <message>
        <source>The score is not final</source>
        <translation>Счёт не окончательный</translation>
    </message>
    <message>
        <source>The secret tasks are still to be revealed.</source>
        <translation>Секретные задачи ещё не раскрыты.</translation>
    </message>
    <message numerus="yes">
        <source>%n side(s)</source>
        <translation>
            <numerusform>%n сторона</numerusform>
            <numerusform>%n стороны</numerusform>
            <numerusform>%n сторон</numerusform>
        </translation>
    </message>
    <message>
        <source>Table {size}</source>
        <translation>Стол {size}</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) a side</source>
        <translation>
            <numerusform>%n очко на банду</numerusform>
            <numerusform>%n очка на банду</numerusform>
            <numerusform>%n очков на банду</numerusform>
        </translation>
    </message>
    <message>
        <source>seed {seed}</source>
        <translation>вариант {seed}</translation>
    </message>
    <message>
        <source>Scale 1:{scale}</source>
        <translation>Масштаб 1:{scale}</translation>
    </message>
    <message>
        <source>This bar is {length} at actual size.</source>
        <translation>Длина этой полоски на бумаге — {length}.</translation>
    </message>
    <message>
        <source>Corners of the marked areas</source>
        <translation>Углы размеченных областей</translation>
    </message>
    <message>
        <source>The scenario</source>
        <translation>Сценарий</translation>
    </message>
    <message>
        <source>Further pieces</source>
        <translation>Остальные элементы</translation>
    </message>
    <message>
        <source>How it should look</source>
        <translation>Что должно получиться</translation>
    </message>
    <message>
        <source>Page {page} of {pages}</source>
        <translation>Страница {page} из {pages}</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Фасад</translation>
    </message>
    <message>
        <source>This side up</source>
        <translation>Этой стороной вверх</translation>
    </message>
    <message>
        <source>Test square: {length}</source>
        <translation>Контрольный квадрат: {length}</translation>
    </message>
    <message>
        <source>Print at actual size: this bar is {length}.</source>
        <translation>Печатайте без масштабирования: длина полоски — {length}.</translation>
    </message>
    <message>
        <source>A to B {length}</source>
        <translation>от A до B {length}</translation>
    </message>
    <message>
        <source>cut {count}</source>
        <translation>вырезать: {count} шт.</translation>
    </message>
    <message>
        <source>part {part} of {parts}: trim at the dashes and match the crosses</source>
        <translation>часть {part} из {parts}: обрежьте по пунктиру и совместите крестики</translation>
    </message>
    <message>
        <source>Qt could not start: {reason}</source>
        <translation>Не удалось запустить Qt: {reason}</translation>
    </message>
    <message>
        <source>Qt needs system libraries that are missing. Install them, and start again:</source>
        <translation>Для Qt не хватает системных библиотек. Установите их и запустите программу снова:</translation>
    </message>
    <message>
        <source>The display {display} cannot be reached.</source>
        <translation>Дисплей {display} недоступен.</translation>
    </message>
    <message>
        <source>There is no display to open a window on.</source>
        <translation>Нет дисплея, на котором можно открыть окно.</translation>
    </message>
    <message>
        <source>Start it from a desktop, connect with ssh -X, or install xvfb and use xvfb-run. Subcommands such as generate and export need no display.</source>
        <translation>Запустите программу с рабочего стола, подключитесь через ssh -X или установите xvfb и используйте xvfb-run. Командам вроде generate и export дисплей не нужен.</translation>
    </message>
    <message>
        <source>Have more figures than the enemy in every quarter</source>
        <translation>Иметь больше бойцов, чем у врага, в каждой четверти</translation>
    </message>
    <message>
        <source>Kill the enemy leader</source>
        <translation>Убить вражеского Лидера</translation>
    </message>
    <message>
        <source>Take alive one enemy of Rank {rank} or more</source>
        <translation>Взять живым врага ранга {rank} или выше</translation>
    </message>
    <message>
        <source>Lose at most {few}% of your band</source>
        <translation>Потерять не больше {few}% своей банды</translation>
    </message>
    <message>
        <source>Kill at least {most}% of the enemy&apos;s figures</source>
        <translation>Убить не меньше {most}% вражеских бойцов</translation>
    </message>
    <message>
        <source>The same as your opponent&apos;s</source>
        <translation>Та же, что у противника</translation>
    </message>
    <message>
        <source>Killed</source>
        <translation>Убит</translation>
    </message>
    <message>
        <source>Fled</source>
        <translation>Бежал</translation>
    </message>
    <message>
        <source>Captured</source>
        <translation>В плену</translation>
    </message>
    <message>
        <source>{player} fled the field</source>
        <translation>{player} бежит с поля боя</translation>
    </message>
    <message>
        <source>{player} surrendered</source>
        <translation>{player} сдаётся</translation>
    </message>
    <message>
        <source>{player} was wiped out</source>
        <translation>{player} теряет всю банду</translation>
    </message>
    <message>
        <source>Killed: {count}</source>
        <translation>Убито: {count}</translation>
    </message>
    <message>
        <source>Fled: {count}</source>
        <translation>Бежало: {count}</translation>
    </message>
    <message>
        <source>Captured: {count}</source>
        <translation>Взято в плен: {count}</translation>
    </message>
    <message>
        <source>{count} × Rank {rank} killed</source>
        <translation>Убито: {count} × ранг {rank}</translation>
    </message>
    <message>
        <source>{count} × Rank {rank} fled</source>
        <translation>Бежало: {count} × ранг {rank}</translation>
    </message>
    <message>
        <source>{count} × Rank {rank} captured</source>
        <translation>В плену: {count} × ранг {rank}</translation>
    </message>
    <message>
        <source>A captured banner</source>
        <translation>Захваченное знамя</translation>
    </message>
    <message numerus="yes">
        <source>%n enemies of Rank {rank} killed</source>
        <translation>
            <numerusform>Убит %n враг ранга {rank}</numerusform>
            <numerusform>Убиты %n врага ранга {rank}</numerusform>
            <numerusform>Убиты %n врагов ранга {rank}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n enemies of Rank {rank} put to flight</source>
        <translation>
            <numerusform>Бежал %n враг ранга {rank}</numerusform>
            <numerusform>Бежали %n врага ранга {rank}</numerusform>
            <numerusform>Бежали %n врагов ранга {rank}</numerusform>
        </translation>
    </message>
    <message>
        <source>{players} draw</source>
        <translation>Ничья: {players}</translation>
    </message>
    <message>
        <source>{player} wins outright</source>
        <translation>{player} одерживает чистую победу</translation>
    </message>
    <message>
        <source>{player} wins with {high}; the others have {low}</source>
        <translation>{player} побеждает с результатом {high}; у остальных — {low}</translation>
    </message>
    <message>
        <source>That ended the battle in turn {turn}.</source>
        <translation>На этом бой закончился, на {turn}‑м ходу.</translation>
    </message>
    <message>
        <source>{player}: give the band&apos;s size, and enter its survivors as fled, by Rank.</source>
        <translation>{player}: укажите численность банды и запишите уцелевших в бежавшие, по рангам.</translation>
    </message>
    <message>
        <source>{player}: give the band&apos;s size, and enter every figure as a loss.</source>
        <translation>{player}: укажите численность банды и запишите всех бойцов в потери.</translation>
    </message>
    <message numerus="yes">
        <source>{player}: enter %n more figure(s) as lost.</source>
        <translation>
            <numerusform>{player}: запишите в потери ещё %n бойца.</numerusform>
            <numerusform>{player}: запишите в потери ещё %n бойцов.</numerusform>
            <numerusform>{player}: запишите в потери ещё %n бойцов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{player}: enter %n survivor(s) as fled, by Rank.</source>
        <translation>
            <numerusform>{player}: запишите в бежавшие %n уцелевшего, по рангам.</numerusform>
            <numerusform>{player}: запишите в бежавшие %n уцелевших, по рангам.</numerusform>
            <numerusform>{player}: запишите в бежавшие %n уцелевших, по рангам.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every player rolled a 6, so nobody had a secret task.</source>
        <translation>У всех выпало 6, поэтому секретной задачи не было ни у кого.</translation>
    </message>
    <message numerus="yes">
        <source>{player} brings on %n figure(s) from reserve.</source>
        <translation>
            <numerusform>{player} выводит из резерва %n бойца.</numerusform>
            <numerusform>{player} выводит из резерва %n бойцов.</numerusform>
            <numerusform>{player} выводит из резерва %n бойцов.</numerusform>
        </translation>
    </message>
    <message>
        <source>{player} has no reserves coming on yet.</source>
        <translation>{player} пока остаётся без подкрепления.</translation>
    </message>
    <message numerus="yes">
        <source>{player} keeps %n figure(s) in reserve for now.</source>
        <translation>
            <numerusform>{player} пока держит в резерве %n бойца.</numerusform>
            <numerusform>{player} пока держит в резерве %n бойцов.</numerusform>
            <numerusform>{player} пока держит в резерве %n бойцов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{player} brings on %n figure(s) and holds back {held}.</source>
        <translation>
            <numerusform>{player} выводит %n бойца, а ещё {held} придерживает.</numerusform>
            <numerusform>{player} выводит %n бойцов, а ещё {held} придерживает.</numerusform>
            <numerusform>{player} выводит %n бойцов, а ещё {held} придерживает.</numerusform>
        </translation>
    </message>
    <message>
        <source>“{award}” counts only if you enter it below.</source>
        <translation>«{award}» засчитывается, только если отметить это ниже.</translation>
    </message>
    <message>
        <source>The scenario&apos;s own points count only if you enter them below.</source>
        <translation>Очки сценария засчитываются, только если отметить их ниже.</translation>
    </message>
    <message>
        <source>The computer deploys its band if you give it a roster. You fight for it.</source>
        <translation>Компьютер сам выставит свою банду, если ввести её состав. В бою ходите за него вы.</translation>
    </message>
    <message>
        <source>The computer has no roster, so you deploy its band on the real table.</source>
        <translation>Состав банды компьютера не введён, поэтому выставьте её сами на настоящем столе.</translation>
    </message>
    <message>
        <source>Or drag each figure from the roster into the zone.</source>
        <translation>Или перетащите бойцов из списка в зону.</translation>
    </message>
    <message>
        <source>The computer has deployed its band.</source>
        <translation>Компьютер выставил свою банду.</translation>
    </message>
    <message>
        <source>Drag a figure to move it in the zone.</source>
        <translation>Бойцов можно передвигать внутри зоны.</translation>
    </message>
    <message>
        <source>Task done: {task}</source>
        <translation>Задача выполнена: {task}</translation>
    </message>
    <message>
        <source>Task failed: {task}</source>
        <translation>Задача не выполнена: {task}</translation>
    </message>
    <message>
        <source>Task undecided until the band&apos;s size is given: {task}</source>
        <translation>Чтобы проверить задачу, укажите численность банды: {task}</translation>
    </message>
    <message>
        <source>Figure {number}</source>
        <translation>Боец {number}</translation>
    </message>
    <message>
        <source>Other points</source>
        <translation>Прочие очки</translation>
    </message>
    <message>
        <source>A draw, {points} each</source>
        <translation>Ничья: у всех по {points}</translation>
    </message>
    <message>
        <source>{player} wins, {high} to {low}</source>
        <translation>{player} побеждает со счётом {high} : {low}</translation>
    </message>
    <message numerus="yes">
        <source>The battle ran its full length: %n turn(s).</source>
        <translation>
            <numerusform>Бой сыгран до конца: %n ход.</numerusform>
            <numerusform>Бой сыгран до конца: %n хода.</numerusform>
            <numerusform>Бой сыгран до конца: %n ходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>{ending} in turn {turn}.</source>
        <translation>{ending} на {turn}‑м ходу.</translation>
    </message>
    <message>
        <source>A Rank {rank} enemy killed</source>
        <translation>Убит враг ранга {rank}</translation>
    </message>
    <message>
        <source>A Rank {rank} enemy put to flight</source>
        <translation>Бежал враг ранга {rank}</translation>
    </message>
    <message>
        <source>{players} draw, with {points} each</source>
        <translation>Ничья: {players} набирают по {points}</translation>
    </message>
    <message>
        <source>Time was called in turn {turn}.</source>
        <translation>Время вышло на {turn}‑м ходу.</translation>
    </message>
    <message>
        <source>A roll of {die} ended the battle after turn {turn}.</source>
        <translation>Выпало {die}: бой окончен после {turn}‑го хода.</translation>
    </message>
    <message>
        <source>Turn {turn} of {turns}</source>
        <translation>Ход {turn} из {turns}</translation>
    </message>
    <message>
        <source>Turn {turn} of at most {turns}</source>
        <translation>Ход {turn}, максимум {turns}</translation>
    </message>
    <message>
        <source>Turn {turn}</source>
        <translation>Ход {turn}</translation>
    </message>
    <message>
        <source>The die showed {die}: play on.</source>
        <translation>Выпало {die}: игра продолжается.</translation>
    </message>
    <message>
        <source>Rosters are optional: they give you tokens, and a score kept by clicking names.</source>
        <translation>Состав банды вводить не обязательно. С ним появятся жетоны, а потери можно отмечать щелчком по имени.</translation>
    </message>
    <message>
        <source>Muster the bands</source>
        <translation>Сбор банд</translation>
    </message>
    <message>
        <source>The whole band deploys, each base wholly in its zone.</source>
        <translation>Выставляется вся банда, каждая база — целиком в своей зоне.</translation>
    </message>
    <message>
        <source>{player} deploys</source>
        <translation>{player} выставляет банду</translation>
    </message>
    <message>
        <source>The battle is over</source>
        <translation>Бой окончен</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Местность</translation>
    </message>
    <message>
        <source>Number of pieces</source>
        <translation>Число элементов</translation>
    </message>
    <message>
        <source>Weather</source>
        <translation>Погода</translation>
    </message>
    <message>
        <source>Time of day</source>
        <translation>Время суток</translation>
    </message>
    <message>
        <source>Game length</source>
        <translation>Число ходов</translation>
    </message>
    <message>
        <source>Who places first</source>
        <translation>Кто начинает</translation>
    </message>
    <message>
        <source>Who chooses the zones</source>
        <translation>Кто выбирает зоны</translation>
    </message>
    <message>
        <source>Who picks a side</source>
        <translation>Кто выбирает сторону стола</translation>
    </message>
    <message>
        <source>The sides&apos; homes</source>
        <translation>Края и углы сторон</translation>
    </message>
    <message>
        <source>Urban area</source>
        <translation>Городская местность</translation>
    </message>
    <message>
        <source>Rural area</source>
        <translation>Сельская местность</translation>
    </message>
    <message>
        <source>Wild area</source>
        <translation>Дикая местность</translation>
    </message>
    <message>
        <source>Clear weather</source>
        <translation>Ясно</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>Туман</translation>
    </message>
    <message>
        <source>Rain or snow</source>
        <translation>Дождь или снег</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Ветер</translation>
    </message>
    <message>
        <source>each arquebus fires only once</source>
        <translation>каждая аркебуза стреляет только раз</translation>
    </message>
    <message>
        <source>Who deploys first</source>
        <translation>Кто начинает расстановку</translation>
    </message>
    <message>
        <source>How many: {things}</source>
        <translation>Сколько: {things}</translation>
    </message>
    <message>
        <source>Nobody sees farther than {length}.</source>
        <translation>Никто не видит дальше {length}.</translation>
    </message>
    <message>
        <source>Homes by the dice</source>
        <translation>Места сторон по броску</translation>
    </message>
    <message>
        <source>First die: {results}</source>
        <translation>Первый кубик: {results}</translation>
    </message>
    <message>
        <source>A die gives a side&apos;s home, clockwise from the north or north-west: 1 to 4, with 5 or 6 rolled again. If that home is not on offer, the side takes the next.</source>
        <translation>Кубик указывает край или угол стороны: от 1 до 4 по часовой стрелке, начиная с севера или северо-запада; 5 и 6 перебросьте. Если это место недоступно, сторона занимает следующее.</translation>
    </message>
    <message>
        <source>play until the game is decided</source>
        <translation>играйте до развязки</translation>
    </message>
    <message>
        <source>{player} deploys first</source>
        <translation>{player} начинает расстановку</translation>
    </message>
    <message>
        <source>the scenario&apos;s rule</source>
        <translation>правило сценария</translation>
    </message>
    <message>
        <source>from turn {first}: {sight}</source>
        <translation>с {first}‑го хода: {sight}</translation>
    </message>
    <message>
        <source>There is no turn limit.</source>
        <translation>Число ходов не ограничено.</translation>
    </message>
    <message>
        <source>who takes which zone</source>
        <translation>кому какая зона</translation>
    </message>
    <message>
        <source>who plays which side</source>
        <translation>кому какая сторона</translation>
    </message>
    <message>
        <source>who deploys first</source>
        <translation>кто начинает расстановку</translation>
    </message>
    <message>
        <source>Left for the night: {things}.</source>
        <translation>Решится перед игрой: {things}.</translation>
    </message>
    <message>
        <source>You lead a band of samurai. {sides} meet here, and the highest score wins.</source>
        <translation>Вы ведёте в бой банду самураев. Здесь сходятся {sides}; побеждает тот, у кого больше очков.</translation>
    </message>
    <message>
        <source>no effect</source>
        <translation>без штрафов</translation>
    </message>
    <message>
        <source>This table has no scenario, so the players agree on the goal and the score.</source>
        <translation>У этого стола нет сценария: о том, за что идёт бой и как считать очки, игроки договариваются сами.</translation>
    </message>
    <message>
        <source>You lead a band of samurai. {sides} meet here.</source>
        <translation>Вы ведёте в бой банду самураев. Здесь сходятся {sides}.</translation>
    </message>
    <message>
        <source>Each player rolls a die, and the highest deploys first.</source>
        <translation>Каждый бросает кубик; расстановку начинает тот, у кого выпало больше.</translation>
    </message>
    <message>
        <source>Reserves arrive in their side&apos;s deployment zone.</source>
        <translation>Резервы выходят в зоне расстановки своей стороны.</translation>
    </message>
    <message>
        <source>{sides}: reserves arrive in the deployment zone.</source>
        <translation>{sides}: резервы выходят в зоне расстановки.</translation>
    </message>
    <message>
        <source>Each band: {size}.</source>
        <translation>Каждая банда: {size}.</translation>
    </message>
    <message>
        <source>Rolled at the start: {things}.</source>
        <translation>Определяется броском в начале: {things}.</translation>
    </message>
    <message>
        <source>A clear day: a figure sees as far as the terrain lets it.</source>
        <translation>Ясный день: видимость ограничивает только ландшафт.</translation>
    </message>
    <message>
        <source>A figure moves {move} a turn, and half as far in difficult ground.</source>
        <translation>За ход боец проходит {move}, а по труднопроходимому ландшафту — вдвое меньше.</translation>
    </message>
    <message>
        <source>Each figure has a Rank, from 0 to {most}.</source>
        <translation>У каждого бойца есть ранг, от 0 до {most}.</translation>
    </message>
    <message>
        <source>An enemy that is killed scores its Rank (½ for Rank 0), and one that flees half of it, rounded up. A captured banner scores {points}.</source>
        <translation>Убитый враг даёт столько очков, каков его ранг (за ранг 0 — ½), бежавший — половину с округлением вверх. Захваченное знамя даёт {points}.</translation>
    </message>
    <message numerus="yes">
        <source>The game lasts %n turn(s).</source>
        <translation>
            <numerusform>Игра длится %n ход.</numerusform>
            <numerusform>Игра длится %n хода.</numerusform>
            <numerusform>Игра длится %n ходов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The game lasts at most %n turn(s).</source>
        <translation>
            <numerusform>Игра длится не больше %n хода.</numerusform>
            <numerusform>Игра длится не больше %n ходов.</numerusform>
            <numerusform>Игра длится не больше %n ходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>The number of turns is rolled at the start.</source>
        <translation>Число ходов определяют броском перед игрой.</translation>
    </message>
    <message>
        <source>It ends sooner if a band flees, surrenders or is wiped out.</source>
        <translation>Игра кончается раньше, если одна из банд бежит, сдаётся или уничтожена.</translation>
    </message>
    <message>
        <source>It ends sooner if only one band is left.</source>
        <translation>Игра кончается раньше, если остаётся только одна банда.</translation>
    </message>
    <message>
        <source>The game ends when only one band is left, if nothing has ended it before.</source>
        <translation>Если ничто не закончит игру раньше, она идёт, пока не останется одна банда.</translation>
    </message>
    <message>
        <source>sight {sight}</source>
        <translation>видимость {sight}</translation>
    </message>
    <message>
        <source>bows shoot at −1</source>
        <translation>−1 к стрельбе из лука</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>День</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>Ночь</translation>
    </message>
    <message>
        <source>Dusk</source>
        <translation>Сумерки</translation>
    </message>
    <message>
        <source>Dawn</source>
        <translation>Рассвет</translation>
    </message>
    <message>
        <source>{player} places first</source>
        <translation>{player} начинает</translation>
    </message>
    <message>
        <source>{player} chooses the zones</source>
        <translation>{player} выбирает зоны</translation>
    </message>
    <message>
        <source>{player} picks a side</source>
        <translation>{player} выбирает сторону стола</translation>
    </message>
    <message>
        <source>{sight} from turn {turns}</source>
        <translation>{sight} с {turns}‑го хода</translation>
    </message>
    <message>
        <source>then {sight}</source>
        <translation>затем {sight}</translation>
    </message>
    <message>
        <source>{sight} on turn {turns}</source>
        <translation>{sight} на {turns}‑м ходу</translation>
    </message>
    <message>
        <source>{sight} on turns {turns}</source>
        <translation>{sight} на {turns}‑м ходах</translation>
    </message>
    <message>
        <source>no further limit on sight</source>
        <translation>видимость дополнительно не ограничивает</translation>
    </message>
    <message>
        <source>{usual} on {faces}. On {others}, roll again:</source>
        <translation>{usual}, если выпало {faces}. При {others} бросьте ещё раз:</translation>
    </message>
    <message>
        <source>for each side</source>
        <translation>на каждую сторону</translation>
    </message>
    <message>
        <source>in all</source>
        <translation>всего</translation>
    </message>
    <message>
        <source>Mixed area</source>
        <translation>Смешанная местность</translation>
    </message>
    <message>
        <source>{large} large, {small} small</source>
        <translation>больших — {large}, малых — {small}</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n ход</numerusform>
            <numerusform>%n хода</numerusform>
            <numerusform>%n ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>the game&apos;s length</source>
        <translation>длительность игры</translation>
    </message>
    <message>
        <source>No turn limit</source>
        <translation>Без предела ходов</translation>
    </message>
    <message>
        <source>at the most</source>
        <translation>максимум</translation>
    </message>
    <message>
        <source>then {others}</source>
        <translation>затем {others}</translation>
    </message>
    <message>
        <source>the higher die, after a tie</source>
        <translation>выпало больше при перебросе</translation>
    </message>
    <message>
        <source>the higher die</source>
        <translation>выпало больше</translation>
    </message>
    <message>
        <source>Roll a die.</source>
        <translation>Бросьте кубик.</translation>
    </message>
    <message numerus="yes">
        <source>Add up %n dice.</source>
        <translation>
            <numerusform>Бросьте %n кубик и сложите.</numerusform>
            <numerusform>Бросьте %n кубика и сложите.</numerusform>
            <numerusform>Бросьте %n кубиков и сложите.</numerusform>
        </translation>
    </message>
    <message>
        <source>Halve a die, rounding up.</source>
        <translation>Разделите выпавшее пополам с округлением вверх.</translation>
    </message>
    <message>
        <source>1–3 is 1, 4–6 is 2.</source>
        <translation>1–3 даёт 1, 4–6 даёт 2.</translation>
    </message>
    <message>
        <source>Add {number}.</source>
        <translation>Прибавьте {number}.</translation>
    </message>
    <message>
        <source>Take away {number}.</source>
        <translation>Вычтите {number}.</translation>
    </message>
    <message>
        <source>roll twice more and mix the two</source>
        <translation>бросьте ещё дважды и смешайте обе местности</translation>
    </message>
    <message>
        <source>not from the book</source>
        <translation>не из книги</translation>
    </message>
    <message>
        <source>points: {each}</source>
        <translation>очки банд: {each}</translation>
    </message>
    <message numerus="yes">
        <source>%n figure(s), {points} at most</source>
        <translation>
            <numerusform>%n боец, лимит — {points}</numerusform>
            <numerusform>%n бойца, лимит — {points}</numerusform>
            <numerusform>%n бойцов, лимит — {points}</numerusform>
        </translation>
    </message>
    <message>
        <source>The {markers} lie face down. Only one is real, and nobody knows which.</source>
        <translation>Положите {markers} лицом вниз. Настоящий только один, и никто не знает какой.</translation>
    </message>
    <message>
        <source>The {markers} lie face down. One of each side&apos;s is real, and only that side knows which.</source>
        <translation>Положите {markers} лицом вниз. У каждой стороны настоящий только один, и лишь она знает какой.</translation>
    </message>
    <message>
        <source>The {markers} lie face down. Only one is real, and only the side “{side}” knows which.</source>
        <translation>Положите {markers} лицом вниз. Настоящий только один, и лишь сторона «{side}» знает какой.</translation>
    </message>
    <message>
        <source>A figure in base contact with one turns it over. False ones score nothing.</source>
        <translation>Боец переворачивает маркер, коснувшись его базой. Ложные очков не дают.</translation>
    </message>
    <message>
        <source>Each enemy killed scores its Rank (½ for Rank 0), each that fled half its Rank rounded up, and a captured banner {points}. The highest score wins.</source>
        <translation>Убитый враг даёт столько очков, каков его ранг (за ранг 0 — ½), бежавший — половину с округлением вверх, захваченное знамя — {points}. Побеждает тот, у кого больше очков.</translation>
    </message>
    <message>
        <source>Losses score nothing. The highest score wins.</source>
        <translation>За потери врага очков не дают. Побеждает тот, у кого больше очков.</translation>
    </message>
    <message>
        <source>If nobody wins in this way, the game is a draw.</source>
        <translation>Если этого никто не добьётся, будет ничья.</translation>
    </message>
    <message>
        <source>After each turn from turn {turn} on, roll a die: on {least} or more the game ends.</source>
        <translation>В конце каждого хода, начиная с {turn}‑го, бросайте кубик: на {least}+ игра заканчивается.</translation>
    </message>
    <message>
        <source>Figures that left by an exit</source>
        <translation>Бойцы, ушедшие через выход</translation>
    </message>
    <message>
        <source>Held: {title}</source>
        <translation>Удержание: {title}</translation>
    </message>
    <message>
        <source>Carried off: {title}</source>
        <translation>Вынос со стола: {title}</translation>
    </message>
    <message>
        <source>with more figures in or touching it than any enemy</source>
        <translation>имея там (внутри или вплотную) больше бойцов, чем любой противник</translation>
    </message>
    <message>
        <source>with more figures within {length} of it than any enemy</source>
        <translation>имея в радиусе {length} больше бойцов, чем любой противник</translation>
    </message>
    <message>
        <source>{number} points</source>
        <translation>{number} к счёту</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n очко</numerusform>
            <numerusform>%n очка</numerusform>
            <numerusform>%n очков</numerusform>
        </translation>
    </message>
    <message>
        <source>{text}: {points} each.</source>
        <translation>{text}: {points} за каждый раз.</translation>
    </message>
    <message>
        <source>Each figure that leaves by an exit scores {points}.</source>
        <translation>Каждый боец, ушедший через выход, приносит {points}.</translation>
    </message>
    <message>
        <source>The {title} is worth {points}: {ways}.</source>
        <translation>{title} — {points}: {ways}.</translation>
    </message>
    <message>
        <source>quarter of the table</source>
        <translation>четверть стола</translation>
    </message>
    <message>
        <source>own half</source>
        <translation>своя половина</translation>
    </message>
    <message>
        <source>enemy half</source>
        <translation>половина противника</translation>
    </message>
    <message>
        <source>far bank</source>
        <translation>дальний берег</translation>
    </message>
    <message>
        <source>in any quarter of the table</source>
        <translation>в любой четверти стола</translation>
    </message>
    <message>
        <source>in your own half</source>
        <translation>на своей половине</translation>
    </message>
    <message>
        <source>in an enemy&apos;s half</source>
        <translation>на половине противника</translation>
    </message>
    <message>
        <source>on the far bank</source>
        <translation>на дальнем берегу</translation>
    </message>
    <message>
        <source>Held or carried off: {title}</source>
        <translation>Удержание или вынос: {title}</translation>
    </message>
    <message>
        <source>Figures {where}</source>
        <translation>Бойцы {where}</translation>
    </message>
    <message>
        <source>Enemy leader killed</source>
        <translation>Вражеский Лидер убит</translation>
    </message>
    <message>
        <source>Own leader alive</source>
        <translation>Свой Лидер уцелел</translation>
    </message>
    <message>
        <source>That ends the game at once.</source>
        <translation>На этом игра сразу заканчивается.</translation>
    </message>
    <message>
        <source>That wins the game at once.</source>
        <translation>Это сразу приносит победу.</translation>
    </message>
    <message>
        <source>That wins the game, whatever the points.</source>
        <translation>Это приносит победу при любом счёте.</translation>
    </message>
    <message>
        <source>real {title}</source>
        <translation>{title} (настоящий маркер)</translation>
    </message>
    <message>
        <source>home {title}</source>
        <translation>{title} вашей стороны</translation>
    </message>
    <message>
        <source>enemy {title}</source>
        <translation>{title} противника</translation>
    </message>
    <message>
        <source>in the {title}</source>
        <translation>на участке «{title}»</translation>
    </message>
    <message>
        <source>near the {title}</source>
        <translation>рядом с маркером «{title}»</translation>
    </message>
    <message>
        <source>within {length} of the {title}</source>
        <translation>не дальше {length} от маркера «{title}»</translation>
    </message>
    <message>
        <source>with more figures there than any enemy</source>
        <translation>имея там больше бойцов, чем любой противник</translation>
    </message>
    <message>
        <source>with a figure in base contact and no enemy within {near}</source>
        <translation>касаясь маркера базой, когда в радиусе {near} нет врагов</translation>
    </message>
    <message>
        <source>at the end of each turn from turn {turn} on</source>
        <translation>в конце каждого хода начиная с {turn}‑го</translation>
    </message>
    <message>
        <source>at the end of each turn</source>
        <translation>в конце каждого хода</translation>
    </message>
    <message>
        <source>at the end of a turn</source>
        <translation>в конце любого хода</translation>
    </message>
    <message>
        <source>at the end of the game</source>
        <translation>в конце игры</translation>
    </message>
    <message>
        <source>take it off the table by an exit</source>
        <translation>переправьте за край стола через выход</translation>
    </message>
    <message>
        <source>take it off the table</source>
        <translation>унесите со стола</translation>
    </message>
    <message>
        <source>hold it {when}, {how}</source>
        <translation>удерживайте {when}, {how}</translation>
    </message>
    <message>
        <source>Each {title} is worth {points}: {ways}.</source>
        <translation>Каждая {title} — {points}: {ways}.</translation>
    </message>
    <message>
        <source>Each {title} counts: {ways}.</source>
        <translation>В зачёт идёт каждая {title}: {ways}.</translation>
    </message>
    <message>
        <source>Each of the {title} is worth {points}: {ways}.</source>
        <translation>{title} — {points} за штуку: {ways}.</translation>
    </message>
    <message>
        <source>Each of the {title} counts: {ways}.</source>
        <translation>В зачёт идут {title}: {ways}.</translation>
    </message>
    <message>
        <source>The {title} is the goal: {ways}.</source>
        <translation>В зачёт идёт {title}: {ways}.</translation>
    </message>
    <message>
        <source>, or </source>
        <translation> или </translation>
    </message>
    <message numerus="yes">
        <source>Get %n figure(s) off the table by an exit.</source>
        <translation>
            <numerusform>Выведите со стола через выход %n бойца.</numerusform>
            <numerusform>Выведите со стола через выход %n бойцов.</numerusform>
            <numerusform>Выведите со стола через выход %n бойцов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each of your figures {where} {when} scores {points}.</source>
        <translation>Каждый ваш боец {where} {when} приносит {points}.</translation>
    </message>
    <message numerus="yes">
        <source>Have at least %n figure(s) {where} {when}.</source>
        <translation>
            <numerusform>Хотя бы %n ваш боец должен стоять {where} {when}.</numerusform>
            <numerusform>Хотя бы %n ваших бойца должны стоять {where} {when}.</numerusform>
            <numerusform>Хотя бы %n ваших бойцов должны стоять {where} {when}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Count each of your figures {where} {when}.</source>
        <translation>Считайте своих бойцов {where} {when}.</translation>
    </message>
    <message>
        <source>Killing an enemy leader scores {points}.</source>
        <translation>Убитый вражеский Лидер приносит {points}.</translation>
    </message>
    <message>
        <source>Kill an enemy leader.</source>
        <translation>Убейте вражеского Лидера.</translation>
    </message>
    <message>
        <source>You score {points} if your leader is not killed, captured or put to flight.</source>
        <translation>Вы получаете {points}, если ваш Лидер не погиб, не попал в плен и не бежал.</translation>
    </message>
    <message>
        <source>Keep your leader from being killed, captured or put to flight.</source>
        <translation>Не дайте своему Лидеру погибнуть, попасть в плен или бежать.</translation>
    </message>
    <message numerus="yes">
        <source>The game ends as soon as a side has earned this %n time(s).</source>
        <translation>
            <numerusform>Игра заканчивается, как только одной из сторон это засчитано %n раз.</numerusform>
            <numerusform>Игра заканчивается, как только одной из сторон это засчитано %n раза.</numerusform>
            <numerusform>Игра заканчивается, как только одной из сторон это засчитано %n раз.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Earn this %n time(s), and you win at once.</source>
        <translation>
            <numerusform>Как только это засчитано вам %n раз, вы побеждаете.</numerusform>
            <numerusform>Как только это засчитано вам %n раза, вы побеждаете.</numerusform>
            <numerusform>Как только это засчитано вам %n раз, вы побеждаете.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Earn this %n time(s) by the end, and you win whatever the points.</source>
        <translation>
            <numerusform>Если к концу игры это засчитано вам %n раз, вы побеждаете при любом счёте.</numerusform>
            <numerusform>Если к концу игры это засчитано вам %n раза, вы побеждаете при любом счёте.</numerusform>
            <numerusform>Если к концу игры это засчитано вам %n раз, вы побеждаете при любом счёте.</numerusform>
        </translation>
    </message>
    <message>
        <source>{side} only: {sentence}</source>
        <translation>Только для стороны «{side}». {sentence}</translation>
    </message>
    <message>
        <source>Each player also rolls a secret task, worth {points} points.</source>
        <translation>Кроме того, каждый игрок определяет броском секретную задачу: она даёт +{points} к победным очкам.</translation>
    </message>
    <message>
        <source>Halve the die, rounding up, and add {bonus}.</source>
        <translation>Разделите выпавшее пополам с округлением вверх и прибавьте {bonus}.</translation>
    </message>
    <message>
        <source>Each player rolls a die and the higher wins. Ties are rolled again.</source>
        <translation>Каждый бросает кубик; выигрывает тот, у кого выпало больше. При равенстве перебросьте.</translation>
    </message>
    <message>
        <source>unlimited</source>
        <translation>без ограничений</translation>
    </message>
    <message>
        <source>Sight this turn: unlimited.</source>
        <translation>Видимость в этом ходу не ограничена.</translation>
    </message>
    <message>
        <source>Sight this turn: {sight} ({why}).</source>
        <translation>Видимость в этом ходу: {sight} ({why}).</translation>
    </message>
    <message>
        <source>turns {first}–{last}: {sight}</source>
        <translation>ходы {first}–{last}: {sight}</translation>
    </message>
    <message>
        <source>turn {first}: {sight}</source>
        <translation>ход {first}: {sight}</translation>
    </message>
    <message>
        <source>Each band deploys within {depth} of its edge; the two edges are opposite.</source>
        <translation>Банды выставляются у противоположных краёв, не дальше {depth} от своего.</translation>
    </message>
    <message>
        <source>Each band deploys within {depth} of its corner; the two corners are opposite.</source>
        <translation>Банды выставляются в противоположных углах, не дальше {depth} от своего.</translation>
    </message>
    <message>
        <source>half of the table: {home}</source>
        <translation>половина стола: {home}</translation>
    </message>
    <message>
        <source>within {length} of the point {point}</source>
        <translation>не дальше {length} от точки ({point})</translation>
    </message>
    <message>
        <source>as marked on the map</source>
        <translation>как отмечено на карте</translation>
    </message>
    <message>
        <source>The whole band starts in reserve.</source>
        <translation>Вся банда начинает игру в резерве.</translation>
    </message>
    <message>
        <source>Half the band starts in reserve (an odd figure deploys).</source>
        <translation>Половина банды остаётся в резерве (лишний боец выставляется).</translation>
    </message>
    <message>
        <source>{percent}% of the band starts in reserve (drop any fraction).</source>
        <translation>В резерве остаётся {percent}% банды (дробную часть отбросьте).</translation>
    </message>
    <message>
        <source>From turn {turn} on, roll a die each turn: on {least} or more the reserve comes on.</source>
        <translation>Начиная с {turn}‑го хода каждый ход бросайте кубик: на {least}+ резерв выходит.</translation>
    </message>
    <message>
        <source>From turn {turn} on, roll a die each turn: on {least} or more the next group comes on.</source>
        <translation>Начиная с {turn}‑го хода каждый ход бросайте кубик: на {least}+ выходит очередная группа.</translation>
    </message>
    <message numerus="yes">
        <source>Split the reserve into %n even group(s), the larger first.</source>
        <translation>
            <numerusform>Разделите резерв поровну на %n группу, начиная с большей.</numerusform>
            <numerusform>Разделите резерв поровну на %n группы, начиная с большей.</numerusform>
            <numerusform>Разделите резерв поровну на %n групп, начиная с большей.</numerusform>
        </translation>
    </message>
    <message>
        <source>The reserve comes on in turns {turns}, in even groups, the larger first.</source>
        <translation>Резерв выходит на {turns}‑м ходах равными группами, начиная с большей.</translation>
    </message>
    <message>
        <source>The reserve comes on in turn {turn}.</source>
        <translation>Резерв выходит на {turn}‑м ходу.</translation>
    </message>
    <message>
        <source>The whole band deploys.</source>
        <translation>Банда выставляется целиком.</translation>
    </message>
    <message numerus="yes">
        <source>Of %n figure(s), deploy {deployed} and keep {held} in reserve.</source>
        <translation>
            <numerusform>Из %n бойца выставьте {deployed}, а {held} оставьте в резерве.</numerusform>
            <numerusform>Из %n бойцов выставьте {deployed}, а {held} оставьте в резерве.</numerusform>
            <numerusform>Из %n бойцов выставьте {deployed}, а {held} оставьте в резерве.</numerusform>
        </translation>
    </message>
    <message>
        <source>Split the reserve into groups of {sizes}.</source>
        <translation>Разделите резерв на группы: {sizes}.</translation>
    </message>
    <message>
        <source>{count} in turn {turn}</source>
        <translation>{count} на {turn}‑м ходу</translation>
    </message>
    <message>
        <source>Bring on {arrivals}.</source>
        <translation>Выведите {arrivals}.</translation>
    </message>
    <message>
        <source>A die gives the edge: {faces}; on 5 or 6 it comes on in its usual place.</source>
        <translation>Край стола определяет кубик: {faces}; на 5 или 6 резерв выходит там же, где обычно.</translation>
    </message>
    <message>
        <source>No reserves.</source>
        <translation>Без резервов.</translation>
    </message>
    <message>
        <source>Reserves are used only if all agree.</source>
        <translation>Резервы используются, только если все согласны.</translation>
    </message>
    <message>
        <source>A reserve may be held back longer.</source>
        <translation>Резерв можно придержать и дольше.</translation>
    </message>
    <message>
        <source>The die for their arrival showed {die}.</source>
        <translation>Бросок на выход: {die}.</translation>
    </message>
    <message>
        <source>The die for their edge gave {edge}.</source>
        <translation>Край по броску: {edge}.</translation>
    </message>
    <message>
        <source>The die for their edge gave the usual place.</source>
        <translation>По броску резерв выходит там же, где обычно.</translation>
    </message>
    <message>
        <source>{piece} stands in: the collection has no more pieces that are {size} and {area}.</source>
        <translation>«{piece}» — замена: в коллекции больше нет подходящих элементов (размер: {size}, местность: {area}).</translation>
    </message>
    <message>
        <source>This is an aid built on default traits for each kind of terrain, not a rule.</source>
        <translation>Это не правило, а подсказка: она исходит из обычных свойств каждого вида ландшафта.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n ход</numerusform>
            <numerusform>%n хода</numerusform>
            <numerusform>%n ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>the centre</source>
        <comment>reached</comment>
        <translation>центра</translation>
    </message>
    <message>
        <source>a marker</source>
        <comment>reached</comment>
        <translation>маркера</translation>
    </message>
    <message>
        <source>⚠ Walled in, with no way to {goal}: {sides}.</source>
        <translation>⚠ Нет пути до {goal}: {sides}.</translation>
    </message>
    <message>
        <source>Both reach {goal} in about {length}.</source>
        <translation>Обеим сторонам до {goal} около {length}.</translation>
    </message>
    <message>
        <source>All reach {goal} in about {length}.</source>
        <translation>Всем сторонам до {goal} около {length}.</translation>
    </message>
    <message>
        <source>{side} reaches {goal} {length} sooner.</source>
        <translation>{side}: путь до {goal} короче на {length}.</translation>
    </message>
    <message>
        <source>{side} reaches {goal} {length} sooner than the last.</source>
        <translation>{side}: путь до {goal} на {length} короче самого длинного.</translation>
    </message>
    <message>
        <source>A zone is wholly blocked, so sight lines cannot be compared.</source>
        <translation>Одна из зон перекрыта целиком, и сравнить линии видимости нельзя.</translation>
    </message>
    <message>
        <source>Terrain stops {share}% of sight lines into each half.</source>
        <translation>Ландшафт перекрывает {share}% линий видимости к каждой половине стола.</translation>
    </message>
    <message>
        <source>Sight lines that terrain stops, into each side&apos;s half: {each}.</source>
        <translation>Сколько линий видимости к половине каждой стороны перекрыто: {each}.</translation>
    </message>
    <message>
        <source>Terrain stops {one}% of sight lines into one half ({first}) and {other}% into the other ({second}).</source>
        <translation>Ландшафт перекрывает {one}% линий видимости к одной половине стола ({first}) и {other}% — к другой ({second}).</translation>
    </message>
    <message>
        <source>A zone is walled in or full.</source>
        <translation>Из одной зоны нет выхода, или в ней негде встать.</translation>
    </message>
    <message>
        <source>Ways to the goal differ by {gap}, which is {miss} too much.</source>
        <translation>Пути сторон различаются на {gap}: это на {miss} больше допустимого.</translation>
    </message>
    <message>
        <source>Sight lines differ by {gap}%, which is {miss}% too much.</source>
        <translation>Доли перекрытых линий видимости различаются на {gap}%: это на {miss}% больше допустимого.</translation>
    </message>
    <message>
        <source>The middle holds {share}% of the terrain, which is {miss}% too little.</source>
        <translation>В середине стола стоит {share}% ландшафта: это на {miss}% меньше нужного.</translation>
    </message>
    <message>
        <source>No wholly fair table was found; this is the nearest.</source>
        <translation>Полного баланса добиться не удалось; этот стол к нему ближе всех.</translation>
    </message>
    <message>
        <source>It is another band&apos;s turn to deploy.</source>
        <translation>Сейчас выставляется другая банда.</translation>
    </message>
    <message>
        <source>The whole base must lie in its own zone.</source>
        <translation>База должна целиком стоять в своей зоне.</translation>
    </message>
    <message>
        <source>Impassable terrain or another figure is in the way.</source>
        <translation>Мешает непроходимый ландшафт или другой боец.</translation>
    </message>
    <message>
        <source>The rest of the band is still in reserve.</source>
        <translation>Остальные бойцы банды ещё в резерве.</translation>
    </message>
    <message>
        <source>Figures still to deploy: {missing}.</source>
        <translation>Осталось выставить бойцов: {missing}.</translation>
    </message>
    <message>
        <source>Bands and reserves are settled once deployment begins.</source>
        <translation>Когда расстановка банд началась, их состав и резервы не меняются.</translation>
    </message>
    <message>
        <source>This scenario has no optional reserves.</source>
        <translation>В этом сценарии нет резервов по желанию.</translation>
    </message>
    <message>
        <source>That cannot be scored so often.</source>
        <translation>Столько раз это засчитать нельзя.</translation>
    </message>
    <message>
        <source>Reserves need the number of figures in each band.</source>
        <translation>Для резервов укажите численность каждой банды.</translation>
    </message>
    <message>
        <source>In this scenario, that band&apos;s number of figures is {size}.</source>
        <translation>В этом сценарии число бойцов в этой банде — {size}.</translation>
    </message>
    <message>
        <source>That is more losses than the band has figures ({size}).</source>
        <translation>Потерь больше, чем бойцов в банде ({size}).</translation>
    </message>
    <message>
        <source>Only reserves that are due and not yet on can be held back.</source>
        <translation>Придержать можно только резервы, которым пора выйти и которые ещё не вышли.</translation>
    </message>
    <message>
        <source>It can be carried off only by an exit of the side that scores it.</source>
        <translation>Унести это можно только через выход той стороны, которая получит очки.</translation>
    </message>
    <message>
        <source>That figure is not in the roster.</source>
        <translation>Этого бойца нет в составе банды.</translation>
    </message>
    <message>
        <source>{piece} is locked.</source>
        <translation>Элемент «{piece}» закреплён.</translation>
    </message>
    <message>
        <source>{piece} stands for a real model, so it keeps its shape.</source>
        <translation>{piece}: это настоящая модель, поэтому её форма не меняется.</translation>
    </message>
    <message>
        <source>A size must be between {least} and {most}.</source>
        <translation>Размер должен быть от {least} до {most}.</translation>
    </message>
    <message>
        <source>{piece} would be too far from the table.</source>
        <translation>Элемент «{piece}» оказался бы слишком далеко от стола.</translation>
    </message>
    <message>
        <source>That value is too small or too large.</source>
        <translation>Значение слишком мало или слишком велико.</translation>
    </message>
    <message>
        <source>In a battle, the markers and the table&apos;s size stay as they are.</source>
        <translation>Во время боя маркеры и размер стола менять нельзя.</translation>
    </message>
    <message>
        <source>This game has only {sides} sides.</source>
        <translation>В этой партии только {sides} стороны.</translation>
    </message>
    <message>
        <source>Two pieces are named “{name}”. Rename one, or raise its quantity.</source>
        <translation>Два элемента называются «{name}». Переименуйте один или увеличьте количество.</translation>
    </message>
    <message>
        <source>Every piece needs a name.</source>
        <translation>У каждого элемента должно быть название.</translation>
    </message>
    <message>
        <source>There is no layout to export.</source>
        <translation>Нет стола для экспорта.</translation>
    </message>
    <message>
        <source>The name “{name}” does not say which format to write. End it in .pdf, .svg, .png, .jpg or .dd2vtt.</source>
        <translation>По имени «{name}» не понять, какой формат нужен. Закончите его на .pdf, .svg, .png, .jpg или .dd2vtt.</translation>
    </message>
    <message>
        <source>This form cannot be a {suffix} file. It can be: {suffixes}.</source>
        <translation>В таком виде стол нельзя сохранить как {suffix}. Подойдёт: {suffixes}.</translation>
    </message>
    <message>
        <source>{first} and {second} do not go together. Export one at a time.</source>
        <translation>{first} и {second} несовместимы. Экспортируйте по отдельности.</translation>
    </message>
    <message>
        <source>The mat would be too large. This table takes at most {most} pixels an inch.</source>
        <translation>Мат получится слишком большим. Предел для этого стола, в пикселях на дюйм: {most}.</translation>
    </message>
    <message>
        <source>This layout&apos;s list is too long for one picture. Export a .pdf file.</source>
        <translation>Список элементов не помещается на одной картинке. Экспортируйте в .pdf.</translation>
    </message>
    <message>
        <source>A picture holds one layout. Export to a .pdf file for a pack, or one layout at a time.</source>
        <translation>На картинке помещается один стол. Для комплекта выберите .pdf или экспортируйте столы по одному.</translation>
    </message>
    <message>
        <source>Full-size templates need separate pages. Export to a .pdf file, or leave them out.</source>
        <translation>Шаблонам в натуральную величину нужны отдельные страницы. Выберите .pdf или откажитесь от шаблонов.</translation>
    </message>
    <message>
        <source>A picture&apos;s longer side must be from {least} to {most} pixels, not {pixels}.</source>
        <translation>Длинная сторона картинки должна быть от {least} до {most} пикселей, а не {pixels}.</translation>
    </message>
    <message>
        <source>This layout has too many pages ({pages}) for one picture of that size. Export to a .pdf file, or choose fewer pixels.</source>
        <translation>Для одной картинки такого размера страниц слишком много ({pages}). Выберите .pdf или уменьшите размер.</translation>
    </message>
    <message>
        <source>At full size it would pass the limit of {most} pages. Choose larger paper, or export fewer or smaller pieces.</source>
        <translation>В натуральную величину выйдет слишком много страниц: предел — {most}. Выберите бумагу крупнее либо уменьшите число или размер элементов.</translation>
    </message>
    <message>
        <source>The kit would pass the limit of {most} sheets. Choose larger paper, leave out the flat ground, or print fewer tables at a time.</source>
        <translation>Набор превысил бы предел в {most} листов. Выберите бумагу побольше, уберите плоские элементы или печатайте меньше столов за раз.</translation>
    </message>
    <message>
        <source>The kit would be empty: every piece is owned or left out.</source>
        <translation>Набор был бы пуст: все элементы есть в коллекции или исключены.</translation>
    </message>
    <message>
        <source>There is no piece {number} to leave out.</source>
        <translation>Элемента {number} нет, исключить его нельзя.</translation>
    </message>
    <message>
        <source>There is no result to report until the battle is over. Finish it, or export the set-up sheet.</source>
        <translation>Пока бой не окончен, итога нет. Закончите его или экспортируйте схему стола.</translation>
    </message>
    <message>
        <source>The printer did not take the pages. Check it, or export a PDF.</source>
        <translation>Принтер не принял страницы. Проверьте его или сохраните PDF.</translation>
    </message>
    <message>
        <source>This is not a PNG picture, or it is damaged.</source>
        <translation>Это не картинка PNG, либо она повреждена.</translation>
    </message>
    <message>
        <source>This picture carries no layout. Only a PNG exported by Skirmish does, and editing it or sending it through a chat program can strip the layout out.</source>
        <translation>В этой картинке нет данных стола. Они есть только в PNG из Skirmish и могут пропасть после правки или пересылки через мессенджер.</translation>
    </message>
    <message>
        <source>{path}: {fault}</source>
        <translation>{path}: {fault}</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>Такого файла или папки нет.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>Это папка, а не файл.</translation>
    </message>
    <message>
        <source>This is a file, not a folder.</source>
        <translation>Это файл, а не папка.</translation>
    </message>
    <message>
        <source>Permission was denied: the file or its folder is protected, or another program holds it.</source>
        <translation>Нет доступа: файл или папка защищены либо заняты другой программой.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>На диске нет места.</translation>
    </message>
    <message>
        <source>The system reports: {reason}.</source>
        <translation>Система сообщает: {reason}.</translation>
    </message>
    <message>
        <source>The file is over the limit of {megabytes} MB.</source>
        <translation>Файл слишком велик: предел — {megabytes} МБ.</translation>
    </message>
    <message>
        <source>The file would be over the limit of {megabytes} MB. Remove some photographs or tables.</source>
        <translation>Файл получится слишком большим: предел — {megabytes} МБ. Уберите часть фотографий или столов.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Файл пуст.</translation>
    </message>
    <message>
        <source>The file exists. Choose another name, or add --force to replace it.</source>
        <translation>Такой файл уже есть. Выберите другое имя или добавьте --force, чтобы заменить его.</translation>
    </message>
    <message>
        <source>This file is being read, so it cannot also be written. Choose another name.</source>
        <translation>Из этого файла идёт чтение, поэтому писать в него нельзя. Выберите другое имя.</translation>
    </message>
    <message>
        <source>A layout is saved as .skirmish. To get a {suffix} file from it, use export.</source>
        <translation>Стол сохраняется в файл .skirmish. Чтобы получить из него {suffix}, используйте экспорт (export).</translation>
    </message>
    <message>
        <source>This is not a Skirmish layout.</source>
        <translation>Это не файл стола Skirmish.</translation>
    </message>
    <message>
        <source>The text is not UTF-8. Save it again with that encoding.</source>
        <translation>Текст не в UTF-8. Сохраните его заново в этой кодировке.</translation>
    </message>
    <message>
        <source>The file is damaged: it is not valid JSON at line {line}, column {column}.</source>
        <translation>Файл повреждён: ошибка JSON в строке {line}, столбце {column}.</translation>
    </message>
    <message>
        <source>The file is damaged: its JSON breaks off at line {line}.</source>
        <translation>Файл повреждён: JSON обрывается на строке {line}.</translation>
    </message>
    <message>
        <source>The file is damaged: it nests too deeply or has an endless number.</source>
        <translation>Файл повреждён: слишком глубокая вложенность или бесконечно длинное число.</translation>
    </message>
    <message>
        <source>A newer Skirmish saved this file (format version {version}; this program reads version {known}). Update the program to open it.</source>
        <translation>Файл сохранён в более новой версии Skirmish (формат {version}, а эта версия читает формат {known}). Обновите программу, чтобы открыть его.</translation>
    </message>
    <message>
        <source>The file has no valid format version. It needs &quot;version&quot;: {known}.</source>
        <translation>В файле нет верной версии формата. Нужна запись &quot;version&quot;: {known}.</translation>
    </message>
    <message>
        <source>The file is damaged: it has no photograph number {number}.</source>
        <translation>Файл повреждён: в нём нет фотографии № {number}.</translation>
    </message>
    <message>
        <source>Round {number}: {fault}</source>
        <translation>Тур {number}: {fault}</translation>
    </message>
    <message>
        <source>It has {count} rounds, and the limit is {most}.</source>
        <translation>Туров в файле: {count}, а можно не больше {most}.</translation>
    </message>
    <message>
        <source>It is open at round {number}, but holds fewer rounds than that.</source>
        <translation>В файле открыт тур {number}, но столько туров в нём нет.</translation>
    </message>
    <message>
        <source>This is a club night, and one table is needed here.</source>
        <translation>Это файл клубного вечера, а здесь нужен один стол.</translation>
    </message>
    <message>
        <source>Table {number}: {fault}</source>
        <translation>Стол {number}: {fault}</translation>
    </message>
    <message>
        <source>It needs one score for each side.</source>
        <translation>Нужны очки каждой из сторон.</translation>
    </message>
    <message>
        <source>Its outright winner is not a side that can win outright.</source>
        <translation>Указанная сторона не может одержать здесь чистую победу.</translation>
    </message>
    <message>
        <source>Piece {number}: {fault}</source>
        <translation>Элемент {number}: {fault}</translation>
    </message>
    <message>
        <source>Piece {number}, “{name}”: {fault}</source>
        <translation>Элемент {number}, «{name}»: {fault}</translation>
    </message>
    <message>
        <source>Entry {number} of “{key}”: {fault}</source>
        <translation>Запись {number} в «{key}»: {fault}</translation>
    </message>
    <message>
        <source>In “{key}”: {fault}</source>
        <translation>В «{key}»: {fault}</translation>
    </message>
    <message>
        <source>“{key}” is missing. It should be {expected}.</source>
        <translation>Нет ключа «{key}». Ожидается: {expected}.</translation>
    </message>
    <message>
        <source>“{key}” should be {expected}, not {found}.</source>
        <translation>В «{key}» стоит {found}, а ожидается: {expected}.</translation>
    </message>
    <message>
        <source>The key “{found}” is not known. The keys are: {known}.</source>
        <translation>Ключ «{found}» неизвестен. Допустимые ключи: {known}.</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>число</translation>
    </message>
    <message>
        <source>a number from {least} to {most}</source>
        <translation>число от {least} до {most}</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>целое число</translation>
    </message>
    <message>
        <source>a whole number from {least} to {most}</source>
        <translation>целое число от {least} до {most}</translation>
    </message>
    <message>
        <source>a whole number, {least} or more</source>
        <translation>целое число не меньше {least}</translation>
    </message>
    <message>
        <source>text in quotation marks</source>
        <translation>текст в кавычках</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true или false</translation>
    </message>
    <message>
        <source>one of {choices}</source>
        <translation>одно из значений {choices}</translation>
    </message>
    <message>
        <source>a point such as [9, 12], with numbers from {least} to {most}</source>
        <translation>точка вида [9, 12] с числами от {least} до {most}</translation>
    </message>
    <message>
        <source>a list in square brackets, each entry being {each}</source>
        <translation>список в квадратных скобках, где каждая запись — {each}</translation>
    </message>
    <message>
        <source>a list of {count} in square brackets, each being {each}</source>
        <translation>список в квадратных скобках (записей: {count}), где каждая — {each}</translation>
    </message>
    <message>
        <source>a list of at least {count}, each being {each}</source>
        <translation>список (записей не меньше {count}), где каждая — {each}</translation>
    </message>
    <message>
        <source>a list of at most {count}, each being {each}</source>
        <translation>список (записей не больше {count}), где каждая — {each}</translation>
    </message>
    <message>
        <source>a group in braces with the keys {keys}</source>
        <translation>группа в фигурных скобках с ключами {keys}</translation>
    </message>
    <message>
        <source>a group of keys and values in braces</source>
        <translation>группа ключей и значений в фигурных скобках</translation>
    </message>
    <message>
        <source>The key “{found}” is not known. Did you mean “{meant}”?</source>
        <translation>Ключ «{found}» неизвестен. Возможно, имелся в виду «{meant}»?</translation>
    </message>
    <message>
        <source>The file is damaged: its moves do not fit its pieces.</source>
        <translation>Файл повреждён: записанные ходы не соответствуют элементам.</translation>
    </message>
    <message>
        <source>Too many regions: {count}, and the limit is {most}.</source>
        <translation>Слишком много областей: {count}, а предел — {most}.</translation>
    </message>
    <message>
        <source>Too many markers: {count}, and the limit is {most}.</source>
        <translation>Слишком много маркеров: {count}, а предел — {most}.</translation>
    </message>
    <message>
        <source>The outline of region {number} needs three points or more.</source>
        <translation>В контуре области {number} должно быть не меньше трёх точек.</translation>
    </message>
    <message>
        <source>Too many pieces: {count}, and the limit is {most}.</source>
        <translation>Слишком много элементов: {count}, предел — {most}.</translation>
    </message>
    <message>
        <source>Too many outline points in all: {count}, and the limit is {most}.</source>
        <translation>Слишком много точек в контурах: {count}, предел — {most}.</translation>
    </message>
    <message>
        <source>Too many points in the outline of piece {number}: {count}, and the limit is {most}.</source>
        <translation>Слишком много точек в контуре элемента {number}: {count}, предел — {most}.</translation>
    </message>
    <message>
        <source>{piece} has the unknown kind “{kind}”. The kinds are: {kinds}.</source>
        <translation>У элемента «{piece}» неизвестный вид «{kind}». Возможные виды: {kinds}.</translation>
    </message>
    <message>
        <source>The outline of {piece} encloses nothing: it needs three points off a line.</source>
        <translation>Контур элемента «{piece}» ничего не охватывает: нужны три точки не на одной прямой.</translation>
    </message>
    <message>
        <source>The outline of {piece} crosses itself.</source>
        <translation>Контур элемента «{piece}» пересекает сам себя.</translation>
    </message>
    <message>
        <source>{piece} overhangs the table&apos;s edge.</source>
        <translation>{piece}: элемент свисает со стола.</translation>
    </message>
    <message>
        <source>{piece} must stay {gap} from the table&apos;s edge.</source>
        <translation>{piece}: до края стола нужно не меньше {gap}.</translation>
    </message>
    <message>
        <source>{piece} overlaps {other}.</source>
        <translation>«{piece}» и «{other}» накладываются.</translation>
    </message>
    <message>
        <source>{piece} must stay {gap} from {other}.</source>
        <translation>«{piece}» и «{other}»: между ними нужно не меньше {gap}.</translation>
    </message>
    <message>
        <source>{piece} is oversize: {length} long, and the limit is {most}.</source>
        <translation>{piece}: длина {length} больше предела в {most}.</translation>
    </message>
    <message>
        <source>Marker {number} lies off the table.</source>
        <translation>Маркер {number} лежит за краем стола.</translation>
    </message>
    <message>
        <source>{piece} stands on ground that is to be kept clear.</source>
        <translation>{piece}: это место должно оставаться свободным.</translation>
    </message>
    <message>
        <source>{thing} must be within {limit} of {place}, and is {length} away.</source>
        <translation>{thing}: должно быть не дальше {limit} от {place}, а сейчас {length}.</translation>
    </message>
    <message>
        <source>{thing} must be at or in {place}, and is {length} away.</source>
        <translation>{thing}: должно быть в пределах {place}, а сейчас в {length} оттуда.</translation>
    </message>
    <message>
        <source>{thing} must be at least {limit} from {place}, and is {length} away.</source>
        <translation>{thing}: должно быть не ближе {limit} от {place}, а сейчас {length}.</translation>
    </message>
    <message>
        <source>{thing} must lie wholly in the marked area.</source>
        <translation>{thing}: нельзя выходить за размеченную область.</translation>
    </message>
    <message>
        <source>{thing} must go where there is none yet: one to each place.</source>
        <translation>{thing}: ставьте туда, где таких ещё нет, по одному на каждое место.</translation>
    </message>
    <message>
        <source>No place that lacks one has a spot that keeps its distances.</source>
        <translation>На оставшихся местах нет точки, где соблюдались бы все расстояния.</translation>
    </message>
    <message>
        <source>{piece} must have the sight and going that the scenario gives it.</source>
        <translation>«{piece}»: видимость и проходимость должны быть такими, как задано в сценарии.</translation>
    </message>
    <message>
        <source>{thing} lies in the water: {piece}.</source>
        <translation>{thing} лежит в воде: {piece}.</translation>
    </message>
    <message>
        <source>{piece} must run from edge to edge, and stops {length} short.</source>
        <translation>{piece}: нужно дойти от края до края, а не хватает {length}.</translation>
    </message>
    <message>
        <source>{piece} is not the piece that this step puts.</source>
        <translation>{piece}: на этом шаге ставится другой элемент.</translation>
    </message>
    <message>
        <source>There is still room for it.</source>
        <translation>Место для этого ещё есть.</translation>
    </message>
    <message>
        <source>Step {number} ({step}): {fault}</source>
        <translation>Шаг {number} ({step}): {fault}</translation>
    </message>
    <message>
        <source>It cannot be set up on this table. {fault}</source>
        <translation>На этом столе его не выполнить. {fault}</translation>
    </message>
    <message>
        <source>There is no room for number {nth} of {total}. {fault}</source>
        <translation>Не хватает места для № {nth} из {total}. {fault}</translation>
    </message>
    <message>
        <source>No spot that keeps its other distances is within {limit} of {place}.</source>
        <translation>При остальных условиях нет места не дальше {limit} от {place}.</translation>
    </message>
    <message>
        <source>No spot that keeps its other distances is {limit} or more from {place}.</source>
        <translation>При остальных условиях нет места не ближе {limit} от {place}.</translation>
    </message>
    <message>
        <source>No way was found to keep all {total} at least {limit} apart where they may go. Ask for fewer, a smaller gap, or more ground.</source>
        <translation>Не удалось расставить все ({total} шт.) в отведённом месте не ближе {limit} друг от друга. Уменьшите их число или промежуток либо дайте больше места.</translation>
    </message>
    <message>
        <source>The search for room gave up here. Ask for fewer things, or loosen their distances.</source>
        <translation>Здесь поиск места прекращён. Уменьшите число предметов или ослабьте требования к расстояниям.</translation>
    </message>
    <message>
        <source>It would have to cross {other}, and pieces may not overlap.</source>
        <translation>Он пересёк бы другой элемент ({other}), а элементы не могут перекрываться.</translation>
    </message>
    <message>
        <source>--top-up adds to a terrain list. Name one with --collection.</source>
        <translation>--top-up дополняет список ландшафта. Укажите его через --collection.</translation>
    </message>
    <message>
        <source>--density and --water go with --place.</source>
        <translation>--density и --water задаются вместе с --place.</translation>
    </message>
    <message>
        <source>The piece does not fit between its distances, the other pieces and the table&apos;s edge.</source>
        <translation>Элемент не помещается между заданными расстояниями, другими элементами и краем стола.</translation>
    </message>
    <message>
        <source>Missing for this scenario: {step}.</source>
        <translation>Для этого сценария не хватает: {step}.</translation>
    </message>
    <message>
        <source>The scenario&apos;s distances leave no room for this: {step}.</source>
        <translation>При расстояниях, заданных сценарием, нет места: {step}.</translation>
    </message>
    <message>
        <source>Not every side has a zone to start in.</source>
        <translation>Не у каждой стороны есть зона расстановки.</translation>
    </message>
    <message>
        <source>Another side has taken that home.</source>
        <translation>Этот край или угол уже занят.</translation>
    </message>
    <message>
        <source>This table has zones for {zones} sides, and the game has {sides}.</source>
        <translation>Число сторон с зонами на этом столе — {zones}, а в игре — {sides}.</translation>
    </message>
    <message>
        <source>This scenario cannot be played by {count} sides. It takes: {counts}.</source>
        <translation>Число сторон {count} не подходит этому сценарию. Возможно: {counts}.</translation>
    </message>
    <message>
        <source>A layout to roll around has its own table size and scale.</source>
        <translation>У стола, который нужно дополнить, уже есть свой размер и масштаб.</translation>
    </message>
    <message>
        <source>That cannot be done at this stage of the game.</source>
        <translation>На этом этапе игры так сделать нельзя.</translation>
    </message>
    <message>
        <source>It is another player&apos;s turn.</source>
        <translation>Сейчас ход другого игрока.</translation>
    </message>
    <message>
        <source>That piece is not waiting to be placed.</source>
        <translation>Этого элемента нет в запасе.</translation>
    </message>
    <message>
        <source>{piece} was placed earlier and stays where it is.</source>
        <translation>Элемент «{piece}» поставлен раньше и остаётся на месте.</translation>
    </message>
    <message>
        <source>That is all the pieces for this turn.</source>
        <translation>В этот ход больше ставить нельзя.</translation>
    </message>
    <message>
        <source>Pieces still to place this turn: {missing}.</source>
        <translation>В этот ход осталось поставить элементов: {missing}.</translation>
    </message>
    <message>
        <source>{piece} needs another quarter: one piece to a quarter each turn.</source>
        <translation>{piece}: нужна другая четверть. За ход — по одному элементу на четверть.</translation>
    </message>
    <message>
        <source>Only the pieces just placed can be nudged, and {piece} is not one.</source>
        <translation>«{piece}» сдвигать нельзя: сдвигают лишь элементы, поставленные только что.</translation>
    </message>
    <message>
        <source>Both nudges are used. Put one piece back to nudge another.</source>
        <translation>Оба сдвига использованы. Верните один элемент на место, чтобы сдвинуть другой.</translation>
    </message>
    <message>
        <source>{piece} moved {length}, and a nudge is at most {most}.</source>
        <translation>Элемент «{piece}» сдвинут на {length}, а можно не больше чем на {most}.</translation>
    </message>
    <message>
        <source>There is still room for {piece}.</source>
        <translation>Для элемента «{piece}» ещё есть место.</translation>
    </message>
    <message>
        <source>{piece} came by exchange and cannot be exchanged again.</source>
        <translation>Элемент «{piece}» получен при замене, и заменить его снова нельзя.</translation>
    </message>
    <message>
        <source>Exchange {piece} for a smaller piece before setting it aside.</source>
        <translation>Прежде чем отложить элемент «{piece}», замените его меньшим.</translation>
    </message>
    <message>
        <source>{piece} cannot be exchanged for that piece.</source>
        <translation>Элемент «{piece}» нельзя заменить этим.</translation>
    </message>
    <message>
        <source>This game does not deploy there.</source>
        <translation>В этой партии так не выставляются.</translation>
    </message>
    <message>
        <source>The dice for “{purpose}” do not make a whole roll.</source>
        <translation>Для броска «{purpose}» заданы не те кубики.</translation>
    </message>
    <message>
        <source>This roll has been acted on and stands.</source>
        <translation>Этот бросок уже вступил в силу.</translation>
    </message>
    <message>
        <source>Pieces can be changed only until the first one is placed.</source>
        <translation>Менять элементы можно, только пока не поставлен первый.</translation>
    </message>
    <message>
        <source>{piece} does not belong in this area.</source>
        <translation>Элемент «{piece}» не подходит для этой местности.</translation>
    </message>
    <message>
        <source>Each area of a mixed table gives at least one piece.</source>
        <translation>На смешанном столе нужен хотя бы один элемент каждой местности.</translation>
    </message>
    <message>
        <source>Pieces dealt: {dealt}, but the dice call for {rolled}.</source>
        <translation>Выдано элементов: {dealt}, а по броску нужно {rolled}.</translation>
    </message>
    <message>
        <source>Large pieces dealt: {dealt}, but the table calls for {rolled}.</source>
        <translation>Выдано больших элементов: {dealt}, а по таблице нужно {rolled}.</translation>
    </message>
    <message>
        <source>Too many tables for one club night: {count}, and the limit is {most}.</source>
        <translation>Слишком много столов для одного клубного вечера: {count}, а предел — {most}.</translation>
    </message>
    <message>
        <source>Too few pieces in the collection: {missing} missing. The dice call for {total}, and it has {have} that can be dealt (not oversize, and with an area).</source>
        <translation>В коллекции мало элементов, не хватает: {missing}. По броску нужно {total}, а годных есть {have} (не сверхбольших и с указанной местностью).</translation>
    </message>
    <message>
        <source>The collection has no other such piece of this size.</source>
        <translation>Другого такого элемента этого размера в коллекции нет.</translation>
    </message>
    <message>
        <source>{piece} was dealt, but the collection had no such piece left.</source>
        <translation>Выдан элемент «{piece}», но в коллекции таких не оставалось.</translation>
    </message>
    <message>
        <source>{piece} does not stand as the recorded moves left it.</source>
        <translation>Элемент «{piece}» стоит не так, как его оставили записанные ходы.</translation>
    </message>
    <message>
        <source>The zones or the objective differ from the recorded moves.</source>
        <translation>Зоны или ключевой объект не соответствуют записанным ходам.</translation>
    </message>
    <message>
        <source>Line {line}: {fault}</source>
        <translation>Строка {line}: {fault}</translation>
    </message>
    <message>
        <source>Column “{text}”: {fault}</source>
        <translation>Столбец «{text}»: {fault}</translation>
    </message>
    <message>
        <source>No header was found. A terrain list needs a row of titles, such as name, size and quantity.</source>
        <translation>Заголовок не найден. В списке ландшафта нужна строка с названиями столбцов, например: название, размер и количество.</translation>
    </message>
    <message>
        <source>“{text}” is not a size. Try 6x4, 150 x 100 x 90 mm or 6 in diameter.</source>
        <translation>«{text}» — не размер. Попробуйте 6x4, 150 x 100 x 90 мм или «диаметр 15 см».</translation>
    </message>
    <message>
        <source>If that is the wrong encoding, name one with --encoding.</source>
        <translation>Если кодировка неверна, укажите её через --encoding.</translation>
    </message>
    <message>
        <source>Sizes with no unit are read as inches. For centimetres, head the columns “Length (cm)”.</source>
        <translation>Размеры без единиц прочитаны в дюймах. Для сантиметров назовите столбцы так: «Длина (см)».</translation>
    </message>
    <message>
        <source>More that are not shown: {count}.</source>
        <translation>Не показано ещё: {count}.</translation>
    </message>
    <message>
        <source>“{text}” is not a text encoding. Try utf-8, windows-1252 or windows-1251.</source>
        <translation>«{text}» — не кодировка текста. Попробуйте utf-8, windows-1251 или windows-1252.</translation>
    </message>
    <message>
        <source>The file cannot be read as {text}. Choose another encoding.</source>
        <translation>Файл не читается в кодировке {text}. Выберите другую.</translation>
    </message>
    <message>
        <source>This is not a readable list. It may be damaged, locked with a password or in another format. Save it again as xlsx or as CSV in UTF-8.</source>
        <translation>Список не читается. Возможно, он повреждён, защищён паролем или в другом формате. Сохраните его как xlsx или CSV в UTF-8.</translation>
    </message>
    <message>
        <source>The workbook unpacks to more than the limit of {megabytes} MB.</source>
        <translation>В распакованном виде книга слишком велика: предел — {megabytes} МБ.</translation>
    </message>
    <message>
        <source>The workbook spans more than the limit of {most} cells. Copy the list into a new one.</source>
        <translation>В книге больше ячеек, чем допустимо ({most}). Скопируйте список в новую.</translation>
    </message>
    <message>
        <source>The list has more than the limit of {most} rows.</source>
        <translation>В списке больше строк, чем допустимо ({most}).</translation>
    </message>
    <message>
        <source>The header lacks these columns: {columns}.</source>
        <translation>В заголовке нет столбцов: {columns}.</translation>
    </message>
    <message>
        <source>The column “{text}” repeats another. Remove or rename one.</source>
        <translation>Столбец «{text}» повторяет другой. Удалите или переименуйте один из них.</translation>
    </message>
    <message>
        <source>The comma in “{text}” splits it into two columns. Put the unit in brackets instead.</source>
        <translation>Запятая в «{text}» делит его на два столбца. Укажите единицу в скобках.</translation>
    </message>
    <message>
        <source>The row does not split into cells. Look for an unclosed quotation mark, or a separator that differs from the header&apos;s.</source>
        <translation>Строка не делится на ячейки. Проверьте, закрыты ли кавычки и тот ли разделитель, что в заголовке.</translation>
    </message>
    <message>
        <source>The row has more cells than the header, so “{text}” may hold a decimal comma. Write 6.5 for 6,5, or remove the spare cell.</source>
        <translation>Ячеек в строке больше, чем в заголовке: в «{text}» может быть десятичная запятая. Напишите 6.5 вместо 6,5 или удалите лишнюю ячейку.</translation>
    </message>
    <message>
        <source>The piece has neither a name nor a kind.</source>
        <translation>У элемента нет ни названия, ни вида.</translation>
    </message>
    <message>
        <source>The name “{text}” is over the limit of {most} characters.</source>
        <translation>Название «{text}» длиннее предела (знаков: {most}).</translation>
    </message>
    <message>
        <source>The cell is empty, and needs a length such as 6 or 15 cm.</source>
        <translation>Ячейка пуста, а нужна длина, например 6 или 15 см.</translation>
    </message>
    <message>
        <source>“{text}” is a date: spreadsheets turn entries such as 1/2 into dates. Format the column as text and type the number again.</source>
        <translation>«{text}» — это дата: таблицы превращают в даты записи вроде 1/2. Задайте столбцу текстовый формат и введите число заново.</translation>
    </message>
    <message>
        <source>The list has no size column, and “{text}” gives no size, such as 150 x 100 mm.</source>
        <translation>В списке нет столбца с размерами, а в «{text}» нет размера вида 150 x 100 мм.</translation>
    </message>
    <message>
        <source>“{text}” gives a side of {side}, outside the limits of {least} to {most}. Check the number and its unit.</source>
        <translation>«{text}» даёт сторону {side}, а допустимо от {least} до {most}. Проверьте число и единицу.</translation>
    </message>
    <message>
        <source>“{text}” is not a quantity: a whole number from 0 to {most}.</source>
        <translation>«{text}» — не количество: нужно целое число от 0 до {most}.</translation>
    </message>
    <message>
        <source>The row&apos;s unit “{text}” is not known. Use in, cm, mm, ft or m.</source>
        <translation>Единица «{text}» неизвестна. Используйте дюймы, см, мм, футы или м.</translation>
    </message>
    <message>
        <source>The header gives “{text}” one unit and the row gives it another, “{unit}”. Make them agree, or write the unit after the number.</source>
        <translation>Заголовок задаёт для «{text}» одну единицу, а строка — другую, «{unit}». Согласуйте их или укажите единицу после числа.</translation>
    </message>
    <message>
        <source>“{text}” is not an outline. It needs 3 to {most} points in inches, such as (0 0) (4 0) (0 3).</source>
        <translation>«{text}» — не контур. Нужны точки в дюймах, от 3 до {most}, например (0 0) (4 0) (0 3).</translation>
    </message>
    <message>
        <source>“{text}” is not an angle in degrees, such as 45.</source>
        <translation>«{text}» — не угол в градусах, например 45.</translation>
    </message>
    <message>
        <source>The outline measures {length} by {width}, and the row gives another size. Correct the size, or empty the outline&apos;s cell.</source>
        <translation>Размер контура — {length} на {width}, а в строке указан другой. Исправьте размер или очистите ячейку контура.</translation>
    </message>
    <message>
        <source>The list has no pieces to build a table from. Add some, or leave out --collection.</source>
        <translation>В списке нет элементов, из которых можно собрать стол. Добавьте их или уберите --collection.</translation>
    </message>
    <message>
        <source>A terrain list is written as CSV. End its name with .csv.</source>
        <translation>Список ландшафта записывается как CSV. Дайте файлу расширение .csv.</translation>
    </message>
    <message>
        <source>The file does not name its encoding, so {encoding} was guessed.</source>
        <translation>В файле не указана кодировка. Предположительно это {encoding}.</translation>
    </message>
    <message>
        <source>The file does not name its encoding, so {encoding} was guessed. Check these names: {names}</source>
        <translation>В файле не указана кодировка. Предположительно это {encoding}. Проверьте названия: {names}</translation>
    </message>
    <message>
        <source>The list has a header and no pieces.</source>
        <translation>В списке есть заголовок, но нет элементов.</translation>
    </message>
    <message>
        <source>The kind “{text}” is not known, so it comes in as “other”.</source>
        <translation>Вид «{text}» неизвестен, элемент записан как «прочее».</translation>
    </message>
    <message>
        <source>The name “{text}” tells no kind, so it comes in as “other”.</source>
        <translation>По названию «{text}» вид не определить, поэтому это будет «прочее».</translation>
    </message>
    <message>
        <source>“{text}” names two kinds. It comes in as “{taken}”, and not as “{passed_over}”.</source>
        <translation>В названии «{text}» два вида. Выбрано «{taken}», а не «{passed_over}».</translation>
    </message>
    <message>
        <source>There are only two sizes, so “{text}” and “{other}” are read as the footprint.</source>
        <translation>Размеров только два, поэтому «{text}» и «{other}» прочитаны как стороны основания.</translation>
    </message>
    <message>
        <source>“{text}” has no size, so its kind&apos;s typical {length} by {width} stands in.</source>
        <translation>У «{text}» не указан размер, поэтому взят типичный для этого вида: {length} на {width}.</translation>
    </message>
    <message>
        <source>The list does not tell how thick “{text}” is, so it has the usual {width}.</source>
        <translation>В списке нет толщины для «{text}», поэтому взята обычная: {width}.</translation>
    </message>
    <message>
        <source>“{text}” has no thickness, and the straights of its kind differ. It takes {width}.</source>
        <translation>У «{text}» не указана толщина, а у прямых секций этого вида она разная. Взята {width}.</translation>
    </message>
    <message>
        <source>“{text}” comes in as a straight. {fault}</source>
        <translation>«{text}» будет прямой секцией. {fault}</translation>
    </message>
    <message>
        <source>The species “{text}” is none of {known}, and is passed over.</source>
        <translation>Порода «{text}» пропущена. Известны только: {known}.</translation>
    </message>
    <message>
        <source>The shape “{text}” is not known, and is passed over.</source>
        <translation>Форма «{text}» неизвестна и пропущена.</translation>
    </message>
    <message>
        <source>The bend has no angle, so it comes in as 90°.</source>
        <translation>У поворота не указан угол, поэтому он считается равным 90°.</translation>
    </message>
    <message>
        <source>“{text}” is not a height of up to {most}, so the piece has its kind&apos;s height.</source>
        <translation>«{text}» — не высота до {most}, поэтому у элемента будет обычная высота.</translation>
    </message>
    <message>
        <source>“{text}” is none of {known}, so the kind&apos;s own trait holds.</source>
        <translation>Значения «{text}» нет среди возможных ({known}), поэтому взято обычное для этого вида.</translation>
    </message>
    <message>
        <source>Only the areas urban, rural and wild are known. Anything else in “{text}” is left out.</source>
        <translation>Известны только городская, сельская и дикая местность. Остальное в «{text}» пропущено.</translation>
    </message>
    <message>
        <source>The brackets in “{text}” hold no known unit (in, cm, mm, ft or m) and are passed over.</source>
        <translation>В скобках в «{text}» нет известной единицы (дюймы, см, мм, футы или м), и они пропущены.</translation>
    </message>
    <message>
        <source>“{text}” has no unit, unlike the other side. It is read as {side}.</source>
        <translation>У «{text}» нет единицы, хотя у другой стороны она есть. Прочитано как {side}.</translation>
    </message>
    <message>
        <source>Numbers with no other unit take theirs from “{text}”.</source>
        <translation>Числа без своей единицы берут её из «{text}».</translation>
    </message>
    <message>
        <source>No quantity column was found, so each piece counts once. Columns not read: {text}.</source>
        <translation>Столбец количества не найден, каждый элемент считается за один. Не прочитаны столбцы: {text}.</translation>
    </message>
    <message>
        <source>“{text}” is passed over as a note. If it is a piece, give it a count and a size, as in “2x Hut 4x3”.</source>
        <translation>«{text}» пропущено как примечание. Если это элемент, укажите количество и размер, например «2x Хижина 4x3».</translation>
    </message>
    <message>
        <source>“{text}” has no count or size, so it is read as a heading. If it is a piece, add “x1”.</source>
        <translation>У «{text}» нет ни количества, ни размера, поэтому это прочитано как заголовок. Если это элемент, допишите «x1».</translation>
    </message>
    <message>
        <source>“{text}” may hold a count or a size that was not read. Check this piece.</source>
        <translation>В «{text}» может быть количество или размер, которые не прочитаны. Проверьте этот элемент.</translation>
    </message>
    <message>
        <source>“{text}” has only one size, so its other side is a typical {width}.</source>
        <translation>У «{text}» только один размер, поэтому вторая сторона типовая: {width}.</translation>
    </message>
    <message>
        <source>The name “{text}” is taken, so this piece comes in as “{name}”.</source>
        <translation>Название «{text}» занято, элемент записан как «{name}».</translation>
    </message>
    <message>
        <source>Only the first list was read, not the one on sheet “{text}”.</source>
        <translation>Прочитан только первый список, без списка на листе «{text}».</translation>
    </message>
    <message>
        <source>“{text}” is not a length. Try 6, 6 1/2, 15 cm or 3 ft.</source>
        <translation>«{text}» — не длина. Например: 6, 6 1/2, 15 см или 3 фт.</translation>
    </message>
    <message>
        <source>“{text}” could mean thousands or thousandths. Write it without the separator.</source>
        <translation>«{text}» может означать и тысячи, и тысячные. Напишите число без разделителя.</translation>
    </message>
    <message>
        <source>“{text}” is not a size. Try 36x36, 90x90cm or 3x3ft.</source>
        <translation>«{text}» — не размер. Например: 36x36, 90x90см или 3x3фт.</translation>
    </message>
    <message>
        <source>A table side of {side} is outside the limits, {least} to {most}. For feet, type {size} ft.</source>
        <translation>Сторона стола {side} вне пределов: от {least} до {most}. Если это футы, введите {size} фт.</translation>
    </message>
    <message>
        <source>With --units cm, “{size}” could be inches or centimetres. Write {size}cm or {size}in.</source>
        <translation>При --units cm «{size}» можно понять и в дюймах, и в сантиметрах. Напишите {size}cm или {size}in.</translation>
    </message>
    <message>
        <source>A piece can be at most {most} high.</source>
        <translation>Высота элемента — не больше {most}.</translation>
    </message>
    <message>
        <source>The seed “{text}” is not a whole number. Type up to 18 digits, or leave it empty.</source>
        <translation>Номер варианта «{text}» — не целое число. Введите до 18 цифр или оставьте поле пустым.</translation>
    </message>
    <message>
        <source>“{text}” is not a score. Type a number up to {most}, as 8 or 8.5.</source>
        <translation>«{text}» — не число очков. Введите число до {most}, например 8 или 8,5.</translation>
    </message>
    <message>
        <source>A table side of {side} is outside the limits, {least} to {most}.</source>
        <translation>Сторона стола {side} вне пределов: от {least} до {most}.</translation>
    </message>
    <message>
        <source>{length} cm</source>
        <translation>{length}&#xa0;см</translation>
    </message>
    <message>
        <source>{size} mm figures, 1″ of the rules = {length}</source>
        <translation>модели {size} мм, 1″ правил = {length}</translation>
    </message>
    <message>
        <source>House</source>
        <translation>Дом</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Стена</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>Сад</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Поле</translation>
    </message>
    <message>
        <source>Stream</source>
        <translation>Ручей</translation>
    </message>
    <message>
        <source>Paddy</source>
        <translation>Рисовое поле</translation>
    </message>
    <message>
        <source>Farmhouse</source>
        <translation>Домик</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>Лес</translation>
    </message>
    <message>
        <source>Marsh</source>
        <translation>Болото</translation>
    </message>
    <message>
        <source>Hill</source>
        <translation>Холм</translation>
    </message>
    <message>
        <source>River</source>
        <translation>Река</translation>
    </message>
    <message>
        <source>Shrine</source>
        <translation>Святилище</translation>
    </message>
    <message>
        <source>Rocks</source>
        <translation>Скалы</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Дорога</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>Мост</translation>
    </message>
    <message>
        <source>Ford</source>
        <translation>Брод</translation>
    </message>
    <message>
        <source>Torii</source>
        <translation>Тории</translation>
    </message>
    <message>
        <source>Fence</source>
        <translation>Изгородь</translation>
    </message>
    <message>
        <source>Pond</source>
        <translation>Пруд</translation>
    </message>
    <message>
        <source>Bamboo</source>
        <translation>Бамбук</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Дерево</translation>
    </message>
    <message>
        <source>Graves</source>
        <translation>Могилы</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>Фонарь</translation>
    </message>
    <message>
        <source>Well</source>
        <translation>Колодец</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Ворота</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>Башня</translation>
    </message>
    <message>
        <source>Ruin</source>
        <translation>Руины</translation>
    </message>
    <message>
        <source>Cart</source>
        <translation>Телега</translation>
    </message>
    <message>
        <source>Bales and crates</source>
        <translation>Тюки и ящики</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>Лодка</translation>
    </message>
    <message>
        <source>Jetty</source>
        <translation>Причал</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Прочее</translation>
    </message>
    <message>
        <source>houses</source>
        <translation>дома</translation>
    </message>
    <message>
        <source>walls</source>
        <translation>стены</translation>
    </message>
    <message>
        <source>gardens</source>
        <translation>сады</translation>
    </message>
    <message>
        <source>fields</source>
        <translation>поля</translation>
    </message>
    <message>
        <source>streams</source>
        <translation>ручьи</translation>
    </message>
    <message>
        <source>paddies</source>
        <translation>рисовые поля</translation>
    </message>
    <message>
        <source>farmhouses</source>
        <translation>крестьянские домики</translation>
    </message>
    <message>
        <source>woods</source>
        <translation>леса</translation>
    </message>
    <message>
        <source>marshes</source>
        <translation>болота</translation>
    </message>
    <message>
        <source>hills</source>
        <translation>холмы</translation>
    </message>
    <message>
        <source>rivers</source>
        <translation>реки</translation>
    </message>
    <message>
        <source>shrines</source>
        <translation>святилища</translation>
    </message>
    <message>
        <source>groups of rocks</source>
        <translation>группы скал</translation>
    </message>
    <message>
        <source>roads</source>
        <translation>дороги</translation>
    </message>
    <message>
        <source>bridges</source>
        <translation>мосты</translation>
    </message>
    <message>
        <source>fords</source>
        <translation>броды</translation>
    </message>
    <message>
        <source>torii gates</source>
        <translation>тории</translation>
    </message>
    <message>
        <source>fences</source>
        <translation>изгороди</translation>
    </message>
    <message>
        <source>ponds</source>
        <translation>пруды</translation>
    </message>
    <message>
        <source>bamboo groves</source>
        <translation>бамбуковые рощи</translation>
    </message>
    <message>
        <source>trees</source>
        <translation>деревья</translation>
    </message>
    <message>
        <source>graveyards</source>
        <translation>кладбища</translation>
    </message>
    <message>
        <source>lanterns</source>
        <translation>фонари</translation>
    </message>
    <message>
        <source>wells</source>
        <translation>колодцы</translation>
    </message>
    <message>
        <source>gates</source>
        <translation>ворота</translation>
    </message>
    <message>
        <source>towers</source>
        <translation>башни</translation>
    </message>
    <message>
        <source>ruins</source>
        <translation>руины</translation>
    </message>
    <message>
        <source>carts</source>
        <translation>повозки</translation>
    </message>
    <message>
        <source>stacks of bales</source>
        <translation>штабели тюков</translation>
    </message>
    <message>
        <source>boats</source>
        <translation>лодки</translation>
    </message>
    <message>
        <source>jetties</source>
        <translation>причалы</translation>
    </message>
    <message>
        <source>other pieces</source>
        <translation>прочие элементы</translation>
    </message>
    <message>
        <source>urban</source>
        <translation>городская</translation>
    </message>
    <message>
        <source>rural</source>
        <translation>сельская</translation>
    </message>
    <message>
        <source>wild</source>
        <translation>дикая</translation>
    </message>
    <message>
        <source>small</source>
        <translation>малый</translation>
    </message>
    <message>
        <source>large</source>
        <translation>большой</translation>
    </message>
    <message>
        <source>oversize</source>
        <translation>сверхбольшой</translation>
    </message>
    <message>
        <source>clear</source>
        <translation>не мешает</translation>
    </message>
    <message>
        <source>obscuring</source>
        <translation>заслоняет</translation>
    </message>
    <message>
        <source>blocking</source>
        <translation>перекрывает</translation>
    </message>
    <message>
        <source>open</source>
        <translation>открытый</translation>
    </message>
    <message>
        <source>difficult</source>
        <translation>труднопроходимый</translation>
    </message>
    <message>
        <source>impassable</source>
        <translation>непроходимый</translation>
    </message>
    <message>
        <source>north</source>
        <translation>север</translation>
    </message>
    <message>
        <source>south</source>
        <translation>юг</translation>
    </message>
    <message>
        <source>west</source>
        <translation>запад</translation>
    </message>
    <message>
        <source>east</source>
        <translation>восток</translation>
    </message>
    <message>
        <source>north-west</source>
        <translation>северо-запад</translation>
    </message>
    <message>
        <source>north-east</source>
        <translation>северо-восток</translation>
    </message>
    <message>
        <source>south-west</source>
        <translation>юго-запад</translation>
    </message>
    <message>
        <source>south-east</source>
        <translation>юго-восток</translation>
    </message>
    <message>
        <source>edges</source>
        <translation>края</translation>
    </message>
    <message>
        <source>long edges</source>
        <translation>длинные края</translation>
    </message>
    <message>
        <source>short edges</source>
        <translation>короткие края</translation>
    </message>
    <message>
        <source>corners</source>
        <translation>углы</translation>
    </message>
    <message>
        <source>Pine</source>
        <translation>Сосна</translation>
    </message>
    <message>
        <source>Cedar</source>
        <translation>Кедр</translation>
    </message>
    <message>
        <source>Cherry</source>
        <translation>Сакура</translation>
    </message>
    <message>
        <source>Maple</source>
        <translation>Клён</translation>
    </message>
    <message>
        <source>Broadleaf</source>
        <translation>Лиственное</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>Весна</translation>
    </message>
    <message>
        <source>Summer</source>
        <translation>Лето</translation>
    </message>
    <message>
        <source>Autumn</source>
        <translation>Осень</translation>
    </message>
    <message>
        <source>Winter</source>
        <translation>Зима</translation>
    </message>
    <message>
        <source>Deployment zone</source>
        <translation>Зона расстановки</translation>
    </message>
    <message>
        <source>Reserves&apos; entry</source>
        <translation>Выход резервов</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Выход со стола</translation>
    </message>
    <message>
        <source>Keep clear</source>
        <translation>Без ландшафта</translation>
    </message>
    <message>
        <source>Marked ground</source>
        <translation>Участок</translation>
    </message>
    <message>
        <source>{piece} (to print)</source>
        <translation>{piece} (напечатать)</translation>
    </message>
    <message>
        <source>{first} or {last}</source>
        <translation>{first} или {last}</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Синий</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Красный</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Зелёный</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>Фиолетовый</translation>
    </message>
    <message>
        <source>{first} and {last}</source>
        <translation>{first} и {last}</translation>
    </message>
    <message>
        <source>{scenario}: the dice</source>
        <translation>{scenario}: броски</translation>
    </message>
    <message>
        <source>The terrain is already down. These are the conditions.</source>
        <translation>Ландшафт уже на столе. Вот условия боя.</translation>
    </message>
    <message>
        <source>They set the terrain, the conditions and who places first.</source>
        <translation>Они определяют ландшафт, условия боя и очерёдность.</translation>
    </message>
    <message>
        <source>Move up to {count} of the pieces that {other} just placed, each up to {reach}.</source>
        <translation>{other} заканчивает ход. Из новых элементов можно сдвинуть до {count}, каждый — не дальше чем на {reach}.</translation>
    </message>
    <message>
        <source>{player} nudges</source>
        <translation>{player} сдвигает ландшафт</translation>
    </message>
    <message numerus="yes">
        <source>Place %n piece(s).</source>
        <translation>
            <numerusform>Поставьте %n элемент.</numerusform>
            <numerusform>Поставьте %n элемента.</numerusform>
            <numerusform>Поставьте %n элементов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Place %n piece(s), each in a different quarter.</source>
        <translation>
            <numerusform>Поставьте %n элемент, по одному на четверть.</numerusform>
            <numerusform>Поставьте %n элемента в разные четверти.</numerusform>
            <numerusform>Поставьте %n элементов в разные четверти.</numerusform>
        </translation>
    </message>
    <message>
        <source>Place the last piece in any quarter.</source>
        <translation>Поставьте последний элемент в любую четверть.</translation>
    </message>
    <message>
        <source>Nothing is left to place.</source>
        <translation>Ставить больше нечего.</translation>
    </message>
    <message>
        <source>One goes {where}.</source>
        <translation>Ставьте {where}.</translation>
    </message>
    <message>
        <source>Each goes {where}.</source>
        <translation>Ставить можно {where}.</translation>
    </message>
    <message>
        <source>It goes {where}.</source>
        <translation>Ставить можно {where}.</translation>
    </message>
    <message>
        <source>{player} places</source>
        <translation>{player} ставит ландшафт</translation>
    </message>
    <message>
        <source>{player} won the roll-off, and chooses between {choices}.</source>
        <translation>{player} выигрывает бросок. На выбор: {choices}.</translation>
    </message>
    <message>
        <source>{player} takes the home that the dice give</source>
        <translation>{player} занимает место по броску</translation>
    </message>
    <message>
        <source>Left out: {thing}</source>
        <translation>Не ставится: {thing}</translation>
    </message>
    <message>
        <source>{player} chose {choice}</source>
        <translation>{player} выбирает {choice}</translation>
    </message>
    <message>
        <source>The table is ready</source>
        <translation>Стол готов</translation>
    </message>
    <message>
        <source>Left out for lack of room: {thing}</source>
        <translation>Пропущено, нет места: {thing}</translation>
    </message>
    <message>
        <source>Put: {thing}</source>
        <translation>На стол ставится: {thing}</translation>
    </message>
    <message>
        <source>{player} put: {thing}</source>
        <translation>{player} ставит: {thing}</translation>
    </message>
    <message>
        <source>{player} placed {piece}</source>
        <translation>{player} ставит: {piece}</translation>
    </message>
    <message>
        <source>{player} nudged {piece} by {length}</source>
        <translation>{player} сдвигает: {piece}, на {length}</translation>
    </message>
    <message>
        <source>{player} found no room for {piece} and took a smaller piece: {new}</source>
        <translation>{player} не находит места для элемента «{piece}» и берёт меньший: {new}</translation>
    </message>
    <message>
        <source>{player} found no room for {piece} and set it aside</source>
        <translation>{player} не находит места для элемента «{piece}» и откладывает его</translation>
    </message>
    <message>
        <source>{player} took a side: {side}</source>
        <translation>{player} занимает сторону стола: {side}</translation>
    </message>
    <message>
        <source>{player} nudged nothing</source>
        <translation>{player} ничего не сдвигает</translation>
    </message>
    <message>
        <source>Impassable terrain fills {percent}% of this zone: {whose}.</source>
        <translation>Непроходимый ландшафт занимает {percent}% зоны ({whose}).</translation>
    </message>
    <message>
        <source>A piece that fits nowhere is exchanged once for a small one, or set aside.</source>
        <translation>Элемент, которому нет места, один раз заменяют малым или откладывают.</translation>
    </message>
    <message>
        <source>The pieces</source>
        <translation>Элементы</translation>
    </message>
    <message>
        <source>After the set-up, the players agreed to change the table.</source>
        <translation>После подготовки игроки договорились изменить стол.</translation>
    </message>
    <message>
        <source>Changed by hand</source>
        <translation>Изменён вручную</translation>
    </message>
    <message>
        <source>The players draw from one pool: {pieces}.</source>
        <translation>Игроки берут элементы из общего запаса: {pieces}.</translation>
    </message>
    <message>
        <source>{sides} meet on a {table} table, divided into quarters, with {points}.</source>
        <translation>На столе {table}, разделённом на четверти, сходятся {sides}; {points}.</translation>
    </message>
    <message>
        <source>My terrain has these pieces already.</source>
        <translation>Эти элементы уже есть в «Моём ландшафте».</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) added to My terrain.</source>
        <translation>
            <numerusform>В «Мой ландшафт» добавлен %n элемент.</numerusform>
            <numerusform>В «Мой ландшафт» добавлено %n элемента.</numerusform>
            <numerusform>В «Мой ландшафт» добавлено %n элементов.</numerusform>
        </translation>
    </message>
    <message>
        <source>{scenario}, {points}, on {table} (seed {seed})</source>
        <translation>{scenario}, {points}, стол {table} (вариант {seed})</translation>
    </message>
    <message>
        <source>  #{id} {piece}: {size}, {dimensions}; centre {x} from the west, {y} from the north</source>
        <translation>  #{id} {piece}: размер {size}, {dimensions}; центр в {x} от западного края и {y} от северного</translation>
    </message>
    <message>
        <source>Routes and fairness</source>
        <translation>Пути и баланс</translation>
    </message>
    <message>
        <source>walled in</source>
        <translation>нет выхода</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Идёт расчёт…</translation>
    </message>
    <message>
        <source>Seen from: {side}</source>
        <translation>Вид из зоны: {side}</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>не видно</translation>
    </message>
    <message>
        <source>in full view</source>
        <translation>на виду</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Карта прострелов</translation>
    </message>
    <message>
        <source>Seen from</source>
        <translation>Сторона</translation>
    </message>
    <message>
        <source>beyond sight ({limit})</source>
        <translation>за пределом видимости ({limit})</translation>
    </message>
    <message>
        <source>sight stopped: {piece}</source>
        <translation>линия видимости перекрыта: {piece}</translation>
    </message>
    <message>
        <source>clear line of sight</source>
        <translation>линия видимости свободна</translation>
    </message>
    <message>
        <source>Drag between two points. Esc puts the ruler away.</source>
        <translation>Протяните линейку от точки до точки. Esc убирает её.</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Ход</translation>
    </message>
    <message>
        <source>The turn whose weather and light apply. Below 1, only terrain counts.</source>
        <translation>Для какого хода учитывать погоду и время суток. При значении меньше 1 учитывается только ландшафт.</translation>
    </message>
    <message>
        <source>sight: {limit}</source>
        <translation>видимость: {limit}</translation>
    </message>
    <message>
        <source>Follow the pointer again</source>
        <translation>Снова следовать за указателем</translation>
    </message>
    <message>
        <source>What the eye cannot see is shaded. Right-click the table to pin the eye.</source>
        <translation>Затенено то, чего не видно из этой точки. Правый щелчок по столу закрепляет её.</translation>
    </message>
    <message>
        <source>Something went wrong inside the program, but your work is kept. {error}</source>
        <translation>В программе произошла ошибка, но ваша работа сохранилась. {error}</translation>
    </message>
    <message>
        <source>Copy the details</source>
        <translation>Скопировать подробности</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>ОК</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Skirmish</source>
        <translation>Skirmish</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>Стол</translation>
    </message>
    <message>
        <source>Agrees to reserves</source>
        <translation>Согласие на резервы</translation>
    </message>
    <message>
        <source>agree on reserves</source>
        <translation>согласие на резервы</translation>
    </message>
    <message>
        <source>change the roster</source>
        <translation>изменение состава</translation>
    </message>
    <message>
        <source>Edit the roster…</source>
        <translation>Изменить состав…</translation>
    </message>
    <message>
        <source>Figures in the band</source>
        <translation>Бойцов в банде</translation>
    </message>
    <message>
        <source>Roster…</source>
        <translation>Состав…</translation>
    </message>
    <message>
        <source>Roster: {player}</source>
        <translation>Состав банды: {player}</translation>
    </message>
    <message>
        <source>hold reserves back</source>
        <translation>задержка резервов</translation>
    </message>
    <message>
        <source>deploy a band</source>
        <translation>расстановка банды</translation>
    </message>
    <message numerus="yes">
        <source>Deploy %n figure(s) for me</source>
        <translation>
            <numerusform>Выставить за меня %n бойца</numerusform>
            <numerusform>Выставить за меня %n бойцов</numerusform>
            <numerusform>Выставить за меня %n бойцов</numerusform>
        </translation>
    </message>
    <message>
        <source>Change the terrain…</source>
        <translation>Изменить ландшафт…</translation>
    </message>
    <message>
        <source>On to deployment</source>
        <translation>К расстановке банд</translation>
    </message>
    <message>
        <source>Done deploying</source>
        <translation>Банда выставлена</translation>
    </message>
    <message>
        <source>Begin turn 1</source>
        <translation>Начать 1‑й ход</translation>
    </message>
    <message>
        <source>Roll for the end</source>
        <translation>Бросок на конец игры</translation>
    </message>
    <message>
        <source>Next turn</source>
        <translation>Следующий ход</translation>
    </message>
    <message>
        <source>End the battle</source>
        <translation>Закончить бой</translation>
    </message>
    <message>
        <source>End it now</source>
        <translation>Завершить бой</translation>
    </message>
    <message>
        <source>Hold reserves back, or add a captured banner or other points.</source>
        <translation>Придержать резервы, отметить захваченное знамя или добавить прочие очки.</translation>
    </message>
    <message>
        <source>With no roster there are no tokens: deploy on the real table.</source>
        <translation>Без состава нет жетонов: выставляйтесь на настоящем столе.</translation>
    </message>
    <message>
        <source>go on</source>
        <translation>переход дальше</translation>
    </message>
    <message>
        <source>Reveal the secret tasks</source>
        <translation>Раскрыть секретные задачи</translation>
    </message>
    <message>
        <source>Print the result…</source>
        <translation>Напечатать итог…</translation>
    </message>
    <message>
        <source>Time called</source>
        <translation>Время вышло</translation>
    </message>
    <message>
        <source>Figures</source>
        <comment>in a band</comment>
        <translation>Бойцы</translation>
    </message>
    <message>
        <source>Add a loss</source>
        <translation>Записать потерю</translation>
    </message>
    <message>
        <source>One fewer</source>
        <translation>На одного меньше</translation>
    </message>
    <message>
        <source>One more</source>
        <translation>Ещё один</translation>
    </message>
    <message>
        <source>Secret tasks</source>
        <translation>Секретные задачи</translation>
    </message>
    <message>
        <source>end the battle</source>
        <translation>окончание боя</translation>
    </message>
    <message>
        <source>count the band</source>
        <translation>численность банды</translation>
    </message>
    <message>
        <source>record a loss</source>
        <translation>запись потери</translation>
    </message>
    <message>
        <source>{fate}, for {player}</source>
        <translation>{fate}, очки получает {player}</translation>
    </message>
    <message>
        <source>Still fighting</source>
        <translation>В строю</translation>
    </message>
    <message>
        <source>Rank {rank}</source>
        <translation>Ранг {rank}</translation>
    </message>
    <message>
        <source>reserve</source>
        <comment>a figure is in it</comment>
        <translation>резерв</translation>
    </message>
    <message>
        <source>banner</source>
        <translation>знамя</translation>
    </message>
    <message>
        <source>Drag it on to the table.</source>
        <translation>Перетащите на стол.</translation>
    </message>
    <message>
        <source>Click to mark it killed, fled or captured.</source>
        <translation>Щёлкните, чтобы отметить гибель, бегство или плен.</translation>
    </message>
    <message>
        <source>{name} · {count} in reserve</source>
        <translation>{name} · в резерве: {count}</translation>
    </message>
    <message>
        <source>Hold back</source>
        <translation>Придержать</translation>
    </message>
    <message>
        <source>Other points…</source>
        <translation>Прочие очки…</translation>
    </message>
    <message>
        <source>{points} a turn</source>
        <translation>{points} за ход</translation>
    </message>
    <message>
        <source>{points} each</source>
        <translation>по {points}</translation>
    </message>
    <message>
        <source>wins the game</source>
        <translation>победа</translation>
    </message>
    <message>
        <source>ends the game</source>
        <translation>конец игры</translation>
    </message>
    <message>
        <source>{outcome} at {count}</source>
        <translation>{outcome}, если их {count}</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>За что</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Очки</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Добавить</translation>
    </message>
    <message>
        <source>Holds a captured banner</source>
        <translation>Захвачено знамя</translation>
    </message>
    <message>
        <source>Killed the enemy leader</source>
        <translation>Вражеский Лидер убит</translation>
    </message>
    <message>
        <source>Has more figures in every quarter</source>
        <translation>Больше бойцов в каждой четверти</translation>
    </message>
    <message>
        <source>change the score</source>
        <translation>изменение счёта</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>True size on a flat screen</source>
        <translation>В натуральную величину на экране-столе</translation>
    </message>
    <message>
        <source>If the table is larger than the screen, the arrow keys slide it.</source>
        <translation>Если стол больше экрана, двигайте его стрелками.</translation>
    </message>
    <message>
        <source>The screen&apos;s diagonal</source>
        <translation>Диагональ экрана</translation>
    </message>
    <message>
        <source>Show it</source>
        <translation>Показать</translation>
    </message>
    <message>
        <source>The presenter&apos;s display was unplugged. It comes back when the display does.</source>
        <translation>Экран показа отключён. Показ вернётся, когда его подключат.</translation>
    </message>
    <message>
        <source>Skirmish: presenter</source>
        <translation>Skirmish: показ</translation>
    </message>
    <message>
        <source>Drag each ring onto its corner of the {table} table.
Space picks a ring and the arrow keys move it. Enter finishes.</source>
        <translation>Перетащите каждое кольцо на свой угол стола {table}.
Пробел выбирает кольцо, стрелки двигают его. Enter — готово.</translation>
    </message>
    <message>
        <source>reshape</source>
        <translation>изменение формы</translation>
    </message>
    <message>
        <source>Remove this point</source>
        <translation>Удалить эту точку</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Drag a point, or a + to add one. Delete removes it. Enter finishes.</source>
        <translation>Тяните точку, а чтобы добавить новую — значок +. Delete удаляет точку, Enter — готово.</translation>
    </message>
    <message>
        <source>Position in the replay</source>
        <translation>Место в повторе</translation>
    </message>
    <message>
        <source>Open a picture…</source>
        <translation>Открыть картинку…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Вставить</translation>
    </message>
    <message>
        <source>Reading the picture…</source>
        <translation>Чтение картинки…</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Картинки</translation>
    </message>
    <message>
        <source>Open a picture</source>
        <translation>Открыть картинку</translation>
    </message>
    <message>
        <source>A picture of the table</source>
        <translation>Картинка стола</translation>
    </message>
    <message>
        <source>Click the four corners of the table, the mat or the diagram.</source>
        <translation>Отметьте четыре угла стола, мата или схемы.</translation>
    </message>
    <message>
        <source>To trace</source>
        <translation>Для обводки</translation>
    </message>
    <message>
        <source>As the ground</source>
        <translation>Как покрытие</translation>
    </message>
    <message>
        <source>Whole picture</source>
        <translation>Вся картинка</translation>
    </message>
    <message>
        <source>Turn</source>
        <comment>to rotate</comment>
        <translation>Повернуть</translation>
    </message>
    <message>
        <source>Lay it on the table</source>
        <translation>Положить на стол</translation>
    </message>
    <message>
        <source>Straightening the picture…</source>
        <translation>Выравнивание картинки…</translation>
    </message>
    <message>
        <source>A photograph of the piece</source>
        <translation>Фотография элемента</translation>
    </message>
    <message>
        <source>Cutting mat, {size}</source>
        <translation>Коврик для резки, {size}</translation>
    </message>
    <message>
        <source>It lies on</source>
        <translation>На чём лежит</translation>
    </message>
    <message>
        <source>It looks stretched</source>
        <translation>Исправить пропорции</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Outline another piece</source>
        <translation>Обвести ещё один</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Далее</translation>
    </message>
    <message>
        <source>Use this piece</source>
        <translation>Взять этот элемент</translation>
    </message>
    <message>
        <source>Use these pieces</source>
        <translation>Взять эти элементы</translation>
    </message>
    <message>
        <source>Click round the piece&apos;s base. Drag to move a point; a right click removes it.</source>
        <translation>Обведите щелчками основание элемента. Точку можно перетащить, правый щелчок удаляет её.</translation>
    </message>
    <message>
        <source>Photograph one piece or several from straight above. Then click the four corners of what they lie on.</source>
        <translation>Сфотографируйте один или несколько элементов строго сверху. Затем отметьте четыре угла листа или коврика, на котором они лежат.</translation>
    </message>
    <message>
        <source>Photograph the piece from straight above. Then click the four corners of what it lies on.</source>
        <translation>Сфотографируйте элемент строго сверху. Затем отметьте четыре угла листа или коврика, на котором он лежит.</translation>
    </message>
    <message>
        <source>the house</source>
        <translation>дома</translation>
    </message>
    <message>
        <source>any house</source>
        <translation>домов</translation>
    </message>
    <message>
        <source>the wall</source>
        <translation>стены</translation>
    </message>
    <message>
        <source>any wall</source>
        <translation>стен</translation>
    </message>
    <message>
        <source>the garden</source>
        <translation>сада</translation>
    </message>
    <message>
        <source>any garden</source>
        <translation>садов</translation>
    </message>
    <message>
        <source>the field</source>
        <translation>поля</translation>
    </message>
    <message>
        <source>any field</source>
        <translation>полей</translation>
    </message>
    <message>
        <source>the stream</source>
        <translation>ручья</translation>
    </message>
    <message>
        <source>any stream</source>
        <translation>ручьёв</translation>
    </message>
    <message>
        <source>the paddy</source>
        <translation>рисового поля</translation>
    </message>
    <message>
        <source>any paddy</source>
        <translation>рисовых полей</translation>
    </message>
    <message>
        <source>the farmhouse</source>
        <translation>крестьянского дома</translation>
    </message>
    <message>
        <source>any farmhouse</source>
        <translation>крестьянских домов</translation>
    </message>
    <message>
        <source>the wood</source>
        <translation>леса</translation>
    </message>
    <message>
        <source>any wood</source>
        <translation>лесов</translation>
    </message>
    <message>
        <source>the marsh</source>
        <translation>болота</translation>
    </message>
    <message>
        <source>any marsh</source>
        <translation>болот</translation>
    </message>
    <message>
        <source>the hill</source>
        <translation>холма</translation>
    </message>
    <message>
        <source>any hill</source>
        <translation>холмов</translation>
    </message>
    <message>
        <source>the river</source>
        <translation>реки</translation>
    </message>
    <message>
        <source>any river</source>
        <translation>рек</translation>
    </message>
    <message>
        <source>the shrine</source>
        <translation>святилища</translation>
    </message>
    <message>
        <source>any shrine</source>
        <translation>святилищ</translation>
    </message>
    <message>
        <source>the rocks</source>
        <translation>скал</translation>
    </message>
    <message>
        <source>any rocks</source>
        <translation>скал</translation>
    </message>
    <message>
        <source>the road</source>
        <translation>дороги</translation>
    </message>
    <message>
        <source>any road</source>
        <translation>дорог</translation>
    </message>
    <message>
        <source>the bridge</source>
        <translation>моста</translation>
    </message>
    <message>
        <source>any bridge</source>
        <translation>мостов</translation>
    </message>
    <message>
        <source>the ford</source>
        <translation>брода</translation>
    </message>
    <message>
        <source>any ford</source>
        <translation>бродов</translation>
    </message>
    <message>
        <source>the torii</source>
        <translation>торий</translation>
    </message>
    <message>
        <source>any torii</source>
        <translation>торий</translation>
    </message>
    <message>
        <source>the fence</source>
        <translation>изгороди</translation>
    </message>
    <message>
        <source>any fence</source>
        <translation>изгородей</translation>
    </message>
    <message>
        <source>the pond</source>
        <translation>пруда</translation>
    </message>
    <message>
        <source>any pond</source>
        <translation>прудов</translation>
    </message>
    <message>
        <source>the bamboo</source>
        <translation>бамбуковой рощи</translation>
    </message>
    <message>
        <source>any bamboo</source>
        <translation>бамбуковых рощ</translation>
    </message>
    <message>
        <source>the tree</source>
        <translation>дерева</translation>
    </message>
    <message>
        <source>any tree</source>
        <translation>деревьев</translation>
    </message>
    <message>
        <source>the graves</source>
        <translation>могил</translation>
    </message>
    <message>
        <source>any graves</source>
        <translation>могил</translation>
    </message>
    <message>
        <source>the lantern</source>
        <translation>фонаря</translation>
    </message>
    <message>
        <source>any lantern</source>
        <translation>фонарей</translation>
    </message>
    <message>
        <source>the well</source>
        <translation>колодца</translation>
    </message>
    <message>
        <source>any well</source>
        <translation>колодцев</translation>
    </message>
    <message>
        <source>the gate</source>
        <translation>ворот</translation>
    </message>
    <message>
        <source>any gate</source>
        <translation>ворот</translation>
    </message>
    <message>
        <source>the tower</source>
        <translation>башни</translation>
    </message>
    <message>
        <source>any tower</source>
        <translation>башен</translation>
    </message>
    <message>
        <source>the ruin</source>
        <translation>руин</translation>
    </message>
    <message>
        <source>any ruin</source>
        <translation>руин</translation>
    </message>
    <message>
        <source>the cart</source>
        <translation>повозки</translation>
    </message>
    <message>
        <source>any cart</source>
        <translation>повозок</translation>
    </message>
    <message>
        <source>the bales</source>
        <translation>тюков</translation>
    </message>
    <message>
        <source>any bales</source>
        <translation>тюков</translation>
    </message>
    <message>
        <source>the boat</source>
        <translation>лодки</translation>
    </message>
    <message>
        <source>any boat</source>
        <translation>лодок</translation>
    </message>
    <message>
        <source>the jetty</source>
        <translation>причала</translation>
    </message>
    <message>
        <source>any jetty</source>
        <translation>причалов</translation>
    </message>
    <message>
        <source>the piece</source>
        <translation>элемента</translation>
    </message>
    <message>
        <source>any piece</source>
        <translation>элементов</translation>
    </message>
    <message>
        <source>any rolled terrain</source>
        <translation>выпавшего ландшафта</translation>
    </message>
    <message>
        <source>the marker</source>
        <translation>маркера</translation>
    </message>
    <message>
        <source>any marker</source>
        <translation>маркеров</translation>
    </message>
    <message>
        <source>any home</source>
        <translation>края или угла любой стороны</translation>
    </message>
    <message>
        <source>the deployment zone</source>
        <translation>зоны расстановки</translation>
    </message>
    <message>
        <source>the reserves&apos; entry</source>
        <translation>места выхода резервов</translation>
    </message>
    <message>
        <source>the exit</source>
        <translation>выхода</translation>
    </message>
    <message>
        <source>the clear ground</source>
        <translation>свободного участка</translation>
    </message>
    <message>
        <source>the marked ground</source>
        <translation>размеченного участка</translation>
    </message>
    <message>
        <source>the objective</source>
        <translation>ключевого объекта</translation>
    </message>
    <message>
        <source>objectives</source>
        <translation>ключевые объекты</translation>
    </message>
    <message>
        <source>the objectives</source>
        <translation>ключевых объектов</translation>
    </message>
    <message>
        <source>the landmark</source>
        <translation>ориентира</translation>
    </message>
    <message>
        <source>the open ground</source>
        <translation>открытого места</translation>
    </message>
    <message>
        <source>the ground</source>
        <translation>участка</translation>
    </message>
    <message>
        <source>sacred ground</source>
        <translation>священная земля</translation>
    </message>
    <message>
        <source>the sacred ground</source>
        <translation>священной земли</translation>
    </message>
    <message>
        <source>ring</source>
        <translation>круг</translation>
    </message>
    <message>
        <source>the ring</source>
        <translation>круга</translation>
    </message>
    <message>
        <source>camp</source>
        <translation>лагерь</translation>
    </message>
    <message>
        <source>the camp</source>
        <translation>лагеря</translation>
    </message>
    <message>
        <source>manor</source>
        <translation>усадьба</translation>
    </message>
    <message>
        <source>the manor</source>
        <translation>усадьбы</translation>
    </message>
    <message>
        <source>temple</source>
        <translation>храм</translation>
    </message>
    <message>
        <source>the temple</source>
        <translation>храма</translation>
    </message>
    <message>
        <source>tomb</source>
        <translation>гробница</translation>
    </message>
    <message>
        <source>the tomb</source>
        <translation>гробницы</translation>
    </message>
    <message>
        <source>granaries</source>
        <translation>амбары</translation>
    </message>
    <message>
        <source>the granaries</source>
        <translation>амбаров</translation>
    </message>
    <message>
        <source>rice bales</source>
        <translation>тюки риса</translation>
    </message>
    <message>
        <source>the rice bales</source>
        <translation>тюков риса</translation>
    </message>
    <message>
        <source>treasure</source>
        <translation>сокровище</translation>
    </message>
    <message>
        <source>the treasure</source>
        <translation>сокровища</translation>
    </message>
    <message>
        <source>the banner</source>
        <translation>знамени</translation>
    </message>
    <message>
        <source>lord</source>
        <translation>князь</translation>
    </message>
    <message>
        <source>the lord</source>
        <translation>князя</translation>
    </message>
    <message>
        <source>on the river</source>
        <translation>на реке</translation>
    </message>
    <message>
        <source>on the stream</source>
        <translation>на ручье</translation>
    </message>
    <message>
        <source>on the road</source>
        <translation>на дороге</translation>
    </message>
    <message>
        <source>on the bridge</source>
        <translation>на мосту</translation>
    </message>
    <message>
        <source>on the ford</source>
        <translation>на броде</translation>
    </message>
    <message>
        <source>on the hill</source>
        <translation>на холме</translation>
    </message>
    <message>
        <source>on the jetty</source>
        <translation>на причале</translation>
    </message>
    <message>
        <source>The pieces that you outlined are not added yet.</source>
        <translation>Обведённые элементы ещё не добавлены.</translation>
    </message>
    <message>
        <source>Add them</source>
        <translation>Добавить их</translation>
    </message>
    <message>
        <source>Outlined so far: {count}</source>
        <translation>Уже обведено: {count}</translation>
    </message>
    <message>
        <source>{points} a figure, each turn</source>
        <translation>{points} за бойца каждый ход</translation>
    </message>
    <message>
        <source>{points} a figure</source>
        <translation>{points} за бойца</translation>
    </message>
    <message>
        <source>{points}, if it is the real one</source>
        <translation>{points}, если маркер настоящий</translation>
    </message>
    <message>
        <source>An illustration: who falls is made up</source>
        <translation>Это пример: потери вымышлены</translation>
    </message>
    <message>
        <source>Use this table</source>
        <translation>Взять этот стол</translation>
    </message>
    <message>
        <source>Print a handout…</source>
        <translation>Печать памятки…</translation>
    </message>
    <message>
        <source>Start again at the end</source>
        <translation>Повторять по кругу</translation>
    </message>
    <message>
        <source>Arrow keys or a slide clicker step through it; P plays and pauses.</source>
        <translation>Листайте стрелками или презентером; P — пуск и пауза.</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Выйти</translation>
    </message>
    <message>
        <source>Skip how the terrain is placed</source>
        <translation>Пропустить размещение ландшафта</translation>
    </message>
    <message>
        <source>How the terrain is placed</source>
        <translation>Как размещают ландшафт</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Пуск</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Название</translation>
    </message>
    <message>
        <source>Name</source>
        <comment>of a figure</comment>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Ранг</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Движение</translation>
    </message>
    <message>
        <source>Leader</source>
        <translation>Лидер</translation>
    </message>
    <message>
        <source>Banner</source>
        <translation>Знамя</translation>
    </message>
    <message>
        <source>Base, mm</source>
        <translation>База, мм</translation>
    </message>
    <message>
        <source>A name, to keep it for the next game</source>
        <translation>Название, чтобы сохранить на будущее</translation>
    </message>
    <message>
        <source>Band</source>
        <translation>Банда</translation>
    </message>
    <message>
        <source>Add a row</source>
        <translation>Добавить строку</translation>
    </message>
    <message>
        <source>Copy lines such as “2 x Rank 3 Samurai”, or rows of a spreadsheet.</source>
        <translation>Скопируйте строки вида «2 x Самурай, ранг 3» или часть электронной таблицы.</translation>
    </message>
    <message>
        <source>Paste a list</source>
        <translation>Вставить список</translation>
    </message>
    <message>
        <source>Saved bands</source>
        <translation>Сохранённые</translation>
    </message>
    <message>
        <source>Use this band</source>
        <translation>Взять эту банду</translation>
    </message>
    <message>
        <source>The list gives no Rank for {names}, so check it: it is {rank} here.</source>
        <translation>В списке не везде указан ранг: {names}. Пока стоит ранг {rank}, проверьте его.</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Пока нет</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Forget the saved band “{name}”?</source>
        <translation>Удалить сохранённую банду «{name}»?</translation>
    </message>
    <message>
        <source>A different band is saved as “{name}”. To keep both, this one is saved as “{other}”.</source>
        <translation>Под именем «{name}» сохранена другая банда. Если оставить обе, эта получит имя «{other}».</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>Оставить обе</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>Заменить</translation>
    </message>
    <message>
        <source>Real die</source>
        <translation>Свой кубик</translation>
    </message>
    <message>
        <source>Roll a real die, keep it hidden, and enter it at the end.</source>
        <translation>Бросьте настоящий кубик, спрячьте его и введите результат в конце.</translation>
    </message>
    <message>
        <source>The presenter never shows a secret, but a projector that mirrors this screen does. Make sure that only you can see it, and then hold the button again.</source>
        <translation>В окно показа секреты не попадают, но их выдаст проектор, дублирующий этот экран. Убедитесь, что экран видите только вы, и снова удерживайте кнопку.</translation>
    </message>
    <message>
        <source>This copy of the battle has lost its secret tasks, which a picture never carries. Each player enters theirs at the reveal.</source>
        <translation>В этой копии боя нет секретных задач: в картинку они не попадают. Игроки введут их при раскрытии.</translation>
    </message>
    <message>
        <source>Only I can see</source>
        <translation>Вижу только я</translation>
    </message>
    <message>
        <source>Hold your own button to see your task here.</source>
        <translation>Удерживайте свою кнопку, и здесь появится ваша задача.</translation>
    </message>
    <message>
        <source>change the kind of die</source>
        <translation>выбор кубика</translation>
    </message>
    <message>
        <source>A task that has been seen never changes.</source>
        <translation>Увиденную задачу заменить нельзя.</translation>
    </message>
    <message>
        <source>Choose the die…</source>
        <translation>Что выпало…</translation>
    </message>
    <message>
        <source>The tasks become public. Undo cannot take that back.</source>
        <translation>Задачи станут известны всем. Отменить это нельзя.</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Раскрыть</translation>
    </message>
    <message>
        <source>move a figure</source>
        <translation>перемещение бойца</translation>
    </message>
    <message>
        <source>move a marker</source>
        <translation>перемещение маркера</translation>
    </message>
    <message>
        <source>Carried off by: {player}</source>
        <translation>Кто уносит: {player}</translation>
    </message>
    <message>
        <source>take a figure off</source>
        <translation>снятие бойца</translation>
    </message>
    <message>
        <source>Let go to score it</source>
        <translation>Отпустите, чтобы засчитать очки</translation>
    </message>
    <message>
        <source>difficult ground counts double</source>
        <translation>труднопроходимый ландшафт — вдвойне</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Начало</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Открыть…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Сохранить</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Сохранить &amp;как…</translation>
    </message>
    <message>
        <source>&amp;Print or export…</source>
        <translation>&amp;Печать и экспорт…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Печать…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>В&amp;ыход</translation>
    </message>
    <message>
        <source>My scenario</source>
        <translation>Мой сценарий</translation>
    </message>
    <message>
        <source>{scenario} (copy)</source>
        <translation>{scenario} (копия)</translation>
    </message>
    <message>
        <source>Scenario editor</source>
        <translation>Редактор сценариев</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>Игра</translation>
    </message>
    <message>
        <source>Setting up</source>
        <translation>Подготовка стола</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Победные очки</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отменить</translation>
    </message>
    <message>
        <source>Another table</source>
        <translation>Другой стол</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Начать с…</translation>
    </message>
    <message>
        <source>Send a copy…</source>
        <translation>Отправить копию…</translation>
    </message>
    <message>
        <source>As one file, for a friend.</source>
        <translation>Одним файлом, для друга.</translation>
    </message>
    <message>
        <source>“{name}” was being written when the program last stopped.</source>
        <translation>Когда программа остановилась в прошлый раз, в работе был сценарий «{name}».</translation>
    </message>
    <message>
        <source>Go on with it</source>
        <translation>Продолжить его</translation>
    </message>
    <message>
        <source>A plain scenario</source>
        <translation>Простой сценарий</translation>
    </message>
    <message>
        <source>The open layout</source>
        <translation>Открытый стол</translation>
    </message>
    <message>
        <source>Send a copy</source>
        <translation>Отправить копию</translation>
    </message>
    <message>
        <source>Saved: {path}. A friend opens it by dropping it on their window.</source>
        <translation>Сохранено: {path}. Другу достаточно перетащить файл в своё окно.</translation>
    </message>
    <message>
        <source>Delete the scenario “{name}”? Saved games of it will still open.</source>
        <translation>Удалить сценарий «{name}»? Сохранённые по нему партии будут открываться по-прежнему.</translation>
    </message>
    <message>
        <source>The scenario has changes that are not saved.</source>
        <translation>В сценарии есть несохранённые изменения.</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Вернуть</translation>
    </message>
    <message>
        <source>Write a &amp;scenario…</source>
        <translation>Создать &amp;сценарий…</translation>
    </message>
    <message>
        <source>&amp;House rules…</source>
        <translation>&amp;Домашние правила…</translation>
    </message>
    <message>
        <source>Finish for me</source>
        <translation>Закончить за меня</translation>
    </message>
    <message>
        <source>Finish with a fair table</source>
        <translation>Закончить с балансом сторон</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Повтор</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Приблизить</translation>
    </message>
    <message>
        <source>Zoom in, as the wheel does. Drag with the right button to pan.</source>
        <translation>Приблизить, как колесом. Для прокрутки тяните правой кнопкой.</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Отдалить</translation>
    </message>
    <message>
        <source>Fit the table</source>
        <translation>Показать весь стол</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Весь стол</translation>
    </message>
    <message>
        <source>See the table as it will stand. Drag beside it to turn it.</source>
        <translation>Стол в объёме. Чтобы повернуть его, тяните мышью рядом с ним.</translation>
    </message>
    <message>
        <source>Look from the next seat</source>
        <translation>Вид с места следующего игрока</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Сетка</translation>
    </message>
    <message>
        <source>A grid of inches, or of 5 cm.</source>
        <translation>Сетка с шагом в дюйм или 5 см.</translation>
    </message>
    <message>
        <source>Ruler</source>
        <translation>Линейка</translation>
    </message>
    <message>
        <source>Measure, and see whether a line of sight is clear.</source>
        <translation>Измерить расстояние и проверить линию видимости.</translation>
    </message>
    <message>
        <source>Shade what cannot be seen from a point.</source>
        <translation>Затенить то, чего не видно из точки.</translation>
    </message>
    <message>
        <source>How exposed each spot is to a deployment zone.</source>
        <translation>Насколько каждое место просматривается из зоны расстановки.</translation>
    </message>
    <message>
        <source>Ways to the objective, and how the sides compare.</source>
        <translation>Пути к ключевому объекту и сравнение сторон.</translation>
    </message>
    <message>
        <source>Start scree&amp;n</source>
        <translation>&amp;Начальный экран</translation>
    </message>
    <message>
        <source>What is open stays until you replace it.</source>
        <translation>Открытое не закроется, пока вы не выберете другое.</translation>
    </message>
    <message>
        <source>Sheets, handouts, pictures and mats.</source>
        <translation>Схемы, памятки, картинки и маты.</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Вырезать</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Копировать</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>Вст&amp;авить</translation>
    </message>
    <message>
        <source>Copy as p&amp;icture</source>
        <translation>Копировать как ка&amp;ртинку</translation>
    </message>
    <message>
        <source>Back to the club night</source>
        <translation>Вернуться к клубному вечеру</translation>
    </message>
    <message>
        <source>← Club night</source>
        <translation>← Клубный вечер</translation>
    </message>
    <message>
        <source>My t&amp;errain…</source>
        <translation>Мой &amp;ландшафт…</translation>
    </message>
    <message>
        <source>Demonstrate this game</source>
        <translation>Демонстрация этой партии</translation>
    </message>
    <message>
        <source>Names of the pieces</source>
        <translation>Названия элементов</translation>
    </message>
    <message>
        <source>Photographs of the pieces</source>
        <translation>Фотографии элементов</translation>
    </message>
    <message>
        <source>Presenter</source>
        <translation>Окно показа</translation>
    </message>
    <message>
        <source>The table and a caption, full screen, for the room. Esc closes it.</source>
        <translation>Стол и подпись во весь экран, для зрителей. Esc закрывает.</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Показ</translation>
    </message>
    <message>
        <source>Turn the presenter a quarter</source>
        <translation>Повернуть показ на четверть оборота</translation>
    </message>
    <message>
        <source>Blank the presenter</source>
        <translation>Погасить показ</translation>
    </message>
    <message>
        <source>Hide the figures</source>
        <translation>Скрыть бойцов</translation>
    </message>
    <message>
        <source>The room sees the table without its tokens. You still see them.</source>
        <translation>Зрители видят стол без бойцов. На вашем экране они остаются.</translation>
    </message>
    <message>
        <source>Project onto the real table</source>
        <translation>Проецировать на настоящий стол</translation>
    </message>
    <message>
        <source>Adjust the projection&apos;s corners</source>
        <translation>Настроить углы проекции</translation>
    </message>
    <message>
        <source>True size on a flat screen…</source>
        <translation>В натуральную величину на экране-столе…</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>Keys and mouse</source>
        <translation>Клавиши и мышь</translation>
    </message>
    <message>
        <source>About Skirmish</source>
        <translation>О программе</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Файл</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Правка</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Игра</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>П&amp;оказ</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Справка</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>Не&amp;давние файлы</translation>
    </message>
    <message>
        <source>On the real table</source>
        <translation>На настоящем столе</translation>
    </message>
    <message>
        <source>An empty table</source>
        <translation>Пустой стол</translation>
    </message>
    <message>
        <source>Roll a table</source>
        <translation>Создать стол</translation>
    </message>
    <message>
        <source>Sketch one</source>
        <translation>Сделать набросок</translation>
    </message>
    <message>
        <source>A picture to trace…</source>
        <translation>По картинке…</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Примеры</translation>
    </message>
    <message>
        <source>Or lay out your own</source>
        <translation>Или составьте свой</translation>
    </message>
    <message>
        <source>Two minutes that teach it to a newcomer, with an example battle.</source>
        <translation>Двухминутное объяснение для новичка, с примером боя.</translation>
    </message>
    <message>
        <source>Get back discarded work</source>
        <translation>Вернуть несохранённую работу</translation>
    </message>
    <message>
        <source>Turn the diorama</source>
        <translation>Повернуть диораму</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Слои</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Единицы</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Оформление</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Язык</translation>
    </message>
    <message>
        <source>The presenter&apos;s screen</source>
        <translation>Настройка показа</translation>
    </message>
    <message>
        <source>On which display</source>
        <translation>На каком экране</translation>
    </message>
    <message>
        <source>My terrain</source>
        <translation>Мой ландшафт</translation>
    </message>
    <message>
        <source>Add a piece</source>
        <translation>Добавить элемент</translation>
    </message>
    <message>
        <source>Add from a photograph…</source>
        <translation>Добавить по фото…</translation>
    </message>
    <message>
        <source>Go back to the earlier copy</source>
        <translation>Вернуть прежнюю копию</translation>
    </message>
    <message>
        <source>Import a list…</source>
        <translation>Импорт списка…</translation>
    </message>
    <message>
        <source>Paper starter kit…</source>
        <translation>Стартовый набор из бумаги…</translation>
    </message>
    <message>
        <source>They are meant for a table of {size}.</source>
        <translation>Они рассчитаны на стол {size}.</translation>
    </message>
    <message>
        <source>Tick what you own. These are typical sizes for 28 mm figures: click one to correct it.</source>
        <translation>Отметьте, что у вас есть. Размеры типовые, для моделей 28 мм: щёлкните размер, чтобы исправить его.</translation>
    </message>
    <message>
        <source>Only what I own</source>
        <translation>Только то, что есть</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Найти</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Подробнее</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>Экспорт в CSV…</translation>
    </message>
    <message>
        <source>No terrain yet?</source>
        <translation>Ландшафта пока нет?</translation>
    </message>
    <message>
        <source>The earlier copy is the same as what is shown.</source>
        <translation>Прежняя копия не отличается от того, что показано.</translation>
    </message>
    <message>
        <source>This is your terrain as it was before it was last saved. Save to keep it.</source>
        <translation>Таким ваш ландшафт был до последнего сохранения. Сохраните, чтобы оставить его.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Вид</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Класс</translation>
    </message>
    <message>
        <source>Owned</source>
        <translation>В наличии</translation>
    </message>
    <message>
        <source>Dealt in</source>
        <translation>Местность</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Прямоугольник</translation>
    </message>
    <message>
        <source>Oval</source>
        <translation>Овал</translation>
    </message>
    <message>
        <source>L shape</source>
        <translation>Г-образная</translation>
    </message>
    <message>
        <source>L shape, mirrored</source>
        <translation>Г-образная, зеркальная</translation>
    </message>
    <message>
        <source>Outline, clicked out below</source>
        <translation>Контур по точкам (ниже)</translation>
    </message>
    <message>
        <source>Section: a bend</source>
        <translation>Секция: поворот</translation>
    </message>
    <message>
        <source>Section: a square corner</source>
        <translation>Секция: прямой угол</translation>
    </message>
    <message>
        <source>Section: a T junction</source>
        <translation>Секция: Т-образная развилка</translation>
    </message>
    <message>
        <source>Section: a crossroads</source>
        <translation>Секция: перекрёсток</translation>
    </message>
    <message>
        <source>Section: an end</source>
        <translation>Секция: окончание</translation>
    </message>
    <message>
        <source>round</source>
        <translation>овал</translation>
    </message>
    <message>
        <source>bend {angle}°</source>
        <translation>поворот {angle}°</translation>
    </message>
    <message>
        <source>corner</source>
        <comment>a section</comment>
        <translation>угол</translation>
    </message>
    <message>
        <source>T junction</source>
        <translation>развилка</translation>
    </message>
    <message>
        <source>crossroads</source>
        <translation>перекрёсток</translation>
    </message>
    <message>
        <source>end</source>
        <comment>a section</comment>
        <translation>конец</translation>
    </message>
    <message>
        <source>as its kind</source>
        <translation>как обычно</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Контур</translation>
    </message>
    <message>
        <source>Takes the list&apos;s outline</source>
        <translation>Контур берётся из списка</translation>
    </message>
    <message>
        <source>New</source>
        <comment>a piece</comment>
        <translation>Новый</translation>
    </message>
    <message>
        <source>Removed, with its photograph</source>
        <translation>Удаляется вместе с фотографией</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Удаляется</translation>
    </message>
    <message>
        <source>Keeps its traced footprint; the list says {size}</source>
        <translation>Обведённый контур остаётся; в списке {size}</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>Без изменений</translation>
    </message>
    <message>
        <source>any species</source>
        <translation>любая порода</translation>
    </message>
    <message>
        <source>{species}, by name</source>
        <translation>{species}, по имени</translation>
    </message>
    <message numerus="yes">
        <source>The text was cut short: the limit is %n character(s).</source>
        <translation>
            <numerusform>Текст обрезан: предел — %n знак.</numerusform>
            <numerusform>Текст обрезан: предел — %n знака.</numerusform>
            <numerusform>Текст обрезан: предел — %n знаков.</numerusform>
        </translation>
    </message>
    <message>
        <source>For the diorama. It does not change what can be seen.</source>
        <translation>Только для диорамы: на линию видимости высота не влияет.</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>мм</translation>
    </message>
    <message>
        <source>An inch of the rules</source>
        <translation>Дюйм правил</translation>
    </message>
    <message>
        <source>Every distance, piece limit and base of the rules follows this.</source>
        <translation>От этого зависят все расстояния правил, пределы размеров элементов и базы.</translation>
    </message>
    <message>
        <source>rolled terrain</source>
        <translation>ландшафт по броскам</translation>
    </message>
    <message>
        <source>a piece</source>
        <translation>элемент</translation>
    </message>
    <message>
        <source>a marker</source>
        <translation>маркер</translation>
    </message>
    <message>
        <source>the sides&apos; homes</source>
        <translation>края или углы сторон</translation>
    </message>
    <message>
        <source>a deployment zone</source>
        <translation>зона расстановки</translation>
    </message>
    <message>
        <source>an entry for reserves</source>
        <translation>выход резервов</translation>
    </message>
    <message>
        <source>an exit</source>
        <translation>выход со стола</translation>
    </message>
    <message>
        <source>ground to keep clear</source>
        <translation>место без ландшафта</translation>
    </message>
    <message>
        <source>ground to score for</source>
        <translation>участок для подсчёта очков</translation>
    </message>
    <message>
        <source>Each side</source>
        <translation>Каждая сторона</translation>
    </message>
    <message>
        <source>The program</source>
        <translation>Программа</translation>
    </message>
    <message>
        <source>The sides in turn</source>
        <translation>Стороны по очереди</translation>
    </message>
    <message>
        <source>A roll-off&apos;s winner</source>
        <translation>Победитель броска</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Кубики</translation>
    </message>
    <message>
        <source>puts</source>
        <translation>— поставить:</translation>
    </message>
    <message>
        <source>gets</source>
        <translation>— выделить:</translation>
    </message>
    <message>
        <source>put</source>
        <comment>the sides do</comment>
        <translation>— поставить:</translation>
    </message>
    <message>
        <source>What the step puts</source>
        <translation>Что ставится на этом шаге</translation>
    </message>
    <message>
        <source>each one&apos;s label</source>
        <translation>подпись у каждого</translation>
    </message>
    <message>
        <source>From a side&apos;s home or half…</source>
        <translation>От края, угла или половины стороны…</translation>
    </message>
    <message>
        <source>Mark out</source>
        <translation>Разметка</translation>
    </message>
    <message>
        <source>picks first among</source>
        <translation>— первый выбор:</translation>
    </message>
    <message>
        <source>Whose step</source>
        <translation>Чей шаг</translation>
    </message>
    <message>
        <source>give</source>
        <translation>определяют</translation>
    </message>
    <message>
        <source>The step&apos;s name</source>
        <translation>Название шага</translation>
    </message>
    <message>
        <source>a name, for other steps to use</source>
        <translation>название для других шагов</translation>
    </message>
    <message>
        <source>called</source>
        <translation>название</translation>
    </message>
    <message>
        <source>as rolled</source>
        <translation>по броску</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Сколько</translation>
    </message>
    <message>
        <source>The name of each</source>
        <translation>Название каждого</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Длина</translation>
    </message>
    <message>
        <source>of size</source>
        <translation>размером</translation>
    </message>
    <message>
        <source>(empty: any)</source>
        <translation>(пусто: любой)</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>Край</translation>
    </message>
    <message>
        <source>exactly as it stood in the layout</source>
        <translation>точно как на исходном столе</translation>
    </message>
    <message>
        <source>runs from edge to edge</source>
        <translation>идёт от края до края</translation>
    </message>
    <message>
        <source>one another</source>
        <translation>таких же</translation>
    </message>
    <message>
        <source>On or in…</source>
        <translation>В пределах…</translation>
    </message>
    <message>
        <source>Exactly at…</source>
        <translation>Точно на месте…</translation>
    </message>
    <message>
        <source>within</source>
        <comment>a distance of</comment>
        <translation>не дальше</translation>
    </message>
    <message>
        <source>at least</source>
        <comment>a distance from</comment>
        <translation>не ближе</translation>
    </message>
    <message>
        <source>exactly at</source>
        <translation>точно на месте</translation>
    </message>
    <message>
        <source>on or in</source>
        <translation>в пределах</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Место</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Расстояние</translation>
    </message>
    <message>
        <source>Within or beyond</source>
        <translation>Не дальше или не ближе</translation>
    </message>
    <message>
        <source>of</source>
        <comment>a place</comment>
        <translation>от</translation>
    </message>
    <message>
        <source>from</source>
        <comment>a place</comment>
        <translation>от</translation>
    </message>
    <message>
        <source>at the point</source>
        <translation>в точке</translation>
    </message>
    <message>
        <source>Within a distance of…</source>
        <translation>Не дальше, чем…</translation>
    </message>
    <message>
        <source>At least a distance from…</source>
        <translation>Не ближе, чем…</translation>
    </message>
    <message>
        <source>At a fixed point</source>
        <translation>В заданной точке</translation>
    </message>
    <message>
        <source>One in each quarter, piece or region</source>
        <translation>По одному в каждой четверти, элементе или области</translation>
    </message>
    <message>
        <source>One piece at a time, with no nudging</source>
        <translation>По одному элементу, без сдвигов</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>По желанию</translation>
    </message>
    <message>
        <source>Face down, and only one is real</source>
        <translation>Лицом вниз, настоящий только один</translation>
    </message>
    <message>
        <source>Its own sight and going</source>
        <translation>Своя видимость и проходимость</translation>
    </message>
    <message>
        <source>At a fixed angle</source>
        <translation>Под заданным углом</translation>
    </message>
    <message>
        <source>turned clockwise by</source>
        <translation>поворот по часовой стрелке на</translation>
    </message>
    <message>
        <source>the quarters</source>
        <translation>четверти стола</translation>
    </message>
    <message>
        <source>one in each of</source>
        <translation>по одному на каждое из мест:</translation>
    </message>
    <message>
        <source>One in each of</source>
        <translation>По одному на каждое из мест</translation>
    </message>
    <message>
        <source>Add a distance or a rule</source>
        <translation>Добавить расстояние или правило</translation>
    </message>
    <message>
        <source>Radius of control</source>
        <translation>Радиус контроля</translation>
    </message>
    <message>
        <source>whatever the homes</source>
        <translation>при любом выборе краёв и углов</translation>
    </message>
    <message>
        <source>only with {homes}</source>
        <translation>только если выбраны {homes}</translation>
    </message>
    <message>
        <source>Which homes</source>
        <translation>При каком выборе</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ширина</translation>
    </message>
    <message>
        <source>Click each corner in turn. Drag to move one; right-click removes it.</source>
        <translation>Щёлкайте по углам по порядку. Угол можно перетащить, правый щелчок удаляет его.</translation>
    </message>
    <message>
        <source>For a kind of your own, pick the one that it is like, and set its traits.</source>
        <translation>Для своего вида выберите похожий и задайте его свойства.</translation>
    </message>
    <message>
        <source>Footprint</source>
        <translation>Форма</translation>
    </message>
    <message>
        <source>as its name says</source>
        <translation>по названию</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>Порода</translation>
    </message>
    <message>
        <source>Remove the photograph</source>
        <translation>Убрать фото</translation>
    </message>
    <message>
        <source>Photograph…</source>
        <translation>Фото…</translation>
    </message>
    <message>
        <source>Select a piece to see its details.</source>
        <translation>Выберите элемент, чтобы увидеть подробности.</translation>
    </message>
    <message>
        <source>Selected: {count}</source>
        <translation>Выбрано: {count}</translation>
    </message>
    <message>
        <source>various</source>
        <translation>разные</translation>
    </message>
    <message>
        <source>never</source>
        <translation>нигде</translation>
    </message>
    <message>
        <source>Terrain lists</source>
        <translation>Списки ландшафта</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Все файлы</translation>
    </message>
    <message>
        <source>Import a terrain list</source>
        <translation>Импорт списка ландшафта</translation>
    </message>
    <message>
        <source>…and more.</source>
        <translation>…и другие.</translation>
    </message>
    <message>
        <source>Export the terrain list</source>
        <translation>Экспорт списка ландшафта</translation>
    </message>
    <message>
        <source>Another window changed these pieces too: {names}. Both versions are now in the list. Remove any that you do not want, and save again.</source>
        <translation>Эти элементы изменены и в другом окне: {names}. Теперь в списке обе версии. Удалите лишнее и сохраните ещё раз.</translation>
    </message>
    <message>
        <source>Your terrain has changes that are not saved.</source>
        <translation>В вашем ландшафте есть несохранённые изменения.</translation>
    </message>
    <message>
        <source>Don&apos;t save</source>
        <translation>Не сохранять</translation>
    </message>
    <message>
        <source>move</source>
        <translation>перемещение</translation>
    </message>
    <message>
        <source>turn</source>
        <translation>поворот</translation>
    </message>
    <message>
        <source>resize</source>
        <translation>изменение размера</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Угол</translation>
    </message>
    <message>
        <source>From the west edge</source>
        <translation>От западного края</translation>
    </message>
    <message>
        <source>From the north edge</source>
        <translation>От северного края</translation>
    </message>
    <message>
        <source>change the height</source>
        <translation>изменение высоты</translation>
    </message>
    <message>
        <source>rename</source>
        <translation>переименование</translation>
    </message>
    <message>
        <source>change the kind</source>
        <translation>смена вида</translation>
    </message>
    <message>
        <source>change the species</source>
        <translation>смена породы</translation>
    </message>
    <message>
        <source>change traits</source>
        <translation>изменение свойств</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Центр</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Высота</translation>
    </message>
    <message>
        <source>Going</source>
        <translation>Проходимость</translation>
    </message>
    <message>
        <source>Type an angle in degrees, clockwise.</source>
        <translation>Введите угол в градусах, по часовой стрелке.</translation>
    </message>
    <message>
        <source>as its kind: {trait}</source>
        <translation>обычно: {trait}</translation>
    </message>
    <message>
        <source>The note&apos;s text</source>
        <translation>Текст заметки</translation>
    </message>
    <message>
        <source>reword a note</source>
        <translation>правка заметки</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) selected</source>
        <translation>
            <numerusform>Выбран %n элемент</numerusform>
            <numerusform>Выбраны %n элемента</numerusform>
            <numerusform>Выбрано %n элементов</numerusform>
        </translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Заметка</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>Маркер</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Область</translation>
    </message>
    <message>
        <source>double-click to finish</source>
        <translation>двойной щелчок — закончить</translation>
    </message>
    <message>
        <source>draw a line</source>
        <translation>новая линия</translation>
    </message>
    <message>
        <source>add a region</source>
        <translation>добавление области</translation>
    </message>
    <message>
        <source>One square is {length}</source>
        <translation>Одна клетка — {length}</translation>
    </message>
    <message>
        <source>Any kind</source>
        <translation>Все виды</translation>
    </message>
    <message>
        <source>Draw as a line</source>
        <translation>Нарисовать линией</translation>
    </message>
    <message>
        <source>Drag onto the table</source>
        <translation>Перетащите на стол</translation>
    </message>
    <message>
        <source>{count} left</source>
        <translation>ещё {count}</translation>
    </message>
    <message>
        <source>{count} too many</source>
        <translation>лишних: {count}</translation>
    </message>
    <message>
        <source>Edit my terrain…</source>
        <translation>Изменить мой ландшафт…</translation>
    </message>
    <message>
        <source>Enter the pieces that you own…</source>
        <translation>Внесите свои элементы…</translation>
    </message>
    <message>
        <source>Drag a stroke, or click each bend and double-click the end.</source>
        <translation>Проведите линию мышью или щёлкайте по поворотам, а в конце щёлкните дважды.</translation>
    </message>
    <message>
        <source>{piece}: {used} on the table, but you own {owned}.</source>
        <translation>{piece}: на столе {used}, а в коллекции только {owned}.</translation>
    </message>
    <message>
        <source>{piece}: {used} on tonight&apos;s tables, but you own {owned}.</source>
        <translation>{piece}: на столах вечера — {used}, а у вас есть {owned}.</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) off the table. Space selects each piece in turn.</source>
        <translation>
            <numerusform>%n элемент за пределами стола. Пробел выбирает элементы по очереди.</numerusform>
            <numerusform>%n элемента за пределами стола. Пробел выбирает элементы по очереди.</numerusform>
            <numerusform>%n элементов за пределами стола. Пробел выбирает элементы по очереди.</numerusform>
        </translation>
    </message>
    <message>
        <source>Back to the battle</source>
        <translation>Вернуться к бою</translation>
    </message>
    <message>
        <source>Drag a piece from the left onto the table.</source>
        <translation>Перетащите элемент слева на стол.</translation>
    </message>
    <message>
        <source>Draw a road or a river, or drop a building. The rest fills in.</source>
        <translation>Нарисуйте дорогу или реку либо поставьте здание. Остальное появится само.</translation>
    </message>
    <message>
        <source>Worth a look</source>
        <translation>Стоит проверить</translation>
    </message>
    <message>
        <source>delete</source>
        <translation>удаление</translation>
    </message>
    <message>
        <source>duplicate</source>
        <translation>дублирование</translation>
    </message>
    <message>
        <source>make a twin</source>
        <translation>копия напротив</translation>
    </message>
    <message>
        <source>mirror</source>
        <translation>отражение</translation>
    </message>
    <message>
        <source>flip</source>
        <translation>разворот изгиба</translation>
    </message>
    <message>
        <source>lock</source>
        <translation>закрепление</translation>
    </message>
    <message>
        <source>unlock</source>
        <translation>открепление</translation>
    </message>
    <message>
        <source>restack</source>
        <translation>смена порядка</translation>
    </message>
    <message>
        <source>roll again</source>
        <translation>переброс</translation>
    </message>
    <message>
        <source>Reshape</source>
        <translation>Форма</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Развернуть</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Дублировать</translation>
    </message>
    <message>
        <source>Twin opposite</source>
        <translation>Копия напротив</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Отразить</translation>
    </message>
    <message>
        <source>swap</source>
        <translation>замена</translation>
    </message>
    <message>
        <source>To the top</source>
        <translation>Наверх</translation>
    </message>
    <message>
        <source>To the bottom</source>
        <translation>Вниз</translation>
    </message>
    <message>
        <source>Swap…</source>
        <translation>Заменить…</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Открепить</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Закрепить</translation>
    </message>
    <message>
        <source>Roll again</source>
        <translation>Перебросить</translation>
    </message>
    <message>
        <source>Season</source>
        <translation>Время года</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Заголовок</translation>
    </message>
    <message>
        <source>After each change, the rest is filled in as this place. What you put stays.</source>
        <translation>После каждого изменения стол дополняется до этого места. То, что поставили вы, остаётся.</translation>
    </message>
    <message>
        <source>Fill in</source>
        <translation>Заполнять</translation>
    </message>
    <message>
        <source>New terrain takes the place of every piece that is not locked.</source>
        <translation>Новый ландшафт заменит все незакреплённые элементы.</translation>
    </message>
    <message>
        <source>Roll the rest</source>
        <translation>Дополнить</translation>
    </message>
    <message>
        <source>Add pieces, draw roads and water, or change its title, size or season.</source>
        <translation>Добавить элементы, нарисовать дороги и воду, изменить название, размер или время года.</translation>
    </message>
    <message>
        <source>Edit the table</source>
        <translation>Править стол</translation>
    </message>
    <message>
        <source>Rescale…</source>
        <translation>Масштаб…</translation>
    </message>
    <message>
        <source>Make a scenario…</source>
        <translation>В сценарий…</translation>
    </message>
    <message>
        <source>resize the table</source>
        <translation>изменение размера стола</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Ещё</translation>
    </message>
    <message>
        <source>change the season</source>
        <translation>смена времени года</translation>
    </message>
    <message>
        <source>Zone</source>
        <comment>to add</comment>
        <translation>Зона</translation>
    </message>
    <message>
        <source>change the zones</source>
        <translation>изменение зон</translation>
    </message>
    <message>
        <source>Zones on two opposite edges</source>
        <translation>Зоны у двух противоположных краёв</translation>
    </message>
    <message>
        <source>Zones in two opposite corners</source>
        <translation>Зоны в двух противоположных углах</translation>
    </message>
    <message>
        <source>A strip along an edge</source>
        <translation>Полоса вдоль края</translation>
    </message>
    <message>
        <source>A corner</source>
        <translation>Угол</translation>
    </message>
    <message>
        <source>Half of the table</source>
        <translation>Половина стола</translation>
    </message>
    <message>
        <source>A circle</source>
        <translation>Круг</translation>
    </message>
    <message>
        <source>A polygon: click its corners</source>
        <translation>Многоугольник: отметьте его углы</translation>
    </message>
    <message>
        <source>Any side</source>
        <translation>Любая сторона</translation>
    </message>
    <message>
        <source>change a region</source>
        <translation>изменение области</translation>
    </message>
    <message>
        <source>Used as</source>
        <translation>Назначение</translation>
    </message>
    <message>
        <source>Whose</source>
        <translation>Чья</translation>
    </message>
    <message>
        <source>Edge or corner</source>
        <translation>Край или угол</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Глубина</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Радиус</translation>
    </message>
    <message>
        <source>change the markers</source>
        <translation>изменение маркеров</translation>
    </message>
    <message>
        <source>add a note</source>
        <translation>новая заметка</translation>
    </message>
    <message>
        <source>change the picture</source>
        <translation>смена картинки</translation>
    </message>
    <message>
        <source>Lay a photograph or diagram on the table…</source>
        <translation>Положить на стол фотографию или схему…</translation>
    </message>
    <message>
        <source>Use it only to trace</source>
        <translation>Только для обводки</translation>
    </message>
    <message>
        <source>Keep it as the ground</source>
        <translation>Оставить как покрытие стола</translation>
    </message>
    <message>
        <source>Remove the picture</source>
        <translation>Убрать картинку</translation>
    </message>
    <message>
        <source>Snap to</source>
        <translation>Шаг привязки</translation>
    </message>
    <message>
        <source>roll the rest</source>
        <translation>дополнение стола</translation>
    </message>
    <message>
        <source>fill in</source>
        <translation>заполнение стола</translation>
    </message>
    <message>
        <source>From my terrain</source>
        <translation>Из моего ландшафта</translation>
    </message>
    <message>
        <source>Another like this</source>
        <translation>Ещё один в том же духе</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>add a piece</source>
        <translation>новый элемент</translation>
    </message>
    <message>
        <source>Select: {piece}</source>
        <translation>Выбрать: {piece}</translation>
    </message>
    <message>
        <source>Searching for a fair table…</source>
        <translation>Подбирается сбалансированный стол…</translation>
    </message>
    <message>
        <source>Do all the players agree to change the terrain? The table is then marked as changed by hand. The dice, the score and the secret tasks stay.</source>
        <translation>Все ли игроки согласны изменить ландшафт? Стол будет помечен как изменённый вручную. Броски, счёт и секретные задачи сохранятся.</translation>
    </message>
    <message>
        <source>Change the terrain</source>
        <translation>Изменить ландшафт</translation>
    </message>
    <message>
        <source>To trace this picture, drop it on a table that you are planning.</source>
        <translation>Чтобы обвести это изображение, перетащите его на стол, который вы планируете.</translation>
    </message>
    <message>
        <source>Farming village</source>
        <translation>Деревня</translation>
    </message>
    <message>
        <source>River crossing</source>
        <translation>Переправа</translation>
    </message>
    <message>
        <source>Mountain shrine</source>
        <translation>Горное святилище</translation>
    </message>
    <message>
        <source>Post town</source>
        <translation>Почтовая станция</translation>
    </message>
    <message>
        <source>Walled manor</source>
        <translation>Усадьба за стеной</translation>
    </message>
    <message>
        <source>This table has been played on. If it changes, its game starts afresh.</source>
        <translation>На этом столе уже играли. Если его изменить, игра начнётся заново.</translation>
    </message>
    <message>
        <source>The club night has changes that are not saved.</source>
        <translation>В клубном вечере есть несохранённые изменения.</translation>
    </message>
    <message>
        <source>The open table has changes that are not saved.</source>
        <translation>На открытом столе есть несохранённые изменения.</translation>
    </message>
    <message>
        <source>Layouts and their pictures</source>
        <translation>Столы и их картинки</translation>
    </message>
    <message>
        <source>The open table is not saved.</source>
        <translation>Открытый стол не сохранён.</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>Сценарии</translation>
    </message>
    <message>
        <source>Open a layout</source>
        <translation>Открыть стол</translation>
    </message>
    <message>
        <source>The file could not be opened.</source>
        <translation>Не удалось открыть файл.</translation>
    </message>
    <message>
        <source>A copy of it was kept, as it was saved on {when}.</source>
        <translation>Осталась его копия, сохранённая {when}.</translation>
    </message>
    <message>
        <source>Open the copy</source>
        <translation>Открыть копию</translation>
    </message>
    <message>
        <source>No recent files</source>
        <translation>Недавних файлов нет</translation>
    </message>
    <message>
        <source>Layouts</source>
        <translation>Столы</translation>
    </message>
    <message>
        <source>Save the layout</source>
        <translation>Сохранить стол</translation>
    </message>
    <message>
        <source>“{name}” was changed by another window or program after you opened it. To keep both, yours is saved as “{other}”.</source>
        <translation>После открытия файл «{name}» изменён в другом окне или другой программой. Если оставить обе версии, ваша получит имя «{other}».</translation>
    </message>
    <message>
        <source>It could not be saved. Your work is still in the window.</source>
        <translation>Не удалось сохранить. Ваша работа по-прежнему в окне.</translation>
    </message>
    <message>
        <source>No recovery copy can be kept, so save often. {reason}</source>
        <translation>Не удаётся вести резервную копию, поэтому сохраняйтесь чаще. {reason}</translation>
    </message>
    <message>
        <source>Unsaved work was left open last time: {name}.</source>
        <translation>В прошлый раз осталась несохранённая работа: {name}.</translation>
    </message>
    <message>
        <source>Unsaved work was left open last time, but its copy is damaged. {reason}</source>
        <translation>В прошлый раз осталась несохранённая работа, но её копия повреждена. {reason}</translation>
    </message>
    <message>
        <source>Older</source>
        <translation>Более ранние</translation>
    </message>
    <message numerus="yes">
        <source>Discarded work is kept for %n day(s)</source>
        <translation>
            <numerusform>Несохранённая работа хранится %n день</numerusform>
            <numerusform>Несохранённая работа хранится %n дня</numerusform>
            <numerusform>Несохранённая работа хранится %n дней</numerusform>
        </translation>
    </message>
    <message>
        <source>Files as they were before a save:</source>
        <translation>Файлы, какими они были до сохранения:</translation>
    </message>
    <message>
        <source>Restore it</source>
        <translation>Восстановить</translation>
    </message>
    <message>
        <source>Discard it</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Key or gesture</source>
        <translation>Клавиша или жест</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>Действие</translation>
    </message>
    <message>
        <source>Put the piece down, or press the card&apos;s button</source>
        <translation>Поставить элемент или нажать главную кнопку</translation>
    </message>
    <message>
        <source>Cancel a drag</source>
        <translation>Отменить перетаскивание</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Пробел</translation>
    </message>
    <message>
        <source>Take the next piece or figure</source>
        <translation>Взять следующий элемент или бойца</translation>
    </message>
    <message>
        <source>Move it a step; with Shift, four</source>
        <translation>Сдвинуть на шаг; с Shift — на четыре</translation>
    </message>
    <message>
        <source>Turn it by 15°; so does the wheel during a drag</source>
        <translation>Повернуть на 15°; при перетаскивании то же делает колесо</translation>
    </message>
    <message>
        <source>Go on to the panel&apos;s controls</source>
        <translation>Перейти к элементам управления на панели</translation>
    </message>
    <message>
        <source>Wheel, pinch</source>
        <translation>Колесо, щипок</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Масштаб</translation>
    </message>
    <message>
        <source>Two fingers, right or middle drag</source>
        <translation>Два пальца, правая или средняя кнопка</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Прокрутка</translation>
    </message>
    <message>
        <source>Drag beside the table, or with the right button</source>
        <translation>Тянуть рядом со столом или правой кнопкой</translation>
    </message>
    <message>
        <source>Turn and tilt the table</source>
        <translation>Повернуть и наклонить стол</translation>
    </message>
    <message>
        <source>The same with Shift, or middle drag</source>
        <translation>То же с Shift или средней кнопкой</translation>
    </message>
    <message>
        <source>Shift+click, or drag a box</source>
        <translation>Shift+щелчок или рамка</translation>
    </message>
    <message>
        <source>Select several pieces</source>
        <translation>Выбрать несколько элементов</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Выбрать все</translation>
    </message>
    <message>
        <source>Move the chosen table in the order</source>
        <translation>Передвинуть выбранный стол в списке</translation>
    </message>
    <message>
        <source>Skirmish {version} plans, prints and demonstrates tables for the samurai skirmish game Ronin. It is unofficial, and describes the rules in its own words.

It is free under the MIT licence. It is built on Qt (LGPL 3), Shapely and NumPy, and set in Inter (SIL Open Font License). The Russian translation is model-made.</source>
        <translation>Skirmish {version} помогает планировать, печатать и показывать столы для самурайского варгейма Ronin. Программа неофициальная и излагает правила своими словами.

Она распространяется свободно, по лицензии MIT. В ней используются Qt (LGPL 3), Shapely, NumPy и шрифт Inter (SIL Open Font License). Русский перевод выполнен языковой моделью.</translation>
    </message>
    <message>
        <source>Suspend snapping</source>
        <translation>Отключить привязку</translation>
    </message>
    <message>
        <source>Put it back; while planning, delete it</source>
        <translation>Вернуть на место; при планировании — удалить</translation>
    </message>
    <message>
        <source>{key} during a drag</source>
        <translation>{key} при перетаскивании</translation>
    </message>
    <message>
        <source>Double-click a piece</source>
        <translation>Двойной щелчок по элементу</translation>
    </message>
    <message>
        <source>Drag, add and remove its points</source>
        <translation>Двигать, добавлять и удалять его точки</translation>
    </message>
    <message>
        <source>Click it again</source>
        <translation>Повторный щелчок</translation>
    </message>
    <message>
        <source>Select the piece beneath</source>
        <translation>Выбрать элемент под ним</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Шаг</translation>
    </message>
    <message>
        <source>Go to the start or the end</source>
        <translation>В начало или в конец</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Пуск или пауза</translation>
    </message>
    <message>
        <source>On the table</source>
        <translation>На столе</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Команды</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Домашние правила</translation>
    </message>
    <message>
        <source>Large pieces</source>
        <translation>Большие элементы</translation>
    </message>
    <message>
        <source>The book has a table for this, which our text lacks. The default, a third, is this program&apos;s own. If you own the book, type in its five rows.</source>
        <translation>В книге для этого есть таблица, но в нашем тексте её нет. Треть по умолчанию — выбор этой программы. Если у вас есть книга, введите её пять строк.</translation>
    </message>
    <message>
        <source>Large, out of {total}</source>
        <translation>Больших из {total}</translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation>Зазоры</translation>
    </message>
    <message>
        <source>By default pieces may touch each other and the table&apos;s edge.</source>
        <translation>По умолчанию элементы могут касаться друг друга и края стола.</translation>
    </message>
    <message>
        <source>Least gap between pieces</source>
        <translation>Наименьший зазор между элементами</translation>
    </message>
    <message>
        <source>Least gap to the edge</source>
        <translation>Наименьший зазор до края</translation>
    </message>
    <message>
        <source>In Capture, a figure holds the objective only if no enemy is near it.</source>
        <translation>В «Захвате» боец удерживает ключевой объект, только если рядом нет врагов.</translation>
    </message>
    <message>
        <source>Near means within</source>
        <translation>Рядом — это не дальше</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>Свойства</translation>
    </message>
    <message>
        <source>Sight and going by kind. They feed the sight and route aids, never the placement rules.</source>
        <translation>Видимость и проходимость по видам ландшафта. Они нужны для подсказок и не влияют на то, куда можно ставить элементы.</translation>
    </message>
    <message>
        <source>Use these for new tables too</source>
        <translation>И для новых столов тоже</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Применить</translation>
    </message>
    <message>
        <source>Placing has begun, so this game keeps its own large pieces and gaps.</source>
        <translation>Ландшафт уже ставится на стол, поэтому число больших элементов и зазоры в этой партии не изменятся.</translation>
    </message>
    <message>
        <source>Reset this page</source>
        <translation>Сбросить эту страницу</translation>
    </message>
    <message>
        <source>Another window has changed some of the same rules. Which values should hold there? All other changes of both windows are kept.</source>
        <translation>Часть этих правил изменена и в другом окне. Какие значения оставить? Остальные изменения обоих окон сохранятся.</translation>
    </message>
    <message>
        <source>This window&apos;s</source>
        <translation>Из этого окна</translation>
    </message>
    <message>
        <source>The other window&apos;s</source>
        <translation>Из другого окна</translation>
    </message>
    <message>
        <source>change the house rules</source>
        <translation>изменение домашних правил</translation>
    </message>
    <message>
        <source>Inches</source>
        <translation>Дюймы</translation>
    </message>
    <message>
        <source>Centimetres</source>
        <translation>Сантиметры</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Как в системе</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Светлое</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Тёмное</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Инструменты</translation>
    </message>
    <message>
        <source>Plan a club night</source>
        <translation>Клубный вечер</translation>
    </message>
    <message>
        <source>Search for fair tables</source>
        <translation>С балансом сторон</translation>
    </message>
    <message>
        <source>Each table can then be given its own scenario, place, size and players.</source>
        <translation>Потом каждому столу можно задать свой сценарий, локацию, размер и игроков.</translation>
    </message>
    <message>
        <source>Roll the tables</source>
        <translation>Создать столы</translation>
    </message>
    <message>
        <source>The other tables leave too little terrain. Share it out again? Tables that were played on or changed by hand stay as they are.</source>
        <translation>От других столов остаётся слишком мало ландшафта. Распределить его заново? Столы, на которых уже играли или которые изменены вручную, останутся как есть.</translation>
    </message>
    <message>
        <source>Share it out again</source>
        <translation>Распределить заново</translation>
    </message>
    <message>
        <source>Use what is left</source>
        <translation>Взять, что осталось</translation>
    </message>
    <message>
        <source>Keep the terrain</source>
        <translation>Не менять ландшафт</translation>
    </message>
    <message>
        <source>{table}. {fault} Open the table to see all that is worth a look.</source>
        <translation>{table}. {fault} Откройте стол, чтобы увидеть всё, на что стоит взглянуть.</translation>
    </message>
    <message>
        <source>Change the table</source>
        <translation>Изменить стол</translation>
    </message>
    <message>
        <source>Rolling the tables…</source>
        <translation>Создаются столы…</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Вперёд</translation>
    </message>
    <message>
        <source>Click the page to enlarge it.</source>
        <translation>Щёлкните по странице, чтобы увеличить её.</translation>
    </message>
    <message>
        <source>Print or export</source>
        <translation>Печать и экспорт</translation>
    </message>
    <message>
        <source>Once you have printed them, later tables can use these pieces too.</source>
        <translation>Напечатанные элементы пригодятся и для следующих столов.</translation>
    </message>
    <message>
        <source>Add them to My terrain</source>
        <translation>Добавить их в «Мой ландшафт»</translation>
    </message>
    <message>
        <source>Have you printed them? The kit leaves out whatever you own.</source>
        <translation>Вы их уже напечатали? То, что у вас есть, в набор не входит.</translation>
    </message>
    <message>
        <source>Other formats</source>
        <translation>Другой формат</translation>
    </message>
    <message>
        <source>A print shop</source>
        <translation>Типографии</translation>
    </message>
    <message>
        <source>A flat screen</source>
        <translation>Экрана-стола</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Очки</translation>
    </message>
    <message>
        <source>Diagonal</source>
        <translation>Диагональ</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>Экран</translation>
    </message>
    <message>
        <source>Pixels an inch</source>
        <translation>Пикс./дюйм</translation>
    </message>
    <message>
        <source>{width} × {height} pixels</source>
        <translation>{width} × {height} пикс.</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>План</translation>
    </message>
    <message>
        <source>Buildings</source>
        <translation>Здания</translation>
    </message>
    <message>
        <source>Glue the walls into a ring. Glue the roof, and rest it on top, unglued.</source>
        <translation>Склейте стены в кольцо. Склейте крышу и положите её сверху без клея.</translation>
    </message>
    <message>
        <source>Walls and fences</source>
        <translation>Стены и заборы</translation>
    </message>
    <message>
        <source>Fold along the top, and close the base. Stand the sections end to end.</source>
        <translation>Согните по верху и заклейте основание. Ставьте секции встык.</translation>
    </message>
    <message>
        <source>Bridges</source>
        <translation>Мосты</translation>
    </message>
    <message>
        <source>Fold each rail up and down again, and glue it double. Then glue the ramps.</source>
        <translation>Отогните перила вверх и снова вниз, склейте вдвое. Приклейте съезды.</translation>
    </message>
    <message>
        <source>Trees, figures and scatter</source>
        <translation>Деревья, модели, мелочи</translation>
    </message>
    <message>
        <source>Fold along the top, and close the base. Stand it loose on any floor.</source>
        <translation>Согните по верху и заклейте основание. На подложку ставьте без клея.</translation>
    </message>
    <message>
        <source>Hills and blocks</source>
        <translation>Холмы и блоки</translation>
    </message>
    <message>
        <source>Glue the sides into a ring, and the top on to its tabs. Stack the steps.</source>
        <translation>Склейте бока в кольцо, верх наклейте на клапаны. Сложите ярусы.</translation>
    </message>
    <message>
        <source>Props</source>
        <translation>Подпорки</translation>
    </message>
    <message>
        <source>Fold it to a V, and stand it under a wide top, which then bears figures.</source>
        <translation>Согните углом и поставьте под широкий верх, чтобы он держал модели.</translation>
    </message>
    <message>
        <source>Flat ground</source>
        <translation>Плоские элементы</translation>
    </message>
    <message>
        <source>Glue each tab under the edge with its letter, so that the ticks meet.</source>
        <translation>Подклейте клапан под край с той же буквой, совместив риски.</translation>
    </message>
    <message>
        <source>Markers</source>
        <translation>Маркеры</translation>
    </message>
    <message>
        <source>Fold it double, and glue it.</source>
        <translation>Сложите вдвое и склейте.</translation>
    </message>
    <message numerus="yes">
        <source>%n sheet(s) of card</source>
        <translation>
            <numerusform>%n лист картона</numerusform>
            <numerusform>%n листа картона</numerusform>
            <numerusform>%n листов картона</numerusform>
        </translation>
    </message>
    <message>
        <source>Print on one side of card of 160 to 200 g/m², at 100%, with “fit to page” off. This page can be plain paper. You need scissors, a glue stick, and a ruler to score the folds along.</source>
        <translation>Печатайте на одной стороне картона 160–200 г/м², в масштабе 100%, без подгонки под страницу. Для этой страницы хватит обычной бумаги. Нужны ножницы, клей-карандаш и линейка, чтобы продавить сгибы.</translation>
    </message>
    <message>
        <source>Mountain fold: the print is outside.</source>
        <translation>Сгиб горой: рисунок снаружи.</translation>
    </message>
    <message>
        <source>Valley fold: the print is inside.</source>
        <translation>Сгиб долиной: рисунок внутри.</translation>
    </message>
    <message>
        <source>Glue a tab behind the edge with its letter. Copy an edge’s letter on to the back before you cut. Fold under a tab with no letter.</source>
        <translation>Клапан клеится с изнанки к краю с той же буквой. Перед резкой перепишите букву края на оборот. Клапан без буквы подогните.</translation>
    </message>
    <message>
        <source>This square must measure {length}.</source>
        <translation>Сторона квадрата — ровно {length}.</translation>
    </message>
    <message>
        <source>Photographs</source>
        <translation>Фотографии</translation>
    </message>
    <message>
        <source>Leave the dice for the night</source>
        <translation>Кубики бросим перед игрой</translation>
    </message>
    <message>
        <source>Add secret tasks on slips</source>
        <translation>Карточки секретных задач</translation>
    </message>
    <message>
        <source>Add the bands, as folded figures</source>
        <translation>Добавить складные модели банд</translation>
    </message>
    <message>
        <source>Flat ground: roads, water, fields</source>
        <translation>Дороги, вода, поля</translation>
    </message>
    <message>
        <source>The edge where you stand. It is at the bottom of the map.</source>
        <translation>Край, у которого вы стоите. На карте он внизу.</translation>
    </message>
    <message>
        <source>Name the edges</source>
        <translation>Назвать края</translation>
    </message>
    <message>
        <source>As</source>
        <translation>Как</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Вид</translation>
    </message>
    <message>
        <source>Your edge</source>
        <translation>Ваш край</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>Пиксели</translation>
    </message>
    <message>
        <source>Add full-size templates</source>
        <translation>Шаблоны в натуральную величину</translation>
    </message>
    <message>
        <source>Line art, to save ink</source>
        <translation>Только контуры: меньше чернил</translation>
    </message>
    <message>
        <source>Tabletop Simulator advises at most {most} a side.</source>
        <translation>Tabletop Simulator советует не больше {most} по стороне.</translation>
    </message>
    <message>
        <source>The longer side of a PNG or JPEG.</source>
        <translation>Длинная сторона PNG или JPEG.</translation>
    </message>
    <message>
        <source>Pages to swipe</source>
        <translation>Страницы</translation>
    </message>
    <message>
        <source>One tall picture</source>
        <translation>Одна длинная картинка</translation>
    </message>
    <message>
        <source>Name this edge as the room knows it: “window side”.</source>
        <translation>Назовите край так, как его зовут в зале: «у окна».</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Бумага</translation>
    </message>
    <message>
        <source>Names of the edges</source>
        <translation>Названия краёв</translation>
    </message>
    <message>
        <source>Save as {format}</source>
        <translation>Сохранить {format}</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копировать</translation>
    </message>
    <message>
        <source>Laying out the pages…</source>
        <translation>Вёрстка страниц…</translation>
    </message>
    <message>
        <source>This computer has no printer. Save a PDF, and print that.</source>
        <translation>На этом компьютере нет принтера. Сохраните PDF и распечатайте его.</translation>
    </message>
    <message>
        <source>Printing…</source>
        <translation>Идёт печать…</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>Отправлено на принтер.</translation>
    </message>
    <message>
        <source>Huts, a shrine, walls, trees, and a road and a stream in sections, for 28 mm figures. They make every place on a table of {size}, and a new one each game.</source>
        <translation>Хижины, святилище, стены, деревья, дорога и ручей из секций для моделей 28 мм. Из них на столе {size} собирается любая локация, к каждой игре новая.</translation>
    </message>
    <message>
        <source>Add to My terrain</source>
        <translation>Добавить в «Мой ландшафт»</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Экспорт</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Идёт экспорт…</translation>
    </message>
    <message>
        <source>Saved: {path}</source>
        <translation>Сохранено: {path}</translation>
    </message>
    <message>
        <source>Copied to the clipboard.</source>
        <translation>Скопировано в буфер обмена.</translation>
    </message>
    <message>
        <source>the computer&apos;s turn</source>
        <translation>ход компьютера</translation>
    </message>
    <message>
        <source>What did {player} roll?</source>
        <translation>{player}: что выпало?</translation>
    </message>
    <message>
        <source>And the next die?</source>
        <translation>А на следующем кубике?</translation>
    </message>
    <message>
        <source>What did you roll?</source>
        <translation>Что у вас выпало?</translation>
    </message>
    <message>
        <source>Click to enter real dice.</source>
        <translation>Щёлкните, чтобы ввести свой бросок.</translation>
    </message>
    <message>
        <source>Points per side. Above {points}, the table gets more pieces.</source>
        <translation>Очков на банду. Если их больше {points}, элементов на столе будет больше.</translation>
    </message>
    <message>
        <source>Pick a size or type one: 36x36, 90x90cm, 3x3ft.</source>
        <translation>Выберите размер или введите свой: 36x36, 90x90см, 3x3фт.</translation>
    </message>
    <message>
        <source>Player&apos;s name</source>
        <translation>Имя игрока</translation>
    </message>
    <message>
        <source>score</source>
        <translation>очки</translation>
    </message>
    <message>
        <source>By the scores</source>
        <translation>По очкам</translation>
    </message>
    <message>
        <source>From this table&apos;s battle.</source>
        <translation>По итогам боя на этом столе.</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Компьютер</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>необязательно</translation>
    </message>
    <message>
        <source>The same number rolls the same game again.</source>
        <translation>С тем же номером выпадет та же партия.</translation>
    </message>
    <message>
        <source>Use only the terrain that I own</source>
        <translation>Только мой ландшафт</translation>
    </message>
    <message>
        <source>and paper for the rest</source>
        <translation>а остальное из бумаги</translation>
    </message>
    <message>
        <source>What you lack is added as pieces to print, cut out and fold.</source>
        <translation>Недостающее добавляется в виде элементов, которые нужно напечатать, вырезать и сложить.</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Сценарий</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Игроки</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Вариант №</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>Дополнительно</translation>
    </message>
    <message>
        <source>By the book</source>
        <translation>По книге</translation>
    </message>
    <message>
        <source>Any place</source>
        <translation>Любая локация</translation>
    </message>
    <message>
        <source>Any water</source>
        <translation>Всё равно</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Вода</translation>
    </message>
    <message>
        <source>Dry</source>
        <translation>Без воды</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Плотность</translation>
    </message>
    <message>
        <source>The computer places and nudges for this seat.</source>
        <translation>За этого игрока ставит и сдвигает компьютер.</translation>
    </message>
    <message>
        <source>{length} of {reach}</source>
        <translation>{length} из {reach}</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Журнал</translation>
    </message>
    <message>
        <source>The computer is playing…</source>
        <translation>Ходит компьютер…</translation>
    </message>
    <message>
        <source>Let the computer play</source>
        <translation>Дать ход компьютеру</translation>
    </message>
    <message>
        <source>end the turn</source>
        <translation>конец хода</translation>
    </message>
    <message>
        <source>Place the terrain</source>
        <translation>Разместить ландшафт</translation>
    </message>
    <message>
        <source>Set up the table</source>
        <translation>Подготовить стол</translation>
    </message>
    <message>
        <source>Click where it glows, or use the arrow keys and Enter.</source>
        <translation>Щёлкните по подсвеченному месту или используйте стрелки и Enter.</translation>
    </message>
    <message>
        <source>The wheel or R turns it.</source>
        <translation>Колесо или R поворачивает элемент.</translation>
    </message>
    <message>
        <source>No room is left for it. Undo a move, or leave it out.</source>
        <translation>Места не осталось. Отмените ход или пропустите.</translation>
    </message>
    <message>
        <source>Put it for me</source>
        <translation>Поставить за меня</translation>
    </message>
    <message>
        <source>Leave it out</source>
        <translation>Пропустить</translation>
    </message>
    <message>
        <source>{placed} of {total} placed</source>
        <translation>поставлено {placed} из {total}</translation>
    </message>
    <message>
        <source>Drag a piece from the tray or back. Turn it by its handle, the wheel or R.</source>
        <translation>Перетащите элемент из запаса или обратно. Поворот — за ручку, колесом или клавишей R.</translation>
    </message>
    <message>
        <source>Done placing</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>{used} of {total} used</source>
        <translation>использовано {used} из {total}</translation>
    </message>
    <message>
        <source>Done nudging</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Leave them as they are</source>
        <translation>Оставить как есть</translation>
    </message>
    <message>
        <source>Click on the table, or choose here.</source>
        <translation>Щёлкните по столу или выберите здесь.</translation>
    </message>
    <message>
        <source>begin the battle</source>
        <translation>начало боя</translation>
    </message>
    <message>
        <source>On to the battle</source>
        <translation>К бою</translation>
    </message>
    <message>
        <source>Print the table…</source>
        <translation>Печать стола…</translation>
    </message>
    <message>
        <source>Set up by turns</source>
        <translation>Расставить по очереди</translation>
    </message>
    <message>
        <source>Players and points</source>
        <translation>Игроки и очки</translation>
    </message>
    <message>
        <source>Roll the dice now</source>
        <translation>Бросить кубики</translation>
    </message>
    <message>
        <source>Swap zones</source>
        <translation>Обменять зоны</translation>
    </message>
    <message>
        <source>Demonstrate</source>
        <translation>Демонстрация</translation>
    </message>
    <message>
        <source>change the players</source>
        <translation>изменить игроков</translation>
    </message>
    <message>
        <source>change the scenario</source>
        <translation>сменить сценарий</translation>
    </message>
    <message>
        <source>The terrain has made way for this scenario. Undo brings it back.</source>
        <translation>Ландшафт уступил место этому сценарию. Вернуть его можно отменой.</translation>
    </message>
    <message numerus="yes">
        <source>To make room for this scenario, %n piece(s) must move or go. What you put stays.</source>
        <translation>
            <numerusform>Чтобы освободить место для этого сценария, нужно сдвинуть или убрать %n элемент. То, что поставили вы, останется.</numerusform>
            <numerusform>Чтобы освободить место для этого сценария, нужно сдвинуть или убрать %n элемента. То, что поставили вы, останется.</numerusform>
            <numerusform>Чтобы освободить место для этого сценария, нужно сдвинуть или убрать %n элементов. То, что поставили вы, останется.</numerusform>
        </translation>
    </message>
    <message>
        <source>Make room</source>
        <translation>Освободить место</translation>
    </message>
    <message>
        <source>Only the scenario&apos;s markers and zones</source>
        <translation>Только маркеры и зоны сценария</translation>
    </message>
    <message>
        <source>New terrain too, round the locked pieces</source>
        <translation>И новый ландшафт вокруг закреплённых элементов</translation>
    </message>
    <message>
        <source>This game</source>
        <translation>Эта партия</translation>
    </message>
    <message>
        <source>Rolling real dice? Click a roll to enter yours.</source>
        <translation>Бросаете сами? Щёлкните по броску и введите свой.</translation>
    </message>
    <message>
        <source>How many are large is this program&apos;s default: a third.</source>
        <translation>Больших элементов треть: так по умолчанию решает программа.</translation>
    </message>
    <message>
        <source>Own the book? Type in its table…</source>
        <translation>Есть книга? Введите её таблицу…</translation>
    </message>
    <message>
        <source>nudge {piece}</source>
        <translation>сдвиг: {piece}</translation>
    </message>
    <message>
        <source>place {piece}</source>
        <translation>размещение: {piece}</translation>
    </message>
    <message>
        <source>put back {piece}</source>
        <translation>возврат: {piece}</translation>
    </message>
    <message>
        <source>A nudge slides a piece without turning it.</source>
        <translation>При сдвиге элемент не поворачивают.</translation>
    </message>
    <message>
        <source>Turn clockwise</source>
        <translation>Повернуть по часовой стрелке</translation>
    </message>
    <message>
        <source>Turn anticlockwise</source>
        <translation>Повернуть против часовой стрелки</translation>
    </message>
    <message>
        <source>Back to the tray</source>
        <translation>Вернуть в запас</translation>
    </message>
    <message>
        <source>Put it back</source>
        <translation>Вернуть на место</translation>
    </message>
    <message>
        <source>This table&apos;s own zones and markers</source>
        <translation>Зоны и маркеры этого стола</translation>
    </message>
    <message>
        <source>Roll the dice</source>
        <translation>Бросить кубики</translation>
    </message>
    <message>
        <source>A sample table</source>
        <translation>Пример стола</translation>
    </message>
    <message>
        <source>Pick a village, a town or a shrine, or lay out your own. Then print it.</source>
        <translation>Выберите деревню, город или святилище либо составьте свой стол. Затем распечатайте.</translation>
    </message>
    <message>
        <source>Print this table…</source>
        <translation>Напечатать этот стол…</translation>
    </message>
    <message>
        <source>My terrain…</source>
        <translation>Мой ландшафт…</translation>
    </message>
    <message>
        <source>Play a scenario</source>
        <translation>Сыграть сценарий</translation>
    </message>
    <message>
        <source>Roll the dice, place the terrain by turns and keep score, or show how it goes.</source>
        <translation>Бросайте кубики, по очереди ставьте ландшафт и ведите счёт. Или покажите, как идёт игра.</translation>
    </message>
    <message>
        <source>Run a club night</source>
        <translation>Провести клубный вечер</translation>
    </message>
    <message>
        <source>Several tables from one shelf, with their players, pack and results.</source>
        <translation>Несколько столов из одной коллекции: игроки, комплект для печати и итоги.</translation>
    </message>
    <message>
        <source>Back to what is open</source>
        <translation>Вернуться к работе</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Открыть…</translation>
    </message>
    <message>
        <source>Print what is open…</source>
        <translation>Напечатать открытое…</translation>
    </message>
    <message>
        <source>House rules…</source>
        <translation>Домашние правила…</translation>
    </message>
    <message>
        <source>Plan a table</source>
        <translation>Спланировать стол</translation>
    </message>
    <message>
        <source>More tables</source>
        <translation>Ещё столы</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Недавние</translation>
    </message>
    <message>
        <source>Click a piece to change its kind or shape.</source>
        <translation>Щёлкните по элементу, чтобы сменить вид или форму.</translation>
    </message>
    <message>
        <source>Until the first piece is down, a right click changes a piece.</source>
        <translation>Пока не поставлен первый элемент, их можно менять правым щелчком.</translation>
    </message>
    <message>
        <source>Still to place</source>
        <translation>Осталось поставить</translation>
    </message>
    <message>
        <source>no room</source>
        <translation>нет места</translation>
    </message>
    <message>
        <source>These pieces wait for the next placing turn.</source>
        <translation>Эти элементы ждут следующего хода.</translation>
    </message>
    <message>
        <source>Redraw its shape</source>
        <translation>Перерисовать форму</translation>
    </message>
    <message>
        <source>Take another of this kind</source>
        <translation>Взять другой того же вида</translation>
    </message>
    <message>
        <source>Change to: {kind}</source>
        <translation>Заменить на: {kind}</translation>
    </message>
    <message>
        <source>change a piece</source>
        <translation>замена элемента</translation>
    </message>
    <message>
        <source>Exchange it for a smaller piece</source>
        <translation>Заменить меньшим</translation>
    </message>
    <message>
        <source>Set it aside</source>
        <translation>Отложить</translation>
    </message>
    <message>
        <source>exchange {piece}</source>
        <translation>замена: {piece}</translation>
    </message>
    <message>
        <source>set {piece} aside</source>
        <translation>отказ от элемента: {piece}</translation>
    </message>
    <message>
        <source>No open quarter has room for {piece} ({size}).</source>
        <translation>Ни в одной открытой четверти нет места: {piece} ({size}).</translation>
    </message>
    <message>
        <source>choose the zones</source>
        <translation>выбор зон</translation>
    </message>
    <message>
        <source>pick a side</source>
        <translation>выбор стороны стола</translation>
    </message>
    <message>
        <source>Share in reserve</source>
        <translation>Доля в резерве</translation>
    </message>
    <message>
        <source>come on from turn</source>
        <translation>в резерве до хода</translation>
    </message>
    <message>
        <source>in waves:</source>
        <translation>волн:</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Волны</translation>
    </message>
    <message>
        <source>Only if all sides agree</source>
        <translation>Только по общему согласию</translation>
    </message>
    <message>
        <source>A die decides when they come</source>
        <translation>Время выхода определяет кубик</translation>
    </message>
    <message>
        <source>A die decides by which edge</source>
        <translation>Край стола определяет кубик</translation>
    </message>
    <message>
        <source>More about the reserves</source>
        <translation>Ещё о резервах</translation>
    </message>
    <message>
        <source>Roll to come on</source>
        <translation>Бросок на выход</translation>
    </message>
    <message>
        <source>each on a roll of</source>
        <translation>каждая — при броске</translation>
    </message>
    <message>
        <source>The side&apos;s name</source>
        <translation>Название стороны</translation>
    </message>
    <message>
        <source>Reserves of its own</source>
        <translation>Свои резервы</translation>
    </message>
    <message>
        <source>A fixed number of figures</source>
        <translation>Заданное число бойцов</translation>
    </message>
    <message>
        <source>Remove the side</source>
        <translation>Убрать сторону</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Роль</translation>
    </message>
    <message>
        <source>its role, if any</source>
        <translation>роль, если есть</translation>
    </message>
    <message>
        <source>Share of the points</source>
        <translation>Доля очков</translation>
    </message>
    <message>
        <source>% of the points</source>
        <translation>% очков</translation>
    </message>
    <message>
        <source>More about the side</source>
        <translation>Ещё о стороне</translation>
    </message>
    <message>
        <source>Number of figures</source>
        <translation>Число бойцов</translation>
    </message>
    <message>
        <source>Special rule</source>
        <translation>Особое правило</translation>
    </message>
    <message>
        <source>A special rule, in your own words</source>
        <translation>Особое правило своими словами</translation>
    </message>
    <message>
        <source>A limit of sight</source>
        <translation>Предел видимости</translation>
    </message>
    <message>
        <source>Reserves for every side</source>
        <translation>Резервы у каждой стороны</translation>
    </message>
    <message>
        <source>Nobody sees farther than</source>
        <translation>Никто не видит дальше</translation>
    </message>
    <message>
        <source>Add a rule</source>
        <translation>Добавить правило</translation>
    </message>
    <message>
        <source>and then it ends</source>
        <translation>и игра кончается</translation>
    </message>
    <message>
        <source>or a die ends it sooner</source>
        <translation>или раньше, по броску кубика</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Без ограничения</translation>
    </message>
    <message>
        <source>Until a die ends it</source>
        <translation>Пока игру не закончит кубик</translation>
    </message>
    <message>
        <source>How it ends</source>
        <translation>Как кончается игра</translation>
    </message>
    <message>
        <source>Rolled weather</source>
        <translation>Погода по броску</translation>
    </message>
    <message>
        <source>Rolled time of day</source>
        <translation>Время по броску</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>Add a side</source>
        <translation>Добавить сторону</translation>
    </message>
    <message>
        <source>All of them play</source>
        <translation>Играют все</translation>
    </message>
    <message>
        <source>The first {count} are enough</source>
        <translation>Хватит первых {count}</translation>
    </message>
    <message>
        <source>Fewest sides</source>
        <translation>Наименьшее число сторон</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Число ходов</translation>
    </message>
    <message>
        <source>From turn</source>
        <translation>С хода</translation>
    </message>
    <message>
        <source>it ends on a roll of</source>
        <translation>игра кончается на</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Броски</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Цель игры</translation>
    </message>
    <message>
        <source>In one line, for a newcomer</source>
        <translation>Одной строкой, для новичка</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>Условия</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Бой</translation>
    </message>
    <message>
        <source>“{text}” will not print properly: no installed font has all its letters. Install one, or change the text.</source>
        <translation>Текст «{text}» напечатается неверно: ни в одном установленном шрифте нет всех его букв. Установите такой шрифт или измените текст.</translation>
    </message>
    <message>
        <source>This scenario has no secret tasks, so there are no slips.</source>
        <translation>В этом сценарии нет секретных задач, поэтому нет и карточек.</translation>
    </message>
    <message>
        <source>{piece}: the tables need {needed}, but the collection has only {owned}.</source>
        <translation>{piece}: для столов нужно {needed}, а в коллекции только {owned}.</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>Западноевропейская</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Центральноевропейская</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Кириллица</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>Балтийская</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Греческая</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Турецкая</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>Иврит</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>Арабская</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Японская</translation>
    </message>
    <message>
        <source>Chinese</source>
        <translation>Китайская</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Корейская</translation>
    </message>
    <message>
        <source>Unicode</source>
        <translation>Юникод</translation>
    </message>
    <message>
        <source>Click a row to correct it. Shift or Ctrl selects several.</source>
        <translation>Щёлкните строку, чтобы исправить её. Несколько строк выбираются с Shift или Ctrl.</translation>
    </message>
    <message>
        <source>Your corrections are not imported yet.</source>
        <translation>Ваши исправления ещё не импортированы.</translation>
    </message>
    <message>
        <source>What changes</source>
        <translation>Что изменится</translation>
    </message>
    <message>
        <source>Millimetres</source>
        <translation>Миллиметры</translation>
    </message>
    <message>
        <source>Sizes with no unit are read as:</source>
        <translation>Размеры без единиц читаются как:</translation>
    </message>
    <message>
        <source>The encoding is a guess. Change it if names look garbled:</source>
        <translation>Кодировка угадана. Смените её, если названия искажены:</translation>
    </message>
    <message>
        <source>Add to my terrain</source>
        <translation>Добавить к моему ландшафту</translation>
    </message>
    <message>
        <source>Replace my terrain</source>
        <translation>Заменить мой ландшафт</translation>
    </message>
    <message>
        <source>Replace traced footprints with the list&apos;s</source>
        <translation>Заменить обведённые контуры формами из списка</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Импортировать</translation>
    </message>
    <message numerus="yes">
        <source>Removes %n piece(s) that the list lacks.</source>
        <translation>
            <numerusform>Удаляется %n элемент, которого нет в списке.</numerusform>
            <numerusform>Удаляются %n элемента, которых нет в списке.</numerusform>
            <numerusform>Удаляются %n элементов, которых нет в списке.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only what the list says is changed. Photographs stay.</source>
        <translation>Меняется только то, что указано в списке. Фотографии остаются.</translation>
    </message>
    <message>
        <source>This takes back a battle and its result: {tables}.</source>
        <translation>Это отменит бой и его результат: {tables}.</translation>
    </message>
    <message>
        <source>change a table</source>
        <translation>изменение стола</translation>
    </message>
    <message>
        <source>This goes back to before the reveal. The secret tasks stay public.</source>
        <translation>Игра вернётся к моменту до раскрытия секретных задач, но они останутся открытыми.</translation>
    </message>
    <message>
        <source>This goes back to the terrain. If that then changes, the roll-offs for zones and sides are made again.</source>
        <translation>Игра вернётся к размещению ландшафта. Если он изменится, броски за зоны и стороны стола будут сделаны заново.</translation>
    </message>
    <message>
        <source>This goes back into turn {turn}.</source>
        <translation>Игра вернётся к {turn}‑му ходу.</translation>
    </message>
    <message>
        <source>This goes back into the other turn: {player}.</source>
        <translation>Игра вернётся к ходу другого игрока: {player}.</translation>
    </message>
    <message>
        <source>Undo it?</source>
        <translation>Отменить?</translation>
    </message>
    <message>
        <source>{reason} The file is kept.</source>
        <translation>{reason} Файл сохранён.</translation>
    </message>
    <message>
        <source>Restore the last good copy</source>
        <translation>Вернуть последнюю целую копию</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Не сейчас</translation>
    </message>
    <message>
        <source>a scenario to check and explain: its name, or a .toml file</source>
        <translation>сценарий, который нужно проверить и объяснить: название или файл .toml</translation>
    </message>
    <message>
        <source>Your own scenarios go in {folder}</source>
        <translation>Ваши сценарии хранятся в папке {folder}</translation>
    </message>
    <message>
        <source>Scoring line {number}: {fault}</source>
        <translation>Начисление очков, строка {number}: {fault}</translation>
    </message>
    <message>
        <source>“{key}” has {count} entries, and the limit is {most}.</source>
        <translation>В «{key}» слишком много записей: {count}, а предел — {most}.</translation>
    </message>
    <message>
        <source>The steps could put {count} pieces and markers, and the limit is {most}.</source>
        <translation>Шаги могут поставить слишком много элементов и маркеров: {count}, а предел — {most}.</translation>
    </message>
    <message>
        <source>The text “{text}…” is over the limit of {most} characters.</source>
        <translation>Текст «{text}…» длиннее {most} знаков.</translation>
    </message>
    <message>
        <source>The scenario needs a “name”.</source>
        <translation>Сценарию нужно название («name»).</translation>
    </message>
    <message>
        <source>“sides” needs two to four different names, other than “each” and “in turn”.</source>
        <translation>В «sides» нужно от двух до четырёх разных названий, кроме «each» и «in turn».</translation>
    </message>
    <message>
        <source>“{key}” should be a number from 1 to {most}, or dice such as d3 or 2d6+1 that cannot roll more, not “{found}”.</source>
        <translation>«{key}» — это число от 1 до {most} или кубики вроде d3 или 2d6+1, на которых не выпадет больше, а не «{found}».</translation>
    </message>
    <message>
        <source>“turns” should be a number from 1 to {most}, dice such as d3 or 2d6+1 that cannot roll more, or “none”, not “{found}”.</source>
        <translation>В «turns» нужно число от 1 до {most}, кубики вроде d3 или 2d6+1, которые не дадут больше, либо «none», а не «{found}».</translation>
    </message>
    <message>
        <source>“count” must be 1 here: each side gets one {put}.</source>
        <translation>Здесь «count» может быть только 1: каждая сторона получает один «{put}».</translation>
    </message>
    <message>
        <source>“{key}” is not a key of a “{put}” step.</source>
        <translation>У шага «{put}» нет ключа «{key}».</translation>
    </message>
    <message>
        <source>“{key}” is missing.</source>
        <translation>Не хватает ключа «{key}».</translation>
    </message>
    <message>
        <source>“{key}” needs “{other}” beside it.</source>
        <translation>Рядом с «{key}» нужен ключ «{other}».</translation>
    </message>
    <message>
        <source>Give “{key}” or “{other}”, not both.</source>
        <translation>Укажите «{key}» или «{other}», но не оба сразу.</translation>
    </message>
    <message>
        <source>In “{key}”, “{found}” is not known. It can be: {known}.</source>
        <translation>В «{key}» значение «{found}» неизвестно. Возможны: {known}.</translation>
    </message>
    <message>
        <source>In “{key}”, “{found}” is not known. Did you mean “{meant}”?</source>
        <translation>В «{key}» значение «{found}» неизвестно. Может быть, «{meant}»?</translation>
    </message>
    <message>
        <source>In “{key}”, “{found}” is put only by a later step, number {later}. Move that step up.</source>
        <translation>В «{key}» указано «{found}», но это ставится позже, на шаге {later}. Поднимите тот шаг выше.</translation>
    </message>
    <message>
        <source>In “{key}”, “{found}” needs homes, and no earlier step puts “homes”.</source>
        <translation>В «{key}» для «{found}» нужны края или углы сторон, а шага «homes» перед этим нет.</translation>
    </message>
    <message>
        <source>In “{key}”, “{found}” is one side&apos;s. Say whose step it is with “by”.</source>
        <translation>В «{key}» место «{found}» у каждой стороны своё. Укажите в «by», чей это шаг.</translation>
    </message>
    <message>
        <source>In “{key}”, “own bank” needs an earlier piece that runs “across”.</source>
        <translation>В «{key}» для «own bank» нужен более ранний элемент с ключом «across».</translation>
    </message>
    <message>
        <source>The “id” cannot be “{found}”, which is the name of a place.</source>
        <translation>«id» не может быть «{found}»: так называется место на столе.</translation>
    </message>
    <message>
        <source>An earlier step puts “homes” already.</source>
        <translation>Шаг «homes» уже был раньше.</translation>
    </message>
    <message>
        <source>In “from”, long or short edges are homes for two sides only. Add “edges” or “corners”.</source>
        <translation>В «from» длинных или коротких краёв хватит только двум сторонам. Добавьте «edges» или «corners».</translation>
    </message>
    <message>
        <source>“{key}” does not go with scoring for “{kind}”.</source>
        <translation>«{key}» не сочетается с очками за «{kind}».</translation>
    </message>
    <message>
        <source>A leader is counted alive only at the end, so “then” can only be “wins at the end”.</source>
        <translation>Уцелел ли Лидер, ясно только в конце игры, поэтому в «then» можно указать лишь «wins at the end».</translation>
    </message>
    <message>
        <source>“whose” needs things that belong to the sides, and “{found}” has none.</source>
        <translation>Для «whose» нужно то, что принадлежит сторонам, а «{found}» — ничьё.</translation>
    </message>
    <message>
        <source>No figure can stand in “{found}”. Give the marker a “radius”, or score for holding it.</source>
        <translation>Внутри «{found}» бойцу не встать. Задайте маркеру «radius» или начисляйте очки за удержание.</translation>
    </message>
    <message>
        <source>“one_in” cannot be “{found}”. A marker goes in a piece or a region, and a piece only in a region, since pieces never overlap.</source>
        <translation>В «one_in» нельзя указать «{found}». Маркер ставят в элемент или область, а элемент — только в область: элементы не накладываются друг на друга.</translation>
    </message>
    <message>
        <source>“hidden” needs two markers or more, so that one can be real.</source>
        <translation>Для «hidden» нужно хотя бы два маркера, чтобы один из них был настоящим.</translation>
    </message>
    <message>
        <source>“across” needs two different edges.</source>
        <translation>В «across» нужны два разных края.</translation>
    </message>
    <message>
        <source>“outline” needs 3 to {most} points that enclose an area and do not cross.</source>
        <translation>В «outline» нужно от 3 до {most} точек, образующих контур без самопересечений.</translation>
    </message>
    <message>
        <source>The file is not valid TOML: {detail}.</source>
        <translation>Файл не соответствует формату TOML: {detail}.</translation>
    </message>
    <message>
        <source>A key has too many parts between dots: the limit is {most}.</source>
        <translation>В ключе слишком много частей, разделённых точками: предел — {most}.</translation>
    </message>
    <message>
        <source>The file has too many keys and tables: the limit is {most}.</source>
        <translation>В файле слишком много ключей и таблиц: предел — {most}.</translation>
    </message>
    <message>
        <source>There is no scenario or file “{found}”. The scenarios are: {known}.</source>
        <translation>Нет сценария или файла «{found}». Есть сценарии: {known}.</translation>
    </message>
    <message>
        <source>The marker</source>
        <translation>Маркер</translation>
    </message>
    <message>
        <source>the centre</source>
        <translation>центра</translation>
    </message>
    <message>
        <source>the north edge</source>
        <translation>северного края</translation>
    </message>
    <message>
        <source>the east edge</source>
        <translation>восточного края</translation>
    </message>
    <message>
        <source>the south edge</source>
        <translation>южного края</translation>
    </message>
    <message>
        <source>the west edge</source>
        <translation>западного края</translation>
    </message>
    <message>
        <source>the north-west corner</source>
        <translation>северо-западного угла</translation>
    </message>
    <message>
        <source>the north-east corner</source>
        <translation>северо-восточного угла</translation>
    </message>
    <message>
        <source>the south-west corner</source>
        <translation>юго-западного угла</translation>
    </message>
    <message>
        <source>the south-east corner</source>
        <translation>юго-восточного угла</translation>
    </message>
    <message>
        <source>any edge</source>
        <translation>любого края</translation>
    </message>
    <message>
        <source>a long edge</source>
        <translation>длинного края</translation>
    </message>
    <message>
        <source>a short edge</source>
        <translation>короткого края</translation>
    </message>
    <message>
        <source>any corner</source>
        <translation>любого угла</translation>
    </message>
    <message>
        <source>the west-east centre line</source>
        <translation>средней линии запад — восток</translation>
    </message>
    <message>
        <source>the north-south centre line</source>
        <translation>средней линии север — юг</translation>
    </message>
    <message>
        <source>an edge or corner that nobody took</source>
        <translation>ничейного края или угла</translation>
    </message>
    <message>
        <source>the home edge or corner</source>
        <translation>своего края или угла</translation>
    </message>
    <message>
        <source>an enemy&apos;s edge or corner</source>
        <translation>вражеского края или угла</translation>
    </message>
    <message>
        <source>a place that has none yet</source>
        <translation>ещё не занятого места</translation>
    </message>
    <message>
        <source>on the north edge</source>
        <translation>на северном краю</translation>
    </message>
    <message>
        <source>on the east edge</source>
        <translation>на восточном краю</translation>
    </message>
    <message>
        <source>on the south edge</source>
        <translation>на южном краю</translation>
    </message>
    <message>
        <source>on the west edge</source>
        <translation>на западном краю</translation>
    </message>
    <message>
        <source>in the north-west corner</source>
        <translation>в северо-западном углу</translation>
    </message>
    <message>
        <source>in the north-east corner</source>
        <translation>в северо-восточном углу</translation>
    </message>
    <message>
        <source>in the south-west corner</source>
        <translation>в юго-западном углу</translation>
    </message>
    <message>
        <source>in the south-east corner</source>
        <translation>в юго-восточном углу</translation>
    </message>
    <message>
        <source>on any edge</source>
        <translation>на любом краю стола</translation>
    </message>
    <message>
        <source>on a long edge</source>
        <translation>на длинном краю стола</translation>
    </message>
    <message>
        <source>on a short edge</source>
        <translation>на коротком краю стола</translation>
    </message>
    <message>
        <source>in any corner</source>
        <translation>в любом углу</translation>
    </message>
    <message>
        <source>on the west-east centre line</source>
        <translation>на средней линии запад — восток</translation>
    </message>
    <message>
        <source>on the north-south centre line</source>
        <translation>на средней линии север — юг</translation>
    </message>
    <message>
        <source>on an edge or corner that nobody took</source>
        <translation>на ничейном краю или в ничейном углу</translation>
    </message>
    <message>
        <source>on the home edge or corner</source>
        <translation>на своём краю или в своём углу</translation>
    </message>
    <message>
        <source>on an enemy&apos;s edge or corner</source>
        <translation>на вражеском краю или во вражеском углу</translation>
    </message>
    <message>
        <source>in the home half</source>
        <translation>на своей половине</translation>
    </message>
    <message>
        <source>on the midline</source>
        <translation>на линии раздела</translation>
    </message>
    <message>
        <source>on the home bank</source>
        <translation>на своём берегу</translation>
    </message>
    <message>
        <source>in the home corner</source>
        <translation>в своём углу</translation>
    </message>
    <message>
        <source>an enemy&apos;s edge</source>
        <translation>вражеского края</translation>
    </message>
    <message>
        <source>on an enemy&apos;s edge</source>
        <translation>на вражеском краю</translation>
    </message>
    <message>
        <source>an enemy&apos;s corner</source>
        <translation>вражеского угла</translation>
    </message>
    <message>
        <source>in an enemy&apos;s corner</source>
        <translation>во вражеском углу</translation>
    </message>
    <message>
        <source>an edge that nobody took</source>
        <translation>ничейного края</translation>
    </message>
    <message>
        <source>on an edge that nobody took</source>
        <translation>на ничейном краю</translation>
    </message>
    <message>
        <source>a corner that nobody took</source>
        <translation>ничейного угла</translation>
    </message>
    <message>
        <source>in a corner that nobody took</source>
        <translation>в ничейном углу</translation>
    </message>
    <message>
        <source>exactly at {place}</source>
        <translation>точно на месте {place}</translation>
    </message>
    <message>
        <source>the home half</source>
        <translation>своей половины</translation>
    </message>
    <message>
        <source>the home bank</source>
        <translation>своего берега</translation>
    </message>
    <message>
        <source>impassable terrain</source>
        <translation>непроходимого ландшафта</translation>
    </message>
    <message>
        <source>the home edge</source>
        <translation>своего края</translation>
    </message>
    <message>
        <source>on the home edge</source>
        <translation>на своём краю</translation>
    </message>
    <message>
        <source>the home corner</source>
        <translation>своего угла</translation>
    </message>
    <message>
        <source>the midline</source>
        <translation>линии раздела</translation>
    </message>
    <message>
        <source>the marked area</source>
        <translation>размеченной области</translation>
    </message>
    <message>
        <source>its spot</source>
        <translation>заданной точки</translation>
    </message>
    <message>
        <source>at least {length} from {place}</source>
        <translation>не ближе {length} от {place}</translation>
    </message>
    <message>
        <source>within {length} of {place}</source>
        <translation>не дальше {length} от {place}</translation>
    </message>
    <message>
        <source>at the exact centre</source>
        <translation>точно в центре</translation>
    </message>
    <message>
        <source>in {place}</source>
        <translation>в пределах {place}</translation>
    </message>
    <message>
        <source>on or in {place}</source>
        <translation>в пределах {place}</translation>
    </message>
    <message>
        <source>on {place}</source>
        <translation>в пределах {place}</translation>
    </message>
    <message>
        <source>{x} from the west, {y} from the north</source>
        <translation>{x} от западного края, {y} от северного</translation>
    </message>
    <message>
        <source>one</source>
        <translation>1</translation>
    </message>
    <message>
        <source>two</source>
        <translation>2</translation>
    </message>
    <message>
        <source>three</source>
        <translation>3</translation>
    </message>
    <message>
        <source>four</source>
        <translation>4</translation>
    </message>
    <message>
        <source>five</source>
        <translation>5</translation>
    </message>
    <message>
        <source>six</source>
        <translation>6</translation>
    </message>
    <message>
        <source>Put {what} {where}.</source>
        <translation>{what} — {where}.</translation>
    </message>
    <message>
        <source>Each side puts {what} {where}.</source>
        <translation>Каждая сторона ставит: {what} — {where}.</translation>
    </message>
    <message>
        <source>In turn, the sides put {what} {where}.</source>
        <translation>Стороны ставят по очереди: {what} — {where}.</translation>
    </message>
    <message>
        <source>{side}: put {what} {where}.</source>
        <translation>Сторона «{side}» ставит: {what} — {where}.</translation>
    </message>
    <message>
        <source>If the players wish, put {what} {where}.</source>
        <translation>По желанию игроков: {what} — {where}.</translation>
    </message>
    <message>
        <source>Each side may put {what} {where}.</source>
        <translation>Каждая сторона может поставить: {what} — {where}.</translation>
    </message>
    <message>
        <source>In turn, the sides may put {what} {where}.</source>
        <translation>Стороны могут поставить по очереди: {what} — {where}.</translation>
    </message>
    <message>
        <source>{side}: if you wish, put {what} {where}.</source>
        <translation>Сторона «{side}» может поставить: {what} — {where}.</translation>
    </message>
    <message>
        <source>The sides place and nudge {what} {where}.</source>
        <translation>Стороны ставят и сдвигают {what} {where}.</translation>
    </message>
    <message>
        <source>Each side places {what} {where}.</source>
        <translation>Каждая сторона ставит {what} {where}.</translation>
    </message>
    <message>
        <source>{side}: place {what} {where}.</source>
        <translation>Сторона «{side}» ставит {what} {where}.</translation>
    </message>
    <message>
        <source>Each band deploys {where}.</source>
        <translation>Каждая банда выставляется {where}.</translation>
    </message>
    <message>
        <source>{side}: deploy {where}.</source>
        <translation>Сторона «{side}» выставляется {where}.</translation>
    </message>
    <message>
        <source>No terrain stands {where}.</source>
        <translation>Оставьте без ландшафта место {where}.</translation>
    </message>
    <message>
        <source>Mark out the ground {where}.</source>
        <translation>Разметьте участок {where}.</translation>
    </message>
    <message>
        <source>{side}: mark out the ground {where}.</source>
        <translation>Для стороны «{side}» разметьте участок {where}.</translation>
    </message>
    <message>
        <source>obscures sight</source>
        <translation>затрудняет видимость</translation>
    </message>
    <message>
        <source>blocks sight</source>
        <translation>перекрывает видимость</translation>
    </message>
    <message>
        <source>difficult ground</source>
        <translation>труднопроходимый ландшафт</translation>
    </message>
    <message>
        <source>cannot be entered</source>
        <translation>пройти нельзя</translation>
    </message>
    <message>
        <source>in each quarter of the table</source>
        <translation>в каждой четверти стола</translation>
    </message>
    <message>
        <source>in each piece of the rolled terrain</source>
        <translation>в каждом элементе выпавшего ландшафта</translation>
    </message>
    <message>
        <source>in each of the {things}</source>
        <translation>всюду, где стоят {things}</translation>
    </message>
    <message>
        <source>in each {region}</source>
        <translation>на каждом участке «{region}»</translation>
    </message>
    <message>
        <source>with its centre {point}</source>
        <translation>с центром в точке ({point})</translation>
    </message>
    <message>
        <source>at the point {point}</source>
        <translation>в точке ({point})</translation>
    </message>
    <message>
        <source>in the marked area</source>
        <translation>в размеченной области</translation>
    </message>
    <message>
        <source>an {thing}</source>
        <translation>{thing}</translation>
    </message>
    <message>
        <source>a {thing}</source>
        <translation>{thing}</translation>
    </message>
    <message>
        <source>The winner of a roll-off chooses which.</source>
        <translation>Что именно, выбирает тот, кто выиграет бросок.</translation>
    </message>
    <message>
        <source>Another roll-off decides who picks first.</source>
        <translation>Ещё один бросок решает, кто занимает место первым.</translation>
    </message>
    <message>
        <source>Call that “{name}”.</source>
        <translation>Назовём это «{name}».</translation>
    </message>
    <message>
        <source>Impassable terrain that comes later keeps that distance too.</source>
        <translation>Непроходимый ландшафт, который ставят позже, тоже держится на этом расстоянии.</translation>
    </message>
    <message>
        <source>at least {length} apart</source>
        <translation>не ближе {length} друг от друга</translation>
    </message>
    <message>
        <source>anywhere</source>
        <translation>где угодно</translation>
    </message>
    <message>
        <source>marker</source>
        <translation>маркер</translation>
    </message>
    <message>
        <source>piece</source>
        <translation>элемент</translation>
    </message>
    <message>
        <source>“{name}” {things}</source>
        <translation>{things} «{name}»</translation>
    </message>
    <message>
        <source>{name}</source>
        <comment>markers, after “from”</comment>
        <translation>маркеров «{name}»</translation>
    </message>
    <message>
        <source>{name}</source>
        <comment>a marker, after “from”</comment>
        <translation>маркера «{name}»</translation>
    </message>
    <message>
        <source>{name}</source>
        <comment>a region, after “from”</comment>
        <translation>участка «{name}»</translation>
    </message>
    <message>
        <source>{name}</source>
        <comment>pieces, after “from”</comment>
        <translation>элементов «{name}»</translation>
    </message>
    <message>
        <source>{name}</source>
        <comment>a piece, after “from”</comment>
        <translation>элемента «{name}»</translation>
    </message>
    <message>
        <source>the side&apos;s own {things}</source>
        <translation>{things} своей стороны</translation>
    </message>
    <message>
        <source>an enemy&apos;s {things}</source>
        <translation>{things} противника</translation>
    </message>
    <message>
        <source>the {things}</source>
        <translation>{things}</translation>
    </message>
    <message>
        <source>any {things}</source>
        <translation>{things}</translation>
    </message>
    <message>
        <source>from edge to edge, {first} to {last}</source>
        <translation>через весь стол, {first} — {last}</translation>
    </message>
    <message>
        <source>the rolled terrain</source>
        <translation>выпавшего ландшафта</translation>
    </message>
    <message>
        <source>{count} pieces of terrain</source>
        <translation>элементы ландшафта ({count} шт.)</translation>
    </message>
    <message>
        <source>one piece of terrain</source>
        <translation>один элемент ландшафта</translation>
    </message>
    <message>
        <source>The sides take turns to place {what} {where}, one piece at a time.</source>
        <translation>Стороны ставят {what} {where} — по очереди, по одному элементу.</translation>
    </message>
    <message>
        <source>Each side places {what} {where}, taking turns piece by piece.</source>
        <translation>Каждая сторона ставит {what} {where} — по очереди, по одному элементу.</translation>
    </message>
    <message>
        <source>Each band&apos;s reserves arrive {where}.</source>
        <translation>Резервы каждой банды выходят {where}.</translation>
    </message>
    <message>
        <source>{side}: reserves arrive {where}.</source>
        <translation>Резервы стороны «{side}» выходят {where}.</translation>
    </message>
    <message>
        <source>Figures may leave the table {where}.</source>
        <translation>Уйти со стола можно {where}.</translation>
    </message>
    <message>
        <source>{side}: figures may leave the table {where}.</source>
        <translation>Сторона «{side}» может уйти со стола {where}.</translation>
    </message>
    <message>
        <source>does not hinder sight</source>
        <translation>не мешает видимости</translation>
    </message>
    <message>
        <source>does not hinder movement</source>
        <translation>не мешает движению</translation>
    </message>
    <message>
        <source>If the homes are edges: {sentence}</source>
        <translation>При игре от краёв: {sentence}</translation>
    </message>
    <message>
        <source>If the homes are long edges: {sentence}</source>
        <translation>При игре от длинных краёв: {sentence}</translation>
    </message>
    <message>
        <source>If the homes are short edges: {sentence}</source>
        <translation>При игре от коротких краёв: {sentence}</translation>
    </message>
    <message>
        <source>If the homes are corners: {sentence}</source>
        <translation>При игре из углов: {sentence}</translation>
    </message>
    <message>
        <source>each within {length} of another</source>
        <translation>не дальше {length} от одного из таких же</translation>
    </message>
    <message>
        <source>through the centre</source>
        <translation>через центр</translation>
    </message>
    <message>
        <source>touching {place}</source>
        <translation>касаясь {place}</translation>
    </message>
    <message>
        <source>{least} to {most} from {place}</source>
        <translation>в {least}–{most} от {place}</translation>
    </message>
    <message>
        <source>at least {length} from any other</source>
        <translation>не ближе {length} от таких же</translation>
    </message>
    <message>
        <source>face down</source>
        <translation>лицом вниз</translation>
    </message>
    <message>
        <source>the rolled terrain</source>
        <comment>to place</comment>
        <translation>выпавший ландшафт</translation>
    </message>
    <message>
        <source>the {thing}</source>
        <translation>{thing}</translation>
    </message>
    <message>
        <source>one of the {things}</source>
        <translation>{things} (1 шт.)</translation>
    </message>
    <message>
        <source>one {thing}</source>
        <translation>{thing}</translation>
    </message>
    <message>
        <source>pieces</source>
        <translation>элементы</translation>
    </message>
    <message>
        <source>markers</source>
        <translation>маркеры</translation>
    </message>
    <message>
        <source>{count} {thing}</source>
        <translation>{thing}, {count} шт.</translation>
    </message>
    <message>
        <source>The sides take {choices} as their homes.</source>
        <translation>Стороны занимают {choices} стола.</translation>
    </message>
    <message>
        <source>Dice decide who gets which.</source>
        <translation>Кому что достанется, решают кубики.</translation>
    </message>
    <message>
        <source>First pick: {side}.</source>
        <translation>Первой выбирает сторона «{side}».</translation>
    </message>
    <message>
        <source>A roll-off decides who picks first.</source>
        <translation>Кто выбирает первым, решает бросок.</translation>
    </message>
    <message numerus="yes">
        <source>%n end(s) of road or water now short of the edge. Draw on from there.</source>
        <translation>
            <numerusform>%n конец дороги или реки теперь не доходит до края. Дорисуйте его.</numerusform>
            <numerusform>%n конца дорог или рек теперь не доходят до края. Дорисуйте их.</numerusform>
            <numerusform>%n концов дорог или рек теперь не доходят до края. Дорисуйте их.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rescale the layout</source>
        <translation>Изменить масштаб стола</translation>
    </message>
    <message>
        <source>Resize the pieces too</source>
        <translation>Изменить и размеры элементов</translation>
    </message>
    <message>
        <source>Everything keeps its place in proportion, and what is joined moves as one. Pieces that you own keep their size, so a run of them may stop short of an edge.</source>
        <translation>Всё сохраняет своё место пропорционально, а соединённое перемещается как одно целое. Ваши собственные элементы сохраняют размер, поэтому цепочка секций может не дойти до края.</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Модели</translation>
    </message>
    <message>
        <source>Rescale</source>
        <translation>Изменить</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) will not fit on the table. Rescale all the same?</source>
        <translation>
            <numerusform>%n элемент не поместится на столе. Всё равно изменить масштаб?</numerusform>
            <numerusform>%n элемента не поместятся на столе. Всё равно изменить масштаб?</numerusform>
            <numerusform>%n элементов не поместятся на столе. Всё равно изменить масштаб?</numerusform>
        </translation>
    </message>
    <message>
        <source>rescale</source>
        <translation>изменение масштаба</translation>
    </message>
    <message>
        <source>Remove these too</source>
        <translation>Удалить и это</translation>
    </message>
    <message>
        <source>A number, or dice such as d3 or 2d6+1.</source>
        <translation>Число или кубики, например d3 или 2d6+1.</translation>
    </message>
    <message>
        <source>holding</source>
        <translation>удержание</translation>
    </message>
    <message>
        <source>carrying off</source>
        <translation>вынос</translation>
    </message>
    <message>
        <source>holding or carrying off</source>
        <translation>удержание или вынос</translation>
    </message>
    <message>
        <source>each figure in a place</source>
        <translation>каждого бойца на участке</translation>
    </message>
    <message>
        <source>each figure that leaves by an exit</source>
        <translation>каждого бойца, ушедшего через выход</translation>
    </message>
    <message>
        <source>killing the enemy leader</source>
        <translation>гибель вражеского Лидера</translation>
    </message>
    <message>
        <source>keeping the leader alive</source>
        <translation>уцелевшего Лидера</translation>
    </message>
    <message>
        <source>something else</source>
        <translation>что-то другое</translation>
    </message>
    <message>
        <source>It ends the game at once</source>
        <translation>Это сразу заканчивает игру</translation>
    </message>
    <message>
        <source>It wins the game at once</source>
        <translation>Это сразу приносит победу</translation>
    </message>
    <message>
        <source>It wins at the end, whatever the points</source>
        <translation>В конце это победа при любом счёте</translation>
    </message>
    <message>
        <source>A deed of your own</source>
        <translation>Ваше условие</translation>
    </message>
    <message>
        <source>Who can score it</source>
        <translation>Кто может получить</translation>
    </message>
    <message>
        <source>scores</source>
        <translation>— очки:</translation>
    </message>
    <message>
        <source>for</source>
        <translation>за</translation>
    </message>
    <message>
        <source>How many it takes to decide the game</source>
        <translation>Сколько нужно, чтобы решить исход игры</translation>
    </message>
    <message>
        <source>For what</source>
        <translation>За что</translation>
    </message>
    <message>
        <source>It scores each time</source>
        <translation>Засчитывается каждый раз</translation>
    </message>
    <message>
        <source>Add a remark</source>
        <translation>Добавить примечание</translation>
    </message>
    <message>
        <source>In your own words</source>
        <translation>Своими словами</translation>
    </message>
    <message>
        <source>What is scored</source>
        <translation>Что приносит очки</translation>
    </message>
    <message>
        <source>every turn</source>
        <translation>каждый ход</translation>
    </message>
    <message>
        <source>from turn</source>
        <translation>с хода</translation>
    </message>
    <message>
        <source>More about the points</source>
        <translation>Ещё об очках</translation>
    </message>
    <message>
        <source>Times needed</source>
        <translation>Сколько раз нужно</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Примечание</translation>
    </message>
    <message>
        <source>a remark, if any</source>
        <translation>примечание, если нужно</translation>
    </message>
    <message>
        <source>Add points for…</source>
        <translation>Добавить очки за…</translation>
    </message>
    <message>
        <source>The standard points</source>
        <translation>Стандартные очки</translation>
    </message>
    <message>
        <source>A secret task for each side</source>
        <translation>Секретная задача у каждой стороны</translation>
    </message>
    <message>
        <source>landmark</source>
        <translation>ориентир</translation>
    </message>
    <message>
        <source>objective</source>
        <translation>ключевой объект</translation>
    </message>
    <message>
        <source>open ground</source>
        <translation>открытое место</translation>
    </message>
    <message>
        <source>ground</source>
        <translation>участок</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Выше</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Ниже</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>Добавить шаг</translation>
    </message>
    <message>
        <source>The steps set the table up, in this order. Click one to change it.</source>
        <translation>Стол готовится по этим шагам, по порядку. Щёлкните по шагу, чтобы изменить его.</translation>
    </message>
    <message>
        <source>put: {thing}</source>
        <translation>размещение: {thing}</translation>
    </message>
    <message>
        <source>Write your own…</source>
        <translation>Создать свой…</translation>
    </message>
    <message>
        <source>Not from the book</source>
        <translation>Не из книги</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Ваши</translation>
    </message>
    <message>
        <source>From the book</source>
        <translation>Из книги</translation>
    </message>
    <message>
        <source>Edit a copy…</source>
        <translation>Копия…</translation>
    </message>
    <message>
        <source>Write or edit a scenario</source>
        <translation>Написать или изменить</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Изменить…</translation>
    </message>
    <message>
        <source>Only a road, river, stream, wall or fence can be a bend, a corner, a junction, a crossroads or an end.</source>
        <translation>Поворотом, углом, развилкой, перекрёстком или окончанием может быть только дорога, река, ручей, стена или изгородь.</translation>
    </message>
    <message>
        <source>A bend turns by {least} to {most} degrees.</source>
        <translation>Угол поворота — от {least} до {most} градусов.</translation>
    </message>
    <message>
        <source>The section is too short for its width. Measure along its middle.</source>
        <translation>Секция слишком коротка для своей ширины. Измеряйте по её середине.</translation>
    </message>
    <message>
        <source>Nothing else fits here.</source>
        <translation>Ничто другое здесь не помещается.</translation>
    </message>
    <message>
        <source>Village</source>
        <translation>Деревня</translation>
    </message>
    <message>
        <source>{name} village</source>
        <translation>Деревня {name}</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>Город</translation>
    </message>
    <message>
        <source>{name} town</source>
        <translation>Город {name}</translation>
    </message>
    <message>
        <source>Crossing</source>
        <translation>Переправа</translation>
    </message>
    <message>
        <source>{name} crossing</source>
        <translation>Переправа {name}</translation>
    </message>
    <message>
        <source>{name} shrine</source>
        <translation>Святилище {name}</translation>
    </message>
    <message>
        <source>Manor</source>
        <translation>Усадьба</translation>
    </message>
    <message>
        <source>{name} manor</source>
        <translation>Усадьба {name}</translation>
    </message>
    <message>
        <source>Wilds</source>
        <translation>Глушь</translation>
    </message>
    <message>
        <source>{name} wilds</source>
        <translation>Урочище {name}</translation>
    </message>
    <message>
        <source>Matsu Take Kuro Shira Taka Ishi Fuji Sugi Aka Naka Kita</source>
        <translation>Мацу Такэ Куро Сиро Така Иси Фудзи Суги Ака Нака Кита</translation>
    </message>
    <message>
        <source>bara yama kawa zawa oka no mori</source>
        <translation>бара яма гава дзава ока но мори</translation>
    </message>
    <message>
        <source>Sparse</source>
        <translation>Редко</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Средне</translation>
    </message>
    <message>
        <source>Dense</source>
        <translation>Плотно</translation>
    </message>
    <message>
        <source>Your terrain lacks: {pieces}.</source>
        <translation>В вашей коллекции не хватает: {pieces}.</translation>
    </message>
    <message>
        <source>The other tables leave too little. This one lacks: {pieces}.</source>
        <translation>Нужные элементы заняты на других столах. Здесь не хватает: {pieces}.</translation>
    </message>
    <message>
        <source>There was no room for: {pieces}.</source>
        <translation>Не поместилось: {pieces}.</translation>
    </message>
    <message>
        <source>{place}, laid out by the program</source>
        <translation>{place}: расставлено программой</translation>
    </message>
    <message>
        <source>Laid out by hand, not rolled</source>
        <translation>Ландшафт расставлен вручную, без бросков</translation>
    </message>
    <message>
        <source>The book&apos;s terrain</source>
        <translation>Ландшафт по книге</translation>
    </message>
    <message>
        <source>{terrain}, changed by hand</source>
        <translation>{terrain}, изменён вручную</translation>
    </message>
    <message>
        <source>{name} field</source>
        <translation>Поле {name}</translation>
    </message>
    <message>
        <source>not even</source>
        <translation>условия неравны</translation>
    </message>
    <message>
        <source>The terrain favours one side, or leaves the middle bare.</source>
        <translation>Ландшафт даёт преимущество одной из сторон или оставляет середину пустой.</translation>
    </message>
    <message>
        <source>Click a table to open it.</source>
        <translation>Щёлкните по столу, чтобы открыть его.</translation>
    </message>
    <message>
        <source>Look from this side&apos;s seat: {player}</source>
        <translation>Вид с места игрока: {player}</translation>
    </message>
    <message>
        <source>Turn the table anticlockwise</source>
        <translation>Повернуть стол против часовой стрелки</translation>
    </message>
    <message>
        <source>Turn the table clockwise</source>
        <translation>Повернуть стол по часовой стрелке</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>Наклон</translation>
    </message>
    <message>
        <source>Drag beside the table to turn and tilt it. With Shift, the drag pans.</source>
        <translation>Тяните мышью рядом со столом, чтобы повернуть и наклонить его, а с Shift — чтобы сдвинуть.</translation>
    </message>
    <message>
        <source>Too many pieces lie on top of each other to work out what can be seen. Remove some, or spread them out.</source>
        <translation>Слишком много элементов лежит друг на друге, и видимость не рассчитать. Уберите часть или раздвиньте их.</translation>
    </message>
    <message>
        <source>The table at full size</source>
        <translation>Стол в натуральную величину</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Общий зачёт</translation>
    </message>
    <message>
        <source>Two draws count as one win. Ties go to the greater lead in points, and then to more points scored.</source>
        <translation>Две ничьи равны одной победе. При равенстве решает разница очков, а затем число набранных очков.</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Итог</translation>
    </message>
    <message>
        <source>Did not play: {players}.</source>
        <translation>Без игры: {players}.</translation>
    </message>
    <message>
        <source>This is a {format} file, which cannot be read here. Save it as JPEG or PNG, or take a screenshot of it and paste that.</source>
        <translation>Это файл {format}, программа такие не читает. Сохраните его как JPEG или PNG либо сделайте снимок экрана и вставьте его.</translation>
    </message>
    <message>
        <source>This is not a picture. Choose a JPEG or PNG file.</source>
        <translation>Это не картинка. Выберите файл JPEG или PNG.</translation>
    </message>
    <message>
        <source>This {format} picture is damaged, incomplete or of a rare kind. Copy it again, or save it as JPEG.</source>
        <translation>Эта картинка {format} повреждена, скопирована не целиком или записана в редком варианте формата. Скопируйте её заново или сохраните как JPEG.</translation>
    </message>
    <message>
        <source>This {format} picture is cut short: the end of its file is missing. Copy or download it again.</source>
        <translation>Эта картинка {format} обрывается: у файла нет конца. Скопируйте или скачайте её заново.</translation>
    </message>
    <message>
        <source>This picture is over the limit of {most} million pixels. Save a smaller copy.</source>
        <translation>Эта картинка больше предела в {most} млн пикселей. Сохраните уменьшенную копию.</translation>
    </message>
    <message>
        <source>There is no picture on the clipboard.</source>
        <translation>В буфере обмена нет картинки.</translation>
    </message>
    <message>
        <source>Click all four corners first. They must not lie in a line.</source>
        <translation>Сначала отметьте все четыре угла. Они не должны лежать на одной прямой.</translation>
    </message>
    <message numerus="yes">
        <source>{player} has exactly %n figure(s).</source>
        <translation>
            <numerusform>{player} выставляет ровно %n бойца.</numerusform>
            <numerusform>{player} выставляет ровно %n бойцов.</numerusform>
            <numerusform>{player} выставляет ровно %n бойцов.</numerusform>
        </translation>
    </message>
    <message>
        <source>The bands are unequal. Points to spend on figures: {each}.</source>
        <translation>Силы не равны. Очки на набор бойцов: {each}.</translation>
    </message>
    <message>
        <source>If all agree, some figures may start in reserve. Here they do not.</source>
        <translation>Если все согласны, часть бойцов можно оставить в резерве. Здесь этого не делают.</translation>
    </message>
    <message>
        <source>The number on a figure is its Rank, from 0 to {most}.</source>
        <translation>Число на бойце — его ранг, от 0 до {most}.</translation>
    </message>
    <message>
        <source>Points for fighting</source>
        <translation>Очки за схватки</translation>
    </message>
    <message>
        <source>Each player rolls a die for a task, worth {points} points, and keeps it secret.</source>
        <translation>Каждый определяет задачу броском кубика и хранит её в тайне. Она даёт +{points} к очкам.</translation>
    </message>
    <message>
        <source>You see them here, but each player knows only their own.</source>
        <translation>Здесь показаны все задачи, но в игре каждый знает только свою.</translation>
    </message>
    <message>
        <source>The tasks in the example</source>
        <translation>Задачи в примере</translation>
    </message>
    <message>
        <source>The shade is what this figure cannot see.</source>
        <translation>Затенено то, чего этот боец не видит.</translation>
    </message>
    <message>
        <source>Special rules</source>
        <translation>Особые правила</translation>
    </message>
    <message>
        <source>way out</source>
        <translation>выход</translation>
    </message>
    <message>
        <source>Each band makes for {goals}.</source>
        <translation>Все банды идут вперёд. На кону — {goals}.</translation>
    </message>
    <message>
        <source>The sides close on each other.</source>
        <translation>Банды идут на сближение.</translation>
    </message>
    <message>
        <source>The leaders go forward alone.</source>
        <translation>Вперёд выходят только Лидеры.</translation>
    </message>
    <message>
        <source>{player} makes for {goals}.</source>
        <translation>{player} идёт вперёд. На кону — {goals}.</translation>
    </message>
    <message>
        <source>{players} make for {goals}.</source>
        <translation>{players} идут вперёд. На кону — {goals}.</translation>
    </message>
    <message>
        <source>{player} moves to meet the enemy.</source>
        <translation>{player} выходит навстречу врагу.</translation>
    </message>
    <message>
        <source>{players} move to meet the enemy.</source>
        <translation>{players} выходят навстречу врагу.</translation>
    </message>
    <message>
        <source>{player} gives chase.</source>
        <translation>{player} бросается в погоню.</translation>
    </message>
    <message>
        <source>{players} give chase.</source>
        <translation>{players} бросаются в погоню.</translation>
    </message>
    <message>
        <source>{player} falls back.</source>
        <translation>{player} отступает.</translation>
    </message>
    <message>
        <source>{players} fall back.</source>
        <translation>{players} отступают.</translation>
    </message>
    <message>
        <source>{player}&#xa0;{count}</source>
        <comment>figures</comment>
        <translation>{player}&#xa0;—&#xa0;{count}</translation>
    </message>
    <message>
        <source>Figures at the {title}: {counts}.</source>
        <translation>{title}, расклад сил: {counts}.</translation>
    </message>
    <message>
        <source>The figures move on.</source>
        <translation>Бойцы идут дальше.</translation>
    </message>
    <message>
        <source>{player} flees</source>
        <translation>{player} бежит</translation>
    </message>
    <message>
        <source>{players} flee</source>
        <translation>{players} бегут</translation>
    </message>
    <message>
        <source>The fight is lost, and the survivors run off the table.</source>
        <translation>Схватка проиграна, и уцелевшие бегут со стола.</translation>
    </message>
    <message>
        <source>Each of them gives the enemy half its Rank, rounded up.</source>
        <translation>За каждого враг получает половину его ранга с округлением вверх.</translation>
    </message>
    <message>
        <source>Example: turns {first}–{last}</source>
        <translation>Пример: ходы {first}–{last}</translation>
    </message>
    <message>
        <source>Example: turn {first}</source>
        <translation>Пример: ход {first}</translation>
    </message>
    <message>
        <source>Nobody gains ground after turn {turn}, and turn {last} is the last.</source>
        <translation>После {turn}‑го хода положение не меняется, а {last}‑й ход — последний.</translation>
    </message>
    <message>
        <source>Nobody gains ground after turn {turn}.</source>
        <translation>После {turn}‑го хода положение не меняется.</translation>
    </message>
    <message>
        <source>{deed}. That wins the game.</source>
        <translation>{deed}. Это приносит победу.</translation>
    </message>
    <message>
        <source>More than one side has done that, so the points decide between them.</source>
        <translation>Этого добились сразу несколько сторон, поэтому спор между ними решают очки.</translation>
    </message>
    <message>
        <source>The players name the winner</source>
        <translation>Победителя определяют игроки</translation>
    </message>
    <message>
        <source>Only they can score this game.</source>
        <translation>Очки в этой игре могут подсчитать только они.</translation>
    </message>
    <message>
        <source>The goal decides it. Without its {points}, {player} would not have won.</source>
        <translation>Всё решает цель игры: за неё {player} получает {points}, и без этого победы бы не было.</translation>
    </message>
    <message>
        <source>That is before the points that the players judge.</source>
        <translation>Это без очков, которые присуждают сами игроки.</translation>
    </message>
    <message>
        <source>{player}: {points} in all</source>
        <translation>{player}: всего {points}</translation>
    </message>
    <message>
        <source>A picture cannot show it, so the example does not score it.</source>
        <translation>На картинке этого не видно, поэтому в примере такие очки не учтены.</translation>
    </message>
    <message>
        <source>The players judge this</source>
        <translation>Это решают сами игроки</translation>
    </message>
    <message>
        <source>{player} loses {figures} in the fighting.</source>
        <translation>{player} теряет в схватке {figures}.</translation>
    </message>
    <message>
        <source>{player} sees {figures} taken prisoner.</source>
        <translation>{player} оставляет {figures} в плену у врага.</translation>
    </message>
    <message>
        <source>{player} sees {figures} run away.</source>
        <translation>{player} не может удержать от бегства {figures}.</translation>
    </message>
    <message numerus="yes">
        <source>%n figure(s)</source>
        <comment>as the object of a verb</comment>
        <translation>
            <numerusform>%n бойца</numerusform>
            <numerusform>%n бойцов</numerusform>
            <numerusform>%n бойцов</numerusform>
        </translation>
    </message>
    <message>
        <source>{time}: sight is now {sight}.</source>
        <translation>{time}: видимость теперь {sight}.</translation>
    </message>
    <message>
        <source>{player} brings on {figures} from reserve.</source>
        <translation>{player} выводит из резерва {figures}.</translation>
    </message>
    <message>
        <source>{player} still waits for reserves.</source>
        <translation>{player} всё ещё ждёт резерв.</translation>
    </message>
    <message numerus="yes">
        <source>the leader and %n more figure(s)</source>
        <translation>
            <numerusform>Лидера и ещё %n бойца</numerusform>
            <numerusform>Лидера и ещё %n бойцов</numerusform>
            <numerusform>Лидера и ещё %n бойцов</numerusform>
        </translation>
    </message>
    <message>
        <source>the leader</source>
        <translation>Лидера</translation>
    </message>
    <message>
        <source>Each band</source>
        <translation>Каждая банда</translation>
    </message>
    <message>
        <source>{players} each lose {figures} in the fighting.</source>
        <translation>{players}: каждая из этих банд теряет {figures}.</translation>
    </message>
    <message>
        <source>{count} of the {things}</source>
        <translation>{things} ({count} шт.)</translation>
    </message>
    <message>
        <source>{player} sets off with {things}</source>
        <translation>{player} пускается в путь. Под защитой — {things}</translation>
    </message>
    <message>
        <source>{player} has to let go of {things}</source>
        <translation>{player} теряет сопровождающего: {things} — снова без защиты</translation>
    </message>
    <message>
        <source>{player} gets {things} off the table</source>
        <translation>{player} доводит дело до конца: {things} — за пределами стола</translation>
    </message>
    <message>
        <source>Shown to be real: {markers}.</source>
        <translation>Настоящий маркер: {markers}.</translation>
    </message>
    <message>
        <source>Shown to be false: {markers}.</source>
        <translation>Ложные маркеры: {markers}.</translation>
    </message>
    <message>
        <source>quarters of the table</source>
        <translation>четверти стола</translation>
    </message>
    <message>
        <source>home half</source>
        <translation>своя половина</translation>
    </message>
    <message numerus="yes">
        <source>{player} holds the {title} for %n turn(s)</source>
        <translation>
            <numerusform>{title}: {player} держит контроль %n ход</numerusform>
            <numerusform>{title}: {player} держит контроль %n хода</numerusform>
            <numerusform>{title}: {player} держит контроль %n ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>{player} scores for holding the {title}</source>
        <translation>{title}: {player} получает очки за удержание</translation>
    </message>
    <message>
        <source>{player} holds the {title}</source>
        <translation>{title}: {player} удерживает контроль</translation>
    </message>
    <message>
        <source>{player} scores for figures {where}</source>
        <translation>{player} получает очки за бойцов {where}</translation>
    </message>
    <message>
        <source>{player} has {figures} {where}</source>
        <translation>{player} держит {figures} {where}</translation>
    </message>
    <message>
        <source>{player} holds {count} of the {title}</source>
        <translation>{title}: {player} удерживает {count} из них</translation>
    </message>
    <message>
        <source>{player} gets {figures} away by an exit</source>
        <translation>{player} уводит со стола {figures}</translation>
    </message>
    <message>
        <source>{player} scores for {count} enemy leaders</source>
        <translation>{player} получает очки за убитых вражеских Лидеров, их {count}</translation>
    </message>
    <message>
        <source>{player} scores for the enemy leader</source>
        <translation>{player} получает очки за вражеского Лидера</translation>
    </message>
    <message>
        <source>{player} has kept the leader alive</source>
        <translation>{player} сохраняет своего Лидера</translation>
    </message>
    <message>
        <source>paste</source>
        <translation>вставка</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Дата</translation>
    </message>
    <message>
        <source>To edit its terrain, show it, or keep the score of its battle.</source>
        <translation>Чтобы изменить ландшафт, показать стол или вести счёт боя.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Открыть</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Изменить…</translation>
    </message>
    <message>
        <source>Its scenario, place or size.</source>
        <translation>Сценарий, локацию или размер.</translation>
    </message>
    <message>
        <source>Print the pack…</source>
        <translation>Печать комплекта…</translation>
    </message>
    <message>
        <source>Results…</source>
        <translation>Итоги…</translation>
    </message>
    <message>
        <source>The shelf</source>
        <translation>Коллекция</translation>
    </message>
    <message>
        <source>Left: {pieces}.</source>
        <translation>Осталось: {pieces}.</translation>
    </message>
    <message>
        <source>Nothing is left.</source>
        <translation>Всё уже на столах.</translation>
    </message>
    <message>
        <source>change the date</source>
        <translation>смена даты</translation>
    </message>
    <message>
        <source>{tables}: made again from what you now own.</source>
        <translation>{tables}: ландшафт расставлен заново из нынешней коллекции.</translation>
    </message>
    <message>
        <source>change the shelf</source>
        <translation>изменение коллекции</translation>
    </message>
    <message>
        <source>reorder the tables</source>
        <translation>смена порядка столов</translation>
    </message>
    <message>
        <source>This table has been played on. Remove it, with its result?</source>
        <translation>За этим столом уже играли. Убрать его вместе с результатом?</translation>
    </message>
    <message>
        <source>remove a table</source>
        <translation>удаление стола</translation>
    </message>
    <message>
        <source>Add tables</source>
        <translation>Добавить столы</translation>
    </message>
    <message>
        <source>New tables…</source>
        <translation>Новые столы…</translation>
    </message>
    <message>
        <source>A saved layout…</source>
        <translation>Стол из файла…</translation>
    </message>
    <message>
        <source>Add a saved layout</source>
        <translation>Добавить сохранённый стол</translation>
    </message>
    <message>
        <source>Open, paste or drop a picture.</source>
        <translation>Откройте, вставьте или перетащите сюда картинку.</translation>
    </message>
    <message>
        <source>The file holds something other than what Skirmish saved in it.</source>
        <translation>В файле не то, что сохранила программа Skirmish.</translation>
    </message>
    <message>
        <source>The file breaks off before its end, as happens after a crash or on a full disk.</source>
        <translation>Файл обрывается, не дойдя до конца: так бывает после сбоя или когда диск заполнен.</translation>
    </message>
    <message>
        <source>The file is garbled at line {line}, character {column}.</source>
        <translation>Файл испорчен в строке {line}, символ {column}.</translation>
    </message>
    <message>
        <source>My terrain cannot be read. {fault}</source>
        <translation>Не удаётся прочитать «Мой ландшафт». {fault}</translation>
    </message>
    <message>
        <source>Setting up the table…</source>
        <translation>Расставляем стол…</translation>
    </message>
    <message>
        <source>“{name}” does not hold all of this table&apos;s photographs. The saved layout has them.</source>
        <translation>В «{name}» есть не все фотографии этого стола. Они остались в файле .skirmish.</translation>
    </message>
    <message>
        <source>“{name}” already exists. To keep both, yours is saved as “{other}”.</source>
        <translation>Файл «{name}» уже есть. Чтобы оставить оба, ваш будет сохранён как «{other}».</translation>
    </message>
    <message>
        <source>{count} more</source>
        <translation>ещё {count}</translation>
    </message>
    <message>
        <source>Off the table, so neither played nor scored: {things}.</source>
        <translation>Вне стола, поэтому вне игры и без очков: {things}.</translation>
    </message>
    <message>
        <source>Step {number}: {sentence}</source>
        <translation>Шаг {number}: {sentence}</translation>
    </message>
    <message>
        <source>In step {number}: {distance}.</source>
        <translation>В шаге {number}: {distance}.</translation>
    </message>
    <message>
        <source>In step {number}: what it puts one in each of. It takes the quarters instead.</source>
        <translation>В шаге {number}: места, куда он ставит по одному. Их заменят четверти стола.</translation>
    </message>
    <message>
        <source>Scoring: {sentence}</source>
        <translation>Очки: {sentence}</translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>И ещё %n.</numerusform>
            <numerusform>И ещё %n.</numerusform>
            <numerusform>И ещё %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>This also removes what depends on it:</source>
        <translation>Будет удалено и то, что от этого зависит:</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>Наборы</translation>
    </message>
    <message>
        <source>Type a length and a width, as 6 x 4 or 15 x 10 cm.</source>
        <translation>Введите длину и ширину, например 6 x 4 или 15 x 10 см.</translation>
    </message>
    <message>
        <source>Click to type how many you own.</source>
        <translation>Щёлкните, чтобы ввести, сколько их у вас.</translation>
    </message>
    <message>
        <source>Click to correct the size.</source>
        <translation>Щёлкните, чтобы исправить размер.</translation>
    </message>
    <message>
        <source>(no. {numbers})</source>
        <translation>(№ {numbers})</translation>
    </message>
    <message numerus="yes">
        <source>and %n more piece(s), listed below</source>
        <translation>
            <numerusform>и ещё %n элемент из списка ниже</numerusform>
            <numerusform>и ещё %n элемента из списка ниже</numerusform>
            <numerusform>и ещё %n элементов из списка ниже</numerusform>
        </translation>
    </message>
    <message>
        <source>Fetch from the cupboard</source>
        <translation>Что взять из коллекции</translation>
    </message>
    <message>
        <source>To print</source>
        <translation>Напечатать</translation>
    </message>
    <message>
        <source>Not owned</source>
        <translation>Нет в коллекции</translation>
    </message>
    <message>
        <source>Pieces to print</source>
        <translation>Что печатать</translation>
    </message>
    <message>
        <source>Copy a list first, with a line such as “2 x Rank 3 Samurai” for each kind.</source>
        <translation>Сначала скопируйте список, в котором строки имеют вид «2 x Самурай, ранг 3».</translation>
    </message>
    <message>
        <source>That list has {count} figures, and a band has at most {most}.</source>
        <translation>Бойцов в списке: {count}, а в банде их не больше {most}.</translation>
    </message>
    <message>
        <source>Line {line} gives {count} of them. If that is a cost, write “{count} pts”.</source>
        <translation>Строка {line} даёт из них {count}. Если это стоимость, напишите «{count} очк.».</translation>
    </message>
    <message>
        <source>Line {line}: Rank {rank} is more than the highest, which is {most}.</source>
        <translation>Строка {line}: указан ранг {rank}, а высший ранг — {most}.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is not a whole number.</source>
        <translation>Строка {line}: «{text}» — не целое число.</translation>
    </message>
    <message>
        <source>Line {line}: it is not clear which number is the count. Copy the headings too, or write it as “2 x Rank 3 Samurai”.</source>
        <translation>Строка {line}: неясно, какое из чисел — количество. Скопируйте и заголовки столбцов или напишите так: «2 x Самурай, ранг 3».</translation>
    </message>
    <message>
        <source>These numbers are read as points: {numbers}. For a count, write “2 x Samurai”.</source>
        <translation>Эти числа прочитаны как очки: {numbers}. Количество пишите так: «2 x Самурай».</translation>
    </message>
    <message>
        <source>These numbers are read as counts: {numbers}. For a cost, write “25 pts”.</source>
        <translation>Эти числа прочитаны как количество: {numbers}. Стоимость пишите так: «25 очков».</translation>
    </message>
    <message>
        <source>That text is too long for such a list.</source>
        <translation>Для такого списка текст слишком длинный.</translation>
    </message>
    <message>
        <source>“{name}” is on the list twice. Add an initial to tell them apart.</source>
        <translation>Имя «{name}» встречается дважды. Добавьте инициал, чтобы различать игроков.</translation>
    </message>
    <message>
        <source>“{name}” is too long for a name: the limit is {most} characters.</source>
        <translation>Имя «{name}» слишком длинное. Допустимое число знаков: {most}.</translation>
    </message>
    <message>
        <source>That is {count} players, and the limit is {most}.</source>
        <translation>Игроков в списке: {count}, а можно не больше {most}.</translation>
    </message>
    <message>
        <source>Double-click to open it. To change the order, drag it or press {keys}.</source>
        <translation>Двойной щелчок открывает стол. Чтобы изменить порядок, перетащите его или нажмите {keys}.</translation>
    </message>
    <message>
        <source>Type or paste a name on each line. Add whoever comes late, and take out whoever leaves: their results are kept.</source>
        <translation>Введите или вставьте имена, по одному в строке. Опоздавших допишите, а ушедших удалите: их результаты сохранятся.</translation>
    </message>
    <message>
        <source>Seat the players</source>
        <translation>Рассадить игроков</translation>
    </message>
    <message>
        <source>Is “{new}” another player, or the right name for “{old}”?</source>
        <translation>«{new}» — другой игрок или исправленное имя «{old}»?</translation>
    </message>
    <message>
        <source>Another player</source>
        <translation>Другой игрок</translation>
    </message>
    <message>
        <source>The same player</source>
        <translation>Тот же игрок</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Тур</translation>
    </message>
    <message>
        <source>Keeps the results, and seats everyone anew.</source>
        <translation>Результаты сохранятся, а игроки пересядут.</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Следующий тур</translation>
    </message>
    <message>
        <source>Players…</source>
        <translation>Игроки…</translation>
    </message>
    <message>
        <source>go to another round</source>
        <translation>переход к другому туру</translation>
    </message>
    <message>
        <source>No result yet: {tables}. You can come back to this round and enter it later.</source>
        <translation>{tables}: результата ещё нет. К этому туру можно вернуться и внести его позже.</translation>
    </message>
    <message>
        <source>{tables}: that seat&apos;s game has been played. Start it afresh, or was the name wrong? To keep the result and play again, cancel and press Next round.</source>
        <translation>{tables}: на этом месте уже играли. Начать игру заново или просто исправить имя? Чтобы сохранить результат и сыграть ещё раз, нажмите «Отмена», а затем «Следующий тур».</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>Начать заново</translation>
    </message>
    <message>
        <source>Correct the name</source>
        <translation>Исправить имя</translation>
    </message>
    <message>
        <source>change a seat</source>
        <translation>пересадка игрока</translation>
    </message>
    <message>
        <source>Seating the players…</source>
        <translation>Игроки рассаживаются…</translation>
    </message>
    <message>
        <source>write its sheets to this .pdf file</source>
        <translation>записать его листы в этот файл .pdf</translation>
    </message>
    <message>
        <source>write its pieces as a new terrain list, for generate --collection</source>
        <translation>записать его элементы в новый список ландшафта для generate --collection</translation>
    </message>
    <message>
        <source>add its pieces to My terrain</source>
        <translation>добавить его элементы в «Мой ландшафт»</translation>
    </message>
    <message>
        <source>Too much paper for one kit</source>
        <translation>Слишком много листов для набора</translation>
    </message>
    <message>
        <source>Your terrain, and nothing to print</source>
        <translation>Всё своё, печатать нечего</translation>
    </message>
    <message numerus="yes">
        <source>Your terrain, and %n sheet(s) of paper</source>
        <translation>
            <numerusform>Своё и %n лист бумаги</numerusform>
            <numerusform>Своё и %n листа бумаги</numerusform>
            <numerusform>Своё и %n листов бумаги</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sheet(s) of paper</source>
        <translation>
            <numerusform>%n лист бумаги</numerusform>
            <numerusform>%n листа бумаги</numerusform>
            <numerusform>%n листов бумаги</numerusform>
        </translation>
    </message>
    <message>
        <source>Starter kit</source>
        <translation>Стартовый набор</translation>
    </message>
    <message>
        <source>add to My terrain</source>
        <translation>добавление в «Мой ландшафт»</translation>
    </message>
    <message>
        <source>Roads, water and walls that were drawn for this table are left out.</source>
        <translation>Дороги, вода и стены, нарисованные для этого стола, не добавлены.</translation>
    </message>
    <message>
        <source>Paper kit…</source>
        <translation>Бумажный набор…</translation>
    </message>
    <message>
        <source>The side “{side}” has nowhere to start. Add a deployment zone for it.</source>
        <translation>Стороне «{side}» негде выставиться. Добавьте для неё зону расстановки.</translation>
    </message>
    <message>
        <source>With some homes, the side “{side}” has nowhere to start. Add a deployment zone for those.</source>
        <translation>При некоторых краях или углах стороне «{side}» негде выставиться. Добавьте зону расстановки и для них.</translation>
    </message>
    <message>
        <source>The side “{side}” can score for leaving, and has no exit to leave by.</source>
        <translation>Сторона «{side}» получает очки за уход со стола, но выхода у неё нет.</translation>
    </message>
    <message>
        <source>The side “{side}” has an entry for reserves, and no reserves.</source>
        <translation>У стороны «{side}» есть место выхода резервов, но нет резервов.</translation>
    </message>
    <message>
        <source>Nothing scores or wins, so every game would be a draw.</source>
        <translation>Ничто не приносит ни очков, ни победы: любая игра кончится вничью.</translation>
    </message>
    <message>
        <source>It failed on {failed} of {tried} trial tables. {fault}</source>
        <translation>На пробных столах сценарий не поместился: {failed} из {tried}. {fault}</translation>
    </message>
    <message>
        <source>It may not fit a table of another size: {sizes}.</source>
        <translation>Сценарий может не поместиться на столе другого размера: {sizes}.</translation>
    </message>
    <message>
        <source>turn a marker over</source>
        <translation>переворот маркера</translation>
    </message>
    <message>
        <source>Turn it over</source>
        <translation>Перевернуть</translation>
    </message>
    <message>
        <source>Our own counter was the real one</source>
        <translation>Наш собственный жетон оказался настоящим</translation>
    </message>
    <message>
        <source>Our own counter was false</source>
        <translation>Наш собственный жетон оказался ложным</translation>
    </message>
    <message>
        <source>Hold your own button to see which is real.</source>
        <translation>Удерживайте свою кнопку, чтобы увидеть, какой настоящий.</translation>
    </message>
    <message>
        <source>Turn a marker over</source>
        <translation>Перевернуть маркер</translation>
    </message>
    <message>
        <source>Hidden markers</source>
        <translation>Скрытые маркеры</translation>
    </message>
    <message>
        <source>Real: {markers}.</source>
        <translation>Настоящий: {markers}.</translation>
    </message>
    <message>
        <source>{numbers} of {count}</source>
        <translation>{numbers} из {count}</translation>
    </message>
    <message>
        <source>More forms</source>
        <translation>Другие формы</translation>
    </message>
</context>
</TS>
