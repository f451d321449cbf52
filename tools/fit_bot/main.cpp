// Fits the bot's weights by self-play, from nothing, or tries a file of them. A fit that is run
// again goes on from its checkpoint.
#include <cstdlib>
#include <exception>
#include <iostream>
#include <map>
#include <string>

#include "fits.hpp"

constexpr const char* usage = R"(usage: fit_bot fit policy|league|belief FOLDER STEPS
       fit_bot try policy|belief FOLDER DEALS
       fit_bot fit|try match FOLDER MATCHES
       fit_bot fit|try forecast FOLDER DEALS
Each fit but the first reads what the earlier ones left in FOLDER. Their order is: policy, match,
league, belief, match again, forecast.
)";

int main(int argc, char** argv) {
    using namespace heartless::bot;
    const std::map<std::string, void (*)(const std::filesystem::path&, int)> commands{
        {"fit policy", fit_policy}, {"fit league", fit_league},     {"fit belief", fit_belief},
        {"fit match", fit_match},   {"try policy", try_policy},     {"try belief", try_belief},
        {"try match", try_match},   {"fit forecast", fit_forecast}, {"try forecast", try_forecast}};
    const auto command = commands.find(argc == 5 ? std::string(argv[1]) + ' ' + argv[2] : "");
    const long amount = argc == 5 ? std::strtol(argv[4], nullptr, 10) : 0;
    if (command == commands.end() || amount < 1 || amount > 100'000'000) {
        std::cerr << usage;
        return 2;
    }
    try {
        command->second(argv[3], static_cast<int>(amount));
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
