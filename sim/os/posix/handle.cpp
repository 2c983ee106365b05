#include "sim/os/handle.hpp"

#include <unistd.h>

#include "sim/os/posix/posix.hpp"

namespace sandtable::os {

Handle::~Handle() {
    if (*this) close(descriptor_of(*this));
}

}  // namespace sandtable::os
