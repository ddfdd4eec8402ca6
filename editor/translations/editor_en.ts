<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US" sourcelanguage="en_US">
<context>
    <name>Form</name>
    <message numerus="yes">
        <source>%n entries</source>
        <translation>
            <numerusform>%n entry</numerusform>
            <numerusform>%n entries</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Problems</name>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n error</numerusform>
            <numerusform>%n errors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n warning</numerusform>
            <numerusform>%n warnings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n note(s)</source>
        <translation>
            <numerusform>%n note</numerusform>
            <numerusform>%n notes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>maeul::editor::Banner</name>
    <message numerus="yes">
        <source>%n value(s) that you changed were also changed on disk.</source>
        <translation>
            <numerusform>A value that you changed was also changed on disk.</numerusform>
            <numerusform>%n values that you changed were also changed on disk.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>maeul::editor::PackActions</name>
    <message numerus="yes">
        <source>Saved %n file(s).</source>
        <translation>
            <numerusform>Saved %n file.</numerusform>
            <numerusform>Saved %n files.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>maeul::editor::RecordingBar</name>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n step</numerusform>
            <numerusform>%n steps</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>maeul::editor::SavesPage</name>
    <message numerus="yes">
        <source>%n save(s): %1.</source>
        <translation>
            <numerusform>%n save: %1.</numerusform>
            <numerusform>%n saves: %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>maeul::editor::TextsModel</name>
    <message numerus="yes">
        <source>%1 of %2, %n stale</source>
        <translation>
            <numerusform>%1 of %2, %n stale</numerusform>
            <numerusform>%1 of %2, %n stale</numerusform>
        </translation>
    </message>
</context>
</TS>
