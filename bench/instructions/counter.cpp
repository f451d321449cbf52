// A plugin for QEMU that counts the instructions of a program with one thread, and prints that to
// standard error. Debian does not ship QEMU's header, so the few functions are declared here.
#include <cstddef>
#include <cstdint>
#include <cstdio>

extern "C" {

struct Block;
using Id = std::uint64_t;

void qemu_plugin_register_vcpu_tb_trans_cb(Id, void (*)(Id, Block*));
void qemu_plugin_register_vcpu_tb_exec_cb(Block*, void (*)(unsigned, void*), int flags, void* data);
void qemu_plugin_register_atexit_cb(Id, void (*)(Id, void*), void* data);
std::size_t qemu_plugin_tb_n_insns(const Block*);

int qemu_plugin_version = PLUGIN_VERSION;

int qemu_plugin_install(Id plugin, const void* /*about_qemu*/, int /*argc*/, char** /*argv*/) {
    static std::uintptr_t total = 0;
    qemu_plugin_register_vcpu_tb_trans_cb(plugin, [](Id, Block* block) {
        const auto add = [](unsigned, void* size) {
            total += reinterpret_cast<std::uintptr_t>(size);
        };
        void* const size = reinterpret_cast<void*>(qemu_plugin_tb_n_insns(block));
        qemu_plugin_register_vcpu_tb_exec_cb(block, add, 0, size);
    });
    const auto print = [](Id, void*) { std::fprintf(stderr, "%zu\n", std::size_t{total}); };
    qemu_plugin_register_atexit_cb(plugin, print, nullptr);
    return 0;
}
}
