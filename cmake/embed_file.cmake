# A script that writes the file INPUT as the C++ source OUTPUT, for embed_weights in weights.cmake.
#
# The bytes become little-endian 64-bit words. MSVC limits the length of a string literal, and a
# list of single bytes takes several times as long to compile.

file(SIZE "${INPUT}" size)
file(READ "${INPUT}" digits HEX)
math(EXPR padding "(8 - ${size} % 8) % 8")
string(REPEAT 00 ${padding} zeros)
string(REGEX REPLACE "(..)(..)(..)(..)(..)(..)(..)(..)" "0x\\8\\7\\6\\5\\4\\3\\2\\1,\n"
    words "${digits}${zeros}"
)
cmake_path(GET INPUT STEM name)

file(WRITE "${OUTPUT}" "#include \"platform/weight_file.hpp\"

namespace heartless::embedded {

WeightFile ${name}() {
static constexpr std::uint64_t words[] = {
${words}};
return {\"weights/${name}.weights\", {reinterpret_cast<const char*>(words), ${size}}};
}

}
")
