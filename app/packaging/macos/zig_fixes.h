// zig turns on the old function `std::unexpected`, whose name C++23 gives to a class.
#undef _LIBCPP_ENABLE_CXX17_REMOVED_UNEXPECTED_FUNCTIONS
