#pragma once

namespace maeul {

/// For a program's `main`. From then on Ctrl-C or a request to terminate waits until no Draft is open, so that files
/// which are replaced together all are, and no draft is left behind.
void finishWritesWhenInterrupted();

} // namespace maeul
