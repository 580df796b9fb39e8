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
INSERT INTO "experiments" VALUES(0,'Default','{folder}/mlruns/0','active',1798216187467,1798216187467,'default');
INSERT INTO "experiments" VALUES(1,'benchtrack','{folder}/mlruns/1','active',1798216187482,1798216187482,'default');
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
INSERT INTO "latest_metrics" VALUES('build_s',1.92794159428577420185e-04,1798216190717,0,0,'f84f3c1a3c4c4ccbab9dfba12dc9c719');
INSERT INTO "latest_metrics" VALUES('latency_ms/default',1.22058265000097474481e+01,1798216190717,0,0,'f84f3c1a3c4c4ccbab9dfba12dc9c719');
INSERT INTO "latest_metrics" VALUES('calls_per_sample/default',1.0,1798216190717,0,0,'f84f3c1a3c4c4ccbab9dfba12dc9c719');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/default',1.30844798628470510015e-01,1798216190717,0,0,'f84f3c1a3c4c4ccbab9dfba12dc9c719');
INSERT INTO "latest_metrics" VALUES('build_s',2.10010658265659622351e-04,1798216190717,0,0,'26c29310c1da43b4a988a50a1b57a37b');
INSERT INTO "latest_metrics" VALUES('latency_speedup',3.37250870208643083181e-01,1798216190717,0,0,'26c29310c1da43b4a988a50a1b57a37b');
INSERT INTO "latest_metrics" VALUES('latency_speedup_low',3.2791358906814288554e-01,1798216190717,0,0,'26c29310c1da43b4a988a50a1b57a37b');
INSERT INTO "latest_metrics" VALUES('latency_speedup_high',3.46854028769302935586e-01,1798216190717,0,0,'26c29310c1da43b4a988a50a1b57a37b');
INSERT INTO "latest_metrics" VALUES('latency_ms/default',3.61921275175910110992e+01,1798216190717,0,0,'26c29310c1da43b4a988a50a1b57a37b');
INSERT INTO "latest_metrics" VALUES('calls_per_sample/default',1.0,1798216190717,0,0,'26c29310c1da43b4a988a50a1b57a37b');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/default',1.30844798628470510015e-01,1798216190717,0,0,'26c29310c1da43b4a988a50a1b57a37b');
INSERT INTO "latest_metrics" VALUES('latency_speedup/default',3.37250870208643083181e-01,1798216190717,0,0,'26c29310c1da43b4a988a50a1b57a37b');
INSERT INTO "latest_metrics" VALUES('latency_speedup_low/default',3.2791358906814288554e-01,1798216190717,0,0,'26c29310c1da43b4a988a50a1b57a37b');
INSERT INTO "latest_metrics" VALUES('latency_speedup_high/default',3.46854028769302935586e-01,1798216190717,0,0,'26c29310c1da43b4a988a50a1b57a37b');
INSERT INTO "latest_metrics" VALUES('rss_before_load_mib',3.03298813025883816862e+02,1798216231595,0,0,'39c42b4e44424478989e67a6c6cb74aa');
INSERT INTO "latest_metrics" VALUES('load_s',6.95171785470450775967e-01,1798216231595,0,0,'39c42b4e44424478989e67a6c6cb74aa');
INSERT INTO "latest_metrics" VALUES('rss_after_load_mib',4.71904225379375361635e+02,1798216231595,0,0,'39c42b4e44424478989e67a6c6cb74aa');
INSERT INTO "latest_metrics" VALUES('weights_mib',156.23583984375,1798216231595,0,0,'39c42b4e44424478989e67a6c6cb74aa');
INSERT INTO "latest_metrics" VALUES('quantized_layers',0.0,1798216231595,0,0,'39c42b4e44424478989e67a6c6cb74aa');
INSERT INTO "latest_metrics" VALUES('quantizable_layers',24.0,1798216231595,0,0,'39c42b4e44424478989e67a6c6cb74aa');
INSERT INTO "latest_metrics" VALUES('first_forward_ms',1.33879003600735671855e+02,1798216231595,0,0,'39c42b4e44424478989e67a6c6cb74aa');
INSERT INTO "latest_metrics" VALUES('resident_memory_mib',1.60609374952497290685e+02,1798216231595,0,0,'39c42b4e44424478989e67a6c6cb74aa');
INSERT INTO "latest_metrics" VALUES('perplexity',49.2778799947694,1798216231595,0,0,'39c42b4e44424478989e67a6c6cb74aa');
INSERT INTO "latest_metrics" VALUES('prompt_tokens/ctx8-b1',8.0,1798216231595,0,0,'39c42b4e44424478989e67a6c6cb74aa');
INSERT INTO "latest_metrics" VALUES('new_tokens/ctx8-b1',3.0,1798216231595,0,0,'39c42b4e44424478989e67a6c6cb74aa');
INSERT INTO "latest_metrics" VALUES('ttft_ms/ctx8-b1',1.21015740260173231489e+02,1798216231595,0,0,'39c42b4e44424478989e67a6c6cb74aa');
INSERT INTO "latest_metrics" VALUES('total_ms/ctx8-b1',2.2825713346782262646e+02,1798216231595,0,0,'39c42b4e44424478989e67a6c6cb74aa');
INSERT INTO "latest_metrics" VALUES('prefill_tokens_per_s/ctx8-b1',6.61071029504153813167e+01,1798216231595,0,0,'39c42b4e44424478989e67a6c6cb74aa');
INSERT INTO "latest_metrics" VALUES('decode_ms/ctx8-b1',1.07194169955966529523e+02,1798216231595,0,0,'39c42b4e44424478989e67a6c6cb74aa');
INSERT INTO "latest_metrics" VALUES('decode_tokens_per_s/ctx8-b1',1.86577311137496053561e+01,1798216231595,0,0,'39c42b4e44424478989e67a6c6cb74aa');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/ctx8-b1',1.63395495879569750737e+02,1798216231595,0,0,'39c42b4e44424478989e67a6c6cb74aa');
INSERT INTO "latest_metrics" VALUES('token_latency_p50_ms/ctx8-b1',5.3479845215665939408e+01,1798216231595,0,0,'39c42b4e44424478989e67a6c6cb74aa');
INSERT INTO "latest_metrics" VALUES('token_latency_p99_ms/ctx8-b1',5.65926928394327717359e+01,1798216231595,0,0,'39c42b4e44424478989e67a6c6cb74aa');
INSERT INTO "latest_metrics" VALUES('prompt_tokens/ctx16-b1',16.0,1798216231595,0,0,'39c42b4e44424478989e67a6c6cb74aa');
INSERT INTO "latest_metrics" VALUES('new_tokens/ctx16-b1',3.0,1798216231595,0,0,'39c42b4e44424478989e67a6c6cb74aa');
INSERT INTO "latest_metrics" VALUES('ttft_ms/ctx16-b1',1.68557671769789862992e+02,1798216231595,0,0,'39c42b4e44424478989e67a6c6cb74aa');
INSERT INTO "latest_metrics" VALUES('total_ms/ctx16-b1',2.63899407998112906165e+02,1798216231595,0,0,'39c42b4e44424478989e67a6c6cb74aa');
INSERT INTO "latest_metrics" VALUES('prefill_tokens_per_s/ctx16-b1',9.49230007273251885635e+01,1798216231595,0,0,'39c42b4e44424478989e67a6c6cb74aa');
INSERT INTO "latest_metrics" VALUES('decode_ms/ctx16-b1',9.50508043376621429825e+01,1798216231595,0,0,'39c42b4e44424478989e67a6c6cb74aa');
INSERT INTO "latest_metrics" VALUES('decode_tokens_per_s/ctx16-b1',2.1041379017636952398e+01,1798216231595,0,0,'39c42b4e44424478989e67a6c6cb74aa');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/ctx16-b1',1.64724338321627612911e+02,1798216231595,0,0,'39c42b4e44424478989e67a6c6cb74aa');
INSERT INTO "latest_metrics" VALUES('token_latency_p50_ms/ctx16-b1',4.79917813556474612832e+01,1798216231595,0,0,'39c42b4e44424478989e67a6c6cb74aa');
INSERT INTO "latest_metrics" VALUES('token_latency_p99_ms/ctx16-b1',5.70198090562275439197e+01,1798216231595,0,0,'39c42b4e44424478989e67a6c6cb74aa');
INSERT INTO "latest_metrics" VALUES('rss_before_load_mib',3.03384765467827662629e+02,1798216231595,0,0,'9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "latest_metrics" VALUES('load_s',1.0125338137358,1798216231595,0,0,'9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "latest_metrics" VALUES('rss_after_load_mib',6.28568359299139274316e+02,1798216231595,0,0,'9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "latest_metrics" VALUES('weights_mib',312.4716796875,1798216231595,0,0,'9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "latest_metrics" VALUES('quantized_layers',0.0,1798216231595,0,0,'9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "latest_metrics" VALUES('quantizable_layers',24.0,1798216231595,0,0,'9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "latest_metrics" VALUES('first_forward_ms',8.28782211526065708522e+01,1798216231595,0,0,'9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "latest_metrics" VALUES('resident_memory_mib',3.15802734368960386752e+02,1798216231595,0,0,'9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "latest_metrics" VALUES('perplexity',4.71474752347867962507e+01,1798216231595,0,0,'9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "latest_metrics" VALUES('total_speedup',1.24043740955557635352e+00,1798216231595,0,0,'9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "latest_metrics" VALUES('total_speedup_low',1.12207265639984599125e+00,1798216231595,0,0,'9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "latest_metrics" VALUES('total_speedup_high',1.37128817661576163366e+00,1798216231595,0,0,'9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "latest_metrics" VALUES('ttft_speedup',1.57648272164762404123e+00,1798216231595,0,0,'9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "latest_metrics" VALUES('ttft_speedup_low',1.38430675858744867134e+00,1798216231595,0,0,'9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "latest_metrics" VALUES('ttft_speedup_high',1.79533745409832889983e+00,1798216231595,0,0,'9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "latest_metrics" VALUES('decode_speedup',9.4506828551418065043e-01,1798216231595,0,0,'9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "latest_metrics" VALUES('decode_speedup_low',8.91989221257535103148e-01,1798216231595,0,0,'9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "latest_metrics" VALUES('decode_speedup_high',1.00130589361330590847e+00,1798216231595,0,0,'9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "latest_metrics" VALUES('prompt_tokens/ctx8-b1',8.0,1798216231595,0,0,'9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "latest_metrics" VALUES('new_tokens/ctx8-b1',3.0,1798216231595,0,0,'9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "latest_metrics" VALUES('ttft_ms/ctx8-b1',8.38431605047065886537e+01,1798216231595,0,0,'9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "latest_metrics" VALUES('total_ms/ctx8-b1',1.91710390065691058218e+02,1798216231595,0,0,'9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "latest_metrics" VALUES('prefill_tokens_per_s/ctx8-b1',9.54162504352506459816e+01,1798216231595,0,0,'9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "latest_metrics" VALUES('decode_ms/ctx8-b1',1.07353048290415486575e+02,1798216231595,0,0,'9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "latest_metrics" VALUES('decode_tokens_per_s/ctx8-b1',1.86301183976585704726e+01,1798216231595,0,0,'9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/ctx8-b1',3.17896484368999949761e+02,1798216231595,0,0,'9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "latest_metrics" VALUES('token_latency_p50_ms/ctx8-b1',5.30970456402873267629e+01,1798216231595,0,0,'9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "latest_metrics" VALUES('token_latency_p99_ms/ctx8-b1',5.65839986271317627606e+01,1798216231595,0,0,'9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "latest_metrics" VALUES('total_speedup/ctx8-b1',1.19063517313593925095e+00,1798216231595,0,0,'9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "latest_metrics" VALUES('total_speedup_low/ctx8-b1',9.4414598668488391997e-01,1798216231595,0,0,'9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "latest_metrics" VALUES('total_speedup_high/ctx8-b1',1.5014755509219646079e+00,1798216231595,0,0,'9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "latest_metrics" VALUES('ttft_speedup/ctx8-b1',1.44335852240899065179e+00,1798216231595,0,0,'9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "latest_metrics" VALUES('ttft_speedup_low/ctx8-b1',9.4922149953615353457e-01,1798216231595,0,0,'9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "latest_metrics" VALUES('ttft_speedup_high/ctx8-b1',2.19472886489473939519e+00,1798216231595,0,0,'9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "latest_metrics" VALUES('decode_speedup/ctx8-b1',0.998520038909196,1798216231595,0,0,'9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "latest_metrics" VALUES('decode_speedup_low/ctx8-b1',8.88657528281592279384e-01,1798216231595,0,0,'9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "latest_metrics" VALUES('decode_speedup_high/ctx8-b1',1.12196457732284682329e+00,1798216231595,0,0,'9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "latest_metrics" VALUES('prompt_tokens/ctx16-b1',16.0,1798216231595,0,0,'9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "latest_metrics" VALUES('new_tokens/ctx16-b1',3.0,1798216231595,0,0,'9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "latest_metrics" VALUES('ttft_ms/ctx16-b1',9.78913492142554417761e+01,1798216231595,0,0,'9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "latest_metrics" VALUES('total_ms/ctx16-b1',2.04205489795501790692e+02,1798216231595,0,0,'9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "latest_metrics" VALUES('prefill_tokens_per_s/ctx16-b1',1.63446516249160026749e+02,1798216231595,0,0,'9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "latest_metrics" VALUES('decode_ms/ctx16-b1',1.06264010477970671786e+02,1798216231595,0,0,'9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "latest_metrics" VALUES('decode_tokens_per_s/ctx16-b1',1.88210476059024358619e+01,1798216231595,0,0,'9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/ctx16-b1',3.19099559877116462297e+02,1798216231595,0,0,'9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "latest_metrics" VALUES('token_latency_p50_ms/ctx16-b1',5.26965113853277600242e+01,1798216231595,0,0,'9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "latest_metrics" VALUES('token_latency_p99_ms/ctx16-b1',5.62583251460348776618e+01,1798216231595,0,0,'9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "latest_metrics" VALUES('total_speedup/ctx16-b1',1.29232278849305570744e+00,1798216231595,0,0,'9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "latest_metrics" VALUES('total_speedup_low/ctx16-b1',8.3853982535187243652e-01,1798216231595,0,0,'9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "latest_metrics" VALUES('total_speedup_high/ctx16-b1',1.99167426419806825599e+00,1798216231595,0,0,'9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "latest_metrics" VALUES('ttft_speedup/ctx16-b1',1.72188526486509707602e+00,1798216231595,0,0,'9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "latest_metrics" VALUES('ttft_speedup_low/ctx16-b1',8.7313983632450753447e-01,1798216231595,0,0,'9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "latest_metrics" VALUES('ttft_speedup_high/ctx16-b1',3.39566326264562645675e+00,1798216231595,0,0,'9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "latest_metrics" VALUES('decode_speedup/ctx16-b1',8.94477856709228857923e-01,1798216231595,0,0,'9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "latest_metrics" VALUES('decode_speedup_low/ctx16-b1',0.893623125764899,1798216231595,0,0,'9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "latest_metrics" VALUES('decode_speedup_high/ctx16-b1',8.95333405184983388558e-01,1798216231595,0,0,'9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "latest_metrics" VALUES('cache_mib',35.75,1798216254201,0,0,'f0872a27352d417c8afbfc3fc5b2951f');
INSERT INTO "latest_metrics" VALUES('eager_ms/1x64x64',2.92282926548174185055e-02,1798216254201,0,0,'f0872a27352d417c8afbfc3fc5b2951f');
INSERT INTO "latest_metrics" VALUES('eager_gflops_per_s/1x64x64',2.8027637798575927297e-01,1798216254201,0,0,'f0872a27352d417c8afbfc3fc5b2951f');
INSERT INTO "latest_metrics" VALUES('eager_gb_per_s/1x64x64',2.89035014797814293618e-01,1798216254201,0,0,'f0872a27352d417c8afbfc3fc5b2951f');
INSERT INTO "latest_metrics" VALUES('weights_mib/1x64x64',0.0078125,1798216254201,0,0,'f0872a27352d417c8afbfc3fc5b2951f');
INSERT INTO "latest_metrics" VALUES('quantized_layers/1x64x64',0.0,1798216254201,0,0,'f0872a27352d417c8afbfc3fc5b2951f');
INSERT INTO "latest_metrics" VALUES('quantizable_layers/1x64x64',1.0,1798216254201,0,0,'f0872a27352d417c8afbfc3fc5b2951f');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/1x64x64',0.008056640625,1798216254201,0,0,'f0872a27352d417c8afbfc3fc5b2951f');
INSERT INTO "latest_metrics" VALUES('eager_ms/16x64x64',1.05790867745991834514e-01,1798216254201,0,0,'f0872a27352d417c8afbfc3fc5b2951f');
INSERT INTO "latest_metrics" VALUES('eager_gflops_per_s/16x64x64',1.23897272791739654351e+00,1798216254201,0,0,'f0872a27352d417c8afbfc3fc5b2951f');
INSERT INTO "latest_metrics" VALUES('eager_gb_per_s/16x64x64',1.16153693242255912076e-01,1798216254201,0,0,'f0872a27352d417c8afbfc3fc5b2951f');
INSERT INTO "latest_metrics" VALUES('weights_mib/16x64x64',0.0078125,1798216254201,0,0,'f0872a27352d417c8afbfc3fc5b2951f');
INSERT INTO "latest_metrics" VALUES('quantized_layers/16x64x64',0.0,1798216254201,0,0,'f0872a27352d417c8afbfc3fc5b2951f');
INSERT INTO "latest_metrics" VALUES('quantizable_layers/16x64x64',1.0,1798216254201,0,0,'f0872a27352d417c8afbfc3fc5b2951f');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/16x64x64',0.0157470703125,1798216254201,0,0,'f0872a27352d417c8afbfc3fc5b2951f');
INSERT INTO "latest_metrics" VALUES('cache_mib',35.75,1798216254201,0,0,'748f499190364a77bbf050ff7f9e2ede');
INSERT INTO "latest_metrics" VALUES('eager_speedup',3.93990634089681823759e-01,1798216254201,0,0,'748f499190364a77bbf050ff7f9e2ede');
INSERT INTO "latest_metrics" VALUES('eager_speedup_low',1.02503387983435181873e-01,1798216254201,0,0,'748f499190364a77bbf050ff7f9e2ede');
INSERT INTO "latest_metrics" VALUES('eager_speedup_high',1.51437550313434377002e+00,1798216254201,0,0,'748f499190364a77bbf050ff7f9e2ede');
INSERT INTO "latest_metrics" VALUES('eager_ms/1x64x64',1.04715842002286230183e-01,1798216254201,0,0,'748f499190364a77bbf050ff7f9e2ede');
INSERT INTO "latest_metrics" VALUES('eager_gflops_per_s/1x64x64',7.82307609179244134445e-02,1798216254201,0,0,'748f499190364a77bbf050ff7f9e2ede');
INSERT INTO "latest_metrics" VALUES('eager_gb_per_s/1x64x64',4.46159808360037518637e-02,1798216254201,0,0,'748f499190364a77bbf050ff7f9e2ede');
INSERT INTO "latest_metrics" VALUES('sqnr_db/1x64x64',4.60505945277923132161e+01,1798216254201,0,0,'748f499190364a77bbf050ff7f9e2ede');
INSERT INTO "latest_metrics" VALUES('weights_mib/1x64x64',0.00421142578125,1798216254201,0,0,'748f499190364a77bbf050ff7f9e2ede');
INSERT INTO "latest_metrics" VALUES('quantized_layers/1x64x64',1.0,1798216254201,0,0,'748f499190364a77bbf050ff7f9e2ede');
INSERT INTO "latest_metrics" VALUES('quantizable_layers/1x64x64',1.0,1798216254201,0,0,'748f499190364a77bbf050ff7f9e2ede');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/1x64x64',0.01226806640625,1798216254201,0,0,'748f499190364a77bbf050ff7f9e2ede');
INSERT INTO "latest_metrics" VALUES('eager_speedup/1x64x64',2.79120065273211315215e-01,1798216254201,0,0,'748f499190364a77bbf050ff7f9e2ede');
INSERT INTO "latest_metrics" VALUES('eager_speedup_low/1x64x64',1.51480145837082968984e-01,1798216254201,0,0,'748f499190364a77bbf050ff7f9e2ede');
INSERT INTO "latest_metrics" VALUES('eager_speedup_high/1x64x64',5.1431169680752675255e-01,1798216254201,0,0,'748f499190364a77bbf050ff7f9e2ede');
INSERT INTO "latest_metrics" VALUES('eager_ms/16x64x64',1.90224933765777454164e-01,1798216254201,0,0,'748f499190364a77bbf050ff7f9e2ede');
INSERT INTO "latest_metrics" VALUES('eager_gflops_per_s/16x64x64',6.89036907019707434152e-01,1798216254201,0,0,'748f499190364a77bbf050ff7f9e2ede');
INSERT INTO "latest_metrics" VALUES('eager_gb_per_s/16x64x64',4.47470257000103094346e-02,1798216254201,0,0,'748f499190364a77bbf050ff7f9e2ede');
INSERT INTO "latest_metrics" VALUES('sqnr_db/16x64x64',4.59909272730291576172e+01,1798216254201,0,0,'748f499190364a77bbf050ff7f9e2ede');
INSERT INTO "latest_metrics" VALUES('weights_mib/16x64x64',0.00421142578125,1798216254201,0,0,'748f499190364a77bbf050ff7f9e2ede');
INSERT INTO "latest_metrics" VALUES('quantized_layers/16x64x64',1.0,1798216254201,0,0,'748f499190364a77bbf050ff7f9e2ede');
INSERT INTO "latest_metrics" VALUES('quantizable_layers/16x64x64',1.0,1798216254201,0,0,'748f499190364a77bbf050ff7f9e2ede');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/16x64x64',0.01995849609375,1798216254201,0,0,'748f499190364a77bbf050ff7f9e2ede');
INSERT INTO "latest_metrics" VALUES('eager_speedup/16x64x64',5.56135652943642644352e-01,1798216254201,0,0,'748f499190364a77bbf050ff7f9e2ede');
INSERT INTO "latest_metrics" VALUES('eager_speedup_low/16x64x64',6.93618592061754080102e-02,1798216254201,0,0,'748f499190364a77bbf050ff7f9e2ede');
INSERT INTO "latest_metrics" VALUES('eager_speedup_high/16x64x64',4.45903365357766290344e+00,1798216254201,0,0,'748f499190364a77bbf050ff7f9e2ede');
INSERT INTO "latest_metrics" VALUES('parameters',407050.0,1798216279580,0,0,'f41862786aec465087e81d0de4f6d2c5');
INSERT INTO "latest_metrics" VALUES('trainable_parameters',407050.0,1798216279580,0,0,'f41862786aec465087e81d0de4f6d2c5');
INSERT INTO "latest_metrics" VALUES('weights_mib',1.55277252197265625e+00,1798216279580,0,0,'f41862786aec465087e81d0de4f6d2c5');
INSERT INTO "latest_metrics" VALUES('trainable_weights_mib',1.55277252197265625e+00,1798216279580,0,0,'f41862786aec465087e81d0de4f6d2c5');
INSERT INTO "latest_metrics" VALUES('forward_ms/default',8.78156980584809732093e-01,1798216279580,0,0,'f41862786aec465087e81d0de4f6d2c5');
INSERT INTO "latest_metrics" VALUES('forward_backward_ms/default',2.50777924960679721166e+00,1798216279580,0,0,'f41862786aec465087e81d0de4f6d2c5');
INSERT INTO "latest_metrics" VALUES('samples_per_s/default',36439.9540258617,1798216279580,0,0,'f41862786aec465087e81d0de4f6d2c5');
INSERT INTO "latest_metrics" VALUES('gflops_per_s/default',2.08803322733491043545e+01,1798216279580,0,0,'f41862786aec465087e81d0de4f6d2c5');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/default',4.44866312926651108483e+00,1798216279580,0,0,'f41862786aec465087e81d0de4f6d2c5');
INSERT INTO "latest_metrics" VALUES('forward_flops/default',26017792.0,1798216279580,0,0,'f41862786aec465087e81d0de4f6d2c5');
INSERT INTO "latest_metrics" VALUES('flops_per_step/default',52363264.0,1798216279580,0,0,'f41862786aec465087e81d0de4f6d2c5');
INSERT INTO "latest_metrics" VALUES('allocated_mib/default',2.36327802169200973381e+00,1798216279580,0,0,'f41862786aec465087e81d0de4f6d2c5');
INSERT INTO "latest_metrics" VALUES('tensor_peak_mib/default',3.26399993896484375e+00,1798216279580,0,0,'f41862786aec465087e81d0de4f6d2c5');
INSERT INTO "latest_metrics" VALUES('parameters',407050.0,1798216279580,0,0,'373d6fe9ac87466495cd103847e95d9f');
INSERT INTO "latest_metrics" VALUES('trainable_parameters',407050.0,1798216279580,0,0,'373d6fe9ac87466495cd103847e95d9f');
INSERT INTO "latest_metrics" VALUES('weights_mib',1.55277252197265625e+00,1798216279580,0,0,'373d6fe9ac87466495cd103847e95d9f');
INSERT INTO "latest_metrics" VALUES('trainable_weights_mib',1.55277252197265625e+00,1798216279580,0,0,'373d6fe9ac87466495cd103847e95d9f');
INSERT INTO "latest_metrics" VALUES('forward_speedup',9.07957725456011166542e-01,1798216279580,0,0,'373d6fe9ac87466495cd103847e95d9f');
INSERT INTO "latest_metrics" VALUES('forward_speedup_low',6.33468849063294481283e-01,1798216279580,0,0,'373d6fe9ac87466495cd103847e95d9f');
INSERT INTO "latest_metrics" VALUES('forward_speedup_high',1.30138558894295841561e+00,1798216279580,0,0,'373d6fe9ac87466495cd103847e95d9f');
INSERT INTO "latest_metrics" VALUES('forward_ms/default',9.67178268287508302591e-01,1798216279580,0,0,'373d6fe9ac87466495cd103847e95d9f');
INSERT INTO "latest_metrics" VALUES('samples_per_s/default',3.30859377730430423989e+04,1798216279580,0,0,'373d6fe9ac87466495cd103847e95d9f');
INSERT INTO "latest_metrics" VALUES('gflops_per_s/default',2.69007202219992649352e+01,1798216279580,0,0,'373d6fe9ac87466495cd103847e95d9f');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/default',2.41992108681383433221e+00,1798216279580,0,0,'373d6fe9ac87466495cd103847e95d9f');
INSERT INTO "latest_metrics" VALUES('forward_flops/default',26017792.0,1798216279580,0,0,'373d6fe9ac87466495cd103847e95d9f');
INSERT INTO "latest_metrics" VALUES('flops_per_step/default',26017792.0,1798216279580,0,0,'373d6fe9ac87466495cd103847e95d9f');
INSERT INTO "latest_metrics" VALUES('allocated_mib/default',2.29492104388282802673e+00,1798216279580,0,0,'373d6fe9ac87466495cd103847e95d9f');
INSERT INTO "latest_metrics" VALUES('tensor_peak_mib/default',1.77371978759765625e+00,1798216279580,0,0,'373d6fe9ac87466495cd103847e95d9f');
INSERT INTO "latest_metrics" VALUES('forward_speedup/default',9.07957725456011166542e-01,1798216279580,0,0,'373d6fe9ac87466495cd103847e95d9f');
INSERT INTO "latest_metrics" VALUES('forward_speedup_low/default',6.33468849063294481283e-01,1798216279580,0,0,'373d6fe9ac87466495cd103847e95d9f');
INSERT INTO "latest_metrics" VALUES('forward_speedup_high/default',1.30138558894295841561e+00,1798216279580,0,0,'373d6fe9ac87466495cd103847e95d9f');
INSERT INTO "latest_metrics" VALUES('available_mib',23266.546875,1798216297723,0,0,'9135cea891e54222a03581b5108e58d4');
INSERT INTO "latest_metrics" VALUES('parameters',407050.0,1798216297723,0,0,'9135cea891e54222a03581b5108e58d4');
INSERT INTO "latest_metrics" VALUES('step_ms/b8',6.82349034354000760771e+00,1798216297723,0,0,'9135cea891e54222a03581b5108e58d4');
INSERT INTO "latest_metrics" VALUES('data_wait_ms/b8',6.28717999992659315466e-01,1798216297723,0,0,'9135cea891e54222a03581b5108e58d4');
INSERT INTO "latest_metrics" VALUES('data_move_ms/b8',3.83629048017292695327e-02,1798216297723,0,0,'9135cea891e54222a03581b5108e58d4');
INSERT INTO "latest_metrics" VALUES('samples_per_step/b8',8.0,1798216297723,0,0,'9135cea891e54222a03581b5108e58d4');
INSERT INTO "latest_metrics" VALUES('steps_per_s/b8',1.46552563226931027882e+02,1798216297723,0,0,'9135cea891e54222a03581b5108e58d4');
INSERT INTO "latest_metrics" VALUES('available_mib/b8',23282.02734375,1798216297723,0,0,'9135cea891e54222a03581b5108e58d4');
INSERT INTO "latest_metrics" VALUES('samples_per_batch/b8',8.0,1798216297723,0,0,'9135cea891e54222a03581b5108e58d4');
INSERT INTO "latest_metrics" VALUES('samples_per_epoch/b8',32.0,1798216297723,0,0,'9135cea891e54222a03581b5108e58d4');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/b8',1.00605466854130227711e+01,1798216297723,0,0,'9135cea891e54222a03581b5108e58d4');
INSERT INTO "latest_metrics" VALUES('fits/b8',1.0,1798216297723,0,0,'9135cea891e54222a03581b5108e58d4');
INSERT INTO "latest_metrics" VALUES('spilled/b8',0.0,1798216297723,0,0,'9135cea891e54222a03581b5108e58d4');
INSERT INTO "latest_metrics" VALUES('weights_mib/b8',1.55277252197265625e+00,1798216297723,0,0,'9135cea891e54222a03581b5108e58d4');
INSERT INTO "latest_metrics" VALUES('gradients_mib/b8',1.55277252197265625e+00,1798216297723,0,0,'9135cea891e54222a03581b5108e58d4');
INSERT INTO "latest_metrics" VALUES('optimizer_state_mib/b8',3.105560302734375e+00,1798216297723,0,0,'9135cea891e54222a03581b5108e58d4');
INSERT INTO "latest_metrics" VALUES('activations_mib/b8',1.66820526123046875e-01,1798216297723,0,0,'9135cea891e54222a03581b5108e58d4');
INSERT INTO "latest_metrics" VALUES('tensor_peak_mib/b8',7.785888671875,1798216297723,0,0,'9135cea891e54222a03581b5108e58d4');
INSERT INTO "latest_metrics" VALUES('epoch_hours/b8',8.44404999997803e-06,1798216297723,0,0,'9135cea891e54222a03581b5108e58d4');
INSERT INTO "latest_metrics" VALUES('epoch_hours_low/b8',7.04286233331853e-06,1798216297723,0,0,'9135cea891e54222a03581b5108e58d4');
INSERT INTO "latest_metrics" VALUES('epoch_hours_high/b8',1.02613385555386135402e-05,1798216297723,0,0,'9135cea891e54222a03581b5108e58d4');
INSERT INTO "latest_metrics" VALUES('total_hours/b8',2.5332149999934091731e-05,1798216297723,0,0,'9135cea891e54222a03581b5108e58d4');
INSERT INTO "latest_metrics" VALUES('total_hours_low/b8',2.11285869999555890987e-05,1798216297723,0,0,'9135cea891e54222a03581b5108e58d4');
INSERT INTO "latest_metrics" VALUES('total_hours_high/b8',3.07840156666158406206e-05,1798216297723,0,0,'9135cea891e54222a03581b5108e58d4');
INSERT INTO "latest_metrics" VALUES('step_ms/b16',8.27198031195708,1798216297723,0,0,'9135cea891e54222a03581b5108e58d4');
INSERT INTO "latest_metrics" VALUES('data_wait_ms/b16',8.39925749984104186296e-01,1798216297723,0,0,'9135cea891e54222a03581b5108e58d4');
INSERT INTO "latest_metrics" VALUES('data_move_ms/b16',4.05942896651891454995e-02,1798216297723,0,0,'9135cea891e54222a03581b5108e58d4');
INSERT INTO "latest_metrics" VALUES('samples_per_step/b16',16.0,1798216297723,0,0,'9135cea891e54222a03581b5108e58d4');
INSERT INTO "latest_metrics" VALUES('steps_per_s/b16',1.20890036277589771882e+02,1798216297723,0,0,'9135cea891e54222a03581b5108e58d4');
INSERT INTO "latest_metrics" VALUES('available_mib/b16',23266.546875,1798216297723,0,0,'9135cea891e54222a03581b5108e58d4');
INSERT INTO "latest_metrics" VALUES('samples_per_batch/b16',16.0,1798216297723,0,0,'9135cea891e54222a03581b5108e58d4');
INSERT INTO "latest_metrics" VALUES('samples_per_epoch/b16',64.0,1798216297723,0,0,'9135cea891e54222a03581b5108e58d4');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/b16',10.23828125,1798216297723,0,0,'9135cea891e54222a03581b5108e58d4');
INSERT INTO "latest_metrics" VALUES('fits/b16',1.0,1798216297723,0,0,'9135cea891e54222a03581b5108e58d4');
INSERT INTO "latest_metrics" VALUES('spilled/b16',0.0,1798216297723,0,0,'9135cea891e54222a03581b5108e58d4');
INSERT INTO "latest_metrics" VALUES('weights_mib/b16',1.55277252197265625e+00,1798216297723,0,0,'9135cea891e54222a03581b5108e58d4');
INSERT INTO "latest_metrics" VALUES('gradients_mib/b16',1.55277252197265625e+00,1798216297723,0,0,'9135cea891e54222a03581b5108e58d4');
INSERT INTO "latest_metrics" VALUES('optimizer_state_mib/b16',3.105560302734375e+00,1798216297723,0,0,'9135cea891e54222a03581b5108e58d4');
INSERT INTO "latest_metrics" VALUES('activations_mib/b16',3.33629608154296875e-01,1798216297723,0,0,'9135cea891e54222a03581b5108e58d4');
INSERT INTO "latest_metrics" VALUES('tensor_peak_mib/b16',7.80987548828125,1798216297723,0,0,'9135cea891e54222a03581b5108e58d4');
INSERT INTO "latest_metrics" VALUES('epoch_hours/b16',1.02740147222519025735e-05,1798216297723,0,0,'9135cea891e54222a03581b5108e58d4');
INSERT INTO "latest_metrics" VALUES('epoch_hours_low/b16',8.55759200006206e-06,1798216297723,0,0,'9135cea891e54222a03581b5108e58d4');
INSERT INTO "latest_metrics" VALUES('epoch_hours_high/b16',1.1349136333304664072e-05,1798216297723,0,0,'9135cea891e54222a03581b5108e58d4');
INSERT INTO "latest_metrics" VALUES('total_hours/b16',3.08220441667557060248e-05,1798216297723,0,0,'9135cea891e54222a03581b5108e58d4');
INSERT INTO "latest_metrics" VALUES('total_hours_low/b16',2.56727760001861814902e-05,1798216297723,0,0,'9135cea891e54222a03581b5108e58d4');
INSERT INTO "latest_metrics" VALUES('total_hours_high/b16',3.4047408999913988828e-05,1798216297723,0,0,'9135cea891e54222a03581b5108e58d4');
INSERT INTO "latest_metrics" VALUES('available_mib',23270.41015625,1798216297723,0,0,'86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "latest_metrics" VALUES('parameters',407050.0,1798216297723,0,0,'86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "latest_metrics" VALUES('step_speedup',1.33146227057988197906e+00,1798216297723,0,0,'86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "latest_metrics" VALUES('step_speedup_low',3.90930926370482600962e-01,1798216297723,0,0,'86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "latest_metrics" VALUES('step_speedup_high',4.53479542904638943667e+00,1798216297723,0,0,'86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "latest_metrics" VALUES('step_ms/b8',4.78368038520192850882e+00,1798216297723,0,0,'86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "latest_metrics" VALUES('data_wait_ms/b8',6.08348499954445287585e-01,1798216297723,0,0,'86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "latest_metrics" VALUES('data_move_ms/b8',3.85345766688446472736e-02,1798216297723,0,0,'86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "latest_metrics" VALUES('samples_per_step/b8',8.0,1798216297723,0,0,'86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "latest_metrics" VALUES('steps_per_s/b8',2.09044066383165841218e+02,1798216297723,0,0,'86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "latest_metrics" VALUES('available_mib/b8',23270.47265625,1798216297723,0,0,'86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "latest_metrics" VALUES('samples_per_batch/b8',8.0,1798216297723,0,0,'86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "latest_metrics" VALUES('samples_per_epoch/b8',32.0,1798216297723,0,0,'86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/b8',8.46484014478464885655e+00,1798216297723,0,0,'86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "latest_metrics" VALUES('fits/b8',1.0,1798216297723,0,0,'86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "latest_metrics" VALUES('spilled/b8',0.0,1798216297723,0,0,'86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "latest_metrics" VALUES('weights_mib/b8',1.55277252197265625e+00,1798216297723,0,0,'86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "latest_metrics" VALUES('gradients_mib/b8',1.55277252197265625e+00,1798216297723,0,0,'86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "latest_metrics" VALUES('optimizer_state_mib/b8',1.55277252197265625e+00,1798216297723,0,0,'86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "latest_metrics" VALUES('activations_mib/b8',1.66820526123046875e-01,1798216297723,0,0,'86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "latest_metrics" VALUES('tensor_peak_mib/b8',6.23310089111328125e+00,1798216297723,0,0,'86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "latest_metrics" VALUES('step_speedup/b8',1.42641016833986800094e+00,1798216297723,0,0,'86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "latest_metrics" VALUES('step_speedup_low/b8',5.09106161716934901839e-01,1798216297723,0,0,'86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "latest_metrics" VALUES('step_speedup_high/b8',3.99650627185817164388e+00,1798216297723,0,0,'86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "latest_metrics" VALUES('epoch_hours/b8',6.12900472223474086091e-06,1798216297723,0,0,'86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "latest_metrics" VALUES('epoch_hours_low/b8',5.22167955561437583614e-06,1798216297723,0,0,'86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "latest_metrics" VALUES('epoch_hours_high/b8',7.13265677773031575841e-06,1798216297723,0,0,'86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "latest_metrics" VALUES('total_hours/b8',1.83870141667042225836e-05,1798216297723,0,0,'86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "latest_metrics" VALUES('total_hours_low/b8',1.56650386668431275093e-05,1798216297723,0,0,'86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "latest_metrics" VALUES('total_hours_high/b8',2.139797033319094897e-05,1798216297723,0,0,'86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "latest_metrics" VALUES('step_ms/b16',6.65573756368750313328e+00,1798216297723,0,0,'86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "latest_metrics" VALUES('data_wait_ms/b16',8.63994000013917684555e-01,1798216297723,0,0,'86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "latest_metrics" VALUES('data_move_ms/b16',4.36581681988378184078e-02,1798216297723,0,0,'86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "latest_metrics" VALUES('samples_per_step/b16',16.0,1798216297723,0,0,'86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "latest_metrics" VALUES('steps_per_s/b16',1.50246308606850419663e+02,1798216297723,0,0,'86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "latest_metrics" VALUES('available_mib/b16',23270.41015625,1798216297723,0,0,'86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "latest_metrics" VALUES('samples_per_batch/b16',16.0,1798216297723,0,0,'86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "latest_metrics" VALUES('samples_per_epoch/b16',64.0,1798216297723,0,0,'86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/b16',8.66210739324949,1798216297723,0,0,'86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "latest_metrics" VALUES('fits/b16',1.0,1798216297723,0,0,'86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "latest_metrics" VALUES('spilled/b16',0.0,1798216297723,0,0,'86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "latest_metrics" VALUES('weights_mib/b16',1.55277252197265625e+00,1798216297723,0,0,'86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "latest_metrics" VALUES('gradients_mib/b16',1.55277252197265625e+00,1798216297723,0,0,'86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "latest_metrics" VALUES('optimizer_state_mib/b16',1.55277252197265625e+00,1798216297723,0,0,'86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "latest_metrics" VALUES('activations_mib/b16',3.33629608154296875e-01,1798216297723,0,0,'86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "latest_metrics" VALUES('tensor_peak_mib/b16',6.25708770751953125e+00,1798216297723,0,0,'86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "latest_metrics" VALUES('step_speedup/b16',1.24283450674009476877e+00,1798216297723,0,0,'86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "latest_metrics" VALUES('step_speedup_low/b16',3.82401474680600927946e-02,1798216297723,0,0,'86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "latest_metrics" VALUES('step_speedup_high/b16',4.03930871980565839871e+01,1798216297723,0,0,'86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "latest_metrics" VALUES('epoch_hours/b16',8.60481888890111185509e-06,1798216297723,0,0,'86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "latest_metrics" VALUES('epoch_hours_low/b16',6.56211944443122e-06,1798216297723,0,0,'86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "latest_metrics" VALUES('epoch_hours_high/b16',1.00025227777789250244e-05,1798216297723,0,0,'86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "latest_metrics" VALUES('total_hours/b16',2.58144566667033372592e-05,1798216297723,0,0,'86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "latest_metrics" VALUES('total_hours_low/b16',1.96863583332936617053e-05,1798216297723,0,0,'86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "latest_metrics" VALUES('total_hours_high/b16',3.00075683333367716851e-05,1798216297723,0,0,'86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "latest_metrics" VALUES('load_s',5.09877382984117236142e-03,1798216322350,0,0,'7831428a209b4db59447ddc3503e61d6');
INSERT INTO "latest_metrics" VALUES('init_s',1.54502378638123119289e-05,1798216322350,0,0,'7831428a209b4db59447ddc3503e61d6');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib',8.88474823620248344013e+00,1798216322350,0,0,'7831428a209b4db59447ddc3503e61d6');
INSERT INTO "latest_metrics" VALUES('real_time_factor',1.35149015309747578227e-03,1798216322350,0,0,'7831428a209b4db59447ddc3503e61d6');
INSERT INTO "latest_metrics" VALUES('deadline_miss_share',0.0,1798216322350,0,0,'7831428a209b4db59447ddc3503e61d6');
INSERT INTO "latest_metrics" VALUES('backlog_s',0.0,1798216322350,0,0,'7831428a209b4db59447ddc3503e61d6');
INSERT INTO "latest_metrics" VALUES('failed_units',0.0,1798216322350,0,0,'7831428a209b4db59447ddc3503e61d6');
INSERT INTO "latest_metrics" VALUES('reply_delay_ms',1.42133430588487544811e+03,1798216322350,0,0,'7831428a209b4db59447ddc3503e61d6');
INSERT INTO "latest_metrics" VALUES('run_s',7.472,1798216322350,0,0,'7831428a209b4db59447ddc3503e61d6');
INSERT INTO "latest_metrics" VALUES('units/listen',6.0,1798216322350,0,0,'7831428a209b4db59447ddc3503e61d6');
INSERT INTO "latest_metrics" VALUES('unit_mean_ms/listen',1.33514591665395232489e+00,1798216322350,0,0,'7831428a209b4db59447ddc3503e61d6');
INSERT INTO "latest_metrics" VALUES('unit_min_ms/listen',1.00927799998316913843e+00,1798216322350,0,0,'7831428a209b4db59447ddc3503e61d6');
INSERT INTO "latest_metrics" VALUES('unit_max_ms/listen',1.64438900002278387546e+00,1798216322350,0,0,'7831428a209b4db59447ddc3503e61d6');
INSERT INTO "latest_metrics" VALUES('unit_p50_ms/listen',1.2642875000019557774e+00,1798216322350,0,0,'7831428a209b4db59447ddc3503e61d6');
INSERT INTO "latest_metrics" VALUES('unit_p95_ms/listen',1.6315002999734133926e+00,1798216322350,0,0,'7831428a209b4db59447ddc3503e61d6');
INSERT INTO "latest_metrics" VALUES('prefill_mean_ms/listen',1.25167125000734813511e+00,1798216322350,0,0,'7831428a209b4db59447ddc3503e61d6');
INSERT INTO "latest_metrics" VALUES('prefill_min_ms/listen',9.47303999913856387138e-01,1798216322350,0,0,'7831428a209b4db59447ddc3503e61d6');
INSERT INTO "latest_metrics" VALUES('prefill_max_ms/listen',1.53721300011966377496e+00,1798216322350,0,0,'7831428a209b4db59447ddc3503e61d6');
INSERT INTO "latest_metrics" VALUES('prefill_p50_ms/listen',1.19302649988094344735e+00,1798216322350,0,0,'7831428a209b4db59447ddc3503e61d6');
INSERT INTO "latest_metrics" VALUES('prefill_p95_ms/listen',1.51866810002829866199e+00,1798216322350,0,0,'7831428a209b4db59447ddc3503e61d6');
INSERT INTO "latest_metrics" VALUES('audio_process_mean_ms/listen',2.31100083338484779682e-01,1798216322350,0,0,'7831428a209b4db59447ddc3503e61d6');
INSERT INTO "latest_metrics" VALUES('audio_process_min_ms/listen',1.79245000006631016731e-01,1798216322350,0,0,'7831428a209b4db59447ddc3503e61d6');
INSERT INTO "latest_metrics" VALUES('audio_process_max_ms/listen',3.13192000030539929866e-01,1798216322350,0,0,'7831428a209b4db59447ddc3503e61d6');
INSERT INTO "latest_metrics" VALUES('audio_process_p50_ms/listen',2.1467549994122236967e-01,1798216322350,0,0,'7831428a209b4db59447ddc3503e61d6');
INSERT INTO "latest_metrics" VALUES('audio_process_p95_ms/listen',3.01791600044816699099e-01,1798216322350,0,0,'7831428a209b4db59447ddc3503e61d6');
INSERT INTO "latest_metrics" VALUES('audio_embed_mean_ms/listen',1.02057116666886327216e+00,1798216322350,0,0,'7831428a209b4db59447ddc3503e61d6');
INSERT INTO "latest_metrics" VALUES('audio_embed_min_ms/listen',7.68058999907225370407e-01,1798216322350,0,0,'7831428a209b4db59447ddc3503e61d6');
INSERT INTO "latest_metrics" VALUES('audio_embed_max_ms/listen',1.2692080000415444374e+00,1798216322350,0,0,'7831428a209b4db59447ddc3503e61d6');
INSERT INTO "latest_metrics" VALUES('audio_embed_p50_ms/listen',9.89052499935496598482e-01,1798216322350,0,0,'7831428a209b4db59447ddc3503e61d6');
INSERT INTO "latest_metrics" VALUES('audio_embed_p95_ms/listen',1.25575555005343630909e+00,1798216322350,0,0,'7831428a209b4db59447ddc3503e61d6');
INSERT INTO "latest_metrics" VALUES('other_mean_ms/listen',8.34746666466041203902e-02,1798216322350,0,0,'7831428a209b4db59447ddc3503e61d6');
INSERT INTO "latest_metrics" VALUES('other_min_ms/listen',6.19740000693127512931e-02,1798216322350,0,0,'7831428a209b4db59447ddc3503e61d6');
INSERT INTO "latest_metrics" VALUES('other_max_ms/listen',1.17459999979473650455e-01,1798216322350,0,0,'7831428a209b4db59447ddc3503e61d6');
INSERT INTO "latest_metrics" VALUES('other_p50_ms/listen',7.89104999857954680919e-02,1798216322350,0,0,'7831428a209b4db59447ddc3503e61d6');
INSERT INTO "latest_metrics" VALUES('other_p95_ms/listen',1.11803799937479186876e-01,1798216322350,0,0,'7831428a209b4db59447ddc3503e61d6');
INSERT INTO "latest_metrics" VALUES('growth_ms_per_unit/listen',-2.83240733466421576447e-02,1798216322350,0,0,'7831428a209b4db59447ddc3503e61d6');
INSERT INTO "latest_metrics" VALUES('growth_error_ms_per_unit/listen',3.31557200949709265924e-02,1798216322350,0,0,'7831428a209b4db59447ddc3503e61d6');
INSERT INTO "latest_metrics" VALUES('units/speak',3.0,1798216322350,0,0,'7831428a209b4db59447ddc3503e61d6');
INSERT INTO "latest_metrics" VALUES('unit_mean_ms/speak',1.38556033336014183809e+00,1798216322350,0,0,'7831428a209b4db59447ddc3503e61d6');
INSERT INTO "latest_metrics" VALUES('unit_min_ms/speak',1.23210200003813952207e+00,1798216322350,0,0,'7831428a209b4db59447ddc3503e61d6');
INSERT INTO "latest_metrics" VALUES('unit_max_ms/speak',1.56110199994873255491e+00,1798216322350,0,0,'7831428a209b4db59447ddc3503e61d6');
INSERT INTO "latest_metrics" VALUES('unit_p50_ms/speak',1.3586334999999962747e+00,1798216322350,0,0,'7831428a209b4db59447ddc3503e61d6');
INSERT INTO "latest_metrics" VALUES('unit_p95_ms/speak',1.55577374997665174305e+00,1798216322350,0,0,'7831428a209b4db59447ddc3503e61d6');
INSERT INTO "latest_metrics" VALUES('prefill_mean_ms/speak',1.26654166670050472021e+00,1798216322350,0,0,'7831428a209b4db59447ddc3503e61d6');
INSERT INTO "latest_metrics" VALUES('prefill_min_ms/speak',1.1470690000569447875e+00,1798216322350,0,0,'7831428a209b4db59447ddc3503e61d6');
INSERT INTO "latest_metrics" VALUES('prefill_max_ms/speak',1.44333000003825873136e+00,1798216322350,0,0,'7831428a209b4db59447ddc3503e61d6');
INSERT INTO "latest_metrics" VALUES('prefill_p50_ms/speak',1.2103124999557621777e+00,1798216322350,0,0,'7831428a209b4db59447ddc3503e61d6');
INSERT INTO "latest_metrics" VALUES('prefill_p95_ms/speak',1.43631475002621300518e+00,1798216322350,0,0,'7831428a209b4db59447ddc3503e61d6');
INSERT INTO "latest_metrics" VALUES('generate_mean_ms/speak',2.92183332688485597125e-03,1798216322350,0,0,'7831428a209b4db59447ddc3503e61d6');
INSERT INTO "latest_metrics" VALUES('generate_min_ms/speak',2.21299997065216302871e-03,1798216322350,0,0,'7831428a209b4db59447ddc3503e61d6');
INSERT INTO "latest_metrics" VALUES('generate_max_ms/speak',4.23600000794976949691e-03,1798216322350,0,0,'7831428a209b4db59447ddc3503e61d6');
INSERT INTO "latest_metrics" VALUES('generate_p50_ms/speak',2.55849992390722036361e-03,1798216322350,0,0,'7831428a209b4db59447ddc3503e61d6');
INSERT INTO "latest_metrics" VALUES('generate_p95_ms/speak',4.11475001601502299308e-03,1798216322350,0,0,'7831428a209b4db59447ddc3503e61d6');
INSERT INTO "latest_metrics" VALUES('audio_process_mean_ms/speak',2.12899833335541188716e-01,1798216322350,0,0,'7831428a209b4db59447ddc3503e61d6');
INSERT INTO "latest_metrics" VALUES('audio_process_min_ms/speak',1.96452999953180551528e-01,1798216322350,0,0,'7831428a209b4db59447ddc3503e61d6');
INSERT INTO "latest_metrics" VALUES('audio_process_max_ms/speak',2.31540999957360327243e-01,1798216322350,0,0,'7831428a209b4db59447ddc3503e61d6');
INSERT INTO "latest_metrics" VALUES('audio_process_p50_ms/speak',2.1427900006528943777e-01,1798216322350,0,0,'7831428a209b4db59447ddc3503e61d6');
INSERT INTO "latest_metrics" VALUES('audio_process_p95_ms/speak',2.29602499952306970953e-01,1798216322350,0,0,'7831428a209b4db59447ddc3503e61d6');
INSERT INTO "latest_metrics" VALUES('audio_embed_mean_ms/speak',1.05364183336496353149e+00,1798216322350,0,0,'7831428a209b4db59447ddc3503e61d6');
INSERT INTO "latest_metrics" VALUES('audio_embed_min_ms/speak',9.50009000021964311599e-01,1798216322350,0,0,'7831428a209b4db59447ddc3503e61d6');
INSERT INTO "latest_metrics" VALUES('audio_embed_max_ms/speak',1.21178900008089840412e+00,1798216322350,0,0,'7831428a209b4db59447ddc3503e61d6');
INSERT INTO "latest_metrics" VALUES('audio_embed_p50_ms/speak',1.00019250001059845089e+00,1798216322350,0,0,'7831428a209b4db59447ddc3503e61d6');
INSERT INTO "latest_metrics" VALUES('audio_embed_p95_ms/speak',1.20880850005778484046e+00,1798216322350,0,0,'7831428a209b4db59447ddc3503e61d6');
INSERT INTO "latest_metrics" VALUES('tts_mean_ms/speak',2.92183332688485597125e-03,1798216322350,0,0,'7831428a209b4db59447ddc3503e61d6');
INSERT INTO "latest_metrics" VALUES('tts_min_ms/speak',2.21299997065216302871e-03,1798216322350,0,0,'7831428a209b4db59447ddc3503e61d6');
INSERT INTO "latest_metrics" VALUES('tts_max_ms/speak',4.23600000794976949691e-03,1798216322350,0,0,'7831428a209b4db59447ddc3503e61d6');
INSERT INTO "latest_metrics" VALUES('tts_p50_ms/speak',2.55849992390722036361e-03,1798216322350,0,0,'7831428a209b4db59447ddc3503e61d6');
INSERT INTO "latest_metrics" VALUES('tts_p95_ms/speak',4.11475001601502299308e-03,1798216322350,0,0,'7831428a209b4db59447ddc3503e61d6');
INSERT INTO "latest_metrics" VALUES('other_mean_ms/speak',1.1609683333275218342e-01,1798216322350,0,0,'7831428a209b4db59447ddc3503e61d6');
INSERT INTO "latest_metrics" VALUES('other_min_ms/speak',8.28200000105425715446e-02,1798216322350,0,0,'7831428a209b4db59447ddc3503e61d6');
INSERT INTO "latest_metrics" VALUES('other_max_ms/speak',1.88424000050872564315e-01,1798216322350,0,0,'7831428a209b4db59447ddc3503e61d6');
INSERT INTO "latest_metrics" VALUES('other_p50_ms/speak',1.10310499905608594417e-01,1798216322350,0,0,'7831428a209b4db59447ddc3503e61d6');
INSERT INTO "latest_metrics" VALUES('other_p95_ms/speak',1.71389000053750351071e-01,1798216322350,0,0,'7831428a209b4db59447ddc3503e61d6');
INSERT INTO "latest_metrics" VALUES('growth_ms_per_unit/speak',-2.89017499793165696941e-02,1798216322350,0,0,'7831428a209b4db59447ddc3503e61d6');
INSERT INTO "latest_metrics" VALUES('growth_error_ms_per_unit/speak',2.95909814668042468743e-02,1798216322350,0,0,'7831428a209b4db59447ddc3503e61d6');
INSERT INTO "latest_metrics" VALUES('load_s',5.53900623344566814254e-03,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('init_s',1.61475952790580578773e-05,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib',9.24997030717362456186e+00,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('real_time_factor',1.52129432253332781167e-03,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('deadline_miss_share',0.0,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('backlog_s',0.0,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('failed_units',0.0,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('reply_delay_ms',1.42181212348746339557e+03,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('unit_mean_speedup',9.09596968398877936401e-01,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('unit_mean_speedup_low',7.76759745449276256534e-02,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('unit_mean_speedup_high',1.06515129004513795505e+01,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('unit_p95_speedup',6.72968118129966486051e-01,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('unit_p95_speedup_low',0.020476916020951,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('unit_p95_speedup_high',2.21169089894209385254e+01,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('prefill_mean_speedup',9.01162384686640893782e-01,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('prefill_mean_speedup_low',6.00727098259850114669e-02,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('prefill_mean_speedup_high',1.35185119154194453015e+01,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('audio_process_mean_speedup',9.96598702769883826313e-01,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('audio_process_mean_speedup_low',7.35854254400254093049e-01,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('audio_process_mean_speedup_high',1.34973599516947,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('audio_embed_mean_speedup',8.89641515685034578453e-01,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('audio_embed_mean_speedup_low',3.28869319515216820826e-02,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('audio_embed_mean_speedup_high',2.40661557483395540648e+01,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('generate_mean_speedup',1.01950695906362365228e+00,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('generate_mean_speedup_low',8.30932055027819416181e-01,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('generate_mean_speedup_high',1.25087777428969038062e+00,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('tts_mean_speedup',1.01950695906362365228e+00,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('tts_mean_speedup_low',8.30932055027819416181e-01,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('tts_mean_speedup_high',1.25087777428969038062e+00,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('run_s',7.472,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('units/listen',6.0,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('unit_mean_ms/listen',1.52618741666083224117e+00,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('unit_min_ms/listen',9.89218999980948865413e-01,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('unit_max_ms/listen',3.46561399998608976602e+00,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('unit_p50_ms/listen',1.20246500003850087523e+00,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('unit_p95_ms/listen',2.81202809993410385303e+00,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('prefill_mean_ms/listen',1.43548941665600682249e+00,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('prefill_min_ms/listen',9.15294000064022839069e-01,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('prefill_max_ms/listen',3.37668700015638023614e+00,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('prefill_p50_ms/listen',1.09273249993566423654e+00,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('prefill_p95_ms/listen',2.72652925002039303592e+00,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('audio_process_mean_ms/listen',2.31405583326704800128e-01,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('audio_process_min_ms/listen',1.82115999981760978698e-01,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('audio_process_max_ms/listen',3.46750000026077032089e-01,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('audio_process_p50_ms/listen',2.16077499964740127325e-01,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('audio_process_p95_ms/listen',3.01182500022696253427e-01,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('audio_embed_mean_ms/listen',1.20408383332930202236e+00,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('audio_embed_min_ms/listen',7.16124000027775764465e-01,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('audio_embed_max_ms/listen',3.14757100003771483898e+00,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('audio_embed_p50_ms/listen',8.50596999924164265394e-01,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('audio_embed_p95_ms/listen',2.50560769999865362578e+00,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('other_mean_ms/listen',9.0698000004825488074e-02,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('other_min_ms/listen',6.58190000103786587715e-02,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('other_max_ms/listen',1.21643000049516558647e-01,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('other_p50_ms/listen',8.95855000126175582408e-02,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('other_p95_ms/listen',1.16603350092191249132e-01,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('growth_ms_per_unit/listen',8.75021933244230915027e-02,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('growth_error_ms_per_unit/listen',1.28518392600029840444e-01,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('unit_mean_speedup/listen',8.74715934938910200102e-01,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('unit_mean_speedup_low/listen',6.31976462946203576542e-01,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('unit_mean_speedup_high/listen',1.21069060589552801587e+00,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('unit_p95_speedup/listen',6.16378913579706089187e-01,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('unit_p95_speedup_low/listen',1.51798570937848348316e-01,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('unit_p95_speedup_high/listen',2.50280989312641555244e+00,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('prefill_mean_speedup/listen',8.7181648362701680277e-01,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('prefill_mean_speedup_low/listen',6.09631087502841895187e-01,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('prefill_mean_speedup_high/listen',1.24676053551851273581e+00,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('audio_process_mean_speedup/listen',9.9944849619254572115e-01,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('audio_process_mean_speedup_low/listen',0.658568368591507,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('audio_process_mean_speedup_high/listen',1.51677083835335446693e+00,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('audio_embed_mean_speedup/listen',8.47520883066028907215e-01,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('audio_embed_mean_speedup_low/listen',0.507911030504508,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('audio_embed_mean_speedup_high/listen',1.41420761529739258399e+00,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('units/speak',3.0,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('unit_mean_ms/speak',1.53875883334937202384e+00,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('unit_min_ms/speak',9.73558000056073069572e-01,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('unit_max_ms/speak',4.04312400007620453834e+00,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('unit_p50_ms/speak',1.05395649996353313326e+00,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('unit_p95_ms/speak',3.30689050006913,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('prefill_mean_ms/speak',1.43873299999783443858e+00,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('prefill_min_ms/speak',8.890770000871270895e-01,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('prefill_max_ms/speak',3.92066900001373142004e+00,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('prefill_p50_ms/speak',0.958897500007879,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('prefill_p95_ms/speak',3.1872702499968,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('generate_mean_ms/speak',2.864333315907666936e-03,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('generate_min_ms/speak',2.18799989670515060424e-03,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('generate_max_ms/speak',4.22700005583465099334e-03,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('generate_p50_ms/speak',2.43649998446926474571e-03,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('generate_p95_ms/speak',4.06975002260878682136e-03,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('audio_process_mean_ms/speak',2.14287666642727941956e-01,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('audio_process_min_ms/speak',1.72297999961301684379e-01,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('audio_process_max_ms/speak',2.47335999971255660057e-01,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('audio_process_p50_ms/speak',2.16940499958582222461e-01,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('audio_process_p95_ms/speak',2.41478249983629211783e-01,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('audio_embed_mean_ms/speak',1.22444533335510641336e+00,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('audio_embed_min_ms/speak',6.93877999903634190559e-01,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('audio_embed_max_ms/speak',3.67333300004247575998e+00,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('audio_embed_p50_ms/speak',7.46195500018075108528e-01,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('audio_embed_p95_ms/speak',2.94757250003749504685e+00,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('tts_mean_ms/speak',2.864333315907666936e-03,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('tts_min_ms/speak',2.18799989670515060424e-03,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('tts_max_ms/speak',4.22700005583465099334e-03,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('tts_p50_ms/speak',2.43649998446926474571e-03,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('tts_p95_ms/speak',4.06975002260878682136e-03,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('other_mean_ms/speak',9.71615000356299135519e-02,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('other_min_ms/speak',8.08830000460147857666e-02,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('other_max_ms/speak',1.1998800013680011034e-01,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('other_p50_ms/speak',9.07319999532774090766e-02,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('other_p95_ms/speak',1.18210000131512060761e-01,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('growth_ms_per_unit/speak',-2.50191250010781573998e-01,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('growth_error_ms_per_unit/speak',1.57932963321888303331e-01,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('unit_mean_speedup/speak',9.4586895227673239983e-01,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('unit_mean_speedup_low/speak',9.54712299470217469476e-03,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('unit_mean_speedup_high/speak',9.37107519592601079239e+01,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('unit_p95_speedup/speak',7.34752727651226344995e-01,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('unit_p95_speedup_low/speak',1.67533335584390635731e-04,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('unit_p95_speedup_high/speak',3.22241283448317926744e+03,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('prefill_mean_speedup/speak',9.31496087565999331125e-01,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('prefill_mean_speedup_low/speak',5.91953156558828238326e-03,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('prefill_mean_speedup_high/speak',1.46580004099451770118e+02,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('audio_process_mean_speedup/speak',9.93757035151185630361e-01,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('audio_process_mean_speedup_low/speak',8.22209977799317481839e-01,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('audio_process_mean_speedup_high/speak',1.20109591415529348701e+00,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('audio_embed_mean_speedup/speak',9.33855486329891348873e-01,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('audio_embed_mean_speedup_low/speak',2.12940894807839634084e-03,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('audio_embed_mean_speedup_high/speak',4.0954372345219024966e+02,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('generate_mean_speedup/speak',1.01950695906362365228e+00,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('generate_mean_speedup_low/speak',8.30932055027819416181e-01,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('generate_mean_speedup_high/speak',1.25087777428969038062e+00,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('tts_mean_speedup/speak',1.01950695906362365228e+00,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('tts_mean_speedup_low/speak',8.30932055027819416181e-01,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('tts_mean_speedup_high/speak',1.25087777428969038062e+00,1798216322350,0,0,'5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "latest_metrics" VALUES('cache_mib',35.75,1798216347681,0,0,'319a2da2ffe047f9959efa60e5ab7eb1');
INSERT INTO "latest_metrics" VALUES('eager_ms/2x64x64',1.15821722876498153786e-01,1798216347681,0,0,'319a2da2ffe047f9959efa60e5ab7eb1');
INSERT INTO "latest_metrics" VALUES('eager_gflops_per_s/2x64x64',1.41458783318828940078e-01,1798216347681,0,0,'319a2da2ffe047f9959efa60e5ab7eb1');
INSERT INTO "latest_metrics" VALUES('eager_gb_per_s/2x64x64',7.51499786381278483959e-02,1798216347681,0,0,'319a2da2ffe047f9959efa60e5ab7eb1');
INSERT INTO "latest_metrics" VALUES('weights_mib/2x64x64',0.0078125,1798216347681,0,0,'319a2da2ffe047f9959efa60e5ab7eb1');
INSERT INTO "latest_metrics" VALUES('quantized_layers/2x64x64',0.0,1798216347681,0,0,'319a2da2ffe047f9959efa60e5ab7eb1');
INSERT INTO "latest_metrics" VALUES('quantizable_layers/2x64x64',1.0,1798216347681,0,0,'319a2da2ffe047f9959efa60e5ab7eb1');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/2x64x64',0.0089111328125,1798216347681,0,0,'319a2da2ffe047f9959efa60e5ab7eb1');
INSERT INTO "latest_metrics" VALUES('cache_mib',35.75,1798216347681,0,0,'7a8e2f02a44941988a379825fc0f8b48');
INSERT INTO "latest_metrics" VALUES('eager_speedup',5.2405869097711432758e-01,1798216347681,0,0,'7a8e2f02a44941988a379825fc0f8b48');
INSERT INTO "latest_metrics" VALUES('eager_speedup_low',3.46420527027866964608e-01,1798216347681,0,0,'7a8e2f02a44941988a379825fc0f8b48');
INSERT INTO "latest_metrics" VALUES('eager_speedup_high',7.92786483944567410553e-01,1798216347681,0,0,'7a8e2f02a44941988a379825fc0f8b48');
INSERT INTO "latest_metrics" VALUES('eager_ms/2x64x64',2.21009068012109455292e-01,1798216347681,0,0,'7a8e2f02a44941988a379825fc0f8b48');
INSERT INTO "latest_metrics" VALUES('eager_gflops_per_s/2x64x64',7.41327048132807420177e-02,1798216347681,0,0,'7a8e2f02a44941988a379825fc0f8b48');
INSERT INTO "latest_metrics" VALUES('eager_gb_per_s/2x64x64',0.0222977276196196,1798216347681,0,0,'7a8e2f02a44941988a379825fc0f8b48');
INSERT INTO "latest_metrics" VALUES('sqnr_db/2x64x64',4.60845775832005557495e+01,1798216347681,0,0,'7a8e2f02a44941988a379825fc0f8b48');
INSERT INTO "latest_metrics" VALUES('weights_mib/2x64x64',0.00421142578125,1798216347681,0,0,'7a8e2f02a44941988a379825fc0f8b48');
INSERT INTO "latest_metrics" VALUES('quantized_layers/2x64x64',1.0,1798216347681,0,0,'7a8e2f02a44941988a379825fc0f8b48');
INSERT INTO "latest_metrics" VALUES('quantizable_layers/2x64x64',1.0,1798216347681,0,0,'7a8e2f02a44941988a379825fc0f8b48');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/2x64x64',0.01312255859375,1798216347681,0,0,'7a8e2f02a44941988a379825fc0f8b48');
INSERT INTO "latest_metrics" VALUES('eager_speedup/2x64x64',5.2405869097711432758e-01,1798216347681,0,0,'7a8e2f02a44941988a379825fc0f8b48');
INSERT INTO "latest_metrics" VALUES('eager_speedup_low/2x64x64',3.46420527027866964608e-01,1798216347681,0,0,'7a8e2f02a44941988a379825fc0f8b48');
INSERT INTO "latest_metrics" VALUES('eager_speedup_high/2x64x64',7.92786483944567410553e-01,1798216347681,0,0,'7a8e2f02a44941988a379825fc0f8b48');
INSERT INTO "latest_metrics" VALUES('cache_mib',35.75,1798216356283,0,0,'15a6c3c5416740448b64d714c619225f');
INSERT INTO "latest_metrics" VALUES('eager_ms/2x64x64',4.05392283609804782162e-02,1798216356283,0,0,'15a6c3c5416740448b64d714c619225f');
INSERT INTO "latest_metrics" VALUES('eager_gflops_per_s/2x64x64',4.04151747885014178685e-01,1798216356283,0,0,'15a6c3c5416740448b64d714c619225f');
INSERT INTO "latest_metrics" VALUES('eager_gb_per_s/2x64x64',4.29411232127827557913e-01,1798216356283,0,0,'15a6c3c5416740448b64d714c619225f');
INSERT INTO "latest_metrics" VALUES('weights_mib/2x64x64',0.015625,1798216356283,0,0,'15a6c3c5416740448b64d714c619225f');
INSERT INTO "latest_metrics" VALUES('quantized_layers/2x64x64',0.0,1798216356283,0,0,'15a6c3c5416740448b64d714c619225f');
INSERT INTO "latest_metrics" VALUES('quantizable_layers/2x64x64',1.0,1798216356283,0,0,'15a6c3c5416740448b64d714c619225f');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/2x64x64',0.0166015625,1798216356283,0,0,'15a6c3c5416740448b64d714c619225f');
INSERT INTO "latest_metrics" VALUES('cache_mib',35.75,1798216373713,0,0,'62e4f97ce41748bbb056739a8915819b');
INSERT INTO "latest_metrics" VALUES('eager_ms/4x64x64',1.50200312240035716015e-01,1798216373713,0,0,'62e4f97ce41748bbb056739a8915819b');
INSERT INTO "latest_metrics" VALUES('eager_gflops_per_s/4x64x64',2.18161996545209124764e-01,1798216373713,0,0,'62e4f97ce41748bbb056739a8915819b');
INSERT INTO "latest_metrics" VALUES('eager_gb_per_s/4x64x64',6.13580615283400784831e-02,1798216373713,0,0,'62e4f97ce41748bbb056739a8915819b');
INSERT INTO "latest_metrics" VALUES('weights_mib/4x64x64',0.0078125,1798216373713,0,0,'62e4f97ce41748bbb056739a8915819b');
INSERT INTO "latest_metrics" VALUES('quantized_layers/4x64x64',0.0,1798216373713,0,0,'62e4f97ce41748bbb056739a8915819b');
INSERT INTO "latest_metrics" VALUES('quantizable_layers/4x64x64',1.0,1798216373713,0,0,'62e4f97ce41748bbb056739a8915819b');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/4x64x64',0.0098876953125,1798216373713,0,0,'62e4f97ce41748bbb056739a8915819b');
INSERT INTO "latest_metrics" VALUES('cache_mib',35.75,1798216373713,0,0,'3d6e30ad197745359c57fff4a1b74f5e');
INSERT INTO "latest_metrics" VALUES('eager_speedup',4.5399717973561765083e-01,1798216373713,0,0,'3d6e30ad197745359c57fff4a1b74f5e');
INSERT INTO "latest_metrics" VALUES('eager_speedup_low',4.32509291191843947554e-01,1798216373713,0,0,'3d6e30ad197745359c57fff4a1b74f5e');
INSERT INTO "latest_metrics" VALUES('eager_speedup_high',4.76552627667068962047e-01,1798216373713,0,0,'3d6e30ad197745359c57fff4a1b74f5e');
INSERT INTO "latest_metrics" VALUES('eager_ms/4x64x64',3.30839747347117685283e-01,1798216373713,0,0,'3d6e30ad197745359c57fff4a1b74f5e');
INSERT INTO "latest_metrics" VALUES('eager_gflops_per_s/4x64x64',0.0990449311570165,1798216373713,0,0,'3d6e30ad197745359c57fff4a1b74f5e');
INSERT INTO "latest_metrics" VALUES('eager_gb_per_s/4x64x64',1.64430061491140713791e-02,1798216373713,0,0,'3d6e30ad197745359c57fff4a1b74f5e');
INSERT INTO "latest_metrics" VALUES('sqnr_db/4x64x64',4.64579571236975397141e+01,1798216373713,0,0,'3d6e30ad197745359c57fff4a1b74f5e');
INSERT INTO "latest_metrics" VALUES('weights_mib/4x64x64',0.00421142578125,1798216373713,0,0,'3d6e30ad197745359c57fff4a1b74f5e');
INSERT INTO "latest_metrics" VALUES('quantized_layers/4x64x64',1.0,1798216373713,0,0,'3d6e30ad197745359c57fff4a1b74f5e');
INSERT INTO "latest_metrics" VALUES('quantizable_layers/4x64x64',1.0,1798216373713,0,0,'3d6e30ad197745359c57fff4a1b74f5e');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/4x64x64',0.01409912109375,1798216373713,0,0,'3d6e30ad197745359c57fff4a1b74f5e');
INSERT INTO "latest_metrics" VALUES('eager_speedup/4x64x64',4.5399717973561765083e-01,1798216373713,0,0,'3d6e30ad197745359c57fff4a1b74f5e');
INSERT INTO "latest_metrics" VALUES('eager_speedup_low/4x64x64',4.32509291191843947554e-01,1798216373713,0,0,'3d6e30ad197745359c57fff4a1b74f5e');
INSERT INTO "latest_metrics" VALUES('eager_speedup_high/4x64x64',4.76552627667068962047e-01,1798216373713,0,0,'3d6e30ad197745359c57fff4a1b74f5e');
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
INSERT INTO "metrics" VALUES('build_s',1.92794159428577420185e-04,1798216190717,'f84f3c1a3c4c4ccbab9dfba12dc9c719',0,0);
INSERT INTO "metrics" VALUES('latency_ms/default',1.22058265000097474481e+01,1798216190717,'f84f3c1a3c4c4ccbab9dfba12dc9c719',0,0);
INSERT INTO "metrics" VALUES('calls_per_sample/default',1.0,1798216190717,'f84f3c1a3c4c4ccbab9dfba12dc9c719',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/default',1.30844798628470510015e-01,1798216190717,'f84f3c1a3c4c4ccbab9dfba12dc9c719',0,0);
INSERT INTO "metrics" VALUES('build_s',2.10010658265659622351e-04,1798216190717,'26c29310c1da43b4a988a50a1b57a37b',0,0);
INSERT INTO "metrics" VALUES('latency_speedup',3.37250870208643083181e-01,1798216190717,'26c29310c1da43b4a988a50a1b57a37b',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_low',3.2791358906814288554e-01,1798216190717,'26c29310c1da43b4a988a50a1b57a37b',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_high',3.46854028769302935586e-01,1798216190717,'26c29310c1da43b4a988a50a1b57a37b',0,0);
INSERT INTO "metrics" VALUES('latency_ms/default',3.61921275175910110992e+01,1798216190717,'26c29310c1da43b4a988a50a1b57a37b',0,0);
INSERT INTO "metrics" VALUES('calls_per_sample/default',1.0,1798216190717,'26c29310c1da43b4a988a50a1b57a37b',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/default',1.30844798628470510015e-01,1798216190717,'26c29310c1da43b4a988a50a1b57a37b',0,0);
INSERT INTO "metrics" VALUES('latency_speedup/default',3.37250870208643083181e-01,1798216190717,'26c29310c1da43b4a988a50a1b57a37b',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_low/default',3.2791358906814288554e-01,1798216190717,'26c29310c1da43b4a988a50a1b57a37b',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_high/default',3.46854028769302935586e-01,1798216190717,'26c29310c1da43b4a988a50a1b57a37b',0,0);
INSERT INTO "metrics" VALUES('rss_before_load_mib',3.03298813025883816862e+02,1798216231595,'39c42b4e44424478989e67a6c6cb74aa',0,0);
INSERT INTO "metrics" VALUES('load_s',6.95171785470450775967e-01,1798216231595,'39c42b4e44424478989e67a6c6cb74aa',0,0);
INSERT INTO "metrics" VALUES('rss_after_load_mib',4.71904225379375361635e+02,1798216231595,'39c42b4e44424478989e67a6c6cb74aa',0,0);
INSERT INTO "metrics" VALUES('weights_mib',156.23583984375,1798216231595,'39c42b4e44424478989e67a6c6cb74aa',0,0);
INSERT INTO "metrics" VALUES('quantized_layers',0.0,1798216231595,'39c42b4e44424478989e67a6c6cb74aa',0,0);
INSERT INTO "metrics" VALUES('quantizable_layers',24.0,1798216231595,'39c42b4e44424478989e67a6c6cb74aa',0,0);
INSERT INTO "metrics" VALUES('first_forward_ms',1.33879003600735671855e+02,1798216231595,'39c42b4e44424478989e67a6c6cb74aa',0,0);
INSERT INTO "metrics" VALUES('resident_memory_mib',1.60609374952497290685e+02,1798216231595,'39c42b4e44424478989e67a6c6cb74aa',0,0);
INSERT INTO "metrics" VALUES('perplexity',49.2778799947694,1798216231595,'39c42b4e44424478989e67a6c6cb74aa',0,0);
INSERT INTO "metrics" VALUES('prompt_tokens/ctx8-b1',8.0,1798216231595,'39c42b4e44424478989e67a6c6cb74aa',0,0);
INSERT INTO "metrics" VALUES('new_tokens/ctx8-b1',3.0,1798216231595,'39c42b4e44424478989e67a6c6cb74aa',0,0);
INSERT INTO "metrics" VALUES('ttft_ms/ctx8-b1',1.21015740260173231489e+02,1798216231595,'39c42b4e44424478989e67a6c6cb74aa',0,0);
INSERT INTO "metrics" VALUES('total_ms/ctx8-b1',2.2825713346782262646e+02,1798216231595,'39c42b4e44424478989e67a6c6cb74aa',0,0);
INSERT INTO "metrics" VALUES('prefill_tokens_per_s/ctx8-b1',6.61071029504153813167e+01,1798216231595,'39c42b4e44424478989e67a6c6cb74aa',0,0);
INSERT INTO "metrics" VALUES('decode_ms/ctx8-b1',1.07194169955966529523e+02,1798216231595,'39c42b4e44424478989e67a6c6cb74aa',0,0);
INSERT INTO "metrics" VALUES('decode_tokens_per_s/ctx8-b1',1.86577311137496053561e+01,1798216231595,'39c42b4e44424478989e67a6c6cb74aa',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/ctx8-b1',1.63395495879569750737e+02,1798216231595,'39c42b4e44424478989e67a6c6cb74aa',0,0);
INSERT INTO "metrics" VALUES('token_latency_p50_ms/ctx8-b1',5.3479845215665939408e+01,1798216231595,'39c42b4e44424478989e67a6c6cb74aa',0,0);
INSERT INTO "metrics" VALUES('token_latency_p99_ms/ctx8-b1',5.65926928394327717359e+01,1798216231595,'39c42b4e44424478989e67a6c6cb74aa',0,0);
INSERT INTO "metrics" VALUES('prompt_tokens/ctx16-b1',16.0,1798216231595,'39c42b4e44424478989e67a6c6cb74aa',0,0);
INSERT INTO "metrics" VALUES('new_tokens/ctx16-b1',3.0,1798216231595,'39c42b4e44424478989e67a6c6cb74aa',0,0);
INSERT INTO "metrics" VALUES('ttft_ms/ctx16-b1',1.68557671769789862992e+02,1798216231595,'39c42b4e44424478989e67a6c6cb74aa',0,0);
INSERT INTO "metrics" VALUES('total_ms/ctx16-b1',2.63899407998112906165e+02,1798216231595,'39c42b4e44424478989e67a6c6cb74aa',0,0);
INSERT INTO "metrics" VALUES('prefill_tokens_per_s/ctx16-b1',9.49230007273251885635e+01,1798216231595,'39c42b4e44424478989e67a6c6cb74aa',0,0);
INSERT INTO "metrics" VALUES('decode_ms/ctx16-b1',9.50508043376621429825e+01,1798216231595,'39c42b4e44424478989e67a6c6cb74aa',0,0);
INSERT INTO "metrics" VALUES('decode_tokens_per_s/ctx16-b1',2.1041379017636952398e+01,1798216231595,'39c42b4e44424478989e67a6c6cb74aa',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/ctx16-b1',1.64724338321627612911e+02,1798216231595,'39c42b4e44424478989e67a6c6cb74aa',0,0);
INSERT INTO "metrics" VALUES('token_latency_p50_ms/ctx16-b1',4.79917813556474612832e+01,1798216231595,'39c42b4e44424478989e67a6c6cb74aa',0,0);
INSERT INTO "metrics" VALUES('token_latency_p99_ms/ctx16-b1',5.70198090562275439197e+01,1798216231595,'39c42b4e44424478989e67a6c6cb74aa',0,0);
INSERT INTO "metrics" VALUES('rss_before_load_mib',3.03384765467827662629e+02,1798216231595,'9126247adee44d3dbb9ae091e9540d4c',0,0);
INSERT INTO "metrics" VALUES('load_s',1.0125338137358,1798216231595,'9126247adee44d3dbb9ae091e9540d4c',0,0);
INSERT INTO "metrics" VALUES('rss_after_load_mib',6.28568359299139274316e+02,1798216231595,'9126247adee44d3dbb9ae091e9540d4c',0,0);
INSERT INTO "metrics" VALUES('weights_mib',312.4716796875,1798216231595,'9126247adee44d3dbb9ae091e9540d4c',0,0);
INSERT INTO "metrics" VALUES('quantized_layers',0.0,1798216231595,'9126247adee44d3dbb9ae091e9540d4c',0,0);
INSERT INTO "metrics" VALUES('quantizable_layers',24.0,1798216231595,'9126247adee44d3dbb9ae091e9540d4c',0,0);
INSERT INTO "metrics" VALUES('first_forward_ms',8.28782211526065708522e+01,1798216231595,'9126247adee44d3dbb9ae091e9540d4c',0,0);
INSERT INTO "metrics" VALUES('resident_memory_mib',3.15802734368960386752e+02,1798216231595,'9126247adee44d3dbb9ae091e9540d4c',0,0);
INSERT INTO "metrics" VALUES('perplexity',4.71474752347867962507e+01,1798216231595,'9126247adee44d3dbb9ae091e9540d4c',0,0);
INSERT INTO "metrics" VALUES('total_speedup',1.24043740955557635352e+00,1798216231595,'9126247adee44d3dbb9ae091e9540d4c',0,0);
INSERT INTO "metrics" VALUES('total_speedup_low',1.12207265639984599125e+00,1798216231595,'9126247adee44d3dbb9ae091e9540d4c',0,0);
INSERT INTO "metrics" VALUES('total_speedup_high',1.37128817661576163366e+00,1798216231595,'9126247adee44d3dbb9ae091e9540d4c',0,0);
INSERT INTO "metrics" VALUES('ttft_speedup',1.57648272164762404123e+00,1798216231595,'9126247adee44d3dbb9ae091e9540d4c',0,0);
INSERT INTO "metrics" VALUES('ttft_speedup_low',1.38430675858744867134e+00,1798216231595,'9126247adee44d3dbb9ae091e9540d4c',0,0);
INSERT INTO "metrics" VALUES('ttft_speedup_high',1.79533745409832889983e+00,1798216231595,'9126247adee44d3dbb9ae091e9540d4c',0,0);
INSERT INTO "metrics" VALUES('decode_speedup',9.4506828551418065043e-01,1798216231595,'9126247adee44d3dbb9ae091e9540d4c',0,0);
INSERT INTO "metrics" VALUES('decode_speedup_low',8.91989221257535103148e-01,1798216231595,'9126247adee44d3dbb9ae091e9540d4c',0,0);
INSERT INTO "metrics" VALUES('decode_speedup_high',1.00130589361330590847e+00,1798216231595,'9126247adee44d3dbb9ae091e9540d4c',0,0);
INSERT INTO "metrics" VALUES('prompt_tokens/ctx8-b1',8.0,1798216231595,'9126247adee44d3dbb9ae091e9540d4c',0,0);
INSERT INTO "metrics" VALUES('new_tokens/ctx8-b1',3.0,1798216231595,'9126247adee44d3dbb9ae091e9540d4c',0,0);
INSERT INTO "metrics" VALUES('ttft_ms/ctx8-b1',8.38431605047065886537e+01,1798216231595,'9126247adee44d3dbb9ae091e9540d4c',0,0);
INSERT INTO "metrics" VALUES('total_ms/ctx8-b1',1.91710390065691058218e+02,1798216231595,'9126247adee44d3dbb9ae091e9540d4c',0,0);
INSERT INTO "metrics" VALUES('prefill_tokens_per_s/ctx8-b1',9.54162504352506459816e+01,1798216231595,'9126247adee44d3dbb9ae091e9540d4c',0,0);
INSERT INTO "metrics" VALUES('decode_ms/ctx8-b1',1.07353048290415486575e+02,1798216231595,'9126247adee44d3dbb9ae091e9540d4c',0,0);
INSERT INTO "metrics" VALUES('decode_tokens_per_s/ctx8-b1',1.86301183976585704726e+01,1798216231595,'9126247adee44d3dbb9ae091e9540d4c',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/ctx8-b1',3.17896484368999949761e+02,1798216231595,'9126247adee44d3dbb9ae091e9540d4c',0,0);
INSERT INTO "metrics" VALUES('token_latency_p50_ms/ctx8-b1',5.30970456402873267629e+01,1798216231595,'9126247adee44d3dbb9ae091e9540d4c',0,0);
INSERT INTO "metrics" VALUES('token_latency_p99_ms/ctx8-b1',5.65839986271317627606e+01,1798216231595,'9126247adee44d3dbb9ae091e9540d4c',0,0);
INSERT INTO "metrics" VALUES('total_speedup/ctx8-b1',1.19063517313593925095e+00,1798216231595,'9126247adee44d3dbb9ae091e9540d4c',0,0);
INSERT INTO "metrics" VALUES('total_speedup_low/ctx8-b1',9.4414598668488391997e-01,1798216231595,'9126247adee44d3dbb9ae091e9540d4c',0,0);
INSERT INTO "metrics" VALUES('total_speedup_high/ctx8-b1',1.5014755509219646079e+00,1798216231595,'9126247adee44d3dbb9ae091e9540d4c',0,0);
INSERT INTO "metrics" VALUES('ttft_speedup/ctx8-b1',1.44335852240899065179e+00,1798216231595,'9126247adee44d3dbb9ae091e9540d4c',0,0);
INSERT INTO "metrics" VALUES('ttft_speedup_low/ctx8-b1',9.4922149953615353457e-01,1798216231595,'9126247adee44d3dbb9ae091e9540d4c',0,0);
INSERT INTO "metrics" VALUES('ttft_speedup_high/ctx8-b1',2.19472886489473939519e+00,1798216231595,'9126247adee44d3dbb9ae091e9540d4c',0,0);
INSERT INTO "metrics" VALUES('decode_speedup/ctx8-b1',0.998520038909196,1798216231595,'9126247adee44d3dbb9ae091e9540d4c',0,0);
INSERT INTO "metrics" VALUES('decode_speedup_low/ctx8-b1',8.88657528281592279384e-01,1798216231595,'9126247adee44d3dbb9ae091e9540d4c',0,0);
INSERT INTO "metrics" VALUES('decode_speedup_high/ctx8-b1',1.12196457732284682329e+00,1798216231595,'9126247adee44d3dbb9ae091e9540d4c',0,0);
INSERT INTO "metrics" VALUES('prompt_tokens/ctx16-b1',16.0,1798216231595,'9126247adee44d3dbb9ae091e9540d4c',0,0);
INSERT INTO "metrics" VALUES('new_tokens/ctx16-b1',3.0,1798216231595,'9126247adee44d3dbb9ae091e9540d4c',0,0);
INSERT INTO "metrics" VALUES('ttft_ms/ctx16-b1',9.78913492142554417761e+01,1798216231595,'9126247adee44d3dbb9ae091e9540d4c',0,0);
INSERT INTO "metrics" VALUES('total_ms/ctx16-b1',2.04205489795501790692e+02,1798216231595,'9126247adee44d3dbb9ae091e9540d4c',0,0);
INSERT INTO "metrics" VALUES('prefill_tokens_per_s/ctx16-b1',1.63446516249160026749e+02,1798216231595,'9126247adee44d3dbb9ae091e9540d4c',0,0);
INSERT INTO "metrics" VALUES('decode_ms/ctx16-b1',1.06264010477970671786e+02,1798216231595,'9126247adee44d3dbb9ae091e9540d4c',0,0);
INSERT INTO "metrics" VALUES('decode_tokens_per_s/ctx16-b1',1.88210476059024358619e+01,1798216231595,'9126247adee44d3dbb9ae091e9540d4c',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/ctx16-b1',3.19099559877116462297e+02,1798216231595,'9126247adee44d3dbb9ae091e9540d4c',0,0);
INSERT INTO "metrics" VALUES('token_latency_p50_ms/ctx16-b1',5.26965113853277600242e+01,1798216231595,'9126247adee44d3dbb9ae091e9540d4c',0,0);
INSERT INTO "metrics" VALUES('token_latency_p99_ms/ctx16-b1',5.62583251460348776618e+01,1798216231595,'9126247adee44d3dbb9ae091e9540d4c',0,0);
INSERT INTO "metrics" VALUES('total_speedup/ctx16-b1',1.29232278849305570744e+00,1798216231595,'9126247adee44d3dbb9ae091e9540d4c',0,0);
INSERT INTO "metrics" VALUES('total_speedup_low/ctx16-b1',8.3853982535187243652e-01,1798216231595,'9126247adee44d3dbb9ae091e9540d4c',0,0);
INSERT INTO "metrics" VALUES('total_speedup_high/ctx16-b1',1.99167426419806825599e+00,1798216231595,'9126247adee44d3dbb9ae091e9540d4c',0,0);
INSERT INTO "metrics" VALUES('ttft_speedup/ctx16-b1',1.72188526486509707602e+00,1798216231595,'9126247adee44d3dbb9ae091e9540d4c',0,0);
INSERT INTO "metrics" VALUES('ttft_speedup_low/ctx16-b1',8.7313983632450753447e-01,1798216231595,'9126247adee44d3dbb9ae091e9540d4c',0,0);
INSERT INTO "metrics" VALUES('ttft_speedup_high/ctx16-b1',3.39566326264562645675e+00,1798216231595,'9126247adee44d3dbb9ae091e9540d4c',0,0);
INSERT INTO "metrics" VALUES('decode_speedup/ctx16-b1',8.94477856709228857923e-01,1798216231595,'9126247adee44d3dbb9ae091e9540d4c',0,0);
INSERT INTO "metrics" VALUES('decode_speedup_low/ctx16-b1',0.893623125764899,1798216231595,'9126247adee44d3dbb9ae091e9540d4c',0,0);
INSERT INTO "metrics" VALUES('decode_speedup_high/ctx16-b1',8.95333405184983388558e-01,1798216231595,'9126247adee44d3dbb9ae091e9540d4c',0,0);
INSERT INTO "metrics" VALUES('cache_mib',35.75,1798216254201,'f0872a27352d417c8afbfc3fc5b2951f',0,0);
INSERT INTO "metrics" VALUES('eager_ms/1x64x64',2.92282926548174185055e-02,1798216254201,'f0872a27352d417c8afbfc3fc5b2951f',0,0);
INSERT INTO "metrics" VALUES('eager_gflops_per_s/1x64x64',2.8027637798575927297e-01,1798216254201,'f0872a27352d417c8afbfc3fc5b2951f',0,0);
INSERT INTO "metrics" VALUES('eager_gb_per_s/1x64x64',2.89035014797814293618e-01,1798216254201,'f0872a27352d417c8afbfc3fc5b2951f',0,0);
INSERT INTO "metrics" VALUES('weights_mib/1x64x64',0.0078125,1798216254201,'f0872a27352d417c8afbfc3fc5b2951f',0,0);
INSERT INTO "metrics" VALUES('quantized_layers/1x64x64',0.0,1798216254201,'f0872a27352d417c8afbfc3fc5b2951f',0,0);
INSERT INTO "metrics" VALUES('quantizable_layers/1x64x64',1.0,1798216254201,'f0872a27352d417c8afbfc3fc5b2951f',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/1x64x64',0.008056640625,1798216254201,'f0872a27352d417c8afbfc3fc5b2951f',0,0);
INSERT INTO "metrics" VALUES('eager_ms/16x64x64',1.05790867745991834514e-01,1798216254201,'f0872a27352d417c8afbfc3fc5b2951f',0,0);
INSERT INTO "metrics" VALUES('eager_gflops_per_s/16x64x64',1.23897272791739654351e+00,1798216254201,'f0872a27352d417c8afbfc3fc5b2951f',0,0);
INSERT INTO "metrics" VALUES('eager_gb_per_s/16x64x64',1.16153693242255912076e-01,1798216254201,'f0872a27352d417c8afbfc3fc5b2951f',0,0);
INSERT INTO "metrics" VALUES('weights_mib/16x64x64',0.0078125,1798216254201,'f0872a27352d417c8afbfc3fc5b2951f',0,0);
INSERT INTO "metrics" VALUES('quantized_layers/16x64x64',0.0,1798216254201,'f0872a27352d417c8afbfc3fc5b2951f',0,0);
INSERT INTO "metrics" VALUES('quantizable_layers/16x64x64',1.0,1798216254201,'f0872a27352d417c8afbfc3fc5b2951f',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/16x64x64',0.0157470703125,1798216254201,'f0872a27352d417c8afbfc3fc5b2951f',0,0);
INSERT INTO "metrics" VALUES('cache_mib',35.75,1798216254201,'748f499190364a77bbf050ff7f9e2ede',0,0);
INSERT INTO "metrics" VALUES('eager_speedup',3.93990634089681823759e-01,1798216254201,'748f499190364a77bbf050ff7f9e2ede',0,0);
INSERT INTO "metrics" VALUES('eager_speedup_low',1.02503387983435181873e-01,1798216254201,'748f499190364a77bbf050ff7f9e2ede',0,0);
INSERT INTO "metrics" VALUES('eager_speedup_high',1.51437550313434377002e+00,1798216254201,'748f499190364a77bbf050ff7f9e2ede',0,0);
INSERT INTO "metrics" VALUES('eager_ms/1x64x64',1.04715842002286230183e-01,1798216254201,'748f499190364a77bbf050ff7f9e2ede',0,0);
INSERT INTO "metrics" VALUES('eager_gflops_per_s/1x64x64',7.82307609179244134445e-02,1798216254201,'748f499190364a77bbf050ff7f9e2ede',0,0);
INSERT INTO "metrics" VALUES('eager_gb_per_s/1x64x64',4.46159808360037518637e-02,1798216254201,'748f499190364a77bbf050ff7f9e2ede',0,0);
INSERT INTO "metrics" VALUES('sqnr_db/1x64x64',4.60505945277923132161e+01,1798216254201,'748f499190364a77bbf050ff7f9e2ede',0,0);
INSERT INTO "metrics" VALUES('weights_mib/1x64x64',0.00421142578125,1798216254201,'748f499190364a77bbf050ff7f9e2ede',0,0);
INSERT INTO "metrics" VALUES('quantized_layers/1x64x64',1.0,1798216254201,'748f499190364a77bbf050ff7f9e2ede',0,0);
INSERT INTO "metrics" VALUES('quantizable_layers/1x64x64',1.0,1798216254201,'748f499190364a77bbf050ff7f9e2ede',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/1x64x64',0.01226806640625,1798216254201,'748f499190364a77bbf050ff7f9e2ede',0,0);
INSERT INTO "metrics" VALUES('eager_speedup/1x64x64',2.79120065273211315215e-01,1798216254201,'748f499190364a77bbf050ff7f9e2ede',0,0);
INSERT INTO "metrics" VALUES('eager_speedup_low/1x64x64',1.51480145837082968984e-01,1798216254201,'748f499190364a77bbf050ff7f9e2ede',0,0);
INSERT INTO "metrics" VALUES('eager_speedup_high/1x64x64',5.1431169680752675255e-01,1798216254201,'748f499190364a77bbf050ff7f9e2ede',0,0);
INSERT INTO "metrics" VALUES('eager_ms/16x64x64',1.90224933765777454164e-01,1798216254201,'748f499190364a77bbf050ff7f9e2ede',0,0);
INSERT INTO "metrics" VALUES('eager_gflops_per_s/16x64x64',6.89036907019707434152e-01,1798216254201,'748f499190364a77bbf050ff7f9e2ede',0,0);
INSERT INTO "metrics" VALUES('eager_gb_per_s/16x64x64',4.47470257000103094346e-02,1798216254201,'748f499190364a77bbf050ff7f9e2ede',0,0);
INSERT INTO "metrics" VALUES('sqnr_db/16x64x64',4.59909272730291576172e+01,1798216254201,'748f499190364a77bbf050ff7f9e2ede',0,0);
INSERT INTO "metrics" VALUES('weights_mib/16x64x64',0.00421142578125,1798216254201,'748f499190364a77bbf050ff7f9e2ede',0,0);
INSERT INTO "metrics" VALUES('quantized_layers/16x64x64',1.0,1798216254201,'748f499190364a77bbf050ff7f9e2ede',0,0);
INSERT INTO "metrics" VALUES('quantizable_layers/16x64x64',1.0,1798216254201,'748f499190364a77bbf050ff7f9e2ede',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/16x64x64',0.01995849609375,1798216254201,'748f499190364a77bbf050ff7f9e2ede',0,0);
INSERT INTO "metrics" VALUES('eager_speedup/16x64x64',5.56135652943642644352e-01,1798216254201,'748f499190364a77bbf050ff7f9e2ede',0,0);
INSERT INTO "metrics" VALUES('eager_speedup_low/16x64x64',6.93618592061754080102e-02,1798216254201,'748f499190364a77bbf050ff7f9e2ede',0,0);
INSERT INTO "metrics" VALUES('eager_speedup_high/16x64x64',4.45903365357766290344e+00,1798216254201,'748f499190364a77bbf050ff7f9e2ede',0,0);
INSERT INTO "metrics" VALUES('parameters',407050.0,1798216279580,'f41862786aec465087e81d0de4f6d2c5',0,0);
INSERT INTO "metrics" VALUES('trainable_parameters',407050.0,1798216279580,'f41862786aec465087e81d0de4f6d2c5',0,0);
INSERT INTO "metrics" VALUES('weights_mib',1.55277252197265625e+00,1798216279580,'f41862786aec465087e81d0de4f6d2c5',0,0);
INSERT INTO "metrics" VALUES('trainable_weights_mib',1.55277252197265625e+00,1798216279580,'f41862786aec465087e81d0de4f6d2c5',0,0);
INSERT INTO "metrics" VALUES('forward_ms/default',8.78156980584809732093e-01,1798216279580,'f41862786aec465087e81d0de4f6d2c5',0,0);
INSERT INTO "metrics" VALUES('forward_backward_ms/default',2.50777924960679721166e+00,1798216279580,'f41862786aec465087e81d0de4f6d2c5',0,0);
INSERT INTO "metrics" VALUES('samples_per_s/default',36439.9540258617,1798216279580,'f41862786aec465087e81d0de4f6d2c5',0,0);
INSERT INTO "metrics" VALUES('gflops_per_s/default',2.08803322733491043545e+01,1798216279580,'f41862786aec465087e81d0de4f6d2c5',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/default',4.44866312926651108483e+00,1798216279580,'f41862786aec465087e81d0de4f6d2c5',0,0);
INSERT INTO "metrics" VALUES('forward_flops/default',26017792.0,1798216279580,'f41862786aec465087e81d0de4f6d2c5',0,0);
INSERT INTO "metrics" VALUES('flops_per_step/default',52363264.0,1798216279580,'f41862786aec465087e81d0de4f6d2c5',0,0);
INSERT INTO "metrics" VALUES('allocated_mib/default',2.36327802169200973381e+00,1798216279580,'f41862786aec465087e81d0de4f6d2c5',0,0);
INSERT INTO "metrics" VALUES('tensor_peak_mib/default',3.26399993896484375e+00,1798216279580,'f41862786aec465087e81d0de4f6d2c5',0,0);
INSERT INTO "metrics" VALUES('parameters',407050.0,1798216279580,'373d6fe9ac87466495cd103847e95d9f',0,0);
INSERT INTO "metrics" VALUES('trainable_parameters',407050.0,1798216279580,'373d6fe9ac87466495cd103847e95d9f',0,0);
INSERT INTO "metrics" VALUES('weights_mib',1.55277252197265625e+00,1798216279580,'373d6fe9ac87466495cd103847e95d9f',0,0);
INSERT INTO "metrics" VALUES('trainable_weights_mib',1.55277252197265625e+00,1798216279580,'373d6fe9ac87466495cd103847e95d9f',0,0);
INSERT INTO "metrics" VALUES('forward_speedup',9.07957725456011166542e-01,1798216279580,'373d6fe9ac87466495cd103847e95d9f',0,0);
INSERT INTO "metrics" VALUES('forward_speedup_low',6.33468849063294481283e-01,1798216279580,'373d6fe9ac87466495cd103847e95d9f',0,0);
INSERT INTO "metrics" VALUES('forward_speedup_high',1.30138558894295841561e+00,1798216279580,'373d6fe9ac87466495cd103847e95d9f',0,0);
INSERT INTO "metrics" VALUES('forward_ms/default',9.67178268287508302591e-01,1798216279580,'373d6fe9ac87466495cd103847e95d9f',0,0);
INSERT INTO "metrics" VALUES('samples_per_s/default',3.30859377730430423989e+04,1798216279580,'373d6fe9ac87466495cd103847e95d9f',0,0);
INSERT INTO "metrics" VALUES('gflops_per_s/default',2.69007202219992649352e+01,1798216279580,'373d6fe9ac87466495cd103847e95d9f',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/default',2.41992108681383433221e+00,1798216279580,'373d6fe9ac87466495cd103847e95d9f',0,0);
INSERT INTO "metrics" VALUES('forward_flops/default',26017792.0,1798216279580,'373d6fe9ac87466495cd103847e95d9f',0,0);
INSERT INTO "metrics" VALUES('flops_per_step/default',26017792.0,1798216279580,'373d6fe9ac87466495cd103847e95d9f',0,0);
INSERT INTO "metrics" VALUES('allocated_mib/default',2.29492104388282802673e+00,1798216279580,'373d6fe9ac87466495cd103847e95d9f',0,0);
INSERT INTO "metrics" VALUES('tensor_peak_mib/default',1.77371978759765625e+00,1798216279580,'373d6fe9ac87466495cd103847e95d9f',0,0);
INSERT INTO "metrics" VALUES('forward_speedup/default',9.07957725456011166542e-01,1798216279580,'373d6fe9ac87466495cd103847e95d9f',0,0);
INSERT INTO "metrics" VALUES('forward_speedup_low/default',6.33468849063294481283e-01,1798216279580,'373d6fe9ac87466495cd103847e95d9f',0,0);
INSERT INTO "metrics" VALUES('forward_speedup_high/default',1.30138558894295841561e+00,1798216279580,'373d6fe9ac87466495cd103847e95d9f',0,0);
INSERT INTO "metrics" VALUES('available_mib',23266.546875,1798216297723,'9135cea891e54222a03581b5108e58d4',0,0);
INSERT INTO "metrics" VALUES('parameters',407050.0,1798216297723,'9135cea891e54222a03581b5108e58d4',0,0);
INSERT INTO "metrics" VALUES('step_ms/b8',6.82349034354000760771e+00,1798216297723,'9135cea891e54222a03581b5108e58d4',0,0);
INSERT INTO "metrics" VALUES('data_wait_ms/b8',6.28717999992659315466e-01,1798216297723,'9135cea891e54222a03581b5108e58d4',0,0);
INSERT INTO "metrics" VALUES('data_move_ms/b8',3.83629048017292695327e-02,1798216297723,'9135cea891e54222a03581b5108e58d4',0,0);
INSERT INTO "metrics" VALUES('samples_per_step/b8',8.0,1798216297723,'9135cea891e54222a03581b5108e58d4',0,0);
INSERT INTO "metrics" VALUES('steps_per_s/b8',1.46552563226931027882e+02,1798216297723,'9135cea891e54222a03581b5108e58d4',0,0);
INSERT INTO "metrics" VALUES('available_mib/b8',23282.02734375,1798216297723,'9135cea891e54222a03581b5108e58d4',0,0);
INSERT INTO "metrics" VALUES('samples_per_batch/b8',8.0,1798216297723,'9135cea891e54222a03581b5108e58d4',0,0);
INSERT INTO "metrics" VALUES('samples_per_epoch/b8',32.0,1798216297723,'9135cea891e54222a03581b5108e58d4',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/b8',1.00605466854130227711e+01,1798216297723,'9135cea891e54222a03581b5108e58d4',0,0);
INSERT INTO "metrics" VALUES('fits/b8',1.0,1798216297723,'9135cea891e54222a03581b5108e58d4',0,0);
INSERT INTO "metrics" VALUES('spilled/b8',0.0,1798216297723,'9135cea891e54222a03581b5108e58d4',0,0);
INSERT INTO "metrics" VALUES('weights_mib/b8',1.55277252197265625e+00,1798216297723,'9135cea891e54222a03581b5108e58d4',0,0);
INSERT INTO "metrics" VALUES('gradients_mib/b8',1.55277252197265625e+00,1798216297723,'9135cea891e54222a03581b5108e58d4',0,0);
INSERT INTO "metrics" VALUES('optimizer_state_mib/b8',3.105560302734375e+00,1798216297723,'9135cea891e54222a03581b5108e58d4',0,0);
INSERT INTO "metrics" VALUES('activations_mib/b8',1.66820526123046875e-01,1798216297723,'9135cea891e54222a03581b5108e58d4',0,0);
INSERT INTO "metrics" VALUES('tensor_peak_mib/b8',7.785888671875,1798216297723,'9135cea891e54222a03581b5108e58d4',0,0);
INSERT INTO "metrics" VALUES('epoch_hours/b8',8.44404999997803e-06,1798216297723,'9135cea891e54222a03581b5108e58d4',0,0);
INSERT INTO "metrics" VALUES('epoch_hours_low/b8',7.04286233331853e-06,1798216297723,'9135cea891e54222a03581b5108e58d4',0,0);
INSERT INTO "metrics" VALUES('epoch_hours_high/b8',1.02613385555386135402e-05,1798216297723,'9135cea891e54222a03581b5108e58d4',0,0);
INSERT INTO "metrics" VALUES('total_hours/b8',2.5332149999934091731e-05,1798216297723,'9135cea891e54222a03581b5108e58d4',0,0);
INSERT INTO "metrics" VALUES('total_hours_low/b8',2.11285869999555890987e-05,1798216297723,'9135cea891e54222a03581b5108e58d4',0,0);
INSERT INTO "metrics" VALUES('total_hours_high/b8',3.07840156666158406206e-05,1798216297723,'9135cea891e54222a03581b5108e58d4',0,0);
INSERT INTO "metrics" VALUES('step_ms/b16',8.27198031195708,1798216297723,'9135cea891e54222a03581b5108e58d4',0,0);
INSERT INTO "metrics" VALUES('data_wait_ms/b16',8.39925749984104186296e-01,1798216297723,'9135cea891e54222a03581b5108e58d4',0,0);
INSERT INTO "metrics" VALUES('data_move_ms/b16',4.05942896651891454995e-02,1798216297723,'9135cea891e54222a03581b5108e58d4',0,0);
INSERT INTO "metrics" VALUES('samples_per_step/b16',16.0,1798216297723,'9135cea891e54222a03581b5108e58d4',0,0);
INSERT INTO "metrics" VALUES('steps_per_s/b16',1.20890036277589771882e+02,1798216297723,'9135cea891e54222a03581b5108e58d4',0,0);
INSERT INTO "metrics" VALUES('available_mib/b16',23266.546875,1798216297723,'9135cea891e54222a03581b5108e58d4',0,0);
INSERT INTO "metrics" VALUES('samples_per_batch/b16',16.0,1798216297723,'9135cea891e54222a03581b5108e58d4',0,0);
INSERT INTO "metrics" VALUES('samples_per_epoch/b16',64.0,1798216297723,'9135cea891e54222a03581b5108e58d4',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/b16',10.23828125,1798216297723,'9135cea891e54222a03581b5108e58d4',0,0);
INSERT INTO "metrics" VALUES('fits/b16',1.0,1798216297723,'9135cea891e54222a03581b5108e58d4',0,0);
INSERT INTO "metrics" VALUES('spilled/b16',0.0,1798216297723,'9135cea891e54222a03581b5108e58d4',0,0);
INSERT INTO "metrics" VALUES('weights_mib/b16',1.55277252197265625e+00,1798216297723,'9135cea891e54222a03581b5108e58d4',0,0);
INSERT INTO "metrics" VALUES('gradients_mib/b16',1.55277252197265625e+00,1798216297723,'9135cea891e54222a03581b5108e58d4',0,0);
INSERT INTO "metrics" VALUES('optimizer_state_mib/b16',3.105560302734375e+00,1798216297723,'9135cea891e54222a03581b5108e58d4',0,0);
INSERT INTO "metrics" VALUES('activations_mib/b16',3.33629608154296875e-01,1798216297723,'9135cea891e54222a03581b5108e58d4',0,0);
INSERT INTO "metrics" VALUES('tensor_peak_mib/b16',7.80987548828125,1798216297723,'9135cea891e54222a03581b5108e58d4',0,0);
INSERT INTO "metrics" VALUES('epoch_hours/b16',1.02740147222519025735e-05,1798216297723,'9135cea891e54222a03581b5108e58d4',0,0);
INSERT INTO "metrics" VALUES('epoch_hours_low/b16',8.55759200006206e-06,1798216297723,'9135cea891e54222a03581b5108e58d4',0,0);
INSERT INTO "metrics" VALUES('epoch_hours_high/b16',1.1349136333304664072e-05,1798216297723,'9135cea891e54222a03581b5108e58d4',0,0);
INSERT INTO "metrics" VALUES('total_hours/b16',3.08220441667557060248e-05,1798216297723,'9135cea891e54222a03581b5108e58d4',0,0);
INSERT INTO "metrics" VALUES('total_hours_low/b16',2.56727760001861814902e-05,1798216297723,'9135cea891e54222a03581b5108e58d4',0,0);
INSERT INTO "metrics" VALUES('total_hours_high/b16',3.4047408999913988828e-05,1798216297723,'9135cea891e54222a03581b5108e58d4',0,0);
INSERT INTO "metrics" VALUES('available_mib',23270.41015625,1798216297723,'86db0b2bba3e4b2a854af34e389e554a',0,0);
INSERT INTO "metrics" VALUES('parameters',407050.0,1798216297723,'86db0b2bba3e4b2a854af34e389e554a',0,0);
INSERT INTO "metrics" VALUES('step_speedup',1.33146227057988197906e+00,1798216297723,'86db0b2bba3e4b2a854af34e389e554a',0,0);
INSERT INTO "metrics" VALUES('step_speedup_low',3.90930926370482600962e-01,1798216297723,'86db0b2bba3e4b2a854af34e389e554a',0,0);
INSERT INTO "metrics" VALUES('step_speedup_high',4.53479542904638943667e+00,1798216297723,'86db0b2bba3e4b2a854af34e389e554a',0,0);
INSERT INTO "metrics" VALUES('step_ms/b8',4.78368038520192850882e+00,1798216297723,'86db0b2bba3e4b2a854af34e389e554a',0,0);
INSERT INTO "metrics" VALUES('data_wait_ms/b8',6.08348499954445287585e-01,1798216297723,'86db0b2bba3e4b2a854af34e389e554a',0,0);
INSERT INTO "metrics" VALUES('data_move_ms/b8',3.85345766688446472736e-02,1798216297723,'86db0b2bba3e4b2a854af34e389e554a',0,0);
INSERT INTO "metrics" VALUES('samples_per_step/b8',8.0,1798216297723,'86db0b2bba3e4b2a854af34e389e554a',0,0);
INSERT INTO "metrics" VALUES('steps_per_s/b8',2.09044066383165841218e+02,1798216297723,'86db0b2bba3e4b2a854af34e389e554a',0,0);
INSERT INTO "metrics" VALUES('available_mib/b8',23270.47265625,1798216297723,'86db0b2bba3e4b2a854af34e389e554a',0,0);
INSERT INTO "metrics" VALUES('samples_per_batch/b8',8.0,1798216297723,'86db0b2bba3e4b2a854af34e389e554a',0,0);
INSERT INTO "metrics" VALUES('samples_per_epoch/b8',32.0,1798216297723,'86db0b2bba3e4b2a854af34e389e554a',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/b8',8.46484014478464885655e+00,1798216297723,'86db0b2bba3e4b2a854af34e389e554a',0,0);
INSERT INTO "metrics" VALUES('fits/b8',1.0,1798216297723,'86db0b2bba3e4b2a854af34e389e554a',0,0);
INSERT INTO "metrics" VALUES('spilled/b8',0.0,1798216297723,'86db0b2bba3e4b2a854af34e389e554a',0,0);
INSERT INTO "metrics" VALUES('weights_mib/b8',1.55277252197265625e+00,1798216297723,'86db0b2bba3e4b2a854af34e389e554a',0,0);
INSERT INTO "metrics" VALUES('gradients_mib/b8',1.55277252197265625e+00,1798216297723,'86db0b2bba3e4b2a854af34e389e554a',0,0);
INSERT INTO "metrics" VALUES('optimizer_state_mib/b8',1.55277252197265625e+00,1798216297723,'86db0b2bba3e4b2a854af34e389e554a',0,0);
INSERT INTO "metrics" VALUES('activations_mib/b8',1.66820526123046875e-01,1798216297723,'86db0b2bba3e4b2a854af34e389e554a',0,0);
INSERT INTO "metrics" VALUES('tensor_peak_mib/b8',6.23310089111328125e+00,1798216297723,'86db0b2bba3e4b2a854af34e389e554a',0,0);
INSERT INTO "metrics" VALUES('step_speedup/b8',1.42641016833986800094e+00,1798216297723,'86db0b2bba3e4b2a854af34e389e554a',0,0);
INSERT INTO "metrics" VALUES('step_speedup_low/b8',5.09106161716934901839e-01,1798216297723,'86db0b2bba3e4b2a854af34e389e554a',0,0);
INSERT INTO "metrics" VALUES('step_speedup_high/b8',3.99650627185817164388e+00,1798216297723,'86db0b2bba3e4b2a854af34e389e554a',0,0);
INSERT INTO "metrics" VALUES('epoch_hours/b8',6.12900472223474086091e-06,1798216297723,'86db0b2bba3e4b2a854af34e389e554a',0,0);
INSERT INTO "metrics" VALUES('epoch_hours_low/b8',5.22167955561437583614e-06,1798216297723,'86db0b2bba3e4b2a854af34e389e554a',0,0);
INSERT INTO "metrics" VALUES('epoch_hours_high/b8',7.13265677773031575841e-06,1798216297723,'86db0b2bba3e4b2a854af34e389e554a',0,0);
INSERT INTO "metrics" VALUES('total_hours/b8',1.83870141667042225836e-05,1798216297723,'86db0b2bba3e4b2a854af34e389e554a',0,0);
INSERT INTO "metrics" VALUES('total_hours_low/b8',1.56650386668431275093e-05,1798216297723,'86db0b2bba3e4b2a854af34e389e554a',0,0);
INSERT INTO "metrics" VALUES('total_hours_high/b8',2.139797033319094897e-05,1798216297723,'86db0b2bba3e4b2a854af34e389e554a',0,0);
INSERT INTO "metrics" VALUES('step_ms/b16',6.65573756368750313328e+00,1798216297723,'86db0b2bba3e4b2a854af34e389e554a',0,0);
INSERT INTO "metrics" VALUES('data_wait_ms/b16',8.63994000013917684555e-01,1798216297723,'86db0b2bba3e4b2a854af34e389e554a',0,0);
INSERT INTO "metrics" VALUES('data_move_ms/b16',4.36581681988378184078e-02,1798216297723,'86db0b2bba3e4b2a854af34e389e554a',0,0);
INSERT INTO "metrics" VALUES('samples_per_step/b16',16.0,1798216297723,'86db0b2bba3e4b2a854af34e389e554a',0,0);
INSERT INTO "metrics" VALUES('steps_per_s/b16',1.50246308606850419663e+02,1798216297723,'86db0b2bba3e4b2a854af34e389e554a',0,0);
INSERT INTO "metrics" VALUES('available_mib/b16',23270.41015625,1798216297723,'86db0b2bba3e4b2a854af34e389e554a',0,0);
INSERT INTO "metrics" VALUES('samples_per_batch/b16',16.0,1798216297723,'86db0b2bba3e4b2a854af34e389e554a',0,0);
INSERT INTO "metrics" VALUES('samples_per_epoch/b16',64.0,1798216297723,'86db0b2bba3e4b2a854af34e389e554a',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/b16',8.66210739324949,1798216297723,'86db0b2bba3e4b2a854af34e389e554a',0,0);
INSERT INTO "metrics" VALUES('fits/b16',1.0,1798216297723,'86db0b2bba3e4b2a854af34e389e554a',0,0);
INSERT INTO "metrics" VALUES('spilled/b16',0.0,1798216297723,'86db0b2bba3e4b2a854af34e389e554a',0,0);
INSERT INTO "metrics" VALUES('weights_mib/b16',1.55277252197265625e+00,1798216297723,'86db0b2bba3e4b2a854af34e389e554a',0,0);
INSERT INTO "metrics" VALUES('gradients_mib/b16',1.55277252197265625e+00,1798216297723,'86db0b2bba3e4b2a854af34e389e554a',0,0);
INSERT INTO "metrics" VALUES('optimizer_state_mib/b16',1.55277252197265625e+00,1798216297723,'86db0b2bba3e4b2a854af34e389e554a',0,0);
INSERT INTO "metrics" VALUES('activations_mib/b16',3.33629608154296875e-01,1798216297723,'86db0b2bba3e4b2a854af34e389e554a',0,0);
INSERT INTO "metrics" VALUES('tensor_peak_mib/b16',6.25708770751953125e+00,1798216297723,'86db0b2bba3e4b2a854af34e389e554a',0,0);
INSERT INTO "metrics" VALUES('step_speedup/b16',1.24283450674009476877e+00,1798216297723,'86db0b2bba3e4b2a854af34e389e554a',0,0);
INSERT INTO "metrics" VALUES('step_speedup_low/b16',3.82401474680600927946e-02,1798216297723,'86db0b2bba3e4b2a854af34e389e554a',0,0);
INSERT INTO "metrics" VALUES('step_speedup_high/b16',4.03930871980565839871e+01,1798216297723,'86db0b2bba3e4b2a854af34e389e554a',0,0);
INSERT INTO "metrics" VALUES('epoch_hours/b16',8.60481888890111185509e-06,1798216297723,'86db0b2bba3e4b2a854af34e389e554a',0,0);
INSERT INTO "metrics" VALUES('epoch_hours_low/b16',6.56211944443122e-06,1798216297723,'86db0b2bba3e4b2a854af34e389e554a',0,0);
INSERT INTO "metrics" VALUES('epoch_hours_high/b16',1.00025227777789250244e-05,1798216297723,'86db0b2bba3e4b2a854af34e389e554a',0,0);
INSERT INTO "metrics" VALUES('total_hours/b16',2.58144566667033372592e-05,1798216297723,'86db0b2bba3e4b2a854af34e389e554a',0,0);
INSERT INTO "metrics" VALUES('total_hours_low/b16',1.96863583332936617053e-05,1798216297723,'86db0b2bba3e4b2a854af34e389e554a',0,0);
INSERT INTO "metrics" VALUES('total_hours_high/b16',3.00075683333367716851e-05,1798216297723,'86db0b2bba3e4b2a854af34e389e554a',0,0);
INSERT INTO "metrics" VALUES('load_s',5.09877382984117236142e-03,1798216322350,'7831428a209b4db59447ddc3503e61d6',0,0);
INSERT INTO "metrics" VALUES('init_s',1.54502378638123119289e-05,1798216322350,'7831428a209b4db59447ddc3503e61d6',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib',8.88474823620248344013e+00,1798216322350,'7831428a209b4db59447ddc3503e61d6',0,0);
INSERT INTO "metrics" VALUES('real_time_factor',1.35149015309747578227e-03,1798216322350,'7831428a209b4db59447ddc3503e61d6',0,0);
INSERT INTO "metrics" VALUES('deadline_miss_share',0.0,1798216322350,'7831428a209b4db59447ddc3503e61d6',0,0);
INSERT INTO "metrics" VALUES('backlog_s',0.0,1798216322350,'7831428a209b4db59447ddc3503e61d6',0,0);
INSERT INTO "metrics" VALUES('failed_units',0.0,1798216322350,'7831428a209b4db59447ddc3503e61d6',0,0);
INSERT INTO "metrics" VALUES('reply_delay_ms',1.42133430588487544811e+03,1798216322350,'7831428a209b4db59447ddc3503e61d6',0,0);
INSERT INTO "metrics" VALUES('run_s',7.472,1798216322350,'7831428a209b4db59447ddc3503e61d6',0,0);
INSERT INTO "metrics" VALUES('units/listen',6.0,1798216322350,'7831428a209b4db59447ddc3503e61d6',0,0);
INSERT INTO "metrics" VALUES('unit_mean_ms/listen',1.33514591665395232489e+00,1798216322350,'7831428a209b4db59447ddc3503e61d6',0,0);
INSERT INTO "metrics" VALUES('unit_min_ms/listen',1.00927799998316913843e+00,1798216322350,'7831428a209b4db59447ddc3503e61d6',0,0);
INSERT INTO "metrics" VALUES('unit_max_ms/listen',1.64438900002278387546e+00,1798216322350,'7831428a209b4db59447ddc3503e61d6',0,0);
INSERT INTO "metrics" VALUES('unit_p50_ms/listen',1.2642875000019557774e+00,1798216322350,'7831428a209b4db59447ddc3503e61d6',0,0);
INSERT INTO "metrics" VALUES('unit_p95_ms/listen',1.6315002999734133926e+00,1798216322350,'7831428a209b4db59447ddc3503e61d6',0,0);
INSERT INTO "metrics" VALUES('prefill_mean_ms/listen',1.25167125000734813511e+00,1798216322350,'7831428a209b4db59447ddc3503e61d6',0,0);
INSERT INTO "metrics" VALUES('prefill_min_ms/listen',9.47303999913856387138e-01,1798216322350,'7831428a209b4db59447ddc3503e61d6',0,0);
INSERT INTO "metrics" VALUES('prefill_max_ms/listen',1.53721300011966377496e+00,1798216322350,'7831428a209b4db59447ddc3503e61d6',0,0);
INSERT INTO "metrics" VALUES('prefill_p50_ms/listen',1.19302649988094344735e+00,1798216322350,'7831428a209b4db59447ddc3503e61d6',0,0);
INSERT INTO "metrics" VALUES('prefill_p95_ms/listen',1.51866810002829866199e+00,1798216322350,'7831428a209b4db59447ddc3503e61d6',0,0);
INSERT INTO "metrics" VALUES('audio_process_mean_ms/listen',2.31100083338484779682e-01,1798216322350,'7831428a209b4db59447ddc3503e61d6',0,0);
INSERT INTO "metrics" VALUES('audio_process_min_ms/listen',1.79245000006631016731e-01,1798216322350,'7831428a209b4db59447ddc3503e61d6',0,0);
INSERT INTO "metrics" VALUES('audio_process_max_ms/listen',3.13192000030539929866e-01,1798216322350,'7831428a209b4db59447ddc3503e61d6',0,0);
INSERT INTO "metrics" VALUES('audio_process_p50_ms/listen',2.1467549994122236967e-01,1798216322350,'7831428a209b4db59447ddc3503e61d6',0,0);
INSERT INTO "metrics" VALUES('audio_process_p95_ms/listen',3.01791600044816699099e-01,1798216322350,'7831428a209b4db59447ddc3503e61d6',0,0);
INSERT INTO "metrics" VALUES('audio_embed_mean_ms/listen',1.02057116666886327216e+00,1798216322350,'7831428a209b4db59447ddc3503e61d6',0,0);
INSERT INTO "metrics" VALUES('audio_embed_min_ms/listen',7.68058999907225370407e-01,1798216322350,'7831428a209b4db59447ddc3503e61d6',0,0);
INSERT INTO "metrics" VALUES('audio_embed_max_ms/listen',1.2692080000415444374e+00,1798216322350,'7831428a209b4db59447ddc3503e61d6',0,0);
INSERT INTO "metrics" VALUES('audio_embed_p50_ms/listen',9.89052499935496598482e-01,1798216322350,'7831428a209b4db59447ddc3503e61d6',0,0);
INSERT INTO "metrics" VALUES('audio_embed_p95_ms/listen',1.25575555005343630909e+00,1798216322350,'7831428a209b4db59447ddc3503e61d6',0,0);
INSERT INTO "metrics" VALUES('other_mean_ms/listen',8.34746666466041203902e-02,1798216322350,'7831428a209b4db59447ddc3503e61d6',0,0);
INSERT INTO "metrics" VALUES('other_min_ms/listen',6.19740000693127512931e-02,1798216322350,'7831428a209b4db59447ddc3503e61d6',0,0);
INSERT INTO "metrics" VALUES('other_max_ms/listen',1.17459999979473650455e-01,1798216322350,'7831428a209b4db59447ddc3503e61d6',0,0);
INSERT INTO "metrics" VALUES('other_p50_ms/listen',7.89104999857954680919e-02,1798216322350,'7831428a209b4db59447ddc3503e61d6',0,0);
INSERT INTO "metrics" VALUES('other_p95_ms/listen',1.11803799937479186876e-01,1798216322350,'7831428a209b4db59447ddc3503e61d6',0,0);
INSERT INTO "metrics" VALUES('growth_ms_per_unit/listen',-2.83240733466421576447e-02,1798216322350,'7831428a209b4db59447ddc3503e61d6',0,0);
INSERT INTO "metrics" VALUES('growth_error_ms_per_unit/listen',3.31557200949709265924e-02,1798216322350,'7831428a209b4db59447ddc3503e61d6',0,0);
INSERT INTO "metrics" VALUES('units/speak',3.0,1798216322350,'7831428a209b4db59447ddc3503e61d6',0,0);
INSERT INTO "metrics" VALUES('unit_mean_ms/speak',1.38556033336014183809e+00,1798216322350,'7831428a209b4db59447ddc3503e61d6',0,0);
INSERT INTO "metrics" VALUES('unit_min_ms/speak',1.23210200003813952207e+00,1798216322350,'7831428a209b4db59447ddc3503e61d6',0,0);
INSERT INTO "metrics" VALUES('unit_max_ms/speak',1.56110199994873255491e+00,1798216322350,'7831428a209b4db59447ddc3503e61d6',0,0);
INSERT INTO "metrics" VALUES('unit_p50_ms/speak',1.3586334999999962747e+00,1798216322350,'7831428a209b4db59447ddc3503e61d6',0,0);
INSERT INTO "metrics" VALUES('unit_p95_ms/speak',1.55577374997665174305e+00,1798216322350,'7831428a209b4db59447ddc3503e61d6',0,0);
INSERT INTO "metrics" VALUES('prefill_mean_ms/speak',1.26654166670050472021e+00,1798216322350,'7831428a209b4db59447ddc3503e61d6',0,0);
INSERT INTO "metrics" VALUES('prefill_min_ms/speak',1.1470690000569447875e+00,1798216322350,'7831428a209b4db59447ddc3503e61d6',0,0);
INSERT INTO "metrics" VALUES('prefill_max_ms/speak',1.44333000003825873136e+00,1798216322350,'7831428a209b4db59447ddc3503e61d6',0,0);
INSERT INTO "metrics" VALUES('prefill_p50_ms/speak',1.2103124999557621777e+00,1798216322350,'7831428a209b4db59447ddc3503e61d6',0,0);
INSERT INTO "metrics" VALUES('prefill_p95_ms/speak',1.43631475002621300518e+00,1798216322350,'7831428a209b4db59447ddc3503e61d6',0,0);
INSERT INTO "metrics" VALUES('generate_mean_ms/speak',2.92183332688485597125e-03,1798216322350,'7831428a209b4db59447ddc3503e61d6',0,0);
INSERT INTO "metrics" VALUES('generate_min_ms/speak',2.21299997065216302871e-03,1798216322350,'7831428a209b4db59447ddc3503e61d6',0,0);
INSERT INTO "metrics" VALUES('generate_max_ms/speak',4.23600000794976949691e-03,1798216322350,'7831428a209b4db59447ddc3503e61d6',0,0);
INSERT INTO "metrics" VALUES('generate_p50_ms/speak',2.55849992390722036361e-03,1798216322350,'7831428a209b4db59447ddc3503e61d6',0,0);
INSERT INTO "metrics" VALUES('generate_p95_ms/speak',4.11475001601502299308e-03,1798216322350,'7831428a209b4db59447ddc3503e61d6',0,0);
INSERT INTO "metrics" VALUES('audio_process_mean_ms/speak',2.12899833335541188716e-01,1798216322350,'7831428a209b4db59447ddc3503e61d6',0,0);
INSERT INTO "metrics" VALUES('audio_process_min_ms/speak',1.96452999953180551528e-01,1798216322350,'7831428a209b4db59447ddc3503e61d6',0,0);
INSERT INTO "metrics" VALUES('audio_process_max_ms/speak',2.31540999957360327243e-01,1798216322350,'7831428a209b4db59447ddc3503e61d6',0,0);
INSERT INTO "metrics" VALUES('audio_process_p50_ms/speak',2.1427900006528943777e-01,1798216322350,'7831428a209b4db59447ddc3503e61d6',0,0);
INSERT INTO "metrics" VALUES('audio_process_p95_ms/speak',2.29602499952306970953e-01,1798216322350,'7831428a209b4db59447ddc3503e61d6',0,0);
INSERT INTO "metrics" VALUES('audio_embed_mean_ms/speak',1.05364183336496353149e+00,1798216322350,'7831428a209b4db59447ddc3503e61d6',0,0);
INSERT INTO "metrics" VALUES('audio_embed_min_ms/speak',9.50009000021964311599e-01,1798216322350,'7831428a209b4db59447ddc3503e61d6',0,0);
INSERT INTO "metrics" VALUES('audio_embed_max_ms/speak',1.21178900008089840412e+00,1798216322350,'7831428a209b4db59447ddc3503e61d6',0,0);
INSERT INTO "metrics" VALUES('audio_embed_p50_ms/speak',1.00019250001059845089e+00,1798216322350,'7831428a209b4db59447ddc3503e61d6',0,0);
INSERT INTO "metrics" VALUES('audio_embed_p95_ms/speak',1.20880850005778484046e+00,1798216322350,'7831428a209b4db59447ddc3503e61d6',0,0);
INSERT INTO "metrics" VALUES('tts_mean_ms/speak',2.92183332688485597125e-03,1798216322350,'7831428a209b4db59447ddc3503e61d6',0,0);
INSERT INTO "metrics" VALUES('tts_min_ms/speak',2.21299997065216302871e-03,1798216322350,'7831428a209b4db59447ddc3503e61d6',0,0);
INSERT INTO "metrics" VALUES('tts_max_ms/speak',4.23600000794976949691e-03,1798216322350,'7831428a209b4db59447ddc3503e61d6',0,0);
INSERT INTO "metrics" VALUES('tts_p50_ms/speak',2.55849992390722036361e-03,1798216322350,'7831428a209b4db59447ddc3503e61d6',0,0);
INSERT INTO "metrics" VALUES('tts_p95_ms/speak',4.11475001601502299308e-03,1798216322350,'7831428a209b4db59447ddc3503e61d6',0,0);
INSERT INTO "metrics" VALUES('other_mean_ms/speak',1.1609683333275218342e-01,1798216322350,'7831428a209b4db59447ddc3503e61d6',0,0);
INSERT INTO "metrics" VALUES('other_min_ms/speak',8.28200000105425715446e-02,1798216322350,'7831428a209b4db59447ddc3503e61d6',0,0);
INSERT INTO "metrics" VALUES('other_max_ms/speak',1.88424000050872564315e-01,1798216322350,'7831428a209b4db59447ddc3503e61d6',0,0);
INSERT INTO "metrics" VALUES('other_p50_ms/speak',1.10310499905608594417e-01,1798216322350,'7831428a209b4db59447ddc3503e61d6',0,0);
INSERT INTO "metrics" VALUES('other_p95_ms/speak',1.71389000053750351071e-01,1798216322350,'7831428a209b4db59447ddc3503e61d6',0,0);
INSERT INTO "metrics" VALUES('growth_ms_per_unit/speak',-2.89017499793165696941e-02,1798216322350,'7831428a209b4db59447ddc3503e61d6',0,0);
INSERT INTO "metrics" VALUES('growth_error_ms_per_unit/speak',2.95909814668042468743e-02,1798216322350,'7831428a209b4db59447ddc3503e61d6',0,0);
INSERT INTO "metrics" VALUES('load_s',5.53900623344566814254e-03,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('init_s',1.61475952790580578773e-05,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib',9.24997030717362456186e+00,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('real_time_factor',1.52129432253332781167e-03,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('deadline_miss_share',0.0,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('backlog_s',0.0,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('failed_units',0.0,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('reply_delay_ms',1.42181212348746339557e+03,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('unit_mean_speedup',9.09596968398877936401e-01,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('unit_mean_speedup_low',7.76759745449276256534e-02,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('unit_mean_speedup_high',1.06515129004513795505e+01,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('unit_p95_speedup',6.72968118129966486051e-01,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('unit_p95_speedup_low',0.020476916020951,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('unit_p95_speedup_high',2.21169089894209385254e+01,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('prefill_mean_speedup',9.01162384686640893782e-01,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('prefill_mean_speedup_low',6.00727098259850114669e-02,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('prefill_mean_speedup_high',1.35185119154194453015e+01,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('audio_process_mean_speedup',9.96598702769883826313e-01,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('audio_process_mean_speedup_low',7.35854254400254093049e-01,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('audio_process_mean_speedup_high',1.34973599516947,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('audio_embed_mean_speedup',8.89641515685034578453e-01,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('audio_embed_mean_speedup_low',3.28869319515216820826e-02,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('audio_embed_mean_speedup_high',2.40661557483395540648e+01,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('generate_mean_speedup',1.01950695906362365228e+00,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('generate_mean_speedup_low',8.30932055027819416181e-01,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('generate_mean_speedup_high',1.25087777428969038062e+00,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('tts_mean_speedup',1.01950695906362365228e+00,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('tts_mean_speedup_low',8.30932055027819416181e-01,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('tts_mean_speedup_high',1.25087777428969038062e+00,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('run_s',7.472,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('units/listen',6.0,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('unit_mean_ms/listen',1.52618741666083224117e+00,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('unit_min_ms/listen',9.89218999980948865413e-01,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('unit_max_ms/listen',3.46561399998608976602e+00,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('unit_p50_ms/listen',1.20246500003850087523e+00,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('unit_p95_ms/listen',2.81202809993410385303e+00,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('prefill_mean_ms/listen',1.43548941665600682249e+00,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('prefill_min_ms/listen',9.15294000064022839069e-01,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('prefill_max_ms/listen',3.37668700015638023614e+00,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('prefill_p50_ms/listen',1.09273249993566423654e+00,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('prefill_p95_ms/listen',2.72652925002039303592e+00,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('audio_process_mean_ms/listen',2.31405583326704800128e-01,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('audio_process_min_ms/listen',1.82115999981760978698e-01,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('audio_process_max_ms/listen',3.46750000026077032089e-01,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('audio_process_p50_ms/listen',2.16077499964740127325e-01,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('audio_process_p95_ms/listen',3.01182500022696253427e-01,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('audio_embed_mean_ms/listen',1.20408383332930202236e+00,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('audio_embed_min_ms/listen',7.16124000027775764465e-01,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('audio_embed_max_ms/listen',3.14757100003771483898e+00,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('audio_embed_p50_ms/listen',8.50596999924164265394e-01,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('audio_embed_p95_ms/listen',2.50560769999865362578e+00,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('other_mean_ms/listen',9.0698000004825488074e-02,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('other_min_ms/listen',6.58190000103786587715e-02,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('other_max_ms/listen',1.21643000049516558647e-01,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('other_p50_ms/listen',8.95855000126175582408e-02,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('other_p95_ms/listen',1.16603350092191249132e-01,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('growth_ms_per_unit/listen',8.75021933244230915027e-02,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('growth_error_ms_per_unit/listen',1.28518392600029840444e-01,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('unit_mean_speedup/listen',8.74715934938910200102e-01,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('unit_mean_speedup_low/listen',6.31976462946203576542e-01,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('unit_mean_speedup_high/listen',1.21069060589552801587e+00,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('unit_p95_speedup/listen',6.16378913579706089187e-01,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('unit_p95_speedup_low/listen',1.51798570937848348316e-01,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('unit_p95_speedup_high/listen',2.50280989312641555244e+00,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('prefill_mean_speedup/listen',8.7181648362701680277e-01,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('prefill_mean_speedup_low/listen',6.09631087502841895187e-01,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('prefill_mean_speedup_high/listen',1.24676053551851273581e+00,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('audio_process_mean_speedup/listen',9.9944849619254572115e-01,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('audio_process_mean_speedup_low/listen',0.658568368591507,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('audio_process_mean_speedup_high/listen',1.51677083835335446693e+00,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('audio_embed_mean_speedup/listen',8.47520883066028907215e-01,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('audio_embed_mean_speedup_low/listen',0.507911030504508,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('audio_embed_mean_speedup_high/listen',1.41420761529739258399e+00,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('units/speak',3.0,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('unit_mean_ms/speak',1.53875883334937202384e+00,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('unit_min_ms/speak',9.73558000056073069572e-01,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('unit_max_ms/speak',4.04312400007620453834e+00,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('unit_p50_ms/speak',1.05395649996353313326e+00,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('unit_p95_ms/speak',3.30689050006913,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('prefill_mean_ms/speak',1.43873299999783443858e+00,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('prefill_min_ms/speak',8.890770000871270895e-01,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('prefill_max_ms/speak',3.92066900001373142004e+00,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('prefill_p50_ms/speak',0.958897500007879,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('prefill_p95_ms/speak',3.1872702499968,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('generate_mean_ms/speak',2.864333315907666936e-03,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('generate_min_ms/speak',2.18799989670515060424e-03,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('generate_max_ms/speak',4.22700005583465099334e-03,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('generate_p50_ms/speak',2.43649998446926474571e-03,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('generate_p95_ms/speak',4.06975002260878682136e-03,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('audio_process_mean_ms/speak',2.14287666642727941956e-01,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('audio_process_min_ms/speak',1.72297999961301684379e-01,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('audio_process_max_ms/speak',2.47335999971255660057e-01,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('audio_process_p50_ms/speak',2.16940499958582222461e-01,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('audio_process_p95_ms/speak',2.41478249983629211783e-01,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('audio_embed_mean_ms/speak',1.22444533335510641336e+00,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('audio_embed_min_ms/speak',6.93877999903634190559e-01,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('audio_embed_max_ms/speak',3.67333300004247575998e+00,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('audio_embed_p50_ms/speak',7.46195500018075108528e-01,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('audio_embed_p95_ms/speak',2.94757250003749504685e+00,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('tts_mean_ms/speak',2.864333315907666936e-03,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('tts_min_ms/speak',2.18799989670515060424e-03,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('tts_max_ms/speak',4.22700005583465099334e-03,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('tts_p50_ms/speak',2.43649998446926474571e-03,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('tts_p95_ms/speak',4.06975002260878682136e-03,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('other_mean_ms/speak',9.71615000356299135519e-02,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('other_min_ms/speak',8.08830000460147857666e-02,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('other_max_ms/speak',1.1998800013680011034e-01,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('other_p50_ms/speak',9.07319999532774090766e-02,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('other_p95_ms/speak',1.18210000131512060761e-01,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('growth_ms_per_unit/speak',-2.50191250010781573998e-01,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('growth_error_ms_per_unit/speak',1.57932963321888303331e-01,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('unit_mean_speedup/speak',9.4586895227673239983e-01,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('unit_mean_speedup_low/speak',9.54712299470217469476e-03,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('unit_mean_speedup_high/speak',9.37107519592601079239e+01,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('unit_p95_speedup/speak',7.34752727651226344995e-01,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('unit_p95_speedup_low/speak',1.67533335584390635731e-04,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('unit_p95_speedup_high/speak',3.22241283448317926744e+03,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('prefill_mean_speedup/speak',9.31496087565999331125e-01,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('prefill_mean_speedup_low/speak',5.91953156558828238326e-03,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('prefill_mean_speedup_high/speak',1.46580004099451770118e+02,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('audio_process_mean_speedup/speak',9.93757035151185630361e-01,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('audio_process_mean_speedup_low/speak',8.22209977799317481839e-01,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('audio_process_mean_speedup_high/speak',1.20109591415529348701e+00,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('audio_embed_mean_speedup/speak',9.33855486329891348873e-01,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('audio_embed_mean_speedup_low/speak',2.12940894807839634084e-03,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('audio_embed_mean_speedup_high/speak',4.0954372345219024966e+02,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('generate_mean_speedup/speak',1.01950695906362365228e+00,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('generate_mean_speedup_low/speak',8.30932055027819416181e-01,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('generate_mean_speedup_high/speak',1.25087777428969038062e+00,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('tts_mean_speedup/speak',1.01950695906362365228e+00,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('tts_mean_speedup_low/speak',8.30932055027819416181e-01,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('tts_mean_speedup_high/speak',1.25087777428969038062e+00,1798216322350,'5115155b087d4eb2bc0ef3181a30934d',0,0);
INSERT INTO "metrics" VALUES('cache_mib',35.75,1798216347681,'319a2da2ffe047f9959efa60e5ab7eb1',0,0);
INSERT INTO "metrics" VALUES('eager_ms/2x64x64',1.15821722876498153786e-01,1798216347681,'319a2da2ffe047f9959efa60e5ab7eb1',0,0);
INSERT INTO "metrics" VALUES('eager_gflops_per_s/2x64x64',1.41458783318828940078e-01,1798216347681,'319a2da2ffe047f9959efa60e5ab7eb1',0,0);
INSERT INTO "metrics" VALUES('eager_gb_per_s/2x64x64',7.51499786381278483959e-02,1798216347681,'319a2da2ffe047f9959efa60e5ab7eb1',0,0);
INSERT INTO "metrics" VALUES('weights_mib/2x64x64',0.0078125,1798216347681,'319a2da2ffe047f9959efa60e5ab7eb1',0,0);
INSERT INTO "metrics" VALUES('quantized_layers/2x64x64',0.0,1798216347681,'319a2da2ffe047f9959efa60e5ab7eb1',0,0);
INSERT INTO "metrics" VALUES('quantizable_layers/2x64x64',1.0,1798216347681,'319a2da2ffe047f9959efa60e5ab7eb1',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/2x64x64',0.0089111328125,1798216347681,'319a2da2ffe047f9959efa60e5ab7eb1',0,0);
INSERT INTO "metrics" VALUES('cache_mib',35.75,1798216347681,'7a8e2f02a44941988a379825fc0f8b48',0,0);
INSERT INTO "metrics" VALUES('eager_speedup',5.2405869097711432758e-01,1798216347681,'7a8e2f02a44941988a379825fc0f8b48',0,0);
INSERT INTO "metrics" VALUES('eager_speedup_low',3.46420527027866964608e-01,1798216347681,'7a8e2f02a44941988a379825fc0f8b48',0,0);
INSERT INTO "metrics" VALUES('eager_speedup_high',7.92786483944567410553e-01,1798216347681,'7a8e2f02a44941988a379825fc0f8b48',0,0);
INSERT INTO "metrics" VALUES('eager_ms/2x64x64',2.21009068012109455292e-01,1798216347681,'7a8e2f02a44941988a379825fc0f8b48',0,0);
INSERT INTO "metrics" VALUES('eager_gflops_per_s/2x64x64',7.41327048132807420177e-02,1798216347681,'7a8e2f02a44941988a379825fc0f8b48',0,0);
INSERT INTO "metrics" VALUES('eager_gb_per_s/2x64x64',0.0222977276196196,1798216347681,'7a8e2f02a44941988a379825fc0f8b48',0,0);
INSERT INTO "metrics" VALUES('sqnr_db/2x64x64',4.60845775832005557495e+01,1798216347681,'7a8e2f02a44941988a379825fc0f8b48',0,0);
INSERT INTO "metrics" VALUES('weights_mib/2x64x64',0.00421142578125,1798216347681,'7a8e2f02a44941988a379825fc0f8b48',0,0);
INSERT INTO "metrics" VALUES('quantized_layers/2x64x64',1.0,1798216347681,'7a8e2f02a44941988a379825fc0f8b48',0,0);
INSERT INTO "metrics" VALUES('quantizable_layers/2x64x64',1.0,1798216347681,'7a8e2f02a44941988a379825fc0f8b48',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/2x64x64',0.01312255859375,1798216347681,'7a8e2f02a44941988a379825fc0f8b48',0,0);
INSERT INTO "metrics" VALUES('eager_speedup/2x64x64',5.2405869097711432758e-01,1798216347681,'7a8e2f02a44941988a379825fc0f8b48',0,0);
INSERT INTO "metrics" VALUES('eager_speedup_low/2x64x64',3.46420527027866964608e-01,1798216347681,'7a8e2f02a44941988a379825fc0f8b48',0,0);
INSERT INTO "metrics" VALUES('eager_speedup_high/2x64x64',7.92786483944567410553e-01,1798216347681,'7a8e2f02a44941988a379825fc0f8b48',0,0);
INSERT INTO "metrics" VALUES('cache_mib',35.75,1798216356283,'15a6c3c5416740448b64d714c619225f',0,0);
INSERT INTO "metrics" VALUES('eager_ms/2x64x64',4.05392283609804782162e-02,1798216356283,'15a6c3c5416740448b64d714c619225f',0,0);
INSERT INTO "metrics" VALUES('eager_gflops_per_s/2x64x64',4.04151747885014178685e-01,1798216356283,'15a6c3c5416740448b64d714c619225f',0,0);
INSERT INTO "metrics" VALUES('eager_gb_per_s/2x64x64',4.29411232127827557913e-01,1798216356283,'15a6c3c5416740448b64d714c619225f',0,0);
INSERT INTO "metrics" VALUES('weights_mib/2x64x64',0.015625,1798216356283,'15a6c3c5416740448b64d714c619225f',0,0);
INSERT INTO "metrics" VALUES('quantized_layers/2x64x64',0.0,1798216356283,'15a6c3c5416740448b64d714c619225f',0,0);
INSERT INTO "metrics" VALUES('quantizable_layers/2x64x64',1.0,1798216356283,'15a6c3c5416740448b64d714c619225f',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/2x64x64',0.0166015625,1798216356283,'15a6c3c5416740448b64d714c619225f',0,0);
INSERT INTO "metrics" VALUES('cache_mib',35.75,1798216373713,'62e4f97ce41748bbb056739a8915819b',0,0);
INSERT INTO "metrics" VALUES('eager_ms/4x64x64',1.50200312240035716015e-01,1798216373713,'62e4f97ce41748bbb056739a8915819b',0,0);
INSERT INTO "metrics" VALUES('eager_gflops_per_s/4x64x64',2.18161996545209124764e-01,1798216373713,'62e4f97ce41748bbb056739a8915819b',0,0);
INSERT INTO "metrics" VALUES('eager_gb_per_s/4x64x64',6.13580615283400784831e-02,1798216373713,'62e4f97ce41748bbb056739a8915819b',0,0);
INSERT INTO "metrics" VALUES('weights_mib/4x64x64',0.0078125,1798216373713,'62e4f97ce41748bbb056739a8915819b',0,0);
INSERT INTO "metrics" VALUES('quantized_layers/4x64x64',0.0,1798216373713,'62e4f97ce41748bbb056739a8915819b',0,0);
INSERT INTO "metrics" VALUES('quantizable_layers/4x64x64',1.0,1798216373713,'62e4f97ce41748bbb056739a8915819b',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/4x64x64',0.0098876953125,1798216373713,'62e4f97ce41748bbb056739a8915819b',0,0);
INSERT INTO "metrics" VALUES('cache_mib',35.75,1798216373713,'3d6e30ad197745359c57fff4a1b74f5e',0,0);
INSERT INTO "metrics" VALUES('eager_speedup',4.5399717973561765083e-01,1798216373713,'3d6e30ad197745359c57fff4a1b74f5e',0,0);
INSERT INTO "metrics" VALUES('eager_speedup_low',4.32509291191843947554e-01,1798216373713,'3d6e30ad197745359c57fff4a1b74f5e',0,0);
INSERT INTO "metrics" VALUES('eager_speedup_high',4.76552627667068962047e-01,1798216373713,'3d6e30ad197745359c57fff4a1b74f5e',0,0);
INSERT INTO "metrics" VALUES('eager_ms/4x64x64',3.30839747347117685283e-01,1798216373713,'3d6e30ad197745359c57fff4a1b74f5e',0,0);
INSERT INTO "metrics" VALUES('eager_gflops_per_s/4x64x64',0.0990449311570165,1798216373713,'3d6e30ad197745359c57fff4a1b74f5e',0,0);
INSERT INTO "metrics" VALUES('eager_gb_per_s/4x64x64',1.64430061491140713791e-02,1798216373713,'3d6e30ad197745359c57fff4a1b74f5e',0,0);
INSERT INTO "metrics" VALUES('sqnr_db/4x64x64',4.64579571236975397141e+01,1798216373713,'3d6e30ad197745359c57fff4a1b74f5e',0,0);
INSERT INTO "metrics" VALUES('weights_mib/4x64x64',0.00421142578125,1798216373713,'3d6e30ad197745359c57fff4a1b74f5e',0,0);
INSERT INTO "metrics" VALUES('quantized_layers/4x64x64',1.0,1798216373713,'3d6e30ad197745359c57fff4a1b74f5e',0,0);
INSERT INTO "metrics" VALUES('quantizable_layers/4x64x64',1.0,1798216373713,'3d6e30ad197745359c57fff4a1b74f5e',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/4x64x64',0.01409912109375,1798216373713,'3d6e30ad197745359c57fff4a1b74f5e',0,0);
INSERT INTO "metrics" VALUES('eager_speedup/4x64x64',4.5399717973561765083e-01,1798216373713,'3d6e30ad197745359c57fff4a1b74f5e',0,0);
INSERT INTO "metrics" VALUES('eager_speedup_low/4x64x64',4.32509291191843947554e-01,1798216373713,'3d6e30ad197745359c57fff4a1b74f5e',0,0);
INSERT INTO "metrics" VALUES('eager_speedup_high/4x64x64',4.76552627667068962047e-01,1798216373713,'3d6e30ad197745359c57fff4a1b74f5e',0,0);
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
INSERT INTO "params" VALUES('config.target','{folder}/sleeper.py:build','f84f3c1a3c4c4ccbab9dfba12dc9c719');
INSERT INTO "params" VALUES('config.device','cpu','f84f3c1a3c4c4ccbab9dfba12dc9c719');
INSERT INTO "params" VALUES('config.threads','1','f84f3c1a3c4c4ccbab9dfba12dc9c719');
INSERT INTO "params" VALUES('config.samples','2','f84f3c1a3c4c4ccbab9dfba12dc9c719');
INSERT INTO "params" VALUES('config.warmup','1','f84f3c1a3c4c4ccbab9dfba12dc9c719');
INSERT INTO "params" VALUES('config.seed','0','f84f3c1a3c4c4ccbab9dfba12dc9c719');
INSERT INTO "params" VALUES('config.timeout','600','f84f3c1a3c4c4ccbab9dfba12dc9c719');
INSERT INTO "params" VALUES('config.enable_profiler','false','f84f3c1a3c4c4ccbab9dfba12dc9c719');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','f84f3c1a3c4c4ccbab9dfba12dc9c719');
INSERT INTO "params" VALUES('config.set.ms','12','f84f3c1a3c4c4ccbab9dfba12dc9c719');
INSERT INTO "params" VALUES('config.target_sha256','89fbdd635044699d72d08ea269d17a2abf9d2001f75cee5eb0ae90fc28d01b10','f84f3c1a3c4c4ccbab9dfba12dc9c719');
INSERT INTO "params" VALUES('config.code_hash','282d83d882e73745','f84f3c1a3c4c4ccbab9dfba12dc9c719');
INSERT INTO "params" VALUES('env.benchtrack','0.1.0','f84f3c1a3c4c4ccbab9dfba12dc9c719');
INSERT INTO "params" VALUES('env.host','host','f84f3c1a3c4c4ccbab9dfba12dc9c719');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','f84f3c1a3c4c4ccbab9dfba12dc9c719');
INSERT INTO "params" VALUES('env.cpu_model','Intel(R) Xeon(R) Processor @ 2.00GHz (family 6, model 85)','f84f3c1a3c4c4ccbab9dfba12dc9c719');
INSERT INTO "params" VALUES('env.cpu_cores','2','f84f3c1a3c4c4ccbab9dfba12dc9c719');
INSERT INTO "params" VALUES('env.ram_mib','24103','f84f3c1a3c4c4ccbab9dfba12dc9c719');
INSERT INTO "params" VALUES('env.python','3.11.7','f84f3c1a3c4c4ccbab9dfba12dc9c719');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','f84f3c1a3c4c4ccbab9dfba12dc9c719');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','f84f3c1a3c4c4ccbab9dfba12dc9c719');
INSERT INTO "params" VALUES('env.transformers','5.27.1','f84f3c1a3c4c4ccbab9dfba12dc9c719');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','f84f3c1a3c4c4ccbab9dfba12dc9c719');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','f84f3c1a3c4c4ccbab9dfba12dc9c719');
INSERT INTO "params" VALUES('env.torchao','0.18.0','f84f3c1a3c4c4ccbab9dfba12dc9c719');
INSERT INTO "params" VALUES('env.numpy','2.4.6','f84f3c1a3c4c4ccbab9dfba12dc9c719');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','f84f3c1a3c4c4ccbab9dfba12dc9c719');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','f84f3c1a3c4c4ccbab9dfba12dc9c719');
INSERT INTO "params" VALUES('env.kernels','0.19.3','f84f3c1a3c4c4ccbab9dfba12dc9c719');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','f84f3c1a3c4c4ccbab9dfba12dc9c719');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','f84f3c1a3c4c4ccbab9dfba12dc9c719');
INSERT INTO "params" VALUES('env.threads','1','f84f3c1a3c4c4ccbab9dfba12dc9c719');
INSERT INTO "params" VALUES('env.probe','cpu-1','f84f3c1a3c4c4ccbab9dfba12dc9c719');
INSERT INTO "params" VALUES('config.target','{folder}/sleeper.py:build','26c29310c1da43b4a988a50a1b57a37b');
INSERT INTO "params" VALUES('config.device','cpu','26c29310c1da43b4a988a50a1b57a37b');
INSERT INTO "params" VALUES('config.threads','1','26c29310c1da43b4a988a50a1b57a37b');
INSERT INTO "params" VALUES('config.samples','2','26c29310c1da43b4a988a50a1b57a37b');
INSERT INTO "params" VALUES('config.warmup','1','26c29310c1da43b4a988a50a1b57a37b');
INSERT INTO "params" VALUES('config.seed','0','26c29310c1da43b4a988a50a1b57a37b');
INSERT INTO "params" VALUES('config.timeout','600','26c29310c1da43b4a988a50a1b57a37b');
INSERT INTO "params" VALUES('config.enable_profiler','false','26c29310c1da43b4a988a50a1b57a37b');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','26c29310c1da43b4a988a50a1b57a37b');
INSERT INTO "params" VALUES('config.set.ms','36','26c29310c1da43b4a988a50a1b57a37b');
INSERT INTO "params" VALUES('config.target_sha256','89fbdd635044699d72d08ea269d17a2abf9d2001f75cee5eb0ae90fc28d01b10','26c29310c1da43b4a988a50a1b57a37b');
INSERT INTO "params" VALUES('config.code_hash','282d83d882e73745','26c29310c1da43b4a988a50a1b57a37b');
INSERT INTO "params" VALUES('env.benchtrack','0.1.0','26c29310c1da43b4a988a50a1b57a37b');
INSERT INTO "params" VALUES('env.host','host','26c29310c1da43b4a988a50a1b57a37b');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','26c29310c1da43b4a988a50a1b57a37b');
INSERT INTO "params" VALUES('env.cpu_model','Intel(R) Xeon(R) Processor @ 2.00GHz (family 6, model 85)','26c29310c1da43b4a988a50a1b57a37b');
INSERT INTO "params" VALUES('env.cpu_cores','2','26c29310c1da43b4a988a50a1b57a37b');
INSERT INTO "params" VALUES('env.ram_mib','24103','26c29310c1da43b4a988a50a1b57a37b');
INSERT INTO "params" VALUES('env.python','3.11.7','26c29310c1da43b4a988a50a1b57a37b');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','26c29310c1da43b4a988a50a1b57a37b');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','26c29310c1da43b4a988a50a1b57a37b');
INSERT INTO "params" VALUES('env.transformers','5.27.1','26c29310c1da43b4a988a50a1b57a37b');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','26c29310c1da43b4a988a50a1b57a37b');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','26c29310c1da43b4a988a50a1b57a37b');
INSERT INTO "params" VALUES('env.torchao','0.18.0','26c29310c1da43b4a988a50a1b57a37b');
INSERT INTO "params" VALUES('env.numpy','2.4.6','26c29310c1da43b4a988a50a1b57a37b');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','26c29310c1da43b4a988a50a1b57a37b');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','26c29310c1da43b4a988a50a1b57a37b');
INSERT INTO "params" VALUES('env.kernels','0.19.3','26c29310c1da43b4a988a50a1b57a37b');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','26c29310c1da43b4a988a50a1b57a37b');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','26c29310c1da43b4a988a50a1b57a37b');
INSERT INTO "params" VALUES('env.threads','1','26c29310c1da43b4a988a50a1b57a37b');
INSERT INTO "params" VALUES('env.probe','cpu-1','26c29310c1da43b4a988a50a1b57a37b');
INSERT INTO "params" VALUES('config.code_hash','282d83d882e73745','8a7d58b682de4828892d0e96943d8604');
INSERT INTO "params" VALUES('config.device','cpu','8a7d58b682de4828892d0e96943d8604');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','8a7d58b682de4828892d0e96943d8604');
INSERT INTO "params" VALUES('config.enable_profiler','false','8a7d58b682de4828892d0e96943d8604');
INSERT INTO "params" VALUES('config.samples','2','8a7d58b682de4828892d0e96943d8604');
INSERT INTO "params" VALUES('config.seed','0','8a7d58b682de4828892d0e96943d8604');
INSERT INTO "params" VALUES('config.target','{folder}/sleeper.py:build','8a7d58b682de4828892d0e96943d8604');
INSERT INTO "params" VALUES('config.target_sha256','89fbdd635044699d72d08ea269d17a2abf9d2001f75cee5eb0ae90fc28d01b10','8a7d58b682de4828892d0e96943d8604');
INSERT INTO "params" VALUES('config.threads','1','8a7d58b682de4828892d0e96943d8604');
INSERT INTO "params" VALUES('config.timeout','600','8a7d58b682de4828892d0e96943d8604');
INSERT INTO "params" VALUES('config.warmup','1','8a7d58b682de4828892d0e96943d8604');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','8a7d58b682de4828892d0e96943d8604');
INSERT INTO "params" VALUES('env.benchtrack','0.1.0','8a7d58b682de4828892d0e96943d8604');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','8a7d58b682de4828892d0e96943d8604');
INSERT INTO "params" VALUES('env.cpu_cores','2','8a7d58b682de4828892d0e96943d8604');
INSERT INTO "params" VALUES('env.cpu_model','Intel(R) Xeon(R) Processor @ 2.00GHz (family 6, model 85)','8a7d58b682de4828892d0e96943d8604');
INSERT INTO "params" VALUES('env.host','host','8a7d58b682de4828892d0e96943d8604');
INSERT INTO "params" VALUES('env.kernels','0.19.3','8a7d58b682de4828892d0e96943d8604');
INSERT INTO "params" VALUES('env.numpy','2.4.6','8a7d58b682de4828892d0e96943d8604');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','8a7d58b682de4828892d0e96943d8604');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','8a7d58b682de4828892d0e96943d8604');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','8a7d58b682de4828892d0e96943d8604');
INSERT INTO "params" VALUES('env.probe','cpu-1','8a7d58b682de4828892d0e96943d8604');
INSERT INTO "params" VALUES('env.python','3.11.7','8a7d58b682de4828892d0e96943d8604');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','8a7d58b682de4828892d0e96943d8604');
INSERT INTO "params" VALUES('env.ram_mib','24103','8a7d58b682de4828892d0e96943d8604');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','8a7d58b682de4828892d0e96943d8604');
INSERT INTO "params" VALUES('env.threads','1','8a7d58b682de4828892d0e96943d8604');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','8a7d58b682de4828892d0e96943d8604');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','8a7d58b682de4828892d0e96943d8604');
INSERT INTO "params" VALUES('env.torchao','0.18.0','8a7d58b682de4828892d0e96943d8604');
INSERT INTO "params" VALUES('env.transformers','5.27.1','8a7d58b682de4828892d0e96943d8604');
INSERT INTO "params" VALUES('config.model','distilbert/distilgpt2','39c42b4e44424478989e67a6c6cb74aa');
INSERT INTO "params" VALUES('config.trust_remote_code','false','39c42b4e44424478989e67a6c6cb74aa');
INSERT INTO "params" VALUES('config.quant','none','39c42b4e44424478989e67a6c6cb74aa');
INSERT INTO "params" VALUES('config.dtype','bfloat16','39c42b4e44424478989e67a6c6cb74aa');
INSERT INTO "params" VALUES('config.attn_implementation','sdpa','39c42b4e44424478989e67a6c6cb74aa');
INSERT INTO "params" VALUES('config.compile','false','39c42b4e44424478989e67a6c6cb74aa');
INSERT INTO "params" VALUES('config.cache','dynamic','39c42b4e44424478989e67a6c6cb74aa');
INSERT INTO "params" VALUES('config.context_lengths','8,16','39c42b4e44424478989e67a6c6cb74aa');
INSERT INTO "params" VALUES('config.batch_sizes','1','39c42b4e44424478989e67a6c6cb74aa');
INSERT INTO "params" VALUES('config.max_new_tokens','3','39c42b4e44424478989e67a6c6cb74aa');
INSERT INTO "params" VALUES('config.quality_text','{folder}/text.txt','39c42b4e44424478989e67a6c6cb74aa');
INSERT INTO "params" VALUES('config.device','cpu','39c42b4e44424478989e67a6c6cb74aa');
INSERT INTO "params" VALUES('config.threads','1','39c42b4e44424478989e67a6c6cb74aa');
INSERT INTO "params" VALUES('config.samples','2','39c42b4e44424478989e67a6c6cb74aa');
INSERT INTO "params" VALUES('config.warmup','1','39c42b4e44424478989e67a6c6cb74aa');
INSERT INTO "params" VALUES('config.seed','0','39c42b4e44424478989e67a6c6cb74aa');
INSERT INTO "params" VALUES('config.timeout','600','39c42b4e44424478989e67a6c6cb74aa');
INSERT INTO "params" VALUES('config.enable_profiler','false','39c42b4e44424478989e67a6c6cb74aa');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','39c42b4e44424478989e67a6c6cb74aa');
INSERT INTO "params" VALUES('config.revision','2290a62682d06624634c1f46a6ad5be0f47f38aa','39c42b4e44424478989e67a6c6cb74aa');
INSERT INTO "params" VALUES('config.quality_text_sha256','0f2362362b474555d8a16d7493b58b47e3ce90a0a303aaf964939dcd2fcaf35b','39c42b4e44424478989e67a6c6cb74aa');
INSERT INTO "params" VALUES('config.load_cache','cold','39c42b4e44424478989e67a6c6cb74aa');
INSERT INTO "params" VALUES('config.fast_kernels','none needed','39c42b4e44424478989e67a6c6cb74aa');
INSERT INTO "params" VALUES('env.benchtrack','0.1.0','39c42b4e44424478989e67a6c6cb74aa');
INSERT INTO "params" VALUES('env.host','host','39c42b4e44424478989e67a6c6cb74aa');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','39c42b4e44424478989e67a6c6cb74aa');
INSERT INTO "params" VALUES('env.cpu_model','Intel(R) Xeon(R) Processor @ 2.00GHz (family 6, model 85)','39c42b4e44424478989e67a6c6cb74aa');
INSERT INTO "params" VALUES('env.cpu_cores','2','39c42b4e44424478989e67a6c6cb74aa');
INSERT INTO "params" VALUES('env.ram_mib','24103','39c42b4e44424478989e67a6c6cb74aa');
INSERT INTO "params" VALUES('env.python','3.11.7','39c42b4e44424478989e67a6c6cb74aa');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','39c42b4e44424478989e67a6c6cb74aa');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','39c42b4e44424478989e67a6c6cb74aa');
INSERT INTO "params" VALUES('env.transformers','5.27.1','39c42b4e44424478989e67a6c6cb74aa');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','39c42b4e44424478989e67a6c6cb74aa');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','39c42b4e44424478989e67a6c6cb74aa');
INSERT INTO "params" VALUES('env.torchao','0.18.0','39c42b4e44424478989e67a6c6cb74aa');
INSERT INTO "params" VALUES('env.numpy','2.4.6','39c42b4e44424478989e67a6c6cb74aa');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','39c42b4e44424478989e67a6c6cb74aa');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','39c42b4e44424478989e67a6c6cb74aa');
INSERT INTO "params" VALUES('env.kernels','0.19.3','39c42b4e44424478989e67a6c6cb74aa');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','39c42b4e44424478989e67a6c6cb74aa');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','39c42b4e44424478989e67a6c6cb74aa');
INSERT INTO "params" VALUES('env.threads','1','39c42b4e44424478989e67a6c6cb74aa');
INSERT INTO "params" VALUES('env.probe','cpu-1','39c42b4e44424478989e67a6c6cb74aa');
INSERT INTO "params" VALUES('config.model','distilbert/distilgpt2','9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "params" VALUES('config.trust_remote_code','false','9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "params" VALUES('config.quant','none','9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "params" VALUES('config.dtype','float32','9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "params" VALUES('config.attn_implementation','sdpa','9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "params" VALUES('config.compile','false','9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "params" VALUES('config.cache','dynamic','9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "params" VALUES('config.context_lengths','8,16','9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "params" VALUES('config.batch_sizes','1','9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "params" VALUES('config.max_new_tokens','3','9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "params" VALUES('config.quality_text','{folder}/text.txt','9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "params" VALUES('config.device','cpu','9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "params" VALUES('config.threads','1','9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "params" VALUES('config.samples','2','9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "params" VALUES('config.warmup','1','9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "params" VALUES('config.seed','0','9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "params" VALUES('config.timeout','600','9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "params" VALUES('config.enable_profiler','false','9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "params" VALUES('config.revision','2290a62682d06624634c1f46a6ad5be0f47f38aa','9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "params" VALUES('config.quality_text_sha256','0f2362362b474555d8a16d7493b58b47e3ce90a0a303aaf964939dcd2fcaf35b','9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "params" VALUES('config.load_cache','cold','9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "params" VALUES('config.fast_kernels','none needed','9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "params" VALUES('env.benchtrack','0.1.0','9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "params" VALUES('env.host','host','9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "params" VALUES('env.cpu_model','Intel(R) Xeon(R) Processor @ 2.00GHz (family 6, model 85)','9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "params" VALUES('env.cpu_cores','2','9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "params" VALUES('env.ram_mib','24103','9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "params" VALUES('env.python','3.11.7','9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "params" VALUES('env.transformers','5.27.1','9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "params" VALUES('env.torchao','0.18.0','9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "params" VALUES('env.numpy','2.4.6','9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "params" VALUES('env.kernels','0.19.3','9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "params" VALUES('env.threads','1','9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "params" VALUES('env.probe','cpu-1','9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "params" VALUES('config.attn_implementation','sdpa','6e665dc4d40c4d4bb4b7a18ba483ddc7');
INSERT INTO "params" VALUES('config.batch_sizes','1','6e665dc4d40c4d4bb4b7a18ba483ddc7');
INSERT INTO "params" VALUES('config.cache','dynamic','6e665dc4d40c4d4bb4b7a18ba483ddc7');
INSERT INTO "params" VALUES('config.compile','false','6e665dc4d40c4d4bb4b7a18ba483ddc7');
INSERT INTO "params" VALUES('config.context_lengths','8,16','6e665dc4d40c4d4bb4b7a18ba483ddc7');
INSERT INTO "params" VALUES('config.device','cpu','6e665dc4d40c4d4bb4b7a18ba483ddc7');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','6e665dc4d40c4d4bb4b7a18ba483ddc7');
INSERT INTO "params" VALUES('config.enable_profiler','false','6e665dc4d40c4d4bb4b7a18ba483ddc7');
INSERT INTO "params" VALUES('config.fast_kernels','none needed','6e665dc4d40c4d4bb4b7a18ba483ddc7');
INSERT INTO "params" VALUES('config.load_cache','cold','6e665dc4d40c4d4bb4b7a18ba483ddc7');
INSERT INTO "params" VALUES('config.max_new_tokens','3','6e665dc4d40c4d4bb4b7a18ba483ddc7');
INSERT INTO "params" VALUES('config.model','distilbert/distilgpt2','6e665dc4d40c4d4bb4b7a18ba483ddc7');
INSERT INTO "params" VALUES('config.quality_text','{folder}/text.txt','6e665dc4d40c4d4bb4b7a18ba483ddc7');
INSERT INTO "params" VALUES('config.quality_text_sha256','0f2362362b474555d8a16d7493b58b47e3ce90a0a303aaf964939dcd2fcaf35b','6e665dc4d40c4d4bb4b7a18ba483ddc7');
INSERT INTO "params" VALUES('config.quant','none','6e665dc4d40c4d4bb4b7a18ba483ddc7');
INSERT INTO "params" VALUES('config.revision','2290a62682d06624634c1f46a6ad5be0f47f38aa','6e665dc4d40c4d4bb4b7a18ba483ddc7');
INSERT INTO "params" VALUES('config.samples','2','6e665dc4d40c4d4bb4b7a18ba483ddc7');
INSERT INTO "params" VALUES('config.seed','0','6e665dc4d40c4d4bb4b7a18ba483ddc7');
INSERT INTO "params" VALUES('config.threads','1','6e665dc4d40c4d4bb4b7a18ba483ddc7');
INSERT INTO "params" VALUES('config.timeout','600','6e665dc4d40c4d4bb4b7a18ba483ddc7');
INSERT INTO "params" VALUES('config.trust_remote_code','false','6e665dc4d40c4d4bb4b7a18ba483ddc7');
INSERT INTO "params" VALUES('config.warmup','1','6e665dc4d40c4d4bb4b7a18ba483ddc7');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','6e665dc4d40c4d4bb4b7a18ba483ddc7');
INSERT INTO "params" VALUES('env.benchtrack','0.1.0','6e665dc4d40c4d4bb4b7a18ba483ddc7');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','6e665dc4d40c4d4bb4b7a18ba483ddc7');
INSERT INTO "params" VALUES('env.cpu_cores','2','6e665dc4d40c4d4bb4b7a18ba483ddc7');
INSERT INTO "params" VALUES('env.cpu_model','Intel(R) Xeon(R) Processor @ 2.00GHz (family 6, model 85)','6e665dc4d40c4d4bb4b7a18ba483ddc7');
INSERT INTO "params" VALUES('env.host','host','6e665dc4d40c4d4bb4b7a18ba483ddc7');
INSERT INTO "params" VALUES('env.kernels','0.19.3','6e665dc4d40c4d4bb4b7a18ba483ddc7');
INSERT INTO "params" VALUES('env.numpy','2.4.6','6e665dc4d40c4d4bb4b7a18ba483ddc7');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','6e665dc4d40c4d4bb4b7a18ba483ddc7');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','6e665dc4d40c4d4bb4b7a18ba483ddc7');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','6e665dc4d40c4d4bb4b7a18ba483ddc7');
INSERT INTO "params" VALUES('env.probe','cpu-1','6e665dc4d40c4d4bb4b7a18ba483ddc7');
INSERT INTO "params" VALUES('env.python','3.11.7','6e665dc4d40c4d4bb4b7a18ba483ddc7');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','6e665dc4d40c4d4bb4b7a18ba483ddc7');
INSERT INTO "params" VALUES('env.ram_mib','24103','6e665dc4d40c4d4bb4b7a18ba483ddc7');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','6e665dc4d40c4d4bb4b7a18ba483ddc7');
INSERT INTO "params" VALUES('env.threads','1','6e665dc4d40c4d4bb4b7a18ba483ddc7');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','6e665dc4d40c4d4bb4b7a18ba483ddc7');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','6e665dc4d40c4d4bb4b7a18ba483ddc7');
INSERT INTO "params" VALUES('env.torchao','0.18.0','6e665dc4d40c4d4bb4b7a18ba483ddc7');
INSERT INTO "params" VALUES('env.transformers','5.27.1','6e665dc4d40c4d4bb4b7a18ba483ddc7');
INSERT INTO "params" VALUES('config.model_type','linear','f0872a27352d417c8afbfc3fc5b2951f');
INSERT INTO "params" VALUES('config.shapes','1x64x64,16x64x64','f0872a27352d417c8afbfc3fc5b2951f');
INSERT INTO "params" VALUES('config.quant','none','f0872a27352d417c8afbfc3fc5b2951f');
INSERT INTO "params" VALUES('config.sparsity','none','f0872a27352d417c8afbfc3fc5b2951f');
INSERT INTO "params" VALUES('config.dtype','bfloat16','f0872a27352d417c8afbfc3fc5b2951f');
INSERT INTO "params" VALUES('config.compile','false','f0872a27352d417c8afbfc3fc5b2951f');
INSERT INTO "params" VALUES('config.device','cpu','f0872a27352d417c8afbfc3fc5b2951f');
INSERT INTO "params" VALUES('config.threads','1','f0872a27352d417c8afbfc3fc5b2951f');
INSERT INTO "params" VALUES('config.samples','2','f0872a27352d417c8afbfc3fc5b2951f');
INSERT INTO "params" VALUES('config.warmup','1','f0872a27352d417c8afbfc3fc5b2951f');
INSERT INTO "params" VALUES('config.seed','0','f0872a27352d417c8afbfc3fc5b2951f');
INSERT INTO "params" VALUES('config.timeout','600','f0872a27352d417c8afbfc3fc5b2951f');
INSERT INTO "params" VALUES('config.enable_profiler','false','f0872a27352d417c8afbfc3fc5b2951f');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','f0872a27352d417c8afbfc3fc5b2951f');
INSERT INTO "params" VALUES('env.benchtrack','0.1.0','f0872a27352d417c8afbfc3fc5b2951f');
INSERT INTO "params" VALUES('env.host','host','f0872a27352d417c8afbfc3fc5b2951f');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','f0872a27352d417c8afbfc3fc5b2951f');
INSERT INTO "params" VALUES('env.cpu_model','Intel(R) Xeon(R) Processor @ 2.00GHz (family 6, model 85)','f0872a27352d417c8afbfc3fc5b2951f');
INSERT INTO "params" VALUES('env.cpu_cores','2','f0872a27352d417c8afbfc3fc5b2951f');
INSERT INTO "params" VALUES('env.ram_mib','24103','f0872a27352d417c8afbfc3fc5b2951f');
INSERT INTO "params" VALUES('env.python','3.11.7','f0872a27352d417c8afbfc3fc5b2951f');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','f0872a27352d417c8afbfc3fc5b2951f');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','f0872a27352d417c8afbfc3fc5b2951f');
INSERT INTO "params" VALUES('env.transformers','5.27.1','f0872a27352d417c8afbfc3fc5b2951f');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','f0872a27352d417c8afbfc3fc5b2951f');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','f0872a27352d417c8afbfc3fc5b2951f');
INSERT INTO "params" VALUES('env.torchao','0.18.0','f0872a27352d417c8afbfc3fc5b2951f');
INSERT INTO "params" VALUES('env.numpy','2.4.6','f0872a27352d417c8afbfc3fc5b2951f');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','f0872a27352d417c8afbfc3fc5b2951f');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','f0872a27352d417c8afbfc3fc5b2951f');
INSERT INTO "params" VALUES('env.kernels','0.19.3','f0872a27352d417c8afbfc3fc5b2951f');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','f0872a27352d417c8afbfc3fc5b2951f');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','f0872a27352d417c8afbfc3fc5b2951f');
INSERT INTO "params" VALUES('env.threads','1','f0872a27352d417c8afbfc3fc5b2951f');
INSERT INTO "params" VALUES('env.probe','cpu-1','f0872a27352d417c8afbfc3fc5b2951f');
INSERT INTO "params" VALUES('config.model_type','linear','748f499190364a77bbf050ff7f9e2ede');
INSERT INTO "params" VALUES('config.shapes','1x64x64,16x64x64','748f499190364a77bbf050ff7f9e2ede');
INSERT INTO "params" VALUES('config.quant','int8wo','748f499190364a77bbf050ff7f9e2ede');
INSERT INTO "params" VALUES('config.sparsity','none','748f499190364a77bbf050ff7f9e2ede');
INSERT INTO "params" VALUES('config.dtype','bfloat16','748f499190364a77bbf050ff7f9e2ede');
INSERT INTO "params" VALUES('config.compile','false','748f499190364a77bbf050ff7f9e2ede');
INSERT INTO "params" VALUES('config.device','cpu','748f499190364a77bbf050ff7f9e2ede');
INSERT INTO "params" VALUES('config.threads','1','748f499190364a77bbf050ff7f9e2ede');
INSERT INTO "params" VALUES('config.samples','2','748f499190364a77bbf050ff7f9e2ede');
INSERT INTO "params" VALUES('config.warmup','1','748f499190364a77bbf050ff7f9e2ede');
INSERT INTO "params" VALUES('config.seed','0','748f499190364a77bbf050ff7f9e2ede');
INSERT INTO "params" VALUES('config.timeout','600','748f499190364a77bbf050ff7f9e2ede');
INSERT INTO "params" VALUES('config.enable_profiler','false','748f499190364a77bbf050ff7f9e2ede');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','748f499190364a77bbf050ff7f9e2ede');
INSERT INTO "params" VALUES('env.benchtrack','0.1.0','748f499190364a77bbf050ff7f9e2ede');
INSERT INTO "params" VALUES('env.host','host','748f499190364a77bbf050ff7f9e2ede');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','748f499190364a77bbf050ff7f9e2ede');
INSERT INTO "params" VALUES('env.cpu_model','Intel(R) Xeon(R) Processor @ 2.00GHz (family 6, model 85)','748f499190364a77bbf050ff7f9e2ede');
INSERT INTO "params" VALUES('env.cpu_cores','2','748f499190364a77bbf050ff7f9e2ede');
INSERT INTO "params" VALUES('env.ram_mib','24103','748f499190364a77bbf050ff7f9e2ede');
INSERT INTO "params" VALUES('env.python','3.11.7','748f499190364a77bbf050ff7f9e2ede');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','748f499190364a77bbf050ff7f9e2ede');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','748f499190364a77bbf050ff7f9e2ede');
INSERT INTO "params" VALUES('env.transformers','5.27.1','748f499190364a77bbf050ff7f9e2ede');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','748f499190364a77bbf050ff7f9e2ede');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','748f499190364a77bbf050ff7f9e2ede');
INSERT INTO "params" VALUES('env.torchao','0.18.0','748f499190364a77bbf050ff7f9e2ede');
INSERT INTO "params" VALUES('env.numpy','2.4.6','748f499190364a77bbf050ff7f9e2ede');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','748f499190364a77bbf050ff7f9e2ede');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','748f499190364a77bbf050ff7f9e2ede');
INSERT INTO "params" VALUES('env.kernels','0.19.3','748f499190364a77bbf050ff7f9e2ede');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','748f499190364a77bbf050ff7f9e2ede');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','748f499190364a77bbf050ff7f9e2ede');
INSERT INTO "params" VALUES('env.threads','1','748f499190364a77bbf050ff7f9e2ede');
INSERT INTO "params" VALUES('env.probe','cpu-1','748f499190364a77bbf050ff7f9e2ede');
INSERT INTO "params" VALUES('config.compile','false','c6f2bc2958a84aa28a245ca1e5501aa1');
INSERT INTO "params" VALUES('config.device','cpu','c6f2bc2958a84aa28a245ca1e5501aa1');
INSERT INTO "params" VALUES('config.dtype','bfloat16','c6f2bc2958a84aa28a245ca1e5501aa1');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','c6f2bc2958a84aa28a245ca1e5501aa1');
INSERT INTO "params" VALUES('config.enable_profiler','false','c6f2bc2958a84aa28a245ca1e5501aa1');
INSERT INTO "params" VALUES('config.model_type','linear','c6f2bc2958a84aa28a245ca1e5501aa1');
INSERT INTO "params" VALUES('config.samples','2','c6f2bc2958a84aa28a245ca1e5501aa1');
INSERT INTO "params" VALUES('config.seed','0','c6f2bc2958a84aa28a245ca1e5501aa1');
INSERT INTO "params" VALUES('config.shapes','1x64x64,16x64x64','c6f2bc2958a84aa28a245ca1e5501aa1');
INSERT INTO "params" VALUES('config.sparsity','none','c6f2bc2958a84aa28a245ca1e5501aa1');
INSERT INTO "params" VALUES('config.threads','1','c6f2bc2958a84aa28a245ca1e5501aa1');
INSERT INTO "params" VALUES('config.timeout','600','c6f2bc2958a84aa28a245ca1e5501aa1');
INSERT INTO "params" VALUES('config.warmup','1','c6f2bc2958a84aa28a245ca1e5501aa1');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','c6f2bc2958a84aa28a245ca1e5501aa1');
INSERT INTO "params" VALUES('env.benchtrack','0.1.0','c6f2bc2958a84aa28a245ca1e5501aa1');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','c6f2bc2958a84aa28a245ca1e5501aa1');
INSERT INTO "params" VALUES('env.cpu_cores','2','c6f2bc2958a84aa28a245ca1e5501aa1');
INSERT INTO "params" VALUES('env.cpu_model','Intel(R) Xeon(R) Processor @ 2.00GHz (family 6, model 85)','c6f2bc2958a84aa28a245ca1e5501aa1');
INSERT INTO "params" VALUES('env.host','host','c6f2bc2958a84aa28a245ca1e5501aa1');
INSERT INTO "params" VALUES('env.kernels','0.19.3','c6f2bc2958a84aa28a245ca1e5501aa1');
INSERT INTO "params" VALUES('env.numpy','2.4.6','c6f2bc2958a84aa28a245ca1e5501aa1');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','c6f2bc2958a84aa28a245ca1e5501aa1');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','c6f2bc2958a84aa28a245ca1e5501aa1');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','c6f2bc2958a84aa28a245ca1e5501aa1');
INSERT INTO "params" VALUES('env.probe','cpu-1','c6f2bc2958a84aa28a245ca1e5501aa1');
INSERT INTO "params" VALUES('env.python','3.11.7','c6f2bc2958a84aa28a245ca1e5501aa1');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','c6f2bc2958a84aa28a245ca1e5501aa1');
INSERT INTO "params" VALUES('env.ram_mib','24103','c6f2bc2958a84aa28a245ca1e5501aa1');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','c6f2bc2958a84aa28a245ca1e5501aa1');
INSERT INTO "params" VALUES('env.threads','1','c6f2bc2958a84aa28a245ca1e5501aa1');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','c6f2bc2958a84aa28a245ca1e5501aa1');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','c6f2bc2958a84aa28a245ca1e5501aa1');
INSERT INTO "params" VALUES('env.torchao','0.18.0','c6f2bc2958a84aa28a245ca1e5501aa1');
INSERT INTO "params" VALUES('env.transformers','5.27.1','c6f2bc2958a84aa28a245ca1e5501aa1');
INSERT INTO "params" VALUES('config.no_weights','false','f41862786aec465087e81d0de4f6d2c5');
INSERT INTO "params" VALUES('config.trust_remote_code','false','f41862786aec465087e81d0de4f6d2c5');
INSERT INTO "params" VALUES('config.target','{folder}/examples/training.py:build','f41862786aec465087e81d0de4f6d2c5');
INSERT INTO "params" VALUES('config.mode','train','f41862786aec465087e81d0de4f6d2c5');
INSERT INTO "params" VALUES('config.attn_implementation','auto','f41862786aec465087e81d0de4f6d2c5');
INSERT INTO "params" VALUES('config.compile','false','f41862786aec465087e81d0de4f6d2c5');
INSERT INTO "params" VALUES('config.num_iters','5','f41862786aec465087e81d0de4f6d2c5');
INSERT INTO "params" VALUES('config.stacks','true','f41862786aec465087e81d0de4f6d2c5');
INSERT INTO "params" VALUES('config.device','cpu','f41862786aec465087e81d0de4f6d2c5');
INSERT INTO "params" VALUES('config.threads','1','f41862786aec465087e81d0de4f6d2c5');
INSERT INTO "params" VALUES('config.samples','2','f41862786aec465087e81d0de4f6d2c5');
INSERT INTO "params" VALUES('config.warmup','1','f41862786aec465087e81d0de4f6d2c5');
INSERT INTO "params" VALUES('config.seed','0','f41862786aec465087e81d0de4f6d2c5');
INSERT INTO "params" VALUES('config.timeout','600','f41862786aec465087e81d0de4f6d2c5');
INSERT INTO "params" VALUES('config.enable_profiler','true','f41862786aec465087e81d0de4f6d2c5');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','f41862786aec465087e81d0de4f6d2c5');
INSERT INTO "params" VALUES('config.target_sha256','1a56af444e3c7b35dbe52cdff5fcad01081f764e419786fbfebdffc7896aa5c1','f41862786aec465087e81d0de4f6d2c5');
INSERT INTO "params" VALUES('config.dtype','float32','f41862786aec465087e81d0de4f6d2c5');
INSERT INTO "params" VALUES('config.code_hash','5bd51195031e3adc','f41862786aec465087e81d0de4f6d2c5');
INSERT INTO "params" VALUES('env.benchtrack','0.1.0','f41862786aec465087e81d0de4f6d2c5');
INSERT INTO "params" VALUES('env.host','host','f41862786aec465087e81d0de4f6d2c5');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','f41862786aec465087e81d0de4f6d2c5');
INSERT INTO "params" VALUES('env.cpu_model','Intel(R) Xeon(R) Processor @ 2.00GHz (family 6, model 85)','f41862786aec465087e81d0de4f6d2c5');
INSERT INTO "params" VALUES('env.cpu_cores','2','f41862786aec465087e81d0de4f6d2c5');
INSERT INTO "params" VALUES('env.ram_mib','24103','f41862786aec465087e81d0de4f6d2c5');
INSERT INTO "params" VALUES('env.python','3.11.7','f41862786aec465087e81d0de4f6d2c5');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','f41862786aec465087e81d0de4f6d2c5');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','f41862786aec465087e81d0de4f6d2c5');
INSERT INTO "params" VALUES('env.transformers','5.27.1','f41862786aec465087e81d0de4f6d2c5');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','f41862786aec465087e81d0de4f6d2c5');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','f41862786aec465087e81d0de4f6d2c5');
INSERT INTO "params" VALUES('env.torchao','0.18.0','f41862786aec465087e81d0de4f6d2c5');
INSERT INTO "params" VALUES('env.numpy','2.4.6','f41862786aec465087e81d0de4f6d2c5');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','f41862786aec465087e81d0de4f6d2c5');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','f41862786aec465087e81d0de4f6d2c5');
INSERT INTO "params" VALUES('env.kernels','0.19.3','f41862786aec465087e81d0de4f6d2c5');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','f41862786aec465087e81d0de4f6d2c5');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','f41862786aec465087e81d0de4f6d2c5');
INSERT INTO "params" VALUES('env.threads','1','f41862786aec465087e81d0de4f6d2c5');
INSERT INTO "params" VALUES('env.probe','cpu-1','f41862786aec465087e81d0de4f6d2c5');
INSERT INTO "params" VALUES('config.no_weights','false','373d6fe9ac87466495cd103847e95d9f');
INSERT INTO "params" VALUES('config.trust_remote_code','false','373d6fe9ac87466495cd103847e95d9f');
INSERT INTO "params" VALUES('config.target','{folder}/examples/training.py:build','373d6fe9ac87466495cd103847e95d9f');
INSERT INTO "params" VALUES('config.mode','inference','373d6fe9ac87466495cd103847e95d9f');
INSERT INTO "params" VALUES('config.attn_implementation','auto','373d6fe9ac87466495cd103847e95d9f');
INSERT INTO "params" VALUES('config.compile','false','373d6fe9ac87466495cd103847e95d9f');
INSERT INTO "params" VALUES('config.num_iters','5','373d6fe9ac87466495cd103847e95d9f');
INSERT INTO "params" VALUES('config.stacks','true','373d6fe9ac87466495cd103847e95d9f');
INSERT INTO "params" VALUES('config.device','cpu','373d6fe9ac87466495cd103847e95d9f');
INSERT INTO "params" VALUES('config.threads','1','373d6fe9ac87466495cd103847e95d9f');
INSERT INTO "params" VALUES('config.samples','2','373d6fe9ac87466495cd103847e95d9f');
INSERT INTO "params" VALUES('config.warmup','1','373d6fe9ac87466495cd103847e95d9f');
INSERT INTO "params" VALUES('config.seed','0','373d6fe9ac87466495cd103847e95d9f');
INSERT INTO "params" VALUES('config.timeout','600','373d6fe9ac87466495cd103847e95d9f');
INSERT INTO "params" VALUES('config.enable_profiler','true','373d6fe9ac87466495cd103847e95d9f');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','373d6fe9ac87466495cd103847e95d9f');
INSERT INTO "params" VALUES('config.target_sha256','1a56af444e3c7b35dbe52cdff5fcad01081f764e419786fbfebdffc7896aa5c1','373d6fe9ac87466495cd103847e95d9f');
INSERT INTO "params" VALUES('config.dtype','float32','373d6fe9ac87466495cd103847e95d9f');
INSERT INTO "params" VALUES('config.code_hash','5bd51195031e3adc','373d6fe9ac87466495cd103847e95d9f');
INSERT INTO "params" VALUES('env.benchtrack','0.1.0','373d6fe9ac87466495cd103847e95d9f');
INSERT INTO "params" VALUES('env.host','host','373d6fe9ac87466495cd103847e95d9f');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','373d6fe9ac87466495cd103847e95d9f');
INSERT INTO "params" VALUES('env.cpu_model','Intel(R) Xeon(R) Processor @ 2.00GHz (family 6, model 85)','373d6fe9ac87466495cd103847e95d9f');
INSERT INTO "params" VALUES('env.cpu_cores','2','373d6fe9ac87466495cd103847e95d9f');
INSERT INTO "params" VALUES('env.ram_mib','24103','373d6fe9ac87466495cd103847e95d9f');
INSERT INTO "params" VALUES('env.python','3.11.7','373d6fe9ac87466495cd103847e95d9f');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','373d6fe9ac87466495cd103847e95d9f');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','373d6fe9ac87466495cd103847e95d9f');
INSERT INTO "params" VALUES('env.transformers','5.27.1','373d6fe9ac87466495cd103847e95d9f');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','373d6fe9ac87466495cd103847e95d9f');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','373d6fe9ac87466495cd103847e95d9f');
INSERT INTO "params" VALUES('env.torchao','0.18.0','373d6fe9ac87466495cd103847e95d9f');
INSERT INTO "params" VALUES('env.numpy','2.4.6','373d6fe9ac87466495cd103847e95d9f');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','373d6fe9ac87466495cd103847e95d9f');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','373d6fe9ac87466495cd103847e95d9f');
INSERT INTO "params" VALUES('env.kernels','0.19.3','373d6fe9ac87466495cd103847e95d9f');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','373d6fe9ac87466495cd103847e95d9f');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','373d6fe9ac87466495cd103847e95d9f');
INSERT INTO "params" VALUES('env.threads','1','373d6fe9ac87466495cd103847e95d9f');
INSERT INTO "params" VALUES('env.probe','cpu-1','373d6fe9ac87466495cd103847e95d9f');
INSERT INTO "params" VALUES('config.attn_implementation','auto','5060d645a0724fbc873754db27a6d1af');
INSERT INTO "params" VALUES('config.code_hash','5bd51195031e3adc','5060d645a0724fbc873754db27a6d1af');
INSERT INTO "params" VALUES('config.compile','false','5060d645a0724fbc873754db27a6d1af');
INSERT INTO "params" VALUES('config.device','cpu','5060d645a0724fbc873754db27a6d1af');
INSERT INTO "params" VALUES('config.dtype','float32','5060d645a0724fbc873754db27a6d1af');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','5060d645a0724fbc873754db27a6d1af');
INSERT INTO "params" VALUES('config.enable_profiler','true','5060d645a0724fbc873754db27a6d1af');
INSERT INTO "params" VALUES('config.no_weights','false','5060d645a0724fbc873754db27a6d1af');
INSERT INTO "params" VALUES('config.num_iters','5','5060d645a0724fbc873754db27a6d1af');
INSERT INTO "params" VALUES('config.samples','2','5060d645a0724fbc873754db27a6d1af');
INSERT INTO "params" VALUES('config.seed','0','5060d645a0724fbc873754db27a6d1af');
INSERT INTO "params" VALUES('config.stacks','true','5060d645a0724fbc873754db27a6d1af');
INSERT INTO "params" VALUES('config.target','{folder}/examples/training.py:build','5060d645a0724fbc873754db27a6d1af');
INSERT INTO "params" VALUES('config.target_sha256','1a56af444e3c7b35dbe52cdff5fcad01081f764e419786fbfebdffc7896aa5c1','5060d645a0724fbc873754db27a6d1af');
INSERT INTO "params" VALUES('config.threads','1','5060d645a0724fbc873754db27a6d1af');
INSERT INTO "params" VALUES('config.timeout','600','5060d645a0724fbc873754db27a6d1af');
INSERT INTO "params" VALUES('config.trust_remote_code','false','5060d645a0724fbc873754db27a6d1af');
INSERT INTO "params" VALUES('config.warmup','1','5060d645a0724fbc873754db27a6d1af');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','5060d645a0724fbc873754db27a6d1af');
INSERT INTO "params" VALUES('env.benchtrack','0.1.0','5060d645a0724fbc873754db27a6d1af');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','5060d645a0724fbc873754db27a6d1af');
INSERT INTO "params" VALUES('env.cpu_cores','2','5060d645a0724fbc873754db27a6d1af');
INSERT INTO "params" VALUES('env.cpu_model','Intel(R) Xeon(R) Processor @ 2.00GHz (family 6, model 85)','5060d645a0724fbc873754db27a6d1af');
INSERT INTO "params" VALUES('env.host','host','5060d645a0724fbc873754db27a6d1af');
INSERT INTO "params" VALUES('env.kernels','0.19.3','5060d645a0724fbc873754db27a6d1af');
INSERT INTO "params" VALUES('env.numpy','2.4.6','5060d645a0724fbc873754db27a6d1af');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','5060d645a0724fbc873754db27a6d1af');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','5060d645a0724fbc873754db27a6d1af');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','5060d645a0724fbc873754db27a6d1af');
INSERT INTO "params" VALUES('env.probe','cpu-1','5060d645a0724fbc873754db27a6d1af');
INSERT INTO "params" VALUES('env.python','3.11.7','5060d645a0724fbc873754db27a6d1af');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','5060d645a0724fbc873754db27a6d1af');
INSERT INTO "params" VALUES('env.ram_mib','24103','5060d645a0724fbc873754db27a6d1af');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','5060d645a0724fbc873754db27a6d1af');
INSERT INTO "params" VALUES('env.threads','1','5060d645a0724fbc873754db27a6d1af');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','5060d645a0724fbc873754db27a6d1af');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','5060d645a0724fbc873754db27a6d1af');
INSERT INTO "params" VALUES('env.torchao','0.18.0','5060d645a0724fbc873754db27a6d1af');
INSERT INTO "params" VALUES('env.transformers','5.27.1','5060d645a0724fbc873754db27a6d1af');
INSERT INTO "params" VALUES('config.no_weights','false','9135cea891e54222a03581b5108e58d4');
INSERT INTO "params" VALUES('config.trust_remote_code','false','9135cea891e54222a03581b5108e58d4');
INSERT INTO "params" VALUES('config.target','{folder}/examples/training.py:build','9135cea891e54222a03581b5108e58d4');
INSERT INTO "params" VALUES('config.batch_size','8,16','9135cea891e54222a03581b5108e58d4');
INSERT INTO "params" VALUES('config.optimizer','adamw','9135cea891e54222a03581b5108e58d4');
INSERT INTO "params" VALUES('config.amp','none','9135cea891e54222a03581b5108e58d4');
INSERT INTO "params" VALUES('config.grad_checkpointing','false','9135cea891e54222a03581b5108e58d4');
INSERT INTO "params" VALUES('config.grad_accum','1','9135cea891e54222a03581b5108e58d4');
INSERT INTO "params" VALUES('config.attn_implementation','auto','9135cea891e54222a03581b5108e58d4');
INSERT INTO "params" VALUES('config.epochs','3','9135cea891e54222a03581b5108e58d4');
INSERT INTO "params" VALUES('config.find_max_batch','false','9135cea891e54222a03581b5108e58d4');
INSERT INTO "params" VALUES('config.predict','false','9135cea891e54222a03581b5108e58d4');
INSERT INTO "params" VALUES('config.device','cpu','9135cea891e54222a03581b5108e58d4');
INSERT INTO "params" VALUES('config.threads','1','9135cea891e54222a03581b5108e58d4');
INSERT INTO "params" VALUES('config.samples','2','9135cea891e54222a03581b5108e58d4');
INSERT INTO "params" VALUES('config.warmup','1','9135cea891e54222a03581b5108e58d4');
INSERT INTO "params" VALUES('config.seed','0','9135cea891e54222a03581b5108e58d4');
INSERT INTO "params" VALUES('config.timeout','600','9135cea891e54222a03581b5108e58d4');
INSERT INTO "params" VALUES('config.enable_profiler','false','9135cea891e54222a03581b5108e58d4');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','9135cea891e54222a03581b5108e58d4');
INSERT INTO "params" VALUES('config.target_sha256','1a56af444e3c7b35dbe52cdff5fcad01081f764e419786fbfebdffc7896aa5c1','9135cea891e54222a03581b5108e58d4');
INSERT INTO "params" VALUES('config.data_source','the target''s loader','9135cea891e54222a03581b5108e58d4');
INSERT INTO "params" VALUES('config.code_hash','5bd51195031e3adc','9135cea891e54222a03581b5108e58d4');
INSERT INTO "params" VALUES('env.benchtrack','0.1.0','9135cea891e54222a03581b5108e58d4');
INSERT INTO "params" VALUES('env.host','host','9135cea891e54222a03581b5108e58d4');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','9135cea891e54222a03581b5108e58d4');
INSERT INTO "params" VALUES('env.cpu_model','Intel(R) Xeon(R) Processor @ 2.00GHz (family 6, model 85)','9135cea891e54222a03581b5108e58d4');
INSERT INTO "params" VALUES('env.cpu_cores','2','9135cea891e54222a03581b5108e58d4');
INSERT INTO "params" VALUES('env.ram_mib','24103','9135cea891e54222a03581b5108e58d4');
INSERT INTO "params" VALUES('env.python','3.11.7','9135cea891e54222a03581b5108e58d4');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','9135cea891e54222a03581b5108e58d4');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','9135cea891e54222a03581b5108e58d4');
INSERT INTO "params" VALUES('env.transformers','5.27.1','9135cea891e54222a03581b5108e58d4');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','9135cea891e54222a03581b5108e58d4');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','9135cea891e54222a03581b5108e58d4');
INSERT INTO "params" VALUES('env.torchao','0.18.0','9135cea891e54222a03581b5108e58d4');
INSERT INTO "params" VALUES('env.numpy','2.4.6','9135cea891e54222a03581b5108e58d4');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','9135cea891e54222a03581b5108e58d4');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','9135cea891e54222a03581b5108e58d4');
INSERT INTO "params" VALUES('env.kernels','0.19.3','9135cea891e54222a03581b5108e58d4');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','9135cea891e54222a03581b5108e58d4');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','9135cea891e54222a03581b5108e58d4');
INSERT INTO "params" VALUES('env.threads','1','9135cea891e54222a03581b5108e58d4');
INSERT INTO "params" VALUES('env.probe','cpu-1','9135cea891e54222a03581b5108e58d4');
INSERT INTO "params" VALUES('config.no_weights','false','86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "params" VALUES('config.trust_remote_code','false','86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "params" VALUES('config.target','{folder}/examples/training.py:build','86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "params" VALUES('config.batch_size','8,16','86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "params" VALUES('config.optimizer','sgd','86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "params" VALUES('config.amp','none','86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "params" VALUES('config.grad_checkpointing','false','86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "params" VALUES('config.grad_accum','1','86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "params" VALUES('config.attn_implementation','auto','86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "params" VALUES('config.epochs','3','86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "params" VALUES('config.find_max_batch','false','86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "params" VALUES('config.predict','false','86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "params" VALUES('config.device','cpu','86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "params" VALUES('config.threads','1','86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "params" VALUES('config.samples','2','86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "params" VALUES('config.warmup','1','86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "params" VALUES('config.seed','0','86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "params" VALUES('config.timeout','600','86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "params" VALUES('config.enable_profiler','false','86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "params" VALUES('config.target_sha256','1a56af444e3c7b35dbe52cdff5fcad01081f764e419786fbfebdffc7896aa5c1','86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "params" VALUES('config.data_source','the target''s loader','86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "params" VALUES('config.code_hash','5bd51195031e3adc','86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "params" VALUES('env.benchtrack','0.1.0','86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "params" VALUES('env.host','host','86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "params" VALUES('env.cpu_model','Intel(R) Xeon(R) Processor @ 2.00GHz (family 6, model 85)','86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "params" VALUES('env.cpu_cores','2','86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "params" VALUES('env.ram_mib','24103','86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "params" VALUES('env.python','3.11.7','86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "params" VALUES('env.transformers','5.27.1','86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "params" VALUES('env.torchao','0.18.0','86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "params" VALUES('env.numpy','2.4.6','86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "params" VALUES('env.kernels','0.19.3','86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "params" VALUES('env.threads','1','86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "params" VALUES('env.probe','cpu-1','86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "params" VALUES('config.amp','none','c024e938f8a64e67ab6235326e0f3085');
INSERT INTO "params" VALUES('config.attn_implementation','auto','c024e938f8a64e67ab6235326e0f3085');
INSERT INTO "params" VALUES('config.batch_size','8,16','c024e938f8a64e67ab6235326e0f3085');
INSERT INTO "params" VALUES('config.code_hash','5bd51195031e3adc','c024e938f8a64e67ab6235326e0f3085');
INSERT INTO "params" VALUES('config.data_source','the target''s loader','c024e938f8a64e67ab6235326e0f3085');
INSERT INTO "params" VALUES('config.device','cpu','c024e938f8a64e67ab6235326e0f3085');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','c024e938f8a64e67ab6235326e0f3085');
INSERT INTO "params" VALUES('config.enable_profiler','false','c024e938f8a64e67ab6235326e0f3085');
INSERT INTO "params" VALUES('config.epochs','3','c024e938f8a64e67ab6235326e0f3085');
INSERT INTO "params" VALUES('config.find_max_batch','false','c024e938f8a64e67ab6235326e0f3085');
INSERT INTO "params" VALUES('config.grad_accum','1','c024e938f8a64e67ab6235326e0f3085');
INSERT INTO "params" VALUES('config.grad_checkpointing','false','c024e938f8a64e67ab6235326e0f3085');
INSERT INTO "params" VALUES('config.no_weights','false','c024e938f8a64e67ab6235326e0f3085');
INSERT INTO "params" VALUES('config.predict','false','c024e938f8a64e67ab6235326e0f3085');
INSERT INTO "params" VALUES('config.samples','2','c024e938f8a64e67ab6235326e0f3085');
INSERT INTO "params" VALUES('config.seed','0','c024e938f8a64e67ab6235326e0f3085');
INSERT INTO "params" VALUES('config.target','{folder}/examples/training.py:build','c024e938f8a64e67ab6235326e0f3085');
INSERT INTO "params" VALUES('config.target_sha256','1a56af444e3c7b35dbe52cdff5fcad01081f764e419786fbfebdffc7896aa5c1','c024e938f8a64e67ab6235326e0f3085');
INSERT INTO "params" VALUES('config.threads','1','c024e938f8a64e67ab6235326e0f3085');
INSERT INTO "params" VALUES('config.timeout','600','c024e938f8a64e67ab6235326e0f3085');
INSERT INTO "params" VALUES('config.trust_remote_code','false','c024e938f8a64e67ab6235326e0f3085');
INSERT INTO "params" VALUES('config.warmup','1','c024e938f8a64e67ab6235326e0f3085');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','c024e938f8a64e67ab6235326e0f3085');
INSERT INTO "params" VALUES('env.benchtrack','0.1.0','c024e938f8a64e67ab6235326e0f3085');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','c024e938f8a64e67ab6235326e0f3085');
INSERT INTO "params" VALUES('env.cpu_cores','2','c024e938f8a64e67ab6235326e0f3085');
INSERT INTO "params" VALUES('env.cpu_model','Intel(R) Xeon(R) Processor @ 2.00GHz (family 6, model 85)','c024e938f8a64e67ab6235326e0f3085');
INSERT INTO "params" VALUES('env.host','host','c024e938f8a64e67ab6235326e0f3085');
INSERT INTO "params" VALUES('env.kernels','0.19.3','c024e938f8a64e67ab6235326e0f3085');
INSERT INTO "params" VALUES('env.numpy','2.4.6','c024e938f8a64e67ab6235326e0f3085');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','c024e938f8a64e67ab6235326e0f3085');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','c024e938f8a64e67ab6235326e0f3085');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','c024e938f8a64e67ab6235326e0f3085');
INSERT INTO "params" VALUES('env.probe','cpu-1','c024e938f8a64e67ab6235326e0f3085');
INSERT INTO "params" VALUES('env.python','3.11.7','c024e938f8a64e67ab6235326e0f3085');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','c024e938f8a64e67ab6235326e0f3085');
INSERT INTO "params" VALUES('env.ram_mib','24103','c024e938f8a64e67ab6235326e0f3085');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','c024e938f8a64e67ab6235326e0f3085');
INSERT INTO "params" VALUES('env.threads','1','c024e938f8a64e67ab6235326e0f3085');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','c024e938f8a64e67ab6235326e0f3085');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','c024e938f8a64e67ab6235326e0f3085');
INSERT INTO "params" VALUES('env.torchao','0.18.0','c024e938f8a64e67ab6235326e0f3085');
INSERT INTO "params" VALUES('env.transformers','5.27.1','c024e938f8a64e67ab6235326e0f3085');
INSERT INTO "params" VALUES('config.max_chunks','9','7831428a209b4db59447ddc3503e61d6');
INSERT INTO "params" VALUES('config.chunk_seconds','1.0','7831428a209b4db59447ddc3503e61d6');
INSERT INTO "params" VALUES('config.schedule','LLS','7831428a209b4db59447ddc3503e61d6');
INSERT INTO "params" VALUES('config.target','{folder}/examples/backend.py:build','7831428a209b4db59447ddc3503e61d6');
INSERT INTO "params" VALUES('config.trust_remote_code','false','7831428a209b4db59447ddc3503e61d6');
INSERT INTO "params" VALUES('config.quant','none','7831428a209b4db59447ddc3503e61d6');
INSERT INTO "params" VALUES('config.attn_implementation','auto','7831428a209b4db59447ddc3503e61d6');
INSERT INTO "params" VALUES('config.compile','false','7831428a209b4db59447ddc3503e61d6');
INSERT INTO "params" VALUES('config.device','cpu','7831428a209b4db59447ddc3503e61d6');
INSERT INTO "params" VALUES('config.threads','1','7831428a209b4db59447ddc3503e61d6');
INSERT INTO "params" VALUES('config.warmup','3','7831428a209b4db59447ddc3503e61d6');
INSERT INTO "params" VALUES('config.seed','0','7831428a209b4db59447ddc3503e61d6');
INSERT INTO "params" VALUES('config.timeout','600','7831428a209b4db59447ddc3503e61d6');
INSERT INTO "params" VALUES('config.enable_profiler','false','7831428a209b4db59447ddc3503e61d6');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','7831428a209b4db59447ddc3503e61d6');
INSERT INTO "params" VALUES('config.target_sha256','3fb80f684a6ccde285de7fea0d3bf681271e8605db7063ae1c1fda827e11f8ef','7831428a209b4db59447ddc3503e61d6');
INSERT INTO "params" VALUES('config.decided_by','the schedule','7831428a209b4db59447ddc3503e61d6');
INSERT INTO "params" VALUES('config.videos_sha256','b4ca85d59d93f7a9','7831428a209b4db59447ddc3503e61d6');
INSERT INTO "params" VALUES('config.code_hash','7c0152d3f4ab594b','7831428a209b4db59447ddc3503e61d6');
INSERT INTO "params" VALUES('env.benchtrack','0.1.0','7831428a209b4db59447ddc3503e61d6');
INSERT INTO "params" VALUES('env.host','host','7831428a209b4db59447ddc3503e61d6');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','7831428a209b4db59447ddc3503e61d6');
INSERT INTO "params" VALUES('env.cpu_model','Intel(R) Xeon(R) Processor @ 2.00GHz (family 6, model 85)','7831428a209b4db59447ddc3503e61d6');
INSERT INTO "params" VALUES('env.cpu_cores','2','7831428a209b4db59447ddc3503e61d6');
INSERT INTO "params" VALUES('env.ram_mib','24103','7831428a209b4db59447ddc3503e61d6');
INSERT INTO "params" VALUES('env.python','3.11.7','7831428a209b4db59447ddc3503e61d6');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','7831428a209b4db59447ddc3503e61d6');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','7831428a209b4db59447ddc3503e61d6');
INSERT INTO "params" VALUES('env.transformers','5.27.1','7831428a209b4db59447ddc3503e61d6');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','7831428a209b4db59447ddc3503e61d6');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','7831428a209b4db59447ddc3503e61d6');
INSERT INTO "params" VALUES('env.torchao','0.18.0','7831428a209b4db59447ddc3503e61d6');
INSERT INTO "params" VALUES('env.numpy','2.4.6','7831428a209b4db59447ddc3503e61d6');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','7831428a209b4db59447ddc3503e61d6');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','7831428a209b4db59447ddc3503e61d6');
INSERT INTO "params" VALUES('env.kernels','0.19.3','7831428a209b4db59447ddc3503e61d6');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','7831428a209b4db59447ddc3503e61d6');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','7831428a209b4db59447ddc3503e61d6');
INSERT INTO "params" VALUES('env.threads','1','7831428a209b4db59447ddc3503e61d6');
INSERT INTO "params" VALUES('env.probe','cpu-1','7831428a209b4db59447ddc3503e61d6');
INSERT INTO "params" VALUES('config.max_chunks','9','5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "params" VALUES('config.chunk_seconds','1.0','5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "params" VALUES('config.schedule','LLS','5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "params" VALUES('config.target','{folder}/examples/backend.py:build','5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "params" VALUES('config.trust_remote_code','false','5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "params" VALUES('config.quant','none','5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "params" VALUES('config.attn_implementation','auto','5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "params" VALUES('config.compile','false','5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "params" VALUES('config.device','cpu','5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "params" VALUES('config.threads','2','5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "params" VALUES('config.warmup','3','5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "params" VALUES('config.seed','0','5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "params" VALUES('config.timeout','600','5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "params" VALUES('config.enable_profiler','false','5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "params" VALUES('config.target_sha256','3fb80f684a6ccde285de7fea0d3bf681271e8605db7063ae1c1fda827e11f8ef','5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "params" VALUES('config.decided_by','the schedule','5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "params" VALUES('config.videos_sha256','b4ca85d59d93f7a9','5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "params" VALUES('config.code_hash','7c0152d3f4ab594b','5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "params" VALUES('env.benchtrack','0.1.0','5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "params" VALUES('env.host','host','5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "params" VALUES('env.cpu_model','Intel(R) Xeon(R) Processor @ 2.00GHz (family 6, model 85)','5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "params" VALUES('env.cpu_cores','2','5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "params" VALUES('env.ram_mib','24103','5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "params" VALUES('env.python','3.11.7','5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "params" VALUES('env.transformers','5.27.1','5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "params" VALUES('env.torchao','0.18.0','5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "params" VALUES('env.numpy','2.4.6','5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "params" VALUES('env.kernels','0.19.3','5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "params" VALUES('env.threads','2','5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "params" VALUES('env.probe','cpu-1','5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "params" VALUES('config.attn_implementation','auto','da39c86ac4264b86ba1a4e932160a06d');
INSERT INTO "params" VALUES('config.chunk_seconds','1.0','da39c86ac4264b86ba1a4e932160a06d');
INSERT INTO "params" VALUES('config.code_hash','7c0152d3f4ab594b','da39c86ac4264b86ba1a4e932160a06d');
INSERT INTO "params" VALUES('config.compile','false','da39c86ac4264b86ba1a4e932160a06d');
INSERT INTO "params" VALUES('config.decided_by','the schedule','da39c86ac4264b86ba1a4e932160a06d');
INSERT INTO "params" VALUES('config.device','cpu','da39c86ac4264b86ba1a4e932160a06d');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','da39c86ac4264b86ba1a4e932160a06d');
INSERT INTO "params" VALUES('config.enable_profiler','false','da39c86ac4264b86ba1a4e932160a06d');
INSERT INTO "params" VALUES('config.max_chunks','9','da39c86ac4264b86ba1a4e932160a06d');
INSERT INTO "params" VALUES('config.quant','none','da39c86ac4264b86ba1a4e932160a06d');
INSERT INTO "params" VALUES('config.schedule','LLS','da39c86ac4264b86ba1a4e932160a06d');
INSERT INTO "params" VALUES('config.seed','0','da39c86ac4264b86ba1a4e932160a06d');
INSERT INTO "params" VALUES('config.target','{folder}/examples/backend.py:build','da39c86ac4264b86ba1a4e932160a06d');
INSERT INTO "params" VALUES('config.target_sha256','3fb80f684a6ccde285de7fea0d3bf681271e8605db7063ae1c1fda827e11f8ef','da39c86ac4264b86ba1a4e932160a06d');
INSERT INTO "params" VALUES('config.timeout','600','da39c86ac4264b86ba1a4e932160a06d');
INSERT INTO "params" VALUES('config.trust_remote_code','false','da39c86ac4264b86ba1a4e932160a06d');
INSERT INTO "params" VALUES('config.videos_sha256','b4ca85d59d93f7a9','da39c86ac4264b86ba1a4e932160a06d');
INSERT INTO "params" VALUES('config.warmup','3','da39c86ac4264b86ba1a4e932160a06d');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','da39c86ac4264b86ba1a4e932160a06d');
INSERT INTO "params" VALUES('env.benchtrack','0.1.0','da39c86ac4264b86ba1a4e932160a06d');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','da39c86ac4264b86ba1a4e932160a06d');
INSERT INTO "params" VALUES('env.cpu_cores','2','da39c86ac4264b86ba1a4e932160a06d');
INSERT INTO "params" VALUES('env.cpu_model','Intel(R) Xeon(R) Processor @ 2.00GHz (family 6, model 85)','da39c86ac4264b86ba1a4e932160a06d');
INSERT INTO "params" VALUES('env.host','host','da39c86ac4264b86ba1a4e932160a06d');
INSERT INTO "params" VALUES('env.kernels','0.19.3','da39c86ac4264b86ba1a4e932160a06d');
INSERT INTO "params" VALUES('env.numpy','2.4.6','da39c86ac4264b86ba1a4e932160a06d');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','da39c86ac4264b86ba1a4e932160a06d');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','da39c86ac4264b86ba1a4e932160a06d');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','da39c86ac4264b86ba1a4e932160a06d');
INSERT INTO "params" VALUES('env.probe','cpu-1','da39c86ac4264b86ba1a4e932160a06d');
INSERT INTO "params" VALUES('env.python','3.11.7','da39c86ac4264b86ba1a4e932160a06d');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','da39c86ac4264b86ba1a4e932160a06d');
INSERT INTO "params" VALUES('env.ram_mib','24103','da39c86ac4264b86ba1a4e932160a06d');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','da39c86ac4264b86ba1a4e932160a06d');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','da39c86ac4264b86ba1a4e932160a06d');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','da39c86ac4264b86ba1a4e932160a06d');
INSERT INTO "params" VALUES('env.torchao','0.18.0','da39c86ac4264b86ba1a4e932160a06d');
INSERT INTO "params" VALUES('env.transformers','5.27.1','da39c86ac4264b86ba1a4e932160a06d');
INSERT INTO "params" VALUES('config.model_type','linear','319a2da2ffe047f9959efa60e5ab7eb1');
INSERT INTO "params" VALUES('config.shapes','2x64x64','319a2da2ffe047f9959efa60e5ab7eb1');
INSERT INTO "params" VALUES('config.quant','none','319a2da2ffe047f9959efa60e5ab7eb1');
INSERT INTO "params" VALUES('config.sparsity','none','319a2da2ffe047f9959efa60e5ab7eb1');
INSERT INTO "params" VALUES('config.dtype','bfloat16','319a2da2ffe047f9959efa60e5ab7eb1');
INSERT INTO "params" VALUES('config.compile','false','319a2da2ffe047f9959efa60e5ab7eb1');
INSERT INTO "params" VALUES('config.device','cpu','319a2da2ffe047f9959efa60e5ab7eb1');
INSERT INTO "params" VALUES('config.threads','1','319a2da2ffe047f9959efa60e5ab7eb1');
INSERT INTO "params" VALUES('config.samples','2','319a2da2ffe047f9959efa60e5ab7eb1');
INSERT INTO "params" VALUES('config.warmup','1','319a2da2ffe047f9959efa60e5ab7eb1');
INSERT INTO "params" VALUES('config.seed','0','319a2da2ffe047f9959efa60e5ab7eb1');
INSERT INTO "params" VALUES('config.timeout','600','319a2da2ffe047f9959efa60e5ab7eb1');
INSERT INTO "params" VALUES('config.enable_profiler','false','319a2da2ffe047f9959efa60e5ab7eb1');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','319a2da2ffe047f9959efa60e5ab7eb1');
INSERT INTO "params" VALUES('env.benchtrack','0.1.0','319a2da2ffe047f9959efa60e5ab7eb1');
INSERT INTO "params" VALUES('env.host','host','319a2da2ffe047f9959efa60e5ab7eb1');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','319a2da2ffe047f9959efa60e5ab7eb1');
INSERT INTO "params" VALUES('env.cpu_model','Intel(R) Xeon(R) Processor @ 2.00GHz (family 6, model 85)','319a2da2ffe047f9959efa60e5ab7eb1');
INSERT INTO "params" VALUES('env.cpu_cores','2','319a2da2ffe047f9959efa60e5ab7eb1');
INSERT INTO "params" VALUES('env.ram_mib','24103','319a2da2ffe047f9959efa60e5ab7eb1');
INSERT INTO "params" VALUES('env.python','3.11.7','319a2da2ffe047f9959efa60e5ab7eb1');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','319a2da2ffe047f9959efa60e5ab7eb1');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','319a2da2ffe047f9959efa60e5ab7eb1');
INSERT INTO "params" VALUES('env.transformers','5.27.1','319a2da2ffe047f9959efa60e5ab7eb1');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','319a2da2ffe047f9959efa60e5ab7eb1');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','319a2da2ffe047f9959efa60e5ab7eb1');
INSERT INTO "params" VALUES('env.torchao','0.18.0','319a2da2ffe047f9959efa60e5ab7eb1');
INSERT INTO "params" VALUES('env.numpy','2.4.6','319a2da2ffe047f9959efa60e5ab7eb1');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','319a2da2ffe047f9959efa60e5ab7eb1');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','319a2da2ffe047f9959efa60e5ab7eb1');
INSERT INTO "params" VALUES('env.kernels','0.19.3','319a2da2ffe047f9959efa60e5ab7eb1');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','319a2da2ffe047f9959efa60e5ab7eb1');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','319a2da2ffe047f9959efa60e5ab7eb1');
INSERT INTO "params" VALUES('env.threads','1','319a2da2ffe047f9959efa60e5ab7eb1');
INSERT INTO "params" VALUES('env.probe','cpu-1','319a2da2ffe047f9959efa60e5ab7eb1');
INSERT INTO "params" VALUES('config.model_type','linear','7a8e2f02a44941988a379825fc0f8b48');
INSERT INTO "params" VALUES('config.shapes','2x64x64','7a8e2f02a44941988a379825fc0f8b48');
INSERT INTO "params" VALUES('config.quant','int8wo','7a8e2f02a44941988a379825fc0f8b48');
INSERT INTO "params" VALUES('config.sparsity','none','7a8e2f02a44941988a379825fc0f8b48');
INSERT INTO "params" VALUES('config.dtype','bfloat16','7a8e2f02a44941988a379825fc0f8b48');
INSERT INTO "params" VALUES('config.compile','false','7a8e2f02a44941988a379825fc0f8b48');
INSERT INTO "params" VALUES('config.device','cpu','7a8e2f02a44941988a379825fc0f8b48');
INSERT INTO "params" VALUES('config.threads','1','7a8e2f02a44941988a379825fc0f8b48');
INSERT INTO "params" VALUES('config.samples','2','7a8e2f02a44941988a379825fc0f8b48');
INSERT INTO "params" VALUES('config.warmup','1','7a8e2f02a44941988a379825fc0f8b48');
INSERT INTO "params" VALUES('config.seed','0','7a8e2f02a44941988a379825fc0f8b48');
INSERT INTO "params" VALUES('config.timeout','600','7a8e2f02a44941988a379825fc0f8b48');
INSERT INTO "params" VALUES('config.enable_profiler','false','7a8e2f02a44941988a379825fc0f8b48');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','7a8e2f02a44941988a379825fc0f8b48');
INSERT INTO "params" VALUES('env.benchtrack','0.1.0','7a8e2f02a44941988a379825fc0f8b48');
INSERT INTO "params" VALUES('env.host','host','7a8e2f02a44941988a379825fc0f8b48');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','7a8e2f02a44941988a379825fc0f8b48');
INSERT INTO "params" VALUES('env.cpu_model','Intel(R) Xeon(R) Processor @ 2.00GHz (family 6, model 85)','7a8e2f02a44941988a379825fc0f8b48');
INSERT INTO "params" VALUES('env.cpu_cores','2','7a8e2f02a44941988a379825fc0f8b48');
INSERT INTO "params" VALUES('env.ram_mib','24103','7a8e2f02a44941988a379825fc0f8b48');
INSERT INTO "params" VALUES('env.python','3.11.7','7a8e2f02a44941988a379825fc0f8b48');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','7a8e2f02a44941988a379825fc0f8b48');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','7a8e2f02a44941988a379825fc0f8b48');
INSERT INTO "params" VALUES('env.transformers','5.27.1','7a8e2f02a44941988a379825fc0f8b48');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','7a8e2f02a44941988a379825fc0f8b48');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','7a8e2f02a44941988a379825fc0f8b48');
INSERT INTO "params" VALUES('env.torchao','0.18.0','7a8e2f02a44941988a379825fc0f8b48');
INSERT INTO "params" VALUES('env.numpy','2.4.6','7a8e2f02a44941988a379825fc0f8b48');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','7a8e2f02a44941988a379825fc0f8b48');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','7a8e2f02a44941988a379825fc0f8b48');
INSERT INTO "params" VALUES('env.kernels','0.19.3','7a8e2f02a44941988a379825fc0f8b48');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','7a8e2f02a44941988a379825fc0f8b48');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','7a8e2f02a44941988a379825fc0f8b48');
INSERT INTO "params" VALUES('env.threads','1','7a8e2f02a44941988a379825fc0f8b48');
INSERT INTO "params" VALUES('env.probe','cpu-1','7a8e2f02a44941988a379825fc0f8b48');
INSERT INTO "params" VALUES('config.compile','false','4d4f4a933f954f99ba5300323fd039a3');
INSERT INTO "params" VALUES('config.device','cpu','4d4f4a933f954f99ba5300323fd039a3');
INSERT INTO "params" VALUES('config.dtype','bfloat16','4d4f4a933f954f99ba5300323fd039a3');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','4d4f4a933f954f99ba5300323fd039a3');
INSERT INTO "params" VALUES('config.enable_profiler','false','4d4f4a933f954f99ba5300323fd039a3');
INSERT INTO "params" VALUES('config.model_type','linear','4d4f4a933f954f99ba5300323fd039a3');
INSERT INTO "params" VALUES('config.samples','2','4d4f4a933f954f99ba5300323fd039a3');
INSERT INTO "params" VALUES('config.seed','0','4d4f4a933f954f99ba5300323fd039a3');
INSERT INTO "params" VALUES('config.shapes','2x64x64','4d4f4a933f954f99ba5300323fd039a3');
INSERT INTO "params" VALUES('config.sparsity','none','4d4f4a933f954f99ba5300323fd039a3');
INSERT INTO "params" VALUES('config.threads','1','4d4f4a933f954f99ba5300323fd039a3');
INSERT INTO "params" VALUES('config.timeout','600','4d4f4a933f954f99ba5300323fd039a3');
INSERT INTO "params" VALUES('config.warmup','1','4d4f4a933f954f99ba5300323fd039a3');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','4d4f4a933f954f99ba5300323fd039a3');
INSERT INTO "params" VALUES('env.benchtrack','0.1.0','4d4f4a933f954f99ba5300323fd039a3');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','4d4f4a933f954f99ba5300323fd039a3');
INSERT INTO "params" VALUES('env.cpu_cores','2','4d4f4a933f954f99ba5300323fd039a3');
INSERT INTO "params" VALUES('env.cpu_model','Intel(R) Xeon(R) Processor @ 2.00GHz (family 6, model 85)','4d4f4a933f954f99ba5300323fd039a3');
INSERT INTO "params" VALUES('env.host','host','4d4f4a933f954f99ba5300323fd039a3');
INSERT INTO "params" VALUES('env.kernels','0.19.3','4d4f4a933f954f99ba5300323fd039a3');
INSERT INTO "params" VALUES('env.numpy','2.4.6','4d4f4a933f954f99ba5300323fd039a3');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','4d4f4a933f954f99ba5300323fd039a3');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','4d4f4a933f954f99ba5300323fd039a3');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','4d4f4a933f954f99ba5300323fd039a3');
INSERT INTO "params" VALUES('env.probe','cpu-1','4d4f4a933f954f99ba5300323fd039a3');
INSERT INTO "params" VALUES('env.python','3.11.7','4d4f4a933f954f99ba5300323fd039a3');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','4d4f4a933f954f99ba5300323fd039a3');
INSERT INTO "params" VALUES('env.ram_mib','24103','4d4f4a933f954f99ba5300323fd039a3');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','4d4f4a933f954f99ba5300323fd039a3');
INSERT INTO "params" VALUES('env.threads','1','4d4f4a933f954f99ba5300323fd039a3');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','4d4f4a933f954f99ba5300323fd039a3');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','4d4f4a933f954f99ba5300323fd039a3');
INSERT INTO "params" VALUES('env.torchao','0.18.0','4d4f4a933f954f99ba5300323fd039a3');
INSERT INTO "params" VALUES('env.transformers','5.27.1','4d4f4a933f954f99ba5300323fd039a3');
INSERT INTO "params" VALUES('config.model_type','linear','15a6c3c5416740448b64d714c619225f');
INSERT INTO "params" VALUES('config.shapes','2x64x64','15a6c3c5416740448b64d714c619225f');
INSERT INTO "params" VALUES('config.quant','none','15a6c3c5416740448b64d714c619225f');
INSERT INTO "params" VALUES('config.sparsity','none','15a6c3c5416740448b64d714c619225f');
INSERT INTO "params" VALUES('config.dtype','float32','15a6c3c5416740448b64d714c619225f');
INSERT INTO "params" VALUES('config.compile','false','15a6c3c5416740448b64d714c619225f');
INSERT INTO "params" VALUES('config.device','cpu','15a6c3c5416740448b64d714c619225f');
INSERT INTO "params" VALUES('config.threads','1','15a6c3c5416740448b64d714c619225f');
INSERT INTO "params" VALUES('config.samples','2','15a6c3c5416740448b64d714c619225f');
INSERT INTO "params" VALUES('config.warmup','1','15a6c3c5416740448b64d714c619225f');
INSERT INTO "params" VALUES('config.seed','0','15a6c3c5416740448b64d714c619225f');
INSERT INTO "params" VALUES('config.timeout','600','15a6c3c5416740448b64d714c619225f');
INSERT INTO "params" VALUES('config.enable_profiler','false','15a6c3c5416740448b64d714c619225f');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','15a6c3c5416740448b64d714c619225f');
INSERT INTO "params" VALUES('env.benchtrack','0.1.0','15a6c3c5416740448b64d714c619225f');
INSERT INTO "params" VALUES('env.host','host','15a6c3c5416740448b64d714c619225f');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','15a6c3c5416740448b64d714c619225f');
INSERT INTO "params" VALUES('env.cpu_model','Intel(R) Xeon(R) Processor @ 2.00GHz (family 6, model 85)','15a6c3c5416740448b64d714c619225f');
INSERT INTO "params" VALUES('env.cpu_cores','2','15a6c3c5416740448b64d714c619225f');
INSERT INTO "params" VALUES('env.ram_mib','24103','15a6c3c5416740448b64d714c619225f');
INSERT INTO "params" VALUES('env.python','3.11.7','15a6c3c5416740448b64d714c619225f');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','15a6c3c5416740448b64d714c619225f');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','15a6c3c5416740448b64d714c619225f');
INSERT INTO "params" VALUES('env.transformers','5.27.1','15a6c3c5416740448b64d714c619225f');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','15a6c3c5416740448b64d714c619225f');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','15a6c3c5416740448b64d714c619225f');
INSERT INTO "params" VALUES('env.torchao','0.18.0','15a6c3c5416740448b64d714c619225f');
INSERT INTO "params" VALUES('env.numpy','2.4.6','15a6c3c5416740448b64d714c619225f');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','15a6c3c5416740448b64d714c619225f');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','15a6c3c5416740448b64d714c619225f');
INSERT INTO "params" VALUES('env.kernels','0.19.3','15a6c3c5416740448b64d714c619225f');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','15a6c3c5416740448b64d714c619225f');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','15a6c3c5416740448b64d714c619225f');
INSERT INTO "params" VALUES('env.threads','1','15a6c3c5416740448b64d714c619225f');
INSERT INTO "params" VALUES('env.probe','cpu-1','15a6c3c5416740448b64d714c619225f');
INSERT INTO "params" VALUES('config.model_type','linear','62e4f97ce41748bbb056739a8915819b');
INSERT INTO "params" VALUES('config.shapes','4x64x64','62e4f97ce41748bbb056739a8915819b');
INSERT INTO "params" VALUES('config.quant','none','62e4f97ce41748bbb056739a8915819b');
INSERT INTO "params" VALUES('config.sparsity','none','62e4f97ce41748bbb056739a8915819b');
INSERT INTO "params" VALUES('config.dtype','bfloat16','62e4f97ce41748bbb056739a8915819b');
INSERT INTO "params" VALUES('config.compile','false','62e4f97ce41748bbb056739a8915819b');
INSERT INTO "params" VALUES('config.device','cpu','62e4f97ce41748bbb056739a8915819b');
INSERT INTO "params" VALUES('config.threads','1','62e4f97ce41748bbb056739a8915819b');
INSERT INTO "params" VALUES('config.samples','2','62e4f97ce41748bbb056739a8915819b');
INSERT INTO "params" VALUES('config.warmup','1','62e4f97ce41748bbb056739a8915819b');
INSERT INTO "params" VALUES('config.seed','0','62e4f97ce41748bbb056739a8915819b');
INSERT INTO "params" VALUES('config.timeout','600','62e4f97ce41748bbb056739a8915819b');
INSERT INTO "params" VALUES('config.enable_profiler','false','62e4f97ce41748bbb056739a8915819b');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','62e4f97ce41748bbb056739a8915819b');
INSERT INTO "params" VALUES('env.benchtrack','0.1.0','62e4f97ce41748bbb056739a8915819b');
INSERT INTO "params" VALUES('env.host','host','62e4f97ce41748bbb056739a8915819b');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','62e4f97ce41748bbb056739a8915819b');
INSERT INTO "params" VALUES('env.cpu_model','Intel(R) Xeon(R) Processor @ 2.00GHz (family 6, model 85)','62e4f97ce41748bbb056739a8915819b');
INSERT INTO "params" VALUES('env.cpu_cores','2','62e4f97ce41748bbb056739a8915819b');
INSERT INTO "params" VALUES('env.ram_mib','24103','62e4f97ce41748bbb056739a8915819b');
INSERT INTO "params" VALUES('env.python','3.11.7','62e4f97ce41748bbb056739a8915819b');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','62e4f97ce41748bbb056739a8915819b');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','62e4f97ce41748bbb056739a8915819b');
INSERT INTO "params" VALUES('env.transformers','5.27.1','62e4f97ce41748bbb056739a8915819b');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','62e4f97ce41748bbb056739a8915819b');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','62e4f97ce41748bbb056739a8915819b');
INSERT INTO "params" VALUES('env.torchao','0.18.0','62e4f97ce41748bbb056739a8915819b');
INSERT INTO "params" VALUES('env.numpy','2.4.6','62e4f97ce41748bbb056739a8915819b');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','62e4f97ce41748bbb056739a8915819b');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','62e4f97ce41748bbb056739a8915819b');
INSERT INTO "params" VALUES('env.kernels','0.19.3','62e4f97ce41748bbb056739a8915819b');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','62e4f97ce41748bbb056739a8915819b');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','62e4f97ce41748bbb056739a8915819b');
INSERT INTO "params" VALUES('env.threads','1','62e4f97ce41748bbb056739a8915819b');
INSERT INTO "params" VALUES('env.probe','cpu-1','62e4f97ce41748bbb056739a8915819b');
INSERT INTO "params" VALUES('config.model_type','linear','3d6e30ad197745359c57fff4a1b74f5e');
INSERT INTO "params" VALUES('config.shapes','4x64x64','3d6e30ad197745359c57fff4a1b74f5e');
INSERT INTO "params" VALUES('config.quant','int8wo','3d6e30ad197745359c57fff4a1b74f5e');
INSERT INTO "params" VALUES('config.sparsity','none','3d6e30ad197745359c57fff4a1b74f5e');
INSERT INTO "params" VALUES('config.dtype','bfloat16','3d6e30ad197745359c57fff4a1b74f5e');
INSERT INTO "params" VALUES('config.compile','false','3d6e30ad197745359c57fff4a1b74f5e');
INSERT INTO "params" VALUES('config.device','cpu','3d6e30ad197745359c57fff4a1b74f5e');
INSERT INTO "params" VALUES('config.threads','1','3d6e30ad197745359c57fff4a1b74f5e');
INSERT INTO "params" VALUES('config.samples','2','3d6e30ad197745359c57fff4a1b74f5e');
INSERT INTO "params" VALUES('config.warmup','1','3d6e30ad197745359c57fff4a1b74f5e');
INSERT INTO "params" VALUES('config.seed','0','3d6e30ad197745359c57fff4a1b74f5e');
INSERT INTO "params" VALUES('config.timeout','600','3d6e30ad197745359c57fff4a1b74f5e');
INSERT INTO "params" VALUES('config.enable_profiler','false','3d6e30ad197745359c57fff4a1b74f5e');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','3d6e30ad197745359c57fff4a1b74f5e');
INSERT INTO "params" VALUES('env.benchtrack','0.1.0','3d6e30ad197745359c57fff4a1b74f5e');
INSERT INTO "params" VALUES('env.host','host','3d6e30ad197745359c57fff4a1b74f5e');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','3d6e30ad197745359c57fff4a1b74f5e');
INSERT INTO "params" VALUES('env.cpu_model','Intel(R) Xeon(R) Processor @ 2.00GHz (family 6, model 85)','3d6e30ad197745359c57fff4a1b74f5e');
INSERT INTO "params" VALUES('env.cpu_cores','2','3d6e30ad197745359c57fff4a1b74f5e');
INSERT INTO "params" VALUES('env.ram_mib','24103','3d6e30ad197745359c57fff4a1b74f5e');
INSERT INTO "params" VALUES('env.python','3.11.7','3d6e30ad197745359c57fff4a1b74f5e');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','3d6e30ad197745359c57fff4a1b74f5e');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','3d6e30ad197745359c57fff4a1b74f5e');
INSERT INTO "params" VALUES('env.transformers','5.27.1','3d6e30ad197745359c57fff4a1b74f5e');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','3d6e30ad197745359c57fff4a1b74f5e');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','3d6e30ad197745359c57fff4a1b74f5e');
INSERT INTO "params" VALUES('env.torchao','0.18.0','3d6e30ad197745359c57fff4a1b74f5e');
INSERT INTO "params" VALUES('env.numpy','2.4.6','3d6e30ad197745359c57fff4a1b74f5e');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','3d6e30ad197745359c57fff4a1b74f5e');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','3d6e30ad197745359c57fff4a1b74f5e');
INSERT INTO "params" VALUES('env.kernels','0.19.3','3d6e30ad197745359c57fff4a1b74f5e');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','3d6e30ad197745359c57fff4a1b74f5e');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','3d6e30ad197745359c57fff4a1b74f5e');
INSERT INTO "params" VALUES('env.threads','1','3d6e30ad197745359c57fff4a1b74f5e');
INSERT INTO "params" VALUES('env.probe','cpu-1','3d6e30ad197745359c57fff4a1b74f5e');
INSERT INTO "params" VALUES('config.compile','false','afdb654d524e44518f1e405e4e1be43a');
INSERT INTO "params" VALUES('config.device','cpu','afdb654d524e44518f1e405e4e1be43a');
INSERT INTO "params" VALUES('config.dtype','bfloat16','afdb654d524e44518f1e405e4e1be43a');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','afdb654d524e44518f1e405e4e1be43a');
INSERT INTO "params" VALUES('config.enable_profiler','false','afdb654d524e44518f1e405e4e1be43a');
INSERT INTO "params" VALUES('config.model_type','linear','afdb654d524e44518f1e405e4e1be43a');
INSERT INTO "params" VALUES('config.samples','2','afdb654d524e44518f1e405e4e1be43a');
INSERT INTO "params" VALUES('config.seed','0','afdb654d524e44518f1e405e4e1be43a');
INSERT INTO "params" VALUES('config.shapes','4x64x64','afdb654d524e44518f1e405e4e1be43a');
INSERT INTO "params" VALUES('config.sparsity','none','afdb654d524e44518f1e405e4e1be43a');
INSERT INTO "params" VALUES('config.threads','1','afdb654d524e44518f1e405e4e1be43a');
INSERT INTO "params" VALUES('config.timeout','600','afdb654d524e44518f1e405e4e1be43a');
INSERT INTO "params" VALUES('config.warmup','1','afdb654d524e44518f1e405e4e1be43a');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','afdb654d524e44518f1e405e4e1be43a');
INSERT INTO "params" VALUES('env.benchtrack','0.1.0','afdb654d524e44518f1e405e4e1be43a');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','afdb654d524e44518f1e405e4e1be43a');
INSERT INTO "params" VALUES('env.cpu_cores','2','afdb654d524e44518f1e405e4e1be43a');
INSERT INTO "params" VALUES('env.cpu_model','Intel(R) Xeon(R) Processor @ 2.00GHz (family 6, model 85)','afdb654d524e44518f1e405e4e1be43a');
INSERT INTO "params" VALUES('env.host','host','afdb654d524e44518f1e405e4e1be43a');
INSERT INTO "params" VALUES('env.kernels','0.19.3','afdb654d524e44518f1e405e4e1be43a');
INSERT INTO "params" VALUES('env.numpy','2.4.6','afdb654d524e44518f1e405e4e1be43a');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','afdb654d524e44518f1e405e4e1be43a');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','afdb654d524e44518f1e405e4e1be43a');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','afdb654d524e44518f1e405e4e1be43a');
INSERT INTO "params" VALUES('env.probe','cpu-1','afdb654d524e44518f1e405e4e1be43a');
INSERT INTO "params" VALUES('env.python','3.11.7','afdb654d524e44518f1e405e4e1be43a');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','afdb654d524e44518f1e405e4e1be43a');
INSERT INTO "params" VALUES('env.ram_mib','24103','afdb654d524e44518f1e405e4e1be43a');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','afdb654d524e44518f1e405e4e1be43a');
INSERT INTO "params" VALUES('env.threads','1','afdb654d524e44518f1e405e4e1be43a');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','afdb654d524e44518f1e405e4e1be43a');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','afdb654d524e44518f1e405e4e1be43a');
INSERT INTO "params" VALUES('env.torchao','0.18.0','afdb654d524e44518f1e405e4e1be43a');
INSERT INTO "params" VALUES('env.transformers','5.27.1','afdb654d524e44518f1e405e4e1be43a');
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
INSERT INTO "runs" VALUES('8a7d58b682de4828892d0e96943d8604','sleeper.py device=cpu threads=1 ms=12 and 1 more','UNKNOWN','','','root','FINISHED',1798216187512,1798216190717,'','active','{folder}/mlruns/1/8a7d58b682de4828892d0e96943d8604/artifacts',1,NULL);
INSERT INTO "runs" VALUES('f84f3c1a3c4c4ccbab9dfba12dc9c719','sleeper.py device=cpu threads=1 ms=12','UNKNOWN','','','root','FINISHED',1798216187512,1798216190717,'','active','{folder}/mlruns/1/f84f3c1a3c4c4ccbab9dfba12dc9c719/artifacts',1,NULL);
INSERT INTO "runs" VALUES('26c29310c1da43b4a988a50a1b57a37b','sleeper.py device=cpu threads=1 ms=36','UNKNOWN','','','root','FINISHED',1798216187512,1798216190717,'','active','{folder}/mlruns/1/26c29310c1da43b4a988a50a1b57a37b/artifacts',1,NULL);
INSERT INTO "runs" VALUES('6e665dc4d40c4d4bb4b7a18ba483ddc7','distilgpt2 none dtype=bfloat16 device=cpu threads=1 and 1 more','UNKNOWN','','','root','FINISHED',1798216203325,1798216231595,'','active','{folder}/mlruns/1/6e665dc4d40c4d4bb4b7a18ba483ddc7/artifacts',1,NULL);
INSERT INTO "runs" VALUES('39c42b4e44424478989e67a6c6cb74aa','distilgpt2 none dtype=bfloat16 device=cpu threads=1','UNKNOWN','','','root','FINISHED',1798216203325,1798216231595,'','active','{folder}/mlruns/1/39c42b4e44424478989e67a6c6cb74aa/artifacts',1,NULL);
INSERT INTO "runs" VALUES('9126247adee44d3dbb9ae091e9540d4c','distilgpt2 none dtype=float32 device=cpu threads=1','UNKNOWN','','','root','FINISHED',1798216203325,1798216231595,'','active','{folder}/mlruns/1/9126247adee44d3dbb9ae091e9540d4c/artifacts',1,NULL);
INSERT INTO "runs" VALUES('c6f2bc2958a84aa28a245ca1e5501aa1','linear baseline compile=false device=cpu threads=1 and 1 more','UNKNOWN','','','root','FINISHED',1798216248329,1798216254201,'','active','{folder}/mlruns/1/c6f2bc2958a84aa28a245ca1e5501aa1/artifacts',1,NULL);
INSERT INTO "runs" VALUES('f0872a27352d417c8afbfc3fc5b2951f','linear baseline compile=false device=cpu threads=1','UNKNOWN','','','root','FINISHED',1798216248329,1798216254201,'','active','{folder}/mlruns/1/f0872a27352d417c8afbfc3fc5b2951f/artifacts',1,NULL);
INSERT INTO "runs" VALUES('748f499190364a77bbf050ff7f9e2ede','linear int8wo compile=false device=cpu threads=1','UNKNOWN','','','root','FINISHED',1798216248329,1798216254201,'','active','{folder}/mlruns/1/748f499190364a77bbf050ff7f9e2ede/artifacts',1,NULL);
INSERT INTO "runs" VALUES('5060d645a0724fbc873754db27a6d1af','training.py mode=train device=cpu threads=1 and 1 more','UNKNOWN','','','root','FINISHED',1798216271893,1798216279580,'','active','{folder}/mlruns/1/5060d645a0724fbc873754db27a6d1af/artifacts',1,NULL);
INSERT INTO "runs" VALUES('f41862786aec465087e81d0de4f6d2c5','training.py mode=train device=cpu threads=1','UNKNOWN','','','root','FINISHED',1798216271893,1798216279580,'','active','{folder}/mlruns/1/f41862786aec465087e81d0de4f6d2c5/artifacts',1,NULL);
INSERT INTO "runs" VALUES('373d6fe9ac87466495cd103847e95d9f','training.py mode=inference device=cpu threads=1','UNKNOWN','','','root','FINISHED',1798216271893,1798216279580,'','active','{folder}/mlruns/1/373d6fe9ac87466495cd103847e95d9f/artifacts',1,NULL);
INSERT INTO "runs" VALUES('c024e938f8a64e67ab6235326e0f3085','training.py optimizer=adamw device=cpu threads=1 and 1 more','UNKNOWN','','','root','FINISHED',1798216293062,1798216297723,'','active','{folder}/mlruns/1/c024e938f8a64e67ab6235326e0f3085/artifacts',1,NULL);
INSERT INTO "runs" VALUES('9135cea891e54222a03581b5108e58d4','training.py optimizer=adamw device=cpu threads=1','UNKNOWN','','','root','FINISHED',1798216293062,1798216297723,'','active','{folder}/mlruns/1/9135cea891e54222a03581b5108e58d4/artifacts',1,NULL);
INSERT INTO "runs" VALUES('86db0b2bba3e4b2a854af34e389e554a','training.py optimizer=sgd device=cpu threads=1','UNKNOWN','','','root','FINISHED',1798216293062,1798216297723,'','active','{folder}/mlruns/1/86db0b2bba3e4b2a854af34e389e554a/artifacts',1,NULL);
INSERT INTO "runs" VALUES('da39c86ac4264b86ba1a4e932160a06d','backend.py device=cpu threads=1 and 1 more','UNKNOWN','','','root','FINISHED',1798216314878,1798216322350,'','active','{folder}/mlruns/1/da39c86ac4264b86ba1a4e932160a06d/artifacts',1,NULL);
INSERT INTO "runs" VALUES('7831428a209b4db59447ddc3503e61d6','backend.py device=cpu threads=1','UNKNOWN','','','root','FINISHED',1798216314878,1798216322350,'','active','{folder}/mlruns/1/7831428a209b4db59447ddc3503e61d6/artifacts',1,NULL);
INSERT INTO "runs" VALUES('5115155b087d4eb2bc0ef3181a30934d','backend.py device=cpu threads=2','UNKNOWN','','','root','FINISHED',1798216314878,1798216322350,'','active','{folder}/mlruns/1/5115155b087d4eb2bc0ef3181a30934d/artifacts',1,NULL);
INSERT INTO "runs" VALUES('d545b9da3d58447c8b7d86048a8c33c0','nightly','UNKNOWN','','','root','FINISHED',1798216339319,1798216356462,'','active','{folder}/mlruns/1/d545b9da3d58447c8b7d86048a8c33c0/artifacts',1,NULL);
INSERT INTO "runs" VALUES('4d4f4a933f954f99ba5300323fd039a3','linear baseline compile=false device=cpu threads=1 and 1 more','UNKNOWN','','','root','FINISHED',1798216339433,1798216347681,'','active','{folder}/mlruns/1/4d4f4a933f954f99ba5300323fd039a3/artifacts',1,NULL);
INSERT INTO "runs" VALUES('319a2da2ffe047f9959efa60e5ab7eb1','linear baseline compile=false device=cpu threads=1','UNKNOWN','','','root','FINISHED',1798216339433,1798216347681,'','active','{folder}/mlruns/1/319a2da2ffe047f9959efa60e5ab7eb1/artifacts',1,NULL);
INSERT INTO "runs" VALUES('7a8e2f02a44941988a379825fc0f8b48','linear int8wo compile=false device=cpu threads=1','UNKNOWN','','','root','FINISHED',1798216339433,1798216347681,'','active','{folder}/mlruns/1/7a8e2f02a44941988a379825fc0f8b48/artifacts',1,NULL);
INSERT INTO "runs" VALUES('15a6c3c5416740448b64d714c619225f','linear baseline dtype=float32 compile=false device=cpu threads=1','UNKNOWN','','','root','FINISHED',1798216350325,1798216356283,'','active','{folder}/mlruns/1/15a6c3c5416740448b64d714c619225f/artifacts',1,NULL);
INSERT INTO "runs" VALUES('5b83115fdbd24953a3c3e86d6781db58','waiting','UNKNOWN','','','root','RUNNING',1798216364211,NULL,'','active','{folder}/mlruns/1/5b83115fdbd24953a3c3e86d6781db58/artifacts',1,NULL);
INSERT INTO "runs" VALUES('afdb654d524e44518f1e405e4e1be43a','linear baseline compile=false device=cpu threads=1 and 1 more','UNKNOWN','','','root','FINISHED',1798216364364,1798216373713,'','active','{folder}/mlruns/1/afdb654d524e44518f1e405e4e1be43a/artifacts',1,NULL);
INSERT INTO "runs" VALUES('62e4f97ce41748bbb056739a8915819b','linear baseline compile=false device=cpu threads=1','UNKNOWN','','','root','FINISHED',1798216364364,1798216373713,'','active','{folder}/mlruns/1/62e4f97ce41748bbb056739a8915819b/artifacts',1,NULL);
INSERT INTO "runs" VALUES('3d6e30ad197745359c57fff4a1b74f5e','linear int8wo compile=false device=cpu threads=1','UNKNOWN','','','root','FINISHED',1798216364364,1798216373713,'','active','{folder}/mlruns/1/3d6e30ad197745359c57fff4a1b74f5e/artifacts',1,NULL);
INSERT INTO "runs" VALUES('e1a6a21fba12405cb1a5450715e53e36','linear baseline compile=false device=cpu threads=1','UNKNOWN','','','root','RUNNING',1798216386451,NULL,'','active','{folder}/mlruns/1/e1a6a21fba12405cb1a5450715e53e36/artifacts',1,NULL);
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
INSERT INTO "tags" VALUES('benchtrack.key','ad0ce6badd7b46f8bae288ffca0e2d7e','8a7d58b682de4828892d0e96943d8604');
INSERT INTO "tags" VALUES('benchtrack.workload','custom','8a7d58b682de4828892d0e96943d8604');
INSERT INTO "tags" VALUES('benchtrack.invocation','ad0ce6badd7b46f8bae288ffca0e2d7e','8a7d58b682de4828892d0e96943d8604');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/custom.json','8a7d58b682de4828892d0e96943d8604');
INSERT INTO "tags" VALUES('mlflow.user','root','8a7d58b682de4828892d0e96943d8604');
INSERT INTO "tags" VALUES('benchtrack.role','parent','8a7d58b682de4828892d0e96943d8604');
INSERT INTO "tags" VALUES('benchtrack.state','finished','8a7d58b682de4828892d0e96943d8604');
INSERT INTO "tags" VALUES('mlflow.runName','sleeper.py device=cpu threads=1 ms=12 and 1 more','8a7d58b682de4828892d0e96943d8604');
INSERT INTO "tags" VALUES('benchtrack.key','ad0ce6badd7b46f8bae288ffca0e2d7e-0','f84f3c1a3c4c4ccbab9dfba12dc9c719');
INSERT INTO "tags" VALUES('benchtrack.workload','custom','f84f3c1a3c4c4ccbab9dfba12dc9c719');
INSERT INTO "tags" VALUES('benchtrack.invocation','ad0ce6badd7b46f8bae288ffca0e2d7e','f84f3c1a3c4c4ccbab9dfba12dc9c719');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/custom.json','f84f3c1a3c4c4ccbab9dfba12dc9c719');
INSERT INTO "tags" VALUES('mlflow.user','root','f84f3c1a3c4c4ccbab9dfba12dc9c719');
INSERT INTO "tags" VALUES('mlflow.parentRunId','8a7d58b682de4828892d0e96943d8604','f84f3c1a3c4c4ccbab9dfba12dc9c719');
INSERT INTO "tags" VALUES('benchtrack.role','variant','f84f3c1a3c4c4ccbab9dfba12dc9c719');
INSERT INTO "tags" VALUES('benchtrack.position','0','f84f3c1a3c4c4ccbab9dfba12dc9c719');
INSERT INTO "tags" VALUES('benchtrack.settings','301432f51096f8b3','f84f3c1a3c4c4ccbab9dfba12dc9c719');
INSERT INTO "tags" VALUES('benchtrack.state','finished','f84f3c1a3c4c4ccbab9dfba12dc9c719');
INSERT INTO "tags" VALUES('mlflow.runName','sleeper.py device=cpu threads=1 ms=12','f84f3c1a3c4c4ccbab9dfba12dc9c719');
INSERT INTO "tags" VALUES('benchtrack.key','ad0ce6badd7b46f8bae288ffca0e2d7e-1','26c29310c1da43b4a988a50a1b57a37b');
INSERT INTO "tags" VALUES('benchtrack.workload','custom','26c29310c1da43b4a988a50a1b57a37b');
INSERT INTO "tags" VALUES('benchtrack.invocation','ad0ce6badd7b46f8bae288ffca0e2d7e','26c29310c1da43b4a988a50a1b57a37b');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/custom.json','26c29310c1da43b4a988a50a1b57a37b');
INSERT INTO "tags" VALUES('mlflow.user','root','26c29310c1da43b4a988a50a1b57a37b');
INSERT INTO "tags" VALUES('mlflow.parentRunId','8a7d58b682de4828892d0e96943d8604','26c29310c1da43b4a988a50a1b57a37b');
INSERT INTO "tags" VALUES('benchtrack.role','variant','26c29310c1da43b4a988a50a1b57a37b');
INSERT INTO "tags" VALUES('benchtrack.position','1','26c29310c1da43b4a988a50a1b57a37b');
INSERT INTO "tags" VALUES('benchtrack.settings','48bf9b229a92b7b5','26c29310c1da43b4a988a50a1b57a37b');
INSERT INTO "tags" VALUES('benchtrack.state','finished','26c29310c1da43b4a988a50a1b57a37b');
INSERT INTO "tags" VALUES('mlflow.runName','sleeper.py device=cpu threads=1 ms=36','26c29310c1da43b4a988a50a1b57a37b');
INSERT INTO "tags" VALUES('mlflow.note.content','### sleeper.py device=cpu threads=1 ms=12 (f84f3c1a)

- **method** custom on cpu, 1 thread; 2 rounds of 2 samples; ± is the 95% interval

| case ​|status ​|latency_ms ​|peak_memory_mib |
|---|---|--:|--:|
| default ​|ok ​|12.2 ±3% ​|0.131 |

To repeat it:

```
benchtrack run custom --target={folder}/sleeper.py:build --device=cpu --threads=1 --samples=2 --warmup=1 --set=ms=12 --rounds=2
```
','f84f3c1a3c4c4ccbab9dfba12dc9c719');
INSERT INTO "tags" VALUES('mlflow.note.content','### sleeper.py device=cpu threads=1 ms=36 (26c29310)

- **method** custom on cpu, 1 thread; 2 rounds of 2 samples; ± is the 95% interval

| case ​|status ​|latency_ms ​|peak_memory_mib |
|---|---|--:|--:|
| default ​|ok ​|36.2 ±0% ​|0.131 |

To repeat it:

```
benchtrack run custom --target={folder}/sleeper.py:build --device=cpu --threads=1 --samples=2 --warmup=1 --set=ms=36 --rounds=2
```
','26c29310c1da43b4a988a50a1b57a37b');
INSERT INTO "tags" VALUES('mlflow.note.content','### sleeper.py device=cpu threads=1 ms=12 (f84f3c1a)

- **method** custom on cpu, 1 thread; 2 rounds of 2 samples; ± is the 95% interval

| case ​|status ​|latency_ms ​|peak_memory_mib |
|---|---|--:|--:|
| default ​|ok ​|12.2 ±3% ​|0.131 |

### sleeper.py device=cpu threads=1 ms=36 (26c29310)

- **method** custom on cpu, 1 thread; 2 rounds of 2 samples; ± is the 95% interval

| case ​|status ​|latency_ms ​|peak_memory_mib |
|---|---|--:|--:|
| default ​|ok ​|36.2 ±0% ​|0.131 |

### sleeper.py device=cpu threads=1 ms=36: 2.97x slower

- **baseline** sleeper.py device=cpu threads=1 ms=12 (f84f3c1a)
- **candidate** sleeper.py device=cpu threads=1 ms=36 (26c29310)
- **differs** config.set.ms: 12 -> 36
- **method** 2 rounds, taking turns; 95% intervals, margin 2%

| case ​|metric ​|baseline ​|candidate ​|speedup [interval] ​|verdict |
|---|---|--:|--:|---|---|
| default ​|latency_ms ​|12.2 ​|36.2 ​|0.34x [0.33, 0.35] ​|worse |
|  ​|peak_memory_mib ​|0.131 ​|0.131 ​|&#45; ​|same |

To repeat each variant:

```
benchtrack run custom --target={folder}/sleeper.py:build --device=cpu --threads=1 --samples=2 --warmup=1 --set=ms=12 --rounds=2
benchtrack run custom --target={folder}/sleeper.py:build --device=cpu --threads=1 --samples=2 --warmup=1 --set=ms=36 --rounds=2
```
','8a7d58b682de4828892d0e96943d8604');
INSERT INTO "tags" VALUES('benchtrack.tag.custom','1798216190717 custom','f84f3c1a3c4c4ccbab9dfba12dc9c719');
INSERT INTO "tags" VALUES('benchtrack.tag.custom','1798216190717 custom','26c29310c1da43b4a988a50a1b57a37b');
INSERT INTO "tags" VALUES('benchtrack.key','76f5fa03b7de48839a21d4709d178a62','6e665dc4d40c4d4bb4b7a18ba483ddc7');
INSERT INTO "tags" VALUES('benchtrack.workload','inference','6e665dc4d40c4d4bb4b7a18ba483ddc7');
INSERT INTO "tags" VALUES('benchtrack.invocation','76f5fa03b7de48839a21d4709d178a62','6e665dc4d40c4d4bb4b7a18ba483ddc7');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/inference.json','6e665dc4d40c4d4bb4b7a18ba483ddc7');
INSERT INTO "tags" VALUES('mlflow.user','root','6e665dc4d40c4d4bb4b7a18ba483ddc7');
INSERT INTO "tags" VALUES('benchtrack.role','parent','6e665dc4d40c4d4bb4b7a18ba483ddc7');
INSERT INTO "tags" VALUES('benchtrack.state','finished','6e665dc4d40c4d4bb4b7a18ba483ddc7');
INSERT INTO "tags" VALUES('mlflow.runName','distilgpt2 none dtype=bfloat16 device=cpu threads=1 and 1 more','6e665dc4d40c4d4bb4b7a18ba483ddc7');
INSERT INTO "tags" VALUES('benchtrack.key','76f5fa03b7de48839a21d4709d178a62-0','39c42b4e44424478989e67a6c6cb74aa');
INSERT INTO "tags" VALUES('benchtrack.workload','inference','39c42b4e44424478989e67a6c6cb74aa');
INSERT INTO "tags" VALUES('benchtrack.invocation','76f5fa03b7de48839a21d4709d178a62','39c42b4e44424478989e67a6c6cb74aa');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/inference.json','39c42b4e44424478989e67a6c6cb74aa');
INSERT INTO "tags" VALUES('mlflow.user','root','39c42b4e44424478989e67a6c6cb74aa');
INSERT INTO "tags" VALUES('mlflow.parentRunId','6e665dc4d40c4d4bb4b7a18ba483ddc7','39c42b4e44424478989e67a6c6cb74aa');
INSERT INTO "tags" VALUES('benchtrack.role','variant','39c42b4e44424478989e67a6c6cb74aa');
INSERT INTO "tags" VALUES('benchtrack.position','0','39c42b4e44424478989e67a6c6cb74aa');
INSERT INTO "tags" VALUES('benchtrack.settings','ad9642aff1939ae7','39c42b4e44424478989e67a6c6cb74aa');
INSERT INTO "tags" VALUES('benchtrack.state','finished','39c42b4e44424478989e67a6c6cb74aa');
INSERT INTO "tags" VALUES('mlflow.runName','distilgpt2 none dtype=bfloat16 device=cpu threads=1','39c42b4e44424478989e67a6c6cb74aa');
INSERT INTO "tags" VALUES('benchtrack.key','76f5fa03b7de48839a21d4709d178a62-1','9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "tags" VALUES('benchtrack.workload','inference','9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "tags" VALUES('benchtrack.invocation','76f5fa03b7de48839a21d4709d178a62','9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/inference.json','9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "tags" VALUES('mlflow.user','root','9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "tags" VALUES('mlflow.parentRunId','6e665dc4d40c4d4bb4b7a18ba483ddc7','9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "tags" VALUES('benchtrack.role','variant','9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "tags" VALUES('benchtrack.position','1','9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "tags" VALUES('benchtrack.settings','62afeefdefdbc9c3','9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "tags" VALUES('benchtrack.state','finished','9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "tags" VALUES('mlflow.runName','distilgpt2 none dtype=float32 device=cpu threads=1','9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "tags" VALUES('mlflow.note.content','### distilgpt2 none dtype=bfloat16 device=cpu threads=1 (39c42b4e)

- **method** inference on cpu, 1 thread; 2 rounds of 2 samples; ± is the 95% interval

| case ​|status ​|total_ms ​|ttft_ms ​|decode_tokens_per_s ​|peak_memory_mib |
|---|---|--:|--:|--:|--:|
| ctx8-b1 ​|ok ​|228.3 ±16% ​|121.0 ±9% ​|18.7 ±50% ​|163.4 |
| ctx16-b1 ​|ok ​|263.9 ±48% ​|168.6 ±88% ​|21.0 ±4% ​|164.7 |

- **run** weights_mib 156.2, perplexity 49.3, load_s 0.695

To repeat it:

```
benchtrack run inference --model=distilbert/distilgpt2 --cache=dynamic --context-lengths=8,16 --batch-sizes=1 --max-new-tokens=3 --quality-text={folder}/text.txt --device=cpu --threads=1 --samples=2 --rounds=2
```
','39c42b4e44424478989e67a6c6cb74aa');
INSERT INTO "tags" VALUES('mlflow.note.content','### distilgpt2 none dtype=float32 device=cpu threads=1 (9126247a)

- **method** inference on cpu, 1 thread; 2 rounds of 2 samples; ± is the 95% interval

| case ​|status ​|total_ms ​|ttft_ms ​|decode_tokens_per_s ​|peak_memory_mib |
|---|---|--:|--:|--:|--:|
| ctx8-b1 ​|ok ​|191.7 ±9% ​|83.8 ±66% ​|18.6 ±34% ​|317.9 |
| ctx16-b1 ​|ok ​|204.2 ±4% ​|97.9 ±5% ​|18.8 ±4% ​|319.1 |

- **run** weights_mib 312.5, perplexity 47.1, load_s 1.01

To repeat it:

```
benchtrack run inference --model=distilbert/distilgpt2 --dtype=float32 --cache=dynamic --context-lengths=8,16 --batch-sizes=1 --max-new-tokens=3 --quality-text={folder}/text.txt --device=cpu --threads=1 --samples=2 --rounds=2
```
','9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "tags" VALUES('mlflow.note.content','### distilgpt2 none dtype=bfloat16 device=cpu threads=1 (39c42b4e)

- **method** inference on cpu, 1 thread; 2 rounds of 2 samples; ± is the 95% interval

| case ​|status ​|total_ms ​|ttft_ms ​|decode_tokens_per_s ​|peak_memory_mib |
|---|---|--:|--:|--:|--:|
| ctx8-b1 ​|ok ​|228.3 ±16% ​|121.0 ±9% ​|18.7 ±50% ​|163.4 |
| ctx16-b1 ​|ok ​|263.9 ±48% ​|168.6 ±88% ​|21.0 ±4% ​|164.7 |

- **run** weights_mib 156.2, perplexity 49.3, load_s 0.695

### distilgpt2 none dtype=float32 device=cpu threads=1 (9126247a)

- **method** inference on cpu, 1 thread; 2 rounds of 2 samples; ± is the 95% interval

| case ​|status ​|total_ms ​|ttft_ms ​|decode_tokens_per_s ​|peak_memory_mib |
|---|---|--:|--:|--:|--:|
| ctx8-b1 ​|ok ​|191.7 ±9% ​|83.8 ±66% ​|18.6 ±34% ​|317.9 |
| ctx16-b1 ​|ok ​|204.2 ±4% ​|97.9 ±5% ​|18.8 ±4% ​|319.1 |

- **run** weights_mib 312.5, perplexity 47.1, load_s 1.01

### distilgpt2 none dtype=float32 device=cpu threads=1: 1.24x faster, worse in decode_tokens_per_s, 100% larger, 94% more peak memory, perplexity -4%, top-1 agreement 88.2%

- **baseline** distilgpt2 none dtype=bfloat16 device=cpu threads=1 (39c42b4e)
- **candidate** distilgpt2 none dtype=float32 device=cpu threads=1 (9126247a)
- **differs** config.dtype: bfloat16 -> float32
- **method** 2 rounds, taking turns; 95% intervals, margin 2%

| case ​|metric ​|baseline ​|candidate ​|speedup [interval] ​|verdict |
|---|---|--:|--:|---|---|
| ctx8-b1 ​|total_ms ​|228.3 ​|191.7 ​|1.19x [0.94, 1.50] ​|unclear (&#126;3 rounds) |
|  ​|ttft_ms ​|121.0 ​|83.8 ​|1.44x [0.95, 2.19] ​|unclear (&#126;3 rounds) |
|  ​|decode_tokens_per_s ​|18.7 ​|18.6 ​|1.00x [0.89, 1.12] ​|unclear (&#126;5 rounds) |
|  ​|peak_memory_mib ​|163.4 ​|317.9 ​|0.51x [0.49, 0.54] ​|worse |
| ctx16-b1 ​|total_ms ​|263.9 ​|204.2 ​|1.29x [0.84, 1.99] ​|unclear (&#126;3 rounds) |
|  ​|ttft_ms ​|168.6 ​|97.9 ​|1.72x [0.87, 3.40] ​|unclear (&#126;3 rounds) |
|  ​|decode_tokens_per_s ​|21.0 ​|18.8 ​|0.89x [0.89, 0.90] ​|worse |
|  ​|peak_memory_mib ​|164.7 ​|319.1 ​|0.52x [0.50, 0.54] ​|worse |
| geomean ​|total_ms ​|245.4 ​|197.9 ​|1.24x [1.12, 1.37] ​|better |
|  ​|ttft_ms ​|142.8 ​|90.6 ​|1.58x [1.38, 1.80] ​|better |
|  ​|decode_tokens_per_s ​|19.8 ​|18.7 ​|0.95x [0.89, 1.00] ​|unclear (&#126;3 rounds) |
|  ​|peak_memory_mib ​|164.1 ​|318.5 ​|0.52x [0.49, 0.54] ​|worse |
| run ​|weights_mib ​|156.2 ​|312.5 ​|0.50x ​|worse |
|  ​|perplexity ​|49.3 ​|47.1 ​|1.05x ​|better |
|  ​|top1_agreement ​|100.0% ​|88.2% ​|0.88x ​|worse |

- **note** &#126;N rounds: about how many would settle that row; use --rounds N, or --precision 1%

To repeat each variant:

```
benchtrack run inference --model=distilbert/distilgpt2 --cache=dynamic --context-lengths=8,16 --batch-sizes=1 --max-new-tokens=3 --quality-text={folder}/text.txt --device=cpu --threads=1 --samples=2 --rounds=2
benchtrack run inference --model=distilbert/distilgpt2 --dtype=float32 --cache=dynamic --context-lengths=8,16 --batch-sizes=1 --max-new-tokens=3 --quality-text={folder}/text.txt --device=cpu --threads=1 --samples=2 --rounds=2
```
','6e665dc4d40c4d4bb4b7a18ba483ddc7');
INSERT INTO "tags" VALUES('benchtrack.tag.inference','1798216231595 inference','39c42b4e44424478989e67a6c6cb74aa');
INSERT INTO "tags" VALUES('benchtrack.tag.inference','1798216231595 inference','9126247adee44d3dbb9ae091e9540d4c');
INSERT INTO "tags" VALUES('benchtrack.key','5f801afe7f324cb5aa106a3d1aed1dac','c6f2bc2958a84aa28a245ca1e5501aa1');
INSERT INTO "tags" VALUES('benchtrack.workload','microbench','c6f2bc2958a84aa28a245ca1e5501aa1');
INSERT INTO "tags" VALUES('benchtrack.invocation','5f801afe7f324cb5aa106a3d1aed1dac','c6f2bc2958a84aa28a245ca1e5501aa1');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/microbench.json','c6f2bc2958a84aa28a245ca1e5501aa1');
INSERT INTO "tags" VALUES('mlflow.user','root','c6f2bc2958a84aa28a245ca1e5501aa1');
INSERT INTO "tags" VALUES('benchtrack.role','parent','c6f2bc2958a84aa28a245ca1e5501aa1');
INSERT INTO "tags" VALUES('benchtrack.state','finished','c6f2bc2958a84aa28a245ca1e5501aa1');
INSERT INTO "tags" VALUES('mlflow.runName','linear baseline compile=false device=cpu threads=1 and 1 more','c6f2bc2958a84aa28a245ca1e5501aa1');
INSERT INTO "tags" VALUES('benchtrack.key','5f801afe7f324cb5aa106a3d1aed1dac-0','f0872a27352d417c8afbfc3fc5b2951f');
INSERT INTO "tags" VALUES('benchtrack.workload','microbench','f0872a27352d417c8afbfc3fc5b2951f');
INSERT INTO "tags" VALUES('benchtrack.invocation','5f801afe7f324cb5aa106a3d1aed1dac','f0872a27352d417c8afbfc3fc5b2951f');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/microbench.json','f0872a27352d417c8afbfc3fc5b2951f');
INSERT INTO "tags" VALUES('mlflow.user','root','f0872a27352d417c8afbfc3fc5b2951f');
INSERT INTO "tags" VALUES('mlflow.parentRunId','c6f2bc2958a84aa28a245ca1e5501aa1','f0872a27352d417c8afbfc3fc5b2951f');
INSERT INTO "tags" VALUES('benchtrack.role','variant','f0872a27352d417c8afbfc3fc5b2951f');
INSERT INTO "tags" VALUES('benchtrack.position','0','f0872a27352d417c8afbfc3fc5b2951f');
INSERT INTO "tags" VALUES('benchtrack.settings','6d1676009ac209ab','f0872a27352d417c8afbfc3fc5b2951f');
INSERT INTO "tags" VALUES('benchtrack.state','finished','f0872a27352d417c8afbfc3fc5b2951f');
INSERT INTO "tags" VALUES('mlflow.runName','linear baseline compile=false device=cpu threads=1','f0872a27352d417c8afbfc3fc5b2951f');
INSERT INTO "tags" VALUES('benchtrack.key','5f801afe7f324cb5aa106a3d1aed1dac-1','748f499190364a77bbf050ff7f9e2ede');
INSERT INTO "tags" VALUES('benchtrack.workload','microbench','748f499190364a77bbf050ff7f9e2ede');
INSERT INTO "tags" VALUES('benchtrack.invocation','5f801afe7f324cb5aa106a3d1aed1dac','748f499190364a77bbf050ff7f9e2ede');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/microbench.json','748f499190364a77bbf050ff7f9e2ede');
INSERT INTO "tags" VALUES('mlflow.user','root','748f499190364a77bbf050ff7f9e2ede');
INSERT INTO "tags" VALUES('mlflow.parentRunId','c6f2bc2958a84aa28a245ca1e5501aa1','748f499190364a77bbf050ff7f9e2ede');
INSERT INTO "tags" VALUES('benchtrack.role','variant','748f499190364a77bbf050ff7f9e2ede');
INSERT INTO "tags" VALUES('benchtrack.position','1','748f499190364a77bbf050ff7f9e2ede');
INSERT INTO "tags" VALUES('benchtrack.settings','cb5e7c39b2deece0','748f499190364a77bbf050ff7f9e2ede');
INSERT INTO "tags" VALUES('benchtrack.state','finished','748f499190364a77bbf050ff7f9e2ede');
INSERT INTO "tags" VALUES('mlflow.runName','linear int8wo compile=false device=cpu threads=1','748f499190364a77bbf050ff7f9e2ede');
INSERT INTO "tags" VALUES('mlflow.note.content','### linear baseline compile=false device=cpu threads=1 (f0872a27)

linear, bfloat16 on cpu, 1 thread; speedups with 95% intervals, SQNR in dB, MiB of weights

| shape ​|recipe ​|mode ​|ms ​|over the baseline ​|over eager ​|SQNR ​|MiB |
|---|---|---|--:|---|---|--:|--:|
| 1x64x64 ​|baseline ​|eager ​|0.0292 ​|&#45; ​| ​|&#45; ​|0.00781 |
| 16x64x64 ​|baseline ​|eager ​|0.106 ​|&#45; ​| ​|&#45; ​|0.00781 |

- **note** the weights of 1x64x64, 16x64x64 fit in the 35.75 MiB cache; a real model''s would come from memory

To repeat it:

```
benchtrack run microbench --shapes=1x64x64,16x64x64 --quant=none --compile=false --device=cpu --threads=1 --samples=2 --warmup=1 --rounds=2
```
','f0872a27352d417c8afbfc3fc5b2951f');
INSERT INTO "tags" VALUES('mlflow.note.content','### linear int8wo compile=false device=cpu threads=1 (748f4991)

linear, bfloat16 on cpu, 1 thread; speedups with 95% intervals, SQNR in dB, MiB of weights

| shape ​|recipe ​|mode ​|ms ​|over the baseline ​|over eager ​|SQNR ​|MiB |
|---|---|---|--:|---|---|--:|--:|
| 1x64x64 ​|int8wo ​|eager ​|0.105 ​|0.28x [0.15, 0.51] ​| ​|46.1 ​|0.00421 |
| 16x64x64 ​|int8wo ​|eager ​|0.190 ​|0.56x [0.069, 4.46] ​| ​|46.0 ​|0.00421 |

- **note** the weights of 1x64x64, 16x64x64 fit in the 35.75 MiB cache; a real model''s would come from memory

To repeat it:

```
benchtrack run microbench --shapes=1x64x64,16x64x64 --quant=int8wo --compile=false --device=cpu --threads=1 --samples=2 --warmup=1 --rounds=2
```
','748f499190364a77bbf050ff7f9e2ede');
INSERT INTO "tags" VALUES('mlflow.note.content','### linear baseline compile=false device=cpu threads=1 and 1 more

linear, bfloat16 on cpu, 1 thread; speedups with 95% intervals, SQNR in dB, MiB of weights

| shape ​|recipe ​|mode ​|ms ​|over the baseline ​|over eager ​|SQNR ​|MiB |
|---|---|---|--:|---|---|--:|--:|
| 1x64x64 ​|baseline ​|eager ​|0.0292 ​|&#45; ​| ​|&#45; ​|0.00781 |
|  ​|int8wo ​|eager ​|0.105 ​|0.28x [0.15, 0.51] ​| ​|46.1 ​|0.00421 |
| 16x64x64 ​|baseline ​|eager ​|0.106 ​|&#45; ​| ​|&#45; ​|0.00781 |
|  ​|int8wo ​|eager ​|0.190 ​|0.56x [0.069, 4.46] ​| ​|46.0 ​|0.00421 |

- **note** the weights of 1x64x64, 16x64x64 fit in the 35.75 MiB cache; a real model''s would come from memory

To repeat each variant:

```
benchtrack run microbench --shapes=1x64x64,16x64x64 --quant=none --compile=false --device=cpu --threads=1 --samples=2 --warmup=1 --rounds=2
benchtrack run microbench --shapes=1x64x64,16x64x64 --quant=int8wo --compile=false --device=cpu --threads=1 --samples=2 --warmup=1 --rounds=2
```
','c6f2bc2958a84aa28a245ca1e5501aa1');
INSERT INTO "tags" VALUES('benchtrack.tag.microbench','1798216254201 microbench','f0872a27352d417c8afbfc3fc5b2951f');
INSERT INTO "tags" VALUES('benchtrack.tag.microbench','1798216254201 microbench','748f499190364a77bbf050ff7f9e2ede');
INSERT INTO "tags" VALUES('benchtrack.key','283b60bf8df54ac3881f1892f8af48bd','5060d645a0724fbc873754db27a6d1af');
INSERT INTO "tags" VALUES('benchtrack.workload','profile','5060d645a0724fbc873754db27a6d1af');
INSERT INTO "tags" VALUES('benchtrack.invocation','283b60bf8df54ac3881f1892f8af48bd','5060d645a0724fbc873754db27a6d1af');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/profile.json','5060d645a0724fbc873754db27a6d1af');
INSERT INTO "tags" VALUES('mlflow.user','root','5060d645a0724fbc873754db27a6d1af');
INSERT INTO "tags" VALUES('benchtrack.role','parent','5060d645a0724fbc873754db27a6d1af');
INSERT INTO "tags" VALUES('benchtrack.state','finished','5060d645a0724fbc873754db27a6d1af');
INSERT INTO "tags" VALUES('mlflow.runName','training.py mode=train device=cpu threads=1 and 1 more','5060d645a0724fbc873754db27a6d1af');
INSERT INTO "tags" VALUES('benchtrack.key','283b60bf8df54ac3881f1892f8af48bd-0','f41862786aec465087e81d0de4f6d2c5');
INSERT INTO "tags" VALUES('benchtrack.workload','profile','f41862786aec465087e81d0de4f6d2c5');
INSERT INTO "tags" VALUES('benchtrack.invocation','283b60bf8df54ac3881f1892f8af48bd','f41862786aec465087e81d0de4f6d2c5');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/profile.json','f41862786aec465087e81d0de4f6d2c5');
INSERT INTO "tags" VALUES('mlflow.user','root','f41862786aec465087e81d0de4f6d2c5');
INSERT INTO "tags" VALUES('mlflow.parentRunId','5060d645a0724fbc873754db27a6d1af','f41862786aec465087e81d0de4f6d2c5');
INSERT INTO "tags" VALUES('benchtrack.role','variant','f41862786aec465087e81d0de4f6d2c5');
INSERT INTO "tags" VALUES('benchtrack.position','0','f41862786aec465087e81d0de4f6d2c5');
INSERT INTO "tags" VALUES('benchtrack.settings','80f5ab71928bbba0','f41862786aec465087e81d0de4f6d2c5');
INSERT INTO "tags" VALUES('benchtrack.state','finished','f41862786aec465087e81d0de4f6d2c5');
INSERT INTO "tags" VALUES('mlflow.runName','training.py mode=train device=cpu threads=1','f41862786aec465087e81d0de4f6d2c5');
INSERT INTO "tags" VALUES('benchtrack.key','283b60bf8df54ac3881f1892f8af48bd-1','373d6fe9ac87466495cd103847e95d9f');
INSERT INTO "tags" VALUES('benchtrack.workload','profile','373d6fe9ac87466495cd103847e95d9f');
INSERT INTO "tags" VALUES('benchtrack.invocation','283b60bf8df54ac3881f1892f8af48bd','373d6fe9ac87466495cd103847e95d9f');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/profile.json','373d6fe9ac87466495cd103847e95d9f');
INSERT INTO "tags" VALUES('mlflow.user','root','373d6fe9ac87466495cd103847e95d9f');
INSERT INTO "tags" VALUES('mlflow.parentRunId','5060d645a0724fbc873754db27a6d1af','373d6fe9ac87466495cd103847e95d9f');
INSERT INTO "tags" VALUES('benchtrack.role','variant','373d6fe9ac87466495cd103847e95d9f');
INSERT INTO "tags" VALUES('benchtrack.position','1','373d6fe9ac87466495cd103847e95d9f');
INSERT INTO "tags" VALUES('benchtrack.settings','ca4cf15ccdc2f13b','373d6fe9ac87466495cd103847e95d9f');
INSERT INTO "tags" VALUES('benchtrack.state','finished','373d6fe9ac87466495cd103847e95d9f');
INSERT INTO "tags" VALUES('mlflow.runName','training.py mode=inference device=cpu threads=1','373d6fe9ac87466495cd103847e95d9f');
INSERT INTO "tags" VALUES('mlflow.loggedArtifacts','[{"path": "profile/default/operators.table.json", "type": "table"}]','f41862786aec465087e81d0de4f6d2c5');
INSERT INTO "tags" VALUES('mlflow.note.content','### training.py mode=train device=cpu threads=1 (f4186278)

- **method** profile on cpu, 1 thread; 2 rounds of 2 samples; ± is the 95% interval

| case ​|status ​|metric ​|value |
|---|---|---|--:|
| default ​|ok ​|forward_ms ​|0.878 ±75% |
|  ​| ​|forward_backward_ms ​|2.51 ±158% |
|  ​| ​|samples_per_s ​|36,440 ±75% |
|  ​| ​|gflops_per_s ​|20.9 ±158% |
|  ​| ​|flops_per_step ​|52,363,264 |
|  ​| ​|peak_memory_mib ​|4.45 |
|  ​| ​|tensor_peak_mib ​|3.26 |

default: self time on cpu for each of 5 profiled iterations

| operator ​|self ms ​|share ​|calls |
|---|--:|--:|--:|
| aten::mm ​|6.42 ​|66.7% ​|3 |
| aten::addmm ​|1.78 ​|18.4% ​|2 |
| aten::t ​|0.512 ​|5.3% ​|9 |
| aten::fill&#95; ​|0.171 ​|1.8% ​|3 |
| autograd:&#58;engine:&#58;evaluate_function: AddmmBackward0 ​|0.0694 ​|0.7% ​|2 |
| aten::sum ​|0.0677 ​|0.7% ​|2 |
| AddmmBackward0 ​|0.0521 ​|0.5% ​|2 |
| aten::&#95;log_softmax ​|0.0401 ​|0.4% ​|1 |
| aten::threshold_backward ​|0.0393 ​|0.4% ​|1 |
| aten::transpose ​|0.0386 ​|0.4% ​|9 |
| aten::clamp_min ​|0.0350 ​|0.4% ​|1 |
| aten::copy&#95; ​|0.0341 ​|0.4% ​|2 |
| aten::as_strided ​|0.0309 ​|0.3% ​|11 |
| torch:&#58;autograd::AccumulateGrad ​|0.0249 ​|0.3% ​|4 |
| aten::relu ​|0.0230 ​|0.2% ​|1 |
| aten::nll_loss_forward ​|0.0227 ​|0.2% ​|1 |
| autograd:&#58;engine:&#58;evaluate_function: torch:&#58;autograd::AccumulateGrad ​|0.0202 ​|0.2% ​|4 |
| aten::linear ​|0.0188 ​|0.2% ​|2 |
| aten::view ​|0.0186 ​|0.2% ​|2 |
| aten::nll_loss_backward ​|0.0184 ​|0.2% ​|1 |

default: the same time by module

| module ​|ms ​|share |
|---|--:|--:|
| Linear ​|9.25 ​|96.0% |
| other ​|0.263 ​|2.7% |
| ReLU ​|0.122 ​|1.3% |

- **run** parameters 407,050, weights_mib 1.55

To repeat it:

```
benchtrack run profile --target={folder}/examples/training.py:build --device=cpu --threads=1 --samples=2 --enable-memory-profiler=false --rounds=2
```
','f41862786aec465087e81d0de4f6d2c5');
INSERT INTO "tags" VALUES('mlflow.loggedArtifacts','[{"path": "profile/default/operators.table.json", "type": "table"}]','373d6fe9ac87466495cd103847e95d9f');
INSERT INTO "tags" VALUES('mlflow.note.content','### training.py mode=inference device=cpu threads=1 (373d6fe9)

- **method** profile on cpu, 1 thread; 2 rounds of 2 samples; ± is the 95% interval

| case ​|status ​|metric ​|value |
|---|---|---|--:|
| default ​|ok ​|forward_ms ​|0.967 ±151% |
|  ​| ​|samples_per_s ​|33,086 ±151% |
|  ​| ​|gflops_per_s ​|26.9 ±151% |
|  ​| ​|flops_per_step ​|26,017,792 |
|  ​| ​|peak_memory_mib ​|2.42 |
|  ​| ​|tensor_peak_mib ​|1.77 |

default: self time on cpu for each of 5 profiled iterations

| operator ​|self ms ​|share ​|calls |
|---|--:|--:|--:|
| aten::addmm ​|0.700 ​|78.4% ​|2 |
| aten::clamp_min ​|0.0786 ​|8.8% ​|1 |
| aten::copy&#95; ​|0.0538 ​|6.0% ​|2 |
| aten::t ​|0.0151 ​|1.7% ​|2 |
| aten::linear ​|0.0125 ​|1.4% ​|2 |
| aten::transpose ​|0.00962 ​|1.1% ​|2 |
| aten::as_strided ​|0.00869 ​|1.0% ​|4 |
| aten::relu ​|0.00661 ​|0.7% ​|1 |
| aten::expand ​|0.00602 ​|0.7% ​|2 |
| aten::resolve_conj ​|0.00228 ​|0.3% ​|4 |

default: the same time by module

| module ​|ms ​|share |
|---|--:|--:|
| Linear ​|0.808 ​|90.5% |
| ReLU ​|0.0852 ​|9.5% |

- **run** parameters 407,050, weights_mib 1.55

To repeat it:

```
benchtrack run profile --target={folder}/examples/training.py:build --mode=inference --device=cpu --threads=1 --samples=2 --enable-memory-profiler=false --rounds=2
```
','373d6fe9ac87466495cd103847e95d9f');
INSERT INTO "tags" VALUES('mlflow.note.content','### training.py mode=train device=cpu threads=1 (f4186278)

- **method** profile on cpu, 1 thread; 2 rounds of 2 samples; ± is the 95% interval

| case ​|status ​|metric ​|value |
|---|---|---|--:|
| default ​|ok ​|forward_ms ​|0.878 ±75% |
|  ​| ​|forward_backward_ms ​|2.51 ±158% |
|  ​| ​|samples_per_s ​|36,440 ±75% |
|  ​| ​|gflops_per_s ​|20.9 ±158% |
|  ​| ​|flops_per_step ​|52,363,264 |
|  ​| ​|peak_memory_mib ​|4.45 |
|  ​| ​|tensor_peak_mib ​|3.26 |

default: self time on cpu for each of 5 profiled iterations

| operator ​|self ms ​|share ​|calls |
|---|--:|--:|--:|
| aten::mm ​|6.42 ​|66.7% ​|3 |
| aten::addmm ​|1.78 ​|18.4% ​|2 |
| aten::t ​|0.512 ​|5.3% ​|9 |
| aten::fill&#95; ​|0.171 ​|1.8% ​|3 |
| autograd:&#58;engine:&#58;evaluate_function: AddmmBackward0 ​|0.0694 ​|0.7% ​|2 |
| aten::sum ​|0.0677 ​|0.7% ​|2 |
| AddmmBackward0 ​|0.0521 ​|0.5% ​|2 |
| aten::&#95;log_softmax ​|0.0401 ​|0.4% ​|1 |
| aten::threshold_backward ​|0.0393 ​|0.4% ​|1 |
| aten::transpose ​|0.0386 ​|0.4% ​|9 |
| aten::clamp_min ​|0.0350 ​|0.4% ​|1 |
| aten::copy&#95; ​|0.0341 ​|0.4% ​|2 |
| aten::as_strided ​|0.0309 ​|0.3% ​|11 |
| torch:&#58;autograd::AccumulateGrad ​|0.0249 ​|0.3% ​|4 |
| aten::relu ​|0.0230 ​|0.2% ​|1 |
| aten::nll_loss_forward ​|0.0227 ​|0.2% ​|1 |
| autograd:&#58;engine:&#58;evaluate_function: torch:&#58;autograd::AccumulateGrad ​|0.0202 ​|0.2% ​|4 |
| aten::linear ​|0.0188 ​|0.2% ​|2 |
| aten::view ​|0.0186 ​|0.2% ​|2 |
| aten::nll_loss_backward ​|0.0184 ​|0.2% ​|1 |

default: the same time by module

| module ​|ms ​|share |
|---|--:|--:|
| Linear ​|9.25 ​|96.0% |
| other ​|0.263 ​|2.7% |
| ReLU ​|0.122 ​|1.3% |

- **run** parameters 407,050, weights_mib 1.55

### training.py mode=inference device=cpu threads=1 (373d6fe9)

- **method** profile on cpu, 1 thread; 2 rounds of 2 samples; ± is the 95% interval

| case ​|status ​|metric ​|value |
|---|---|---|--:|
| default ​|ok ​|forward_ms ​|0.967 ±151% |
|  ​| ​|samples_per_s ​|33,086 ±151% |
|  ​| ​|gflops_per_s ​|26.9 ±151% |
|  ​| ​|flops_per_step ​|26,017,792 |
|  ​| ​|peak_memory_mib ​|2.42 |
|  ​| ​|tensor_peak_mib ​|1.77 |

default: self time on cpu for each of 5 profiled iterations

| operator ​|self ms ​|share ​|calls |
|---|--:|--:|--:|
| aten::addmm ​|0.700 ​|78.4% ​|2 |
| aten::clamp_min ​|0.0786 ​|8.8% ​|1 |
| aten::copy&#95; ​|0.0538 ​|6.0% ​|2 |
| aten::t ​|0.0151 ​|1.7% ​|2 |
| aten::linear ​|0.0125 ​|1.4% ​|2 |
| aten::transpose ​|0.00962 ​|1.1% ​|2 |
| aten::as_strided ​|0.00869 ​|1.0% ​|4 |
| aten::relu ​|0.00661 ​|0.7% ​|1 |
| aten::expand ​|0.00602 ​|0.7% ​|2 |
| aten::resolve_conj ​|0.00228 ​|0.3% ​|4 |

default: the same time by module

| module ​|ms ​|share |
|---|--:|--:|
| Linear ​|0.808 ​|90.5% |
| ReLU ​|0.0852 ​|9.5% |

- **run** parameters 407,050, weights_mib 1.55

### training.py mode=inference device=cpu threads=1: speed unclear (looks 1.10x slower), 46% less peak memory

- **baseline** training.py mode=train device=cpu threads=1 (f4186278)
- **candidate** training.py mode=inference device=cpu threads=1 (373d6fe9)
- **differs** config.mode: train -> inference
- **method** 2 rounds, taking turns; 95% intervals, margin 2%

| case ​|metric ​|baseline ​|candidate ​|speedup [interval] ​|verdict |
|---|---|--:|--:|---|---|
| default ​|forward_ms ​|0.878 ​|0.967 ​|0.91x [0.63, 1.30] ​|unclear, slower? (&#126;4 rounds) |
|  ​|forward_backward_ms ​|2.51 ​|&#45; ​|&#45; ​|missing |
|  ​|peak_memory_mib ​|4.45 ​|2.42 ​|1.84x [1.08, 3.14] ​|better |
| run ​|weights_mib ​|1.55 ​|1.55 ​|1.00x ​|same |

- **note** &#126;N rounds: about how many would settle that row; use --rounds N, or --precision 1%
- **note** &#45;-explain: the runs profiled different cases, passes or devices, so their operators do not compare

To repeat each variant:

```
benchtrack run profile --target={folder}/examples/training.py:build --device=cpu --threads=1 --samples=2 --enable-memory-profiler=false --rounds=2
benchtrack run profile --target={folder}/examples/training.py:build --mode=inference --device=cpu --threads=1 --samples=2 --enable-memory-profiler=false --rounds=2
```
','5060d645a0724fbc873754db27a6d1af');
INSERT INTO "tags" VALUES('benchtrack.tag.profile','1798216279580 profile','f41862786aec465087e81d0de4f6d2c5');
INSERT INTO "tags" VALUES('benchtrack.tag.profile','1798216279580 profile','373d6fe9ac87466495cd103847e95d9f');
INSERT INTO "tags" VALUES('benchtrack.key','6268c680e8cc4cc586892f918ed0cdb3','c024e938f8a64e67ab6235326e0f3085');
INSERT INTO "tags" VALUES('benchtrack.workload','train_fit','c024e938f8a64e67ab6235326e0f3085');
INSERT INTO "tags" VALUES('benchtrack.invocation','6268c680e8cc4cc586892f918ed0cdb3','c024e938f8a64e67ab6235326e0f3085');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/train_fit.json','c024e938f8a64e67ab6235326e0f3085');
INSERT INTO "tags" VALUES('mlflow.user','root','c024e938f8a64e67ab6235326e0f3085');
INSERT INTO "tags" VALUES('benchtrack.role','parent','c024e938f8a64e67ab6235326e0f3085');
INSERT INTO "tags" VALUES('benchtrack.state','finished','c024e938f8a64e67ab6235326e0f3085');
INSERT INTO "tags" VALUES('mlflow.runName','training.py optimizer=adamw device=cpu threads=1 and 1 more','c024e938f8a64e67ab6235326e0f3085');
INSERT INTO "tags" VALUES('benchtrack.key','6268c680e8cc4cc586892f918ed0cdb3-0','9135cea891e54222a03581b5108e58d4');
INSERT INTO "tags" VALUES('benchtrack.workload','train_fit','9135cea891e54222a03581b5108e58d4');
INSERT INTO "tags" VALUES('benchtrack.invocation','6268c680e8cc4cc586892f918ed0cdb3','9135cea891e54222a03581b5108e58d4');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/train_fit.json','9135cea891e54222a03581b5108e58d4');
INSERT INTO "tags" VALUES('mlflow.user','root','9135cea891e54222a03581b5108e58d4');
INSERT INTO "tags" VALUES('mlflow.parentRunId','c024e938f8a64e67ab6235326e0f3085','9135cea891e54222a03581b5108e58d4');
INSERT INTO "tags" VALUES('benchtrack.role','variant','9135cea891e54222a03581b5108e58d4');
INSERT INTO "tags" VALUES('benchtrack.position','0','9135cea891e54222a03581b5108e58d4');
INSERT INTO "tags" VALUES('benchtrack.settings','3212249ca6d8b726','9135cea891e54222a03581b5108e58d4');
INSERT INTO "tags" VALUES('benchtrack.state','finished','9135cea891e54222a03581b5108e58d4');
INSERT INTO "tags" VALUES('mlflow.runName','training.py optimizer=adamw device=cpu threads=1','9135cea891e54222a03581b5108e58d4');
INSERT INTO "tags" VALUES('benchtrack.key','6268c680e8cc4cc586892f918ed0cdb3-1','86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "tags" VALUES('benchtrack.workload','train_fit','86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "tags" VALUES('benchtrack.invocation','6268c680e8cc4cc586892f918ed0cdb3','86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/train_fit.json','86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "tags" VALUES('mlflow.user','root','86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "tags" VALUES('mlflow.parentRunId','c024e938f8a64e67ab6235326e0f3085','86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "tags" VALUES('benchtrack.role','variant','86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "tags" VALUES('benchtrack.position','1','86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "tags" VALUES('benchtrack.settings','077450ab92335095','86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "tags" VALUES('benchtrack.state','finished','86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "tags" VALUES('mlflow.runName','training.py optimizer=sgd device=cpu threads=1','86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "tags" VALUES('mlflow.note.content','### training.py optimizer=adamw device=cpu threads=1 (9135cea8)

Tensors, in MiB

| network ​|case ​|parameters ​|weights ​|gradients ​|optimizer ​|activations |
|---|---|--:|--:|--:|--:|--:|
| training.py optimizer=adamw device=cpu threads=1 ​|b8 ​|407,050 ​|1.55 ​|1.55 ​|3.11 ​|0.167 |
|  ​|b16 ​|407,050 ​|1.55 ​|1.55 ​|3.11 ​|0.334 |

For 3 epochs

| network ​|case ​|hours an epoch ​|hours in all |
|---|---|--:|--:|
| training.py optimizer=adamw device=cpu threads=1 ​|b8 ​|8.44e-06 (7.04e-06 to 1.03e-05) ​|2.53e-05 (2.11e-05 to 3.08e-05) |
|  ​|b16 ​|1.03e-05 (8.56e-06 to 1.13e-05) ​|3.08e-05 (2.57e-05 to 3.40e-05) |

Training on cpu

| network ​|case ​|step_ms ​|data_wait_ms ​|peak_memory_mib ​|of MiB ​|fits |
|---|---|--:|--:|--:|--:|---|
| training.py optimizer=adamw device=cpu threads=1 ​|b8 ​|6.82 ​|0.629 ​|10.1 ​|23,282 ​|yes |
|  ​|b16 ​|8.27 ​|0.840 ​|10.2 ​|23,267 ​|yes |

To repeat it:

```
benchtrack run train_fit --target={folder}/examples/training.py:build --batch-size=8,16 --optimizer=adamw --epochs=3 --device=cpu --threads=1 --samples=2 --warmup=1 --rounds=2
```
','9135cea891e54222a03581b5108e58d4');
INSERT INTO "tags" VALUES('mlflow.note.content','### training.py optimizer=sgd device=cpu threads=1 (86db0b2b)

Tensors, in MiB

| network ​|case ​|parameters ​|weights ​|gradients ​|optimizer ​|activations |
|---|---|--:|--:|--:|--:|--:|
| training.py optimizer=sgd device=cpu threads=1 ​|b8 ​|407,050 ​|1.55 ​|1.55 ​|1.55 ​|0.167 |
|  ​|b16 ​|407,050 ​|1.55 ​|1.55 ​|1.55 ​|0.334 |

For 3 epochs

| network ​|case ​|hours an epoch ​|hours in all |
|---|---|--:|--:|
| training.py optimizer=sgd device=cpu threads=1 ​|b8 ​|6.13e-06 (5.22e-06 to 7.13e-06) ​|1.84e-05 (1.57e-05 to 2.14e-05) |
|  ​|b16 ​|8.60e-06 (6.56e-06 to 1.00e-05) ​|2.58e-05 (1.97e-05 to 3.00e-05) |

Training on cpu

| network ​|case ​|step_ms ​|data_wait_ms ​|peak_memory_mib ​|of MiB ​|fits |
|---|---|--:|--:|--:|--:|---|
| training.py optimizer=sgd device=cpu threads=1 ​|b8 ​|4.78 ​|0.608 ​|8.46 ​|23,270 ​|yes |
|  ​|b16 ​|6.66 ​|0.864 ​|8.66 ​|23,270 ​|yes |

To repeat it:

```
benchtrack run train_fit --target={folder}/examples/training.py:build --batch-size=8,16 --optimizer=sgd --epochs=3 --device=cpu --threads=1 --samples=2 --warmup=1 --rounds=2
```
','86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "tags" VALUES('mlflow.note.content','### training.py optimizer=adamw device=cpu threads=1 and 1 more

Tensors, in MiB

| network ​|case ​|parameters ​|weights ​|gradients ​|optimizer ​|activations |
|---|---|--:|--:|--:|--:|--:|
| training.py optimizer=adamw device=cpu threads=1 ​|b8 ​|407,050 ​|1.55 ​|1.55 ​|3.11 ​|0.167 |
|  ​|b16 ​|407,050 ​|1.55 ​|1.55 ​|3.11 ​|0.334 |
| training.py optimizer=sgd device=cpu threads=1 ​|b8 ​|407,050 ​|1.55 ​|1.55 ​|1.55 ​|0.167 |
|  ​|b16 ​|407,050 ​|1.55 ​|1.55 ​|1.55 ​|0.334 |

For 3 epochs

| network ​|case ​|hours an epoch ​|hours in all |
|---|---|--:|--:|
| training.py optimizer=adamw device=cpu threads=1 ​|b8 ​|8.44e-06 (7.04e-06 to 1.03e-05) ​|2.53e-05 (2.11e-05 to 3.08e-05) |
|  ​|b16 ​|1.03e-05 (8.56e-06 to 1.13e-05) ​|3.08e-05 (2.57e-05 to 3.40e-05) |
| training.py optimizer=sgd device=cpu threads=1 ​|b8 ​|6.13e-06 (5.22e-06 to 7.13e-06) ​|1.84e-05 (1.57e-05 to 2.14e-05) |
|  ​|b16 ​|8.60e-06 (6.56e-06 to 1.00e-05) ​|2.58e-05 (1.97e-05 to 3.00e-05) |

Training on cpu

| network ​|case ​|step_ms ​|data_wait_ms ​|peak_memory_mib ​|of MiB ​|fits |
|---|---|--:|--:|--:|--:|---|
| training.py optimizer=adamw device=cpu threads=1 ​|b8 ​|6.82 ​|0.629 ​|10.1 ​|23,282 ​|yes |
|  ​|b16 ​|8.27 ​|0.840 ​|10.2 ​|23,267 ​|yes |
| training.py optimizer=sgd device=cpu threads=1 ​|b8 ​|4.78 ​|0.608 ​|8.46 ​|23,270 ​|yes |
|  ​|b16 ​|6.66 ​|0.864 ​|8.66 ​|23,270 ​|yes |

### training.py optimizer=sgd device=cpu threads=1: speed unclear (looks 1.33x faster), 16% less peak memory

- **baseline** training.py optimizer=adamw device=cpu threads=1 (9135cea8)
- **candidate** training.py optimizer=sgd device=cpu threads=1 (86db0b2b)
- **differs** config.optimizer: adamw -> sgd
- **method** 2 rounds, alternating whole processes; 95% intervals, margin 2%

| case ​|metric ​|baseline ​|candidate ​|speedup [interval] ​|verdict |
|---|---|--:|--:|---|---|
| b8 ​|step_ms ​|6.82 ​|4.78 ​|1.43x [0.51, 4.00] ​|unclear (&#126;3 rounds) |
|  ​|peak_memory_mib ​|10.1 ​|8.46 ​|1.19x [1.05, 1.35] ​|better |
| b16 ​|step_ms ​|8.27 ​|6.66 ​|1.24x [0.038, 40.39] ​|unclear (&#126;18 rounds) |
|  ​|peak_memory_mib ​|10.2 ​|8.66 ​|1.18x [1.05, 1.33] ​|better |
| geomean ​|step_ms ​|7.51 ​|5.64 ​|1.33x [0.39, 4.53] ​|unclear (&#126;4 rounds) |
|  ​|peak_memory_mib ​|10.1 ​|8.56 ​|1.19x [1.05, 1.34] ​|better |

- **note** &#126;N rounds: about how many would settle that row; use --rounds N, or --precision 1%

To repeat each variant:

```
benchtrack run train_fit --target={folder}/examples/training.py:build --batch-size=8,16 --optimizer=adamw --epochs=3 --device=cpu --threads=1 --samples=2 --warmup=1 --rounds=2
benchtrack run train_fit --target={folder}/examples/training.py:build --batch-size=8,16 --optimizer=sgd --epochs=3 --device=cpu --threads=1 --samples=2 --warmup=1 --rounds=2
```
','c024e938f8a64e67ab6235326e0f3085');
INSERT INTO "tags" VALUES('benchtrack.tag.train_fit','1798216297723 train_fit','9135cea891e54222a03581b5108e58d4');
INSERT INTO "tags" VALUES('benchtrack.tag.train_fit','1798216297723 train_fit','86db0b2bba3e4b2a854af34e389e554a');
INSERT INTO "tags" VALUES('benchtrack.key','e631746bc85d4446ab237637572d4ac7','da39c86ac4264b86ba1a4e932160a06d');
INSERT INTO "tags" VALUES('benchtrack.workload','duplex','da39c86ac4264b86ba1a4e932160a06d');
INSERT INTO "tags" VALUES('benchtrack.invocation','e631746bc85d4446ab237637572d4ac7','da39c86ac4264b86ba1a4e932160a06d');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/duplex.json','da39c86ac4264b86ba1a4e932160a06d');
INSERT INTO "tags" VALUES('mlflow.user','root','da39c86ac4264b86ba1a4e932160a06d');
INSERT INTO "tags" VALUES('benchtrack.role','parent','da39c86ac4264b86ba1a4e932160a06d');
INSERT INTO "tags" VALUES('benchtrack.state','finished','da39c86ac4264b86ba1a4e932160a06d');
INSERT INTO "tags" VALUES('mlflow.runName','backend.py device=cpu threads=1 and 1 more','da39c86ac4264b86ba1a4e932160a06d');
INSERT INTO "tags" VALUES('benchtrack.key','e631746bc85d4446ab237637572d4ac7-0','7831428a209b4db59447ddc3503e61d6');
INSERT INTO "tags" VALUES('benchtrack.workload','duplex','7831428a209b4db59447ddc3503e61d6');
INSERT INTO "tags" VALUES('benchtrack.invocation','e631746bc85d4446ab237637572d4ac7','7831428a209b4db59447ddc3503e61d6');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/duplex.json','7831428a209b4db59447ddc3503e61d6');
INSERT INTO "tags" VALUES('mlflow.user','root','7831428a209b4db59447ddc3503e61d6');
INSERT INTO "tags" VALUES('mlflow.parentRunId','da39c86ac4264b86ba1a4e932160a06d','7831428a209b4db59447ddc3503e61d6');
INSERT INTO "tags" VALUES('benchtrack.role','variant','7831428a209b4db59447ddc3503e61d6');
INSERT INTO "tags" VALUES('benchtrack.position','0','7831428a209b4db59447ddc3503e61d6');
INSERT INTO "tags" VALUES('benchtrack.settings','64160ac731e0ac9e','7831428a209b4db59447ddc3503e61d6');
INSERT INTO "tags" VALUES('benchtrack.state','finished','7831428a209b4db59447ddc3503e61d6');
INSERT INTO "tags" VALUES('mlflow.runName','backend.py device=cpu threads=1','7831428a209b4db59447ddc3503e61d6');
INSERT INTO "tags" VALUES('benchtrack.key','e631746bc85d4446ab237637572d4ac7-1','5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "tags" VALUES('benchtrack.workload','duplex','5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "tags" VALUES('benchtrack.invocation','e631746bc85d4446ab237637572d4ac7','5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/duplex.json','5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "tags" VALUES('mlflow.user','root','5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "tags" VALUES('mlflow.parentRunId','da39c86ac4264b86ba1a4e932160a06d','5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "tags" VALUES('benchtrack.role','variant','5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "tags" VALUES('benchtrack.position','1','5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "tags" VALUES('benchtrack.settings','4083c99e74be6b6c','5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "tags" VALUES('benchtrack.state','finished','5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "tags" VALUES('mlflow.runName','backend.py device=cpu threads=2','5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "tags" VALUES('mlflow.loggedArtifacts','[{"path": "units.table.json", "type": "table"}]','7831428a209b4db59447ddc3503e61d6');
INSERT INTO "tags" VALUES('mlflow.note.content','### backend.py device=cpu threads=1 (7831428a)

backend.py device=cpu threads=1: milliseconds, over 2 rounds; decided by the schedule

| case ​|units ​|stage ​|mean ​|min ​|max ​|p50 ​|p95 |
|---|--:|---|--:|--:|--:|--:|--:|
| listen ​|6 ​|unit ​|1.34 ​|1.01 ​|1.64 ​|1.26 ​|1.63 |
|  ​| ​|  prefill ​|1.25 ​|0.947 ​|1.54 ​|1.19 ​|1.52 |
|  ​| ​|    audio_process ​|0.231 ​|0.179 ​|0.313 ​|0.215 ​|0.302 |
|  ​| ​|    audio_embed ​|1.02 ​|0.768 ​|1.27 ​|0.989 ​|1.26 |
|  ​| ​|  other ​|0.0835 ​|0.0620 ​|0.117 ​|0.0789 ​|0.112 |
| speak ​|3 ​|unit ​|1.39 ​|1.23 ​|1.56 ​|1.36 ​|1.56 |
|  ​| ​|  prefill ​|1.27 ​|1.15 ​|1.44 ​|1.21 ​|1.44 |
|  ​| ​|    audio_process ​|0.213 ​|0.196 ​|0.232 ​|0.214 ​|0.230 |
|  ​| ​|    audio_embed ​|1.05 ​|0.950 ​|1.21 ​|1.00 ​|1.21 |
|  ​| ​|  generate ​|0.00292 ​|0.00221 ​|0.00424 ​|0.00256 ​|0.00411 |
|  ​| ​|    tts ​|0.00292 ​|0.00221 ​|0.00424 ​|0.00256 ​|0.00411 |
|  ​| ​|  other ​|0.116 ​|0.0828 ​|0.188 ​|0.110 ​|0.171 |

How much longer a unit gets as the context grows, with the standard error

| case ​|ms for each unit ​|ms for each 1,000 tokens |
|---|--:|--:|
| listen ​|&#45;0.0 ±0.0 ​|&#45; |
| speak ​|&#45;0.0 ±0.0 ​|&#45; |

- **run** real_time_factor 0.00135, deadline_miss_share 0, backlog_s 0, reply_delay_ms 1,421, failed_units 0, peak_memory_mib 8.88, load_s 0.00510, init_s 1.55e-05, run_s 7.47
- **note** real-time: a unit takes 0.00 times its length, and 0% miss their deadline; the slowest stage is audio_embed, with 76% of the time

To repeat it:

```
benchtrack run duplex --max-chunks=9 --schedule=LLS --target={folder}/examples/backend.py:build --device=cpu --threads=1 --rounds=2
```
','7831428a209b4db59447ddc3503e61d6');
INSERT INTO "tags" VALUES('mlflow.loggedArtifacts','[{"path": "units.table.json", "type": "table"}]','5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "tags" VALUES('mlflow.note.content','### backend.py device=cpu threads=2 (5115155b)

backend.py device=cpu threads=2: milliseconds, over 2 rounds; decided by the schedule

| case ​|units ​|stage ​|mean ​|min ​|max ​|p50 ​|p95 |
|---|--:|---|--:|--:|--:|--:|--:|
| listen ​|6 ​|unit ​|1.53 ​|0.989 ​|3.47 ​|1.20 ​|2.81 |
|  ​| ​|  prefill ​|1.44 ​|0.915 ​|3.38 ​|1.09 ​|2.73 |
|  ​| ​|    audio_process ​|0.231 ​|0.182 ​|0.347 ​|0.216 ​|0.301 |
|  ​| ​|    audio_embed ​|1.20 ​|0.716 ​|3.15 ​|0.851 ​|2.51 |
|  ​| ​|  other ​|0.0907 ​|0.0658 ​|0.122 ​|0.0896 ​|0.117 |
| speak ​|3 ​|unit ​|1.54 ​|0.974 ​|4.04 ​|1.05 ​|3.31 |
|  ​| ​|  prefill ​|1.44 ​|0.889 ​|3.92 ​|0.959 ​|3.19 |
|  ​| ​|    audio_process ​|0.214 ​|0.172 ​|0.247 ​|0.217 ​|0.241 |
|  ​| ​|    audio_embed ​|1.22 ​|0.694 ​|3.67 ​|0.746 ​|2.95 |
|  ​| ​|  generate ​|0.00286 ​|0.00219 ​|0.00423 ​|0.00244 ​|0.00407 |
|  ​| ​|    tts ​|0.00286 ​|0.00219 ​|0.00423 ​|0.00244 ​|0.00407 |
|  ​| ​|  other ​|0.0972 ​|0.0809 ​|0.120 ​|0.0907 ​|0.118 |

How much longer a unit gets as the context grows, with the standard error

| case ​|ms for each unit ​|ms for each 1,000 tokens |
|---|--:|--:|
| listen ​|&#43;0.1 ±0.1 ​|&#45; |
| speak ​|&#45;0.3 ±0.2 ​|&#45; |

- **run** real_time_factor 0.00152, deadline_miss_share 0, backlog_s 0, reply_delay_ms 1,422, failed_units 0, peak_memory_mib 9.25, load_s 0.00554, init_s 1.61e-05, run_s 7.47
- **note** real-time: a unit takes 0.00 times its length, and 0% miss their deadline; the slowest stage is audio_embed, with 79% of the time

To repeat it:

```
benchtrack run duplex --max-chunks=9 --schedule=LLS --target={folder}/examples/backend.py:build --device=cpu --threads=2 --rounds=2
```
','5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "tags" VALUES('mlflow.note.content','### backend.py device=cpu threads=1 and 1 more

backend.py device=cpu threads=1: milliseconds, over 2 rounds; decided by the schedule

| case ​|units ​|stage ​|mean ​|min ​|max ​|p50 ​|p95 |
|---|--:|---|--:|--:|--:|--:|--:|
| listen ​|6 ​|unit ​|1.34 ​|1.01 ​|1.64 ​|1.26 ​|1.63 |
|  ​| ​|  prefill ​|1.25 ​|0.947 ​|1.54 ​|1.19 ​|1.52 |
|  ​| ​|    audio_process ​|0.231 ​|0.179 ​|0.313 ​|0.215 ​|0.302 |
|  ​| ​|    audio_embed ​|1.02 ​|0.768 ​|1.27 ​|0.989 ​|1.26 |
|  ​| ​|  other ​|0.0835 ​|0.0620 ​|0.117 ​|0.0789 ​|0.112 |
| speak ​|3 ​|unit ​|1.39 ​|1.23 ​|1.56 ​|1.36 ​|1.56 |
|  ​| ​|  prefill ​|1.27 ​|1.15 ​|1.44 ​|1.21 ​|1.44 |
|  ​| ​|    audio_process ​|0.213 ​|0.196 ​|0.232 ​|0.214 ​|0.230 |
|  ​| ​|    audio_embed ​|1.05 ​|0.950 ​|1.21 ​|1.00 ​|1.21 |
|  ​| ​|  generate ​|0.00292 ​|0.00221 ​|0.00424 ​|0.00256 ​|0.00411 |
|  ​| ​|    tts ​|0.00292 ​|0.00221 ​|0.00424 ​|0.00256 ​|0.00411 |
|  ​| ​|  other ​|0.116 ​|0.0828 ​|0.188 ​|0.110 ​|0.171 |

How much longer a unit gets as the context grows, with the standard error

| case ​|ms for each unit ​|ms for each 1,000 tokens |
|---|--:|--:|
| listen ​|&#45;0.0 ±0.0 ​|&#45; |
| speak ​|&#45;0.0 ±0.0 ​|&#45; |

backend.py device=cpu threads=2: milliseconds, over 2 rounds; decided by the schedule

| case ​|units ​|stage ​|mean ​|min ​|max ​|p50 ​|p95 |
|---|--:|---|--:|--:|--:|--:|--:|
| listen ​|6 ​|unit ​|1.53 ​|0.989 ​|3.47 ​|1.20 ​|2.81 |
|  ​| ​|  prefill ​|1.44 ​|0.915 ​|3.38 ​|1.09 ​|2.73 |
|  ​| ​|    audio_process ​|0.231 ​|0.182 ​|0.347 ​|0.216 ​|0.301 |
|  ​| ​|    audio_embed ​|1.20 ​|0.716 ​|3.15 ​|0.851 ​|2.51 |
|  ​| ​|  other ​|0.0907 ​|0.0658 ​|0.122 ​|0.0896 ​|0.117 |
| speak ​|3 ​|unit ​|1.54 ​|0.974 ​|4.04 ​|1.05 ​|3.31 |
|  ​| ​|  prefill ​|1.44 ​|0.889 ​|3.92 ​|0.959 ​|3.19 |
|  ​| ​|    audio_process ​|0.214 ​|0.172 ​|0.247 ​|0.217 ​|0.241 |
|  ​| ​|    audio_embed ​|1.22 ​|0.694 ​|3.67 ​|0.746 ​|2.95 |
|  ​| ​|  generate ​|0.00286 ​|0.00219 ​|0.00423 ​|0.00244 ​|0.00407 |
|  ​| ​|    tts ​|0.00286 ​|0.00219 ​|0.00423 ​|0.00244 ​|0.00407 |
|  ​| ​|  other ​|0.0972 ​|0.0809 ​|0.120 ​|0.0907 ​|0.118 |

How much longer a unit gets as the context grows, with the standard error

| case ​|ms for each unit ​|ms for each 1,000 tokens |
|---|--:|--:|
| listen ​|&#43;0.1 ±0.1 ​|&#45; |
| speak ​|&#45;0.3 ±0.2 ​|&#45; |

- **run** backend.py device=cpu threads=1: real_time_factor 0.00135, deadline_miss_share 0, backlog_s 0, reply_delay_ms 1,421, failed_units 0, peak_memory_mib 8.88, load_s 0.00510, init_s 1.55e-05, run_s 7.47
- **note** backend.py device=cpu threads=1: real-time: a unit takes 0.00 times its length, and 0% miss their deadline; the slowest stage is audio_embed, with 76% of the time
- **run** backend.py device=cpu threads=2: real_time_factor 0.00152, deadline_miss_share 0, backlog_s 0, reply_delay_ms 1,422, failed_units 0, peak_memory_mib 9.25, load_s 0.00554, init_s 1.61e-05, run_s 7.47
- **note** backend.py device=cpu threads=2: real-time: a unit takes 0.00 times its length, and 0% miss their deadline; the slowest stage is audio_embed, with 79% of the time

### backend.py device=cpu threads=2: speed unclear (looks 1.10x slower)

- **baseline** backend.py device=cpu threads=1 (7831428a)
- **candidate** backend.py device=cpu threads=2 (5115155b)
- **differs** config.threads: 1 -> 2
- **method** 2 rounds, taking turns; 95% intervals, margin 2%

| case ​|metric ​|baseline ​|candidate ​|speedup [interval] ​|verdict |
|---|---|--:|--:|---|---|
| listen ​|unit_mean_ms ​|1.34 ​|1.53 ​|0.87x [0.63, 1.21] ​|unclear, slower? (&#126;3 rounds) |
|  ​|unit_p95_ms ​|1.63 ​|2.81 ​|0.62x [0.15, 2.50] ​|unclear, slower? (&#126;3 rounds) |
|  ​|prefill_mean_ms ​|1.25 ​|1.44 ​|0.87x [0.61, 1.25] ​|unclear, slower? (&#126;3 rounds) |
|  ​|audio_process_mean_ms ​|0.231 ​|0.231 ​|1.00x [0.66, 1.52] ​|unclear (&#126;25 rounds) |
|  ​|audio_embed_mean_ms ​|1.02 ​|1.20 ​|0.85x [0.51, 1.41] ​|unclear, slower? (&#126;3 rounds) |
| speak ​|unit_mean_ms ​|1.39 ​|1.54 ​|0.95x [0.0095, 93.71] ​|unclear (&#126;785 rounds) |
|  ​|unit_p95_ms ​|1.56 ​|3.31 ​|0.73x [0.00017, 3.22e+03] ​|unclear, slower? (&#126;43 rounds) |
|  ​|prefill_mean_ms ​|1.27 ​|1.44 ​|0.93x [0.0059, 147] ​|unclear (&#126;468 rounds) |
|  ​|audio_process_mean_ms ​|0.213 ​|0.214 ​|0.99x [0.82, 1.20] ​|unclear (&#126;12 rounds) |
|  ​|audio_embed_mean_ms ​|1.05 ​|1.22 ​|0.93x [0.0021, 410] ​|unclear (&#126;748 rounds) |
|  ​|generate_mean_ms ​|0.00292 ​|0.00286 ​|1.02x [0.83, 1.25] ​|unclear |
|  ​|tts_mean_ms ​|0.00292 ​|0.00286 ​|1.02x [0.83, 1.25] ​|unclear |
| geomean ​|unit_mean_ms ​|1.36 ​|1.53 ​|0.91x [0.078, 10.65] ​|unclear (&#126;54 rounds) |
|  ​|unit_p95_ms ​|1.59 ​|3.05 ​|0.67x [0.02, 22.12] ​|unclear, slower? (&#126;7 rounds) |
|  ​|prefill_mean_ms ​|1.26 ​|1.44 ​|0.90x [0.06, 13.52] ​|unclear, slower? (&#126;52 rounds) |
|  ​|audio_process_mean_ms ​|0.222 ​|0.223 ​|1.00x [0.74, 1.35] ​|unclear (&#126;19 rounds) |
|  ​|audio_embed_mean_ms ​|1.04 ​|1.21 ​|0.89x [0.033, 24.07] ​|unclear, slower? (&#126;58 rounds) |
|  ​|generate_mean_ms ​|0.00292 ​|0.00286 ​|1.02x [0.83, 1.25] ​|unclear |
|  ​|tts_mean_ms ​|0.00292 ​|0.00286 ​|1.02x [0.83, 1.25] ​|unclear |
| run ​|real_time_factor ​|0.00135 ​|0.00152 ​|0.89x [0.16, 4.96] ​|unclear, slower? (&#126;17 rounds) |
|  ​|reply_delay_ms ​|1,421 ​|1,422 ​|1.00x [0.99, 1.01] ​|same |
|  ​|failed_units ​|0 ​|0 ​|&#45; ​|same |
|  ​|peak_memory_mib ​|8.88 ​|9.25 ​|0.96x [0.86, 1.08] ​|unclear |

- **note** baseline: real-time: a unit takes 0.00 times its length, and 0% miss their deadline; the slowest stage is audio_embed, with 76% of the time
- **note** candidate: real-time: a unit takes 0.00 times its length, and 0% miss their deadline; the slowest stage is audio_embed, with 79% of the time
- **note** &#126;N rounds: about how many would settle that row; use --rounds N, or --precision 1%

To repeat each variant:

```
benchtrack run duplex --max-chunks=9 --schedule=LLS --target={folder}/examples/backend.py:build --device=cpu --threads=1 --rounds=2
benchtrack run duplex --max-chunks=9 --schedule=LLS --target={folder}/examples/backend.py:build --device=cpu --threads=2 --rounds=2
```
','da39c86ac4264b86ba1a4e932160a06d');
INSERT INTO "tags" VALUES('benchtrack.tag.duplex','1798216322350 duplex','7831428a209b4db59447ddc3503e61d6');
INSERT INTO "tags" VALUES('benchtrack.tag.duplex','1798216322350 duplex','5115155b087d4eb2bc0ef3181a30934d');
INSERT INTO "tags" VALUES('benchtrack.key','93d68e4b69114857ba8c6c772e9ca4bc','d545b9da3d58447c8b7d86048a8c33c0');
INSERT INTO "tags" VALUES('benchtrack.role','suite','d545b9da3d58447c8b7d86048a8c33c0');
INSERT INTO "tags" VALUES('benchtrack.suite','93d68e4b69114857ba8c6c772e9ca4bc','d545b9da3d58447c8b7d86048a8c33c0');
INSERT INTO "tags" VALUES('benchtrack.suite_name','nightly','d545b9da3d58447c8b7d86048a8c33c0');
INSERT INTO "tags" VALUES('mlflow.user','root','d545b9da3d58447c8b7d86048a8c33c0');
INSERT INTO "tags" VALUES('benchtrack.state','finished','d545b9da3d58447c8b7d86048a8c33c0');
INSERT INTO "tags" VALUES('mlflow.runName','nightly','d545b9da3d58447c8b7d86048a8c33c0');
INSERT INTO "tags" VALUES('benchtrack.key','bd6dc51f34c0409f96359cc2837d3875','4d4f4a933f954f99ba5300323fd039a3');
INSERT INTO "tags" VALUES('benchtrack.workload','microbench','4d4f4a933f954f99ba5300323fd039a3');
INSERT INTO "tags" VALUES('benchtrack.invocation','bd6dc51f34c0409f96359cc2837d3875','4d4f4a933f954f99ba5300323fd039a3');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/.benchtrack/suites/f0f86ae76d76c7fa/1798216339319-93d68e4b69114857ba8c6c772e9ca4bc/microbench-dcac25287a97c7fb-1.json','4d4f4a933f954f99ba5300323fd039a3');
INSERT INTO "tags" VALUES('mlflow.user','root','4d4f4a933f954f99ba5300323fd039a3');
INSERT INTO "tags" VALUES('mlflow.parentRunId','d545b9da3d58447c8b7d86048a8c33c0','4d4f4a933f954f99ba5300323fd039a3');
INSERT INTO "tags" VALUES('benchtrack.suite','93d68e4b69114857ba8c6c772e9ca4bc','4d4f4a933f954f99ba5300323fd039a3');
INSERT INTO "tags" VALUES('benchtrack.suite_name','nightly','4d4f4a933f954f99ba5300323fd039a3');
INSERT INTO "tags" VALUES('benchtrack.role','parent','4d4f4a933f954f99ba5300323fd039a3');
INSERT INTO "tags" VALUES('benchtrack.state','finished','4d4f4a933f954f99ba5300323fd039a3');
INSERT INTO "tags" VALUES('mlflow.runName','linear baseline compile=false device=cpu threads=1 and 1 more','4d4f4a933f954f99ba5300323fd039a3');
INSERT INTO "tags" VALUES('benchtrack.key','bd6dc51f34c0409f96359cc2837d3875-0','319a2da2ffe047f9959efa60e5ab7eb1');
INSERT INTO "tags" VALUES('benchtrack.workload','microbench','319a2da2ffe047f9959efa60e5ab7eb1');
INSERT INTO "tags" VALUES('benchtrack.invocation','bd6dc51f34c0409f96359cc2837d3875','319a2da2ffe047f9959efa60e5ab7eb1');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/.benchtrack/suites/f0f86ae76d76c7fa/1798216339319-93d68e4b69114857ba8c6c772e9ca4bc/microbench-dcac25287a97c7fb-1.json','319a2da2ffe047f9959efa60e5ab7eb1');
INSERT INTO "tags" VALUES('mlflow.user','root','319a2da2ffe047f9959efa60e5ab7eb1');
INSERT INTO "tags" VALUES('mlflow.parentRunId','4d4f4a933f954f99ba5300323fd039a3','319a2da2ffe047f9959efa60e5ab7eb1');
INSERT INTO "tags" VALUES('benchtrack.suite','93d68e4b69114857ba8c6c772e9ca4bc','319a2da2ffe047f9959efa60e5ab7eb1');
INSERT INTO "tags" VALUES('benchtrack.suite_name','nightly','319a2da2ffe047f9959efa60e5ab7eb1');
INSERT INTO "tags" VALUES('benchtrack.role','variant','319a2da2ffe047f9959efa60e5ab7eb1');
INSERT INTO "tags" VALUES('benchtrack.position','0','319a2da2ffe047f9959efa60e5ab7eb1');
INSERT INTO "tags" VALUES('benchtrack.settings','834f5ba63181bf8a','319a2da2ffe047f9959efa60e5ab7eb1');
INSERT INTO "tags" VALUES('benchtrack.state','finished','319a2da2ffe047f9959efa60e5ab7eb1');
INSERT INTO "tags" VALUES('mlflow.runName','linear baseline compile=false device=cpu threads=1','319a2da2ffe047f9959efa60e5ab7eb1');
INSERT INTO "tags" VALUES('benchtrack.key','bd6dc51f34c0409f96359cc2837d3875-1','7a8e2f02a44941988a379825fc0f8b48');
INSERT INTO "tags" VALUES('benchtrack.workload','microbench','7a8e2f02a44941988a379825fc0f8b48');
INSERT INTO "tags" VALUES('benchtrack.invocation','bd6dc51f34c0409f96359cc2837d3875','7a8e2f02a44941988a379825fc0f8b48');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/.benchtrack/suites/f0f86ae76d76c7fa/1798216339319-93d68e4b69114857ba8c6c772e9ca4bc/microbench-dcac25287a97c7fb-1.json','7a8e2f02a44941988a379825fc0f8b48');
INSERT INTO "tags" VALUES('mlflow.user','root','7a8e2f02a44941988a379825fc0f8b48');
INSERT INTO "tags" VALUES('mlflow.parentRunId','4d4f4a933f954f99ba5300323fd039a3','7a8e2f02a44941988a379825fc0f8b48');
INSERT INTO "tags" VALUES('benchtrack.suite','93d68e4b69114857ba8c6c772e9ca4bc','7a8e2f02a44941988a379825fc0f8b48');
INSERT INTO "tags" VALUES('benchtrack.suite_name','nightly','7a8e2f02a44941988a379825fc0f8b48');
INSERT INTO "tags" VALUES('benchtrack.role','variant','7a8e2f02a44941988a379825fc0f8b48');
INSERT INTO "tags" VALUES('benchtrack.position','1','7a8e2f02a44941988a379825fc0f8b48');
INSERT INTO "tags" VALUES('benchtrack.settings','489354f0fdf5c795','7a8e2f02a44941988a379825fc0f8b48');
INSERT INTO "tags" VALUES('benchtrack.state','finished','7a8e2f02a44941988a379825fc0f8b48');
INSERT INTO "tags" VALUES('mlflow.runName','linear int8wo compile=false device=cpu threads=1','7a8e2f02a44941988a379825fc0f8b48');
INSERT INTO "tags" VALUES('mlflow.note.content','### linear baseline compile=false device=cpu threads=1 (319a2da2)

linear, bfloat16 on cpu, 1 thread; speedups with 95% intervals, SQNR in dB, MiB of weights

| shape ​|recipe ​|mode ​|ms ​|over the baseline ​|over eager ​|SQNR ​|MiB |
|---|---|---|--:|---|---|--:|--:|
| 2x64x64 ​|baseline ​|eager ​|0.116 ​|&#45; ​| ​|&#45; ​|0.00781 |

- **note** the weights of 2x64x64 fit in the 35.75 MiB cache; a real model''s would come from memory

To repeat it:

```
benchtrack run microbench --shapes=2x64x64 --quant=none --compile=false --device=cpu --threads=1 --samples=2 --warmup=1 --rounds=2
```
','319a2da2ffe047f9959efa60e5ab7eb1');
INSERT INTO "tags" VALUES('mlflow.note.content','### linear int8wo compile=false device=cpu threads=1 (7a8e2f02)

linear, bfloat16 on cpu, 1 thread; speedups with 95% intervals, SQNR in dB, MiB of weights

| shape ​|recipe ​|mode ​|ms ​|over the baseline ​|over eager ​|SQNR ​|MiB |
|---|---|---|--:|---|---|--:|--:|
| 2x64x64 ​|int8wo ​|eager ​|0.221 ​|0.52x [0.35, 0.79] ​| ​|46.1 ​|0.00421 |

- **note** the weights of 2x64x64 fit in the 35.75 MiB cache; a real model''s would come from memory

To repeat it:

```
benchtrack run microbench --shapes=2x64x64 --quant=int8wo --compile=false --device=cpu --threads=1 --samples=2 --warmup=1 --rounds=2
```
','7a8e2f02a44941988a379825fc0f8b48');
INSERT INTO "tags" VALUES('mlflow.note.content','### linear baseline compile=false device=cpu threads=1 and 1 more

linear, bfloat16 on cpu, 1 thread; speedups with 95% intervals, SQNR in dB, MiB of weights

| shape ​|recipe ​|mode ​|ms ​|over the baseline ​|over eager ​|SQNR ​|MiB |
|---|---|---|--:|---|---|--:|--:|
| 2x64x64 ​|baseline ​|eager ​|0.116 ​|&#45; ​| ​|&#45; ​|0.00781 |
|  ​|int8wo ​|eager ​|0.221 ​|0.52x [0.35, 0.79] ​| ​|46.1 ​|0.00421 |

- **note** the weights of 2x64x64 fit in the 35.75 MiB cache; a real model''s would come from memory

To repeat each variant:

```
benchtrack run microbench --shapes=2x64x64 --quant=none --compile=false --device=cpu --threads=1 --samples=2 --warmup=1 --rounds=2
benchtrack run microbench --shapes=2x64x64 --quant=int8wo --compile=false --device=cpu --threads=1 --samples=2 --warmup=1 --rounds=2
```
','4d4f4a933f954f99ba5300323fd039a3');
INSERT INTO "tags" VALUES('benchtrack.key','1d682f5a301f45c288c719d33f2f47b9-0','15a6c3c5416740448b64d714c619225f');
INSERT INTO "tags" VALUES('benchtrack.workload','microbench','15a6c3c5416740448b64d714c619225f');
INSERT INTO "tags" VALUES('benchtrack.invocation','1d682f5a301f45c288c719d33f2f47b9','15a6c3c5416740448b64d714c619225f');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/.benchtrack/suites/f0f86ae76d76c7fa/1798216339319-93d68e4b69114857ba8c6c772e9ca4bc/microbench-5a3146b929c88773-1.json','15a6c3c5416740448b64d714c619225f');
INSERT INTO "tags" VALUES('mlflow.user','root','15a6c3c5416740448b64d714c619225f');
INSERT INTO "tags" VALUES('mlflow.parentRunId','d545b9da3d58447c8b7d86048a8c33c0','15a6c3c5416740448b64d714c619225f');
INSERT INTO "tags" VALUES('benchtrack.suite','93d68e4b69114857ba8c6c772e9ca4bc','15a6c3c5416740448b64d714c619225f');
INSERT INTO "tags" VALUES('benchtrack.suite_name','nightly','15a6c3c5416740448b64d714c619225f');
INSERT INTO "tags" VALUES('benchtrack.role','variant','15a6c3c5416740448b64d714c619225f');
INSERT INTO "tags" VALUES('benchtrack.position','0','15a6c3c5416740448b64d714c619225f');
INSERT INTO "tags" VALUES('benchtrack.settings','ed744109dcd7904e','15a6c3c5416740448b64d714c619225f');
INSERT INTO "tags" VALUES('benchtrack.state','finished','15a6c3c5416740448b64d714c619225f');
INSERT INTO "tags" VALUES('mlflow.runName','linear baseline dtype=float32 compile=false device=cpu threads=1','15a6c3c5416740448b64d714c619225f');
INSERT INTO "tags" VALUES('mlflow.note.content','### linear baseline dtype=float32 compile=false device=cpu threads=1 (15a6c3c5)

linear, float32 on cpu, 1 thread; speedups with 95% intervals, SQNR in dB, MiB of weights

| shape ​|recipe ​|mode ​|ms ​|over the baseline ​|over eager ​|SQNR ​|MiB |
|---|---|---|--:|---|---|--:|--:|
| 2x64x64 ​|baseline ​|eager ​|0.0405 ​|&#45; ​| ​|&#45; ​|0.0156 |

- **note** the weights of 2x64x64 fit in the 35.75 MiB cache; a real model''s would come from memory

To repeat it:

```
benchtrack run microbench --shapes=2x64x64 --quant=none --dtype=float32 --compile=false --device=cpu --threads=1 --samples=2 --warmup=1 --rounds=2
```
','15a6c3c5416740448b64d714c619225f');
INSERT INTO "tags" VALUES('mlflow.note.content','### nightly: 2 benchmarks run

| workload ​|variant ​|cases ​|geometric mean ​|over its reference |
|---|---|---|---|---|
| microbench ​|linear baseline compile=false device=cpu threads=1 ​|1 ok ​|eager_ms 0.116 ​|&#45; |
|  ​|linear int8wo compile=false device=cpu threads=1 ​|1 ok ​|eager_ms 0.221 ​|0.52x [0.35, 0.79] |
| microbench ​|linear baseline dtype=float32 compile=false device=cpu threads=1 ​|1 ok ​|eager_ms 0.0405 ​|&#45; |

To repeat it:

```
benchtrack suite {folder}/nightly.yaml
```
','d545b9da3d58447c8b7d86048a8c33c0');
INSERT INTO "tags" VALUES('benchtrack.tag.nightly','1798216356283 nightly','319a2da2ffe047f9959efa60e5ab7eb1');
INSERT INTO "tags" VALUES('benchtrack.tag.nightly','1798216356283 nightly','7a8e2f02a44941988a379825fc0f8b48');
INSERT INTO "tags" VALUES('benchtrack.tag.nightly','1798216356283 nightly','15a6c3c5416740448b64d714c619225f');
INSERT INTO "tags" VALUES('benchtrack.key','12daf5bc2f65446b883cc559ee592438','5b83115fdbd24953a3c3e86d6781db58');
INSERT INTO "tags" VALUES('benchtrack.role','suite','5b83115fdbd24953a3c3e86d6781db58');
INSERT INTO "tags" VALUES('benchtrack.suite','12daf5bc2f65446b883cc559ee592438','5b83115fdbd24953a3c3e86d6781db58');
INSERT INTO "tags" VALUES('benchtrack.suite_name','waiting','5b83115fdbd24953a3c3e86d6781db58');
INSERT INTO "tags" VALUES('mlflow.user','root','5b83115fdbd24953a3c3e86d6781db58');
INSERT INTO "tags" VALUES('benchtrack.state','running','5b83115fdbd24953a3c3e86d6781db58');
INSERT INTO "tags" VALUES('mlflow.runName','waiting','5b83115fdbd24953a3c3e86d6781db58');
INSERT INTO "tags" VALUES('benchtrack.key','35d8d85a86334df39c4d25f321d617a6','afdb654d524e44518f1e405e4e1be43a');
INSERT INTO "tags" VALUES('benchtrack.workload','microbench','afdb654d524e44518f1e405e4e1be43a');
INSERT INTO "tags" VALUES('benchtrack.invocation','35d8d85a86334df39c4d25f321d617a6','afdb654d524e44518f1e405e4e1be43a');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/.benchtrack/suites/28ea7e59840bb716/1798216364211-12daf5bc2f65446b883cc559ee592438/microbench-28e80523213097f8-1.json','afdb654d524e44518f1e405e4e1be43a');
INSERT INTO "tags" VALUES('mlflow.user','root','afdb654d524e44518f1e405e4e1be43a');
INSERT INTO "tags" VALUES('mlflow.parentRunId','5b83115fdbd24953a3c3e86d6781db58','afdb654d524e44518f1e405e4e1be43a');
INSERT INTO "tags" VALUES('benchtrack.suite','12daf5bc2f65446b883cc559ee592438','afdb654d524e44518f1e405e4e1be43a');
INSERT INTO "tags" VALUES('benchtrack.suite_name','waiting','afdb654d524e44518f1e405e4e1be43a');
INSERT INTO "tags" VALUES('benchtrack.role','parent','afdb654d524e44518f1e405e4e1be43a');
INSERT INTO "tags" VALUES('benchtrack.state','finished','afdb654d524e44518f1e405e4e1be43a');
INSERT INTO "tags" VALUES('mlflow.runName','linear baseline compile=false device=cpu threads=1 and 1 more','afdb654d524e44518f1e405e4e1be43a');
INSERT INTO "tags" VALUES('benchtrack.key','35d8d85a86334df39c4d25f321d617a6-0','62e4f97ce41748bbb056739a8915819b');
INSERT INTO "tags" VALUES('benchtrack.workload','microbench','62e4f97ce41748bbb056739a8915819b');
INSERT INTO "tags" VALUES('benchtrack.invocation','35d8d85a86334df39c4d25f321d617a6','62e4f97ce41748bbb056739a8915819b');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/.benchtrack/suites/28ea7e59840bb716/1798216364211-12daf5bc2f65446b883cc559ee592438/microbench-28e80523213097f8-1.json','62e4f97ce41748bbb056739a8915819b');
INSERT INTO "tags" VALUES('mlflow.user','root','62e4f97ce41748bbb056739a8915819b');
INSERT INTO "tags" VALUES('mlflow.parentRunId','afdb654d524e44518f1e405e4e1be43a','62e4f97ce41748bbb056739a8915819b');
INSERT INTO "tags" VALUES('benchtrack.suite','12daf5bc2f65446b883cc559ee592438','62e4f97ce41748bbb056739a8915819b');
INSERT INTO "tags" VALUES('benchtrack.suite_name','waiting','62e4f97ce41748bbb056739a8915819b');
INSERT INTO "tags" VALUES('benchtrack.role','variant','62e4f97ce41748bbb056739a8915819b');
INSERT INTO "tags" VALUES('benchtrack.position','0','62e4f97ce41748bbb056739a8915819b');
INSERT INTO "tags" VALUES('benchtrack.settings','93ccfc5b920994ad','62e4f97ce41748bbb056739a8915819b');
INSERT INTO "tags" VALUES('benchtrack.state','finished','62e4f97ce41748bbb056739a8915819b');
INSERT INTO "tags" VALUES('mlflow.runName','linear baseline compile=false device=cpu threads=1','62e4f97ce41748bbb056739a8915819b');
INSERT INTO "tags" VALUES('benchtrack.key','35d8d85a86334df39c4d25f321d617a6-1','3d6e30ad197745359c57fff4a1b74f5e');
INSERT INTO "tags" VALUES('benchtrack.workload','microbench','3d6e30ad197745359c57fff4a1b74f5e');
INSERT INTO "tags" VALUES('benchtrack.invocation','35d8d85a86334df39c4d25f321d617a6','3d6e30ad197745359c57fff4a1b74f5e');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/.benchtrack/suites/28ea7e59840bb716/1798216364211-12daf5bc2f65446b883cc559ee592438/microbench-28e80523213097f8-1.json','3d6e30ad197745359c57fff4a1b74f5e');
INSERT INTO "tags" VALUES('mlflow.user','root','3d6e30ad197745359c57fff4a1b74f5e');
INSERT INTO "tags" VALUES('mlflow.parentRunId','afdb654d524e44518f1e405e4e1be43a','3d6e30ad197745359c57fff4a1b74f5e');
INSERT INTO "tags" VALUES('benchtrack.suite','12daf5bc2f65446b883cc559ee592438','3d6e30ad197745359c57fff4a1b74f5e');
INSERT INTO "tags" VALUES('benchtrack.suite_name','waiting','3d6e30ad197745359c57fff4a1b74f5e');
INSERT INTO "tags" VALUES('benchtrack.role','variant','3d6e30ad197745359c57fff4a1b74f5e');
INSERT INTO "tags" VALUES('benchtrack.position','1','3d6e30ad197745359c57fff4a1b74f5e');
INSERT INTO "tags" VALUES('benchtrack.settings','0fd2eaf26a6023f6','3d6e30ad197745359c57fff4a1b74f5e');
INSERT INTO "tags" VALUES('benchtrack.state','finished','3d6e30ad197745359c57fff4a1b74f5e');
INSERT INTO "tags" VALUES('mlflow.runName','linear int8wo compile=false device=cpu threads=1','3d6e30ad197745359c57fff4a1b74f5e');
INSERT INTO "tags" VALUES('mlflow.note.content','### linear baseline compile=false device=cpu threads=1 (62e4f97c)

linear, bfloat16 on cpu, 1 thread; speedups with 95% intervals, SQNR in dB, MiB of weights

| shape ​|recipe ​|mode ​|ms ​|over the baseline ​|over eager ​|SQNR ​|MiB |
|---|---|---|--:|---|---|--:|--:|
| 4x64x64 ​|baseline ​|eager ​|0.150 ​|&#45; ​| ​|&#45; ​|0.00781 |

- **note** the weights of 4x64x64 fit in the 35.75 MiB cache; a real model''s would come from memory

To repeat it:

```
benchtrack run microbench --shapes=4x64x64 --quant=none --compile=false --device=cpu --threads=1 --samples=2 --warmup=1 --rounds=2
```
','62e4f97ce41748bbb056739a8915819b');
INSERT INTO "tags" VALUES('mlflow.note.content','### linear int8wo compile=false device=cpu threads=1 (3d6e30ad)

linear, bfloat16 on cpu, 1 thread; speedups with 95% intervals, SQNR in dB, MiB of weights

| shape ​|recipe ​|mode ​|ms ​|over the baseline ​|over eager ​|SQNR ​|MiB |
|---|---|---|--:|---|---|--:|--:|
| 4x64x64 ​|int8wo ​|eager ​|0.331 ​|0.45x [0.43, 0.48] ​| ​|46.5 ​|0.00421 |

- **note** the weights of 4x64x64 fit in the 35.75 MiB cache; a real model''s would come from memory

To repeat it:

```
benchtrack run microbench --shapes=4x64x64 --quant=int8wo --compile=false --device=cpu --threads=1 --samples=2 --warmup=1 --rounds=2
```
','3d6e30ad197745359c57fff4a1b74f5e');
INSERT INTO "tags" VALUES('mlflow.note.content','### linear baseline compile=false device=cpu threads=1 and 1 more

linear, bfloat16 on cpu, 1 thread; speedups with 95% intervals, SQNR in dB, MiB of weights

| shape ​|recipe ​|mode ​|ms ​|over the baseline ​|over eager ​|SQNR ​|MiB |
|---|---|---|--:|---|---|--:|--:|
| 4x64x64 ​|baseline ​|eager ​|0.150 ​|&#45; ​| ​|&#45; ​|0.00781 |
|  ​|int8wo ​|eager ​|0.331 ​|0.45x [0.43, 0.48] ​| ​|46.5 ​|0.00421 |

- **note** the weights of 4x64x64 fit in the 35.75 MiB cache; a real model''s would come from memory

To repeat each variant:

```
benchtrack run microbench --shapes=4x64x64 --quant=none --compile=false --device=cpu --threads=1 --samples=2 --warmup=1 --rounds=2
benchtrack run microbench --shapes=4x64x64 --quant=int8wo --compile=false --device=cpu --threads=1 --samples=2 --warmup=1 --rounds=2
```
','afdb654d524e44518f1e405e4e1be43a');
INSERT INTO "tags" VALUES('benchtrack.key','a2cf6f09a01d4cfca9f9852627faa44d-0','e1a6a21fba12405cb1a5450715e53e36');
INSERT INTO "tags" VALUES('benchtrack.workload','microbench','e1a6a21fba12405cb1a5450715e53e36');
INSERT INTO "tags" VALUES('benchtrack.invocation','a2cf6f09a01d4cfca9f9852627faa44d','e1a6a21fba12405cb1a5450715e53e36');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/interrupted.json','e1a6a21fba12405cb1a5450715e53e36');
INSERT INTO "tags" VALUES('mlflow.user','root','e1a6a21fba12405cb1a5450715e53e36');
INSERT INTO "tags" VALUES('benchtrack.role','variant','e1a6a21fba12405cb1a5450715e53e36');
INSERT INTO "tags" VALUES('benchtrack.position','0','e1a6a21fba12405cb1a5450715e53e36');
INSERT INTO "tags" VALUES('benchtrack.settings','a60d9086f64c5fab','e1a6a21fba12405cb1a5450715e53e36');
INSERT INTO "tags" VALUES('benchtrack.state','running','e1a6a21fba12405cb1a5450715e53e36');
INSERT INTO "tags" VALUES('mlflow.runName','linear baseline compile=false device=cpu threads=1','e1a6a21fba12405cb1a5450715e53e36');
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
CREATE INDEX index_evaluation_datasets_name ON evaluation_datasets (name);
CREATE INDEX index_evaluation_datasets_created_time ON evaluation_datasets (created_time);
CREATE INDEX idx_webhooks_name ON webhooks (name);
CREATE INDEX idx_webhooks_status ON webhooks (status);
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
CREATE INDEX index_assessments_last_updated_timestamp ON assessments (last_updated_timestamp);
CREATE INDEX index_assessments_trace_id_created_timestamp ON assessments (trace_id, created_timestamp);
CREATE INDEX index_assessments_run_id_created_timestamp ON assessments (run_id, created_timestamp);
CREATE INDEX index_spans_experiment_id_duration ON spans (experiment_id, duration_ns);
CREATE INDEX index_spans_experiment_id_start_time ON spans (experiment_id, start_time_unix_nano);
CREATE INDEX index_spans_experiment_id_type_status ON spans (experiment_id, type, status);
CREATE INDEX index_spans_experiment_id_status_type ON spans (experiment_id, status, type);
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