#include "app/ui/text_filter.hpp"

#include <utility>

namespace sandtable::app::ui {
namespace {

const ScopedTextFilter*& innermost_text_filter() {
    thread_local const ScopedTextFilter* filter = nullptr;
    return filter;
}

}  // namespace

ScopedTextFilter::ScopedTextFilter(Function function)
    : function_(std::move(function)), outer_(std::exchange(innermost_text_filter(), this)) {}

ScopedTextFilter::~ScopedTextFilter() {
    innermost_text_filter() = outer_;
}

std::string ScopedTextFilter::apply(std::string text) {
    const ScopedTextFilter* filter = innermost_text_filter();
    return filter == nullptr ? std::move(text) : filter->function_(text);
}

}  // namespace sandtable::app::ui
