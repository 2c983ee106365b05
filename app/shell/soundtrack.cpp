#include "app/shell/soundtrack.hpp"

#include <glm/geometric.hpp>

#include "app/audio/horn_calls.hpp"
#include "app/shell/match_controller.hpp"

namespace sandtable::app {
namespace {

audio::Listener listener_at(const Viewport& viewport) {
    const Camera& camera = viewport.camera;
    const glm::vec2 focus = viewport.ground_under(camera.safe_area().centre());
    return {focus, glm::distance(camera.eye(), glm::vec3(focus, 0)), -left_of(heading(camera.yaw()))};
}

/// A finished match is not paused, so that its last sounds ring out.
bool is_playback_paused(const MatchPresenter& presenter) {
    const ReplayClient* replay = presenter.replay_client();
    return !presenter.status().result && (replay != nullptr ? !replay->is_playing() : presenter.status().paused);
}

}  // namespace

void Soundtrack::update(const MatchController& controller, float seconds) {
    const MatchPresenter& presenter = controller.presenter();
    const MatchClient& client = presenter.client();
    const Source source{&client, client.status().match_number, presenter.is_live() ? 0 : client.jump_count()};
    if (source != source_) stop();
    source_ = source;
    follow_scenes(controller);

    // The scenes are followed even while paused, so that what a step passes over is not heard afterwards.
    audio::Cues cues;
    const float speed = controller.shows_instant_replay() ? InstantReplay::speed : static_cast<float>(client.speed());
    for (const auto& [scene, sounds] : heard_) sounds->add_cues(*scene, seconds, speed, cues);
    add_result_horns(controller, cues);
    if (heard_.empty() || is_playback_paused(presenter)) return mixer_.stop();
    mixer_.update(std::move(cues), listener_at(controller.viewports().all().front()));
}

void Soundtrack::stop() {
    mixer_.stop();
    heard_.clear();
    awaits_result_ = false;
    own_army_.reset();
}

void Soundtrack::follow_scenes(const MatchController& controller) {
    std::vector<std::shared_ptr<const Scene>> scenes;
    // Behind the curtain, the viewports still hold the last human's scene.
    if (!controller.presenter().is_curtained() && controller.status().phase >= match::Phase::deployment) {
        for (const Viewport& viewport : controller.viewports().all()) scenes.push_back(viewport.scene);
    }
    if (std::ranges::equal(scenes, heard_, {}, {}, &HeardScene::scene)) return;
    // The end of a match changes the view by itself, and leaves nothing to hide.
    if (!controller.status().result) mixer_.stop();
    heard_.clear();
    for (const auto& scene : scenes) {
        if (const auto make_sounds = game_named(games_, scene->game()).make_sounds)
            heard_.push_back({scene, make_sounds()});
    }
}

void Soundtrack::add_result_horns(const MatchController& controller, audio::Cues& cues) {
    const match::RoomStatus& status = controller.status();
    if (!status.result) {
        const MatchPresenter& presenter = controller.presenter();
        awaits_result_ = true;
        own_army_ = presenter.is_live() && !status.is_hot_seat() ? presenter.own_army() : std::nullopt;
        return;
    }
    // The last turn's animation ends first.
    const bool is_animating = status.turn_based && !heard_.empty() && heard_.front().scene->is_moving();
    if (is_animating || !std::exchange(awaits_result_, false)) return;
    const std::vector<Seat>& winners = status.result->winners;
    const bool is_won = own_army_ ? std::ranges::count(winners, *own_army_) > 0 : !winners.empty();
    cues.one_shots.push_back({.sound = is_won ? &audio::victory_horns : &audio::defeat_horns});
}

}  // namespace sandtable::app
