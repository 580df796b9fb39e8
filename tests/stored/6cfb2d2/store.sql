BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('f4a9b2c7d1e6');
CREATE TABLE "assessments" (
	assessment_id VARCHAR(50) NOT NULL, 
	trace_id VARCHAR(50) NOT NULL, 
	name VARCHAR(250) NOT NULL, 
	assessment_type VARCHAR(20) NOT NULL, 
	value TEXT NOT NULL, 
	error TEXT, 
	created_timestamp BIGINT NOT NULL, 
	last_updated_timestamp BIGINT NOT NULL, 
	source_type VARCHAR(50) NOT NULL, 
	source_id VARCHAR(250), 
	run_id VARCHAR(32), 
	span_id VARCHAR(50), 
	rationale TEXT, 
	overrides VARCHAR(50), 
	valid BOOLEAN NOT NULL, 
	assessment_metadata TEXT, 
	experiment_id INTEGER, 
	trace_timestamp_ms BIGINT, 
	aggregate_value FLOAT, 
	is_numeric_value BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT assessments_pk PRIMARY KEY (assessment_id), 
	CONSTRAINT fk_assessments_trace_id FOREIGN KEY(trace_id) REFERENCES trace_info (request_id) ON DELETE CASCADE
);
CREATE TABLE budget_policies (
	budget_policy_id VARCHAR(36) NOT NULL, 
	budget_unit VARCHAR(32) NOT NULL, 
	budget_amount FLOAT NOT NULL, 
	duration_unit VARCHAR(32) NOT NULL, 
	duration_value INTEGER NOT NULL, 
	target_scope VARCHAR(32) NOT NULL, 
	budget_action VARCHAR(32) NOT NULL, 
	created_by VARCHAR(255), 
	created_at BIGINT NOT NULL, 
	last_updated_by VARCHAR(255), 
	last_updated_at BIGINT NOT NULL, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, target_value VARCHAR(255), 
	CONSTRAINT budget_policies_pk PRIMARY KEY (budget_policy_id)
);
CREATE TABLE "datasets" (
	dataset_uuid VARCHAR(36) NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	name VARCHAR(500) NOT NULL, 
	digest VARCHAR(36) NOT NULL, 
	dataset_source_type VARCHAR(36) NOT NULL, 
	dataset_source TEXT NOT NULL, 
	dataset_schema TEXT, 
	dataset_profile TEXT, 
	CONSTRAINT dataset_pk PRIMARY KEY (experiment_id, name, digest), 
	CONSTRAINT fk_datasets_experiment_id_experiments FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id) ON DELETE CASCADE
);
CREATE TABLE endpoint_bindings (
	endpoint_id VARCHAR(36) NOT NULL, 
	resource_type VARCHAR(50) NOT NULL, 
	resource_id VARCHAR(255) NOT NULL, 
	created_at BIGINT NOT NULL, 
	created_by VARCHAR(255), 
	last_updated_at BIGINT NOT NULL, 
	last_updated_by VARCHAR(255), display_name VARCHAR(255), 
	CONSTRAINT endpoint_bindings_pk PRIMARY KEY (endpoint_id, resource_type, resource_id), 
	CONSTRAINT fk_endpoint_bindings_endpoint_id FOREIGN KEY(endpoint_id) REFERENCES endpoints (endpoint_id) ON DELETE CASCADE
);
CREATE TABLE endpoint_model_mappings (
	mapping_id VARCHAR(36) NOT NULL, 
	endpoint_id VARCHAR(36) NOT NULL, 
	model_definition_id VARCHAR(36) NOT NULL, 
	weight FLOAT NOT NULL, 
	created_by VARCHAR(255), 
	created_at BIGINT NOT NULL, linkage_type VARCHAR(64) DEFAULT 'PRIMARY' NOT NULL, fallback_order INTEGER, 
	CONSTRAINT endpoint_model_mappings_pk PRIMARY KEY (mapping_id), 
	CONSTRAINT fk_endpoint_model_mappings_endpoint_id FOREIGN KEY(endpoint_id) REFERENCES endpoints (endpoint_id) ON DELETE CASCADE, 
	CONSTRAINT fk_endpoint_model_mappings_model_definition_id FOREIGN KEY(model_definition_id) REFERENCES model_definitions (model_definition_id)
);
CREATE TABLE endpoint_tags (
	"key" VARCHAR(250) NOT NULL, 
	value VARCHAR(5000), 
	endpoint_id VARCHAR(36) NOT NULL, 
	CONSTRAINT endpoint_tag_pk PRIMARY KEY ("key", endpoint_id), 
	CONSTRAINT fk_endpoint_tags_endpoint_id FOREIGN KEY(endpoint_id) REFERENCES endpoints (endpoint_id) ON DELETE CASCADE
);
CREATE TABLE "endpoints" (
	endpoint_id VARCHAR(36) NOT NULL, 
	name VARCHAR(255), 
	created_by VARCHAR(255), 
	created_at BIGINT NOT NULL, 
	last_updated_by VARCHAR(255), 
	last_updated_at BIGINT NOT NULL, 
	routing_strategy VARCHAR(64), 
	fallback_config_json TEXT, 
	experiment_id INTEGER, 
	usage_tracking BOOLEAN DEFAULT '0' NOT NULL, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT endpoints_pk PRIMARY KEY (endpoint_id), 
	CONSTRAINT fk_endpoints_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id) ON DELETE SET NULL, 
	CONSTRAINT uq_endpoints_workspace_name UNIQUE (workspace, name)
);
CREATE TABLE entity_associations (
	association_id VARCHAR(36) NOT NULL, 
	source_type VARCHAR(36) NOT NULL, 
	source_id VARCHAR(36) NOT NULL, 
	destination_type VARCHAR(36) NOT NULL, 
	destination_id VARCHAR(36) NOT NULL, 
	created_time BIGINT, 
	CONSTRAINT entity_associations_pk PRIMARY KEY (source_type, source_id, destination_type, destination_id)
);
CREATE TABLE "evaluation_dataset_records" (
	dataset_record_id VARCHAR(36) NOT NULL, 
	dataset_id VARCHAR(36) NOT NULL, 
	inputs JSON NOT NULL, 
	expectations JSON, 
	tags JSON, 
	source JSON, 
	source_id VARCHAR(36), 
	source_type VARCHAR(255), 
	created_time BIGINT, 
	last_update_time BIGINT, 
	created_by VARCHAR(255), 
	last_updated_by VARCHAR(255), 
	input_hash VARCHAR(64) NOT NULL, outputs JSON, 
	CONSTRAINT evaluation_dataset_records_pk PRIMARY KEY (dataset_record_id), 
	CONSTRAINT fk_evaluation_dataset_records_dataset_id FOREIGN KEY(dataset_id) REFERENCES evaluation_datasets (dataset_id) ON DELETE CASCADE, 
	CONSTRAINT unique_dataset_input UNIQUE (dataset_id, input_hash)
);
CREATE TABLE evaluation_dataset_tags (
	dataset_id VARCHAR(36) NOT NULL, 
	"key" VARCHAR(255) NOT NULL, 
	value VARCHAR(5000), 
	CONSTRAINT evaluation_dataset_tags_pk PRIMARY KEY (dataset_id, "key"), 
	CONSTRAINT fk_evaluation_dataset_tags_dataset_id FOREIGN KEY(dataset_id) REFERENCES evaluation_datasets (dataset_id) ON DELETE CASCADE
);
CREATE TABLE "evaluation_datasets" (
	dataset_id VARCHAR(36) NOT NULL, 
	name VARCHAR(255) NOT NULL, 
	schema TEXT, 
	profile TEXT, 
	digest VARCHAR(64), 
	created_time BIGINT, 
	last_update_time BIGINT, 
	created_by VARCHAR(255), 
	last_updated_by VARCHAR(255), 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT evaluation_datasets_pk PRIMARY KEY (dataset_id)
);
CREATE TABLE "experiment_tags" (
	"key" VARCHAR(250) NOT NULL, 
	value TEXT, 
	experiment_id INTEGER NOT NULL, 
	CONSTRAINT experiment_tag_pk PRIMARY KEY ("key", experiment_id), 
	FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id)
);
CREATE TABLE "experiments" (
	experiment_id INTEGER NOT NULL, 
	name VARCHAR(256) NOT NULL, 
	artifact_location VARCHAR(256), 
	lifecycle_stage VARCHAR(32), 
	creation_time BIGINT, 
	last_update_time BIGINT, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT experiment_pk PRIMARY KEY (experiment_id), 
	CONSTRAINT experiments_lifecycle_stage CHECK (lifecycle_stage IN ('active', 'deleted')), 
	CONSTRAINT uq_experiments_workspace_name UNIQUE (workspace, name)
);
INSERT INTO "experiments" VALUES(0,'Default','{folder}/mlruns/0','active',1798687021077,1798687021077,'default');
INSERT INTO "experiments" VALUES(1,'benchtrack','{folder}/mlruns/1','active',1798687021133,1798687021133,'default');
CREATE TABLE guardrail_configs (
	endpoint_id VARCHAR(36) NOT NULL, 
	guardrail_id VARCHAR(36) NOT NULL, 
	execution_order INTEGER, 
	created_by VARCHAR(255), 
	created_at BIGINT NOT NULL, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT guardrail_configs_pk PRIMARY KEY (endpoint_id, guardrail_id), 
	CONSTRAINT fk_guardrail_configs_endpoint_id FOREIGN KEY(endpoint_id) REFERENCES endpoints (endpoint_id) ON DELETE CASCADE, 
	CONSTRAINT fk_guardrail_configs_guardrail_id FOREIGN KEY(guardrail_id) REFERENCES guardrails (guardrail_id) ON DELETE CASCADE
);
CREATE TABLE guardrails (
	guardrail_id VARCHAR(36) NOT NULL, 
	name VARCHAR(255) NOT NULL, 
	scorer_id VARCHAR(36) NOT NULL, 
	scorer_version INTEGER NOT NULL, 
	stage VARCHAR(32) NOT NULL, 
	action VARCHAR(32) NOT NULL, 
	action_endpoint_id VARCHAR(36), 
	created_by VARCHAR(255), 
	created_at BIGINT NOT NULL, 
	last_updated_by VARCHAR(255), 
	last_updated_at BIGINT NOT NULL, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT guardrails_pk PRIMARY KEY (guardrail_id), 
	CONSTRAINT fk_guardrails_scorer_version FOREIGN KEY(scorer_id, scorer_version) REFERENCES scorer_versions (scorer_id, scorer_version), 
	CONSTRAINT fk_guardrails_action_endpoint_id FOREIGN KEY(action_endpoint_id) REFERENCES endpoints (endpoint_id) ON DELETE SET NULL
);
CREATE TABLE input_tags (
	input_uuid VARCHAR(36) NOT NULL, 
	name VARCHAR(255) NOT NULL, 
	value VARCHAR(500) NOT NULL, 
	CONSTRAINT input_tags_pk PRIMARY KEY (input_uuid, name)
);
CREATE TABLE inputs (
	input_uuid VARCHAR(36) NOT NULL, 
	source_type VARCHAR(36) NOT NULL, 
	source_id VARCHAR(36) NOT NULL, 
	destination_type VARCHAR(36) NOT NULL, 
	destination_id VARCHAR(36) NOT NULL, step BIGINT DEFAULT '0' NOT NULL, 
	CONSTRAINT inputs_pk PRIMARY KEY (source_type, source_id, destination_type, destination_id)
);
CREATE TABLE issue_categories (
	issue_id VARCHAR(36) NOT NULL, 
	category_hash VARCHAR(64) NOT NULL, 
	category TEXT NOT NULL, 
	CONSTRAINT issue_categories_pk PRIMARY KEY (issue_id, category_hash), 
	CONSTRAINT fk_issue_categories_issue_id FOREIGN KEY(issue_id) REFERENCES issues (issue_id) ON DELETE CASCADE
);
CREATE TABLE issues (
	issue_id VARCHAR(36) NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	name VARCHAR(250) NOT NULL, 
	description TEXT NOT NULL, 
	status VARCHAR(50) NOT NULL, 
	severity VARCHAR(50), 
	root_causes TEXT, 
	source_run_id VARCHAR(32), 
	categories TEXT, 
	created_timestamp BIGINT NOT NULL, 
	last_updated_timestamp BIGINT NOT NULL, 
	created_by VARCHAR(255), last_seen_timestamp BIGINT, last_updated_by VARCHAR(255), metadata TEXT, 
	CONSTRAINT issues_pk PRIMARY KEY (issue_id), 
	CONSTRAINT fk_issues_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id) ON DELETE CASCADE, 
	CONSTRAINT fk_issues_source_run_id FOREIGN KEY(source_run_id) REFERENCES runs (run_uuid) ON DELETE SET NULL
);
CREATE TABLE job_locks (
	lock_key VARCHAR(255) NOT NULL, 
	job_id VARCHAR(36) NOT NULL, 
	acquired_at BIGINT NOT NULL, 
	CONSTRAINT job_locks_pk PRIMARY KEY (lock_key), 
	CONSTRAINT fk_job_locks_job_id FOREIGN KEY(job_id) REFERENCES jobs (id) ON DELETE CASCADE
);
CREATE TABLE "jobs" (
	id VARCHAR(36) NOT NULL, 
	creation_time BIGINT NOT NULL, 
	job_name VARCHAR(500) NOT NULL, 
	params TEXT NOT NULL, 
	timeout FLOAT, 
	status INTEGER NOT NULL, 
	result TEXT, 
	retry_count INTEGER NOT NULL, 
	last_update_time BIGINT NOT NULL, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, status_details JSON, creator VARCHAR(255), executor_backend VARCHAR(255), lease_expires_at BIGINT, status_message TEXT, progress JSON, progress_updated_at BIGINT, token_hash VARCHAR(64), scoped_permissions JSON, next_attempt_at BIGINT, 
	CONSTRAINT jobs_pk PRIMARY KEY (id)
);
CREATE TABLE label_schemas (
	schema_id VARCHAR(36) NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	name VARCHAR(250) NOT NULL, 
	type VARCHAR(16) NOT NULL, 
	instruction TEXT, 
	enable_comment BOOLEAN DEFAULT '0' NOT NULL, 
	input_type VARCHAR(32) NOT NULL, 
	input_config TEXT NOT NULL, 
	created_by VARCHAR(255), 
	created_time BIGINT NOT NULL, 
	last_update_time BIGINT NOT NULL, 
	is_default BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT label_schemas_pk PRIMARY KEY (schema_id), 
	CONSTRAINT fk_label_schemas_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id) ON DELETE CASCADE, 
	CONSTRAINT uq_label_schemas_exp_name UNIQUE (experiment_id, name)
);
CREATE TABLE "latest_metrics" (
	"key" VARCHAR(250) NOT NULL, 
	value FLOAT NOT NULL, 
	timestamp BIGINT, 
	step BIGINT NOT NULL, 
	is_nan BOOLEAN NOT NULL, 
	run_uuid VARCHAR(32) NOT NULL, 
	CONSTRAINT latest_metric_pk PRIMARY KEY ("key", run_uuid), 
	FOREIGN KEY(run_uuid) REFERENCES runs (run_uuid), 
	CHECK (is_nan IN (0, 1))
);
INSERT INTO "latest_metrics" VALUES('latency_ms/default',1.23444748902193435213e+01,1798687022053,0,0,'4a026a2401a640c9ae87ff187506f738');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/default',1.40570736058176437577e-01,1798687022053,0,0,'4a026a2401a640c9ae87ff187506f738');
INSERT INTO "latest_metrics" VALUES('build_s',1.54334519441463803753e-04,1798687022053,0,0,'4a026a2401a640c9ae87ff187506f738');
INSERT INTO "latest_metrics" VALUES('calls_per_sample/default',1.0,1798687022053,0,0,'4a026a2401a640c9ae87ff187506f738');
INSERT INTO "latest_metrics" VALUES('latency_ms/default',3.61516122828845425378e+01,1798687022053,0,0,'58d15a5df5eb4376836a6ac5285ca85e');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/default',1.40570736058176437577e-01,1798687022053,0,0,'58d15a5df5eb4376836a6ac5285ca85e');
INSERT INTO "latest_metrics" VALUES('build_s',1.40207080502358435872e-04,1798687022053,0,0,'58d15a5df5eb4376836a6ac5285ca85e');
INSERT INTO "latest_metrics" VALUES('latency_speedup',3.41464020847105087508e-01,1798687022053,0,0,'58d15a5df5eb4376836a6ac5285ca85e');
INSERT INTO "latest_metrics" VALUES('latency_speedup_low',0.280030720731726,1798687022053,0,0,'58d15a5df5eb4376836a6ac5285ca85e');
INSERT INTO "latest_metrics" VALUES('latency_speedup_high',4.16374593574591056466e-01,1798687022053,0,0,'58d15a5df5eb4376836a6ac5285ca85e');
INSERT INTO "latest_metrics" VALUES('calls_per_sample/default',1.0,1798687022053,0,0,'58d15a5df5eb4376836a6ac5285ca85e');
INSERT INTO "latest_metrics" VALUES('latency_speedup/default',3.41464020847105087508e-01,1798687022053,0,0,'58d15a5df5eb4376836a6ac5285ca85e');
INSERT INTO "latest_metrics" VALUES('latency_speedup_low/default',0.280030720731726,1798687022053,0,0,'58d15a5df5eb4376836a6ac5285ca85e');
INSERT INTO "latest_metrics" VALUES('latency_speedup_high/default',4.16374593574591056466e-01,1798687022053,0,0,'58d15a5df5eb4376836a6ac5285ca85e');
INSERT INTO "latest_metrics" VALUES('latency_ms/n4',7.77098626305074472418e-04,1798687035264,0,0,'4d0407ef648d4ffca96abcd98a02b5af');
INSERT INTO "latest_metrics" VALUES('latency_ms/n8',0.000672191702904978,1798687035264,0,0,'4d0407ef648d4ffca96abcd98a02b5af');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/n4',0.09765625,1798687035264,0,0,'4d0407ef648d4ffca96abcd98a02b5af');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/n8',1.11310991006054710306e-01,1798687035264,0,0,'4d0407ef648d4ffca96abcd98a02b5af');
INSERT INTO "latest_metrics" VALUES('calls_per_sample/n4',2.45482279104985609595e+04,1798687035264,0,0,'4d0407ef648d4ffca96abcd98a02b5af');
INSERT INTO "latest_metrics" VALUES('build_s/n4',2.62445209958269559669e-04,1798687035264,0,0,'4d0407ef648d4ffca96abcd98a02b5af');
INSERT INTO "latest_metrics" VALUES('calls_per_sample/n8',35801.9109226346,1798687035264,0,0,'4d0407ef648d4ffca96abcd98a02b5af');
INSERT INTO "latest_metrics" VALUES('build_s/n8',7.51411200782171e-05,1798687035264,0,0,'4d0407ef648d4ffca96abcd98a02b5af');
INSERT INTO "latest_metrics" VALUES('latency_ms/n4',7.84341525033313189362e-04,1798687035264,0,0,'a3428ff4c81c4d22961385055a126c60');
INSERT INTO "latest_metrics" VALUES('latency_ms/n8',5.96969417657360447784e-04,1798687035264,0,0,'a3428ff4c81c4d22961385055a126c60');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/n4',9.75780937249749596995e-02,1798687035264,0,0,'a3428ff4c81c4d22961385055a126c60');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/n8',1.09305223278384502916e-01,1798687035264,0,0,'a3428ff4c81c4d22961385055a126c60');
INSERT INTO "latest_metrics" VALUES('latency_speedup',1.05622392024162836676e+00,1798687035264,0,0,'a3428ff4c81c4d22961385055a126c60');
INSERT INTO "latest_metrics" VALUES('latency_speedup_low',1.30534497849362773891e-01,1798687035264,0,0,'a3428ff4c81c4d22961385055a126c60');
INSERT INTO "latest_metrics" VALUES('latency_speedup_high',8.5464684667344421598e+00,1798687035264,0,0,'a3428ff4c81c4d22961385055a126c60');
INSERT INTO "latest_metrics" VALUES('calls_per_sample/n4',2.31817203439943477849e+04,1798687035264,0,0,'a3428ff4c81c4d22961385055a126c60');
INSERT INTO "latest_metrics" VALUES('build_s/n4',2.01422893931409537808e-04,1798687035264,0,0,'a3428ff4c81c4d22961385055a126c60');
INSERT INTO "latest_metrics" VALUES('latency_speedup/n4',9.90765631428310866724e-01,1798687035264,0,0,'a3428ff4c81c4d22961385055a126c60');
INSERT INTO "latest_metrics" VALUES('latency_speedup_low/n4',2.27356363492508921353e-02,1798687035264,0,0,'a3428ff4c81c4d22961385055a126c60');
INSERT INTO "latest_metrics" VALUES('latency_speedup_high/n4',4.31752391417837912959e+01,1798687035264,0,0,'a3428ff4c81c4d22961385055a126c60');
INSERT INTO "latest_metrics" VALUES('calls_per_sample/n8',2.83047729720624738538e+04,1798687035264,0,0,'a3428ff4c81c4d22961385055a126c60');
INSERT INTO "latest_metrics" VALUES('build_s/n8',9.32611031886446139628e-05,1798687035264,0,0,'a3428ff4c81c4d22961385055a126c60');
INSERT INTO "latest_metrics" VALUES('latency_speedup/n8',1.1260069327216224444e+00,1798687035264,0,0,'a3428ff4c81c4d22961385055a126c60');
INSERT INTO "latest_metrics" VALUES('latency_speedup_low/n8',7.49451428015413867456e-01,1798687035264,0,0,'a3428ff4c81c4d22961385055a126c60');
INSERT INTO "latest_metrics" VALUES('latency_speedup_high/n8',1.69175955257647436802e+00,1798687035264,0,0,'a3428ff4c81c4d22961385055a126c60');
INSERT INTO "latest_metrics" VALUES('total_ms/ctx8-b1',1.27011163463246617771e+02,1798687073699,0,0,'22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "latest_metrics" VALUES('total_ms/ctx16-b1',1.38725389893724212694e+02,1798687073699,0,0,'22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "latest_metrics" VALUES('ttft_ms/ctx8-b1',4.90773393810954345912e+01,1798687073699,0,0,'22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "latest_metrics" VALUES('ttft_ms/ctx16-b1',5.95505527739872704291e+01,1798687073699,0,0,'22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "latest_metrics" VALUES('decode_tokens_per_s/ctx8-b1',2.57668368729661203522e+01,1798687073699,0,0,'22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "latest_metrics" VALUES('decode_tokens_per_s/ctx16-b1',2.60656222869532783192e+01,1798687073699,0,0,'22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/ctx8-b1',1.68833968909154066295e+02,1798687073699,0,0,'22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/ctx16-b1',1.71748042865912964316e+02,1798687073699,0,0,'22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "latest_metrics" VALUES('weights_mib',156.23583984375,1798687073699,0,0,'22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "latest_metrics" VALUES('perplexity',4.83230380969297783604e+01,1798687073699,0,0,'22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "latest_metrics" VALUES('resident_memory_mib',1.62603515613269792089e+02,1798687073699,0,0,'22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "latest_metrics" VALUES('rss_before_load_mib',3.08041015569273383782e+02,1798687073699,0,0,'22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "latest_metrics" VALUES('rss_after_load_mib',4.76246093349503610151e+02,1798687073699,0,0,'22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "latest_metrics" VALUES('load_s',1.42704716199962411415e+00,1798687073699,0,0,'22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "latest_metrics" VALUES('first_forward_ms',8.29021326690218103312e+01,1798687073699,0,0,'22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "latest_metrics" VALUES('quantized_layers',0.0,1798687073699,0,0,'22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "latest_metrics" VALUES('quantizable_layers',24.0,1798687073699,0,0,'22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "latest_metrics" VALUES('prefill_tokens_per_s/ctx8-b1',1.63008021642705216436e+02,1798687073699,0,0,'22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "latest_metrics" VALUES('decode_ms/ctx8-b1',7.76191509210177201785e+01,1798687073699,0,0,'22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "latest_metrics" VALUES('token_latency_p50_ms/ctx8-b1',3.95850475748878452e+01,1798687073699,0,0,'22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "latest_metrics" VALUES('token_latency_p99_ms/ctx8-b1',4.28052829904538043601e+01,1798687073699,0,0,'22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "latest_metrics" VALUES('prompt_tokens/ctx8-b1',8.0,1798687073699,0,0,'22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "latest_metrics" VALUES('new_tokens/ctx8-b1',3.0,1798687073699,0,0,'22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "latest_metrics" VALUES('prefill_tokens_per_s/ctx16-b1',268.679285996302,1798687073699,0,0,'22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "latest_metrics" VALUES('decode_ms/ctx16-b1',76.7294169301712,1798687073699,0,0,'22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "latest_metrics" VALUES('token_latency_p50_ms/ctx16-b1',3.92466541327011810827e+01,1798687073699,0,0,'22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "latest_metrics" VALUES('token_latency_p99_ms/ctx16-b1',5.3309110117197043622e+01,1798687073699,0,0,'22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "latest_metrics" VALUES('prompt_tokens/ctx16-b1',16.0,1798687073699,0,0,'22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "latest_metrics" VALUES('new_tokens/ctx16-b1',3.0,1798687073699,0,0,'22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "latest_metrics" VALUES('total_ms/ctx8-b1',1.75559838159282492146e+02,1798687073699,0,0,'7b883e2be99141579e6393f1e973c421');
INSERT INTO "latest_metrics" VALUES('total_ms/ctx16-b1',2.37416095274596273146e+02,1798687073699,0,0,'7b883e2be99141579e6393f1e973c421');
INSERT INTO "latest_metrics" VALUES('ttft_ms/ctx8-b1',8.62499544885646116619e+01,1798687073699,0,0,'7b883e2be99141579e6393f1e973c421');
INSERT INTO "latest_metrics" VALUES('ttft_ms/ctx16-b1',1.29566519406024639239e+02,1798687073699,0,0,'7b883e2be99141579e6393f1e973c421');
INSERT INTO "latest_metrics" VALUES('decode_tokens_per_s/ctx8-b1',2.24806340943708562454e+01,1798687073699,0,0,'7b883e2be99141579e6393f1e973c421');
INSERT INTO "latest_metrics" VALUES('decode_tokens_per_s/ctx16-b1',1.88630246836362793771e+01,1798687073699,0,0,'7b883e2be99141579e6393f1e973c421');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/ctx8-b1',3.2138445439892831246e+02,1798687073699,0,0,'7b883e2be99141579e6393f1e973c421');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/ctx16-b1',3.24808309534261809405e+02,1798687073699,0,0,'7b883e2be99141579e6393f1e973c421');
INSERT INTO "latest_metrics" VALUES('weights_mib',312.4716796875,1798687073699,0,0,'7b883e2be99141579e6393f1e973c421');
INSERT INTO "latest_metrics" VALUES('perplexity',4.71475444982122127157e+01,1798687073699,0,0,'7b883e2be99141579e6393f1e973c421');
INSERT INTO "latest_metrics" VALUES('resident_memory_mib',3.15630859078894502548e+02,1798687073699,0,0,'7b883e2be99141579e6393f1e973c421');
INSERT INTO "latest_metrics" VALUES('rss_before_load_mib',3.08037109220201330114e+02,1798687073699,0,0,'7b883e2be99141579e6393f1e973c421');
INSERT INTO "latest_metrics" VALUES('rss_after_load_mib',6.3267187456587532777e+02,1798687073699,0,0,'7b883e2be99141579e6393f1e973c421');
INSERT INTO "latest_metrics" VALUES('load_s',3.74170672299992279619e+00,1798687073699,0,0,'7b883e2be99141579e6393f1e973c421');
INSERT INTO "latest_metrics" VALUES('first_forward_ms',1.01282297707921358669e+02,1798687073699,0,0,'7b883e2be99141579e6393f1e973c421');
INSERT INTO "latest_metrics" VALUES('quantized_layers',0.0,1798687073699,0,0,'7b883e2be99141579e6393f1e973c421');
INSERT INTO "latest_metrics" VALUES('quantizable_layers',24.0,1798687073699,0,0,'7b883e2be99141579e6393f1e973c421');
INSERT INTO "latest_metrics" VALUES('total_speedup',6.50176486559280064625e-01,1798687073699,0,0,'7b883e2be99141579e6393f1e973c421');
INSERT INTO "latest_metrics" VALUES('total_speedup_low',2.36680102451388957307e-01,1798687073699,0,0,'7b883e2be99141579e6393f1e973c421');
INSERT INTO "latest_metrics" VALUES('total_speedup_high',1.78607943505260569061e+00,1798687073699,0,0,'7b883e2be99141579e6393f1e973c421');
INSERT INTO "latest_metrics" VALUES('ttft_speedup',5.11396286787163867337e-01,1798687073699,0,0,'7b883e2be99141579e6393f1e973c421');
INSERT INTO "latest_metrics" VALUES('ttft_speedup_low',1.35975470596919417731e-01,1798687073699,0,0,'7b883e2be99141579e6393f1e973c421');
INSERT INTO "latest_metrics" VALUES('ttft_speedup_high',1.92333338499675088328e+00,1798687073699,0,0,'7b883e2be99141579e6393f1e973c421');
INSERT INTO "latest_metrics" VALUES('decode_speedup',7.94594111189179108656e-01,1798687073699,0,0,'7b883e2be99141579e6393f1e973c421');
INSERT INTO "latest_metrics" VALUES('decode_speedup_low',3.84890380869029435917e-01,1798687073699,0,0,'7b883e2be99141579e6393f1e973c421');
INSERT INTO "latest_metrics" VALUES('decode_speedup_high',1.6404146035319278063e+00,1798687073699,0,0,'7b883e2be99141579e6393f1e973c421');
INSERT INTO "latest_metrics" VALUES('prefill_tokens_per_s/ctx8-b1',9.2753672131626174746e+01,1798687073699,0,0,'7b883e2be99141579e6393f1e973c421');
INSERT INTO "latest_metrics" VALUES('decode_ms/ctx8-b1',8.89654620774597333383e+01,1798687073699,0,0,'7b883e2be99141579e6393f1e973c421');
INSERT INTO "latest_metrics" VALUES('token_latency_p50_ms/ctx8-b1',4.53686081488860679664e+01,1798687073699,0,0,'7b883e2be99141579e6393f1e973c421');
INSERT INTO "latest_metrics" VALUES('token_latency_p99_ms/ctx8-b1',5.3177229735276767995e+01,1798687073699,0,0,'7b883e2be99141579e6393f1e973c421');
INSERT INTO "latest_metrics" VALUES('prompt_tokens/ctx8-b1',8.0,1798687073699,0,0,'7b883e2be99141579e6393f1e973c421');
INSERT INTO "latest_metrics" VALUES('new_tokens/ctx8-b1',3.0,1798687073699,0,0,'7b883e2be99141579e6393f1e973c421');
INSERT INTO "latest_metrics" VALUES('total_speedup/ctx8-b1',7.23463662275717234173e-01,1798687073699,0,0,'7b883e2be99141579e6393f1e973c421');
INSERT INTO "latest_metrics" VALUES('total_speedup_low/ctx8-b1',3.08573746054018938078e-01,1798687073699,0,0,'7b883e2be99141579e6393f1e973c421');
INSERT INTO "latest_metrics" VALUES('total_speedup_high/ctx8-b1',1.6961898973147464531e+00,1798687073699,0,0,'7b883e2be99141579e6393f1e973c421');
INSERT INTO "latest_metrics" VALUES('ttft_speedup/ctx8-b1',5.69012930755834256402e-01,1798687073699,0,0,'7b883e2be99141579e6393f1e973c421');
INSERT INTO "latest_metrics" VALUES('ttft_speedup_low/ctx8-b1',2.81290542670847742989e-01,1798687073699,0,0,'7b883e2be99141579e6393f1e973c421');
INSERT INTO "latest_metrics" VALUES('ttft_speedup_high/ctx8-b1',1.15103661962147851838e+00,1798687073699,0,0,'7b883e2be99141579e6393f1e973c421');
INSERT INTO "latest_metrics" VALUES('decode_speedup/ctx8-b1',8.72463865285573736407e-01,1798687073699,0,0,'7b883e2be99141579e6393f1e973c421');
INSERT INTO "latest_metrics" VALUES('decode_speedup_low/ctx8-b1',3.87152147051309347691e-01,1798687073699,0,0,'7b883e2be99141579e6393f1e973c421');
INSERT INTO "latest_metrics" VALUES('decode_speedup_high/ctx8-b1',1.96613450816834167689e+00,1798687073699,0,0,'7b883e2be99141579e6393f1e973c421');
INSERT INTO "latest_metrics" VALUES('prefill_tokens_per_s/ctx16-b1',1.23488691934839664551e+02,1798687073699,0,0,'7b883e2be99141579e6393f1e973c421');
INSERT INTO "latest_metrics" VALUES('decode_ms/ctx16-b1',1.06027534477808615064e+02,1798687073699,0,0,'7b883e2be99141579e6393f1e973c421');
INSERT INTO "latest_metrics" VALUES('token_latency_p50_ms/ctx16-b1',5.48611564738584078781e+01,1798687073699,0,0,'7b883e2be99141579e6393f1e973c421');
INSERT INTO "latest_metrics" VALUES('token_latency_p99_ms/ctx16-b1',7.30759042041002686556e+01,1798687073699,0,0,'7b883e2be99141579e6393f1e973c421');
INSERT INTO "latest_metrics" VALUES('prompt_tokens/ctx16-b1',16.0,1798687073699,0,0,'7b883e2be99141579e6393f1e973c421');
INSERT INTO "latest_metrics" VALUES('new_tokens/ctx16-b1',3.0,1798687073699,0,0,'7b883e2be99141579e6393f1e973c421');
INSERT INTO "latest_metrics" VALUES('total_speedup/ctx16-b1',5.84313332814584196484e-01,1798687073699,0,0,'7b883e2be99141579e6393f1e973c421');
INSERT INTO "latest_metrics" VALUES('total_speedup_low/ctx16-b1',1.81536736720930708122e-01,1798687073699,0,0,'7b883e2be99141579e6393f1e973c421');
INSERT INTO "latest_metrics" VALUES('total_speedup_high/ctx16-b1',1.88073266641198832971e+00,1798687073699,0,0,'7b883e2be99141579e6393f1e973c421');
INSERT INTO "latest_metrics" VALUES('ttft_speedup/ctx16-b1',4.59613741628520533488e-01,1798687073699,0,0,'7b883e2be99141579e6393f1e973c421');
INSERT INTO "latest_metrics" VALUES('ttft_speedup_low/ctx16-b1',6.57303598922948789651e-02,1798687073699,0,0,'7b883e2be99141579e6393f1e973c421');
INSERT INTO "latest_metrics" VALUES('ttft_speedup_high/ctx16-b1',3.21380853292013135558e+00,1798687073699,0,0,'7b883e2be99141579e6393f1e973c421');
INSERT INTO "latest_metrics" VALUES('decode_speedup/ctx16-b1',0.723674442757419,1798687073699,0,0,'7b883e2be99141579e6393f1e973c421');
INSERT INTO "latest_metrics" VALUES('decode_speedup_low/ctx16-b1',3.82641828061134836591e-01,1798687073699,0,0,'7b883e2be99141579e6393f1e973c421');
INSERT INTO "latest_metrics" VALUES('decode_speedup_high/ctx16-b1',1.36865512522219190394e+00,1798687073699,0,0,'7b883e2be99141579e6393f1e973c421');
INSERT INTO "latest_metrics" VALUES('predicted_peak_mib/ctx8-b1',1.56699193954467773434e+02,1798687108195,0,0,'3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "latest_metrics" VALUES('predicted_peak_mib/ctx8-b2',1.57162548065185546874e+02,1798687108195,0,0,'3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "latest_metrics" VALUES('predicted_peak_mib/ctx8-b4',1.5808925628662109375e+02,1798687108195,0,0,'3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "latest_metrics" VALUES('quantized_layers',0.0,1798687108195,0,0,'3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "latest_metrics" VALUES('quantizable_layers',24.0,1798687108195,0,0,'3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "latest_metrics" VALUES('prompt_tokens/ctx8-b1',8.0,1798687108195,0,0,'3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "latest_metrics" VALUES('new_tokens/ctx8-b1',3.0,1798687108195,0,0,'3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "latest_metrics" VALUES('batch_size/ctx8-b1',1.0,1798687108195,0,0,'3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "latest_metrics" VALUES('predicted_weights_mib/ctx8-b1',156.23583984375,1798687108195,0,0,'3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "latest_metrics" VALUES('predicted_kv_cache_mib/ctx8-b1',0.17578125,1798687108195,0,0,'3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "latest_metrics" VALUES('predicted_activations_mib/ctx8-b1',2.875728607177734375e-01,1798687108195,0,0,'3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "latest_metrics" VALUES('available_mib/ctx8-b1',1024.0,1798687108195,0,0,'3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "latest_metrics" VALUES('predicted_reserve_mib/ctx8-b1',3.07200000000000045469e+02,1798687108195,0,0,'3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "latest_metrics" VALUES('predicted_fits/ctx8-b1',1.0,1798687108195,0,0,'3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "latest_metrics" VALUES('predicted_max_context_length/ctx8-b1',1022.0,1798687108195,0,0,'3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "latest_metrics" VALUES('predicted_max_batch_size/ctx8-b1',1209.0,1798687108195,0,0,'3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "latest_metrics" VALUES('prompt_tokens/ctx8-b2',8.0,1798687108195,0,0,'3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "latest_metrics" VALUES('new_tokens/ctx8-b2',3.0,1798687108195,0,0,'3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "latest_metrics" VALUES('batch_size/ctx8-b2',2.0,1798687108195,0,0,'3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "latest_metrics" VALUES('predicted_weights_mib/ctx8-b2',156.23583984375,1798687108195,0,0,'3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "latest_metrics" VALUES('predicted_kv_cache_mib/ctx8-b2',0.3515625,1798687108195,0,0,'3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "latest_metrics" VALUES('predicted_activations_mib/ctx8-b2',5.75145721435546875e-01,1798687108195,0,0,'3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "latest_metrics" VALUES('available_mib/ctx8-b2',1024.0,1798687108195,0,0,'3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "latest_metrics" VALUES('predicted_reserve_mib/ctx8-b2',3.07200000000000045469e+02,1798687108195,0,0,'3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "latest_metrics" VALUES('predicted_fits/ctx8-b2',1.0,1798687108195,0,0,'3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "latest_metrics" VALUES('predicted_max_context_length/ctx8-b2',1022.0,1798687108195,0,0,'3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "latest_metrics" VALUES('predicted_max_batch_size/ctx8-b2',1209.0,1798687108195,0,0,'3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "latest_metrics" VALUES('prompt_tokens/ctx8-b4',8.0,1798687108195,0,0,'3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "latest_metrics" VALUES('new_tokens/ctx8-b4',3.0,1798687108195,0,0,'3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "latest_metrics" VALUES('batch_size/ctx8-b4',4.0,1798687108195,0,0,'3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "latest_metrics" VALUES('predicted_weights_mib/ctx8-b4',156.23583984375,1798687108195,0,0,'3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "latest_metrics" VALUES('predicted_kv_cache_mib/ctx8-b4',0.703125,1798687108195,0,0,'3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "latest_metrics" VALUES('predicted_activations_mib/ctx8-b4',1.15029144287109375e+00,1798687108195,0,0,'3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "latest_metrics" VALUES('available_mib/ctx8-b4',1024.0,1798687108195,0,0,'3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "latest_metrics" VALUES('predicted_reserve_mib/ctx8-b4',3.07200000000000045469e+02,1798687108195,0,0,'3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "latest_metrics" VALUES('predicted_fits/ctx8-b4',1.0,1798687108195,0,0,'3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "latest_metrics" VALUES('predicted_max_context_length/ctx8-b4',1022.0,1798687108195,0,0,'3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "latest_metrics" VALUES('predicted_max_batch_size/ctx8-b4',1209.0,1798687108195,0,0,'3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "latest_metrics" VALUES('predicted_peak_mib/ctx8-b1',1.00923187255859375004e+02,1798687108195,0,0,'dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "latest_metrics" VALUES('predicted_peak_mib/ctx8-b2',1.01181060791015625004e+02,1798687108195,0,0,'dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "latest_metrics" VALUES('predicted_peak_mib/ctx8-b4',1.01696807861328125004e+02,1798687108195,0,0,'dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "latest_metrics" VALUES('quantized_layers',24.0,1798687108195,0,0,'dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "latest_metrics" VALUES('quantizable_layers',24.0,1798687108195,0,0,'dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "latest_metrics" VALUES('prompt_tokens/ctx8-b1',8.0,1798687108195,0,0,'dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "latest_metrics" VALUES('new_tokens/ctx8-b1',3.0,1798687108195,0,0,'dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "latest_metrics" VALUES('batch_size/ctx8-b1',1.0,1798687108195,0,0,'dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "latest_metrics" VALUES('predicted_weights_mib/ctx8-b1',9.61535339355468750017e+01,1798687108195,0,0,'dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "latest_metrics" VALUES('predicted_kv_cache_mib/ctx8-b1',0.17578125,1798687108195,0,0,'dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "latest_metrics" VALUES('predicted_activations_mib/ctx8-b1',4.5938720703125,1798687108195,0,0,'dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "latest_metrics" VALUES('available_mib/ctx8-b1',1024.0,1798687108195,0,0,'dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "latest_metrics" VALUES('predicted_reserve_mib/ctx8-b1',3.07200000000000045469e+02,1798687108195,0,0,'dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "latest_metrics" VALUES('predicted_fits/ctx8-b1',1.0,1798687108195,0,0,'dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "latest_metrics" VALUES('predicted_max_context_length/ctx8-b1',1022.0,1798687108195,0,0,'dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "latest_metrics" VALUES('predicted_max_batch_size/ctx8-b1',1339.0,1798687108195,0,0,'dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "latest_metrics" VALUES('prompt_tokens/ctx8-b2',8.0,1798687108195,0,0,'dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "latest_metrics" VALUES('new_tokens/ctx8-b2',3.0,1798687108195,0,0,'dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "latest_metrics" VALUES('batch_size/ctx8-b2',2.0,1798687108195,0,0,'dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "latest_metrics" VALUES('predicted_weights_mib/ctx8-b2',9.61535339355468750017e+01,1798687108195,0,0,'dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "latest_metrics" VALUES('predicted_kv_cache_mib/ctx8-b2',0.3515625,1798687108195,0,0,'dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "latest_metrics" VALUES('predicted_activations_mib/ctx8-b2',4.67596435546875,1798687108195,0,0,'dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "latest_metrics" VALUES('available_mib/ctx8-b2',1024.0,1798687108195,0,0,'dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "latest_metrics" VALUES('predicted_reserve_mib/ctx8-b2',3.07200000000000045469e+02,1798687108195,0,0,'dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "latest_metrics" VALUES('predicted_fits/ctx8-b2',1.0,1798687108195,0,0,'dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "latest_metrics" VALUES('predicted_max_context_length/ctx8-b2',1022.0,1798687108195,0,0,'dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "latest_metrics" VALUES('predicted_max_batch_size/ctx8-b2',1339.0,1798687108195,0,0,'dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "latest_metrics" VALUES('prompt_tokens/ctx8-b4',8.0,1798687108195,0,0,'dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "latest_metrics" VALUES('new_tokens/ctx8-b4',3.0,1798687108195,0,0,'dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "latest_metrics" VALUES('batch_size/ctx8-b4',4.0,1798687108195,0,0,'dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "latest_metrics" VALUES('predicted_weights_mib/ctx8-b4',9.61535339355468750017e+01,1798687108195,0,0,'dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "latest_metrics" VALUES('predicted_kv_cache_mib/ctx8-b4',0.703125,1798687108195,0,0,'dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "latest_metrics" VALUES('predicted_activations_mib/ctx8-b4',4.84014892578125,1798687108195,0,0,'dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "latest_metrics" VALUES('available_mib/ctx8-b4',1024.0,1798687108195,0,0,'dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "latest_metrics" VALUES('predicted_reserve_mib/ctx8-b4',3.07200000000000045469e+02,1798687108195,0,0,'dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "latest_metrics" VALUES('predicted_fits/ctx8-b4',1.0,1798687108195,0,0,'dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "latest_metrics" VALUES('predicted_max_context_length/ctx8-b4',1022.0,1798687108195,0,0,'dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "latest_metrics" VALUES('predicted_max_batch_size/ctx8-b4',1339.0,1798687108195,0,0,'dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "latest_metrics" VALUES('latency_ms/b1-seq8',1.16958566154135592542e+01,1798687124331,0,0,'edc9f78aca2045bb8489634ffab00f60');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/b1-seq8',8.98339843537680735573e+01,1798687124331,0,0,'edc9f78aca2045bb8489634ffab00f60');
INSERT INTO "latest_metrics" VALUES('weights_mib',86.64404296875,1798687124331,0,0,'edc9f78aca2045bb8489634ffab00f60');
INSERT INTO "latest_metrics" VALUES('quantized_layers',0.0,1798687124331,0,0,'edc9f78aca2045bb8489634ffab00f60');
INSERT INTO "latest_metrics" VALUES('quantizable_layers',37.0,1798687124331,0,0,'edc9f78aca2045bb8489634ffab00f60');
INSERT INTO "latest_metrics" VALUES('samples_per_s/b1-seq8',8.55003641787241832651e+01,1798687124331,0,0,'edc9f78aca2045bb8489634ffab00f60');
INSERT INTO "latest_metrics" VALUES('preprocess_ms/b1-seq8',2.29536634860117522149e-01,1798687124331,0,0,'edc9f78aca2045bb8489634ffab00f60');
INSERT INTO "latest_metrics" VALUES('tokens_per_sample/b1-seq8',8.0,1798687124331,0,0,'edc9f78aca2045bb8489634ffab00f60');
INSERT INTO "latest_metrics" VALUES('latency_ms/b1-seq8',9.5099006611176637449e+00,1798687124331,0,0,'623a192a632343dda407fbb0b862bd1f');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/b1-seq8',4.74120842317775768046e+01,1798687124331,0,0,'623a192a632343dda407fbb0b862bd1f');
INSERT INTO "latest_metrics" VALUES('weights_mib',43.322021484375,1798687124331,0,0,'623a192a632343dda407fbb0b862bd1f');
INSERT INTO "latest_metrics" VALUES('quantized_layers',0.0,1798687124331,0,0,'623a192a632343dda407fbb0b862bd1f');
INSERT INTO "latest_metrics" VALUES('quantizable_layers',37.0,1798687124331,0,0,'623a192a632343dda407fbb0b862bd1f');
INSERT INTO "latest_metrics" VALUES('latency_speedup',1.22986107133941269253e+00,1798687124331,0,0,'623a192a632343dda407fbb0b862bd1f');
INSERT INTO "latest_metrics" VALUES('latency_speedup_low',6.61472234750610788012e-02,1798687124331,0,0,'623a192a632343dda407fbb0b862bd1f');
INSERT INTO "latest_metrics" VALUES('latency_speedup_high',2.28665418642461197866e+01,1798687124331,0,0,'623a192a632343dda407fbb0b862bd1f');
INSERT INTO "latest_metrics" VALUES('samples_per_s/b1-seq8',1.051535694887557213e+02,1798687124331,0,0,'623a192a632343dda407fbb0b862bd1f');
INSERT INTO "latest_metrics" VALUES('preprocess_ms/b1-seq8',3.37613465888204289377e-01,1798687124331,0,0,'623a192a632343dda407fbb0b862bd1f');
INSERT INTO "latest_metrics" VALUES('tokens_per_sample/b1-seq8',8.0,1798687124331,0,0,'623a192a632343dda407fbb0b862bd1f');
INSERT INTO "latest_metrics" VALUES('latency_speedup/b1-seq8',1.22986107133941269253e+00,1798687124331,0,0,'623a192a632343dda407fbb0b862bd1f');
INSERT INTO "latest_metrics" VALUES('latency_speedup_low/b1-seq8',6.61472234750610788012e-02,1798687124331,0,0,'623a192a632343dda407fbb0b862bd1f');
INSERT INTO "latest_metrics" VALUES('latency_speedup_high/b1-seq8',2.28665418642461197866e+01,1798687124331,0,0,'623a192a632343dda407fbb0b862bd1f');
INSERT INTO "latest_metrics" VALUES('step_ms/b1-seq16',6.10219481667879364277e+01,1798687171075,0,0,'855f12d67d344fd880bf5965260a335d');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/b1-seq16',1.41337877656346506678e+02,1798687171075,0,0,'855f12d67d344fd880bf5965260a335d');
INSERT INTO "latest_metrics" VALUES('available_mib',22648.5078125,1798687171075,0,0,'855f12d67d344fd880bf5965260a335d');
INSERT INTO "latest_metrics" VALUES('parameters',29756160.0,1798687171075,0,0,'855f12d67d344fd880bf5965260a335d');
INSERT INTO "latest_metrics" VALUES('trainable_parameters',90112.0,1798687171075,0,0,'855f12d67d344fd880bf5965260a335d');
INSERT INTO "latest_metrics" VALUES('adapted_layers',28.0,1798687171075,0,0,'855f12d67d344fd880bf5965260a335d');
INSERT INTO "latest_metrics" VALUES('steps_per_s/b1-seq16',1.63875462852604378838e+01,1798687171075,0,0,'855f12d67d344fd880bf5965260a335d');
INSERT INTO "latest_metrics" VALUES('samples_per_s/b1-seq16',1.63875462852604378838e+01,1798687171075,0,0,'855f12d67d344fd880bf5965260a335d');
INSERT INTO "latest_metrics" VALUES('data_wait_ms/b1-seq16',2.65608999878168106079e-01,1798687171075,0,0,'855f12d67d344fd880bf5965260a335d');
INSERT INTO "latest_metrics" VALUES('samples_per_step/b1-seq16',1.0,1798687171075,0,0,'855f12d67d344fd880bf5965260a335d');
INSERT INTO "latest_metrics" VALUES('data_move_ms/b1-seq16',3.02357152971643138028e-02,1798687171075,0,0,'855f12d67d344fd880bf5965260a335d');
INSERT INTO "latest_metrics" VALUES('tensor_peak_mib/b1-seq16',1.24855110168457031252e+02,1798687171075,0,0,'855f12d67d344fd880bf5965260a335d');
INSERT INTO "latest_metrics" VALUES('weights_mib/b1-seq16',113.510986328125,1798687171075,0,0,'855f12d67d344fd880bf5965260a335d');
INSERT INTO "latest_metrics" VALUES('gradients_mib/b1-seq16',0.34375,1798687171075,0,0,'855f12d67d344fd880bf5965260a335d');
INSERT INTO "latest_metrics" VALUES('optimizer_state_mib/b1-seq16',0.687713623046875,1798687171075,0,0,'855f12d67d344fd880bf5965260a335d');
INSERT INTO "latest_metrics" VALUES('activations_mib/b1-seq16',1.06561965942382812504e+01,1798687171075,0,0,'855f12d67d344fd880bf5965260a335d');
INSERT INTO "latest_metrics" VALUES('optimizer_temporaries_mib/b1-seq16',0.34375,1798687171075,0,0,'855f12d67d344fd880bf5965260a335d');
INSERT INTO "latest_metrics" VALUES('available_mib/b1-seq16',22648.5078125,1798687171075,0,0,'855f12d67d344fd880bf5965260a335d');
INSERT INTO "latest_metrics" VALUES('fits/b1-seq16',1.0,1798687171075,0,0,'855f12d67d344fd880bf5965260a335d');
INSERT INTO "latest_metrics" VALUES('spilled/b1-seq16',0.0,1798687171075,0,0,'855f12d67d344fd880bf5965260a335d');
INSERT INTO "latest_metrics" VALUES('samples_per_batch/b1-seq16',1.0,1798687171075,0,0,'855f12d67d344fd880bf5965260a335d');
INSERT INTO "latest_metrics" VALUES('tokens_per_batch/b1-seq16',16.0,1798687171075,0,0,'855f12d67d344fd880bf5965260a335d');
INSERT INTO "latest_metrics" VALUES('loss/b1-seq16',1.08505291124205793806e+01,1798687171075,0,0,'855f12d67d344fd880bf5965260a335d');
INSERT INTO "latest_metrics" VALUES('loss_before/b1-seq16',1.09170255661010742189e+01,1798687171075,0,0,'855f12d67d344fd880bf5965260a335d');
INSERT INTO "latest_metrics" VALUES('loss_after/b1-seq16',1.07447681427001953127e+01,1798687171075,0,0,'855f12d67d344fd880bf5965260a335d');
INSERT INTO "latest_metrics" VALUES('step_ms/b1-seq16',1.01858848343084574139e+02,1798687171075,0,0,'aff5c053149646029d574618ad1e4713');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/b1-seq16',1.45036916834553039731e+02,1798687171075,0,0,'aff5c053149646029d574618ad1e4713');
INSERT INTO "latest_metrics" VALUES('available_mib',11234.61328125,1798687171075,0,0,'aff5c053149646029d574618ad1e4713');
INSERT INTO "latest_metrics" VALUES('parameters',29756160.0,1798687171075,0,0,'aff5c053149646029d574618ad1e4713');
INSERT INTO "latest_metrics" VALUES('trainable_parameters',90112.0,1798687171075,0,0,'aff5c053149646029d574618ad1e4713');
INSERT INTO "latest_metrics" VALUES('adapted_layers',28.0,1798687171075,0,0,'aff5c053149646029d574618ad1e4713');
INSERT INTO "latest_metrics" VALUES('samples_speedup',1.19816685853842730402e+00,1798687171075,0,0,'aff5c053149646029d574618ad1e4713');
INSERT INTO "latest_metrics" VALUES('samples_speedup_low',1.19350751646123787175e+00,1798687171075,0,0,'aff5c053149646029d574618ad1e4713');
INSERT INTO "latest_metrics" VALUES('samples_speedup_high',1.20284439025271,1798687171075,0,0,'aff5c053149646029d574618ad1e4713');
INSERT INTO "latest_metrics" VALUES('steps_per_s/b1-seq16',9.81750742588178582082e+00,1798687171075,0,0,'aff5c053149646029d574618ad1e4713');
INSERT INTO "latest_metrics" VALUES('samples_per_s/b1-seq16',1.96350148517635716416e+01,1798687171075,0,0,'aff5c053149646029d574618ad1e4713');
INSERT INTO "latest_metrics" VALUES('data_wait_ms/b1-seq16',2.26860499940812587738e-01,1798687171075,0,0,'aff5c053149646029d574618ad1e4713');
INSERT INTO "latest_metrics" VALUES('samples_per_step/b1-seq16',2.0,1798687171075,0,0,'aff5c053149646029d574618ad1e4713');
INSERT INTO "latest_metrics" VALUES('data_move_ms/b1-seq16',2.23898650217925557215e-02,1798687171075,0,0,'aff5c053149646029d574618ad1e4713');
INSERT INTO "latest_metrics" VALUES('tensor_peak_mib/b1-seq16',1.25198993682861328127e+02,1798687171075,0,0,'aff5c053149646029d574618ad1e4713');
INSERT INTO "latest_metrics" VALUES('weights_mib/b1-seq16',113.510986328125,1798687171075,0,0,'aff5c053149646029d574618ad1e4713');
INSERT INTO "latest_metrics" VALUES('gradients_mib/b1-seq16',0.34375,1798687171075,0,0,'aff5c053149646029d574618ad1e4713');
INSERT INTO "latest_metrics" VALUES('optimizer_state_mib/b1-seq16',0.687713623046875,1798687171075,0,0,'aff5c053149646029d574618ad1e4713');
INSERT INTO "latest_metrics" VALUES('activations_mib/b1-seq16',1.06563301086425781254e+01,1798687171075,0,0,'aff5c053149646029d574618ad1e4713');
INSERT INTO "latest_metrics" VALUES('optimizer_temporaries_mib/b1-seq16',0.34375,1798687171075,0,0,'aff5c053149646029d574618ad1e4713');
INSERT INTO "latest_metrics" VALUES('parallel_buffers_mib/b1-seq16',0.34375,1798687171075,0,0,'aff5c053149646029d574618ad1e4713');
INSERT INTO "latest_metrics" VALUES('available_mib/b1-seq16',11234.61328125,1798687171075,0,0,'aff5c053149646029d574618ad1e4713');
INSERT INTO "latest_metrics" VALUES('fits/b1-seq16',1.0,1798687171075,0,0,'aff5c053149646029d574618ad1e4713');
INSERT INTO "latest_metrics" VALUES('spilled/b1-seq16',0.0,1798687171075,0,0,'aff5c053149646029d574618ad1e4713');
INSERT INTO "latest_metrics" VALUES('samples_per_batch/b1-seq16',1.0,1798687171075,0,0,'aff5c053149646029d574618ad1e4713');
INSERT INTO "latest_metrics" VALUES('tokens_per_batch/b1-seq16',16.0,1798687171075,0,0,'aff5c053149646029d574618ad1e4713');
INSERT INTO "latest_metrics" VALUES('loss/b1-seq16',1.09123629868748075468e+01,1798687171075,0,0,'aff5c053149646029d574618ad1e4713');
INSERT INTO "latest_metrics" VALUES('loss_before/b1-seq16',1.07514357566833496093e+01,1798687171075,0,0,'aff5c053149646029d574618ad1e4713');
INSERT INTO "latest_metrics" VALUES('loss_after/b1-seq16',1.05468254089355468745e+01,1798687171075,0,0,'aff5c053149646029d574618ad1e4713');
INSERT INTO "latest_metrics" VALUES('communication_share/b1-seq16',2.40823988150554273157e-02,1798687171075,0,0,'aff5c053149646029d574618ad1e4713');
INSERT INTO "latest_metrics" VALUES('samples_speedup/b1-seq16',1.19816685853842730402e+00,1798687171075,0,0,'aff5c053149646029d574618ad1e4713');
INSERT INTO "latest_metrics" VALUES('samples_speedup_low/b1-seq16',1.19350751646123787175e+00,1798687171075,0,0,'aff5c053149646029d574618ad1e4713');
INSERT INTO "latest_metrics" VALUES('samples_speedup_high/b1-seq16',1.20284439025271,1798687171075,0,0,'aff5c053149646029d574618ad1e4713');
INSERT INTO "latest_metrics" VALUES('step_ms/b1-seq16',6.73607596641926534156e+02,1798687171075,0,0,'b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/b1-seq16',3.24156515323063615591e+02,1798687171075,0,0,'b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "latest_metrics" VALUES('available_mib',11260.986328125,1798687171075,0,0,'b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "latest_metrics" VALUES('parameters',29756160.0,1798687171075,0,0,'b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "latest_metrics" VALUES('trainable_parameters',90112.0,1798687171075,0,0,'b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "latest_metrics" VALUES('adapted_layers',28.0,1798687171075,0,0,'b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "latest_metrics" VALUES('samples_speedup',1.8117951303101376137e-01,1798687171075,0,0,'b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "latest_metrics" VALUES('samples_speedup_low',3.14397845367124159632e-02,1798687171075,0,0,'b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "latest_metrics" VALUES('samples_speedup_high',1.04409163185657827277e+00,1798687171075,0,0,'b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "latest_metrics" VALUES('steps_per_s/b1-seq16',1.48454382786834226948e+00,1798687171075,0,0,'b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "latest_metrics" VALUES('samples_per_s/b1-seq16',2.96908765573668365078e+00,1798687171075,0,0,'b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "latest_metrics" VALUES('data_wait_ms/b1-seq16',2.74887499981559813022e-01,1798687171075,0,0,'b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "latest_metrics" VALUES('samples_per_step/b1-seq16',2.0,1798687171075,0,0,'b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "latest_metrics" VALUES('data_move_ms/b1-seq16',2.92191146782057702135e-02,1798687171075,0,0,'b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "latest_metrics" VALUES('tensor_peak_mib/b1-seq16',2.6112240600585937501e+02,1798687171075,0,0,'b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "latest_metrics" VALUES('weights_mib/b1-seq16',56.756591796875,1798687171075,0,0,'b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "latest_metrics" VALUES('gradients_mib/b1-seq16',0.171875,1798687171075,0,0,'b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "latest_metrics" VALUES('optimizer_state_mib/b1-seq16',0.343963623046875,1798687171075,0,0,'b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "latest_metrics" VALUES('activations_mib/b1-seq16',1.02022827148437499999e+02,1798687171075,0,0,'b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "latest_metrics" VALUES('optimizer_temporaries_mib/b1-seq16',0.171875,1798687171075,0,0,'b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "latest_metrics" VALUES('parallel_buffers_mib/b1-seq16',101.9990234375,1798687171075,0,0,'b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "latest_metrics" VALUES('available_mib/b1-seq16',11260.986328125,1798687171075,0,0,'b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "latest_metrics" VALUES('fits/b1-seq16',1.0,1798687171075,0,0,'b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "latest_metrics" VALUES('spilled/b1-seq16',0.0,1798687171075,0,0,'b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "latest_metrics" VALUES('samples_per_batch/b1-seq16',1.0,1798687171075,0,0,'b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "latest_metrics" VALUES('tokens_per_batch/b1-seq16',16.0,1798687171075,0,0,'b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "latest_metrics" VALUES('loss/b1-seq16',1.09123629868748075468e+01,1798687171075,0,0,'b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "latest_metrics" VALUES('loss_before/b1-seq16',1.07514357566833496093e+01,1798687171075,0,0,'b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "latest_metrics" VALUES('loss_after/b1-seq16',1.05468254089355468745e+01,1798687171075,0,0,'b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "latest_metrics" VALUES('communication_share/b1-seq16',4.49517224467104126173e-01,1798687171075,0,0,'b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "latest_metrics" VALUES('samples_speedup/b1-seq16',1.8117951303101376137e-01,1798687171075,0,0,'b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "latest_metrics" VALUES('samples_speedup_low/b1-seq16',3.14397845367124159632e-02,1798687171075,0,0,'b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "latest_metrics" VALUES('samples_speedup_high/b1-seq16',1.04409163185657827277e+00,1798687171075,0,0,'b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "latest_metrics" VALUES('eager_ms/1x64x64',9.89776726670156536957e-03,1798687184172,0,0,'25608aa97f8449cfa12559bc06090a7f');
INSERT INTO "latest_metrics" VALUES('eager_ms/16x64x64',2.92014414979481461143e-02,1798687184172,0,0,'25608aa97f8449cfa12559bc06090a7f');
INSERT INTO "latest_metrics" VALUES('weights_mib/1x64x64',0.0078125,1798687184172,0,0,'25608aa97f8449cfa12559bc06090a7f');
INSERT INTO "latest_metrics" VALUES('weights_mib/16x64x64',0.0078125,1798687184172,0,0,'25608aa97f8449cfa12559bc06090a7f');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/1x64x64',0.008056640625,1798687184172,0,0,'25608aa97f8449cfa12559bc06090a7f');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/16x64x64',0.0244140625,1798687184172,0,0,'25608aa97f8449cfa12559bc06090a7f');
INSERT INTO "latest_metrics" VALUES('cache_mib',32.0,1798687184172,0,0,'25608aa97f8449cfa12559bc06090a7f');
INSERT INTO "latest_metrics" VALUES('eager_gflops_per_s/1x64x64',0.827661408806795,1798687184172,0,0,'25608aa97f8449cfa12559bc06090a7f');
INSERT INTO "latest_metrics" VALUES('eager_gb_per_s/1x64x64',8.5352582783200725558e-01,1798687184172,0,0,'25608aa97f8449cfa12559bc06090a7f');
INSERT INTO "latest_metrics" VALUES('quantized_layers/1x64x64',0.0,1798687184172,0,0,'25608aa97f8449cfa12559bc06090a7f');
INSERT INTO "latest_metrics" VALUES('quantizable_layers/1x64x64',1.0,1798687184172,0,0,'25608aa97f8449cfa12559bc06090a7f');
INSERT INTO "latest_metrics" VALUES('eager_gflops_per_s/16x64x64',4.48854554009636075306e+00,1798687184172,0,0,'25608aa97f8449cfa12559bc06090a7f');
INSERT INTO "latest_metrics" VALUES('eager_gb_per_s/16x64x64',4.208011443840338206e-01,1798687184172,0,0,'25608aa97f8449cfa12559bc06090a7f');
INSERT INTO "latest_metrics" VALUES('quantized_layers/16x64x64',0.0,1798687184172,0,0,'25608aa97f8449cfa12559bc06090a7f');
INSERT INTO "latest_metrics" VALUES('quantizable_layers/16x64x64',1.0,1798687184172,0,0,'25608aa97f8449cfa12559bc06090a7f');
INSERT INTO "latest_metrics" VALUES('eager_ms/1x64x64',2.96363109387049079856e-02,1798687184172,0,0,'42af59ecf72043eaa57e61e4ed0ec568');
INSERT INTO "latest_metrics" VALUES('eager_ms/16x64x64',5.18891602767644413707e-02,1798687184172,0,0,'42af59ecf72043eaa57e61e4ed0ec568');
INSERT INTO "latest_metrics" VALUES('sqnr_db/1x64x64',4.60505945277923132161e+01,1798687184172,0,0,'42af59ecf72043eaa57e61e4ed0ec568');
INSERT INTO "latest_metrics" VALUES('sqnr_db/16x64x64',4.59909272730291576172e+01,1798687184172,0,0,'42af59ecf72043eaa57e61e4ed0ec568');
INSERT INTO "latest_metrics" VALUES('weights_mib/1x64x64',0.00421142578125,1798687184172,0,0,'42af59ecf72043eaa57e61e4ed0ec568');
INSERT INTO "latest_metrics" VALUES('weights_mib/16x64x64',0.00421142578125,1798687184172,0,0,'42af59ecf72043eaa57e61e4ed0ec568');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/1x64x64',0.01226806640625,1798687184172,0,0,'42af59ecf72043eaa57e61e4ed0ec568');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/16x64x64',0.02862548828125,1798687184172,0,0,'42af59ecf72043eaa57e61e4ed0ec568');
INSERT INTO "latest_metrics" VALUES('cache_mib',32.0,1798687184172,0,0,'42af59ecf72043eaa57e61e4ed0ec568');
INSERT INTO "latest_metrics" VALUES('eager_speedup',4.3353121358298013499e-01,1798687184172,0,0,'42af59ecf72043eaa57e61e4ed0ec568');
INSERT INTO "latest_metrics" VALUES('eager_speedup_low',1.96537052759076319441e-01,1798687184172,0,0,'42af59ecf72043eaa57e61e4ed0ec568');
INSERT INTO "latest_metrics" VALUES('eager_speedup_high',9.56304729882807236229e-01,1798687184172,0,0,'42af59ecf72043eaa57e61e4ed0ec568');
INSERT INTO "latest_metrics" VALUES('eager_gflops_per_s/1x64x64',0.276417669423939,1798687184172,0,0,'42af59ecf72043eaa57e61e4ed0ec568');
INSERT INTO "latest_metrics" VALUES('eager_gb_per_s/1x64x64',1.57644452093340187159e-01,1798687184172,0,0,'42af59ecf72043eaa57e61e4ed0ec568');
INSERT INTO "latest_metrics" VALUES('quantized_layers/1x64x64',1.0,1798687184172,0,0,'42af59ecf72043eaa57e61e4ed0ec568');
INSERT INTO "latest_metrics" VALUES('quantizable_layers/1x64x64',1.0,1798687184172,0,0,'42af59ecf72043eaa57e61e4ed0ec568');
INSERT INTO "latest_metrics" VALUES('eager_speedup/1x64x64',3.33974335981713721377e-01,1798687184172,0,0,'42af59ecf72043eaa57e61e4ed0ec568');
INSERT INTO "latest_metrics" VALUES('eager_speedup_low/1x64x64',2.62314807491100199232e-01,1798687184172,0,0,'42af59ecf72043eaa57e61e4ed0ec568');
INSERT INTO "latest_metrics" VALUES('eager_speedup_high/1x64x64',4.25209915373194802246e-01,1798687184172,0,0,'42af59ecf72043eaa57e61e4ed0ec568');
INSERT INTO "latest_metrics" VALUES('eager_gflops_per_s/16x64x64',2.52599963655016068742e+00,1798687184172,0,0,'42af59ecf72043eaa57e61e4ed0ec568');
INSERT INTO "latest_metrics" VALUES('eager_gb_per_s/16x64x64',1.64041968584556330235e-01,1798687184172,0,0,'42af59ecf72043eaa57e61e4ed0ec568');
INSERT INTO "latest_metrics" VALUES('quantized_layers/16x64x64',1.0,1798687184172,0,0,'42af59ecf72043eaa57e61e4ed0ec568');
INSERT INTO "latest_metrics" VALUES('quantizable_layers/16x64x64',1.0,1798687184172,0,0,'42af59ecf72043eaa57e61e4ed0ec568');
INSERT INTO "latest_metrics" VALUES('eager_speedup/16x64x64',5.62765736469709842992e-01,1798687184172,0,0,'42af59ecf72043eaa57e61e4ed0ec568');
INSERT INTO "latest_metrics" VALUES('eager_speedup_low/16x64x64',1.47253650972542171615e-01,1798687184172,0,0,'42af59ecf72043eaa57e61e4ed0ec568');
INSERT INTO "latest_metrics" VALUES('eager_speedup_high/16x64x64',2.15074649798224548646e+00,1798687184172,0,0,'42af59ecf72043eaa57e61e4ed0ec568');
INSERT INTO "latest_metrics" VALUES('forward_ms/default',4.01268934084334116807e-01,1798687198404,0,0,'50318890205847ba972b1e39cc04e631');
INSERT INTO "latest_metrics" VALUES('forward_backward_ms/default',9.65961577548623329114e-01,1798687198404,0,0,'50318890205847ba972b1e39cc04e631');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/default',6.90602463574604197305e+00,1798687198404,0,0,'50318890205847ba972b1e39cc04e631');
INSERT INTO "latest_metrics" VALUES('weights_mib',1.55277252197265625e+00,1798687198404,0,0,'50318890205847ba972b1e39cc04e631');
INSERT INTO "latest_metrics" VALUES('parameters',407050.0,1798687198404,0,0,'50318890205847ba972b1e39cc04e631');
INSERT INTO "latest_metrics" VALUES('trainable_parameters',407050.0,1798687198404,0,0,'50318890205847ba972b1e39cc04e631');
INSERT INTO "latest_metrics" VALUES('trainable_weights_mib',1.55277252197265625e+00,1798687198404,0,0,'50318890205847ba972b1e39cc04e631');
INSERT INTO "latest_metrics" VALUES('samples_per_s/default',7.97470157340279547485e+04,1798687198404,0,0,'50318890205847ba972b1e39cc04e631');
INSERT INTO "latest_metrics" VALUES('gflops_per_s/default',5.42084335620111090747e+01,1798687198404,0,0,'50318890205847ba972b1e39cc04e631');
INSERT INTO "latest_metrics" VALUES('flops_per_step/default',52363264.0,1798687198404,0,0,'50318890205847ba972b1e39cc04e631');
INSERT INTO "latest_metrics" VALUES('forward_flops/default',26017792.0,1798687198404,0,0,'50318890205847ba972b1e39cc04e631');
INSERT INTO "latest_metrics" VALUES('tensor_peak_mib/default',3.26399993896484375e+00,1798687198404,0,0,'50318890205847ba972b1e39cc04e631');
INSERT INTO "latest_metrics" VALUES('allocated_mib/default',2.86132745840435909201e+00,1798687198404,0,0,'50318890205847ba972b1e39cc04e631');
INSERT INTO "latest_metrics" VALUES('forward_ms/default',3.8729391432524912231e-01,1798687198404,0,0,'680cf0f87a1148ecbe130452cbb8b07b');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/default',2.60517591120452207675e+00,1798687198404,0,0,'680cf0f87a1148ecbe130452cbb8b07b');
INSERT INTO "latest_metrics" VALUES('weights_mib',1.55277252197265625e+00,1798687198404,0,0,'680cf0f87a1148ecbe130452cbb8b07b');
INSERT INTO "latest_metrics" VALUES('parameters',407050.0,1798687198404,0,0,'680cf0f87a1148ecbe130452cbb8b07b');
INSERT INTO "latest_metrics" VALUES('trainable_parameters',407050.0,1798687198404,0,0,'680cf0f87a1148ecbe130452cbb8b07b');
INSERT INTO "latest_metrics" VALUES('trainable_weights_mib',1.55277252197265625e+00,1798687198404,0,0,'680cf0f87a1148ecbe130452cbb8b07b');
INSERT INTO "latest_metrics" VALUES('forward_speedup',1.03608375768938310024e+00,1798687198404,0,0,'680cf0f87a1148ecbe130452cbb8b07b');
INSERT INTO "latest_metrics" VALUES('forward_speedup_low',7.32284875268188417685e-01,1798687198404,0,0,'680cf0f87a1148ecbe130452cbb8b07b');
INSERT INTO "latest_metrics" VALUES('forward_speedup_high',1.46591796335355151192e+00,1798687198404,0,0,'680cf0f87a1148ecbe130452cbb8b07b');
INSERT INTO "latest_metrics" VALUES('samples_per_s/default',8.26245877262260328306e+04,1798687198404,0,0,'680cf0f87a1148ecbe130452cbb8b07b');
INSERT INTO "latest_metrics" VALUES('gflops_per_s/default',6.71784167983344389103e+01,1798687198404,0,0,'680cf0f87a1148ecbe130452cbb8b07b');
INSERT INTO "latest_metrics" VALUES('flops_per_step/default',26017792.0,1798687198404,0,0,'680cf0f87a1148ecbe130452cbb8b07b');
INSERT INTO "latest_metrics" VALUES('forward_flops/default',26017792.0,1798687198404,0,0,'680cf0f87a1148ecbe130452cbb8b07b');
INSERT INTO "latest_metrics" VALUES('tensor_peak_mib/default',1.77371978759765625e+00,1798687198404,0,0,'680cf0f87a1148ecbe130452cbb8b07b');
INSERT INTO "latest_metrics" VALUES('allocated_mib/default',2.6601447778754097051e+00,1798687198404,0,0,'680cf0f87a1148ecbe130452cbb8b07b');
INSERT INTO "latest_metrics" VALUES('forward_speedup/default',1.03608375768938310024e+00,1798687198404,0,0,'680cf0f87a1148ecbe130452cbb8b07b');
INSERT INTO "latest_metrics" VALUES('forward_speedup_low/default',7.32284875268188417685e-01,1798687198404,0,0,'680cf0f87a1148ecbe130452cbb8b07b');
INSERT INTO "latest_metrics" VALUES('forward_speedup_high/default',1.46591796335355151192e+00,1798687198404,0,0,'680cf0f87a1148ecbe130452cbb8b07b');
INSERT INTO "latest_metrics" VALUES('step_ms/b8',3.52967786935578331508e+00,1798687209060,0,0,'b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "latest_metrics" VALUES('step_ms/b16',4.27974576057715072607e+00,1798687209060,0,0,'b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/b8',8.86523415985073803824e+00,1798687209060,0,0,'b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/b16',1.05507747419917023994e+01,1798687209060,0,0,'b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "latest_metrics" VALUES('available_mib',23129.51953125,1798687209060,0,0,'b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "latest_metrics" VALUES('parameters',407050.0,1798687209060,0,0,'b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "latest_metrics" VALUES('trainable_parameters',407050.0,1798687209060,0,0,'b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "latest_metrics" VALUES('steps_per_s/b8',2.83311972653899488243e+02,1798687209060,0,0,'b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "latest_metrics" VALUES('samples_per_s/b8',2.26649578123119681554e+03,1798687209060,0,0,'b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "latest_metrics" VALUES('data_wait_ms/b8',5.29087249771691858768e-01,1798687209060,0,0,'b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "latest_metrics" VALUES('samples_per_step/b8',8.0,1798687209060,0,0,'b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "latest_metrics" VALUES('data_move_ms/b8',2.27496837274526811367e-02,1798687209060,0,0,'b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "latest_metrics" VALUES('tensor_peak_mib/b8',7.785888671875,1798687209060,0,0,'b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "latest_metrics" VALUES('weights_mib/b8',1.55277252197265625e+00,1798687209060,0,0,'b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "latest_metrics" VALUES('gradients_mib/b8',1.55277252197265625e+00,1798687209060,0,0,'b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "latest_metrics" VALUES('optimizer_state_mib/b8',3.105560302734375e+00,1798687209060,0,0,'b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "latest_metrics" VALUES('activations_mib/b8',1.6681671142578125e-01,1798687209060,0,0,'b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "latest_metrics" VALUES('optimizer_temporaries_mib/b8',1.55078125,1798687209060,0,0,'b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "latest_metrics" VALUES('available_mib/b8',23148.9921875,1798687209060,0,0,'b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "latest_metrics" VALUES('fits/b8',1.0,1798687209060,0,0,'b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "latest_metrics" VALUES('spilled/b8',0.0,1798687209060,0,0,'b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "latest_metrics" VALUES('samples_per_batch/b8',8.0,1798687209060,0,0,'b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "latest_metrics" VALUES('samples_per_epoch/b8',32.0,1798687209060,0,0,'b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "latest_metrics" VALUES('batches_per_epoch/b8',4.0,1798687209060,0,0,'b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "latest_metrics" VALUES('loss/b8',2.25729680917360919778e+00,1798687209060,0,0,'b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "latest_metrics" VALUES('epoch_hours/b8',4.57906666664510105056e-06,1798687209060,0,0,'b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "latest_metrics" VALUES('epoch_hours_low/b8',3.99281599972811e-06,1798687209060,0,0,'b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "latest_metrics" VALUES('epoch_hours_high/b8',5.27398177820982234139e-06,1798687209060,0,0,'b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "latest_metrics" VALUES('total_hours/b8',1.37371999999353048454e-05,1798687209060,0,0,'b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "latest_metrics" VALUES('total_hours_low/b8',1.19784479991843309954e-05,1798687209060,0,0,'b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "latest_metrics" VALUES('total_hours_high/b8',1.5821945334629467872e-05,1798687209060,0,0,'b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "latest_metrics" VALUES('steps_per_s/b16',2.33658739547450096558e+02,1798687209060,0,0,'b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "latest_metrics" VALUES('samples_per_s/b16',3.73853983275919608776e+03,1798687209060,0,0,'b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "latest_metrics" VALUES('data_wait_ms/b16',5.2749950008001178503e-01,1798687209060,0,0,'b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "latest_metrics" VALUES('samples_per_step/b16',16.0,1798687209060,0,0,'b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "latest_metrics" VALUES('data_move_ms/b16',2.21114927592109926368e-02,1798687209060,0,0,'b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "latest_metrics" VALUES('tensor_peak_mib/b16',7.80987548828125,1798687209060,0,0,'b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "latest_metrics" VALUES('weights_mib/b16',1.55277252197265625e+00,1798687209060,0,0,'b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "latest_metrics" VALUES('gradients_mib/b16',1.55277252197265625e+00,1798687209060,0,0,'b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "latest_metrics" VALUES('optimizer_state_mib/b16',3.105560302734375e+00,1798687209060,0,0,'b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "latest_metrics" VALUES('activations_mib/b16',3.3362579345703125e-01,1798687209060,0,0,'b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "latest_metrics" VALUES('optimizer_temporaries_mib/b16',1.55078125,1798687209060,0,0,'b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "latest_metrics" VALUES('available_mib/b16',23129.51953125,1798687209060,0,0,'b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "latest_metrics" VALUES('fits/b16',1.0,1798687209060,0,0,'b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "latest_metrics" VALUES('spilled/b16',0.0,1798687209060,0,0,'b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "latest_metrics" VALUES('samples_per_batch/b16',16.0,1798687209060,0,0,'b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "latest_metrics" VALUES('samples_per_epoch/b16',64.0,1798687209060,0,0,'b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "latest_metrics" VALUES('batches_per_epoch/b16',4.0,1798687209060,0,0,'b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "latest_metrics" VALUES('loss/b16',2.31844541782745627855e+00,1798687209060,0,0,'b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "latest_metrics" VALUES('epoch_hours/b16',5.44522583329429226122e-06,1798687209060,0,0,'b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "latest_metrics" VALUES('epoch_hours_low/b16',4.41576077747676144346e-06,1798687209060,0,0,'b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "latest_metrics" VALUES('epoch_hours_high/b16',6.46354977807237e-06,1798687209060,0,0,'b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "latest_metrics" VALUES('total_hours/b16',1.6335677499882877631e-05,1798687209060,0,0,'b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "latest_metrics" VALUES('total_hours_low/b16',1.32472823324302843312e-05,1798687209060,0,0,'b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "latest_metrics" VALUES('total_hours_high/b16',1.93906493342171080181e-05,1798687209060,0,0,'b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "latest_metrics" VALUES('step_ms/b8',3.66243402241364934823e+00,1798687209060,0,0,'ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "latest_metrics" VALUES('step_ms/b16',3.75853194864022244203e+00,1798687209060,0,0,'ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/b8',8.80859288386913519275e+00,1798687209060,0,0,'ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/b16',9.68792526788340246923e+00,1798687209060,0,0,'ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "latest_metrics" VALUES('available_mib',23089.859375,1798687209060,0,0,'ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "latest_metrics" VALUES('parameters',407050.0,1798687209060,0,0,'ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "latest_metrics" VALUES('trainable_parameters',407050.0,1798687209060,0,0,'ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "latest_metrics" VALUES('step_speedup',1.0475686503274352912e+00,1798687209060,0,0,'ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "latest_metrics" VALUES('step_speedup_low',4.09566371406444695857e-01,1798687209060,0,0,'ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "latest_metrics" VALUES('step_speedup_high',2.67941939026973630078e+00,1798687209060,0,0,'ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "latest_metrics" VALUES('steps_per_s/b8',273.042461346777,1798687209060,0,0,'ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "latest_metrics" VALUES('samples_per_s/b8',2.18433969077421625106e+03,1798687209060,0,0,'ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "latest_metrics" VALUES('data_wait_ms/b8',0.422788500203751,1798687209060,0,0,'ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "latest_metrics" VALUES('samples_per_step/b8',8.0,1798687209060,0,0,'ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "latest_metrics" VALUES('data_move_ms/b8',1.92259232253200323947e-02,1798687209060,0,0,'ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "latest_metrics" VALUES('tensor_peak_mib/b8',6.23310089111328125e+00,1798687209060,0,0,'ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "latest_metrics" VALUES('weights_mib/b8',1.55277252197265625e+00,1798687209060,0,0,'ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "latest_metrics" VALUES('gradients_mib/b8',1.55277252197265625e+00,1798687209060,0,0,'ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "latest_metrics" VALUES('optimizer_state_mib/b8',1.55277252197265625e+00,1798687209060,0,0,'ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "latest_metrics" VALUES('activations_mib/b8',1.6681671142578125e-01,1798687209060,0,0,'ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "latest_metrics" VALUES('optimizer_temporaries_mib/b8',1.55078125,1798687209060,0,0,'ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "latest_metrics" VALUES('available_mib/b8',23133.7734375,1798687209060,0,0,'ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "latest_metrics" VALUES('fits/b8',1.0,1798687209060,0,0,'ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "latest_metrics" VALUES('spilled/b8',0.0,1798687209060,0,0,'ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "latest_metrics" VALUES('samples_per_batch/b8',8.0,1798687209060,0,0,'ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "latest_metrics" VALUES('samples_per_epoch/b8',32.0,1798687209060,0,0,'ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "latest_metrics" VALUES('batches_per_epoch/b8',4.0,1798687209060,0,0,'ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "latest_metrics" VALUES('loss/b8',2.25664517065438419152e+00,1798687209060,0,0,'ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "latest_metrics" VALUES('epoch_hours/b8',5.25548111117031e-06,1798687209060,0,0,'ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "latest_metrics" VALUES('epoch_hours_low/b8',2.7721884445701208471e-06,1798687209060,0,0,'ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "latest_metrics" VALUES('epoch_hours_high/b8',8.38737644441425844819e-06,1798687209060,0,0,'ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "latest_metrics" VALUES('total_hours/b8',1.57664433335109318646e-05,1798687209060,0,0,'ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "latest_metrics" VALUES('total_hours_low/b8',8.31656533371036296546e-06,1798687209060,0,0,'ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "latest_metrics" VALUES('total_hours_high/b8',2.51621293332427753463e-05,1798687209060,0,0,'ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "latest_metrics" VALUES('step_speedup/b8',0.963751933210151,1798687209060,0,0,'ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "latest_metrics" VALUES('step_speedup_low/b8',2.4248929965914881035e-01,1798687209060,0,0,'ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "latest_metrics" VALUES('step_speedup_high/b8',3.83034546296220446137e+00,1798687209060,0,0,'ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "latest_metrics" VALUES('steps_per_s/b16',2.66061327578121108671e+02,1798687209060,0,0,'ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "latest_metrics" VALUES('samples_per_s/b16',4.25698124124993864834e+03,1798687209060,0,0,'ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "latest_metrics" VALUES('data_wait_ms/b16',4.50284250080585479736e-01,1798687209060,0,0,'ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "latest_metrics" VALUES('samples_per_step/b16',16.0,1798687209060,0,0,'ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "latest_metrics" VALUES('data_move_ms/b16',1.97241675149038980796e-02,1798687209060,0,0,'ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "latest_metrics" VALUES('tensor_peak_mib/b16',6.25708770751953125e+00,1798687209060,0,0,'ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "latest_metrics" VALUES('weights_mib/b16',1.55277252197265625e+00,1798687209060,0,0,'ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "latest_metrics" VALUES('gradients_mib/b16',1.55277252197265625e+00,1798687209060,0,0,'ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "latest_metrics" VALUES('optimizer_state_mib/b16',1.55277252197265625e+00,1798687209060,0,0,'ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "latest_metrics" VALUES('activations_mib/b16',3.3362579345703125e-01,1798687209060,0,0,'ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "latest_metrics" VALUES('optimizer_temporaries_mib/b16',1.55078125,1798687209060,0,0,'ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "latest_metrics" VALUES('available_mib/b16',23089.859375,1798687209060,0,0,'ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "latest_metrics" VALUES('fits/b16',1.0,1798687209060,0,0,'ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "latest_metrics" VALUES('spilled/b16',0.0,1798687209060,0,0,'ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "latest_metrics" VALUES('samples_per_batch/b16',16.0,1798687209060,0,0,'ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "latest_metrics" VALUES('samples_per_epoch/b16',64.0,1798687209060,0,0,'ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "latest_metrics" VALUES('batches_per_epoch/b16',4.0,1798687209060,0,0,'ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "latest_metrics" VALUES('loss/b16',2.32004494368035141249e+00,1798687209060,0,0,'ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "latest_metrics" VALUES('epoch_hours/b16',5.53056694450788220891e-06,1798687209060,0,0,'ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "latest_metrics" VALUES('epoch_hours_low/b16',2.58174266640303878188e-06,1798687209060,0,0,'ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "latest_metrics" VALUES('epoch_hours_high/b16',8.68846122268587482424e-06,1798687209060,0,0,'ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "latest_metrics" VALUES('total_hours/b16',1.65917008335236449323e-05,1798687209060,0,0,'ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "latest_metrics" VALUES('total_hours_low/b16',7.7452279992091150754e-06,1798687209060,0,0,'ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "latest_metrics" VALUES('total_hours_high/b16',2.60653836680576227787e-05,1798687209060,0,0,'ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "latest_metrics" VALUES('step_speedup/b16',1.13867483875599240228e+00,1798687209060,0,0,'ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "latest_metrics" VALUES('step_speedup_low/b16',0.691760885213611,1798687209060,0,0,'ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "latest_metrics" VALUES('step_speedup_high/b16',1.87431873661895509464e+00,1798687209060,0,0,'ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "latest_metrics" VALUES('unit_mean_ms/listen',8.52545500034466385841e-01,1798687222858,0,0,'2138da500081474383113873065d11b7');
INSERT INTO "latest_metrics" VALUES('unit_mean_ms/speak',0.806732166868945,1798687222858,0,0,'2138da500081474383113873065d11b7');
INSERT INTO "latest_metrics" VALUES('unit_p95_ms/listen',9.56596250273287318499e-01,1798687222858,0,0,'2138da500081474383113873065d11b7');
INSERT INTO "latest_metrics" VALUES('unit_p95_ms/speak',9.07341749989427626132e-01,1798687222858,0,0,'2138da500081474383113873065d11b7');
INSERT INTO "latest_metrics" VALUES('prefill_mean_ms/listen',8.0919149983674287796e-01,1798687222858,0,0,'2138da500081474383113873065d11b7');
INSERT INTO "latest_metrics" VALUES('prefill_mean_ms/speak',7.60459833390389916552e-01,1798687222858,0,0,'2138da500081474383113873065d11b7');
INSERT INTO "latest_metrics" VALUES('audio_process_mean_ms/listen',1.95476583282773702654e-01,1798687222858,0,0,'2138da500081474383113873065d11b7');
INSERT INTO "latest_metrics" VALUES('audio_process_mean_ms/speak',1.8945433331343033978e-01,1798687222858,0,0,'2138da500081474383113873065d11b7');
INSERT INTO "latest_metrics" VALUES('audio_embed_mean_ms/listen',6.1371491655396914755e-01,1798687222858,0,0,'2138da500081474383113873065d11b7');
INSERT INTO "latest_metrics" VALUES('audio_embed_mean_ms/speak',5.71005500076959493505e-01,1798687222858,0,0,'2138da500081474383113873065d11b7');
INSERT INTO "latest_metrics" VALUES('generate_mean_ms/speak',1.03983337370057893518e-03,1798687222858,0,0,'2138da500081474383113873065d11b7');
INSERT INTO "latest_metrics" VALUES('tts_mean_ms/speak',1.03983337370057893518e-03,1798687222858,0,0,'2138da500081474383113873065d11b7');
INSERT INTO "latest_metrics" VALUES('real_time_factor',8.37102117795671812894e-04,1798687222858,0,0,'2138da500081474383113873065d11b7');
INSERT INTO "latest_metrics" VALUES('reply_delay_ms',1.42077686878678264292e+03,1798687222858,0,0,'2138da500081474383113873065d11b7');
INSERT INTO "latest_metrics" VALUES('failed_units',0.0,1798687222858,0,0,'2138da500081474383113873065d11b7');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib',7.85080064711754488371e+00,1798687222858,0,0,'2138da500081474383113873065d11b7');
INSERT INTO "latest_metrics" VALUES('deadline_miss_share',0.0,1798687222858,0,0,'2138da500081474383113873065d11b7');
INSERT INTO "latest_metrics" VALUES('backlog_s',0.0,1798687222858,0,0,'2138da500081474383113873065d11b7');
INSERT INTO "latest_metrics" VALUES('load_s',8.90184596817226309051e-03,1798687222858,0,0,'2138da500081474383113873065d11b7');
INSERT INTO "latest_metrics" VALUES('init_s',8.75402451261096353068e-06,1798687222858,0,0,'2138da500081474383113873065d11b7');
INSERT INTO "latest_metrics" VALUES('run_s',6.343,1798687222858,0,0,'2138da500081474383113873065d11b7');
INSERT INTO "latest_metrics" VALUES('unit_min_ms/listen',7.55627000238746404647e-01,1798687222858,0,0,'2138da500081474383113873065d11b7');
INSERT INTO "latest_metrics" VALUES('unit_max_ms/listen',9.73132000304758548736e-01,1798687222858,0,0,'2138da500081474383113873065d11b7');
INSERT INTO "latest_metrics" VALUES('unit_p50_ms/listen',8.24164999648928642272e-01,1798687222858,0,0,'2138da500081474383113873065d11b7');
INSERT INTO "latest_metrics" VALUES('prefill_min_ms/listen',7.17960999812930822372e-01,1798687222858,0,0,'2138da500081474383113873065d11b7');
INSERT INTO "latest_metrics" VALUES('prefill_max_ms/listen',9.2905699973925948143e-01,1798687222858,0,0,'2138da500081474383113873065d11b7');
INSERT INTO "latest_metrics" VALUES('prefill_p50_ms/listen',7.80865499284118413925e-01,1798687222858,0,0,'2138da500081474383113873065d11b7');
INSERT INTO "latest_metrics" VALUES('prefill_p95_ms/listen',9.01190149993635669645e-01,1798687222858,0,0,'2138da500081474383113873065d11b7');
INSERT INTO "latest_metrics" VALUES('audio_process_min_ms/listen',1.47318999748677015304e-01,1798687222858,0,0,'2138da500081474383113873065d11b7');
INSERT INTO "latest_metrics" VALUES('audio_process_max_ms/listen',2.75601000525057315826e-01,1798687222858,0,0,'2138da500081474383113873065d11b7');
INSERT INTO "latest_metrics" VALUES('audio_process_p50_ms/listen',2.02081499854102730751e-01,1798687222858,0,0,'2138da500081474383113873065d11b7');
INSERT INTO "latest_metrics" VALUES('audio_process_p95_ms/listen',2.48247300204820886548e-01,1798687222858,0,0,'2138da500081474383113873065d11b7');
INSERT INTO "latest_metrics" VALUES('audio_embed_min_ms/listen',5.4526299983263015747e-01,1798687222858,0,0,'2138da500081474383113873065d11b7');
INSERT INTO "latest_metrics" VALUES('audio_embed_max_ms/listen',7.26904999930411577224e-01,1798687222858,0,0,'2138da500081474383113873065d11b7');
INSERT INTO "latest_metrics" VALUES('audio_embed_p50_ms/listen',6.13880999619141221046e-01,1798687222858,0,0,'2138da500081474383113873065d11b7');
INSERT INTO "latest_metrics" VALUES('audio_embed_p95_ms/listen',6.90611050045117691453e-01,1798687222858,0,0,'2138da500081474383113873065d11b7');
INSERT INTO "latest_metrics" VALUES('other_mean_ms/listen',4.33540001977235078811e-02,1798687222858,0,0,'2138da500081474383113873065d11b7');
INSERT INTO "latest_metrics" VALUES('other_min_ms/listen',3.38510009460151195526e-02,1798687222858,0,0,'2138da500081474383113873065d11b7');
INSERT INTO "latest_metrics" VALUES('other_max_ms/listen',6.69800001196563243865e-02,1798687222858,0,0,'2138da500081474383113873065d11b7');
INSERT INTO "latest_metrics" VALUES('other_p50_ms/listen',4.11569997668266296386e-02,1798687222858,0,0,'2138da500081474383113873065d11b7');
INSERT INTO "latest_metrics" VALUES('other_p95_ms/listen',5.84418001584708565743e-02,1798687222858,0,0,'2138da500081474383113873065d11b7');
INSERT INTO "latest_metrics" VALUES('units/listen',6.0,1798687222858,0,0,'2138da500081474383113873065d11b7');
INSERT INTO "latest_metrics" VALUES('unit_min_ms/speak',7.39703999832272529602e-01,1798687222858,0,0,'2138da500081474383113873065d11b7');
INSERT INTO "latest_metrics" VALUES('unit_max_ms/speak',0.921244999859482,1798687222858,0,0,'2138da500081474383113873065d11b7');
INSERT INTO "latest_metrics" VALUES('unit_p50_ms/speak',0.786178000504151,1798687222858,0,0,'2138da500081474383113873065d11b7');
INSERT INTO "latest_metrics" VALUES('prefill_min_ms/speak',7.00085000600665807723e-01,1798687222858,0,0,'2138da500081474383113873065d11b7');
INSERT INTO "latest_metrics" VALUES('prefill_max_ms/speak',8.71330999303609132766e-01,1798687222858,0,0,'2138da500081474383113873065d11b7');
INSERT INTO "latest_metrics" VALUES('prefill_p50_ms/speak',7.35046500340104103088e-01,1798687222858,0,0,'2138da500081474383113873065d11b7');
INSERT INTO "latest_metrics" VALUES('prefill_p95_ms/speak',8.58604249311611056327e-01,1798687222858,0,0,'2138da500081474383113873065d11b7');
INSERT INTO "latest_metrics" VALUES('audio_process_min_ms/speak',1.56253000255674123764e-01,1798687222858,0,0,'2138da500081474383113873065d11b7');
INSERT INTO "latest_metrics" VALUES('audio_process_max_ms/speak',2.37033999525010585784e-01,1798687222858,0,0,'2138da500081474383113873065d11b7');
INSERT INTO "latest_metrics" VALUES('audio_process_p50_ms/speak',1.80394000140950083732e-01,1798687222858,0,0,'2138da500081474383113873065d11b7');
INSERT INTO "latest_metrics" VALUES('audio_process_p95_ms/speak',2.32109249569475650787e-01,1798687222858,0,0,'2138da500081474383113873065d11b7');
INSERT INTO "latest_metrics" VALUES('audio_embed_min_ms/speak',5.18224000465124845504e-01,1798687222858,0,0,'2138da500081474383113873065d11b7');
INSERT INTO "latest_metrics" VALUES('audio_embed_max_ms/speak',6.53995999600738286972e-01,1798687222858,0,0,'2138da500081474383113873065d11b7');
INSERT INTO "latest_metrics" VALUES('audio_embed_p50_ms/speak',5.71507500018924474716e-01,1798687222858,0,0,'2138da500081474383113873065d11b7');
INSERT INTO "latest_metrics" VALUES('audio_embed_p95_ms/speak',0.637721749721095,1798687222858,0,0,'2138da500081474383113873065d11b7');
INSERT INTO "latest_metrics" VALUES('generate_min_ms/speak',0.000601000152528286,1798687222858,0,0,'2138da500081474383113873065d11b7');
INSERT INTO "latest_metrics" VALUES('generate_max_ms/speak',2.11300002411007881164e-03,1798687222858,0,0,'2138da500081474383113873065d11b7');
INSERT INTO "latest_metrics" VALUES('generate_p50_ms/speak',6.16000033915042877197e-04,1798687222858,0,0,'2138da500081474383113873065d11b7');
INSERT INTO "latest_metrics" VALUES('generate_p95_ms/speak',2.00774997938424348831e-03,1798687222858,0,0,'2138da500081474383113873065d11b7');
INSERT INTO "latest_metrics" VALUES('tts_min_ms/speak',0.000601000152528286,1798687222858,0,0,'2138da500081474383113873065d11b7');
INSERT INTO "latest_metrics" VALUES('tts_max_ms/speak',2.11300002411007881164e-03,1798687222858,0,0,'2138da500081474383113873065d11b7');
INSERT INTO "latest_metrics" VALUES('tts_p50_ms/speak',6.16000033915042877197e-04,1798687222858,0,0,'2138da500081474383113873065d11b7');
INSERT INTO "latest_metrics" VALUES('tts_p95_ms/speak',2.00774997938424348831e-03,1798687222858,0,0,'2138da500081474383113873065d11b7');
INSERT INTO "latest_metrics" VALUES('other_mean_ms/speak',0.0452325001048545,1798687222858,0,0,'2138da500081474383113873065d11b7');
INSERT INTO "latest_metrics" VALUES('other_min_ms/speak',3.90179990790784358978e-02,1798687222858,0,0,'2138da500081474383113873065d11b7');
INSERT INTO "latest_metrics" VALUES('other_max_ms/speak',5.53430002182722091674e-02,1798687222858,0,0,'2138da500081474383113873065d11b7');
INSERT INTO "latest_metrics" VALUES('other_p50_ms/speak',4.43915005307644605636e-02,1798687222858,0,0,'2138da500081474383113873065d11b7');
INSERT INTO "latest_metrics" VALUES('other_p95_ms/speak',0.0535627503413707,1798687222858,0,0,'2138da500081474383113873065d11b7');
INSERT INTO "latest_metrics" VALUES('units/speak',3.0,1798687222858,0,0,'2138da500081474383113873065d11b7');
INSERT INTO "latest_metrics" VALUES('growth_ms_per_unit/speak',1.74911666351060084145e-02,1798687222858,0,0,'2138da500081474383113873065d11b7');
INSERT INTO "latest_metrics" VALUES('growth_error_ms_per_unit/speak',0.000286269515068968,1798687222858,0,0,'2138da500081474383113873065d11b7');
INSERT INTO "latest_metrics" VALUES('unit_mean_ms/listen',8.30904758345180560752e+00,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('unit_mean_ms/speak',7.56138699998458196915e+00,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('unit_p95_ms/listen',1.77990810499759355423e+01,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('unit_p95_ms/speak',1.50927345000673085451e+01,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('prefill_mean_ms/listen',8.24960241676308214664e+00,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('prefill_mean_ms/speak',7.50385866686701774597e+00,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('audio_process_mean_ms/listen',1.97575666786481946024e-01,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('audio_process_mean_ms/speak',1.87621333558733255353e-01,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('audio_embed_mean_ms/listen',8.0520267499766,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('audio_embed_mean_ms/speak',7.3162373333082841853e+00,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('generate_mean_ms/speak',1.18850008584558963775e-03,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('tts_mean_ms/speak',1.18850008584558963775e-03,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('real_time_factor',6.71607322382834163315e-03,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('reply_delay_ms',1.42785840240617335436e+03,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('failed_units',0.0,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib',7.6872131790370508142e+00,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('deadline_miss_share',0.0,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('backlog_s',0.0,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('load_s',3.83150328096813720321e-03,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('init_s',8.0166919646860449241e-06,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('run_s',6.343,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('unit_mean_speedup',1.23566364220611873969e-01,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('unit_mean_speedup_low',1.10777113244160061713e-04,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('unit_mean_speedup_high',1.37832138061296291195e+02,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('unit_p95_speedup',6.45598133527380269036e-02,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('unit_p95_speedup_low',0.00414278420596228,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('unit_p95_speedup_high',1.0060793159686773901e+00,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('prefill_mean_speedup',1.17987382047806815821e-01,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('prefill_mean_speedup_low',9.79355860520754158485e-05,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('prefill_mean_speedup_high',1.42144677779258614695e+02,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('audio_process_mean_speedup',9.99029942983994390104e-01,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('audio_process_mean_speedup_low',9.89260404868787635024e-01,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('audio_process_mean_speedup_high',1.00889596113066182248e+00,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('audio_embed_mean_speedup',9.22516844766609472872e-02,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('audio_embed_mean_speedup_low',5.96180065983168203233e-05,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('audio_embed_mean_speedup_high',1.42748370406293815905e+02,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('generate_mean_speedup',8.83253252749037653934e-01,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('generate_mean_speedup_low',3.05655056837876193398e-01,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('generate_mean_speedup_high',2.55234222709278091301e+00,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('tts_mean_speedup',8.83253252749037653934e-01,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('tts_mean_speedup_low',3.05655056837876193398e-01,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('tts_mean_speedup_high',2.55234222709278091301e+00,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('unit_min_ms/listen',0.579535000026226,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('unit_max_ms/listen',2.06036459999158978457e+01,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('unit_p50_ms/listen',7.76301900018006563186e+00,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('prefill_min_ms/listen',0.542609999421984,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('prefill_max_ms/listen',2.05352750001475214958e+01,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('prefill_p50_ms/listen',7.70190300047397613525e+00,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('prefill_p95_ms/listen',1.77341569004580357216e+01,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('audio_process_min_ms/listen',1.58165999688208103179e-01,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('audio_process_max_ms/listen',2.24535000510513782501e-01,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('audio_process_p50_ms/listen',1.96423500077798962593e-01,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('audio_process_p95_ms/listen',2.23163300310261547565e-01,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('audio_embed_min_ms/listen',3.77082999795675277709e-01,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('audio_embed_max_ms/listen',2.03392119999043643465e+01,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('audio_embed_p50_ms/listen',7.47861500014551,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('audio_embed_p95_ms/listen',1.75437071999302105496e+01,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('other_mean_ms/listen',5.94451666887228710733e-02,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('other_min_ms/listen',3.69250006042420864105e-02,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('other_max_ms/listen',1.20250000152736902236e-01,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('other_p50_ms/listen',5.85270002484321594238e-02,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('other_p95_ms/listen',0.0935183500871062,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('units/listen',6.0,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('unit_mean_speedup/listen',1.33201727392868396471e-01,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('unit_mean_speedup_low/listen',1.27348548335750826315e-05,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('unit_mean_speedup_high/listen',1.39323929579989453481e+03,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('unit_p95_speedup/listen',6.39861360996456518535e-02,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('unit_p95_speedup_low/listen',1.93514804077089927654e-03,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('unit_p95_speedup_high/listen',2.11571700288695785374e+00,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('prefill_mean_speedup/listen',1.27766591079423230681e-01,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('prefill_mean_speedup_low/listen',1.11833310480929128539e-05,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('prefill_mean_speedup_high/listen',1.45969941566205739036e+03,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('audio_process_mean_speedup/listen',9.87909859955135138953e-01,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('audio_process_mean_speedup_low/listen',5.12638662331742156474e-01,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('audio_process_mean_speedup_high/listen',1.9038085948441418882e+00,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('audio_embed_mean_speedup/listen',1.010570146781483436e-01,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('audio_embed_mean_speedup_low/listen',5.55816109566389807486e-06,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('audio_embed_mean_speedup_high/listen',1.83739190712313074987e+03,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('unit_min_ms/speak',6.27607000060379505157e-01,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('unit_max_ms/speak',1.56883910000324249271e+01,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('unit_p50_ms/speak',7.54075799998827278614e+00,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('prefill_min_ms/speak',5.86274000350385904312e-01,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('prefill_max_ms/speak',1.56069790003821253776e+01,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('prefill_p50_ms/speak',7.49002650030888617038e+00,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('prefill_p95_ms/speak',1.50132130002602934837e+01,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('audio_process_min_ms/speak',1.57795000355690717697e-01,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('audio_process_max_ms/speak',2.16322000138461589813e-01,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('audio_process_p50_ms/speak',1.87314500333741307258e-01,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('audio_process_p95_ms/speak',2.14364250074140727519e-01,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('audio_embed_min_ms/speak',4.28478999994695186614e-01,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('audio_embed_max_ms/speak',1.5398488000500947237e+01,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('audio_embed_p50_ms/speak',7.28678849991411,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('audio_embed_p95_ms/speak',1.48107260003453120589e+01,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('generate_min_ms/speak',7.31000211089849472045e-04,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('generate_max_ms/speak',2.18399986624717712402e-03,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('generate_p50_ms/speak',1.05149997398257255554e-03,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('generate_p95_ms/speak',1.96849997155368328094e-03,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('tts_min_ms/speak',7.31000211089849472045e-04,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('tts_max_ms/speak',2.18399986624717712402e-03,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('tts_p50_ms/speak',1.05149997398257255554e-03,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('tts_p95_ms/speak',1.96849997155368328094e-03,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('other_mean_ms/speak',5.63398330317189319216e-02,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('other_min_ms/speak',0.0400109994225204,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('other_max_ms/speak',8.020999981090426445e-02,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('other_p50_ms/speak',5.10479996446520090103e-02,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('other_p95_ms/speak',0.0780739999609068,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('units/speak',3.0,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('unit_mean_speedup/speak',1.14627990684138758581e-01,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('unit_mean_speedup_low/speak',9.63620628509702175333e-04,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('unit_mean_speedup_high/speak',1.36356319691953409289e+01,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('unit_p95_speedup/speak',6.51386339948640258334e-02,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('unit_p95_speedup_low/speak',8.86891370353943761517e-03,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('unit_p95_speedup_high/speak',4.78417287680173164421e-01,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('prefill_mean_speedup/speak',1.0895667016615827316e-01,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('prefill_mean_speedup_low/speak',8.57649565600501263308e-04,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('prefill_mean_speedup_high/speak',1.38419658213024252544e+01,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('audio_process_mean_speedup/speak',1.01027519557698219898e+00,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('audio_process_mean_speedup_low/speak',5.14041249362715224613e-01,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('audio_process_mean_speedup_high/speak',1.98555266151008713571e+00,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('audio_embed_mean_speedup/speak',8.42135829549852804598e-02,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('audio_embed_mean_speedup_low/speak',6.39475295800584681883e-04,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('audio_embed_mean_speedup_high/speak',1.10902291311152509931e+01,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('generate_mean_speedup/speak',8.83253252749037653934e-01,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('generate_mean_speedup_low/speak',3.05655056837876193398e-01,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('generate_mean_speedup_high/speak',2.55234222709278091301e+00,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('tts_mean_speedup/speak',8.83253252749037653934e-01,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('tts_mean_speedup_low/speak',3.05655056837876193398e-01,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('tts_mean_speedup_high/speak',2.55234222709278091301e+00,1798687222858,0,0,'d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "latest_metrics" VALUES('latency_ms/default',3.61757148282554439342e+01,1798687235873,0,0,'2b802974097c4843a2610ce38abc0d7a');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/default',1.47647894027345544243e-01,1798687235873,0,0,'2b802974097c4843a2610ce38abc0d7a');
INSERT INTO "latest_metrics" VALUES('build_s',1.51061316634246677048e-04,1798687235873,0,0,'2b802974097c4843a2610ce38abc0d7a');
INSERT INTO "latest_metrics" VALUES('calls_per_sample/default',1.0,1798687235873,0,0,'2b802974097c4843a2610ce38abc0d7a');
INSERT INTO "latest_metrics" VALUES('latency_ms/default',1.21822371156974078591e+01,1798687235873,0,0,'4e53b8b3d43d482993127dee27b370f8');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/default',0.1484375,1798687235873,0,0,'4e53b8b3d43d482993127dee27b370f8');
INSERT INTO "latest_metrics" VALUES('build_s',1.37759101440179573252e-04,1798687235873,0,0,'4e53b8b3d43d482993127dee27b370f8');
INSERT INTO "latest_metrics" VALUES('latency_speedup',2.97120446399573534534e+00,1798687235873,0,0,'4e53b8b3d43d482993127dee27b370f8');
INSERT INTO "latest_metrics" VALUES('latency_speedup_low',2.9602282530696557572e+00,1798687235873,0,0,'4e53b8b3d43d482993127dee27b370f8');
INSERT INTO "latest_metrics" VALUES('latency_speedup_high',2.98222137354232419426e+00,1798687235873,0,0,'4e53b8b3d43d482993127dee27b370f8');
INSERT INTO "latest_metrics" VALUES('calls_per_sample/default',1.0,1798687235873,0,0,'4e53b8b3d43d482993127dee27b370f8');
INSERT INTO "latest_metrics" VALUES('latency_speedup/default',2.97120446399573534534e+00,1798687235873,0,0,'4e53b8b3d43d482993127dee27b370f8');
INSERT INTO "latest_metrics" VALUES('latency_speedup_low/default',2.9602282530696557572e+00,1798687235873,0,0,'4e53b8b3d43d482993127dee27b370f8');
INSERT INTO "latest_metrics" VALUES('latency_speedup_high/default',2.98222137354232419426e+00,1798687235873,0,0,'4e53b8b3d43d482993127dee27b370f8');
INSERT INTO "latest_metrics" VALUES('latency_ms/default',2.41289326836893636141e+01,1798687235873,0,0,'a3448c359afe466d888f8a3503583a14');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/default',0.1484375,1798687235873,0,0,'a3448c359afe466d888f8a3503583a14');
INSERT INTO "latest_metrics" VALUES('build_s',1.46057999692857277832e-04,1798687235873,0,0,'a3448c359afe466d888f8a3503583a14');
INSERT INTO "latest_metrics" VALUES('latency_speedup',1.49831415372008591724e+00,1798687235873,0,0,'a3448c359afe466d888f8a3503583a14');
INSERT INTO "latest_metrics" VALUES('calls_per_sample/default',1.0,1798687235873,0,0,'a3448c359afe466d888f8a3503583a14');
INSERT INTO "latest_metrics" VALUES('latency_speedup/default',1.49831415372008591724e+00,1798687235873,0,0,'a3448c359afe466d888f8a3503583a14');
INSERT INTO "latest_metrics" VALUES('latency_ms/default',6.00539940764659831975e+01,1798687251177,0,0,'899967aa20aa41c8831798330039bf03');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/default',2.93417358702253707738e+01,1798687251177,0,0,'899967aa20aa41c8831798330039bf03');
INSERT INTO "latest_metrics" VALUES('build_s',1.23575845989204723693e-04,1798687251177,0,0,'899967aa20aa41c8831798330039bf03');
INSERT INTO "latest_metrics" VALUES('calls_per_sample/default',1.0,1798687251177,0,0,'899967aa20aa41c8831798330039bf03');
INSERT INTO "latest_metrics" VALUES('latency_ms/default',1.00658854152595836242e+02,1798687251177,0,0,'3176da5efb89490c94ea468d34b3229c');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/default',2.93730462905128852924e+01,1798687251177,0,0,'3176da5efb89490c94ea468d34b3229c');
INSERT INTO "latest_metrics" VALUES('build_s',1.38167458851205749922e-04,1798687251177,0,0,'3176da5efb89490c94ea468d34b3229c');
INSERT INTO "latest_metrics" VALUES('latency_speedup',5.90065852300751703118e-01,1798687251177,0,0,'3176da5efb89490c94ea468d34b3229c');
INSERT INTO "latest_metrics" VALUES('latency_speedup_low',4.39610032998869915132e-01,1798687251177,0,0,'3176da5efb89490c94ea468d34b3229c');
INSERT INTO "latest_metrics" VALUES('latency_speedup_high',7.92014931224983120827e-01,1798687251177,0,0,'3176da5efb89490c94ea468d34b3229c');
INSERT INTO "latest_metrics" VALUES('calls_per_sample/default',1.0,1798687251177,0,0,'3176da5efb89490c94ea468d34b3229c');
INSERT INTO "latest_metrics" VALUES('latency_speedup/default',5.90065852300751703118e-01,1798687251177,0,0,'3176da5efb89490c94ea468d34b3229c');
INSERT INTO "latest_metrics" VALUES('latency_speedup_low/default',4.39610032998869915132e-01,1798687251177,0,0,'3176da5efb89490c94ea468d34b3229c');
INSERT INTO "latest_metrics" VALUES('latency_speedup_high/default',7.92014931224983120827e-01,1798687251177,0,0,'3176da5efb89490c94ea468d34b3229c');
INSERT INTO "latest_metrics" VALUES('latency_ms/default',6.21016643605544160777e+01,1798687267964,0,0,'068e6d1fd42b449a8718ca161d974bea');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/default',2.9314443687430941309e+01,1798687267964,0,0,'068e6d1fd42b449a8718ca161d974bea');
INSERT INTO "latest_metrics" VALUES('build_s',1.04193264355020699207e-04,1798687267964,0,0,'068e6d1fd42b449a8718ca161d974bea');
INSERT INTO "latest_metrics" VALUES('calls_per_sample/default',1.0,1798687267964,0,0,'068e6d1fd42b449a8718ca161d974bea');
INSERT INTO "latest_metrics" VALUES('latency_ms/default',6.3446236105020808794e+01,1798687267964,0,0,'01d00fdc69cb432f8f5352d1c93ef71d');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/default',2.93486221046905733089e+01,1798687267964,0,0,'01d00fdc69cb432f8f5352d1c93ef71d');
INSERT INTO "latest_metrics" VALUES('build_s',1.09356846561407239338e-04,1798687267964,0,0,'01d00fdc69cb432f8f5352d1c93ef71d');
INSERT INTO "latest_metrics" VALUES('latency_speedup',9.8031635256905269582e-01,1798687267964,0,0,'01d00fdc69cb432f8f5352d1c93ef71d');
INSERT INTO "latest_metrics" VALUES('latency_speedup_low',9.02858323316936606239e-01,1798687267964,0,0,'01d00fdc69cb432f8f5352d1c93ef71d');
INSERT INTO "latest_metrics" VALUES('latency_speedup_high',1.06441966175122448845e+00,1798687267964,0,0,'01d00fdc69cb432f8f5352d1c93ef71d');
INSERT INTO "latest_metrics" VALUES('calls_per_sample/default',1.0,1798687267964,0,0,'01d00fdc69cb432f8f5352d1c93ef71d');
INSERT INTO "latest_metrics" VALUES('latency_speedup/default',9.8031635256905269582e-01,1798687267964,0,0,'01d00fdc69cb432f8f5352d1c93ef71d');
INSERT INTO "latest_metrics" VALUES('latency_speedup_low/default',9.02858323316936606239e-01,1798687267964,0,0,'01d00fdc69cb432f8f5352d1c93ef71d');
INSERT INTO "latest_metrics" VALUES('latency_speedup_high/default',1.06441966175122448845e+00,1798687267964,0,0,'01d00fdc69cb432f8f5352d1c93ef71d');
INSERT INTO "latest_metrics" VALUES('latency_ms/default',9.79585931524594570856e+01,1798687267964,0,0,'513cb4fa57744ffc82465d5d03ee83dd');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/default',2.93359241141811786244e+01,1798687267964,0,0,'513cb4fa57744ffc82465d5d03ee83dd');
INSERT INTO "latest_metrics" VALUES('build_s',1.13332903605419186275e-04,1798687267964,0,0,'513cb4fa57744ffc82465d5d03ee83dd');
INSERT INTO "latest_metrics" VALUES('latency_speedup',6.62631889031171872339e-01,1798687267964,0,0,'513cb4fa57744ffc82465d5d03ee83dd');
INSERT INTO "latest_metrics" VALUES('latency_speedup_low',6.07017769223666792122e-01,1798687267964,0,0,'513cb4fa57744ffc82465d5d03ee83dd');
INSERT INTO "latest_metrics" VALUES('latency_speedup_high',7.23341296783738485487e-01,1798687267964,0,0,'513cb4fa57744ffc82465d5d03ee83dd');
INSERT INTO "latest_metrics" VALUES('calls_per_sample/default',1.0,1798687267964,0,0,'513cb4fa57744ffc82465d5d03ee83dd');
INSERT INTO "latest_metrics" VALUES('latency_speedup/default',6.62631889031171872339e-01,1798687267964,0,0,'513cb4fa57744ffc82465d5d03ee83dd');
INSERT INTO "latest_metrics" VALUES('latency_speedup_low/default',6.07017769223666792122e-01,1798687267964,0,0,'513cb4fa57744ffc82465d5d03ee83dd');
INSERT INTO "latest_metrics" VALUES('latency_speedup_high/default',7.23341296783738485487e-01,1798687267964,0,0,'513cb4fa57744ffc82465d5d03ee83dd');
INSERT INTO "latest_metrics" VALUES('latency_ms/default',6.20271040077788313746e+01,1798687290211,0,0,'519c1d82be2f4efe8d845dcdd6cf984e');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/default',2.93796859003571348978e+01,1798687290211,0,0,'519c1d82be2f4efe8d845dcdd6cf984e');
INSERT INTO "latest_metrics" VALUES('build_s',1.45757906775798674664e-04,1798687290211,0,0,'519c1d82be2f4efe8d845dcdd6cf984e');
INSERT INTO "latest_metrics" VALUES('calls_per_sample/default',1.0,1798687290211,0,0,'519c1d82be2f4efe8d845dcdd6cf984e');
INSERT INTO "latest_metrics" VALUES('latency_ms/default',1.07008486764938496097e+02,1798687290211,0,0,'4cd20b3b1df3437b849f8a9225e5971d');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/default',2.93749980265665477929e+01,1798687290211,0,0,'4cd20b3b1df3437b849f8a9225e5971d');
INSERT INTO "latest_metrics" VALUES('build_s',1.4170661799936301638e-04,1798687290211,0,0,'4cd20b3b1df3437b849f8a9225e5971d');
INSERT INTO "latest_metrics" VALUES('latency_speedup',0.586454077806081,1798687290211,0,0,'4cd20b3b1df3437b849f8a9225e5971d');
INSERT INTO "latest_metrics" VALUES('latency_speedup_low',5.42864707985323713401e-01,1798687290211,0,0,'4cd20b3b1df3437b849f8a9225e5971d');
INSERT INTO "latest_metrics" VALUES('latency_speedup_high',6.33543459938233910477e-01,1798687290211,0,0,'4cd20b3b1df3437b849f8a9225e5971d');
INSERT INTO "latest_metrics" VALUES('calls_per_sample/default',1.0,1798687290211,0,0,'4cd20b3b1df3437b849f8a9225e5971d');
INSERT INTO "latest_metrics" VALUES('latency_speedup/default',0.586454077806081,1798687290211,0,0,'4cd20b3b1df3437b849f8a9225e5971d');
INSERT INTO "latest_metrics" VALUES('latency_speedup_low/default',5.42864707985323713401e-01,1798687290211,0,0,'4cd20b3b1df3437b849f8a9225e5971d');
INSERT INTO "latest_metrics" VALUES('latency_speedup_high/default',6.33543459938233910477e-01,1798687290211,0,0,'4cd20b3b1df3437b849f8a9225e5971d');
INSERT INTO "latest_metrics" VALUES('latency_ms/default',1.0279516653625546496e+02,1798687290211,0,0,'376ecaccb3124beab23938a23f43f7e2');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/default',2.93726559798720323604e+01,1798687290211,0,0,'376ecaccb3124beab23938a23f43f7e2');
INSERT INTO "latest_metrics" VALUES('build_s',1.50090412277979328445e-04,1798687290211,0,0,'376ecaccb3124beab23938a23f43f7e2');
INSERT INTO "latest_metrics" VALUES('latency_speedup',6.0462827469589275342e-01,1798687290211,0,0,'376ecaccb3124beab23938a23f43f7e2');
INSERT INTO "latest_metrics" VALUES('latency_speedup_low',4.75930350524875367401e-01,1798687290211,0,0,'376ecaccb3124beab23938a23f43f7e2');
INSERT INTO "latest_metrics" VALUES('latency_speedup_high',7.68127836685684184381e-01,1798687290211,0,0,'376ecaccb3124beab23938a23f43f7e2');
INSERT INTO "latest_metrics" VALUES('calls_per_sample/default',1.0,1798687290211,0,0,'376ecaccb3124beab23938a23f43f7e2');
INSERT INTO "latest_metrics" VALUES('latency_speedup/default',6.0462827469589275342e-01,1798687290211,0,0,'376ecaccb3124beab23938a23f43f7e2');
INSERT INTO "latest_metrics" VALUES('latency_speedup_low/default',4.75930350524875367401e-01,1798687290211,0,0,'376ecaccb3124beab23938a23f43f7e2');
INSERT INTO "latest_metrics" VALUES('latency_speedup_high/default',7.68127836685684184381e-01,1798687290211,0,0,'376ecaccb3124beab23938a23f43f7e2');
INSERT INTO "latest_metrics" VALUES('latency_ms/default',74.8964871799209,1798687312088,0,0,'f51b5c0090574e64a2d48e1013aaf215');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/default',2.93857399321853520737e+01,1798687312088,0,0,'f51b5c0090574e64a2d48e1013aaf215');
INSERT INTO "latest_metrics" VALUES('build_s',1.15401458426183666536e-04,1798687312088,0,0,'f51b5c0090574e64a2d48e1013aaf215');
INSERT INTO "latest_metrics" VALUES('calls_per_sample/default',1.0,1798687312088,0,0,'f51b5c0090574e64a2d48e1013aaf215');
INSERT INTO "latest_metrics" VALUES('latency_ms/default',118.425684985877,1798687312088,0,0,'680ec9037032429ca803c82c5e36d0cb');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/default',2.93505787403618860764e+01,1798687312088,0,0,'680ec9037032429ca803c82c5e36d0cb');
INSERT INTO "latest_metrics" VALUES('build_s',1.41828546038924401245e-04,1798687312088,0,0,'680ec9037032429ca803c82c5e36d0cb');
INSERT INTO "latest_metrics" VALUES('latency_speedup',6.28532524971922801348e-01,1798687312088,0,0,'680ec9037032429ca803c82c5e36d0cb');
INSERT INTO "latest_metrics" VALUES('latency_speedup_low',5.09301037338857565117e-01,1798687312088,0,0,'680ec9037032429ca803c82c5e36d0cb');
INSERT INTO "latest_metrics" VALUES('latency_speedup_high',7.75677067165949307714e-01,1798687312088,0,0,'680ec9037032429ca803c82c5e36d0cb');
INSERT INTO "latest_metrics" VALUES('calls_per_sample/default',1.0,1798687312088,0,0,'680ec9037032429ca803c82c5e36d0cb');
INSERT INTO "latest_metrics" VALUES('latency_speedup/default',6.28532524971922801348e-01,1798687312088,0,0,'680ec9037032429ca803c82c5e36d0cb');
INSERT INTO "latest_metrics" VALUES('latency_speedup_low/default',5.09301037338857565117e-01,1798687312088,0,0,'680ec9037032429ca803c82c5e36d0cb');
INSERT INTO "latest_metrics" VALUES('latency_speedup_high/default',7.75677067165949307714e-01,1798687312088,0,0,'680ec9037032429ca803c82c5e36d0cb');
INSERT INTO "latest_metrics" VALUES('latency_ms/default',1.15907492360267539766e+02,1798687312088,0,0,'f3cbe6b0bfa14e4baced94e150333685');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/default',2.93847623141866343132e+01,1798687312088,0,0,'f3cbe6b0bfa14e4baced94e150333685');
INSERT INTO "latest_metrics" VALUES('build_s',1.20542551366277056164e-04,1798687312088,0,0,'f3cbe6b0bfa14e4baced94e150333685');
INSERT INTO "latest_metrics" VALUES('latency_speedup',6.43790681865905822789e-01,1798687312088,0,0,'f3cbe6b0bfa14e4baced94e150333685');
INSERT INTO "latest_metrics" VALUES('latency_speedup_low',5.23460075402182534176e-01,1798687312088,0,0,'f3cbe6b0bfa14e4baced94e150333685');
INSERT INTO "latest_metrics" VALUES('latency_speedup_high',7.91782337437916150513e-01,1798687312088,0,0,'f3cbe6b0bfa14e4baced94e150333685');
INSERT INTO "latest_metrics" VALUES('calls_per_sample/default',1.0,1798687312088,0,0,'f3cbe6b0bfa14e4baced94e150333685');
INSERT INTO "latest_metrics" VALUES('latency_speedup/default',6.43790681865905822789e-01,1798687312088,0,0,'f3cbe6b0bfa14e4baced94e150333685');
INSERT INTO "latest_metrics" VALUES('latency_speedup_low/default',5.23460075402182534176e-01,1798687312088,0,0,'f3cbe6b0bfa14e4baced94e150333685');
INSERT INTO "latest_metrics" VALUES('latency_speedup_high/default',7.91782337437916150513e-01,1798687312088,0,0,'f3cbe6b0bfa14e4baced94e150333685');
INSERT INTO "latest_metrics" VALUES('latency_ms/default',7.07164248269258450835e+01,1798687323308,0,0,'20ffdbe3f08048b4a201592322bfe309');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/default',2.93818352395568460622e+01,1798687323308,0,0,'20ffdbe3f08048b4a201592322bfe309');
INSERT INTO "latest_metrics" VALUES('build_s',1.25900114195113784539e-04,1798687323308,0,0,'20ffdbe3f08048b4a201592322bfe309');
INSERT INTO "latest_metrics" VALUES('calls_per_sample/default',1.0,1798687323308,0,0,'20ffdbe3f08048b4a201592322bfe309');
INSERT INTO "latest_metrics" VALUES('latency_ms/default',1.12479432620075058934e+02,1798687323308,0,0,'148b69be0e0449a785f7c0065560d430');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/default',2.93671849020681676725e+01,1798687323308,0,0,'148b69be0e0449a785f7c0065560d430');
INSERT INTO "latest_metrics" VALUES('build_s',1.23285993688084828667e-04,1798687323308,0,0,'148b69be0e0449a785f7c0065560d430');
INSERT INTO "latest_metrics" VALUES('latency_speedup',6.2637435881244518665e-01,1798687323308,0,0,'148b69be0e0449a785f7c0065560d430');
INSERT INTO "latest_metrics" VALUES('latency_speedup_low',5.00786819872503063955e-01,1798687323308,0,0,'148b69be0e0449a785f7c0065560d430');
INSERT INTO "latest_metrics" VALUES('latency_speedup_high',7.83456796002718669491e-01,1798687323308,0,0,'148b69be0e0449a785f7c0065560d430');
INSERT INTO "latest_metrics" VALUES('calls_per_sample/default',1.0,1798687323308,0,0,'148b69be0e0449a785f7c0065560d430');
INSERT INTO "latest_metrics" VALUES('latency_speedup/default',6.2637435881244518665e-01,1798687323308,0,0,'148b69be0e0449a785f7c0065560d430');
INSERT INTO "latest_metrics" VALUES('latency_speedup_low/default',5.00786819872503063955e-01,1798687323308,0,0,'148b69be0e0449a785f7c0065560d430');
INSERT INTO "latest_metrics" VALUES('latency_speedup_high/default',7.83456796002718669491e-01,1798687323308,0,0,'148b69be0e0449a785f7c0065560d430');
INSERT INTO "latest_metrics" VALUES('eager_ms/2x64x64',2.15031587307732661995e-02,1798687330617,0,0,'826ac14aae5f4defb7a932cef87ad9b5');
INSERT INTO "latest_metrics" VALUES('weights_mib/2x64x64',0.0078125,1798687330617,0,0,'826ac14aae5f4defb7a932cef87ad9b5');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/2x64x64',0.017578125,1798687330617,0,0,'826ac14aae5f4defb7a932cef87ad9b5');
INSERT INTO "latest_metrics" VALUES('cache_mib',32.0,1798687330617,0,0,'826ac14aae5f4defb7a932cef87ad9b5');
INSERT INTO "latest_metrics" VALUES('eager_gflops_per_s/2x64x64',7.61934569945427853099e-01,1798687330617,0,0,'826ac14aae5f4defb7a932cef87ad9b5');
INSERT INTO "latest_metrics" VALUES('eager_gb_per_s/2x64x64',4.04777740283508546959e-01,1798687330617,0,0,'826ac14aae5f4defb7a932cef87ad9b5');
INSERT INTO "latest_metrics" VALUES('quantized_layers/2x64x64',0.0,1798687330617,0,0,'826ac14aae5f4defb7a932cef87ad9b5');
INSERT INTO "latest_metrics" VALUES('quantizable_layers/2x64x64',1.0,1798687330617,0,0,'826ac14aae5f4defb7a932cef87ad9b5');
INSERT INTO "latest_metrics" VALUES('eager_ms/2x64x64',3.66727636149443911306e-02,1798687330617,0,0,'20bf1b45ea634c0086de728174c11500');
INSERT INTO "latest_metrics" VALUES('sqnr_db/2x64x64',4.60845775832005557495e+01,1798687330617,0,0,'20bf1b45ea634c0086de728174c11500');
INSERT INTO "latest_metrics" VALUES('weights_mib/2x64x64',0.00421142578125,1798687330617,0,0,'20bf1b45ea634c0086de728174c11500');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/2x64x64',0.02178955078125,1798687330617,0,0,'20bf1b45ea634c0086de728174c11500');
INSERT INTO "latest_metrics" VALUES('cache_mib',32.0,1798687330617,0,0,'20bf1b45ea634c0086de728174c11500');
INSERT INTO "latest_metrics" VALUES('eager_speedup',5.86352284669666712346e-01,1798687330617,0,0,'20bf1b45ea634c0086de728174c11500');
INSERT INTO "latest_metrics" VALUES('eager_speedup_low',0.342331946502144,1798687330617,0,0,'20bf1b45ea634c0086de728174c11500');
INSERT INTO "latest_metrics" VALUES('eager_speedup_high',1.00431468710497551199e+00,1798687330617,0,0,'20bf1b45ea634c0086de728174c11500');
INSERT INTO "latest_metrics" VALUES('eager_gflops_per_s/2x64x64',4.46762075856301565934e-01,1798687330617,0,0,'20bf1b45ea634c0086de728174c11500');
INSERT INTO "latest_metrics" VALUES('eager_gb_per_s/2x64x64',1.34377655628653225328e-01,1798687330617,0,0,'20bf1b45ea634c0086de728174c11500');
INSERT INTO "latest_metrics" VALUES('quantized_layers/2x64x64',1.0,1798687330617,0,0,'20bf1b45ea634c0086de728174c11500');
INSERT INTO "latest_metrics" VALUES('quantizable_layers/2x64x64',1.0,1798687330617,0,0,'20bf1b45ea634c0086de728174c11500');
INSERT INTO "latest_metrics" VALUES('eager_speedup/2x64x64',5.86352284669666712346e-01,1798687330617,0,0,'20bf1b45ea634c0086de728174c11500');
INSERT INTO "latest_metrics" VALUES('eager_speedup_low/2x64x64',0.342331946502144,1798687330617,0,0,'20bf1b45ea634c0086de728174c11500');
INSERT INTO "latest_metrics" VALUES('eager_speedup_high/2x64x64',1.00431468710497551199e+00,1798687330617,0,0,'20bf1b45ea634c0086de728174c11500');
INSERT INTO "latest_metrics" VALUES('eager_ms/2x64x64',8.17350579168586721667e-03,1798687334585,0,0,'e6fe3fa11b25486da00209f4e5ba4257');
INSERT INTO "latest_metrics" VALUES('weights_mib/2x64x64',0.015625,1798687334585,0,0,'e6fe3fa11b25486da00209f4e5ba4257');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/2x64x64',0.0166015625,1798687334585,0,0,'e6fe3fa11b25486da00209f4e5ba4257');
INSERT INTO "latest_metrics" VALUES('cache_mib',32.0,1798687334585,0,0,'e6fe3fa11b25486da00209f4e5ba4257');
INSERT INTO "latest_metrics" VALUES('eager_gflops_per_s/2x64x64',2.00452540410088131395e+00,1798687334585,0,0,'e6fe3fa11b25486da00209f4e5ba4257');
INSERT INTO "latest_metrics" VALUES('eager_gb_per_s/2x64x64',2.12980824185718642382e+00,1798687334585,0,0,'e6fe3fa11b25486da00209f4e5ba4257');
INSERT INTO "latest_metrics" VALUES('quantized_layers/2x64x64',0.0,1798687334585,0,0,'e6fe3fa11b25486da00209f4e5ba4257');
INSERT INTO "latest_metrics" VALUES('quantizable_layers/2x64x64',1.0,1798687334585,0,0,'e6fe3fa11b25486da00209f4e5ba4257');
INSERT INTO "latest_metrics" VALUES('eager_ms/4x64x64',1.89792994051281443956e-02,1798687342531,0,0,'e1fcb67287f3478aae620391c1627e24');
INSERT INTO "latest_metrics" VALUES('weights_mib/4x64x64',0.0078125,1798687342531,0,0,'e1fcb67287f3478aae620391c1627e24');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/4x64x64',0.0185546875,1798687342531,0,0,'e1fcb67287f3478aae620391c1627e24');
INSERT INTO "latest_metrics" VALUES('cache_mib',32.0,1798687342531,0,0,'e1fcb67287f3478aae620391c1627e24');
INSERT INTO "latest_metrics" VALUES('eager_gflops_per_s/4x64x64',1.72651262307112340899e+00,1798687342531,0,0,'e1fcb67287f3478aae620391c1627e24');
INSERT INTO "latest_metrics" VALUES('eager_gb_per_s/4x64x64',4.8558167523875350735e-01,1798687342531,0,0,'e1fcb67287f3478aae620391c1627e24');
INSERT INTO "latest_metrics" VALUES('quantized_layers/4x64x64',0.0,1798687342531,0,0,'e1fcb67287f3478aae620391c1627e24');
INSERT INTO "latest_metrics" VALUES('quantizable_layers/4x64x64',1.0,1798687342531,0,0,'e1fcb67287f3478aae620391c1627e24');
INSERT INTO "latest_metrics" VALUES('eager_ms/4x64x64',3.50169240719046120924e-02,1798687342531,0,0,'c1c2c49bbd7b479dab255d532fc2266b');
INSERT INTO "latest_metrics" VALUES('sqnr_db/4x64x64',4.64579571236975397141e+01,1798687342531,0,0,'c1c2c49bbd7b479dab255d532fc2266b');
INSERT INTO "latest_metrics" VALUES('weights_mib/4x64x64',0.00421142578125,1798687342531,0,0,'c1c2c49bbd7b479dab255d532fc2266b');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/4x64x64',0.02276611328125,1798687342531,0,0,'c1c2c49bbd7b479dab255d532fc2266b');
INSERT INTO "latest_metrics" VALUES('cache_mib',32.0,1798687342531,0,0,'c1c2c49bbd7b479dab255d532fc2266b');
INSERT INTO "latest_metrics" VALUES('eager_speedup',5.42003614199681904572e-01,1798687342531,0,0,'c1c2c49bbd7b479dab255d532fc2266b');
INSERT INTO "latest_metrics" VALUES('eager_speedup_low',3.69950807224294520025e-01,1798687342531,0,0,'c1c2c49bbd7b479dab255d532fc2266b');
INSERT INTO "latest_metrics" VALUES('eager_speedup_high',7.94072920152898653611e-01,1798687342531,0,0,'c1c2c49bbd7b479dab255d532fc2266b');
INSERT INTO "latest_metrics" VALUES('eager_gflops_per_s/4x64x64',0.935776081665922,1798687342531,0,0,'c1c2c49bbd7b479dab255d532fc2266b');
INSERT INTO "latest_metrics" VALUES('eager_gb_per_s/4x64x64',1.55353451057819086367e-01,1798687342531,0,0,'c1c2c49bbd7b479dab255d532fc2266b');
INSERT INTO "latest_metrics" VALUES('quantized_layers/4x64x64',1.0,1798687342531,0,0,'c1c2c49bbd7b479dab255d532fc2266b');
INSERT INTO "latest_metrics" VALUES('quantizable_layers/4x64x64',1.0,1798687342531,0,0,'c1c2c49bbd7b479dab255d532fc2266b');
INSERT INTO "latest_metrics" VALUES('eager_speedup/4x64x64',5.42003614199681904572e-01,1798687342531,0,0,'c1c2c49bbd7b479dab255d532fc2266b');
INSERT INTO "latest_metrics" VALUES('eager_speedup_low/4x64x64',3.69950807224294520025e-01,1798687342531,0,0,'c1c2c49bbd7b479dab255d532fc2266b');
INSERT INTO "latest_metrics" VALUES('eager_speedup_high/4x64x64',7.94072920152898653611e-01,1798687342531,0,0,'c1c2c49bbd7b479dab255d532fc2266b');
CREATE TABLE logged_model_metrics (
	model_id VARCHAR(36) NOT NULL, 
	metric_name VARCHAR(500) NOT NULL, 
	metric_timestamp_ms BIGINT NOT NULL, 
	metric_step BIGINT NOT NULL, 
	metric_value FLOAT, 
	experiment_id INTEGER NOT NULL, 
	run_id VARCHAR(32) NOT NULL, 
	dataset_uuid VARCHAR(36), 
	dataset_name VARCHAR(500), 
	dataset_digest VARCHAR(36), 
	CONSTRAINT logged_model_metrics_pk PRIMARY KEY (model_id, metric_name, metric_timestamp_ms, metric_step, run_id), 
	CONSTRAINT fk_logged_model_metrics_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id), 
	CONSTRAINT fk_logged_model_metrics_model_id FOREIGN KEY(model_id) REFERENCES logged_models (model_id) ON DELETE CASCADE, 
	CONSTRAINT fk_logged_model_metrics_run_id FOREIGN KEY(run_id) REFERENCES runs (run_uuid) ON DELETE CASCADE
);
CREATE TABLE logged_model_params (
	model_id VARCHAR(36) NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	param_key VARCHAR(255) NOT NULL, 
	param_value TEXT NOT NULL, 
	CONSTRAINT logged_model_params_pk PRIMARY KEY (model_id, param_key), 
	CONSTRAINT fk_logged_model_params_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id), 
	CONSTRAINT fk_logged_model_params_model_id FOREIGN KEY(model_id) REFERENCES logged_models (model_id) ON DELETE CASCADE
);
CREATE TABLE logged_model_tags (
	model_id VARCHAR(36) NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	tag_key VARCHAR(255) NOT NULL, 
	tag_value TEXT NOT NULL, 
	CONSTRAINT logged_model_tags_pk PRIMARY KEY (model_id, tag_key), 
	CONSTRAINT fk_logged_model_tags_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id), 
	CONSTRAINT fk_logged_model_tags_model_id FOREIGN KEY(model_id) REFERENCES logged_models (model_id) ON DELETE CASCADE
);
CREATE TABLE logged_models (
	model_id VARCHAR(36) NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	name VARCHAR(500) NOT NULL, 
	artifact_location VARCHAR(1000) NOT NULL, 
	creation_timestamp_ms BIGINT NOT NULL, 
	last_updated_timestamp_ms BIGINT NOT NULL, 
	status INTEGER NOT NULL, 
	lifecycle_stage VARCHAR(32), 
	model_type VARCHAR(500), 
	source_run_id VARCHAR(32), 
	status_message VARCHAR(1000), 
	CONSTRAINT logged_models_pk PRIMARY KEY (model_id), 
	CONSTRAINT logged_models_lifecycle_stage_check CHECK (lifecycle_stage IN ('active', 'deleted')), 
	CONSTRAINT fk_logged_models_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id) ON DELETE CASCADE
);
CREATE TABLE mcp_access_endpoints (
	id VARCHAR(36) NOT NULL, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	server_name VARCHAR(256) NOT NULL, 
	server_version VARCHAR(128), 
	server_alias VARCHAR(256), 
	url VARCHAR(2048) NOT NULL, 
	transport_type VARCHAR(32) DEFAULT 'streamable-http' NOT NULL, 
	created_by VARCHAR(256), 
	last_updated_by VARCHAR(256), 
	created_at BIGINT NOT NULL, 
	last_updated_at BIGINT NOT NULL, 
	CONSTRAINT mcp_access_endpoints_pk PRIMARY KEY (id), 
	CONSTRAINT mcp_access_endpoints_server_fkey FOREIGN KEY(workspace, server_name) REFERENCES mcp_servers (workspace, name) ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE mcp_server_aliases (
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	name VARCHAR(256) NOT NULL, 
	alias VARCHAR(256) NOT NULL, 
	version VARCHAR(128) NOT NULL, 
	CONSTRAINT mcp_server_aliases_pk PRIMARY KEY (workspace, name, alias), 
	CONSTRAINT mcp_server_aliases_server_fkey FOREIGN KEY(workspace, name) REFERENCES mcp_servers (workspace, name) ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE mcp_server_tags (
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	name VARCHAR(256) NOT NULL, 
	"key" VARCHAR(250) NOT NULL, 
	value VARCHAR(5000), 
	CONSTRAINT mcp_server_tags_pk PRIMARY KEY (workspace, name, "key"), 
	CONSTRAINT mcp_server_tags_server_fkey FOREIGN KEY(workspace, name) REFERENCES mcp_servers (workspace, name) ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE mcp_server_version_tags (
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	name VARCHAR(256) NOT NULL, 
	version VARCHAR(128) NOT NULL, 
	"key" VARCHAR(250) NOT NULL, 
	value VARCHAR(5000), 
	CONSTRAINT mcp_server_version_tags_pk PRIMARY KEY (workspace, name, version, "key"), 
	CONSTRAINT mcp_server_version_tags_version_fkey FOREIGN KEY(workspace, name, version) REFERENCES mcp_server_versions (workspace, name, version) ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE mcp_server_versions (
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	name VARCHAR(256) NOT NULL, 
	version VARCHAR(128) NOT NULL, 
	version_major INTEGER NOT NULL, 
	version_minor INTEGER NOT NULL, 
	version_patch INTEGER NOT NULL, 
	version_prerelease_sort_key VARCHAR(512) NOT NULL, 
	server_json JSON NOT NULL, 
	status VARCHAR(20) DEFAULT 'draft' NOT NULL, 
	tools JSON, 
	source VARCHAR(512), 
	connect_options JSON, 
	created_by VARCHAR(256), 
	last_updated_by VARCHAR(256), 
	created_at BIGINT NOT NULL, 
	last_updated_at BIGINT NOT NULL, 
	CONSTRAINT mcp_server_versions_pk PRIMARY KEY (workspace, name, version), 
	CONSTRAINT mcp_server_versions_server_fkey FOREIGN KEY(workspace, name) REFERENCES mcp_servers (workspace, name) ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE mcp_servers (
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	name VARCHAR(256) NOT NULL, 
	display_name VARCHAR(256), 
	description TEXT, 
	icons JSON, 
	created_by VARCHAR(256), 
	last_updated_by VARCHAR(256), 
	created_at BIGINT NOT NULL, 
	last_updated_at BIGINT NOT NULL, 
	CONSTRAINT mcp_servers_pk PRIMARY KEY (workspace, name)
);
CREATE TABLE "metrics" (
	"key" VARCHAR(250) NOT NULL, 
	value FLOAT NOT NULL, 
	timestamp BIGINT NOT NULL, 
	run_uuid VARCHAR(32) NOT NULL, 
	step BIGINT DEFAULT '0' NOT NULL, 
	is_nan BOOLEAN DEFAULT '0' NOT NULL, 
	CONSTRAINT metric_pk PRIMARY KEY ("key", timestamp, step, run_uuid, value, is_nan), 
	FOREIGN KEY(run_uuid) REFERENCES runs (run_uuid), 
	CHECK (is_nan IN (0, 1))
);
INSERT INTO "metrics" VALUES('latency_ms/default',1.23444748902193435213e+01,1798687022053,'4a026a2401a640c9ae87ff187506f738',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/default',1.40570736058176437577e-01,1798687022053,'4a026a2401a640c9ae87ff187506f738',0,0);
INSERT INTO "metrics" VALUES('build_s',1.54334519441463803753e-04,1798687022053,'4a026a2401a640c9ae87ff187506f738',0,0);
INSERT INTO "metrics" VALUES('calls_per_sample/default',1.0,1798687022053,'4a026a2401a640c9ae87ff187506f738',0,0);
INSERT INTO "metrics" VALUES('latency_ms/default',3.61516122828845425378e+01,1798687022053,'58d15a5df5eb4376836a6ac5285ca85e',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/default',1.40570736058176437577e-01,1798687022053,'58d15a5df5eb4376836a6ac5285ca85e',0,0);
INSERT INTO "metrics" VALUES('build_s',1.40207080502358435872e-04,1798687022053,'58d15a5df5eb4376836a6ac5285ca85e',0,0);
INSERT INTO "metrics" VALUES('latency_speedup',3.41464020847105087508e-01,1798687022053,'58d15a5df5eb4376836a6ac5285ca85e',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_low',0.280030720731726,1798687022053,'58d15a5df5eb4376836a6ac5285ca85e',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_high',4.16374593574591056466e-01,1798687022053,'58d15a5df5eb4376836a6ac5285ca85e',0,0);
INSERT INTO "metrics" VALUES('calls_per_sample/default',1.0,1798687022053,'58d15a5df5eb4376836a6ac5285ca85e',0,0);
INSERT INTO "metrics" VALUES('latency_speedup/default',3.41464020847105087508e-01,1798687022053,'58d15a5df5eb4376836a6ac5285ca85e',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_low/default',0.280030720731726,1798687022053,'58d15a5df5eb4376836a6ac5285ca85e',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_high/default',4.16374593574591056466e-01,1798687022053,'58d15a5df5eb4376836a6ac5285ca85e',0,0);
INSERT INTO "metrics" VALUES('latency_ms/n4',7.77098626305074472418e-04,1798687035264,'4d0407ef648d4ffca96abcd98a02b5af',0,0);
INSERT INTO "metrics" VALUES('latency_ms/n8',0.000672191702904978,1798687035264,'4d0407ef648d4ffca96abcd98a02b5af',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/n4',0.09765625,1798687035264,'4d0407ef648d4ffca96abcd98a02b5af',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/n8',1.11310991006054710306e-01,1798687035264,'4d0407ef648d4ffca96abcd98a02b5af',0,0);
INSERT INTO "metrics" VALUES('calls_per_sample/n4',2.45482279104985609595e+04,1798687035264,'4d0407ef648d4ffca96abcd98a02b5af',0,0);
INSERT INTO "metrics" VALUES('build_s/n4',2.62445209958269559669e-04,1798687035264,'4d0407ef648d4ffca96abcd98a02b5af',0,0);
INSERT INTO "metrics" VALUES('calls_per_sample/n8',35801.9109226346,1798687035264,'4d0407ef648d4ffca96abcd98a02b5af',0,0);
INSERT INTO "metrics" VALUES('build_s/n8',7.51411200782171e-05,1798687035264,'4d0407ef648d4ffca96abcd98a02b5af',0,0);
INSERT INTO "metrics" VALUES('latency_ms/n4',7.84341525033313189362e-04,1798687035264,'a3428ff4c81c4d22961385055a126c60',0,0);
INSERT INTO "metrics" VALUES('latency_ms/n8',5.96969417657360447784e-04,1798687035264,'a3428ff4c81c4d22961385055a126c60',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/n4',9.75780937249749596995e-02,1798687035264,'a3428ff4c81c4d22961385055a126c60',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/n8',1.09305223278384502916e-01,1798687035264,'a3428ff4c81c4d22961385055a126c60',0,0);
INSERT INTO "metrics" VALUES('latency_speedup',1.05622392024162836676e+00,1798687035264,'a3428ff4c81c4d22961385055a126c60',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_low',1.30534497849362773891e-01,1798687035264,'a3428ff4c81c4d22961385055a126c60',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_high',8.5464684667344421598e+00,1798687035264,'a3428ff4c81c4d22961385055a126c60',0,0);
INSERT INTO "metrics" VALUES('calls_per_sample/n4',2.31817203439943477849e+04,1798687035264,'a3428ff4c81c4d22961385055a126c60',0,0);
INSERT INTO "metrics" VALUES('build_s/n4',2.01422893931409537808e-04,1798687035264,'a3428ff4c81c4d22961385055a126c60',0,0);
INSERT INTO "metrics" VALUES('latency_speedup/n4',9.90765631428310866724e-01,1798687035264,'a3428ff4c81c4d22961385055a126c60',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_low/n4',2.27356363492508921353e-02,1798687035264,'a3428ff4c81c4d22961385055a126c60',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_high/n4',4.31752391417837912959e+01,1798687035264,'a3428ff4c81c4d22961385055a126c60',0,0);
INSERT INTO "metrics" VALUES('calls_per_sample/n8',2.83047729720624738538e+04,1798687035264,'a3428ff4c81c4d22961385055a126c60',0,0);
INSERT INTO "metrics" VALUES('build_s/n8',9.32611031886446139628e-05,1798687035264,'a3428ff4c81c4d22961385055a126c60',0,0);
INSERT INTO "metrics" VALUES('latency_speedup/n8',1.1260069327216224444e+00,1798687035264,'a3428ff4c81c4d22961385055a126c60',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_low/n8',7.49451428015413867456e-01,1798687035264,'a3428ff4c81c4d22961385055a126c60',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_high/n8',1.69175955257647436802e+00,1798687035264,'a3428ff4c81c4d22961385055a126c60',0,0);
INSERT INTO "metrics" VALUES('total_ms/ctx8-b1',1.27011163463246617771e+02,1798687073699,'22ae078e16784d8ca3b0a7cec9c625f4',0,0);
INSERT INTO "metrics" VALUES('total_ms/ctx16-b1',1.38725389893724212694e+02,1798687073699,'22ae078e16784d8ca3b0a7cec9c625f4',0,0);
INSERT INTO "metrics" VALUES('ttft_ms/ctx8-b1',4.90773393810954345912e+01,1798687073699,'22ae078e16784d8ca3b0a7cec9c625f4',0,0);
INSERT INTO "metrics" VALUES('ttft_ms/ctx16-b1',5.95505527739872704291e+01,1798687073699,'22ae078e16784d8ca3b0a7cec9c625f4',0,0);
INSERT INTO "metrics" VALUES('decode_tokens_per_s/ctx8-b1',2.57668368729661203522e+01,1798687073699,'22ae078e16784d8ca3b0a7cec9c625f4',0,0);
INSERT INTO "metrics" VALUES('decode_tokens_per_s/ctx16-b1',2.60656222869532783192e+01,1798687073699,'22ae078e16784d8ca3b0a7cec9c625f4',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/ctx8-b1',1.68833968909154066295e+02,1798687073699,'22ae078e16784d8ca3b0a7cec9c625f4',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/ctx16-b1',1.71748042865912964316e+02,1798687073699,'22ae078e16784d8ca3b0a7cec9c625f4',0,0);
INSERT INTO "metrics" VALUES('weights_mib',156.23583984375,1798687073699,'22ae078e16784d8ca3b0a7cec9c625f4',0,0);
INSERT INTO "metrics" VALUES('perplexity',4.83230380969297783604e+01,1798687073699,'22ae078e16784d8ca3b0a7cec9c625f4',0,0);
INSERT INTO "metrics" VALUES('resident_memory_mib',1.62603515613269792089e+02,1798687073699,'22ae078e16784d8ca3b0a7cec9c625f4',0,0);
INSERT INTO "metrics" VALUES('rss_before_load_mib',3.08041015569273383782e+02,1798687073699,'22ae078e16784d8ca3b0a7cec9c625f4',0,0);
INSERT INTO "metrics" VALUES('rss_after_load_mib',4.76246093349503610151e+02,1798687073699,'22ae078e16784d8ca3b0a7cec9c625f4',0,0);
INSERT INTO "metrics" VALUES('load_s',1.42704716199962411415e+00,1798687073699,'22ae078e16784d8ca3b0a7cec9c625f4',0,0);
INSERT INTO "metrics" VALUES('first_forward_ms',8.29021326690218103312e+01,1798687073699,'22ae078e16784d8ca3b0a7cec9c625f4',0,0);
INSERT INTO "metrics" VALUES('quantized_layers',0.0,1798687073699,'22ae078e16784d8ca3b0a7cec9c625f4',0,0);
INSERT INTO "metrics" VALUES('quantizable_layers',24.0,1798687073699,'22ae078e16784d8ca3b0a7cec9c625f4',0,0);
INSERT INTO "metrics" VALUES('prefill_tokens_per_s/ctx8-b1',1.63008021642705216436e+02,1798687073699,'22ae078e16784d8ca3b0a7cec9c625f4',0,0);
INSERT INTO "metrics" VALUES('decode_ms/ctx8-b1',7.76191509210177201785e+01,1798687073699,'22ae078e16784d8ca3b0a7cec9c625f4',0,0);
INSERT INTO "metrics" VALUES('token_latency_p50_ms/ctx8-b1',3.95850475748878452e+01,1798687073699,'22ae078e16784d8ca3b0a7cec9c625f4',0,0);
INSERT INTO "metrics" VALUES('token_latency_p99_ms/ctx8-b1',4.28052829904538043601e+01,1798687073699,'22ae078e16784d8ca3b0a7cec9c625f4',0,0);
INSERT INTO "metrics" VALUES('prompt_tokens/ctx8-b1',8.0,1798687073699,'22ae078e16784d8ca3b0a7cec9c625f4',0,0);
INSERT INTO "metrics" VALUES('new_tokens/ctx8-b1',3.0,1798687073699,'22ae078e16784d8ca3b0a7cec9c625f4',0,0);
INSERT INTO "metrics" VALUES('prefill_tokens_per_s/ctx16-b1',268.679285996302,1798687073699,'22ae078e16784d8ca3b0a7cec9c625f4',0,0);
INSERT INTO "metrics" VALUES('decode_ms/ctx16-b1',76.7294169301712,1798687073699,'22ae078e16784d8ca3b0a7cec9c625f4',0,0);
INSERT INTO "metrics" VALUES('token_latency_p50_ms/ctx16-b1',3.92466541327011810827e+01,1798687073699,'22ae078e16784d8ca3b0a7cec9c625f4',0,0);
INSERT INTO "metrics" VALUES('token_latency_p99_ms/ctx16-b1',5.3309110117197043622e+01,1798687073699,'22ae078e16784d8ca3b0a7cec9c625f4',0,0);
INSERT INTO "metrics" VALUES('prompt_tokens/ctx16-b1',16.0,1798687073699,'22ae078e16784d8ca3b0a7cec9c625f4',0,0);
INSERT INTO "metrics" VALUES('new_tokens/ctx16-b1',3.0,1798687073699,'22ae078e16784d8ca3b0a7cec9c625f4',0,0);
INSERT INTO "metrics" VALUES('total_ms/ctx8-b1',1.75559838159282492146e+02,1798687073699,'7b883e2be99141579e6393f1e973c421',0,0);
INSERT INTO "metrics" VALUES('total_ms/ctx16-b1',2.37416095274596273146e+02,1798687073699,'7b883e2be99141579e6393f1e973c421',0,0);
INSERT INTO "metrics" VALUES('ttft_ms/ctx8-b1',8.62499544885646116619e+01,1798687073699,'7b883e2be99141579e6393f1e973c421',0,0);
INSERT INTO "metrics" VALUES('ttft_ms/ctx16-b1',1.29566519406024639239e+02,1798687073699,'7b883e2be99141579e6393f1e973c421',0,0);
INSERT INTO "metrics" VALUES('decode_tokens_per_s/ctx8-b1',2.24806340943708562454e+01,1798687073699,'7b883e2be99141579e6393f1e973c421',0,0);
INSERT INTO "metrics" VALUES('decode_tokens_per_s/ctx16-b1',1.88630246836362793771e+01,1798687073699,'7b883e2be99141579e6393f1e973c421',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/ctx8-b1',3.2138445439892831246e+02,1798687073699,'7b883e2be99141579e6393f1e973c421',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/ctx16-b1',3.24808309534261809405e+02,1798687073699,'7b883e2be99141579e6393f1e973c421',0,0);
INSERT INTO "metrics" VALUES('weights_mib',312.4716796875,1798687073699,'7b883e2be99141579e6393f1e973c421',0,0);
INSERT INTO "metrics" VALUES('perplexity',4.71475444982122127157e+01,1798687073699,'7b883e2be99141579e6393f1e973c421',0,0);
INSERT INTO "metrics" VALUES('resident_memory_mib',3.15630859078894502548e+02,1798687073699,'7b883e2be99141579e6393f1e973c421',0,0);
INSERT INTO "metrics" VALUES('rss_before_load_mib',3.08037109220201330114e+02,1798687073699,'7b883e2be99141579e6393f1e973c421',0,0);
INSERT INTO "metrics" VALUES('rss_after_load_mib',6.3267187456587532777e+02,1798687073699,'7b883e2be99141579e6393f1e973c421',0,0);
INSERT INTO "metrics" VALUES('load_s',3.74170672299992279619e+00,1798687073699,'7b883e2be99141579e6393f1e973c421',0,0);
INSERT INTO "metrics" VALUES('first_forward_ms',1.01282297707921358669e+02,1798687073699,'7b883e2be99141579e6393f1e973c421',0,0);
INSERT INTO "metrics" VALUES('quantized_layers',0.0,1798687073699,'7b883e2be99141579e6393f1e973c421',0,0);
INSERT INTO "metrics" VALUES('quantizable_layers',24.0,1798687073699,'7b883e2be99141579e6393f1e973c421',0,0);
INSERT INTO "metrics" VALUES('total_speedup',6.50176486559280064625e-01,1798687073699,'7b883e2be99141579e6393f1e973c421',0,0);
INSERT INTO "metrics" VALUES('total_speedup_low',2.36680102451388957307e-01,1798687073699,'7b883e2be99141579e6393f1e973c421',0,0);
INSERT INTO "metrics" VALUES('total_speedup_high',1.78607943505260569061e+00,1798687073699,'7b883e2be99141579e6393f1e973c421',0,0);
INSERT INTO "metrics" VALUES('ttft_speedup',5.11396286787163867337e-01,1798687073699,'7b883e2be99141579e6393f1e973c421',0,0);
INSERT INTO "metrics" VALUES('ttft_speedup_low',1.35975470596919417731e-01,1798687073699,'7b883e2be99141579e6393f1e973c421',0,0);
INSERT INTO "metrics" VALUES('ttft_speedup_high',1.92333338499675088328e+00,1798687073699,'7b883e2be99141579e6393f1e973c421',0,0);
INSERT INTO "metrics" VALUES('decode_speedup',7.94594111189179108656e-01,1798687073699,'7b883e2be99141579e6393f1e973c421',0,0);
INSERT INTO "metrics" VALUES('decode_speedup_low',3.84890380869029435917e-01,1798687073699,'7b883e2be99141579e6393f1e973c421',0,0);
INSERT INTO "metrics" VALUES('decode_speedup_high',1.6404146035319278063e+00,1798687073699,'7b883e2be99141579e6393f1e973c421',0,0);
INSERT INTO "metrics" VALUES('prefill_tokens_per_s/ctx8-b1',9.2753672131626174746e+01,1798687073699,'7b883e2be99141579e6393f1e973c421',0,0);
INSERT INTO "metrics" VALUES('decode_ms/ctx8-b1',8.89654620774597333383e+01,1798687073699,'7b883e2be99141579e6393f1e973c421',0,0);
INSERT INTO "metrics" VALUES('token_latency_p50_ms/ctx8-b1',4.53686081488860679664e+01,1798687073699,'7b883e2be99141579e6393f1e973c421',0,0);
INSERT INTO "metrics" VALUES('token_latency_p99_ms/ctx8-b1',5.3177229735276767995e+01,1798687073699,'7b883e2be99141579e6393f1e973c421',0,0);
INSERT INTO "metrics" VALUES('prompt_tokens/ctx8-b1',8.0,1798687073699,'7b883e2be99141579e6393f1e973c421',0,0);
INSERT INTO "metrics" VALUES('new_tokens/ctx8-b1',3.0,1798687073699,'7b883e2be99141579e6393f1e973c421',0,0);
INSERT INTO "metrics" VALUES('total_speedup/ctx8-b1',7.23463662275717234173e-01,1798687073699,'7b883e2be99141579e6393f1e973c421',0,0);
INSERT INTO "metrics" VALUES('total_speedup_low/ctx8-b1',3.08573746054018938078e-01,1798687073699,'7b883e2be99141579e6393f1e973c421',0,0);
INSERT INTO "metrics" VALUES('total_speedup_high/ctx8-b1',1.6961898973147464531e+00,1798687073699,'7b883e2be99141579e6393f1e973c421',0,0);
INSERT INTO "metrics" VALUES('ttft_speedup/ctx8-b1',5.69012930755834256402e-01,1798687073699,'7b883e2be99141579e6393f1e973c421',0,0);
INSERT INTO "metrics" VALUES('ttft_speedup_low/ctx8-b1',2.81290542670847742989e-01,1798687073699,'7b883e2be99141579e6393f1e973c421',0,0);
INSERT INTO "metrics" VALUES('ttft_speedup_high/ctx8-b1',1.15103661962147851838e+00,1798687073699,'7b883e2be99141579e6393f1e973c421',0,0);
INSERT INTO "metrics" VALUES('decode_speedup/ctx8-b1',8.72463865285573736407e-01,1798687073699,'7b883e2be99141579e6393f1e973c421',0,0);
INSERT INTO "metrics" VALUES('decode_speedup_low/ctx8-b1',3.87152147051309347691e-01,1798687073699,'7b883e2be99141579e6393f1e973c421',0,0);
INSERT INTO "metrics" VALUES('decode_speedup_high/ctx8-b1',1.96613450816834167689e+00,1798687073699,'7b883e2be99141579e6393f1e973c421',0,0);
INSERT INTO "metrics" VALUES('prefill_tokens_per_s/ctx16-b1',1.23488691934839664551e+02,1798687073699,'7b883e2be99141579e6393f1e973c421',0,0);
INSERT INTO "metrics" VALUES('decode_ms/ctx16-b1',1.06027534477808615064e+02,1798687073699,'7b883e2be99141579e6393f1e973c421',0,0);
INSERT INTO "metrics" VALUES('token_latency_p50_ms/ctx16-b1',5.48611564738584078781e+01,1798687073699,'7b883e2be99141579e6393f1e973c421',0,0);
INSERT INTO "metrics" VALUES('token_latency_p99_ms/ctx16-b1',7.30759042041002686556e+01,1798687073699,'7b883e2be99141579e6393f1e973c421',0,0);
INSERT INTO "metrics" VALUES('prompt_tokens/ctx16-b1',16.0,1798687073699,'7b883e2be99141579e6393f1e973c421',0,0);
INSERT INTO "metrics" VALUES('new_tokens/ctx16-b1',3.0,1798687073699,'7b883e2be99141579e6393f1e973c421',0,0);
INSERT INTO "metrics" VALUES('total_speedup/ctx16-b1',5.84313332814584196484e-01,1798687073699,'7b883e2be99141579e6393f1e973c421',0,0);
INSERT INTO "metrics" VALUES('total_speedup_low/ctx16-b1',1.81536736720930708122e-01,1798687073699,'7b883e2be99141579e6393f1e973c421',0,0);
INSERT INTO "metrics" VALUES('total_speedup_high/ctx16-b1',1.88073266641198832971e+00,1798687073699,'7b883e2be99141579e6393f1e973c421',0,0);
INSERT INTO "metrics" VALUES('ttft_speedup/ctx16-b1',4.59613741628520533488e-01,1798687073699,'7b883e2be99141579e6393f1e973c421',0,0);
INSERT INTO "metrics" VALUES('ttft_speedup_low/ctx16-b1',6.57303598922948789651e-02,1798687073699,'7b883e2be99141579e6393f1e973c421',0,0);
INSERT INTO "metrics" VALUES('ttft_speedup_high/ctx16-b1',3.21380853292013135558e+00,1798687073699,'7b883e2be99141579e6393f1e973c421',0,0);
INSERT INTO "metrics" VALUES('decode_speedup/ctx16-b1',0.723674442757419,1798687073699,'7b883e2be99141579e6393f1e973c421',0,0);
INSERT INTO "metrics" VALUES('decode_speedup_low/ctx16-b1',3.82641828061134836591e-01,1798687073699,'7b883e2be99141579e6393f1e973c421',0,0);
INSERT INTO "metrics" VALUES('decode_speedup_high/ctx16-b1',1.36865512522219190394e+00,1798687073699,'7b883e2be99141579e6393f1e973c421',0,0);
INSERT INTO "metrics" VALUES('predicted_peak_mib/ctx8-b1',1.56699193954467773434e+02,1798687108195,'3f441f81eeff450a9b7d789e099ec694',0,0);
INSERT INTO "metrics" VALUES('predicted_peak_mib/ctx8-b2',1.57162548065185546874e+02,1798687108195,'3f441f81eeff450a9b7d789e099ec694',0,0);
INSERT INTO "metrics" VALUES('predicted_peak_mib/ctx8-b4',1.5808925628662109375e+02,1798687108195,'3f441f81eeff450a9b7d789e099ec694',0,0);
INSERT INTO "metrics" VALUES('quantized_layers',0.0,1798687108195,'3f441f81eeff450a9b7d789e099ec694',0,0);
INSERT INTO "metrics" VALUES('quantizable_layers',24.0,1798687108195,'3f441f81eeff450a9b7d789e099ec694',0,0);
INSERT INTO "metrics" VALUES('prompt_tokens/ctx8-b1',8.0,1798687108195,'3f441f81eeff450a9b7d789e099ec694',0,0);
INSERT INTO "metrics" VALUES('new_tokens/ctx8-b1',3.0,1798687108195,'3f441f81eeff450a9b7d789e099ec694',0,0);
INSERT INTO "metrics" VALUES('batch_size/ctx8-b1',1.0,1798687108195,'3f441f81eeff450a9b7d789e099ec694',0,0);
INSERT INTO "metrics" VALUES('predicted_weights_mib/ctx8-b1',156.23583984375,1798687108195,'3f441f81eeff450a9b7d789e099ec694',0,0);
INSERT INTO "metrics" VALUES('predicted_kv_cache_mib/ctx8-b1',0.17578125,1798687108195,'3f441f81eeff450a9b7d789e099ec694',0,0);
INSERT INTO "metrics" VALUES('predicted_activations_mib/ctx8-b1',2.875728607177734375e-01,1798687108195,'3f441f81eeff450a9b7d789e099ec694',0,0);
INSERT INTO "metrics" VALUES('available_mib/ctx8-b1',1024.0,1798687108195,'3f441f81eeff450a9b7d789e099ec694',0,0);
INSERT INTO "metrics" VALUES('predicted_reserve_mib/ctx8-b1',3.07200000000000045469e+02,1798687108195,'3f441f81eeff450a9b7d789e099ec694',0,0);
INSERT INTO "metrics" VALUES('predicted_fits/ctx8-b1',1.0,1798687108195,'3f441f81eeff450a9b7d789e099ec694',0,0);
INSERT INTO "metrics" VALUES('predicted_max_context_length/ctx8-b1',1022.0,1798687108195,'3f441f81eeff450a9b7d789e099ec694',0,0);
INSERT INTO "metrics" VALUES('predicted_max_batch_size/ctx8-b1',1209.0,1798687108195,'3f441f81eeff450a9b7d789e099ec694',0,0);
INSERT INTO "metrics" VALUES('prompt_tokens/ctx8-b2',8.0,1798687108195,'3f441f81eeff450a9b7d789e099ec694',0,0);
INSERT INTO "metrics" VALUES('new_tokens/ctx8-b2',3.0,1798687108195,'3f441f81eeff450a9b7d789e099ec694',0,0);
INSERT INTO "metrics" VALUES('batch_size/ctx8-b2',2.0,1798687108195,'3f441f81eeff450a9b7d789e099ec694',0,0);
INSERT INTO "metrics" VALUES('predicted_weights_mib/ctx8-b2',156.23583984375,1798687108195,'3f441f81eeff450a9b7d789e099ec694',0,0);
INSERT INTO "metrics" VALUES('predicted_kv_cache_mib/ctx8-b2',0.3515625,1798687108195,'3f441f81eeff450a9b7d789e099ec694',0,0);
INSERT INTO "metrics" VALUES('predicted_activations_mib/ctx8-b2',5.75145721435546875e-01,1798687108195,'3f441f81eeff450a9b7d789e099ec694',0,0);
INSERT INTO "metrics" VALUES('available_mib/ctx8-b2',1024.0,1798687108195,'3f441f81eeff450a9b7d789e099ec694',0,0);
INSERT INTO "metrics" VALUES('predicted_reserve_mib/ctx8-b2',3.07200000000000045469e+02,1798687108195,'3f441f81eeff450a9b7d789e099ec694',0,0);
INSERT INTO "metrics" VALUES('predicted_fits/ctx8-b2',1.0,1798687108195,'3f441f81eeff450a9b7d789e099ec694',0,0);
INSERT INTO "metrics" VALUES('predicted_max_context_length/ctx8-b2',1022.0,1798687108195,'3f441f81eeff450a9b7d789e099ec694',0,0);
INSERT INTO "metrics" VALUES('predicted_max_batch_size/ctx8-b2',1209.0,1798687108195,'3f441f81eeff450a9b7d789e099ec694',0,0);
INSERT INTO "metrics" VALUES('prompt_tokens/ctx8-b4',8.0,1798687108195,'3f441f81eeff450a9b7d789e099ec694',0,0);
INSERT INTO "metrics" VALUES('new_tokens/ctx8-b4',3.0,1798687108195,'3f441f81eeff450a9b7d789e099ec694',0,0);
INSERT INTO "metrics" VALUES('batch_size/ctx8-b4',4.0,1798687108195,'3f441f81eeff450a9b7d789e099ec694',0,0);
INSERT INTO "metrics" VALUES('predicted_weights_mib/ctx8-b4',156.23583984375,1798687108195,'3f441f81eeff450a9b7d789e099ec694',0,0);
INSERT INTO "metrics" VALUES('predicted_kv_cache_mib/ctx8-b4',0.703125,1798687108195,'3f441f81eeff450a9b7d789e099ec694',0,0);
INSERT INTO "metrics" VALUES('predicted_activations_mib/ctx8-b4',1.15029144287109375e+00,1798687108195,'3f441f81eeff450a9b7d789e099ec694',0,0);
INSERT INTO "metrics" VALUES('available_mib/ctx8-b4',1024.0,1798687108195,'3f441f81eeff450a9b7d789e099ec694',0,0);
INSERT INTO "metrics" VALUES('predicted_reserve_mib/ctx8-b4',3.07200000000000045469e+02,1798687108195,'3f441f81eeff450a9b7d789e099ec694',0,0);
INSERT INTO "metrics" VALUES('predicted_fits/ctx8-b4',1.0,1798687108195,'3f441f81eeff450a9b7d789e099ec694',0,0);
INSERT INTO "metrics" VALUES('predicted_max_context_length/ctx8-b4',1022.0,1798687108195,'3f441f81eeff450a9b7d789e099ec694',0,0);
INSERT INTO "metrics" VALUES('predicted_max_batch_size/ctx8-b4',1209.0,1798687108195,'3f441f81eeff450a9b7d789e099ec694',0,0);
INSERT INTO "metrics" VALUES('predicted_peak_mib/ctx8-b1',1.00923187255859375004e+02,1798687108195,'dcb3c0833de04bf4a838fac20af13461',0,0);
INSERT INTO "metrics" VALUES('predicted_peak_mib/ctx8-b2',1.01181060791015625004e+02,1798687108195,'dcb3c0833de04bf4a838fac20af13461',0,0);
INSERT INTO "metrics" VALUES('predicted_peak_mib/ctx8-b4',1.01696807861328125004e+02,1798687108195,'dcb3c0833de04bf4a838fac20af13461',0,0);
INSERT INTO "metrics" VALUES('quantized_layers',24.0,1798687108195,'dcb3c0833de04bf4a838fac20af13461',0,0);
INSERT INTO "metrics" VALUES('quantizable_layers',24.0,1798687108195,'dcb3c0833de04bf4a838fac20af13461',0,0);
INSERT INTO "metrics" VALUES('prompt_tokens/ctx8-b1',8.0,1798687108195,'dcb3c0833de04bf4a838fac20af13461',0,0);
INSERT INTO "metrics" VALUES('new_tokens/ctx8-b1',3.0,1798687108195,'dcb3c0833de04bf4a838fac20af13461',0,0);
INSERT INTO "metrics" VALUES('batch_size/ctx8-b1',1.0,1798687108195,'dcb3c0833de04bf4a838fac20af13461',0,0);
INSERT INTO "metrics" VALUES('predicted_weights_mib/ctx8-b1',9.61535339355468750017e+01,1798687108195,'dcb3c0833de04bf4a838fac20af13461',0,0);
INSERT INTO "metrics" VALUES('predicted_kv_cache_mib/ctx8-b1',0.17578125,1798687108195,'dcb3c0833de04bf4a838fac20af13461',0,0);
INSERT INTO "metrics" VALUES('predicted_activations_mib/ctx8-b1',4.5938720703125,1798687108195,'dcb3c0833de04bf4a838fac20af13461',0,0);
INSERT INTO "metrics" VALUES('available_mib/ctx8-b1',1024.0,1798687108195,'dcb3c0833de04bf4a838fac20af13461',0,0);
INSERT INTO "metrics" VALUES('predicted_reserve_mib/ctx8-b1',3.07200000000000045469e+02,1798687108195,'dcb3c0833de04bf4a838fac20af13461',0,0);
INSERT INTO "metrics" VALUES('predicted_fits/ctx8-b1',1.0,1798687108195,'dcb3c0833de04bf4a838fac20af13461',0,0);
INSERT INTO "metrics" VALUES('predicted_max_context_length/ctx8-b1',1022.0,1798687108195,'dcb3c0833de04bf4a838fac20af13461',0,0);
INSERT INTO "metrics" VALUES('predicted_max_batch_size/ctx8-b1',1339.0,1798687108195,'dcb3c0833de04bf4a838fac20af13461',0,0);
INSERT INTO "metrics" VALUES('prompt_tokens/ctx8-b2',8.0,1798687108195,'dcb3c0833de04bf4a838fac20af13461',0,0);
INSERT INTO "metrics" VALUES('new_tokens/ctx8-b2',3.0,1798687108195,'dcb3c0833de04bf4a838fac20af13461',0,0);
INSERT INTO "metrics" VALUES('batch_size/ctx8-b2',2.0,1798687108195,'dcb3c0833de04bf4a838fac20af13461',0,0);
INSERT INTO "metrics" VALUES('predicted_weights_mib/ctx8-b2',9.61535339355468750017e+01,1798687108195,'dcb3c0833de04bf4a838fac20af13461',0,0);
INSERT INTO "metrics" VALUES('predicted_kv_cache_mib/ctx8-b2',0.3515625,1798687108195,'dcb3c0833de04bf4a838fac20af13461',0,0);
INSERT INTO "metrics" VALUES('predicted_activations_mib/ctx8-b2',4.67596435546875,1798687108195,'dcb3c0833de04bf4a838fac20af13461',0,0);
INSERT INTO "metrics" VALUES('available_mib/ctx8-b2',1024.0,1798687108195,'dcb3c0833de04bf4a838fac20af13461',0,0);
INSERT INTO "metrics" VALUES('predicted_reserve_mib/ctx8-b2',3.07200000000000045469e+02,1798687108195,'dcb3c0833de04bf4a838fac20af13461',0,0);
INSERT INTO "metrics" VALUES('predicted_fits/ctx8-b2',1.0,1798687108195,'dcb3c0833de04bf4a838fac20af13461',0,0);
INSERT INTO "metrics" VALUES('predicted_max_context_length/ctx8-b2',1022.0,1798687108195,'dcb3c0833de04bf4a838fac20af13461',0,0);
INSERT INTO "metrics" VALUES('predicted_max_batch_size/ctx8-b2',1339.0,1798687108195,'dcb3c0833de04bf4a838fac20af13461',0,0);
INSERT INTO "metrics" VALUES('prompt_tokens/ctx8-b4',8.0,1798687108195,'dcb3c0833de04bf4a838fac20af13461',0,0);
INSERT INTO "metrics" VALUES('new_tokens/ctx8-b4',3.0,1798687108195,'dcb3c0833de04bf4a838fac20af13461',0,0);
INSERT INTO "metrics" VALUES('batch_size/ctx8-b4',4.0,1798687108195,'dcb3c0833de04bf4a838fac20af13461',0,0);
INSERT INTO "metrics" VALUES('predicted_weights_mib/ctx8-b4',9.61535339355468750017e+01,1798687108195,'dcb3c0833de04bf4a838fac20af13461',0,0);
INSERT INTO "metrics" VALUES('predicted_kv_cache_mib/ctx8-b4',0.703125,1798687108195,'dcb3c0833de04bf4a838fac20af13461',0,0);
INSERT INTO "metrics" VALUES('predicted_activations_mib/ctx8-b4',4.84014892578125,1798687108195,'dcb3c0833de04bf4a838fac20af13461',0,0);
INSERT INTO "metrics" VALUES('available_mib/ctx8-b4',1024.0,1798687108195,'dcb3c0833de04bf4a838fac20af13461',0,0);
INSERT INTO "metrics" VALUES('predicted_reserve_mib/ctx8-b4',3.07200000000000045469e+02,1798687108195,'dcb3c0833de04bf4a838fac20af13461',0,0);
INSERT INTO "metrics" VALUES('predicted_fits/ctx8-b4',1.0,1798687108195,'dcb3c0833de04bf4a838fac20af13461',0,0);
INSERT INTO "metrics" VALUES('predicted_max_context_length/ctx8-b4',1022.0,1798687108195,'dcb3c0833de04bf4a838fac20af13461',0,0);
INSERT INTO "metrics" VALUES('predicted_max_batch_size/ctx8-b4',1339.0,1798687108195,'dcb3c0833de04bf4a838fac20af13461',0,0);
INSERT INTO "metrics" VALUES('latency_ms/b1-seq8',1.16958566154135592542e+01,1798687124331,'edc9f78aca2045bb8489634ffab00f60',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/b1-seq8',8.98339843537680735573e+01,1798687124331,'edc9f78aca2045bb8489634ffab00f60',0,0);
INSERT INTO "metrics" VALUES('weights_mib',86.64404296875,1798687124331,'edc9f78aca2045bb8489634ffab00f60',0,0);
INSERT INTO "metrics" VALUES('quantized_layers',0.0,1798687124331,'edc9f78aca2045bb8489634ffab00f60',0,0);
INSERT INTO "metrics" VALUES('quantizable_layers',37.0,1798687124331,'edc9f78aca2045bb8489634ffab00f60',0,0);
INSERT INTO "metrics" VALUES('samples_per_s/b1-seq8',8.55003641787241832651e+01,1798687124331,'edc9f78aca2045bb8489634ffab00f60',0,0);
INSERT INTO "metrics" VALUES('preprocess_ms/b1-seq8',2.29536634860117522149e-01,1798687124331,'edc9f78aca2045bb8489634ffab00f60',0,0);
INSERT INTO "metrics" VALUES('tokens_per_sample/b1-seq8',8.0,1798687124331,'edc9f78aca2045bb8489634ffab00f60',0,0);
INSERT INTO "metrics" VALUES('latency_ms/b1-seq8',9.5099006611176637449e+00,1798687124331,'623a192a632343dda407fbb0b862bd1f',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/b1-seq8',4.74120842317775768046e+01,1798687124331,'623a192a632343dda407fbb0b862bd1f',0,0);
INSERT INTO "metrics" VALUES('weights_mib',43.322021484375,1798687124331,'623a192a632343dda407fbb0b862bd1f',0,0);
INSERT INTO "metrics" VALUES('quantized_layers',0.0,1798687124331,'623a192a632343dda407fbb0b862bd1f',0,0);
INSERT INTO "metrics" VALUES('quantizable_layers',37.0,1798687124331,'623a192a632343dda407fbb0b862bd1f',0,0);
INSERT INTO "metrics" VALUES('latency_speedup',1.22986107133941269253e+00,1798687124331,'623a192a632343dda407fbb0b862bd1f',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_low',6.61472234750610788012e-02,1798687124331,'623a192a632343dda407fbb0b862bd1f',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_high',2.28665418642461197866e+01,1798687124331,'623a192a632343dda407fbb0b862bd1f',0,0);
INSERT INTO "metrics" VALUES('samples_per_s/b1-seq8',1.051535694887557213e+02,1798687124331,'623a192a632343dda407fbb0b862bd1f',0,0);
INSERT INTO "metrics" VALUES('preprocess_ms/b1-seq8',3.37613465888204289377e-01,1798687124331,'623a192a632343dda407fbb0b862bd1f',0,0);
INSERT INTO "metrics" VALUES('tokens_per_sample/b1-seq8',8.0,1798687124331,'623a192a632343dda407fbb0b862bd1f',0,0);
INSERT INTO "metrics" VALUES('latency_speedup/b1-seq8',1.22986107133941269253e+00,1798687124331,'623a192a632343dda407fbb0b862bd1f',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_low/b1-seq8',6.61472234750610788012e-02,1798687124331,'623a192a632343dda407fbb0b862bd1f',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_high/b1-seq8',2.28665418642461197866e+01,1798687124331,'623a192a632343dda407fbb0b862bd1f',0,0);
INSERT INTO "metrics" VALUES('step_ms/b1-seq16',6.10219481667879364277e+01,1798687171075,'855f12d67d344fd880bf5965260a335d',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/b1-seq16',1.41337877656346506678e+02,1798687171075,'855f12d67d344fd880bf5965260a335d',0,0);
INSERT INTO "metrics" VALUES('available_mib',22648.5078125,1798687171075,'855f12d67d344fd880bf5965260a335d',0,0);
INSERT INTO "metrics" VALUES('parameters',29756160.0,1798687171075,'855f12d67d344fd880bf5965260a335d',0,0);
INSERT INTO "metrics" VALUES('trainable_parameters',90112.0,1798687171075,'855f12d67d344fd880bf5965260a335d',0,0);
INSERT INTO "metrics" VALUES('adapted_layers',28.0,1798687171075,'855f12d67d344fd880bf5965260a335d',0,0);
INSERT INTO "metrics" VALUES('steps_per_s/b1-seq16',1.63875462852604378838e+01,1798687171075,'855f12d67d344fd880bf5965260a335d',0,0);
INSERT INTO "metrics" VALUES('samples_per_s/b1-seq16',1.63875462852604378838e+01,1798687171075,'855f12d67d344fd880bf5965260a335d',0,0);
INSERT INTO "metrics" VALUES('data_wait_ms/b1-seq16',2.65608999878168106079e-01,1798687171075,'855f12d67d344fd880bf5965260a335d',0,0);
INSERT INTO "metrics" VALUES('samples_per_step/b1-seq16',1.0,1798687171075,'855f12d67d344fd880bf5965260a335d',0,0);
INSERT INTO "metrics" VALUES('data_move_ms/b1-seq16',3.02357152971643138028e-02,1798687171075,'855f12d67d344fd880bf5965260a335d',0,0);
INSERT INTO "metrics" VALUES('tensor_peak_mib/b1-seq16',1.24855110168457031252e+02,1798687171075,'855f12d67d344fd880bf5965260a335d',0,0);
INSERT INTO "metrics" VALUES('weights_mib/b1-seq16',113.510986328125,1798687171075,'855f12d67d344fd880bf5965260a335d',0,0);
INSERT INTO "metrics" VALUES('gradients_mib/b1-seq16',0.34375,1798687171075,'855f12d67d344fd880bf5965260a335d',0,0);
INSERT INTO "metrics" VALUES('optimizer_state_mib/b1-seq16',0.687713623046875,1798687171075,'855f12d67d344fd880bf5965260a335d',0,0);
INSERT INTO "metrics" VALUES('activations_mib/b1-seq16',1.06561965942382812504e+01,1798687171075,'855f12d67d344fd880bf5965260a335d',0,0);
INSERT INTO "metrics" VALUES('optimizer_temporaries_mib/b1-seq16',0.34375,1798687171075,'855f12d67d344fd880bf5965260a335d',0,0);
INSERT INTO "metrics" VALUES('available_mib/b1-seq16',22648.5078125,1798687171075,'855f12d67d344fd880bf5965260a335d',0,0);
INSERT INTO "metrics" VALUES('fits/b1-seq16',1.0,1798687171075,'855f12d67d344fd880bf5965260a335d',0,0);
INSERT INTO "metrics" VALUES('spilled/b1-seq16',0.0,1798687171075,'855f12d67d344fd880bf5965260a335d',0,0);
INSERT INTO "metrics" VALUES('samples_per_batch/b1-seq16',1.0,1798687171075,'855f12d67d344fd880bf5965260a335d',0,0);
INSERT INTO "metrics" VALUES('tokens_per_batch/b1-seq16',16.0,1798687171075,'855f12d67d344fd880bf5965260a335d',0,0);
INSERT INTO "metrics" VALUES('loss/b1-seq16',1.08505291124205793806e+01,1798687171075,'855f12d67d344fd880bf5965260a335d',0,0);
INSERT INTO "metrics" VALUES('loss_before/b1-seq16',1.09170255661010742189e+01,1798687171075,'855f12d67d344fd880bf5965260a335d',0,0);
INSERT INTO "metrics" VALUES('loss_after/b1-seq16',1.07447681427001953127e+01,1798687171075,'855f12d67d344fd880bf5965260a335d',0,0);
INSERT INTO "metrics" VALUES('step_ms/b1-seq16',1.01858848343084574139e+02,1798687171075,'aff5c053149646029d574618ad1e4713',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/b1-seq16',1.45036916834553039731e+02,1798687171075,'aff5c053149646029d574618ad1e4713',0,0);
INSERT INTO "metrics" VALUES('available_mib',11234.61328125,1798687171075,'aff5c053149646029d574618ad1e4713',0,0);
INSERT INTO "metrics" VALUES('parameters',29756160.0,1798687171075,'aff5c053149646029d574618ad1e4713',0,0);
INSERT INTO "metrics" VALUES('trainable_parameters',90112.0,1798687171075,'aff5c053149646029d574618ad1e4713',0,0);
INSERT INTO "metrics" VALUES('adapted_layers',28.0,1798687171075,'aff5c053149646029d574618ad1e4713',0,0);
INSERT INTO "metrics" VALUES('samples_speedup',1.19816685853842730402e+00,1798687171075,'aff5c053149646029d574618ad1e4713',0,0);
INSERT INTO "metrics" VALUES('samples_speedup_low',1.19350751646123787175e+00,1798687171075,'aff5c053149646029d574618ad1e4713',0,0);
INSERT INTO "metrics" VALUES('samples_speedup_high',1.20284439025271,1798687171075,'aff5c053149646029d574618ad1e4713',0,0);
INSERT INTO "metrics" VALUES('steps_per_s/b1-seq16',9.81750742588178582082e+00,1798687171075,'aff5c053149646029d574618ad1e4713',0,0);
INSERT INTO "metrics" VALUES('samples_per_s/b1-seq16',1.96350148517635716416e+01,1798687171075,'aff5c053149646029d574618ad1e4713',0,0);
INSERT INTO "metrics" VALUES('data_wait_ms/b1-seq16',2.26860499940812587738e-01,1798687171075,'aff5c053149646029d574618ad1e4713',0,0);
INSERT INTO "metrics" VALUES('samples_per_step/b1-seq16',2.0,1798687171075,'aff5c053149646029d574618ad1e4713',0,0);
INSERT INTO "metrics" VALUES('data_move_ms/b1-seq16',2.23898650217925557215e-02,1798687171075,'aff5c053149646029d574618ad1e4713',0,0);
INSERT INTO "metrics" VALUES('tensor_peak_mib/b1-seq16',1.25198993682861328127e+02,1798687171075,'aff5c053149646029d574618ad1e4713',0,0);
INSERT INTO "metrics" VALUES('weights_mib/b1-seq16',113.510986328125,1798687171075,'aff5c053149646029d574618ad1e4713',0,0);
INSERT INTO "metrics" VALUES('gradients_mib/b1-seq16',0.34375,1798687171075,'aff5c053149646029d574618ad1e4713',0,0);
INSERT INTO "metrics" VALUES('optimizer_state_mib/b1-seq16',0.687713623046875,1798687171075,'aff5c053149646029d574618ad1e4713',0,0);
INSERT INTO "metrics" VALUES('activations_mib/b1-seq16',1.06563301086425781254e+01,1798687171075,'aff5c053149646029d574618ad1e4713',0,0);
INSERT INTO "metrics" VALUES('optimizer_temporaries_mib/b1-seq16',0.34375,1798687171075,'aff5c053149646029d574618ad1e4713',0,0);
INSERT INTO "metrics" VALUES('parallel_buffers_mib/b1-seq16',0.34375,1798687171075,'aff5c053149646029d574618ad1e4713',0,0);
INSERT INTO "metrics" VALUES('available_mib/b1-seq16',11234.61328125,1798687171075,'aff5c053149646029d574618ad1e4713',0,0);
INSERT INTO "metrics" VALUES('fits/b1-seq16',1.0,1798687171075,'aff5c053149646029d574618ad1e4713',0,0);
INSERT INTO "metrics" VALUES('spilled/b1-seq16',0.0,1798687171075,'aff5c053149646029d574618ad1e4713',0,0);
INSERT INTO "metrics" VALUES('samples_per_batch/b1-seq16',1.0,1798687171075,'aff5c053149646029d574618ad1e4713',0,0);
INSERT INTO "metrics" VALUES('tokens_per_batch/b1-seq16',16.0,1798687171075,'aff5c053149646029d574618ad1e4713',0,0);
INSERT INTO "metrics" VALUES('loss/b1-seq16',1.09123629868748075468e+01,1798687171075,'aff5c053149646029d574618ad1e4713',0,0);
INSERT INTO "metrics" VALUES('loss_before/b1-seq16',1.07514357566833496093e+01,1798687171075,'aff5c053149646029d574618ad1e4713',0,0);
INSERT INTO "metrics" VALUES('loss_after/b1-seq16',1.05468254089355468745e+01,1798687171075,'aff5c053149646029d574618ad1e4713',0,0);
INSERT INTO "metrics" VALUES('communication_share/b1-seq16',2.40823988150554273157e-02,1798687171075,'aff5c053149646029d574618ad1e4713',0,0);
INSERT INTO "metrics" VALUES('samples_speedup/b1-seq16',1.19816685853842730402e+00,1798687171075,'aff5c053149646029d574618ad1e4713',0,0);
INSERT INTO "metrics" VALUES('samples_speedup_low/b1-seq16',1.19350751646123787175e+00,1798687171075,'aff5c053149646029d574618ad1e4713',0,0);
INSERT INTO "metrics" VALUES('samples_speedup_high/b1-seq16',1.20284439025271,1798687171075,'aff5c053149646029d574618ad1e4713',0,0);
INSERT INTO "metrics" VALUES('step_ms/b1-seq16',6.73607596641926534156e+02,1798687171075,'b710a8b3c45246babddb2ceedc2c132f',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/b1-seq16',3.24156515323063615591e+02,1798687171075,'b710a8b3c45246babddb2ceedc2c132f',0,0);
INSERT INTO "metrics" VALUES('available_mib',11260.986328125,1798687171075,'b710a8b3c45246babddb2ceedc2c132f',0,0);
INSERT INTO "metrics" VALUES('parameters',29756160.0,1798687171075,'b710a8b3c45246babddb2ceedc2c132f',0,0);
INSERT INTO "metrics" VALUES('trainable_parameters',90112.0,1798687171075,'b710a8b3c45246babddb2ceedc2c132f',0,0);
INSERT INTO "metrics" VALUES('adapted_layers',28.0,1798687171075,'b710a8b3c45246babddb2ceedc2c132f',0,0);
INSERT INTO "metrics" VALUES('samples_speedup',1.8117951303101376137e-01,1798687171075,'b710a8b3c45246babddb2ceedc2c132f',0,0);
INSERT INTO "metrics" VALUES('samples_speedup_low',3.14397845367124159632e-02,1798687171075,'b710a8b3c45246babddb2ceedc2c132f',0,0);
INSERT INTO "metrics" VALUES('samples_speedup_high',1.04409163185657827277e+00,1798687171075,'b710a8b3c45246babddb2ceedc2c132f',0,0);
INSERT INTO "metrics" VALUES('steps_per_s/b1-seq16',1.48454382786834226948e+00,1798687171075,'b710a8b3c45246babddb2ceedc2c132f',0,0);
INSERT INTO "metrics" VALUES('samples_per_s/b1-seq16',2.96908765573668365078e+00,1798687171075,'b710a8b3c45246babddb2ceedc2c132f',0,0);
INSERT INTO "metrics" VALUES('data_wait_ms/b1-seq16',2.74887499981559813022e-01,1798687171075,'b710a8b3c45246babddb2ceedc2c132f',0,0);
INSERT INTO "metrics" VALUES('samples_per_step/b1-seq16',2.0,1798687171075,'b710a8b3c45246babddb2ceedc2c132f',0,0);
INSERT INTO "metrics" VALUES('data_move_ms/b1-seq16',2.92191146782057702135e-02,1798687171075,'b710a8b3c45246babddb2ceedc2c132f',0,0);
INSERT INTO "metrics" VALUES('tensor_peak_mib/b1-seq16',2.6112240600585937501e+02,1798687171075,'b710a8b3c45246babddb2ceedc2c132f',0,0);
INSERT INTO "metrics" VALUES('weights_mib/b1-seq16',56.756591796875,1798687171075,'b710a8b3c45246babddb2ceedc2c132f',0,0);
INSERT INTO "metrics" VALUES('gradients_mib/b1-seq16',0.171875,1798687171075,'b710a8b3c45246babddb2ceedc2c132f',0,0);
INSERT INTO "metrics" VALUES('optimizer_state_mib/b1-seq16',0.343963623046875,1798687171075,'b710a8b3c45246babddb2ceedc2c132f',0,0);
INSERT INTO "metrics" VALUES('activations_mib/b1-seq16',1.02022827148437499999e+02,1798687171075,'b710a8b3c45246babddb2ceedc2c132f',0,0);
INSERT INTO "metrics" VALUES('optimizer_temporaries_mib/b1-seq16',0.171875,1798687171075,'b710a8b3c45246babddb2ceedc2c132f',0,0);
INSERT INTO "metrics" VALUES('parallel_buffers_mib/b1-seq16',101.9990234375,1798687171075,'b710a8b3c45246babddb2ceedc2c132f',0,0);
INSERT INTO "metrics" VALUES('available_mib/b1-seq16',11260.986328125,1798687171075,'b710a8b3c45246babddb2ceedc2c132f',0,0);
INSERT INTO "metrics" VALUES('fits/b1-seq16',1.0,1798687171075,'b710a8b3c45246babddb2ceedc2c132f',0,0);
INSERT INTO "metrics" VALUES('spilled/b1-seq16',0.0,1798687171075,'b710a8b3c45246babddb2ceedc2c132f',0,0);
INSERT INTO "metrics" VALUES('samples_per_batch/b1-seq16',1.0,1798687171075,'b710a8b3c45246babddb2ceedc2c132f',0,0);
INSERT INTO "metrics" VALUES('tokens_per_batch/b1-seq16',16.0,1798687171075,'b710a8b3c45246babddb2ceedc2c132f',0,0);
INSERT INTO "metrics" VALUES('loss/b1-seq16',1.09123629868748075468e+01,1798687171075,'b710a8b3c45246babddb2ceedc2c132f',0,0);
INSERT INTO "metrics" VALUES('loss_before/b1-seq16',1.07514357566833496093e+01,1798687171075,'b710a8b3c45246babddb2ceedc2c132f',0,0);
INSERT INTO "metrics" VALUES('loss_after/b1-seq16',1.05468254089355468745e+01,1798687171075,'b710a8b3c45246babddb2ceedc2c132f',0,0);
INSERT INTO "metrics" VALUES('communication_share/b1-seq16',4.49517224467104126173e-01,1798687171075,'b710a8b3c45246babddb2ceedc2c132f',0,0);
INSERT INTO "metrics" VALUES('samples_speedup/b1-seq16',1.8117951303101376137e-01,1798687171075,'b710a8b3c45246babddb2ceedc2c132f',0,0);
INSERT INTO "metrics" VALUES('samples_speedup_low/b1-seq16',3.14397845367124159632e-02,1798687171075,'b710a8b3c45246babddb2ceedc2c132f',0,0);
INSERT INTO "metrics" VALUES('samples_speedup_high/b1-seq16',1.04409163185657827277e+00,1798687171075,'b710a8b3c45246babddb2ceedc2c132f',0,0);
INSERT INTO "metrics" VALUES('eager_ms/1x64x64',9.89776726670156536957e-03,1798687184172,'25608aa97f8449cfa12559bc06090a7f',0,0);
INSERT INTO "metrics" VALUES('eager_ms/16x64x64',2.92014414979481461143e-02,1798687184172,'25608aa97f8449cfa12559bc06090a7f',0,0);
INSERT INTO "metrics" VALUES('weights_mib/1x64x64',0.0078125,1798687184172,'25608aa97f8449cfa12559bc06090a7f',0,0);
INSERT INTO "metrics" VALUES('weights_mib/16x64x64',0.0078125,1798687184172,'25608aa97f8449cfa12559bc06090a7f',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/1x64x64',0.008056640625,1798687184172,'25608aa97f8449cfa12559bc06090a7f',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/16x64x64',0.0244140625,1798687184172,'25608aa97f8449cfa12559bc06090a7f',0,0);
INSERT INTO "metrics" VALUES('cache_mib',32.0,1798687184172,'25608aa97f8449cfa12559bc06090a7f',0,0);
INSERT INTO "metrics" VALUES('eager_gflops_per_s/1x64x64',0.827661408806795,1798687184172,'25608aa97f8449cfa12559bc06090a7f',0,0);
INSERT INTO "metrics" VALUES('eager_gb_per_s/1x64x64',8.5352582783200725558e-01,1798687184172,'25608aa97f8449cfa12559bc06090a7f',0,0);
INSERT INTO "metrics" VALUES('quantized_layers/1x64x64',0.0,1798687184172,'25608aa97f8449cfa12559bc06090a7f',0,0);
INSERT INTO "metrics" VALUES('quantizable_layers/1x64x64',1.0,1798687184172,'25608aa97f8449cfa12559bc06090a7f',0,0);
INSERT INTO "metrics" VALUES('eager_gflops_per_s/16x64x64',4.48854554009636075306e+00,1798687184172,'25608aa97f8449cfa12559bc06090a7f',0,0);
INSERT INTO "metrics" VALUES('eager_gb_per_s/16x64x64',4.208011443840338206e-01,1798687184172,'25608aa97f8449cfa12559bc06090a7f',0,0);
INSERT INTO "metrics" VALUES('quantized_layers/16x64x64',0.0,1798687184172,'25608aa97f8449cfa12559bc06090a7f',0,0);
INSERT INTO "metrics" VALUES('quantizable_layers/16x64x64',1.0,1798687184172,'25608aa97f8449cfa12559bc06090a7f',0,0);
INSERT INTO "metrics" VALUES('eager_ms/1x64x64',2.96363109387049079856e-02,1798687184172,'42af59ecf72043eaa57e61e4ed0ec568',0,0);
INSERT INTO "metrics" VALUES('eager_ms/16x64x64',5.18891602767644413707e-02,1798687184172,'42af59ecf72043eaa57e61e4ed0ec568',0,0);
INSERT INTO "metrics" VALUES('sqnr_db/1x64x64',4.60505945277923132161e+01,1798687184172,'42af59ecf72043eaa57e61e4ed0ec568',0,0);
INSERT INTO "metrics" VALUES('sqnr_db/16x64x64',4.59909272730291576172e+01,1798687184172,'42af59ecf72043eaa57e61e4ed0ec568',0,0);
INSERT INTO "metrics" VALUES('weights_mib/1x64x64',0.00421142578125,1798687184172,'42af59ecf72043eaa57e61e4ed0ec568',0,0);
INSERT INTO "metrics" VALUES('weights_mib/16x64x64',0.00421142578125,1798687184172,'42af59ecf72043eaa57e61e4ed0ec568',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/1x64x64',0.01226806640625,1798687184172,'42af59ecf72043eaa57e61e4ed0ec568',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/16x64x64',0.02862548828125,1798687184172,'42af59ecf72043eaa57e61e4ed0ec568',0,0);
INSERT INTO "metrics" VALUES('cache_mib',32.0,1798687184172,'42af59ecf72043eaa57e61e4ed0ec568',0,0);
INSERT INTO "metrics" VALUES('eager_speedup',4.3353121358298013499e-01,1798687184172,'42af59ecf72043eaa57e61e4ed0ec568',0,0);
INSERT INTO "metrics" VALUES('eager_speedup_low',1.96537052759076319441e-01,1798687184172,'42af59ecf72043eaa57e61e4ed0ec568',0,0);
INSERT INTO "metrics" VALUES('eager_speedup_high',9.56304729882807236229e-01,1798687184172,'42af59ecf72043eaa57e61e4ed0ec568',0,0);
INSERT INTO "metrics" VALUES('eager_gflops_per_s/1x64x64',0.276417669423939,1798687184172,'42af59ecf72043eaa57e61e4ed0ec568',0,0);
INSERT INTO "metrics" VALUES('eager_gb_per_s/1x64x64',1.57644452093340187159e-01,1798687184172,'42af59ecf72043eaa57e61e4ed0ec568',0,0);
INSERT INTO "metrics" VALUES('quantized_layers/1x64x64',1.0,1798687184172,'42af59ecf72043eaa57e61e4ed0ec568',0,0);
INSERT INTO "metrics" VALUES('quantizable_layers/1x64x64',1.0,1798687184172,'42af59ecf72043eaa57e61e4ed0ec568',0,0);
INSERT INTO "metrics" VALUES('eager_speedup/1x64x64',3.33974335981713721377e-01,1798687184172,'42af59ecf72043eaa57e61e4ed0ec568',0,0);
INSERT INTO "metrics" VALUES('eager_speedup_low/1x64x64',2.62314807491100199232e-01,1798687184172,'42af59ecf72043eaa57e61e4ed0ec568',0,0);
INSERT INTO "metrics" VALUES('eager_speedup_high/1x64x64',4.25209915373194802246e-01,1798687184172,'42af59ecf72043eaa57e61e4ed0ec568',0,0);
INSERT INTO "metrics" VALUES('eager_gflops_per_s/16x64x64',2.52599963655016068742e+00,1798687184172,'42af59ecf72043eaa57e61e4ed0ec568',0,0);
INSERT INTO "metrics" VALUES('eager_gb_per_s/16x64x64',1.64041968584556330235e-01,1798687184172,'42af59ecf72043eaa57e61e4ed0ec568',0,0);
INSERT INTO "metrics" VALUES('quantized_layers/16x64x64',1.0,1798687184172,'42af59ecf72043eaa57e61e4ed0ec568',0,0);
INSERT INTO "metrics" VALUES('quantizable_layers/16x64x64',1.0,1798687184172,'42af59ecf72043eaa57e61e4ed0ec568',0,0);
INSERT INTO "metrics" VALUES('eager_speedup/16x64x64',5.62765736469709842992e-01,1798687184172,'42af59ecf72043eaa57e61e4ed0ec568',0,0);
INSERT INTO "metrics" VALUES('eager_speedup_low/16x64x64',1.47253650972542171615e-01,1798687184172,'42af59ecf72043eaa57e61e4ed0ec568',0,0);
INSERT INTO "metrics" VALUES('eager_speedup_high/16x64x64',2.15074649798224548646e+00,1798687184172,'42af59ecf72043eaa57e61e4ed0ec568',0,0);
INSERT INTO "metrics" VALUES('forward_ms/default',4.01268934084334116807e-01,1798687198404,'50318890205847ba972b1e39cc04e631',0,0);
INSERT INTO "metrics" VALUES('forward_backward_ms/default',9.65961577548623329114e-01,1798687198404,'50318890205847ba972b1e39cc04e631',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/default',6.90602463574604197305e+00,1798687198404,'50318890205847ba972b1e39cc04e631',0,0);
INSERT INTO "metrics" VALUES('weights_mib',1.55277252197265625e+00,1798687198404,'50318890205847ba972b1e39cc04e631',0,0);
INSERT INTO "metrics" VALUES('parameters',407050.0,1798687198404,'50318890205847ba972b1e39cc04e631',0,0);
INSERT INTO "metrics" VALUES('trainable_parameters',407050.0,1798687198404,'50318890205847ba972b1e39cc04e631',0,0);
INSERT INTO "metrics" VALUES('trainable_weights_mib',1.55277252197265625e+00,1798687198404,'50318890205847ba972b1e39cc04e631',0,0);
INSERT INTO "metrics" VALUES('samples_per_s/default',7.97470157340279547485e+04,1798687198404,'50318890205847ba972b1e39cc04e631',0,0);
INSERT INTO "metrics" VALUES('gflops_per_s/default',5.42084335620111090747e+01,1798687198404,'50318890205847ba972b1e39cc04e631',0,0);
INSERT INTO "metrics" VALUES('flops_per_step/default',52363264.0,1798687198404,'50318890205847ba972b1e39cc04e631',0,0);
INSERT INTO "metrics" VALUES('forward_flops/default',26017792.0,1798687198404,'50318890205847ba972b1e39cc04e631',0,0);
INSERT INTO "metrics" VALUES('tensor_peak_mib/default',3.26399993896484375e+00,1798687198404,'50318890205847ba972b1e39cc04e631',0,0);
INSERT INTO "metrics" VALUES('allocated_mib/default',2.86132745840435909201e+00,1798687198404,'50318890205847ba972b1e39cc04e631',0,0);
INSERT INTO "metrics" VALUES('forward_ms/default',3.8729391432524912231e-01,1798687198404,'680cf0f87a1148ecbe130452cbb8b07b',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/default',2.60517591120452207675e+00,1798687198404,'680cf0f87a1148ecbe130452cbb8b07b',0,0);
INSERT INTO "metrics" VALUES('weights_mib',1.55277252197265625e+00,1798687198404,'680cf0f87a1148ecbe130452cbb8b07b',0,0);
INSERT INTO "metrics" VALUES('parameters',407050.0,1798687198404,'680cf0f87a1148ecbe130452cbb8b07b',0,0);
INSERT INTO "metrics" VALUES('trainable_parameters',407050.0,1798687198404,'680cf0f87a1148ecbe130452cbb8b07b',0,0);
INSERT INTO "metrics" VALUES('trainable_weights_mib',1.55277252197265625e+00,1798687198404,'680cf0f87a1148ecbe130452cbb8b07b',0,0);
INSERT INTO "metrics" VALUES('forward_speedup',1.03608375768938310024e+00,1798687198404,'680cf0f87a1148ecbe130452cbb8b07b',0,0);
INSERT INTO "metrics" VALUES('forward_speedup_low',7.32284875268188417685e-01,1798687198404,'680cf0f87a1148ecbe130452cbb8b07b',0,0);
INSERT INTO "metrics" VALUES('forward_speedup_high',1.46591796335355151192e+00,1798687198404,'680cf0f87a1148ecbe130452cbb8b07b',0,0);
INSERT INTO "metrics" VALUES('samples_per_s/default',8.26245877262260328306e+04,1798687198404,'680cf0f87a1148ecbe130452cbb8b07b',0,0);
INSERT INTO "metrics" VALUES('gflops_per_s/default',6.71784167983344389103e+01,1798687198404,'680cf0f87a1148ecbe130452cbb8b07b',0,0);
INSERT INTO "metrics" VALUES('flops_per_step/default',26017792.0,1798687198404,'680cf0f87a1148ecbe130452cbb8b07b',0,0);
INSERT INTO "metrics" VALUES('forward_flops/default',26017792.0,1798687198404,'680cf0f87a1148ecbe130452cbb8b07b',0,0);
INSERT INTO "metrics" VALUES('tensor_peak_mib/default',1.77371978759765625e+00,1798687198404,'680cf0f87a1148ecbe130452cbb8b07b',0,0);
INSERT INTO "metrics" VALUES('allocated_mib/default',2.6601447778754097051e+00,1798687198404,'680cf0f87a1148ecbe130452cbb8b07b',0,0);
INSERT INTO "metrics" VALUES('forward_speedup/default',1.03608375768938310024e+00,1798687198404,'680cf0f87a1148ecbe130452cbb8b07b',0,0);
INSERT INTO "metrics" VALUES('forward_speedup_low/default',7.32284875268188417685e-01,1798687198404,'680cf0f87a1148ecbe130452cbb8b07b',0,0);
INSERT INTO "metrics" VALUES('forward_speedup_high/default',1.46591796335355151192e+00,1798687198404,'680cf0f87a1148ecbe130452cbb8b07b',0,0);
INSERT INTO "metrics" VALUES('step_ms/b8',3.52967786935578331508e+00,1798687209060,'b049b04ef63b44db8b1bdae8a7c79e05',0,0);
INSERT INTO "metrics" VALUES('step_ms/b16',4.27974576057715072607e+00,1798687209060,'b049b04ef63b44db8b1bdae8a7c79e05',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/b8',8.86523415985073803824e+00,1798687209060,'b049b04ef63b44db8b1bdae8a7c79e05',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/b16',1.05507747419917023994e+01,1798687209060,'b049b04ef63b44db8b1bdae8a7c79e05',0,0);
INSERT INTO "metrics" VALUES('available_mib',23129.51953125,1798687209060,'b049b04ef63b44db8b1bdae8a7c79e05',0,0);
INSERT INTO "metrics" VALUES('parameters',407050.0,1798687209060,'b049b04ef63b44db8b1bdae8a7c79e05',0,0);
INSERT INTO "metrics" VALUES('trainable_parameters',407050.0,1798687209060,'b049b04ef63b44db8b1bdae8a7c79e05',0,0);
INSERT INTO "metrics" VALUES('steps_per_s/b8',2.83311972653899488243e+02,1798687209060,'b049b04ef63b44db8b1bdae8a7c79e05',0,0);
INSERT INTO "metrics" VALUES('samples_per_s/b8',2.26649578123119681554e+03,1798687209060,'b049b04ef63b44db8b1bdae8a7c79e05',0,0);
INSERT INTO "metrics" VALUES('data_wait_ms/b8',5.29087249771691858768e-01,1798687209060,'b049b04ef63b44db8b1bdae8a7c79e05',0,0);
INSERT INTO "metrics" VALUES('samples_per_step/b8',8.0,1798687209060,'b049b04ef63b44db8b1bdae8a7c79e05',0,0);
INSERT INTO "metrics" VALUES('data_move_ms/b8',2.27496837274526811367e-02,1798687209060,'b049b04ef63b44db8b1bdae8a7c79e05',0,0);
INSERT INTO "metrics" VALUES('tensor_peak_mib/b8',7.785888671875,1798687209060,'b049b04ef63b44db8b1bdae8a7c79e05',0,0);
INSERT INTO "metrics" VALUES('weights_mib/b8',1.55277252197265625e+00,1798687209060,'b049b04ef63b44db8b1bdae8a7c79e05',0,0);
INSERT INTO "metrics" VALUES('gradients_mib/b8',1.55277252197265625e+00,1798687209060,'b049b04ef63b44db8b1bdae8a7c79e05',0,0);
INSERT INTO "metrics" VALUES('optimizer_state_mib/b8',3.105560302734375e+00,1798687209060,'b049b04ef63b44db8b1bdae8a7c79e05',0,0);
INSERT INTO "metrics" VALUES('activations_mib/b8',1.6681671142578125e-01,1798687209060,'b049b04ef63b44db8b1bdae8a7c79e05',0,0);
INSERT INTO "metrics" VALUES('optimizer_temporaries_mib/b8',1.55078125,1798687209060,'b049b04ef63b44db8b1bdae8a7c79e05',0,0);
INSERT INTO "metrics" VALUES('available_mib/b8',23148.9921875,1798687209060,'b049b04ef63b44db8b1bdae8a7c79e05',0,0);
INSERT INTO "metrics" VALUES('fits/b8',1.0,1798687209060,'b049b04ef63b44db8b1bdae8a7c79e05',0,0);
INSERT INTO "metrics" VALUES('spilled/b8',0.0,1798687209060,'b049b04ef63b44db8b1bdae8a7c79e05',0,0);
INSERT INTO "metrics" VALUES('samples_per_batch/b8',8.0,1798687209060,'b049b04ef63b44db8b1bdae8a7c79e05',0,0);
INSERT INTO "metrics" VALUES('samples_per_epoch/b8',32.0,1798687209060,'b049b04ef63b44db8b1bdae8a7c79e05',0,0);
INSERT INTO "metrics" VALUES('batches_per_epoch/b8',4.0,1798687209060,'b049b04ef63b44db8b1bdae8a7c79e05',0,0);
INSERT INTO "metrics" VALUES('loss/b8',2.25729680917360919778e+00,1798687209060,'b049b04ef63b44db8b1bdae8a7c79e05',0,0);
INSERT INTO "metrics" VALUES('epoch_hours/b8',4.57906666664510105056e-06,1798687209060,'b049b04ef63b44db8b1bdae8a7c79e05',0,0);
INSERT INTO "metrics" VALUES('epoch_hours_low/b8',3.99281599972811e-06,1798687209060,'b049b04ef63b44db8b1bdae8a7c79e05',0,0);
INSERT INTO "metrics" VALUES('epoch_hours_high/b8',5.27398177820982234139e-06,1798687209060,'b049b04ef63b44db8b1bdae8a7c79e05',0,0);
INSERT INTO "metrics" VALUES('total_hours/b8',1.37371999999353048454e-05,1798687209060,'b049b04ef63b44db8b1bdae8a7c79e05',0,0);
INSERT INTO "metrics" VALUES('total_hours_low/b8',1.19784479991843309954e-05,1798687209060,'b049b04ef63b44db8b1bdae8a7c79e05',0,0);
INSERT INTO "metrics" VALUES('total_hours_high/b8',1.5821945334629467872e-05,1798687209060,'b049b04ef63b44db8b1bdae8a7c79e05',0,0);
INSERT INTO "metrics" VALUES('steps_per_s/b16',2.33658739547450096558e+02,1798687209060,'b049b04ef63b44db8b1bdae8a7c79e05',0,0);
INSERT INTO "metrics" VALUES('samples_per_s/b16',3.73853983275919608776e+03,1798687209060,'b049b04ef63b44db8b1bdae8a7c79e05',0,0);
INSERT INTO "metrics" VALUES('data_wait_ms/b16',5.2749950008001178503e-01,1798687209060,'b049b04ef63b44db8b1bdae8a7c79e05',0,0);
INSERT INTO "metrics" VALUES('samples_per_step/b16',16.0,1798687209060,'b049b04ef63b44db8b1bdae8a7c79e05',0,0);
INSERT INTO "metrics" VALUES('data_move_ms/b16',2.21114927592109926368e-02,1798687209060,'b049b04ef63b44db8b1bdae8a7c79e05',0,0);
INSERT INTO "metrics" VALUES('tensor_peak_mib/b16',7.80987548828125,1798687209060,'b049b04ef63b44db8b1bdae8a7c79e05',0,0);
INSERT INTO "metrics" VALUES('weights_mib/b16',1.55277252197265625e+00,1798687209060,'b049b04ef63b44db8b1bdae8a7c79e05',0,0);
INSERT INTO "metrics" VALUES('gradients_mib/b16',1.55277252197265625e+00,1798687209060,'b049b04ef63b44db8b1bdae8a7c79e05',0,0);
INSERT INTO "metrics" VALUES('optimizer_state_mib/b16',3.105560302734375e+00,1798687209060,'b049b04ef63b44db8b1bdae8a7c79e05',0,0);
INSERT INTO "metrics" VALUES('activations_mib/b16',3.3362579345703125e-01,1798687209060,'b049b04ef63b44db8b1bdae8a7c79e05',0,0);
INSERT INTO "metrics" VALUES('optimizer_temporaries_mib/b16',1.55078125,1798687209060,'b049b04ef63b44db8b1bdae8a7c79e05',0,0);
INSERT INTO "metrics" VALUES('available_mib/b16',23129.51953125,1798687209060,'b049b04ef63b44db8b1bdae8a7c79e05',0,0);
INSERT INTO "metrics" VALUES('fits/b16',1.0,1798687209060,'b049b04ef63b44db8b1bdae8a7c79e05',0,0);
INSERT INTO "metrics" VALUES('spilled/b16',0.0,1798687209060,'b049b04ef63b44db8b1bdae8a7c79e05',0,0);
INSERT INTO "metrics" VALUES('samples_per_batch/b16',16.0,1798687209060,'b049b04ef63b44db8b1bdae8a7c79e05',0,0);
INSERT INTO "metrics" VALUES('samples_per_epoch/b16',64.0,1798687209060,'b049b04ef63b44db8b1bdae8a7c79e05',0,0);
INSERT INTO "metrics" VALUES('batches_per_epoch/b16',4.0,1798687209060,'b049b04ef63b44db8b1bdae8a7c79e05',0,0);
INSERT INTO "metrics" VALUES('loss/b16',2.31844541782745627855e+00,1798687209060,'b049b04ef63b44db8b1bdae8a7c79e05',0,0);
INSERT INTO "metrics" VALUES('epoch_hours/b16',5.44522583329429226122e-06,1798687209060,'b049b04ef63b44db8b1bdae8a7c79e05',0,0);
INSERT INTO "metrics" VALUES('epoch_hours_low/b16',4.41576077747676144346e-06,1798687209060,'b049b04ef63b44db8b1bdae8a7c79e05',0,0);
INSERT INTO "metrics" VALUES('epoch_hours_high/b16',6.46354977807237e-06,1798687209060,'b049b04ef63b44db8b1bdae8a7c79e05',0,0);
INSERT INTO "metrics" VALUES('total_hours/b16',1.6335677499882877631e-05,1798687209060,'b049b04ef63b44db8b1bdae8a7c79e05',0,0);
INSERT INTO "metrics" VALUES('total_hours_low/b16',1.32472823324302843312e-05,1798687209060,'b049b04ef63b44db8b1bdae8a7c79e05',0,0);
INSERT INTO "metrics" VALUES('total_hours_high/b16',1.93906493342171080181e-05,1798687209060,'b049b04ef63b44db8b1bdae8a7c79e05',0,0);
INSERT INTO "metrics" VALUES('step_ms/b8',3.66243402241364934823e+00,1798687209060,'ffa59868953c4c32b207a1e35cceddb4',0,0);
INSERT INTO "metrics" VALUES('step_ms/b16',3.75853194864022244203e+00,1798687209060,'ffa59868953c4c32b207a1e35cceddb4',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/b8',8.80859288386913519275e+00,1798687209060,'ffa59868953c4c32b207a1e35cceddb4',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/b16',9.68792526788340246923e+00,1798687209060,'ffa59868953c4c32b207a1e35cceddb4',0,0);
INSERT INTO "metrics" VALUES('available_mib',23089.859375,1798687209060,'ffa59868953c4c32b207a1e35cceddb4',0,0);
INSERT INTO "metrics" VALUES('parameters',407050.0,1798687209060,'ffa59868953c4c32b207a1e35cceddb4',0,0);
INSERT INTO "metrics" VALUES('trainable_parameters',407050.0,1798687209060,'ffa59868953c4c32b207a1e35cceddb4',0,0);
INSERT INTO "metrics" VALUES('step_speedup',1.0475686503274352912e+00,1798687209060,'ffa59868953c4c32b207a1e35cceddb4',0,0);
INSERT INTO "metrics" VALUES('step_speedup_low',4.09566371406444695857e-01,1798687209060,'ffa59868953c4c32b207a1e35cceddb4',0,0);
INSERT INTO "metrics" VALUES('step_speedup_high',2.67941939026973630078e+00,1798687209060,'ffa59868953c4c32b207a1e35cceddb4',0,0);
INSERT INTO "metrics" VALUES('steps_per_s/b8',273.042461346777,1798687209060,'ffa59868953c4c32b207a1e35cceddb4',0,0);
INSERT INTO "metrics" VALUES('samples_per_s/b8',2.18433969077421625106e+03,1798687209060,'ffa59868953c4c32b207a1e35cceddb4',0,0);
INSERT INTO "metrics" VALUES('data_wait_ms/b8',0.422788500203751,1798687209060,'ffa59868953c4c32b207a1e35cceddb4',0,0);
INSERT INTO "metrics" VALUES('samples_per_step/b8',8.0,1798687209060,'ffa59868953c4c32b207a1e35cceddb4',0,0);
INSERT INTO "metrics" VALUES('data_move_ms/b8',1.92259232253200323947e-02,1798687209060,'ffa59868953c4c32b207a1e35cceddb4',0,0);
INSERT INTO "metrics" VALUES('tensor_peak_mib/b8',6.23310089111328125e+00,1798687209060,'ffa59868953c4c32b207a1e35cceddb4',0,0);
INSERT INTO "metrics" VALUES('weights_mib/b8',1.55277252197265625e+00,1798687209060,'ffa59868953c4c32b207a1e35cceddb4',0,0);
INSERT INTO "metrics" VALUES('gradients_mib/b8',1.55277252197265625e+00,1798687209060,'ffa59868953c4c32b207a1e35cceddb4',0,0);
INSERT INTO "metrics" VALUES('optimizer_state_mib/b8',1.55277252197265625e+00,1798687209060,'ffa59868953c4c32b207a1e35cceddb4',0,0);
INSERT INTO "metrics" VALUES('activations_mib/b8',1.6681671142578125e-01,1798687209060,'ffa59868953c4c32b207a1e35cceddb4',0,0);
INSERT INTO "metrics" VALUES('optimizer_temporaries_mib/b8',1.55078125,1798687209060,'ffa59868953c4c32b207a1e35cceddb4',0,0);
INSERT INTO "metrics" VALUES('available_mib/b8',23133.7734375,1798687209060,'ffa59868953c4c32b207a1e35cceddb4',0,0);
INSERT INTO "metrics" VALUES('fits/b8',1.0,1798687209060,'ffa59868953c4c32b207a1e35cceddb4',0,0);
INSERT INTO "metrics" VALUES('spilled/b8',0.0,1798687209060,'ffa59868953c4c32b207a1e35cceddb4',0,0);
INSERT INTO "metrics" VALUES('samples_per_batch/b8',8.0,1798687209060,'ffa59868953c4c32b207a1e35cceddb4',0,0);
INSERT INTO "metrics" VALUES('samples_per_epoch/b8',32.0,1798687209060,'ffa59868953c4c32b207a1e35cceddb4',0,0);
INSERT INTO "metrics" VALUES('batches_per_epoch/b8',4.0,1798687209060,'ffa59868953c4c32b207a1e35cceddb4',0,0);
INSERT INTO "metrics" VALUES('loss/b8',2.25664517065438419152e+00,1798687209060,'ffa59868953c4c32b207a1e35cceddb4',0,0);
INSERT INTO "metrics" VALUES('epoch_hours/b8',5.25548111117031e-06,1798687209060,'ffa59868953c4c32b207a1e35cceddb4',0,0);
INSERT INTO "metrics" VALUES('epoch_hours_low/b8',2.7721884445701208471e-06,1798687209060,'ffa59868953c4c32b207a1e35cceddb4',0,0);
INSERT INTO "metrics" VALUES('epoch_hours_high/b8',8.38737644441425844819e-06,1798687209060,'ffa59868953c4c32b207a1e35cceddb4',0,0);
INSERT INTO "metrics" VALUES('total_hours/b8',1.57664433335109318646e-05,1798687209060,'ffa59868953c4c32b207a1e35cceddb4',0,0);
INSERT INTO "metrics" VALUES('total_hours_low/b8',8.31656533371036296546e-06,1798687209060,'ffa59868953c4c32b207a1e35cceddb4',0,0);
INSERT INTO "metrics" VALUES('total_hours_high/b8',2.51621293332427753463e-05,1798687209060,'ffa59868953c4c32b207a1e35cceddb4',0,0);
INSERT INTO "metrics" VALUES('step_speedup/b8',0.963751933210151,1798687209060,'ffa59868953c4c32b207a1e35cceddb4',0,0);
INSERT INTO "metrics" VALUES('step_speedup_low/b8',2.4248929965914881035e-01,1798687209060,'ffa59868953c4c32b207a1e35cceddb4',0,0);
INSERT INTO "metrics" VALUES('step_speedup_high/b8',3.83034546296220446137e+00,1798687209060,'ffa59868953c4c32b207a1e35cceddb4',0,0);
INSERT INTO "metrics" VALUES('steps_per_s/b16',2.66061327578121108671e+02,1798687209060,'ffa59868953c4c32b207a1e35cceddb4',0,0);
INSERT INTO "metrics" VALUES('samples_per_s/b16',4.25698124124993864834e+03,1798687209060,'ffa59868953c4c32b207a1e35cceddb4',0,0);
INSERT INTO "metrics" VALUES('data_wait_ms/b16',4.50284250080585479736e-01,1798687209060,'ffa59868953c4c32b207a1e35cceddb4',0,0);
INSERT INTO "metrics" VALUES('samples_per_step/b16',16.0,1798687209060,'ffa59868953c4c32b207a1e35cceddb4',0,0);
INSERT INTO "metrics" VALUES('data_move_ms/b16',1.97241675149038980796e-02,1798687209060,'ffa59868953c4c32b207a1e35cceddb4',0,0);
INSERT INTO "metrics" VALUES('tensor_peak_mib/b16',6.25708770751953125e+00,1798687209060,'ffa59868953c4c32b207a1e35cceddb4',0,0);
INSERT INTO "metrics" VALUES('weights_mib/b16',1.55277252197265625e+00,1798687209060,'ffa59868953c4c32b207a1e35cceddb4',0,0);
INSERT INTO "metrics" VALUES('gradients_mib/b16',1.55277252197265625e+00,1798687209060,'ffa59868953c4c32b207a1e35cceddb4',0,0);
INSERT INTO "metrics" VALUES('optimizer_state_mib/b16',1.55277252197265625e+00,1798687209060,'ffa59868953c4c32b207a1e35cceddb4',0,0);
INSERT INTO "metrics" VALUES('activations_mib/b16',3.3362579345703125e-01,1798687209060,'ffa59868953c4c32b207a1e35cceddb4',0,0);
INSERT INTO "metrics" VALUES('optimizer_temporaries_mib/b16',1.55078125,1798687209060,'ffa59868953c4c32b207a1e35cceddb4',0,0);
INSERT INTO "metrics" VALUES('available_mib/b16',23089.859375,1798687209060,'ffa59868953c4c32b207a1e35cceddb4',0,0);
INSERT INTO "metrics" VALUES('fits/b16',1.0,1798687209060,'ffa59868953c4c32b207a1e35cceddb4',0,0);
INSERT INTO "metrics" VALUES('spilled/b16',0.0,1798687209060,'ffa59868953c4c32b207a1e35cceddb4',0,0);
INSERT INTO "metrics" VALUES('samples_per_batch/b16',16.0,1798687209060,'ffa59868953c4c32b207a1e35cceddb4',0,0);
INSERT INTO "metrics" VALUES('samples_per_epoch/b16',64.0,1798687209060,'ffa59868953c4c32b207a1e35cceddb4',0,0);
INSERT INTO "metrics" VALUES('batches_per_epoch/b16',4.0,1798687209060,'ffa59868953c4c32b207a1e35cceddb4',0,0);
INSERT INTO "metrics" VALUES('loss/b16',2.32004494368035141249e+00,1798687209060,'ffa59868953c4c32b207a1e35cceddb4',0,0);
INSERT INTO "metrics" VALUES('epoch_hours/b16',5.53056694450788220891e-06,1798687209060,'ffa59868953c4c32b207a1e35cceddb4',0,0);
INSERT INTO "metrics" VALUES('epoch_hours_low/b16',2.58174266640303878188e-06,1798687209060,'ffa59868953c4c32b207a1e35cceddb4',0,0);
INSERT INTO "metrics" VALUES('epoch_hours_high/b16',8.68846122268587482424e-06,1798687209060,'ffa59868953c4c32b207a1e35cceddb4',0,0);
INSERT INTO "metrics" VALUES('total_hours/b16',1.65917008335236449323e-05,1798687209060,'ffa59868953c4c32b207a1e35cceddb4',0,0);
INSERT INTO "metrics" VALUES('total_hours_low/b16',7.7452279992091150754e-06,1798687209060,'ffa59868953c4c32b207a1e35cceddb4',0,0);
INSERT INTO "metrics" VALUES('total_hours_high/b16',2.60653836680576227787e-05,1798687209060,'ffa59868953c4c32b207a1e35cceddb4',0,0);
INSERT INTO "metrics" VALUES('step_speedup/b16',1.13867483875599240228e+00,1798687209060,'ffa59868953c4c32b207a1e35cceddb4',0,0);
INSERT INTO "metrics" VALUES('step_speedup_low/b16',0.691760885213611,1798687209060,'ffa59868953c4c32b207a1e35cceddb4',0,0);
INSERT INTO "metrics" VALUES('step_speedup_high/b16',1.87431873661895509464e+00,1798687209060,'ffa59868953c4c32b207a1e35cceddb4',0,0);
INSERT INTO "metrics" VALUES('unit_mean_ms/listen',8.52545500034466385841e-01,1798687222858,'2138da500081474383113873065d11b7',0,0);
INSERT INTO "metrics" VALUES('unit_mean_ms/speak',0.806732166868945,1798687222858,'2138da500081474383113873065d11b7',0,0);
INSERT INTO "metrics" VALUES('unit_p95_ms/listen',9.56596250273287318499e-01,1798687222858,'2138da500081474383113873065d11b7',0,0);
INSERT INTO "metrics" VALUES('unit_p95_ms/speak',9.07341749989427626132e-01,1798687222858,'2138da500081474383113873065d11b7',0,0);
INSERT INTO "metrics" VALUES('prefill_mean_ms/listen',8.0919149983674287796e-01,1798687222858,'2138da500081474383113873065d11b7',0,0);
INSERT INTO "metrics" VALUES('prefill_mean_ms/speak',7.60459833390389916552e-01,1798687222858,'2138da500081474383113873065d11b7',0,0);
INSERT INTO "metrics" VALUES('audio_process_mean_ms/listen',1.95476583282773702654e-01,1798687222858,'2138da500081474383113873065d11b7',0,0);
INSERT INTO "metrics" VALUES('audio_process_mean_ms/speak',1.8945433331343033978e-01,1798687222858,'2138da500081474383113873065d11b7',0,0);
INSERT INTO "metrics" VALUES('audio_embed_mean_ms/listen',6.1371491655396914755e-01,1798687222858,'2138da500081474383113873065d11b7',0,0);
INSERT INTO "metrics" VALUES('audio_embed_mean_ms/speak',5.71005500076959493505e-01,1798687222858,'2138da500081474383113873065d11b7',0,0);
INSERT INTO "metrics" VALUES('generate_mean_ms/speak',1.03983337370057893518e-03,1798687222858,'2138da500081474383113873065d11b7',0,0);
INSERT INTO "metrics" VALUES('tts_mean_ms/speak',1.03983337370057893518e-03,1798687222858,'2138da500081474383113873065d11b7',0,0);
INSERT INTO "metrics" VALUES('real_time_factor',8.37102117795671812894e-04,1798687222858,'2138da500081474383113873065d11b7',0,0);
INSERT INTO "metrics" VALUES('reply_delay_ms',1.42077686878678264292e+03,1798687222858,'2138da500081474383113873065d11b7',0,0);
INSERT INTO "metrics" VALUES('failed_units',0.0,1798687222858,'2138da500081474383113873065d11b7',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib',7.85080064711754488371e+00,1798687222858,'2138da500081474383113873065d11b7',0,0);
INSERT INTO "metrics" VALUES('deadline_miss_share',0.0,1798687222858,'2138da500081474383113873065d11b7',0,0);
INSERT INTO "metrics" VALUES('backlog_s',0.0,1798687222858,'2138da500081474383113873065d11b7',0,0);
INSERT INTO "metrics" VALUES('load_s',8.90184596817226309051e-03,1798687222858,'2138da500081474383113873065d11b7',0,0);
INSERT INTO "metrics" VALUES('init_s',8.75402451261096353068e-06,1798687222858,'2138da500081474383113873065d11b7',0,0);
INSERT INTO "metrics" VALUES('run_s',6.343,1798687222858,'2138da500081474383113873065d11b7',0,0);
INSERT INTO "metrics" VALUES('unit_min_ms/listen',7.55627000238746404647e-01,1798687222858,'2138da500081474383113873065d11b7',0,0);
INSERT INTO "metrics" VALUES('unit_max_ms/listen',9.73132000304758548736e-01,1798687222858,'2138da500081474383113873065d11b7',0,0);
INSERT INTO "metrics" VALUES('unit_p50_ms/listen',8.24164999648928642272e-01,1798687222858,'2138da500081474383113873065d11b7',0,0);
INSERT INTO "metrics" VALUES('prefill_min_ms/listen',7.17960999812930822372e-01,1798687222858,'2138da500081474383113873065d11b7',0,0);
INSERT INTO "metrics" VALUES('prefill_max_ms/listen',9.2905699973925948143e-01,1798687222858,'2138da500081474383113873065d11b7',0,0);
INSERT INTO "metrics" VALUES('prefill_p50_ms/listen',7.80865499284118413925e-01,1798687222858,'2138da500081474383113873065d11b7',0,0);
INSERT INTO "metrics" VALUES('prefill_p95_ms/listen',9.01190149993635669645e-01,1798687222858,'2138da500081474383113873065d11b7',0,0);
INSERT INTO "metrics" VALUES('audio_process_min_ms/listen',1.47318999748677015304e-01,1798687222858,'2138da500081474383113873065d11b7',0,0);
INSERT INTO "metrics" VALUES('audio_process_max_ms/listen',2.75601000525057315826e-01,1798687222858,'2138da500081474383113873065d11b7',0,0);
INSERT INTO "metrics" VALUES('audio_process_p50_ms/listen',2.02081499854102730751e-01,1798687222858,'2138da500081474383113873065d11b7',0,0);
INSERT INTO "metrics" VALUES('audio_process_p95_ms/listen',2.48247300204820886548e-01,1798687222858,'2138da500081474383113873065d11b7',0,0);
INSERT INTO "metrics" VALUES('audio_embed_min_ms/listen',5.4526299983263015747e-01,1798687222858,'2138da500081474383113873065d11b7',0,0);
INSERT INTO "metrics" VALUES('audio_embed_max_ms/listen',7.26904999930411577224e-01,1798687222858,'2138da500081474383113873065d11b7',0,0);
INSERT INTO "metrics" VALUES('audio_embed_p50_ms/listen',6.13880999619141221046e-01,1798687222858,'2138da500081474383113873065d11b7',0,0);
INSERT INTO "metrics" VALUES('audio_embed_p95_ms/listen',6.90611050045117691453e-01,1798687222858,'2138da500081474383113873065d11b7',0,0);
INSERT INTO "metrics" VALUES('other_mean_ms/listen',4.33540001977235078811e-02,1798687222858,'2138da500081474383113873065d11b7',0,0);
INSERT INTO "metrics" VALUES('other_min_ms/listen',3.38510009460151195526e-02,1798687222858,'2138da500081474383113873065d11b7',0,0);
INSERT INTO "metrics" VALUES('other_max_ms/listen',6.69800001196563243865e-02,1798687222858,'2138da500081474383113873065d11b7',0,0);
INSERT INTO "metrics" VALUES('other_p50_ms/listen',4.11569997668266296386e-02,1798687222858,'2138da500081474383113873065d11b7',0,0);
INSERT INTO "metrics" VALUES('other_p95_ms/listen',5.84418001584708565743e-02,1798687222858,'2138da500081474383113873065d11b7',0,0);
INSERT INTO "metrics" VALUES('units/listen',6.0,1798687222858,'2138da500081474383113873065d11b7',0,0);
INSERT INTO "metrics" VALUES('unit_min_ms/speak',7.39703999832272529602e-01,1798687222858,'2138da500081474383113873065d11b7',0,0);
INSERT INTO "metrics" VALUES('unit_max_ms/speak',0.921244999859482,1798687222858,'2138da500081474383113873065d11b7',0,0);
INSERT INTO "metrics" VALUES('unit_p50_ms/speak',0.786178000504151,1798687222858,'2138da500081474383113873065d11b7',0,0);
INSERT INTO "metrics" VALUES('prefill_min_ms/speak',7.00085000600665807723e-01,1798687222858,'2138da500081474383113873065d11b7',0,0);
INSERT INTO "metrics" VALUES('prefill_max_ms/speak',8.71330999303609132766e-01,1798687222858,'2138da500081474383113873065d11b7',0,0);
INSERT INTO "metrics" VALUES('prefill_p50_ms/speak',7.35046500340104103088e-01,1798687222858,'2138da500081474383113873065d11b7',0,0);
INSERT INTO "metrics" VALUES('prefill_p95_ms/speak',8.58604249311611056327e-01,1798687222858,'2138da500081474383113873065d11b7',0,0);
INSERT INTO "metrics" VALUES('audio_process_min_ms/speak',1.56253000255674123764e-01,1798687222858,'2138da500081474383113873065d11b7',0,0);
INSERT INTO "metrics" VALUES('audio_process_max_ms/speak',2.37033999525010585784e-01,1798687222858,'2138da500081474383113873065d11b7',0,0);
INSERT INTO "metrics" VALUES('audio_process_p50_ms/speak',1.80394000140950083732e-01,1798687222858,'2138da500081474383113873065d11b7',0,0);
INSERT INTO "metrics" VALUES('audio_process_p95_ms/speak',2.32109249569475650787e-01,1798687222858,'2138da500081474383113873065d11b7',0,0);
INSERT INTO "metrics" VALUES('audio_embed_min_ms/speak',5.18224000465124845504e-01,1798687222858,'2138da500081474383113873065d11b7',0,0);
INSERT INTO "metrics" VALUES('audio_embed_max_ms/speak',6.53995999600738286972e-01,1798687222858,'2138da500081474383113873065d11b7',0,0);
INSERT INTO "metrics" VALUES('audio_embed_p50_ms/speak',5.71507500018924474716e-01,1798687222858,'2138da500081474383113873065d11b7',0,0);
INSERT INTO "metrics" VALUES('audio_embed_p95_ms/speak',0.637721749721095,1798687222858,'2138da500081474383113873065d11b7',0,0);
INSERT INTO "metrics" VALUES('generate_min_ms/speak',0.000601000152528286,1798687222858,'2138da500081474383113873065d11b7',0,0);
INSERT INTO "metrics" VALUES('generate_max_ms/speak',2.11300002411007881164e-03,1798687222858,'2138da500081474383113873065d11b7',0,0);
INSERT INTO "metrics" VALUES('generate_p50_ms/speak',6.16000033915042877197e-04,1798687222858,'2138da500081474383113873065d11b7',0,0);
INSERT INTO "metrics" VALUES('generate_p95_ms/speak',2.00774997938424348831e-03,1798687222858,'2138da500081474383113873065d11b7',0,0);
INSERT INTO "metrics" VALUES('tts_min_ms/speak',0.000601000152528286,1798687222858,'2138da500081474383113873065d11b7',0,0);
INSERT INTO "metrics" VALUES('tts_max_ms/speak',2.11300002411007881164e-03,1798687222858,'2138da500081474383113873065d11b7',0,0);
INSERT INTO "metrics" VALUES('tts_p50_ms/speak',6.16000033915042877197e-04,1798687222858,'2138da500081474383113873065d11b7',0,0);
INSERT INTO "metrics" VALUES('tts_p95_ms/speak',2.00774997938424348831e-03,1798687222858,'2138da500081474383113873065d11b7',0,0);
INSERT INTO "metrics" VALUES('other_mean_ms/speak',0.0452325001048545,1798687222858,'2138da500081474383113873065d11b7',0,0);
INSERT INTO "metrics" VALUES('other_min_ms/speak',3.90179990790784358978e-02,1798687222858,'2138da500081474383113873065d11b7',0,0);
INSERT INTO "metrics" VALUES('other_max_ms/speak',5.53430002182722091674e-02,1798687222858,'2138da500081474383113873065d11b7',0,0);
INSERT INTO "metrics" VALUES('other_p50_ms/speak',4.43915005307644605636e-02,1798687222858,'2138da500081474383113873065d11b7',0,0);
INSERT INTO "metrics" VALUES('other_p95_ms/speak',0.0535627503413707,1798687222858,'2138da500081474383113873065d11b7',0,0);
INSERT INTO "metrics" VALUES('units/speak',3.0,1798687222858,'2138da500081474383113873065d11b7',0,0);
INSERT INTO "metrics" VALUES('growth_ms_per_unit/speak',1.74911666351060084145e-02,1798687222858,'2138da500081474383113873065d11b7',0,0);
INSERT INTO "metrics" VALUES('growth_error_ms_per_unit/speak',0.000286269515068968,1798687222858,'2138da500081474383113873065d11b7',0,0);
INSERT INTO "metrics" VALUES('unit_mean_ms/listen',8.30904758345180560752e+00,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('unit_mean_ms/speak',7.56138699998458196915e+00,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('unit_p95_ms/listen',1.77990810499759355423e+01,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('unit_p95_ms/speak',1.50927345000673085451e+01,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('prefill_mean_ms/listen',8.24960241676308214664e+00,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('prefill_mean_ms/speak',7.50385866686701774597e+00,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('audio_process_mean_ms/listen',1.97575666786481946024e-01,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('audio_process_mean_ms/speak',1.87621333558733255353e-01,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('audio_embed_mean_ms/listen',8.0520267499766,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('audio_embed_mean_ms/speak',7.3162373333082841853e+00,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('generate_mean_ms/speak',1.18850008584558963775e-03,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('tts_mean_ms/speak',1.18850008584558963775e-03,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('real_time_factor',6.71607322382834163315e-03,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('reply_delay_ms',1.42785840240617335436e+03,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('failed_units',0.0,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib',7.6872131790370508142e+00,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('deadline_miss_share',0.0,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('backlog_s',0.0,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('load_s',3.83150328096813720321e-03,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('init_s',8.0166919646860449241e-06,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('run_s',6.343,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('unit_mean_speedup',1.23566364220611873969e-01,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('unit_mean_speedup_low',1.10777113244160061713e-04,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('unit_mean_speedup_high',1.37832138061296291195e+02,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('unit_p95_speedup',6.45598133527380269036e-02,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('unit_p95_speedup_low',0.00414278420596228,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('unit_p95_speedup_high',1.0060793159686773901e+00,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('prefill_mean_speedup',1.17987382047806815821e-01,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('prefill_mean_speedup_low',9.79355860520754158485e-05,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('prefill_mean_speedup_high',1.42144677779258614695e+02,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('audio_process_mean_speedup',9.99029942983994390104e-01,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('audio_process_mean_speedup_low',9.89260404868787635024e-01,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('audio_process_mean_speedup_high',1.00889596113066182248e+00,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('audio_embed_mean_speedup',9.22516844766609472872e-02,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('audio_embed_mean_speedup_low',5.96180065983168203233e-05,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('audio_embed_mean_speedup_high',1.42748370406293815905e+02,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('generate_mean_speedup',8.83253252749037653934e-01,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('generate_mean_speedup_low',3.05655056837876193398e-01,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('generate_mean_speedup_high',2.55234222709278091301e+00,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('tts_mean_speedup',8.83253252749037653934e-01,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('tts_mean_speedup_low',3.05655056837876193398e-01,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('tts_mean_speedup_high',2.55234222709278091301e+00,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('unit_min_ms/listen',0.579535000026226,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('unit_max_ms/listen',2.06036459999158978457e+01,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('unit_p50_ms/listen',7.76301900018006563186e+00,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('prefill_min_ms/listen',0.542609999421984,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('prefill_max_ms/listen',2.05352750001475214958e+01,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('prefill_p50_ms/listen',7.70190300047397613525e+00,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('prefill_p95_ms/listen',1.77341569004580357216e+01,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('audio_process_min_ms/listen',1.58165999688208103179e-01,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('audio_process_max_ms/listen',2.24535000510513782501e-01,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('audio_process_p50_ms/listen',1.96423500077798962593e-01,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('audio_process_p95_ms/listen',2.23163300310261547565e-01,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('audio_embed_min_ms/listen',3.77082999795675277709e-01,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('audio_embed_max_ms/listen',2.03392119999043643465e+01,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('audio_embed_p50_ms/listen',7.47861500014551,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('audio_embed_p95_ms/listen',1.75437071999302105496e+01,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('other_mean_ms/listen',5.94451666887228710733e-02,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('other_min_ms/listen',3.69250006042420864105e-02,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('other_max_ms/listen',1.20250000152736902236e-01,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('other_p50_ms/listen',5.85270002484321594238e-02,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('other_p95_ms/listen',0.0935183500871062,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('units/listen',6.0,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('unit_mean_speedup/listen',1.33201727392868396471e-01,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('unit_mean_speedup_low/listen',1.27348548335750826315e-05,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('unit_mean_speedup_high/listen',1.39323929579989453481e+03,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('unit_p95_speedup/listen',6.39861360996456518535e-02,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('unit_p95_speedup_low/listen',1.93514804077089927654e-03,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('unit_p95_speedup_high/listen',2.11571700288695785374e+00,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('prefill_mean_speedup/listen',1.27766591079423230681e-01,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('prefill_mean_speedup_low/listen',1.11833310480929128539e-05,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('prefill_mean_speedup_high/listen',1.45969941566205739036e+03,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('audio_process_mean_speedup/listen',9.87909859955135138953e-01,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('audio_process_mean_speedup_low/listen',5.12638662331742156474e-01,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('audio_process_mean_speedup_high/listen',1.9038085948441418882e+00,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('audio_embed_mean_speedup/listen',1.010570146781483436e-01,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('audio_embed_mean_speedup_low/listen',5.55816109566389807486e-06,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('audio_embed_mean_speedup_high/listen',1.83739190712313074987e+03,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('unit_min_ms/speak',6.27607000060379505157e-01,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('unit_max_ms/speak',1.56883910000324249271e+01,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('unit_p50_ms/speak',7.54075799998827278614e+00,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('prefill_min_ms/speak',5.86274000350385904312e-01,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('prefill_max_ms/speak',1.56069790003821253776e+01,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('prefill_p50_ms/speak',7.49002650030888617038e+00,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('prefill_p95_ms/speak',1.50132130002602934837e+01,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('audio_process_min_ms/speak',1.57795000355690717697e-01,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('audio_process_max_ms/speak',2.16322000138461589813e-01,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('audio_process_p50_ms/speak',1.87314500333741307258e-01,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('audio_process_p95_ms/speak',2.14364250074140727519e-01,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('audio_embed_min_ms/speak',4.28478999994695186614e-01,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('audio_embed_max_ms/speak',1.5398488000500947237e+01,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('audio_embed_p50_ms/speak',7.28678849991411,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('audio_embed_p95_ms/speak',1.48107260003453120589e+01,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('generate_min_ms/speak',7.31000211089849472045e-04,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('generate_max_ms/speak',2.18399986624717712402e-03,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('generate_p50_ms/speak',1.05149997398257255554e-03,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('generate_p95_ms/speak',1.96849997155368328094e-03,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('tts_min_ms/speak',7.31000211089849472045e-04,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('tts_max_ms/speak',2.18399986624717712402e-03,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('tts_p50_ms/speak',1.05149997398257255554e-03,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('tts_p95_ms/speak',1.96849997155368328094e-03,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('other_mean_ms/speak',5.63398330317189319216e-02,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('other_min_ms/speak',0.0400109994225204,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('other_max_ms/speak',8.020999981090426445e-02,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('other_p50_ms/speak',5.10479996446520090103e-02,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('other_p95_ms/speak',0.0780739999609068,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('units/speak',3.0,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('unit_mean_speedup/speak',1.14627990684138758581e-01,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('unit_mean_speedup_low/speak',9.63620628509702175333e-04,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('unit_mean_speedup_high/speak',1.36356319691953409289e+01,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('unit_p95_speedup/speak',6.51386339948640258334e-02,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('unit_p95_speedup_low/speak',8.86891370353943761517e-03,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('unit_p95_speedup_high/speak',4.78417287680173164421e-01,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('prefill_mean_speedup/speak',1.0895667016615827316e-01,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('prefill_mean_speedup_low/speak',8.57649565600501263308e-04,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('prefill_mean_speedup_high/speak',1.38419658213024252544e+01,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('audio_process_mean_speedup/speak',1.01027519557698219898e+00,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('audio_process_mean_speedup_low/speak',5.14041249362715224613e-01,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('audio_process_mean_speedup_high/speak',1.98555266151008713571e+00,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('audio_embed_mean_speedup/speak',8.42135829549852804598e-02,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('audio_embed_mean_speedup_low/speak',6.39475295800584681883e-04,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('audio_embed_mean_speedup_high/speak',1.10902291311152509931e+01,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('generate_mean_speedup/speak',8.83253252749037653934e-01,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('generate_mean_speedup_low/speak',3.05655056837876193398e-01,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('generate_mean_speedup_high/speak',2.55234222709278091301e+00,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('tts_mean_speedup/speak',8.83253252749037653934e-01,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('tts_mean_speedup_low/speak',3.05655056837876193398e-01,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('tts_mean_speedup_high/speak',2.55234222709278091301e+00,1798687222858,'d093e277ff5e4c95ae8966f5f1ef9b1a',0,0);
INSERT INTO "metrics" VALUES('latency_ms/default',3.61757148282554439342e+01,1798687235873,'2b802974097c4843a2610ce38abc0d7a',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/default',1.47647894027345544243e-01,1798687235873,'2b802974097c4843a2610ce38abc0d7a',0,0);
INSERT INTO "metrics" VALUES('build_s',1.51061316634246677048e-04,1798687235873,'2b802974097c4843a2610ce38abc0d7a',0,0);
INSERT INTO "metrics" VALUES('calls_per_sample/default',1.0,1798687235873,'2b802974097c4843a2610ce38abc0d7a',0,0);
INSERT INTO "metrics" VALUES('latency_ms/default',1.21822371156974078591e+01,1798687235873,'4e53b8b3d43d482993127dee27b370f8',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/default',0.1484375,1798687235873,'4e53b8b3d43d482993127dee27b370f8',0,0);
INSERT INTO "metrics" VALUES('build_s',1.37759101440179573252e-04,1798687235873,'4e53b8b3d43d482993127dee27b370f8',0,0);
INSERT INTO "metrics" VALUES('latency_speedup',2.97120446399573534534e+00,1798687235873,'4e53b8b3d43d482993127dee27b370f8',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_low',2.9602282530696557572e+00,1798687235873,'4e53b8b3d43d482993127dee27b370f8',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_high',2.98222137354232419426e+00,1798687235873,'4e53b8b3d43d482993127dee27b370f8',0,0);
INSERT INTO "metrics" VALUES('calls_per_sample/default',1.0,1798687235873,'4e53b8b3d43d482993127dee27b370f8',0,0);
INSERT INTO "metrics" VALUES('latency_speedup/default',2.97120446399573534534e+00,1798687235873,'4e53b8b3d43d482993127dee27b370f8',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_low/default',2.9602282530696557572e+00,1798687235873,'4e53b8b3d43d482993127dee27b370f8',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_high/default',2.98222137354232419426e+00,1798687235873,'4e53b8b3d43d482993127dee27b370f8',0,0);
INSERT INTO "metrics" VALUES('latency_ms/default',2.41289326836893636141e+01,1798687235873,'a3448c359afe466d888f8a3503583a14',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/default',0.1484375,1798687235873,'a3448c359afe466d888f8a3503583a14',0,0);
INSERT INTO "metrics" VALUES('build_s',1.46057999692857277832e-04,1798687235873,'a3448c359afe466d888f8a3503583a14',0,0);
INSERT INTO "metrics" VALUES('latency_speedup',1.49831415372008591724e+00,1798687235873,'a3448c359afe466d888f8a3503583a14',0,0);
INSERT INTO "metrics" VALUES('calls_per_sample/default',1.0,1798687235873,'a3448c359afe466d888f8a3503583a14',0,0);
INSERT INTO "metrics" VALUES('latency_speedup/default',1.49831415372008591724e+00,1798687235873,'a3448c359afe466d888f8a3503583a14',0,0);
INSERT INTO "metrics" VALUES('latency_ms/default',6.00539940764659831975e+01,1798687251177,'899967aa20aa41c8831798330039bf03',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/default',2.93417358702253707738e+01,1798687251177,'899967aa20aa41c8831798330039bf03',0,0);
INSERT INTO "metrics" VALUES('build_s',1.23575845989204723693e-04,1798687251177,'899967aa20aa41c8831798330039bf03',0,0);
INSERT INTO "metrics" VALUES('calls_per_sample/default',1.0,1798687251177,'899967aa20aa41c8831798330039bf03',0,0);
INSERT INTO "metrics" VALUES('latency_ms/default',1.00658854152595836242e+02,1798687251177,'3176da5efb89490c94ea468d34b3229c',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/default',2.93730462905128852924e+01,1798687251177,'3176da5efb89490c94ea468d34b3229c',0,0);
INSERT INTO "metrics" VALUES('build_s',1.38167458851205749922e-04,1798687251177,'3176da5efb89490c94ea468d34b3229c',0,0);
INSERT INTO "metrics" VALUES('latency_speedup',5.90065852300751703118e-01,1798687251177,'3176da5efb89490c94ea468d34b3229c',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_low',4.39610032998869915132e-01,1798687251177,'3176da5efb89490c94ea468d34b3229c',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_high',7.92014931224983120827e-01,1798687251177,'3176da5efb89490c94ea468d34b3229c',0,0);
INSERT INTO "metrics" VALUES('calls_per_sample/default',1.0,1798687251177,'3176da5efb89490c94ea468d34b3229c',0,0);
INSERT INTO "metrics" VALUES('latency_speedup/default',5.90065852300751703118e-01,1798687251177,'3176da5efb89490c94ea468d34b3229c',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_low/default',4.39610032998869915132e-01,1798687251177,'3176da5efb89490c94ea468d34b3229c',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_high/default',7.92014931224983120827e-01,1798687251177,'3176da5efb89490c94ea468d34b3229c',0,0);
INSERT INTO "metrics" VALUES('latency_ms/default',6.21016643605544160777e+01,1798687267964,'068e6d1fd42b449a8718ca161d974bea',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/default',2.9314443687430941309e+01,1798687267964,'068e6d1fd42b449a8718ca161d974bea',0,0);
INSERT INTO "metrics" VALUES('build_s',1.04193264355020699207e-04,1798687267964,'068e6d1fd42b449a8718ca161d974bea',0,0);
INSERT INTO "metrics" VALUES('calls_per_sample/default',1.0,1798687267964,'068e6d1fd42b449a8718ca161d974bea',0,0);
INSERT INTO "metrics" VALUES('latency_ms/default',6.3446236105020808794e+01,1798687267964,'01d00fdc69cb432f8f5352d1c93ef71d',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/default',2.93486221046905733089e+01,1798687267964,'01d00fdc69cb432f8f5352d1c93ef71d',0,0);
INSERT INTO "metrics" VALUES('build_s',1.09356846561407239338e-04,1798687267964,'01d00fdc69cb432f8f5352d1c93ef71d',0,0);
INSERT INTO "metrics" VALUES('latency_speedup',9.8031635256905269582e-01,1798687267964,'01d00fdc69cb432f8f5352d1c93ef71d',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_low',9.02858323316936606239e-01,1798687267964,'01d00fdc69cb432f8f5352d1c93ef71d',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_high',1.06441966175122448845e+00,1798687267964,'01d00fdc69cb432f8f5352d1c93ef71d',0,0);
INSERT INTO "metrics" VALUES('calls_per_sample/default',1.0,1798687267964,'01d00fdc69cb432f8f5352d1c93ef71d',0,0);
INSERT INTO "metrics" VALUES('latency_speedup/default',9.8031635256905269582e-01,1798687267964,'01d00fdc69cb432f8f5352d1c93ef71d',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_low/default',9.02858323316936606239e-01,1798687267964,'01d00fdc69cb432f8f5352d1c93ef71d',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_high/default',1.06441966175122448845e+00,1798687267964,'01d00fdc69cb432f8f5352d1c93ef71d',0,0);
INSERT INTO "metrics" VALUES('latency_ms/default',9.79585931524594570856e+01,1798687267964,'513cb4fa57744ffc82465d5d03ee83dd',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/default',2.93359241141811786244e+01,1798687267964,'513cb4fa57744ffc82465d5d03ee83dd',0,0);
INSERT INTO "metrics" VALUES('build_s',1.13332903605419186275e-04,1798687267964,'513cb4fa57744ffc82465d5d03ee83dd',0,0);
INSERT INTO "metrics" VALUES('latency_speedup',6.62631889031171872339e-01,1798687267964,'513cb4fa57744ffc82465d5d03ee83dd',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_low',6.07017769223666792122e-01,1798687267964,'513cb4fa57744ffc82465d5d03ee83dd',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_high',7.23341296783738485487e-01,1798687267964,'513cb4fa57744ffc82465d5d03ee83dd',0,0);
INSERT INTO "metrics" VALUES('calls_per_sample/default',1.0,1798687267964,'513cb4fa57744ffc82465d5d03ee83dd',0,0);
INSERT INTO "metrics" VALUES('latency_speedup/default',6.62631889031171872339e-01,1798687267964,'513cb4fa57744ffc82465d5d03ee83dd',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_low/default',6.07017769223666792122e-01,1798687267964,'513cb4fa57744ffc82465d5d03ee83dd',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_high/default',7.23341296783738485487e-01,1798687267964,'513cb4fa57744ffc82465d5d03ee83dd',0,0);
INSERT INTO "metrics" VALUES('latency_ms/default',6.20271040077788313746e+01,1798687290211,'519c1d82be2f4efe8d845dcdd6cf984e',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/default',2.93796859003571348978e+01,1798687290211,'519c1d82be2f4efe8d845dcdd6cf984e',0,0);
INSERT INTO "metrics" VALUES('build_s',1.45757906775798674664e-04,1798687290211,'519c1d82be2f4efe8d845dcdd6cf984e',0,0);
INSERT INTO "metrics" VALUES('calls_per_sample/default',1.0,1798687290211,'519c1d82be2f4efe8d845dcdd6cf984e',0,0);
INSERT INTO "metrics" VALUES('latency_ms/default',1.07008486764938496097e+02,1798687290211,'4cd20b3b1df3437b849f8a9225e5971d',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/default',2.93749980265665477929e+01,1798687290211,'4cd20b3b1df3437b849f8a9225e5971d',0,0);
INSERT INTO "metrics" VALUES('build_s',1.4170661799936301638e-04,1798687290211,'4cd20b3b1df3437b849f8a9225e5971d',0,0);
INSERT INTO "metrics" VALUES('latency_speedup',0.586454077806081,1798687290211,'4cd20b3b1df3437b849f8a9225e5971d',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_low',5.42864707985323713401e-01,1798687290211,'4cd20b3b1df3437b849f8a9225e5971d',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_high',6.33543459938233910477e-01,1798687290211,'4cd20b3b1df3437b849f8a9225e5971d',0,0);
INSERT INTO "metrics" VALUES('calls_per_sample/default',1.0,1798687290211,'4cd20b3b1df3437b849f8a9225e5971d',0,0);
INSERT INTO "metrics" VALUES('latency_speedup/default',0.586454077806081,1798687290211,'4cd20b3b1df3437b849f8a9225e5971d',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_low/default',5.42864707985323713401e-01,1798687290211,'4cd20b3b1df3437b849f8a9225e5971d',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_high/default',6.33543459938233910477e-01,1798687290211,'4cd20b3b1df3437b849f8a9225e5971d',0,0);
INSERT INTO "metrics" VALUES('latency_ms/default',1.0279516653625546496e+02,1798687290211,'376ecaccb3124beab23938a23f43f7e2',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/default',2.93726559798720323604e+01,1798687290211,'376ecaccb3124beab23938a23f43f7e2',0,0);
INSERT INTO "metrics" VALUES('build_s',1.50090412277979328445e-04,1798687290211,'376ecaccb3124beab23938a23f43f7e2',0,0);
INSERT INTO "metrics" VALUES('latency_speedup',6.0462827469589275342e-01,1798687290211,'376ecaccb3124beab23938a23f43f7e2',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_low',4.75930350524875367401e-01,1798687290211,'376ecaccb3124beab23938a23f43f7e2',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_high',7.68127836685684184381e-01,1798687290211,'376ecaccb3124beab23938a23f43f7e2',0,0);
INSERT INTO "metrics" VALUES('calls_per_sample/default',1.0,1798687290211,'376ecaccb3124beab23938a23f43f7e2',0,0);
INSERT INTO "metrics" VALUES('latency_speedup/default',6.0462827469589275342e-01,1798687290211,'376ecaccb3124beab23938a23f43f7e2',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_low/default',4.75930350524875367401e-01,1798687290211,'376ecaccb3124beab23938a23f43f7e2',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_high/default',7.68127836685684184381e-01,1798687290211,'376ecaccb3124beab23938a23f43f7e2',0,0);
INSERT INTO "metrics" VALUES('latency_ms/default',74.8964871799209,1798687312088,'f51b5c0090574e64a2d48e1013aaf215',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/default',2.93857399321853520737e+01,1798687312088,'f51b5c0090574e64a2d48e1013aaf215',0,0);
INSERT INTO "metrics" VALUES('build_s',1.15401458426183666536e-04,1798687312088,'f51b5c0090574e64a2d48e1013aaf215',0,0);
INSERT INTO "metrics" VALUES('calls_per_sample/default',1.0,1798687312088,'f51b5c0090574e64a2d48e1013aaf215',0,0);
INSERT INTO "metrics" VALUES('latency_ms/default',118.425684985877,1798687312088,'680ec9037032429ca803c82c5e36d0cb',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/default',2.93505787403618860764e+01,1798687312088,'680ec9037032429ca803c82c5e36d0cb',0,0);
INSERT INTO "metrics" VALUES('build_s',1.41828546038924401245e-04,1798687312088,'680ec9037032429ca803c82c5e36d0cb',0,0);
INSERT INTO "metrics" VALUES('latency_speedup',6.28532524971922801348e-01,1798687312088,'680ec9037032429ca803c82c5e36d0cb',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_low',5.09301037338857565117e-01,1798687312088,'680ec9037032429ca803c82c5e36d0cb',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_high',7.75677067165949307714e-01,1798687312088,'680ec9037032429ca803c82c5e36d0cb',0,0);
INSERT INTO "metrics" VALUES('calls_per_sample/default',1.0,1798687312088,'680ec9037032429ca803c82c5e36d0cb',0,0);
INSERT INTO "metrics" VALUES('latency_speedup/default',6.28532524971922801348e-01,1798687312088,'680ec9037032429ca803c82c5e36d0cb',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_low/default',5.09301037338857565117e-01,1798687312088,'680ec9037032429ca803c82c5e36d0cb',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_high/default',7.75677067165949307714e-01,1798687312088,'680ec9037032429ca803c82c5e36d0cb',0,0);
INSERT INTO "metrics" VALUES('latency_ms/default',1.15907492360267539766e+02,1798687312088,'f3cbe6b0bfa14e4baced94e150333685',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/default',2.93847623141866343132e+01,1798687312088,'f3cbe6b0bfa14e4baced94e150333685',0,0);
INSERT INTO "metrics" VALUES('build_s',1.20542551366277056164e-04,1798687312088,'f3cbe6b0bfa14e4baced94e150333685',0,0);
INSERT INTO "metrics" VALUES('latency_speedup',6.43790681865905822789e-01,1798687312088,'f3cbe6b0bfa14e4baced94e150333685',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_low',5.23460075402182534176e-01,1798687312088,'f3cbe6b0bfa14e4baced94e150333685',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_high',7.91782337437916150513e-01,1798687312088,'f3cbe6b0bfa14e4baced94e150333685',0,0);
INSERT INTO "metrics" VALUES('calls_per_sample/default',1.0,1798687312088,'f3cbe6b0bfa14e4baced94e150333685',0,0);
INSERT INTO "metrics" VALUES('latency_speedup/default',6.43790681865905822789e-01,1798687312088,'f3cbe6b0bfa14e4baced94e150333685',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_low/default',5.23460075402182534176e-01,1798687312088,'f3cbe6b0bfa14e4baced94e150333685',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_high/default',7.91782337437916150513e-01,1798687312088,'f3cbe6b0bfa14e4baced94e150333685',0,0);
INSERT INTO "metrics" VALUES('latency_ms/default',7.07164248269258450835e+01,1798687323308,'20ffdbe3f08048b4a201592322bfe309',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/default',2.93818352395568460622e+01,1798687323308,'20ffdbe3f08048b4a201592322bfe309',0,0);
INSERT INTO "metrics" VALUES('build_s',1.25900114195113784539e-04,1798687323308,'20ffdbe3f08048b4a201592322bfe309',0,0);
INSERT INTO "metrics" VALUES('calls_per_sample/default',1.0,1798687323308,'20ffdbe3f08048b4a201592322bfe309',0,0);
INSERT INTO "metrics" VALUES('latency_ms/default',1.12479432620075058934e+02,1798687323308,'148b69be0e0449a785f7c0065560d430',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/default',2.93671849020681676725e+01,1798687323308,'148b69be0e0449a785f7c0065560d430',0,0);
INSERT INTO "metrics" VALUES('build_s',1.23285993688084828667e-04,1798687323308,'148b69be0e0449a785f7c0065560d430',0,0);
INSERT INTO "metrics" VALUES('latency_speedup',6.2637435881244518665e-01,1798687323308,'148b69be0e0449a785f7c0065560d430',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_low',5.00786819872503063955e-01,1798687323308,'148b69be0e0449a785f7c0065560d430',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_high',7.83456796002718669491e-01,1798687323308,'148b69be0e0449a785f7c0065560d430',0,0);
INSERT INTO "metrics" VALUES('calls_per_sample/default',1.0,1798687323308,'148b69be0e0449a785f7c0065560d430',0,0);
INSERT INTO "metrics" VALUES('latency_speedup/default',6.2637435881244518665e-01,1798687323308,'148b69be0e0449a785f7c0065560d430',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_low/default',5.00786819872503063955e-01,1798687323308,'148b69be0e0449a785f7c0065560d430',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_high/default',7.83456796002718669491e-01,1798687323308,'148b69be0e0449a785f7c0065560d430',0,0);
INSERT INTO "metrics" VALUES('eager_ms/2x64x64',2.15031587307732661995e-02,1798687330617,'826ac14aae5f4defb7a932cef87ad9b5',0,0);
INSERT INTO "metrics" VALUES('weights_mib/2x64x64',0.0078125,1798687330617,'826ac14aae5f4defb7a932cef87ad9b5',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/2x64x64',0.017578125,1798687330617,'826ac14aae5f4defb7a932cef87ad9b5',0,0);
INSERT INTO "metrics" VALUES('cache_mib',32.0,1798687330617,'826ac14aae5f4defb7a932cef87ad9b5',0,0);
INSERT INTO "metrics" VALUES('eager_gflops_per_s/2x64x64',7.61934569945427853099e-01,1798687330617,'826ac14aae5f4defb7a932cef87ad9b5',0,0);
INSERT INTO "metrics" VALUES('eager_gb_per_s/2x64x64',4.04777740283508546959e-01,1798687330617,'826ac14aae5f4defb7a932cef87ad9b5',0,0);
INSERT INTO "metrics" VALUES('quantized_layers/2x64x64',0.0,1798687330617,'826ac14aae5f4defb7a932cef87ad9b5',0,0);
INSERT INTO "metrics" VALUES('quantizable_layers/2x64x64',1.0,1798687330617,'826ac14aae5f4defb7a932cef87ad9b5',0,0);
INSERT INTO "metrics" VALUES('eager_ms/2x64x64',3.66727636149443911306e-02,1798687330617,'20bf1b45ea634c0086de728174c11500',0,0);
INSERT INTO "metrics" VALUES('sqnr_db/2x64x64',4.60845775832005557495e+01,1798687330617,'20bf1b45ea634c0086de728174c11500',0,0);
INSERT INTO "metrics" VALUES('weights_mib/2x64x64',0.00421142578125,1798687330617,'20bf1b45ea634c0086de728174c11500',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/2x64x64',0.02178955078125,1798687330617,'20bf1b45ea634c0086de728174c11500',0,0);
INSERT INTO "metrics" VALUES('cache_mib',32.0,1798687330617,'20bf1b45ea634c0086de728174c11500',0,0);
INSERT INTO "metrics" VALUES('eager_speedup',5.86352284669666712346e-01,1798687330617,'20bf1b45ea634c0086de728174c11500',0,0);
INSERT INTO "metrics" VALUES('eager_speedup_low',0.342331946502144,1798687330617,'20bf1b45ea634c0086de728174c11500',0,0);
INSERT INTO "metrics" VALUES('eager_speedup_high',1.00431468710497551199e+00,1798687330617,'20bf1b45ea634c0086de728174c11500',0,0);
INSERT INTO "metrics" VALUES('eager_gflops_per_s/2x64x64',4.46762075856301565934e-01,1798687330617,'20bf1b45ea634c0086de728174c11500',0,0);
INSERT INTO "metrics" VALUES('eager_gb_per_s/2x64x64',1.34377655628653225328e-01,1798687330617,'20bf1b45ea634c0086de728174c11500',0,0);
INSERT INTO "metrics" VALUES('quantized_layers/2x64x64',1.0,1798687330617,'20bf1b45ea634c0086de728174c11500',0,0);
INSERT INTO "metrics" VALUES('quantizable_layers/2x64x64',1.0,1798687330617,'20bf1b45ea634c0086de728174c11500',0,0);
INSERT INTO "metrics" VALUES('eager_speedup/2x64x64',5.86352284669666712346e-01,1798687330617,'20bf1b45ea634c0086de728174c11500',0,0);
INSERT INTO "metrics" VALUES('eager_speedup_low/2x64x64',0.342331946502144,1798687330617,'20bf1b45ea634c0086de728174c11500',0,0);
INSERT INTO "metrics" VALUES('eager_speedup_high/2x64x64',1.00431468710497551199e+00,1798687330617,'20bf1b45ea634c0086de728174c11500',0,0);
INSERT INTO "metrics" VALUES('eager_ms/2x64x64',8.17350579168586721667e-03,1798687334585,'e6fe3fa11b25486da00209f4e5ba4257',0,0);
INSERT INTO "metrics" VALUES('weights_mib/2x64x64',0.015625,1798687334585,'e6fe3fa11b25486da00209f4e5ba4257',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/2x64x64',0.0166015625,1798687334585,'e6fe3fa11b25486da00209f4e5ba4257',0,0);
INSERT INTO "metrics" VALUES('cache_mib',32.0,1798687334585,'e6fe3fa11b25486da00209f4e5ba4257',0,0);
INSERT INTO "metrics" VALUES('eager_gflops_per_s/2x64x64',2.00452540410088131395e+00,1798687334585,'e6fe3fa11b25486da00209f4e5ba4257',0,0);
INSERT INTO "metrics" VALUES('eager_gb_per_s/2x64x64',2.12980824185718642382e+00,1798687334585,'e6fe3fa11b25486da00209f4e5ba4257',0,0);
INSERT INTO "metrics" VALUES('quantized_layers/2x64x64',0.0,1798687334585,'e6fe3fa11b25486da00209f4e5ba4257',0,0);
INSERT INTO "metrics" VALUES('quantizable_layers/2x64x64',1.0,1798687334585,'e6fe3fa11b25486da00209f4e5ba4257',0,0);
INSERT INTO "metrics" VALUES('eager_ms/4x64x64',1.89792994051281443956e-02,1798687342531,'e1fcb67287f3478aae620391c1627e24',0,0);
INSERT INTO "metrics" VALUES('weights_mib/4x64x64',0.0078125,1798687342531,'e1fcb67287f3478aae620391c1627e24',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/4x64x64',0.0185546875,1798687342531,'e1fcb67287f3478aae620391c1627e24',0,0);
INSERT INTO "metrics" VALUES('cache_mib',32.0,1798687342531,'e1fcb67287f3478aae620391c1627e24',0,0);
INSERT INTO "metrics" VALUES('eager_gflops_per_s/4x64x64',1.72651262307112340899e+00,1798687342531,'e1fcb67287f3478aae620391c1627e24',0,0);
INSERT INTO "metrics" VALUES('eager_gb_per_s/4x64x64',4.8558167523875350735e-01,1798687342531,'e1fcb67287f3478aae620391c1627e24',0,0);
INSERT INTO "metrics" VALUES('quantized_layers/4x64x64',0.0,1798687342531,'e1fcb67287f3478aae620391c1627e24',0,0);
INSERT INTO "metrics" VALUES('quantizable_layers/4x64x64',1.0,1798687342531,'e1fcb67287f3478aae620391c1627e24',0,0);
INSERT INTO "metrics" VALUES('eager_ms/4x64x64',3.50169240719046120924e-02,1798687342531,'c1c2c49bbd7b479dab255d532fc2266b',0,0);
INSERT INTO "metrics" VALUES('sqnr_db/4x64x64',4.64579571236975397141e+01,1798687342531,'c1c2c49bbd7b479dab255d532fc2266b',0,0);
INSERT INTO "metrics" VALUES('weights_mib/4x64x64',0.00421142578125,1798687342531,'c1c2c49bbd7b479dab255d532fc2266b',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/4x64x64',0.02276611328125,1798687342531,'c1c2c49bbd7b479dab255d532fc2266b',0,0);
INSERT INTO "metrics" VALUES('cache_mib',32.0,1798687342531,'c1c2c49bbd7b479dab255d532fc2266b',0,0);
INSERT INTO "metrics" VALUES('eager_speedup',5.42003614199681904572e-01,1798687342531,'c1c2c49bbd7b479dab255d532fc2266b',0,0);
INSERT INTO "metrics" VALUES('eager_speedup_low',3.69950807224294520025e-01,1798687342531,'c1c2c49bbd7b479dab255d532fc2266b',0,0);
INSERT INTO "metrics" VALUES('eager_speedup_high',7.94072920152898653611e-01,1798687342531,'c1c2c49bbd7b479dab255d532fc2266b',0,0);
INSERT INTO "metrics" VALUES('eager_gflops_per_s/4x64x64',0.935776081665922,1798687342531,'c1c2c49bbd7b479dab255d532fc2266b',0,0);
INSERT INTO "metrics" VALUES('eager_gb_per_s/4x64x64',1.55353451057819086367e-01,1798687342531,'c1c2c49bbd7b479dab255d532fc2266b',0,0);
INSERT INTO "metrics" VALUES('quantized_layers/4x64x64',1.0,1798687342531,'c1c2c49bbd7b479dab255d532fc2266b',0,0);
INSERT INTO "metrics" VALUES('quantizable_layers/4x64x64',1.0,1798687342531,'c1c2c49bbd7b479dab255d532fc2266b',0,0);
INSERT INTO "metrics" VALUES('eager_speedup/4x64x64',5.42003614199681904572e-01,1798687342531,'c1c2c49bbd7b479dab255d532fc2266b',0,0);
INSERT INTO "metrics" VALUES('eager_speedup_low/4x64x64',3.69950807224294520025e-01,1798687342531,'c1c2c49bbd7b479dab255d532fc2266b',0,0);
INSERT INTO "metrics" VALUES('eager_speedup_high/4x64x64',7.94072920152898653611e-01,1798687342531,'c1c2c49bbd7b479dab255d532fc2266b',0,0);
CREATE TABLE "model_definitions" (
	model_definition_id VARCHAR(36) NOT NULL, 
	name VARCHAR(255) NOT NULL, 
	secret_id VARCHAR(36), 
	provider VARCHAR(64) NOT NULL, 
	model_name VARCHAR(256) NOT NULL, 
	created_by VARCHAR(255), 
	created_at BIGINT NOT NULL, 
	last_updated_by VARCHAR(255), 
	last_updated_at BIGINT NOT NULL, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT model_definitions_pk PRIMARY KEY (model_definition_id), 
	CONSTRAINT fk_model_definitions_secret_id FOREIGN KEY(secret_id) REFERENCES secrets (secret_id) ON DELETE SET NULL, 
	CONSTRAINT uq_model_definitions_workspace_name UNIQUE (workspace, name)
);
CREATE TABLE "model_version_tags" (
	"key" VARCHAR(250) NOT NULL, 
	value TEXT, 
	name VARCHAR(256) NOT NULL, 
	version INTEGER NOT NULL, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT model_version_tag_pk PRIMARY KEY (workspace, "key", name, version), 
	CONSTRAINT fk_model_version_tags_model_versions FOREIGN KEY(workspace, name, version) REFERENCES model_versions (workspace, name, version) ON UPDATE CASCADE
);
CREATE TABLE "model_versions" (
	name VARCHAR(256) NOT NULL, 
	version INTEGER NOT NULL, 
	creation_time BIGINT, 
	last_updated_time BIGINT, 
	description VARCHAR(5000), 
	user_id VARCHAR(256), 
	current_stage VARCHAR(20), 
	source VARCHAR(500), 
	run_id VARCHAR(32), 
	status VARCHAR(20), 
	status_message VARCHAR(500), 
	run_link VARCHAR(500), 
	storage_location VARCHAR(500), 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT model_version_pk PRIMARY KEY (workspace, name, version), 
	CONSTRAINT fk_model_versions_registered_models FOREIGN KEY(workspace, name) REFERENCES registered_models (workspace, name) ON UPDATE CASCADE
);
CREATE TABLE online_scoring_configs (
	online_scoring_config_id VARCHAR(36) NOT NULL, 
	scorer_id VARCHAR(36) NOT NULL, 
	sample_rate FLOAT NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	filter_string TEXT, 
	CONSTRAINT online_scoring_config_pk PRIMARY KEY (online_scoring_config_id), 
	CONSTRAINT fk_online_scoring_configs_scorer_id FOREIGN KEY(scorer_id) REFERENCES scorers (scorer_id) ON DELETE CASCADE, 
	CONSTRAINT fk_online_scoring_configs_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id)
);
CREATE TABLE "params" (
	"key" VARCHAR(250) NOT NULL, 
	value VARCHAR(8000) NOT NULL, 
	run_uuid VARCHAR(32) NOT NULL, 
	CONSTRAINT param_pk PRIMARY KEY ("key", run_uuid), 
	FOREIGN KEY(run_uuid) REFERENCES runs (run_uuid)
);
INSERT INTO "params" VALUES('config.target','{folder}/sleeper.py:build','4a026a2401a640c9ae87ff187506f738');
INSERT INTO "params" VALUES('config.git_ref','.','4a026a2401a640c9ae87ff187506f738');
INSERT INTO "params" VALUES('config.check_output','true','4a026a2401a640c9ae87ff187506f738');
INSERT INTO "params" VALUES('config.device','cpu','4a026a2401a640c9ae87ff187506f738');
INSERT INTO "params" VALUES('config.threads','1','4a026a2401a640c9ae87ff187506f738');
INSERT INTO "params" VALUES('config.samples','2','4a026a2401a640c9ae87ff187506f738');
INSERT INTO "params" VALUES('config.warmup','1','4a026a2401a640c9ae87ff187506f738');
INSERT INTO "params" VALUES('config.seed','0','4a026a2401a640c9ae87ff187506f738');
INSERT INTO "params" VALUES('config.timeout','600','4a026a2401a640c9ae87ff187506f738');
INSERT INTO "params" VALUES('config.enable_profiler','false','4a026a2401a640c9ae87ff187506f738');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','4a026a2401a640c9ae87ff187506f738');
INSERT INTO "params" VALUES('config.set.ms','12','4a026a2401a640c9ae87ff187506f738');
INSERT INTO "params" VALUES('config.target_sha256','89fbdd635044699d72d08ea269d17a2abf9d2001f75cee5eb0ae90fc28d01b10','4a026a2401a640c9ae87ff187506f738');
INSERT INTO "params" VALUES('config.code_hash','282d83d882e73745','4a026a2401a640c9ae87ff187506f738');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','4a026a2401a640c9ae87ff187506f738');
INSERT INTO "params" VALUES('env.host','host','4a026a2401a640c9ae87ff187506f738');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','4a026a2401a640c9ae87ff187506f738');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 26, model 2)','4a026a2401a640c9ae87ff187506f738');
INSERT INTO "params" VALUES('env.cpu_cores','2','4a026a2401a640c9ae87ff187506f738');
INSERT INTO "params" VALUES('env.ram_mib','24103','4a026a2401a640c9ae87ff187506f738');
INSERT INTO "params" VALUES('env.python','3.11.7','4a026a2401a640c9ae87ff187506f738');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','4a026a2401a640c9ae87ff187506f738');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','4a026a2401a640c9ae87ff187506f738');
INSERT INTO "params" VALUES('env.transformers','5.27.1','4a026a2401a640c9ae87ff187506f738');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','4a026a2401a640c9ae87ff187506f738');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','4a026a2401a640c9ae87ff187506f738');
INSERT INTO "params" VALUES('env.torchao','0.18.0','4a026a2401a640c9ae87ff187506f738');
INSERT INTO "params" VALUES('env.numpy','2.4.6','4a026a2401a640c9ae87ff187506f738');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','4a026a2401a640c9ae87ff187506f738');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','4a026a2401a640c9ae87ff187506f738');
INSERT INTO "params" VALUES('env.kernels','0.19.3','4a026a2401a640c9ae87ff187506f738');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','4a026a2401a640c9ae87ff187506f738');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','4a026a2401a640c9ae87ff187506f738');
INSERT INTO "params" VALUES('env.threads','1','4a026a2401a640c9ae87ff187506f738');
INSERT INTO "params" VALUES('config.target','{folder}/sleeper.py:build','58d15a5df5eb4376836a6ac5285ca85e');
INSERT INTO "params" VALUES('config.git_ref','.','58d15a5df5eb4376836a6ac5285ca85e');
INSERT INTO "params" VALUES('config.check_output','true','58d15a5df5eb4376836a6ac5285ca85e');
INSERT INTO "params" VALUES('config.device','cpu','58d15a5df5eb4376836a6ac5285ca85e');
INSERT INTO "params" VALUES('config.threads','1','58d15a5df5eb4376836a6ac5285ca85e');
INSERT INTO "params" VALUES('config.samples','2','58d15a5df5eb4376836a6ac5285ca85e');
INSERT INTO "params" VALUES('config.warmup','1','58d15a5df5eb4376836a6ac5285ca85e');
INSERT INTO "params" VALUES('config.seed','0','58d15a5df5eb4376836a6ac5285ca85e');
INSERT INTO "params" VALUES('config.timeout','600','58d15a5df5eb4376836a6ac5285ca85e');
INSERT INTO "params" VALUES('config.enable_profiler','false','58d15a5df5eb4376836a6ac5285ca85e');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','58d15a5df5eb4376836a6ac5285ca85e');
INSERT INTO "params" VALUES('config.set.ms','36','58d15a5df5eb4376836a6ac5285ca85e');
INSERT INTO "params" VALUES('config.target_sha256','89fbdd635044699d72d08ea269d17a2abf9d2001f75cee5eb0ae90fc28d01b10','58d15a5df5eb4376836a6ac5285ca85e');
INSERT INTO "params" VALUES('config.code_hash','282d83d882e73745','58d15a5df5eb4376836a6ac5285ca85e');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','58d15a5df5eb4376836a6ac5285ca85e');
INSERT INTO "params" VALUES('env.host','host','58d15a5df5eb4376836a6ac5285ca85e');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','58d15a5df5eb4376836a6ac5285ca85e');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 26, model 2)','58d15a5df5eb4376836a6ac5285ca85e');
INSERT INTO "params" VALUES('env.cpu_cores','2','58d15a5df5eb4376836a6ac5285ca85e');
INSERT INTO "params" VALUES('env.ram_mib','24103','58d15a5df5eb4376836a6ac5285ca85e');
INSERT INTO "params" VALUES('env.python','3.11.7','58d15a5df5eb4376836a6ac5285ca85e');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','58d15a5df5eb4376836a6ac5285ca85e');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','58d15a5df5eb4376836a6ac5285ca85e');
INSERT INTO "params" VALUES('env.transformers','5.27.1','58d15a5df5eb4376836a6ac5285ca85e');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','58d15a5df5eb4376836a6ac5285ca85e');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','58d15a5df5eb4376836a6ac5285ca85e');
INSERT INTO "params" VALUES('env.torchao','0.18.0','58d15a5df5eb4376836a6ac5285ca85e');
INSERT INTO "params" VALUES('env.numpy','2.4.6','58d15a5df5eb4376836a6ac5285ca85e');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','58d15a5df5eb4376836a6ac5285ca85e');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','58d15a5df5eb4376836a6ac5285ca85e');
INSERT INTO "params" VALUES('env.kernels','0.19.3','58d15a5df5eb4376836a6ac5285ca85e');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','58d15a5df5eb4376836a6ac5285ca85e');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','58d15a5df5eb4376836a6ac5285ca85e');
INSERT INTO "params" VALUES('env.threads','1','58d15a5df5eb4376836a6ac5285ca85e');
INSERT INTO "params" VALUES('config.check_output','true','54e0f934e4594340b820c27aff26a36c');
INSERT INTO "params" VALUES('config.code_hash','282d83d882e73745','54e0f934e4594340b820c27aff26a36c');
INSERT INTO "params" VALUES('config.device','cpu','54e0f934e4594340b820c27aff26a36c');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','54e0f934e4594340b820c27aff26a36c');
INSERT INTO "params" VALUES('config.enable_profiler','false','54e0f934e4594340b820c27aff26a36c');
INSERT INTO "params" VALUES('config.git_ref','.','54e0f934e4594340b820c27aff26a36c');
INSERT INTO "params" VALUES('config.samples','2','54e0f934e4594340b820c27aff26a36c');
INSERT INTO "params" VALUES('config.seed','0','54e0f934e4594340b820c27aff26a36c');
INSERT INTO "params" VALUES('config.target','{folder}/sleeper.py:build','54e0f934e4594340b820c27aff26a36c');
INSERT INTO "params" VALUES('config.target_sha256','89fbdd635044699d72d08ea269d17a2abf9d2001f75cee5eb0ae90fc28d01b10','54e0f934e4594340b820c27aff26a36c');
INSERT INTO "params" VALUES('config.threads','1','54e0f934e4594340b820c27aff26a36c');
INSERT INTO "params" VALUES('config.timeout','600','54e0f934e4594340b820c27aff26a36c');
INSERT INTO "params" VALUES('config.warmup','1','54e0f934e4594340b820c27aff26a36c');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','54e0f934e4594340b820c27aff26a36c');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','54e0f934e4594340b820c27aff26a36c');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','54e0f934e4594340b820c27aff26a36c');
INSERT INTO "params" VALUES('env.cpu_cores','2','54e0f934e4594340b820c27aff26a36c');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 26, model 2)','54e0f934e4594340b820c27aff26a36c');
INSERT INTO "params" VALUES('env.host','host','54e0f934e4594340b820c27aff26a36c');
INSERT INTO "params" VALUES('env.kernels','0.19.3','54e0f934e4594340b820c27aff26a36c');
INSERT INTO "params" VALUES('env.numpy','2.4.6','54e0f934e4594340b820c27aff26a36c');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','54e0f934e4594340b820c27aff26a36c');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','54e0f934e4594340b820c27aff26a36c');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','54e0f934e4594340b820c27aff26a36c');
INSERT INTO "params" VALUES('env.python','3.11.7','54e0f934e4594340b820c27aff26a36c');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','54e0f934e4594340b820c27aff26a36c');
INSERT INTO "params" VALUES('env.ram_mib','24103','54e0f934e4594340b820c27aff26a36c');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','54e0f934e4594340b820c27aff26a36c');
INSERT INTO "params" VALUES('env.threads','1','54e0f934e4594340b820c27aff26a36c');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','54e0f934e4594340b820c27aff26a36c');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','54e0f934e4594340b820c27aff26a36c');
INSERT INTO "params" VALUES('env.torchao','0.18.0','54e0f934e4594340b820c27aff26a36c');
INSERT INTO "params" VALUES('env.transformers','5.27.1','54e0f934e4594340b820c27aff26a36c');
INSERT INTO "params" VALUES('config.target','{folder}/scaler.py:build','4d0407ef648d4ffca96abcd98a02b5af');
INSERT INTO "params" VALUES('config.git_ref','.','4d0407ef648d4ffca96abcd98a02b5af');
INSERT INTO "params" VALUES('config.check_output','true','4d0407ef648d4ffca96abcd98a02b5af');
INSERT INTO "params" VALUES('config.device','cpu','4d0407ef648d4ffca96abcd98a02b5af');
INSERT INTO "params" VALUES('config.threads','1','4d0407ef648d4ffca96abcd98a02b5af');
INSERT INTO "params" VALUES('config.samples','2','4d0407ef648d4ffca96abcd98a02b5af');
INSERT INTO "params" VALUES('config.warmup','1','4d0407ef648d4ffca96abcd98a02b5af');
INSERT INTO "params" VALUES('config.seed','0','4d0407ef648d4ffca96abcd98a02b5af');
INSERT INTO "params" VALUES('config.timeout','600','4d0407ef648d4ffca96abcd98a02b5af');
INSERT INTO "params" VALUES('config.enable_profiler','false','4d0407ef648d4ffca96abcd98a02b5af');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','4d0407ef648d4ffca96abcd98a02b5af');
INSERT INTO "params" VALUES('config.cases.n','4,8','4d0407ef648d4ffca96abcd98a02b5af');
INSERT INTO "params" VALUES('config.set.factor','1','4d0407ef648d4ffca96abcd98a02b5af');
INSERT INTO "params" VALUES('config.target_sha256','4ad06d206b3a45ce1b8d216e6b7efb37ddce99cef6490846697b5c0da657bd47','4d0407ef648d4ffca96abcd98a02b5af');
INSERT INTO "params" VALUES('config.code_hash','e21d94f97855b88f','4d0407ef648d4ffca96abcd98a02b5af');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','4d0407ef648d4ffca96abcd98a02b5af');
INSERT INTO "params" VALUES('env.host','host','4d0407ef648d4ffca96abcd98a02b5af');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','4d0407ef648d4ffca96abcd98a02b5af');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 26, model 2)','4d0407ef648d4ffca96abcd98a02b5af');
INSERT INTO "params" VALUES('env.cpu_cores','2','4d0407ef648d4ffca96abcd98a02b5af');
INSERT INTO "params" VALUES('env.ram_mib','24103','4d0407ef648d4ffca96abcd98a02b5af');
INSERT INTO "params" VALUES('env.python','3.11.7','4d0407ef648d4ffca96abcd98a02b5af');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','4d0407ef648d4ffca96abcd98a02b5af');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','4d0407ef648d4ffca96abcd98a02b5af');
INSERT INTO "params" VALUES('env.transformers','5.27.1','4d0407ef648d4ffca96abcd98a02b5af');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','4d0407ef648d4ffca96abcd98a02b5af');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','4d0407ef648d4ffca96abcd98a02b5af');
INSERT INTO "params" VALUES('env.torchao','0.18.0','4d0407ef648d4ffca96abcd98a02b5af');
INSERT INTO "params" VALUES('env.numpy','2.4.6','4d0407ef648d4ffca96abcd98a02b5af');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','4d0407ef648d4ffca96abcd98a02b5af');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','4d0407ef648d4ffca96abcd98a02b5af');
INSERT INTO "params" VALUES('env.kernels','0.19.3','4d0407ef648d4ffca96abcd98a02b5af');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','4d0407ef648d4ffca96abcd98a02b5af');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','4d0407ef648d4ffca96abcd98a02b5af');
INSERT INTO "params" VALUES('env.threads','1','4d0407ef648d4ffca96abcd98a02b5af');
INSERT INTO "params" VALUES('config.target','{folder}/scaler.py:build','a3428ff4c81c4d22961385055a126c60');
INSERT INTO "params" VALUES('config.git_ref','.','a3428ff4c81c4d22961385055a126c60');
INSERT INTO "params" VALUES('config.check_output','true','a3428ff4c81c4d22961385055a126c60');
INSERT INTO "params" VALUES('config.device','cpu','a3428ff4c81c4d22961385055a126c60');
INSERT INTO "params" VALUES('config.threads','1','a3428ff4c81c4d22961385055a126c60');
INSERT INTO "params" VALUES('config.samples','2','a3428ff4c81c4d22961385055a126c60');
INSERT INTO "params" VALUES('config.warmup','1','a3428ff4c81c4d22961385055a126c60');
INSERT INTO "params" VALUES('config.seed','0','a3428ff4c81c4d22961385055a126c60');
INSERT INTO "params" VALUES('config.timeout','600','a3428ff4c81c4d22961385055a126c60');
INSERT INTO "params" VALUES('config.enable_profiler','false','a3428ff4c81c4d22961385055a126c60');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','a3428ff4c81c4d22961385055a126c60');
INSERT INTO "params" VALUES('config.cases.n','4,8','a3428ff4c81c4d22961385055a126c60');
INSERT INTO "params" VALUES('config.set.factor','2','a3428ff4c81c4d22961385055a126c60');
INSERT INTO "params" VALUES('config.target_sha256','4ad06d206b3a45ce1b8d216e6b7efb37ddce99cef6490846697b5c0da657bd47','a3428ff4c81c4d22961385055a126c60');
INSERT INTO "params" VALUES('config.code_hash','e21d94f97855b88f','a3428ff4c81c4d22961385055a126c60');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','a3428ff4c81c4d22961385055a126c60');
INSERT INTO "params" VALUES('env.host','host','a3428ff4c81c4d22961385055a126c60');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','a3428ff4c81c4d22961385055a126c60');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 26, model 2)','a3428ff4c81c4d22961385055a126c60');
INSERT INTO "params" VALUES('env.cpu_cores','2','a3428ff4c81c4d22961385055a126c60');
INSERT INTO "params" VALUES('env.ram_mib','24103','a3428ff4c81c4d22961385055a126c60');
INSERT INTO "params" VALUES('env.python','3.11.7','a3428ff4c81c4d22961385055a126c60');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','a3428ff4c81c4d22961385055a126c60');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','a3428ff4c81c4d22961385055a126c60');
INSERT INTO "params" VALUES('env.transformers','5.27.1','a3428ff4c81c4d22961385055a126c60');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','a3428ff4c81c4d22961385055a126c60');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','a3428ff4c81c4d22961385055a126c60');
INSERT INTO "params" VALUES('env.torchao','0.18.0','a3428ff4c81c4d22961385055a126c60');
INSERT INTO "params" VALUES('env.numpy','2.4.6','a3428ff4c81c4d22961385055a126c60');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','a3428ff4c81c4d22961385055a126c60');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','a3428ff4c81c4d22961385055a126c60');
INSERT INTO "params" VALUES('env.kernels','0.19.3','a3428ff4c81c4d22961385055a126c60');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','a3428ff4c81c4d22961385055a126c60');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','a3428ff4c81c4d22961385055a126c60');
INSERT INTO "params" VALUES('env.threads','1','a3428ff4c81c4d22961385055a126c60');
INSERT INTO "params" VALUES('config.cases.n','4,8','2a3a595aa5404331bc7f7f07ff734c06');
INSERT INTO "params" VALUES('config.check_output','true','2a3a595aa5404331bc7f7f07ff734c06');
INSERT INTO "params" VALUES('config.code_hash','e21d94f97855b88f','2a3a595aa5404331bc7f7f07ff734c06');
INSERT INTO "params" VALUES('config.device','cpu','2a3a595aa5404331bc7f7f07ff734c06');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','2a3a595aa5404331bc7f7f07ff734c06');
INSERT INTO "params" VALUES('config.enable_profiler','false','2a3a595aa5404331bc7f7f07ff734c06');
INSERT INTO "params" VALUES('config.git_ref','.','2a3a595aa5404331bc7f7f07ff734c06');
INSERT INTO "params" VALUES('config.samples','2','2a3a595aa5404331bc7f7f07ff734c06');
INSERT INTO "params" VALUES('config.seed','0','2a3a595aa5404331bc7f7f07ff734c06');
INSERT INTO "params" VALUES('config.target','{folder}/scaler.py:build','2a3a595aa5404331bc7f7f07ff734c06');
INSERT INTO "params" VALUES('config.target_sha256','4ad06d206b3a45ce1b8d216e6b7efb37ddce99cef6490846697b5c0da657bd47','2a3a595aa5404331bc7f7f07ff734c06');
INSERT INTO "params" VALUES('config.threads','1','2a3a595aa5404331bc7f7f07ff734c06');
INSERT INTO "params" VALUES('config.timeout','600','2a3a595aa5404331bc7f7f07ff734c06');
INSERT INTO "params" VALUES('config.warmup','1','2a3a595aa5404331bc7f7f07ff734c06');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','2a3a595aa5404331bc7f7f07ff734c06');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','2a3a595aa5404331bc7f7f07ff734c06');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','2a3a595aa5404331bc7f7f07ff734c06');
INSERT INTO "params" VALUES('env.cpu_cores','2','2a3a595aa5404331bc7f7f07ff734c06');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 26, model 2)','2a3a595aa5404331bc7f7f07ff734c06');
INSERT INTO "params" VALUES('env.host','host','2a3a595aa5404331bc7f7f07ff734c06');
INSERT INTO "params" VALUES('env.kernels','0.19.3','2a3a595aa5404331bc7f7f07ff734c06');
INSERT INTO "params" VALUES('env.numpy','2.4.6','2a3a595aa5404331bc7f7f07ff734c06');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','2a3a595aa5404331bc7f7f07ff734c06');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','2a3a595aa5404331bc7f7f07ff734c06');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','2a3a595aa5404331bc7f7f07ff734c06');
INSERT INTO "params" VALUES('env.python','3.11.7','2a3a595aa5404331bc7f7f07ff734c06');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','2a3a595aa5404331bc7f7f07ff734c06');
INSERT INTO "params" VALUES('env.ram_mib','24103','2a3a595aa5404331bc7f7f07ff734c06');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','2a3a595aa5404331bc7f7f07ff734c06');
INSERT INTO "params" VALUES('env.threads','1','2a3a595aa5404331bc7f7f07ff734c06');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','2a3a595aa5404331bc7f7f07ff734c06');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','2a3a595aa5404331bc7f7f07ff734c06');
INSERT INTO "params" VALUES('env.torchao','0.18.0','2a3a595aa5404331bc7f7f07ff734c06');
INSERT INTO "params" VALUES('env.transformers','5.27.1','2a3a595aa5404331bc7f7f07ff734c06');
INSERT INTO "params" VALUES('config.model','distilbert/distilgpt2','22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "params" VALUES('config.engine','transformers','22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "params" VALUES('config.trust_remote_code','false','22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "params" VALUES('config.quant','none','22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "params" VALUES('config.dtype','bfloat16','22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "params" VALUES('config.attn_implementation','sdpa','22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "params" VALUES('config.compile','false','22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "params" VALUES('config.device_map','none','22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "params" VALUES('config.cache','dynamic','22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "params" VALUES('config.context_lengths','8,16','22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "params" VALUES('config.batch_sizes','1','22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "params" VALUES('config.max_new_tokens','3','22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "params" VALUES('config.quality_text','{folder}/text.txt','22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "params" VALUES('config.temperature','0.0','22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "params" VALUES('config.top_p','1.0','22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "params" VALUES('config.draft_model','none','22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "params" VALUES('config.prompt_lookup','0','22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "params" VALUES('config.predict','false','22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "params" VALUES('config.device','cpu','22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "params" VALUES('config.threads','1','22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "params" VALUES('config.samples','2','22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "params" VALUES('config.warmup','1','22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "params" VALUES('config.seed','0','22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "params" VALUES('config.timeout','600','22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "params" VALUES('config.enable_profiler','false','22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "params" VALUES('config.quality_text_sha256','0f2362362b474555d8a16d7493b58b47e3ce90a0a303aaf964939dcd2fcaf35b','22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "params" VALUES('config.revision','2290a62682d06624634c1f46a6ad5be0f47f38aa','22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "params" VALUES('config.load_cache','cold','22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "params" VALUES('config.fast_kernels','none needed','22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "params" VALUES('config.attention_kernel','flash','22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "params" VALUES('env.host','host','22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 26, model 2)','22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "params" VALUES('env.cpu_cores','2','22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "params" VALUES('env.ram_mib','24103','22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "params" VALUES('env.python','3.11.7','22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "params" VALUES('env.transformers','5.27.1','22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "params" VALUES('env.torchao','0.18.0','22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "params" VALUES('env.numpy','2.4.6','22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "params" VALUES('env.kernels','0.19.3','22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "params" VALUES('env.threads','1','22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "params" VALUES('env.probe','cpu-1','22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "params" VALUES('env.threads.openmp','1','22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "params" VALUES('env.threads.blas','1','22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "params" VALUES('env.threads.tokenizers','1','22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "params" VALUES('config.model','distilbert/distilgpt2','7b883e2be99141579e6393f1e973c421');
INSERT INTO "params" VALUES('config.engine','transformers','7b883e2be99141579e6393f1e973c421');
INSERT INTO "params" VALUES('config.trust_remote_code','false','7b883e2be99141579e6393f1e973c421');
INSERT INTO "params" VALUES('config.quant','none','7b883e2be99141579e6393f1e973c421');
INSERT INTO "params" VALUES('config.dtype','float32','7b883e2be99141579e6393f1e973c421');
INSERT INTO "params" VALUES('config.attn_implementation','sdpa','7b883e2be99141579e6393f1e973c421');
INSERT INTO "params" VALUES('config.compile','false','7b883e2be99141579e6393f1e973c421');
INSERT INTO "params" VALUES('config.device_map','none','7b883e2be99141579e6393f1e973c421');
INSERT INTO "params" VALUES('config.cache','dynamic','7b883e2be99141579e6393f1e973c421');
INSERT INTO "params" VALUES('config.context_lengths','8,16','7b883e2be99141579e6393f1e973c421');
INSERT INTO "params" VALUES('config.batch_sizes','1','7b883e2be99141579e6393f1e973c421');
INSERT INTO "params" VALUES('config.max_new_tokens','3','7b883e2be99141579e6393f1e973c421');
INSERT INTO "params" VALUES('config.quality_text','{folder}/text.txt','7b883e2be99141579e6393f1e973c421');
INSERT INTO "params" VALUES('config.temperature','0.0','7b883e2be99141579e6393f1e973c421');
INSERT INTO "params" VALUES('config.top_p','1.0','7b883e2be99141579e6393f1e973c421');
INSERT INTO "params" VALUES('config.draft_model','none','7b883e2be99141579e6393f1e973c421');
INSERT INTO "params" VALUES('config.prompt_lookup','0','7b883e2be99141579e6393f1e973c421');
INSERT INTO "params" VALUES('config.predict','false','7b883e2be99141579e6393f1e973c421');
INSERT INTO "params" VALUES('config.device','cpu','7b883e2be99141579e6393f1e973c421');
INSERT INTO "params" VALUES('config.threads','1','7b883e2be99141579e6393f1e973c421');
INSERT INTO "params" VALUES('config.samples','2','7b883e2be99141579e6393f1e973c421');
INSERT INTO "params" VALUES('config.warmup','1','7b883e2be99141579e6393f1e973c421');
INSERT INTO "params" VALUES('config.seed','0','7b883e2be99141579e6393f1e973c421');
INSERT INTO "params" VALUES('config.timeout','600','7b883e2be99141579e6393f1e973c421');
INSERT INTO "params" VALUES('config.enable_profiler','false','7b883e2be99141579e6393f1e973c421');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','7b883e2be99141579e6393f1e973c421');
INSERT INTO "params" VALUES('config.quality_text_sha256','0f2362362b474555d8a16d7493b58b47e3ce90a0a303aaf964939dcd2fcaf35b','7b883e2be99141579e6393f1e973c421');
INSERT INTO "params" VALUES('config.revision','2290a62682d06624634c1f46a6ad5be0f47f38aa','7b883e2be99141579e6393f1e973c421');
INSERT INTO "params" VALUES('config.load_cache','cold','7b883e2be99141579e6393f1e973c421');
INSERT INTO "params" VALUES('config.fast_kernels','none needed','7b883e2be99141579e6393f1e973c421');
INSERT INTO "params" VALUES('config.attention_kernel','flash','7b883e2be99141579e6393f1e973c421');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','7b883e2be99141579e6393f1e973c421');
INSERT INTO "params" VALUES('env.host','host','7b883e2be99141579e6393f1e973c421');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','7b883e2be99141579e6393f1e973c421');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 26, model 2)','7b883e2be99141579e6393f1e973c421');
INSERT INTO "params" VALUES('env.cpu_cores','2','7b883e2be99141579e6393f1e973c421');
INSERT INTO "params" VALUES('env.ram_mib','24103','7b883e2be99141579e6393f1e973c421');
INSERT INTO "params" VALUES('env.python','3.11.7','7b883e2be99141579e6393f1e973c421');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','7b883e2be99141579e6393f1e973c421');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','7b883e2be99141579e6393f1e973c421');
INSERT INTO "params" VALUES('env.transformers','5.27.1','7b883e2be99141579e6393f1e973c421');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','7b883e2be99141579e6393f1e973c421');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','7b883e2be99141579e6393f1e973c421');
INSERT INTO "params" VALUES('env.torchao','0.18.0','7b883e2be99141579e6393f1e973c421');
INSERT INTO "params" VALUES('env.numpy','2.4.6','7b883e2be99141579e6393f1e973c421');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','7b883e2be99141579e6393f1e973c421');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','7b883e2be99141579e6393f1e973c421');
INSERT INTO "params" VALUES('env.kernels','0.19.3','7b883e2be99141579e6393f1e973c421');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','7b883e2be99141579e6393f1e973c421');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','7b883e2be99141579e6393f1e973c421');
INSERT INTO "params" VALUES('env.threads','1','7b883e2be99141579e6393f1e973c421');
INSERT INTO "params" VALUES('env.probe','cpu-1','7b883e2be99141579e6393f1e973c421');
INSERT INTO "params" VALUES('env.threads.openmp','1','7b883e2be99141579e6393f1e973c421');
INSERT INTO "params" VALUES('env.threads.blas','1','7b883e2be99141579e6393f1e973c421');
INSERT INTO "params" VALUES('env.threads.tokenizers','1','7b883e2be99141579e6393f1e973c421');
INSERT INTO "params" VALUES('config.attention_kernel','flash','c9a41c9716804e7f8b7bd65eff864d3d');
INSERT INTO "params" VALUES('config.attn_implementation','sdpa','c9a41c9716804e7f8b7bd65eff864d3d');
INSERT INTO "params" VALUES('config.batch_sizes','1','c9a41c9716804e7f8b7bd65eff864d3d');
INSERT INTO "params" VALUES('config.cache','dynamic','c9a41c9716804e7f8b7bd65eff864d3d');
INSERT INTO "params" VALUES('config.compile','false','c9a41c9716804e7f8b7bd65eff864d3d');
INSERT INTO "params" VALUES('config.context_lengths','8,16','c9a41c9716804e7f8b7bd65eff864d3d');
INSERT INTO "params" VALUES('config.device','cpu','c9a41c9716804e7f8b7bd65eff864d3d');
INSERT INTO "params" VALUES('config.device_map','none','c9a41c9716804e7f8b7bd65eff864d3d');
INSERT INTO "params" VALUES('config.draft_model','none','c9a41c9716804e7f8b7bd65eff864d3d');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','c9a41c9716804e7f8b7bd65eff864d3d');
INSERT INTO "params" VALUES('config.enable_profiler','false','c9a41c9716804e7f8b7bd65eff864d3d');
INSERT INTO "params" VALUES('config.engine','transformers','c9a41c9716804e7f8b7bd65eff864d3d');
INSERT INTO "params" VALUES('config.fast_kernels','none needed','c9a41c9716804e7f8b7bd65eff864d3d');
INSERT INTO "params" VALUES('config.load_cache','cold','c9a41c9716804e7f8b7bd65eff864d3d');
INSERT INTO "params" VALUES('config.max_new_tokens','3','c9a41c9716804e7f8b7bd65eff864d3d');
INSERT INTO "params" VALUES('config.model','distilbert/distilgpt2','c9a41c9716804e7f8b7bd65eff864d3d');
INSERT INTO "params" VALUES('config.predict','false','c9a41c9716804e7f8b7bd65eff864d3d');
INSERT INTO "params" VALUES('config.prompt_lookup','0','c9a41c9716804e7f8b7bd65eff864d3d');
INSERT INTO "params" VALUES('config.quality_text','{folder}/text.txt','c9a41c9716804e7f8b7bd65eff864d3d');
INSERT INTO "params" VALUES('config.quality_text_sha256','0f2362362b474555d8a16d7493b58b47e3ce90a0a303aaf964939dcd2fcaf35b','c9a41c9716804e7f8b7bd65eff864d3d');
INSERT INTO "params" VALUES('config.quant','none','c9a41c9716804e7f8b7bd65eff864d3d');
INSERT INTO "params" VALUES('config.revision','2290a62682d06624634c1f46a6ad5be0f47f38aa','c9a41c9716804e7f8b7bd65eff864d3d');
INSERT INTO "params" VALUES('config.samples','2','c9a41c9716804e7f8b7bd65eff864d3d');
INSERT INTO "params" VALUES('config.seed','0','c9a41c9716804e7f8b7bd65eff864d3d');
INSERT INTO "params" VALUES('config.temperature','0.0','c9a41c9716804e7f8b7bd65eff864d3d');
INSERT INTO "params" VALUES('config.threads','1','c9a41c9716804e7f8b7bd65eff864d3d');
INSERT INTO "params" VALUES('config.timeout','600','c9a41c9716804e7f8b7bd65eff864d3d');
INSERT INTO "params" VALUES('config.top_p','1.0','c9a41c9716804e7f8b7bd65eff864d3d');
INSERT INTO "params" VALUES('config.trust_remote_code','false','c9a41c9716804e7f8b7bd65eff864d3d');
INSERT INTO "params" VALUES('config.warmup','1','c9a41c9716804e7f8b7bd65eff864d3d');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','c9a41c9716804e7f8b7bd65eff864d3d');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','c9a41c9716804e7f8b7bd65eff864d3d');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','c9a41c9716804e7f8b7bd65eff864d3d');
INSERT INTO "params" VALUES('env.cpu_cores','2','c9a41c9716804e7f8b7bd65eff864d3d');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 26, model 2)','c9a41c9716804e7f8b7bd65eff864d3d');
INSERT INTO "params" VALUES('env.host','host','c9a41c9716804e7f8b7bd65eff864d3d');
INSERT INTO "params" VALUES('env.kernels','0.19.3','c9a41c9716804e7f8b7bd65eff864d3d');
INSERT INTO "params" VALUES('env.numpy','2.4.6','c9a41c9716804e7f8b7bd65eff864d3d');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','c9a41c9716804e7f8b7bd65eff864d3d');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','c9a41c9716804e7f8b7bd65eff864d3d');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','c9a41c9716804e7f8b7bd65eff864d3d');
INSERT INTO "params" VALUES('env.probe','cpu-1','c9a41c9716804e7f8b7bd65eff864d3d');
INSERT INTO "params" VALUES('env.python','3.11.7','c9a41c9716804e7f8b7bd65eff864d3d');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','c9a41c9716804e7f8b7bd65eff864d3d');
INSERT INTO "params" VALUES('env.ram_mib','24103','c9a41c9716804e7f8b7bd65eff864d3d');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','c9a41c9716804e7f8b7bd65eff864d3d');
INSERT INTO "params" VALUES('env.threads','1','c9a41c9716804e7f8b7bd65eff864d3d');
INSERT INTO "params" VALUES('env.threads.blas','1','c9a41c9716804e7f8b7bd65eff864d3d');
INSERT INTO "params" VALUES('env.threads.openmp','1','c9a41c9716804e7f8b7bd65eff864d3d');
INSERT INTO "params" VALUES('env.threads.tokenizers','1','c9a41c9716804e7f8b7bd65eff864d3d');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','c9a41c9716804e7f8b7bd65eff864d3d');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','c9a41c9716804e7f8b7bd65eff864d3d');
INSERT INTO "params" VALUES('env.torchao','0.18.0','c9a41c9716804e7f8b7bd65eff864d3d');
INSERT INTO "params" VALUES('env.transformers','5.27.1','c9a41c9716804e7f8b7bd65eff864d3d');
INSERT INTO "params" VALUES('config.model','distilbert/distilgpt2','3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "params" VALUES('config.engine','transformers','3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "params" VALUES('config.trust_remote_code','false','3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "params" VALUES('config.quant','none','3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "params" VALUES('config.dtype','bfloat16','3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "params" VALUES('config.attn_implementation','sdpa','3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "params" VALUES('config.compile','false','3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "params" VALUES('config.device_map','none','3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "params" VALUES('config.cache','dynamic','3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "params" VALUES('config.context_lengths','8','3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "params" VALUES('config.batch_sizes','1,2,4','3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "params" VALUES('config.max_new_tokens','3','3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "params" VALUES('config.temperature','0.0','3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "params" VALUES('config.top_p','1.0','3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "params" VALUES('config.draft_model','none','3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "params" VALUES('config.prompt_lookup','0','3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "params" VALUES('config.predict','true','3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "params" VALUES('config.capacity','1024.0','3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "params" VALUES('config.device','cpu','3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "params" VALUES('config.threads','1','3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "params" VALUES('config.samples','1','3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "params" VALUES('config.warmup','0','3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "params" VALUES('config.seed','0','3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "params" VALUES('config.timeout','600','3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "params" VALUES('config.enable_profiler','false','3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "params" VALUES('config.revision','2290a62682d06624634c1f46a6ad5be0f47f38aa','3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "params" VALUES('config.predicted_for','cuda','3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "params" VALUES('config.attention_kernel','flash','3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "params" VALUES('env.host','host','3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 26, model 2)','3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "params" VALUES('env.cpu_cores','2','3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "params" VALUES('env.ram_mib','24103','3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "params" VALUES('env.python','3.11.7','3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "params" VALUES('env.transformers','5.27.1','3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "params" VALUES('env.torchao','0.18.0','3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "params" VALUES('env.numpy','2.4.6','3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "params" VALUES('env.kernels','0.19.3','3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "params" VALUES('env.threads','1','3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "params" VALUES('env.probe','cpu-1','3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "params" VALUES('env.threads.openmp','1','3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "params" VALUES('env.threads.blas','1','3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "params" VALUES('env.threads.tokenizers','1','3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "params" VALUES('config.model','distilbert/distilgpt2','dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "params" VALUES('config.engine','transformers','dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "params" VALUES('config.trust_remote_code','false','dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "params" VALUES('config.quant','4bit','dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "params" VALUES('config.dtype','bfloat16','dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "params" VALUES('config.attn_implementation','sdpa','dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "params" VALUES('config.compile','false','dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "params" VALUES('config.device_map','none','dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "params" VALUES('config.cache','dynamic','dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "params" VALUES('config.context_lengths','8','dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "params" VALUES('config.batch_sizes','1,2,4','dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "params" VALUES('config.max_new_tokens','3','dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "params" VALUES('config.temperature','0.0','dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "params" VALUES('config.top_p','1.0','dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "params" VALUES('config.draft_model','none','dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "params" VALUES('config.prompt_lookup','0','dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "params" VALUES('config.predict','true','dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "params" VALUES('config.capacity','1024.0','dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "params" VALUES('config.device','cpu','dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "params" VALUES('config.threads','1','dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "params" VALUES('config.samples','1','dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "params" VALUES('config.warmup','0','dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "params" VALUES('config.seed','0','dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "params" VALUES('config.timeout','600','dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "params" VALUES('config.enable_profiler','false','dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "params" VALUES('config.revision','2290a62682d06624634c1f46a6ad5be0f47f38aa','dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "params" VALUES('config.predicted_for','cuda','dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "params" VALUES('config.attention_kernel','flash','dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "params" VALUES('env.host','host','dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 26, model 2)','dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "params" VALUES('env.cpu_cores','2','dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "params" VALUES('env.ram_mib','24103','dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "params" VALUES('env.python','3.11.7','dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "params" VALUES('env.transformers','5.27.1','dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "params" VALUES('env.torchao','0.18.0','dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "params" VALUES('env.numpy','2.4.6','dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "params" VALUES('env.kernels','0.19.3','dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "params" VALUES('env.threads','1','dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "params" VALUES('env.probe','cpu-1','dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "params" VALUES('env.threads.openmp','1','dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "params" VALUES('env.threads.blas','1','dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "params" VALUES('env.threads.tokenizers','1','dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "params" VALUES('config.attention_kernel','flash','5a63509d31e143a7934c020c22524d31');
INSERT INTO "params" VALUES('config.attn_implementation','sdpa','5a63509d31e143a7934c020c22524d31');
INSERT INTO "params" VALUES('config.batch_sizes','1,2,4','5a63509d31e143a7934c020c22524d31');
INSERT INTO "params" VALUES('config.cache','dynamic','5a63509d31e143a7934c020c22524d31');
INSERT INTO "params" VALUES('config.capacity','1024.0','5a63509d31e143a7934c020c22524d31');
INSERT INTO "params" VALUES('config.compile','false','5a63509d31e143a7934c020c22524d31');
INSERT INTO "params" VALUES('config.context_lengths','8','5a63509d31e143a7934c020c22524d31');
INSERT INTO "params" VALUES('config.device','cpu','5a63509d31e143a7934c020c22524d31');
INSERT INTO "params" VALUES('config.device_map','none','5a63509d31e143a7934c020c22524d31');
INSERT INTO "params" VALUES('config.draft_model','none','5a63509d31e143a7934c020c22524d31');
INSERT INTO "params" VALUES('config.dtype','bfloat16','5a63509d31e143a7934c020c22524d31');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','5a63509d31e143a7934c020c22524d31');
INSERT INTO "params" VALUES('config.enable_profiler','false','5a63509d31e143a7934c020c22524d31');
INSERT INTO "params" VALUES('config.engine','transformers','5a63509d31e143a7934c020c22524d31');
INSERT INTO "params" VALUES('config.max_new_tokens','3','5a63509d31e143a7934c020c22524d31');
INSERT INTO "params" VALUES('config.model','distilbert/distilgpt2','5a63509d31e143a7934c020c22524d31');
INSERT INTO "params" VALUES('config.predict','true','5a63509d31e143a7934c020c22524d31');
INSERT INTO "params" VALUES('config.predicted_for','cuda','5a63509d31e143a7934c020c22524d31');
INSERT INTO "params" VALUES('config.prompt_lookup','0','5a63509d31e143a7934c020c22524d31');
INSERT INTO "params" VALUES('config.revision','2290a62682d06624634c1f46a6ad5be0f47f38aa','5a63509d31e143a7934c020c22524d31');
INSERT INTO "params" VALUES('config.samples','1','5a63509d31e143a7934c020c22524d31');
INSERT INTO "params" VALUES('config.seed','0','5a63509d31e143a7934c020c22524d31');
INSERT INTO "params" VALUES('config.temperature','0.0','5a63509d31e143a7934c020c22524d31');
INSERT INTO "params" VALUES('config.threads','1','5a63509d31e143a7934c020c22524d31');
INSERT INTO "params" VALUES('config.timeout','600','5a63509d31e143a7934c020c22524d31');
INSERT INTO "params" VALUES('config.top_p','1.0','5a63509d31e143a7934c020c22524d31');
INSERT INTO "params" VALUES('config.trust_remote_code','false','5a63509d31e143a7934c020c22524d31');
INSERT INTO "params" VALUES('config.warmup','0','5a63509d31e143a7934c020c22524d31');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','5a63509d31e143a7934c020c22524d31');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','5a63509d31e143a7934c020c22524d31');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','5a63509d31e143a7934c020c22524d31');
INSERT INTO "params" VALUES('env.cpu_cores','2','5a63509d31e143a7934c020c22524d31');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 26, model 2)','5a63509d31e143a7934c020c22524d31');
INSERT INTO "params" VALUES('env.host','host','5a63509d31e143a7934c020c22524d31');
INSERT INTO "params" VALUES('env.kernels','0.19.3','5a63509d31e143a7934c020c22524d31');
INSERT INTO "params" VALUES('env.numpy','2.4.6','5a63509d31e143a7934c020c22524d31');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','5a63509d31e143a7934c020c22524d31');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','5a63509d31e143a7934c020c22524d31');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','5a63509d31e143a7934c020c22524d31');
INSERT INTO "params" VALUES('env.probe','cpu-1','5a63509d31e143a7934c020c22524d31');
INSERT INTO "params" VALUES('env.python','3.11.7','5a63509d31e143a7934c020c22524d31');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','5a63509d31e143a7934c020c22524d31');
INSERT INTO "params" VALUES('env.ram_mib','24103','5a63509d31e143a7934c020c22524d31');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','5a63509d31e143a7934c020c22524d31');
INSERT INTO "params" VALUES('env.threads','1','5a63509d31e143a7934c020c22524d31');
INSERT INTO "params" VALUES('env.threads.blas','1','5a63509d31e143a7934c020c22524d31');
INSERT INTO "params" VALUES('env.threads.openmp','1','5a63509d31e143a7934c020c22524d31');
INSERT INTO "params" VALUES('env.threads.tokenizers','1','5a63509d31e143a7934c020c22524d31');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','5a63509d31e143a7934c020c22524d31');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','5a63509d31e143a7934c020c22524d31');
INSERT INTO "params" VALUES('env.torchao','0.18.0','5a63509d31e143a7934c020c22524d31');
INSERT INTO "params" VALUES('env.transformers','5.27.1','5a63509d31e143a7934c020c22524d31');
INSERT INTO "params" VALUES('config.model','sentence-transformers/all-MiniLM-L6-v2','edc9f78aca2045bb8489634ffab00f60');
INSERT INTO "params" VALUES('config.engine','transformers','edc9f78aca2045bb8489634ffab00f60');
INSERT INTO "params" VALUES('config.trust_remote_code','false','edc9f78aca2045bb8489634ffab00f60');
INSERT INTO "params" VALUES('config.quant','none','edc9f78aca2045bb8489634ffab00f60');
INSERT INTO "params" VALUES('config.dtype','float32','edc9f78aca2045bb8489634ffab00f60');
INSERT INTO "params" VALUES('config.attn_implementation','sdpa','edc9f78aca2045bb8489634ffab00f60');
INSERT INTO "params" VALUES('config.compile','false','edc9f78aca2045bb8489634ffab00f60');
INSERT INTO "params" VALUES('config.batch_sizes','1','edc9f78aca2045bb8489634ffab00f60');
INSERT INTO "params" VALUES('config.seq_lengths','8','edc9f78aca2045bb8489634ffab00f60');
INSERT INTO "params" VALUES('config.device','cpu','edc9f78aca2045bb8489634ffab00f60');
INSERT INTO "params" VALUES('config.threads','1','edc9f78aca2045bb8489634ffab00f60');
INSERT INTO "params" VALUES('config.samples','2','edc9f78aca2045bb8489634ffab00f60');
INSERT INTO "params" VALUES('config.warmup','1','edc9f78aca2045bb8489634ffab00f60');
INSERT INTO "params" VALUES('config.seed','0','edc9f78aca2045bb8489634ffab00f60');
INSERT INTO "params" VALUES('config.timeout','600','edc9f78aca2045bb8489634ffab00f60');
INSERT INTO "params" VALUES('config.enable_profiler','false','edc9f78aca2045bb8489634ffab00f60');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','edc9f78aca2045bb8489634ffab00f60');
INSERT INTO "params" VALUES('config.quality_inputs','64','edc9f78aca2045bb8489634ffab00f60');
INSERT INTO "params" VALUES('config.revision','1110a243fdf4706b3f48f1d95db1a4f5529b4d41','edc9f78aca2045bb8489634ffab00f60');
INSERT INTO "params" VALUES('config.head','BertModel+pooling','edc9f78aca2045bb8489634ffab00f60');
INSERT INTO "params" VALUES('config.attention_kernel','flash','edc9f78aca2045bb8489634ffab00f60');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','edc9f78aca2045bb8489634ffab00f60');
INSERT INTO "params" VALUES('env.host','host','edc9f78aca2045bb8489634ffab00f60');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','edc9f78aca2045bb8489634ffab00f60');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 26, model 2)','edc9f78aca2045bb8489634ffab00f60');
INSERT INTO "params" VALUES('env.cpu_cores','2','edc9f78aca2045bb8489634ffab00f60');
INSERT INTO "params" VALUES('env.ram_mib','24103','edc9f78aca2045bb8489634ffab00f60');
INSERT INTO "params" VALUES('env.python','3.11.7','edc9f78aca2045bb8489634ffab00f60');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','edc9f78aca2045bb8489634ffab00f60');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','edc9f78aca2045bb8489634ffab00f60');
INSERT INTO "params" VALUES('env.transformers','5.27.1','edc9f78aca2045bb8489634ffab00f60');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','edc9f78aca2045bb8489634ffab00f60');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','edc9f78aca2045bb8489634ffab00f60');
INSERT INTO "params" VALUES('env.torchao','0.18.0','edc9f78aca2045bb8489634ffab00f60');
INSERT INTO "params" VALUES('env.numpy','2.4.6','edc9f78aca2045bb8489634ffab00f60');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','edc9f78aca2045bb8489634ffab00f60');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','edc9f78aca2045bb8489634ffab00f60');
INSERT INTO "params" VALUES('env.kernels','0.19.3','edc9f78aca2045bb8489634ffab00f60');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','edc9f78aca2045bb8489634ffab00f60');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','edc9f78aca2045bb8489634ffab00f60');
INSERT INTO "params" VALUES('env.threads','1','edc9f78aca2045bb8489634ffab00f60');
INSERT INTO "params" VALUES('env.probe','cpu-1','edc9f78aca2045bb8489634ffab00f60');
INSERT INTO "params" VALUES('env.threads.openmp','1','edc9f78aca2045bb8489634ffab00f60');
INSERT INTO "params" VALUES('env.threads.blas','1','edc9f78aca2045bb8489634ffab00f60');
INSERT INTO "params" VALUES('env.threads.tokenizers','1','edc9f78aca2045bb8489634ffab00f60');
INSERT INTO "params" VALUES('config.model','sentence-transformers/all-MiniLM-L6-v2','623a192a632343dda407fbb0b862bd1f');
INSERT INTO "params" VALUES('config.engine','transformers','623a192a632343dda407fbb0b862bd1f');
INSERT INTO "params" VALUES('config.trust_remote_code','false','623a192a632343dda407fbb0b862bd1f');
INSERT INTO "params" VALUES('config.quant','none','623a192a632343dda407fbb0b862bd1f');
INSERT INTO "params" VALUES('config.dtype','bfloat16','623a192a632343dda407fbb0b862bd1f');
INSERT INTO "params" VALUES('config.attn_implementation','sdpa','623a192a632343dda407fbb0b862bd1f');
INSERT INTO "params" VALUES('config.compile','false','623a192a632343dda407fbb0b862bd1f');
INSERT INTO "params" VALUES('config.batch_sizes','1','623a192a632343dda407fbb0b862bd1f');
INSERT INTO "params" VALUES('config.seq_lengths','8','623a192a632343dda407fbb0b862bd1f');
INSERT INTO "params" VALUES('config.device','cpu','623a192a632343dda407fbb0b862bd1f');
INSERT INTO "params" VALUES('config.threads','1','623a192a632343dda407fbb0b862bd1f');
INSERT INTO "params" VALUES('config.samples','2','623a192a632343dda407fbb0b862bd1f');
INSERT INTO "params" VALUES('config.warmup','1','623a192a632343dda407fbb0b862bd1f');
INSERT INTO "params" VALUES('config.seed','0','623a192a632343dda407fbb0b862bd1f');
INSERT INTO "params" VALUES('config.timeout','600','623a192a632343dda407fbb0b862bd1f');
INSERT INTO "params" VALUES('config.enable_profiler','false','623a192a632343dda407fbb0b862bd1f');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','623a192a632343dda407fbb0b862bd1f');
INSERT INTO "params" VALUES('config.quality_inputs','64','623a192a632343dda407fbb0b862bd1f');
INSERT INTO "params" VALUES('config.revision','1110a243fdf4706b3f48f1d95db1a4f5529b4d41','623a192a632343dda407fbb0b862bd1f');
INSERT INTO "params" VALUES('config.head','BertModel+pooling','623a192a632343dda407fbb0b862bd1f');
INSERT INTO "params" VALUES('config.attention_kernel','flash','623a192a632343dda407fbb0b862bd1f');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','623a192a632343dda407fbb0b862bd1f');
INSERT INTO "params" VALUES('env.host','host','623a192a632343dda407fbb0b862bd1f');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','623a192a632343dda407fbb0b862bd1f');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 26, model 2)','623a192a632343dda407fbb0b862bd1f');
INSERT INTO "params" VALUES('env.cpu_cores','2','623a192a632343dda407fbb0b862bd1f');
INSERT INTO "params" VALUES('env.ram_mib','24103','623a192a632343dda407fbb0b862bd1f');
INSERT INTO "params" VALUES('env.python','3.11.7','623a192a632343dda407fbb0b862bd1f');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','623a192a632343dda407fbb0b862bd1f');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','623a192a632343dda407fbb0b862bd1f');
INSERT INTO "params" VALUES('env.transformers','5.27.1','623a192a632343dda407fbb0b862bd1f');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','623a192a632343dda407fbb0b862bd1f');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','623a192a632343dda407fbb0b862bd1f');
INSERT INTO "params" VALUES('env.torchao','0.18.0','623a192a632343dda407fbb0b862bd1f');
INSERT INTO "params" VALUES('env.numpy','2.4.6','623a192a632343dda407fbb0b862bd1f');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','623a192a632343dda407fbb0b862bd1f');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','623a192a632343dda407fbb0b862bd1f');
INSERT INTO "params" VALUES('env.kernels','0.19.3','623a192a632343dda407fbb0b862bd1f');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','623a192a632343dda407fbb0b862bd1f');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','623a192a632343dda407fbb0b862bd1f');
INSERT INTO "params" VALUES('env.threads','1','623a192a632343dda407fbb0b862bd1f');
INSERT INTO "params" VALUES('env.probe','cpu-1','623a192a632343dda407fbb0b862bd1f');
INSERT INTO "params" VALUES('env.threads.openmp','1','623a192a632343dda407fbb0b862bd1f');
INSERT INTO "params" VALUES('env.threads.blas','1','623a192a632343dda407fbb0b862bd1f');
INSERT INTO "params" VALUES('env.threads.tokenizers','1','623a192a632343dda407fbb0b862bd1f');
INSERT INTO "params" VALUES('config.attention_kernel','flash','fc4c9f6bd4244c2b8c827008948ef848');
INSERT INTO "params" VALUES('config.attn_implementation','sdpa','fc4c9f6bd4244c2b8c827008948ef848');
INSERT INTO "params" VALUES('config.batch_sizes','1','fc4c9f6bd4244c2b8c827008948ef848');
INSERT INTO "params" VALUES('config.compile','false','fc4c9f6bd4244c2b8c827008948ef848');
INSERT INTO "params" VALUES('config.device','cpu','fc4c9f6bd4244c2b8c827008948ef848');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','fc4c9f6bd4244c2b8c827008948ef848');
INSERT INTO "params" VALUES('config.enable_profiler','false','fc4c9f6bd4244c2b8c827008948ef848');
INSERT INTO "params" VALUES('config.engine','transformers','fc4c9f6bd4244c2b8c827008948ef848');
INSERT INTO "params" VALUES('config.head','BertModel+pooling','fc4c9f6bd4244c2b8c827008948ef848');
INSERT INTO "params" VALUES('config.model','sentence-transformers/all-MiniLM-L6-v2','fc4c9f6bd4244c2b8c827008948ef848');
INSERT INTO "params" VALUES('config.quality_inputs','64','fc4c9f6bd4244c2b8c827008948ef848');
INSERT INTO "params" VALUES('config.quant','none','fc4c9f6bd4244c2b8c827008948ef848');
INSERT INTO "params" VALUES('config.revision','1110a243fdf4706b3f48f1d95db1a4f5529b4d41','fc4c9f6bd4244c2b8c827008948ef848');
INSERT INTO "params" VALUES('config.samples','2','fc4c9f6bd4244c2b8c827008948ef848');
INSERT INTO "params" VALUES('config.seed','0','fc4c9f6bd4244c2b8c827008948ef848');
INSERT INTO "params" VALUES('config.seq_lengths','8','fc4c9f6bd4244c2b8c827008948ef848');
INSERT INTO "params" VALUES('config.threads','1','fc4c9f6bd4244c2b8c827008948ef848');
INSERT INTO "params" VALUES('config.timeout','600','fc4c9f6bd4244c2b8c827008948ef848');
INSERT INTO "params" VALUES('config.trust_remote_code','false','fc4c9f6bd4244c2b8c827008948ef848');
INSERT INTO "params" VALUES('config.warmup','1','fc4c9f6bd4244c2b8c827008948ef848');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','fc4c9f6bd4244c2b8c827008948ef848');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','fc4c9f6bd4244c2b8c827008948ef848');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','fc4c9f6bd4244c2b8c827008948ef848');
INSERT INTO "params" VALUES('env.cpu_cores','2','fc4c9f6bd4244c2b8c827008948ef848');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 26, model 2)','fc4c9f6bd4244c2b8c827008948ef848');
INSERT INTO "params" VALUES('env.host','host','fc4c9f6bd4244c2b8c827008948ef848');
INSERT INTO "params" VALUES('env.kernels','0.19.3','fc4c9f6bd4244c2b8c827008948ef848');
INSERT INTO "params" VALUES('env.numpy','2.4.6','fc4c9f6bd4244c2b8c827008948ef848');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','fc4c9f6bd4244c2b8c827008948ef848');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','fc4c9f6bd4244c2b8c827008948ef848');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','fc4c9f6bd4244c2b8c827008948ef848');
INSERT INTO "params" VALUES('env.probe','cpu-1','fc4c9f6bd4244c2b8c827008948ef848');
INSERT INTO "params" VALUES('env.python','3.11.7','fc4c9f6bd4244c2b8c827008948ef848');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','fc4c9f6bd4244c2b8c827008948ef848');
INSERT INTO "params" VALUES('env.ram_mib','24103','fc4c9f6bd4244c2b8c827008948ef848');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','fc4c9f6bd4244c2b8c827008948ef848');
INSERT INTO "params" VALUES('env.threads','1','fc4c9f6bd4244c2b8c827008948ef848');
INSERT INTO "params" VALUES('env.threads.blas','1','fc4c9f6bd4244c2b8c827008948ef848');
INSERT INTO "params" VALUES('env.threads.openmp','1','fc4c9f6bd4244c2b8c827008948ef848');
INSERT INTO "params" VALUES('env.threads.tokenizers','1','fc4c9f6bd4244c2b8c827008948ef848');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','fc4c9f6bd4244c2b8c827008948ef848');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','fc4c9f6bd4244c2b8c827008948ef848');
INSERT INTO "params" VALUES('env.torchao','0.18.0','fc4c9f6bd4244c2b8c827008948ef848');
INSERT INTO "params" VALUES('env.transformers','5.27.1','fc4c9f6bd4244c2b8c827008948ef848');
INSERT INTO "params" VALUES('config.size','tiny','855f12d67d344fd880bf5965260a335d');
INSERT INTO "params" VALUES('config.no_weights','false','855f12d67d344fd880bf5965260a335d');
INSERT INTO "params" VALUES('config.trust_remote_code','false','855f12d67d344fd880bf5965260a335d');
INSERT INTO "params" VALUES('config.git_ref','.','855f12d67d344fd880bf5965260a335d');
INSERT INTO "params" VALUES('config.batch_size','1','855f12d67d344fd880bf5965260a335d');
INSERT INTO "params" VALUES('config.seq_length','16','855f12d67d344fd880bf5965260a335d');
INSERT INTO "params" VALUES('config.amp','none','855f12d67d344fd880bf5965260a335d');
INSERT INTO "params" VALUES('config.grad_checkpointing','false','855f12d67d344fd880bf5965260a335d');
INSERT INTO "params" VALUES('config.grad_accum','1','855f12d67d344fd880bf5965260a335d');
INSERT INTO "params" VALUES('config.lora','4','855f12d67d344fd880bf5965260a335d');
INSERT INTO "params" VALUES('config.lora_modules','all-linear','855f12d67d344fd880bf5965260a335d');
INSERT INTO "params" VALUES('config.quant','none','855f12d67d344fd880bf5965260a335d');
INSERT INTO "params" VALUES('config.ranks','1','855f12d67d344fd880bf5965260a335d');
INSERT INTO "params" VALUES('config.attn_implementation','sdpa','855f12d67d344fd880bf5965260a335d');
INSERT INTO "params" VALUES('config.find_max_batch','false','855f12d67d344fd880bf5965260a335d');
INSERT INTO "params" VALUES('config.predict','false','855f12d67d344fd880bf5965260a335d');
INSERT INTO "params" VALUES('config.device','cpu','855f12d67d344fd880bf5965260a335d');
INSERT INTO "params" VALUES('config.threads','1','855f12d67d344fd880bf5965260a335d');
INSERT INTO "params" VALUES('config.samples','2','855f12d67d344fd880bf5965260a335d');
INSERT INTO "params" VALUES('config.warmup','1','855f12d67d344fd880bf5965260a335d');
INSERT INTO "params" VALUES('config.seed','0','855f12d67d344fd880bf5965260a335d');
INSERT INTO "params" VALUES('config.timeout','600','855f12d67d344fd880bf5965260a335d');
INSERT INTO "params" VALUES('config.enable_profiler','false','855f12d67d344fd880bf5965260a335d');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','855f12d67d344fd880bf5965260a335d');
INSERT INTO "params" VALUES('config.data_source','random tokens','855f12d67d344fd880bf5965260a335d');
INSERT INTO "params" VALUES('config.optimizer','adamw','855f12d67d344fd880bf5965260a335d');
INSERT INTO "params" VALUES('config.attention_kernel','flash','855f12d67d344fd880bf5965260a335d');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','855f12d67d344fd880bf5965260a335d');
INSERT INTO "params" VALUES('env.host','host','855f12d67d344fd880bf5965260a335d');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','855f12d67d344fd880bf5965260a335d');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 26, model 2)','855f12d67d344fd880bf5965260a335d');
INSERT INTO "params" VALUES('env.cpu_cores','2','855f12d67d344fd880bf5965260a335d');
INSERT INTO "params" VALUES('env.ram_mib','24103','855f12d67d344fd880bf5965260a335d');
INSERT INTO "params" VALUES('env.python','3.11.7','855f12d67d344fd880bf5965260a335d');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','855f12d67d344fd880bf5965260a335d');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','855f12d67d344fd880bf5965260a335d');
INSERT INTO "params" VALUES('env.transformers','5.27.1','855f12d67d344fd880bf5965260a335d');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','855f12d67d344fd880bf5965260a335d');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','855f12d67d344fd880bf5965260a335d');
INSERT INTO "params" VALUES('env.torchao','0.18.0','855f12d67d344fd880bf5965260a335d');
INSERT INTO "params" VALUES('env.numpy','2.4.6','855f12d67d344fd880bf5965260a335d');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','855f12d67d344fd880bf5965260a335d');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','855f12d67d344fd880bf5965260a335d');
INSERT INTO "params" VALUES('env.kernels','0.19.3','855f12d67d344fd880bf5965260a335d');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','855f12d67d344fd880bf5965260a335d');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','855f12d67d344fd880bf5965260a335d');
INSERT INTO "params" VALUES('env.threads','1','855f12d67d344fd880bf5965260a335d');
INSERT INTO "params" VALUES('env.probe','cpu-1','855f12d67d344fd880bf5965260a335d');
INSERT INTO "params" VALUES('env.threads.openmp','1','855f12d67d344fd880bf5965260a335d');
INSERT INTO "params" VALUES('env.threads.blas','1','855f12d67d344fd880bf5965260a335d');
INSERT INTO "params" VALUES('env.threads.tokenizers','1','855f12d67d344fd880bf5965260a335d');
INSERT INTO "params" VALUES('config.size','tiny','aff5c053149646029d574618ad1e4713');
INSERT INTO "params" VALUES('config.no_weights','false','aff5c053149646029d574618ad1e4713');
INSERT INTO "params" VALUES('config.trust_remote_code','false','aff5c053149646029d574618ad1e4713');
INSERT INTO "params" VALUES('config.git_ref','.','aff5c053149646029d574618ad1e4713');
INSERT INTO "params" VALUES('config.batch_size','1','aff5c053149646029d574618ad1e4713');
INSERT INTO "params" VALUES('config.seq_length','16','aff5c053149646029d574618ad1e4713');
INSERT INTO "params" VALUES('config.amp','none','aff5c053149646029d574618ad1e4713');
INSERT INTO "params" VALUES('config.grad_checkpointing','false','aff5c053149646029d574618ad1e4713');
INSERT INTO "params" VALUES('config.grad_accum','1','aff5c053149646029d574618ad1e4713');
INSERT INTO "params" VALUES('config.lora','4','aff5c053149646029d574618ad1e4713');
INSERT INTO "params" VALUES('config.lora_modules','all-linear','aff5c053149646029d574618ad1e4713');
INSERT INTO "params" VALUES('config.quant','none','aff5c053149646029d574618ad1e4713');
INSERT INTO "params" VALUES('config.parallel','ddp','aff5c053149646029d574618ad1e4713');
INSERT INTO "params" VALUES('config.ranks','2','aff5c053149646029d574618ad1e4713');
INSERT INTO "params" VALUES('config.attn_implementation','sdpa','aff5c053149646029d574618ad1e4713');
INSERT INTO "params" VALUES('config.find_max_batch','false','aff5c053149646029d574618ad1e4713');
INSERT INTO "params" VALUES('config.predict','false','aff5c053149646029d574618ad1e4713');
INSERT INTO "params" VALUES('config.device','cpu','aff5c053149646029d574618ad1e4713');
INSERT INTO "params" VALUES('config.threads','1','aff5c053149646029d574618ad1e4713');
INSERT INTO "params" VALUES('config.samples','2','aff5c053149646029d574618ad1e4713');
INSERT INTO "params" VALUES('config.warmup','1','aff5c053149646029d574618ad1e4713');
INSERT INTO "params" VALUES('config.seed','0','aff5c053149646029d574618ad1e4713');
INSERT INTO "params" VALUES('config.timeout','600','aff5c053149646029d574618ad1e4713');
INSERT INTO "params" VALUES('config.enable_profiler','false','aff5c053149646029d574618ad1e4713');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','aff5c053149646029d574618ad1e4713');
INSERT INTO "params" VALUES('config.data_source','random tokens','aff5c053149646029d574618ad1e4713');
INSERT INTO "params" VALUES('config.backend','gloo','aff5c053149646029d574618ad1e4713');
INSERT INTO "params" VALUES('config.optimizer','adamw','aff5c053149646029d574618ad1e4713');
INSERT INTO "params" VALUES('config.attention_kernel','flash','aff5c053149646029d574618ad1e4713');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','aff5c053149646029d574618ad1e4713');
INSERT INTO "params" VALUES('env.host','host','aff5c053149646029d574618ad1e4713');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','aff5c053149646029d574618ad1e4713');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 26, model 2)','aff5c053149646029d574618ad1e4713');
INSERT INTO "params" VALUES('env.cpu_cores','2','aff5c053149646029d574618ad1e4713');
INSERT INTO "params" VALUES('env.ram_mib','24103','aff5c053149646029d574618ad1e4713');
INSERT INTO "params" VALUES('env.python','3.11.7','aff5c053149646029d574618ad1e4713');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','aff5c053149646029d574618ad1e4713');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','aff5c053149646029d574618ad1e4713');
INSERT INTO "params" VALUES('env.transformers','5.27.1','aff5c053149646029d574618ad1e4713');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','aff5c053149646029d574618ad1e4713');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','aff5c053149646029d574618ad1e4713');
INSERT INTO "params" VALUES('env.torchao','0.18.0','aff5c053149646029d574618ad1e4713');
INSERT INTO "params" VALUES('env.numpy','2.4.6','aff5c053149646029d574618ad1e4713');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','aff5c053149646029d574618ad1e4713');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','aff5c053149646029d574618ad1e4713');
INSERT INTO "params" VALUES('env.kernels','0.19.3','aff5c053149646029d574618ad1e4713');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','aff5c053149646029d574618ad1e4713');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','aff5c053149646029d574618ad1e4713');
INSERT INTO "params" VALUES('env.threads','1','aff5c053149646029d574618ad1e4713');
INSERT INTO "params" VALUES('env.probe','cpu-1','aff5c053149646029d574618ad1e4713');
INSERT INTO "params" VALUES('env.threads.openmp','1','aff5c053149646029d574618ad1e4713');
INSERT INTO "params" VALUES('env.threads.blas','1','aff5c053149646029d574618ad1e4713');
INSERT INTO "params" VALUES('env.threads.tokenizers','1','aff5c053149646029d574618ad1e4713');
INSERT INTO "params" VALUES('config.size','tiny','b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "params" VALUES('config.no_weights','false','b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "params" VALUES('config.trust_remote_code','false','b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "params" VALUES('config.git_ref','.','b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "params" VALUES('config.batch_size','1','b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "params" VALUES('config.seq_length','16','b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "params" VALUES('config.amp','none','b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "params" VALUES('config.grad_checkpointing','false','b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "params" VALUES('config.grad_accum','1','b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "params" VALUES('config.lora','4','b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "params" VALUES('config.lora_modules','all-linear','b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "params" VALUES('config.quant','none','b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "params" VALUES('config.parallel','fsdp','b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "params" VALUES('config.ranks','2','b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "params" VALUES('config.attn_implementation','sdpa','b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "params" VALUES('config.find_max_batch','false','b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "params" VALUES('config.predict','false','b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "params" VALUES('config.device','cpu','b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "params" VALUES('config.threads','1','b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "params" VALUES('config.samples','2','b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "params" VALUES('config.warmup','1','b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "params" VALUES('config.seed','0','b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "params" VALUES('config.timeout','600','b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "params" VALUES('config.enable_profiler','false','b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "params" VALUES('config.data_source','random tokens','b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "params" VALUES('config.backend','gloo','b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "params" VALUES('config.optimizer','adamw','b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "params" VALUES('config.attention_kernel','flash','b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "params" VALUES('env.host','host','b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 26, model 2)','b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "params" VALUES('env.cpu_cores','2','b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "params" VALUES('env.ram_mib','24103','b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "params" VALUES('env.python','3.11.7','b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "params" VALUES('env.transformers','5.27.1','b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "params" VALUES('env.torchao','0.18.0','b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "params" VALUES('env.numpy','2.4.6','b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "params" VALUES('env.kernels','0.19.3','b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "params" VALUES('env.threads','1','b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "params" VALUES('env.probe','cpu-1','b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "params" VALUES('env.threads.openmp','1','b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "params" VALUES('env.threads.blas','1','b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "params" VALUES('env.threads.tokenizers','1','b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "params" VALUES('config.amp','none','8921872aea2a4d9e9fe8ee56c6d00985');
INSERT INTO "params" VALUES('config.attention_kernel','flash','8921872aea2a4d9e9fe8ee56c6d00985');
INSERT INTO "params" VALUES('config.attn_implementation','sdpa','8921872aea2a4d9e9fe8ee56c6d00985');
INSERT INTO "params" VALUES('config.batch_size','1','8921872aea2a4d9e9fe8ee56c6d00985');
INSERT INTO "params" VALUES('config.data_source','random tokens','8921872aea2a4d9e9fe8ee56c6d00985');
INSERT INTO "params" VALUES('config.device','cpu','8921872aea2a4d9e9fe8ee56c6d00985');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','8921872aea2a4d9e9fe8ee56c6d00985');
INSERT INTO "params" VALUES('config.enable_profiler','false','8921872aea2a4d9e9fe8ee56c6d00985');
INSERT INTO "params" VALUES('config.find_max_batch','false','8921872aea2a4d9e9fe8ee56c6d00985');
INSERT INTO "params" VALUES('config.git_ref','.','8921872aea2a4d9e9fe8ee56c6d00985');
INSERT INTO "params" VALUES('config.grad_accum','1','8921872aea2a4d9e9fe8ee56c6d00985');
INSERT INTO "params" VALUES('config.grad_checkpointing','false','8921872aea2a4d9e9fe8ee56c6d00985');
INSERT INTO "params" VALUES('config.lora','4','8921872aea2a4d9e9fe8ee56c6d00985');
INSERT INTO "params" VALUES('config.lora_modules','all-linear','8921872aea2a4d9e9fe8ee56c6d00985');
INSERT INTO "params" VALUES('config.no_weights','false','8921872aea2a4d9e9fe8ee56c6d00985');
INSERT INTO "params" VALUES('config.optimizer','adamw','8921872aea2a4d9e9fe8ee56c6d00985');
INSERT INTO "params" VALUES('config.predict','false','8921872aea2a4d9e9fe8ee56c6d00985');
INSERT INTO "params" VALUES('config.quant','none','8921872aea2a4d9e9fe8ee56c6d00985');
INSERT INTO "params" VALUES('config.samples','2','8921872aea2a4d9e9fe8ee56c6d00985');
INSERT INTO "params" VALUES('config.seed','0','8921872aea2a4d9e9fe8ee56c6d00985');
INSERT INTO "params" VALUES('config.seq_length','16','8921872aea2a4d9e9fe8ee56c6d00985');
INSERT INTO "params" VALUES('config.size','tiny','8921872aea2a4d9e9fe8ee56c6d00985');
INSERT INTO "params" VALUES('config.threads','1','8921872aea2a4d9e9fe8ee56c6d00985');
INSERT INTO "params" VALUES('config.timeout','600','8921872aea2a4d9e9fe8ee56c6d00985');
INSERT INTO "params" VALUES('config.trust_remote_code','false','8921872aea2a4d9e9fe8ee56c6d00985');
INSERT INTO "params" VALUES('config.warmup','1','8921872aea2a4d9e9fe8ee56c6d00985');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','8921872aea2a4d9e9fe8ee56c6d00985');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','8921872aea2a4d9e9fe8ee56c6d00985');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','8921872aea2a4d9e9fe8ee56c6d00985');
INSERT INTO "params" VALUES('env.cpu_cores','2','8921872aea2a4d9e9fe8ee56c6d00985');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 26, model 2)','8921872aea2a4d9e9fe8ee56c6d00985');
INSERT INTO "params" VALUES('env.host','host','8921872aea2a4d9e9fe8ee56c6d00985');
INSERT INTO "params" VALUES('env.kernels','0.19.3','8921872aea2a4d9e9fe8ee56c6d00985');
INSERT INTO "params" VALUES('env.numpy','2.4.6','8921872aea2a4d9e9fe8ee56c6d00985');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','8921872aea2a4d9e9fe8ee56c6d00985');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','8921872aea2a4d9e9fe8ee56c6d00985');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','8921872aea2a4d9e9fe8ee56c6d00985');
INSERT INTO "params" VALUES('env.probe','cpu-1','8921872aea2a4d9e9fe8ee56c6d00985');
INSERT INTO "params" VALUES('env.python','3.11.7','8921872aea2a4d9e9fe8ee56c6d00985');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','8921872aea2a4d9e9fe8ee56c6d00985');
INSERT INTO "params" VALUES('env.ram_mib','24103','8921872aea2a4d9e9fe8ee56c6d00985');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','8921872aea2a4d9e9fe8ee56c6d00985');
INSERT INTO "params" VALUES('env.threads','1','8921872aea2a4d9e9fe8ee56c6d00985');
INSERT INTO "params" VALUES('env.threads.blas','1','8921872aea2a4d9e9fe8ee56c6d00985');
INSERT INTO "params" VALUES('env.threads.openmp','1','8921872aea2a4d9e9fe8ee56c6d00985');
INSERT INTO "params" VALUES('env.threads.tokenizers','1','8921872aea2a4d9e9fe8ee56c6d00985');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','8921872aea2a4d9e9fe8ee56c6d00985');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','8921872aea2a4d9e9fe8ee56c6d00985');
INSERT INTO "params" VALUES('env.torchao','0.18.0','8921872aea2a4d9e9fe8ee56c6d00985');
INSERT INTO "params" VALUES('env.transformers','5.27.1','8921872aea2a4d9e9fe8ee56c6d00985');
INSERT INTO "params" VALUES('config.model_type','linear','25608aa97f8449cfa12559bc06090a7f');
INSERT INTO "params" VALUES('config.shapes','1x64x64,16x64x64','25608aa97f8449cfa12559bc06090a7f');
INSERT INTO "params" VALUES('config.quant','none','25608aa97f8449cfa12559bc06090a7f');
INSERT INTO "params" VALUES('config.sparsity','none','25608aa97f8449cfa12559bc06090a7f');
INSERT INTO "params" VALUES('config.dtype','bfloat16','25608aa97f8449cfa12559bc06090a7f');
INSERT INTO "params" VALUES('config.compile','false','25608aa97f8449cfa12559bc06090a7f');
INSERT INTO "params" VALUES('config.device','cpu','25608aa97f8449cfa12559bc06090a7f');
INSERT INTO "params" VALUES('config.threads','1','25608aa97f8449cfa12559bc06090a7f');
INSERT INTO "params" VALUES('config.samples','2','25608aa97f8449cfa12559bc06090a7f');
INSERT INTO "params" VALUES('config.warmup','1','25608aa97f8449cfa12559bc06090a7f');
INSERT INTO "params" VALUES('config.seed','0','25608aa97f8449cfa12559bc06090a7f');
INSERT INTO "params" VALUES('config.timeout','600','25608aa97f8449cfa12559bc06090a7f');
INSERT INTO "params" VALUES('config.enable_profiler','false','25608aa97f8449cfa12559bc06090a7f');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','25608aa97f8449cfa12559bc06090a7f');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','25608aa97f8449cfa12559bc06090a7f');
INSERT INTO "params" VALUES('env.host','host','25608aa97f8449cfa12559bc06090a7f');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','25608aa97f8449cfa12559bc06090a7f');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 26, model 2)','25608aa97f8449cfa12559bc06090a7f');
INSERT INTO "params" VALUES('env.cpu_cores','2','25608aa97f8449cfa12559bc06090a7f');
INSERT INTO "params" VALUES('env.ram_mib','24103','25608aa97f8449cfa12559bc06090a7f');
INSERT INTO "params" VALUES('env.python','3.11.7','25608aa97f8449cfa12559bc06090a7f');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','25608aa97f8449cfa12559bc06090a7f');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','25608aa97f8449cfa12559bc06090a7f');
INSERT INTO "params" VALUES('env.transformers','5.27.1','25608aa97f8449cfa12559bc06090a7f');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','25608aa97f8449cfa12559bc06090a7f');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','25608aa97f8449cfa12559bc06090a7f');
INSERT INTO "params" VALUES('env.torchao','0.18.0','25608aa97f8449cfa12559bc06090a7f');
INSERT INTO "params" VALUES('env.numpy','2.4.6','25608aa97f8449cfa12559bc06090a7f');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','25608aa97f8449cfa12559bc06090a7f');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','25608aa97f8449cfa12559bc06090a7f');
INSERT INTO "params" VALUES('env.kernels','0.19.3','25608aa97f8449cfa12559bc06090a7f');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','25608aa97f8449cfa12559bc06090a7f');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','25608aa97f8449cfa12559bc06090a7f');
INSERT INTO "params" VALUES('env.threads','1','25608aa97f8449cfa12559bc06090a7f');
INSERT INTO "params" VALUES('env.probe','cpu-1','25608aa97f8449cfa12559bc06090a7f');
INSERT INTO "params" VALUES('env.threads.openmp','1','25608aa97f8449cfa12559bc06090a7f');
INSERT INTO "params" VALUES('env.threads.blas','1','25608aa97f8449cfa12559bc06090a7f');
INSERT INTO "params" VALUES('config.model_type','linear','42af59ecf72043eaa57e61e4ed0ec568');
INSERT INTO "params" VALUES('config.shapes','1x64x64,16x64x64','42af59ecf72043eaa57e61e4ed0ec568');
INSERT INTO "params" VALUES('config.quant','int8wo','42af59ecf72043eaa57e61e4ed0ec568');
INSERT INTO "params" VALUES('config.sparsity','none','42af59ecf72043eaa57e61e4ed0ec568');
INSERT INTO "params" VALUES('config.dtype','bfloat16','42af59ecf72043eaa57e61e4ed0ec568');
INSERT INTO "params" VALUES('config.compile','false','42af59ecf72043eaa57e61e4ed0ec568');
INSERT INTO "params" VALUES('config.device','cpu','42af59ecf72043eaa57e61e4ed0ec568');
INSERT INTO "params" VALUES('config.threads','1','42af59ecf72043eaa57e61e4ed0ec568');
INSERT INTO "params" VALUES('config.samples','2','42af59ecf72043eaa57e61e4ed0ec568');
INSERT INTO "params" VALUES('config.warmup','1','42af59ecf72043eaa57e61e4ed0ec568');
INSERT INTO "params" VALUES('config.seed','0','42af59ecf72043eaa57e61e4ed0ec568');
INSERT INTO "params" VALUES('config.timeout','600','42af59ecf72043eaa57e61e4ed0ec568');
INSERT INTO "params" VALUES('config.enable_profiler','false','42af59ecf72043eaa57e61e4ed0ec568');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','42af59ecf72043eaa57e61e4ed0ec568');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','42af59ecf72043eaa57e61e4ed0ec568');
INSERT INTO "params" VALUES('env.host','host','42af59ecf72043eaa57e61e4ed0ec568');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','42af59ecf72043eaa57e61e4ed0ec568');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 26, model 2)','42af59ecf72043eaa57e61e4ed0ec568');
INSERT INTO "params" VALUES('env.cpu_cores','2','42af59ecf72043eaa57e61e4ed0ec568');
INSERT INTO "params" VALUES('env.ram_mib','24103','42af59ecf72043eaa57e61e4ed0ec568');
INSERT INTO "params" VALUES('env.python','3.11.7','42af59ecf72043eaa57e61e4ed0ec568');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','42af59ecf72043eaa57e61e4ed0ec568');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','42af59ecf72043eaa57e61e4ed0ec568');
INSERT INTO "params" VALUES('env.transformers','5.27.1','42af59ecf72043eaa57e61e4ed0ec568');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','42af59ecf72043eaa57e61e4ed0ec568');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','42af59ecf72043eaa57e61e4ed0ec568');
INSERT INTO "params" VALUES('env.torchao','0.18.0','42af59ecf72043eaa57e61e4ed0ec568');
INSERT INTO "params" VALUES('env.numpy','2.4.6','42af59ecf72043eaa57e61e4ed0ec568');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','42af59ecf72043eaa57e61e4ed0ec568');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','42af59ecf72043eaa57e61e4ed0ec568');
INSERT INTO "params" VALUES('env.kernels','0.19.3','42af59ecf72043eaa57e61e4ed0ec568');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','42af59ecf72043eaa57e61e4ed0ec568');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','42af59ecf72043eaa57e61e4ed0ec568');
INSERT INTO "params" VALUES('env.threads','1','42af59ecf72043eaa57e61e4ed0ec568');
INSERT INTO "params" VALUES('env.probe','cpu-1','42af59ecf72043eaa57e61e4ed0ec568');
INSERT INTO "params" VALUES('env.threads.openmp','1','42af59ecf72043eaa57e61e4ed0ec568');
INSERT INTO "params" VALUES('env.threads.blas','1','42af59ecf72043eaa57e61e4ed0ec568');
INSERT INTO "params" VALUES('config.compile','false','f7245cd556084e27ae0254f221b39d11');
INSERT INTO "params" VALUES('config.device','cpu','f7245cd556084e27ae0254f221b39d11');
INSERT INTO "params" VALUES('config.dtype','bfloat16','f7245cd556084e27ae0254f221b39d11');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','f7245cd556084e27ae0254f221b39d11');
INSERT INTO "params" VALUES('config.enable_profiler','false','f7245cd556084e27ae0254f221b39d11');
INSERT INTO "params" VALUES('config.model_type','linear','f7245cd556084e27ae0254f221b39d11');
INSERT INTO "params" VALUES('config.samples','2','f7245cd556084e27ae0254f221b39d11');
INSERT INTO "params" VALUES('config.seed','0','f7245cd556084e27ae0254f221b39d11');
INSERT INTO "params" VALUES('config.shapes','1x64x64,16x64x64','f7245cd556084e27ae0254f221b39d11');
INSERT INTO "params" VALUES('config.sparsity','none','f7245cd556084e27ae0254f221b39d11');
INSERT INTO "params" VALUES('config.threads','1','f7245cd556084e27ae0254f221b39d11');
INSERT INTO "params" VALUES('config.timeout','600','f7245cd556084e27ae0254f221b39d11');
INSERT INTO "params" VALUES('config.warmup','1','f7245cd556084e27ae0254f221b39d11');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','f7245cd556084e27ae0254f221b39d11');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','f7245cd556084e27ae0254f221b39d11');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','f7245cd556084e27ae0254f221b39d11');
INSERT INTO "params" VALUES('env.cpu_cores','2','f7245cd556084e27ae0254f221b39d11');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 26, model 2)','f7245cd556084e27ae0254f221b39d11');
INSERT INTO "params" VALUES('env.host','host','f7245cd556084e27ae0254f221b39d11');
INSERT INTO "params" VALUES('env.kernels','0.19.3','f7245cd556084e27ae0254f221b39d11');
INSERT INTO "params" VALUES('env.numpy','2.4.6','f7245cd556084e27ae0254f221b39d11');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','f7245cd556084e27ae0254f221b39d11');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','f7245cd556084e27ae0254f221b39d11');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','f7245cd556084e27ae0254f221b39d11');
INSERT INTO "params" VALUES('env.probe','cpu-1','f7245cd556084e27ae0254f221b39d11');
INSERT INTO "params" VALUES('env.python','3.11.7','f7245cd556084e27ae0254f221b39d11');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','f7245cd556084e27ae0254f221b39d11');
INSERT INTO "params" VALUES('env.ram_mib','24103','f7245cd556084e27ae0254f221b39d11');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','f7245cd556084e27ae0254f221b39d11');
INSERT INTO "params" VALUES('env.threads','1','f7245cd556084e27ae0254f221b39d11');
INSERT INTO "params" VALUES('env.threads.blas','1','f7245cd556084e27ae0254f221b39d11');
INSERT INTO "params" VALUES('env.threads.openmp','1','f7245cd556084e27ae0254f221b39d11');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','f7245cd556084e27ae0254f221b39d11');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','f7245cd556084e27ae0254f221b39d11');
INSERT INTO "params" VALUES('env.torchao','0.18.0','f7245cd556084e27ae0254f221b39d11');
INSERT INTO "params" VALUES('env.transformers','5.27.1','f7245cd556084e27ae0254f221b39d11');
INSERT INTO "params" VALUES('config.no_weights','false','50318890205847ba972b1e39cc04e631');
INSERT INTO "params" VALUES('config.trust_remote_code','false','50318890205847ba972b1e39cc04e631');
INSERT INTO "params" VALUES('config.target','{folder}/examples/training.py:build','50318890205847ba972b1e39cc04e631');
INSERT INTO "params" VALUES('config.git_ref','.','50318890205847ba972b1e39cc04e631');
INSERT INTO "params" VALUES('config.mode','train','50318890205847ba972b1e39cc04e631');
INSERT INTO "params" VALUES('config.quant','none','50318890205847ba972b1e39cc04e631');
INSERT INTO "params" VALUES('config.attn_implementation','auto','50318890205847ba972b1e39cc04e631');
INSERT INTO "params" VALUES('config.compile','false','50318890205847ba972b1e39cc04e631');
INSERT INTO "params" VALUES('config.num_iters','5','50318890205847ba972b1e39cc04e631');
INSERT INTO "params" VALUES('config.stacks','true','50318890205847ba972b1e39cc04e631');
INSERT INTO "params" VALUES('config.device','cpu','50318890205847ba972b1e39cc04e631');
INSERT INTO "params" VALUES('config.threads','1','50318890205847ba972b1e39cc04e631');
INSERT INTO "params" VALUES('config.samples','2','50318890205847ba972b1e39cc04e631');
INSERT INTO "params" VALUES('config.warmup','1','50318890205847ba972b1e39cc04e631');
INSERT INTO "params" VALUES('config.seed','0','50318890205847ba972b1e39cc04e631');
INSERT INTO "params" VALUES('config.timeout','600','50318890205847ba972b1e39cc04e631');
INSERT INTO "params" VALUES('config.enable_profiler','true','50318890205847ba972b1e39cc04e631');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','50318890205847ba972b1e39cc04e631');
INSERT INTO "params" VALUES('config.target_sha256','1a56af444e3c7b35dbe52cdff5fcad01081f764e419786fbfebdffc7896aa5c1','50318890205847ba972b1e39cc04e631');
INSERT INTO "params" VALUES('config.dtype','float32','50318890205847ba972b1e39cc04e631');
INSERT INTO "params" VALUES('config.code_hash','5bd51195031e3adc','50318890205847ba972b1e39cc04e631');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','50318890205847ba972b1e39cc04e631');
INSERT INTO "params" VALUES('env.host','host','50318890205847ba972b1e39cc04e631');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','50318890205847ba972b1e39cc04e631');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 26, model 2)','50318890205847ba972b1e39cc04e631');
INSERT INTO "params" VALUES('env.cpu_cores','2','50318890205847ba972b1e39cc04e631');
INSERT INTO "params" VALUES('env.ram_mib','24103','50318890205847ba972b1e39cc04e631');
INSERT INTO "params" VALUES('env.python','3.11.7','50318890205847ba972b1e39cc04e631');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','50318890205847ba972b1e39cc04e631');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','50318890205847ba972b1e39cc04e631');
INSERT INTO "params" VALUES('env.transformers','5.27.1','50318890205847ba972b1e39cc04e631');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','50318890205847ba972b1e39cc04e631');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','50318890205847ba972b1e39cc04e631');
INSERT INTO "params" VALUES('env.torchao','0.18.0','50318890205847ba972b1e39cc04e631');
INSERT INTO "params" VALUES('env.numpy','2.4.6','50318890205847ba972b1e39cc04e631');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','50318890205847ba972b1e39cc04e631');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','50318890205847ba972b1e39cc04e631');
INSERT INTO "params" VALUES('env.kernels','0.19.3','50318890205847ba972b1e39cc04e631');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','50318890205847ba972b1e39cc04e631');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','50318890205847ba972b1e39cc04e631');
INSERT INTO "params" VALUES('env.threads','1','50318890205847ba972b1e39cc04e631');
INSERT INTO "params" VALUES('env.probe','cpu-1','50318890205847ba972b1e39cc04e631');
INSERT INTO "params" VALUES('env.threads.openmp','1','50318890205847ba972b1e39cc04e631');
INSERT INTO "params" VALUES('env.threads.blas','1','50318890205847ba972b1e39cc04e631');
INSERT INTO "params" VALUES('config.no_weights','false','680cf0f87a1148ecbe130452cbb8b07b');
INSERT INTO "params" VALUES('config.trust_remote_code','false','680cf0f87a1148ecbe130452cbb8b07b');
INSERT INTO "params" VALUES('config.target','{folder}/examples/training.py:build','680cf0f87a1148ecbe130452cbb8b07b');
INSERT INTO "params" VALUES('config.git_ref','.','680cf0f87a1148ecbe130452cbb8b07b');
INSERT INTO "params" VALUES('config.mode','inference','680cf0f87a1148ecbe130452cbb8b07b');
INSERT INTO "params" VALUES('config.quant','none','680cf0f87a1148ecbe130452cbb8b07b');
INSERT INTO "params" VALUES('config.attn_implementation','auto','680cf0f87a1148ecbe130452cbb8b07b');
INSERT INTO "params" VALUES('config.compile','false','680cf0f87a1148ecbe130452cbb8b07b');
INSERT INTO "params" VALUES('config.num_iters','5','680cf0f87a1148ecbe130452cbb8b07b');
INSERT INTO "params" VALUES('config.stacks','true','680cf0f87a1148ecbe130452cbb8b07b');
INSERT INTO "params" VALUES('config.device','cpu','680cf0f87a1148ecbe130452cbb8b07b');
INSERT INTO "params" VALUES('config.threads','1','680cf0f87a1148ecbe130452cbb8b07b');
INSERT INTO "params" VALUES('config.samples','2','680cf0f87a1148ecbe130452cbb8b07b');
INSERT INTO "params" VALUES('config.warmup','1','680cf0f87a1148ecbe130452cbb8b07b');
INSERT INTO "params" VALUES('config.seed','0','680cf0f87a1148ecbe130452cbb8b07b');
INSERT INTO "params" VALUES('config.timeout','600','680cf0f87a1148ecbe130452cbb8b07b');
INSERT INTO "params" VALUES('config.enable_profiler','true','680cf0f87a1148ecbe130452cbb8b07b');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','680cf0f87a1148ecbe130452cbb8b07b');
INSERT INTO "params" VALUES('config.target_sha256','1a56af444e3c7b35dbe52cdff5fcad01081f764e419786fbfebdffc7896aa5c1','680cf0f87a1148ecbe130452cbb8b07b');
INSERT INTO "params" VALUES('config.dtype','float32','680cf0f87a1148ecbe130452cbb8b07b');
INSERT INTO "params" VALUES('config.code_hash','5bd51195031e3adc','680cf0f87a1148ecbe130452cbb8b07b');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','680cf0f87a1148ecbe130452cbb8b07b');
INSERT INTO "params" VALUES('env.host','host','680cf0f87a1148ecbe130452cbb8b07b');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','680cf0f87a1148ecbe130452cbb8b07b');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 26, model 2)','680cf0f87a1148ecbe130452cbb8b07b');
INSERT INTO "params" VALUES('env.cpu_cores','2','680cf0f87a1148ecbe130452cbb8b07b');
INSERT INTO "params" VALUES('env.ram_mib','24103','680cf0f87a1148ecbe130452cbb8b07b');
INSERT INTO "params" VALUES('env.python','3.11.7','680cf0f87a1148ecbe130452cbb8b07b');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','680cf0f87a1148ecbe130452cbb8b07b');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','680cf0f87a1148ecbe130452cbb8b07b');
INSERT INTO "params" VALUES('env.transformers','5.27.1','680cf0f87a1148ecbe130452cbb8b07b');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','680cf0f87a1148ecbe130452cbb8b07b');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','680cf0f87a1148ecbe130452cbb8b07b');
INSERT INTO "params" VALUES('env.torchao','0.18.0','680cf0f87a1148ecbe130452cbb8b07b');
INSERT INTO "params" VALUES('env.numpy','2.4.6','680cf0f87a1148ecbe130452cbb8b07b');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','680cf0f87a1148ecbe130452cbb8b07b');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','680cf0f87a1148ecbe130452cbb8b07b');
INSERT INTO "params" VALUES('env.kernels','0.19.3','680cf0f87a1148ecbe130452cbb8b07b');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','680cf0f87a1148ecbe130452cbb8b07b');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','680cf0f87a1148ecbe130452cbb8b07b');
INSERT INTO "params" VALUES('env.threads','1','680cf0f87a1148ecbe130452cbb8b07b');
INSERT INTO "params" VALUES('env.probe','cpu-1','680cf0f87a1148ecbe130452cbb8b07b');
INSERT INTO "params" VALUES('env.threads.openmp','1','680cf0f87a1148ecbe130452cbb8b07b');
INSERT INTO "params" VALUES('env.threads.blas','1','680cf0f87a1148ecbe130452cbb8b07b');
INSERT INTO "params" VALUES('config.attn_implementation','auto','04f1b30f51b14085a99e3062ec2bc01b');
INSERT INTO "params" VALUES('config.code_hash','5bd51195031e3adc','04f1b30f51b14085a99e3062ec2bc01b');
INSERT INTO "params" VALUES('config.compile','false','04f1b30f51b14085a99e3062ec2bc01b');
INSERT INTO "params" VALUES('config.device','cpu','04f1b30f51b14085a99e3062ec2bc01b');
INSERT INTO "params" VALUES('config.dtype','float32','04f1b30f51b14085a99e3062ec2bc01b');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','04f1b30f51b14085a99e3062ec2bc01b');
INSERT INTO "params" VALUES('config.enable_profiler','true','04f1b30f51b14085a99e3062ec2bc01b');
INSERT INTO "params" VALUES('config.git_ref','.','04f1b30f51b14085a99e3062ec2bc01b');
INSERT INTO "params" VALUES('config.no_weights','false','04f1b30f51b14085a99e3062ec2bc01b');
INSERT INTO "params" VALUES('config.num_iters','5','04f1b30f51b14085a99e3062ec2bc01b');
INSERT INTO "params" VALUES('config.quant','none','04f1b30f51b14085a99e3062ec2bc01b');
INSERT INTO "params" VALUES('config.samples','2','04f1b30f51b14085a99e3062ec2bc01b');
INSERT INTO "params" VALUES('config.seed','0','04f1b30f51b14085a99e3062ec2bc01b');
INSERT INTO "params" VALUES('config.stacks','true','04f1b30f51b14085a99e3062ec2bc01b');
INSERT INTO "params" VALUES('config.target','{folder}/examples/training.py:build','04f1b30f51b14085a99e3062ec2bc01b');
INSERT INTO "params" VALUES('config.target_sha256','1a56af444e3c7b35dbe52cdff5fcad01081f764e419786fbfebdffc7896aa5c1','04f1b30f51b14085a99e3062ec2bc01b');
INSERT INTO "params" VALUES('config.threads','1','04f1b30f51b14085a99e3062ec2bc01b');
INSERT INTO "params" VALUES('config.timeout','600','04f1b30f51b14085a99e3062ec2bc01b');
INSERT INTO "params" VALUES('config.trust_remote_code','false','04f1b30f51b14085a99e3062ec2bc01b');
INSERT INTO "params" VALUES('config.warmup','1','04f1b30f51b14085a99e3062ec2bc01b');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','04f1b30f51b14085a99e3062ec2bc01b');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','04f1b30f51b14085a99e3062ec2bc01b');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','04f1b30f51b14085a99e3062ec2bc01b');
INSERT INTO "params" VALUES('env.cpu_cores','2','04f1b30f51b14085a99e3062ec2bc01b');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 26, model 2)','04f1b30f51b14085a99e3062ec2bc01b');
INSERT INTO "params" VALUES('env.host','host','04f1b30f51b14085a99e3062ec2bc01b');
INSERT INTO "params" VALUES('env.kernels','0.19.3','04f1b30f51b14085a99e3062ec2bc01b');
INSERT INTO "params" VALUES('env.numpy','2.4.6','04f1b30f51b14085a99e3062ec2bc01b');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','04f1b30f51b14085a99e3062ec2bc01b');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','04f1b30f51b14085a99e3062ec2bc01b');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','04f1b30f51b14085a99e3062ec2bc01b');
INSERT INTO "params" VALUES('env.probe','cpu-1','04f1b30f51b14085a99e3062ec2bc01b');
INSERT INTO "params" VALUES('env.python','3.11.7','04f1b30f51b14085a99e3062ec2bc01b');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','04f1b30f51b14085a99e3062ec2bc01b');
INSERT INTO "params" VALUES('env.ram_mib','24103','04f1b30f51b14085a99e3062ec2bc01b');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','04f1b30f51b14085a99e3062ec2bc01b');
INSERT INTO "params" VALUES('env.threads','1','04f1b30f51b14085a99e3062ec2bc01b');
INSERT INTO "params" VALUES('env.threads.blas','1','04f1b30f51b14085a99e3062ec2bc01b');
INSERT INTO "params" VALUES('env.threads.openmp','1','04f1b30f51b14085a99e3062ec2bc01b');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','04f1b30f51b14085a99e3062ec2bc01b');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','04f1b30f51b14085a99e3062ec2bc01b');
INSERT INTO "params" VALUES('env.torchao','0.18.0','04f1b30f51b14085a99e3062ec2bc01b');
INSERT INTO "params" VALUES('env.transformers','5.27.1','04f1b30f51b14085a99e3062ec2bc01b');
INSERT INTO "params" VALUES('config.no_weights','false','b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "params" VALUES('config.trust_remote_code','false','b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "params" VALUES('config.target','{folder}/examples/training.py:build','b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "params" VALUES('config.git_ref','.','b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "params" VALUES('config.batch_size','8,16','b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "params" VALUES('config.optimizer','adamw','b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "params" VALUES('config.amp','none','b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "params" VALUES('config.grad_checkpointing','false','b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "params" VALUES('config.grad_accum','1','b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "params" VALUES('config.lora','0','b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "params" VALUES('config.quant','none','b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "params" VALUES('config.ranks','1','b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "params" VALUES('config.attn_implementation','auto','b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "params" VALUES('config.epochs','3','b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "params" VALUES('config.find_max_batch','false','b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "params" VALUES('config.predict','false','b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "params" VALUES('config.device','cpu','b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "params" VALUES('config.threads','1','b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "params" VALUES('config.samples','2','b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "params" VALUES('config.warmup','1','b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "params" VALUES('config.seed','0','b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "params" VALUES('config.timeout','600','b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "params" VALUES('config.enable_profiler','false','b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "params" VALUES('config.target_sha256','1a56af444e3c7b35dbe52cdff5fcad01081f764e419786fbfebdffc7896aa5c1','b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "params" VALUES('config.data_source','the target''s loader','b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "params" VALUES('config.code_hash','5bd51195031e3adc','b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "params" VALUES('env.host','host','b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 26, model 2)','b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "params" VALUES('env.cpu_cores','2','b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "params" VALUES('env.ram_mib','24103','b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "params" VALUES('env.python','3.11.7','b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "params" VALUES('env.transformers','5.27.1','b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "params" VALUES('env.torchao','0.18.0','b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "params" VALUES('env.numpy','2.4.6','b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "params" VALUES('env.kernels','0.19.3','b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "params" VALUES('env.threads','1','b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "params" VALUES('env.probe','cpu-1','b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "params" VALUES('env.threads.openmp','1','b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "params" VALUES('env.threads.blas','1','b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "params" VALUES('config.no_weights','false','ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "params" VALUES('config.trust_remote_code','false','ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "params" VALUES('config.target','{folder}/examples/training.py:build','ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "params" VALUES('config.git_ref','.','ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "params" VALUES('config.batch_size','8,16','ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "params" VALUES('config.optimizer','sgd','ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "params" VALUES('config.amp','none','ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "params" VALUES('config.grad_checkpointing','false','ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "params" VALUES('config.grad_accum','1','ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "params" VALUES('config.lora','0','ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "params" VALUES('config.quant','none','ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "params" VALUES('config.ranks','1','ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "params" VALUES('config.attn_implementation','auto','ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "params" VALUES('config.epochs','3','ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "params" VALUES('config.find_max_batch','false','ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "params" VALUES('config.predict','false','ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "params" VALUES('config.device','cpu','ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "params" VALUES('config.threads','1','ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "params" VALUES('config.samples','2','ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "params" VALUES('config.warmup','1','ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "params" VALUES('config.seed','0','ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "params" VALUES('config.timeout','600','ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "params" VALUES('config.enable_profiler','false','ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "params" VALUES('config.target_sha256','1a56af444e3c7b35dbe52cdff5fcad01081f764e419786fbfebdffc7896aa5c1','ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "params" VALUES('config.data_source','the target''s loader','ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "params" VALUES('config.code_hash','5bd51195031e3adc','ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "params" VALUES('env.host','host','ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 26, model 2)','ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "params" VALUES('env.cpu_cores','2','ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "params" VALUES('env.ram_mib','24103','ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "params" VALUES('env.python','3.11.7','ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "params" VALUES('env.transformers','5.27.1','ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "params" VALUES('env.torchao','0.18.0','ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "params" VALUES('env.numpy','2.4.6','ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "params" VALUES('env.kernels','0.19.3','ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "params" VALUES('env.threads','1','ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "params" VALUES('env.probe','cpu-1','ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "params" VALUES('env.threads.openmp','1','ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "params" VALUES('env.threads.blas','1','ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "params" VALUES('config.amp','none','38d862f4736c488baff775d0f398a32c');
INSERT INTO "params" VALUES('config.attn_implementation','auto','38d862f4736c488baff775d0f398a32c');
INSERT INTO "params" VALUES('config.batch_size','8,16','38d862f4736c488baff775d0f398a32c');
INSERT INTO "params" VALUES('config.code_hash','5bd51195031e3adc','38d862f4736c488baff775d0f398a32c');
INSERT INTO "params" VALUES('config.data_source','the target''s loader','38d862f4736c488baff775d0f398a32c');
INSERT INTO "params" VALUES('config.device','cpu','38d862f4736c488baff775d0f398a32c');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','38d862f4736c488baff775d0f398a32c');
INSERT INTO "params" VALUES('config.enable_profiler','false','38d862f4736c488baff775d0f398a32c');
INSERT INTO "params" VALUES('config.epochs','3','38d862f4736c488baff775d0f398a32c');
INSERT INTO "params" VALUES('config.find_max_batch','false','38d862f4736c488baff775d0f398a32c');
INSERT INTO "params" VALUES('config.git_ref','.','38d862f4736c488baff775d0f398a32c');
INSERT INTO "params" VALUES('config.grad_accum','1','38d862f4736c488baff775d0f398a32c');
INSERT INTO "params" VALUES('config.grad_checkpointing','false','38d862f4736c488baff775d0f398a32c');
INSERT INTO "params" VALUES('config.lora','0','38d862f4736c488baff775d0f398a32c');
INSERT INTO "params" VALUES('config.no_weights','false','38d862f4736c488baff775d0f398a32c');
INSERT INTO "params" VALUES('config.predict','false','38d862f4736c488baff775d0f398a32c');
INSERT INTO "params" VALUES('config.quant','none','38d862f4736c488baff775d0f398a32c');
INSERT INTO "params" VALUES('config.ranks','1','38d862f4736c488baff775d0f398a32c');
INSERT INTO "params" VALUES('config.samples','2','38d862f4736c488baff775d0f398a32c');
INSERT INTO "params" VALUES('config.seed','0','38d862f4736c488baff775d0f398a32c');
INSERT INTO "params" VALUES('config.target','{folder}/examples/training.py:build','38d862f4736c488baff775d0f398a32c');
INSERT INTO "params" VALUES('config.target_sha256','1a56af444e3c7b35dbe52cdff5fcad01081f764e419786fbfebdffc7896aa5c1','38d862f4736c488baff775d0f398a32c');
INSERT INTO "params" VALUES('config.threads','1','38d862f4736c488baff775d0f398a32c');
INSERT INTO "params" VALUES('config.timeout','600','38d862f4736c488baff775d0f398a32c');
INSERT INTO "params" VALUES('config.trust_remote_code','false','38d862f4736c488baff775d0f398a32c');
INSERT INTO "params" VALUES('config.warmup','1','38d862f4736c488baff775d0f398a32c');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','38d862f4736c488baff775d0f398a32c');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','38d862f4736c488baff775d0f398a32c');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','38d862f4736c488baff775d0f398a32c');
INSERT INTO "params" VALUES('env.cpu_cores','2','38d862f4736c488baff775d0f398a32c');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 26, model 2)','38d862f4736c488baff775d0f398a32c');
INSERT INTO "params" VALUES('env.host','host','38d862f4736c488baff775d0f398a32c');
INSERT INTO "params" VALUES('env.kernels','0.19.3','38d862f4736c488baff775d0f398a32c');
INSERT INTO "params" VALUES('env.numpy','2.4.6','38d862f4736c488baff775d0f398a32c');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','38d862f4736c488baff775d0f398a32c');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','38d862f4736c488baff775d0f398a32c');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','38d862f4736c488baff775d0f398a32c');
INSERT INTO "params" VALUES('env.probe','cpu-1','38d862f4736c488baff775d0f398a32c');
INSERT INTO "params" VALUES('env.python','3.11.7','38d862f4736c488baff775d0f398a32c');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','38d862f4736c488baff775d0f398a32c');
INSERT INTO "params" VALUES('env.ram_mib','24103','38d862f4736c488baff775d0f398a32c');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','38d862f4736c488baff775d0f398a32c');
INSERT INTO "params" VALUES('env.threads','1','38d862f4736c488baff775d0f398a32c');
INSERT INTO "params" VALUES('env.threads.blas','1','38d862f4736c488baff775d0f398a32c');
INSERT INTO "params" VALUES('env.threads.openmp','1','38d862f4736c488baff775d0f398a32c');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','38d862f4736c488baff775d0f398a32c');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','38d862f4736c488baff775d0f398a32c');
INSERT INTO "params" VALUES('env.torchao','0.18.0','38d862f4736c488baff775d0f398a32c');
INSERT INTO "params" VALUES('env.transformers','5.27.1','38d862f4736c488baff775d0f398a32c');
INSERT INTO "params" VALUES('config.max_chunks','9','2138da500081474383113873065d11b7');
INSERT INTO "params" VALUES('config.chunk_seconds','1.0','2138da500081474383113873065d11b7');
INSERT INTO "params" VALUES('config.schedule','LLS','2138da500081474383113873065d11b7');
INSERT INTO "params" VALUES('config.target','{folder}/examples/backend.py:build','2138da500081474383113873065d11b7');
INSERT INTO "params" VALUES('config.git_ref','.','2138da500081474383113873065d11b7');
INSERT INTO "params" VALUES('config.trust_remote_code','false','2138da500081474383113873065d11b7');
INSERT INTO "params" VALUES('config.quant','none','2138da500081474383113873065d11b7');
INSERT INTO "params" VALUES('config.attn_implementation','auto','2138da500081474383113873065d11b7');
INSERT INTO "params" VALUES('config.compile','false','2138da500081474383113873065d11b7');
INSERT INTO "params" VALUES('config.device','cpu','2138da500081474383113873065d11b7');
INSERT INTO "params" VALUES('config.threads','1','2138da500081474383113873065d11b7');
INSERT INTO "params" VALUES('config.warmup','3','2138da500081474383113873065d11b7');
INSERT INTO "params" VALUES('config.seed','0','2138da500081474383113873065d11b7');
INSERT INTO "params" VALUES('config.timeout','600','2138da500081474383113873065d11b7');
INSERT INTO "params" VALUES('config.enable_profiler','false','2138da500081474383113873065d11b7');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','2138da500081474383113873065d11b7');
INSERT INTO "params" VALUES('config.target_sha256','3fb80f684a6ccde285de7fea0d3bf681271e8605db7063ae1c1fda827e11f8ef','2138da500081474383113873065d11b7');
INSERT INTO "params" VALUES('config.decided_by','the schedule','2138da500081474383113873065d11b7');
INSERT INTO "params" VALUES('config.videos_sha256','b4ca85d59d93f7a9','2138da500081474383113873065d11b7');
INSERT INTO "params" VALUES('config.code_hash','7c0152d3f4ab594b','2138da500081474383113873065d11b7');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','2138da500081474383113873065d11b7');
INSERT INTO "params" VALUES('env.host','host','2138da500081474383113873065d11b7');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','2138da500081474383113873065d11b7');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 26, model 2)','2138da500081474383113873065d11b7');
INSERT INTO "params" VALUES('env.cpu_cores','2','2138da500081474383113873065d11b7');
INSERT INTO "params" VALUES('env.ram_mib','24103','2138da500081474383113873065d11b7');
INSERT INTO "params" VALUES('env.python','3.11.7','2138da500081474383113873065d11b7');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','2138da500081474383113873065d11b7');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','2138da500081474383113873065d11b7');
INSERT INTO "params" VALUES('env.transformers','5.27.1','2138da500081474383113873065d11b7');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','2138da500081474383113873065d11b7');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','2138da500081474383113873065d11b7');
INSERT INTO "params" VALUES('env.torchao','0.18.0','2138da500081474383113873065d11b7');
INSERT INTO "params" VALUES('env.numpy','2.4.6','2138da500081474383113873065d11b7');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','2138da500081474383113873065d11b7');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','2138da500081474383113873065d11b7');
INSERT INTO "params" VALUES('env.kernels','0.19.3','2138da500081474383113873065d11b7');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','2138da500081474383113873065d11b7');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','2138da500081474383113873065d11b7');
INSERT INTO "params" VALUES('env.threads','1','2138da500081474383113873065d11b7');
INSERT INTO "params" VALUES('env.probe','cpu-1','2138da500081474383113873065d11b7');
INSERT INTO "params" VALUES('env.threads.openmp','1','2138da500081474383113873065d11b7');
INSERT INTO "params" VALUES('env.threads.blas','1','2138da500081474383113873065d11b7');
INSERT INTO "params" VALUES('config.max_chunks','9','d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "params" VALUES('config.chunk_seconds','1.0','d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "params" VALUES('config.schedule','LLS','d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "params" VALUES('config.target','{folder}/examples/backend.py:build','d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "params" VALUES('config.git_ref','.','d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "params" VALUES('config.trust_remote_code','false','d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "params" VALUES('config.quant','none','d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "params" VALUES('config.attn_implementation','auto','d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "params" VALUES('config.compile','false','d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "params" VALUES('config.device','cpu','d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "params" VALUES('config.threads','2','d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "params" VALUES('config.warmup','3','d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "params" VALUES('config.seed','0','d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "params" VALUES('config.timeout','600','d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "params" VALUES('config.enable_profiler','false','d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "params" VALUES('config.target_sha256','3fb80f684a6ccde285de7fea0d3bf681271e8605db7063ae1c1fda827e11f8ef','d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "params" VALUES('config.decided_by','the schedule','d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "params" VALUES('config.videos_sha256','b4ca85d59d93f7a9','d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "params" VALUES('config.code_hash','7c0152d3f4ab594b','d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "params" VALUES('env.host','host','d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 26, model 2)','d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "params" VALUES('env.cpu_cores','2','d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "params" VALUES('env.ram_mib','24103','d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "params" VALUES('env.python','3.11.7','d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "params" VALUES('env.transformers','5.27.1','d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "params" VALUES('env.torchao','0.18.0','d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "params" VALUES('env.numpy','2.4.6','d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "params" VALUES('env.kernels','0.19.3','d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "params" VALUES('env.threads','2','d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "params" VALUES('env.probe','cpu-1','d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "params" VALUES('env.threads.openmp','2','d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "params" VALUES('env.threads.blas','2','d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "params" VALUES('config.attn_implementation','auto','cf84a1d8153a43c2a75624a556c7e791');
INSERT INTO "params" VALUES('config.chunk_seconds','1.0','cf84a1d8153a43c2a75624a556c7e791');
INSERT INTO "params" VALUES('config.code_hash','7c0152d3f4ab594b','cf84a1d8153a43c2a75624a556c7e791');
INSERT INTO "params" VALUES('config.compile','false','cf84a1d8153a43c2a75624a556c7e791');
INSERT INTO "params" VALUES('config.decided_by','the schedule','cf84a1d8153a43c2a75624a556c7e791');
INSERT INTO "params" VALUES('config.device','cpu','cf84a1d8153a43c2a75624a556c7e791');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','cf84a1d8153a43c2a75624a556c7e791');
INSERT INTO "params" VALUES('config.enable_profiler','false','cf84a1d8153a43c2a75624a556c7e791');
INSERT INTO "params" VALUES('config.git_ref','.','cf84a1d8153a43c2a75624a556c7e791');
INSERT INTO "params" VALUES('config.max_chunks','9','cf84a1d8153a43c2a75624a556c7e791');
INSERT INTO "params" VALUES('config.quant','none','cf84a1d8153a43c2a75624a556c7e791');
INSERT INTO "params" VALUES('config.schedule','LLS','cf84a1d8153a43c2a75624a556c7e791');
INSERT INTO "params" VALUES('config.seed','0','cf84a1d8153a43c2a75624a556c7e791');
INSERT INTO "params" VALUES('config.target','{folder}/examples/backend.py:build','cf84a1d8153a43c2a75624a556c7e791');
INSERT INTO "params" VALUES('config.target_sha256','3fb80f684a6ccde285de7fea0d3bf681271e8605db7063ae1c1fda827e11f8ef','cf84a1d8153a43c2a75624a556c7e791');
INSERT INTO "params" VALUES('config.timeout','600','cf84a1d8153a43c2a75624a556c7e791');
INSERT INTO "params" VALUES('config.trust_remote_code','false','cf84a1d8153a43c2a75624a556c7e791');
INSERT INTO "params" VALUES('config.videos_sha256','b4ca85d59d93f7a9','cf84a1d8153a43c2a75624a556c7e791');
INSERT INTO "params" VALUES('config.warmup','3','cf84a1d8153a43c2a75624a556c7e791');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','cf84a1d8153a43c2a75624a556c7e791');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','cf84a1d8153a43c2a75624a556c7e791');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','cf84a1d8153a43c2a75624a556c7e791');
INSERT INTO "params" VALUES('env.cpu_cores','2','cf84a1d8153a43c2a75624a556c7e791');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 26, model 2)','cf84a1d8153a43c2a75624a556c7e791');
INSERT INTO "params" VALUES('env.host','host','cf84a1d8153a43c2a75624a556c7e791');
INSERT INTO "params" VALUES('env.kernels','0.19.3','cf84a1d8153a43c2a75624a556c7e791');
INSERT INTO "params" VALUES('env.numpy','2.4.6','cf84a1d8153a43c2a75624a556c7e791');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','cf84a1d8153a43c2a75624a556c7e791');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','cf84a1d8153a43c2a75624a556c7e791');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','cf84a1d8153a43c2a75624a556c7e791');
INSERT INTO "params" VALUES('env.probe','cpu-1','cf84a1d8153a43c2a75624a556c7e791');
INSERT INTO "params" VALUES('env.python','3.11.7','cf84a1d8153a43c2a75624a556c7e791');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','cf84a1d8153a43c2a75624a556c7e791');
INSERT INTO "params" VALUES('env.ram_mib','24103','cf84a1d8153a43c2a75624a556c7e791');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','cf84a1d8153a43c2a75624a556c7e791');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','cf84a1d8153a43c2a75624a556c7e791');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','cf84a1d8153a43c2a75624a556c7e791');
INSERT INTO "params" VALUES('env.torchao','0.18.0','cf84a1d8153a43c2a75624a556c7e791');
INSERT INTO "params" VALUES('env.transformers','5.27.1','cf84a1d8153a43c2a75624a556c7e791');
INSERT INTO "params" VALUES('config.target','{folder}/sleeper.py:build','2b802974097c4843a2610ce38abc0d7a');
INSERT INTO "params" VALUES('config.git_ref','.','2b802974097c4843a2610ce38abc0d7a');
INSERT INTO "params" VALUES('config.check_output','true','2b802974097c4843a2610ce38abc0d7a');
INSERT INTO "params" VALUES('config.device','cpu','2b802974097c4843a2610ce38abc0d7a');
INSERT INTO "params" VALUES('config.threads','1','2b802974097c4843a2610ce38abc0d7a');
INSERT INTO "params" VALUES('config.samples','4','2b802974097c4843a2610ce38abc0d7a');
INSERT INTO "params" VALUES('config.warmup','2','2b802974097c4843a2610ce38abc0d7a');
INSERT INTO "params" VALUES('config.seed','0','2b802974097c4843a2610ce38abc0d7a');
INSERT INTO "params" VALUES('config.timeout','600','2b802974097c4843a2610ce38abc0d7a');
INSERT INTO "params" VALUES('config.enable_profiler','false','2b802974097c4843a2610ce38abc0d7a');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','2b802974097c4843a2610ce38abc0d7a');
INSERT INTO "params" VALUES('config.set.ms','36','2b802974097c4843a2610ce38abc0d7a');
INSERT INTO "params" VALUES('config.target_sha256','89fbdd635044699d72d08ea269d17a2abf9d2001f75cee5eb0ae90fc28d01b10','2b802974097c4843a2610ce38abc0d7a');
INSERT INTO "params" VALUES('config.code_hash','282d83d882e73745','2b802974097c4843a2610ce38abc0d7a');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','2b802974097c4843a2610ce38abc0d7a');
INSERT INTO "params" VALUES('env.host','host','2b802974097c4843a2610ce38abc0d7a');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','2b802974097c4843a2610ce38abc0d7a');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 26, model 2)','2b802974097c4843a2610ce38abc0d7a');
INSERT INTO "params" VALUES('env.cpu_cores','2','2b802974097c4843a2610ce38abc0d7a');
INSERT INTO "params" VALUES('env.ram_mib','24103','2b802974097c4843a2610ce38abc0d7a');
INSERT INTO "params" VALUES('env.python','3.11.7','2b802974097c4843a2610ce38abc0d7a');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','2b802974097c4843a2610ce38abc0d7a');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','2b802974097c4843a2610ce38abc0d7a');
INSERT INTO "params" VALUES('env.transformers','5.27.1','2b802974097c4843a2610ce38abc0d7a');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','2b802974097c4843a2610ce38abc0d7a');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','2b802974097c4843a2610ce38abc0d7a');
INSERT INTO "params" VALUES('env.torchao','0.18.0','2b802974097c4843a2610ce38abc0d7a');
INSERT INTO "params" VALUES('env.numpy','2.4.6','2b802974097c4843a2610ce38abc0d7a');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','2b802974097c4843a2610ce38abc0d7a');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','2b802974097c4843a2610ce38abc0d7a');
INSERT INTO "params" VALUES('env.kernels','0.19.3','2b802974097c4843a2610ce38abc0d7a');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','2b802974097c4843a2610ce38abc0d7a');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','2b802974097c4843a2610ce38abc0d7a');
INSERT INTO "params" VALUES('env.threads','1','2b802974097c4843a2610ce38abc0d7a');
INSERT INTO "params" VALUES('config.target','{folder}/sleeper.py:build','4e53b8b3d43d482993127dee27b370f8');
INSERT INTO "params" VALUES('config.git_ref','.','4e53b8b3d43d482993127dee27b370f8');
INSERT INTO "params" VALUES('config.check_output','true','4e53b8b3d43d482993127dee27b370f8');
INSERT INTO "params" VALUES('config.device','cpu','4e53b8b3d43d482993127dee27b370f8');
INSERT INTO "params" VALUES('config.threads','1','4e53b8b3d43d482993127dee27b370f8');
INSERT INTO "params" VALUES('config.samples','4','4e53b8b3d43d482993127dee27b370f8');
INSERT INTO "params" VALUES('config.warmup','2','4e53b8b3d43d482993127dee27b370f8');
INSERT INTO "params" VALUES('config.seed','0','4e53b8b3d43d482993127dee27b370f8');
INSERT INTO "params" VALUES('config.timeout','600','4e53b8b3d43d482993127dee27b370f8');
INSERT INTO "params" VALUES('config.enable_profiler','false','4e53b8b3d43d482993127dee27b370f8');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','4e53b8b3d43d482993127dee27b370f8');
INSERT INTO "params" VALUES('config.set.ms','12','4e53b8b3d43d482993127dee27b370f8');
INSERT INTO "params" VALUES('config.target_sha256','89fbdd635044699d72d08ea269d17a2abf9d2001f75cee5eb0ae90fc28d01b10','4e53b8b3d43d482993127dee27b370f8');
INSERT INTO "params" VALUES('config.code_hash','282d83d882e73745','4e53b8b3d43d482993127dee27b370f8');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','4e53b8b3d43d482993127dee27b370f8');
INSERT INTO "params" VALUES('env.host','host','4e53b8b3d43d482993127dee27b370f8');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','4e53b8b3d43d482993127dee27b370f8');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 26, model 2)','4e53b8b3d43d482993127dee27b370f8');
INSERT INTO "params" VALUES('env.cpu_cores','2','4e53b8b3d43d482993127dee27b370f8');
INSERT INTO "params" VALUES('env.ram_mib','24103','4e53b8b3d43d482993127dee27b370f8');
INSERT INTO "params" VALUES('env.python','3.11.7','4e53b8b3d43d482993127dee27b370f8');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','4e53b8b3d43d482993127dee27b370f8');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','4e53b8b3d43d482993127dee27b370f8');
INSERT INTO "params" VALUES('env.transformers','5.27.1','4e53b8b3d43d482993127dee27b370f8');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','4e53b8b3d43d482993127dee27b370f8');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','4e53b8b3d43d482993127dee27b370f8');
INSERT INTO "params" VALUES('env.torchao','0.18.0','4e53b8b3d43d482993127dee27b370f8');
INSERT INTO "params" VALUES('env.numpy','2.4.6','4e53b8b3d43d482993127dee27b370f8');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','4e53b8b3d43d482993127dee27b370f8');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','4e53b8b3d43d482993127dee27b370f8');
INSERT INTO "params" VALUES('env.kernels','0.19.3','4e53b8b3d43d482993127dee27b370f8');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','4e53b8b3d43d482993127dee27b370f8');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','4e53b8b3d43d482993127dee27b370f8');
INSERT INTO "params" VALUES('env.threads','1','4e53b8b3d43d482993127dee27b370f8');
INSERT INTO "params" VALUES('config.target','{folder}/sleeper.py:build','a3448c359afe466d888f8a3503583a14');
INSERT INTO "params" VALUES('config.git_ref','.','a3448c359afe466d888f8a3503583a14');
INSERT INTO "params" VALUES('config.check_output','true','a3448c359afe466d888f8a3503583a14');
INSERT INTO "params" VALUES('config.device','cpu','a3448c359afe466d888f8a3503583a14');
INSERT INTO "params" VALUES('config.threads','1','a3448c359afe466d888f8a3503583a14');
INSERT INTO "params" VALUES('config.samples','4','a3448c359afe466d888f8a3503583a14');
INSERT INTO "params" VALUES('config.warmup','2','a3448c359afe466d888f8a3503583a14');
INSERT INTO "params" VALUES('config.seed','0','a3448c359afe466d888f8a3503583a14');
INSERT INTO "params" VALUES('config.timeout','600','a3448c359afe466d888f8a3503583a14');
INSERT INTO "params" VALUES('config.enable_profiler','false','a3448c359afe466d888f8a3503583a14');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','a3448c359afe466d888f8a3503583a14');
INSERT INTO "params" VALUES('config.set.ms','24','a3448c359afe466d888f8a3503583a14');
INSERT INTO "params" VALUES('config.target_sha256','89fbdd635044699d72d08ea269d17a2abf9d2001f75cee5eb0ae90fc28d01b10','a3448c359afe466d888f8a3503583a14');
INSERT INTO "params" VALUES('config.code_hash','282d83d882e73745','a3448c359afe466d888f8a3503583a14');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','a3448c359afe466d888f8a3503583a14');
INSERT INTO "params" VALUES('env.host','host','a3448c359afe466d888f8a3503583a14');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','a3448c359afe466d888f8a3503583a14');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 26, model 2)','a3448c359afe466d888f8a3503583a14');
INSERT INTO "params" VALUES('env.cpu_cores','2','a3448c359afe466d888f8a3503583a14');
INSERT INTO "params" VALUES('env.ram_mib','24103','a3448c359afe466d888f8a3503583a14');
INSERT INTO "params" VALUES('env.python','3.11.7','a3448c359afe466d888f8a3503583a14');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','a3448c359afe466d888f8a3503583a14');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','a3448c359afe466d888f8a3503583a14');
INSERT INTO "params" VALUES('env.transformers','5.27.1','a3448c359afe466d888f8a3503583a14');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','a3448c359afe466d888f8a3503583a14');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','a3448c359afe466d888f8a3503583a14');
INSERT INTO "params" VALUES('env.torchao','0.18.0','a3448c359afe466d888f8a3503583a14');
INSERT INTO "params" VALUES('env.numpy','2.4.6','a3448c359afe466d888f8a3503583a14');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','a3448c359afe466d888f8a3503583a14');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','a3448c359afe466d888f8a3503583a14');
INSERT INTO "params" VALUES('env.kernels','0.19.3','a3448c359afe466d888f8a3503583a14');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','a3448c359afe466d888f8a3503583a14');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','a3448c359afe466d888f8a3503583a14');
INSERT INTO "params" VALUES('env.threads','1','a3448c359afe466d888f8a3503583a14');
INSERT INTO "params" VALUES('config.check_output','true','8d71bf31a8bd43f99bac9025d9836d72');
INSERT INTO "params" VALUES('config.code_hash','282d83d882e73745','8d71bf31a8bd43f99bac9025d9836d72');
INSERT INTO "params" VALUES('config.device','cpu','8d71bf31a8bd43f99bac9025d9836d72');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','8d71bf31a8bd43f99bac9025d9836d72');
INSERT INTO "params" VALUES('config.enable_profiler','false','8d71bf31a8bd43f99bac9025d9836d72');
INSERT INTO "params" VALUES('config.git_ref','.','8d71bf31a8bd43f99bac9025d9836d72');
INSERT INTO "params" VALUES('config.samples','4','8d71bf31a8bd43f99bac9025d9836d72');
INSERT INTO "params" VALUES('config.seed','0','8d71bf31a8bd43f99bac9025d9836d72');
INSERT INTO "params" VALUES('config.target','{folder}/sleeper.py:build','8d71bf31a8bd43f99bac9025d9836d72');
INSERT INTO "params" VALUES('config.target_sha256','89fbdd635044699d72d08ea269d17a2abf9d2001f75cee5eb0ae90fc28d01b10','8d71bf31a8bd43f99bac9025d9836d72');
INSERT INTO "params" VALUES('config.threads','1','8d71bf31a8bd43f99bac9025d9836d72');
INSERT INTO "params" VALUES('config.timeout','600','8d71bf31a8bd43f99bac9025d9836d72');
INSERT INTO "params" VALUES('config.warmup','2','8d71bf31a8bd43f99bac9025d9836d72');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','8d71bf31a8bd43f99bac9025d9836d72');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','8d71bf31a8bd43f99bac9025d9836d72');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','8d71bf31a8bd43f99bac9025d9836d72');
INSERT INTO "params" VALUES('env.cpu_cores','2','8d71bf31a8bd43f99bac9025d9836d72');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 26, model 2)','8d71bf31a8bd43f99bac9025d9836d72');
INSERT INTO "params" VALUES('env.host','host','8d71bf31a8bd43f99bac9025d9836d72');
INSERT INTO "params" VALUES('env.kernels','0.19.3','8d71bf31a8bd43f99bac9025d9836d72');
INSERT INTO "params" VALUES('env.numpy','2.4.6','8d71bf31a8bd43f99bac9025d9836d72');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','8d71bf31a8bd43f99bac9025d9836d72');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','8d71bf31a8bd43f99bac9025d9836d72');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','8d71bf31a8bd43f99bac9025d9836d72');
INSERT INTO "params" VALUES('env.python','3.11.7','8d71bf31a8bd43f99bac9025d9836d72');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','8d71bf31a8bd43f99bac9025d9836d72');
INSERT INTO "params" VALUES('env.ram_mib','24103','8d71bf31a8bd43f99bac9025d9836d72');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','8d71bf31a8bd43f99bac9025d9836d72');
INSERT INTO "params" VALUES('env.threads','1','8d71bf31a8bd43f99bac9025d9836d72');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','8d71bf31a8bd43f99bac9025d9836d72');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','8d71bf31a8bd43f99bac9025d9836d72');
INSERT INTO "params" VALUES('env.torchao','0.18.0','8d71bf31a8bd43f99bac9025d9836d72');
INSERT INTO "params" VALUES('env.transformers','5.27.1','8d71bf31a8bd43f99bac9025d9836d72');
INSERT INTO "params" VALUES('config.target','{folder}/demo/bench.py:build','899967aa20aa41c8831798330039bf03');
INSERT INTO "params" VALUES('config.git_ref','ea120328782c7a1e481ebf55f534772d2912764d','899967aa20aa41c8831798330039bf03');
INSERT INTO "params" VALUES('config.check_output','true','899967aa20aa41c8831798330039bf03');
INSERT INTO "params" VALUES('config.device','cpu','899967aa20aa41c8831798330039bf03');
INSERT INTO "params" VALUES('config.threads','1','899967aa20aa41c8831798330039bf03');
INSERT INTO "params" VALUES('config.samples','10','899967aa20aa41c8831798330039bf03');
INSERT INTO "params" VALUES('config.warmup','2','899967aa20aa41c8831798330039bf03');
INSERT INTO "params" VALUES('config.seed','0','899967aa20aa41c8831798330039bf03');
INSERT INTO "params" VALUES('config.timeout','600','899967aa20aa41c8831798330039bf03');
INSERT INTO "params" VALUES('config.enable_profiler','false','899967aa20aa41c8831798330039bf03');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','899967aa20aa41c8831798330039bf03');
INSERT INTO "params" VALUES('config.target_sha256','7e66bccfc2900655eabcc97c75db4cc701737deffc3397965f9a47c27447b4ba','899967aa20aa41c8831798330039bf03');
INSERT INTO "params" VALUES('config.code_hash','71b812f433c96da8','899967aa20aa41c8831798330039bf03');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','899967aa20aa41c8831798330039bf03');
INSERT INTO "params" VALUES('env.host','host','899967aa20aa41c8831798330039bf03');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','899967aa20aa41c8831798330039bf03');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 26, model 2)','899967aa20aa41c8831798330039bf03');
INSERT INTO "params" VALUES('env.cpu_cores','2','899967aa20aa41c8831798330039bf03');
INSERT INTO "params" VALUES('env.ram_mib','24103','899967aa20aa41c8831798330039bf03');
INSERT INTO "params" VALUES('env.git_commit','ea120328782c7a1e481ebf55f534772d2912764d','899967aa20aa41c8831798330039bf03');
INSERT INTO "params" VALUES('env.git_dirty','false','899967aa20aa41c8831798330039bf03');
INSERT INTO "params" VALUES('env.python','3.11.7','899967aa20aa41c8831798330039bf03');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','899967aa20aa41c8831798330039bf03');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','899967aa20aa41c8831798330039bf03');
INSERT INTO "params" VALUES('env.transformers','5.27.1','899967aa20aa41c8831798330039bf03');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','899967aa20aa41c8831798330039bf03');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','899967aa20aa41c8831798330039bf03');
INSERT INTO "params" VALUES('env.torchao','0.18.0','899967aa20aa41c8831798330039bf03');
INSERT INTO "params" VALUES('env.numpy','2.4.6','899967aa20aa41c8831798330039bf03');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','899967aa20aa41c8831798330039bf03');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','899967aa20aa41c8831798330039bf03');
INSERT INTO "params" VALUES('env.kernels','0.19.3','899967aa20aa41c8831798330039bf03');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','899967aa20aa41c8831798330039bf03');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','899967aa20aa41c8831798330039bf03');
INSERT INTO "params" VALUES('env.threads','1','899967aa20aa41c8831798330039bf03');
INSERT INTO "params" VALUES('config.target','{folder}/demo/bench.py:build','3176da5efb89490c94ea468d34b3229c');
INSERT INTO "params" VALUES('config.git_ref','92f0c4078dcba6bf3cdff0fd20ea8de6898daefc','3176da5efb89490c94ea468d34b3229c');
INSERT INTO "params" VALUES('config.check_output','true','3176da5efb89490c94ea468d34b3229c');
INSERT INTO "params" VALUES('config.device','cpu','3176da5efb89490c94ea468d34b3229c');
INSERT INTO "params" VALUES('config.threads','1','3176da5efb89490c94ea468d34b3229c');
INSERT INTO "params" VALUES('config.samples','10','3176da5efb89490c94ea468d34b3229c');
INSERT INTO "params" VALUES('config.warmup','2','3176da5efb89490c94ea468d34b3229c');
INSERT INTO "params" VALUES('config.seed','0','3176da5efb89490c94ea468d34b3229c');
INSERT INTO "params" VALUES('config.timeout','600','3176da5efb89490c94ea468d34b3229c');
INSERT INTO "params" VALUES('config.enable_profiler','false','3176da5efb89490c94ea468d34b3229c');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','3176da5efb89490c94ea468d34b3229c');
INSERT INTO "params" VALUES('config.target_sha256','7e66bccfc2900655eabcc97c75db4cc701737deffc3397965f9a47c27447b4ba','3176da5efb89490c94ea468d34b3229c');
INSERT INTO "params" VALUES('config.code_hash','1112d72ea3b4ff0d','3176da5efb89490c94ea468d34b3229c');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','3176da5efb89490c94ea468d34b3229c');
INSERT INTO "params" VALUES('env.host','host','3176da5efb89490c94ea468d34b3229c');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','3176da5efb89490c94ea468d34b3229c');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 26, model 2)','3176da5efb89490c94ea468d34b3229c');
INSERT INTO "params" VALUES('env.cpu_cores','2','3176da5efb89490c94ea468d34b3229c');
INSERT INTO "params" VALUES('env.ram_mib','24103','3176da5efb89490c94ea468d34b3229c');
INSERT INTO "params" VALUES('env.git_commit','92f0c4078dcba6bf3cdff0fd20ea8de6898daefc','3176da5efb89490c94ea468d34b3229c');
INSERT INTO "params" VALUES('env.git_dirty','false','3176da5efb89490c94ea468d34b3229c');
INSERT INTO "params" VALUES('env.python','3.11.7','3176da5efb89490c94ea468d34b3229c');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','3176da5efb89490c94ea468d34b3229c');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','3176da5efb89490c94ea468d34b3229c');
INSERT INTO "params" VALUES('env.transformers','5.27.1','3176da5efb89490c94ea468d34b3229c');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','3176da5efb89490c94ea468d34b3229c');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','3176da5efb89490c94ea468d34b3229c');
INSERT INTO "params" VALUES('env.torchao','0.18.0','3176da5efb89490c94ea468d34b3229c');
INSERT INTO "params" VALUES('env.numpy','2.4.6','3176da5efb89490c94ea468d34b3229c');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','3176da5efb89490c94ea468d34b3229c');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','3176da5efb89490c94ea468d34b3229c');
INSERT INTO "params" VALUES('env.kernels','0.19.3','3176da5efb89490c94ea468d34b3229c');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','3176da5efb89490c94ea468d34b3229c');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','3176da5efb89490c94ea468d34b3229c');
INSERT INTO "params" VALUES('env.threads','1','3176da5efb89490c94ea468d34b3229c');
INSERT INTO "params" VALUES('config.check_output','true','bc485b429acc41a0bafba68e726df377');
INSERT INTO "params" VALUES('config.device','cpu','bc485b429acc41a0bafba68e726df377');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','bc485b429acc41a0bafba68e726df377');
INSERT INTO "params" VALUES('config.enable_profiler','false','bc485b429acc41a0bafba68e726df377');
INSERT INTO "params" VALUES('config.samples','10','bc485b429acc41a0bafba68e726df377');
INSERT INTO "params" VALUES('config.seed','0','bc485b429acc41a0bafba68e726df377');
INSERT INTO "params" VALUES('config.target','{folder}/demo/bench.py:build','bc485b429acc41a0bafba68e726df377');
INSERT INTO "params" VALUES('config.target_sha256','7e66bccfc2900655eabcc97c75db4cc701737deffc3397965f9a47c27447b4ba','bc485b429acc41a0bafba68e726df377');
INSERT INTO "params" VALUES('config.threads','1','bc485b429acc41a0bafba68e726df377');
INSERT INTO "params" VALUES('config.timeout','600','bc485b429acc41a0bafba68e726df377');
INSERT INTO "params" VALUES('config.warmup','2','bc485b429acc41a0bafba68e726df377');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','bc485b429acc41a0bafba68e726df377');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','bc485b429acc41a0bafba68e726df377');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','bc485b429acc41a0bafba68e726df377');
INSERT INTO "params" VALUES('env.cpu_cores','2','bc485b429acc41a0bafba68e726df377');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 26, model 2)','bc485b429acc41a0bafba68e726df377');
INSERT INTO "params" VALUES('env.git_dirty','false','bc485b429acc41a0bafba68e726df377');
INSERT INTO "params" VALUES('env.host','host','bc485b429acc41a0bafba68e726df377');
INSERT INTO "params" VALUES('env.kernels','0.19.3','bc485b429acc41a0bafba68e726df377');
INSERT INTO "params" VALUES('env.numpy','2.4.6','bc485b429acc41a0bafba68e726df377');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','bc485b429acc41a0bafba68e726df377');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','bc485b429acc41a0bafba68e726df377');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','bc485b429acc41a0bafba68e726df377');
INSERT INTO "params" VALUES('env.python','3.11.7','bc485b429acc41a0bafba68e726df377');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','bc485b429acc41a0bafba68e726df377');
INSERT INTO "params" VALUES('env.ram_mib','24103','bc485b429acc41a0bafba68e726df377');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','bc485b429acc41a0bafba68e726df377');
INSERT INTO "params" VALUES('env.threads','1','bc485b429acc41a0bafba68e726df377');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','bc485b429acc41a0bafba68e726df377');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','bc485b429acc41a0bafba68e726df377');
INSERT INTO "params" VALUES('env.torchao','0.18.0','bc485b429acc41a0bafba68e726df377');
INSERT INTO "params" VALUES('env.transformers','5.27.1','bc485b429acc41a0bafba68e726df377');
INSERT INTO "params" VALUES('config.target','{folder}/demo/bench.py:build','068e6d1fd42b449a8718ca161d974bea');
INSERT INTO "params" VALUES('config.git_ref','ea120328782c7a1e481ebf55f534772d2912764d','068e6d1fd42b449a8718ca161d974bea');
INSERT INTO "params" VALUES('config.check_output','true','068e6d1fd42b449a8718ca161d974bea');
INSERT INTO "params" VALUES('config.device','cpu','068e6d1fd42b449a8718ca161d974bea');
INSERT INTO "params" VALUES('config.threads','1','068e6d1fd42b449a8718ca161d974bea');
INSERT INTO "params" VALUES('config.samples','10','068e6d1fd42b449a8718ca161d974bea');
INSERT INTO "params" VALUES('config.warmup','2','068e6d1fd42b449a8718ca161d974bea');
INSERT INTO "params" VALUES('config.seed','0','068e6d1fd42b449a8718ca161d974bea');
INSERT INTO "params" VALUES('config.timeout','600','068e6d1fd42b449a8718ca161d974bea');
INSERT INTO "params" VALUES('config.enable_profiler','false','068e6d1fd42b449a8718ca161d974bea');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','068e6d1fd42b449a8718ca161d974bea');
INSERT INTO "params" VALUES('config.target_sha256','7e66bccfc2900655eabcc97c75db4cc701737deffc3397965f9a47c27447b4ba','068e6d1fd42b449a8718ca161d974bea');
INSERT INTO "params" VALUES('config.code_hash','71b812f433c96da8','068e6d1fd42b449a8718ca161d974bea');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','068e6d1fd42b449a8718ca161d974bea');
INSERT INTO "params" VALUES('env.host','host','068e6d1fd42b449a8718ca161d974bea');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','068e6d1fd42b449a8718ca161d974bea');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 26, model 2)','068e6d1fd42b449a8718ca161d974bea');
INSERT INTO "params" VALUES('env.cpu_cores','2','068e6d1fd42b449a8718ca161d974bea');
INSERT INTO "params" VALUES('env.ram_mib','24103','068e6d1fd42b449a8718ca161d974bea');
INSERT INTO "params" VALUES('env.git_commit','ea120328782c7a1e481ebf55f534772d2912764d','068e6d1fd42b449a8718ca161d974bea');
INSERT INTO "params" VALUES('env.git_dirty','false','068e6d1fd42b449a8718ca161d974bea');
INSERT INTO "params" VALUES('env.python','3.11.7','068e6d1fd42b449a8718ca161d974bea');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','068e6d1fd42b449a8718ca161d974bea');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','068e6d1fd42b449a8718ca161d974bea');
INSERT INTO "params" VALUES('env.transformers','5.27.1','068e6d1fd42b449a8718ca161d974bea');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','068e6d1fd42b449a8718ca161d974bea');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','068e6d1fd42b449a8718ca161d974bea');
INSERT INTO "params" VALUES('env.torchao','0.18.0','068e6d1fd42b449a8718ca161d974bea');
INSERT INTO "params" VALUES('env.numpy','2.4.6','068e6d1fd42b449a8718ca161d974bea');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','068e6d1fd42b449a8718ca161d974bea');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','068e6d1fd42b449a8718ca161d974bea');
INSERT INTO "params" VALUES('env.kernels','0.19.3','068e6d1fd42b449a8718ca161d974bea');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','068e6d1fd42b449a8718ca161d974bea');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','068e6d1fd42b449a8718ca161d974bea');
INSERT INTO "params" VALUES('env.threads','1','068e6d1fd42b449a8718ca161d974bea');
INSERT INTO "params" VALUES('config.target','{folder}/demo/bench.py:build','01d00fdc69cb432f8f5352d1c93ef71d');
INSERT INTO "params" VALUES('config.git_ref','4396c3c43d4ac0c2d905605f7c98441e2cebb877','01d00fdc69cb432f8f5352d1c93ef71d');
INSERT INTO "params" VALUES('config.check_output','true','01d00fdc69cb432f8f5352d1c93ef71d');
INSERT INTO "params" VALUES('config.device','cpu','01d00fdc69cb432f8f5352d1c93ef71d');
INSERT INTO "params" VALUES('config.threads','1','01d00fdc69cb432f8f5352d1c93ef71d');
INSERT INTO "params" VALUES('config.samples','10','01d00fdc69cb432f8f5352d1c93ef71d');
INSERT INTO "params" VALUES('config.warmup','2','01d00fdc69cb432f8f5352d1c93ef71d');
INSERT INTO "params" VALUES('config.seed','0','01d00fdc69cb432f8f5352d1c93ef71d');
INSERT INTO "params" VALUES('config.timeout','600','01d00fdc69cb432f8f5352d1c93ef71d');
INSERT INTO "params" VALUES('config.enable_profiler','false','01d00fdc69cb432f8f5352d1c93ef71d');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','01d00fdc69cb432f8f5352d1c93ef71d');
INSERT INTO "params" VALUES('config.target_sha256','7e66bccfc2900655eabcc97c75db4cc701737deffc3397965f9a47c27447b4ba','01d00fdc69cb432f8f5352d1c93ef71d');
INSERT INTO "params" VALUES('config.code_hash','71b812f433c96da8','01d00fdc69cb432f8f5352d1c93ef71d');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','01d00fdc69cb432f8f5352d1c93ef71d');
INSERT INTO "params" VALUES('env.host','host','01d00fdc69cb432f8f5352d1c93ef71d');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','01d00fdc69cb432f8f5352d1c93ef71d');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 26, model 2)','01d00fdc69cb432f8f5352d1c93ef71d');
INSERT INTO "params" VALUES('env.cpu_cores','2','01d00fdc69cb432f8f5352d1c93ef71d');
INSERT INTO "params" VALUES('env.ram_mib','24103','01d00fdc69cb432f8f5352d1c93ef71d');
INSERT INTO "params" VALUES('env.git_commit','4396c3c43d4ac0c2d905605f7c98441e2cebb877','01d00fdc69cb432f8f5352d1c93ef71d');
INSERT INTO "params" VALUES('env.git_dirty','false','01d00fdc69cb432f8f5352d1c93ef71d');
INSERT INTO "params" VALUES('env.python','3.11.7','01d00fdc69cb432f8f5352d1c93ef71d');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','01d00fdc69cb432f8f5352d1c93ef71d');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','01d00fdc69cb432f8f5352d1c93ef71d');
INSERT INTO "params" VALUES('env.transformers','5.27.1','01d00fdc69cb432f8f5352d1c93ef71d');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','01d00fdc69cb432f8f5352d1c93ef71d');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','01d00fdc69cb432f8f5352d1c93ef71d');
INSERT INTO "params" VALUES('env.torchao','0.18.0','01d00fdc69cb432f8f5352d1c93ef71d');
INSERT INTO "params" VALUES('env.numpy','2.4.6','01d00fdc69cb432f8f5352d1c93ef71d');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','01d00fdc69cb432f8f5352d1c93ef71d');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','01d00fdc69cb432f8f5352d1c93ef71d');
INSERT INTO "params" VALUES('env.kernels','0.19.3','01d00fdc69cb432f8f5352d1c93ef71d');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','01d00fdc69cb432f8f5352d1c93ef71d');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','01d00fdc69cb432f8f5352d1c93ef71d');
INSERT INTO "params" VALUES('env.threads','1','01d00fdc69cb432f8f5352d1c93ef71d');
INSERT INTO "params" VALUES('config.target','{folder}/demo/bench.py:build','513cb4fa57744ffc82465d5d03ee83dd');
INSERT INTO "params" VALUES('config.git_ref','92f0c4078dcba6bf3cdff0fd20ea8de6898daefc','513cb4fa57744ffc82465d5d03ee83dd');
INSERT INTO "params" VALUES('config.check_output','true','513cb4fa57744ffc82465d5d03ee83dd');
INSERT INTO "params" VALUES('config.device','cpu','513cb4fa57744ffc82465d5d03ee83dd');
INSERT INTO "params" VALUES('config.threads','1','513cb4fa57744ffc82465d5d03ee83dd');
INSERT INTO "params" VALUES('config.samples','10','513cb4fa57744ffc82465d5d03ee83dd');
INSERT INTO "params" VALUES('config.warmup','2','513cb4fa57744ffc82465d5d03ee83dd');
INSERT INTO "params" VALUES('config.seed','0','513cb4fa57744ffc82465d5d03ee83dd');
INSERT INTO "params" VALUES('config.timeout','600','513cb4fa57744ffc82465d5d03ee83dd');
INSERT INTO "params" VALUES('config.enable_profiler','false','513cb4fa57744ffc82465d5d03ee83dd');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','513cb4fa57744ffc82465d5d03ee83dd');
INSERT INTO "params" VALUES('config.target_sha256','7e66bccfc2900655eabcc97c75db4cc701737deffc3397965f9a47c27447b4ba','513cb4fa57744ffc82465d5d03ee83dd');
INSERT INTO "params" VALUES('config.code_hash','1112d72ea3b4ff0d','513cb4fa57744ffc82465d5d03ee83dd');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','513cb4fa57744ffc82465d5d03ee83dd');
INSERT INTO "params" VALUES('env.host','host','513cb4fa57744ffc82465d5d03ee83dd');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','513cb4fa57744ffc82465d5d03ee83dd');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 26, model 2)','513cb4fa57744ffc82465d5d03ee83dd');
INSERT INTO "params" VALUES('env.cpu_cores','2','513cb4fa57744ffc82465d5d03ee83dd');
INSERT INTO "params" VALUES('env.ram_mib','24103','513cb4fa57744ffc82465d5d03ee83dd');
INSERT INTO "params" VALUES('env.git_commit','92f0c4078dcba6bf3cdff0fd20ea8de6898daefc','513cb4fa57744ffc82465d5d03ee83dd');
INSERT INTO "params" VALUES('env.git_dirty','false','513cb4fa57744ffc82465d5d03ee83dd');
INSERT INTO "params" VALUES('env.python','3.11.7','513cb4fa57744ffc82465d5d03ee83dd');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','513cb4fa57744ffc82465d5d03ee83dd');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','513cb4fa57744ffc82465d5d03ee83dd');
INSERT INTO "params" VALUES('env.transformers','5.27.1','513cb4fa57744ffc82465d5d03ee83dd');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','513cb4fa57744ffc82465d5d03ee83dd');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','513cb4fa57744ffc82465d5d03ee83dd');
INSERT INTO "params" VALUES('env.torchao','0.18.0','513cb4fa57744ffc82465d5d03ee83dd');
INSERT INTO "params" VALUES('env.numpy','2.4.6','513cb4fa57744ffc82465d5d03ee83dd');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','513cb4fa57744ffc82465d5d03ee83dd');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','513cb4fa57744ffc82465d5d03ee83dd');
INSERT INTO "params" VALUES('env.kernels','0.19.3','513cb4fa57744ffc82465d5d03ee83dd');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','513cb4fa57744ffc82465d5d03ee83dd');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','513cb4fa57744ffc82465d5d03ee83dd');
INSERT INTO "params" VALUES('env.threads','1','513cb4fa57744ffc82465d5d03ee83dd');
INSERT INTO "params" VALUES('config.check_output','true','4d9f8dae1985419588806cd69fec5217');
INSERT INTO "params" VALUES('config.device','cpu','4d9f8dae1985419588806cd69fec5217');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','4d9f8dae1985419588806cd69fec5217');
INSERT INTO "params" VALUES('config.enable_profiler','false','4d9f8dae1985419588806cd69fec5217');
INSERT INTO "params" VALUES('config.samples','10','4d9f8dae1985419588806cd69fec5217');
INSERT INTO "params" VALUES('config.seed','0','4d9f8dae1985419588806cd69fec5217');
INSERT INTO "params" VALUES('config.target','{folder}/demo/bench.py:build','4d9f8dae1985419588806cd69fec5217');
INSERT INTO "params" VALUES('config.target_sha256','7e66bccfc2900655eabcc97c75db4cc701737deffc3397965f9a47c27447b4ba','4d9f8dae1985419588806cd69fec5217');
INSERT INTO "params" VALUES('config.threads','1','4d9f8dae1985419588806cd69fec5217');
INSERT INTO "params" VALUES('config.timeout','600','4d9f8dae1985419588806cd69fec5217');
INSERT INTO "params" VALUES('config.warmup','2','4d9f8dae1985419588806cd69fec5217');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','4d9f8dae1985419588806cd69fec5217');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','4d9f8dae1985419588806cd69fec5217');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','4d9f8dae1985419588806cd69fec5217');
INSERT INTO "params" VALUES('env.cpu_cores','2','4d9f8dae1985419588806cd69fec5217');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 26, model 2)','4d9f8dae1985419588806cd69fec5217');
INSERT INTO "params" VALUES('env.git_dirty','false','4d9f8dae1985419588806cd69fec5217');
INSERT INTO "params" VALUES('env.host','host','4d9f8dae1985419588806cd69fec5217');
INSERT INTO "params" VALUES('env.kernels','0.19.3','4d9f8dae1985419588806cd69fec5217');
INSERT INTO "params" VALUES('env.numpy','2.4.6','4d9f8dae1985419588806cd69fec5217');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','4d9f8dae1985419588806cd69fec5217');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','4d9f8dae1985419588806cd69fec5217');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','4d9f8dae1985419588806cd69fec5217');
INSERT INTO "params" VALUES('env.python','3.11.7','4d9f8dae1985419588806cd69fec5217');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','4d9f8dae1985419588806cd69fec5217');
INSERT INTO "params" VALUES('env.ram_mib','24103','4d9f8dae1985419588806cd69fec5217');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','4d9f8dae1985419588806cd69fec5217');
INSERT INTO "params" VALUES('env.threads','1','4d9f8dae1985419588806cd69fec5217');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','4d9f8dae1985419588806cd69fec5217');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','4d9f8dae1985419588806cd69fec5217');
INSERT INTO "params" VALUES('env.torchao','0.18.0','4d9f8dae1985419588806cd69fec5217');
INSERT INTO "params" VALUES('env.transformers','5.27.1','4d9f8dae1985419588806cd69fec5217');
INSERT INTO "params" VALUES('config.target','{folder}/demo/bench.py:build','519c1d82be2f4efe8d845dcdd6cf984e');
INSERT INTO "params" VALUES('config.git_ref','4396c3c43d4ac0c2d905605f7c98441e2cebb877','519c1d82be2f4efe8d845dcdd6cf984e');
INSERT INTO "params" VALUES('config.check_output','true','519c1d82be2f4efe8d845dcdd6cf984e');
INSERT INTO "params" VALUES('config.device','cpu','519c1d82be2f4efe8d845dcdd6cf984e');
INSERT INTO "params" VALUES('config.threads','1','519c1d82be2f4efe8d845dcdd6cf984e');
INSERT INTO "params" VALUES('config.samples','10','519c1d82be2f4efe8d845dcdd6cf984e');
INSERT INTO "params" VALUES('config.warmup','2','519c1d82be2f4efe8d845dcdd6cf984e');
INSERT INTO "params" VALUES('config.seed','0','519c1d82be2f4efe8d845dcdd6cf984e');
INSERT INTO "params" VALUES('config.timeout','600','519c1d82be2f4efe8d845dcdd6cf984e');
INSERT INTO "params" VALUES('config.enable_profiler','false','519c1d82be2f4efe8d845dcdd6cf984e');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','519c1d82be2f4efe8d845dcdd6cf984e');
INSERT INTO "params" VALUES('config.target_sha256','7e66bccfc2900655eabcc97c75db4cc701737deffc3397965f9a47c27447b4ba','519c1d82be2f4efe8d845dcdd6cf984e');
INSERT INTO "params" VALUES('config.code_hash','71b812f433c96da8','519c1d82be2f4efe8d845dcdd6cf984e');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','519c1d82be2f4efe8d845dcdd6cf984e');
INSERT INTO "params" VALUES('env.host','host','519c1d82be2f4efe8d845dcdd6cf984e');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','519c1d82be2f4efe8d845dcdd6cf984e');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 26, model 2)','519c1d82be2f4efe8d845dcdd6cf984e');
INSERT INTO "params" VALUES('env.cpu_cores','2','519c1d82be2f4efe8d845dcdd6cf984e');
INSERT INTO "params" VALUES('env.ram_mib','24103','519c1d82be2f4efe8d845dcdd6cf984e');
INSERT INTO "params" VALUES('env.git_commit','4396c3c43d4ac0c2d905605f7c98441e2cebb877','519c1d82be2f4efe8d845dcdd6cf984e');
INSERT INTO "params" VALUES('env.git_dirty','false','519c1d82be2f4efe8d845dcdd6cf984e');
INSERT INTO "params" VALUES('env.python','3.11.7','519c1d82be2f4efe8d845dcdd6cf984e');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','519c1d82be2f4efe8d845dcdd6cf984e');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','519c1d82be2f4efe8d845dcdd6cf984e');
INSERT INTO "params" VALUES('env.transformers','5.27.1','519c1d82be2f4efe8d845dcdd6cf984e');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','519c1d82be2f4efe8d845dcdd6cf984e');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','519c1d82be2f4efe8d845dcdd6cf984e');
INSERT INTO "params" VALUES('env.torchao','0.18.0','519c1d82be2f4efe8d845dcdd6cf984e');
INSERT INTO "params" VALUES('env.numpy','2.4.6','519c1d82be2f4efe8d845dcdd6cf984e');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','519c1d82be2f4efe8d845dcdd6cf984e');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','519c1d82be2f4efe8d845dcdd6cf984e');
INSERT INTO "params" VALUES('env.kernels','0.19.3','519c1d82be2f4efe8d845dcdd6cf984e');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','519c1d82be2f4efe8d845dcdd6cf984e');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','519c1d82be2f4efe8d845dcdd6cf984e');
INSERT INTO "params" VALUES('env.threads','1','519c1d82be2f4efe8d845dcdd6cf984e');
INSERT INTO "params" VALUES('config.target','{folder}/demo/bench.py:build','4cd20b3b1df3437b849f8a9225e5971d');
INSERT INTO "params" VALUES('config.git_ref','6bec53dd3560278f37f35ea4975b9be66343f7e9','4cd20b3b1df3437b849f8a9225e5971d');
INSERT INTO "params" VALUES('config.check_output','true','4cd20b3b1df3437b849f8a9225e5971d');
INSERT INTO "params" VALUES('config.device','cpu','4cd20b3b1df3437b849f8a9225e5971d');
INSERT INTO "params" VALUES('config.threads','1','4cd20b3b1df3437b849f8a9225e5971d');
INSERT INTO "params" VALUES('config.samples','10','4cd20b3b1df3437b849f8a9225e5971d');
INSERT INTO "params" VALUES('config.warmup','2','4cd20b3b1df3437b849f8a9225e5971d');
INSERT INTO "params" VALUES('config.seed','0','4cd20b3b1df3437b849f8a9225e5971d');
INSERT INTO "params" VALUES('config.timeout','600','4cd20b3b1df3437b849f8a9225e5971d');
INSERT INTO "params" VALUES('config.enable_profiler','false','4cd20b3b1df3437b849f8a9225e5971d');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','4cd20b3b1df3437b849f8a9225e5971d');
INSERT INTO "params" VALUES('config.target_sha256','7e66bccfc2900655eabcc97c75db4cc701737deffc3397965f9a47c27447b4ba','4cd20b3b1df3437b849f8a9225e5971d');
INSERT INTO "params" VALUES('config.code_hash','1112d72ea3b4ff0d','4cd20b3b1df3437b849f8a9225e5971d');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','4cd20b3b1df3437b849f8a9225e5971d');
INSERT INTO "params" VALUES('env.host','host','4cd20b3b1df3437b849f8a9225e5971d');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','4cd20b3b1df3437b849f8a9225e5971d');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 26, model 2)','4cd20b3b1df3437b849f8a9225e5971d');
INSERT INTO "params" VALUES('env.cpu_cores','2','4cd20b3b1df3437b849f8a9225e5971d');
INSERT INTO "params" VALUES('env.ram_mib','24103','4cd20b3b1df3437b849f8a9225e5971d');
INSERT INTO "params" VALUES('env.git_commit','6bec53dd3560278f37f35ea4975b9be66343f7e9','4cd20b3b1df3437b849f8a9225e5971d');
INSERT INTO "params" VALUES('env.git_dirty','false','4cd20b3b1df3437b849f8a9225e5971d');
INSERT INTO "params" VALUES('env.python','3.11.7','4cd20b3b1df3437b849f8a9225e5971d');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','4cd20b3b1df3437b849f8a9225e5971d');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','4cd20b3b1df3437b849f8a9225e5971d');
INSERT INTO "params" VALUES('env.transformers','5.27.1','4cd20b3b1df3437b849f8a9225e5971d');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','4cd20b3b1df3437b849f8a9225e5971d');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','4cd20b3b1df3437b849f8a9225e5971d');
INSERT INTO "params" VALUES('env.torchao','0.18.0','4cd20b3b1df3437b849f8a9225e5971d');
INSERT INTO "params" VALUES('env.numpy','2.4.6','4cd20b3b1df3437b849f8a9225e5971d');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','4cd20b3b1df3437b849f8a9225e5971d');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','4cd20b3b1df3437b849f8a9225e5971d');
INSERT INTO "params" VALUES('env.kernels','0.19.3','4cd20b3b1df3437b849f8a9225e5971d');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','4cd20b3b1df3437b849f8a9225e5971d');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','4cd20b3b1df3437b849f8a9225e5971d');
INSERT INTO "params" VALUES('env.threads','1','4cd20b3b1df3437b849f8a9225e5971d');
INSERT INTO "params" VALUES('config.target','{folder}/demo/bench.py:build','376ecaccb3124beab23938a23f43f7e2');
INSERT INTO "params" VALUES('config.git_ref','92f0c4078dcba6bf3cdff0fd20ea8de6898daefc','376ecaccb3124beab23938a23f43f7e2');
INSERT INTO "params" VALUES('config.check_output','true','376ecaccb3124beab23938a23f43f7e2');
INSERT INTO "params" VALUES('config.device','cpu','376ecaccb3124beab23938a23f43f7e2');
INSERT INTO "params" VALUES('config.threads','1','376ecaccb3124beab23938a23f43f7e2');
INSERT INTO "params" VALUES('config.samples','10','376ecaccb3124beab23938a23f43f7e2');
INSERT INTO "params" VALUES('config.warmup','2','376ecaccb3124beab23938a23f43f7e2');
INSERT INTO "params" VALUES('config.seed','0','376ecaccb3124beab23938a23f43f7e2');
INSERT INTO "params" VALUES('config.timeout','600','376ecaccb3124beab23938a23f43f7e2');
INSERT INTO "params" VALUES('config.enable_profiler','false','376ecaccb3124beab23938a23f43f7e2');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','376ecaccb3124beab23938a23f43f7e2');
INSERT INTO "params" VALUES('config.target_sha256','7e66bccfc2900655eabcc97c75db4cc701737deffc3397965f9a47c27447b4ba','376ecaccb3124beab23938a23f43f7e2');
INSERT INTO "params" VALUES('config.code_hash','1112d72ea3b4ff0d','376ecaccb3124beab23938a23f43f7e2');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','376ecaccb3124beab23938a23f43f7e2');
INSERT INTO "params" VALUES('env.host','host','376ecaccb3124beab23938a23f43f7e2');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','376ecaccb3124beab23938a23f43f7e2');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 26, model 2)','376ecaccb3124beab23938a23f43f7e2');
INSERT INTO "params" VALUES('env.cpu_cores','2','376ecaccb3124beab23938a23f43f7e2');
INSERT INTO "params" VALUES('env.ram_mib','24103','376ecaccb3124beab23938a23f43f7e2');
INSERT INTO "params" VALUES('env.git_commit','92f0c4078dcba6bf3cdff0fd20ea8de6898daefc','376ecaccb3124beab23938a23f43f7e2');
INSERT INTO "params" VALUES('env.git_dirty','false','376ecaccb3124beab23938a23f43f7e2');
INSERT INTO "params" VALUES('env.python','3.11.7','376ecaccb3124beab23938a23f43f7e2');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','376ecaccb3124beab23938a23f43f7e2');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','376ecaccb3124beab23938a23f43f7e2');
INSERT INTO "params" VALUES('env.transformers','5.27.1','376ecaccb3124beab23938a23f43f7e2');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','376ecaccb3124beab23938a23f43f7e2');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','376ecaccb3124beab23938a23f43f7e2');
INSERT INTO "params" VALUES('env.torchao','0.18.0','376ecaccb3124beab23938a23f43f7e2');
INSERT INTO "params" VALUES('env.numpy','2.4.6','376ecaccb3124beab23938a23f43f7e2');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','376ecaccb3124beab23938a23f43f7e2');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','376ecaccb3124beab23938a23f43f7e2');
INSERT INTO "params" VALUES('env.kernels','0.19.3','376ecaccb3124beab23938a23f43f7e2');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','376ecaccb3124beab23938a23f43f7e2');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','376ecaccb3124beab23938a23f43f7e2');
INSERT INTO "params" VALUES('env.threads','1','376ecaccb3124beab23938a23f43f7e2');
INSERT INTO "params" VALUES('config.check_output','true','c48064300c8946b7ab3b41d3a5a34e6a');
INSERT INTO "params" VALUES('config.device','cpu','c48064300c8946b7ab3b41d3a5a34e6a');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','c48064300c8946b7ab3b41d3a5a34e6a');
INSERT INTO "params" VALUES('config.enable_profiler','false','c48064300c8946b7ab3b41d3a5a34e6a');
INSERT INTO "params" VALUES('config.samples','10','c48064300c8946b7ab3b41d3a5a34e6a');
INSERT INTO "params" VALUES('config.seed','0','c48064300c8946b7ab3b41d3a5a34e6a');
INSERT INTO "params" VALUES('config.target','{folder}/demo/bench.py:build','c48064300c8946b7ab3b41d3a5a34e6a');
INSERT INTO "params" VALUES('config.target_sha256','7e66bccfc2900655eabcc97c75db4cc701737deffc3397965f9a47c27447b4ba','c48064300c8946b7ab3b41d3a5a34e6a');
INSERT INTO "params" VALUES('config.threads','1','c48064300c8946b7ab3b41d3a5a34e6a');
INSERT INTO "params" VALUES('config.timeout','600','c48064300c8946b7ab3b41d3a5a34e6a');
INSERT INTO "params" VALUES('config.warmup','2','c48064300c8946b7ab3b41d3a5a34e6a');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','c48064300c8946b7ab3b41d3a5a34e6a');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','c48064300c8946b7ab3b41d3a5a34e6a');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','c48064300c8946b7ab3b41d3a5a34e6a');
INSERT INTO "params" VALUES('env.cpu_cores','2','c48064300c8946b7ab3b41d3a5a34e6a');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 26, model 2)','c48064300c8946b7ab3b41d3a5a34e6a');
INSERT INTO "params" VALUES('env.git_dirty','false','c48064300c8946b7ab3b41d3a5a34e6a');
INSERT INTO "params" VALUES('env.host','host','c48064300c8946b7ab3b41d3a5a34e6a');
INSERT INTO "params" VALUES('env.kernels','0.19.3','c48064300c8946b7ab3b41d3a5a34e6a');
INSERT INTO "params" VALUES('env.numpy','2.4.6','c48064300c8946b7ab3b41d3a5a34e6a');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','c48064300c8946b7ab3b41d3a5a34e6a');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','c48064300c8946b7ab3b41d3a5a34e6a');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','c48064300c8946b7ab3b41d3a5a34e6a');
INSERT INTO "params" VALUES('env.python','3.11.7','c48064300c8946b7ab3b41d3a5a34e6a');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','c48064300c8946b7ab3b41d3a5a34e6a');
INSERT INTO "params" VALUES('env.ram_mib','24103','c48064300c8946b7ab3b41d3a5a34e6a');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','c48064300c8946b7ab3b41d3a5a34e6a');
INSERT INTO "params" VALUES('env.threads','1','c48064300c8946b7ab3b41d3a5a34e6a');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','c48064300c8946b7ab3b41d3a5a34e6a');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','c48064300c8946b7ab3b41d3a5a34e6a');
INSERT INTO "params" VALUES('env.torchao','0.18.0','c48064300c8946b7ab3b41d3a5a34e6a');
INSERT INTO "params" VALUES('env.transformers','5.27.1','c48064300c8946b7ab3b41d3a5a34e6a');
INSERT INTO "params" VALUES('config.target','{folder}/demo/bench.py:build','f51b5c0090574e64a2d48e1013aaf215');
INSERT INTO "params" VALUES('config.git_ref','4396c3c43d4ac0c2d905605f7c98441e2cebb877','f51b5c0090574e64a2d48e1013aaf215');
INSERT INTO "params" VALUES('config.check_output','true','f51b5c0090574e64a2d48e1013aaf215');
INSERT INTO "params" VALUES('config.device','cpu','f51b5c0090574e64a2d48e1013aaf215');
INSERT INTO "params" VALUES('config.threads','1','f51b5c0090574e64a2d48e1013aaf215');
INSERT INTO "params" VALUES('config.samples','10','f51b5c0090574e64a2d48e1013aaf215');
INSERT INTO "params" VALUES('config.warmup','2','f51b5c0090574e64a2d48e1013aaf215');
INSERT INTO "params" VALUES('config.seed','0','f51b5c0090574e64a2d48e1013aaf215');
INSERT INTO "params" VALUES('config.timeout','600','f51b5c0090574e64a2d48e1013aaf215');
INSERT INTO "params" VALUES('config.enable_profiler','false','f51b5c0090574e64a2d48e1013aaf215');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','f51b5c0090574e64a2d48e1013aaf215');
INSERT INTO "params" VALUES('config.target_sha256','7e66bccfc2900655eabcc97c75db4cc701737deffc3397965f9a47c27447b4ba','f51b5c0090574e64a2d48e1013aaf215');
INSERT INTO "params" VALUES('config.code_hash','71b812f433c96da8','f51b5c0090574e64a2d48e1013aaf215');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','f51b5c0090574e64a2d48e1013aaf215');
INSERT INTO "params" VALUES('env.host','host','f51b5c0090574e64a2d48e1013aaf215');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','f51b5c0090574e64a2d48e1013aaf215');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 26, model 2)','f51b5c0090574e64a2d48e1013aaf215');
INSERT INTO "params" VALUES('env.cpu_cores','2','f51b5c0090574e64a2d48e1013aaf215');
INSERT INTO "params" VALUES('env.ram_mib','24103','f51b5c0090574e64a2d48e1013aaf215');
INSERT INTO "params" VALUES('env.git_commit','4396c3c43d4ac0c2d905605f7c98441e2cebb877','f51b5c0090574e64a2d48e1013aaf215');
INSERT INTO "params" VALUES('env.git_dirty','false','f51b5c0090574e64a2d48e1013aaf215');
INSERT INTO "params" VALUES('env.python','3.11.7','f51b5c0090574e64a2d48e1013aaf215');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','f51b5c0090574e64a2d48e1013aaf215');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','f51b5c0090574e64a2d48e1013aaf215');
INSERT INTO "params" VALUES('env.transformers','5.27.1','f51b5c0090574e64a2d48e1013aaf215');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','f51b5c0090574e64a2d48e1013aaf215');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','f51b5c0090574e64a2d48e1013aaf215');
INSERT INTO "params" VALUES('env.torchao','0.18.0','f51b5c0090574e64a2d48e1013aaf215');
INSERT INTO "params" VALUES('env.numpy','2.4.6','f51b5c0090574e64a2d48e1013aaf215');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','f51b5c0090574e64a2d48e1013aaf215');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','f51b5c0090574e64a2d48e1013aaf215');
INSERT INTO "params" VALUES('env.kernels','0.19.3','f51b5c0090574e64a2d48e1013aaf215');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','f51b5c0090574e64a2d48e1013aaf215');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','f51b5c0090574e64a2d48e1013aaf215');
INSERT INTO "params" VALUES('env.threads','1','f51b5c0090574e64a2d48e1013aaf215');
INSERT INTO "params" VALUES('config.target','{folder}/demo/bench.py:build','680ec9037032429ca803c82c5e36d0cb');
INSERT INTO "params" VALUES('config.git_ref','ab0d2e447b7a652c5afa9d252096e385aec5b722','680ec9037032429ca803c82c5e36d0cb');
INSERT INTO "params" VALUES('config.check_output','true','680ec9037032429ca803c82c5e36d0cb');
INSERT INTO "params" VALUES('config.device','cpu','680ec9037032429ca803c82c5e36d0cb');
INSERT INTO "params" VALUES('config.threads','1','680ec9037032429ca803c82c5e36d0cb');
INSERT INTO "params" VALUES('config.samples','10','680ec9037032429ca803c82c5e36d0cb');
INSERT INTO "params" VALUES('config.warmup','2','680ec9037032429ca803c82c5e36d0cb');
INSERT INTO "params" VALUES('config.seed','0','680ec9037032429ca803c82c5e36d0cb');
INSERT INTO "params" VALUES('config.timeout','600','680ec9037032429ca803c82c5e36d0cb');
INSERT INTO "params" VALUES('config.enable_profiler','false','680ec9037032429ca803c82c5e36d0cb');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','680ec9037032429ca803c82c5e36d0cb');
INSERT INTO "params" VALUES('config.target_sha256','7e66bccfc2900655eabcc97c75db4cc701737deffc3397965f9a47c27447b4ba','680ec9037032429ca803c82c5e36d0cb');
INSERT INTO "params" VALUES('config.code_hash','1112d72ea3b4ff0d','680ec9037032429ca803c82c5e36d0cb');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','680ec9037032429ca803c82c5e36d0cb');
INSERT INTO "params" VALUES('env.host','host','680ec9037032429ca803c82c5e36d0cb');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','680ec9037032429ca803c82c5e36d0cb');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 26, model 2)','680ec9037032429ca803c82c5e36d0cb');
INSERT INTO "params" VALUES('env.cpu_cores','2','680ec9037032429ca803c82c5e36d0cb');
INSERT INTO "params" VALUES('env.ram_mib','24103','680ec9037032429ca803c82c5e36d0cb');
INSERT INTO "params" VALUES('env.git_commit','ab0d2e447b7a652c5afa9d252096e385aec5b722','680ec9037032429ca803c82c5e36d0cb');
INSERT INTO "params" VALUES('env.git_dirty','false','680ec9037032429ca803c82c5e36d0cb');
INSERT INTO "params" VALUES('env.python','3.11.7','680ec9037032429ca803c82c5e36d0cb');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','680ec9037032429ca803c82c5e36d0cb');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','680ec9037032429ca803c82c5e36d0cb');
INSERT INTO "params" VALUES('env.transformers','5.27.1','680ec9037032429ca803c82c5e36d0cb');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','680ec9037032429ca803c82c5e36d0cb');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','680ec9037032429ca803c82c5e36d0cb');
INSERT INTO "params" VALUES('env.torchao','0.18.0','680ec9037032429ca803c82c5e36d0cb');
INSERT INTO "params" VALUES('env.numpy','2.4.6','680ec9037032429ca803c82c5e36d0cb');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','680ec9037032429ca803c82c5e36d0cb');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','680ec9037032429ca803c82c5e36d0cb');
INSERT INTO "params" VALUES('env.kernels','0.19.3','680ec9037032429ca803c82c5e36d0cb');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','680ec9037032429ca803c82c5e36d0cb');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','680ec9037032429ca803c82c5e36d0cb');
INSERT INTO "params" VALUES('env.threads','1','680ec9037032429ca803c82c5e36d0cb');
INSERT INTO "params" VALUES('config.target','{folder}/demo/bench.py:build','f3cbe6b0bfa14e4baced94e150333685');
INSERT INTO "params" VALUES('config.git_ref','6bec53dd3560278f37f35ea4975b9be66343f7e9','f3cbe6b0bfa14e4baced94e150333685');
INSERT INTO "params" VALUES('config.check_output','true','f3cbe6b0bfa14e4baced94e150333685');
INSERT INTO "params" VALUES('config.device','cpu','f3cbe6b0bfa14e4baced94e150333685');
INSERT INTO "params" VALUES('config.threads','1','f3cbe6b0bfa14e4baced94e150333685');
INSERT INTO "params" VALUES('config.samples','10','f3cbe6b0bfa14e4baced94e150333685');
INSERT INTO "params" VALUES('config.warmup','2','f3cbe6b0bfa14e4baced94e150333685');
INSERT INTO "params" VALUES('config.seed','0','f3cbe6b0bfa14e4baced94e150333685');
INSERT INTO "params" VALUES('config.timeout','600','f3cbe6b0bfa14e4baced94e150333685');
INSERT INTO "params" VALUES('config.enable_profiler','false','f3cbe6b0bfa14e4baced94e150333685');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','f3cbe6b0bfa14e4baced94e150333685');
INSERT INTO "params" VALUES('config.target_sha256','7e66bccfc2900655eabcc97c75db4cc701737deffc3397965f9a47c27447b4ba','f3cbe6b0bfa14e4baced94e150333685');
INSERT INTO "params" VALUES('config.code_hash','1112d72ea3b4ff0d','f3cbe6b0bfa14e4baced94e150333685');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','f3cbe6b0bfa14e4baced94e150333685');
INSERT INTO "params" VALUES('env.host','host','f3cbe6b0bfa14e4baced94e150333685');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','f3cbe6b0bfa14e4baced94e150333685');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 26, model 2)','f3cbe6b0bfa14e4baced94e150333685');
INSERT INTO "params" VALUES('env.cpu_cores','2','f3cbe6b0bfa14e4baced94e150333685');
INSERT INTO "params" VALUES('env.ram_mib','24103','f3cbe6b0bfa14e4baced94e150333685');
INSERT INTO "params" VALUES('env.git_commit','6bec53dd3560278f37f35ea4975b9be66343f7e9','f3cbe6b0bfa14e4baced94e150333685');
INSERT INTO "params" VALUES('env.git_dirty','false','f3cbe6b0bfa14e4baced94e150333685');
INSERT INTO "params" VALUES('env.python','3.11.7','f3cbe6b0bfa14e4baced94e150333685');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','f3cbe6b0bfa14e4baced94e150333685');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','f3cbe6b0bfa14e4baced94e150333685');
INSERT INTO "params" VALUES('env.transformers','5.27.1','f3cbe6b0bfa14e4baced94e150333685');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','f3cbe6b0bfa14e4baced94e150333685');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','f3cbe6b0bfa14e4baced94e150333685');
INSERT INTO "params" VALUES('env.torchao','0.18.0','f3cbe6b0bfa14e4baced94e150333685');
INSERT INTO "params" VALUES('env.numpy','2.4.6','f3cbe6b0bfa14e4baced94e150333685');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','f3cbe6b0bfa14e4baced94e150333685');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','f3cbe6b0bfa14e4baced94e150333685');
INSERT INTO "params" VALUES('env.kernels','0.19.3','f3cbe6b0bfa14e4baced94e150333685');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','f3cbe6b0bfa14e4baced94e150333685');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','f3cbe6b0bfa14e4baced94e150333685');
INSERT INTO "params" VALUES('env.threads','1','f3cbe6b0bfa14e4baced94e150333685');
INSERT INTO "params" VALUES('config.check_output','true','ba3f301f330547cc959efe7346ee3213');
INSERT INTO "params" VALUES('config.device','cpu','ba3f301f330547cc959efe7346ee3213');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','ba3f301f330547cc959efe7346ee3213');
INSERT INTO "params" VALUES('config.enable_profiler','false','ba3f301f330547cc959efe7346ee3213');
INSERT INTO "params" VALUES('config.samples','10','ba3f301f330547cc959efe7346ee3213');
INSERT INTO "params" VALUES('config.seed','0','ba3f301f330547cc959efe7346ee3213');
INSERT INTO "params" VALUES('config.target','{folder}/demo/bench.py:build','ba3f301f330547cc959efe7346ee3213');
INSERT INTO "params" VALUES('config.target_sha256','7e66bccfc2900655eabcc97c75db4cc701737deffc3397965f9a47c27447b4ba','ba3f301f330547cc959efe7346ee3213');
INSERT INTO "params" VALUES('config.threads','1','ba3f301f330547cc959efe7346ee3213');
INSERT INTO "params" VALUES('config.timeout','600','ba3f301f330547cc959efe7346ee3213');
INSERT INTO "params" VALUES('config.warmup','2','ba3f301f330547cc959efe7346ee3213');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','ba3f301f330547cc959efe7346ee3213');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','ba3f301f330547cc959efe7346ee3213');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','ba3f301f330547cc959efe7346ee3213');
INSERT INTO "params" VALUES('env.cpu_cores','2','ba3f301f330547cc959efe7346ee3213');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 26, model 2)','ba3f301f330547cc959efe7346ee3213');
INSERT INTO "params" VALUES('env.git_dirty','false','ba3f301f330547cc959efe7346ee3213');
INSERT INTO "params" VALUES('env.host','host','ba3f301f330547cc959efe7346ee3213');
INSERT INTO "params" VALUES('env.kernels','0.19.3','ba3f301f330547cc959efe7346ee3213');
INSERT INTO "params" VALUES('env.numpy','2.4.6','ba3f301f330547cc959efe7346ee3213');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','ba3f301f330547cc959efe7346ee3213');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','ba3f301f330547cc959efe7346ee3213');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','ba3f301f330547cc959efe7346ee3213');
INSERT INTO "params" VALUES('env.python','3.11.7','ba3f301f330547cc959efe7346ee3213');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','ba3f301f330547cc959efe7346ee3213');
INSERT INTO "params" VALUES('env.ram_mib','24103','ba3f301f330547cc959efe7346ee3213');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','ba3f301f330547cc959efe7346ee3213');
INSERT INTO "params" VALUES('env.threads','1','ba3f301f330547cc959efe7346ee3213');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','ba3f301f330547cc959efe7346ee3213');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','ba3f301f330547cc959efe7346ee3213');
INSERT INTO "params" VALUES('env.torchao','0.18.0','ba3f301f330547cc959efe7346ee3213');
INSERT INTO "params" VALUES('env.transformers','5.27.1','ba3f301f330547cc959efe7346ee3213');
INSERT INTO "params" VALUES('config.target','{folder}/demo/bench.py:build','20ffdbe3f08048b4a201592322bfe309');
INSERT INTO "params" VALUES('config.git_ref','4396c3c43d4ac0c2d905605f7c98441e2cebb877','20ffdbe3f08048b4a201592322bfe309');
INSERT INTO "params" VALUES('config.check_output','true','20ffdbe3f08048b4a201592322bfe309');
INSERT INTO "params" VALUES('config.device','cpu','20ffdbe3f08048b4a201592322bfe309');
INSERT INTO "params" VALUES('config.threads','1','20ffdbe3f08048b4a201592322bfe309');
INSERT INTO "params" VALUES('config.samples','10','20ffdbe3f08048b4a201592322bfe309');
INSERT INTO "params" VALUES('config.warmup','2','20ffdbe3f08048b4a201592322bfe309');
INSERT INTO "params" VALUES('config.seed','0','20ffdbe3f08048b4a201592322bfe309');
INSERT INTO "params" VALUES('config.timeout','600','20ffdbe3f08048b4a201592322bfe309');
INSERT INTO "params" VALUES('config.enable_profiler','false','20ffdbe3f08048b4a201592322bfe309');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','20ffdbe3f08048b4a201592322bfe309');
INSERT INTO "params" VALUES('config.target_sha256','7e66bccfc2900655eabcc97c75db4cc701737deffc3397965f9a47c27447b4ba','20ffdbe3f08048b4a201592322bfe309');
INSERT INTO "params" VALUES('config.code_hash','71b812f433c96da8','20ffdbe3f08048b4a201592322bfe309');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','20ffdbe3f08048b4a201592322bfe309');
INSERT INTO "params" VALUES('env.host','host','20ffdbe3f08048b4a201592322bfe309');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','20ffdbe3f08048b4a201592322bfe309');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 26, model 2)','20ffdbe3f08048b4a201592322bfe309');
INSERT INTO "params" VALUES('env.cpu_cores','2','20ffdbe3f08048b4a201592322bfe309');
INSERT INTO "params" VALUES('env.ram_mib','24103','20ffdbe3f08048b4a201592322bfe309');
INSERT INTO "params" VALUES('env.git_commit','4396c3c43d4ac0c2d905605f7c98441e2cebb877','20ffdbe3f08048b4a201592322bfe309');
INSERT INTO "params" VALUES('env.git_dirty','false','20ffdbe3f08048b4a201592322bfe309');
INSERT INTO "params" VALUES('env.python','3.11.7','20ffdbe3f08048b4a201592322bfe309');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','20ffdbe3f08048b4a201592322bfe309');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','20ffdbe3f08048b4a201592322bfe309');
INSERT INTO "params" VALUES('env.transformers','5.27.1','20ffdbe3f08048b4a201592322bfe309');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','20ffdbe3f08048b4a201592322bfe309');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','20ffdbe3f08048b4a201592322bfe309');
INSERT INTO "params" VALUES('env.torchao','0.18.0','20ffdbe3f08048b4a201592322bfe309');
INSERT INTO "params" VALUES('env.numpy','2.4.6','20ffdbe3f08048b4a201592322bfe309');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','20ffdbe3f08048b4a201592322bfe309');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','20ffdbe3f08048b4a201592322bfe309');
INSERT INTO "params" VALUES('env.kernels','0.19.3','20ffdbe3f08048b4a201592322bfe309');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','20ffdbe3f08048b4a201592322bfe309');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','20ffdbe3f08048b4a201592322bfe309');
INSERT INTO "params" VALUES('env.threads','1','20ffdbe3f08048b4a201592322bfe309');
INSERT INTO "params" VALUES('config.target','{folder}/demo/bench.py:build','148b69be0e0449a785f7c0065560d430');
INSERT INTO "params" VALUES('config.git_ref','ab0d2e447b7a652c5afa9d252096e385aec5b722','148b69be0e0449a785f7c0065560d430');
INSERT INTO "params" VALUES('config.check_output','true','148b69be0e0449a785f7c0065560d430');
INSERT INTO "params" VALUES('config.device','cpu','148b69be0e0449a785f7c0065560d430');
INSERT INTO "params" VALUES('config.threads','1','148b69be0e0449a785f7c0065560d430');
INSERT INTO "params" VALUES('config.samples','10','148b69be0e0449a785f7c0065560d430');
INSERT INTO "params" VALUES('config.warmup','2','148b69be0e0449a785f7c0065560d430');
INSERT INTO "params" VALUES('config.seed','0','148b69be0e0449a785f7c0065560d430');
INSERT INTO "params" VALUES('config.timeout','600','148b69be0e0449a785f7c0065560d430');
INSERT INTO "params" VALUES('config.enable_profiler','false','148b69be0e0449a785f7c0065560d430');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','148b69be0e0449a785f7c0065560d430');
INSERT INTO "params" VALUES('config.target_sha256','7e66bccfc2900655eabcc97c75db4cc701737deffc3397965f9a47c27447b4ba','148b69be0e0449a785f7c0065560d430');
INSERT INTO "params" VALUES('config.code_hash','1112d72ea3b4ff0d','148b69be0e0449a785f7c0065560d430');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','148b69be0e0449a785f7c0065560d430');
INSERT INTO "params" VALUES('env.host','host','148b69be0e0449a785f7c0065560d430');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','148b69be0e0449a785f7c0065560d430');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 26, model 2)','148b69be0e0449a785f7c0065560d430');
INSERT INTO "params" VALUES('env.cpu_cores','2','148b69be0e0449a785f7c0065560d430');
INSERT INTO "params" VALUES('env.ram_mib','24103','148b69be0e0449a785f7c0065560d430');
INSERT INTO "params" VALUES('env.git_commit','ab0d2e447b7a652c5afa9d252096e385aec5b722','148b69be0e0449a785f7c0065560d430');
INSERT INTO "params" VALUES('env.git_dirty','false','148b69be0e0449a785f7c0065560d430');
INSERT INTO "params" VALUES('env.python','3.11.7','148b69be0e0449a785f7c0065560d430');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','148b69be0e0449a785f7c0065560d430');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','148b69be0e0449a785f7c0065560d430');
INSERT INTO "params" VALUES('env.transformers','5.27.1','148b69be0e0449a785f7c0065560d430');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','148b69be0e0449a785f7c0065560d430');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','148b69be0e0449a785f7c0065560d430');
INSERT INTO "params" VALUES('env.torchao','0.18.0','148b69be0e0449a785f7c0065560d430');
INSERT INTO "params" VALUES('env.numpy','2.4.6','148b69be0e0449a785f7c0065560d430');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','148b69be0e0449a785f7c0065560d430');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','148b69be0e0449a785f7c0065560d430');
INSERT INTO "params" VALUES('env.kernels','0.19.3','148b69be0e0449a785f7c0065560d430');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','148b69be0e0449a785f7c0065560d430');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','148b69be0e0449a785f7c0065560d430');
INSERT INTO "params" VALUES('env.threads','1','148b69be0e0449a785f7c0065560d430');
INSERT INTO "params" VALUES('config.check_output','true','be2c58471f6743ed86861cb31312680a');
INSERT INTO "params" VALUES('config.device','cpu','be2c58471f6743ed86861cb31312680a');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','be2c58471f6743ed86861cb31312680a');
INSERT INTO "params" VALUES('config.enable_profiler','false','be2c58471f6743ed86861cb31312680a');
INSERT INTO "params" VALUES('config.samples','10','be2c58471f6743ed86861cb31312680a');
INSERT INTO "params" VALUES('config.seed','0','be2c58471f6743ed86861cb31312680a');
INSERT INTO "params" VALUES('config.target','{folder}/demo/bench.py:build','be2c58471f6743ed86861cb31312680a');
INSERT INTO "params" VALUES('config.target_sha256','7e66bccfc2900655eabcc97c75db4cc701737deffc3397965f9a47c27447b4ba','be2c58471f6743ed86861cb31312680a');
INSERT INTO "params" VALUES('config.threads','1','be2c58471f6743ed86861cb31312680a');
INSERT INTO "params" VALUES('config.timeout','600','be2c58471f6743ed86861cb31312680a');
INSERT INTO "params" VALUES('config.warmup','2','be2c58471f6743ed86861cb31312680a');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','be2c58471f6743ed86861cb31312680a');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','be2c58471f6743ed86861cb31312680a');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','be2c58471f6743ed86861cb31312680a');
INSERT INTO "params" VALUES('env.cpu_cores','2','be2c58471f6743ed86861cb31312680a');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 26, model 2)','be2c58471f6743ed86861cb31312680a');
INSERT INTO "params" VALUES('env.git_dirty','false','be2c58471f6743ed86861cb31312680a');
INSERT INTO "params" VALUES('env.host','host','be2c58471f6743ed86861cb31312680a');
INSERT INTO "params" VALUES('env.kernels','0.19.3','be2c58471f6743ed86861cb31312680a');
INSERT INTO "params" VALUES('env.numpy','2.4.6','be2c58471f6743ed86861cb31312680a');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','be2c58471f6743ed86861cb31312680a');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','be2c58471f6743ed86861cb31312680a');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','be2c58471f6743ed86861cb31312680a');
INSERT INTO "params" VALUES('env.python','3.11.7','be2c58471f6743ed86861cb31312680a');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','be2c58471f6743ed86861cb31312680a');
INSERT INTO "params" VALUES('env.ram_mib','24103','be2c58471f6743ed86861cb31312680a');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','be2c58471f6743ed86861cb31312680a');
INSERT INTO "params" VALUES('env.threads','1','be2c58471f6743ed86861cb31312680a');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','be2c58471f6743ed86861cb31312680a');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','be2c58471f6743ed86861cb31312680a');
INSERT INTO "params" VALUES('env.torchao','0.18.0','be2c58471f6743ed86861cb31312680a');
INSERT INTO "params" VALUES('env.transformers','5.27.1','be2c58471f6743ed86861cb31312680a');
INSERT INTO "params" VALUES('config.model_type','linear','826ac14aae5f4defb7a932cef87ad9b5');
INSERT INTO "params" VALUES('config.shapes','2x64x64','826ac14aae5f4defb7a932cef87ad9b5');
INSERT INTO "params" VALUES('config.quant','none','826ac14aae5f4defb7a932cef87ad9b5');
INSERT INTO "params" VALUES('config.sparsity','none','826ac14aae5f4defb7a932cef87ad9b5');
INSERT INTO "params" VALUES('config.dtype','bfloat16','826ac14aae5f4defb7a932cef87ad9b5');
INSERT INTO "params" VALUES('config.compile','false','826ac14aae5f4defb7a932cef87ad9b5');
INSERT INTO "params" VALUES('config.device','cpu','826ac14aae5f4defb7a932cef87ad9b5');
INSERT INTO "params" VALUES('config.threads','1','826ac14aae5f4defb7a932cef87ad9b5');
INSERT INTO "params" VALUES('config.samples','2','826ac14aae5f4defb7a932cef87ad9b5');
INSERT INTO "params" VALUES('config.warmup','1','826ac14aae5f4defb7a932cef87ad9b5');
INSERT INTO "params" VALUES('config.seed','0','826ac14aae5f4defb7a932cef87ad9b5');
INSERT INTO "params" VALUES('config.timeout','600','826ac14aae5f4defb7a932cef87ad9b5');
INSERT INTO "params" VALUES('config.enable_profiler','false','826ac14aae5f4defb7a932cef87ad9b5');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','826ac14aae5f4defb7a932cef87ad9b5');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','826ac14aae5f4defb7a932cef87ad9b5');
INSERT INTO "params" VALUES('env.host','host','826ac14aae5f4defb7a932cef87ad9b5');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','826ac14aae5f4defb7a932cef87ad9b5');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 26, model 2)','826ac14aae5f4defb7a932cef87ad9b5');
INSERT INTO "params" VALUES('env.cpu_cores','2','826ac14aae5f4defb7a932cef87ad9b5');
INSERT INTO "params" VALUES('env.ram_mib','24103','826ac14aae5f4defb7a932cef87ad9b5');
INSERT INTO "params" VALUES('env.python','3.11.7','826ac14aae5f4defb7a932cef87ad9b5');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','826ac14aae5f4defb7a932cef87ad9b5');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','826ac14aae5f4defb7a932cef87ad9b5');
INSERT INTO "params" VALUES('env.transformers','5.27.1','826ac14aae5f4defb7a932cef87ad9b5');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','826ac14aae5f4defb7a932cef87ad9b5');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','826ac14aae5f4defb7a932cef87ad9b5');
INSERT INTO "params" VALUES('env.torchao','0.18.0','826ac14aae5f4defb7a932cef87ad9b5');
INSERT INTO "params" VALUES('env.numpy','2.4.6','826ac14aae5f4defb7a932cef87ad9b5');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','826ac14aae5f4defb7a932cef87ad9b5');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','826ac14aae5f4defb7a932cef87ad9b5');
INSERT INTO "params" VALUES('env.kernels','0.19.3','826ac14aae5f4defb7a932cef87ad9b5');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','826ac14aae5f4defb7a932cef87ad9b5');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','826ac14aae5f4defb7a932cef87ad9b5');
INSERT INTO "params" VALUES('env.threads','1','826ac14aae5f4defb7a932cef87ad9b5');
INSERT INTO "params" VALUES('env.probe','cpu-1','826ac14aae5f4defb7a932cef87ad9b5');
INSERT INTO "params" VALUES('env.threads.openmp','1','826ac14aae5f4defb7a932cef87ad9b5');
INSERT INTO "params" VALUES('env.threads.blas','1','826ac14aae5f4defb7a932cef87ad9b5');
INSERT INTO "params" VALUES('config.model_type','linear','20bf1b45ea634c0086de728174c11500');
INSERT INTO "params" VALUES('config.shapes','2x64x64','20bf1b45ea634c0086de728174c11500');
INSERT INTO "params" VALUES('config.quant','int8wo','20bf1b45ea634c0086de728174c11500');
INSERT INTO "params" VALUES('config.sparsity','none','20bf1b45ea634c0086de728174c11500');
INSERT INTO "params" VALUES('config.dtype','bfloat16','20bf1b45ea634c0086de728174c11500');
INSERT INTO "params" VALUES('config.compile','false','20bf1b45ea634c0086de728174c11500');
INSERT INTO "params" VALUES('config.device','cpu','20bf1b45ea634c0086de728174c11500');
INSERT INTO "params" VALUES('config.threads','1','20bf1b45ea634c0086de728174c11500');
INSERT INTO "params" VALUES('config.samples','2','20bf1b45ea634c0086de728174c11500');
INSERT INTO "params" VALUES('config.warmup','1','20bf1b45ea634c0086de728174c11500');
INSERT INTO "params" VALUES('config.seed','0','20bf1b45ea634c0086de728174c11500');
INSERT INTO "params" VALUES('config.timeout','600','20bf1b45ea634c0086de728174c11500');
INSERT INTO "params" VALUES('config.enable_profiler','false','20bf1b45ea634c0086de728174c11500');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','20bf1b45ea634c0086de728174c11500');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','20bf1b45ea634c0086de728174c11500');
INSERT INTO "params" VALUES('env.host','host','20bf1b45ea634c0086de728174c11500');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','20bf1b45ea634c0086de728174c11500');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 26, model 2)','20bf1b45ea634c0086de728174c11500');
INSERT INTO "params" VALUES('env.cpu_cores','2','20bf1b45ea634c0086de728174c11500');
INSERT INTO "params" VALUES('env.ram_mib','24103','20bf1b45ea634c0086de728174c11500');
INSERT INTO "params" VALUES('env.python','3.11.7','20bf1b45ea634c0086de728174c11500');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','20bf1b45ea634c0086de728174c11500');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','20bf1b45ea634c0086de728174c11500');
INSERT INTO "params" VALUES('env.transformers','5.27.1','20bf1b45ea634c0086de728174c11500');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','20bf1b45ea634c0086de728174c11500');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','20bf1b45ea634c0086de728174c11500');
INSERT INTO "params" VALUES('env.torchao','0.18.0','20bf1b45ea634c0086de728174c11500');
INSERT INTO "params" VALUES('env.numpy','2.4.6','20bf1b45ea634c0086de728174c11500');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','20bf1b45ea634c0086de728174c11500');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','20bf1b45ea634c0086de728174c11500');
INSERT INTO "params" VALUES('env.kernels','0.19.3','20bf1b45ea634c0086de728174c11500');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','20bf1b45ea634c0086de728174c11500');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','20bf1b45ea634c0086de728174c11500');
INSERT INTO "params" VALUES('env.threads','1','20bf1b45ea634c0086de728174c11500');
INSERT INTO "params" VALUES('env.probe','cpu-1','20bf1b45ea634c0086de728174c11500');
INSERT INTO "params" VALUES('env.threads.openmp','1','20bf1b45ea634c0086de728174c11500');
INSERT INTO "params" VALUES('env.threads.blas','1','20bf1b45ea634c0086de728174c11500');
INSERT INTO "params" VALUES('config.compile','false','2539a131cd97446ca5c015e63bf016d4');
INSERT INTO "params" VALUES('config.device','cpu','2539a131cd97446ca5c015e63bf016d4');
INSERT INTO "params" VALUES('config.dtype','bfloat16','2539a131cd97446ca5c015e63bf016d4');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','2539a131cd97446ca5c015e63bf016d4');
INSERT INTO "params" VALUES('config.enable_profiler','false','2539a131cd97446ca5c015e63bf016d4');
INSERT INTO "params" VALUES('config.model_type','linear','2539a131cd97446ca5c015e63bf016d4');
INSERT INTO "params" VALUES('config.samples','2','2539a131cd97446ca5c015e63bf016d4');
INSERT INTO "params" VALUES('config.seed','0','2539a131cd97446ca5c015e63bf016d4');
INSERT INTO "params" VALUES('config.shapes','2x64x64','2539a131cd97446ca5c015e63bf016d4');
INSERT INTO "params" VALUES('config.sparsity','none','2539a131cd97446ca5c015e63bf016d4');
INSERT INTO "params" VALUES('config.threads','1','2539a131cd97446ca5c015e63bf016d4');
INSERT INTO "params" VALUES('config.timeout','600','2539a131cd97446ca5c015e63bf016d4');
INSERT INTO "params" VALUES('config.warmup','1','2539a131cd97446ca5c015e63bf016d4');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','2539a131cd97446ca5c015e63bf016d4');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','2539a131cd97446ca5c015e63bf016d4');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','2539a131cd97446ca5c015e63bf016d4');
INSERT INTO "params" VALUES('env.cpu_cores','2','2539a131cd97446ca5c015e63bf016d4');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 26, model 2)','2539a131cd97446ca5c015e63bf016d4');
INSERT INTO "params" VALUES('env.host','host','2539a131cd97446ca5c015e63bf016d4');
INSERT INTO "params" VALUES('env.kernels','0.19.3','2539a131cd97446ca5c015e63bf016d4');
INSERT INTO "params" VALUES('env.numpy','2.4.6','2539a131cd97446ca5c015e63bf016d4');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','2539a131cd97446ca5c015e63bf016d4');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','2539a131cd97446ca5c015e63bf016d4');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','2539a131cd97446ca5c015e63bf016d4');
INSERT INTO "params" VALUES('env.probe','cpu-1','2539a131cd97446ca5c015e63bf016d4');
INSERT INTO "params" VALUES('env.python','3.11.7','2539a131cd97446ca5c015e63bf016d4');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','2539a131cd97446ca5c015e63bf016d4');
INSERT INTO "params" VALUES('env.ram_mib','24103','2539a131cd97446ca5c015e63bf016d4');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','2539a131cd97446ca5c015e63bf016d4');
INSERT INTO "params" VALUES('env.threads','1','2539a131cd97446ca5c015e63bf016d4');
INSERT INTO "params" VALUES('env.threads.blas','1','2539a131cd97446ca5c015e63bf016d4');
INSERT INTO "params" VALUES('env.threads.openmp','1','2539a131cd97446ca5c015e63bf016d4');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','2539a131cd97446ca5c015e63bf016d4');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','2539a131cd97446ca5c015e63bf016d4');
INSERT INTO "params" VALUES('env.torchao','0.18.0','2539a131cd97446ca5c015e63bf016d4');
INSERT INTO "params" VALUES('env.transformers','5.27.1','2539a131cd97446ca5c015e63bf016d4');
INSERT INTO "params" VALUES('config.model_type','linear','e6fe3fa11b25486da00209f4e5ba4257');
INSERT INTO "params" VALUES('config.shapes','2x64x64','e6fe3fa11b25486da00209f4e5ba4257');
INSERT INTO "params" VALUES('config.quant','none','e6fe3fa11b25486da00209f4e5ba4257');
INSERT INTO "params" VALUES('config.sparsity','none','e6fe3fa11b25486da00209f4e5ba4257');
INSERT INTO "params" VALUES('config.dtype','float32','e6fe3fa11b25486da00209f4e5ba4257');
INSERT INTO "params" VALUES('config.compile','false','e6fe3fa11b25486da00209f4e5ba4257');
INSERT INTO "params" VALUES('config.device','cpu','e6fe3fa11b25486da00209f4e5ba4257');
INSERT INTO "params" VALUES('config.threads','1','e6fe3fa11b25486da00209f4e5ba4257');
INSERT INTO "params" VALUES('config.samples','2','e6fe3fa11b25486da00209f4e5ba4257');
INSERT INTO "params" VALUES('config.warmup','1','e6fe3fa11b25486da00209f4e5ba4257');
INSERT INTO "params" VALUES('config.seed','0','e6fe3fa11b25486da00209f4e5ba4257');
INSERT INTO "params" VALUES('config.timeout','600','e6fe3fa11b25486da00209f4e5ba4257');
INSERT INTO "params" VALUES('config.enable_profiler','false','e6fe3fa11b25486da00209f4e5ba4257');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','e6fe3fa11b25486da00209f4e5ba4257');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','e6fe3fa11b25486da00209f4e5ba4257');
INSERT INTO "params" VALUES('env.host','host','e6fe3fa11b25486da00209f4e5ba4257');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','e6fe3fa11b25486da00209f4e5ba4257');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 26, model 2)','e6fe3fa11b25486da00209f4e5ba4257');
INSERT INTO "params" VALUES('env.cpu_cores','2','e6fe3fa11b25486da00209f4e5ba4257');
INSERT INTO "params" VALUES('env.ram_mib','24103','e6fe3fa11b25486da00209f4e5ba4257');
INSERT INTO "params" VALUES('env.python','3.11.7','e6fe3fa11b25486da00209f4e5ba4257');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','e6fe3fa11b25486da00209f4e5ba4257');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','e6fe3fa11b25486da00209f4e5ba4257');
INSERT INTO "params" VALUES('env.transformers','5.27.1','e6fe3fa11b25486da00209f4e5ba4257');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','e6fe3fa11b25486da00209f4e5ba4257');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','e6fe3fa11b25486da00209f4e5ba4257');
INSERT INTO "params" VALUES('env.torchao','0.18.0','e6fe3fa11b25486da00209f4e5ba4257');
INSERT INTO "params" VALUES('env.numpy','2.4.6','e6fe3fa11b25486da00209f4e5ba4257');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','e6fe3fa11b25486da00209f4e5ba4257');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','e6fe3fa11b25486da00209f4e5ba4257');
INSERT INTO "params" VALUES('env.kernels','0.19.3','e6fe3fa11b25486da00209f4e5ba4257');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','e6fe3fa11b25486da00209f4e5ba4257');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','e6fe3fa11b25486da00209f4e5ba4257');
INSERT INTO "params" VALUES('env.threads','1','e6fe3fa11b25486da00209f4e5ba4257');
INSERT INTO "params" VALUES('env.probe','cpu-1','e6fe3fa11b25486da00209f4e5ba4257');
INSERT INTO "params" VALUES('env.threads.blas','1','e6fe3fa11b25486da00209f4e5ba4257');
INSERT INTO "params" VALUES('env.threads.openmp','1','e6fe3fa11b25486da00209f4e5ba4257');
INSERT INTO "params" VALUES('config.model_type','linear','e1fcb67287f3478aae620391c1627e24');
INSERT INTO "params" VALUES('config.shapes','4x64x64','e1fcb67287f3478aae620391c1627e24');
INSERT INTO "params" VALUES('config.quant','none','e1fcb67287f3478aae620391c1627e24');
INSERT INTO "params" VALUES('config.sparsity','none','e1fcb67287f3478aae620391c1627e24');
INSERT INTO "params" VALUES('config.dtype','bfloat16','e1fcb67287f3478aae620391c1627e24');
INSERT INTO "params" VALUES('config.compile','false','e1fcb67287f3478aae620391c1627e24');
INSERT INTO "params" VALUES('config.device','cpu','e1fcb67287f3478aae620391c1627e24');
INSERT INTO "params" VALUES('config.threads','1','e1fcb67287f3478aae620391c1627e24');
INSERT INTO "params" VALUES('config.samples','2','e1fcb67287f3478aae620391c1627e24');
INSERT INTO "params" VALUES('config.warmup','1','e1fcb67287f3478aae620391c1627e24');
INSERT INTO "params" VALUES('config.seed','0','e1fcb67287f3478aae620391c1627e24');
INSERT INTO "params" VALUES('config.timeout','600','e1fcb67287f3478aae620391c1627e24');
INSERT INTO "params" VALUES('config.enable_profiler','false','e1fcb67287f3478aae620391c1627e24');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','e1fcb67287f3478aae620391c1627e24');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','e1fcb67287f3478aae620391c1627e24');
INSERT INTO "params" VALUES('env.host','host','e1fcb67287f3478aae620391c1627e24');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','e1fcb67287f3478aae620391c1627e24');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 26, model 2)','e1fcb67287f3478aae620391c1627e24');
INSERT INTO "params" VALUES('env.cpu_cores','2','e1fcb67287f3478aae620391c1627e24');
INSERT INTO "params" VALUES('env.ram_mib','24103','e1fcb67287f3478aae620391c1627e24');
INSERT INTO "params" VALUES('env.python','3.11.7','e1fcb67287f3478aae620391c1627e24');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','e1fcb67287f3478aae620391c1627e24');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','e1fcb67287f3478aae620391c1627e24');
INSERT INTO "params" VALUES('env.transformers','5.27.1','e1fcb67287f3478aae620391c1627e24');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','e1fcb67287f3478aae620391c1627e24');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','e1fcb67287f3478aae620391c1627e24');
INSERT INTO "params" VALUES('env.torchao','0.18.0','e1fcb67287f3478aae620391c1627e24');
INSERT INTO "params" VALUES('env.numpy','2.4.6','e1fcb67287f3478aae620391c1627e24');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','e1fcb67287f3478aae620391c1627e24');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','e1fcb67287f3478aae620391c1627e24');
INSERT INTO "params" VALUES('env.kernels','0.19.3','e1fcb67287f3478aae620391c1627e24');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','e1fcb67287f3478aae620391c1627e24');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','e1fcb67287f3478aae620391c1627e24');
INSERT INTO "params" VALUES('env.threads','1','e1fcb67287f3478aae620391c1627e24');
INSERT INTO "params" VALUES('env.probe','cpu-1','e1fcb67287f3478aae620391c1627e24');
INSERT INTO "params" VALUES('env.threads.openmp','1','e1fcb67287f3478aae620391c1627e24');
INSERT INTO "params" VALUES('env.threads.blas','1','e1fcb67287f3478aae620391c1627e24');
INSERT INTO "params" VALUES('config.model_type','linear','c1c2c49bbd7b479dab255d532fc2266b');
INSERT INTO "params" VALUES('config.shapes','4x64x64','c1c2c49bbd7b479dab255d532fc2266b');
INSERT INTO "params" VALUES('config.quant','int8wo','c1c2c49bbd7b479dab255d532fc2266b');
INSERT INTO "params" VALUES('config.sparsity','none','c1c2c49bbd7b479dab255d532fc2266b');
INSERT INTO "params" VALUES('config.dtype','bfloat16','c1c2c49bbd7b479dab255d532fc2266b');
INSERT INTO "params" VALUES('config.compile','false','c1c2c49bbd7b479dab255d532fc2266b');
INSERT INTO "params" VALUES('config.device','cpu','c1c2c49bbd7b479dab255d532fc2266b');
INSERT INTO "params" VALUES('config.threads','1','c1c2c49bbd7b479dab255d532fc2266b');
INSERT INTO "params" VALUES('config.samples','2','c1c2c49bbd7b479dab255d532fc2266b');
INSERT INTO "params" VALUES('config.warmup','1','c1c2c49bbd7b479dab255d532fc2266b');
INSERT INTO "params" VALUES('config.seed','0','c1c2c49bbd7b479dab255d532fc2266b');
INSERT INTO "params" VALUES('config.timeout','600','c1c2c49bbd7b479dab255d532fc2266b');
INSERT INTO "params" VALUES('config.enable_profiler','false','c1c2c49bbd7b479dab255d532fc2266b');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','c1c2c49bbd7b479dab255d532fc2266b');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','c1c2c49bbd7b479dab255d532fc2266b');
INSERT INTO "params" VALUES('env.host','host','c1c2c49bbd7b479dab255d532fc2266b');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','c1c2c49bbd7b479dab255d532fc2266b');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 26, model 2)','c1c2c49bbd7b479dab255d532fc2266b');
INSERT INTO "params" VALUES('env.cpu_cores','2','c1c2c49bbd7b479dab255d532fc2266b');
INSERT INTO "params" VALUES('env.ram_mib','24103','c1c2c49bbd7b479dab255d532fc2266b');
INSERT INTO "params" VALUES('env.python','3.11.7','c1c2c49bbd7b479dab255d532fc2266b');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','c1c2c49bbd7b479dab255d532fc2266b');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','c1c2c49bbd7b479dab255d532fc2266b');
INSERT INTO "params" VALUES('env.transformers','5.27.1','c1c2c49bbd7b479dab255d532fc2266b');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','c1c2c49bbd7b479dab255d532fc2266b');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','c1c2c49bbd7b479dab255d532fc2266b');
INSERT INTO "params" VALUES('env.torchao','0.18.0','c1c2c49bbd7b479dab255d532fc2266b');
INSERT INTO "params" VALUES('env.numpy','2.4.6','c1c2c49bbd7b479dab255d532fc2266b');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','c1c2c49bbd7b479dab255d532fc2266b');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','c1c2c49bbd7b479dab255d532fc2266b');
INSERT INTO "params" VALUES('env.kernels','0.19.3','c1c2c49bbd7b479dab255d532fc2266b');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','c1c2c49bbd7b479dab255d532fc2266b');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','c1c2c49bbd7b479dab255d532fc2266b');
INSERT INTO "params" VALUES('env.threads','1','c1c2c49bbd7b479dab255d532fc2266b');
INSERT INTO "params" VALUES('env.probe','cpu-1','c1c2c49bbd7b479dab255d532fc2266b');
INSERT INTO "params" VALUES('env.threads.openmp','1','c1c2c49bbd7b479dab255d532fc2266b');
INSERT INTO "params" VALUES('env.threads.blas','1','c1c2c49bbd7b479dab255d532fc2266b');
INSERT INTO "params" VALUES('config.compile','false','48c2ed68816442bcae33f37a9c04fadf');
INSERT INTO "params" VALUES('config.device','cpu','48c2ed68816442bcae33f37a9c04fadf');
INSERT INTO "params" VALUES('config.dtype','bfloat16','48c2ed68816442bcae33f37a9c04fadf');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','48c2ed68816442bcae33f37a9c04fadf');
INSERT INTO "params" VALUES('config.enable_profiler','false','48c2ed68816442bcae33f37a9c04fadf');
INSERT INTO "params" VALUES('config.model_type','linear','48c2ed68816442bcae33f37a9c04fadf');
INSERT INTO "params" VALUES('config.samples','2','48c2ed68816442bcae33f37a9c04fadf');
INSERT INTO "params" VALUES('config.seed','0','48c2ed68816442bcae33f37a9c04fadf');
INSERT INTO "params" VALUES('config.shapes','4x64x64','48c2ed68816442bcae33f37a9c04fadf');
INSERT INTO "params" VALUES('config.sparsity','none','48c2ed68816442bcae33f37a9c04fadf');
INSERT INTO "params" VALUES('config.threads','1','48c2ed68816442bcae33f37a9c04fadf');
INSERT INTO "params" VALUES('config.timeout','600','48c2ed68816442bcae33f37a9c04fadf');
INSERT INTO "params" VALUES('config.warmup','1','48c2ed68816442bcae33f37a9c04fadf');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','48c2ed68816442bcae33f37a9c04fadf');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','48c2ed68816442bcae33f37a9c04fadf');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','48c2ed68816442bcae33f37a9c04fadf');
INSERT INTO "params" VALUES('env.cpu_cores','2','48c2ed68816442bcae33f37a9c04fadf');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 26, model 2)','48c2ed68816442bcae33f37a9c04fadf');
INSERT INTO "params" VALUES('env.host','host','48c2ed68816442bcae33f37a9c04fadf');
INSERT INTO "params" VALUES('env.kernels','0.19.3','48c2ed68816442bcae33f37a9c04fadf');
INSERT INTO "params" VALUES('env.numpy','2.4.6','48c2ed68816442bcae33f37a9c04fadf');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','48c2ed68816442bcae33f37a9c04fadf');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','48c2ed68816442bcae33f37a9c04fadf');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','48c2ed68816442bcae33f37a9c04fadf');
INSERT INTO "params" VALUES('env.probe','cpu-1','48c2ed68816442bcae33f37a9c04fadf');
INSERT INTO "params" VALUES('env.python','3.11.7','48c2ed68816442bcae33f37a9c04fadf');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','48c2ed68816442bcae33f37a9c04fadf');
INSERT INTO "params" VALUES('env.ram_mib','24103','48c2ed68816442bcae33f37a9c04fadf');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','48c2ed68816442bcae33f37a9c04fadf');
INSERT INTO "params" VALUES('env.threads','1','48c2ed68816442bcae33f37a9c04fadf');
INSERT INTO "params" VALUES('env.threads.blas','1','48c2ed68816442bcae33f37a9c04fadf');
INSERT INTO "params" VALUES('env.threads.openmp','1','48c2ed68816442bcae33f37a9c04fadf');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','48c2ed68816442bcae33f37a9c04fadf');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','48c2ed68816442bcae33f37a9c04fadf');
INSERT INTO "params" VALUES('env.torchao','0.18.0','48c2ed68816442bcae33f37a9c04fadf');
INSERT INTO "params" VALUES('env.transformers','5.27.1','48c2ed68816442bcae33f37a9c04fadf');
CREATE TABLE "registered_model_aliases" (
	alias VARCHAR(256) NOT NULL, 
	version INTEGER NOT NULL, 
	name VARCHAR(256) NOT NULL, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT registered_model_alias_pk PRIMARY KEY (workspace, name, alias), 
	CONSTRAINT fk_registered_model_aliases_registered_models FOREIGN KEY(workspace, name) REFERENCES registered_models (workspace, name) ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE "registered_model_tags" (
	"key" VARCHAR(250) NOT NULL, 
	value VARCHAR(5000), 
	name VARCHAR(256) NOT NULL, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT registered_model_tag_pk PRIMARY KEY (workspace, "key", name), 
	CONSTRAINT fk_registered_model_tags_registered_models FOREIGN KEY(workspace, name) REFERENCES registered_models (workspace, name) ON UPDATE CASCADE
);
CREATE TABLE "registered_models" (
	name VARCHAR(256) NOT NULL, 
	creation_time BIGINT, 
	last_updated_time BIGINT, 
	description VARCHAR(5000), 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT registered_model_pk PRIMARY KEY (workspace, name)
);
CREATE TABLE review_queue_items (
	queue_id VARCHAR(36) NOT NULL, 
	item_type VARCHAR(16) NOT NULL, 
	item_id VARCHAR(50) NOT NULL, 
	status VARCHAR(16) NOT NULL, 
	completed_by VARCHAR(250), 
	completed_time_ms BIGINT, 
	creation_time_ms BIGINT NOT NULL, 
	last_update_time_ms BIGINT NOT NULL, 
	CONSTRAINT review_queue_items_pk PRIMARY KEY (queue_id, item_id), 
	CONSTRAINT fk_review_queue_items_queue_id FOREIGN KEY(queue_id) REFERENCES review_queues (queue_id) ON DELETE CASCADE
);
CREATE TABLE review_queue_label_schemas (
	queue_id VARCHAR(36) NOT NULL, 
	schema_id VARCHAR(36) NOT NULL, 
	CONSTRAINT review_queue_label_schemas_pk PRIMARY KEY (queue_id, schema_id), 
	CONSTRAINT fk_review_queue_label_schemas_queue_id FOREIGN KEY(queue_id) REFERENCES review_queues (queue_id) ON DELETE CASCADE
);
CREATE TABLE review_queue_users (
	queue_id VARCHAR(36) NOT NULL, 
	user_id VARCHAR(250) NOT NULL, 
	CONSTRAINT review_queue_users_pk PRIMARY KEY (queue_id, user_id), 
	CONSTRAINT fk_review_queue_users_queue_id FOREIGN KEY(queue_id) REFERENCES review_queues (queue_id) ON DELETE CASCADE
);
CREATE TABLE review_queues (
	queue_id VARCHAR(36) NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	name VARCHAR(250) NOT NULL, 
	queue_type VARCHAR(16) NOT NULL, 
	created_by VARCHAR(255), 
	creation_time_ms BIGINT NOT NULL, 
	last_update_time_ms BIGINT NOT NULL, 
	name_key VARCHAR(250) NOT NULL, 
	CONSTRAINT review_queues_pk PRIMARY KEY (queue_id), 
	CONSTRAINT fk_review_queues_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id) ON DELETE CASCADE, 
	CONSTRAINT uq_review_queues_experiment_name_key UNIQUE (experiment_id, name_key)
);
CREATE TABLE "runs" (
	run_uuid VARCHAR(32) NOT NULL, 
	name VARCHAR(250), 
	source_type VARCHAR(20), 
	source_name VARCHAR(500), 
	entry_point_name VARCHAR(50), 
	user_id VARCHAR(256), 
	status VARCHAR(9), 
	start_time BIGINT, 
	end_time BIGINT, 
	source_version VARCHAR(50), 
	lifecycle_stage VARCHAR(20), 
	artifact_uri VARCHAR(200), 
	experiment_id INTEGER, deleted_time BIGINT, 
	CONSTRAINT run_pk PRIMARY KEY (run_uuid), 
	CONSTRAINT runs_lifecycle_stage CHECK (lifecycle_stage IN ('active', 'deleted')), 
	CONSTRAINT source_type CHECK (source_type IN ('NOTEBOOK', 'JOB', 'LOCAL', 'UNKNOWN', 'PROJECT')), 
	FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id), 
	CHECK (status IN ('SCHEDULED', 'FAILED', 'FINISHED', 'RUNNING', 'KILLED'))
);
INSERT INTO "runs" VALUES('54e0f934e4594340b820c27aff26a36c','custom sleeper.py: ms=12, ms=36','UNKNOWN','','','root','FINISHED',1798687021197,1798687022053,'','active','{folder}/mlruns/1/54e0f934e4594340b820c27aff26a36c/artifacts',1,NULL);
INSERT INTO "runs" VALUES('4a026a2401a640c9ae87ff187506f738','ms=12','UNKNOWN','','','root','FINISHED',1798687021197,1798687022053,'','active','{folder}/mlruns/1/4a026a2401a640c9ae87ff187506f738/artifacts',1,NULL);
INSERT INTO "runs" VALUES('58d15a5df5eb4376836a6ac5285ca85e','ms=36','UNKNOWN','','','root','FINISHED',1798687021197,1798687022053,'','active','{folder}/mlruns/1/58d15a5df5eb4376836a6ac5285ca85e/artifacts',1,NULL);
INSERT INTO "runs" VALUES('2a3a595aa5404331bc7f7f07ff734c06','custom scaler.py: factor=1, factor=2','UNKNOWN','','','root','FINISHED',1798687033984,1798687035264,'','active','{folder}/mlruns/1/2a3a595aa5404331bc7f7f07ff734c06/artifacts',1,NULL);
INSERT INTO "runs" VALUES('4d0407ef648d4ffca96abcd98a02b5af','factor=1','UNKNOWN','','','root','FINISHED',1798687033984,1798687035264,'','active','{folder}/mlruns/1/4d0407ef648d4ffca96abcd98a02b5af/artifacts',1,NULL);
INSERT INTO "runs" VALUES('a3428ff4c81c4d22961385055a126c60','factor=2','UNKNOWN','','','root','FINISHED',1798687033984,1798687035264,'','active','{folder}/mlruns/1/a3428ff4c81c4d22961385055a126c60/artifacts',1,NULL);
INSERT INTO "runs" VALUES('c9a41c9716804e7f8b7bd65eff864d3d','inference distilgpt2: bfloat16, float32','UNKNOWN','','','root','FINISHED',1798687050858,1798687073699,'','active','{folder}/mlruns/1/c9a41c9716804e7f8b7bd65eff864d3d/artifacts',1,NULL);
INSERT INTO "runs" VALUES('22ae078e16784d8ca3b0a7cec9c625f4','bfloat16','UNKNOWN','','','root','FINISHED',1798687050858,1798687073699,'','active','{folder}/mlruns/1/22ae078e16784d8ca3b0a7cec9c625f4/artifacts',1,NULL);
INSERT INTO "runs" VALUES('7b883e2be99141579e6393f1e973c421','float32','UNKNOWN','','','root','FINISHED',1798687050858,1798687073699,'','active','{folder}/mlruns/1/7b883e2be99141579e6393f1e973c421/artifacts',1,NULL);
INSERT INTO "runs" VALUES('5a63509d31e143a7934c020c22524d31','inference distilgpt2: none, 4bit','UNKNOWN','','','root','FINISHED',1798687099520,1798687108195,'','active','{folder}/mlruns/1/5a63509d31e143a7934c020c22524d31/artifacts',1,NULL);
INSERT INTO "runs" VALUES('3f441f81eeff450a9b7d789e099ec694','none','UNKNOWN','','','root','FINISHED',1798687099520,1798687108195,'','active','{folder}/mlruns/1/3f441f81eeff450a9b7d789e099ec694/artifacts',1,NULL);
INSERT INTO "runs" VALUES('dcb3c0833de04bf4a838fac20af13461','4bit','UNKNOWN','','','root','FINISHED',1798687099520,1798687108195,'','active','{folder}/mlruns/1/dcb3c0833de04bf4a838fac20af13461/artifacts',1,NULL);
INSERT INTO "runs" VALUES('fc4c9f6bd4244c2b8c827008948ef848','forward all-MiniLM-L6-v2: float32, bfloat16','UNKNOWN','','','root','FINISHED',1798687117454,1798687124331,'','active','{folder}/mlruns/1/fc4c9f6bd4244c2b8c827008948ef848/artifacts',1,NULL);
INSERT INTO "runs" VALUES('edc9f78aca2045bb8489634ffab00f60','float32','UNKNOWN','','','root','FINISHED',1798687117454,1798687124331,'','active','{folder}/mlruns/1/edc9f78aca2045bb8489634ffab00f60/artifacts',1,NULL);
INSERT INTO "runs" VALUES('623a192a632343dda407fbb0b862bd1f','bfloat16','UNKNOWN','','','root','FINISHED',1798687117454,1798687124331,'','active','{folder}/mlruns/1/623a192a632343dda407fbb0b862bd1f/artifacts',1,NULL);
INSERT INTO "runs" VALUES('8921872aea2a4d9e9fe8ee56c6d00985','train_fit tiny: ranks=1, ddp ranks=2, fsdp ranks=2','UNKNOWN','','','root','FINISHED',1798687136251,1798687171075,'','active','{folder}/mlruns/1/8921872aea2a4d9e9fe8ee56c6d00985/artifacts',1,NULL);
INSERT INTO "runs" VALUES('855f12d67d344fd880bf5965260a335d','ranks=1','UNKNOWN','','','root','FINISHED',1798687136251,1798687171075,'','active','{folder}/mlruns/1/855f12d67d344fd880bf5965260a335d/artifacts',1,NULL);
INSERT INTO "runs" VALUES('aff5c053149646029d574618ad1e4713','ddp ranks=2','UNKNOWN','','','root','FINISHED',1798687136251,1798687171075,'','active','{folder}/mlruns/1/aff5c053149646029d574618ad1e4713/artifacts',1,NULL);
INSERT INTO "runs" VALUES('b710a8b3c45246babddb2ceedc2c132f','fsdp ranks=2','UNKNOWN','','','root','FINISHED',1798687136251,1798687171075,'','active','{folder}/mlruns/1/b710a8b3c45246babddb2ceedc2c132f/artifacts',1,NULL);
INSERT INTO "runs" VALUES('f7245cd556084e27ae0254f221b39d11','microbench: baseline, int8wo','UNKNOWN','','','root','FINISHED',1798687180717,1798687184172,'','active','{folder}/mlruns/1/f7245cd556084e27ae0254f221b39d11/artifacts',1,NULL);
INSERT INTO "runs" VALUES('25608aa97f8449cfa12559bc06090a7f','baseline','UNKNOWN','','','root','FINISHED',1798687180717,1798687184172,'','active','{folder}/mlruns/1/25608aa97f8449cfa12559bc06090a7f/artifacts',1,NULL);
INSERT INTO "runs" VALUES('42af59ecf72043eaa57e61e4ed0ec568','int8wo','UNKNOWN','','','root','FINISHED',1798687180717,1798687184172,'','active','{folder}/mlruns/1/42af59ecf72043eaa57e61e4ed0ec568/artifacts',1,NULL);
INSERT INTO "runs" VALUES('04f1b30f51b14085a99e3062ec2bc01b','profile training.py: train, inference','UNKNOWN','','','root','FINISHED',1798687192693,1798687198404,'','active','{folder}/mlruns/1/04f1b30f51b14085a99e3062ec2bc01b/artifacts',1,NULL);
INSERT INTO "runs" VALUES('50318890205847ba972b1e39cc04e631','train','UNKNOWN','','','root','FINISHED',1798687192693,1798687198404,'','active','{folder}/mlruns/1/50318890205847ba972b1e39cc04e631/artifacts',1,NULL);
INSERT INTO "runs" VALUES('680cf0f87a1148ecbe130452cbb8b07b','inference','UNKNOWN','','','root','FINISHED',1798687192693,1798687198404,'','active','{folder}/mlruns/1/680cf0f87a1148ecbe130452cbb8b07b/artifacts',1,NULL);
INSERT INTO "runs" VALUES('38d862f4736c488baff775d0f398a32c','train_fit training.py: adamw, sgd','UNKNOWN','','','root','FINISHED',1798687205822,1798687209060,'','active','{folder}/mlruns/1/38d862f4736c488baff775d0f398a32c/artifacts',1,NULL);
INSERT INTO "runs" VALUES('b049b04ef63b44db8b1bdae8a7c79e05','adamw','UNKNOWN','','','root','FINISHED',1798687205822,1798687209060,'','active','{folder}/mlruns/1/b049b04ef63b44db8b1bdae8a7c79e05/artifacts',1,NULL);
INSERT INTO "runs" VALUES('ffa59868953c4c32b207a1e35cceddb4','sgd','UNKNOWN','','','root','FINISHED',1798687205822,1798687209060,'','active','{folder}/mlruns/1/ffa59868953c4c32b207a1e35cceddb4/artifacts',1,NULL);
INSERT INTO "runs" VALUES('cf84a1d8153a43c2a75624a556c7e791','duplex backend.py: threads=1, threads=2','UNKNOWN','','','root','FINISHED',1798687216515,1798687222858,'','active','{folder}/mlruns/1/cf84a1d8153a43c2a75624a556c7e791/artifacts',1,NULL);
INSERT INTO "runs" VALUES('2138da500081474383113873065d11b7','threads=1','UNKNOWN','','','root','FINISHED',1798687216515,1798687222858,'','active','{folder}/mlruns/1/2138da500081474383113873065d11b7/artifacts',1,NULL);
INSERT INTO "runs" VALUES('d093e277ff5e4c95ae8966f5f1ef9b1a','threads=2','UNKNOWN','','','root','FINISHED',1798687216515,1798687222858,'','active','{folder}/mlruns/1/d093e277ff5e4c95ae8966f5f1ef9b1a/artifacts',1,NULL);
INSERT INTO "runs" VALUES('8d71bf31a8bd43f99bac9025d9836d72','tune custom sleeper.py','UNKNOWN','','','root','FINISHED',1798687230068,1798687235873,'','active','{folder}/mlruns/1/8d71bf31a8bd43f99bac9025d9836d72/artifacts',1,NULL);
INSERT INTO "runs" VALUES('2b802974097c4843a2610ce38abc0d7a','ms=36','UNKNOWN','','','root','FINISHED',1798687230068,1798687235873,'','active','{folder}/mlruns/1/2b802974097c4843a2610ce38abc0d7a/artifacts',1,NULL);
INSERT INTO "runs" VALUES('4e53b8b3d43d482993127dee27b370f8','ms=12','UNKNOWN','','','root','FINISHED',1798687230068,1798687235873,'','active','{folder}/mlruns/1/4e53b8b3d43d482993127dee27b370f8/artifacts',1,NULL);
INSERT INTO "runs" VALUES('a3448c359afe466d888f8a3503583a14','ms=24','UNKNOWN','','','root','FINISHED',1798687230068,1798687235873,'','active','{folder}/mlruns/1/a3448c359afe466d888f8a3503583a14/artifacts',1,NULL);
INSERT INTO "runs" VALUES('6d5bc67a32284a3a81e29cd25a1d0f60','bisect ea120328..92f0c407: custom bench.py device=cpu threads=1','UNKNOWN','','','root','FINISHED',1798687241214,1798687323492,'','active','{folder}/mlruns/1/6d5bc67a32284a3a81e29cd25a1d0f60/artifacts',1,NULL);
INSERT INTO "runs" VALUES('bc485b429acc41a0bafba68e726df377','the ends: ea120328, 92f0c407','UNKNOWN','','','root','FINISHED',1798687241586,1798687251177,'','active','{folder}/mlruns/1/bc485b429acc41a0bafba68e726df377/artifacts',1,NULL);
INSERT INTO "runs" VALUES('899967aa20aa41c8831798330039bf03','ea120328','UNKNOWN','','','root','FINISHED',1798687241586,1798687251177,'','active','{folder}/mlruns/1/899967aa20aa41c8831798330039bf03/artifacts',1,NULL);
INSERT INTO "runs" VALUES('3176da5efb89490c94ea468d34b3229c','92f0c407','UNKNOWN','','','root','FINISHED',1798687241586,1798687251177,'','active','{folder}/mlruns/1/3176da5efb89490c94ea468d34b3229c/artifacts',1,NULL);
INSERT INTO "runs" VALUES('4d9f8dae1985419588806cd69fec5217','halving: ea120328, 4396c3c4, 92f0c407','UNKNOWN','','','root','FINISHED',1798687251749,1798687267964,'','active','{folder}/mlruns/1/4d9f8dae1985419588806cd69fec5217/artifacts',1,NULL);
INSERT INTO "runs" VALUES('068e6d1fd42b449a8718ca161d974bea','ea120328','UNKNOWN','','','root','FINISHED',1798687251749,1798687267964,'','active','{folder}/mlruns/1/068e6d1fd42b449a8718ca161d974bea/artifacts',1,NULL);
INSERT INTO "runs" VALUES('01d00fdc69cb432f8f5352d1c93ef71d','4396c3c4','UNKNOWN','','','root','FINISHED',1798687251749,1798687267964,'','active','{folder}/mlruns/1/01d00fdc69cb432f8f5352d1c93ef71d/artifacts',1,NULL);
INSERT INTO "runs" VALUES('513cb4fa57744ffc82465d5d03ee83dd','92f0c407','UNKNOWN','','','root','FINISHED',1798687251749,1798687267964,'','active','{folder}/mlruns/1/513cb4fa57744ffc82465d5d03ee83dd/artifacts',1,NULL);
INSERT INTO "runs" VALUES('c48064300c8946b7ab3b41d3a5a34e6a','halving: 4396c3c4, 6bec53dd, 92f0c407','UNKNOWN','','','root','FINISHED',1798687268538,1798687290211,'','active','{folder}/mlruns/1/c48064300c8946b7ab3b41d3a5a34e6a/artifacts',1,NULL);
INSERT INTO "runs" VALUES('519c1d82be2f4efe8d845dcdd6cf984e','4396c3c4','UNKNOWN','','','root','FINISHED',1798687268538,1798687290211,'','active','{folder}/mlruns/1/519c1d82be2f4efe8d845dcdd6cf984e/artifacts',1,NULL);
INSERT INTO "runs" VALUES('4cd20b3b1df3437b849f8a9225e5971d','6bec53dd','UNKNOWN','','','root','FINISHED',1798687268538,1798687290211,'','active','{folder}/mlruns/1/4cd20b3b1df3437b849f8a9225e5971d/artifacts',1,NULL);
INSERT INTO "runs" VALUES('376ecaccb3124beab23938a23f43f7e2','92f0c407','UNKNOWN','','','root','FINISHED',1798687268538,1798687290211,'','active','{folder}/mlruns/1/376ecaccb3124beab23938a23f43f7e2/artifacts',1,NULL);
INSERT INTO "runs" VALUES('ba3f301f330547cc959efe7346ee3213','halving: 4396c3c4, ab0d2e44, 6bec53dd','UNKNOWN','','','root','FINISHED',1798687290790,1798687312088,'','active','{folder}/mlruns/1/ba3f301f330547cc959efe7346ee3213/artifacts',1,NULL);
INSERT INTO "runs" VALUES('f51b5c0090574e64a2d48e1013aaf215','4396c3c4','UNKNOWN','','','root','FINISHED',1798687290790,1798687312088,'','active','{folder}/mlruns/1/f51b5c0090574e64a2d48e1013aaf215/artifacts',1,NULL);
INSERT INTO "runs" VALUES('680ec9037032429ca803c82c5e36d0cb','ab0d2e44','UNKNOWN','','','root','FINISHED',1798687290790,1798687312088,'','active','{folder}/mlruns/1/680ec9037032429ca803c82c5e36d0cb/artifacts',1,NULL);
INSERT INTO "runs" VALUES('f3cbe6b0bfa14e4baced94e150333685','6bec53dd','UNKNOWN','','','root','FINISHED',1798687290790,1798687312088,'','active','{folder}/mlruns/1/f3cbe6b0bfa14e4baced94e150333685/artifacts',1,NULL);
INSERT INTO "runs" VALUES('be2c58471f6743ed86861cb31312680a','confirming: 4396c3c4, ab0d2e44','UNKNOWN','','','root','FINISHED',1798687312874,1798687323308,'','active','{folder}/mlruns/1/be2c58471f6743ed86861cb31312680a/artifacts',1,NULL);
INSERT INTO "runs" VALUES('20ffdbe3f08048b4a201592322bfe309','4396c3c4','UNKNOWN','','','root','FINISHED',1798687312874,1798687323308,'','active','{folder}/mlruns/1/20ffdbe3f08048b4a201592322bfe309/artifacts',1,NULL);
INSERT INTO "runs" VALUES('148b69be0e0449a785f7c0065560d430','ab0d2e44','UNKNOWN','','','root','FINISHED',1798687312874,1798687323308,'','active','{folder}/mlruns/1/148b69be0e0449a785f7c0065560d430/artifacts',1,NULL);
INSERT INTO "runs" VALUES('09b1721bb5cd4be1b41674fb6b63a60e','nightly','UNKNOWN','','','root','FINISHED',1798687326407,1798687334726,'','active','{folder}/mlruns/1/09b1721bb5cd4be1b41674fb6b63a60e/artifacts',1,NULL);
INSERT INTO "runs" VALUES('2539a131cd97446ca5c015e63bf016d4','microbench: baseline, int8wo','UNKNOWN','','','root','FINISHED',1798687329088,1798687330617,'','active','{folder}/mlruns/1/2539a131cd97446ca5c015e63bf016d4/artifacts',1,NULL);
INSERT INTO "runs" VALUES('826ac14aae5f4defb7a932cef87ad9b5','baseline','UNKNOWN','','','root','FINISHED',1798687329088,1798687330617,'','active','{folder}/mlruns/1/826ac14aae5f4defb7a932cef87ad9b5/artifacts',1,NULL);
INSERT INTO "runs" VALUES('20bf1b45ea634c0086de728174c11500','int8wo','UNKNOWN','','','root','FINISHED',1798687329088,1798687330617,'','active','{folder}/mlruns/1/20bf1b45ea634c0086de728174c11500/artifacts',1,NULL);
INSERT INTO "runs" VALUES('e6fe3fa11b25486da00209f4e5ba4257','microbench baseline linear dtype=float32 compile=false device=cpu threads=1','UNKNOWN','','','root','FINISHED',1798687333033,1798687334585,'','active','{folder}/mlruns/1/e6fe3fa11b25486da00209f4e5ba4257/artifacts',1,NULL);
INSERT INTO "runs" VALUES('deed4a8601fe4861bec265e0cbe04227','waiting','UNKNOWN','','','root','RUNNING',1798687337726,NULL,'','active','{folder}/mlruns/1/deed4a8601fe4861bec265e0cbe04227/artifacts',1,NULL);
INSERT INTO "runs" VALUES('48c2ed68816442bcae33f37a9c04fadf','microbench: baseline, int8wo','UNKNOWN','','','root','FINISHED',1798687340376,1798687342531,'','active','{folder}/mlruns/1/48c2ed68816442bcae33f37a9c04fadf/artifacts',1,NULL);
INSERT INTO "runs" VALUES('e1fcb67287f3478aae620391c1627e24','baseline','UNKNOWN','','','root','FINISHED',1798687340376,1798687342531,'','active','{folder}/mlruns/1/e1fcb67287f3478aae620391c1627e24/artifacts',1,NULL);
INSERT INTO "runs" VALUES('c1c2c49bbd7b479dab255d532fc2266b','int8wo','UNKNOWN','','','root','FINISHED',1798687340376,1798687342531,'','active','{folder}/mlruns/1/c1c2c49bbd7b479dab255d532fc2266b/artifacts',1,NULL);
INSERT INTO "runs" VALUES('fa5c3845a1cc4657937db17ef3f4ac91','microbench baseline linear compile=false device=cpu threads=1','UNKNOWN','','','root','RUNNING',1798687350614,NULL,'','active','{folder}/mlruns/1/fa5c3845a1cc4657937db17ef3f4ac91/artifacts',1,NULL);
CREATE TABLE scheduler_leases (
	lease_key VARCHAR(255) NOT NULL, 
	acquired_at BIGINT NOT NULL, 
	ttl_seconds INTEGER NOT NULL, 
	CONSTRAINT scheduler_leases_pk PRIMARY KEY (lease_key)
);
CREATE TABLE scorer_versions (
	scorer_id VARCHAR(36) NOT NULL, 
	scorer_version INTEGER NOT NULL, 
	serialized_scorer TEXT NOT NULL, 
	creation_time BIGINT, 
	CONSTRAINT scorer_version_pk PRIMARY KEY (scorer_id, scorer_version), 
	CONSTRAINT fk_scorer_versions_scorer_id FOREIGN KEY(scorer_id) REFERENCES scorers (scorer_id) ON DELETE CASCADE
);
CREATE TABLE scorers (
	experiment_id INTEGER NOT NULL, 
	scorer_name VARCHAR(256) NOT NULL, 
	scorer_id VARCHAR(36) NOT NULL, 
	CONSTRAINT scorer_pk PRIMARY KEY (scorer_id), 
	CONSTRAINT fk_scorers_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id) ON DELETE CASCADE
);
CREATE TABLE "secrets" (
	secret_id VARCHAR(36) NOT NULL, 
	secret_name VARCHAR(255) NOT NULL, 
	encrypted_value BLOB NOT NULL, 
	wrapped_dek BLOB NOT NULL, 
	kek_version INTEGER NOT NULL, 
	masked_value VARCHAR(500) NOT NULL, 
	provider VARCHAR(64), 
	auth_config TEXT, 
	description TEXT, 
	created_by VARCHAR(255), 
	created_at BIGINT NOT NULL, 
	last_updated_by VARCHAR(255), 
	last_updated_at BIGINT NOT NULL, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT secrets_pk PRIMARY KEY (secret_id), 
	CONSTRAINT uq_secrets_workspace_secret_name UNIQUE (workspace, secret_name)
);
CREATE TABLE skill_aliases (
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	organization VARCHAR(64) DEFAULT '' NOT NULL, 
	name VARCHAR(128) NOT NULL, 
	alias VARCHAR(256) NOT NULL, 
	version INTEGER NOT NULL, 
	CONSTRAINT skill_aliases_pk PRIMARY KEY (workspace, organization, name, alias), 
	CONSTRAINT skill_aliases_skill_fkey FOREIGN KEY(workspace, organization, name) REFERENCES skills (workspace, organization, name) ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE skill_tags (
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	organization VARCHAR(64) DEFAULT '' NOT NULL, 
	name VARCHAR(128) NOT NULL, 
	"key" VARCHAR(250) NOT NULL, 
	value TEXT, 
	CONSTRAINT skill_tags_pk PRIMARY KEY (workspace, organization, name, "key"), 
	CONSTRAINT skill_tags_skill_fkey FOREIGN KEY(workspace, organization, name) REFERENCES skills (workspace, organization, name) ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE skill_version_tags (
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	organization VARCHAR(64) DEFAULT '' NOT NULL, 
	name VARCHAR(128) NOT NULL, 
	version INTEGER NOT NULL, 
	"key" VARCHAR(250) NOT NULL, 
	value TEXT, 
	CONSTRAINT skill_version_tags_pk PRIMARY KEY (workspace, organization, name, version, "key"), 
	CONSTRAINT skill_version_tags_version_fkey FOREIGN KEY(workspace, organization, name, version) REFERENCES skill_versions (workspace, organization, name, version) ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE skill_versions (
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	organization VARCHAR(64) DEFAULT '' NOT NULL, 
	name VARCHAR(128) NOT NULL, 
	version INTEGER NOT NULL, 
	source_type VARCHAR(20), 
	source VARCHAR(2048), 
	ref VARCHAR(2048), 
	subpath VARCHAR(2048), 
	digest VARCHAR(64), 
	status VARCHAR(20) DEFAULT 'active' NOT NULL, 
	created_by VARCHAR(256), 
	last_updated_by VARCHAR(256), 
	created_at BIGINT NOT NULL, 
	last_updated_at BIGINT NOT NULL, 
	CONSTRAINT skill_versions_pk PRIMARY KEY (workspace, organization, name, version), 
	CONSTRAINT skill_versions_skill_fkey FOREIGN KEY(workspace, organization, name) REFERENCES skills (workspace, organization, name) ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE skills (
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	organization VARCHAR(64) DEFAULT '' NOT NULL, 
	name VARCHAR(128) NOT NULL, 
	description TEXT, 
	icons JSON, 
	search_text TEXT, 
	created_by VARCHAR(256), 
	last_updated_by VARCHAR(256), 
	created_at BIGINT NOT NULL, 
	last_updated_at BIGINT NOT NULL, 
	CONSTRAINT skills_pk PRIMARY KEY (workspace, organization, name)
);
CREATE TABLE span_metrics (
	trace_id VARCHAR(50) NOT NULL, 
	span_id VARCHAR(50) NOT NULL, 
	"key" VARCHAR(250) NOT NULL, 
	value FLOAT, 
	CONSTRAINT span_metrics_pk PRIMARY KEY (trace_id, span_id, "key"), 
	CONSTRAINT fk_span_metrics_span FOREIGN KEY(trace_id, span_id) REFERENCES spans (trace_id, span_id) ON DELETE CASCADE
);
CREATE TABLE "spans" (
	trace_id VARCHAR(50) NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	span_id VARCHAR(50) NOT NULL, 
	parent_span_id VARCHAR(50), 
	name TEXT, 
	type VARCHAR(500), 
	status VARCHAR(50) NOT NULL, 
	start_time_unix_nano BIGINT NOT NULL, 
	end_time_unix_nano BIGINT, 
	duration_ns BIGINT GENERATED ALWAYS AS (end_time_unix_nano - start_time_unix_nano) STORED, 
	content TEXT NOT NULL, 
	input_cost FLOAT, 
	output_cost FLOAT, 
	total_cost FLOAT, 
	model_name VARCHAR(500), 
	model_provider VARCHAR(500), 
	CONSTRAINT spans_pk PRIMARY KEY (trace_id, span_id), 
	CONSTRAINT fk_spans_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id), 
	CONSTRAINT fk_spans_trace_id FOREIGN KEY(trace_id) REFERENCES trace_info (request_id) ON DELETE CASCADE
);
CREATE TABLE sql_assessment_daily_rollups (
	id INTEGER NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	rollup_day DATE NOT NULL, 
	metric_name VARCHAR(250) NOT NULL, 
	grouping_set VARCHAR(50) NOT NULL, 
	sample_count BIGINT NOT NULL, 
	sum_value FLOAT, 
	min_value FLOAT, 
	max_value FLOAT, 
	CONSTRAINT sql_assessment_daily_rollups_pk PRIMARY KEY (id)
);
CREATE TABLE sql_span_cost_daily_rollups (
	id INTEGER NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	rollup_day DATE NOT NULL, 
	metric_name VARCHAR(250) NOT NULL, 
	grouping_set VARCHAR(50) NOT NULL, 
	model_name VARCHAR(500), 
	model_provider VARCHAR(500), 
	sample_count BIGINT NOT NULL, 
	sum_value FLOAT, 
	min_value FLOAT, 
	max_value FLOAT, 
	CONSTRAINT sql_span_cost_daily_rollups_pk PRIMARY KEY (id)
);
CREATE TABLE sql_trace_metric_daily_rollups (
	id INTEGER NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	rollup_day DATE NOT NULL, 
	metric_name VARCHAR(250) NOT NULL, 
	grouping_set VARCHAR(50) NOT NULL, 
	trace_status VARCHAR(50), 
	sample_count BIGINT NOT NULL, 
	sum_value FLOAT, 
	min_value FLOAT, 
	max_value FLOAT, 
	p50_value FLOAT, 
	p90_value FLOAT, 
	p99_value FLOAT, 
	CONSTRAINT sql_trace_metric_daily_rollups_pk PRIMARY KEY (id)
);
CREATE TABLE sql_trace_rollup_rebuild_queue (
	experiment_id INTEGER NOT NULL, 
	rollup_day DATE NOT NULL, 
	rollup_family VARCHAR(50) NOT NULL, 
	CONSTRAINT sql_trace_rollup_rebuild_queue_pk PRIMARY KEY (experiment_id, rollup_day, rollup_family)
);
CREATE TABLE "tags" (
	"key" VARCHAR(250) NOT NULL, 
	value VARCHAR(8000), 
	run_uuid VARCHAR(32) NOT NULL, 
	CONSTRAINT tag_pk PRIMARY KEY ("key", run_uuid), 
	FOREIGN KEY(run_uuid) REFERENCES runs (run_uuid)
);
INSERT INTO "tags" VALUES('benchtrack.key','fd90c9d0f96b479c9b92bfd19fd96cd9','54e0f934e4594340b820c27aff26a36c');
INSERT INTO "tags" VALUES('benchtrack.workload','custom','54e0f934e4594340b820c27aff26a36c');
INSERT INTO "tags" VALUES('benchtrack.invocation','fd90c9d0f96b479c9b92bfd19fd96cd9','54e0f934e4594340b820c27aff26a36c');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/custom.json','54e0f934e4594340b820c27aff26a36c');
INSERT INTO "tags" VALUES('mlflow.user','root','54e0f934e4594340b820c27aff26a36c');
INSERT INTO "tags" VALUES('benchtrack.role','parent','54e0f934e4594340b820c27aff26a36c');
INSERT INTO "tags" VALUES('benchtrack.full_name','sleeper.py device=cpu threads=1 ms=12 and 1 more','54e0f934e4594340b820c27aff26a36c');
INSERT INTO "tags" VALUES('benchtrack.state','finished','54e0f934e4594340b820c27aff26a36c');
INSERT INTO "tags" VALUES('mlflow.runName','custom sleeper.py: ms=12, ms=36','54e0f934e4594340b820c27aff26a36c');
INSERT INTO "tags" VALUES('benchtrack.key','fd90c9d0f96b479c9b92bfd19fd96cd9-0','4a026a2401a640c9ae87ff187506f738');
INSERT INTO "tags" VALUES('benchtrack.workload','custom','4a026a2401a640c9ae87ff187506f738');
INSERT INTO "tags" VALUES('benchtrack.invocation','fd90c9d0f96b479c9b92bfd19fd96cd9','4a026a2401a640c9ae87ff187506f738');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/custom.json','4a026a2401a640c9ae87ff187506f738');
INSERT INTO "tags" VALUES('mlflow.user','root','4a026a2401a640c9ae87ff187506f738');
INSERT INTO "tags" VALUES('mlflow.parentRunId','54e0f934e4594340b820c27aff26a36c','4a026a2401a640c9ae87ff187506f738');
INSERT INTO "tags" VALUES('benchtrack.role','variant','4a026a2401a640c9ae87ff187506f738');
INSERT INTO "tags" VALUES('benchtrack.position','0','4a026a2401a640c9ae87ff187506f738');
INSERT INTO "tags" VALUES('benchtrack.settings','2d0f8128e0145e41','4a026a2401a640c9ae87ff187506f738');
INSERT INTO "tags" VALUES('benchtrack.full_name','sleeper.py device=cpu threads=1 ms=12','4a026a2401a640c9ae87ff187506f738');
INSERT INTO "tags" VALUES('benchtrack.state','finished','4a026a2401a640c9ae87ff187506f738');
INSERT INTO "tags" VALUES('mlflow.runName','ms=12','4a026a2401a640c9ae87ff187506f738');
INSERT INTO "tags" VALUES('benchtrack.key','fd90c9d0f96b479c9b92bfd19fd96cd9-1','58d15a5df5eb4376836a6ac5285ca85e');
INSERT INTO "tags" VALUES('benchtrack.workload','custom','58d15a5df5eb4376836a6ac5285ca85e');
INSERT INTO "tags" VALUES('benchtrack.invocation','fd90c9d0f96b479c9b92bfd19fd96cd9','58d15a5df5eb4376836a6ac5285ca85e');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/custom.json','58d15a5df5eb4376836a6ac5285ca85e');
INSERT INTO "tags" VALUES('mlflow.user','root','58d15a5df5eb4376836a6ac5285ca85e');
INSERT INTO "tags" VALUES('mlflow.parentRunId','54e0f934e4594340b820c27aff26a36c','58d15a5df5eb4376836a6ac5285ca85e');
INSERT INTO "tags" VALUES('benchtrack.role','variant','58d15a5df5eb4376836a6ac5285ca85e');
INSERT INTO "tags" VALUES('benchtrack.position','1','58d15a5df5eb4376836a6ac5285ca85e');
INSERT INTO "tags" VALUES('benchtrack.settings','5ab9f99dc0008c0f','58d15a5df5eb4376836a6ac5285ca85e');
INSERT INTO "tags" VALUES('benchtrack.full_name','sleeper.py device=cpu threads=1 ms=36','58d15a5df5eb4376836a6ac5285ca85e');
INSERT INTO "tags" VALUES('benchtrack.state','finished','58d15a5df5eb4376836a6ac5285ca85e');
INSERT INTO "tags" VALUES('mlflow.runName','ms=36','58d15a5df5eb4376836a6ac5285ca85e');
INSERT INTO "tags" VALUES('mlflow.note.content','### ms=12 is the baseline: latency_ms 12.3

- **overall** ms=12 is the fastest: ms=36 is 2.93x slower
- **method** custom on cpu, 1 thread; 2 rounds of 2 samples; ± is the 95% interval

| case ​|status ​|latency_ms ​|peak_memory_mib |
|---|---|--:|--:|
| default ​|ok ​|12.3 ±23% ​|0.141 |

To repeat it:

```
benchtrack run custom \
  --target={folder}/sleeper.py:build --device=cpu \
  --threads=1 --samples=2 --warmup=1 --set=ms=12 --rounds=2
```
','4a026a2401a640c9ae87ff187506f738');
INSERT INTO "tags" VALUES('mlflow.note.content','### ms=36 against ms=12: 2.93x slower

- **verdict** worse: latency_ms 2.93x slower [2.40, 3.57]
- **overall** ms=12 is the fastest: ms=36 is 2.93x slower
- **baseline** ms=12 (4a026a24)
- **method** custom on cpu, 1 thread; 2 rounds of 2 samples; ± is the 95% interval

| case ​|status ​|latency_ms ​|peak_memory_mib |
|---|---|--:|--:|
| default ​|ok ​|36.2 ±0.6% ​|0.141 |

To repeat it:

```
benchtrack run custom \
  --target={folder}/sleeper.py:build --device=cpu \
  --threads=1 --samples=2 --warmup=1 --set=ms=36 --rounds=2
```
','58d15a5df5eb4376836a6ac5285ca85e');
INSERT INTO "tags" VALUES('mlflow.note.content','### ms=12 is the fastest: ms=36 is 2.93x slower

custom of sleeper.py on cpu, 1 thread

| variant ​|speed ​|verdict ​|latency_ms ​|peak MiB |
|---|---|---|--:|--:|
| ms=12 ​|baseline ​| ​|12.3 ​|0.141 |
| ms=36 ​|2.93x slower [2.40, 3.57] ​|worse ​|36.2 ​|0.141 |

- **baseline** ms=12 (4a026a24)
- **candidate** ms=36 (58d15a5d)
- **differs** config.set.ms: 12 -> 36
- **method** 2 rounds, taking turns; 95% intervals, margin 2%
- **note** the output was not checked: the function returns None; return its result to have it checked

To repeat it:

```
benchtrack run custom \
  --target={folder}/sleeper.py:build --set=ms=12 \
  --set=ms=36 --device=cpu --threads=1 --rounds=2 \
  --samples=2 --warmup=1
```
','54e0f934e4594340b820c27aff26a36c');
INSERT INTO "tags" VALUES('benchtrack.tag.custom','1798687022053 custom','4a026a2401a640c9ae87ff187506f738');
INSERT INTO "tags" VALUES('benchtrack.tag.custom','1798687022053 custom','58d15a5df5eb4376836a6ac5285ca85e');
INSERT INTO "tags" VALUES('benchtrack.baseline','custom','4a026a2401a640c9ae87ff187506f738');
INSERT INTO "tags" VALUES('benchtrack.baseline','custom','54e0f934e4594340b820c27aff26a36c');
INSERT INTO "tags" VALUES('benchtrack.baseline','custom','58d15a5df5eb4376836a6ac5285ca85e');
INSERT INTO "tags" VALUES('benchtrack.key','74f58da34905471a8468266628b4f1a4','2a3a595aa5404331bc7f7f07ff734c06');
INSERT INTO "tags" VALUES('benchtrack.workload','custom','2a3a595aa5404331bc7f7f07ff734c06');
INSERT INTO "tags" VALUES('benchtrack.invocation','74f58da34905471a8468266628b4f1a4','2a3a595aa5404331bc7f7f07ff734c06');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/custom-cases.json','2a3a595aa5404331bc7f7f07ff734c06');
INSERT INTO "tags" VALUES('mlflow.user','root','2a3a595aa5404331bc7f7f07ff734c06');
INSERT INTO "tags" VALUES('benchtrack.role','parent','2a3a595aa5404331bc7f7f07ff734c06');
INSERT INTO "tags" VALUES('benchtrack.full_name','scaler.py device=cpu threads=1 factor=1 and 1 more','2a3a595aa5404331bc7f7f07ff734c06');
INSERT INTO "tags" VALUES('benchtrack.state','finished','2a3a595aa5404331bc7f7f07ff734c06');
INSERT INTO "tags" VALUES('mlflow.runName','custom scaler.py: factor=1, factor=2','2a3a595aa5404331bc7f7f07ff734c06');
INSERT INTO "tags" VALUES('benchtrack.key','74f58da34905471a8468266628b4f1a4-0','4d0407ef648d4ffca96abcd98a02b5af');
INSERT INTO "tags" VALUES('benchtrack.workload','custom','4d0407ef648d4ffca96abcd98a02b5af');
INSERT INTO "tags" VALUES('benchtrack.invocation','74f58da34905471a8468266628b4f1a4','4d0407ef648d4ffca96abcd98a02b5af');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/custom-cases.json','4d0407ef648d4ffca96abcd98a02b5af');
INSERT INTO "tags" VALUES('mlflow.user','root','4d0407ef648d4ffca96abcd98a02b5af');
INSERT INTO "tags" VALUES('mlflow.parentRunId','2a3a595aa5404331bc7f7f07ff734c06','4d0407ef648d4ffca96abcd98a02b5af');
INSERT INTO "tags" VALUES('benchtrack.role','variant','4d0407ef648d4ffca96abcd98a02b5af');
INSERT INTO "tags" VALUES('benchtrack.position','0','4d0407ef648d4ffca96abcd98a02b5af');
INSERT INTO "tags" VALUES('benchtrack.settings','b93455780b84b5a2','4d0407ef648d4ffca96abcd98a02b5af');
INSERT INTO "tags" VALUES('benchtrack.full_name','scaler.py device=cpu threads=1 factor=1','4d0407ef648d4ffca96abcd98a02b5af');
INSERT INTO "tags" VALUES('benchtrack.state','finished','4d0407ef648d4ffca96abcd98a02b5af');
INSERT INTO "tags" VALUES('mlflow.runName','factor=1','4d0407ef648d4ffca96abcd98a02b5af');
INSERT INTO "tags" VALUES('benchtrack.key','74f58da34905471a8468266628b4f1a4-1','a3428ff4c81c4d22961385055a126c60');
INSERT INTO "tags" VALUES('benchtrack.workload','custom','a3428ff4c81c4d22961385055a126c60');
INSERT INTO "tags" VALUES('benchtrack.invocation','74f58da34905471a8468266628b4f1a4','a3428ff4c81c4d22961385055a126c60');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/custom-cases.json','a3428ff4c81c4d22961385055a126c60');
INSERT INTO "tags" VALUES('mlflow.user','root','a3428ff4c81c4d22961385055a126c60');
INSERT INTO "tags" VALUES('mlflow.parentRunId','2a3a595aa5404331bc7f7f07ff734c06','a3428ff4c81c4d22961385055a126c60');
INSERT INTO "tags" VALUES('benchtrack.role','variant','a3428ff4c81c4d22961385055a126c60');
INSERT INTO "tags" VALUES('benchtrack.position','1','a3428ff4c81c4d22961385055a126c60');
INSERT INTO "tags" VALUES('benchtrack.settings','5076bcb47482a44a','a3428ff4c81c4d22961385055a126c60');
INSERT INTO "tags" VALUES('benchtrack.full_name','scaler.py device=cpu threads=1 factor=2','a3428ff4c81c4d22961385055a126c60');
INSERT INTO "tags" VALUES('benchtrack.state','finished','a3428ff4c81c4d22961385055a126c60');
INSERT INTO "tags" VALUES('mlflow.runName','factor=2','a3428ff4c81c4d22961385055a126c60');
INSERT INTO "tags" VALUES('mlflow.note.content','### factor=1 is the baseline: latency_ms 7.23e-04; the mean of 2 cases

- **overall** factor=2 and factor=1 tie so far: factor=2 looks 1.06x faster, output_error 1
- **method** custom on cpu, 1 thread; 2 rounds of 2 samples; ± is the 95% interval

| case ​|status ​|latency_ms ​|peak_memory_mib |
|---|---|--:|--:|
| n4 ​|ok ​|7.77e-04 (very noisy) ​|0.0977 |
| n8 ​|ok ​|6.72e-04 (very noisy) ​|0.111 |

- **note** 7 of 8 turns were disturbed by other processes on its cores; 7 are in the figures

To repeat it:

```
benchtrack run custom \
  --target={folder}/scaler.py:build --device=cpu \
  --threads=1 --samples=2 --warmup=1 --cases=n=4 --cases=n=8 \
  --set=factor=1 --rounds=2
```
','4d0407ef648d4ffca96abcd98a02b5af');
INSERT INTO "tags" VALUES('mlflow.note.content','### factor=2 against factor=1: output differs (error 1, cosine 1), speed unclear (looks 1.06x faster; at most 7.7x slower)

- **verdict** unclear: latency_ms 1.06x faster [very wide]
- **overall** factor=2 and factor=1 tie so far: factor=2 looks 1.06x faster, output_error 1
- **baseline** factor=1 (4d0407ef)
- **method** custom on cpu, 1 thread; 2 rounds of 2 samples; ± is the 95% interval

| case ​|status ​|latency_ms ​|peak_memory_mib |
|---|---|--:|--:|
| n4 ​|ok ​|7.84e-04 (very noisy) ​|0.0976 |
| n8 ​|ok ​|5.97e-04 (very noisy) ​|0.109 |

- **note** 7 of 8 turns were disturbed by other processes on its cores; 7 are in the figures

To repeat it:

```
benchtrack run custom \
  --target={folder}/scaler.py:build --device=cpu \
  --threads=1 --samples=2 --warmup=1 --cases=n=4 --cases=n=8 \
  --set=factor=2 --rounds=2
```
','a3428ff4c81c4d22961385055a126c60');
INSERT INTO "tags" VALUES('mlflow.note.content','### factor=2 and factor=1 tie so far: factor=2 looks 1.06x faster, output_error 1

custom of scaler.py on cpu, 1 thread; 2 cases: mean speed, largest memory

| variant ​|speed ​|verdict ​|latency_ms ​|peak MiB ​|output_error |
|---|---|---|--:|--:|---|
| factor=2 ​|1.06x faster [very wide] ​|unclear ​|6.84e-04 ​|0.109 ​|1 worse |
| factor=1 ​|baseline ​| ​|7.23e-04 ​|0.111 ​|0 |

| case ​|metric ​|baseline ​|candidate ​|change [interval] ​|verdict |
|---|---|--:|--:|---|---|
| n4 ​|latency_ms ​|7.77e-04 ​|7.84e-04 ​|1.01x slower [very wide] ​|unclear |
|  ​|peak_memory_mib ​|0.0977 ​|0.0976 ​| ​| |
|  ​|output_error ​|0 ​|1 ​|&#45; ​|worse |
|  ​|output_cosine ​|1 ​|1 ​|&#45; ​|same |
| n8 ​|latency_ms ​|6.72e-04 ​|5.97e-04 ​|1.13x faster [0.75, 1.69] ​|unclear |
|  ​|peak_memory_mib ​|0.111 ​|0.109 ​| ​| |
|  ​|output_error ​|0 ​|1 ​|&#45; ​|worse |
|  ​|output_cosine ​|1 ​|1 ​|&#45; ​|same |
| geomean ​|latency_ms ​|7.23e-04 ​|6.84e-04 ​|1.06x faster [very wide] ​|unclear |
|  ​|peak_memory_mib ​|0.104 ​|0.103 ​| ​| |

- **baseline** factor=1 (4d0407ef)
- **candidate** factor=2 (a3428ff4)
- **differs** config.set.factor: 1 -> 2
- **method** 2 rounds, taking turns; 95% intervals, margin 2%
- **unclear** factor=2 is at most 7.7x slower
- **note** the output differs: the error is 1, and --tolerance is 0.0001
- **note** 7 of 8 turns were disturbed by other processes on its cores; 7 are in the figures

To repeat it:

```
benchtrack run custom \
  --target={folder}/scaler.py:build --set=factor=1 \
  --set=factor=2 --cases=n=4 --cases=n=8 --device=cpu \
  --threads=1 --rounds=2 --samples=2 --warmup=1
```
','2a3a595aa5404331bc7f7f07ff734c06');
INSERT INTO "tags" VALUES('benchtrack.tag.custom-cases','1798687035264 custom-cases','4d0407ef648d4ffca96abcd98a02b5af');
INSERT INTO "tags" VALUES('benchtrack.tag.custom-cases','1798687035264 custom-cases','a3428ff4c81c4d22961385055a126c60');
INSERT INTO "tags" VALUES('benchtrack.baseline','custom-cases','2a3a595aa5404331bc7f7f07ff734c06');
INSERT INTO "tags" VALUES('benchtrack.baseline','custom-cases','4d0407ef648d4ffca96abcd98a02b5af');
INSERT INTO "tags" VALUES('benchtrack.baseline','custom-cases','a3428ff4c81c4d22961385055a126c60');
INSERT INTO "tags" VALUES('benchtrack.key','70d7802856874e18b2666dbed0f7e95d','c9a41c9716804e7f8b7bd65eff864d3d');
INSERT INTO "tags" VALUES('benchtrack.workload','inference','c9a41c9716804e7f8b7bd65eff864d3d');
INSERT INTO "tags" VALUES('benchtrack.invocation','70d7802856874e18b2666dbed0f7e95d','c9a41c9716804e7f8b7bd65eff864d3d');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/inference.json','c9a41c9716804e7f8b7bd65eff864d3d');
INSERT INTO "tags" VALUES('mlflow.user','root','c9a41c9716804e7f8b7bd65eff864d3d');
INSERT INTO "tags" VALUES('benchtrack.role','parent','c9a41c9716804e7f8b7bd65eff864d3d');
INSERT INTO "tags" VALUES('benchtrack.full_name','distilgpt2 none dtype=bfloat16 device=cpu threads=1 and 1 more','c9a41c9716804e7f8b7bd65eff864d3d');
INSERT INTO "tags" VALUES('benchtrack.state','finished','c9a41c9716804e7f8b7bd65eff864d3d');
INSERT INTO "tags" VALUES('mlflow.runName','inference distilgpt2: bfloat16, float32','c9a41c9716804e7f8b7bd65eff864d3d');
INSERT INTO "tags" VALUES('benchtrack.key','70d7802856874e18b2666dbed0f7e95d-0','22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "tags" VALUES('benchtrack.workload','inference','22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "tags" VALUES('benchtrack.invocation','70d7802856874e18b2666dbed0f7e95d','22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/inference.json','22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "tags" VALUES('mlflow.user','root','22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "tags" VALUES('mlflow.parentRunId','c9a41c9716804e7f8b7bd65eff864d3d','22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "tags" VALUES('benchtrack.role','variant','22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "tags" VALUES('benchtrack.position','0','22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "tags" VALUES('benchtrack.settings','4ccfdc2888e46bda','22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "tags" VALUES('benchtrack.full_name','distilgpt2 none dtype=bfloat16 device=cpu threads=1','22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "tags" VALUES('benchtrack.state','finished','22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "tags" VALUES('mlflow.runName','bfloat16','22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "tags" VALUES('benchtrack.key','70d7802856874e18b2666dbed0f7e95d-1','7b883e2be99141579e6393f1e973c421');
INSERT INTO "tags" VALUES('benchtrack.workload','inference','7b883e2be99141579e6393f1e973c421');
INSERT INTO "tags" VALUES('benchtrack.invocation','70d7802856874e18b2666dbed0f7e95d','7b883e2be99141579e6393f1e973c421');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/inference.json','7b883e2be99141579e6393f1e973c421');
INSERT INTO "tags" VALUES('mlflow.user','root','7b883e2be99141579e6393f1e973c421');
INSERT INTO "tags" VALUES('mlflow.parentRunId','c9a41c9716804e7f8b7bd65eff864d3d','7b883e2be99141579e6393f1e973c421');
INSERT INTO "tags" VALUES('benchtrack.role','variant','7b883e2be99141579e6393f1e973c421');
INSERT INTO "tags" VALUES('benchtrack.position','1','7b883e2be99141579e6393f1e973c421');
INSERT INTO "tags" VALUES('benchtrack.settings','6d60e0bb36d948d0','7b883e2be99141579e6393f1e973c421');
INSERT INTO "tags" VALUES('benchtrack.full_name','distilgpt2 none dtype=float32 device=cpu threads=1','7b883e2be99141579e6393f1e973c421');
INSERT INTO "tags" VALUES('benchtrack.state','finished','7b883e2be99141579e6393f1e973c421');
INSERT INTO "tags" VALUES('mlflow.runName','float32','7b883e2be99141579e6393f1e973c421');
INSERT INTO "tags" VALUES('mlflow.note.content','### bfloat16 is the baseline: total_ms 132.7, ttft_ms 54.1, decode_tokens_per_s 25.9; the mean of 2 cases

- **overall** bfloat16 and float32 tie so far: float32 looks 1.54x slower, 100% larger, quality unclear
- **method** inference on cpu, 1 thread; 2 rounds of 2 samples; ± is the 95% interval

| case ​|status ​|total_ms ​|ttft_ms ​|decode_tokens_per_s ​|peak_memory_mib |
|---|---|--:|--:|--:|--:|
| ctx8-b1 ​|ok ​|127.0 (very noisy) ​|49.1 (very noisy) ​|25.8 (very noisy) ​|168.8 |
| ctx16-b1 ​|ok ​|138.7 (very noisy) ​|59.6 ±41% ​|26.1 (very noisy) ​|171.7 |

- **figures** weights_mib 156.2, perplexity 48.3, load_s 1.43
- **note** 8 of 8 turns were disturbed by other processes on its cores; 8 are in the figures

To repeat it:

```
benchtrack run inference --model=distilbert/distilgpt2 \
  --cache=dynamic --context-lengths=8,16 --batch-sizes=1 \
  --max-new-tokens=3 \
  --quality-text={folder}/text.txt --device=cpu \
  --threads=1 --samples=2 --warmup=1 --rounds=2
```
','22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "tags" VALUES('mlflow.note.content','### float32 against bfloat16: speed unclear (looks 1.54x slower; at most 4.3x slower), 100% larger, 89% more peak memory, perplexity -2%, top-1 agreement 88.2%, KL divergence 0.0074

- **verdict** unclear: total_ms 1.54x slower [0.56, 4.23]
- **overall** bfloat16 and float32 tie so far: float32 looks 1.54x slower, 100% larger, quality unclear
- **baseline** bfloat16 (22ae078e)
- **method** inference on cpu, 1 thread; 2 rounds of 2 samples; ± is the 95% interval

| case ​|status ​|total_ms ​|ttft_ms ​|decode_tokens_per_s ​|peak_memory_mib |
|---|---|--:|--:|--:|--:|
| ctx8-b1 ​|ok ​|175.6 (very noisy) ​|86.2 (very noisy) ​|22.5 (very noisy) ​|321.4 |
| ctx16-b1 ​|ok ​|237.4 (very noisy) ​|129.6 (very noisy) ​|18.9 (very noisy) ​|324.8 |

- **figures** weights_mib 312.5, perplexity 47.1, load_s 3.74
- **note** 8 of 8 turns were disturbed by other processes on its cores; 8 are in the figures

To repeat it:

```
benchtrack run inference --model=distilbert/distilgpt2 \
  --dtype=float32 --cache=dynamic --context-lengths=8,16 \
  --batch-sizes=1 --max-new-tokens=3 \
  --quality-text={folder}/text.txt --device=cpu \
  --threads=1 --samples=2 --warmup=1 --rounds=2
```
','7b883e2be99141579e6393f1e973c421');
INSERT INTO "tags" VALUES('mlflow.note.content','### bfloat16 and float32 tie so far: float32 looks 1.54x slower, 100% larger, quality unclear

inference of distilgpt2 on cpu, 1 thread; 2 cases: mean speed, largest memory

| variant ​|speed ​|verdict ​|total_ms ​|ttft_ms ​|peak MiB ​|size MiB ​|perplexity |
|---|---|---|--:|--:|--:|--:|---|
| bfloat16 ​|baseline ​| ​|132.7 ​|54.1 ​|171.7 ​|156.2 ​|48.3 |
| float32 ​|1.54x slower [0.56, 4.23] ​|unclear ​|204.2 ​|105.7 ​|324.8 ​|312.5 ​|47.1 unclear |

| case ​|metric ​|baseline ​|candidate ​|change [interval] ​|verdict |
|---|---|--:|--:|---|---|
| ctx8-b1 ​|total_ms ​|127.0 ​|175.6 ​|1.38x slower [0.59, 3.24] ​|unclear |
|  ​|ttft_ms ​|49.1 ​|86.2 ​|1.76x slower [0.87, 3.56] ​|unclear |
|  ​|decode_tokens_per_s ​|25.8 ​|22.5 ​|1.15x slower [0.51, 2.58] ​|unclear |
|  ​|peak_memory_mib ​|168.8 ​|321.4 ​|&#43;90% [+87%, +94%] ​|worse |
| ctx16-b1 ​|total_ms ​|138.7 ​|237.4 ​|1.71x slower [very wide] ​|unclear |
|  ​|ttft_ms ​|59.6 ​|129.6 ​|2.18x slower [very wide] ​|unclear |
|  ​|decode_tokens_per_s ​|26.1 ​|18.9 ​|1.38x slower [0.73, 2.61] ​|unclear |
|  ​|peak_memory_mib ​|171.7 ​|324.8 ​|&#43;89% [+84%, +94%] ​|worse |
| geomean ​|total_ms ​|132.7 ​|204.2 ​|1.54x slower [0.56, 4.23] ​|unclear |
|  ​|ttft_ms ​|54.1 ​|105.7 ​|1.96x slower [very wide] ​|unclear |
|  ​|decode_tokens_per_s ​|25.9 ​|20.6 ​|1.26x slower [0.61, 2.60] ​|unclear |
|  ​|peak_memory_mib ​|170.3 ​|323.1 ​|&#43;90% [+88%, +92%] ​|worse |
| run ​|weights_mib ​|156.2 ​|312.5 ​|&#43;100% ​|worse |
|  ​|perplexity ​|48.3 ​|47.1 ​|&#45;2% [-8%, +4%] ​|unclear |
|  ​|top1_agreement ​|100.0% ​|88.2% ​|&#91;79.4%, 97.1%] ​|unclear |
|  ​|kl_divergence ​|0 ​|0.00745 ​|&#91;0.00604, 0.00886] ​|same |

- **baseline** bfloat16 (22ae078e)
- **candidate** float32 (7b883e2b)
- **differs** config.dtype: bfloat16 -> float32
- **method** 2 rounds, taking turns; 95% intervals, margin 2%
- **unclear** float32 is at most 4.3x slower
- **note** to settle the quality, give a longer --quality-text; more rounds do not narrow it
- **note** 8 of 8 turns were disturbed by other processes on its cores; 8 are in the figures

To repeat it:

```
benchtrack run inference --model=distilbert/distilgpt2 \
  --dtype=bfloat16,float32 --context-lengths=8,16 \
  --max-new-tokens=3 \
  --quality-text={folder}/text.txt --device=cpu \
  --threads=1 --rounds=2 --samples=2 --warmup=1
```
','c9a41c9716804e7f8b7bd65eff864d3d');
INSERT INTO "tags" VALUES('benchtrack.tag.inference','1798687073699 inference','22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "tags" VALUES('benchtrack.tag.inference','1798687073699 inference','7b883e2be99141579e6393f1e973c421');
INSERT INTO "tags" VALUES('benchtrack.baseline','inference','22ae078e16784d8ca3b0a7cec9c625f4');
INSERT INTO "tags" VALUES('benchtrack.baseline','inference','7b883e2be99141579e6393f1e973c421');
INSERT INTO "tags" VALUES('benchtrack.baseline','inference','c9a41c9716804e7f8b7bd65eff864d3d');
INSERT INTO "tags" VALUES('benchtrack.key','b6d2a4e4cd984c218340ecc7ee671c03','5a63509d31e143a7934c020c22524d31');
INSERT INTO "tags" VALUES('benchtrack.workload','inference','5a63509d31e143a7934c020c22524d31');
INSERT INTO "tags" VALUES('benchtrack.invocation','b6d2a4e4cd984c218340ecc7ee671c03','5a63509d31e143a7934c020c22524d31');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/inference-predicted.json','5a63509d31e143a7934c020c22524d31');
INSERT INTO "tags" VALUES('mlflow.user','root','5a63509d31e143a7934c020c22524d31');
INSERT INTO "tags" VALUES('benchtrack.role','parent','5a63509d31e143a7934c020c22524d31');
INSERT INTO "tags" VALUES('benchtrack.full_name','distilgpt2 none device=cpu threads=1 and 1 more','5a63509d31e143a7934c020c22524d31');
INSERT INTO "tags" VALUES('benchtrack.state','finished','5a63509d31e143a7934c020c22524d31');
INSERT INTO "tags" VALUES('mlflow.runName','inference distilgpt2: none, 4bit','5a63509d31e143a7934c020c22524d31');
INSERT INTO "tags" VALUES('benchtrack.key','b6d2a4e4cd984c218340ecc7ee671c03-0','3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "tags" VALUES('benchtrack.workload','inference','3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "tags" VALUES('benchtrack.invocation','b6d2a4e4cd984c218340ecc7ee671c03','3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/inference-predicted.json','3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "tags" VALUES('mlflow.user','root','3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "tags" VALUES('mlflow.parentRunId','5a63509d31e143a7934c020c22524d31','3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "tags" VALUES('benchtrack.role','variant','3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "tags" VALUES('benchtrack.position','0','3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "tags" VALUES('benchtrack.settings','da1d65a4c4c92d4f','3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "tags" VALUES('benchtrack.full_name','distilgpt2 none device=cpu threads=1','3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "tags" VALUES('benchtrack.state','finished','3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "tags" VALUES('mlflow.runName','none','3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "tags" VALUES('benchtrack.key','b6d2a4e4cd984c218340ecc7ee671c03-1','dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "tags" VALUES('benchtrack.workload','inference','dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "tags" VALUES('benchtrack.invocation','b6d2a4e4cd984c218340ecc7ee671c03','dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/inference-predicted.json','dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "tags" VALUES('mlflow.user','root','dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "tags" VALUES('mlflow.parentRunId','5a63509d31e143a7934c020c22524d31','dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "tags" VALUES('benchtrack.role','variant','dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "tags" VALUES('benchtrack.position','1','dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "tags" VALUES('benchtrack.settings','593f3334d867d8a7','dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "tags" VALUES('benchtrack.full_name','distilgpt2 4bit device=cpu threads=1','dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "tags" VALUES('benchtrack.state','finished','dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "tags" VALUES('mlflow.runName','4bit','dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "tags" VALUES('mlflow.note.content','### none is the baseline: fits: it is predicted to need 158.1 of 1,024 MiB, beside a reserve of 307.2

- **overall** Each fits; 4bit is the smallest: needs 36% less memory than none
- **method** inference, predicted for a card from the shapes of its tensors; nothing was measured

Predicted, not measured, in MiB

| case ​|weights ​|KV cache ​|activations ​|peak ​|reserve ​|of ​|fits |
|---|--:|--:|--:|--:|--:|--:|---|
| ctx8-b1 ​|156.2 ​|0.176 ​|0.288 ​|156.7 ​|307.2 ​|1,024 ​|yes |
| ctx8-b2 ​|156.2 ​|0.352 ​|0.575 ​|157.2 ​|307.2 ​|1,024 ​|yes |
| ctx8-b4 ​|156.2 ​|0.703 ​|1.15 ​|158.1 ​|307.2 ​|1,024 ​|yes |

What is predicted to fit: the longest context at a case''s batch, and the largest batch at its context

| case ​|longest context ​|largest batch |
|---|--:|--:|
| ctx8-b1 ​|1,022 ​|1,209 |
| ctx8-b2 ​|1,022 ​|1,209 |
| ctx8-b4 ​|1,022 ​|1,209 |

- **note** a prediction counts tensors only. It leaves out the CUDA context, most kernels'' workspaces and fragmentation, for which the verdict keeps a reserve
- **note** the reserve is 256.0 MiB for what CUDA itself holds, and 5% for fragmentation; a fit is tight with under 10% to spare
- **note** a context of 1,022 is the model''s own limit, with the new tokens

To repeat it:

```
benchtrack run inference --model=distilbert/distilgpt2 \
  --cache=dynamic --context-lengths=8 --batch-sizes=1,2,4 \
  --max-new-tokens=3 --predict=true --capacity=1GiB \
  --device=cpu --threads=1 --samples=1 --warmup=0 --rounds=1
```
','3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "tags" VALUES('mlflow.note.content','### 4bit against none: no case was measured on both sides

- **answer** fits: it is predicted to need 101.7 of 1,024 MiB, beside a reserve of 307.2
- **verdict** better: predicted_peak_mib -36%
- **overall** Each fits; 4bit is the smallest: needs 36% less memory than none
- **baseline** none (3f441f81)
- **method** inference, predicted for a card from the shapes of its tensors; nothing was measured

Predicted, not measured, in MiB

| case ​|weights ​|KV cache ​|activations ​|peak ​|reserve ​|of ​|fits |
|---|--:|--:|--:|--:|--:|--:|---|
| ctx8-b1 ​|96.2 ​|0.176 ​|4.59 ​|100.9 ​|307.2 ​|1,024 ​|yes |
| ctx8-b2 ​|96.2 ​|0.352 ​|4.68 ​|101.2 ​|307.2 ​|1,024 ​|yes |
| ctx8-b4 ​|96.2 ​|0.703 ​|4.84 ​|101.7 ​|307.2 ​|1,024 ​|yes |

What is predicted to fit: the longest context at a case''s batch, and the largest batch at its context

| case ​|longest context ​|largest batch |
|---|--:|--:|
| ctx8-b1 ​|1,022 ​|1,339 |
| ctx8-b2 ​|1,022 ​|1,339 |
| ctx8-b4 ​|1,022 ​|1,339 |

- **figures** 24 of 24 layers quantized
- **note** a prediction counts tensors only. It leaves out the CUDA context, most kernels'' workspaces and fragmentation, for which the verdict keeps a reserve
- **note** the reserve is 256.0 MiB for what CUDA itself holds, and 5% for fragmentation; a fit is tight with under 10% to spare
- **note** a context of 1,022 is the model''s own limit, with the new tokens

To repeat it:

```
benchtrack run inference --model=distilbert/distilgpt2 \
  --quant=4bit --cache=dynamic --context-lengths=8 \
  --batch-sizes=1,2,4 --max-new-tokens=3 --predict=true \
  --capacity=1GiB --device=cpu --threads=1 --samples=1 \
  --warmup=0 --rounds=1
```
','dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "tags" VALUES('mlflow.note.content','### Each fits; 4bit is the smallest: needs 36% less memory than none

inference of distilgpt2, predicted and not measured; 3 cases: largest memory

| variant ​|memory ​|verdict ​|predicted_peak_mib ​|answer |
|---|---|---|--:|---|
| 4bit ​|&#45;36% ​|better ​|101.7 ​|fits |
| none ​|baseline ​| ​|158.1 ​|fits |

Predicted, not measured, in MiB

| variant ​|case ​|weights ​|KV cache ​|activations ​|peak ​|reserve ​|of ​|fits |
|---|---|--:|--:|--:|--:|--:|--:|---|
| none ​|ctx8-b1 ​|156.2 ​|0.176 ​|0.288 ​|156.7 ​|307.2 ​|1,024 ​|yes |
|  ​|ctx8-b2 ​|156.2 ​|0.352 ​|0.575 ​|157.2 ​|307.2 ​|1,024 ​|yes |
|  ​|ctx8-b4 ​|156.2 ​|0.703 ​|1.15 ​|158.1 ​|307.2 ​|1,024 ​|yes |
| 4bit ​|ctx8-b1 ​|96.2 ​|0.176 ​|4.59 ​|100.9 ​|307.2 ​|1,024 ​|yes |
|  ​|ctx8-b2 ​|96.2 ​|0.352 ​|4.68 ​|101.2 ​|307.2 ​|1,024 ​|yes |
|  ​|ctx8-b4 ​|96.2 ​|0.703 ​|4.84 ​|101.7 ​|307.2 ​|1,024 ​|yes |

What is predicted to fit: the longest context at a case''s batch, and the largest batch at its context

| variant ​|case ​|longest context ​|largest batch |
|---|---|--:|--:|
| none ​|ctx8-b1 ​|1,022 ​|1,209 |
|  ​|ctx8-b2 ​|1,022 ​|1,209 |
|  ​|ctx8-b4 ​|1,022 ​|1,209 |
| 4bit ​|ctx8-b1 ​|1,022 ​|1,339 |
|  ​|ctx8-b2 ​|1,022 ​|1,339 |
|  ​|ctx8-b4 ​|1,022 ​|1,339 |

- **baseline** none (3f441f81)
- **candidate** 4bit (dcb3c083)
- **differs** config.quant: none -> 4bit
- **method** predicted from the shapes of the tensors; nothing was measured
- **note** a prediction counts tensors only. It leaves out the CUDA context, most kernels'' workspaces and fragmentation, for which the verdict keeps a reserve
- **note** the reserve is 256.0 MiB for what CUDA itself holds, and 5% for fragmentation; a fit is tight with under 10% to spare
- **note** a context of 1,022 is the model''s own limit, with the new tokens

To repeat it:

```
benchtrack run inference --model=distilbert/distilgpt2 \
  --quant=none,4bit --context-lengths=8 --max-new-tokens=3 \
  --predict=true --capacity=1GiB --device=cpu --threads=1
```
','5a63509d31e143a7934c020c22524d31');
INSERT INTO "tags" VALUES('benchtrack.tag.inference-predicted','1798687108195 inference-predicted','3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "tags" VALUES('benchtrack.tag.inference-predicted','1798687108195 inference-predicted','dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "tags" VALUES('benchtrack.baseline','inference-predicted','3f441f81eeff450a9b7d789e099ec694');
INSERT INTO "tags" VALUES('benchtrack.baseline','inference-predicted','5a63509d31e143a7934c020c22524d31');
INSERT INTO "tags" VALUES('benchtrack.baseline','inference-predicted','dcb3c0833de04bf4a838fac20af13461');
INSERT INTO "tags" VALUES('benchtrack.key','6dcce424fc34450a9fb1a34f805c31bc','fc4c9f6bd4244c2b8c827008948ef848');
INSERT INTO "tags" VALUES('benchtrack.workload','forward','fc4c9f6bd4244c2b8c827008948ef848');
INSERT INTO "tags" VALUES('benchtrack.invocation','6dcce424fc34450a9fb1a34f805c31bc','fc4c9f6bd4244c2b8c827008948ef848');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/forward.json','fc4c9f6bd4244c2b8c827008948ef848');
INSERT INTO "tags" VALUES('mlflow.user','root','fc4c9f6bd4244c2b8c827008948ef848');
INSERT INTO "tags" VALUES('benchtrack.role','parent','fc4c9f6bd4244c2b8c827008948ef848');
INSERT INTO "tags" VALUES('benchtrack.full_name','all-MiniLM-L6-v2 none dtype=float32 device=cpu threads=1 and 1 more','fc4c9f6bd4244c2b8c827008948ef848');
INSERT INTO "tags" VALUES('benchtrack.state','finished','fc4c9f6bd4244c2b8c827008948ef848');
INSERT INTO "tags" VALUES('mlflow.runName','forward all-MiniLM-L6-v2: float32, bfloat16','fc4c9f6bd4244c2b8c827008948ef848');
INSERT INTO "tags" VALUES('benchtrack.key','6dcce424fc34450a9fb1a34f805c31bc-0','edc9f78aca2045bb8489634ffab00f60');
INSERT INTO "tags" VALUES('benchtrack.workload','forward','edc9f78aca2045bb8489634ffab00f60');
INSERT INTO "tags" VALUES('benchtrack.invocation','6dcce424fc34450a9fb1a34f805c31bc','edc9f78aca2045bb8489634ffab00f60');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/forward.json','edc9f78aca2045bb8489634ffab00f60');
INSERT INTO "tags" VALUES('mlflow.user','root','edc9f78aca2045bb8489634ffab00f60');
INSERT INTO "tags" VALUES('mlflow.parentRunId','fc4c9f6bd4244c2b8c827008948ef848','edc9f78aca2045bb8489634ffab00f60');
INSERT INTO "tags" VALUES('benchtrack.role','variant','edc9f78aca2045bb8489634ffab00f60');
INSERT INTO "tags" VALUES('benchtrack.position','0','edc9f78aca2045bb8489634ffab00f60');
INSERT INTO "tags" VALUES('benchtrack.settings','7371e576a34c6fb4','edc9f78aca2045bb8489634ffab00f60');
INSERT INTO "tags" VALUES('benchtrack.full_name','all-MiniLM-L6-v2 none dtype=float32 device=cpu threads=1','edc9f78aca2045bb8489634ffab00f60');
INSERT INTO "tags" VALUES('benchtrack.state','finished','edc9f78aca2045bb8489634ffab00f60');
INSERT INTO "tags" VALUES('mlflow.runName','float32','edc9f78aca2045bb8489634ffab00f60');
INSERT INTO "tags" VALUES('benchtrack.key','6dcce424fc34450a9fb1a34f805c31bc-1','623a192a632343dda407fbb0b862bd1f');
INSERT INTO "tags" VALUES('benchtrack.workload','forward','623a192a632343dda407fbb0b862bd1f');
INSERT INTO "tags" VALUES('benchtrack.invocation','6dcce424fc34450a9fb1a34f805c31bc','623a192a632343dda407fbb0b862bd1f');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/forward.json','623a192a632343dda407fbb0b862bd1f');
INSERT INTO "tags" VALUES('mlflow.user','root','623a192a632343dda407fbb0b862bd1f');
INSERT INTO "tags" VALUES('mlflow.parentRunId','fc4c9f6bd4244c2b8c827008948ef848','623a192a632343dda407fbb0b862bd1f');
INSERT INTO "tags" VALUES('benchtrack.role','variant','623a192a632343dda407fbb0b862bd1f');
INSERT INTO "tags" VALUES('benchtrack.position','1','623a192a632343dda407fbb0b862bd1f');
INSERT INTO "tags" VALUES('benchtrack.settings','bef3f08be0a07a5b','623a192a632343dda407fbb0b862bd1f');
INSERT INTO "tags" VALUES('benchtrack.full_name','all-MiniLM-L6-v2 none dtype=bfloat16 device=cpu threads=1','623a192a632343dda407fbb0b862bd1f');
INSERT INTO "tags" VALUES('benchtrack.state','finished','623a192a632343dda407fbb0b862bd1f');
INSERT INTO "tags" VALUES('mlflow.runName','bfloat16','623a192a632343dda407fbb0b862bd1f');
INSERT INTO "tags" VALUES('mlflow.note.content','### float32 is the baseline: latency_ms 11.7

- **overall** bfloat16 and float32 tie so far: bfloat16 looks 1.23x faster, 50% smaller, quality unchanged
- **method** forward on cpu, 1 thread; 2 rounds of 2 samples; ± is the 95% interval

| case ​|status ​|latency_ms ​|samples_per_s ​|preprocess_ms ​|peak_memory_mib |
|---|---|--:|--:|--:|--:|
| b1-seq8 ​|ok ​|11.7 (very noisy) ​|85.5 (very noisy) ​|0.230 (very noisy) ​|89.8 |

- **figures** weights_mib 86.6

To repeat it:

```
benchtrack run forward --dtype=float32 --batch-sizes=1 \
  --seq-lengths=8 --device=cpu --threads=1 --samples=2 \
  --warmup=1 --rounds=2
```
','edc9f78aca2045bb8489634ffab00f60');
INSERT INTO "tags" VALUES('mlflow.note.content','### bfloat16 against float32: speed unclear (looks 1.23x faster), 50% smaller, 47% less peak memory

- **verdict** unclear: latency_ms 1.23x faster [very wide]
- **overall** bfloat16 and float32 tie so far: bfloat16 looks 1.23x faster, 50% smaller, quality unchanged
- **baseline** float32 (edc9f78a)
- **method** forward on cpu, 1 thread; 2 rounds of 2 samples; ± is the 95% interval

| case ​|status ​|latency_ms ​|samples_per_s ​|preprocess_ms ​|peak_memory_mib |
|---|---|--:|--:|--:|--:|
| b1-seq8 ​|ok ​|9.51 (very noisy) ​|105.2 (very noisy) ​|0.338 ±17% ​|47.4 |

- **figures** weights_mib 43.3

To repeat it:

```
benchtrack run forward --dtype=bfloat16 --batch-sizes=1 \
  --seq-lengths=8 --device=cpu --threads=1 --samples=2 \
  --warmup=1 --rounds=2
```
','623a192a632343dda407fbb0b862bd1f');
INSERT INTO "tags" VALUES('mlflow.note.content','### bfloat16 and float32 tie so far: bfloat16 looks 1.23x faster, 50% smaller, quality unchanged

forward of all-MiniLM-L6-v2 on cpu, 1 thread

| variant ​|speed ​|verdict ​|latency_ms ​|peak MiB ​|size MiB ​|output_error |
|---|---|---|--:|--:|--:|---|
| bfloat16 ​|1.23x faster [very wide] ​|unclear ​|9.51 ​|47.4 ​|43.3 ​|0.0102 same |
| float32 ​|baseline ​| ​|11.7 ​|89.8 ​|86.6 ​|0 |

- **baseline** float32 (edc9f78a)
- **candidate** bfloat16 (623a192a)
- **differs** config.dtype: float32 -> bfloat16
- **method** 2 rounds, taking turns; 95% intervals, margin 2%

To repeat it:

```
benchtrack run forward \
  --model=sentence-transformers/all-MiniLM-L6-v2 \
  --dtype=float32,bfloat16 --batch-sizes=1 --seq-lengths=8 \
  --device=cpu --threads=1 --rounds=2 --samples=2 --warmup=1
```
','fc4c9f6bd4244c2b8c827008948ef848');
INSERT INTO "tags" VALUES('benchtrack.tag.forward','1798687124331 forward','edc9f78aca2045bb8489634ffab00f60');
INSERT INTO "tags" VALUES('benchtrack.tag.forward','1798687124331 forward','623a192a632343dda407fbb0b862bd1f');
INSERT INTO "tags" VALUES('benchtrack.baseline','forward','623a192a632343dda407fbb0b862bd1f');
INSERT INTO "tags" VALUES('benchtrack.baseline','forward','edc9f78aca2045bb8489634ffab00f60');
INSERT INTO "tags" VALUES('benchtrack.baseline','forward','fc4c9f6bd4244c2b8c827008948ef848');
INSERT INTO "tags" VALUES('benchtrack.key','288388213d3246b2958be0883a403f9c','8921872aea2a4d9e9fe8ee56c6d00985');
INSERT INTO "tags" VALUES('benchtrack.workload','train_fit','8921872aea2a4d9e9fe8ee56c6d00985');
INSERT INTO "tags" VALUES('benchtrack.invocation','288388213d3246b2958be0883a403f9c','8921872aea2a4d9e9fe8ee56c6d00985');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/train_fit-ranks.json','8921872aea2a4d9e9fe8ee56c6d00985');
INSERT INTO "tags" VALUES('mlflow.user','root','8921872aea2a4d9e9fe8ee56c6d00985');
INSERT INTO "tags" VALUES('benchtrack.role','parent','8921872aea2a4d9e9fe8ee56c6d00985');
INSERT INTO "tags" VALUES('benchtrack.full_name','tiny lora=4 ranks=1 device=cpu threads=1 and 2 more','8921872aea2a4d9e9fe8ee56c6d00985');
INSERT INTO "tags" VALUES('benchtrack.state','finished','8921872aea2a4d9e9fe8ee56c6d00985');
INSERT INTO "tags" VALUES('mlflow.runName','train_fit tiny: ranks=1, ddp ranks=2, fsdp ranks=2','8921872aea2a4d9e9fe8ee56c6d00985');
INSERT INTO "tags" VALUES('benchtrack.key','288388213d3246b2958be0883a403f9c-0','855f12d67d344fd880bf5965260a335d');
INSERT INTO "tags" VALUES('benchtrack.workload','train_fit','855f12d67d344fd880bf5965260a335d');
INSERT INTO "tags" VALUES('benchtrack.invocation','288388213d3246b2958be0883a403f9c','855f12d67d344fd880bf5965260a335d');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/train_fit-ranks.json','855f12d67d344fd880bf5965260a335d');
INSERT INTO "tags" VALUES('mlflow.user','root','855f12d67d344fd880bf5965260a335d');
INSERT INTO "tags" VALUES('mlflow.parentRunId','8921872aea2a4d9e9fe8ee56c6d00985','855f12d67d344fd880bf5965260a335d');
INSERT INTO "tags" VALUES('benchtrack.role','variant','855f12d67d344fd880bf5965260a335d');
INSERT INTO "tags" VALUES('benchtrack.position','0','855f12d67d344fd880bf5965260a335d');
INSERT INTO "tags" VALUES('benchtrack.settings','28357998663dbea2','855f12d67d344fd880bf5965260a335d');
INSERT INTO "tags" VALUES('benchtrack.full_name','tiny lora=4 ranks=1 device=cpu threads=1','855f12d67d344fd880bf5965260a335d');
INSERT INTO "tags" VALUES('benchtrack.state','finished','855f12d67d344fd880bf5965260a335d');
INSERT INTO "tags" VALUES('mlflow.runName','ranks=1','855f12d67d344fd880bf5965260a335d');
INSERT INTO "tags" VALUES('benchtrack.key','288388213d3246b2958be0883a403f9c-1','aff5c053149646029d574618ad1e4713');
INSERT INTO "tags" VALUES('benchtrack.workload','train_fit','aff5c053149646029d574618ad1e4713');
INSERT INTO "tags" VALUES('benchtrack.invocation','288388213d3246b2958be0883a403f9c','aff5c053149646029d574618ad1e4713');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/train_fit-ranks.json','aff5c053149646029d574618ad1e4713');
INSERT INTO "tags" VALUES('mlflow.user','root','aff5c053149646029d574618ad1e4713');
INSERT INTO "tags" VALUES('mlflow.parentRunId','8921872aea2a4d9e9fe8ee56c6d00985','aff5c053149646029d574618ad1e4713');
INSERT INTO "tags" VALUES('benchtrack.role','variant','aff5c053149646029d574618ad1e4713');
INSERT INTO "tags" VALUES('benchtrack.position','1','aff5c053149646029d574618ad1e4713');
INSERT INTO "tags" VALUES('benchtrack.settings','92ea8407e67eb0b4','aff5c053149646029d574618ad1e4713');
INSERT INTO "tags" VALUES('benchtrack.full_name','tiny lora=4 parallel=ddp ranks=2 device=cpu threads=1','aff5c053149646029d574618ad1e4713');
INSERT INTO "tags" VALUES('benchtrack.state','finished','aff5c053149646029d574618ad1e4713');
INSERT INTO "tags" VALUES('mlflow.runName','ddp ranks=2','aff5c053149646029d574618ad1e4713');
INSERT INTO "tags" VALUES('benchtrack.key','288388213d3246b2958be0883a403f9c-2','b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "tags" VALUES('benchtrack.workload','train_fit','b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "tags" VALUES('benchtrack.invocation','288388213d3246b2958be0883a403f9c','b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/train_fit-ranks.json','b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "tags" VALUES('mlflow.user','root','b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "tags" VALUES('mlflow.parentRunId','8921872aea2a4d9e9fe8ee56c6d00985','b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "tags" VALUES('benchtrack.role','variant','b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "tags" VALUES('benchtrack.position','2','b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "tags" VALUES('benchtrack.settings','bc6f6edef0d67242','b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "tags" VALUES('benchtrack.full_name','tiny lora=4 parallel=fsdp ranks=2 device=cpu threads=1','b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "tags" VALUES('benchtrack.state','finished','b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "tags" VALUES('mlflow.runName','fsdp ranks=2','b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "tags" VALUES('mlflow.note.content','### ranks=1 is the baseline: fits: it needs 141.3 of 22,649 MiB

- **overall** Each fits; ddp ranks=2 is the fastest: 1.20x faster than ranks=1
- **method** train_fit on cpu, 1 thread; 2 rounds of 2 samples

Tensors, in MiB, each at its largest. The optimizer''s temporaries come after the activations have gone

| network ​|case ​|parameters ​|weights ​|gradients ​|optimizer ​|activations ​|temporaries |
|---|---|--:|--:|--:|--:|--:|--:|
| ranks=1 ​|b1-seq16 ​|29,756,160 ​|113.5 ​|0.344 ​|0.688 ​|10.7 ​|0.344 |

Adapters

| network ​|case ​|trainable ​|adapted layers ​|quantized layers ​|loss on one batch |
|---|---|--:|--:|--:|--:|
| ranks=1 ​|b1-seq16 ​|90,112 ​|28 ​|&#45; ​|10.9170 to 10.7448 |

Training on cpu

| network ​|case ​|step_ms ​|data_wait_ms ​|peak_memory_mib ​|of MiB ​|fits |
|---|---|--:|--:|--:|--:|---|
| ranks=1 ​|b1-seq16 ​|61.0 (very noisy) ​|0.266 ​|141.3 ​|22,649 ​|yes |

To repeat it:

```
benchtrack run train_fit --size=tiny --batch-size=1 \
  --seq-length=16 --lora=4 --device=cpu --threads=1 \
  --samples=2 --warmup=1 --rounds=2
```
','855f12d67d344fd880bf5965260a335d');
INSERT INTO "tags" VALUES('mlflow.note.content','### ddp ranks=2 against ranks=1: 1.20x faster

- **answer** fits: it needs 145.0 of 11,235 MiB
- **verdict** better: samples_per_s 1.20x faster [1.19, 1.20]
- **overall** Each fits; ddp ranks=2 is the fastest: 1.20x faster than ranks=1
- **baseline** ranks=1 (855f12d6)
- **method** train_fit on cpu, 1 thread; 2 rounds of 2 samples

Tensors of a rank, in MiB, each at its largest. The optimizer''s temporaries come after the activations have gone

| network ​|case ​|weights ​|gradients ​|optimizer ​|activations ​|temporaries ​|buffers |
|---|---|--:|--:|--:|--:|--:|--:|
| ddp ranks=2 ​|b1-seq16 ​|113.5 ​|0.344 ​|0.688 ​|10.7 ​|0.344 ​|0.344 |

Adapters

| network ​|case ​|trainable ​|adapted layers ​|quantized layers ​|loss on one batch |
|---|---|--:|--:|--:|--:|
| ddp ranks=2 ​|b1-seq16 ​|90,112 ​|28 ​|&#45; ​|10.7514 to 10.5468 |

Ranks: the samples of a second over one rank''s, and the share of a step with a collective under way

| network ​|case ​|samples_per_s ​|scaling ​|efficiency ​|communication |
|---|---|--:|--:|--:|--:|
| ddp ranks=2 ​|b1-seq16 ​|19.6 ​|&#45; ​|&#45; ​|2% |

Training on cpu: the slowest rank''s step and the largest rank''s peak

| network ​|case ​|step_ms ​|data_wait_ms ​|peak_memory_mib ​|of MiB ​|fits |
|---|---|--:|--:|--:|--:|---|
| ddp ranks=2 ​|b1-seq16 ​|101.9 (very noisy) ​|0.227 ​|145.0 ​|11,235 ​|yes |

- **note** 4 of 4 turns were disturbed by other processes on its cores; 4 are in the figures

To repeat it:

```
benchtrack run train_fit --size=tiny --batch-size=1 \
  --seq-length=16 --lora=4 --parallel=ddp --ranks=2 \
  --device=cpu --threads=1 --samples=2 --warmup=1 --rounds=2
```
','aff5c053149646029d574618ad1e4713');
INSERT INTO "tags" VALUES('mlflow.note.content','### fsdp ranks=2 against ranks=1: speed unclear (looks 5.52x slower), 129% more peak memory

- **answer** fits: it needs 324.2 of 11,261 MiB
- **verdict** unclear: samples_per_s 5.52x slower [very wide]
- **overall** Each fits; ddp ranks=2 is the fastest: 1.20x faster than ranks=1
- **baseline** ranks=1 (855f12d6)
- **method** train_fit on cpu, 1 thread; 2 rounds of 2 samples

Tensors of a rank, in MiB, each at its largest. The optimizer''s temporaries come after the activations have gone

| network ​|case ​|weights ​|gradients ​|optimizer ​|activations ​|temporaries ​|buffers |
|---|---|--:|--:|--:|--:|--:|--:|
| fsdp ranks=2 ​|b1-seq16 ​|56.8 ​|0.172 ​|0.344 ​|102.0 ​|0.172 ​|102.0 |

Adapters

| network ​|case ​|trainable ​|adapted layers ​|quantized layers ​|loss on one batch |
|---|---|--:|--:|--:|--:|
| fsdp ranks=2 ​|b1-seq16 ​|90,112 ​|28 ​|&#45; ​|10.7514 to 10.5468 |

Ranks: the samples of a second over one rank''s, and the share of a step with a collective under way

| network ​|case ​|samples_per_s ​|scaling ​|efficiency ​|communication |
|---|---|--:|--:|--:|--:|
| fsdp ranks=2 ​|b1-seq16 ​|2.97 ​|&#45; ​|&#45; ​|45% |

Training on cpu: the slowest rank''s step and the largest rank''s peak

| network ​|case ​|step_ms ​|data_wait_ms ​|peak_memory_mib ​|of MiB ​|fits |
|---|---|--:|--:|--:|--:|---|
| fsdp ranks=2 ​|b1-seq16 ​|673.6 (very noisy) ​|0.275 ​|324.2 ​|11,261 ​|yes |

- **note** 4 of 4 turns were disturbed by other processes on its cores; 4 are in the figures

To repeat it:

```
benchtrack run train_fit --size=tiny --batch-size=1 \
  --seq-length=16 --lora=4 --parallel=fsdp --ranks=2 \
  --device=cpu --threads=1 --samples=2 --warmup=1 --rounds=2
```
','b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "tags" VALUES('mlflow.note.content','### Each fits; ddp ranks=2 is the fastest: 1.20x faster than ranks=1

train_fit of tiny on cpu, 1 thread

| variant ​|speed ​|verdict ​|step_ms ​|samples_per_s ​|peak MiB ​|size MiB ​|answer |
|---|---|---|--:|--:|--:|--:|---|
| ddp ranks=2 ​|1.20x faster [1.19, 1.20] ​|better ​|101.9 ​|19.6 ​|145.0 ​|113.5 ​|fits |
| ranks=1 ​|baseline ​| ​|61.0 ​|16.4 ​|141.3 ​|113.5 ​|fits |
| fsdp ranks=2 ​|5.52x slower [very wide] ​|unclear ​|673.6 ​|2.97 ​|324.2 ​|56.8 ​|fits |

Tensors of a rank, in MiB, each at its largest. The optimizer''s temporaries come after the activations have gone

| network ​|case ​|weights ​|gradients ​|optimizer ​|activations ​|temporaries ​|buffers |
|---|---|--:|--:|--:|--:|--:|--:|
| ranks=1 ​|b1-seq16 ​|113.5 ​|0.344 ​|0.688 ​|10.7 ​|0.344 ​|&#45; |
| ddp ranks=2 ​|b1-seq16 ​|113.5 ​|0.344 ​|0.688 ​|10.7 ​|0.344 ​|0.344 |
| fsdp ranks=2 ​|b1-seq16 ​|56.8 ​|0.172 ​|0.344 ​|102.0 ​|0.172 ​|102.0 |

Adapters

| network ​|case ​|trainable ​|adapted layers ​|quantized layers ​|loss on one batch |
|---|---|--:|--:|--:|--:|
| ranks=1 ​|b1-seq16 ​|90,112 ​|28 ​|&#45; ​|10.9170 to 10.7448 |
| ddp ranks=2 ​|b1-seq16 ​|90,112 ​|28 ​|&#45; ​|10.7514 to 10.5468 |
| fsdp ranks=2 ​|b1-seq16 ​|90,112 ​|28 ​|&#45; ​|10.7514 to 10.5468 |

Ranks: the samples of a second over one rank''s, and the share of a step with a collective under way

| network ​|case ​|samples_per_s ​|scaling ​|efficiency ​|communication |
|---|---|--:|--:|--:|--:|
| ddp ranks=2 ​|b1-seq16 ​|19.6 ​|1.20x [1.19, 1.20] ​|60% ​|2% |
| fsdp ranks=2 ​|b1-seq16 ​|2.97 ​|0.18x [0.03, 1.04] ​|9% ​|45% |

Training on cpu: the slowest rank''s step and the largest rank''s peak

| network ​|case ​|step_ms ​|data_wait_ms ​|peak_memory_mib ​|of MiB ​|fits |
|---|---|--:|--:|--:|--:|---|
| ranks=1 ​|b1-seq16 ​|61.0 (very noisy) ​|0.266 ​|141.3 ​|22,649 ​|yes |
| ddp ranks=2 ​|b1-seq16 ​|101.9 (very noisy) ​|0.227 ​|145.0 ​|11,235 ​|yes |
| fsdp ranks=2 ​|b1-seq16 ​|673.6 (very noisy) ​|0.275 ​|324.2 ​|11,261 ​|yes |

- **method** 2 rounds, alternating whole processes; 95% intervals, margin 2%
- **note** ddp ranks=2, fsdp ranks=2: 4 of 4 turns were disturbed by other processes on its cores; 4 are in the figures

To repeat it:

```
benchtrack run train_fit --size=tiny --batch-size=1 \
  --seq-length=16 --lora=4 --parallel=ddp,fsdp --ranks=2 \
  --device=cpu --threads=1 --rounds=2 --samples=2 --warmup=1
```
','8921872aea2a4d9e9fe8ee56c6d00985');
INSERT INTO "tags" VALUES('benchtrack.tag.train_fit-ranks','1798687171075 train_fit-ranks','855f12d67d344fd880bf5965260a335d');
INSERT INTO "tags" VALUES('benchtrack.tag.train_fit-ranks','1798687171075 train_fit-ranks','aff5c053149646029d574618ad1e4713');
INSERT INTO "tags" VALUES('benchtrack.tag.train_fit-ranks','1798687171075 train_fit-ranks','b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "tags" VALUES('benchtrack.baseline','train_fit-ranks','855f12d67d344fd880bf5965260a335d');
INSERT INTO "tags" VALUES('benchtrack.baseline','train_fit-ranks','8921872aea2a4d9e9fe8ee56c6d00985');
INSERT INTO "tags" VALUES('benchtrack.baseline','train_fit-ranks','aff5c053149646029d574618ad1e4713');
INSERT INTO "tags" VALUES('benchtrack.baseline','train_fit-ranks','b710a8b3c45246babddb2ceedc2c132f');
INSERT INTO "tags" VALUES('benchtrack.key','0035ed95c1ad4808a36b53e150ee43d8','f7245cd556084e27ae0254f221b39d11');
INSERT INTO "tags" VALUES('benchtrack.workload','microbench','f7245cd556084e27ae0254f221b39d11');
INSERT INTO "tags" VALUES('benchtrack.invocation','0035ed95c1ad4808a36b53e150ee43d8','f7245cd556084e27ae0254f221b39d11');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/microbench.json','f7245cd556084e27ae0254f221b39d11');
INSERT INTO "tags" VALUES('mlflow.user','root','f7245cd556084e27ae0254f221b39d11');
INSERT INTO "tags" VALUES('benchtrack.role','parent','f7245cd556084e27ae0254f221b39d11');
INSERT INTO "tags" VALUES('benchtrack.full_name','linear baseline compile=false device=cpu threads=1 and 1 more','f7245cd556084e27ae0254f221b39d11');
INSERT INTO "tags" VALUES('benchtrack.state','finished','f7245cd556084e27ae0254f221b39d11');
INSERT INTO "tags" VALUES('mlflow.runName','microbench: baseline, int8wo','f7245cd556084e27ae0254f221b39d11');
INSERT INTO "tags" VALUES('benchtrack.key','0035ed95c1ad4808a36b53e150ee43d8-0','25608aa97f8449cfa12559bc06090a7f');
INSERT INTO "tags" VALUES('benchtrack.workload','microbench','25608aa97f8449cfa12559bc06090a7f');
INSERT INTO "tags" VALUES('benchtrack.invocation','0035ed95c1ad4808a36b53e150ee43d8','25608aa97f8449cfa12559bc06090a7f');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/microbench.json','25608aa97f8449cfa12559bc06090a7f');
INSERT INTO "tags" VALUES('mlflow.user','root','25608aa97f8449cfa12559bc06090a7f');
INSERT INTO "tags" VALUES('mlflow.parentRunId','f7245cd556084e27ae0254f221b39d11','25608aa97f8449cfa12559bc06090a7f');
INSERT INTO "tags" VALUES('benchtrack.role','variant','25608aa97f8449cfa12559bc06090a7f');
INSERT INTO "tags" VALUES('benchtrack.position','0','25608aa97f8449cfa12559bc06090a7f');
INSERT INTO "tags" VALUES('benchtrack.settings','6d1676009ac209ab','25608aa97f8449cfa12559bc06090a7f');
INSERT INTO "tags" VALUES('benchtrack.full_name','linear baseline compile=false device=cpu threads=1','25608aa97f8449cfa12559bc06090a7f');
INSERT INTO "tags" VALUES('benchtrack.state','finished','25608aa97f8449cfa12559bc06090a7f');
INSERT INTO "tags" VALUES('mlflow.runName','baseline','25608aa97f8449cfa12559bc06090a7f');
INSERT INTO "tags" VALUES('benchtrack.key','0035ed95c1ad4808a36b53e150ee43d8-1','42af59ecf72043eaa57e61e4ed0ec568');
INSERT INTO "tags" VALUES('benchtrack.workload','microbench','42af59ecf72043eaa57e61e4ed0ec568');
INSERT INTO "tags" VALUES('benchtrack.invocation','0035ed95c1ad4808a36b53e150ee43d8','42af59ecf72043eaa57e61e4ed0ec568');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/microbench.json','42af59ecf72043eaa57e61e4ed0ec568');
INSERT INTO "tags" VALUES('mlflow.user','root','42af59ecf72043eaa57e61e4ed0ec568');
INSERT INTO "tags" VALUES('mlflow.parentRunId','f7245cd556084e27ae0254f221b39d11','42af59ecf72043eaa57e61e4ed0ec568');
INSERT INTO "tags" VALUES('benchtrack.role','variant','42af59ecf72043eaa57e61e4ed0ec568');
INSERT INTO "tags" VALUES('benchtrack.position','1','42af59ecf72043eaa57e61e4ed0ec568');
INSERT INTO "tags" VALUES('benchtrack.settings','cb5e7c39b2deece0','42af59ecf72043eaa57e61e4ed0ec568');
INSERT INTO "tags" VALUES('benchtrack.full_name','linear int8wo compile=false device=cpu threads=1','42af59ecf72043eaa57e61e4ed0ec568');
INSERT INTO "tags" VALUES('benchtrack.state','finished','42af59ecf72043eaa57e61e4ed0ec568');
INSERT INTO "tags" VALUES('mlflow.runName','int8wo','42af59ecf72043eaa57e61e4ed0ec568');
INSERT INTO "tags" VALUES('mlflow.note.content','### baseline is the baseline: eager_ms 0.0170; the mean of 2 cases

- **overall** baseline is the fastest: int8wo is 2.31x slower, 46% smaller, SQNR 46 dB
- **method** microbench on cpu, 1 thread; 2 rounds of 2 samples

linear, bfloat16 on cpu, 1 thread; 95% intervals, SQNR in dB, MiB of weights

| shape ​|recipe ​|mode ​|ms ​|against the baseline ​|against eager ​|SQNR ​|MiB |
|---|---|---|--:|---|---|--:|--:|
| 1x64x64 ​|baseline ​|eager ​|0.00990 ​|&#45; ​| ​|&#45; ​|0.00781 |
| 16x64x64 ​|baseline ​|eager ​|0.0292 ​|&#45; ​| ​|&#45; ​|0.00781 |

- **note** the weights of 1x64x64, 16x64x64 fit in the 32 MiB cache; a real model''s would not
- **note** 2 of 8 turns were disturbed by other processes on its cores; 2 are in the figures

To repeat it:

```
benchtrack run microbench --shapes=1x64x64,16x64x64 \
  --quant=none --compile=false --device=cpu --threads=1 \
  --samples=2 --warmup=1 --rounds=2
```
','25608aa97f8449cfa12559bc06090a7f');
INSERT INTO "tags" VALUES('mlflow.note.content','### int8wo against baseline: 2.31x slower, 46% smaller, SQNR 46 dB

- **verdict** worse: eager_ms 2.31x slower [1.05, 5.09]
- **overall** baseline is the fastest: int8wo is 2.31x slower, 46% smaller, SQNR 46 dB
- **baseline** baseline (25608aa9)
- **method** microbench on cpu, 1 thread; 2 rounds of 2 samples

linear, bfloat16 on cpu, 1 thread; 95% intervals, SQNR in dB, MiB of weights

| shape ​|recipe ​|mode ​|ms ​|against the baseline ​|against eager ​|SQNR ​|MiB |
|---|---|---|--:|---|---|--:|--:|
| 1x64x64 ​|int8wo ​|eager ​|0.0296 ​|2.99x slower [2.35, 3.81] ​| ​|46.1 ​|0.00421 |
| 16x64x64 ​|int8wo ​|eager ​|0.0519 ​|1.78x slower [very wide] ​| ​|46.0 ​|0.00421 |

- **note** the weights of 1x64x64, 16x64x64 fit in the 32 MiB cache; a real model''s would not
- **note** 2 of 8 turns were disturbed by other processes on its cores; 2 are in the figures

To repeat it:

```
benchtrack run microbench --shapes=1x64x64,16x64x64 \
  --quant=int8wo --compile=false --device=cpu --threads=1 \
  --samples=2 --warmup=1 --rounds=2
```
','42af59ecf72043eaa57e61e4ed0ec568');
INSERT INTO "tags" VALUES('mlflow.note.content','### baseline is the fastest: int8wo is 2.31x slower, 46% smaller, SQNR 46 dB

microbench of linear on cpu, 1 thread; 2 cases: mean speed, largest memory

| variant ​|speed ​|verdict ​|eager_ms ​|size MiB ​|peak MiB ​|sqnr_db |
|---|---|---|--:|--:|--:|---|
| baseline ​|baseline ​| ​|0.0170 ​|0.00781 ​|0.0244 ​|&#45; |
| int8wo ​|2.31x slower [1.05, 5.09] ​|worse ​|0.0392 ​|0.00421 ​|0.0286 ​|46.0 |

linear, bfloat16 on cpu, 1 thread; 95% intervals, SQNR in dB, MiB of weights

| shape ​|recipe ​|mode ​|ms ​|against the baseline ​|against eager ​|SQNR ​|MiB |
|---|---|---|--:|---|---|--:|--:|
| 1x64x64 ​|baseline ​|eager ​|0.00990 ​|&#45; ​| ​|&#45; ​|0.00781 |
|  ​|int8wo ​|eager ​|0.0296 ​|2.99x slower [2.35, 3.81] ​| ​|46.1 ​|0.00421 |
| 16x64x64 ​|baseline ​|eager ​|0.0292 ​|&#45; ​| ​|&#45; ​|0.00781 |
|  ​|int8wo ​|eager ​|0.0519 ​|1.78x slower [very wide] ​| ​|46.0 ​|0.00421 |

- **baseline** baseline (25608aa9)
- **candidate** int8wo (42af59ec)
- **differs** config.quant: none -> int8wo
- **method** 2 rounds, taking turns; 95% intervals, margin 2%
- **note** the weights of 1x64x64, 16x64x64 fit in the 32 MiB cache; a real model''s would not
- **note** 2 of 8 turns were disturbed by other processes on its cores; 2 are in the figures

To repeat it:

```
benchtrack run microbench --shapes=1x64x64,16x64x64 \
  --quant=int8wo --compile=false --device=cpu --threads=1 \
  --rounds=2 --samples=2 --warmup=1
```
','f7245cd556084e27ae0254f221b39d11');
INSERT INTO "tags" VALUES('benchtrack.tag.microbench','1798687184172 microbench','25608aa97f8449cfa12559bc06090a7f');
INSERT INTO "tags" VALUES('benchtrack.tag.microbench','1798687184172 microbench','42af59ecf72043eaa57e61e4ed0ec568');
INSERT INTO "tags" VALUES('benchtrack.baseline','microbench','25608aa97f8449cfa12559bc06090a7f');
INSERT INTO "tags" VALUES('benchtrack.baseline','microbench','42af59ecf72043eaa57e61e4ed0ec568');
INSERT INTO "tags" VALUES('benchtrack.baseline','microbench','f7245cd556084e27ae0254f221b39d11');
INSERT INTO "tags" VALUES('benchtrack.key','9d2cd43fbef6463ca03aec7a4ca4796e','04f1b30f51b14085a99e3062ec2bc01b');
INSERT INTO "tags" VALUES('benchtrack.workload','profile','04f1b30f51b14085a99e3062ec2bc01b');
INSERT INTO "tags" VALUES('benchtrack.invocation','9d2cd43fbef6463ca03aec7a4ca4796e','04f1b30f51b14085a99e3062ec2bc01b');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/profile.json','04f1b30f51b14085a99e3062ec2bc01b');
INSERT INTO "tags" VALUES('mlflow.user','root','04f1b30f51b14085a99e3062ec2bc01b');
INSERT INTO "tags" VALUES('benchtrack.role','parent','04f1b30f51b14085a99e3062ec2bc01b');
INSERT INTO "tags" VALUES('benchtrack.full_name','training.py mode=train device=cpu threads=1 and 1 more','04f1b30f51b14085a99e3062ec2bc01b');
INSERT INTO "tags" VALUES('benchtrack.state','finished','04f1b30f51b14085a99e3062ec2bc01b');
INSERT INTO "tags" VALUES('mlflow.runName','profile training.py: train, inference','04f1b30f51b14085a99e3062ec2bc01b');
INSERT INTO "tags" VALUES('benchtrack.key','9d2cd43fbef6463ca03aec7a4ca4796e-0','50318890205847ba972b1e39cc04e631');
INSERT INTO "tags" VALUES('benchtrack.workload','profile','50318890205847ba972b1e39cc04e631');
INSERT INTO "tags" VALUES('benchtrack.invocation','9d2cd43fbef6463ca03aec7a4ca4796e','50318890205847ba972b1e39cc04e631');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/profile.json','50318890205847ba972b1e39cc04e631');
INSERT INTO "tags" VALUES('mlflow.user','root','50318890205847ba972b1e39cc04e631');
INSERT INTO "tags" VALUES('mlflow.parentRunId','04f1b30f51b14085a99e3062ec2bc01b','50318890205847ba972b1e39cc04e631');
INSERT INTO "tags" VALUES('benchtrack.role','variant','50318890205847ba972b1e39cc04e631');
INSERT INTO "tags" VALUES('benchtrack.position','0','50318890205847ba972b1e39cc04e631');
INSERT INTO "tags" VALUES('benchtrack.settings','cf79b7b329e9ac16','50318890205847ba972b1e39cc04e631');
INSERT INTO "tags" VALUES('benchtrack.full_name','training.py mode=train device=cpu threads=1','50318890205847ba972b1e39cc04e631');
INSERT INTO "tags" VALUES('benchtrack.state','finished','50318890205847ba972b1e39cc04e631');
INSERT INTO "tags" VALUES('mlflow.runName','train','50318890205847ba972b1e39cc04e631');
INSERT INTO "tags" VALUES('benchtrack.key','9d2cd43fbef6463ca03aec7a4ca4796e-1','680cf0f87a1148ecbe130452cbb8b07b');
INSERT INTO "tags" VALUES('benchtrack.workload','profile','680cf0f87a1148ecbe130452cbb8b07b');
INSERT INTO "tags" VALUES('benchtrack.invocation','9d2cd43fbef6463ca03aec7a4ca4796e','680cf0f87a1148ecbe130452cbb8b07b');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/profile.json','680cf0f87a1148ecbe130452cbb8b07b');
INSERT INTO "tags" VALUES('mlflow.user','root','680cf0f87a1148ecbe130452cbb8b07b');
INSERT INTO "tags" VALUES('mlflow.parentRunId','04f1b30f51b14085a99e3062ec2bc01b','680cf0f87a1148ecbe130452cbb8b07b');
INSERT INTO "tags" VALUES('benchtrack.role','variant','680cf0f87a1148ecbe130452cbb8b07b');
INSERT INTO "tags" VALUES('benchtrack.position','1','680cf0f87a1148ecbe130452cbb8b07b');
INSERT INTO "tags" VALUES('benchtrack.settings','38bba402123ec850','680cf0f87a1148ecbe130452cbb8b07b');
INSERT INTO "tags" VALUES('benchtrack.full_name','training.py mode=inference device=cpu threads=1','680cf0f87a1148ecbe130452cbb8b07b');
INSERT INTO "tags" VALUES('benchtrack.state','finished','680cf0f87a1148ecbe130452cbb8b07b');
INSERT INTO "tags" VALUES('mlflow.runName','inference','680cf0f87a1148ecbe130452cbb8b07b');
INSERT INTO "tags" VALUES('mlflow.loggedArtifacts','[{"path": "profile/default/operators.table.json", "type": "table"}]','50318890205847ba972b1e39cc04e631');
INSERT INTO "tags" VALUES('mlflow.note.content','### train is the baseline: forward_ms 0.401, forward_backward_ms 0.966

- **overall** inference and train tie so far: inference looks 1.04x faster
- **method** profile on cpu, 1 thread; 2 rounds of 2 samples; ± is the 95% interval

| case ​|status ​|metric ​|value |
|---|---|---|--:|
| default ​|ok ​|forward_ms ​|0.401 ±46% |
|  ​| ​|forward_backward_ms ​|0.966 (very noisy) |
|  ​| ​|samples_per_s ​|79,747 ±46% |
|  ​| ​|gflops_per_s ​|54.2 (very noisy) |
|  ​| ​|flops_per_step ​|52,363,264 |
|  ​| ​|peak_memory_mib ​|6.91 |
|  ​| ​|tensor_peak_mib ​|3.26 |

default: on cpu, for each of 5 profiled iterations; total and MiB include what an operator calls

| operator ​|self ms ​|share ​|total ms ​|MiB allocated ​|calls |
|---|--:|--:|--:|--:|--:|
| aten::addmm ​|0.387 ​|44.4% ​|0.394 ​|0.0637 ​|2 |
| aten::mm ​|0.370 ​|42.4% ​|0.370 ​|1.61 ​|3 |
| aten::t ​|0.00808 ​|0.9% ​|0.0161 ​|0 ​|9 |
| aten::&#95;log_softmax ​|0.00769 ​|0.9% ​|0.00769 ​|0.00122 ​|1 |
| autograd:&#58;engine:&#58;evaluate_function: AddmmBackward0 ​|0.00714 ​|0.8% ​|0.400 ​|1.62 ​|2 |
| aten::sum ​|0.00706 ​|0.8% ​|0.00846 ​|0.00199 ​|2 |
| aten::threshold_backward ​|0.00527 ​|0.6% ​|0.00527 ​|0.0625 ​|1 |
| AddmmBackward0 ​|0.00508 ​|0.6% ​|0.382 ​|1.61 ​|2 |
| aten::copy&#95; ​|0.00494 ​|0.6% ​|0.00494 ​|0 ​|2 |
| aten::transpose ​|0.00486 ​|0.6% ​|0.00804 ​|0 ​|9 |
| aten::clamp_min ​|0.00477 ​|0.5% ​|0.00477 ​|0.0625 ​|1 |
| aten::&#95;log_softmax_backward_data ​|0.00411 ​|0.5% ​|0.00411 ​|0.00122 ​|1 |
| aten::as_strided ​|0.00371 ​|0.4% ​|0.00371 ​|0 ​|11 |
| aten::nll_loss_forward ​|0.00347 ​|0.4% ​|0.00347 ​|7.63e-06 ​|1 |
| aten::nll_loss_backward ​|0.00323 ​|0.4% ​|0.00346 ​|0.00122 ​|1 |
| torch:&#58;autograd::AccumulateGrad ​|0.00289 ​|0.3% ​|0.00567 ​|0 ​|4 |
| aten::linear ​|0.00288 ​|0.3% ​|0.405 ​|0.0637 ​|2 |
| aten::relu ​|0.00283 ​|0.3% ​|0.00760 ​|0.0625 ​|1 |
| aten::cross_entropy_loss ​|0.00277 ​|0.3% ​|0.0185 ​|0.00123 ​|1 |
| autograd:&#58;engine:&#58;evaluate_function: NllLossBackward0 ​|0.00260 ​|0.3% ​|0.00847 ​|0.00122 ​|1 |

default: the same time by module

| module ​|ms ​|share |
|---|--:|--:|
| Linear ​|0.809 ​|92.7% |
| other ​|0.0476 ​|5.5% |
| ReLU ​|0.0160 ​|1.8% |

- **figures** parameters 407,050, weights_mib 1.55

To repeat it:

```
benchtrack run profile \
  --target={folder}/examples/training.py:build \
  --device=cpu --threads=1 --samples=2 --warmup=1 \
  --enable-memory-profiler=false --rounds=2
```
','50318890205847ba972b1e39cc04e631');
INSERT INTO "tags" VALUES('mlflow.loggedArtifacts','[{"path": "profile/default/operators.table.json", "type": "table"}]','680cf0f87a1148ecbe130452cbb8b07b');
INSERT INTO "tags" VALUES('mlflow.note.content','### inference against train: speed unclear (looks 1.04x faster; at most 37% slower)

- **verdict** unclear: forward_ms 1.04x faster [0.73, 1.47]
- **overall** inference and train tie so far: inference looks 1.04x faster
- **baseline** train (50318890)
- **method** profile on cpu, 1 thread; 2 rounds of 2 samples; ± is the 95% interval

| case ​|status ​|metric ​|value |
|---|---|---|--:|
| default ​|ok ​|forward_ms ​|0.387 (very noisy) |
|  ​| ​|samples_per_s ​|82,625 (very noisy) |
|  ​| ​|gflops_per_s ​|67.2 (very noisy) |
|  ​| ​|flops_per_step ​|26,017,792 |
|  ​| ​|peak_memory_mib ​|2.61 |
|  ​| ​|tensor_peak_mib ​|1.77 |

default: on cpu, for each of 5 profiled iterations; total and MiB include what an operator calls

| operator ​|self ms ​|share ​|total ms ​|MiB allocated ​|calls |
|---|--:|--:|--:|--:|--:|
| aten::addmm ​|0.347 ​|92.3% ​|0.351 ​|0.0637 ​|2 |
| aten::clamp_min ​|0.0151 ​|4.0% ​|0.0151 ​|0.0625 ​|1 |
| aten::copy&#95; ​|0.00309 ​|0.8% ​|0.00309 ​|0 ​|2 |
| aten::transpose ​|0.00244 ​|0.7% ​|0.00356 ​|0 ​|2 |
| aten::t ​|0.00224 ​|0.6% ​|0.00579 ​|0 ​|2 |
| aten::linear ​|0.00209 ​|0.6% ​|0.359 ​|0.0637 ​|2 |
| aten::as_strided ​|0.00155 ​|0.4% ​|0.00155 ​|0 ​|4 |
| aten::relu ​|0.00118 ​|0.3% ​|0.0163 ​|0.0625 ​|1 |
| aten::expand ​|9.65e-04 ​|0.3% ​|0.00140 ​|0 ​|2 |
| aten::resolve_conj ​|2.66e-04 ​|0.1% ​|2.66e-04 ​|0 ​|4 |

default: the same time by module

| module ​|ms ​|share |
|---|--:|--:|
| Linear ​|0.359 ​|95.7% |
| ReLU ​|0.0163 ​|4.3% |

- **figures** parameters 407,050, weights_mib 1.55

To repeat it:

```
benchtrack run profile \
  --target={folder}/examples/training.py:build \
  --mode=inference --device=cpu --threads=1 --samples=2 \
  --warmup=1 --enable-memory-profiler=false --rounds=2
```
','680cf0f87a1148ecbe130452cbb8b07b');
INSERT INTO "tags" VALUES('mlflow.note.content','### inference and train tie so far: inference looks 1.04x faster

profile of training.py on cpu, 1 thread

| variant ​|speed ​|verdict ​|forward_ms ​|forward_backward_ms ​|peak MiB ​|size MiB |
|---|---|---|--:|--:|--:|--:|
| inference ​|1.04x faster [0.73, 1.47] ​|unclear ​|0.387 ​|&#45; ​|2.61 ​|1.55 |
| train ​|baseline ​| ​|0.401 ​|0.966 ​|6.91 ​|1.55 |

### train

default: on cpu, for each of 5 profiled iterations; total and MiB include what an operator calls

| operator ​|self ms ​|share ​|total ms ​|MiB allocated ​|calls |
|---|--:|--:|--:|--:|--:|
| aten::addmm ​|0.387 ​|44.4% ​|0.394 ​|0.0637 ​|2 |
| aten::mm ​|0.370 ​|42.4% ​|0.370 ​|1.61 ​|3 |
| aten::t ​|0.00808 ​|0.9% ​|0.0161 ​|0 ​|9 |
| aten::&#95;log_softmax ​|0.00769 ​|0.9% ​|0.00769 ​|0.00122 ​|1 |
| autograd:&#58;engine:&#58;evaluate_function: AddmmBackward0 ​|0.00714 ​|0.8% ​|0.400 ​|1.62 ​|2 |
| aten::sum ​|0.00706 ​|0.8% ​|0.00846 ​|0.00199 ​|2 |
| aten::threshold_backward ​|0.00527 ​|0.6% ​|0.00527 ​|0.0625 ​|1 |
| AddmmBackward0 ​|0.00508 ​|0.6% ​|0.382 ​|1.61 ​|2 |
| aten::copy&#95; ​|0.00494 ​|0.6% ​|0.00494 ​|0 ​|2 |
| aten::transpose ​|0.00486 ​|0.6% ​|0.00804 ​|0 ​|9 |
| aten::clamp_min ​|0.00477 ​|0.5% ​|0.00477 ​|0.0625 ​|1 |
| aten::&#95;log_softmax_backward_data ​|0.00411 ​|0.5% ​|0.00411 ​|0.00122 ​|1 |
| aten::as_strided ​|0.00371 ​|0.4% ​|0.00371 ​|0 ​|11 |
| aten::nll_loss_forward ​|0.00347 ​|0.4% ​|0.00347 ​|7.63e-06 ​|1 |
| aten::nll_loss_backward ​|0.00323 ​|0.4% ​|0.00346 ​|0.00122 ​|1 |
| torch:&#58;autograd::AccumulateGrad ​|0.00289 ​|0.3% ​|0.00567 ​|0 ​|4 |
| aten::linear ​|0.00288 ​|0.3% ​|0.405 ​|0.0637 ​|2 |
| aten::relu ​|0.00283 ​|0.3% ​|0.00760 ​|0.0625 ​|1 |
| aten::cross_entropy_loss ​|0.00277 ​|0.3% ​|0.0185 ​|0.00123 ​|1 |
| autograd:&#58;engine:&#58;evaluate_function: NllLossBackward0 ​|0.00260 ​|0.3% ​|0.00847 ​|0.00122 ​|1 |

default: the same time by module

| module ​|ms ​|share |
|---|--:|--:|
| Linear ​|0.809 ​|92.7% |
| other ​|0.0476 ​|5.5% |
| ReLU ​|0.0160 ​|1.8% |

### inference

default: on cpu, for each of 5 profiled iterations; total and MiB include what an operator calls

| operator ​|self ms ​|share ​|total ms ​|MiB allocated ​|calls |
|---|--:|--:|--:|--:|--:|
| aten::addmm ​|0.347 ​|92.3% ​|0.351 ​|0.0637 ​|2 |
| aten::clamp_min ​|0.0151 ​|4.0% ​|0.0151 ​|0.0625 ​|1 |
| aten::copy&#95; ​|0.00309 ​|0.8% ​|0.00309 ​|0 ​|2 |
| aten::transpose ​|0.00244 ​|0.7% ​|0.00356 ​|0 ​|2 |
| aten::t ​|0.00224 ​|0.6% ​|0.00579 ​|0 ​|2 |
| aten::linear ​|0.00209 ​|0.6% ​|0.359 ​|0.0637 ​|2 |
| aten::as_strided ​|0.00155 ​|0.4% ​|0.00155 ​|0 ​|4 |
| aten::relu ​|0.00118 ​|0.3% ​|0.0163 ​|0.0625 ​|1 |
| aten::expand ​|9.65e-04 ​|0.3% ​|0.00140 ​|0 ​|2 |
| aten::resolve_conj ​|2.66e-04 ​|0.1% ​|2.66e-04 ​|0 ​|4 |

default: the same time by module

| module ​|ms ​|share |
|---|--:|--:|
| Linear ​|0.359 ​|95.7% |
| ReLU ​|0.0163 ​|4.3% |

- **baseline** train (50318890)
- **candidate** inference (680cf0f8)
- **differs** config.mode: train -> inference
- **method** 2 rounds, taking turns; 95% intervals, margin 2%
- **unclear** inference is at most 37% slower

To repeat it:

```
benchtrack run profile \
  --target={folder}/examples/training.py:build \
  --mode=train,inference --device=cpu --threads=1 --rounds=2 \
  --samples=2 --warmup=1 --enable-memory-profiler=false
```
','04f1b30f51b14085a99e3062ec2bc01b');
INSERT INTO "tags" VALUES('benchtrack.tag.profile','1798687198404 profile','50318890205847ba972b1e39cc04e631');
INSERT INTO "tags" VALUES('benchtrack.tag.profile','1798687198404 profile','680cf0f87a1148ecbe130452cbb8b07b');
INSERT INTO "tags" VALUES('benchtrack.baseline','profile','04f1b30f51b14085a99e3062ec2bc01b');
INSERT INTO "tags" VALUES('benchtrack.baseline','profile','50318890205847ba972b1e39cc04e631');
INSERT INTO "tags" VALUES('benchtrack.baseline','profile','680cf0f87a1148ecbe130452cbb8b07b');
INSERT INTO "tags" VALUES('benchtrack.key','dca21aae69ab437891b40a6f18221f12','38d862f4736c488baff775d0f398a32c');
INSERT INTO "tags" VALUES('benchtrack.workload','train_fit','38d862f4736c488baff775d0f398a32c');
INSERT INTO "tags" VALUES('benchtrack.invocation','dca21aae69ab437891b40a6f18221f12','38d862f4736c488baff775d0f398a32c');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/train_fit.json','38d862f4736c488baff775d0f398a32c');
INSERT INTO "tags" VALUES('mlflow.user','root','38d862f4736c488baff775d0f398a32c');
INSERT INTO "tags" VALUES('benchtrack.role','parent','38d862f4736c488baff775d0f398a32c');
INSERT INTO "tags" VALUES('benchtrack.full_name','training.py optimizer=adamw device=cpu threads=1 and 1 more','38d862f4736c488baff775d0f398a32c');
INSERT INTO "tags" VALUES('benchtrack.state','finished','38d862f4736c488baff775d0f398a32c');
INSERT INTO "tags" VALUES('mlflow.runName','train_fit training.py: adamw, sgd','38d862f4736c488baff775d0f398a32c');
INSERT INTO "tags" VALUES('benchtrack.key','dca21aae69ab437891b40a6f18221f12-0','b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "tags" VALUES('benchtrack.workload','train_fit','b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "tags" VALUES('benchtrack.invocation','dca21aae69ab437891b40a6f18221f12','b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/train_fit.json','b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "tags" VALUES('mlflow.user','root','b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "tags" VALUES('mlflow.parentRunId','38d862f4736c488baff775d0f398a32c','b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "tags" VALUES('benchtrack.role','variant','b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "tags" VALUES('benchtrack.position','0','b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "tags" VALUES('benchtrack.settings','6af9dc827c1b8fff','b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "tags" VALUES('benchtrack.full_name','training.py optimizer=adamw device=cpu threads=1','b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "tags" VALUES('benchtrack.state','finished','b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "tags" VALUES('mlflow.runName','adamw','b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "tags" VALUES('benchtrack.key','dca21aae69ab437891b40a6f18221f12-1','ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "tags" VALUES('benchtrack.workload','train_fit','ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "tags" VALUES('benchtrack.invocation','dca21aae69ab437891b40a6f18221f12','ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/train_fit.json','ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "tags" VALUES('mlflow.user','root','ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "tags" VALUES('mlflow.parentRunId','38d862f4736c488baff775d0f398a32c','ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "tags" VALUES('benchtrack.role','variant','ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "tags" VALUES('benchtrack.position','1','ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "tags" VALUES('benchtrack.settings','633b0eccc5c54b61','ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "tags" VALUES('benchtrack.full_name','training.py optimizer=sgd device=cpu threads=1','ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "tags" VALUES('benchtrack.state','finished','ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "tags" VALUES('mlflow.runName','sgd','ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "tags" VALUES('mlflow.note.content','### adamw is the baseline: fits: it needs 10.6 of 23,130 MiB, and takes 1.63e-05 hours

- **overall** Each fits; sgd and adamw tie so far: sgd looks 1.05x faster
- **method** train_fit on cpu, 1 thread; 2 rounds of 2 samples

Tensors, in MiB, each at its largest. The optimizer''s temporaries come after the activations have gone

| network ​|case ​|parameters ​|weights ​|gradients ​|optimizer ​|activations ​|temporaries |
|---|---|--:|--:|--:|--:|--:|--:|
| adamw ​|b8 ​|407,050 ​|1.55 ​|1.55 ​|3.11 ​|0.167 ​|1.55 |
|  ​|b16 ​|407,050 ​|1.55 ​|1.55 ​|3.11 ​|0.334 ​|1.55 |

For 3 epochs, by the mean step

| network ​|case ​|hours an epoch ​|hours in all |
|---|---|--:|--:|
| adamw ​|b8 ​|4.58e-06 (3.99e-06 to 5.27e-06) ​|1.37e-05 (1.20e-05 to 1.58e-05) |
|  ​|b16 ​|5.45e-06 (4.42e-06 to 6.46e-06) ​|1.63e-05 (1.32e-05 to 1.94e-05) |

Training on cpu

| network ​|case ​|step_ms ​|data_wait_ms ​|peak_memory_mib ​|of MiB ​|fits |
|---|---|--:|--:|--:|--:|---|
| adamw ​|b8 ​|3.53 (very noisy) ​|0.529 ​|8.87 ​|23,149 ​|yes |
|  ​|b16 ​|4.28 (very noisy) ​|0.527 ​|10.6 ​|23,130 ​|yes |

To repeat it:

```
benchtrack run train_fit \
  --target={folder}/examples/training.py:build \
  --batch-size=8,16 --optimizer=adamw --epochs=3 \
  --device=cpu --threads=1 --samples=2 --warmup=1 --rounds=2
```
','b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "tags" VALUES('mlflow.note.content','### sgd against adamw: speed unclear (looks 1.05x faster; at most 2.5x slower)

- **answer** fits: it needs 9.69 of 23,090 MiB, and takes 1.66e-05 hours
- **verdict** unclear: step_ms 1.05x faster [0.41, 2.68]
- **overall** Each fits; sgd and adamw tie so far: sgd looks 1.05x faster
- **baseline** adamw (b049b04e)
- **method** train_fit on cpu, 1 thread; 2 rounds of 2 samples

Tensors, in MiB, each at its largest. The optimizer''s temporaries come after the activations have gone

| network ​|case ​|parameters ​|weights ​|gradients ​|optimizer ​|activations ​|temporaries |
|---|---|--:|--:|--:|--:|--:|--:|
| sgd ​|b8 ​|407,050 ​|1.55 ​|1.55 ​|1.55 ​|0.167 ​|1.55 |
|  ​|b16 ​|407,050 ​|1.55 ​|1.55 ​|1.55 ​|0.334 ​|1.55 |

For 3 epochs, by the mean step

| network ​|case ​|hours an epoch ​|hours in all |
|---|---|--:|--:|
| sgd ​|b8 ​|5.26e-06 (2.77e-06 to 8.39e-06) ​|1.58e-05 (8.32e-06 to 2.52e-05) |
|  ​|b16 ​|5.53e-06 (2.58e-06 to 8.69e-06) ​|1.66e-05 (7.75e-06 to 2.61e-05) |

Training on cpu

| network ​|case ​|step_ms ​|data_wait_ms ​|peak_memory_mib ​|of MiB ​|fits |
|---|---|--:|--:|--:|--:|---|
| sgd ​|b8 ​|3.66 (very noisy) ​|0.423 ​|8.81 ​|23,134 ​|yes |
|  ​|b16 ​|3.76 ±2% ​|0.450 ​|9.69 ​|23,090 ​|yes |

To repeat it:

```
benchtrack run train_fit \
  --target={folder}/examples/training.py:build \
  --batch-size=8,16 --optimizer=sgd --epochs=3 --device=cpu \
  --threads=1 --samples=2 --warmup=1 --rounds=2
```
','ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "tags" VALUES('mlflow.note.content','### Each fits; sgd and adamw tie so far: sgd looks 1.05x faster

train_fit of training.py on cpu, 1 thread; 2 cases: mean speed, largest memory

| variant ​|speed ​|verdict ​|step_ms ​|peak MiB ​|size MiB ​|answer |
|---|---|---|--:|--:|--:|---|
| sgd ​|1.05x faster [0.41, 2.68] ​|unclear ​|3.71 ​|9.69 ​|1.55 ​|fits |
| adamw ​|baseline ​| ​|3.89 ​|10.6 ​|1.55 ​|fits |

Tensors, in MiB, each at its largest. The optimizer''s temporaries come after the activations have gone

| network ​|case ​|parameters ​|weights ​|gradients ​|optimizer ​|activations ​|temporaries |
|---|---|--:|--:|--:|--:|--:|--:|
| adamw ​|b8 ​|407,050 ​|1.55 ​|1.55 ​|3.11 ​|0.167 ​|1.55 |
|  ​|b16 ​|407,050 ​|1.55 ​|1.55 ​|3.11 ​|0.334 ​|1.55 |
| sgd ​|b8 ​|407,050 ​|1.55 ​|1.55 ​|1.55 ​|0.167 ​|1.55 |
|  ​|b16 ​|407,050 ​|1.55 ​|1.55 ​|1.55 ​|0.334 ​|1.55 |

For 3 epochs, by the mean step

| network ​|case ​|hours an epoch ​|hours in all |
|---|---|--:|--:|
| adamw ​|b8 ​|4.58e-06 (3.99e-06 to 5.27e-06) ​|1.37e-05 (1.20e-05 to 1.58e-05) |
|  ​|b16 ​|5.45e-06 (4.42e-06 to 6.46e-06) ​|1.63e-05 (1.32e-05 to 1.94e-05) |
| sgd ​|b8 ​|5.26e-06 (2.77e-06 to 8.39e-06) ​|1.58e-05 (8.32e-06 to 2.52e-05) |
|  ​|b16 ​|5.53e-06 (2.58e-06 to 8.69e-06) ​|1.66e-05 (7.75e-06 to 2.61e-05) |

Training on cpu

| network ​|case ​|step_ms ​|data_wait_ms ​|peak_memory_mib ​|of MiB ​|fits |
|---|---|--:|--:|--:|--:|---|
| adamw ​|b8 ​|3.53 (very noisy) ​|0.529 ​|8.87 ​|23,149 ​|yes |
|  ​|b16 ​|4.28 (very noisy) ​|0.527 ​|10.6 ​|23,130 ​|yes |
| sgd ​|b8 ​|3.66 (very noisy) ​|0.423 ​|8.81 ​|23,134 ​|yes |
|  ​|b16 ​|3.76 ±2% ​|0.450 ​|9.69 ​|23,090 ​|yes |

| case ​|metric ​|baseline ​|candidate ​|change [interval] ​|verdict |
|---|---|--:|--:|---|---|
| b8 ​|step_ms ​|3.53 ​|3.66 ​|1.04x slower [very wide] ​|unclear |
|  ​|peak_memory_mib ​|8.87 ​|8.81 ​| ​| |
| b16 ​|step_ms ​|4.28 ​|3.76 ​|1.14x faster [0.69, 1.87] ​|unclear |
|  ​|peak_memory_mib ​|10.6 ​|9.69 ​| ​| |
| geomean ​|step_ms ​|3.89 ​|3.71 ​|1.05x faster [0.41, 2.68] ​|unclear |
|  ​|peak_memory_mib ​|9.67 ​|9.24 ​| ​| |

- **baseline** adamw (b049b04e)
- **candidate** sgd (ffa59868)
- **differs** config.optimizer: adamw -> sgd
- **method** 2 rounds, alternating whole processes; 95% intervals, margin 2%
- **unclear** sgd is at most 2.5x slower

To repeat it:

```
benchtrack run train_fit \
  --target={folder}/examples/training.py:build \
  --batch-size=8,16 --optimizer=adamw,sgd --epochs=3 \
  --device=cpu --threads=1 --rounds=2 --samples=2 --warmup=1
```
','38d862f4736c488baff775d0f398a32c');
INSERT INTO "tags" VALUES('benchtrack.tag.train_fit','1798687209060 train_fit','b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "tags" VALUES('benchtrack.tag.train_fit','1798687209060 train_fit','ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "tags" VALUES('benchtrack.baseline','train_fit','38d862f4736c488baff775d0f398a32c');
INSERT INTO "tags" VALUES('benchtrack.baseline','train_fit','b049b04ef63b44db8b1bdae8a7c79e05');
INSERT INTO "tags" VALUES('benchtrack.baseline','train_fit','ffa59868953c4c32b207a1e35cceddb4');
INSERT INTO "tags" VALUES('benchtrack.key','6325b8669d9543698669d88486252968','cf84a1d8153a43c2a75624a556c7e791');
INSERT INTO "tags" VALUES('benchtrack.workload','duplex','cf84a1d8153a43c2a75624a556c7e791');
INSERT INTO "tags" VALUES('benchtrack.invocation','6325b8669d9543698669d88486252968','cf84a1d8153a43c2a75624a556c7e791');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/duplex.json','cf84a1d8153a43c2a75624a556c7e791');
INSERT INTO "tags" VALUES('mlflow.user','root','cf84a1d8153a43c2a75624a556c7e791');
INSERT INTO "tags" VALUES('benchtrack.role','parent','cf84a1d8153a43c2a75624a556c7e791');
INSERT INTO "tags" VALUES('benchtrack.full_name','backend.py device=cpu threads=1 and 1 more','cf84a1d8153a43c2a75624a556c7e791');
INSERT INTO "tags" VALUES('benchtrack.state','finished','cf84a1d8153a43c2a75624a556c7e791');
INSERT INTO "tags" VALUES('mlflow.runName','duplex backend.py: threads=1, threads=2','cf84a1d8153a43c2a75624a556c7e791');
INSERT INTO "tags" VALUES('benchtrack.key','6325b8669d9543698669d88486252968-0','2138da500081474383113873065d11b7');
INSERT INTO "tags" VALUES('benchtrack.workload','duplex','2138da500081474383113873065d11b7');
INSERT INTO "tags" VALUES('benchtrack.invocation','6325b8669d9543698669d88486252968','2138da500081474383113873065d11b7');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/duplex.json','2138da500081474383113873065d11b7');
INSERT INTO "tags" VALUES('mlflow.user','root','2138da500081474383113873065d11b7');
INSERT INTO "tags" VALUES('mlflow.parentRunId','cf84a1d8153a43c2a75624a556c7e791','2138da500081474383113873065d11b7');
INSERT INTO "tags" VALUES('benchtrack.role','variant','2138da500081474383113873065d11b7');
INSERT INTO "tags" VALUES('benchtrack.position','0','2138da500081474383113873065d11b7');
INSERT INTO "tags" VALUES('benchtrack.settings','c91323ebd334bd58','2138da500081474383113873065d11b7');
INSERT INTO "tags" VALUES('benchtrack.full_name','backend.py device=cpu threads=1','2138da500081474383113873065d11b7');
INSERT INTO "tags" VALUES('benchtrack.state','finished','2138da500081474383113873065d11b7');
INSERT INTO "tags" VALUES('mlflow.runName','threads=1','2138da500081474383113873065d11b7');
INSERT INTO "tags" VALUES('benchtrack.key','6325b8669d9543698669d88486252968-1','d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "tags" VALUES('benchtrack.workload','duplex','d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "tags" VALUES('benchtrack.invocation','6325b8669d9543698669d88486252968','d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/duplex.json','d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "tags" VALUES('mlflow.user','root','d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "tags" VALUES('mlflow.parentRunId','cf84a1d8153a43c2a75624a556c7e791','d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "tags" VALUES('benchtrack.role','variant','d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "tags" VALUES('benchtrack.position','1','d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "tags" VALUES('benchtrack.settings','0632c72eaa16fe4e','d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "tags" VALUES('benchtrack.full_name','backend.py device=cpu threads=2','d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "tags" VALUES('benchtrack.state','finished','d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "tags" VALUES('mlflow.runName','threads=2','d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "tags" VALUES('mlflow.loggedArtifacts','[{"path": "units.table.json", "type": "table"}]','2138da500081474383113873065d11b7');
INSERT INTO "tags" VALUES('mlflow.note.content','### threads=1 is the baseline: real-time: a unit takes 0.00 times its length, and 0% miss their deadline; the slowest stage is audio_embed, with 72% of the time

- **overall** Each is real-time; threads=1 and threads=2 tie so far: threads=2 looks 8.09x slower, worse in unit_p95_ms
- **method** duplex on cpu, 1 thread; 2 rounds

threads=1: milliseconds, over 2 rounds; decided by the schedule

| case ​|units ​|stage ​|mean ​|min ​|max ​|p50 ​|p95 |
|---|--:|---|--:|--:|--:|--:|--:|
| listen ​|6 ​|unit ​|0.853 ​|0.756 ​|0.973 ​|0.824 ​|0.957 |
|  ​| ​|&ensp;&ensp;prefill ​|0.809 ​|0.718 ​|0.929 ​|0.781 ​|0.901 |
|  ​| ​|&ensp;&ensp;&ensp;&ensp;audio_process ​|0.195 ​|0.147 ​|0.276 ​|0.202 ​|0.248 |
|  ​| ​|&ensp;&ensp;&ensp;&ensp;audio_embed ​|0.614 ​|0.545 ​|0.727 ​|0.614 ​|0.691 |
|  ​| ​|&ensp;&ensp;other ​|0.0434 ​|0.0339 ​|0.0670 ​|0.0412 ​|0.0584 |
| speak ​|3 ​|unit ​|0.807 ​|0.740 ​|0.921 ​|0.786 ​|0.907 |
|  ​| ​|&ensp;&ensp;prefill ​|0.760 ​|0.700 ​|0.871 ​|0.735 ​|0.859 |
|  ​| ​|&ensp;&ensp;&ensp;&ensp;audio_process ​|0.189 ​|0.156 ​|0.237 ​|0.180 ​|0.232 |
|  ​| ​|&ensp;&ensp;&ensp;&ensp;audio_embed ​|0.571 ​|0.518 ​|0.654 ​|0.572 ​|0.638 |
|  ​| ​|&ensp;&ensp;generate ​|0.00104 ​|6.01e-04 ​|0.00211 ​|6.16e-04 ​|0.00201 |
|  ​| ​|&ensp;&ensp;&ensp;&ensp;tts ​|0.00104 ​|6.01e-04 ​|0.00211 ​|6.16e-04 ​|0.00201 |
|  ​| ​|&ensp;&ensp;other ​|0.0452 ​|0.0390 ​|0.0553 ​|0.0444 ​|0.0536 |

How much longer a unit gets as the context grows, with the standard error

| case ​|ms for each unit ​|ms for each 1,000 tokens |
|---|--:|--:|
| speak ​|&#43;0.0 ±0.0 ​|&#45; |

- **figures** real_time_factor 8.37e-04, deadline_miss_share 0, backlog_s 0, reply_delay_ms 1,421, failed_units 0, peak_memory_mib 7.85, load_s 0.00890, init_s 8.75e-06, run_s 6.34
- **note** 8 of 18 turns were disturbed by other processes on its cores; 8 are in the figures

To repeat it:

```
benchtrack run duplex --max-chunks=9 --schedule=LLS \
  --target={folder}/examples/backend.py:build \
  --device=cpu --threads=1 --rounds=2
```
','2138da500081474383113873065d11b7');
INSERT INTO "tags" VALUES('mlflow.loggedArtifacts','[{"path": "units.table.json", "type": "table"}]','d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "tags" VALUES('mlflow.note.content','### threads=2 against threads=1: speed unclear (looks 8.09x slower), worse in unit_p95_ms

- **answer** real-time: a unit takes 0.01 times its length, and 0% miss their deadline; the slowest stage is audio_embed, with 97% of the time
- **verdict** unclear: unit_mean_ms 8.09x slower [very wide]
- **overall** Each is real-time; threads=1 and threads=2 tie so far: threads=2 looks 8.09x slower, worse in unit_p95_ms
- **baseline** threads=1 (2138da50)
- **method** duplex on cpu, 2 threads; 2 rounds

threads=2: milliseconds, over 2 rounds; decided by the schedule

| case ​|units ​|stage ​|mean ​|min ​|max ​|p50 ​|p95 |
|---|--:|---|--:|--:|--:|--:|--:|
| listen ​|6 ​|unit ​|8.31 ​|0.580 ​|20.6 ​|7.76 ​|17.8 |
|  ​| ​|&ensp;&ensp;prefill ​|8.25 ​|0.543 ​|20.5 ​|7.70 ​|17.7 |
|  ​| ​|&ensp;&ensp;&ensp;&ensp;audio_process ​|0.198 ​|0.158 ​|0.225 ​|0.196 ​|0.223 |
|  ​| ​|&ensp;&ensp;&ensp;&ensp;audio_embed ​|8.05 ​|0.377 ​|20.3 ​|7.48 ​|17.5 |
|  ​| ​|&ensp;&ensp;other ​|0.0594 ​|0.0369 ​|0.120 ​|0.0585 ​|0.0935 |
| speak ​|3 ​|unit ​|7.56 ​|0.628 ​|15.7 ​|7.54 ​|15.1 |
|  ​| ​|&ensp;&ensp;prefill ​|7.50 ​|0.586 ​|15.6 ​|7.49 ​|15.0 |
|  ​| ​|&ensp;&ensp;&ensp;&ensp;audio_process ​|0.188 ​|0.158 ​|0.216 ​|0.187 ​|0.214 |
|  ​| ​|&ensp;&ensp;&ensp;&ensp;audio_embed ​|7.32 ​|0.428 ​|15.4 ​|7.29 ​|14.8 |
|  ​| ​|&ensp;&ensp;generate ​|0.00119 ​|7.31e-04 ​|0.00218 ​|0.00105 ​|0.00197 |
|  ​| ​|&ensp;&ensp;&ensp;&ensp;tts ​|0.00119 ​|7.31e-04 ​|0.00218 ​|0.00105 ​|0.00197 |
|  ​| ​|&ensp;&ensp;other ​|0.0563 ​|0.0400 ​|0.0802 ​|0.0510 ​|0.0781 |

Growth with the context needs 20 units of a case

- **figures** real_time_factor 0.00672, deadline_miss_share 0, backlog_s 0, reply_delay_ms 1,428, failed_units 0, peak_memory_mib 7.69, load_s 0.00383, init_s 8.02e-06, run_s 6.34
- **note** 8 of 18 turns were disturbed by other processes on its cores; 8 are in the figures

To repeat it:

```
benchtrack run duplex --max-chunks=9 --schedule=LLS \
  --target={folder}/examples/backend.py:build \
  --device=cpu --threads=2 --rounds=2
```
','d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "tags" VALUES('mlflow.note.content','### Each is real-time; threads=1 and threads=2 tie so far: threads=2 looks 8.09x slower, worse in unit_p95_ms

duplex of backend.py on cpu; 2 cases: mean speed, largest memory

| variant ​|speed ​|verdict ​|unit_mean_ms ​|reply_delay_ms ​|peak MiB ​|answer |
|---|---|---|--:|--:|--:|---|
| threads=1 ​|baseline ​| ​|0.829 ​|1,421 ​|7.85 ​|real-time |
| threads=2 ​|8.09x slower [very wide] ​|unclear ​|7.93 ​|1,428 ​|7.69 ​|real-time |

threads=1: milliseconds, over 2 rounds; decided by the schedule

| case ​|units ​|stage ​|mean ​|min ​|max ​|p50 ​|p95 |
|---|--:|---|--:|--:|--:|--:|--:|
| listen ​|6 ​|unit ​|0.853 ​|0.756 ​|0.973 ​|0.824 ​|0.957 |
|  ​| ​|&ensp;&ensp;prefill ​|0.809 ​|0.718 ​|0.929 ​|0.781 ​|0.901 |
|  ​| ​|&ensp;&ensp;&ensp;&ensp;audio_process ​|0.195 ​|0.147 ​|0.276 ​|0.202 ​|0.248 |
|  ​| ​|&ensp;&ensp;&ensp;&ensp;audio_embed ​|0.614 ​|0.545 ​|0.727 ​|0.614 ​|0.691 |
|  ​| ​|&ensp;&ensp;other ​|0.0434 ​|0.0339 ​|0.0670 ​|0.0412 ​|0.0584 |
| speak ​|3 ​|unit ​|0.807 ​|0.740 ​|0.921 ​|0.786 ​|0.907 |
|  ​| ​|&ensp;&ensp;prefill ​|0.760 ​|0.700 ​|0.871 ​|0.735 ​|0.859 |
|  ​| ​|&ensp;&ensp;&ensp;&ensp;audio_process ​|0.189 ​|0.156 ​|0.237 ​|0.180 ​|0.232 |
|  ​| ​|&ensp;&ensp;&ensp;&ensp;audio_embed ​|0.571 ​|0.518 ​|0.654 ​|0.572 ​|0.638 |
|  ​| ​|&ensp;&ensp;generate ​|0.00104 ​|6.01e-04 ​|0.00211 ​|6.16e-04 ​|0.00201 |
|  ​| ​|&ensp;&ensp;&ensp;&ensp;tts ​|0.00104 ​|6.01e-04 ​|0.00211 ​|6.16e-04 ​|0.00201 |
|  ​| ​|&ensp;&ensp;other ​|0.0452 ​|0.0390 ​|0.0553 ​|0.0444 ​|0.0536 |

How much longer a unit gets as the context grows, with the standard error

| case ​|ms for each unit ​|ms for each 1,000 tokens |
|---|--:|--:|
| speak ​|&#43;0.0 ±0.0 ​|&#45; |

threads=2: milliseconds, over 2 rounds; decided by the schedule

| case ​|units ​|stage ​|mean ​|min ​|max ​|p50 ​|p95 |
|---|--:|---|--:|--:|--:|--:|--:|
| listen ​|6 ​|unit ​|8.31 ​|0.580 ​|20.6 ​|7.76 ​|17.8 |
|  ​| ​|&ensp;&ensp;prefill ​|8.25 ​|0.543 ​|20.5 ​|7.70 ​|17.7 |
|  ​| ​|&ensp;&ensp;&ensp;&ensp;audio_process ​|0.198 ​|0.158 ​|0.225 ​|0.196 ​|0.223 |
|  ​| ​|&ensp;&ensp;&ensp;&ensp;audio_embed ​|8.05 ​|0.377 ​|20.3 ​|7.48 ​|17.5 |
|  ​| ​|&ensp;&ensp;other ​|0.0594 ​|0.0369 ​|0.120 ​|0.0585 ​|0.0935 |
| speak ​|3 ​|unit ​|7.56 ​|0.628 ​|15.7 ​|7.54 ​|15.1 |
|  ​| ​|&ensp;&ensp;prefill ​|7.50 ​|0.586 ​|15.6 ​|7.49 ​|15.0 |
|  ​| ​|&ensp;&ensp;&ensp;&ensp;audio_process ​|0.188 ​|0.158 ​|0.216 ​|0.187 ​|0.214 |
|  ​| ​|&ensp;&ensp;&ensp;&ensp;audio_embed ​|7.32 ​|0.428 ​|15.4 ​|7.29 ​|14.8 |
|  ​| ​|&ensp;&ensp;generate ​|0.00119 ​|7.31e-04 ​|0.00218 ​|0.00105 ​|0.00197 |
|  ​| ​|&ensp;&ensp;&ensp;&ensp;tts ​|0.00119 ​|7.31e-04 ​|0.00218 ​|0.00105 ​|0.00197 |
|  ​| ​|&ensp;&ensp;other ​|0.0563 ​|0.0400 ​|0.0802 ​|0.0510 ​|0.0781 |

Growth with the context needs 20 units of a case

| case ​|metric ​|baseline ​|candidate ​|change [interval] ​|verdict |
|---|---|--:|--:|---|---|
| listen ​|unit_mean_ms ​|0.853 ​|8.31 ​|7.51x slower [very wide] ​|unclear |
|  ​|unit_p95_ms ​|0.957 ​|17.8 ​|15.63x slower [very wide] ​|unclear |
|  ​|prefill_mean_ms ​|0.809 ​|8.25 ​|7.83x slower [very wide] ​|unclear |
|  ​|audio_process_mean_ms ​|0.195 ​|0.198 ​|1.01x slower [0.53, 1.95] ​|unclear |
|  ​|audio_embed_mean_ms ​|0.614 ​|8.05 ​|9.90x slower [very wide] ​|unclear |
| speak ​|unit_mean_ms ​|0.807 ​|7.56 ​|8.72x slower [very wide] ​|unclear |
|  ​|unit_p95_ms ​|0.907 ​|15.1 ​|15.35x slower [very wide] ​|worse |
|  ​|prefill_mean_ms ​|0.760 ​|7.50 ​|9.18x slower [very wide] ​|unclear |
|  ​|audio_process_mean_ms ​|0.189 ​|0.188 ​|1.01x faster [0.51, 1.99] ​|unclear |
|  ​|audio_embed_mean_ms ​|0.571 ​|7.32 ​|11.87x slower [very wide] ​|unclear |
|  ​|generate_mean_ms ​|0.00104 ​|0.00119 ​|1.13x slower [0.39, 3.27] ​|unclear |
|  ​|tts_mean_ms ​|0.00104 ​|0.00119 ​|1.13x slower [0.39, 3.27] ​|unclear |
| geomean ​|unit_mean_ms ​|0.829 ​|7.93 ​|8.09x slower [very wide] ​|unclear |
|  ​|unit_p95_ms ​|0.932 ​|16.4 ​|15.49x slower [very wide] ​|unclear |
|  ​|prefill_mean_ms ​|0.784 ​|7.87 ​|8.48x slower [very wide] ​|unclear |
|  ​|audio_process_mean_ms ​|0.192 ​|0.193 ​|1.00x [0.99, 1.01] ​|same |
|  ​|audio_embed_mean_ms ​|0.592 ​|7.68 ​|10.84x slower [very wide] ​|unclear |
|  ​|generate_mean_ms ​|0.00104 ​|0.00119 ​|1.13x slower [0.39, 3.27] ​|unclear |
|  ​|tts_mean_ms ​|0.00104 ​|0.00119 ​|1.13x slower [0.39, 3.27] ​|unclear |
| run ​|real_time_factor ​|8.37e-04 ​|0.00672 ​|8.02x slower [very wide] ​|unclear |
|  ​|reply_delay_ms ​|1,421 ​|1,428 ​|1.00x [0.99, 1.00] ​|same |
|  ​|failed_units ​|0 ​|0 ​|&#45; ​|same |
|  ​|peak_memory_mib ​|7.85 ​|7.69 ​| ​| |

- **baseline** threads=1 (2138da50)
- **candidate** threads=2 (d093e277)
- **differs** config.threads: 1 -> 2
- **method** 2 rounds, taking turns; 95% intervals, margin 2%
- **note** threads=1: real-time: a unit takes 0.00 times its length, and 0% miss their deadline; the slowest stage is audio_embed, with 72% of the time
- **note** threads=2: real-time: a unit takes 0.01 times its length, and 0% miss their deadline; the slowest stage is audio_embed, with 97% of the time
- **note** 8 of 18 turns were disturbed by other processes on its cores; 8 are in the figures

To repeat it:

```
benchtrack run duplex --max-chunks=9 --schedule=LLS \
  --target={folder}/examples/backend.py:build \
  --device=cpu --threads=1,2 --rounds=2
```
','cf84a1d8153a43c2a75624a556c7e791');
INSERT INTO "tags" VALUES('benchtrack.tag.duplex','1798687222858 duplex','2138da500081474383113873065d11b7');
INSERT INTO "tags" VALUES('benchtrack.tag.duplex','1798687222858 duplex','d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "tags" VALUES('benchtrack.baseline','duplex','2138da500081474383113873065d11b7');
INSERT INTO "tags" VALUES('benchtrack.baseline','duplex','cf84a1d8153a43c2a75624a556c7e791');
INSERT INTO "tags" VALUES('benchtrack.baseline','duplex','d093e277ff5e4c95ae8966f5f1ef9b1a');
INSERT INTO "tags" VALUES('benchtrack.key','1a95a27e9ad847d891459123979b0a78','8d71bf31a8bd43f99bac9025d9836d72');
INSERT INTO "tags" VALUES('benchtrack.workload','custom','8d71bf31a8bd43f99bac9025d9836d72');
INSERT INTO "tags" VALUES('benchtrack.invocation','1a95a27e9ad847d891459123979b0a78','8d71bf31a8bd43f99bac9025d9836d72');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/tune.json','8d71bf31a8bd43f99bac9025d9836d72');
INSERT INTO "tags" VALUES('mlflow.user','root','8d71bf31a8bd43f99bac9025d9836d72');
INSERT INTO "tags" VALUES('benchtrack.role','parent','8d71bf31a8bd43f99bac9025d9836d72');
INSERT INTO "tags" VALUES('benchtrack.full_name','tune custom sleeper.py','8d71bf31a8bd43f99bac9025d9836d72');
INSERT INTO "tags" VALUES('benchtrack.state','finished','8d71bf31a8bd43f99bac9025d9836d72');
INSERT INTO "tags" VALUES('mlflow.runName','tune custom sleeper.py','8d71bf31a8bd43f99bac9025d9836d72');
INSERT INTO "tags" VALUES('benchtrack.key','1a95a27e9ad847d891459123979b0a78-0','2b802974097c4843a2610ce38abc0d7a');
INSERT INTO "tags" VALUES('benchtrack.workload','custom','2b802974097c4843a2610ce38abc0d7a');
INSERT INTO "tags" VALUES('benchtrack.invocation','1a95a27e9ad847d891459123979b0a78','2b802974097c4843a2610ce38abc0d7a');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/tune.json','2b802974097c4843a2610ce38abc0d7a');
INSERT INTO "tags" VALUES('mlflow.user','root','2b802974097c4843a2610ce38abc0d7a');
INSERT INTO "tags" VALUES('mlflow.parentRunId','8d71bf31a8bd43f99bac9025d9836d72','2b802974097c4843a2610ce38abc0d7a');
INSERT INTO "tags" VALUES('benchtrack.role','variant','2b802974097c4843a2610ce38abc0d7a');
INSERT INTO "tags" VALUES('benchtrack.position','0','2b802974097c4843a2610ce38abc0d7a');
INSERT INTO "tags" VALUES('benchtrack.settings','5ab9f99dc0008c0f','2b802974097c4843a2610ce38abc0d7a');
INSERT INTO "tags" VALUES('benchtrack.full_name','sleeper.py device=cpu threads=1 ms=36','2b802974097c4843a2610ce38abc0d7a');
INSERT INTO "tags" VALUES('benchtrack.state','finished','2b802974097c4843a2610ce38abc0d7a');
INSERT INTO "tags" VALUES('mlflow.runName','ms=36','2b802974097c4843a2610ce38abc0d7a');
INSERT INTO "tags" VALUES('benchtrack.key','1a95a27e9ad847d891459123979b0a78-1','4e53b8b3d43d482993127dee27b370f8');
INSERT INTO "tags" VALUES('benchtrack.workload','custom','4e53b8b3d43d482993127dee27b370f8');
INSERT INTO "tags" VALUES('benchtrack.invocation','1a95a27e9ad847d891459123979b0a78','4e53b8b3d43d482993127dee27b370f8');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/tune.json','4e53b8b3d43d482993127dee27b370f8');
INSERT INTO "tags" VALUES('mlflow.user','root','4e53b8b3d43d482993127dee27b370f8');
INSERT INTO "tags" VALUES('mlflow.parentRunId','8d71bf31a8bd43f99bac9025d9836d72','4e53b8b3d43d482993127dee27b370f8');
INSERT INTO "tags" VALUES('benchtrack.role','variant','4e53b8b3d43d482993127dee27b370f8');
INSERT INTO "tags" VALUES('benchtrack.position','1','4e53b8b3d43d482993127dee27b370f8');
INSERT INTO "tags" VALUES('benchtrack.settings','2d0f8128e0145e41','4e53b8b3d43d482993127dee27b370f8');
INSERT INTO "tags" VALUES('benchtrack.full_name','sleeper.py device=cpu threads=1 ms=12','4e53b8b3d43d482993127dee27b370f8');
INSERT INTO "tags" VALUES('benchtrack.state','finished','4e53b8b3d43d482993127dee27b370f8');
INSERT INTO "tags" VALUES('mlflow.runName','ms=12','4e53b8b3d43d482993127dee27b370f8');
INSERT INTO "tags" VALUES('benchtrack.key','1a95a27e9ad847d891459123979b0a78-2','a3448c359afe466d888f8a3503583a14');
INSERT INTO "tags" VALUES('benchtrack.workload','custom','a3448c359afe466d888f8a3503583a14');
INSERT INTO "tags" VALUES('benchtrack.invocation','1a95a27e9ad847d891459123979b0a78','a3448c359afe466d888f8a3503583a14');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/tune.json','a3448c359afe466d888f8a3503583a14');
INSERT INTO "tags" VALUES('mlflow.user','root','a3448c359afe466d888f8a3503583a14');
INSERT INTO "tags" VALUES('mlflow.parentRunId','8d71bf31a8bd43f99bac9025d9836d72','a3448c359afe466d888f8a3503583a14');
INSERT INTO "tags" VALUES('benchtrack.role','variant','a3448c359afe466d888f8a3503583a14');
INSERT INTO "tags" VALUES('benchtrack.position','2','a3448c359afe466d888f8a3503583a14');
INSERT INTO "tags" VALUES('benchtrack.settings','efee8d4625166250','a3448c359afe466d888f8a3503583a14');
INSERT INTO "tags" VALUES('benchtrack.full_name','sleeper.py device=cpu threads=1 ms=24','a3448c359afe466d888f8a3503583a14');
INSERT INTO "tags" VALUES('benchtrack.state','finished','a3448c359afe466d888f8a3503583a14');
INSERT INTO "tags" VALUES('mlflow.runName','ms=24','a3448c359afe466d888f8a3503583a14');
INSERT INTO "tags" VALUES('mlflow.note.content','### ms=36 is the baseline: latency_ms 36.2

- **why** 2.97x slower than ms=12
- **overall** ms=12 is the fastest: 2.97x faster than the baseline [2.96, 2.98]
- **method** custom on cpu, 1 thread; 5 rounds of 4 to 10 samples until settled; ± is the 95% interval

| case ​|status ​|latency_ms ​|peak_memory_mib |
|---|---|--:|--:|
| default ​|ok ​|36.2 ±0.3% ​|0.148 |

To repeat it:

```
benchtrack run custom \
  --target={folder}/sleeper.py:build --device=cpu \
  --threads=1 --set=ms=36
```
','2b802974097c4843a2610ce38abc0d7a');
INSERT INTO "tags" VALUES('mlflow.note.content','### ms=12 against ms=36: 2.97x faster

- **verdict** best: latency_ms 2.97x faster [2.96, 2.98]
- **overall** ms=12 is the fastest: 2.97x faster than the baseline [2.96, 2.98]
- **baseline** ms=36 (2b802974)
- **method** custom on cpu, 1 thread; 4 rounds of 4 samples until settled; ± is the 95% interval

| case ​|status ​|latency_ms ​|peak_memory_mib |
|---|---|--:|--:|
| default ​|ok ​|12.2 ±0.3% ​|0.148 |

To repeat it:

```
benchtrack run custom \
  --target={folder}/sleeper.py:build --device=cpu \
  --threads=1 --set=ms=12
```
','4e53b8b3d43d482993127dee27b370f8');
INSERT INTO "tags" VALUES('mlflow.note.content','### ms=24 against ms=36: speed unclear (looks 1.50x faster)

- **verdict** behind: latency_ms 1.50x faster
- **why** 1.99x slower than ms=12, in 1 round
- **overall** ms=12 is the fastest: 2.97x faster than the baseline [2.96, 2.98]
- **baseline** ms=36 (2b802974)
- **method** custom on cpu, 1 thread; 1 round of 4 samples until settled

| case ​|status ​|latency_ms ​|peak_memory_mib |
|---|---|--:|--:|
| default ​|ok ​|24.1 ​|0.148 |

To repeat it:

```
benchtrack run custom \
  --target={folder}/sleeper.py:build --device=cpu \
  --threads=1 --set=ms=24
```
','a3448c359afe466d888f8a3503583a14');
INSERT INTO "tags" VALUES('mlflow.note.content','### ms=12 is the fastest: 2.97x faster than the baseline [2.96, 2.98]

custom of sleeper.py on cpu, 1 thread

| variant ​|speed ​|verdict ​|latency_ms ​|peak MiB |
|---|---|---|--:|--:|
| ms=12 ​|2.97x faster [2.96, 2.98] ​|best ​|12.2 ​|0.148 |
| ms=24 ​|1.50x faster ​|behind ​|&#45; ​|0.148 |
| ms=36 ​|baseline ​|behind ​|36.2 ​|0.148 |

### Why the others lost

- **ms=24** 1.99x slower than ms=12, in 1 round
- **ms=36** 2.97x slower than ms=12

- **limits** none; the baseline has no output to hold quality to
- **method** 3 variants raced at different times, each with its ratio from its own rounds; ms=12 then had only fresh rounds
- **method** 4 rounds until settled, taking turns; 95% intervals, margin 2%

To repeat it:

```
benchtrack run custom \
  --target={folder}/sleeper.py:build --device=cpu \
  --threads=1 --variant=set.ms=36 --variant=set.ms=12
```
','8d71bf31a8bd43f99bac9025d9836d72');
INSERT INTO "tags" VALUES('benchtrack.key','7484ffb5948f40309efdba816f7191ef','6d5bc67a32284a3a81e29cd25a1d0f60');
INSERT INTO "tags" VALUES('benchtrack.role','bisection','6d5bc67a32284a3a81e29cd25a1d0f60');
INSERT INTO "tags" VALUES('mlflow.user','root','6d5bc67a32284a3a81e29cd25a1d0f60');
INSERT INTO "tags" VALUES('benchtrack.state','finished','6d5bc67a32284a3a81e29cd25a1d0f60');
INSERT INTO "tags" VALUES('mlflow.runName','bisect ea120328..92f0c407: custom bench.py device=cpu threads=1','6d5bc67a32284a3a81e29cd25a1d0f60');
INSERT INTO "tags" VALUES('benchtrack.key','74c667deb42e478997c275857683dad2','bc485b429acc41a0bafba68e726df377');
INSERT INTO "tags" VALUES('benchtrack.workload','custom','bc485b429acc41a0bafba68e726df377');
INSERT INTO "tags" VALUES('benchtrack.invocation','74c667deb42e478997c275857683dad2','bc485b429acc41a0bafba68e726df377');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/demo/.benchtrack/bisect-4d1810d582ce06db/ends-ea120328-92f0c407.json','bc485b429acc41a0bafba68e726df377');
INSERT INTO "tags" VALUES('mlflow.user','root','bc485b429acc41a0bafba68e726df377');
INSERT INTO "tags" VALUES('mlflow.parentRunId','6d5bc67a32284a3a81e29cd25a1d0f60','bc485b429acc41a0bafba68e726df377');
INSERT INTO "tags" VALUES('benchtrack.bisection','7484ffb5948f40309efdba816f7191ef','bc485b429acc41a0bafba68e726df377');
INSERT INTO "tags" VALUES('benchtrack.role','parent','bc485b429acc41a0bafba68e726df377');
INSERT INTO "tags" VALUES('benchtrack.full_name','bench.py git_ref=ea120328 device=cpu threads=1 and 1 more','bc485b429acc41a0bafba68e726df377');
INSERT INTO "tags" VALUES('mlflow.source.git.commit','92f0c4078dcba6bf3cdff0fd20ea8de6898daefc','bc485b429acc41a0bafba68e726df377');
INSERT INTO "tags" VALUES('benchtrack.state','finished','bc485b429acc41a0bafba68e726df377');
INSERT INTO "tags" VALUES('mlflow.runName','the ends: ea120328, 92f0c407','bc485b429acc41a0bafba68e726df377');
INSERT INTO "tags" VALUES('benchtrack.key','74c667deb42e478997c275857683dad2-0','899967aa20aa41c8831798330039bf03');
INSERT INTO "tags" VALUES('benchtrack.workload','custom','899967aa20aa41c8831798330039bf03');
INSERT INTO "tags" VALUES('benchtrack.invocation','74c667deb42e478997c275857683dad2','899967aa20aa41c8831798330039bf03');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/demo/.benchtrack/bisect-4d1810d582ce06db/ends-ea120328-92f0c407.json','899967aa20aa41c8831798330039bf03');
INSERT INTO "tags" VALUES('mlflow.user','root','899967aa20aa41c8831798330039bf03');
INSERT INTO "tags" VALUES('mlflow.parentRunId','bc485b429acc41a0bafba68e726df377','899967aa20aa41c8831798330039bf03');
INSERT INTO "tags" VALUES('benchtrack.bisection','7484ffb5948f40309efdba816f7191ef','899967aa20aa41c8831798330039bf03');
INSERT INTO "tags" VALUES('benchtrack.role','variant','899967aa20aa41c8831798330039bf03');
INSERT INTO "tags" VALUES('benchtrack.position','0','899967aa20aa41c8831798330039bf03');
INSERT INTO "tags" VALUES('benchtrack.settings','a1962da51c51b83b','899967aa20aa41c8831798330039bf03');
INSERT INTO "tags" VALUES('benchtrack.full_name','bench.py git_ref=ea120328 device=cpu threads=1','899967aa20aa41c8831798330039bf03');
INSERT INTO "tags" VALUES('mlflow.source.git.commit','ea120328782c7a1e481ebf55f534772d2912764d','899967aa20aa41c8831798330039bf03');
INSERT INTO "tags" VALUES('benchtrack.state','finished','899967aa20aa41c8831798330039bf03');
INSERT INTO "tags" VALUES('mlflow.runName','ea120328','899967aa20aa41c8831798330039bf03');
INSERT INTO "tags" VALUES('benchtrack.key','74c667deb42e478997c275857683dad2-1','3176da5efb89490c94ea468d34b3229c');
INSERT INTO "tags" VALUES('benchtrack.workload','custom','3176da5efb89490c94ea468d34b3229c');
INSERT INTO "tags" VALUES('benchtrack.invocation','74c667deb42e478997c275857683dad2','3176da5efb89490c94ea468d34b3229c');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/demo/.benchtrack/bisect-4d1810d582ce06db/ends-ea120328-92f0c407.json','3176da5efb89490c94ea468d34b3229c');
INSERT INTO "tags" VALUES('mlflow.user','root','3176da5efb89490c94ea468d34b3229c');
INSERT INTO "tags" VALUES('mlflow.parentRunId','bc485b429acc41a0bafba68e726df377','3176da5efb89490c94ea468d34b3229c');
INSERT INTO "tags" VALUES('benchtrack.bisection','7484ffb5948f40309efdba816f7191ef','3176da5efb89490c94ea468d34b3229c');
INSERT INTO "tags" VALUES('benchtrack.role','variant','3176da5efb89490c94ea468d34b3229c');
INSERT INTO "tags" VALUES('benchtrack.position','1','3176da5efb89490c94ea468d34b3229c');
INSERT INTO "tags" VALUES('benchtrack.settings','74040734e160cf2f','3176da5efb89490c94ea468d34b3229c');
INSERT INTO "tags" VALUES('benchtrack.full_name','bench.py git_ref=92f0c407 device=cpu threads=1','3176da5efb89490c94ea468d34b3229c');
INSERT INTO "tags" VALUES('mlflow.source.git.commit','92f0c4078dcba6bf3cdff0fd20ea8de6898daefc','3176da5efb89490c94ea468d34b3229c');
INSERT INTO "tags" VALUES('benchtrack.state','finished','3176da5efb89490c94ea468d34b3229c');
INSERT INTO "tags" VALUES('mlflow.runName','92f0c407','3176da5efb89490c94ea468d34b3229c');
INSERT INTO "tags" VALUES('mlflow.note.content','### ea120328 is the baseline: latency_ms 60.1

- **overall** ea120328 is the fastest: 92f0c407 is 1.69x slower, quality unchanged
- **method** custom on cpu, 1 thread; 4 rounds of 10 samples until settled; ± is the 95% interval

| case ​|status ​|latency_ms ​|peak_memory_mib |
|---|---|--:|--:|
| default ​|ok ​|60.1 (very noisy) ​|29.3 |

To repeat it:

```
benchtrack run custom \
  --target={folder}/demo/bench.py:build \
  --git-ref=ea120328782c7a1e481ebf55f534772d2912764d \
  --device=cpu --threads=1
```
','899967aa20aa41c8831798330039bf03');
INSERT INTO "tags" VALUES('mlflow.note.content','### 92f0c407 against ea120328: 1.69x slower

- **verdict** worse: latency_ms 1.69x slower [1.26, 2.27]
- **overall** ea120328 is the fastest: 92f0c407 is 1.69x slower, quality unchanged
- **baseline** ea120328 (899967aa)
- **method** custom on cpu, 1 thread; 4 rounds of 10 samples until settled; ± is the 95% interval

| case ​|status ​|latency_ms ​|peak_memory_mib |
|---|---|--:|--:|
| default ​|ok ​|100.7 (very noisy) ​|29.4 |

To repeat it:

```
benchtrack run custom \
  --target={folder}/demo/bench.py:build \
  --git-ref=92f0c4078dcba6bf3cdff0fd20ea8de6898daefc \
  --device=cpu --threads=1
```
','3176da5efb89490c94ea468d34b3229c');
INSERT INTO "tags" VALUES('mlflow.note.content','### ea120328 is the fastest: 92f0c407 is 1.69x slower, quality unchanged

custom of bench.py on cpu, 1 thread

| variant ​|speed ​|verdict ​|latency_ms ​|peak MiB ​|output_error |
|---|---|---|--:|--:|---|
| ea120328 ​|baseline ​| ​|60.1 ​|29.3 ​|0 |
| 92f0c407 ​|1.69x slower [1.26, 2.27] ​|worse ​|100.7 ​|29.4 ​|0 same |

- **baseline** ea120328 (899967aa)
- **candidate** 92f0c407 (3176da5e)
- **differs** config.git_ref: ea120328782c -> 92f0c4078dcb
- **differs** config.code_hash: 71b812f433c96da8 -> 1112d72ea3b4ff0d
- **differs** env.git_commit: ea120328782c -> 92f0c4078dcb
- **method** 4 rounds until settled, taking turns; 95% intervals, margin 20%

To repeat it:

```
benchtrack run custom \
  --target={folder}/demo/bench.py:build \
  --git-ref=ea120328782c7a1e481ebf55f534772d2912764d,92f0c407\
8dcba6bf3cdff0fd20ea8de6898daefc --device=cpu --threads=1 \
  --margin=20%
```
','bc485b429acc41a0bafba68e726df377');
INSERT INTO "tags" VALUES('benchtrack.key','25d54a7519a44b0ca352495f5d6047fd','4d9f8dae1985419588806cd69fec5217');
INSERT INTO "tags" VALUES('benchtrack.workload','custom','4d9f8dae1985419588806cd69fec5217');
INSERT INTO "tags" VALUES('benchtrack.invocation','25d54a7519a44b0ca352495f5d6047fd','4d9f8dae1985419588806cd69fec5217');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/demo/.benchtrack/bisect-4d1810d582ce06db/halving-ea120328-4396c3c4-92f0c407.json','4d9f8dae1985419588806cd69fec5217');
INSERT INTO "tags" VALUES('mlflow.user','root','4d9f8dae1985419588806cd69fec5217');
INSERT INTO "tags" VALUES('mlflow.parentRunId','6d5bc67a32284a3a81e29cd25a1d0f60','4d9f8dae1985419588806cd69fec5217');
INSERT INTO "tags" VALUES('benchtrack.bisection','7484ffb5948f40309efdba816f7191ef','4d9f8dae1985419588806cd69fec5217');
INSERT INTO "tags" VALUES('benchtrack.role','parent','4d9f8dae1985419588806cd69fec5217');
INSERT INTO "tags" VALUES('benchtrack.full_name','bench.py git_ref=ea120328 device=cpu threads=1 and 2 more','4d9f8dae1985419588806cd69fec5217');
INSERT INTO "tags" VALUES('mlflow.source.git.commit','92f0c4078dcba6bf3cdff0fd20ea8de6898daefc','4d9f8dae1985419588806cd69fec5217');
INSERT INTO "tags" VALUES('benchtrack.state','finished','4d9f8dae1985419588806cd69fec5217');
INSERT INTO "tags" VALUES('mlflow.runName','halving: ea120328, 4396c3c4, 92f0c407','4d9f8dae1985419588806cd69fec5217');
INSERT INTO "tags" VALUES('benchtrack.key','25d54a7519a44b0ca352495f5d6047fd-0','068e6d1fd42b449a8718ca161d974bea');
INSERT INTO "tags" VALUES('benchtrack.workload','custom','068e6d1fd42b449a8718ca161d974bea');
INSERT INTO "tags" VALUES('benchtrack.invocation','25d54a7519a44b0ca352495f5d6047fd','068e6d1fd42b449a8718ca161d974bea');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/demo/.benchtrack/bisect-4d1810d582ce06db/halving-ea120328-4396c3c4-92f0c407.json','068e6d1fd42b449a8718ca161d974bea');
INSERT INTO "tags" VALUES('mlflow.user','root','068e6d1fd42b449a8718ca161d974bea');
INSERT INTO "tags" VALUES('mlflow.parentRunId','4d9f8dae1985419588806cd69fec5217','068e6d1fd42b449a8718ca161d974bea');
INSERT INTO "tags" VALUES('benchtrack.bisection','7484ffb5948f40309efdba816f7191ef','068e6d1fd42b449a8718ca161d974bea');
INSERT INTO "tags" VALUES('benchtrack.role','variant','068e6d1fd42b449a8718ca161d974bea');
INSERT INTO "tags" VALUES('benchtrack.position','0','068e6d1fd42b449a8718ca161d974bea');
INSERT INTO "tags" VALUES('benchtrack.settings','a1962da51c51b83b','068e6d1fd42b449a8718ca161d974bea');
INSERT INTO "tags" VALUES('benchtrack.full_name','bench.py git_ref=ea120328 device=cpu threads=1','068e6d1fd42b449a8718ca161d974bea');
INSERT INTO "tags" VALUES('mlflow.source.git.commit','ea120328782c7a1e481ebf55f534772d2912764d','068e6d1fd42b449a8718ca161d974bea');
INSERT INTO "tags" VALUES('benchtrack.state','finished','068e6d1fd42b449a8718ca161d974bea');
INSERT INTO "tags" VALUES('mlflow.runName','ea120328','068e6d1fd42b449a8718ca161d974bea');
INSERT INTO "tags" VALUES('benchtrack.key','25d54a7519a44b0ca352495f5d6047fd-1','01d00fdc69cb432f8f5352d1c93ef71d');
INSERT INTO "tags" VALUES('benchtrack.workload','custom','01d00fdc69cb432f8f5352d1c93ef71d');
INSERT INTO "tags" VALUES('benchtrack.invocation','25d54a7519a44b0ca352495f5d6047fd','01d00fdc69cb432f8f5352d1c93ef71d');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/demo/.benchtrack/bisect-4d1810d582ce06db/halving-ea120328-4396c3c4-92f0c407.json','01d00fdc69cb432f8f5352d1c93ef71d');
INSERT INTO "tags" VALUES('mlflow.user','root','01d00fdc69cb432f8f5352d1c93ef71d');
INSERT INTO "tags" VALUES('mlflow.parentRunId','4d9f8dae1985419588806cd69fec5217','01d00fdc69cb432f8f5352d1c93ef71d');
INSERT INTO "tags" VALUES('benchtrack.bisection','7484ffb5948f40309efdba816f7191ef','01d00fdc69cb432f8f5352d1c93ef71d');
INSERT INTO "tags" VALUES('benchtrack.role','variant','01d00fdc69cb432f8f5352d1c93ef71d');
INSERT INTO "tags" VALUES('benchtrack.position','1','01d00fdc69cb432f8f5352d1c93ef71d');
INSERT INTO "tags" VALUES('benchtrack.settings','e6703f7b25f224b3','01d00fdc69cb432f8f5352d1c93ef71d');
INSERT INTO "tags" VALUES('benchtrack.full_name','bench.py git_ref=4396c3c4 device=cpu threads=1','01d00fdc69cb432f8f5352d1c93ef71d');
INSERT INTO "tags" VALUES('mlflow.source.git.commit','4396c3c43d4ac0c2d905605f7c98441e2cebb877','01d00fdc69cb432f8f5352d1c93ef71d');
INSERT INTO "tags" VALUES('benchtrack.state','finished','01d00fdc69cb432f8f5352d1c93ef71d');
INSERT INTO "tags" VALUES('mlflow.runName','4396c3c4','01d00fdc69cb432f8f5352d1c93ef71d');
INSERT INTO "tags" VALUES('benchtrack.key','25d54a7519a44b0ca352495f5d6047fd-2','513cb4fa57744ffc82465d5d03ee83dd');
INSERT INTO "tags" VALUES('benchtrack.workload','custom','513cb4fa57744ffc82465d5d03ee83dd');
INSERT INTO "tags" VALUES('benchtrack.invocation','25d54a7519a44b0ca352495f5d6047fd','513cb4fa57744ffc82465d5d03ee83dd');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/demo/.benchtrack/bisect-4d1810d582ce06db/halving-ea120328-4396c3c4-92f0c407.json','513cb4fa57744ffc82465d5d03ee83dd');
INSERT INTO "tags" VALUES('mlflow.user','root','513cb4fa57744ffc82465d5d03ee83dd');
INSERT INTO "tags" VALUES('mlflow.parentRunId','4d9f8dae1985419588806cd69fec5217','513cb4fa57744ffc82465d5d03ee83dd');
INSERT INTO "tags" VALUES('benchtrack.bisection','7484ffb5948f40309efdba816f7191ef','513cb4fa57744ffc82465d5d03ee83dd');
INSERT INTO "tags" VALUES('benchtrack.role','variant','513cb4fa57744ffc82465d5d03ee83dd');
INSERT INTO "tags" VALUES('benchtrack.position','2','513cb4fa57744ffc82465d5d03ee83dd');
INSERT INTO "tags" VALUES('benchtrack.settings','74040734e160cf2f','513cb4fa57744ffc82465d5d03ee83dd');
INSERT INTO "tags" VALUES('benchtrack.full_name','bench.py git_ref=92f0c407 device=cpu threads=1','513cb4fa57744ffc82465d5d03ee83dd');
INSERT INTO "tags" VALUES('mlflow.source.git.commit','92f0c4078dcba6bf3cdff0fd20ea8de6898daefc','513cb4fa57744ffc82465d5d03ee83dd');
INSERT INTO "tags" VALUES('benchtrack.state','finished','513cb4fa57744ffc82465d5d03ee83dd');
INSERT INTO "tags" VALUES('mlflow.runName','92f0c407','513cb4fa57744ffc82465d5d03ee83dd');
INSERT INTO "tags" VALUES('mlflow.note.content','### ea120328 is the baseline: latency_ms 62.1

- **overall** ea120328 and 4396c3c4 tie: 4396c3c4 is as fast, quality unchanged
- **method** custom on cpu, 1 thread; 4 rounds of 10 samples until settled; ± is the 95% interval

| case ​|status ​|latency_ms ​|peak_memory_mib |
|---|---|--:|--:|
| default ​|ok ​|62.1 (very noisy) ​|29.3 |

To repeat it:

```
benchtrack run custom \
  --target={folder}/demo/bench.py:build \
  --git-ref=ea120328782c7a1e481ebf55f534772d2912764d \
  --device=cpu --threads=1
```
','068e6d1fd42b449a8718ca161d974bea');
INSERT INTO "tags" VALUES('mlflow.note.content','### 4396c3c4 against ea120328: same speed

- **verdict** same: latency_ms 1.02x slower [0.94, 1.11]
- **overall** ea120328 and 4396c3c4 tie: 4396c3c4 is as fast, quality unchanged
- **baseline** ea120328 (068e6d1f)
- **method** custom on cpu, 1 thread; 4 rounds of 10 samples until settled; ± is the 95% interval

| case ​|status ​|latency_ms ​|peak_memory_mib |
|---|---|--:|--:|
| default ​|ok ​|63.4 (very noisy) ​|29.3 |

To repeat it:

```
benchtrack run custom \
  --target={folder}/demo/bench.py:build \
  --git-ref=4396c3c43d4ac0c2d905605f7c98441e2cebb877 \
  --device=cpu --threads=1
```
','01d00fdc69cb432f8f5352d1c93ef71d');
INSERT INTO "tags" VALUES('mlflow.note.content','### 92f0c407 against ea120328: 1.51x slower

- **verdict** worse: latency_ms 1.51x slower [1.38, 1.65]
- **overall** ea120328 and 4396c3c4 tie: 4396c3c4 is as fast, quality unchanged
- **baseline** ea120328 (068e6d1f)
- **method** custom on cpu, 1 thread; 4 rounds of 10 samples until settled; ± is the 95% interval

| case ​|status ​|latency_ms ​|peak_memory_mib |
|---|---|--:|--:|
| default ​|ok ​|98.0 ±49% ​|29.3 |

To repeat it:

```
benchtrack run custom \
  --target={folder}/demo/bench.py:build \
  --git-ref=92f0c4078dcba6bf3cdff0fd20ea8de6898daefc \
  --device=cpu --threads=1
```
','513cb4fa57744ffc82465d5d03ee83dd');
INSERT INTO "tags" VALUES('mlflow.note.content','### ea120328 and 4396c3c4 tie: 4396c3c4 is as fast, quality unchanged

custom of bench.py on cpu, 1 thread

| variant ​|speed ​|verdict ​|latency_ms ​|peak MiB ​|output_error |
|---|---|---|--:|--:|---|
| ea120328 ​|baseline ​| ​|62.1 ​|29.3 ​|0 |
| 4396c3c4 ​|1.02x slower [0.94, 1.11] ​|same ​|63.4 ​|29.3 ​|0 same |
| 92f0c407 ​|1.51x slower [1.38, 1.65] ​|worse ​|98.0 ​|29.3 ​|0 same |

- **method** 4 rounds until settled, taking turns; 95% intervals, margin 20%

To repeat it:

```
benchtrack run custom \
  --target={folder}/demo/bench.py:build \
  --git-ref=ea120328782c7a1e481ebf55f534772d2912764d,4396c3c4\
3d4ac0c2d905605f7c98441e2cebb877,92f0c4078dcba6bf3cdff0fd20\
ea8de6898daefc --device=cpu --threads=1 --margin=20%
```
','4d9f8dae1985419588806cd69fec5217');
INSERT INTO "tags" VALUES('benchtrack.key','380c73c2564a4b6081e6d6d1c016461b','c48064300c8946b7ab3b41d3a5a34e6a');
INSERT INTO "tags" VALUES('benchtrack.workload','custom','c48064300c8946b7ab3b41d3a5a34e6a');
INSERT INTO "tags" VALUES('benchtrack.invocation','380c73c2564a4b6081e6d6d1c016461b','c48064300c8946b7ab3b41d3a5a34e6a');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/demo/.benchtrack/bisect-4d1810d582ce06db/halving-4396c3c4-6bec53dd-92f0c407.json','c48064300c8946b7ab3b41d3a5a34e6a');
INSERT INTO "tags" VALUES('mlflow.user','root','c48064300c8946b7ab3b41d3a5a34e6a');
INSERT INTO "tags" VALUES('mlflow.parentRunId','6d5bc67a32284a3a81e29cd25a1d0f60','c48064300c8946b7ab3b41d3a5a34e6a');
INSERT INTO "tags" VALUES('benchtrack.bisection','7484ffb5948f40309efdba816f7191ef','c48064300c8946b7ab3b41d3a5a34e6a');
INSERT INTO "tags" VALUES('benchtrack.role','parent','c48064300c8946b7ab3b41d3a5a34e6a');
INSERT INTO "tags" VALUES('benchtrack.full_name','bench.py git_ref=4396c3c4 device=cpu threads=1 and 2 more','c48064300c8946b7ab3b41d3a5a34e6a');
INSERT INTO "tags" VALUES('mlflow.source.git.commit','92f0c4078dcba6bf3cdff0fd20ea8de6898daefc','c48064300c8946b7ab3b41d3a5a34e6a');
INSERT INTO "tags" VALUES('benchtrack.state','finished','c48064300c8946b7ab3b41d3a5a34e6a');
INSERT INTO "tags" VALUES('mlflow.runName','halving: 4396c3c4, 6bec53dd, 92f0c407','c48064300c8946b7ab3b41d3a5a34e6a');
INSERT INTO "tags" VALUES('benchtrack.key','380c73c2564a4b6081e6d6d1c016461b-0','519c1d82be2f4efe8d845dcdd6cf984e');
INSERT INTO "tags" VALUES('benchtrack.workload','custom','519c1d82be2f4efe8d845dcdd6cf984e');
INSERT INTO "tags" VALUES('benchtrack.invocation','380c73c2564a4b6081e6d6d1c016461b','519c1d82be2f4efe8d845dcdd6cf984e');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/demo/.benchtrack/bisect-4d1810d582ce06db/halving-4396c3c4-6bec53dd-92f0c407.json','519c1d82be2f4efe8d845dcdd6cf984e');
INSERT INTO "tags" VALUES('mlflow.user','root','519c1d82be2f4efe8d845dcdd6cf984e');
INSERT INTO "tags" VALUES('mlflow.parentRunId','c48064300c8946b7ab3b41d3a5a34e6a','519c1d82be2f4efe8d845dcdd6cf984e');
INSERT INTO "tags" VALUES('benchtrack.bisection','7484ffb5948f40309efdba816f7191ef','519c1d82be2f4efe8d845dcdd6cf984e');
INSERT INTO "tags" VALUES('benchtrack.role','variant','519c1d82be2f4efe8d845dcdd6cf984e');
INSERT INTO "tags" VALUES('benchtrack.position','0','519c1d82be2f4efe8d845dcdd6cf984e');
INSERT INTO "tags" VALUES('benchtrack.settings','e6703f7b25f224b3','519c1d82be2f4efe8d845dcdd6cf984e');
INSERT INTO "tags" VALUES('benchtrack.full_name','bench.py git_ref=4396c3c4 device=cpu threads=1','519c1d82be2f4efe8d845dcdd6cf984e');
INSERT INTO "tags" VALUES('mlflow.source.git.commit','4396c3c43d4ac0c2d905605f7c98441e2cebb877','519c1d82be2f4efe8d845dcdd6cf984e');
INSERT INTO "tags" VALUES('benchtrack.state','finished','519c1d82be2f4efe8d845dcdd6cf984e');
INSERT INTO "tags" VALUES('mlflow.runName','4396c3c4','519c1d82be2f4efe8d845dcdd6cf984e');
INSERT INTO "tags" VALUES('benchtrack.key','380c73c2564a4b6081e6d6d1c016461b-1','4cd20b3b1df3437b849f8a9225e5971d');
INSERT INTO "tags" VALUES('benchtrack.workload','custom','4cd20b3b1df3437b849f8a9225e5971d');
INSERT INTO "tags" VALUES('benchtrack.invocation','380c73c2564a4b6081e6d6d1c016461b','4cd20b3b1df3437b849f8a9225e5971d');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/demo/.benchtrack/bisect-4d1810d582ce06db/halving-4396c3c4-6bec53dd-92f0c407.json','4cd20b3b1df3437b849f8a9225e5971d');
INSERT INTO "tags" VALUES('mlflow.user','root','4cd20b3b1df3437b849f8a9225e5971d');
INSERT INTO "tags" VALUES('mlflow.parentRunId','c48064300c8946b7ab3b41d3a5a34e6a','4cd20b3b1df3437b849f8a9225e5971d');
INSERT INTO "tags" VALUES('benchtrack.bisection','7484ffb5948f40309efdba816f7191ef','4cd20b3b1df3437b849f8a9225e5971d');
INSERT INTO "tags" VALUES('benchtrack.role','variant','4cd20b3b1df3437b849f8a9225e5971d');
INSERT INTO "tags" VALUES('benchtrack.position','1','4cd20b3b1df3437b849f8a9225e5971d');
INSERT INTO "tags" VALUES('benchtrack.settings','86598a738ac16670','4cd20b3b1df3437b849f8a9225e5971d');
INSERT INTO "tags" VALUES('benchtrack.full_name','bench.py git_ref=6bec53dd device=cpu threads=1','4cd20b3b1df3437b849f8a9225e5971d');
INSERT INTO "tags" VALUES('mlflow.source.git.commit','6bec53dd3560278f37f35ea4975b9be66343f7e9','4cd20b3b1df3437b849f8a9225e5971d');
INSERT INTO "tags" VALUES('benchtrack.state','finished','4cd20b3b1df3437b849f8a9225e5971d');
INSERT INTO "tags" VALUES('mlflow.runName','6bec53dd','4cd20b3b1df3437b849f8a9225e5971d');
INSERT INTO "tags" VALUES('benchtrack.key','380c73c2564a4b6081e6d6d1c016461b-2','376ecaccb3124beab23938a23f43f7e2');
INSERT INTO "tags" VALUES('benchtrack.workload','custom','376ecaccb3124beab23938a23f43f7e2');
INSERT INTO "tags" VALUES('benchtrack.invocation','380c73c2564a4b6081e6d6d1c016461b','376ecaccb3124beab23938a23f43f7e2');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/demo/.benchtrack/bisect-4d1810d582ce06db/halving-4396c3c4-6bec53dd-92f0c407.json','376ecaccb3124beab23938a23f43f7e2');
INSERT INTO "tags" VALUES('mlflow.user','root','376ecaccb3124beab23938a23f43f7e2');
INSERT INTO "tags" VALUES('mlflow.parentRunId','c48064300c8946b7ab3b41d3a5a34e6a','376ecaccb3124beab23938a23f43f7e2');
INSERT INTO "tags" VALUES('benchtrack.bisection','7484ffb5948f40309efdba816f7191ef','376ecaccb3124beab23938a23f43f7e2');
INSERT INTO "tags" VALUES('benchtrack.role','variant','376ecaccb3124beab23938a23f43f7e2');
INSERT INTO "tags" VALUES('benchtrack.position','2','376ecaccb3124beab23938a23f43f7e2');
INSERT INTO "tags" VALUES('benchtrack.settings','74040734e160cf2f','376ecaccb3124beab23938a23f43f7e2');
INSERT INTO "tags" VALUES('benchtrack.full_name','bench.py git_ref=92f0c407 device=cpu threads=1','376ecaccb3124beab23938a23f43f7e2');
INSERT INTO "tags" VALUES('mlflow.source.git.commit','92f0c4078dcba6bf3cdff0fd20ea8de6898daefc','376ecaccb3124beab23938a23f43f7e2');
INSERT INTO "tags" VALUES('benchtrack.state','finished','376ecaccb3124beab23938a23f43f7e2');
INSERT INTO "tags" VALUES('mlflow.runName','92f0c407','376ecaccb3124beab23938a23f43f7e2');
INSERT INTO "tags" VALUES('mlflow.note.content','### 4396c3c4 is the baseline: latency_ms 62.0

- **overall** 4396c3c4 is the fastest: 92f0c407 is 1.65x slower, quality unchanged
- **method** custom on cpu, 1 thread; 5 rounds of 10 samples until settled; ± is the 95% interval

| case ​|status ​|latency_ms ​|peak_memory_mib |
|---|---|--:|--:|
| default ​|ok ​|62.0 (very noisy) ​|29.4 |

To repeat it:

```
benchtrack run custom \
  --target={folder}/demo/bench.py:build \
  --git-ref=4396c3c43d4ac0c2d905605f7c98441e2cebb877 \
  --device=cpu --threads=1
```
','519c1d82be2f4efe8d845dcdd6cf984e');
INSERT INTO "tags" VALUES('mlflow.note.content','### 6bec53dd against 4396c3c4: 1.71x slower

- **verdict** worse: latency_ms 1.71x slower [1.58, 1.84]
- **overall** 4396c3c4 is the fastest: 92f0c407 is 1.65x slower, quality unchanged
- **baseline** 4396c3c4 (519c1d82)
- **method** custom on cpu, 1 thread; 5 rounds of 10 samples until settled; ± is the 95% interval

| case ​|status ​|latency_ms ​|peak_memory_mib |
|---|---|--:|--:|
| default ​|ok ​|107.0 (very noisy) ​|29.4 |

To repeat it:

```
benchtrack run custom \
  --target={folder}/demo/bench.py:build \
  --git-ref=6bec53dd3560278f37f35ea4975b9be66343f7e9 \
  --device=cpu --threads=1
```
','4cd20b3b1df3437b849f8a9225e5971d');
INSERT INTO "tags" VALUES('mlflow.note.content','### 92f0c407 against 4396c3c4: 1.65x slower

- **verdict** worse: latency_ms 1.65x slower [1.30, 2.10]
- **overall** 4396c3c4 is the fastest: 92f0c407 is 1.65x slower, quality unchanged
- **baseline** 4396c3c4 (519c1d82)
- **method** custom on cpu, 1 thread; 5 rounds of 10 samples until settled; ± is the 95% interval

| case ​|status ​|latency_ms ​|peak_memory_mib |
|---|---|--:|--:|
| default ​|ok ​|102.8 (very noisy) ​|29.4 |

To repeat it:

```
benchtrack run custom \
  --target={folder}/demo/bench.py:build \
  --git-ref=92f0c4078dcba6bf3cdff0fd20ea8de6898daefc \
  --device=cpu --threads=1
```
','376ecaccb3124beab23938a23f43f7e2');
INSERT INTO "tags" VALUES('mlflow.note.content','### 4396c3c4 is the fastest: 92f0c407 is 1.65x slower, quality unchanged

custom of bench.py on cpu, 1 thread

| variant ​|speed ​|verdict ​|latency_ms ​|peak MiB ​|output_error |
|---|---|---|--:|--:|---|
| 4396c3c4 ​|baseline ​| ​|62.0 ​|29.4 ​|0 |
| 92f0c407 ​|1.65x slower [1.30, 2.10] ​|worse ​|102.8 ​|29.4 ​|0 same |
| 6bec53dd ​|1.71x slower [1.58, 1.84] ​|worse ​|107.0 ​|29.4 ​|0 same |

- **method** 5 rounds until settled, taking turns; 95% intervals, margin 20%

To repeat it:

```
benchtrack run custom \
  --target={folder}/demo/bench.py:build \
  --git-ref=4396c3c43d4ac0c2d905605f7c98441e2cebb877,6bec53dd\
3560278f37f35ea4975b9be66343f7e9,92f0c4078dcba6bf3cdff0fd20\
ea8de6898daefc --device=cpu --threads=1 --margin=20%
```
','c48064300c8946b7ab3b41d3a5a34e6a');
INSERT INTO "tags" VALUES('benchtrack.key','923fc7862be14869abc2e92a30a5f669','ba3f301f330547cc959efe7346ee3213');
INSERT INTO "tags" VALUES('benchtrack.workload','custom','ba3f301f330547cc959efe7346ee3213');
INSERT INTO "tags" VALUES('benchtrack.invocation','923fc7862be14869abc2e92a30a5f669','ba3f301f330547cc959efe7346ee3213');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/demo/.benchtrack/bisect-4d1810d582ce06db/halving-4396c3c4-ab0d2e44-6bec53dd.json','ba3f301f330547cc959efe7346ee3213');
INSERT INTO "tags" VALUES('mlflow.user','root','ba3f301f330547cc959efe7346ee3213');
INSERT INTO "tags" VALUES('mlflow.parentRunId','6d5bc67a32284a3a81e29cd25a1d0f60','ba3f301f330547cc959efe7346ee3213');
INSERT INTO "tags" VALUES('benchtrack.bisection','7484ffb5948f40309efdba816f7191ef','ba3f301f330547cc959efe7346ee3213');
INSERT INTO "tags" VALUES('benchtrack.role','parent','ba3f301f330547cc959efe7346ee3213');
INSERT INTO "tags" VALUES('benchtrack.full_name','bench.py git_ref=4396c3c4 device=cpu threads=1 and 2 more','ba3f301f330547cc959efe7346ee3213');
INSERT INTO "tags" VALUES('mlflow.source.git.commit','6bec53dd3560278f37f35ea4975b9be66343f7e9','ba3f301f330547cc959efe7346ee3213');
INSERT INTO "tags" VALUES('benchtrack.state','finished','ba3f301f330547cc959efe7346ee3213');
INSERT INTO "tags" VALUES('mlflow.runName','halving: 4396c3c4, ab0d2e44, 6bec53dd','ba3f301f330547cc959efe7346ee3213');
INSERT INTO "tags" VALUES('benchtrack.key','923fc7862be14869abc2e92a30a5f669-0','f51b5c0090574e64a2d48e1013aaf215');
INSERT INTO "tags" VALUES('benchtrack.workload','custom','f51b5c0090574e64a2d48e1013aaf215');
INSERT INTO "tags" VALUES('benchtrack.invocation','923fc7862be14869abc2e92a30a5f669','f51b5c0090574e64a2d48e1013aaf215');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/demo/.benchtrack/bisect-4d1810d582ce06db/halving-4396c3c4-ab0d2e44-6bec53dd.json','f51b5c0090574e64a2d48e1013aaf215');
INSERT INTO "tags" VALUES('mlflow.user','root','f51b5c0090574e64a2d48e1013aaf215');
INSERT INTO "tags" VALUES('mlflow.parentRunId','ba3f301f330547cc959efe7346ee3213','f51b5c0090574e64a2d48e1013aaf215');
INSERT INTO "tags" VALUES('benchtrack.bisection','7484ffb5948f40309efdba816f7191ef','f51b5c0090574e64a2d48e1013aaf215');
INSERT INTO "tags" VALUES('benchtrack.role','variant','f51b5c0090574e64a2d48e1013aaf215');
INSERT INTO "tags" VALUES('benchtrack.position','0','f51b5c0090574e64a2d48e1013aaf215');
INSERT INTO "tags" VALUES('benchtrack.settings','e6703f7b25f224b3','f51b5c0090574e64a2d48e1013aaf215');
INSERT INTO "tags" VALUES('benchtrack.full_name','bench.py git_ref=4396c3c4 device=cpu threads=1','f51b5c0090574e64a2d48e1013aaf215');
INSERT INTO "tags" VALUES('mlflow.source.git.commit','4396c3c43d4ac0c2d905605f7c98441e2cebb877','f51b5c0090574e64a2d48e1013aaf215');
INSERT INTO "tags" VALUES('benchtrack.state','finished','f51b5c0090574e64a2d48e1013aaf215');
INSERT INTO "tags" VALUES('mlflow.runName','4396c3c4','f51b5c0090574e64a2d48e1013aaf215');
INSERT INTO "tags" VALUES('benchtrack.key','923fc7862be14869abc2e92a30a5f669-1','680ec9037032429ca803c82c5e36d0cb');
INSERT INTO "tags" VALUES('benchtrack.workload','custom','680ec9037032429ca803c82c5e36d0cb');
INSERT INTO "tags" VALUES('benchtrack.invocation','923fc7862be14869abc2e92a30a5f669','680ec9037032429ca803c82c5e36d0cb');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/demo/.benchtrack/bisect-4d1810d582ce06db/halving-4396c3c4-ab0d2e44-6bec53dd.json','680ec9037032429ca803c82c5e36d0cb');
INSERT INTO "tags" VALUES('mlflow.user','root','680ec9037032429ca803c82c5e36d0cb');
INSERT INTO "tags" VALUES('mlflow.parentRunId','ba3f301f330547cc959efe7346ee3213','680ec9037032429ca803c82c5e36d0cb');
INSERT INTO "tags" VALUES('benchtrack.bisection','7484ffb5948f40309efdba816f7191ef','680ec9037032429ca803c82c5e36d0cb');
INSERT INTO "tags" VALUES('benchtrack.role','variant','680ec9037032429ca803c82c5e36d0cb');
INSERT INTO "tags" VALUES('benchtrack.position','1','680ec9037032429ca803c82c5e36d0cb');
INSERT INTO "tags" VALUES('benchtrack.settings','c24abc3386f1460b','680ec9037032429ca803c82c5e36d0cb');
INSERT INTO "tags" VALUES('benchtrack.full_name','bench.py git_ref=ab0d2e44 device=cpu threads=1','680ec9037032429ca803c82c5e36d0cb');
INSERT INTO "tags" VALUES('mlflow.source.git.commit','ab0d2e447b7a652c5afa9d252096e385aec5b722','680ec9037032429ca803c82c5e36d0cb');
INSERT INTO "tags" VALUES('benchtrack.state','finished','680ec9037032429ca803c82c5e36d0cb');
INSERT INTO "tags" VALUES('mlflow.runName','ab0d2e44','680ec9037032429ca803c82c5e36d0cb');
INSERT INTO "tags" VALUES('benchtrack.key','923fc7862be14869abc2e92a30a5f669-2','f3cbe6b0bfa14e4baced94e150333685');
INSERT INTO "tags" VALUES('benchtrack.workload','custom','f3cbe6b0bfa14e4baced94e150333685');
INSERT INTO "tags" VALUES('benchtrack.invocation','923fc7862be14869abc2e92a30a5f669','f3cbe6b0bfa14e4baced94e150333685');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/demo/.benchtrack/bisect-4d1810d582ce06db/halving-4396c3c4-ab0d2e44-6bec53dd.json','f3cbe6b0bfa14e4baced94e150333685');
INSERT INTO "tags" VALUES('mlflow.user','root','f3cbe6b0bfa14e4baced94e150333685');
INSERT INTO "tags" VALUES('mlflow.parentRunId','ba3f301f330547cc959efe7346ee3213','f3cbe6b0bfa14e4baced94e150333685');
INSERT INTO "tags" VALUES('benchtrack.bisection','7484ffb5948f40309efdba816f7191ef','f3cbe6b0bfa14e4baced94e150333685');
INSERT INTO "tags" VALUES('benchtrack.role','variant','f3cbe6b0bfa14e4baced94e150333685');
INSERT INTO "tags" VALUES('benchtrack.position','2','f3cbe6b0bfa14e4baced94e150333685');
INSERT INTO "tags" VALUES('benchtrack.settings','86598a738ac16670','f3cbe6b0bfa14e4baced94e150333685');
INSERT INTO "tags" VALUES('benchtrack.full_name','bench.py git_ref=6bec53dd device=cpu threads=1','f3cbe6b0bfa14e4baced94e150333685');
INSERT INTO "tags" VALUES('mlflow.source.git.commit','6bec53dd3560278f37f35ea4975b9be66343f7e9','f3cbe6b0bfa14e4baced94e150333685');
INSERT INTO "tags" VALUES('benchtrack.state','finished','f3cbe6b0bfa14e4baced94e150333685');
INSERT INTO "tags" VALUES('mlflow.runName','6bec53dd','f3cbe6b0bfa14e4baced94e150333685');
INSERT INTO "tags" VALUES('mlflow.note.content','### 4396c3c4 is the baseline: latency_ms 74.9

- **overall** 4396c3c4 is the fastest: 6bec53dd is 1.55x slower, quality unchanged
- **method** custom on cpu, 1 thread; 4 rounds of 10 samples until settled; ± is the 95% interval

| case ​|status ​|latency_ms ​|peak_memory_mib |
|---|---|--:|--:|
| default ​|ok ​|74.9 (very noisy) ​|29.4 |

To repeat it:

```
benchtrack run custom \
  --target={folder}/demo/bench.py:build \
  --git-ref=4396c3c43d4ac0c2d905605f7c98441e2cebb877 \
  --device=cpu --threads=1
```
','f51b5c0090574e64a2d48e1013aaf215');
INSERT INTO "tags" VALUES('mlflow.note.content','### ab0d2e44 against 4396c3c4: 1.59x slower

- **verdict** worse: latency_ms 1.59x slower [1.29, 1.96]
- **overall** 4396c3c4 is the fastest: 6bec53dd is 1.55x slower, quality unchanged
- **baseline** 4396c3c4 (f51b5c00)
- **method** custom on cpu, 1 thread; 4 rounds of 10 samples until settled; ± is the 95% interval

| case ​|status ​|latency_ms ​|peak_memory_mib |
|---|---|--:|--:|
| default ​|ok ​|118.4 (very noisy) ​|29.4 |

To repeat it:

```
benchtrack run custom \
  --target={folder}/demo/bench.py:build \
  --git-ref=ab0d2e447b7a652c5afa9d252096e385aec5b722 \
  --device=cpu --threads=1
```
','680ec9037032429ca803c82c5e36d0cb');
INSERT INTO "tags" VALUES('mlflow.note.content','### 6bec53dd against 4396c3c4: 1.55x slower

- **verdict** worse: latency_ms 1.55x slower [1.26, 1.91]
- **overall** 4396c3c4 is the fastest: 6bec53dd is 1.55x slower, quality unchanged
- **baseline** 4396c3c4 (f51b5c00)
- **method** custom on cpu, 1 thread; 4 rounds of 10 samples until settled; ± is the 95% interval

| case ​|status ​|latency_ms ​|peak_memory_mib |
|---|---|--:|--:|
| default ​|ok ​|115.9 (very noisy) ​|29.4 |

To repeat it:

```
benchtrack run custom \
  --target={folder}/demo/bench.py:build \
  --git-ref=6bec53dd3560278f37f35ea4975b9be66343f7e9 \
  --device=cpu --threads=1
```
','f3cbe6b0bfa14e4baced94e150333685');
INSERT INTO "tags" VALUES('mlflow.note.content','### 4396c3c4 is the fastest: 6bec53dd is 1.55x slower, quality unchanged

custom of bench.py on cpu, 1 thread

| variant ​|speed ​|verdict ​|latency_ms ​|peak MiB ​|output_error |
|---|---|---|--:|--:|---|
| 4396c3c4 ​|baseline ​| ​|74.9 ​|29.4 ​|0 |
| 6bec53dd ​|1.55x slower [1.26, 1.91] ​|worse ​|115.9 ​|29.4 ​|0 same |
| ab0d2e44 ​|1.59x slower [1.29, 1.96] ​|worse ​|118.4 ​|29.4 ​|0 same |

- **method** 4 rounds until settled, taking turns; 95% intervals, margin 20%

To repeat it:

```
benchtrack run custom \
  --target={folder}/demo/bench.py:build \
  --git-ref=4396c3c43d4ac0c2d905605f7c98441e2cebb877,ab0d2e44\
7b7a652c5afa9d252096e385aec5b722,6bec53dd3560278f37f35ea497\
5b9be66343f7e9 --device=cpu --threads=1 --margin=20%
```
','ba3f301f330547cc959efe7346ee3213');
INSERT INTO "tags" VALUES('benchtrack.key','0067d47db2aa41e9bd6be33505a94763','be2c58471f6743ed86861cb31312680a');
INSERT INTO "tags" VALUES('benchtrack.workload','custom','be2c58471f6743ed86861cb31312680a');
INSERT INTO "tags" VALUES('benchtrack.invocation','0067d47db2aa41e9bd6be33505a94763','be2c58471f6743ed86861cb31312680a');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/demo/.benchtrack/bisect-4d1810d582ce06db/confirming-4396c3c4-ab0d2e44.json','be2c58471f6743ed86861cb31312680a');
INSERT INTO "tags" VALUES('mlflow.user','root','be2c58471f6743ed86861cb31312680a');
INSERT INTO "tags" VALUES('mlflow.parentRunId','6d5bc67a32284a3a81e29cd25a1d0f60','be2c58471f6743ed86861cb31312680a');
INSERT INTO "tags" VALUES('benchtrack.bisection','7484ffb5948f40309efdba816f7191ef','be2c58471f6743ed86861cb31312680a');
INSERT INTO "tags" VALUES('benchtrack.role','parent','be2c58471f6743ed86861cb31312680a');
INSERT INTO "tags" VALUES('benchtrack.full_name','bench.py git_ref=4396c3c4 device=cpu threads=1 and 1 more','be2c58471f6743ed86861cb31312680a');
INSERT INTO "tags" VALUES('mlflow.source.git.commit','ab0d2e447b7a652c5afa9d252096e385aec5b722','be2c58471f6743ed86861cb31312680a');
INSERT INTO "tags" VALUES('benchtrack.state','finished','be2c58471f6743ed86861cb31312680a');
INSERT INTO "tags" VALUES('mlflow.runName','confirming: 4396c3c4, ab0d2e44','be2c58471f6743ed86861cb31312680a');
INSERT INTO "tags" VALUES('benchtrack.key','0067d47db2aa41e9bd6be33505a94763-0','20ffdbe3f08048b4a201592322bfe309');
INSERT INTO "tags" VALUES('benchtrack.workload','custom','20ffdbe3f08048b4a201592322bfe309');
INSERT INTO "tags" VALUES('benchtrack.invocation','0067d47db2aa41e9bd6be33505a94763','20ffdbe3f08048b4a201592322bfe309');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/demo/.benchtrack/bisect-4d1810d582ce06db/confirming-4396c3c4-ab0d2e44.json','20ffdbe3f08048b4a201592322bfe309');
INSERT INTO "tags" VALUES('mlflow.user','root','20ffdbe3f08048b4a201592322bfe309');
INSERT INTO "tags" VALUES('mlflow.parentRunId','be2c58471f6743ed86861cb31312680a','20ffdbe3f08048b4a201592322bfe309');
INSERT INTO "tags" VALUES('benchtrack.bisection','7484ffb5948f40309efdba816f7191ef','20ffdbe3f08048b4a201592322bfe309');
INSERT INTO "tags" VALUES('benchtrack.role','variant','20ffdbe3f08048b4a201592322bfe309');
INSERT INTO "tags" VALUES('benchtrack.position','0','20ffdbe3f08048b4a201592322bfe309');
INSERT INTO "tags" VALUES('benchtrack.settings','e6703f7b25f224b3','20ffdbe3f08048b4a201592322bfe309');
INSERT INTO "tags" VALUES('benchtrack.full_name','bench.py git_ref=4396c3c4 device=cpu threads=1','20ffdbe3f08048b4a201592322bfe309');
INSERT INTO "tags" VALUES('mlflow.source.git.commit','4396c3c43d4ac0c2d905605f7c98441e2cebb877','20ffdbe3f08048b4a201592322bfe309');
INSERT INTO "tags" VALUES('benchtrack.state','finished','20ffdbe3f08048b4a201592322bfe309');
INSERT INTO "tags" VALUES('mlflow.runName','4396c3c4','20ffdbe3f08048b4a201592322bfe309');
INSERT INTO "tags" VALUES('benchtrack.key','0067d47db2aa41e9bd6be33505a94763-1','148b69be0e0449a785f7c0065560d430');
INSERT INTO "tags" VALUES('benchtrack.workload','custom','148b69be0e0449a785f7c0065560d430');
INSERT INTO "tags" VALUES('benchtrack.invocation','0067d47db2aa41e9bd6be33505a94763','148b69be0e0449a785f7c0065560d430');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/demo/.benchtrack/bisect-4d1810d582ce06db/confirming-4396c3c4-ab0d2e44.json','148b69be0e0449a785f7c0065560d430');
INSERT INTO "tags" VALUES('mlflow.user','root','148b69be0e0449a785f7c0065560d430');
INSERT INTO "tags" VALUES('mlflow.parentRunId','be2c58471f6743ed86861cb31312680a','148b69be0e0449a785f7c0065560d430');
INSERT INTO "tags" VALUES('benchtrack.bisection','7484ffb5948f40309efdba816f7191ef','148b69be0e0449a785f7c0065560d430');
INSERT INTO "tags" VALUES('benchtrack.role','variant','148b69be0e0449a785f7c0065560d430');
INSERT INTO "tags" VALUES('benchtrack.position','1','148b69be0e0449a785f7c0065560d430');
INSERT INTO "tags" VALUES('benchtrack.settings','c24abc3386f1460b','148b69be0e0449a785f7c0065560d430');
INSERT INTO "tags" VALUES('benchtrack.full_name','bench.py git_ref=ab0d2e44 device=cpu threads=1','148b69be0e0449a785f7c0065560d430');
INSERT INTO "tags" VALUES('mlflow.source.git.commit','ab0d2e447b7a652c5afa9d252096e385aec5b722','148b69be0e0449a785f7c0065560d430');
INSERT INTO "tags" VALUES('benchtrack.state','finished','148b69be0e0449a785f7c0065560d430');
INSERT INTO "tags" VALUES('mlflow.runName','ab0d2e44','148b69be0e0449a785f7c0065560d430');
INSERT INTO "tags" VALUES('mlflow.note.content','### 4396c3c4 is the baseline: latency_ms 70.7

- **overall** 4396c3c4 is the fastest: ab0d2e44 is 1.60x slower, quality unchanged
- **method** custom on cpu, 1 thread; 4 rounds of 10 samples until settled; ± is the 95% interval

| case ​|status ​|latency_ms ​|peak_memory_mib |
|---|---|--:|--:|
| default ​|ok ​|70.7 (very noisy) ​|29.4 |

To repeat it:

```
benchtrack run custom \
  --target={folder}/demo/bench.py:build \
  --git-ref=4396c3c43d4ac0c2d905605f7c98441e2cebb877 \
  --device=cpu --threads=1
```
','20ffdbe3f08048b4a201592322bfe309');
INSERT INTO "tags" VALUES('mlflow.note.content','### ab0d2e44 against 4396c3c4: 1.60x slower

- **verdict** worse: latency_ms 1.60x slower [1.28, 2.00]
- **overall** 4396c3c4 is the fastest: ab0d2e44 is 1.60x slower, quality unchanged
- **baseline** 4396c3c4 (20ffdbe3)
- **method** custom on cpu, 1 thread; 4 rounds of 10 samples until settled; ± is the 95% interval

| case ​|status ​|latency_ms ​|peak_memory_mib |
|---|---|--:|--:|
| default ​|ok ​|112.5 (very noisy) ​|29.4 |

To repeat it:

```
benchtrack run custom \
  --target={folder}/demo/bench.py:build \
  --git-ref=ab0d2e447b7a652c5afa9d252096e385aec5b722 \
  --device=cpu --threads=1
```
','148b69be0e0449a785f7c0065560d430');
INSERT INTO "tags" VALUES('mlflow.note.content','### 4396c3c4 is the fastest: ab0d2e44 is 1.60x slower, quality unchanged

custom of bench.py on cpu, 1 thread

| variant ​|speed ​|verdict ​|latency_ms ​|peak MiB ​|output_error |
|---|---|---|--:|--:|---|
| 4396c3c4 ​|baseline ​| ​|70.7 ​|29.4 ​|0 |
| ab0d2e44 ​|1.60x slower [1.28, 2.00] ​|worse ​|112.5 ​|29.4 ​|0 same |

- **baseline** 4396c3c4 (20ffdbe3)
- **candidate** ab0d2e44 (148b69be)
- **differs** config.git_ref: 4396c3c43d4a -> ab0d2e447b7a
- **differs** config.code_hash: 71b812f433c96da8 -> 1112d72ea3b4ff0d
- **differs** env.git_commit: 4396c3c43d4a -> ab0d2e447b7a
- **method** 4 rounds until settled, taking turns; 95% intervals, margin 20%

To repeat it:

```
benchtrack run custom \
  --target={folder}/demo/bench.py:build \
  --git-ref=4396c3c43d4ac0c2d905605f7c98441e2cebb877,ab0d2e44\
7b7a652c5afa9d252096e385aec5b722 --device=cpu --threads=1 \
  --margin=20%
```
','be2c58471f6743ed86861cb31312680a');
INSERT INTO "tags" VALUES('mlflow.note.content','### ab0d2e44 "Split with a regular expression" made latency_ms worse: 1.60x slower [1.28, 2.00]

- **the ends** 92f0c407 against ea120328: 1.69x slower [1.26, 2.27]

| commit ​|subject ​|before ​|after ​|change |
|---|---|--:|--:|---|
| ab0d2e44 ​|Split with a regular expression ​|70.7 ​|112.5 ​|1.60x slower [1.28, 2.00] |
','6d5bc67a32284a3a81e29cd25a1d0f60');
INSERT INTO "tags" VALUES('benchtrack.key','10dda84b2358421882a2d84131d0290d','09b1721bb5cd4be1b41674fb6b63a60e');
INSERT INTO "tags" VALUES('benchtrack.role','suite','09b1721bb5cd4be1b41674fb6b63a60e');
INSERT INTO "tags" VALUES('benchtrack.suite','10dda84b2358421882a2d84131d0290d','09b1721bb5cd4be1b41674fb6b63a60e');
INSERT INTO "tags" VALUES('benchtrack.suite_name','nightly','09b1721bb5cd4be1b41674fb6b63a60e');
INSERT INTO "tags" VALUES('mlflow.user','root','09b1721bb5cd4be1b41674fb6b63a60e');
INSERT INTO "tags" VALUES('benchtrack.state','finished','09b1721bb5cd4be1b41674fb6b63a60e');
INSERT INTO "tags" VALUES('mlflow.runName','nightly','09b1721bb5cd4be1b41674fb6b63a60e');
INSERT INTO "tags" VALUES('benchtrack.key','c4570831aa9247c2af7386f95bea8970','2539a131cd97446ca5c015e63bf016d4');
INSERT INTO "tags" VALUES('benchtrack.workload','microbench','2539a131cd97446ca5c015e63bf016d4');
INSERT INTO "tags" VALUES('benchtrack.invocation','c4570831aa9247c2af7386f95bea8970','2539a131cd97446ca5c015e63bf016d4');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/.benchtrack/suites/300a4bb835a0ebdf/1798687326407-10dda84b2358421882a2d84131d0290d/microbench-dcac25287a97c7fb-1.json','2539a131cd97446ca5c015e63bf016d4');
INSERT INTO "tags" VALUES('mlflow.user','root','2539a131cd97446ca5c015e63bf016d4');
INSERT INTO "tags" VALUES('mlflow.parentRunId','09b1721bb5cd4be1b41674fb6b63a60e','2539a131cd97446ca5c015e63bf016d4');
INSERT INTO "tags" VALUES('benchtrack.suite','10dda84b2358421882a2d84131d0290d','2539a131cd97446ca5c015e63bf016d4');
INSERT INTO "tags" VALUES('benchtrack.suite_name','nightly','2539a131cd97446ca5c015e63bf016d4');
INSERT INTO "tags" VALUES('benchtrack.role','parent','2539a131cd97446ca5c015e63bf016d4');
INSERT INTO "tags" VALUES('benchtrack.full_name','linear baseline compile=false device=cpu threads=1 and 1 more','2539a131cd97446ca5c015e63bf016d4');
INSERT INTO "tags" VALUES('benchtrack.state','finished','2539a131cd97446ca5c015e63bf016d4');
INSERT INTO "tags" VALUES('mlflow.runName','microbench: baseline, int8wo','2539a131cd97446ca5c015e63bf016d4');
INSERT INTO "tags" VALUES('benchtrack.key','c4570831aa9247c2af7386f95bea8970-0','826ac14aae5f4defb7a932cef87ad9b5');
INSERT INTO "tags" VALUES('benchtrack.workload','microbench','826ac14aae5f4defb7a932cef87ad9b5');
INSERT INTO "tags" VALUES('benchtrack.invocation','c4570831aa9247c2af7386f95bea8970','826ac14aae5f4defb7a932cef87ad9b5');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/.benchtrack/suites/300a4bb835a0ebdf/1798687326407-10dda84b2358421882a2d84131d0290d/microbench-dcac25287a97c7fb-1.json','826ac14aae5f4defb7a932cef87ad9b5');
INSERT INTO "tags" VALUES('mlflow.user','root','826ac14aae5f4defb7a932cef87ad9b5');
INSERT INTO "tags" VALUES('mlflow.parentRunId','2539a131cd97446ca5c015e63bf016d4','826ac14aae5f4defb7a932cef87ad9b5');
INSERT INTO "tags" VALUES('benchtrack.suite','10dda84b2358421882a2d84131d0290d','826ac14aae5f4defb7a932cef87ad9b5');
INSERT INTO "tags" VALUES('benchtrack.suite_name','nightly','826ac14aae5f4defb7a932cef87ad9b5');
INSERT INTO "tags" VALUES('benchtrack.role','variant','826ac14aae5f4defb7a932cef87ad9b5');
INSERT INTO "tags" VALUES('benchtrack.position','0','826ac14aae5f4defb7a932cef87ad9b5');
INSERT INTO "tags" VALUES('benchtrack.settings','834f5ba63181bf8a','826ac14aae5f4defb7a932cef87ad9b5');
INSERT INTO "tags" VALUES('benchtrack.full_name','linear baseline compile=false device=cpu threads=1','826ac14aae5f4defb7a932cef87ad9b5');
INSERT INTO "tags" VALUES('benchtrack.state','finished','826ac14aae5f4defb7a932cef87ad9b5');
INSERT INTO "tags" VALUES('mlflow.runName','baseline','826ac14aae5f4defb7a932cef87ad9b5');
INSERT INTO "tags" VALUES('benchtrack.key','c4570831aa9247c2af7386f95bea8970-1','20bf1b45ea634c0086de728174c11500');
INSERT INTO "tags" VALUES('benchtrack.workload','microbench','20bf1b45ea634c0086de728174c11500');
INSERT INTO "tags" VALUES('benchtrack.invocation','c4570831aa9247c2af7386f95bea8970','20bf1b45ea634c0086de728174c11500');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/.benchtrack/suites/300a4bb835a0ebdf/1798687326407-10dda84b2358421882a2d84131d0290d/microbench-dcac25287a97c7fb-1.json','20bf1b45ea634c0086de728174c11500');
INSERT INTO "tags" VALUES('mlflow.user','root','20bf1b45ea634c0086de728174c11500');
INSERT INTO "tags" VALUES('mlflow.parentRunId','2539a131cd97446ca5c015e63bf016d4','20bf1b45ea634c0086de728174c11500');
INSERT INTO "tags" VALUES('benchtrack.suite','10dda84b2358421882a2d84131d0290d','20bf1b45ea634c0086de728174c11500');
INSERT INTO "tags" VALUES('benchtrack.suite_name','nightly','20bf1b45ea634c0086de728174c11500');
INSERT INTO "tags" VALUES('benchtrack.role','variant','20bf1b45ea634c0086de728174c11500');
INSERT INTO "tags" VALUES('benchtrack.position','1','20bf1b45ea634c0086de728174c11500');
INSERT INTO "tags" VALUES('benchtrack.settings','489354f0fdf5c795','20bf1b45ea634c0086de728174c11500');
INSERT INTO "tags" VALUES('benchtrack.full_name','linear int8wo compile=false device=cpu threads=1','20bf1b45ea634c0086de728174c11500');
INSERT INTO "tags" VALUES('benchtrack.state','finished','20bf1b45ea634c0086de728174c11500');
INSERT INTO "tags" VALUES('mlflow.runName','int8wo','20bf1b45ea634c0086de728174c11500');
INSERT INTO "tags" VALUES('mlflow.note.content','### baseline is the baseline: eager_ms 0.0215

- **overall** baseline and int8wo tie so far: int8wo looks 1.71x slower, 46% smaller, SQNR 46 dB
- **method** microbench on cpu, 1 thread; 2 rounds of 2 samples

linear, bfloat16 on cpu, 1 thread; 95% intervals, SQNR in dB, MiB of weights

| shape ​|recipe ​|mode ​|ms ​|against the baseline ​|against eager ​|SQNR ​|MiB |
|---|---|---|--:|---|---|--:|--:|
| 2x64x64 ​|baseline ​|eager ​|0.0215 ​|&#45; ​| ​|&#45; ​|0.00781 |

- **note** the weights of 2x64x64 fit in the 32 MiB cache; a real model''s would not

To repeat it:

```
benchtrack run microbench --shapes=2x64x64 --quant=none \
  --compile=false --device=cpu --threads=1 --samples=2 \
  --warmup=1 --rounds=2
```
','826ac14aae5f4defb7a932cef87ad9b5');
INSERT INTO "tags" VALUES('mlflow.note.content','### int8wo against baseline: speed unclear (looks 1.71x slower; at most 3x slower), 46% smaller, SQNR 46 dB

- **verdict** unclear: eager_ms 1.71x slower [1.00, 2.92]
- **overall** baseline and int8wo tie so far: int8wo looks 1.71x slower, 46% smaller, SQNR 46 dB
- **baseline** baseline (826ac14a)
- **method** microbench on cpu, 1 thread; 2 rounds of 2 samples

linear, bfloat16 on cpu, 1 thread; 95% intervals, SQNR in dB, MiB of weights

| shape ​|recipe ​|mode ​|ms ​|against the baseline ​|against eager ​|SQNR ​|MiB |
|---|---|---|--:|---|---|--:|--:|
| 2x64x64 ​|int8wo ​|eager ​|0.0367 ​|1.71x slower [1.00, 2.92] ​| ​|46.1 ​|0.00421 |

- **note** the weights of 2x64x64 fit in the 32 MiB cache; a real model''s would not

To repeat it:

```
benchtrack run microbench --shapes=2x64x64 --quant=int8wo \
  --compile=false --device=cpu --threads=1 --samples=2 \
  --warmup=1 --rounds=2
```
','20bf1b45ea634c0086de728174c11500');
INSERT INTO "tags" VALUES('mlflow.note.content','### baseline and int8wo tie so far: int8wo looks 1.71x slower, 46% smaller, SQNR 46 dB

microbench of linear on cpu, 1 thread

| variant ​|speed ​|verdict ​|eager_ms ​|size MiB ​|peak MiB ​|sqnr_db |
|---|---|---|--:|--:|--:|---|
| baseline ​|baseline ​| ​|0.0215 ​|0.00781 ​|0.0176 ​|&#45; |
| int8wo ​|1.71x slower [1.00, 2.92] ​|unclear ​|0.0367 ​|0.00421 ​|0.0218 ​|46.1 |

linear, bfloat16 on cpu, 1 thread; 95% intervals, SQNR in dB, MiB of weights

| shape ​|recipe ​|mode ​|ms ​|against the baseline ​|against eager ​|SQNR ​|MiB |
|---|---|---|--:|---|---|--:|--:|
| 2x64x64 ​|baseline ​|eager ​|0.0215 ​|&#45; ​| ​|&#45; ​|0.00781 |
|  ​|int8wo ​|eager ​|0.0367 ​|1.71x slower [1.00, 2.92] ​| ​|46.1 ​|0.00421 |

- **baseline** baseline (826ac14a)
- **candidate** int8wo (20bf1b45)
- **differs** config.quant: none -> int8wo
- **method** 2 rounds, taking turns; 95% intervals, margin 2%
- **unclear** int8wo is at most 3x slower
- **note** the weights of 2x64x64 fit in the 32 MiB cache; a real model''s would not

To repeat it:

```
benchtrack run microbench --shapes=2x64x64 --compile=false \
  --device=cpu --threads=1 --rounds=2 --samples=2 --warmup=1
```
','2539a131cd97446ca5c015e63bf016d4');
INSERT INTO "tags" VALUES('benchtrack.key','ccaf8b6e6c46408f8ee1320d0f590035-0','e6fe3fa11b25486da00209f4e5ba4257');
INSERT INTO "tags" VALUES('benchtrack.workload','microbench','e6fe3fa11b25486da00209f4e5ba4257');
INSERT INTO "tags" VALUES('benchtrack.invocation','ccaf8b6e6c46408f8ee1320d0f590035','e6fe3fa11b25486da00209f4e5ba4257');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/.benchtrack/suites/300a4bb835a0ebdf/1798687326407-10dda84b2358421882a2d84131d0290d/microbench-5a3146b929c88773-1.json','e6fe3fa11b25486da00209f4e5ba4257');
INSERT INTO "tags" VALUES('mlflow.user','root','e6fe3fa11b25486da00209f4e5ba4257');
INSERT INTO "tags" VALUES('mlflow.parentRunId','09b1721bb5cd4be1b41674fb6b63a60e','e6fe3fa11b25486da00209f4e5ba4257');
INSERT INTO "tags" VALUES('benchtrack.suite','10dda84b2358421882a2d84131d0290d','e6fe3fa11b25486da00209f4e5ba4257');
INSERT INTO "tags" VALUES('benchtrack.suite_name','nightly','e6fe3fa11b25486da00209f4e5ba4257');
INSERT INTO "tags" VALUES('benchtrack.role','variant','e6fe3fa11b25486da00209f4e5ba4257');
INSERT INTO "tags" VALUES('benchtrack.position','0','e6fe3fa11b25486da00209f4e5ba4257');
INSERT INTO "tags" VALUES('benchtrack.settings','ed744109dcd7904e','e6fe3fa11b25486da00209f4e5ba4257');
INSERT INTO "tags" VALUES('benchtrack.full_name','linear baseline dtype=float32 compile=false device=cpu threads=1','e6fe3fa11b25486da00209f4e5ba4257');
INSERT INTO "tags" VALUES('benchtrack.state','finished','e6fe3fa11b25486da00209f4e5ba4257');
INSERT INTO "tags" VALUES('mlflow.runName','microbench baseline linear dtype=float32 compile=false device=cpu threads=1','e6fe3fa11b25486da00209f4e5ba4257');
INSERT INTO "tags" VALUES('mlflow.note.content','### eager_ms 0.00817

- **method** microbench on cpu, 1 thread; 2 rounds of 2 samples

linear, float32 on cpu, 1 thread; 95% intervals, SQNR in dB, MiB of weights

| shape ​|recipe ​|mode ​|ms ​|against the baseline ​|against eager ​|SQNR ​|MiB |
|---|---|---|--:|---|---|--:|--:|
| 2x64x64 ​|baseline ​|eager ​|0.00817 ​|&#45; ​| ​|&#45; ​|0.0156 |

- **note** the weights of 2x64x64 fit in the 32 MiB cache; a real model''s would not

To repeat it:

```
benchtrack run microbench --shapes=2x64x64 --quant=none \
  --dtype=float32 --compile=false --device=cpu --threads=1 \
  --samples=2 --warmup=1 --rounds=2
```
','e6fe3fa11b25486da00209f4e5ba4257');
INSERT INTO "tags" VALUES('mlflow.note.content','### nightly: 2 benchmarks run

| benchmark ​|variant ​|cases ​|geometric mean ​|against its first |
|---|---|---|---|---|
| microbench ​|baseline ​|1 ok ​|eager_ms 0.0215 ​|&#45; |
|  ​|int8wo ​|1 ok ​|eager_ms 0.0367 ​|1.71x slower [1.00, 2.92] |
| microbench ​|microbench baseline linear dtype=float32 compile=false device=cpu threads=1 ​|1 ok ​|eager_ms 0.00817 ​|&#45; |

To repeat it:

```
benchtrack suite {folder}/nightly.yaml
```
','09b1721bb5cd4be1b41674fb6b63a60e');
INSERT INTO "tags" VALUES('benchtrack.tag.nightly','1798687334585 nightly','826ac14aae5f4defb7a932cef87ad9b5');
INSERT INTO "tags" VALUES('benchtrack.tag.nightly','1798687334585 nightly','20bf1b45ea634c0086de728174c11500');
INSERT INTO "tags" VALUES('benchtrack.tag.nightly','1798687334585 nightly','e6fe3fa11b25486da00209f4e5ba4257');
INSERT INTO "tags" VALUES('benchtrack.baseline','nightly','e6fe3fa11b25486da00209f4e5ba4257');
INSERT INTO "tags" VALUES('benchtrack.baseline','nightly','20bf1b45ea634c0086de728174c11500');
INSERT INTO "tags" VALUES('benchtrack.baseline','nightly','2539a131cd97446ca5c015e63bf016d4');
INSERT INTO "tags" VALUES('benchtrack.baseline','nightly','826ac14aae5f4defb7a932cef87ad9b5');
INSERT INTO "tags" VALUES('benchtrack.baseline','nightly','09b1721bb5cd4be1b41674fb6b63a60e');
INSERT INTO "tags" VALUES('benchtrack.key','795e6246c48340e7afce8bffaa7822d4','deed4a8601fe4861bec265e0cbe04227');
INSERT INTO "tags" VALUES('benchtrack.role','suite','deed4a8601fe4861bec265e0cbe04227');
INSERT INTO "tags" VALUES('benchtrack.suite','795e6246c48340e7afce8bffaa7822d4','deed4a8601fe4861bec265e0cbe04227');
INSERT INTO "tags" VALUES('benchtrack.suite_name','waiting','deed4a8601fe4861bec265e0cbe04227');
INSERT INTO "tags" VALUES('mlflow.user','root','deed4a8601fe4861bec265e0cbe04227');
INSERT INTO "tags" VALUES('benchtrack.state','running','deed4a8601fe4861bec265e0cbe04227');
INSERT INTO "tags" VALUES('mlflow.runName','waiting','deed4a8601fe4861bec265e0cbe04227');
INSERT INTO "tags" VALUES('benchtrack.key','1250d3a7a91d4db58d0bb6e8f7f3c3c4','48c2ed68816442bcae33f37a9c04fadf');
INSERT INTO "tags" VALUES('benchtrack.workload','microbench','48c2ed68816442bcae33f37a9c04fadf');
INSERT INTO "tags" VALUES('benchtrack.invocation','1250d3a7a91d4db58d0bb6e8f7f3c3c4','48c2ed68816442bcae33f37a9c04fadf');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/.benchtrack/suites/8202e314ba7fd891/1798687337726-795e6246c48340e7afce8bffaa7822d4/microbench-28e80523213097f8-1.json','48c2ed68816442bcae33f37a9c04fadf');
INSERT INTO "tags" VALUES('mlflow.user','root','48c2ed68816442bcae33f37a9c04fadf');
INSERT INTO "tags" VALUES('mlflow.parentRunId','deed4a8601fe4861bec265e0cbe04227','48c2ed68816442bcae33f37a9c04fadf');
INSERT INTO "tags" VALUES('benchtrack.suite','795e6246c48340e7afce8bffaa7822d4','48c2ed68816442bcae33f37a9c04fadf');
INSERT INTO "tags" VALUES('benchtrack.suite_name','waiting','48c2ed68816442bcae33f37a9c04fadf');
INSERT INTO "tags" VALUES('benchtrack.role','parent','48c2ed68816442bcae33f37a9c04fadf');
INSERT INTO "tags" VALUES('benchtrack.full_name','linear baseline compile=false device=cpu threads=1 and 1 more','48c2ed68816442bcae33f37a9c04fadf');
INSERT INTO "tags" VALUES('benchtrack.state','finished','48c2ed68816442bcae33f37a9c04fadf');
INSERT INTO "tags" VALUES('mlflow.runName','microbench: baseline, int8wo','48c2ed68816442bcae33f37a9c04fadf');
INSERT INTO "tags" VALUES('benchtrack.key','1250d3a7a91d4db58d0bb6e8f7f3c3c4-0','e1fcb67287f3478aae620391c1627e24');
INSERT INTO "tags" VALUES('benchtrack.workload','microbench','e1fcb67287f3478aae620391c1627e24');
INSERT INTO "tags" VALUES('benchtrack.invocation','1250d3a7a91d4db58d0bb6e8f7f3c3c4','e1fcb67287f3478aae620391c1627e24');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/.benchtrack/suites/8202e314ba7fd891/1798687337726-795e6246c48340e7afce8bffaa7822d4/microbench-28e80523213097f8-1.json','e1fcb67287f3478aae620391c1627e24');
INSERT INTO "tags" VALUES('mlflow.user','root','e1fcb67287f3478aae620391c1627e24');
INSERT INTO "tags" VALUES('mlflow.parentRunId','48c2ed68816442bcae33f37a9c04fadf','e1fcb67287f3478aae620391c1627e24');
INSERT INTO "tags" VALUES('benchtrack.suite','795e6246c48340e7afce8bffaa7822d4','e1fcb67287f3478aae620391c1627e24');
INSERT INTO "tags" VALUES('benchtrack.suite_name','waiting','e1fcb67287f3478aae620391c1627e24');
INSERT INTO "tags" VALUES('benchtrack.role','variant','e1fcb67287f3478aae620391c1627e24');
INSERT INTO "tags" VALUES('benchtrack.position','0','e1fcb67287f3478aae620391c1627e24');
INSERT INTO "tags" VALUES('benchtrack.settings','93ccfc5b920994ad','e1fcb67287f3478aae620391c1627e24');
INSERT INTO "tags" VALUES('benchtrack.full_name','linear baseline compile=false device=cpu threads=1','e1fcb67287f3478aae620391c1627e24');
INSERT INTO "tags" VALUES('benchtrack.state','finished','e1fcb67287f3478aae620391c1627e24');
INSERT INTO "tags" VALUES('mlflow.runName','baseline','e1fcb67287f3478aae620391c1627e24');
INSERT INTO "tags" VALUES('benchtrack.key','1250d3a7a91d4db58d0bb6e8f7f3c3c4-1','c1c2c49bbd7b479dab255d532fc2266b');
INSERT INTO "tags" VALUES('benchtrack.workload','microbench','c1c2c49bbd7b479dab255d532fc2266b');
INSERT INTO "tags" VALUES('benchtrack.invocation','1250d3a7a91d4db58d0bb6e8f7f3c3c4','c1c2c49bbd7b479dab255d532fc2266b');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/.benchtrack/suites/8202e314ba7fd891/1798687337726-795e6246c48340e7afce8bffaa7822d4/microbench-28e80523213097f8-1.json','c1c2c49bbd7b479dab255d532fc2266b');
INSERT INTO "tags" VALUES('mlflow.user','root','c1c2c49bbd7b479dab255d532fc2266b');
INSERT INTO "tags" VALUES('mlflow.parentRunId','48c2ed68816442bcae33f37a9c04fadf','c1c2c49bbd7b479dab255d532fc2266b');
INSERT INTO "tags" VALUES('benchtrack.suite','795e6246c48340e7afce8bffaa7822d4','c1c2c49bbd7b479dab255d532fc2266b');
INSERT INTO "tags" VALUES('benchtrack.suite_name','waiting','c1c2c49bbd7b479dab255d532fc2266b');
INSERT INTO "tags" VALUES('benchtrack.role','variant','c1c2c49bbd7b479dab255d532fc2266b');
INSERT INTO "tags" VALUES('benchtrack.position','1','c1c2c49bbd7b479dab255d532fc2266b');
INSERT INTO "tags" VALUES('benchtrack.settings','0fd2eaf26a6023f6','c1c2c49bbd7b479dab255d532fc2266b');
INSERT INTO "tags" VALUES('benchtrack.full_name','linear int8wo compile=false device=cpu threads=1','c1c2c49bbd7b479dab255d532fc2266b');
INSERT INTO "tags" VALUES('benchtrack.state','finished','c1c2c49bbd7b479dab255d532fc2266b');
INSERT INTO "tags" VALUES('mlflow.runName','int8wo','c1c2c49bbd7b479dab255d532fc2266b');
INSERT INTO "tags" VALUES('mlflow.note.content','### baseline is the baseline: eager_ms 0.0190

- **overall** baseline is the fastest: int8wo is 1.85x slower, 46% smaller, SQNR 46 dB
- **method** microbench on cpu, 1 thread; 2 rounds of 2 samples

linear, bfloat16 on cpu, 1 thread; 95% intervals, SQNR in dB, MiB of weights

| shape ​|recipe ​|mode ​|ms ​|against the baseline ​|against eager ​|SQNR ​|MiB |
|---|---|---|--:|---|---|--:|--:|
| 4x64x64 ​|baseline ​|eager ​|0.0190 ​|&#45; ​| ​|&#45; ​|0.00781 |

- **note** the weights of 4x64x64 fit in the 32 MiB cache; a real model''s would not

To repeat it:

```
benchtrack run microbench --shapes=4x64x64 --quant=none \
  --compile=false --device=cpu --threads=1 --samples=2 \
  --warmup=1 --rounds=2
```
','e1fcb67287f3478aae620391c1627e24');
INSERT INTO "tags" VALUES('mlflow.note.content','### int8wo against baseline: 1.85x slower, 46% smaller, SQNR 46 dB

- **verdict** worse: eager_ms 1.85x slower [1.26, 2.70]
- **overall** baseline is the fastest: int8wo is 1.85x slower, 46% smaller, SQNR 46 dB
- **baseline** baseline (e1fcb672)
- **method** microbench on cpu, 1 thread; 2 rounds of 2 samples

linear, bfloat16 on cpu, 1 thread; 95% intervals, SQNR in dB, MiB of weights

| shape ​|recipe ​|mode ​|ms ​|against the baseline ​|against eager ​|SQNR ​|MiB |
|---|---|---|--:|---|---|--:|--:|
| 4x64x64 ​|int8wo ​|eager ​|0.0350 ​|1.85x slower [1.26, 2.70] ​| ​|46.5 ​|0.00421 |

- **note** the weights of 4x64x64 fit in the 32 MiB cache; a real model''s would not

To repeat it:

```
benchtrack run microbench --shapes=4x64x64 --quant=int8wo \
  --compile=false --device=cpu --threads=1 --samples=2 \
  --warmup=1 --rounds=2
```
','c1c2c49bbd7b479dab255d532fc2266b');
INSERT INTO "tags" VALUES('mlflow.note.content','### baseline is the fastest: int8wo is 1.85x slower, 46% smaller, SQNR 46 dB

microbench of linear on cpu, 1 thread

| variant ​|speed ​|verdict ​|eager_ms ​|size MiB ​|peak MiB ​|sqnr_db |
|---|---|---|--:|--:|--:|---|
| baseline ​|baseline ​| ​|0.0190 ​|0.00781 ​|0.0186 ​|&#45; |
| int8wo ​|1.85x slower [1.26, 2.70] ​|worse ​|0.0350 ​|0.00421 ​|0.0228 ​|46.5 |

linear, bfloat16 on cpu, 1 thread; 95% intervals, SQNR in dB, MiB of weights

| shape ​|recipe ​|mode ​|ms ​|against the baseline ​|against eager ​|SQNR ​|MiB |
|---|---|---|--:|---|---|--:|--:|
| 4x64x64 ​|baseline ​|eager ​|0.0190 ​|&#45; ​| ​|&#45; ​|0.00781 |
|  ​|int8wo ​|eager ​|0.0350 ​|1.85x slower [1.26, 2.70] ​| ​|46.5 ​|0.00421 |

- **baseline** baseline (e1fcb672)
- **candidate** int8wo (c1c2c49b)
- **differs** config.quant: none -> int8wo
- **method** 2 rounds, taking turns; 95% intervals, margin 2%
- **note** the weights of 4x64x64 fit in the 32 MiB cache; a real model''s would not

To repeat it:

```
benchtrack run microbench --shapes=4x64x64 --compile=false \
  --device=cpu --threads=1 --rounds=2 --samples=2 --warmup=1
```
','48c2ed68816442bcae33f37a9c04fadf');
INSERT INTO "tags" VALUES('benchtrack.key','a15907b4bbd5483bb231455735776533-0','fa5c3845a1cc4657937db17ef3f4ac91');
INSERT INTO "tags" VALUES('benchtrack.workload','microbench','fa5c3845a1cc4657937db17ef3f4ac91');
INSERT INTO "tags" VALUES('benchtrack.invocation','a15907b4bbd5483bb231455735776533','fa5c3845a1cc4657937db17ef3f4ac91');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/interrupted.json','fa5c3845a1cc4657937db17ef3f4ac91');
INSERT INTO "tags" VALUES('mlflow.user','root','fa5c3845a1cc4657937db17ef3f4ac91');
INSERT INTO "tags" VALUES('benchtrack.role','variant','fa5c3845a1cc4657937db17ef3f4ac91');
INSERT INTO "tags" VALUES('benchtrack.position','0','fa5c3845a1cc4657937db17ef3f4ac91');
INSERT INTO "tags" VALUES('benchtrack.settings','a60d9086f64c5fab','fa5c3845a1cc4657937db17ef3f4ac91');
INSERT INTO "tags" VALUES('benchtrack.full_name','linear baseline compile=false device=cpu threads=1','fa5c3845a1cc4657937db17ef3f4ac91');
INSERT INTO "tags" VALUES('benchtrack.state','running','fa5c3845a1cc4657937db17ef3f4ac91');
INSERT INTO "tags" VALUES('mlflow.runName','microbench baseline linear compile=false device=cpu threads=1','fa5c3845a1cc4657937db17ef3f4ac91');
CREATE TABLE "trace_info" (
	request_id VARCHAR(50) NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	timestamp_ms BIGINT NOT NULL, 
	execution_time_ms BIGINT, 
	status VARCHAR(50) NOT NULL, 
	client_request_id VARCHAR(50), 
	request_preview VARCHAR(1000), 
	response_preview VARCHAR(1000), 
	db_payload_generation INTEGER DEFAULT '0' NOT NULL, trace_name VARCHAR(4096), session_id VARCHAR(250), input_tokens BIGINT, output_tokens BIGINT, total_tokens BIGINT, cache_read_input_tokens BIGINT, cache_creation_input_tokens BIGINT, cache_creation_input_tokens_above_1hr BIGINT, input_cost FLOAT, output_cost FLOAT, total_cost FLOAT, 
	CONSTRAINT trace_info_pk PRIMARY KEY (request_id), 
	CONSTRAINT fk_trace_info_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id) ON DELETE CASCADE
);
CREATE TABLE trace_metrics (
	request_id VARCHAR(50) NOT NULL, 
	"key" VARCHAR(250) NOT NULL, 
	value FLOAT, 
	CONSTRAINT trace_metrics_pk PRIMARY KEY (request_id, "key"), 
	CONSTRAINT fk_trace_metrics_request_id FOREIGN KEY(request_id) REFERENCES trace_info (request_id) ON DELETE CASCADE
);
CREATE TABLE "trace_request_metadata" (
	"key" VARCHAR(250) NOT NULL, 
	value VARCHAR(8000), 
	request_id VARCHAR(50) NOT NULL, 
	CONSTRAINT trace_request_metadata_pk PRIMARY KEY ("key", request_id), 
	CONSTRAINT fk_trace_request_metadata_request_id FOREIGN KEY(request_id) REFERENCES trace_info (request_id) ON DELETE CASCADE
);
CREATE TABLE "trace_tags" (
	"key" VARCHAR(250) NOT NULL, 
	value VARCHAR(8000), 
	request_id VARCHAR(50) NOT NULL, 
	CONSTRAINT trace_tag_pk PRIMARY KEY ("key", request_id), 
	CONSTRAINT fk_trace_tags_request_id FOREIGN KEY(request_id) REFERENCES trace_info (request_id) ON DELETE CASCADE
);
CREATE TABLE webhook_events (
	webhook_id VARCHAR(256) NOT NULL, 
	entity VARCHAR(50) NOT NULL, 
	action VARCHAR(50) NOT NULL, 
	CONSTRAINT webhook_event_pk PRIMARY KEY (webhook_id, entity, action), 
	FOREIGN KEY(webhook_id) REFERENCES webhooks (webhook_id) ON DELETE cascade
);
CREATE TABLE "webhooks" (
	webhook_id VARCHAR(256) NOT NULL, 
	name VARCHAR(256) NOT NULL, 
	description VARCHAR(1000), 
	url VARCHAR(500) NOT NULL, 
	status VARCHAR(20) DEFAULT 'ACTIVE' NOT NULL, 
	secret VARCHAR(1000), 
	creation_timestamp BIGINT, 
	last_updated_timestamp BIGINT, 
	deleted_timestamp BIGINT, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT webhook_pk PRIMARY KEY (webhook_id)
);
CREATE TABLE workspaces (
	name VARCHAR(63) NOT NULL, 
	description TEXT, 
	default_artifact_root TEXT, trace_archival_location TEXT, trace_archival_retention VARCHAR(32), 
	CONSTRAINT workspaces_pk PRIMARY KEY (name)
);
INSERT INTO "workspaces" VALUES('default','Default workspace for legacy resources',NULL,NULL,NULL);
CREATE INDEX index_metrics_run_uuid ON metrics (run_uuid);
CREATE INDEX index_latest_metrics_run_uuid ON latest_metrics (run_uuid);
CREATE INDEX index_inputs_destination_type_destination_id_source_type ON inputs (destination_type, destination_id, source_type);
CREATE INDEX index_inputs_input_uuid ON inputs (input_uuid);
CREATE INDEX index_params_run_uuid ON params (run_uuid);
CREATE INDEX index_trace_tags_request_id ON trace_tags (request_id);
CREATE INDEX index_trace_request_metadata_request_id ON trace_request_metadata (request_id);
CREATE INDEX index_tags_run_uuid ON tags (run_uuid);
CREATE INDEX index_datasets_dataset_uuid ON datasets (dataset_uuid);
CREATE INDEX index_datasets_experiment_id_dataset_source_type ON datasets (experiment_id, dataset_source_type);
CREATE INDEX index_logged_model_metrics_model_id ON logged_model_metrics (model_id);
CREATE INDEX index_entity_associations_association_id ON entity_associations (association_id);
CREATE INDEX index_entity_associations_reverse_lookup ON entity_associations (destination_type, destination_id, source_type, source_id);
CREATE INDEX idx_webhook_events_entity ON webhook_events (entity);
CREATE INDEX idx_webhook_events_action ON webhook_events (action);
CREATE INDEX idx_webhook_events_entity_action ON webhook_events (entity, action);
CREATE UNIQUE INDEX index_scorers_experiment_id_scorer_name ON scorers (experiment_id, scorer_name);
CREATE INDEX index_scorer_versions_scorer_id ON scorer_versions (scorer_id);
CREATE INDEX index_evaluation_dataset_tags_dataset_id ON evaluation_dataset_tags (dataset_id);
CREATE INDEX index_evaluation_dataset_records_dataset_id ON evaluation_dataset_records (dataset_id);
CREATE INDEX index_endpoint_model_mappings_endpoint_id ON endpoint_model_mappings (endpoint_id);
CREATE INDEX index_endpoint_model_mappings_model_definition_id ON endpoint_model_mappings (model_definition_id);
CREATE INDEX index_endpoint_tags_endpoint_id ON endpoint_tags (endpoint_id);
CREATE INDEX index_trace_metrics_request_id ON trace_metrics (request_id);
CREATE UNIQUE INDEX unique_endpoint_model_linkage_mapping ON endpoint_model_mappings (endpoint_id, model_definition_id, linkage_type);
CREATE INDEX index_span_metrics_trace_id_span_id ON span_metrics (trace_id, span_id);
CREATE INDEX index_evaluation_datasets_created_time ON evaluation_datasets (created_time);
CREATE INDEX index_evaluation_datasets_name ON evaluation_datasets (name);
CREATE INDEX idx_webhooks_status ON webhooks (status);
CREATE INDEX idx_webhooks_name ON webhooks (name);
CREATE TRIGGER prevent_secrets_aad_mutation
BEFORE UPDATE ON secrets
FOR EACH ROW
WHEN OLD.secret_id != NEW.secret_id OR OLD.secret_name != NEW.secret_name
BEGIN
    SELECT RAISE(ABORT, 'secret_id and secret_name are immutable (used as AAD in encryption)');
END;
CREATE INDEX index_model_definitions_secret_id ON model_definitions (secret_id);
CREATE INDEX index_model_definitions_provider ON model_definitions (provider);
CREATE INDEX index_jobs_name_status_creation_time ON jobs (job_name, workspace, status, creation_time);
CREATE INDEX idx_experiments_workspace ON experiments (workspace);
CREATE INDEX idx_registered_models_workspace ON registered_models (workspace);
CREATE INDEX idx_experiments_workspace_creation_time ON experiments (workspace, creation_time);
CREATE INDEX idx_evaluation_datasets_workspace ON evaluation_datasets (workspace);
CREATE INDEX idx_webhooks_workspace ON webhooks (workspace);
CREATE INDEX idx_secrets_workspace ON secrets (workspace);
CREATE INDEX idx_endpoints_workspace ON endpoints (workspace);
CREATE INDEX idx_model_definitions_workspace ON model_definitions (workspace);
CREATE INDEX idx_budget_policies_workspace ON budget_policies (workspace);
CREATE INDEX index_issues_experiment_id ON issues (experiment_id);
CREATE INDEX index_issues_source_run_id ON issues (source_run_id);
CREATE INDEX index_issues_status ON issues (status);
CREATE INDEX index_metrics_run_uuid_key_step ON metrics (run_uuid, "key", step);
CREATE INDEX idx_guardrails_workspace ON guardrails (workspace);
CREATE INDEX idx_guardrails_scorer ON guardrails (scorer_id, scorer_version);
CREATE INDEX idx_guardrail_configs_endpoint_id ON guardrail_configs (endpoint_id);
CREATE INDEX idx_guardrail_configs_guardrail_id ON guardrail_configs (guardrail_id);
CREATE INDEX idx_model_version_tags_workspace_name_version ON model_version_tags (workspace, name, version);
CREATE INDEX idx_registered_model_tags_workspace_name ON registered_model_tags (workspace, name);
CREATE INDEX index_label_schemas_experiment_id ON label_schemas (experiment_id);
CREATE INDEX index_review_queues_experiment_id ON review_queues (experiment_id);
CREATE INDEX index_review_queue_users_user_id ON review_queue_users (user_id);
CREATE INDEX index_review_queue_items_queue_id_status ON review_queue_items (queue_id, status);
CREATE INDEX index_review_queue_items_item_id ON review_queue_items (item_id);
CREATE INDEX index_review_queue_label_schemas_schema_id ON review_queue_label_schemas (schema_id);
CREATE INDEX idx_mcp_server_versions_latest ON mcp_server_versions (workspace, name, status, version_major DESC, version_minor DESC, version_patch DESC);
CREATE INDEX ix_mcp_access_endpoints_server_name ON mcp_access_endpoints (workspace, server_name);
CREATE INDEX ix_mcp_access_endpoints_version ON mcp_access_endpoints (workspace, server_name, server_version);
CREATE INDEX ix_mcp_access_endpoints_alias ON mcp_access_endpoints (workspace, server_name, server_alias);
CREATE INDEX idx_budget_policies_target_value ON budget_policies (target_value);
CREATE INDEX index_trace_info_experiment_id_timestamp_ms ON trace_info (experiment_id, timestamp_ms);
CREATE INDEX index_trace_info_timestamp_ms_request_id ON trace_info (timestamp_ms, request_id);
CREATE INDEX index_assessments_assessment_type ON assessments (assessment_type);
CREATE INDEX index_assessments_run_id_created_timestamp ON assessments (run_id, created_timestamp);
CREATE INDEX index_assessments_last_updated_timestamp ON assessments (last_updated_timestamp);
CREATE INDEX index_assessments_trace_id_created_timestamp ON assessments (trace_id, created_timestamp);
CREATE INDEX index_spans_experiment_id_duration ON spans (experiment_id, duration_ns);
CREATE INDEX index_spans_experiment_id_start_time ON spans (experiment_id, start_time_unix_nano);
CREATE INDEX index_spans_experiment_id_status_type ON spans (experiment_id, status, type);
CREATE INDEX index_spans_experiment_id_type_status ON spans (experiment_id, type, status);
CREATE INDEX index_trace_info_experiment_id_session_id ON trace_info (experiment_id, session_id);
CREATE INDEX idx_trace_rollups_lookup ON sql_trace_metric_daily_rollups (experiment_id, rollup_day, metric_name, grouping_set, trace_status);
CREATE INDEX idx_span_cost_rollups_lookup ON sql_span_cost_daily_rollups (experiment_id, rollup_day, metric_name, grouping_set, model_name, model_provider);
CREATE INDEX idx_assessment_rollups_lookup ON sql_assessment_daily_rollups (experiment_id, rollup_day, metric_name, grouping_set);
CREATE INDEX idx_spans_cost_trace_time_cover ON spans (trace_id, start_time_unix_nano);
CREATE INDEX idx_spans_cost_exp_time_cover ON spans (experiment_id, start_time_unix_nano);
CREATE INDEX idx_assessments_exp_trace_ts ON assessments (experiment_id, trace_timestamp_ms);
CREATE INDEX idx_assessments_exp_trace_ts_name ON assessments (experiment_id, trace_timestamp_ms, name);
CREATE INDEX idx_assessments_exp_name_valid ON assessments (experiment_id, name, valid);
CREATE INDEX index_job_locks_job_id ON job_locks (job_id);
CREATE INDEX index_jobs_status_lease_expires_at ON jobs (status, lease_expires_at);
CREATE INDEX ix_skill_versions_latest_lookup ON skill_versions (workspace, organization, name, status, version);
CREATE INDEX ix_skill_versions_digest ON skill_versions (workspace, organization, name, digest);
CREATE INDEX index_issues_experiment_last_seen ON issues (experiment_id, last_seen_timestamp);
CREATE INDEX index_issues_experiment_updated ON issues (experiment_id, last_updated_timestamp);
CREATE INDEX index_issue_categories_hash ON issue_categories (category_hash);
COMMIT;