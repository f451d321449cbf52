#include "platform/weight_file.hpp"

#include <stdexcept>

namespace heartless {
namespace {

constexpr std::string_view format_line = "heartless weights 1";
constexpr std::string_view data_line = "data";

std::string features_line(const WeightShape& shape) {
    std::string line = "features ";
    for (int shift = 60; shift >= 0; shift -= 4)
        line += "0123456789abcdef"[shape.features >> shift & 15];
    return line;
}

std::string numbers_line(const WeightShape& shape) {
    return "numbers " + std::to_string(shape.count) + ' ' + std::string(shape.type);
}

std::string_view take_line(std::string_view& rest) {
    const std::string_view line = rest.substr(0, rest.find('\n'));
    rest.remove_prefix(line.size() + (line.size() < rest.size() ? 1 : 0));
    return line;
}

}  // namespace

std::string_view decode_weights(const WeightFile& file, const WeightShape& shape) {
    const auto refusal = [&](const std::string& cause) {
        return std::runtime_error(std::string(file.name) + ": " + cause);
    };
    std::string_view rest = file.bytes;
    if (take_line(rest) != format_line)
        throw refusal("does not start with the line '" + std::string(format_line) + "'");
    if (const std::string line = features_line(shape); take_line(rest) != line) {
        throw refusal("was fitted to other features than this code's, whose line is '" + line +
                      "': fit it again");
    }
    if (const std::string line = numbers_line(shape); take_line(rest) != line)
        throw refusal("its third line must be '" + line + "'");
    if (!take_line(rest).starts_with("fitted ") || take_line(rest) != data_line)
        throw refusal("its header must end with how it was fitted, and then the line 'data'");
    if (rest.size() != shape.count * shape.width) {
        throw refusal("has " + std::to_string(rest.size()) + " bytes of numbers, and needs " +
                      std::to_string(shape.count * shape.width));
    }
    return rest;
}

std::string encode_weights(const WeightShape& shape, std::string_view fitted, const void* numbers) {
    std::string bytes;
    for (const std::string& line :
         {std::string(format_line), features_line(shape), numbers_line(shape),
          "fitted " + std::string(fitted), std::string(data_line)}) {
        bytes += line + '\n';
    }
    return bytes.append(static_cast<const char*>(numbers), shape.count * shape.width);
}

}  // namespace heartless
