#include "common/files.hpp"

#include <fstream>
#include <stdexcept>

namespace heartless::tools {

std::string read_file(const std::filesystem::path& path) {
    std::string bytes(std::filesystem::file_size(path), '\0');
    if (!std::ifstream(path, std::ios::binary).read(bytes.data(), std::ssize(bytes)))
        throw std::runtime_error("cannot read " + path.string());
    return bytes;
}

void write_file(const std::filesystem::path& path, std::string_view bytes) {
    const std::filesystem::path draft = path.string() + ".part";
    std::ofstream out(draft, std::ios::binary);
    out << bytes;
    out.close();
    if (!out) throw std::runtime_error("cannot write " + draft.string());
    std::filesystem::rename(draft, path);
}

}  // namespace heartless::tools
