"""The words that the computer takes at a flat price, whatever they do.

`hard`'s lessons are fitted to these prices, so train it again after giving one of them a worth of its own.
"""

UNKNOWN_GAIN = 1.0
UNKNOWN_COST = 1.5
"""These two also serve for a word that a program has added."""

# ruff: noqa: SIM905
FLAT_GAINS = frozenset(
    """
    shuffle_in opponents_discard trash_intrigue deploy_recruits raid_garrisons other_memory
    test_of_humanity voice double_cross plan_masterstroke masterstroke trash_emperor_in_play
    trash_emperor_in_hand return_to_hand spied_influence extra_reward train memory match_icons
    take_conflict_card pair_wild_icons contracts_due complete_contract spice_contracts_due
    alliance_contracts_due reserve_sardaukar_contracts complete_any_contract coerce acquire_from_row
    trash_costly_discard disrupt opponents_lose_troop boost onward_influence start_tactics tactics
    open_tueks_sietch seed_spice skim_spice held_troop twisted_deck twisted no_water plot_course
    navigate keep_navigation bank_sardaukar dismiss_sardaukar skill airdrop raise_low_influence
    secret_project trade enthrone ally_solari ally_spice ally_water assign_contracts rival_tech priority
    highest_influence alliance_influence rival_wall take_spice scheme
    """.split()
)
FLAT_COSTS = frozenset(
    """
    trash_emperor_in_play trash_emperor_in_hand flip_crysknife flip_desert_mouse flip_ornithopter
    flip_any trash_costly_discard give_intrigue trash_in_play remove_spy
    """.split()
)
