<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-downhill">
    <comment>Downhill scene or lecture</comment>
    <comment xml:lang="ru">Сцена или лекция Downhill</comment>
    <sub-class-of type="application/json"/>
    <icon name="downhill"/>
    <glob pattern="*.downhill"/>
  </mime-type>
</mime-info>
