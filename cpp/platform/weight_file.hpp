// The format of the files in weights/. Each has five lines of text, and then its numbers:
//
//     heartless weights 1
//     features 5f0c3a9e12b7d644
//     numbers 62400 int16
//     fitted by fit_ordering usual, on 1000000 samples
//     data
//
// The numbers are little-endian, and mean something only beside the features that they were fitted
// to. So a file is read only by code whose features have the same hash.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace heartless {

static_assert(std::endian::native == std::endian::little);

// A hash of what the code's features come to in some fixed positions. It changes with what the
// features mean and with where their rows lie, but not with how their code is written.
class FeatureHash {
public:
    // FNV-1a, a number at a time.
    void add(std::int64_t number) {
        value_ = (value_ ^ static_cast<std::uint64_t>(number)) * 0x100000001B3;
    }
    template <typename Numbers>
    void add_all(const Numbers& numbers) {
        for (const auto number : numbers) add(number);
    }

    std::uint64_t value() const { return value_; }

private:
    std::uint64_t value_ = 0xCBF29CE484222325;
};

// A whole file in memory, with its name for messages.
struct WeightFile {
    std::string_view name;
    std::string_view bytes;
};

// What the code expects of a file.
struct WeightShape {
    std::uint64_t features;  // A FeatureHash.
    std::size_t count;
    std::string_view type;
    std::size_t width;  // Of a number, in bytes.
};

// The bytes of the numbers. Throws std::runtime_error unless the file has that shape.
std::string_view decode_weights(const WeightFile& file, const WeightShape& shape);

// `fitted` is one line, which says how: "by TOOL, on WHAT".
std::string encode_weights(const WeightShape& shape, std::string_view fitted, const void* numbers);

template <typename Number>
constexpr WeightShape weight_shape(std::uint64_t features, std::size_t count) {
    constexpr std::string_view type = sizeof(Number) == 1   ? "int8"
                                      : sizeof(Number) == 2 ? "int16"
                                                            : "float64";
    return {features, count, type, sizeof(Number)};
}

// Hands out the `count` numbers of a file in order. `Number` is int8_t, int16_t or double.
template <typename Number>
class WeightReader {
public:
    WeightReader(const WeightFile& file, std::uint64_t features, std::size_t count)
        : rest_(decode_weights(file, weight_shape<Number>(features, count))) {}

    template <std::size_t Size>
    std::array<Number, Size> next() {
        std::array<Number, Size> numbers;
        rest_.copy(reinterpret_cast<char*>(numbers.data()), sizeof numbers);
        rest_.remove_prefix(sizeof numbers);
        return numbers;
    }

private:
    std::string_view rest_;
};

template <typename Number>
std::string write_weights(std::uint64_t features, std::string_view fitted,
                          std::span<const Number> numbers) {
    return encode_weights(weight_shape<Number>(features, numbers.size()), fitted, numbers.data());
}

}  // namespace heartless
