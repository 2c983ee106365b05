#include "app/platform/panel_cache.hpp"

#include <algorithm>
#include <array>
#include <span>

#include <glm/common.hpp>
#include <imgui.h>

#include "app/platform/fonts/glyph_atlas.hpp"
#include "app/platform/gl.hpp"
#include "app/platform/imgui_backend.hpp"

namespace sandtable::app {
namespace {

template <class Item>
std::span<Item> span_of(const ImVector<Item>& items) {
    return {items.Data, static_cast<std::size_t>(items.Size)};
}

std::vector<std::byte> contents_of(const ImDrawList& list, glm::ivec2 window, float density) {
    std::vector<std::byte> contents;
    const auto add_all = [&](auto items) {
        const std::span<const std::byte> bytes = std::as_bytes(items);
        contents.insert(contents.end(), bytes.begin(), bytes.end());
    };
    const auto add = [&](const auto& value) { add_all(std::span(&value, 1)); };
    add(window);
    add(density);
    add(fonts::glyph_atlas().generation());
    for (const ImDrawCmd& command : span_of(list.CmdBuffer)) {
        add(command.ClipRect);
        add(command.ElemCount);
        add(imgui_backend::added_texture_of(command));
        add(command.UserCallbackData);
    }
    add_all(span_of(list.IdxBuffer));
    add_all(span_of(list.VtxBuffer));
    return contents;
}

/// The lowest and the highest corner of what the list draws, in layout units.
std::array<glm::vec2, 2> bounds_of(const ImDrawList& list) {
    glm::vec2 low(1e6F);
    glm::vec2 high(0);
    glm::vec2 clip_low(1e6F);
    glm::vec2 clip_high(0);
    for (const ImDrawVert& vertex : span_of(list.VtxBuffer)) {
        low = glm::min(low, {vertex.pos.x, vertex.pos.y});
        high = glm::max(high, {vertex.pos.x, vertex.pos.y});
    }
    for (const ImDrawCmd& command : span_of(list.CmdBuffer)) {
        const glm::vec2 from(command.ClipRect.x, command.ClipRect.y);
        const glm::vec2 to(command.ClipRect.z, command.ClipRect.w);
        clip_low = glm::min(clip_low, from);
        clip_high = glm::max(clip_high, to);
        // An opaque rectangle has no vertices.
        if (command.UserCallback == nullptr) continue;
        low = glm::min(low, from);
        high = glm::max(high, to);
    }
    return {glm::max(low, clip_low), glm::min(high, clip_high)};
}

/// What is drawn over the field moves in every frame, and an image can change while its draw list stays the same.
bool is_cacheable(const ImDrawList* list) {
    return list != ImGui::GetBackgroundDrawList() && list != ImGui::GetForegroundDrawList() &&
           !imgui_backend::has_image(*list);
}

}  // namespace

void PanelCache::redraw_if_changed(CachedPanel& panel, ImDrawList& list, glm::ivec2 window, float density) {
    std::vector<std::byte> contents = contents_of(list, window, density);
    if (contents == panel.contents) return;
    panel.contents = std::move(contents);
    const auto [low, high] = bounds_of(list);
    panel.corner = glm::max(glm::ivec2(glm::floor(low * density)), 0);
    const glm::ivec2 size = glm::min(glm::ivec2(glm::ceil(high * density)), window) - panel.corner;
    if (size.x <= 0 || size.y <= 0) return panel.picture.reset();
    if (!panel.picture || panel.picture->size() != size) panel.picture.emplace(size, gpu::Layer::Depth::none);
    panel.picture->begin();
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT);
    imgui_backend::draw_list(list, panel.corner, size);
}

void PanelCache::end_frame() {
    const std::vector<ImDrawList*> lists = imgui_backend::end_frame_as_lists();
    const ImGuiIO& io = ImGui::GetIO();
    const float density = io.DisplayFramebufferScale.x;
    const glm::ivec2 window(glm::round(glm::vec2(io.DisplaySize.x, io.DisplaySize.y) * density));
    std::erase_if(panels_, [&](const auto& entry) {
        return std::ranges::count(lists, entry.first) == 0 || !is_cacheable(entry.first);
    });
    for (ImDrawList* list : lists) {
        if (is_cacheable(list)) redraw_if_changed(panels_[list], *list, window, density);
    }

    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    for (ImDrawList* list : lists) {
        const auto cached = panels_.find(list);
        if (cached == panels_.end()) {
            // The flushes keep these triangles apart from the compositor's rectangles.
            glFlush();
            imgui_backend::draw_list(*list, {0, 0}, window);
            glFlush();
        } else if (const std::optional<gpu::Layer>& picture = cached->second.picture) {
            const glm::ivec2 corner = cached->second.corner;
            compositor_.draw(*picture, {corner.x, window.y - corner.y - picture->size().y}, picture->size());
        }
    }
}

}  // namespace sandtable::app
