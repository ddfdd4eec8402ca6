#include <maeul/workshop/replay_folder.hpp>

#include <maeul/base/codes.hpp>
#include <maeul/base/links.hpp>

namespace maeul::workshop {

namespace fs = std::filesystem;

/// The user named the replay, so a link to it is followed.
static fs::path real(const fs::path& replay) {
    std::error_code error;
    return fs::is_symlink(replay, error) ? fs::weakly_canonical(replay, error) : fs::absolute(replay, error);
}

ReplayFolder::ReplayFolder(const fs::path& replay, fs::path pack)
    : DiskFiles(real(replay).parent_path()), mName(toUtf8(real(replay).filename())), mPack(std::move(pack)) {}

FileContent ReplayFolder::read(const std::string& path) const {
    if (leadsInside(root(), pathOf(path)))
        return DiskFiles::read(path);
    if (leadsInside(mPack.root(), pathOf(path)))
        return mPack.read(toUtf8(pathOf(path)));
    return {.problem = Problem(codes::badPath, {path},
                               "this save is outside both the replay's folder and the pack; move it into one of them")};
}

} // namespace maeul::workshop
