#include "app/platform/imgui_backend.hpp"

#include <array>

#include <SDL.h>
#include <imgui_impl_opengl3.h>
#if __has_include(<imgui_impl_sdl2.h>)
#include <imgui_impl_sdl2.h>
#else
#include <imgui_impl_sdl.h>
#endif

namespace sandtable::app::imgui_backend {

void start(SDL_Window* window, void* gl_context) {
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
#if IMGUI_VERSION_NUM >= 18700
    // The window hands over one click a frame itself, for both versions.
    ImGui::GetIO().ConfigInputTrickleEventQueue = false;
#endif
    ImGui_ImplSDL2_InitForOpenGL(window, gl_context);
    ImGui_ImplOpenGL3_Init("#version 330 core");
}

void stop() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplSDL2_Shutdown();
    ImGui::DestroyContext();
}

void take_event(const SDL_Event& event) {
    ImGui_ImplSDL2_ProcessEvent(&event);
}

void begin_frame(ImVec2 pointer, bool left_down, bool right_down) {
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplSDL2_NewFrame();
    ImGuiIO& io = ImGui::GetIO();
#if IMGUI_VERSION_NUM >= 18700
    io.AddMousePosEvent(pointer.x, pointer.y);
    io.AddMouseButtonEvent(ImGuiMouseButton_Left, left_down);
    io.AddMouseButtonEvent(ImGuiMouseButton_Right, right_down);
#else
    io.MousePos = pointer;
    io.MouseDown[ImGuiMouseButton_Left] = left_down;
    io.MouseDown[ImGuiMouseButton_Right] = right_down;
#endif
    ImGui::NewFrame();
}

void end_frame() {
    ImGui::Render();
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

ImFont* add_font(const char* file, float size) {
    // Before 1.92 every glyph is drawn in advance: Latin, Greek, Cyrillic and punctuation.
    static constexpr std::array<ImWchar, 7> ranges{0x20, 0x17F, 0x370, 0x45F, 0x2010, 0x2026, 0};
    return ImGui::GetIO().Fonts->AddFontFromFileTTF(file, size, nullptr, ranges.data());
}

void push_font(ImFont* font, [[maybe_unused]] float size) {
#if IMGUI_VERSION_NUM >= 19200
    ImGui::PushFont(font, size);
#else
    ImGui::PushFont(font);
#endif
}

void add_polyline(ImDrawList& list, std::span<const ImVec2> points, ImU32 colour, float thickness, bool closed) {
    const ImDrawFlags flags = closed ? ImDrawFlags_Closed : ImDrawFlags_None;
#if IMGUI_VERSION_NUM >= 19280
    list.AddPolyline(points.data(), static_cast<int>(points.size()), colour, thickness, flags);
#else
    list.AddPolyline(points.data(), static_cast<int>(points.size()), colour, flags, thickness);
#endif
}

void add_frame(ImDrawList& list, ImVec2 low, ImVec2 high, ImU32 colour, float rounding, float thickness) {
#if IMGUI_VERSION_NUM >= 19280
    list.AddRect(low, high, colour, rounding, thickness);
#else
    list.AddRect(low, high, colour, rounding, ImDrawFlags_None, thickness);
#endif
}

}  // namespace sandtable::app::imgui_backend
