#include "picture_audit.hpp"

#include <maeul/art/hash.hpp>
#include <maeul/art/png.hpp>
#include <maeul/base/codes.hpp>
#include <maeul/base/words.hpp>
#include <maeul/workshop/disk.hpp>
#include <maeul/workshop/parallel.hpp>

#include <algorithm>
#include <cstring>

namespace maeul::workshop {
namespace {

/// A sound picture: a hash of its bytes and of what was asked of it, and the hash of its first cell.
struct Memo {
    std::uint64_t question;
    std::uint64_t firstCell;

    auto operator<=>(const Memo&) const = default;
};

std::vector<Memo> readMemos(const std::filesystem::path& file) {
    const std::string bytes = file.empty() ? "" : DiskFiles(file.parent_path()).read(toUtf8(file.filename())).bytes;
    std::vector<Memo> memos(bytes.size() / sizeof(Memo));
    if (!memos.empty())
        std::memcpy(memos.data(), bytes.data(), memos.size() * sizeof(Memo));
    std::ranges::sort(memos);
    return memos;
}

std::uint64_t questionOf(const PictureNeed& need, std::string_view bytes) {
    art::Hash hash;
    hash.add(bytes).add(need.size.value_or(Point()).x).add(need.size.value_or(Point()).y);
    for (const auto& [first, cells, name] : need.rows)
        hash.add(first.x).add(first.y).add(first.width).add(first.height).add(cells);
    return hash.value();
}

/// Nothing but transparency, or one flat colour.
bool isOfOneColor(const auto& image, Rect area) {
    const auto seen = [&](int x, int y) { return image.at(x, y).a == 0 ? art::Color() : image.at(x, y); };
    const art::Color corner = seen(area.x, area.y);
    // Figures stand in the middle, so starting there ends the search at once.
    for (int row = 0; row < area.height; ++row)
        for (int x = area.x; x < area.x + area.width; ++x)
            if (seen(x, area.y + (row + area.height / 2) % area.height) != corner)
                return false;
    return true;
}

PictureVerdict examine(const PictureNeed& need, const auto& image) {
    const auto fault = [&](Code code, std::string message) {
        return PictureVerdict{Problem(code, {need.path}, std::move(message))};
    };
    const Rect bounds = image.bounds();
    if (need.size && Point{bounds.width, bounds.height} != *need.size)
        return fault(codes::badPicture, concat("the picture is ", bounds.width, 'x', bounds.height, " and must be ",
                                               need.size->x, 'x', need.size->y));
    if (isOfOneColor(image, bounds))
        return fault(codes::blankPicture, "the picture is blank; draw or bake it again");
    for (const auto& [first, cells, name] : need.rows)
        for (int i = 0; i < cells; ++i) {
            const Rect cell{first.x + i * first.width, first.y, first.width, first.height};
            const auto what = [&, &row = name, isOne = cells == 1] {
                return isOne ? row : concat("frame ", i, " of ", row);
            };
            if (!bounds.contains(cell))
                return fault(codes::badPicture, concat(what(), " lies outside the picture, which is ", bounds.width,
                                                       'x', bounds.height, "; correct its metadata, or bake it again"));
            if (isOfOneColor(image, cell))
                return fault(codes::blankPicture, what() + " is blank; correct its metadata, or draw or bake it again");
        }
    if (need.rows.empty())
        return {};
    const art::Image first = image.cropped(need.rows.front().first);
    return {
        std::nullopt,
        art::Hash().add({reinterpret_cast<const char*>(first.pixels().data()), first.pixels().size_bytes()}).value()};
}

} // namespace

std::vector<PictureVerdict> auditPictures(std::span<const PictureNeed> needs, const DiskFiles& files,
                                          const std::filesystem::path& cacheFile) {
    const std::vector<Memo> known = readMemos(cacheFile);
    std::vector<PictureVerdict> verdicts(needs.size());
    std::vector<std::uint64_t> questions(needs.size());
    forEachInParallel(needs.size(), [&](std::size_t i) {
        FileContent content = files.read(needs[i].path);
        questions[i] = questionOf(needs[i], content.bytes);
        const auto memo = std::ranges::lower_bound(known, questions[i], {}, &Memo::question);
        if (content.problem)
            verdicts[i].problem = std::move(content.problem);
        else if (memo != known.end() && memo->question == questions[i])
            verdicts[i].firstCell = memo->firstCell;
        else if (const auto picture = art::decodePngAsStored(content.bytes))
            verdicts[i] = std::visit([&](const auto& image) { return examine(needs[i], image); }, *picture);
        else
            verdicts[i].problem = Problem(codes::badPicture, {needs[i].path}, picture.error() + "; replace it");
    });

    std::vector<Memo> sound;
    for (std::size_t i = 0; i < needs.size(); ++i)
        if (!verdicts[i].problem)
            sound.push_back({questions[i], verdicts[i].firstCell});
    std::ranges::sort(sound);
    // A cache that cannot be written costs only time.
    if (!cacheFile.empty() && sound != known)
        std::ignore = writeFile(cacheFile, {reinterpret_cast<const char*>(sound.data()), sound.size() * sizeof(Memo)},
                                Durability::Cached);
    return verdicts;
}

} // namespace maeul::workshop
