add_stage(catalog judge_base)
