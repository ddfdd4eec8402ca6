#pragma once

#include <maeul/village/day.hpp>

#include <QColor>
#include <QRectF>

class QPainter;

/// The ground of the village's map, in its own pixels.
namespace maeul::editor {

QRectF areaOf(const village::Site& site);
QRectF boundsOf(const village::Map& map);
/// Tells a place from its neighbours, on the timeline and on its roof.
QColor colorOf(Id<village::Site> site);

void paintGround(QPainter& painter, const village::Day& day, const QRectF& visible);
/// Over everything else: the dark, the clouds, and what falls from them.
void paintSky(QPainter& painter, const village::Day& day, const village::Clock& clock, const QRectF& visible);

} // namespace maeul::editor
