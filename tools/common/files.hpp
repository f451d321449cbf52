// Whole files. Each function throws std::runtime_error if it fails.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace heartless::tools {

std::string read_file(const std::filesystem::path& path);

// Replaces the file only once the new one is whole.
void write_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace heartless::tools
