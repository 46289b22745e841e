add_stage(check judge_catalog)
