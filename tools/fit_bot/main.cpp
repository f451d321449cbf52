// Fits the bot's weights by self-play, from nothing. Run again, it goes on from its checkpoint.
#include <cstdlib>
#include <exception>
#include <iostream>
#include <string_view>

#include "fits.hpp"

int main(int argc, char** argv) {
    using namespace heartless::bot;
    const std::string_view what = argc == 4 ? argv[1] : "";
    const long amount = argc == 4 ? std::strtol(argv[3], nullptr, 10) : 0;
    const auto fit = what == "policy"   ? fit_policy
                     : what == "belief" ? fit_belief
                     : what == "match"  ? fit_match
                                        : nullptr;
    if (fit == nullptr || amount < 1 || amount > 100'000'000) {
        std::cerr << "usage: fit_bot policy|belief FOLDER STEPS, or fit_bot match FOLDER MATCHES\n";
        return 2;
    }
    try {
        const std::filesystem::path folder = argv[2];
        if (fit != fit_policy && !std::filesystem::exists(folder / "policy.checkpoint")) {
            std::cerr << "fit the policy first: it plays the deals that the others learn from\n";
            return 2;
        }
        std::filesystem::create_directories(folder);
        fit(folder, static_cast<int>(amount));
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
