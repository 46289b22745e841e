add_stage(compare judge_judging)
