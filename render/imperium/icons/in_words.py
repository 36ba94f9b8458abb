"""The words that pictures spell out on purpose: no icon would tell a player exactly what they do."""

# ruff: noqa: SIM905
GAINS_IN_WORDS = frozenset(
    """
    faction_icons emperor_icon common_icons ignore_agents ignore_requirements recall_any_agent
    bonus_spice look trash_top discard_top shuffle_in opponents_discard trash_from_hand trash_this
    space_influence trailing_influence acquire_to_deck set_aside pass_turn troops_to_deploy
    deploy_from_supply deploy_recruits no_deployment extra_influence spice_must_flow_discount
    raid_garrisons other_memory test_of_humanity voice double_cross plan_masterstroke masterstroke
    spy_city spy_not_guild spy_here_shared trash_emperor_in_play trash_emperor_in_hand acquire_to_hand
    acquire_exactly acquire_for_solari return_to_hand sift_three spied_influence extra_reward train
    memory awaken repeat_space match_icons take_conflict_card pair_wild_icons contracts_due
    complete_contract spice_contracts_due alliance_contracts_due reserve_sardaukar_contracts
    complete_any_contract coerce spy_here acquire_from_row trash_costly_discard disrupt
    opponents_lose_troop evict_spies boost trash_in_play deep_cover_emperor spy_landsraad
    spice_must_flow onward_influence start_tactics tactics join_fight open_tueks_sietch seed_spice
    skim_spice held_troop twisted_deck twisted no_water plot_course navigate keep_navigation
    fee_discount acquire_sardaukar bank_sardaukar recruit_sardaukar dismiss_sardaukar skill
    lose_all_spice airdrop raise_low_influence secret_project enthrone pool_spice ally_solari ally_spice
    ally_water allies_recruit assign_contracts rival_tech priority highest_influence alliance_influence
    rival_wall take_spice scheme
    spoils settle_dreadnought snoop plan_card place_snoopers sift_intrigue swap_intrigue take_plan
    agents_influence ground_dreadnoughts snooper_influence extra_turn ambush await_plan invade
    trash_of_pair solari_per_partner_icon trash_row_partner tleilaxu_spice buy_tleilaxu
    replace_left_tleilaxu replace_right_tleilaxu
    """.split()
)
COSTS_IN_WORDS = frozenset(
    """
    trash_from_hand trash_this troops trash_emperor_in_play trash_emperor_in_hand flip_any
    trash_costly_discard give_intrigue trash_in_play sardaukar_fee tech remove_spy
    bury_intrigue trash_partner trash_row_partner influence_with_one
    """.split()
)
