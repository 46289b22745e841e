add_stage(language judge_catalog)
