#pragma once

#include <boost/test/unit_test.hpp>
#include <functional>
#include <string>

#include "base/error.h"
#include "base/text.h"

namespace judge {

// For BOOST_TEST: the action throws InputError, and the message holds `wanted`.
inline boost::test_tools::assertion_result is_refused(const std::function<void()>& action, std::string_view wanted) {
    std::string message = "(nothing was refused)";
    bool matches = false;
    try {
        action();
    } catch (const InputError& error) {
        message = error.what();
        matches = contains(message, wanted);
    }
    boost::test_tools::assertion_result result(matches);
    result.message() << "\n  wanted: " << wanted << "\n  got:    " << message;
    return result;
}

}  // namespace judge
