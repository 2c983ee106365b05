#include "app/shell/window/welcome_card.hpp"

#include <array>

#include "app/ui/icons.hpp"
#include "app/ui/panel.hpp"

namespace sandtable::app {
namespace {

struct WelcomeOffer {
    const char* name;
    std::string_view title;
    std::string_view explanation;
    UnitShape icon;
    /// `none` stays on the opening battle.
    MenuChoice choice;
};

constexpr std::array<WelcomeOffer, 4> welcome_offers{{
    {"welcome.watch", "Watch", "Follow this battle of four bots", UnitShape::bow, MenuChoice::none},
    {"welcome.play", "Play", "Start against an easy bot, or seat a model", UnitShape::sword, MenuChoice::new_match},
    {"welcome.challenges", "Challenges", "Learn in four lessons, then fight set battles", UnitShape::lance,
     MenuChoice::challenges},
    {"welcome.editor", "Editor", "Make your own map or scenario", UnitShape::axe, MenuChoice::edit},
}};

/// True if it is clicked.
bool draw_welcome_offer(const ui::Panel& panel, Rect box, const WelcomeOffer& offer) {
    const bool clicked = panel.button(box, offer.name, "");
    box = box.grown(-10);
    Rect line = box.cut_top(22, 4);
    ui::draw_unit_icon(panel, line.cut_left(22, ui::gap), offer.icon, ui::accent);
    panel.text(line, offer.title, ui::heading);
    panel.paragraph(box, offer.explanation, ui::small_muted);
    return clicked;
}

}  // namespace

WelcomeCard::WelcomeCard(Settings& settings, const MatchController& controller)
    : settings_(&settings), room_id_(controller.status().room_id), match_number_(controller.status().match_number) {}

bool WelcomeCard::is_open(const MatchController& controller) const {
    const match::RoomStatus& status = controller.status();
    return !settings_->welcomed && !settings_->last_match && controller.presenter().is_live() &&
           status.room_id == room_id_ && status.match_number == match_number_;
}

MenuChoice WelcomeCard::draw(MatchController& controller) {
    constexpr glm::vec2 size(700, 172);
    constexpr float above_timeline = 64;
    Rect area = ui::window_rect();
    area.cut_bottom(above_timeline);
    ui::Panel panel("welcome", area.cut_bottom(size.y).centred(size));
    Rect title = panel.rest.cut_top(26, 2);
    if (panel.button(title.cut_right(64), "welcome.close", "Close")) close();
    panel.text(title, "Welcome to Sandtable", ui::heading.coloured(ui::accent));
    panel.text(panel.rest.cut_top(22, 10),
               "Hit flanks to make regiments flee. The last army standing wins, or after 10 minutes the strongest.",
               ui::body);

    const float width = (panel.rest.size().x + ui::gap) / welcome_offers.size() - ui::gap;
    MenuChoice choice = MenuChoice::none;
    for (const WelcomeOffer& offer : welcome_offers) {
        if (!draw_welcome_offer(panel, panel.rest.cut_left(width, ui::gap), offer)) continue;
        close();
        choice = offer.choice;
        if (choice == MenuChoice::none && !controller.viewports().is_directing())
            controller.viewports().toggle_director();
    }
    return choice;
}

}  // namespace sandtable::app
