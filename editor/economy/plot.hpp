#pragma once

#include <QString>

#include <vector>

namespace maeul::editor {

/// What a chart shows: lines over whole steps, such as levels or days.
struct Plot {
    struct Point {
        int step = 0;
        double value = 0;
        /// The exact value, for the read-out.
        QString text{};
    };

    struct Series {
        QString name{};
        /// In the order of their steps. The line breaks where a step is missing.
        std::vector<Point> points{};
    };

    QString title{};
    QString stepTitle{};
    QString valueTitle{};
    /// Shown in place of the lines if there are none.
    QString whyEmpty{};
    std::vector<Series> series{};
};

} // namespace maeul::editor
