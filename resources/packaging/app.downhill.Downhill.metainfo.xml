<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.downhill.Downhill</id>
  <name>Downhill</name>
  <summary>See how a neural network learns</summary>
  <summary xml:lang="ru">Посмотрите, как учится нейронная сеть</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      Step the perceptron rule, gradient descent and backpropagation by hand, watch the ball roll down a live 3D
      error surface, and check every number with a pencil. A course takes a student from one neuron to
      backpropagation, and presenter mode puts any of it on a projector. It needs no GPU.
    </p>
    <p xml:lang="ru">
      Проходите правило перцептрона, градиентный спуск и обратное распространение ошибки шаг за шагом, следите за
      шариком на трёхмерной поверхности ошибки и проверяйте каждое число карандашом. Курс ведёт от одного нейрона
      до обратного распространения, а режим показа выводит любой урок на проектор. Видеокарта не нужна.
    </p>
  </description>
  <launchable type="desktop-id">downhill.desktop</launchable>
  <provides>
    <binary>downhill</binary>
    <mediatype>application/x-downhill</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
