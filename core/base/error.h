// The one exception for things that a user can put right.
#pragma once

#include <stdexcept>

namespace clearspan {

/// Bad input or a refused edit. The message is a sentence for the user that names the cause.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

}  // namespace clearspan
