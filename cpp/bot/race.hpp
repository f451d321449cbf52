// Running means of what the plans lose, all on the same deals.
#pragma once

namespace heartless::bot {

class Mean {
public:
    void add(double value);
    double mean() const { return sum_ / count_; }
    double error() const;

private:
    double count_ = 0;
    double sum_ = 0;
    double squares_ = 0;
};

}  // namespace heartless::bot
