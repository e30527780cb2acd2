<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-skirmish">
    <comment>Skirmish layout</comment>
    <comment xml:lang="ru">Расстановка Skirmish</comment>
    <sub-class-of type="application/json"/>
    <icon name="skirmish"/>
    <glob pattern="*.skirmish"/>
  </mime-type>
</mime-info>
