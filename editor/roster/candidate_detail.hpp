#pragma once

#include "common/workspace.hpp"

#include <QWidget>

class QBoxLayout;

namespace maeul::editor {

/// Everything about one candidate, as it is now. It is made anew when anything changes.
class CandidateDetail : public QWidget {
    Q_OBJECT

public:
    static constexpr int paneWidth = 488;

    CandidateDetail(Workspace& workspace, const Candidate& candidate);

private:
    QBoxLayout* makeHeader(const Candidate& candidate) const;
    QBoxLayout* makeFacts(const Candidate& candidate) const;
    QLayout* makeSpeech(const Candidate& candidate) const;
    void addYields(QBoxLayout& layout, const Candidate& candidate) const;

    Workspace& mWorkspace;
};

} // namespace maeul::editor
