#include "sim/battle/bots/marshal/enemy_memory.hpp"

#include <algorithm>

namespace sandtable::battle::marshal {
namespace {

constexpr Ticks waiting_after = 8_s;

RegimentId id_in(const EnemyRecord& record) {
    return record.regiment.id;
}

}  // namespace

void EnemyMemory::update(const View& view) {
    for (const VisibleRegiment& enemy : view.seen) {
        auto record = std::ranges::find(records_, enemy.id, id_in);
        if (record == records_.end()) {
            const Ticks moved_at = enemy.activity == Activity::holding ? view.time - waiting_after : view.time;
            record = records_.insert(record, {enemy, view.time, moved_at});
        }
        if (record->regiment.activity == Activity::casting && enemy.activity != Activity::casting) {
            const std::vector<SpellIndex>& spells = view.type_of(enemy).spells;
            if (!spells.empty()) record->spell_ready_at = view.time + view.rules->spells[spells.front()].cooldown;
        }
        if (enemy.activity == Activity::moving || enemy.activity == Activity::charging) record->moved_at = view.time;
        record->regiment = enemy;
        record->seen_at = view.time;
    }
}

const EnemyRecord* EnemyMemory::find(RegimentId id) const {
    const auto record = std::ranges::find(records_, id, id_in);
    return record == records_.end() ? nullptr : &*record;
}

bool EnemyMemory::is_waiting(const View& view, Seat enemy) const {
    int balance = 0;
    for (const EnemyRecord& record : records_) {
        const UnitType& type = view.type_of(record.regiment);
        if (record.regiment.id.seat != enemy || !record.regiment.steady() || type.mounted || type.bows ||
            record.regiment.activity == Activity::fighting || !view.known_position(record.regiment.id))
            continue;
        balance += record.seen_at - record.moved_at >= waiting_after ? 1 : -1;
    }
    return balance > 0;
}

}  // namespace sandtable::battle::marshal
