#pragma once

#include <maeul/base/problem.hpp>

#include <filesystem>

/// Problems for a code host to show beside their lines. Their files must be named from the repository's root.
namespace maeul::cli {

/// SARIF 2.1.0.
std::string sarifOf(const Problems& problems);
/// The workflow commands of GitHub Actions.
std::string githubAnnotationsOf(const Problems& problems);

/// Code hosts take paths from the repository's root, wherever the job runs. A folder outside any stays as it is.
std::filesystem::path fromRepositoryRoot(const std::filesystem::path& folder);

} // namespace maeul::cli
