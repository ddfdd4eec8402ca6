#pragma once

class QWidget;

namespace maeul::editor {

class Sandbox;

/// The game's time, and the buttons that pause, skip and rewind it.
QWidget* makeClockBar(Sandbox& sandbox);

} // namespace maeul::editor
