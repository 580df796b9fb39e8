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
INSERT INTO "experiments" VALUES(0,'Default','{folder}/mlruns/0','active',1798587848154,1798587848154,'default');
INSERT INTO "experiments" VALUES(1,'benchtrack','{folder}/mlruns/1','active',1798587848216,1798587848216,'default');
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
INSERT INTO "latest_metrics" VALUES('latency_ms/default',1.21944407672260535235e+01,1798587849122,0,0,'59b8ff4825394c96889b66b66b88d1ca');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/default',0.17578125,1798587849122,0,0,'59b8ff4825394c96889b66b66b88d1ca');
INSERT INTO "latest_metrics" VALUES('build_s',1.20840601196921715223e-04,1798587849122,0,0,'59b8ff4825394c96889b66b66b88d1ca');
INSERT INTO "latest_metrics" VALUES('calls_per_sample/default',1.0,1798587849122,0,0,'59b8ff4825394c96889b66b66b88d1ca');
INSERT INTO "latest_metrics" VALUES('latency_ms/default',3.62362106166881901012e+01,1798587849122,0,0,'9b4ba8d77a444710a2a0824a8fc17cfc');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/default',1.79645035743233122405e-01,1798587849122,0,0,'9b4ba8d77a444710a2a0824a8fc17cfc');
INSERT INTO "latest_metrics" VALUES('build_s',1.83353173745951739549e-04,1798587849122,0,0,'9b4ba8d77a444710a2a0824a8fc17cfc');
INSERT INTO "latest_metrics" VALUES('latency_speedup',3.36526379543948150896e-01,1798587849122,0,0,'9b4ba8d77a444710a2a0824a8fc17cfc');
INSERT INTO "latest_metrics" VALUES('latency_speedup_low',3.3465388093210340914e-01,1798587849122,0,0,'9b4ba8d77a444710a2a0824a8fc17cfc');
INSERT INTO "latest_metrics" VALUES('latency_speedup_high',3.38409355401840694632e-01,1798587849122,0,0,'9b4ba8d77a444710a2a0824a8fc17cfc');
INSERT INTO "latest_metrics" VALUES('calls_per_sample/default',1.0,1798587849122,0,0,'9b4ba8d77a444710a2a0824a8fc17cfc');
INSERT INTO "latest_metrics" VALUES('latency_speedup/default',3.36526379543948150896e-01,1798587849122,0,0,'9b4ba8d77a444710a2a0824a8fc17cfc');
INSERT INTO "latest_metrics" VALUES('latency_speedup_low/default',3.3465388093210340914e-01,1798587849122,0,0,'9b4ba8d77a444710a2a0824a8fc17cfc');
INSERT INTO "latest_metrics" VALUES('latency_speedup_high/default',3.38409355401840694632e-01,1798587849122,0,0,'9b4ba8d77a444710a2a0824a8fc17cfc');
INSERT INTO "latest_metrics" VALUES('latency_ms/n4',0.000793237278612441,1798587858356,0,0,'ba69116d69e2495fa42719ed8f8a2cf0');
INSERT INTO "latest_metrics" VALUES('latency_ms/n8',1.07558781002443839408e-03,1798587858356,0,0,'ba69116d69e2495fa42719ed8f8a2cf0');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/n4',0.09765625,1798587858356,0,0,'ba69116d69e2495fa42719ed8f8a2cf0');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/n8',0.1171875,1798587858356,0,0,'ba69116d69e2495fa42719ed8f8a2cf0');
INSERT INTO "latest_metrics" VALUES('calls_per_sample/n4',2.59253241059779429632e+04,1798587858356,0,0,'ba69116d69e2495fa42719ed8f8a2cf0');
INSERT INTO "latest_metrics" VALUES('build_s/n4',1.53938547308997278947e-04,1798587858356,0,0,'ba69116d69e2495fa42719ed8f8a2cf0');
INSERT INTO "latest_metrics" VALUES('calls_per_sample/n8',1.95359833128511672841e+04,1798587858356,0,0,'ba69116d69e2495fa42719ed8f8a2cf0');
INSERT INTO "latest_metrics" VALUES('build_s/n8',8.17108126284454665266e-05,1798587858356,0,0,'ba69116d69e2495fa42719ed8f8a2cf0');
INSERT INTO "latest_metrics" VALUES('latency_ms/n4',8.3618958396707455255e-04,1798587858356,0,0,'68dfb5617539472b819bbec07828aaf8');
INSERT INTO "latest_metrics" VALUES('latency_ms/n8',9.18180395440584135036e-04,1798587858356,0,0,'68dfb5617539472b819bbec07828aaf8');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/n4',9.95902248748590929183e-02,1798587858356,0,0,'68dfb5617539472b819bbec07828aaf8');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/n8',1.19124614702944581212e-01,1798587858356,0,0,'68dfb5617539472b819bbec07828aaf8');
INSERT INTO "latest_metrics" VALUES('latency_speedup',1.05416382605790381887e+00,1798587858356,0,0,'68dfb5617539472b819bbec07828aaf8');
INSERT INTO "latest_metrics" VALUES('latency_speedup_low',4.7327975134272176616e-01,1798587858356,0,0,'68dfb5617539472b819bbec07828aaf8');
INSERT INTO "latest_metrics" VALUES('latency_speedup_high',2.34800109029876402644e+00,1798587858356,0,0,'68dfb5617539472b819bbec07828aaf8');
INSERT INTO "latest_metrics" VALUES('calls_per_sample/n4',2.96038521986581763482e+04,1798587858356,0,0,'68dfb5617539472b819bbec07828aaf8');
INSERT INTO "latest_metrics" VALUES('build_s/n4',0.000173921072290527,1798587858356,0,0,'68dfb5617539472b819bbec07828aaf8');
INSERT INTO "latest_metrics" VALUES('latency_speedup/n4',9.48633293001740485195e-01,1798587858356,0,0,'68dfb5617539472b819bbec07828aaf8');
INSERT INTO "latest_metrics" VALUES('latency_speedup_low/n4',6.97928927963641143605e-01,1798587858356,0,0,'68dfb5617539472b819bbec07828aaf8');
INSERT INTO "latest_metrics" VALUES('latency_speedup_high/n4',1.28939364530568179034e+00,1798587858356,0,0,'68dfb5617539472b819bbec07828aaf8');
INSERT INTO "latest_metrics" VALUES('calls_per_sample/n8',1.76390918133559389388e+04,1798587858356,0,0,'68dfb5617539472b819bbec07828aaf8');
INSERT INTO "latest_metrics" VALUES('build_s/n8',8.71860512514872e-05,1798587858356,0,0,'68dfb5617539472b819bbec07828aaf8');
INSERT INTO "latest_metrics" VALUES('latency_speedup/n8',1.1714340835041714417e+00,1798587858356,0,0,'68dfb5617539472b819bbec07828aaf8');
INSERT INTO "latest_metrics" VALUES('latency_speedup_low/n8',1.73720200845201899753e-01,1798587858356,0,0,'68dfb5617539472b819bbec07828aaf8');
INSERT INTO "latest_metrics" VALUES('latency_speedup_high/n8',7.89924145446991232688e+00,1798587858356,0,0,'68dfb5617539472b819bbec07828aaf8');
INSERT INTO "latest_metrics" VALUES('total_ms/ctx8-b1',1.2049580196679418975e+02,1798587878936,0,0,'c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "latest_metrics" VALUES('total_ms/ctx16-b1',1.25480770984178732871e+02,1798587878936,0,0,'c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "latest_metrics" VALUES('ttft_ms/ctx8-b1',4.11222936732093629057e+01,1798587878936,0,0,'c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "latest_metrics" VALUES('ttft_ms/ctx16-b1',4.92730638316758486885e+01,1798587878936,0,0,'c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "latest_metrics" VALUES('decode_tokens_per_s/ctx8-b1',2.52611914512732909092e+01,1798587878936,0,0,'c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "latest_metrics" VALUES('decode_tokens_per_s/ctx16-b1',2.63269252556175956678e+01,1798587878936,0,0,'c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/ctx8-b1',1.68873036020916771353e+02,1798587878936,0,0,'c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/ctx16-b1',1.71753899853447649097e+02,1798587878936,0,0,'c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "latest_metrics" VALUES('weights_mib',156.23583984375,1798587878936,0,0,'c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "latest_metrics" VALUES('perplexity',4.83230380969297783604e+01,1798587878936,0,0,'c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "latest_metrics" VALUES('resident_memory_mib',1.6259960795562889757e+02,1798587878936,0,0,'c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "latest_metrics" VALUES('rss_before_load_mib',3.0813867186881009274e+02,1798587878936,0,0,'c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "latest_metrics" VALUES('rss_after_load_mib',4.7612890618590489565e+02,1798587878936,0,0,'c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "latest_metrics" VALUES('load_s',4.11887056000065032712e-01,1798587878936,0,0,'c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "latest_metrics" VALUES('first_forward_ms',4.9029145750035944217e+01,1798587878936,0,0,'c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "latest_metrics" VALUES('quantized_layers',0.0,1798587878936,0,0,'c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "latest_metrics" VALUES('quantizable_layers',24.0,1798587878936,0,0,'c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "latest_metrics" VALUES('prefill_tokens_per_s/ctx8-b1',1.94541677649948212547e+02,1798587878936,0,0,'c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "latest_metrics" VALUES('decode_ms/ctx8-b1',7.91728293520054648979e+01,1798587878936,0,0,'c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "latest_metrics" VALUES('token_latency_p50_ms/ctx8-b1',3.82970373128930887665e+01,1798587878936,0,0,'c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "latest_metrics" VALUES('token_latency_p99_ms/ctx8-b1',4.52226499422880934275e+01,1798587878936,0,0,'c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "latest_metrics" VALUES('prompt_tokens/ctx8-b1',8.0,1798587878936,0,0,'c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "latest_metrics" VALUES('new_tokens/ctx8-b1',3.0,1798587878936,0,0,'c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "latest_metrics" VALUES('prefill_tokens_per_s/ctx16-b1',3.24721029215037106032e+02,1798587878936,0,0,'c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "latest_metrics" VALUES('decode_ms/ctx16-b1',7.59678534648949863603e+01,1798587878936,0,0,'c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "latest_metrics" VALUES('token_latency_p50_ms/ctx16-b1',3.73966233702283474822e+01,1798587878936,0,0,'c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "latest_metrics" VALUES('token_latency_p99_ms/ctx16-b1',4.10401750740012403193e+01,1798587878936,0,0,'c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "latest_metrics" VALUES('prompt_tokens/ctx16-b1',16.0,1798587878936,0,0,'c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "latest_metrics" VALUES('new_tokens/ctx16-b1',3.0,1798587878936,0,0,'c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "latest_metrics" VALUES('total_ms/ctx8-b1',136.181463524775,1798587878936,0,0,'807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "latest_metrics" VALUES('total_ms/ctx16-b1',1.54030499068504582284e+02,1798587878936,0,0,'807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "latest_metrics" VALUES('ttft_ms/ctx8-b1',6.55106825765792564206e+01,1798587878936,0,0,'807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "latest_metrics" VALUES('ttft_ms/ctx16-b1',8.12111541904638301048e+01,1798587878936,0,0,'807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "latest_metrics" VALUES('decode_tokens_per_s/ctx8-b1',2.83264039423169400322e+01,1798587878936,0,0,'807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "latest_metrics" VALUES('decode_tokens_per_s/ctx16-b1',2.75093339325482801873e+01,1798587878936,0,0,'807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/ctx8-b1',3.21566386296668895285e+02,1798587878936,0,0,'807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/ctx16-b1',3.25079560574215577152e+02,1798587878936,0,0,'807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "latest_metrics" VALUES('weights_mib',312.4716796875,1798587878936,0,0,'807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "latest_metrics" VALUES('perplexity',4.71475444982122127157e+01,1798587878936,0,0,'807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "latest_metrics" VALUES('resident_memory_mib',3.15650389603800874739e+02,1798587878936,0,0,'807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "latest_metrics" VALUES('rss_before_load_mib',3.08130859319289356784e+02,1798587878936,0,0,'807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "latest_metrics" VALUES('rss_after_load_mib',6.32570312065805751434e+02,1798587878936,0,0,'807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "latest_metrics" VALUES('load_s',4.99717279999982555427e-01,1798587878936,0,0,'807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "latest_metrics" VALUES('first_forward_ms',5.51805034168768813182e+01,1798587878936,0,0,'807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "latest_metrics" VALUES('quantized_layers',0.0,1798587878936,0,0,'807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "latest_metrics" VALUES('quantizable_layers',24.0,1798587878936,0,0,'807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "latest_metrics" VALUES('total_speedup',8.4900879191144817959e-01,1798587878936,0,0,'807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "latest_metrics" VALUES('total_speedup_low',7.17704228949884392996e-01,1798587878936,0,0,'807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "latest_metrics" VALUES('total_speedup_high',1.00433562973093426506e+00,1798587878936,0,0,'807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "latest_metrics" VALUES('ttft_speedup',6.17134101677037527622e-01,1798587878936,0,0,'807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "latest_metrics" VALUES('ttft_speedup_low',4.02119848782087396799e-01,1798587878936,0,0,'807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "latest_metrics" VALUES('ttft_speedup_high',9.47116887182340549955e-01,1798587878936,0,0,'807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "latest_metrics" VALUES('decode_speedup',1.08245231660695861997e+00,1798587878936,0,0,'807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "latest_metrics" VALUES('decode_speedup_low',9.68086597958422112597e-01,1798587878936,0,0,'807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "latest_metrics" VALUES('decode_speedup_high',1.21032872492889764792e+00,1798587878936,0,0,'807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "latest_metrics" VALUES('prefill_tokens_per_s/ctx8-b1',1.22117488100483967622e+02,1798587878936,0,0,'807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "latest_metrics" VALUES('decode_ms/ctx8-b1',7.06055030519490856022e+01,1798587878936,0,0,'807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "latest_metrics" VALUES('token_latency_p50_ms/ctx8-b1',3.51140469775743753184e+01,1798587878936,0,0,'807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "latest_metrics" VALUES('token_latency_p99_ms/ctx8-b1',3.67143494653349904415e+01,1798587878936,0,0,'807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "latest_metrics" VALUES('prompt_tokens/ctx8-b1',8.0,1798587878936,0,0,'807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "latest_metrics" VALUES('new_tokens/ctx8-b1',3.0,1798587878936,0,0,'807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "latest_metrics" VALUES('total_speedup/ctx8-b1',8.84817939593319890967e-01,1798587878936,0,0,'807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "latest_metrics" VALUES('total_speedup_low/ctx8-b1',7.98560079878842365985e-01,1798587878936,0,0,'807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "latest_metrics" VALUES('total_speedup_high/ctx8-b1',9.80393092458303194725e-01,1798587878936,0,0,'807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "latest_metrics" VALUES('ttft_speedup/ctx8-b1',6.27718901037843668433e-01,1798587878936,0,0,'807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "latest_metrics" VALUES('ttft_speedup_low/ctx8-b1',5.1132080118970180127e-01,1798587878936,0,0,'807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "latest_metrics" VALUES('ttft_speedup_high/ctx8-b1',7.70614099413435282848e-01,1798587878936,0,0,'807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "latest_metrics" VALUES('decode_speedup/ctx8-b1',1.12134077274051691119e+00,1798587878936,0,0,'807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "latest_metrics" VALUES('decode_speedup_low/ctx8-b1',0.917247035992308,1798587878936,0,0,'807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "latest_metrics" VALUES('decode_speedup_high/ctx8-b1',1.3708467613089612147e+00,1798587878936,0,0,'807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "latest_metrics" VALUES('prefill_tokens_per_s/ctx16-b1',1.97017271327967307577e+02,1798587878936,0,0,'807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "latest_metrics" VALUES('decode_ms/ctx16-b1',7.27025963225396196784e+01,1798587878936,0,0,'807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "latest_metrics" VALUES('token_latency_p50_ms/ctx16-b1',3.54738279962268734371e+01,1798587878936,0,0,'807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "latest_metrics" VALUES('token_latency_p99_ms/ctx16-b1',3.99072249634840474641e+01,1798587878936,0,0,'807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "latest_metrics" VALUES('prompt_tokens/ctx16-b1',16.0,1798587878936,0,0,'807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "latest_metrics" VALUES('new_tokens/ctx16-b1',3.0,1798587878936,0,0,'807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "latest_metrics" VALUES('total_speedup/ctx16-b1',8.14648863329148098522e-01,1798587878936,0,0,'807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "latest_metrics" VALUES('total_speedup_low/ctx16-b1',5.25400846063646786987e-01,1798587878936,0,0,'807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "latest_metrics" VALUES('total_speedup_high/ctx16-b1',1.26313609027397411033e+00,1798587878936,0,0,'807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "latest_metrics" VALUES('ttft_speedup/ctx16-b1',6.06727786630345322649e-01,1798587878936,0,0,'807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "latest_metrics" VALUES('ttft_speedup_low/ctx16-b1',2.0983313555722554744e-01,1798587878936,0,0,'807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "latest_metrics" VALUES('ttft_speedup_high/ctx16-b1',1.75433973329233672266e+00,1798587878936,0,0,'807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "latest_metrics" VALUES('decode_speedup/ctx16-b1',1.04491252455234517881e+00,1798587878936,0,0,'807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "latest_metrics" VALUES('decode_speedup_low/ctx16-b1',1.02174400610935967037e+00,1798587878936,0,0,'807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "latest_metrics" VALUES('decode_speedup_high/ctx16-b1',1.06860639987888794699e+00,1798587878936,0,0,'807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "latest_metrics" VALUES('predicted_peak_mib/ctx8-b1',1.56699193954467773434e+02,1798587903960,0,0,'57827c56db064c568ec4701fe748a15f');
INSERT INTO "latest_metrics" VALUES('predicted_peak_mib/ctx8-b2',1.57162548065185546874e+02,1798587903960,0,0,'57827c56db064c568ec4701fe748a15f');
INSERT INTO "latest_metrics" VALUES('predicted_peak_mib/ctx8-b4',1.5808925628662109375e+02,1798587903960,0,0,'57827c56db064c568ec4701fe748a15f');
INSERT INTO "latest_metrics" VALUES('quantized_layers',0.0,1798587903960,0,0,'57827c56db064c568ec4701fe748a15f');
INSERT INTO "latest_metrics" VALUES('quantizable_layers',24.0,1798587903960,0,0,'57827c56db064c568ec4701fe748a15f');
INSERT INTO "latest_metrics" VALUES('prompt_tokens/ctx8-b1',8.0,1798587903960,0,0,'57827c56db064c568ec4701fe748a15f');
INSERT INTO "latest_metrics" VALUES('new_tokens/ctx8-b1',3.0,1798587903960,0,0,'57827c56db064c568ec4701fe748a15f');
INSERT INTO "latest_metrics" VALUES('batch_size/ctx8-b1',1.0,1798587903960,0,0,'57827c56db064c568ec4701fe748a15f');
INSERT INTO "latest_metrics" VALUES('predicted_weights_mib/ctx8-b1',156.23583984375,1798587903960,0,0,'57827c56db064c568ec4701fe748a15f');
INSERT INTO "latest_metrics" VALUES('predicted_kv_cache_mib/ctx8-b1',0.17578125,1798587903960,0,0,'57827c56db064c568ec4701fe748a15f');
INSERT INTO "latest_metrics" VALUES('predicted_activations_mib/ctx8-b1',2.875728607177734375e-01,1798587903960,0,0,'57827c56db064c568ec4701fe748a15f');
INSERT INTO "latest_metrics" VALUES('available_mib/ctx8-b1',1024.0,1798587903960,0,0,'57827c56db064c568ec4701fe748a15f');
INSERT INTO "latest_metrics" VALUES('predicted_reserve_mib/ctx8-b1',3.07200000000000045469e+02,1798587903960,0,0,'57827c56db064c568ec4701fe748a15f');
INSERT INTO "latest_metrics" VALUES('predicted_fits/ctx8-b1',1.0,1798587903960,0,0,'57827c56db064c568ec4701fe748a15f');
INSERT INTO "latest_metrics" VALUES('predicted_max_context_length/ctx8-b1',1022.0,1798587903960,0,0,'57827c56db064c568ec4701fe748a15f');
INSERT INTO "latest_metrics" VALUES('predicted_max_batch_size/ctx8-b1',1209.0,1798587903960,0,0,'57827c56db064c568ec4701fe748a15f');
INSERT INTO "latest_metrics" VALUES('prompt_tokens/ctx8-b2',8.0,1798587903960,0,0,'57827c56db064c568ec4701fe748a15f');
INSERT INTO "latest_metrics" VALUES('new_tokens/ctx8-b2',3.0,1798587903960,0,0,'57827c56db064c568ec4701fe748a15f');
INSERT INTO "latest_metrics" VALUES('batch_size/ctx8-b2',2.0,1798587903960,0,0,'57827c56db064c568ec4701fe748a15f');
INSERT INTO "latest_metrics" VALUES('predicted_weights_mib/ctx8-b2',156.23583984375,1798587903960,0,0,'57827c56db064c568ec4701fe748a15f');
INSERT INTO "latest_metrics" VALUES('predicted_kv_cache_mib/ctx8-b2',0.3515625,1798587903960,0,0,'57827c56db064c568ec4701fe748a15f');
INSERT INTO "latest_metrics" VALUES('predicted_activations_mib/ctx8-b2',5.75145721435546875e-01,1798587903960,0,0,'57827c56db064c568ec4701fe748a15f');
INSERT INTO "latest_metrics" VALUES('available_mib/ctx8-b2',1024.0,1798587903960,0,0,'57827c56db064c568ec4701fe748a15f');
INSERT INTO "latest_metrics" VALUES('predicted_reserve_mib/ctx8-b2',3.07200000000000045469e+02,1798587903960,0,0,'57827c56db064c568ec4701fe748a15f');
INSERT INTO "latest_metrics" VALUES('predicted_fits/ctx8-b2',1.0,1798587903960,0,0,'57827c56db064c568ec4701fe748a15f');
INSERT INTO "latest_metrics" VALUES('predicted_max_context_length/ctx8-b2',1022.0,1798587903960,0,0,'57827c56db064c568ec4701fe748a15f');
INSERT INTO "latest_metrics" VALUES('predicted_max_batch_size/ctx8-b2',1209.0,1798587903960,0,0,'57827c56db064c568ec4701fe748a15f');
INSERT INTO "latest_metrics" VALUES('prompt_tokens/ctx8-b4',8.0,1798587903960,0,0,'57827c56db064c568ec4701fe748a15f');
INSERT INTO "latest_metrics" VALUES('new_tokens/ctx8-b4',3.0,1798587903960,0,0,'57827c56db064c568ec4701fe748a15f');
INSERT INTO "latest_metrics" VALUES('batch_size/ctx8-b4',4.0,1798587903960,0,0,'57827c56db064c568ec4701fe748a15f');
INSERT INTO "latest_metrics" VALUES('predicted_weights_mib/ctx8-b4',156.23583984375,1798587903960,0,0,'57827c56db064c568ec4701fe748a15f');
INSERT INTO "latest_metrics" VALUES('predicted_kv_cache_mib/ctx8-b4',0.703125,1798587903960,0,0,'57827c56db064c568ec4701fe748a15f');
INSERT INTO "latest_metrics" VALUES('predicted_activations_mib/ctx8-b4',1.15029144287109375e+00,1798587903960,0,0,'57827c56db064c568ec4701fe748a15f');
INSERT INTO "latest_metrics" VALUES('available_mib/ctx8-b4',1024.0,1798587903960,0,0,'57827c56db064c568ec4701fe748a15f');
INSERT INTO "latest_metrics" VALUES('predicted_reserve_mib/ctx8-b4',3.07200000000000045469e+02,1798587903960,0,0,'57827c56db064c568ec4701fe748a15f');
INSERT INTO "latest_metrics" VALUES('predicted_fits/ctx8-b4',1.0,1798587903960,0,0,'57827c56db064c568ec4701fe748a15f');
INSERT INTO "latest_metrics" VALUES('predicted_max_context_length/ctx8-b4',1022.0,1798587903960,0,0,'57827c56db064c568ec4701fe748a15f');
INSERT INTO "latest_metrics" VALUES('predicted_max_batch_size/ctx8-b4',1209.0,1798587903960,0,0,'57827c56db064c568ec4701fe748a15f');
INSERT INTO "latest_metrics" VALUES('predicted_peak_mib/ctx8-b1',1.00923187255859375004e+02,1798587903960,0,0,'a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "latest_metrics" VALUES('predicted_peak_mib/ctx8-b2',1.01181060791015625004e+02,1798587903960,0,0,'a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "latest_metrics" VALUES('predicted_peak_mib/ctx8-b4',1.01696807861328125004e+02,1798587903960,0,0,'a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "latest_metrics" VALUES('quantized_layers',24.0,1798587903960,0,0,'a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "latest_metrics" VALUES('quantizable_layers',24.0,1798587903960,0,0,'a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "latest_metrics" VALUES('prompt_tokens/ctx8-b1',8.0,1798587903960,0,0,'a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "latest_metrics" VALUES('new_tokens/ctx8-b1',3.0,1798587903960,0,0,'a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "latest_metrics" VALUES('batch_size/ctx8-b1',1.0,1798587903960,0,0,'a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "latest_metrics" VALUES('predicted_weights_mib/ctx8-b1',9.61535339355468750017e+01,1798587903960,0,0,'a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "latest_metrics" VALUES('predicted_kv_cache_mib/ctx8-b1',0.17578125,1798587903960,0,0,'a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "latest_metrics" VALUES('predicted_activations_mib/ctx8-b1',4.5938720703125,1798587903960,0,0,'a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "latest_metrics" VALUES('available_mib/ctx8-b1',1024.0,1798587903960,0,0,'a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "latest_metrics" VALUES('predicted_reserve_mib/ctx8-b1',3.07200000000000045469e+02,1798587903960,0,0,'a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "latest_metrics" VALUES('predicted_fits/ctx8-b1',1.0,1798587903960,0,0,'a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "latest_metrics" VALUES('predicted_max_context_length/ctx8-b1',1022.0,1798587903960,0,0,'a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "latest_metrics" VALUES('predicted_max_batch_size/ctx8-b1',1339.0,1798587903960,0,0,'a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "latest_metrics" VALUES('prompt_tokens/ctx8-b2',8.0,1798587903960,0,0,'a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "latest_metrics" VALUES('new_tokens/ctx8-b2',3.0,1798587903960,0,0,'a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "latest_metrics" VALUES('batch_size/ctx8-b2',2.0,1798587903960,0,0,'a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "latest_metrics" VALUES('predicted_weights_mib/ctx8-b2',9.61535339355468750017e+01,1798587903960,0,0,'a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "latest_metrics" VALUES('predicted_kv_cache_mib/ctx8-b2',0.3515625,1798587903960,0,0,'a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "latest_metrics" VALUES('predicted_activations_mib/ctx8-b2',4.67596435546875,1798587903960,0,0,'a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "latest_metrics" VALUES('available_mib/ctx8-b2',1024.0,1798587903960,0,0,'a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "latest_metrics" VALUES('predicted_reserve_mib/ctx8-b2',3.07200000000000045469e+02,1798587903960,0,0,'a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "latest_metrics" VALUES('predicted_fits/ctx8-b2',1.0,1798587903960,0,0,'a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "latest_metrics" VALUES('predicted_max_context_length/ctx8-b2',1022.0,1798587903960,0,0,'a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "latest_metrics" VALUES('predicted_max_batch_size/ctx8-b2',1339.0,1798587903960,0,0,'a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "latest_metrics" VALUES('prompt_tokens/ctx8-b4',8.0,1798587903960,0,0,'a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "latest_metrics" VALUES('new_tokens/ctx8-b4',3.0,1798587903960,0,0,'a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "latest_metrics" VALUES('batch_size/ctx8-b4',4.0,1798587903960,0,0,'a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "latest_metrics" VALUES('predicted_weights_mib/ctx8-b4',9.61535339355468750017e+01,1798587903960,0,0,'a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "latest_metrics" VALUES('predicted_kv_cache_mib/ctx8-b4',0.703125,1798587903960,0,0,'a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "latest_metrics" VALUES('predicted_activations_mib/ctx8-b4',4.84014892578125,1798587903960,0,0,'a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "latest_metrics" VALUES('available_mib/ctx8-b4',1024.0,1798587903960,0,0,'a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "latest_metrics" VALUES('predicted_reserve_mib/ctx8-b4',3.07200000000000045469e+02,1798587903960,0,0,'a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "latest_metrics" VALUES('predicted_fits/ctx8-b4',1.0,1798587903960,0,0,'a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "latest_metrics" VALUES('predicted_max_context_length/ctx8-b4',1022.0,1798587903960,0,0,'a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "latest_metrics" VALUES('predicted_max_batch_size/ctx8-b4',1339.0,1798587903960,0,0,'a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "latest_metrics" VALUES('latency_ms/b1-seq8',1.44617992587889272466e+01,1798587922081,0,0,'68e6d0930c4a4c7580c5f012f6c6fc9f');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/b1-seq8',8.99237771980603497502e+01,1798587922081,0,0,'68e6d0930c4a4c7580c5f012f6c6fc9f');
INSERT INTO "latest_metrics" VALUES('weights_mib',86.64404296875,1798587922081,0,0,'68e6d0930c4a4c7580c5f012f6c6fc9f');
INSERT INTO "latest_metrics" VALUES('quantized_layers',0.0,1798587922081,0,0,'68e6d0930c4a4c7580c5f012f6c6fc9f');
INSERT INTO "latest_metrics" VALUES('quantizable_layers',37.0,1798587922081,0,0,'68e6d0930c4a4c7580c5f012f6c6fc9f');
INSERT INTO "latest_metrics" VALUES('samples_per_s/b1-seq8',6.91476891709906738014e+01,1798587922081,0,0,'68e6d0930c4a4c7580c5f012f6c6fc9f');
INSERT INTO "latest_metrics" VALUES('preprocess_ms/b1-seq8',3.82239095906509229738e-01,1798587922081,0,0,'68e6d0930c4a4c7580c5f012f6c6fc9f');
INSERT INTO "latest_metrics" VALUES('tokens_per_sample/b1-seq8',8.0,1798587922081,0,0,'68e6d0930c4a4c7580c5f012f6c6fc9f');
INSERT INTO "latest_metrics" VALUES('latency_ms/b1-seq8',1.24503068419966869131e+01,1798587922081,0,0,'abe8fdcbaef647d09344b7aeffe5f0be');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/b1-seq8',47.515625,1798587922081,0,0,'abe8fdcbaef647d09344b7aeffe5f0be');
INSERT INTO "latest_metrics" VALUES('weights_mib',43.322021484375,1798587922081,0,0,'abe8fdcbaef647d09344b7aeffe5f0be');
INSERT INTO "latest_metrics" VALUES('quantized_layers',0.0,1798587922081,0,0,'abe8fdcbaef647d09344b7aeffe5f0be');
INSERT INTO "latest_metrics" VALUES('quantizable_layers',37.0,1798587922081,0,0,'abe8fdcbaef647d09344b7aeffe5f0be');
INSERT INTO "latest_metrics" VALUES('latency_speedup',1.16156167412735444877e+00,1798587922081,0,0,'abe8fdcbaef647d09344b7aeffe5f0be');
INSERT INTO "latest_metrics" VALUES('latency_speedup_low',3.52040073402631770171e-01,1798587922081,0,0,'abe8fdcbaef647d09344b7aeffe5f0be');
INSERT INTO "latest_metrics" VALUES('latency_speedup_high',3.83259073252839543854e+00,1798587922081,0,0,'abe8fdcbaef647d09344b7aeffe5f0be');
INSERT INTO "latest_metrics" VALUES('samples_per_s/b1-seq8',8.03193055954938870365e+01,1798587922081,0,0,'abe8fdcbaef647d09344b7aeffe5f0be');
INSERT INTO "latest_metrics" VALUES('preprocess_ms/b1-seq8',2.53997135066837742556e-01,1798587922081,0,0,'abe8fdcbaef647d09344b7aeffe5f0be');
INSERT INTO "latest_metrics" VALUES('tokens_per_sample/b1-seq8',8.0,1798587922081,0,0,'abe8fdcbaef647d09344b7aeffe5f0be');
INSERT INTO "latest_metrics" VALUES('latency_speedup/b1-seq8',1.16156167412735444877e+00,1798587922081,0,0,'abe8fdcbaef647d09344b7aeffe5f0be');
INSERT INTO "latest_metrics" VALUES('latency_speedup_low/b1-seq8',3.52040073402631770171e-01,1798587922081,0,0,'abe8fdcbaef647d09344b7aeffe5f0be');
INSERT INTO "latest_metrics" VALUES('latency_speedup_high/b1-seq8',3.83259073252839543854e+00,1798587922081,0,0,'abe8fdcbaef647d09344b7aeffe5f0be');
INSERT INTO "latest_metrics" VALUES('step_ms/b1-seq16',4.8827817037061038265e+01,1798587958027,0,0,'505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/b1-seq16',1.38162096108250352697e+02,1798587958027,0,0,'505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "latest_metrics" VALUES('available_mib',22502.03515625,1798587958027,0,0,'505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "latest_metrics" VALUES('parameters',29756160.0,1798587958027,0,0,'505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "latest_metrics" VALUES('trainable_parameters',90112.0,1798587958027,0,0,'505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "latest_metrics" VALUES('adapted_layers',28.0,1798587958027,0,0,'505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "latest_metrics" VALUES('steps_per_s/b1-seq16',2.04801291698333720603e+01,1798587958027,0,0,'505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "latest_metrics" VALUES('samples_per_s/b1-seq16',2.04801291698333720603e+01,1798587958027,0,0,'505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "latest_metrics" VALUES('data_wait_ms/b1-seq16',2.45817749993875622749e-01,1798587958027,0,0,'505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "latest_metrics" VALUES('samples_per_step/b1-seq16',1.0,1798587958027,0,0,'505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "latest_metrics" VALUES('data_move_ms/b1-seq16',2.83574774374039557944e-02,1798587958027,0,0,'505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "latest_metrics" VALUES('tensor_peak_mib/b1-seq16',1.24855110168457031252e+02,1798587958027,0,0,'505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "latest_metrics" VALUES('weights_mib/b1-seq16',113.510986328125,1798587958027,0,0,'505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "latest_metrics" VALUES('gradients_mib/b1-seq16',0.34375,1798587958027,0,0,'505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "latest_metrics" VALUES('optimizer_state_mib/b1-seq16',0.687713623046875,1798587958027,0,0,'505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "latest_metrics" VALUES('activations_mib/b1-seq16',1.06561965942382812504e+01,1798587958027,0,0,'505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "latest_metrics" VALUES('optimizer_temporaries_mib/b1-seq16',0.34375,1798587958027,0,0,'505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "latest_metrics" VALUES('available_mib/b1-seq16',22502.03515625,1798587958027,0,0,'505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "latest_metrics" VALUES('fits/b1-seq16',1.0,1798587958027,0,0,'505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "latest_metrics" VALUES('spilled/b1-seq16',0.0,1798587958027,0,0,'505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "latest_metrics" VALUES('samples_per_batch/b1-seq16',1.0,1798587958027,0,0,'505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "latest_metrics" VALUES('tokens_per_batch/b1-seq16',16.0,1798587958027,0,0,'505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "latest_metrics" VALUES('loss/b1-seq16',1.08505291124205793806e+01,1798587958027,0,0,'505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "latest_metrics" VALUES('loss_before/b1-seq16',1.09170255661010742189e+01,1798587958027,0,0,'505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "latest_metrics" VALUES('loss_after/b1-seq16',1.07447681427001953127e+01,1798587958027,0,0,'505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "latest_metrics" VALUES('step_ms/b1-seq16',6.54360447069990129858e+01,1798587958027,0,0,'2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/b1-seq16',1.44938906460049452104e+02,1798587958027,0,0,'2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "latest_metrics" VALUES('available_mib',11294.47265625,1798587958027,0,0,'2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "latest_metrics" VALUES('parameters',29756160.0,1798587958027,0,0,'2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "latest_metrics" VALUES('trainable_parameters',90112.0,1798587958027,0,0,'2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "latest_metrics" VALUES('adapted_layers',28.0,1798587958027,0,0,'2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "latest_metrics" VALUES('samples_speedup',1.49238289862096173976e+00,1798587958027,0,0,'2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "latest_metrics" VALUES('samples_speedup_low',6.07651989745651710528e-02,1798587958027,0,0,'2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "latest_metrics" VALUES('samples_speedup_high',3.66526688578532784386e+01,1798587958027,0,0,'2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "latest_metrics" VALUES('steps_per_s/b1-seq16',1.52820972673038149025e+01,1798587958027,0,0,'2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "latest_metrics" VALUES('samples_per_s/b1-seq16',3.05641945346076333574e+01,1798587958027,0,0,'2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "latest_metrics" VALUES('data_wait_ms/b1-seq16',2.74810749921016395092e-01,1798587958027,0,0,'2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "latest_metrics" VALUES('samples_per_step/b1-seq16',2.0,1798587958027,0,0,'2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "latest_metrics" VALUES('data_move_ms/b1-seq16',2.44137899801028165902e-02,1798587958027,0,0,'2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "latest_metrics" VALUES('tensor_peak_mib/b1-seq16',1.25198993682861328127e+02,1798587958027,0,0,'2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "latest_metrics" VALUES('weights_mib/b1-seq16',113.510986328125,1798587958027,0,0,'2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "latest_metrics" VALUES('gradients_mib/b1-seq16',0.34375,1798587958027,0,0,'2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "latest_metrics" VALUES('optimizer_state_mib/b1-seq16',0.687713623046875,1798587958027,0,0,'2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "latest_metrics" VALUES('activations_mib/b1-seq16',1.06563301086425781254e+01,1798587958027,0,0,'2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "latest_metrics" VALUES('optimizer_temporaries_mib/b1-seq16',0.34375,1798587958027,0,0,'2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "latest_metrics" VALUES('parallel_buffers_mib/b1-seq16',0.34375,1798587958027,0,0,'2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "latest_metrics" VALUES('available_mib/b1-seq16',11294.47265625,1798587958027,0,0,'2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "latest_metrics" VALUES('fits/b1-seq16',1.0,1798587958027,0,0,'2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "latest_metrics" VALUES('spilled/b1-seq16',0.0,1798587958027,0,0,'2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "latest_metrics" VALUES('samples_per_batch/b1-seq16',1.0,1798587958027,0,0,'2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "latest_metrics" VALUES('tokens_per_batch/b1-seq16',16.0,1798587958027,0,0,'2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "latest_metrics" VALUES('loss/b1-seq16',1.09123629868748075468e+01,1798587958027,0,0,'2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "latest_metrics" VALUES('loss_before/b1-seq16',1.07514357566833496093e+01,1798587958027,0,0,'2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "latest_metrics" VALUES('loss_after/b1-seq16',1.05468254089355468745e+01,1798587958027,0,0,'2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "latest_metrics" VALUES('communication_share/b1-seq16',7.60462301199971435483e-02,1798587958027,0,0,'2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "latest_metrics" VALUES('samples_speedup/b1-seq16',1.49238289862096173976e+00,1798587958027,0,0,'2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "latest_metrics" VALUES('samples_speedup_low/b1-seq16',6.07651989745651710528e-02,1798587958027,0,0,'2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "latest_metrics" VALUES('samples_speedup_high/b1-seq16',3.66526688578532784386e+01,1798587958027,0,0,'2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "latest_metrics" VALUES('step_ms/b1-seq16',4.96706316256302159205e+02,1798587958027,0,0,'ac59603f50124264be4776b2d210efc2');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/b1-seq16',3.30772036624943041268e+02,1798587958027,0,0,'ac59603f50124264be4776b2d210efc2');
INSERT INTO "latest_metrics" VALUES('available_mib',11313.974609375,1798587958027,0,0,'ac59603f50124264be4776b2d210efc2');
INSERT INTO "latest_metrics" VALUES('parameters',29756160.0,1798587958027,0,0,'ac59603f50124264be4776b2d210efc2');
INSERT INTO "latest_metrics" VALUES('trainable_parameters',90112.0,1798587958027,0,0,'ac59603f50124264be4776b2d210efc2');
INSERT INTO "latest_metrics" VALUES('adapted_layers',28.0,1798587958027,0,0,'ac59603f50124264be4776b2d210efc2');
INSERT INTO "latest_metrics" VALUES('samples_speedup',1.96606386667592447636e-01,1798587958027,0,0,'ac59603f50124264be4776b2d210efc2');
INSERT INTO "latest_metrics" VALUES('samples_speedup_low',2.73627729470601738226e-02,1798587958027,0,0,'ac59603f50124264be4776b2d210efc2');
INSERT INTO "latest_metrics" VALUES('samples_speedup_high',1.4126518300346389001e+00,1798587958027,0,0,'ac59603f50124264be4776b2d210efc2');
INSERT INTO "latest_metrics" VALUES('steps_per_s/b1-seq16',2.01326209728324911907e+00,1798587958027,0,0,'ac59603f50124264be4776b2d210efc2');
INSERT INTO "latest_metrics" VALUES('samples_per_s/b1-seq16',4.02652419456649823814e+00,1798587958027,0,0,'ac59603f50124264be4776b2d210efc2');
INSERT INTO "latest_metrics" VALUES('data_wait_ms/b1-seq16',2.38887749845162034034e-01,1798587958027,0,0,'ac59603f50124264be4776b2d210efc2');
INSERT INTO "latest_metrics" VALUES('samples_per_step/b1-seq16',2.0,1798587958027,0,0,'ac59603f50124264be4776b2d210efc2');
INSERT INTO "latest_metrics" VALUES('data_move_ms/b1-seq16',3.77276390697058039425e-02,1798587958027,0,0,'ac59603f50124264be4776b2d210efc2');
INSERT INTO "latest_metrics" VALUES('tensor_peak_mib/b1-seq16',2.6112240600585937501e+02,1798587958027,0,0,'ac59603f50124264be4776b2d210efc2');
INSERT INTO "latest_metrics" VALUES('weights_mib/b1-seq16',56.756591796875,1798587958027,0,0,'ac59603f50124264be4776b2d210efc2');
INSERT INTO "latest_metrics" VALUES('gradients_mib/b1-seq16',0.171875,1798587958027,0,0,'ac59603f50124264be4776b2d210efc2');
INSERT INTO "latest_metrics" VALUES('optimizer_state_mib/b1-seq16',0.343963623046875,1798587958027,0,0,'ac59603f50124264be4776b2d210efc2');
INSERT INTO "latest_metrics" VALUES('activations_mib/b1-seq16',1.02022827148437499999e+02,1798587958027,0,0,'ac59603f50124264be4776b2d210efc2');
INSERT INTO "latest_metrics" VALUES('optimizer_temporaries_mib/b1-seq16',0.171875,1798587958027,0,0,'ac59603f50124264be4776b2d210efc2');
INSERT INTO "latest_metrics" VALUES('parallel_buffers_mib/b1-seq16',101.9990234375,1798587958027,0,0,'ac59603f50124264be4776b2d210efc2');
INSERT INTO "latest_metrics" VALUES('available_mib/b1-seq16',11313.974609375,1798587958027,0,0,'ac59603f50124264be4776b2d210efc2');
INSERT INTO "latest_metrics" VALUES('fits/b1-seq16',1.0,1798587958027,0,0,'ac59603f50124264be4776b2d210efc2');
INSERT INTO "latest_metrics" VALUES('spilled/b1-seq16',0.0,1798587958027,0,0,'ac59603f50124264be4776b2d210efc2');
INSERT INTO "latest_metrics" VALUES('samples_per_batch/b1-seq16',1.0,1798587958027,0,0,'ac59603f50124264be4776b2d210efc2');
INSERT INTO "latest_metrics" VALUES('tokens_per_batch/b1-seq16',16.0,1798587958027,0,0,'ac59603f50124264be4776b2d210efc2');
INSERT INTO "latest_metrics" VALUES('loss/b1-seq16',1.09123629868748075468e+01,1798587958027,0,0,'ac59603f50124264be4776b2d210efc2');
INSERT INTO "latest_metrics" VALUES('loss_before/b1-seq16',1.07514357566833496093e+01,1798587958027,0,0,'ac59603f50124264be4776b2d210efc2');
INSERT INTO "latest_metrics" VALUES('loss_after/b1-seq16',1.05468254089355468745e+01,1798587958027,0,0,'ac59603f50124264be4776b2d210efc2');
INSERT INTO "latest_metrics" VALUES('communication_share/b1-seq16',0.44377323787051,1798587958027,0,0,'ac59603f50124264be4776b2d210efc2');
INSERT INTO "latest_metrics" VALUES('samples_speedup/b1-seq16',1.96606386667592447636e-01,1798587958027,0,0,'ac59603f50124264be4776b2d210efc2');
INSERT INTO "latest_metrics" VALUES('samples_speedup_low/b1-seq16',2.73627729470601738226e-02,1798587958027,0,0,'ac59603f50124264be4776b2d210efc2');
INSERT INTO "latest_metrics" VALUES('samples_speedup_high/b1-seq16',1.4126518300346389001e+00,1798587958027,0,0,'ac59603f50124264be4776b2d210efc2');
INSERT INTO "latest_metrics" VALUES('eager_ms/1x64x64',1.24728489809715660519e-02,1798587969288,0,0,'4a3e74aee12048db89cf5d4d7c9749c3');
INSERT INTO "latest_metrics" VALUES('eager_ms/16x64x64',0.0354446954496937,1798587969288,0,0,'4a3e74aee12048db89cf5d4d7c9749c3');
INSERT INTO "latest_metrics" VALUES('weights_mib/1x64x64',0.0078125,1798587969288,0,0,'4a3e74aee12048db89cf5d4d7c9749c3');
INSERT INTO "latest_metrics" VALUES('weights_mib/16x64x64',0.0078125,1798587969288,0,0,'4a3e74aee12048db89cf5d4d7c9749c3');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/1x64x64',0.008056640625,1798587969288,0,0,'4a3e74aee12048db89cf5d4d7c9749c3');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/16x64x64',0.0244140625,1798587969288,0,0,'4a3e74aee12048db89cf5d4d7c9749c3');
INSERT INTO "latest_metrics" VALUES('cache_mib',32.0,1798587969288,0,0,'4a3e74aee12048db89cf5d4d7c9749c3');
INSERT INTO "latest_metrics" VALUES('eager_gflops_per_s/1x64x64',6.56786594024959424764e-01,1798587969288,0,0,'4a3e74aee12048db89cf5d4d7c9749c3');
INSERT INTO "latest_metrics" VALUES('eager_gb_per_s/1x64x64',6.77311175088239347807e-01,1798587969288,0,0,'4a3e74aee12048db89cf5d4d7c9749c3');
INSERT INTO "latest_metrics" VALUES('quantized_layers/1x64x64',0.0,1798587969288,0,0,'4a3e74aee12048db89cf5d4d7c9749c3');
INSERT INTO "latest_metrics" VALUES('quantizable_layers/1x64x64',1.0,1798587969288,0,0,'4a3e74aee12048db89cf5d4d7c9749c3');
INSERT INTO "latest_metrics" VALUES('eager_gflops_per_s/16x64x64',3.69792992539685405617e+00,1798587969288,0,0,'4a3e74aee12048db89cf5d4d7c9749c3');
INSERT INTO "latest_metrics" VALUES('eager_gb_per_s/16x64x64',3.46680930505955053888e-01,1798587969288,0,0,'4a3e74aee12048db89cf5d4d7c9749c3');
INSERT INTO "latest_metrics" VALUES('quantized_layers/16x64x64',0.0,1798587969288,0,0,'4a3e74aee12048db89cf5d4d7c9749c3');
INSERT INTO "latest_metrics" VALUES('quantizable_layers/16x64x64',1.0,1798587969288,0,0,'4a3e74aee12048db89cf5d4d7c9749c3');
INSERT INTO "latest_metrics" VALUES('eager_ms/1x64x64',4.20098167746407943901e-02,1798587969288,0,0,'286fb315e5f0491c92b323e094fa53e4');
INSERT INTO "latest_metrics" VALUES('eager_ms/16x64x64',8.20214573382597594841e-02,1798587969288,0,0,'286fb315e5f0491c92b323e094fa53e4');
INSERT INTO "latest_metrics" VALUES('sqnr_db/1x64x64',4.60505945277923132161e+01,1798587969288,0,0,'286fb315e5f0491c92b323e094fa53e4');
INSERT INTO "latest_metrics" VALUES('sqnr_db/16x64x64',4.59909272730291576172e+01,1798587969288,0,0,'286fb315e5f0491c92b323e094fa53e4');
INSERT INTO "latest_metrics" VALUES('weights_mib/1x64x64',0.00421142578125,1798587969288,0,0,'286fb315e5f0491c92b323e094fa53e4');
INSERT INTO "latest_metrics" VALUES('weights_mib/16x64x64',0.00421142578125,1798587969288,0,0,'286fb315e5f0491c92b323e094fa53e4');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/1x64x64',0.01226806640625,1798587969288,0,0,'286fb315e5f0491c92b323e094fa53e4');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/16x64x64',0.02862548828125,1798587969288,0,0,'286fb315e5f0491c92b323e094fa53e4');
INSERT INTO "latest_metrics" VALUES('cache_mib',32.0,1798587969288,0,0,'286fb315e5f0491c92b323e094fa53e4');
INSERT INTO "latest_metrics" VALUES('eager_speedup',3.58194837406445310001e-01,1798587969288,0,0,'286fb315e5f0491c92b323e094fa53e4');
INSERT INTO "latest_metrics" VALUES('eager_speedup_low',9.28626200455476558115e-02,1798587969288,0,0,'286fb315e5f0491c92b323e094fa53e4');
INSERT INTO "latest_metrics" VALUES('eager_speedup_high',1.38164895069403548255e+00,1798587969288,0,0,'286fb315e5f0491c92b323e094fa53e4');
INSERT INTO "latest_metrics" VALUES('eager_gflops_per_s/1x64x64',1.95002040688382533017e-01,1798587969288,0,0,'286fb315e5f0491c92b323e094fa53e4');
INSERT INTO "latest_metrics" VALUES('eager_gb_per_s/1x64x64',1.11212101330093168782e-01,1798587969288,0,0,'286fb315e5f0491c92b323e094fa53e4');
INSERT INTO "latest_metrics" VALUES('quantized_layers/1x64x64',1.0,1798587969288,0,0,'286fb315e5f0491c92b323e094fa53e4');
INSERT INTO "latest_metrics" VALUES('quantizable_layers/1x64x64',1.0,1798587969288,0,0,'286fb315e5f0491c92b323e094fa53e4');
INSERT INTO "latest_metrics" VALUES('eager_speedup/1x64x64',2.96903198789974065441e-01,1798587969288,0,0,'286fb315e5f0491c92b323e094fa53e4');
INSERT INTO "latest_metrics" VALUES('eager_speedup_low/1x64x64',2.14439128071874568481e-01,1798587969288,0,0,'286fb315e5f0491c92b323e094fa53e4');
INSERT INTO "latest_metrics" VALUES('eager_speedup_high/1x64x64',4.11079406283412496225e-01,1798587969288,0,0,'286fb315e5f0491c92b323e094fa53e4');
INSERT INTO "latest_metrics" VALUES('eager_gflops_per_s/16x64x64',1.59802086250984087811e+00,1798587969288,0,0,'286fb315e5f0491c92b323e094fa53e4');
INSERT INTO "latest_metrics" VALUES('eager_gb_per_s/16x64x64',1.03777722028226992989e-01,1798587969288,0,0,'286fb315e5f0491c92b323e094fa53e4');
INSERT INTO "latest_metrics" VALUES('quantized_layers/16x64x64',1.0,1798587969288,0,0,'286fb315e5f0491c92b323e094fa53e4');
INSERT INTO "latest_metrics" VALUES('quantizable_layers/16x64x64',1.0,1798587969288,0,0,'286fb315e5f0491c92b323e094fa53e4');
INSERT INTO "latest_metrics" VALUES('eager_speedup/16x64x64',4.3213930354246637977e-01,1798587969288,0,0,'286fb315e5f0491c92b323e094fa53e4');
INSERT INTO "latest_metrics" VALUES('eager_speedup_low/16x64x64',4.02140517883164058665e-02,1798587969288,0,0,'286fb315e5f0491c92b323e094fa53e4');
INSERT INTO "latest_metrics" VALUES('eager_speedup_high/16x64x64',4.64375931699634492133e+00,1798587969288,0,0,'286fb315e5f0491c92b323e094fa53e4');
INSERT INTO "latest_metrics" VALUES('forward_ms/default',3.69796865470763402861e-01,1798587981742,0,0,'8d74baed85214613952e429828fea52c');
INSERT INTO "latest_metrics" VALUES('forward_backward_ms/default',9.98820509185894489512e-01,1798587981742,0,0,'8d74baed85214613952e429828fea52c');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/default',6.12288208759516727752e+00,1798587981742,0,0,'8d74baed85214613952e429828fea52c');
INSERT INTO "latest_metrics" VALUES('weights_mib',1.55277252197265625e+00,1798587981742,0,0,'8d74baed85214613952e429828fea52c');
INSERT INTO "latest_metrics" VALUES('parameters',407050.0,1798587981742,0,0,'8d74baed85214613952e429828fea52c');
INSERT INTO "latest_metrics" VALUES('trainable_parameters',407050.0,1798587981742,0,0,'8d74baed85214613952e429828fea52c');
INSERT INTO "latest_metrics" VALUES('trainable_weights_mib',1.55277252197265625e+00,1798587981742,0,0,'8d74baed85214613952e429828fea52c');
INSERT INTO "latest_metrics" VALUES('samples_per_s/default',8.65339947088598128183e+04,1798587981742,0,0,'8d74baed85214613952e429828fea52c');
INSERT INTO "latest_metrics" VALUES('gflops_per_s/default',5.24250989226078161192e+01,1798587981742,0,0,'8d74baed85214613952e429828fea52c');
INSERT INTO "latest_metrics" VALUES('flops_per_step/default',52363264.0,1798587981742,0,0,'8d74baed85214613952e429828fea52c');
INSERT INTO "latest_metrics" VALUES('forward_flops/default',26017792.0,1798587981742,0,0,'8d74baed85214613952e429828fea52c');
INSERT INTO "latest_metrics" VALUES('tensor_peak_mib/default',3.26399993896484375e+00,1798587981742,0,0,'8d74baed85214613952e429828fea52c');
INSERT INTO "latest_metrics" VALUES('allocated_mib/default',2.79881108791918542522e+00,1798587981742,0,0,'8d74baed85214613952e429828fea52c');
INSERT INTO "latest_metrics" VALUES('forward_ms/default',3.99227630013949841281e-01,1798587981742,0,0,'62eae3695dde468e9b34f22049802dd7');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/default',2.58202829519498111565e+00,1798587981742,0,0,'62eae3695dde468e9b34f22049802dd7');
INSERT INTO "latest_metrics" VALUES('weights_mib',1.55277252197265625e+00,1798587981742,0,0,'62eae3695dde468e9b34f22049802dd7');
INSERT INTO "latest_metrics" VALUES('parameters',407050.0,1798587981742,0,0,'62eae3695dde468e9b34f22049802dd7');
INSERT INTO "latest_metrics" VALUES('trainable_parameters',407050.0,1798587981742,0,0,'62eae3695dde468e9b34f22049802dd7');
INSERT INTO "latest_metrics" VALUES('trainable_weights_mib',1.55277252197265625e+00,1798587981742,0,0,'62eae3695dde468e9b34f22049802dd7');
INSERT INTO "latest_metrics" VALUES('forward_speedup',9.26280742286905378612e-01,1798587981742,0,0,'62eae3695dde468e9b34f22049802dd7');
INSERT INTO "latest_metrics" VALUES('forward_speedup_low',1.12721183575928349251e-01,1798587981742,0,0,'62eae3695dde468e9b34f22049802dd7');
INSERT INTO "latest_metrics" VALUES('forward_speedup_high',7.61166611556770522639e+00,1798587981742,0,0,'62eae3695dde468e9b34f22049802dd7');
INSERT INTO "latest_metrics" VALUES('samples_per_s/default',8.01547728519737865977e+04,1798587981742,0,0,'62eae3695dde468e9b34f22049802dd7');
INSERT INTO "latest_metrics" VALUES('gflops_per_s/default',6.51703189959344229018e+01,1798587981742,0,0,'62eae3695dde468e9b34f22049802dd7');
INSERT INTO "latest_metrics" VALUES('flops_per_step/default',26017792.0,1798587981742,0,0,'62eae3695dde468e9b34f22049802dd7');
INSERT INTO "latest_metrics" VALUES('forward_flops/default',26017792.0,1798587981742,0,0,'62eae3695dde468e9b34f22049802dd7');
INSERT INTO "latest_metrics" VALUES('tensor_peak_mib/default',1.77371978759765625e+00,1798587981742,0,0,'62eae3695dde468e9b34f22049802dd7');
INSERT INTO "latest_metrics" VALUES('allocated_mib/default',2.59569651170150761387e+00,1798587981742,0,0,'62eae3695dde468e9b34f22049802dd7');
INSERT INTO "latest_metrics" VALUES('forward_speedup/default',9.26280742286905378612e-01,1798587981742,0,0,'62eae3695dde468e9b34f22049802dd7');
INSERT INTO "latest_metrics" VALUES('forward_speedup_low/default',1.12721183575928349251e-01,1798587981742,0,0,'62eae3695dde468e9b34f22049802dd7');
INSERT INTO "latest_metrics" VALUES('forward_speedup_high/default',7.61166611556770522639e+00,1798587981742,0,0,'62eae3695dde468e9b34f22049802dd7');
INSERT INTO "latest_metrics" VALUES('step_ms/b8',3.47599996147676026936e+00,1798587989962,0,0,'673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "latest_metrics" VALUES('step_ms/b16',3.16421688620937358038e+00,1798587989962,0,0,'673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/b8',9.53752195023277238306e+00,1798587989962,0,0,'673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/b16',1.05136629856106775802e+01,1798587989962,0,0,'673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "latest_metrics" VALUES('available_mib',23173.7421875,1798587989962,0,0,'673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "latest_metrics" VALUES('parameters',407050.0,1798587989962,0,0,'673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "latest_metrics" VALUES('trainable_parameters',407050.0,1798587989962,0,0,'673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "latest_metrics" VALUES('steps_per_s/b8',2.87686999736086136177e+02,1798587989962,0,0,'673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "latest_metrics" VALUES('samples_per_s/b8',2.30149599788868772514e+03,1798587989962,0,0,'673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "latest_metrics" VALUES('data_wait_ms/b8',3.84341500001028180122e-01,1798587989962,0,0,'673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "latest_metrics" VALUES('samples_per_step/b8',8.0,1798587989962,0,0,'673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "latest_metrics" VALUES('data_move_ms/b8',1.83391467621366738294e-02,1798587989962,0,0,'673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "latest_metrics" VALUES('tensor_peak_mib/b8',7.785888671875,1798587989962,0,0,'673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "latest_metrics" VALUES('weights_mib/b8',1.55277252197265625e+00,1798587989962,0,0,'673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "latest_metrics" VALUES('gradients_mib/b8',1.55277252197265625e+00,1798587989962,0,0,'673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "latest_metrics" VALUES('optimizer_state_mib/b8',3.105560302734375e+00,1798587989962,0,0,'673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "latest_metrics" VALUES('activations_mib/b8',1.6681671142578125e-01,1798587989962,0,0,'673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "latest_metrics" VALUES('optimizer_temporaries_mib/b8',1.55078125,1798587989962,0,0,'673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "latest_metrics" VALUES('available_mib/b8',23189.98046875,1798587989962,0,0,'673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "latest_metrics" VALUES('fits/b8',1.0,1798587989962,0,0,'673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "latest_metrics" VALUES('spilled/b8',0.0,1798587989962,0,0,'673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "latest_metrics" VALUES('samples_per_batch/b8',8.0,1798587989962,0,0,'673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "latest_metrics" VALUES('samples_per_epoch/b8',32.0,1798587989962,0,0,'673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "latest_metrics" VALUES('batches_per_epoch/b8',4.0,1798587989962,0,0,'673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "latest_metrics" VALUES('loss/b8',2.25729680917360919778e+00,1798587989962,0,0,'673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "latest_metrics" VALUES('epoch_hours/b8',4.31049527807368136698e-06,1798587989962,0,0,'673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "latest_metrics" VALUES('epoch_hours_low/b8',4.20874022226780602692e-06,1798587989962,0,0,'673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "latest_metrics" VALUES('epoch_hours_high/b8',4.4455132226770121954e-06,1798587989962,0,0,'673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "latest_metrics" VALUES('total_hours/b8',1.29314858342210457949e-05,1798587989962,0,0,'673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "latest_metrics" VALUES('total_hours_low/b8',1.26262206668034172342e-05,1798587989962,0,0,'673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "latest_metrics" VALUES('total_hours_high/b8',1.33365396680310348926e-05,1798587989962,0,0,'673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "latest_metrics" VALUES('steps_per_s/b16',3.1603396226039569682e+02,1798587989962,0,0,'673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "latest_metrics" VALUES('samples_per_s/b16',5.05654339616633296834e+03,1798587989962,0,0,'673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "latest_metrics" VALUES('data_wait_ms/b16',4.54708250006660819053e-01,1798587989962,0,0,'673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "latest_metrics" VALUES('samples_per_step/b16',16.0,1798587989962,0,0,'673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "latest_metrics" VALUES('data_move_ms/b16',1.51441882985835444414e-02,1798587989962,0,0,'673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "latest_metrics" VALUES('tensor_peak_mib/b16',7.80987548828125,1798587989962,0,0,'673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "latest_metrics" VALUES('weights_mib/b16',1.55277252197265625e+00,1798587989962,0,0,'673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "latest_metrics" VALUES('gradients_mib/b16',1.55277252197265625e+00,1798587989962,0,0,'673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "latest_metrics" VALUES('optimizer_state_mib/b16',3.105560302734375e+00,1798587989962,0,0,'673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "latest_metrics" VALUES('activations_mib/b16',3.3362579345703125e-01,1798587989962,0,0,'673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "latest_metrics" VALUES('optimizer_temporaries_mib/b16',1.55078125,1798587989962,0,0,'673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "latest_metrics" VALUES('available_mib/b16',23173.7421875,1798587989962,0,0,'673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "latest_metrics" VALUES('fits/b16',1.0,1798587989962,0,0,'673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "latest_metrics" VALUES('spilled/b16',0.0,1798587989962,0,0,'673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "latest_metrics" VALUES('samples_per_batch/b16',16.0,1798587989962,0,0,'673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "latest_metrics" VALUES('samples_per_epoch/b16',64.0,1798587989962,0,0,'673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "latest_metrics" VALUES('batches_per_epoch/b16',4.0,1798587989962,0,0,'673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "latest_metrics" VALUES('loss/b16',2.31844541782745627855e+00,1798587989962,0,0,'673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "latest_metrics" VALUES('epoch_hours/b16',4.19846194459953217688e-06,1798587989962,0,0,'673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "latest_metrics" VALUES('epoch_hours_low/b16',2.93986622238945609457e-06,1798587989962,0,0,'673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "latest_metrics" VALUES('epoch_hours_high/b16',5.27813833305198278371e-06,1798587989962,0,0,'673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "latest_metrics" VALUES('total_hours/b16',1.25953858337985965306e-05,1798587989962,0,0,'673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "latest_metrics" VALUES('total_hours_low/b16',8.81959866716836785992e-06,1798587989962,0,0,'673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "latest_metrics" VALUES('total_hours_high/b16',1.58344149991559483511e-05,1798587989962,0,0,'673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "latest_metrics" VALUES('step_ms/b8',2.21923991456334235294e+00,1798587989962,0,0,'9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "latest_metrics" VALUES('step_ms/b16',2.31446224936120570347e+00,1798587989962,0,0,'9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/b8',7.92234207973376403089e+00,1798587989962,0,0,'9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/b16',8.93164041145036158297e+00,1798587989962,0,0,'9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "latest_metrics" VALUES('available_mib',23173.7421875,1798587989962,0,0,'9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "latest_metrics" VALUES('parameters',407050.0,1798587989962,0,0,'9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "latest_metrics" VALUES('trainable_parameters',407050.0,1798587989962,0,0,'9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "latest_metrics" VALUES('step_speedup',1.46334195813723288992e+00,1798587989962,0,0,'9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "latest_metrics" VALUES('step_speedup_low',1.78455754325739235355e-01,1798587989962,0,0,'9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "latest_metrics" VALUES('step_speedup_high',1.19994431927155549284e+01,1798587989962,0,0,'9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "latest_metrics" VALUES('steps_per_s/b8',4.5060472887031693288e+02,1798587989962,0,0,'9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "latest_metrics" VALUES('samples_per_s/b8',3.60483783096253637277e+03,1798587989962,0,0,'9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "latest_metrics" VALUES('data_wait_ms/b8',3.39899999904446303844e-01,1798587989962,0,0,'9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "latest_metrics" VALUES('samples_per_step/b8',8.0,1798587989962,0,0,'9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "latest_metrics" VALUES('data_move_ms/b8',1.54406080187896987271e-02,1798587989962,0,0,'9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "latest_metrics" VALUES('tensor_peak_mib/b8',6.23310089111328125e+00,1798587989962,0,0,'9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "latest_metrics" VALUES('weights_mib/b8',1.55277252197265625e+00,1798587989962,0,0,'9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "latest_metrics" VALUES('gradients_mib/b8',1.55277252197265625e+00,1798587989962,0,0,'9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "latest_metrics" VALUES('optimizer_state_mib/b8',1.55277252197265625e+00,1798587989962,0,0,'9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "latest_metrics" VALUES('activations_mib/b8',1.6681671142578125e-01,1798587989962,0,0,'9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "latest_metrics" VALUES('optimizer_temporaries_mib/b8',1.55078125,1798587989962,0,0,'9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "latest_metrics" VALUES('available_mib/b8',23173.7421875,1798587989962,0,0,'9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "latest_metrics" VALUES('fits/b8',1.0,1798587989962,0,0,'9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "latest_metrics" VALUES('spilled/b8',0.0,1798587989962,0,0,'9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "latest_metrics" VALUES('samples_per_batch/b8',8.0,1798587989962,0,0,'9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "latest_metrics" VALUES('samples_per_epoch/b8',32.0,1798587989962,0,0,'9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "latest_metrics" VALUES('batches_per_epoch/b8',4.0,1798587989962,0,0,'9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "latest_metrics" VALUES('loss/b8',2.25664517065438419152e+00,1798587989962,0,0,'9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "latest_metrics" VALUES('epoch_hours/b8',3.00353305530734364858e-06,1798587989962,0,0,'9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "latest_metrics" VALUES('epoch_hours_low/b8',2.1762391108916040441e-06,1798587989962,0,0,'9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "latest_metrics" VALUES('epoch_hours_high/b8',4.0418538885811965476e-06,1798587989962,0,0,'9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "latest_metrics" VALUES('total_hours/b8',9.01059916592203e-06,1798587989962,0,0,'9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "latest_metrics" VALUES('total_hours_low/b8',6.52871733267481213274e-06,1798587989962,0,0,'9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "latest_metrics" VALUES('total_hours_high/b8',1.21255616657435896419e-05,1798587989962,0,0,'9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "latest_metrics" VALUES('step_speedup/b8',1.56630202019446729266e+00,1798587989962,0,0,'9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "latest_metrics" VALUES('step_speedup_low/b8',7.51752580304390766174e-02,1798587989962,0,0,'9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "latest_metrics" VALUES('step_speedup_high/b8',3.26344342904936581808e+01,1798587989962,0,0,'9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "latest_metrics" VALUES('steps_per_s/b16',4.32065807198195216175e+02,1798587989962,0,0,'9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "latest_metrics" VALUES('samples_per_s/b16',6.91305291517112618752e+03,1798587989962,0,0,'9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "latest_metrics" VALUES('data_wait_ms/b16',3.71356750023551285266e-01,1798587989962,0,0,'9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "latest_metrics" VALUES('samples_per_step/b16',16.0,1798587989962,0,0,'9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "latest_metrics" VALUES('data_move_ms/b16',1.51728163987038290605e-02,1798587989962,0,0,'9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "latest_metrics" VALUES('tensor_peak_mib/b16',6.25708770751953125e+00,1798587989962,0,0,'9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "latest_metrics" VALUES('weights_mib/b16',1.55277252197265625e+00,1798587989962,0,0,'9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "latest_metrics" VALUES('gradients_mib/b16',1.55277252197265625e+00,1798587989962,0,0,'9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "latest_metrics" VALUES('optimizer_state_mib/b16',1.55277252197265625e+00,1798587989962,0,0,'9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "latest_metrics" VALUES('activations_mib/b16',3.3362579345703125e-01,1798587989962,0,0,'9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "latest_metrics" VALUES('optimizer_temporaries_mib/b16',1.55078125,1798587989962,0,0,'9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "latest_metrics" VALUES('available_mib/b16',23173.7421875,1798587989962,0,0,'9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "latest_metrics" VALUES('fits/b16',1.0,1798587989962,0,0,'9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "latest_metrics" VALUES('spilled/b16',0.0,1798587989962,0,0,'9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "latest_metrics" VALUES('samples_per_batch/b16',16.0,1798587989962,0,0,'9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "latest_metrics" VALUES('samples_per_epoch/b16',64.0,1798587989962,0,0,'9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "latest_metrics" VALUES('batches_per_epoch/b16',4.0,1798587989962,0,0,'9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "latest_metrics" VALUES('loss/b16',2.32004494368035141249e+00,1798587989962,0,0,'9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "latest_metrics" VALUES('epoch_hours/b16',3.12149999986609647147e-06,1798587989962,0,0,'9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "latest_metrics" VALUES('epoch_hours_low/b16',2.17750200003178571777e-06,1798587989962,0,0,'9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "latest_metrics" VALUES('epoch_hours_high/b16',4.2041131106929648829e-06,1798587989962,0,0,'9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "latest_metrics" VALUES('total_hours/b16',9.36449999959829e-06,1798587989962,0,0,'9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "latest_metrics" VALUES('total_hours_low/b16',6.53250600009535672962e-06,1798587989962,0,0,'9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "latest_metrics" VALUES('total_hours_high/b16',1.26123393320788954952e-05,1798587989962,0,0,'9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "latest_metrics" VALUES('step_speedup/b16',1.36714992309021288185e+00,1798587989962,0,0,'9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "latest_metrics" VALUES('step_speedup_low/b16',4.2362949042454461912e-01,1798587989962,0,0,'9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "latest_metrics" VALUES('step_speedup_high/b16',4.41210764229949781167e+00,1798587989962,0,0,'9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "latest_metrics" VALUES('unit_mean_ms/listen',7.67822666520563301695e-01,1798588003130,0,0,'55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "latest_metrics" VALUES('unit_mean_ms/speak',7.87226833325500252591e-01,1798588003130,0,0,'55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "latest_metrics" VALUES('unit_p95_ms/listen',1.00047309969086195557e+00,1798588003130,0,0,'55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "latest_metrics" VALUES('unit_p95_ms/speak',8.80974500090815126895e-01,1798588003130,0,0,'55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "latest_metrics" VALUES('prefill_mean_ms/listen',7.27269166576055225981e-01,1798588003130,0,0,'55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "latest_metrics" VALUES('prefill_mean_ms/speak',7.36172166730587718141e-01,1798588003130,0,0,'55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "latest_metrics" VALUES('audio_process_mean_ms/listen',1.78810666625698416742e-01,1798588003130,0,0,'55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "latest_metrics" VALUES('audio_process_mean_ms/speak',0.17013766663149,1798588003130,0,0,'55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "latest_metrics" VALUES('audio_embed_mean_ms/listen',5.48458499950356781482e-01,1798588003130,0,0,'55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "latest_metrics" VALUES('audio_embed_mean_ms/speak',5.66034500099097726e-01,1798588003130,0,0,'55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "latest_metrics" VALUES('generate_mean_ms/speak',9.57999999324480656405e-04,1798588003130,0,0,'55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "latest_metrics" VALUES('tts_mean_ms/speak',9.57999999324480656405e-04,1798588003130,0,0,'55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "latest_metrics" VALUES('real_time_factor',0.000774233763152872,1798588003130,0,0,'55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "latest_metrics" VALUES('reply_delay_ms',1420.75670712317,1798588003130,0,0,'55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "latest_metrics" VALUES('failed_units',0.0,1798588003130,0,0,'55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib',7.82225952910186794753e+00,1798588003130,0,0,'55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "latest_metrics" VALUES('deadline_miss_share',0.0,1798588003130,0,0,'55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "latest_metrics" VALUES('backlog_s',0.0,1798588003130,0,0,'55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "latest_metrics" VALUES('load_s',6.07058646973145793479e-03,1798588003130,0,0,'55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "latest_metrics" VALUES('init_s',1.01129104943640593531e-05,1798588003130,0,0,'55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "latest_metrics" VALUES('run_s',5.751,1798588003130,0,0,'55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "latest_metrics" VALUES('unit_min_ms/listen',6.4629099937155842781e-01,1798588003130,0,0,'55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "latest_metrics" VALUES('unit_max_ms/listen',1.03350499970838427543e+00,1798588003130,0,0,'55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "latest_metrics" VALUES('unit_p50_ms/listen',7.25818499689921736717e-01,1798588003130,0,0,'55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "latest_metrics" VALUES('prefill_min_ms/listen',6.17738000117242336273e-01,1798588003130,0,0,'55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "latest_metrics" VALUES('prefill_max_ms/listen',9.71073999535292387008e-01,1798588003130,0,0,'55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "latest_metrics" VALUES('prefill_p50_ms/listen',0.691667000297457,1798588003130,0,0,'55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "latest_metrics" VALUES('prefill_p95_ms/listen',0.939627199806273,1798588003130,0,0,'55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "latest_metrics" VALUES('audio_process_min_ms/listen',1.47338999900966882705e-01,1798588003130,0,0,'55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "latest_metrics" VALUES('audio_process_max_ms/listen',2.44262999854981899261e-01,1798588003130,0,0,'55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "latest_metrics" VALUES('audio_process_p50_ms/listen',1.69145999941974878311e-01,1798588003130,0,0,'55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "latest_metrics" VALUES('audio_process_p95_ms/listen',2.37950649810954928398e-01,1798588003130,0,0,'55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "latest_metrics" VALUES('audio_embed_min_ms/listen',4.69979000277817249298e-01,1798588003130,0,0,'55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "latest_metrics" VALUES('audio_embed_max_ms/listen',7.26810999680310487747e-01,1798588003130,0,0,'55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "latest_metrics" VALUES('audio_embed_p50_ms/listen',5.18955999985337257385e-01,1798588003130,0,0,'55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "latest_metrics" VALUES('audio_embed_p95_ms/listen',0.701676549995318,1798588003130,0,0,'55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "latest_metrics" VALUES('other_mean_ms/listen',4.05534999445080757141e-02,1798588003130,0,0,'55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "latest_metrics" VALUES('other_min_ms/listen',2.85529992543160915374e-02,1798588003130,0,0,'55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "latest_metrics" VALUES('other_max_ms/listen',6.24310001730918884277e-02,1798588003130,0,0,'55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "latest_metrics" VALUES('other_p50_ms/listen',3.61985003110021352767e-02,1798588003130,0,0,'55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "latest_metrics" VALUES('other_p95_ms/listen',6.08458998845890150497e-02,1798588003130,0,0,'55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "latest_metrics" VALUES('units/listen',6.0,1798588003130,0,0,'55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "latest_metrics" VALUES('unit_min_ms/speak',7.01613000128418207168e-01,1798588003130,0,0,'55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "latest_metrics" VALUES('unit_max_ms/speak',8.91375000122934579849e-01,1798588003130,0,0,'55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "latest_metrics" VALUES('unit_p50_ms/speak',0.774300999706611,1798588003130,0,0,'55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "latest_metrics" VALUES('prefill_min_ms/speak',6.61343000363558530807e-01,1798588003130,0,0,'55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "latest_metrics" VALUES('prefill_max_ms/speak',0.838425999507308,1798588003130,0,0,'55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "latest_metrics" VALUES('prefill_p50_ms/speak',7.25989000173285603523e-01,1798588003130,0,0,'55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "latest_metrics" VALUES('prefill_p95_ms/speak',8.28030249569565057754e-01,1798588003130,0,0,'55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "latest_metrics" VALUES('audio_process_min_ms/speak',1.55751000158488750457e-01,1798588003130,0,0,'55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "latest_metrics" VALUES('audio_process_max_ms/speak',1.88891000114381313323e-01,1798588003130,0,0,'55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "latest_metrics" VALUES('audio_process_p50_ms/speak',1.66652499930933117866e-01,1798588003130,0,0,'55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "latest_metrics" VALUES('audio_process_p95_ms/speak',1.87911999993957579135e-01,1798588003130,0,0,'55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "latest_metrics" VALUES('audio_embed_min_ms/speak',4.98531000223010778427e-01,1798588003130,0,0,'55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "latest_metrics" VALUES('audio_embed_max_ms/speak',6.53450999874621629714e-01,1798588003130,0,0,'55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "latest_metrics" VALUES('audio_embed_p50_ms/speak',5.53668000036850571632e-01,1798588003130,0,0,'55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "latest_metrics" VALUES('audio_embed_p95_ms/speak',6.46675749914720654487e-01,1798588003130,0,0,'55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "latest_metrics" VALUES('generate_min_ms/speak',0.000601000152528286,1798588003130,0,0,'55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "latest_metrics" VALUES('generate_max_ms/speak',1.62300001829862594604e-03,1798588003130,0,0,'55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "latest_metrics" VALUES('generate_p50_ms/speak',7.91000202298164367675e-04,1798588003130,0,0,'55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "latest_metrics" VALUES('generate_p95_ms/speak',1.50999997276812791824e-03,1798588003130,0,0,'55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "latest_metrics" VALUES('tts_min_ms/speak',0.000601000152528286,1798588003130,0,0,'55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "latest_metrics" VALUES('tts_max_ms/speak',1.62300001829862594604e-03,1798588003130,0,0,'55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "latest_metrics" VALUES('tts_p50_ms/speak',7.91000202298164367675e-04,1798588003130,0,0,'55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "latest_metrics" VALUES('tts_p95_ms/speak',1.50999997276812791824e-03,1798588003130,0,0,'55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "latest_metrics" VALUES('other_mean_ms/speak',5.0096666595588125459e-02,1798588003130,0,0,'55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "latest_metrics" VALUES('other_min_ms/speak',3.91589999198913574218e-02,1798588003130,0,0,'55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "latest_metrics" VALUES('other_max_ms/speak',7.44009991176426410675e-02,1798588003130,0,0,'55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "latest_metrics" VALUES('other_p50_ms/speak',4.76810000836849212646e-02,1798588003130,0,0,'55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "latest_metrics" VALUES('other_p95_ms/speak',6.88404993852600455284e-02,1798588003130,0,0,'55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "latest_metrics" VALUES('units/speak',3.0,1798588003130,0,0,'55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "latest_metrics" VALUES('unit_mean_ms/listen',6.96889666568798360479e-01,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('unit_mean_ms/speak',6.954150000431885692e-01,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('unit_p95_ms/listen',8.36451399698853514941e-01,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('unit_p95_ms/speak',7.85414250101894140243e-01,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('prefill_mean_ms/listen',6.52479666906098487721e-01,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('prefill_mean_ms/speak',6.41444666854416367662e-01,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('audio_process_mean_ms/listen',1.90267750062048435211e-01,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('audio_process_mean_ms/speak',1.83783166809007525444e-01,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('audio_embed_mean_ms/listen',4.62211916844050108021e-01,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('audio_embed_mean_ms/speak',4.57661500045408786707e-01,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('generate_mean_ms/speak',1.08616682700812816619e-03,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('tts_mean_ms/speak',1.08616682700812816619e-03,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('real_time_factor',6.96339419678784809011e-04,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('reply_delay_ms',1.42070905812406954281e+03,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('failed_units',0.0,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib',7.73993250460113824118e+00,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('deadline_miss_share',0.0,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('backlog_s',0.0,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('load_s',5.76987814936229855694e-03,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('init_s',1.07104413595112798649e-05,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('run_s',5.751,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('unit_mean_speedup',1.11843131273162432748e+00,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('unit_mean_speedup_low',8.63980390452345758944e-01,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('unit_mean_speedup_high',1.44782059306192012471e+00,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('unit_p95_speedup',1.15061480152013317912e+00,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('unit_p95_speedup_low',7.77979899676834230071e-01,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('unit_p95_speedup_high',1.70173345355986405103e+00,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('prefill_mean_speedup',1.13247146082811056544e+00,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('prefill_mean_speedup_low',9.46727057683596329162e-01,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('prefill_mean_speedup_high',1.35465823986069477946e+00,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('audio_process_mean_speedup',0.934621068438994,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('audio_process_mean_speedup_low',6.1033072608571337092e-01,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('audio_process_mean_speedup_high',1.43121836118631207135e+00,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('audio_embed_mean_speedup',1.21272515449085038774e+00,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('audio_embed_mean_speedup_low',1.12771414824239979424e+00,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('audio_embed_mean_speedup_high',1.30414458542266387119e+00,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('generate_mean_speedup',8.85042529007782796668e-01,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('generate_mean_speedup_low',1.21460656051798412957e-01,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('generate_mean_speedup_high',6.44900417645071666328e+00,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('tts_mean_speedup',8.85042529007782796668e-01,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('tts_mean_speedup_low',1.21460656051798412957e-01,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('tts_mean_speedup_high',6.44900417645071666328e+00,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('unit_min_ms/listen',5.57167999912053346633e-01,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('unit_max_ms/listen',8.44674999825656414031e-01,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('unit_p50_ms/listen',6.74237000290304422378e-01,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('prefill_min_ms/listen',5.24030000437051057815e-01,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('prefill_max_ms/listen',7.89023000281304121017e-01,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('prefill_p50_ms/listen',6.389840003103017807e-01,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('prefill_p95_ms/listen',7.80275800009258113654e-01,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('audio_process_min_ms/listen',1.50875000283122062683e-01,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('audio_process_max_ms/listen',2.46105999685823917388e-01,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('audio_process_p50_ms/listen',1.86807500198483467102e-01,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('audio_process_p95_ms/listen',2.35050999769009644202e-01,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('audio_embed_min_ms/listen',3.71352000162005424499e-01,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('audio_embed_max_ms/listen',5.6301700044423341751e-01,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('audio_embed_p50_ms/listen',4.66268499847501516342e-01,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('audio_embed_p95_ms/listen',0.543214800255373,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('other_mean_ms/listen',4.44099996626997964299e-02,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('other_min_ms/listen',3.31379994750022888183e-02,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('other_max_ms/listen',5.87279996834695339202e-02,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('other_p50_ms/listen',0.0427879998460412,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('other_p95_ms/listen',5.75597997521981596946e-02,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('units/listen',6.0,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('unit_mean_speedup/listen',1.10176889622523321854e+00,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('unit_mean_speedup_low/listen',6.78464906391193389723e-01,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('unit_mean_speedup_high/listen',1.78917831895855483637e+00,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('unit_p95_speedup/listen',1.17280588630529392091e+00,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('unit_p95_speedup_low/listen',1.05911874597216493221e+00,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('unit_p95_speedup_high/listen',1.29869634749010054441e+00,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('prefill_mean_speedup/listen',1.11458271550658727377e+00,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('prefill_mean_speedup_low/listen',6.74817996042031409409e-01,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('prefill_mean_speedup_high/listen',1.84093286929570987275e+00,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('audio_process_mean_speedup/listen',9.39767930944505391899e-01,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('audio_process_mean_speedup_low/listen',0.907631767848915,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('audio_process_mean_speedup_high/listen',9.73041926600710094241e-01,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('audio_embed_mean_speedup/listen',1.18671489606853852727e+00,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('audio_embed_mean_speedup_low/listen',6.0116479803877420629e-01,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('audio_embed_mean_speedup_high/listen',2.34260596952007382753e+00,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('unit_min_ms/speak',5.73982999660074710845e-01,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('unit_max_ms/speak',7.93128000106662511825e-01,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('unit_p50_ms/speak',7.2065100027248263359e-01,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('prefill_min_ms/speak',5.34394000191241502761e-01,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('prefill_max_ms/speak',0.724607000593096,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('prefill_p50_ms/speak',6.6390149993821978569e-01,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('prefill_p95_ms/speak',7.17831750516779720783e-01,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('audio_process_min_ms/speak',1.47870000451803207397e-01,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('audio_process_max_ms/speak',2.2221000026911497116e-01,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('audio_process_p50_ms/speak',1.90107499947771430015e-01,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('audio_process_p95_ms/speak',2.16997250216081738471e-01,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('audio_embed_min_ms/speak',3.83349000010639429092e-01,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('audio_embed_max_ms/speak',0.502397000323981,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('audio_embed_p50_ms/speak',4.70794499851763248443e-01,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('audio_embed_p95_ms/speak',5.02334250370040535926e-01,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('generate_min_ms/speak',7.6100043952465057373e-04,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('generate_max_ms/speak',1.69200031086802482604e-03,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('generate_p50_ms/speak',9.66000137850642204284e-04,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('generate_p95_ms/speak',1.57425028737634420394e-03,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('tts_min_ms/speak',7.6100043952465057373e-04,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('tts_max_ms/speak',1.69200031086802482604e-03,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('tts_p50_ms/speak',9.66000137850642204284e-04,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('tts_p95_ms/speak',1.57425028737634420394e-03,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('other_mean_ms/speak',5.28841663617640733718e-02,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('other_min_ms/speak',3.66849992424249649047e-02,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('other_max_ms/speak',6.75399992614984512329e-02,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('other_p50_ms/speak',5.5818500462919473648e-02,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('other_p95_ms/speak',6.64237493183463811874e-02,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('units/speak',3.0,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('unit_mean_speedup/speak',1.13534572049024951034e+00,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('unit_mean_speedup_low/speak',4.1720945708792545048e-01,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('unit_mean_speedup_high/speak',3.08959896075383,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('unit_p95_speedup/speak',1.12884360228439906137e+00,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('unit_p95_speedup_low/speak',5.71468238668192296536e-01,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('unit_p95_speedup_high/speak',2.22984899631193611568e+00,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('prefill_mean_speedup/speak',1.15064731558056809745e+00,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('prefill_mean_speedup_low/speak',4.86868444091140495366e-01,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('prefill_mean_speedup_high/speak',2.71939835271993946008e+00,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('audio_process_mean_speedup/speak',9.29502393949671157358e-01,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('audio_process_mean_speedup_low/speak',3.82823786951959343927e-01,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('audio_process_mean_speedup_high/speak',2.25684696146269,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('audio_embed_mean_speedup/speak',1.23930550227956115527e+00,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('audio_embed_mean_speedup_low/speak',5.42873712733951463427e-01,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('audio_embed_mean_speedup_high/speak',2.8291628272910869235e+00,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('generate_mean_speedup/speak',8.85042529007782796668e-01,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('generate_mean_speedup_low/speak',1.21460656051798412957e-01,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('generate_mean_speedup_high/speak',6.44900417645071666328e+00,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('tts_mean_speedup/speak',8.85042529007782796668e-01,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('tts_mean_speedup_low/speak',1.21460656051798412957e-01,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('tts_mean_speedup_high/speak',6.44900417645071666328e+00,1798588003130,0,0,'48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "latest_metrics" VALUES('latency_ms/default',3.61639957261381326256e+01,1798588015778,0,0,'fe930dcb5b5342e3a11263b378810a53');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/default',1.70301715519272617305e-01,1798588015778,0,0,'fe930dcb5b5342e3a11263b378810a53');
INSERT INTO "latest_metrics" VALUES('build_s',9.92952364411614805429e-05,1798588015778,0,0,'fe930dcb5b5342e3a11263b378810a53');
INSERT INTO "latest_metrics" VALUES('calls_per_sample/default',1.0,1798588015778,0,0,'fe930dcb5b5342e3a11263b378810a53');
INSERT INTO "latest_metrics" VALUES('latency_ms/default',1.21454207781041372275e+01,1798588015778,0,0,'d4e1d7f2a5be42de9a21bbb59454044a');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/default',1.68936909685368175093e-01,1798588015778,0,0,'d4e1d7f2a5be42de9a21bbb59454044a');
INSERT INTO "latest_metrics" VALUES('build_s',1.02501954719771094987e-04,1798588015778,0,0,'d4e1d7f2a5be42de9a21bbb59454044a');
INSERT INTO "latest_metrics" VALUES('latency_speedup',2.9778188384352,1798588015778,0,0,'d4e1d7f2a5be42de9a21bbb59454044a');
INSERT INTO "latest_metrics" VALUES('latency_speedup_low',2.95994357755152970312e+00,1798588015778,0,0,'d4e1d7f2a5be42de9a21bbb59454044a');
INSERT INTO "latest_metrics" VALUES('latency_speedup_high',2.99580204899537205776e+00,1798588015778,0,0,'d4e1d7f2a5be42de9a21bbb59454044a');
INSERT INTO "latest_metrics" VALUES('calls_per_sample/default',1.0,1798588015778,0,0,'d4e1d7f2a5be42de9a21bbb59454044a');
INSERT INTO "latest_metrics" VALUES('latency_speedup/default',2.9778188384352,1798588015778,0,0,'d4e1d7f2a5be42de9a21bbb59454044a');
INSERT INTO "latest_metrics" VALUES('latency_speedup_low/default',2.95994357755152970312e+00,1798588015778,0,0,'d4e1d7f2a5be42de9a21bbb59454044a');
INSERT INTO "latest_metrics" VALUES('latency_speedup_high/default',2.99580204899537205776e+00,1798588015778,0,0,'d4e1d7f2a5be42de9a21bbb59454044a');
INSERT INTO "latest_metrics" VALUES('latency_ms/default',2.41626194974300290141e+01,1798588015778,0,0,'93620fb9668b4537bb81144d54be6b5e');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/default',0.171875,1798588015778,0,0,'93620fb9668b4537bb81144d54be6b5e');
INSERT INTO "latest_metrics" VALUES('build_s',9.55420001409947879794e-05,1798588015778,0,0,'93620fb9668b4537bb81144d54be6b5e');
INSERT INTO "latest_metrics" VALUES('latency_speedup',1.49574337938029433558e+00,1798588015778,0,0,'93620fb9668b4537bb81144d54be6b5e');
INSERT INTO "latest_metrics" VALUES('calls_per_sample/default',1.0,1798588015778,0,0,'93620fb9668b4537bb81144d54be6b5e');
INSERT INTO "latest_metrics" VALUES('latency_speedup/default',1.49574337938029433558e+00,1798588015778,0,0,'93620fb9668b4537bb81144d54be6b5e');
INSERT INTO "latest_metrics" VALUES('latency_ms/default',6.22523424715400537383e+01,1798588028845,0,0,'69feb45b73b449b0bb869308b6b3b95e');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/default',2.95331982833944266531e+01,1798588028845,0,0,'69feb45b73b449b0bb869308b6b3b95e');
INSERT INTO "latest_metrics" VALUES('build_s',1.12471436530951429352e-04,1798588028845,0,0,'69feb45b73b449b0bb869308b6b3b95e');
INSERT INTO "latest_metrics" VALUES('calls_per_sample/default',1.0,1798588028845,0,0,'69feb45b73b449b0bb869308b6b3b95e');
INSERT INTO "latest_metrics" VALUES('latency_ms/default',1.10539218758123283239e+02,1798588028845,0,0,'e12c1cdf32cd4405a4e040b3786fe856');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/default',2.95410060042369835295e+01,1798588028845,0,0,'e12c1cdf32cd4405a4e040b3786fe856');
INSERT INTO "latest_metrics" VALUES('build_s',9.86831282561132124009e-05,1798588028845,0,0,'e12c1cdf32cd4405a4e040b3786fe856');
INSERT INTO "latest_metrics" VALUES('latency_speedup',5.59466278574202391382e-01,1798588028845,0,0,'e12c1cdf32cd4405a4e040b3786fe856');
INSERT INTO "latest_metrics" VALUES('latency_speedup_low',4.76043714998115374825e-01,1798588028845,0,0,'e12c1cdf32cd4405a4e040b3786fe856');
INSERT INTO "latest_metrics" VALUES('latency_speedup_high',6.57507928369364447185e-01,1798588028845,0,0,'e12c1cdf32cd4405a4e040b3786fe856');
INSERT INTO "latest_metrics" VALUES('calls_per_sample/default',1.0,1798588028845,0,0,'e12c1cdf32cd4405a4e040b3786fe856');
INSERT INTO "latest_metrics" VALUES('latency_speedup/default',5.59466278574202391382e-01,1798588028845,0,0,'e12c1cdf32cd4405a4e040b3786fe856');
INSERT INTO "latest_metrics" VALUES('latency_speedup_low/default',4.76043714998115374825e-01,1798588028845,0,0,'e12c1cdf32cd4405a4e040b3786fe856');
INSERT INTO "latest_metrics" VALUES('latency_speedup_high/default',6.57507928369364447185e-01,1798588028845,0,0,'e12c1cdf32cd4405a4e040b3786fe856');
INSERT INTO "latest_metrics" VALUES('latency_ms/default',5.05738650977573840367e+01,1798588039700,0,0,'866cb815506f4b4caff70162115dd626');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/default',2.95624921315196047544e+01,1798588039700,0,0,'866cb815506f4b4caff70162115dd626');
INSERT INTO "latest_metrics" VALUES('build_s',9.76461474342463095661e-05,1798588039700,0,0,'866cb815506f4b4caff70162115dd626');
INSERT INTO "latest_metrics" VALUES('calls_per_sample/default',1.0,1798588039700,0,0,'866cb815506f4b4caff70162115dd626');
INSERT INTO "latest_metrics" VALUES('latency_ms/default',4.84294338792756562384e+01,1798588039700,0,0,'7bc7a1bc199b45818b53eaa9ca3bd494');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/default',2.95624926457641272747e+01,1798588039700,0,0,'7bc7a1bc199b45818b53eaa9ca3bd494');
INSERT INTO "latest_metrics" VALUES('build_s',9.83734104311613760229e-05,1798588039700,0,0,'7bc7a1bc199b45818b53eaa9ca3bd494');
INSERT INTO "latest_metrics" VALUES('latency_speedup',1.02712788264904530954e+00,1798588039700,0,0,'7bc7a1bc199b45818b53eaa9ca3bd494');
INSERT INTO "latest_metrics" VALUES('latency_speedup_low',7.81077765634027199048e-01,1798588039700,0,0,'7bc7a1bc199b45818b53eaa9ca3bd494');
INSERT INTO "latest_metrics" VALUES('latency_speedup_high',1.3506871322329070395e+00,1798588039700,0,0,'7bc7a1bc199b45818b53eaa9ca3bd494');
INSERT INTO "latest_metrics" VALUES('calls_per_sample/default',1.0,1798588039700,0,0,'7bc7a1bc199b45818b53eaa9ca3bd494');
INSERT INTO "latest_metrics" VALUES('latency_speedup/default',1.02712788264904530954e+00,1798588039700,0,0,'7bc7a1bc199b45818b53eaa9ca3bd494');
INSERT INTO "latest_metrics" VALUES('latency_speedup_low/default',7.81077765634027199048e-01,1798588039700,0,0,'7bc7a1bc199b45818b53eaa9ca3bd494');
INSERT INTO "latest_metrics" VALUES('latency_speedup_high/default',1.3506871322329070395e+00,1798588039700,0,0,'7bc7a1bc199b45818b53eaa9ca3bd494');
INSERT INTO "latest_metrics" VALUES('latency_ms/default',8.68663750370901510677e+01,1798588039700,0,0,'ca00cf9f853543a8b4a9190601aa7ba9');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/default',2.95458973563306557261e+01,1798588039700,0,0,'ca00cf9f853543a8b4a9190601aa7ba9');
INSERT INTO "latest_metrics" VALUES('build_s',9.83868185415319484229e-05,1798588039700,0,0,'ca00cf9f853543a8b4a9190601aa7ba9');
INSERT INTO "latest_metrics" VALUES('latency_speedup',0.571857328402043,1798588039700,0,0,'ca00cf9f853543a8b4a9190601aa7ba9');
INSERT INTO "latest_metrics" VALUES('latency_speedup_low',4.19122200270533262767e-01,1798588039700,0,0,'ca00cf9f853543a8b4a9190601aa7ba9');
INSERT INTO "latest_metrics" VALUES('latency_speedup_high',7.80251687541337446418e-01,1798588039700,0,0,'ca00cf9f853543a8b4a9190601aa7ba9');
INSERT INTO "latest_metrics" VALUES('calls_per_sample/default',1.0,1798588039700,0,0,'ca00cf9f853543a8b4a9190601aa7ba9');
INSERT INTO "latest_metrics" VALUES('latency_speedup/default',0.571857328402043,1798588039700,0,0,'ca00cf9f853543a8b4a9190601aa7ba9');
INSERT INTO "latest_metrics" VALUES('latency_speedup_low/default',4.19122200270533262767e-01,1798588039700,0,0,'ca00cf9f853543a8b4a9190601aa7ba9');
INSERT INTO "latest_metrics" VALUES('latency_speedup_high/default',7.80251687541337446418e-01,1798588039700,0,0,'ca00cf9f853543a8b4a9190601aa7ba9');
INSERT INTO "latest_metrics" VALUES('latency_ms/default',6.59900054989333142421e+01,1798588055899,0,0,'e8743e8dfc114487bfb442587ae9a865');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/default',2.95263668806395571672e+01,1798588055899,0,0,'e8743e8dfc114487bfb442587ae9a865');
INSERT INTO "latest_metrics" VALUES('build_s',1.11613763433502941936e-04,1798588055899,0,0,'e8743e8dfc114487bfb442587ae9a865');
INSERT INTO "latest_metrics" VALUES('calls_per_sample/default',1.0,1798588055899,0,0,'e8743e8dfc114487bfb442587ae9a865');
INSERT INTO "latest_metrics" VALUES('latency_ms/default',1.17285003037278670492e+02,1798588055899,0,0,'5b4637feaff9442a86bdb67331af1344');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/default',2.95195306038689224692e+01,1798588055899,0,0,'5b4637feaff9442a86bdb67331af1344');
INSERT INTO "latest_metrics" VALUES('build_s',1.94710821236679040586e-04,1798588055899,0,0,'5b4637feaff9442a86bdb67331af1344');
INSERT INTO "latest_metrics" VALUES('latency_speedup',5.58304346943797824565e-01,1798588055899,0,0,'5b4637feaff9442a86bdb67331af1344');
INSERT INTO "latest_metrics" VALUES('latency_speedup_low',4.70783774787991271537e-01,1798588055899,0,0,'5b4637feaff9442a86bdb67331af1344');
INSERT INTO "latest_metrics" VALUES('latency_speedup_high',6.62095340810567645206e-01,1798588055899,0,0,'5b4637feaff9442a86bdb67331af1344');
INSERT INTO "latest_metrics" VALUES('calls_per_sample/default',1.0,1798588055899,0,0,'5b4637feaff9442a86bdb67331af1344');
INSERT INTO "latest_metrics" VALUES('latency_speedup/default',5.58304346943797824565e-01,1798588055899,0,0,'5b4637feaff9442a86bdb67331af1344');
INSERT INTO "latest_metrics" VALUES('latency_speedup_low/default',4.70783774787991271537e-01,1798588055899,0,0,'5b4637feaff9442a86bdb67331af1344');
INSERT INTO "latest_metrics" VALUES('latency_speedup_high/default',6.62095340810567645206e-01,1798588055899,0,0,'5b4637feaff9442a86bdb67331af1344');
INSERT INTO "latest_metrics" VALUES('latency_ms/default',1.13764463357356788715e+02,1798588055899,0,0,'376c415f34b543398714d2fb59ef7633');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/default',2.95136711641660234297e+01,1798588055899,0,0,'376c415f34b543398714d2fb59ef7633');
INSERT INTO "latest_metrics" VALUES('build_s',1.30980154351320810445e-04,1798588055899,0,0,'376c415f34b543398714d2fb59ef7633');
INSERT INTO "latest_metrics" VALUES('latency_speedup',5.85976015163467867097e-01,1798588055899,0,0,'376c415f34b543398714d2fb59ef7633');
INSERT INTO "latest_metrics" VALUES('latency_speedup_low',5.17052195524487112621e-01,1798588055899,0,0,'376c415f34b543398714d2fb59ef7633');
INSERT INTO "latest_metrics" VALUES('latency_speedup_high',6.64087481532790846472e-01,1798588055899,0,0,'376c415f34b543398714d2fb59ef7633');
INSERT INTO "latest_metrics" VALUES('calls_per_sample/default',1.0,1798588055899,0,0,'376c415f34b543398714d2fb59ef7633');
INSERT INTO "latest_metrics" VALUES('latency_speedup/default',5.85976015163467867097e-01,1798588055899,0,0,'376c415f34b543398714d2fb59ef7633');
INSERT INTO "latest_metrics" VALUES('latency_speedup_low/default',5.17052195524487112621e-01,1798588055899,0,0,'376c415f34b543398714d2fb59ef7633');
INSERT INTO "latest_metrics" VALUES('latency_speedup_high/default',6.64087481532790846472e-01,1798588055899,0,0,'376c415f34b543398714d2fb59ef7633');
INSERT INTO "latest_metrics" VALUES('latency_ms/default',7.03554635408992083949e+01,1798588076362,0,0,'b9604365592542cfa9da516777c072b1');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/default',2.95429555784232640291e+01,1798588076362,0,0,'b9604365592542cfa9da516777c072b1');
INSERT INTO "latest_metrics" VALUES('build_s',1.27942984484873020474e-04,1798588076362,0,0,'b9604365592542cfa9da516777c072b1');
INSERT INTO "latest_metrics" VALUES('calls_per_sample/default',1.0,1798588076362,0,0,'b9604365592542cfa9da516777c072b1');
INSERT INTO "latest_metrics" VALUES('latency_ms/default',122.045986946532,1798588076362,0,0,'c872fa19d2ea4db0b1e855c7d6c70aba');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/default',2.95165997044000079085e+01,1798588076362,0,0,'c872fa19d2ea4db0b1e855c7d6c70aba');
INSERT INTO "latest_metrics" VALUES('build_s',1.12684050399221777068e-04,1798588076362,0,0,'c872fa19d2ea4db0b1e855c7d6c70aba');
INSERT INTO "latest_metrics" VALUES('latency_speedup',5.89776202249222558648e-01,1798588076362,0,0,'c872fa19d2ea4db0b1e855c7d6c70aba');
INSERT INTO "latest_metrics" VALUES('latency_speedup_low',4.73852434922920118243e-01,1798588076362,0,0,'c872fa19d2ea4db0b1e855c7d6c70aba');
INSERT INTO "latest_metrics" VALUES('latency_speedup_high',7.34059684205478624186e-01,1798588076362,0,0,'c872fa19d2ea4db0b1e855c7d6c70aba');
INSERT INTO "latest_metrics" VALUES('calls_per_sample/default',1.0,1798588076362,0,0,'c872fa19d2ea4db0b1e855c7d6c70aba');
INSERT INTO "latest_metrics" VALUES('latency_speedup/default',5.89776202249222558648e-01,1798588076362,0,0,'c872fa19d2ea4db0b1e855c7d6c70aba');
INSERT INTO "latest_metrics" VALUES('latency_speedup_low/default',4.73852434922920118243e-01,1798588076362,0,0,'c872fa19d2ea4db0b1e855c7d6c70aba');
INSERT INTO "latest_metrics" VALUES('latency_speedup_high/default',7.34059684205478624186e-01,1798588076362,0,0,'c872fa19d2ea4db0b1e855c7d6c70aba');
INSERT INTO "latest_metrics" VALUES('latency_ms/default',1.24925515650654062938e+02,1798588076362,0,0,'0c37f1d9ddf84cef924290c471ff185f');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/default',2.95322143758232940058e+01,1798588076362,0,0,'0c37f1d9ddf84cef924290c471ff185f');
INSERT INTO "latest_metrics" VALUES('build_s',1.62952597812389822322e-04,1798588076362,0,0,'0c37f1d9ddf84cef924290c471ff185f');
INSERT INTO "latest_metrics" VALUES('latency_speedup',5.81360812879997856938e-01,1798588076362,0,0,'0c37f1d9ddf84cef924290c471ff185f');
INSERT INTO "latest_metrics" VALUES('latency_speedup_low',3.68094927035161278983e-01,1798588076362,0,0,'0c37f1d9ddf84cef924290c471ff185f');
INSERT INTO "latest_metrics" VALUES('latency_speedup_high',0.91818813553007,1798588076362,0,0,'0c37f1d9ddf84cef924290c471ff185f');
INSERT INTO "latest_metrics" VALUES('calls_per_sample/default',1.0,1798588076362,0,0,'0c37f1d9ddf84cef924290c471ff185f');
INSERT INTO "latest_metrics" VALUES('latency_speedup/default',5.81360812879997856938e-01,1798588076362,0,0,'0c37f1d9ddf84cef924290c471ff185f');
INSERT INTO "latest_metrics" VALUES('latency_speedup_low/default',3.68094927035161278983e-01,1798588076362,0,0,'0c37f1d9ddf84cef924290c471ff185f');
INSERT INTO "latest_metrics" VALUES('latency_speedup_high/default',0.91818813553007,1798588076362,0,0,'0c37f1d9ddf84cef924290c471ff185f');
INSERT INTO "latest_metrics" VALUES('latency_ms/default',7.46699462722361460018e+01,1798588088518,0,0,'3ca3aab6f8724a6ab9f534a68464ae7d');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/default',2.95536692758930819024e+01,1798588088518,0,0,'3ca3aab6f8724a6ab9f534a68464ae7d');
INSERT INTO "latest_metrics" VALUES('build_s',1.25413060418878667678e-04,1798588088518,0,0,'3ca3aab6f8724a6ab9f534a68464ae7d');
INSERT INTO "latest_metrics" VALUES('calls_per_sample/default',1.0,1798588088518,0,0,'3ca3aab6f8724a6ab9f534a68464ae7d');
INSERT INTO "latest_metrics" VALUES('latency_ms/default',1.27675095963715591552e+02,1798588088518,0,0,'74e3843570e34eae8249b3f7fd49a6c0');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/default',2.95800775446723314132e+01,1798588088518,0,0,'74e3843570e34eae8249b3f7fd49a6c0');
INSERT INTO "latest_metrics" VALUES('build_s',1.35619536922040076184e-04,1798588088518,0,0,'74e3843570e34eae8249b3f7fd49a6c0');
INSERT INTO "latest_metrics" VALUES('latency_speedup',5.86279451210039215247e-01,1798588088518,0,0,'74e3843570e34eae8249b3f7fd49a6c0');
INSERT INTO "latest_metrics" VALUES('latency_speedup_low',4.30592220331059816196e-01,1798588088518,0,0,'74e3843570e34eae8249b3f7fd49a6c0');
INSERT INTO "latest_metrics" VALUES('latency_speedup_high',7.98257791668585570121e-01,1798588088518,0,0,'74e3843570e34eae8249b3f7fd49a6c0');
INSERT INTO "latest_metrics" VALUES('calls_per_sample/default',1.0,1798588088518,0,0,'74e3843570e34eae8249b3f7fd49a6c0');
INSERT INTO "latest_metrics" VALUES('latency_speedup/default',5.86279451210039215247e-01,1798588088518,0,0,'74e3843570e34eae8249b3f7fd49a6c0');
INSERT INTO "latest_metrics" VALUES('latency_speedup_low/default',4.30592220331059816196e-01,1798588088518,0,0,'74e3843570e34eae8249b3f7fd49a6c0');
INSERT INTO "latest_metrics" VALUES('latency_speedup_high/default',7.98257791668585570121e-01,1798588088518,0,0,'74e3843570e34eae8249b3f7fd49a6c0');
INSERT INTO "latest_metrics" VALUES('eager_ms/2x64x64',4.17054510845242948358e-02,1798588096881,0,0,'1774aba0e91d46c089c83c79562dbbe9');
INSERT INTO "latest_metrics" VALUES('weights_mib/2x64x64',0.0078125,1798588096881,0,0,'1774aba0e91d46c089c83c79562dbbe9');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/2x64x64',0.017578125,1798588096881,0,0,'1774aba0e91d46c089c83c79562dbbe9');
INSERT INTO "latest_metrics" VALUES('cache_mib',32.0,1798588096881,0,0,'1774aba0e91d46c089c83c79562dbbe9');
INSERT INTO "latest_metrics" VALUES('eager_gflops_per_s/2x64x64',3.92850324692438856999e-01,1798588096881,0,0,'1774aba0e91d46c089c83c79562dbbe9');
INSERT INTO "latest_metrics" VALUES('eager_gb_per_s/2x64x64',2.08701734992858128903e-01,1798588096881,0,0,'1774aba0e91d46c089c83c79562dbbe9');
INSERT INTO "latest_metrics" VALUES('quantized_layers/2x64x64',0.0,1798588096881,0,0,'1774aba0e91d46c089c83c79562dbbe9');
INSERT INTO "latest_metrics" VALUES('quantizable_layers/2x64x64',1.0,1798588096881,0,0,'1774aba0e91d46c089c83c79562dbbe9');
INSERT INTO "latest_metrics" VALUES('eager_ms/2x64x64',0.0869976530809826,1798588096881,0,0,'3c9b2584cbcd4a9dbc5ec5bc921ccba4');
INSERT INTO "latest_metrics" VALUES('sqnr_db/2x64x64',4.60845775832005557495e+01,1798588096881,0,0,'3c9b2584cbcd4a9dbc5ec5bc921ccba4');
INSERT INTO "latest_metrics" VALUES('weights_mib/2x64x64',0.00421142578125,1798588096881,0,0,'3c9b2584cbcd4a9dbc5ec5bc921ccba4');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/2x64x64',0.02178955078125,1798588096881,0,0,'3c9b2584cbcd4a9dbc5ec5bc921ccba4');
INSERT INTO "latest_metrics" VALUES('cache_mib',32.0,1798588096881,0,0,'3c9b2584cbcd4a9dbc5ec5bc921ccba4');
INSERT INTO "latest_metrics" VALUES('eager_speedup',4.7938593292513748123e-01,1798588096881,0,0,'3c9b2584cbcd4a9dbc5ec5bc921ccba4');
INSERT INTO "latest_metrics" VALUES('eager_speedup_low',3.0481375692285972434e-01,1798588096881,0,0,'3c9b2584cbcd4a9dbc5ec5bc921ccba4');
INSERT INTO "latest_metrics" VALUES('eager_speedup_high',7.53938650953550837385e-01,1798588096881,0,0,'3c9b2584cbcd4a9dbc5ec5bc921ccba4');
INSERT INTO "latest_metrics" VALUES('eager_gflops_per_s/2x64x64',1.8832691940262794028e-01,1798588096881,0,0,'3c9b2584cbcd4a9dbc5ec5bc921ccba4');
INSERT INTO "latest_metrics" VALUES('eager_gb_per_s/2x64x64',5.66452062265717093403e-02,1798588096881,0,0,'3c9b2584cbcd4a9dbc5ec5bc921ccba4');
INSERT INTO "latest_metrics" VALUES('quantized_layers/2x64x64',1.0,1798588096881,0,0,'3c9b2584cbcd4a9dbc5ec5bc921ccba4');
INSERT INTO "latest_metrics" VALUES('quantizable_layers/2x64x64',1.0,1798588096881,0,0,'3c9b2584cbcd4a9dbc5ec5bc921ccba4');
INSERT INTO "latest_metrics" VALUES('eager_speedup/2x64x64',4.7938593292513748123e-01,1798588096881,0,0,'3c9b2584cbcd4a9dbc5ec5bc921ccba4');
INSERT INTO "latest_metrics" VALUES('eager_speedup_low/2x64x64',3.0481375692285972434e-01,1798588096881,0,0,'3c9b2584cbcd4a9dbc5ec5bc921ccba4');
INSERT INTO "latest_metrics" VALUES('eager_speedup_high/2x64x64',7.53938650953550837385e-01,1798588096881,0,0,'3c9b2584cbcd4a9dbc5ec5bc921ccba4');
INSERT INTO "latest_metrics" VALUES('eager_ms/2x64x64',1.33720248408733845268e-02,1798588101907,0,0,'f9df5d10f01643aa992e3417013a4104');
INSERT INTO "latest_metrics" VALUES('weights_mib/2x64x64',0.015625,1798588101907,0,0,'f9df5d10f01643aa992e3417013a4104');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/2x64x64',0.0166015625,1798588101907,0,0,'f9df5d10f01643aa992e3417013a4104');
INSERT INTO "latest_metrics" VALUES('cache_mib',32.0,1798588101907,0,0,'f9df5d10f01643aa992e3417013a4104');
INSERT INTO "latest_metrics" VALUES('eager_gflops_per_s/2x64x64',1.22524450821539843126e+00,1798588101907,0,0,'f9df5d10f01643aa992e3417013a4104');
INSERT INTO "latest_metrics" VALUES('eager_gb_per_s/2x64x64',1.30182228997886095811e+00,1798588101907,0,0,'f9df5d10f01643aa992e3417013a4104');
INSERT INTO "latest_metrics" VALUES('quantized_layers/2x64x64',0.0,1798588101907,0,0,'f9df5d10f01643aa992e3417013a4104');
INSERT INTO "latest_metrics" VALUES('quantizable_layers/2x64x64',1.0,1798588101907,0,0,'f9df5d10f01643aa992e3417013a4104');
INSERT INTO "latest_metrics" VALUES('eager_ms/4x64x64',3.59239032750371528601e-02,1798588111727,0,0,'bd9d3fdd7f494a2db13d4dbe9331aeb0');
INSERT INTO "latest_metrics" VALUES('weights_mib/4x64x64',0.0078125,1798588111727,0,0,'bd9d3fdd7f494a2db13d4dbe9331aeb0');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/4x64x64',0.0185546875,1798588111727,0,0,'bd9d3fdd7f494a2db13d4dbe9331aeb0');
INSERT INTO "latest_metrics" VALUES('cache_mib',32.0,1798588111727,0,0,'bd9d3fdd7f494a2db13d4dbe9331aeb0');
INSERT INTO "latest_metrics" VALUES('eager_gflops_per_s/4x64x64',9.12150323675152141511e-01,1798588111727,0,0,'bd9d3fdd7f494a2db13d4dbe9331aeb0');
INSERT INTO "latest_metrics" VALUES('eager_gb_per_s/4x64x64',2.5654227853363653633e-01,1798588111727,0,0,'bd9d3fdd7f494a2db13d4dbe9331aeb0');
INSERT INTO "latest_metrics" VALUES('quantized_layers/4x64x64',0.0,1798588111727,0,0,'bd9d3fdd7f494a2db13d4dbe9331aeb0');
INSERT INTO "latest_metrics" VALUES('quantizable_layers/4x64x64',1.0,1798588111727,0,0,'bd9d3fdd7f494a2db13d4dbe9331aeb0');
INSERT INTO "latest_metrics" VALUES('eager_ms/4x64x64',8.00578881738832487391e-02,1798588111727,0,0,'3a9267ca6ac94d4c908222eba4e7c21b');
INSERT INTO "latest_metrics" VALUES('sqnr_db/4x64x64',4.64579571236975397141e+01,1798588111727,0,0,'3a9267ca6ac94d4c908222eba4e7c21b');
INSERT INTO "latest_metrics" VALUES('weights_mib/4x64x64',0.00421142578125,1798588111727,0,0,'3a9267ca6ac94d4c908222eba4e7c21b');
INSERT INTO "latest_metrics" VALUES('peak_memory_mib/4x64x64',0.02276611328125,1798588111727,0,0,'3a9267ca6ac94d4c908222eba4e7c21b');
INSERT INTO "latest_metrics" VALUES('cache_mib',32.0,1798588111727,0,0,'3a9267ca6ac94d4c908222eba4e7c21b');
INSERT INTO "latest_metrics" VALUES('eager_speedup',4.48724093208798524567e-01,1798588111727,0,0,'3a9267ca6ac94d4c908222eba4e7c21b');
INSERT INTO "latest_metrics" VALUES('eager_speedup_low',3.18329249176296624757e-01,1798588111727,0,0,'3a9267ca6ac94d4c908222eba4e7c21b');
INSERT INTO "latest_metrics" VALUES('eager_speedup_high',6.32531607909348259077e-01,1798588111727,0,0,'3a9267ca6ac94d4c908222eba4e7c21b');
INSERT INTO "latest_metrics" VALUES('eager_gflops_per_s/4x64x64',4.09303826861244723911e-01,1798588111727,0,0,'3a9267ca6ac94d4c908222eba4e7c21b');
INSERT INTO "latest_metrics" VALUES('eager_gb_per_s/4x64x64',6.79508306312613247213e-02,1798588111727,0,0,'3a9267ca6ac94d4c908222eba4e7c21b');
INSERT INTO "latest_metrics" VALUES('quantized_layers/4x64x64',1.0,1798588111727,0,0,'3a9267ca6ac94d4c908222eba4e7c21b');
INSERT INTO "latest_metrics" VALUES('quantizable_layers/4x64x64',1.0,1798588111727,0,0,'3a9267ca6ac94d4c908222eba4e7c21b');
INSERT INTO "latest_metrics" VALUES('eager_speedup/4x64x64',4.48724093208798524567e-01,1798588111727,0,0,'3a9267ca6ac94d4c908222eba4e7c21b');
INSERT INTO "latest_metrics" VALUES('eager_speedup_low/4x64x64',3.18329249176296624757e-01,1798588111727,0,0,'3a9267ca6ac94d4c908222eba4e7c21b');
INSERT INTO "latest_metrics" VALUES('eager_speedup_high/4x64x64',6.32531607909348259077e-01,1798588111727,0,0,'3a9267ca6ac94d4c908222eba4e7c21b');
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
INSERT INTO "metrics" VALUES('latency_ms/default',1.21944407672260535235e+01,1798587849122,'59b8ff4825394c96889b66b66b88d1ca',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/default',0.17578125,1798587849122,'59b8ff4825394c96889b66b66b88d1ca',0,0);
INSERT INTO "metrics" VALUES('build_s',1.20840601196921715223e-04,1798587849122,'59b8ff4825394c96889b66b66b88d1ca',0,0);
INSERT INTO "metrics" VALUES('calls_per_sample/default',1.0,1798587849122,'59b8ff4825394c96889b66b66b88d1ca',0,0);
INSERT INTO "metrics" VALUES('latency_ms/default',3.62362106166881901012e+01,1798587849122,'9b4ba8d77a444710a2a0824a8fc17cfc',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/default',1.79645035743233122405e-01,1798587849122,'9b4ba8d77a444710a2a0824a8fc17cfc',0,0);
INSERT INTO "metrics" VALUES('build_s',1.83353173745951739549e-04,1798587849122,'9b4ba8d77a444710a2a0824a8fc17cfc',0,0);
INSERT INTO "metrics" VALUES('latency_speedup',3.36526379543948150896e-01,1798587849122,'9b4ba8d77a444710a2a0824a8fc17cfc',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_low',3.3465388093210340914e-01,1798587849122,'9b4ba8d77a444710a2a0824a8fc17cfc',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_high',3.38409355401840694632e-01,1798587849122,'9b4ba8d77a444710a2a0824a8fc17cfc',0,0);
INSERT INTO "metrics" VALUES('calls_per_sample/default',1.0,1798587849122,'9b4ba8d77a444710a2a0824a8fc17cfc',0,0);
INSERT INTO "metrics" VALUES('latency_speedup/default',3.36526379543948150896e-01,1798587849122,'9b4ba8d77a444710a2a0824a8fc17cfc',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_low/default',3.3465388093210340914e-01,1798587849122,'9b4ba8d77a444710a2a0824a8fc17cfc',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_high/default',3.38409355401840694632e-01,1798587849122,'9b4ba8d77a444710a2a0824a8fc17cfc',0,0);
INSERT INTO "metrics" VALUES('latency_ms/n4',0.000793237278612441,1798587858356,'ba69116d69e2495fa42719ed8f8a2cf0',0,0);
INSERT INTO "metrics" VALUES('latency_ms/n8',1.07558781002443839408e-03,1798587858356,'ba69116d69e2495fa42719ed8f8a2cf0',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/n4',0.09765625,1798587858356,'ba69116d69e2495fa42719ed8f8a2cf0',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/n8',0.1171875,1798587858356,'ba69116d69e2495fa42719ed8f8a2cf0',0,0);
INSERT INTO "metrics" VALUES('calls_per_sample/n4',2.59253241059779429632e+04,1798587858356,'ba69116d69e2495fa42719ed8f8a2cf0',0,0);
INSERT INTO "metrics" VALUES('build_s/n4',1.53938547308997278947e-04,1798587858356,'ba69116d69e2495fa42719ed8f8a2cf0',0,0);
INSERT INTO "metrics" VALUES('calls_per_sample/n8',1.95359833128511672841e+04,1798587858356,'ba69116d69e2495fa42719ed8f8a2cf0',0,0);
INSERT INTO "metrics" VALUES('build_s/n8',8.17108126284454665266e-05,1798587858356,'ba69116d69e2495fa42719ed8f8a2cf0',0,0);
INSERT INTO "metrics" VALUES('latency_ms/n4',8.3618958396707455255e-04,1798587858356,'68dfb5617539472b819bbec07828aaf8',0,0);
INSERT INTO "metrics" VALUES('latency_ms/n8',9.18180395440584135036e-04,1798587858356,'68dfb5617539472b819bbec07828aaf8',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/n4',9.95902248748590929183e-02,1798587858356,'68dfb5617539472b819bbec07828aaf8',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/n8',1.19124614702944581212e-01,1798587858356,'68dfb5617539472b819bbec07828aaf8',0,0);
INSERT INTO "metrics" VALUES('latency_speedup',1.05416382605790381887e+00,1798587858356,'68dfb5617539472b819bbec07828aaf8',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_low',4.7327975134272176616e-01,1798587858356,'68dfb5617539472b819bbec07828aaf8',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_high',2.34800109029876402644e+00,1798587858356,'68dfb5617539472b819bbec07828aaf8',0,0);
INSERT INTO "metrics" VALUES('calls_per_sample/n4',2.96038521986581763482e+04,1798587858356,'68dfb5617539472b819bbec07828aaf8',0,0);
INSERT INTO "metrics" VALUES('build_s/n4',0.000173921072290527,1798587858356,'68dfb5617539472b819bbec07828aaf8',0,0);
INSERT INTO "metrics" VALUES('latency_speedup/n4',9.48633293001740485195e-01,1798587858356,'68dfb5617539472b819bbec07828aaf8',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_low/n4',6.97928927963641143605e-01,1798587858356,'68dfb5617539472b819bbec07828aaf8',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_high/n4',1.28939364530568179034e+00,1798587858356,'68dfb5617539472b819bbec07828aaf8',0,0);
INSERT INTO "metrics" VALUES('calls_per_sample/n8',1.76390918133559389388e+04,1798587858356,'68dfb5617539472b819bbec07828aaf8',0,0);
INSERT INTO "metrics" VALUES('build_s/n8',8.71860512514872e-05,1798587858356,'68dfb5617539472b819bbec07828aaf8',0,0);
INSERT INTO "metrics" VALUES('latency_speedup/n8',1.1714340835041714417e+00,1798587858356,'68dfb5617539472b819bbec07828aaf8',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_low/n8',1.73720200845201899753e-01,1798587858356,'68dfb5617539472b819bbec07828aaf8',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_high/n8',7.89924145446991232688e+00,1798587858356,'68dfb5617539472b819bbec07828aaf8',0,0);
INSERT INTO "metrics" VALUES('total_ms/ctx8-b1',1.2049580196679418975e+02,1798587878936,'c78e06fc0e8a4e3b83dcd6a859c768e4',0,0);
INSERT INTO "metrics" VALUES('total_ms/ctx16-b1',1.25480770984178732871e+02,1798587878936,'c78e06fc0e8a4e3b83dcd6a859c768e4',0,0);
INSERT INTO "metrics" VALUES('ttft_ms/ctx8-b1',4.11222936732093629057e+01,1798587878936,'c78e06fc0e8a4e3b83dcd6a859c768e4',0,0);
INSERT INTO "metrics" VALUES('ttft_ms/ctx16-b1',4.92730638316758486885e+01,1798587878936,'c78e06fc0e8a4e3b83dcd6a859c768e4',0,0);
INSERT INTO "metrics" VALUES('decode_tokens_per_s/ctx8-b1',2.52611914512732909092e+01,1798587878936,'c78e06fc0e8a4e3b83dcd6a859c768e4',0,0);
INSERT INTO "metrics" VALUES('decode_tokens_per_s/ctx16-b1',2.63269252556175956678e+01,1798587878936,'c78e06fc0e8a4e3b83dcd6a859c768e4',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/ctx8-b1',1.68873036020916771353e+02,1798587878936,'c78e06fc0e8a4e3b83dcd6a859c768e4',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/ctx16-b1',1.71753899853447649097e+02,1798587878936,'c78e06fc0e8a4e3b83dcd6a859c768e4',0,0);
INSERT INTO "metrics" VALUES('weights_mib',156.23583984375,1798587878936,'c78e06fc0e8a4e3b83dcd6a859c768e4',0,0);
INSERT INTO "metrics" VALUES('perplexity',4.83230380969297783604e+01,1798587878936,'c78e06fc0e8a4e3b83dcd6a859c768e4',0,0);
INSERT INTO "metrics" VALUES('resident_memory_mib',1.6259960795562889757e+02,1798587878936,'c78e06fc0e8a4e3b83dcd6a859c768e4',0,0);
INSERT INTO "metrics" VALUES('rss_before_load_mib',3.0813867186881009274e+02,1798587878936,'c78e06fc0e8a4e3b83dcd6a859c768e4',0,0);
INSERT INTO "metrics" VALUES('rss_after_load_mib',4.7612890618590489565e+02,1798587878936,'c78e06fc0e8a4e3b83dcd6a859c768e4',0,0);
INSERT INTO "metrics" VALUES('load_s',4.11887056000065032712e-01,1798587878936,'c78e06fc0e8a4e3b83dcd6a859c768e4',0,0);
INSERT INTO "metrics" VALUES('first_forward_ms',4.9029145750035944217e+01,1798587878936,'c78e06fc0e8a4e3b83dcd6a859c768e4',0,0);
INSERT INTO "metrics" VALUES('quantized_layers',0.0,1798587878936,'c78e06fc0e8a4e3b83dcd6a859c768e4',0,0);
INSERT INTO "metrics" VALUES('quantizable_layers',24.0,1798587878936,'c78e06fc0e8a4e3b83dcd6a859c768e4',0,0);
INSERT INTO "metrics" VALUES('prefill_tokens_per_s/ctx8-b1',1.94541677649948212547e+02,1798587878936,'c78e06fc0e8a4e3b83dcd6a859c768e4',0,0);
INSERT INTO "metrics" VALUES('decode_ms/ctx8-b1',7.91728293520054648979e+01,1798587878936,'c78e06fc0e8a4e3b83dcd6a859c768e4',0,0);
INSERT INTO "metrics" VALUES('token_latency_p50_ms/ctx8-b1',3.82970373128930887665e+01,1798587878936,'c78e06fc0e8a4e3b83dcd6a859c768e4',0,0);
INSERT INTO "metrics" VALUES('token_latency_p99_ms/ctx8-b1',4.52226499422880934275e+01,1798587878936,'c78e06fc0e8a4e3b83dcd6a859c768e4',0,0);
INSERT INTO "metrics" VALUES('prompt_tokens/ctx8-b1',8.0,1798587878936,'c78e06fc0e8a4e3b83dcd6a859c768e4',0,0);
INSERT INTO "metrics" VALUES('new_tokens/ctx8-b1',3.0,1798587878936,'c78e06fc0e8a4e3b83dcd6a859c768e4',0,0);
INSERT INTO "metrics" VALUES('prefill_tokens_per_s/ctx16-b1',3.24721029215037106032e+02,1798587878936,'c78e06fc0e8a4e3b83dcd6a859c768e4',0,0);
INSERT INTO "metrics" VALUES('decode_ms/ctx16-b1',7.59678534648949863603e+01,1798587878936,'c78e06fc0e8a4e3b83dcd6a859c768e4',0,0);
INSERT INTO "metrics" VALUES('token_latency_p50_ms/ctx16-b1',3.73966233702283474822e+01,1798587878936,'c78e06fc0e8a4e3b83dcd6a859c768e4',0,0);
INSERT INTO "metrics" VALUES('token_latency_p99_ms/ctx16-b1',4.10401750740012403193e+01,1798587878936,'c78e06fc0e8a4e3b83dcd6a859c768e4',0,0);
INSERT INTO "metrics" VALUES('prompt_tokens/ctx16-b1',16.0,1798587878936,'c78e06fc0e8a4e3b83dcd6a859c768e4',0,0);
INSERT INTO "metrics" VALUES('new_tokens/ctx16-b1',3.0,1798587878936,'c78e06fc0e8a4e3b83dcd6a859c768e4',0,0);
INSERT INTO "metrics" VALUES('total_ms/ctx8-b1',136.181463524775,1798587878936,'807da7671e7a4c8e85d2142de4ade7d0',0,0);
INSERT INTO "metrics" VALUES('total_ms/ctx16-b1',1.54030499068504582284e+02,1798587878936,'807da7671e7a4c8e85d2142de4ade7d0',0,0);
INSERT INTO "metrics" VALUES('ttft_ms/ctx8-b1',6.55106825765792564206e+01,1798587878936,'807da7671e7a4c8e85d2142de4ade7d0',0,0);
INSERT INTO "metrics" VALUES('ttft_ms/ctx16-b1',8.12111541904638301048e+01,1798587878936,'807da7671e7a4c8e85d2142de4ade7d0',0,0);
INSERT INTO "metrics" VALUES('decode_tokens_per_s/ctx8-b1',2.83264039423169400322e+01,1798587878936,'807da7671e7a4c8e85d2142de4ade7d0',0,0);
INSERT INTO "metrics" VALUES('decode_tokens_per_s/ctx16-b1',2.75093339325482801873e+01,1798587878936,'807da7671e7a4c8e85d2142de4ade7d0',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/ctx8-b1',3.21566386296668895285e+02,1798587878936,'807da7671e7a4c8e85d2142de4ade7d0',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/ctx16-b1',3.25079560574215577152e+02,1798587878936,'807da7671e7a4c8e85d2142de4ade7d0',0,0);
INSERT INTO "metrics" VALUES('weights_mib',312.4716796875,1798587878936,'807da7671e7a4c8e85d2142de4ade7d0',0,0);
INSERT INTO "metrics" VALUES('perplexity',4.71475444982122127157e+01,1798587878936,'807da7671e7a4c8e85d2142de4ade7d0',0,0);
INSERT INTO "metrics" VALUES('resident_memory_mib',3.15650389603800874739e+02,1798587878936,'807da7671e7a4c8e85d2142de4ade7d0',0,0);
INSERT INTO "metrics" VALUES('rss_before_load_mib',3.08130859319289356784e+02,1798587878936,'807da7671e7a4c8e85d2142de4ade7d0',0,0);
INSERT INTO "metrics" VALUES('rss_after_load_mib',6.32570312065805751434e+02,1798587878936,'807da7671e7a4c8e85d2142de4ade7d0',0,0);
INSERT INTO "metrics" VALUES('load_s',4.99717279999982555427e-01,1798587878936,'807da7671e7a4c8e85d2142de4ade7d0',0,0);
INSERT INTO "metrics" VALUES('first_forward_ms',5.51805034168768813182e+01,1798587878936,'807da7671e7a4c8e85d2142de4ade7d0',0,0);
INSERT INTO "metrics" VALUES('quantized_layers',0.0,1798587878936,'807da7671e7a4c8e85d2142de4ade7d0',0,0);
INSERT INTO "metrics" VALUES('quantizable_layers',24.0,1798587878936,'807da7671e7a4c8e85d2142de4ade7d0',0,0);
INSERT INTO "metrics" VALUES('total_speedup',8.4900879191144817959e-01,1798587878936,'807da7671e7a4c8e85d2142de4ade7d0',0,0);
INSERT INTO "metrics" VALUES('total_speedup_low',7.17704228949884392996e-01,1798587878936,'807da7671e7a4c8e85d2142de4ade7d0',0,0);
INSERT INTO "metrics" VALUES('total_speedup_high',1.00433562973093426506e+00,1798587878936,'807da7671e7a4c8e85d2142de4ade7d0',0,0);
INSERT INTO "metrics" VALUES('ttft_speedup',6.17134101677037527622e-01,1798587878936,'807da7671e7a4c8e85d2142de4ade7d0',0,0);
INSERT INTO "metrics" VALUES('ttft_speedup_low',4.02119848782087396799e-01,1798587878936,'807da7671e7a4c8e85d2142de4ade7d0',0,0);
INSERT INTO "metrics" VALUES('ttft_speedup_high',9.47116887182340549955e-01,1798587878936,'807da7671e7a4c8e85d2142de4ade7d0',0,0);
INSERT INTO "metrics" VALUES('decode_speedup',1.08245231660695861997e+00,1798587878936,'807da7671e7a4c8e85d2142de4ade7d0',0,0);
INSERT INTO "metrics" VALUES('decode_speedup_low',9.68086597958422112597e-01,1798587878936,'807da7671e7a4c8e85d2142de4ade7d0',0,0);
INSERT INTO "metrics" VALUES('decode_speedup_high',1.21032872492889764792e+00,1798587878936,'807da7671e7a4c8e85d2142de4ade7d0',0,0);
INSERT INTO "metrics" VALUES('prefill_tokens_per_s/ctx8-b1',1.22117488100483967622e+02,1798587878936,'807da7671e7a4c8e85d2142de4ade7d0',0,0);
INSERT INTO "metrics" VALUES('decode_ms/ctx8-b1',7.06055030519490856022e+01,1798587878936,'807da7671e7a4c8e85d2142de4ade7d0',0,0);
INSERT INTO "metrics" VALUES('token_latency_p50_ms/ctx8-b1',3.51140469775743753184e+01,1798587878936,'807da7671e7a4c8e85d2142de4ade7d0',0,0);
INSERT INTO "metrics" VALUES('token_latency_p99_ms/ctx8-b1',3.67143494653349904415e+01,1798587878936,'807da7671e7a4c8e85d2142de4ade7d0',0,0);
INSERT INTO "metrics" VALUES('prompt_tokens/ctx8-b1',8.0,1798587878936,'807da7671e7a4c8e85d2142de4ade7d0',0,0);
INSERT INTO "metrics" VALUES('new_tokens/ctx8-b1',3.0,1798587878936,'807da7671e7a4c8e85d2142de4ade7d0',0,0);
INSERT INTO "metrics" VALUES('total_speedup/ctx8-b1',8.84817939593319890967e-01,1798587878936,'807da7671e7a4c8e85d2142de4ade7d0',0,0);
INSERT INTO "metrics" VALUES('total_speedup_low/ctx8-b1',7.98560079878842365985e-01,1798587878936,'807da7671e7a4c8e85d2142de4ade7d0',0,0);
INSERT INTO "metrics" VALUES('total_speedup_high/ctx8-b1',9.80393092458303194725e-01,1798587878936,'807da7671e7a4c8e85d2142de4ade7d0',0,0);
INSERT INTO "metrics" VALUES('ttft_speedup/ctx8-b1',6.27718901037843668433e-01,1798587878936,'807da7671e7a4c8e85d2142de4ade7d0',0,0);
INSERT INTO "metrics" VALUES('ttft_speedup_low/ctx8-b1',5.1132080118970180127e-01,1798587878936,'807da7671e7a4c8e85d2142de4ade7d0',0,0);
INSERT INTO "metrics" VALUES('ttft_speedup_high/ctx8-b1',7.70614099413435282848e-01,1798587878936,'807da7671e7a4c8e85d2142de4ade7d0',0,0);
INSERT INTO "metrics" VALUES('decode_speedup/ctx8-b1',1.12134077274051691119e+00,1798587878936,'807da7671e7a4c8e85d2142de4ade7d0',0,0);
INSERT INTO "metrics" VALUES('decode_speedup_low/ctx8-b1',0.917247035992308,1798587878936,'807da7671e7a4c8e85d2142de4ade7d0',0,0);
INSERT INTO "metrics" VALUES('decode_speedup_high/ctx8-b1',1.3708467613089612147e+00,1798587878936,'807da7671e7a4c8e85d2142de4ade7d0',0,0);
INSERT INTO "metrics" VALUES('prefill_tokens_per_s/ctx16-b1',1.97017271327967307577e+02,1798587878936,'807da7671e7a4c8e85d2142de4ade7d0',0,0);
INSERT INTO "metrics" VALUES('decode_ms/ctx16-b1',7.27025963225396196784e+01,1798587878936,'807da7671e7a4c8e85d2142de4ade7d0',0,0);
INSERT INTO "metrics" VALUES('token_latency_p50_ms/ctx16-b1',3.54738279962268734371e+01,1798587878936,'807da7671e7a4c8e85d2142de4ade7d0',0,0);
INSERT INTO "metrics" VALUES('token_latency_p99_ms/ctx16-b1',3.99072249634840474641e+01,1798587878936,'807da7671e7a4c8e85d2142de4ade7d0',0,0);
INSERT INTO "metrics" VALUES('prompt_tokens/ctx16-b1',16.0,1798587878936,'807da7671e7a4c8e85d2142de4ade7d0',0,0);
INSERT INTO "metrics" VALUES('new_tokens/ctx16-b1',3.0,1798587878936,'807da7671e7a4c8e85d2142de4ade7d0',0,0);
INSERT INTO "metrics" VALUES('total_speedup/ctx16-b1',8.14648863329148098522e-01,1798587878936,'807da7671e7a4c8e85d2142de4ade7d0',0,0);
INSERT INTO "metrics" VALUES('total_speedup_low/ctx16-b1',5.25400846063646786987e-01,1798587878936,'807da7671e7a4c8e85d2142de4ade7d0',0,0);
INSERT INTO "metrics" VALUES('total_speedup_high/ctx16-b1',1.26313609027397411033e+00,1798587878936,'807da7671e7a4c8e85d2142de4ade7d0',0,0);
INSERT INTO "metrics" VALUES('ttft_speedup/ctx16-b1',6.06727786630345322649e-01,1798587878936,'807da7671e7a4c8e85d2142de4ade7d0',0,0);
INSERT INTO "metrics" VALUES('ttft_speedup_low/ctx16-b1',2.0983313555722554744e-01,1798587878936,'807da7671e7a4c8e85d2142de4ade7d0',0,0);
INSERT INTO "metrics" VALUES('ttft_speedup_high/ctx16-b1',1.75433973329233672266e+00,1798587878936,'807da7671e7a4c8e85d2142de4ade7d0',0,0);
INSERT INTO "metrics" VALUES('decode_speedup/ctx16-b1',1.04491252455234517881e+00,1798587878936,'807da7671e7a4c8e85d2142de4ade7d0',0,0);
INSERT INTO "metrics" VALUES('decode_speedup_low/ctx16-b1',1.02174400610935967037e+00,1798587878936,'807da7671e7a4c8e85d2142de4ade7d0',0,0);
INSERT INTO "metrics" VALUES('decode_speedup_high/ctx16-b1',1.06860639987888794699e+00,1798587878936,'807da7671e7a4c8e85d2142de4ade7d0',0,0);
INSERT INTO "metrics" VALUES('predicted_peak_mib/ctx8-b1',1.56699193954467773434e+02,1798587903960,'57827c56db064c568ec4701fe748a15f',0,0);
INSERT INTO "metrics" VALUES('predicted_peak_mib/ctx8-b2',1.57162548065185546874e+02,1798587903960,'57827c56db064c568ec4701fe748a15f',0,0);
INSERT INTO "metrics" VALUES('predicted_peak_mib/ctx8-b4',1.5808925628662109375e+02,1798587903960,'57827c56db064c568ec4701fe748a15f',0,0);
INSERT INTO "metrics" VALUES('quantized_layers',0.0,1798587903960,'57827c56db064c568ec4701fe748a15f',0,0);
INSERT INTO "metrics" VALUES('quantizable_layers',24.0,1798587903960,'57827c56db064c568ec4701fe748a15f',0,0);
INSERT INTO "metrics" VALUES('prompt_tokens/ctx8-b1',8.0,1798587903960,'57827c56db064c568ec4701fe748a15f',0,0);
INSERT INTO "metrics" VALUES('new_tokens/ctx8-b1',3.0,1798587903960,'57827c56db064c568ec4701fe748a15f',0,0);
INSERT INTO "metrics" VALUES('batch_size/ctx8-b1',1.0,1798587903960,'57827c56db064c568ec4701fe748a15f',0,0);
INSERT INTO "metrics" VALUES('predicted_weights_mib/ctx8-b1',156.23583984375,1798587903960,'57827c56db064c568ec4701fe748a15f',0,0);
INSERT INTO "metrics" VALUES('predicted_kv_cache_mib/ctx8-b1',0.17578125,1798587903960,'57827c56db064c568ec4701fe748a15f',0,0);
INSERT INTO "metrics" VALUES('predicted_activations_mib/ctx8-b1',2.875728607177734375e-01,1798587903960,'57827c56db064c568ec4701fe748a15f',0,0);
INSERT INTO "metrics" VALUES('available_mib/ctx8-b1',1024.0,1798587903960,'57827c56db064c568ec4701fe748a15f',0,0);
INSERT INTO "metrics" VALUES('predicted_reserve_mib/ctx8-b1',3.07200000000000045469e+02,1798587903960,'57827c56db064c568ec4701fe748a15f',0,0);
INSERT INTO "metrics" VALUES('predicted_fits/ctx8-b1',1.0,1798587903960,'57827c56db064c568ec4701fe748a15f',0,0);
INSERT INTO "metrics" VALUES('predicted_max_context_length/ctx8-b1',1022.0,1798587903960,'57827c56db064c568ec4701fe748a15f',0,0);
INSERT INTO "metrics" VALUES('predicted_max_batch_size/ctx8-b1',1209.0,1798587903960,'57827c56db064c568ec4701fe748a15f',0,0);
INSERT INTO "metrics" VALUES('prompt_tokens/ctx8-b2',8.0,1798587903960,'57827c56db064c568ec4701fe748a15f',0,0);
INSERT INTO "metrics" VALUES('new_tokens/ctx8-b2',3.0,1798587903960,'57827c56db064c568ec4701fe748a15f',0,0);
INSERT INTO "metrics" VALUES('batch_size/ctx8-b2',2.0,1798587903960,'57827c56db064c568ec4701fe748a15f',0,0);
INSERT INTO "metrics" VALUES('predicted_weights_mib/ctx8-b2',156.23583984375,1798587903960,'57827c56db064c568ec4701fe748a15f',0,0);
INSERT INTO "metrics" VALUES('predicted_kv_cache_mib/ctx8-b2',0.3515625,1798587903960,'57827c56db064c568ec4701fe748a15f',0,0);
INSERT INTO "metrics" VALUES('predicted_activations_mib/ctx8-b2',5.75145721435546875e-01,1798587903960,'57827c56db064c568ec4701fe748a15f',0,0);
INSERT INTO "metrics" VALUES('available_mib/ctx8-b2',1024.0,1798587903960,'57827c56db064c568ec4701fe748a15f',0,0);
INSERT INTO "metrics" VALUES('predicted_reserve_mib/ctx8-b2',3.07200000000000045469e+02,1798587903960,'57827c56db064c568ec4701fe748a15f',0,0);
INSERT INTO "metrics" VALUES('predicted_fits/ctx8-b2',1.0,1798587903960,'57827c56db064c568ec4701fe748a15f',0,0);
INSERT INTO "metrics" VALUES('predicted_max_context_length/ctx8-b2',1022.0,1798587903960,'57827c56db064c568ec4701fe748a15f',0,0);
INSERT INTO "metrics" VALUES('predicted_max_batch_size/ctx8-b2',1209.0,1798587903960,'57827c56db064c568ec4701fe748a15f',0,0);
INSERT INTO "metrics" VALUES('prompt_tokens/ctx8-b4',8.0,1798587903960,'57827c56db064c568ec4701fe748a15f',0,0);
INSERT INTO "metrics" VALUES('new_tokens/ctx8-b4',3.0,1798587903960,'57827c56db064c568ec4701fe748a15f',0,0);
INSERT INTO "metrics" VALUES('batch_size/ctx8-b4',4.0,1798587903960,'57827c56db064c568ec4701fe748a15f',0,0);
INSERT INTO "metrics" VALUES('predicted_weights_mib/ctx8-b4',156.23583984375,1798587903960,'57827c56db064c568ec4701fe748a15f',0,0);
INSERT INTO "metrics" VALUES('predicted_kv_cache_mib/ctx8-b4',0.703125,1798587903960,'57827c56db064c568ec4701fe748a15f',0,0);
INSERT INTO "metrics" VALUES('predicted_activations_mib/ctx8-b4',1.15029144287109375e+00,1798587903960,'57827c56db064c568ec4701fe748a15f',0,0);
INSERT INTO "metrics" VALUES('available_mib/ctx8-b4',1024.0,1798587903960,'57827c56db064c568ec4701fe748a15f',0,0);
INSERT INTO "metrics" VALUES('predicted_reserve_mib/ctx8-b4',3.07200000000000045469e+02,1798587903960,'57827c56db064c568ec4701fe748a15f',0,0);
INSERT INTO "metrics" VALUES('predicted_fits/ctx8-b4',1.0,1798587903960,'57827c56db064c568ec4701fe748a15f',0,0);
INSERT INTO "metrics" VALUES('predicted_max_context_length/ctx8-b4',1022.0,1798587903960,'57827c56db064c568ec4701fe748a15f',0,0);
INSERT INTO "metrics" VALUES('predicted_max_batch_size/ctx8-b4',1209.0,1798587903960,'57827c56db064c568ec4701fe748a15f',0,0);
INSERT INTO "metrics" VALUES('predicted_peak_mib/ctx8-b1',1.00923187255859375004e+02,1798587903960,'a96aa70669b94882841bc77b093c8cbd',0,0);
INSERT INTO "metrics" VALUES('predicted_peak_mib/ctx8-b2',1.01181060791015625004e+02,1798587903960,'a96aa70669b94882841bc77b093c8cbd',0,0);
INSERT INTO "metrics" VALUES('predicted_peak_mib/ctx8-b4',1.01696807861328125004e+02,1798587903960,'a96aa70669b94882841bc77b093c8cbd',0,0);
INSERT INTO "metrics" VALUES('quantized_layers',24.0,1798587903960,'a96aa70669b94882841bc77b093c8cbd',0,0);
INSERT INTO "metrics" VALUES('quantizable_layers',24.0,1798587903960,'a96aa70669b94882841bc77b093c8cbd',0,0);
INSERT INTO "metrics" VALUES('prompt_tokens/ctx8-b1',8.0,1798587903960,'a96aa70669b94882841bc77b093c8cbd',0,0);
INSERT INTO "metrics" VALUES('new_tokens/ctx8-b1',3.0,1798587903960,'a96aa70669b94882841bc77b093c8cbd',0,0);
INSERT INTO "metrics" VALUES('batch_size/ctx8-b1',1.0,1798587903960,'a96aa70669b94882841bc77b093c8cbd',0,0);
INSERT INTO "metrics" VALUES('predicted_weights_mib/ctx8-b1',9.61535339355468750017e+01,1798587903960,'a96aa70669b94882841bc77b093c8cbd',0,0);
INSERT INTO "metrics" VALUES('predicted_kv_cache_mib/ctx8-b1',0.17578125,1798587903960,'a96aa70669b94882841bc77b093c8cbd',0,0);
INSERT INTO "metrics" VALUES('predicted_activations_mib/ctx8-b1',4.5938720703125,1798587903960,'a96aa70669b94882841bc77b093c8cbd',0,0);
INSERT INTO "metrics" VALUES('available_mib/ctx8-b1',1024.0,1798587903960,'a96aa70669b94882841bc77b093c8cbd',0,0);
INSERT INTO "metrics" VALUES('predicted_reserve_mib/ctx8-b1',3.07200000000000045469e+02,1798587903960,'a96aa70669b94882841bc77b093c8cbd',0,0);
INSERT INTO "metrics" VALUES('predicted_fits/ctx8-b1',1.0,1798587903960,'a96aa70669b94882841bc77b093c8cbd',0,0);
INSERT INTO "metrics" VALUES('predicted_max_context_length/ctx8-b1',1022.0,1798587903960,'a96aa70669b94882841bc77b093c8cbd',0,0);
INSERT INTO "metrics" VALUES('predicted_max_batch_size/ctx8-b1',1339.0,1798587903960,'a96aa70669b94882841bc77b093c8cbd',0,0);
INSERT INTO "metrics" VALUES('prompt_tokens/ctx8-b2',8.0,1798587903960,'a96aa70669b94882841bc77b093c8cbd',0,0);
INSERT INTO "metrics" VALUES('new_tokens/ctx8-b2',3.0,1798587903960,'a96aa70669b94882841bc77b093c8cbd',0,0);
INSERT INTO "metrics" VALUES('batch_size/ctx8-b2',2.0,1798587903960,'a96aa70669b94882841bc77b093c8cbd',0,0);
INSERT INTO "metrics" VALUES('predicted_weights_mib/ctx8-b2',9.61535339355468750017e+01,1798587903960,'a96aa70669b94882841bc77b093c8cbd',0,0);
INSERT INTO "metrics" VALUES('predicted_kv_cache_mib/ctx8-b2',0.3515625,1798587903960,'a96aa70669b94882841bc77b093c8cbd',0,0);
INSERT INTO "metrics" VALUES('predicted_activations_mib/ctx8-b2',4.67596435546875,1798587903960,'a96aa70669b94882841bc77b093c8cbd',0,0);
INSERT INTO "metrics" VALUES('available_mib/ctx8-b2',1024.0,1798587903960,'a96aa70669b94882841bc77b093c8cbd',0,0);
INSERT INTO "metrics" VALUES('predicted_reserve_mib/ctx8-b2',3.07200000000000045469e+02,1798587903960,'a96aa70669b94882841bc77b093c8cbd',0,0);
INSERT INTO "metrics" VALUES('predicted_fits/ctx8-b2',1.0,1798587903960,'a96aa70669b94882841bc77b093c8cbd',0,0);
INSERT INTO "metrics" VALUES('predicted_max_context_length/ctx8-b2',1022.0,1798587903960,'a96aa70669b94882841bc77b093c8cbd',0,0);
INSERT INTO "metrics" VALUES('predicted_max_batch_size/ctx8-b2',1339.0,1798587903960,'a96aa70669b94882841bc77b093c8cbd',0,0);
INSERT INTO "metrics" VALUES('prompt_tokens/ctx8-b4',8.0,1798587903960,'a96aa70669b94882841bc77b093c8cbd',0,0);
INSERT INTO "metrics" VALUES('new_tokens/ctx8-b4',3.0,1798587903960,'a96aa70669b94882841bc77b093c8cbd',0,0);
INSERT INTO "metrics" VALUES('batch_size/ctx8-b4',4.0,1798587903960,'a96aa70669b94882841bc77b093c8cbd',0,0);
INSERT INTO "metrics" VALUES('predicted_weights_mib/ctx8-b4',9.61535339355468750017e+01,1798587903960,'a96aa70669b94882841bc77b093c8cbd',0,0);
INSERT INTO "metrics" VALUES('predicted_kv_cache_mib/ctx8-b4',0.703125,1798587903960,'a96aa70669b94882841bc77b093c8cbd',0,0);
INSERT INTO "metrics" VALUES('predicted_activations_mib/ctx8-b4',4.84014892578125,1798587903960,'a96aa70669b94882841bc77b093c8cbd',0,0);
INSERT INTO "metrics" VALUES('available_mib/ctx8-b4',1024.0,1798587903960,'a96aa70669b94882841bc77b093c8cbd',0,0);
INSERT INTO "metrics" VALUES('predicted_reserve_mib/ctx8-b4',3.07200000000000045469e+02,1798587903960,'a96aa70669b94882841bc77b093c8cbd',0,0);
INSERT INTO "metrics" VALUES('predicted_fits/ctx8-b4',1.0,1798587903960,'a96aa70669b94882841bc77b093c8cbd',0,0);
INSERT INTO "metrics" VALUES('predicted_max_context_length/ctx8-b4',1022.0,1798587903960,'a96aa70669b94882841bc77b093c8cbd',0,0);
INSERT INTO "metrics" VALUES('predicted_max_batch_size/ctx8-b4',1339.0,1798587903960,'a96aa70669b94882841bc77b093c8cbd',0,0);
INSERT INTO "metrics" VALUES('latency_ms/b1-seq8',1.44617992587889272466e+01,1798587922081,'68e6d0930c4a4c7580c5f012f6c6fc9f',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/b1-seq8',8.99237771980603497502e+01,1798587922081,'68e6d0930c4a4c7580c5f012f6c6fc9f',0,0);
INSERT INTO "metrics" VALUES('weights_mib',86.64404296875,1798587922081,'68e6d0930c4a4c7580c5f012f6c6fc9f',0,0);
INSERT INTO "metrics" VALUES('quantized_layers',0.0,1798587922081,'68e6d0930c4a4c7580c5f012f6c6fc9f',0,0);
INSERT INTO "metrics" VALUES('quantizable_layers',37.0,1798587922081,'68e6d0930c4a4c7580c5f012f6c6fc9f',0,0);
INSERT INTO "metrics" VALUES('samples_per_s/b1-seq8',6.91476891709906738014e+01,1798587922081,'68e6d0930c4a4c7580c5f012f6c6fc9f',0,0);
INSERT INTO "metrics" VALUES('preprocess_ms/b1-seq8',3.82239095906509229738e-01,1798587922081,'68e6d0930c4a4c7580c5f012f6c6fc9f',0,0);
INSERT INTO "metrics" VALUES('tokens_per_sample/b1-seq8',8.0,1798587922081,'68e6d0930c4a4c7580c5f012f6c6fc9f',0,0);
INSERT INTO "metrics" VALUES('latency_ms/b1-seq8',1.24503068419966869131e+01,1798587922081,'abe8fdcbaef647d09344b7aeffe5f0be',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/b1-seq8',47.515625,1798587922081,'abe8fdcbaef647d09344b7aeffe5f0be',0,0);
INSERT INTO "metrics" VALUES('weights_mib',43.322021484375,1798587922081,'abe8fdcbaef647d09344b7aeffe5f0be',0,0);
INSERT INTO "metrics" VALUES('quantized_layers',0.0,1798587922081,'abe8fdcbaef647d09344b7aeffe5f0be',0,0);
INSERT INTO "metrics" VALUES('quantizable_layers',37.0,1798587922081,'abe8fdcbaef647d09344b7aeffe5f0be',0,0);
INSERT INTO "metrics" VALUES('latency_speedup',1.16156167412735444877e+00,1798587922081,'abe8fdcbaef647d09344b7aeffe5f0be',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_low',3.52040073402631770171e-01,1798587922081,'abe8fdcbaef647d09344b7aeffe5f0be',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_high',3.83259073252839543854e+00,1798587922081,'abe8fdcbaef647d09344b7aeffe5f0be',0,0);
INSERT INTO "metrics" VALUES('samples_per_s/b1-seq8',8.03193055954938870365e+01,1798587922081,'abe8fdcbaef647d09344b7aeffe5f0be',0,0);
INSERT INTO "metrics" VALUES('preprocess_ms/b1-seq8',2.53997135066837742556e-01,1798587922081,'abe8fdcbaef647d09344b7aeffe5f0be',0,0);
INSERT INTO "metrics" VALUES('tokens_per_sample/b1-seq8',8.0,1798587922081,'abe8fdcbaef647d09344b7aeffe5f0be',0,0);
INSERT INTO "metrics" VALUES('latency_speedup/b1-seq8',1.16156167412735444877e+00,1798587922081,'abe8fdcbaef647d09344b7aeffe5f0be',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_low/b1-seq8',3.52040073402631770171e-01,1798587922081,'abe8fdcbaef647d09344b7aeffe5f0be',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_high/b1-seq8',3.83259073252839543854e+00,1798587922081,'abe8fdcbaef647d09344b7aeffe5f0be',0,0);
INSERT INTO "metrics" VALUES('step_ms/b1-seq16',4.8827817037061038265e+01,1798587958027,'505a5d3722d942e59aa16f2f32a0131f',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/b1-seq16',1.38162096108250352697e+02,1798587958027,'505a5d3722d942e59aa16f2f32a0131f',0,0);
INSERT INTO "metrics" VALUES('available_mib',22502.03515625,1798587958027,'505a5d3722d942e59aa16f2f32a0131f',0,0);
INSERT INTO "metrics" VALUES('parameters',29756160.0,1798587958027,'505a5d3722d942e59aa16f2f32a0131f',0,0);
INSERT INTO "metrics" VALUES('trainable_parameters',90112.0,1798587958027,'505a5d3722d942e59aa16f2f32a0131f',0,0);
INSERT INTO "metrics" VALUES('adapted_layers',28.0,1798587958027,'505a5d3722d942e59aa16f2f32a0131f',0,0);
INSERT INTO "metrics" VALUES('steps_per_s/b1-seq16',2.04801291698333720603e+01,1798587958027,'505a5d3722d942e59aa16f2f32a0131f',0,0);
INSERT INTO "metrics" VALUES('samples_per_s/b1-seq16',2.04801291698333720603e+01,1798587958027,'505a5d3722d942e59aa16f2f32a0131f',0,0);
INSERT INTO "metrics" VALUES('data_wait_ms/b1-seq16',2.45817749993875622749e-01,1798587958027,'505a5d3722d942e59aa16f2f32a0131f',0,0);
INSERT INTO "metrics" VALUES('samples_per_step/b1-seq16',1.0,1798587958027,'505a5d3722d942e59aa16f2f32a0131f',0,0);
INSERT INTO "metrics" VALUES('data_move_ms/b1-seq16',2.83574774374039557944e-02,1798587958027,'505a5d3722d942e59aa16f2f32a0131f',0,0);
INSERT INTO "metrics" VALUES('tensor_peak_mib/b1-seq16',1.24855110168457031252e+02,1798587958027,'505a5d3722d942e59aa16f2f32a0131f',0,0);
INSERT INTO "metrics" VALUES('weights_mib/b1-seq16',113.510986328125,1798587958027,'505a5d3722d942e59aa16f2f32a0131f',0,0);
INSERT INTO "metrics" VALUES('gradients_mib/b1-seq16',0.34375,1798587958027,'505a5d3722d942e59aa16f2f32a0131f',0,0);
INSERT INTO "metrics" VALUES('optimizer_state_mib/b1-seq16',0.687713623046875,1798587958027,'505a5d3722d942e59aa16f2f32a0131f',0,0);
INSERT INTO "metrics" VALUES('activations_mib/b1-seq16',1.06561965942382812504e+01,1798587958027,'505a5d3722d942e59aa16f2f32a0131f',0,0);
INSERT INTO "metrics" VALUES('optimizer_temporaries_mib/b1-seq16',0.34375,1798587958027,'505a5d3722d942e59aa16f2f32a0131f',0,0);
INSERT INTO "metrics" VALUES('available_mib/b1-seq16',22502.03515625,1798587958027,'505a5d3722d942e59aa16f2f32a0131f',0,0);
INSERT INTO "metrics" VALUES('fits/b1-seq16',1.0,1798587958027,'505a5d3722d942e59aa16f2f32a0131f',0,0);
INSERT INTO "metrics" VALUES('spilled/b1-seq16',0.0,1798587958027,'505a5d3722d942e59aa16f2f32a0131f',0,0);
INSERT INTO "metrics" VALUES('samples_per_batch/b1-seq16',1.0,1798587958027,'505a5d3722d942e59aa16f2f32a0131f',0,0);
INSERT INTO "metrics" VALUES('tokens_per_batch/b1-seq16',16.0,1798587958027,'505a5d3722d942e59aa16f2f32a0131f',0,0);
INSERT INTO "metrics" VALUES('loss/b1-seq16',1.08505291124205793806e+01,1798587958027,'505a5d3722d942e59aa16f2f32a0131f',0,0);
INSERT INTO "metrics" VALUES('loss_before/b1-seq16',1.09170255661010742189e+01,1798587958027,'505a5d3722d942e59aa16f2f32a0131f',0,0);
INSERT INTO "metrics" VALUES('loss_after/b1-seq16',1.07447681427001953127e+01,1798587958027,'505a5d3722d942e59aa16f2f32a0131f',0,0);
INSERT INTO "metrics" VALUES('step_ms/b1-seq16',6.54360447069990129858e+01,1798587958027,'2fb7cef8415e4e49997716f4d9a7f695',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/b1-seq16',1.44938906460049452104e+02,1798587958027,'2fb7cef8415e4e49997716f4d9a7f695',0,0);
INSERT INTO "metrics" VALUES('available_mib',11294.47265625,1798587958027,'2fb7cef8415e4e49997716f4d9a7f695',0,0);
INSERT INTO "metrics" VALUES('parameters',29756160.0,1798587958027,'2fb7cef8415e4e49997716f4d9a7f695',0,0);
INSERT INTO "metrics" VALUES('trainable_parameters',90112.0,1798587958027,'2fb7cef8415e4e49997716f4d9a7f695',0,0);
INSERT INTO "metrics" VALUES('adapted_layers',28.0,1798587958027,'2fb7cef8415e4e49997716f4d9a7f695',0,0);
INSERT INTO "metrics" VALUES('samples_speedup',1.49238289862096173976e+00,1798587958027,'2fb7cef8415e4e49997716f4d9a7f695',0,0);
INSERT INTO "metrics" VALUES('samples_speedup_low',6.07651989745651710528e-02,1798587958027,'2fb7cef8415e4e49997716f4d9a7f695',0,0);
INSERT INTO "metrics" VALUES('samples_speedup_high',3.66526688578532784386e+01,1798587958027,'2fb7cef8415e4e49997716f4d9a7f695',0,0);
INSERT INTO "metrics" VALUES('steps_per_s/b1-seq16',1.52820972673038149025e+01,1798587958027,'2fb7cef8415e4e49997716f4d9a7f695',0,0);
INSERT INTO "metrics" VALUES('samples_per_s/b1-seq16',3.05641945346076333574e+01,1798587958027,'2fb7cef8415e4e49997716f4d9a7f695',0,0);
INSERT INTO "metrics" VALUES('data_wait_ms/b1-seq16',2.74810749921016395092e-01,1798587958027,'2fb7cef8415e4e49997716f4d9a7f695',0,0);
INSERT INTO "metrics" VALUES('samples_per_step/b1-seq16',2.0,1798587958027,'2fb7cef8415e4e49997716f4d9a7f695',0,0);
INSERT INTO "metrics" VALUES('data_move_ms/b1-seq16',2.44137899801028165902e-02,1798587958027,'2fb7cef8415e4e49997716f4d9a7f695',0,0);
INSERT INTO "metrics" VALUES('tensor_peak_mib/b1-seq16',1.25198993682861328127e+02,1798587958027,'2fb7cef8415e4e49997716f4d9a7f695',0,0);
INSERT INTO "metrics" VALUES('weights_mib/b1-seq16',113.510986328125,1798587958027,'2fb7cef8415e4e49997716f4d9a7f695',0,0);
INSERT INTO "metrics" VALUES('gradients_mib/b1-seq16',0.34375,1798587958027,'2fb7cef8415e4e49997716f4d9a7f695',0,0);
INSERT INTO "metrics" VALUES('optimizer_state_mib/b1-seq16',0.687713623046875,1798587958027,'2fb7cef8415e4e49997716f4d9a7f695',0,0);
INSERT INTO "metrics" VALUES('activations_mib/b1-seq16',1.06563301086425781254e+01,1798587958027,'2fb7cef8415e4e49997716f4d9a7f695',0,0);
INSERT INTO "metrics" VALUES('optimizer_temporaries_mib/b1-seq16',0.34375,1798587958027,'2fb7cef8415e4e49997716f4d9a7f695',0,0);
INSERT INTO "metrics" VALUES('parallel_buffers_mib/b1-seq16',0.34375,1798587958027,'2fb7cef8415e4e49997716f4d9a7f695',0,0);
INSERT INTO "metrics" VALUES('available_mib/b1-seq16',11294.47265625,1798587958027,'2fb7cef8415e4e49997716f4d9a7f695',0,0);
INSERT INTO "metrics" VALUES('fits/b1-seq16',1.0,1798587958027,'2fb7cef8415e4e49997716f4d9a7f695',0,0);
INSERT INTO "metrics" VALUES('spilled/b1-seq16',0.0,1798587958027,'2fb7cef8415e4e49997716f4d9a7f695',0,0);
INSERT INTO "metrics" VALUES('samples_per_batch/b1-seq16',1.0,1798587958027,'2fb7cef8415e4e49997716f4d9a7f695',0,0);
INSERT INTO "metrics" VALUES('tokens_per_batch/b1-seq16',16.0,1798587958027,'2fb7cef8415e4e49997716f4d9a7f695',0,0);
INSERT INTO "metrics" VALUES('loss/b1-seq16',1.09123629868748075468e+01,1798587958027,'2fb7cef8415e4e49997716f4d9a7f695',0,0);
INSERT INTO "metrics" VALUES('loss_before/b1-seq16',1.07514357566833496093e+01,1798587958027,'2fb7cef8415e4e49997716f4d9a7f695',0,0);
INSERT INTO "metrics" VALUES('loss_after/b1-seq16',1.05468254089355468745e+01,1798587958027,'2fb7cef8415e4e49997716f4d9a7f695',0,0);
INSERT INTO "metrics" VALUES('communication_share/b1-seq16',7.60462301199971435483e-02,1798587958027,'2fb7cef8415e4e49997716f4d9a7f695',0,0);
INSERT INTO "metrics" VALUES('samples_speedup/b1-seq16',1.49238289862096173976e+00,1798587958027,'2fb7cef8415e4e49997716f4d9a7f695',0,0);
INSERT INTO "metrics" VALUES('samples_speedup_low/b1-seq16',6.07651989745651710528e-02,1798587958027,'2fb7cef8415e4e49997716f4d9a7f695',0,0);
INSERT INTO "metrics" VALUES('samples_speedup_high/b1-seq16',3.66526688578532784386e+01,1798587958027,'2fb7cef8415e4e49997716f4d9a7f695',0,0);
INSERT INTO "metrics" VALUES('step_ms/b1-seq16',4.96706316256302159205e+02,1798587958027,'ac59603f50124264be4776b2d210efc2',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/b1-seq16',3.30772036624943041268e+02,1798587958027,'ac59603f50124264be4776b2d210efc2',0,0);
INSERT INTO "metrics" VALUES('available_mib',11313.974609375,1798587958027,'ac59603f50124264be4776b2d210efc2',0,0);
INSERT INTO "metrics" VALUES('parameters',29756160.0,1798587958027,'ac59603f50124264be4776b2d210efc2',0,0);
INSERT INTO "metrics" VALUES('trainable_parameters',90112.0,1798587958027,'ac59603f50124264be4776b2d210efc2',0,0);
INSERT INTO "metrics" VALUES('adapted_layers',28.0,1798587958027,'ac59603f50124264be4776b2d210efc2',0,0);
INSERT INTO "metrics" VALUES('samples_speedup',1.96606386667592447636e-01,1798587958027,'ac59603f50124264be4776b2d210efc2',0,0);
INSERT INTO "metrics" VALUES('samples_speedup_low',2.73627729470601738226e-02,1798587958027,'ac59603f50124264be4776b2d210efc2',0,0);
INSERT INTO "metrics" VALUES('samples_speedup_high',1.4126518300346389001e+00,1798587958027,'ac59603f50124264be4776b2d210efc2',0,0);
INSERT INTO "metrics" VALUES('steps_per_s/b1-seq16',2.01326209728324911907e+00,1798587958027,'ac59603f50124264be4776b2d210efc2',0,0);
INSERT INTO "metrics" VALUES('samples_per_s/b1-seq16',4.02652419456649823814e+00,1798587958027,'ac59603f50124264be4776b2d210efc2',0,0);
INSERT INTO "metrics" VALUES('data_wait_ms/b1-seq16',2.38887749845162034034e-01,1798587958027,'ac59603f50124264be4776b2d210efc2',0,0);
INSERT INTO "metrics" VALUES('samples_per_step/b1-seq16',2.0,1798587958027,'ac59603f50124264be4776b2d210efc2',0,0);
INSERT INTO "metrics" VALUES('data_move_ms/b1-seq16',3.77276390697058039425e-02,1798587958027,'ac59603f50124264be4776b2d210efc2',0,0);
INSERT INTO "metrics" VALUES('tensor_peak_mib/b1-seq16',2.6112240600585937501e+02,1798587958027,'ac59603f50124264be4776b2d210efc2',0,0);
INSERT INTO "metrics" VALUES('weights_mib/b1-seq16',56.756591796875,1798587958027,'ac59603f50124264be4776b2d210efc2',0,0);
INSERT INTO "metrics" VALUES('gradients_mib/b1-seq16',0.171875,1798587958027,'ac59603f50124264be4776b2d210efc2',0,0);
INSERT INTO "metrics" VALUES('optimizer_state_mib/b1-seq16',0.343963623046875,1798587958027,'ac59603f50124264be4776b2d210efc2',0,0);
INSERT INTO "metrics" VALUES('activations_mib/b1-seq16',1.02022827148437499999e+02,1798587958027,'ac59603f50124264be4776b2d210efc2',0,0);
INSERT INTO "metrics" VALUES('optimizer_temporaries_mib/b1-seq16',0.171875,1798587958027,'ac59603f50124264be4776b2d210efc2',0,0);
INSERT INTO "metrics" VALUES('parallel_buffers_mib/b1-seq16',101.9990234375,1798587958027,'ac59603f50124264be4776b2d210efc2',0,0);
INSERT INTO "metrics" VALUES('available_mib/b1-seq16',11313.974609375,1798587958027,'ac59603f50124264be4776b2d210efc2',0,0);
INSERT INTO "metrics" VALUES('fits/b1-seq16',1.0,1798587958027,'ac59603f50124264be4776b2d210efc2',0,0);
INSERT INTO "metrics" VALUES('spilled/b1-seq16',0.0,1798587958027,'ac59603f50124264be4776b2d210efc2',0,0);
INSERT INTO "metrics" VALUES('samples_per_batch/b1-seq16',1.0,1798587958027,'ac59603f50124264be4776b2d210efc2',0,0);
INSERT INTO "metrics" VALUES('tokens_per_batch/b1-seq16',16.0,1798587958027,'ac59603f50124264be4776b2d210efc2',0,0);
INSERT INTO "metrics" VALUES('loss/b1-seq16',1.09123629868748075468e+01,1798587958027,'ac59603f50124264be4776b2d210efc2',0,0);
INSERT INTO "metrics" VALUES('loss_before/b1-seq16',1.07514357566833496093e+01,1798587958027,'ac59603f50124264be4776b2d210efc2',0,0);
INSERT INTO "metrics" VALUES('loss_after/b1-seq16',1.05468254089355468745e+01,1798587958027,'ac59603f50124264be4776b2d210efc2',0,0);
INSERT INTO "metrics" VALUES('communication_share/b1-seq16',0.44377323787051,1798587958027,'ac59603f50124264be4776b2d210efc2',0,0);
INSERT INTO "metrics" VALUES('samples_speedup/b1-seq16',1.96606386667592447636e-01,1798587958027,'ac59603f50124264be4776b2d210efc2',0,0);
INSERT INTO "metrics" VALUES('samples_speedup_low/b1-seq16',2.73627729470601738226e-02,1798587958027,'ac59603f50124264be4776b2d210efc2',0,0);
INSERT INTO "metrics" VALUES('samples_speedup_high/b1-seq16',1.4126518300346389001e+00,1798587958027,'ac59603f50124264be4776b2d210efc2',0,0);
INSERT INTO "metrics" VALUES('eager_ms/1x64x64',1.24728489809715660519e-02,1798587969288,'4a3e74aee12048db89cf5d4d7c9749c3',0,0);
INSERT INTO "metrics" VALUES('eager_ms/16x64x64',0.0354446954496937,1798587969288,'4a3e74aee12048db89cf5d4d7c9749c3',0,0);
INSERT INTO "metrics" VALUES('weights_mib/1x64x64',0.0078125,1798587969288,'4a3e74aee12048db89cf5d4d7c9749c3',0,0);
INSERT INTO "metrics" VALUES('weights_mib/16x64x64',0.0078125,1798587969288,'4a3e74aee12048db89cf5d4d7c9749c3',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/1x64x64',0.008056640625,1798587969288,'4a3e74aee12048db89cf5d4d7c9749c3',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/16x64x64',0.0244140625,1798587969288,'4a3e74aee12048db89cf5d4d7c9749c3',0,0);
INSERT INTO "metrics" VALUES('cache_mib',32.0,1798587969288,'4a3e74aee12048db89cf5d4d7c9749c3',0,0);
INSERT INTO "metrics" VALUES('eager_gflops_per_s/1x64x64',6.56786594024959424764e-01,1798587969288,'4a3e74aee12048db89cf5d4d7c9749c3',0,0);
INSERT INTO "metrics" VALUES('eager_gb_per_s/1x64x64',6.77311175088239347807e-01,1798587969288,'4a3e74aee12048db89cf5d4d7c9749c3',0,0);
INSERT INTO "metrics" VALUES('quantized_layers/1x64x64',0.0,1798587969288,'4a3e74aee12048db89cf5d4d7c9749c3',0,0);
INSERT INTO "metrics" VALUES('quantizable_layers/1x64x64',1.0,1798587969288,'4a3e74aee12048db89cf5d4d7c9749c3',0,0);
INSERT INTO "metrics" VALUES('eager_gflops_per_s/16x64x64',3.69792992539685405617e+00,1798587969288,'4a3e74aee12048db89cf5d4d7c9749c3',0,0);
INSERT INTO "metrics" VALUES('eager_gb_per_s/16x64x64',3.46680930505955053888e-01,1798587969288,'4a3e74aee12048db89cf5d4d7c9749c3',0,0);
INSERT INTO "metrics" VALUES('quantized_layers/16x64x64',0.0,1798587969288,'4a3e74aee12048db89cf5d4d7c9749c3',0,0);
INSERT INTO "metrics" VALUES('quantizable_layers/16x64x64',1.0,1798587969288,'4a3e74aee12048db89cf5d4d7c9749c3',0,0);
INSERT INTO "metrics" VALUES('eager_ms/1x64x64',4.20098167746407943901e-02,1798587969288,'286fb315e5f0491c92b323e094fa53e4',0,0);
INSERT INTO "metrics" VALUES('eager_ms/16x64x64',8.20214573382597594841e-02,1798587969288,'286fb315e5f0491c92b323e094fa53e4',0,0);
INSERT INTO "metrics" VALUES('sqnr_db/1x64x64',4.60505945277923132161e+01,1798587969288,'286fb315e5f0491c92b323e094fa53e4',0,0);
INSERT INTO "metrics" VALUES('sqnr_db/16x64x64',4.59909272730291576172e+01,1798587969288,'286fb315e5f0491c92b323e094fa53e4',0,0);
INSERT INTO "metrics" VALUES('weights_mib/1x64x64',0.00421142578125,1798587969288,'286fb315e5f0491c92b323e094fa53e4',0,0);
INSERT INTO "metrics" VALUES('weights_mib/16x64x64',0.00421142578125,1798587969288,'286fb315e5f0491c92b323e094fa53e4',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/1x64x64',0.01226806640625,1798587969288,'286fb315e5f0491c92b323e094fa53e4',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/16x64x64',0.02862548828125,1798587969288,'286fb315e5f0491c92b323e094fa53e4',0,0);
INSERT INTO "metrics" VALUES('cache_mib',32.0,1798587969288,'286fb315e5f0491c92b323e094fa53e4',0,0);
INSERT INTO "metrics" VALUES('eager_speedup',3.58194837406445310001e-01,1798587969288,'286fb315e5f0491c92b323e094fa53e4',0,0);
INSERT INTO "metrics" VALUES('eager_speedup_low',9.28626200455476558115e-02,1798587969288,'286fb315e5f0491c92b323e094fa53e4',0,0);
INSERT INTO "metrics" VALUES('eager_speedup_high',1.38164895069403548255e+00,1798587969288,'286fb315e5f0491c92b323e094fa53e4',0,0);
INSERT INTO "metrics" VALUES('eager_gflops_per_s/1x64x64',1.95002040688382533017e-01,1798587969288,'286fb315e5f0491c92b323e094fa53e4',0,0);
INSERT INTO "metrics" VALUES('eager_gb_per_s/1x64x64',1.11212101330093168782e-01,1798587969288,'286fb315e5f0491c92b323e094fa53e4',0,0);
INSERT INTO "metrics" VALUES('quantized_layers/1x64x64',1.0,1798587969288,'286fb315e5f0491c92b323e094fa53e4',0,0);
INSERT INTO "metrics" VALUES('quantizable_layers/1x64x64',1.0,1798587969288,'286fb315e5f0491c92b323e094fa53e4',0,0);
INSERT INTO "metrics" VALUES('eager_speedup/1x64x64',2.96903198789974065441e-01,1798587969288,'286fb315e5f0491c92b323e094fa53e4',0,0);
INSERT INTO "metrics" VALUES('eager_speedup_low/1x64x64',2.14439128071874568481e-01,1798587969288,'286fb315e5f0491c92b323e094fa53e4',0,0);
INSERT INTO "metrics" VALUES('eager_speedup_high/1x64x64',4.11079406283412496225e-01,1798587969288,'286fb315e5f0491c92b323e094fa53e4',0,0);
INSERT INTO "metrics" VALUES('eager_gflops_per_s/16x64x64',1.59802086250984087811e+00,1798587969288,'286fb315e5f0491c92b323e094fa53e4',0,0);
INSERT INTO "metrics" VALUES('eager_gb_per_s/16x64x64',1.03777722028226992989e-01,1798587969288,'286fb315e5f0491c92b323e094fa53e4',0,0);
INSERT INTO "metrics" VALUES('quantized_layers/16x64x64',1.0,1798587969288,'286fb315e5f0491c92b323e094fa53e4',0,0);
INSERT INTO "metrics" VALUES('quantizable_layers/16x64x64',1.0,1798587969288,'286fb315e5f0491c92b323e094fa53e4',0,0);
INSERT INTO "metrics" VALUES('eager_speedup/16x64x64',4.3213930354246637977e-01,1798587969288,'286fb315e5f0491c92b323e094fa53e4',0,0);
INSERT INTO "metrics" VALUES('eager_speedup_low/16x64x64',4.02140517883164058665e-02,1798587969288,'286fb315e5f0491c92b323e094fa53e4',0,0);
INSERT INTO "metrics" VALUES('eager_speedup_high/16x64x64',4.64375931699634492133e+00,1798587969288,'286fb315e5f0491c92b323e094fa53e4',0,0);
INSERT INTO "metrics" VALUES('forward_ms/default',3.69796865470763402861e-01,1798587981742,'8d74baed85214613952e429828fea52c',0,0);
INSERT INTO "metrics" VALUES('forward_backward_ms/default',9.98820509185894489512e-01,1798587981742,'8d74baed85214613952e429828fea52c',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/default',6.12288208759516727752e+00,1798587981742,'8d74baed85214613952e429828fea52c',0,0);
INSERT INTO "metrics" VALUES('weights_mib',1.55277252197265625e+00,1798587981742,'8d74baed85214613952e429828fea52c',0,0);
INSERT INTO "metrics" VALUES('parameters',407050.0,1798587981742,'8d74baed85214613952e429828fea52c',0,0);
INSERT INTO "metrics" VALUES('trainable_parameters',407050.0,1798587981742,'8d74baed85214613952e429828fea52c',0,0);
INSERT INTO "metrics" VALUES('trainable_weights_mib',1.55277252197265625e+00,1798587981742,'8d74baed85214613952e429828fea52c',0,0);
INSERT INTO "metrics" VALUES('samples_per_s/default',8.65339947088598128183e+04,1798587981742,'8d74baed85214613952e429828fea52c',0,0);
INSERT INTO "metrics" VALUES('gflops_per_s/default',5.24250989226078161192e+01,1798587981742,'8d74baed85214613952e429828fea52c',0,0);
INSERT INTO "metrics" VALUES('flops_per_step/default',52363264.0,1798587981742,'8d74baed85214613952e429828fea52c',0,0);
INSERT INTO "metrics" VALUES('forward_flops/default',26017792.0,1798587981742,'8d74baed85214613952e429828fea52c',0,0);
INSERT INTO "metrics" VALUES('tensor_peak_mib/default',3.26399993896484375e+00,1798587981742,'8d74baed85214613952e429828fea52c',0,0);
INSERT INTO "metrics" VALUES('allocated_mib/default',2.79881108791918542522e+00,1798587981742,'8d74baed85214613952e429828fea52c',0,0);
INSERT INTO "metrics" VALUES('forward_ms/default',3.99227630013949841281e-01,1798587981742,'62eae3695dde468e9b34f22049802dd7',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/default',2.58202829519498111565e+00,1798587981742,'62eae3695dde468e9b34f22049802dd7',0,0);
INSERT INTO "metrics" VALUES('weights_mib',1.55277252197265625e+00,1798587981742,'62eae3695dde468e9b34f22049802dd7',0,0);
INSERT INTO "metrics" VALUES('parameters',407050.0,1798587981742,'62eae3695dde468e9b34f22049802dd7',0,0);
INSERT INTO "metrics" VALUES('trainable_parameters',407050.0,1798587981742,'62eae3695dde468e9b34f22049802dd7',0,0);
INSERT INTO "metrics" VALUES('trainable_weights_mib',1.55277252197265625e+00,1798587981742,'62eae3695dde468e9b34f22049802dd7',0,0);
INSERT INTO "metrics" VALUES('forward_speedup',9.26280742286905378612e-01,1798587981742,'62eae3695dde468e9b34f22049802dd7',0,0);
INSERT INTO "metrics" VALUES('forward_speedup_low',1.12721183575928349251e-01,1798587981742,'62eae3695dde468e9b34f22049802dd7',0,0);
INSERT INTO "metrics" VALUES('forward_speedup_high',7.61166611556770522639e+00,1798587981742,'62eae3695dde468e9b34f22049802dd7',0,0);
INSERT INTO "metrics" VALUES('samples_per_s/default',8.01547728519737865977e+04,1798587981742,'62eae3695dde468e9b34f22049802dd7',0,0);
INSERT INTO "metrics" VALUES('gflops_per_s/default',6.51703189959344229018e+01,1798587981742,'62eae3695dde468e9b34f22049802dd7',0,0);
INSERT INTO "metrics" VALUES('flops_per_step/default',26017792.0,1798587981742,'62eae3695dde468e9b34f22049802dd7',0,0);
INSERT INTO "metrics" VALUES('forward_flops/default',26017792.0,1798587981742,'62eae3695dde468e9b34f22049802dd7',0,0);
INSERT INTO "metrics" VALUES('tensor_peak_mib/default',1.77371978759765625e+00,1798587981742,'62eae3695dde468e9b34f22049802dd7',0,0);
INSERT INTO "metrics" VALUES('allocated_mib/default',2.59569651170150761387e+00,1798587981742,'62eae3695dde468e9b34f22049802dd7',0,0);
INSERT INTO "metrics" VALUES('forward_speedup/default',9.26280742286905378612e-01,1798587981742,'62eae3695dde468e9b34f22049802dd7',0,0);
INSERT INTO "metrics" VALUES('forward_speedup_low/default',1.12721183575928349251e-01,1798587981742,'62eae3695dde468e9b34f22049802dd7',0,0);
INSERT INTO "metrics" VALUES('forward_speedup_high/default',7.61166611556770522639e+00,1798587981742,'62eae3695dde468e9b34f22049802dd7',0,0);
INSERT INTO "metrics" VALUES('step_ms/b8',3.47599996147676026936e+00,1798587989962,'673252974d384d25ba6f011b0a13c6c4',0,0);
INSERT INTO "metrics" VALUES('step_ms/b16',3.16421688620937358038e+00,1798587989962,'673252974d384d25ba6f011b0a13c6c4',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/b8',9.53752195023277238306e+00,1798587989962,'673252974d384d25ba6f011b0a13c6c4',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/b16',1.05136629856106775802e+01,1798587989962,'673252974d384d25ba6f011b0a13c6c4',0,0);
INSERT INTO "metrics" VALUES('available_mib',23173.7421875,1798587989962,'673252974d384d25ba6f011b0a13c6c4',0,0);
INSERT INTO "metrics" VALUES('parameters',407050.0,1798587989962,'673252974d384d25ba6f011b0a13c6c4',0,0);
INSERT INTO "metrics" VALUES('trainable_parameters',407050.0,1798587989962,'673252974d384d25ba6f011b0a13c6c4',0,0);
INSERT INTO "metrics" VALUES('steps_per_s/b8',2.87686999736086136177e+02,1798587989962,'673252974d384d25ba6f011b0a13c6c4',0,0);
INSERT INTO "metrics" VALUES('samples_per_s/b8',2.30149599788868772514e+03,1798587989962,'673252974d384d25ba6f011b0a13c6c4',0,0);
INSERT INTO "metrics" VALUES('data_wait_ms/b8',3.84341500001028180122e-01,1798587989962,'673252974d384d25ba6f011b0a13c6c4',0,0);
INSERT INTO "metrics" VALUES('samples_per_step/b8',8.0,1798587989962,'673252974d384d25ba6f011b0a13c6c4',0,0);
INSERT INTO "metrics" VALUES('data_move_ms/b8',1.83391467621366738294e-02,1798587989962,'673252974d384d25ba6f011b0a13c6c4',0,0);
INSERT INTO "metrics" VALUES('tensor_peak_mib/b8',7.785888671875,1798587989962,'673252974d384d25ba6f011b0a13c6c4',0,0);
INSERT INTO "metrics" VALUES('weights_mib/b8',1.55277252197265625e+00,1798587989962,'673252974d384d25ba6f011b0a13c6c4',0,0);
INSERT INTO "metrics" VALUES('gradients_mib/b8',1.55277252197265625e+00,1798587989962,'673252974d384d25ba6f011b0a13c6c4',0,0);
INSERT INTO "metrics" VALUES('optimizer_state_mib/b8',3.105560302734375e+00,1798587989962,'673252974d384d25ba6f011b0a13c6c4',0,0);
INSERT INTO "metrics" VALUES('activations_mib/b8',1.6681671142578125e-01,1798587989962,'673252974d384d25ba6f011b0a13c6c4',0,0);
INSERT INTO "metrics" VALUES('optimizer_temporaries_mib/b8',1.55078125,1798587989962,'673252974d384d25ba6f011b0a13c6c4',0,0);
INSERT INTO "metrics" VALUES('available_mib/b8',23189.98046875,1798587989962,'673252974d384d25ba6f011b0a13c6c4',0,0);
INSERT INTO "metrics" VALUES('fits/b8',1.0,1798587989962,'673252974d384d25ba6f011b0a13c6c4',0,0);
INSERT INTO "metrics" VALUES('spilled/b8',0.0,1798587989962,'673252974d384d25ba6f011b0a13c6c4',0,0);
INSERT INTO "metrics" VALUES('samples_per_batch/b8',8.0,1798587989962,'673252974d384d25ba6f011b0a13c6c4',0,0);
INSERT INTO "metrics" VALUES('samples_per_epoch/b8',32.0,1798587989962,'673252974d384d25ba6f011b0a13c6c4',0,0);
INSERT INTO "metrics" VALUES('batches_per_epoch/b8',4.0,1798587989962,'673252974d384d25ba6f011b0a13c6c4',0,0);
INSERT INTO "metrics" VALUES('loss/b8',2.25729680917360919778e+00,1798587989962,'673252974d384d25ba6f011b0a13c6c4',0,0);
INSERT INTO "metrics" VALUES('epoch_hours/b8',4.31049527807368136698e-06,1798587989962,'673252974d384d25ba6f011b0a13c6c4',0,0);
INSERT INTO "metrics" VALUES('epoch_hours_low/b8',4.20874022226780602692e-06,1798587989962,'673252974d384d25ba6f011b0a13c6c4',0,0);
INSERT INTO "metrics" VALUES('epoch_hours_high/b8',4.4455132226770121954e-06,1798587989962,'673252974d384d25ba6f011b0a13c6c4',0,0);
INSERT INTO "metrics" VALUES('total_hours/b8',1.29314858342210457949e-05,1798587989962,'673252974d384d25ba6f011b0a13c6c4',0,0);
INSERT INTO "metrics" VALUES('total_hours_low/b8',1.26262206668034172342e-05,1798587989962,'673252974d384d25ba6f011b0a13c6c4',0,0);
INSERT INTO "metrics" VALUES('total_hours_high/b8',1.33365396680310348926e-05,1798587989962,'673252974d384d25ba6f011b0a13c6c4',0,0);
INSERT INTO "metrics" VALUES('steps_per_s/b16',3.1603396226039569682e+02,1798587989962,'673252974d384d25ba6f011b0a13c6c4',0,0);
INSERT INTO "metrics" VALUES('samples_per_s/b16',5.05654339616633296834e+03,1798587989962,'673252974d384d25ba6f011b0a13c6c4',0,0);
INSERT INTO "metrics" VALUES('data_wait_ms/b16',4.54708250006660819053e-01,1798587989962,'673252974d384d25ba6f011b0a13c6c4',0,0);
INSERT INTO "metrics" VALUES('samples_per_step/b16',16.0,1798587989962,'673252974d384d25ba6f011b0a13c6c4',0,0);
INSERT INTO "metrics" VALUES('data_move_ms/b16',1.51441882985835444414e-02,1798587989962,'673252974d384d25ba6f011b0a13c6c4',0,0);
INSERT INTO "metrics" VALUES('tensor_peak_mib/b16',7.80987548828125,1798587989962,'673252974d384d25ba6f011b0a13c6c4',0,0);
INSERT INTO "metrics" VALUES('weights_mib/b16',1.55277252197265625e+00,1798587989962,'673252974d384d25ba6f011b0a13c6c4',0,0);
INSERT INTO "metrics" VALUES('gradients_mib/b16',1.55277252197265625e+00,1798587989962,'673252974d384d25ba6f011b0a13c6c4',0,0);
INSERT INTO "metrics" VALUES('optimizer_state_mib/b16',3.105560302734375e+00,1798587989962,'673252974d384d25ba6f011b0a13c6c4',0,0);
INSERT INTO "metrics" VALUES('activations_mib/b16',3.3362579345703125e-01,1798587989962,'673252974d384d25ba6f011b0a13c6c4',0,0);
INSERT INTO "metrics" VALUES('optimizer_temporaries_mib/b16',1.55078125,1798587989962,'673252974d384d25ba6f011b0a13c6c4',0,0);
INSERT INTO "metrics" VALUES('available_mib/b16',23173.7421875,1798587989962,'673252974d384d25ba6f011b0a13c6c4',0,0);
INSERT INTO "metrics" VALUES('fits/b16',1.0,1798587989962,'673252974d384d25ba6f011b0a13c6c4',0,0);
INSERT INTO "metrics" VALUES('spilled/b16',0.0,1798587989962,'673252974d384d25ba6f011b0a13c6c4',0,0);
INSERT INTO "metrics" VALUES('samples_per_batch/b16',16.0,1798587989962,'673252974d384d25ba6f011b0a13c6c4',0,0);
INSERT INTO "metrics" VALUES('samples_per_epoch/b16',64.0,1798587989962,'673252974d384d25ba6f011b0a13c6c4',0,0);
INSERT INTO "metrics" VALUES('batches_per_epoch/b16',4.0,1798587989962,'673252974d384d25ba6f011b0a13c6c4',0,0);
INSERT INTO "metrics" VALUES('loss/b16',2.31844541782745627855e+00,1798587989962,'673252974d384d25ba6f011b0a13c6c4',0,0);
INSERT INTO "metrics" VALUES('epoch_hours/b16',4.19846194459953217688e-06,1798587989962,'673252974d384d25ba6f011b0a13c6c4',0,0);
INSERT INTO "metrics" VALUES('epoch_hours_low/b16',2.93986622238945609457e-06,1798587989962,'673252974d384d25ba6f011b0a13c6c4',0,0);
INSERT INTO "metrics" VALUES('epoch_hours_high/b16',5.27813833305198278371e-06,1798587989962,'673252974d384d25ba6f011b0a13c6c4',0,0);
INSERT INTO "metrics" VALUES('total_hours/b16',1.25953858337985965306e-05,1798587989962,'673252974d384d25ba6f011b0a13c6c4',0,0);
INSERT INTO "metrics" VALUES('total_hours_low/b16',8.81959866716836785992e-06,1798587989962,'673252974d384d25ba6f011b0a13c6c4',0,0);
INSERT INTO "metrics" VALUES('total_hours_high/b16',1.58344149991559483511e-05,1798587989962,'673252974d384d25ba6f011b0a13c6c4',0,0);
INSERT INTO "metrics" VALUES('step_ms/b8',2.21923991456334235294e+00,1798587989962,'9df7a524e6e647c8b26522d958c3a62b',0,0);
INSERT INTO "metrics" VALUES('step_ms/b16',2.31446224936120570347e+00,1798587989962,'9df7a524e6e647c8b26522d958c3a62b',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/b8',7.92234207973376403089e+00,1798587989962,'9df7a524e6e647c8b26522d958c3a62b',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/b16',8.93164041145036158297e+00,1798587989962,'9df7a524e6e647c8b26522d958c3a62b',0,0);
INSERT INTO "metrics" VALUES('available_mib',23173.7421875,1798587989962,'9df7a524e6e647c8b26522d958c3a62b',0,0);
INSERT INTO "metrics" VALUES('parameters',407050.0,1798587989962,'9df7a524e6e647c8b26522d958c3a62b',0,0);
INSERT INTO "metrics" VALUES('trainable_parameters',407050.0,1798587989962,'9df7a524e6e647c8b26522d958c3a62b',0,0);
INSERT INTO "metrics" VALUES('step_speedup',1.46334195813723288992e+00,1798587989962,'9df7a524e6e647c8b26522d958c3a62b',0,0);
INSERT INTO "metrics" VALUES('step_speedup_low',1.78455754325739235355e-01,1798587989962,'9df7a524e6e647c8b26522d958c3a62b',0,0);
INSERT INTO "metrics" VALUES('step_speedup_high',1.19994431927155549284e+01,1798587989962,'9df7a524e6e647c8b26522d958c3a62b',0,0);
INSERT INTO "metrics" VALUES('steps_per_s/b8',4.5060472887031693288e+02,1798587989962,'9df7a524e6e647c8b26522d958c3a62b',0,0);
INSERT INTO "metrics" VALUES('samples_per_s/b8',3.60483783096253637277e+03,1798587989962,'9df7a524e6e647c8b26522d958c3a62b',0,0);
INSERT INTO "metrics" VALUES('data_wait_ms/b8',3.39899999904446303844e-01,1798587989962,'9df7a524e6e647c8b26522d958c3a62b',0,0);
INSERT INTO "metrics" VALUES('samples_per_step/b8',8.0,1798587989962,'9df7a524e6e647c8b26522d958c3a62b',0,0);
INSERT INTO "metrics" VALUES('data_move_ms/b8',1.54406080187896987271e-02,1798587989962,'9df7a524e6e647c8b26522d958c3a62b',0,0);
INSERT INTO "metrics" VALUES('tensor_peak_mib/b8',6.23310089111328125e+00,1798587989962,'9df7a524e6e647c8b26522d958c3a62b',0,0);
INSERT INTO "metrics" VALUES('weights_mib/b8',1.55277252197265625e+00,1798587989962,'9df7a524e6e647c8b26522d958c3a62b',0,0);
INSERT INTO "metrics" VALUES('gradients_mib/b8',1.55277252197265625e+00,1798587989962,'9df7a524e6e647c8b26522d958c3a62b',0,0);
INSERT INTO "metrics" VALUES('optimizer_state_mib/b8',1.55277252197265625e+00,1798587989962,'9df7a524e6e647c8b26522d958c3a62b',0,0);
INSERT INTO "metrics" VALUES('activations_mib/b8',1.6681671142578125e-01,1798587989962,'9df7a524e6e647c8b26522d958c3a62b',0,0);
INSERT INTO "metrics" VALUES('optimizer_temporaries_mib/b8',1.55078125,1798587989962,'9df7a524e6e647c8b26522d958c3a62b',0,0);
INSERT INTO "metrics" VALUES('available_mib/b8',23173.7421875,1798587989962,'9df7a524e6e647c8b26522d958c3a62b',0,0);
INSERT INTO "metrics" VALUES('fits/b8',1.0,1798587989962,'9df7a524e6e647c8b26522d958c3a62b',0,0);
INSERT INTO "metrics" VALUES('spilled/b8',0.0,1798587989962,'9df7a524e6e647c8b26522d958c3a62b',0,0);
INSERT INTO "metrics" VALUES('samples_per_batch/b8',8.0,1798587989962,'9df7a524e6e647c8b26522d958c3a62b',0,0);
INSERT INTO "metrics" VALUES('samples_per_epoch/b8',32.0,1798587989962,'9df7a524e6e647c8b26522d958c3a62b',0,0);
INSERT INTO "metrics" VALUES('batches_per_epoch/b8',4.0,1798587989962,'9df7a524e6e647c8b26522d958c3a62b',0,0);
INSERT INTO "metrics" VALUES('loss/b8',2.25664517065438419152e+00,1798587989962,'9df7a524e6e647c8b26522d958c3a62b',0,0);
INSERT INTO "metrics" VALUES('epoch_hours/b8',3.00353305530734364858e-06,1798587989962,'9df7a524e6e647c8b26522d958c3a62b',0,0);
INSERT INTO "metrics" VALUES('epoch_hours_low/b8',2.1762391108916040441e-06,1798587989962,'9df7a524e6e647c8b26522d958c3a62b',0,0);
INSERT INTO "metrics" VALUES('epoch_hours_high/b8',4.0418538885811965476e-06,1798587989962,'9df7a524e6e647c8b26522d958c3a62b',0,0);
INSERT INTO "metrics" VALUES('total_hours/b8',9.01059916592203e-06,1798587989962,'9df7a524e6e647c8b26522d958c3a62b',0,0);
INSERT INTO "metrics" VALUES('total_hours_low/b8',6.52871733267481213274e-06,1798587989962,'9df7a524e6e647c8b26522d958c3a62b',0,0);
INSERT INTO "metrics" VALUES('total_hours_high/b8',1.21255616657435896419e-05,1798587989962,'9df7a524e6e647c8b26522d958c3a62b',0,0);
INSERT INTO "metrics" VALUES('step_speedup/b8',1.56630202019446729266e+00,1798587989962,'9df7a524e6e647c8b26522d958c3a62b',0,0);
INSERT INTO "metrics" VALUES('step_speedup_low/b8',7.51752580304390766174e-02,1798587989962,'9df7a524e6e647c8b26522d958c3a62b',0,0);
INSERT INTO "metrics" VALUES('step_speedup_high/b8',3.26344342904936581808e+01,1798587989962,'9df7a524e6e647c8b26522d958c3a62b',0,0);
INSERT INTO "metrics" VALUES('steps_per_s/b16',4.32065807198195216175e+02,1798587989962,'9df7a524e6e647c8b26522d958c3a62b',0,0);
INSERT INTO "metrics" VALUES('samples_per_s/b16',6.91305291517112618752e+03,1798587989962,'9df7a524e6e647c8b26522d958c3a62b',0,0);
INSERT INTO "metrics" VALUES('data_wait_ms/b16',3.71356750023551285266e-01,1798587989962,'9df7a524e6e647c8b26522d958c3a62b',0,0);
INSERT INTO "metrics" VALUES('samples_per_step/b16',16.0,1798587989962,'9df7a524e6e647c8b26522d958c3a62b',0,0);
INSERT INTO "metrics" VALUES('data_move_ms/b16',1.51728163987038290605e-02,1798587989962,'9df7a524e6e647c8b26522d958c3a62b',0,0);
INSERT INTO "metrics" VALUES('tensor_peak_mib/b16',6.25708770751953125e+00,1798587989962,'9df7a524e6e647c8b26522d958c3a62b',0,0);
INSERT INTO "metrics" VALUES('weights_mib/b16',1.55277252197265625e+00,1798587989962,'9df7a524e6e647c8b26522d958c3a62b',0,0);
INSERT INTO "metrics" VALUES('gradients_mib/b16',1.55277252197265625e+00,1798587989962,'9df7a524e6e647c8b26522d958c3a62b',0,0);
INSERT INTO "metrics" VALUES('optimizer_state_mib/b16',1.55277252197265625e+00,1798587989962,'9df7a524e6e647c8b26522d958c3a62b',0,0);
INSERT INTO "metrics" VALUES('activations_mib/b16',3.3362579345703125e-01,1798587989962,'9df7a524e6e647c8b26522d958c3a62b',0,0);
INSERT INTO "metrics" VALUES('optimizer_temporaries_mib/b16',1.55078125,1798587989962,'9df7a524e6e647c8b26522d958c3a62b',0,0);
INSERT INTO "metrics" VALUES('available_mib/b16',23173.7421875,1798587989962,'9df7a524e6e647c8b26522d958c3a62b',0,0);
INSERT INTO "metrics" VALUES('fits/b16',1.0,1798587989962,'9df7a524e6e647c8b26522d958c3a62b',0,0);
INSERT INTO "metrics" VALUES('spilled/b16',0.0,1798587989962,'9df7a524e6e647c8b26522d958c3a62b',0,0);
INSERT INTO "metrics" VALUES('samples_per_batch/b16',16.0,1798587989962,'9df7a524e6e647c8b26522d958c3a62b',0,0);
INSERT INTO "metrics" VALUES('samples_per_epoch/b16',64.0,1798587989962,'9df7a524e6e647c8b26522d958c3a62b',0,0);
INSERT INTO "metrics" VALUES('batches_per_epoch/b16',4.0,1798587989962,'9df7a524e6e647c8b26522d958c3a62b',0,0);
INSERT INTO "metrics" VALUES('loss/b16',2.32004494368035141249e+00,1798587989962,'9df7a524e6e647c8b26522d958c3a62b',0,0);
INSERT INTO "metrics" VALUES('epoch_hours/b16',3.12149999986609647147e-06,1798587989962,'9df7a524e6e647c8b26522d958c3a62b',0,0);
INSERT INTO "metrics" VALUES('epoch_hours_low/b16',2.17750200003178571777e-06,1798587989962,'9df7a524e6e647c8b26522d958c3a62b',0,0);
INSERT INTO "metrics" VALUES('epoch_hours_high/b16',4.2041131106929648829e-06,1798587989962,'9df7a524e6e647c8b26522d958c3a62b',0,0);
INSERT INTO "metrics" VALUES('total_hours/b16',9.36449999959829e-06,1798587989962,'9df7a524e6e647c8b26522d958c3a62b',0,0);
INSERT INTO "metrics" VALUES('total_hours_low/b16',6.53250600009535672962e-06,1798587989962,'9df7a524e6e647c8b26522d958c3a62b',0,0);
INSERT INTO "metrics" VALUES('total_hours_high/b16',1.26123393320788954952e-05,1798587989962,'9df7a524e6e647c8b26522d958c3a62b',0,0);
INSERT INTO "metrics" VALUES('step_speedup/b16',1.36714992309021288185e+00,1798587989962,'9df7a524e6e647c8b26522d958c3a62b',0,0);
INSERT INTO "metrics" VALUES('step_speedup_low/b16',4.2362949042454461912e-01,1798587989962,'9df7a524e6e647c8b26522d958c3a62b',0,0);
INSERT INTO "metrics" VALUES('step_speedup_high/b16',4.41210764229949781167e+00,1798587989962,'9df7a524e6e647c8b26522d958c3a62b',0,0);
INSERT INTO "metrics" VALUES('unit_mean_ms/listen',7.67822666520563301695e-01,1798588003130,'55eaac1292c14073bc6a096d962a1b82',0,0);
INSERT INTO "metrics" VALUES('unit_mean_ms/speak',7.87226833325500252591e-01,1798588003130,'55eaac1292c14073bc6a096d962a1b82',0,0);
INSERT INTO "metrics" VALUES('unit_p95_ms/listen',1.00047309969086195557e+00,1798588003130,'55eaac1292c14073bc6a096d962a1b82',0,0);
INSERT INTO "metrics" VALUES('unit_p95_ms/speak',8.80974500090815126895e-01,1798588003130,'55eaac1292c14073bc6a096d962a1b82',0,0);
INSERT INTO "metrics" VALUES('prefill_mean_ms/listen',7.27269166576055225981e-01,1798588003130,'55eaac1292c14073bc6a096d962a1b82',0,0);
INSERT INTO "metrics" VALUES('prefill_mean_ms/speak',7.36172166730587718141e-01,1798588003130,'55eaac1292c14073bc6a096d962a1b82',0,0);
INSERT INTO "metrics" VALUES('audio_process_mean_ms/listen',1.78810666625698416742e-01,1798588003130,'55eaac1292c14073bc6a096d962a1b82',0,0);
INSERT INTO "metrics" VALUES('audio_process_mean_ms/speak',0.17013766663149,1798588003130,'55eaac1292c14073bc6a096d962a1b82',0,0);
INSERT INTO "metrics" VALUES('audio_embed_mean_ms/listen',5.48458499950356781482e-01,1798588003130,'55eaac1292c14073bc6a096d962a1b82',0,0);
INSERT INTO "metrics" VALUES('audio_embed_mean_ms/speak',5.66034500099097726e-01,1798588003130,'55eaac1292c14073bc6a096d962a1b82',0,0);
INSERT INTO "metrics" VALUES('generate_mean_ms/speak',9.57999999324480656405e-04,1798588003130,'55eaac1292c14073bc6a096d962a1b82',0,0);
INSERT INTO "metrics" VALUES('tts_mean_ms/speak',9.57999999324480656405e-04,1798588003130,'55eaac1292c14073bc6a096d962a1b82',0,0);
INSERT INTO "metrics" VALUES('real_time_factor',0.000774233763152872,1798588003130,'55eaac1292c14073bc6a096d962a1b82',0,0);
INSERT INTO "metrics" VALUES('reply_delay_ms',1420.75670712317,1798588003130,'55eaac1292c14073bc6a096d962a1b82',0,0);
INSERT INTO "metrics" VALUES('failed_units',0.0,1798588003130,'55eaac1292c14073bc6a096d962a1b82',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib',7.82225952910186794753e+00,1798588003130,'55eaac1292c14073bc6a096d962a1b82',0,0);
INSERT INTO "metrics" VALUES('deadline_miss_share',0.0,1798588003130,'55eaac1292c14073bc6a096d962a1b82',0,0);
INSERT INTO "metrics" VALUES('backlog_s',0.0,1798588003130,'55eaac1292c14073bc6a096d962a1b82',0,0);
INSERT INTO "metrics" VALUES('load_s',6.07058646973145793479e-03,1798588003130,'55eaac1292c14073bc6a096d962a1b82',0,0);
INSERT INTO "metrics" VALUES('init_s',1.01129104943640593531e-05,1798588003130,'55eaac1292c14073bc6a096d962a1b82',0,0);
INSERT INTO "metrics" VALUES('run_s',5.751,1798588003130,'55eaac1292c14073bc6a096d962a1b82',0,0);
INSERT INTO "metrics" VALUES('unit_min_ms/listen',6.4629099937155842781e-01,1798588003130,'55eaac1292c14073bc6a096d962a1b82',0,0);
INSERT INTO "metrics" VALUES('unit_max_ms/listen',1.03350499970838427543e+00,1798588003130,'55eaac1292c14073bc6a096d962a1b82',0,0);
INSERT INTO "metrics" VALUES('unit_p50_ms/listen',7.25818499689921736717e-01,1798588003130,'55eaac1292c14073bc6a096d962a1b82',0,0);
INSERT INTO "metrics" VALUES('prefill_min_ms/listen',6.17738000117242336273e-01,1798588003130,'55eaac1292c14073bc6a096d962a1b82',0,0);
INSERT INTO "metrics" VALUES('prefill_max_ms/listen',9.71073999535292387008e-01,1798588003130,'55eaac1292c14073bc6a096d962a1b82',0,0);
INSERT INTO "metrics" VALUES('prefill_p50_ms/listen',0.691667000297457,1798588003130,'55eaac1292c14073bc6a096d962a1b82',0,0);
INSERT INTO "metrics" VALUES('prefill_p95_ms/listen',0.939627199806273,1798588003130,'55eaac1292c14073bc6a096d962a1b82',0,0);
INSERT INTO "metrics" VALUES('audio_process_min_ms/listen',1.47338999900966882705e-01,1798588003130,'55eaac1292c14073bc6a096d962a1b82',0,0);
INSERT INTO "metrics" VALUES('audio_process_max_ms/listen',2.44262999854981899261e-01,1798588003130,'55eaac1292c14073bc6a096d962a1b82',0,0);
INSERT INTO "metrics" VALUES('audio_process_p50_ms/listen',1.69145999941974878311e-01,1798588003130,'55eaac1292c14073bc6a096d962a1b82',0,0);
INSERT INTO "metrics" VALUES('audio_process_p95_ms/listen',2.37950649810954928398e-01,1798588003130,'55eaac1292c14073bc6a096d962a1b82',0,0);
INSERT INTO "metrics" VALUES('audio_embed_min_ms/listen',4.69979000277817249298e-01,1798588003130,'55eaac1292c14073bc6a096d962a1b82',0,0);
INSERT INTO "metrics" VALUES('audio_embed_max_ms/listen',7.26810999680310487747e-01,1798588003130,'55eaac1292c14073bc6a096d962a1b82',0,0);
INSERT INTO "metrics" VALUES('audio_embed_p50_ms/listen',5.18955999985337257385e-01,1798588003130,'55eaac1292c14073bc6a096d962a1b82',0,0);
INSERT INTO "metrics" VALUES('audio_embed_p95_ms/listen',0.701676549995318,1798588003130,'55eaac1292c14073bc6a096d962a1b82',0,0);
INSERT INTO "metrics" VALUES('other_mean_ms/listen',4.05534999445080757141e-02,1798588003130,'55eaac1292c14073bc6a096d962a1b82',0,0);
INSERT INTO "metrics" VALUES('other_min_ms/listen',2.85529992543160915374e-02,1798588003130,'55eaac1292c14073bc6a096d962a1b82',0,0);
INSERT INTO "metrics" VALUES('other_max_ms/listen',6.24310001730918884277e-02,1798588003130,'55eaac1292c14073bc6a096d962a1b82',0,0);
INSERT INTO "metrics" VALUES('other_p50_ms/listen',3.61985003110021352767e-02,1798588003130,'55eaac1292c14073bc6a096d962a1b82',0,0);
INSERT INTO "metrics" VALUES('other_p95_ms/listen',6.08458998845890150497e-02,1798588003130,'55eaac1292c14073bc6a096d962a1b82',0,0);
INSERT INTO "metrics" VALUES('units/listen',6.0,1798588003130,'55eaac1292c14073bc6a096d962a1b82',0,0);
INSERT INTO "metrics" VALUES('unit_min_ms/speak',7.01613000128418207168e-01,1798588003130,'55eaac1292c14073bc6a096d962a1b82',0,0);
INSERT INTO "metrics" VALUES('unit_max_ms/speak',8.91375000122934579849e-01,1798588003130,'55eaac1292c14073bc6a096d962a1b82',0,0);
INSERT INTO "metrics" VALUES('unit_p50_ms/speak',0.774300999706611,1798588003130,'55eaac1292c14073bc6a096d962a1b82',0,0);
INSERT INTO "metrics" VALUES('prefill_min_ms/speak',6.61343000363558530807e-01,1798588003130,'55eaac1292c14073bc6a096d962a1b82',0,0);
INSERT INTO "metrics" VALUES('prefill_max_ms/speak',0.838425999507308,1798588003130,'55eaac1292c14073bc6a096d962a1b82',0,0);
INSERT INTO "metrics" VALUES('prefill_p50_ms/speak',7.25989000173285603523e-01,1798588003130,'55eaac1292c14073bc6a096d962a1b82',0,0);
INSERT INTO "metrics" VALUES('prefill_p95_ms/speak',8.28030249569565057754e-01,1798588003130,'55eaac1292c14073bc6a096d962a1b82',0,0);
INSERT INTO "metrics" VALUES('audio_process_min_ms/speak',1.55751000158488750457e-01,1798588003130,'55eaac1292c14073bc6a096d962a1b82',0,0);
INSERT INTO "metrics" VALUES('audio_process_max_ms/speak',1.88891000114381313323e-01,1798588003130,'55eaac1292c14073bc6a096d962a1b82',0,0);
INSERT INTO "metrics" VALUES('audio_process_p50_ms/speak',1.66652499930933117866e-01,1798588003130,'55eaac1292c14073bc6a096d962a1b82',0,0);
INSERT INTO "metrics" VALUES('audio_process_p95_ms/speak',1.87911999993957579135e-01,1798588003130,'55eaac1292c14073bc6a096d962a1b82',0,0);
INSERT INTO "metrics" VALUES('audio_embed_min_ms/speak',4.98531000223010778427e-01,1798588003130,'55eaac1292c14073bc6a096d962a1b82',0,0);
INSERT INTO "metrics" VALUES('audio_embed_max_ms/speak',6.53450999874621629714e-01,1798588003130,'55eaac1292c14073bc6a096d962a1b82',0,0);
INSERT INTO "metrics" VALUES('audio_embed_p50_ms/speak',5.53668000036850571632e-01,1798588003130,'55eaac1292c14073bc6a096d962a1b82',0,0);
INSERT INTO "metrics" VALUES('audio_embed_p95_ms/speak',6.46675749914720654487e-01,1798588003130,'55eaac1292c14073bc6a096d962a1b82',0,0);
INSERT INTO "metrics" VALUES('generate_min_ms/speak',0.000601000152528286,1798588003130,'55eaac1292c14073bc6a096d962a1b82',0,0);
INSERT INTO "metrics" VALUES('generate_max_ms/speak',1.62300001829862594604e-03,1798588003130,'55eaac1292c14073bc6a096d962a1b82',0,0);
INSERT INTO "metrics" VALUES('generate_p50_ms/speak',7.91000202298164367675e-04,1798588003130,'55eaac1292c14073bc6a096d962a1b82',0,0);
INSERT INTO "metrics" VALUES('generate_p95_ms/speak',1.50999997276812791824e-03,1798588003130,'55eaac1292c14073bc6a096d962a1b82',0,0);
INSERT INTO "metrics" VALUES('tts_min_ms/speak',0.000601000152528286,1798588003130,'55eaac1292c14073bc6a096d962a1b82',0,0);
INSERT INTO "metrics" VALUES('tts_max_ms/speak',1.62300001829862594604e-03,1798588003130,'55eaac1292c14073bc6a096d962a1b82',0,0);
INSERT INTO "metrics" VALUES('tts_p50_ms/speak',7.91000202298164367675e-04,1798588003130,'55eaac1292c14073bc6a096d962a1b82',0,0);
INSERT INTO "metrics" VALUES('tts_p95_ms/speak',1.50999997276812791824e-03,1798588003130,'55eaac1292c14073bc6a096d962a1b82',0,0);
INSERT INTO "metrics" VALUES('other_mean_ms/speak',5.0096666595588125459e-02,1798588003130,'55eaac1292c14073bc6a096d962a1b82',0,0);
INSERT INTO "metrics" VALUES('other_min_ms/speak',3.91589999198913574218e-02,1798588003130,'55eaac1292c14073bc6a096d962a1b82',0,0);
INSERT INTO "metrics" VALUES('other_max_ms/speak',7.44009991176426410675e-02,1798588003130,'55eaac1292c14073bc6a096d962a1b82',0,0);
INSERT INTO "metrics" VALUES('other_p50_ms/speak',4.76810000836849212646e-02,1798588003130,'55eaac1292c14073bc6a096d962a1b82',0,0);
INSERT INTO "metrics" VALUES('other_p95_ms/speak',6.88404993852600455284e-02,1798588003130,'55eaac1292c14073bc6a096d962a1b82',0,0);
INSERT INTO "metrics" VALUES('units/speak',3.0,1798588003130,'55eaac1292c14073bc6a096d962a1b82',0,0);
INSERT INTO "metrics" VALUES('unit_mean_ms/listen',6.96889666568798360479e-01,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('unit_mean_ms/speak',6.954150000431885692e-01,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('unit_p95_ms/listen',8.36451399698853514941e-01,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('unit_p95_ms/speak',7.85414250101894140243e-01,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('prefill_mean_ms/listen',6.52479666906098487721e-01,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('prefill_mean_ms/speak',6.41444666854416367662e-01,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('audio_process_mean_ms/listen',1.90267750062048435211e-01,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('audio_process_mean_ms/speak',1.83783166809007525444e-01,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('audio_embed_mean_ms/listen',4.62211916844050108021e-01,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('audio_embed_mean_ms/speak',4.57661500045408786707e-01,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('generate_mean_ms/speak',1.08616682700812816619e-03,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('tts_mean_ms/speak',1.08616682700812816619e-03,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('real_time_factor',6.96339419678784809011e-04,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('reply_delay_ms',1.42070905812406954281e+03,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('failed_units',0.0,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib',7.73993250460113824118e+00,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('deadline_miss_share',0.0,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('backlog_s',0.0,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('load_s',5.76987814936229855694e-03,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('init_s',1.07104413595112798649e-05,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('run_s',5.751,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('unit_mean_speedup',1.11843131273162432748e+00,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('unit_mean_speedup_low',8.63980390452345758944e-01,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('unit_mean_speedup_high',1.44782059306192012471e+00,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('unit_p95_speedup',1.15061480152013317912e+00,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('unit_p95_speedup_low',7.77979899676834230071e-01,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('unit_p95_speedup_high',1.70173345355986405103e+00,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('prefill_mean_speedup',1.13247146082811056544e+00,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('prefill_mean_speedup_low',9.46727057683596329162e-01,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('prefill_mean_speedup_high',1.35465823986069477946e+00,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('audio_process_mean_speedup',0.934621068438994,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('audio_process_mean_speedup_low',6.1033072608571337092e-01,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('audio_process_mean_speedup_high',1.43121836118631207135e+00,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('audio_embed_mean_speedup',1.21272515449085038774e+00,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('audio_embed_mean_speedup_low',1.12771414824239979424e+00,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('audio_embed_mean_speedup_high',1.30414458542266387119e+00,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('generate_mean_speedup',8.85042529007782796668e-01,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('generate_mean_speedup_low',1.21460656051798412957e-01,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('generate_mean_speedup_high',6.44900417645071666328e+00,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('tts_mean_speedup',8.85042529007782796668e-01,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('tts_mean_speedup_low',1.21460656051798412957e-01,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('tts_mean_speedup_high',6.44900417645071666328e+00,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('unit_min_ms/listen',5.57167999912053346633e-01,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('unit_max_ms/listen',8.44674999825656414031e-01,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('unit_p50_ms/listen',6.74237000290304422378e-01,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('prefill_min_ms/listen',5.24030000437051057815e-01,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('prefill_max_ms/listen',7.89023000281304121017e-01,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('prefill_p50_ms/listen',6.389840003103017807e-01,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('prefill_p95_ms/listen',7.80275800009258113654e-01,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('audio_process_min_ms/listen',1.50875000283122062683e-01,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('audio_process_max_ms/listen',2.46105999685823917388e-01,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('audio_process_p50_ms/listen',1.86807500198483467102e-01,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('audio_process_p95_ms/listen',2.35050999769009644202e-01,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('audio_embed_min_ms/listen',3.71352000162005424499e-01,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('audio_embed_max_ms/listen',5.6301700044423341751e-01,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('audio_embed_p50_ms/listen',4.66268499847501516342e-01,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('audio_embed_p95_ms/listen',0.543214800255373,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('other_mean_ms/listen',4.44099996626997964299e-02,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('other_min_ms/listen',3.31379994750022888183e-02,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('other_max_ms/listen',5.87279996834695339202e-02,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('other_p50_ms/listen',0.0427879998460412,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('other_p95_ms/listen',5.75597997521981596946e-02,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('units/listen',6.0,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('unit_mean_speedup/listen',1.10176889622523321854e+00,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('unit_mean_speedup_low/listen',6.78464906391193389723e-01,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('unit_mean_speedup_high/listen',1.78917831895855483637e+00,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('unit_p95_speedup/listen',1.17280588630529392091e+00,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('unit_p95_speedup_low/listen',1.05911874597216493221e+00,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('unit_p95_speedup_high/listen',1.29869634749010054441e+00,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('prefill_mean_speedup/listen',1.11458271550658727377e+00,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('prefill_mean_speedup_low/listen',6.74817996042031409409e-01,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('prefill_mean_speedup_high/listen',1.84093286929570987275e+00,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('audio_process_mean_speedup/listen',9.39767930944505391899e-01,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('audio_process_mean_speedup_low/listen',0.907631767848915,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('audio_process_mean_speedup_high/listen',9.73041926600710094241e-01,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('audio_embed_mean_speedup/listen',1.18671489606853852727e+00,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('audio_embed_mean_speedup_low/listen',6.0116479803877420629e-01,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('audio_embed_mean_speedup_high/listen',2.34260596952007382753e+00,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('unit_min_ms/speak',5.73982999660074710845e-01,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('unit_max_ms/speak',7.93128000106662511825e-01,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('unit_p50_ms/speak',7.2065100027248263359e-01,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('prefill_min_ms/speak',5.34394000191241502761e-01,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('prefill_max_ms/speak',0.724607000593096,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('prefill_p50_ms/speak',6.6390149993821978569e-01,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('prefill_p95_ms/speak',7.17831750516779720783e-01,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('audio_process_min_ms/speak',1.47870000451803207397e-01,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('audio_process_max_ms/speak',2.2221000026911497116e-01,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('audio_process_p50_ms/speak',1.90107499947771430015e-01,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('audio_process_p95_ms/speak',2.16997250216081738471e-01,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('audio_embed_min_ms/speak',3.83349000010639429092e-01,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('audio_embed_max_ms/speak',0.502397000323981,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('audio_embed_p50_ms/speak',4.70794499851763248443e-01,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('audio_embed_p95_ms/speak',5.02334250370040535926e-01,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('generate_min_ms/speak',7.6100043952465057373e-04,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('generate_max_ms/speak',1.69200031086802482604e-03,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('generate_p50_ms/speak',9.66000137850642204284e-04,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('generate_p95_ms/speak',1.57425028737634420394e-03,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('tts_min_ms/speak',7.6100043952465057373e-04,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('tts_max_ms/speak',1.69200031086802482604e-03,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('tts_p50_ms/speak',9.66000137850642204284e-04,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('tts_p95_ms/speak',1.57425028737634420394e-03,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('other_mean_ms/speak',5.28841663617640733718e-02,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('other_min_ms/speak',3.66849992424249649047e-02,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('other_max_ms/speak',6.75399992614984512329e-02,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('other_p50_ms/speak',5.5818500462919473648e-02,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('other_p95_ms/speak',6.64237493183463811874e-02,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('units/speak',3.0,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('unit_mean_speedup/speak',1.13534572049024951034e+00,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('unit_mean_speedup_low/speak',4.1720945708792545048e-01,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('unit_mean_speedup_high/speak',3.08959896075383,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('unit_p95_speedup/speak',1.12884360228439906137e+00,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('unit_p95_speedup_low/speak',5.71468238668192296536e-01,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('unit_p95_speedup_high/speak',2.22984899631193611568e+00,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('prefill_mean_speedup/speak',1.15064731558056809745e+00,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('prefill_mean_speedup_low/speak',4.86868444091140495366e-01,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('prefill_mean_speedup_high/speak',2.71939835271993946008e+00,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('audio_process_mean_speedup/speak',9.29502393949671157358e-01,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('audio_process_mean_speedup_low/speak',3.82823786951959343927e-01,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('audio_process_mean_speedup_high/speak',2.25684696146269,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('audio_embed_mean_speedup/speak',1.23930550227956115527e+00,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('audio_embed_mean_speedup_low/speak',5.42873712733951463427e-01,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('audio_embed_mean_speedup_high/speak',2.8291628272910869235e+00,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('generate_mean_speedup/speak',8.85042529007782796668e-01,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('generate_mean_speedup_low/speak',1.21460656051798412957e-01,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('generate_mean_speedup_high/speak',6.44900417645071666328e+00,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('tts_mean_speedup/speak',8.85042529007782796668e-01,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('tts_mean_speedup_low/speak',1.21460656051798412957e-01,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('tts_mean_speedup_high/speak',6.44900417645071666328e+00,1798588003130,'48c6fa7cfcc34dd78199ef5731b06ba7',0,0);
INSERT INTO "metrics" VALUES('latency_ms/default',3.61639957261381326256e+01,1798588015778,'fe930dcb5b5342e3a11263b378810a53',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/default',1.70301715519272617305e-01,1798588015778,'fe930dcb5b5342e3a11263b378810a53',0,0);
INSERT INTO "metrics" VALUES('build_s',9.92952364411614805429e-05,1798588015778,'fe930dcb5b5342e3a11263b378810a53',0,0);
INSERT INTO "metrics" VALUES('calls_per_sample/default',1.0,1798588015778,'fe930dcb5b5342e3a11263b378810a53',0,0);
INSERT INTO "metrics" VALUES('latency_ms/default',1.21454207781041372275e+01,1798588015778,'d4e1d7f2a5be42de9a21bbb59454044a',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/default',1.68936909685368175093e-01,1798588015778,'d4e1d7f2a5be42de9a21bbb59454044a',0,0);
INSERT INTO "metrics" VALUES('build_s',1.02501954719771094987e-04,1798588015778,'d4e1d7f2a5be42de9a21bbb59454044a',0,0);
INSERT INTO "metrics" VALUES('latency_speedup',2.9778188384352,1798588015778,'d4e1d7f2a5be42de9a21bbb59454044a',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_low',2.95994357755152970312e+00,1798588015778,'d4e1d7f2a5be42de9a21bbb59454044a',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_high',2.99580204899537205776e+00,1798588015778,'d4e1d7f2a5be42de9a21bbb59454044a',0,0);
INSERT INTO "metrics" VALUES('calls_per_sample/default',1.0,1798588015778,'d4e1d7f2a5be42de9a21bbb59454044a',0,0);
INSERT INTO "metrics" VALUES('latency_speedup/default',2.9778188384352,1798588015778,'d4e1d7f2a5be42de9a21bbb59454044a',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_low/default',2.95994357755152970312e+00,1798588015778,'d4e1d7f2a5be42de9a21bbb59454044a',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_high/default',2.99580204899537205776e+00,1798588015778,'d4e1d7f2a5be42de9a21bbb59454044a',0,0);
INSERT INTO "metrics" VALUES('latency_ms/default',2.41626194974300290141e+01,1798588015778,'93620fb9668b4537bb81144d54be6b5e',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/default',0.171875,1798588015778,'93620fb9668b4537bb81144d54be6b5e',0,0);
INSERT INTO "metrics" VALUES('build_s',9.55420001409947879794e-05,1798588015778,'93620fb9668b4537bb81144d54be6b5e',0,0);
INSERT INTO "metrics" VALUES('latency_speedup',1.49574337938029433558e+00,1798588015778,'93620fb9668b4537bb81144d54be6b5e',0,0);
INSERT INTO "metrics" VALUES('calls_per_sample/default',1.0,1798588015778,'93620fb9668b4537bb81144d54be6b5e',0,0);
INSERT INTO "metrics" VALUES('latency_speedup/default',1.49574337938029433558e+00,1798588015778,'93620fb9668b4537bb81144d54be6b5e',0,0);
INSERT INTO "metrics" VALUES('latency_ms/default',6.22523424715400537383e+01,1798588028845,'69feb45b73b449b0bb869308b6b3b95e',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/default',2.95331982833944266531e+01,1798588028845,'69feb45b73b449b0bb869308b6b3b95e',0,0);
INSERT INTO "metrics" VALUES('build_s',1.12471436530951429352e-04,1798588028845,'69feb45b73b449b0bb869308b6b3b95e',0,0);
INSERT INTO "metrics" VALUES('calls_per_sample/default',1.0,1798588028845,'69feb45b73b449b0bb869308b6b3b95e',0,0);
INSERT INTO "metrics" VALUES('latency_ms/default',1.10539218758123283239e+02,1798588028845,'e12c1cdf32cd4405a4e040b3786fe856',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/default',2.95410060042369835295e+01,1798588028845,'e12c1cdf32cd4405a4e040b3786fe856',0,0);
INSERT INTO "metrics" VALUES('build_s',9.86831282561132124009e-05,1798588028845,'e12c1cdf32cd4405a4e040b3786fe856',0,0);
INSERT INTO "metrics" VALUES('latency_speedup',5.59466278574202391382e-01,1798588028845,'e12c1cdf32cd4405a4e040b3786fe856',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_low',4.76043714998115374825e-01,1798588028845,'e12c1cdf32cd4405a4e040b3786fe856',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_high',6.57507928369364447185e-01,1798588028845,'e12c1cdf32cd4405a4e040b3786fe856',0,0);
INSERT INTO "metrics" VALUES('calls_per_sample/default',1.0,1798588028845,'e12c1cdf32cd4405a4e040b3786fe856',0,0);
INSERT INTO "metrics" VALUES('latency_speedup/default',5.59466278574202391382e-01,1798588028845,'e12c1cdf32cd4405a4e040b3786fe856',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_low/default',4.76043714998115374825e-01,1798588028845,'e12c1cdf32cd4405a4e040b3786fe856',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_high/default',6.57507928369364447185e-01,1798588028845,'e12c1cdf32cd4405a4e040b3786fe856',0,0);
INSERT INTO "metrics" VALUES('latency_ms/default',5.05738650977573840367e+01,1798588039700,'866cb815506f4b4caff70162115dd626',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/default',2.95624921315196047544e+01,1798588039700,'866cb815506f4b4caff70162115dd626',0,0);
INSERT INTO "metrics" VALUES('build_s',9.76461474342463095661e-05,1798588039700,'866cb815506f4b4caff70162115dd626',0,0);
INSERT INTO "metrics" VALUES('calls_per_sample/default',1.0,1798588039700,'866cb815506f4b4caff70162115dd626',0,0);
INSERT INTO "metrics" VALUES('latency_ms/default',4.84294338792756562384e+01,1798588039700,'7bc7a1bc199b45818b53eaa9ca3bd494',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/default',2.95624926457641272747e+01,1798588039700,'7bc7a1bc199b45818b53eaa9ca3bd494',0,0);
INSERT INTO "metrics" VALUES('build_s',9.83734104311613760229e-05,1798588039700,'7bc7a1bc199b45818b53eaa9ca3bd494',0,0);
INSERT INTO "metrics" VALUES('latency_speedup',1.02712788264904530954e+00,1798588039700,'7bc7a1bc199b45818b53eaa9ca3bd494',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_low',7.81077765634027199048e-01,1798588039700,'7bc7a1bc199b45818b53eaa9ca3bd494',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_high',1.3506871322329070395e+00,1798588039700,'7bc7a1bc199b45818b53eaa9ca3bd494',0,0);
INSERT INTO "metrics" VALUES('calls_per_sample/default',1.0,1798588039700,'7bc7a1bc199b45818b53eaa9ca3bd494',0,0);
INSERT INTO "metrics" VALUES('latency_speedup/default',1.02712788264904530954e+00,1798588039700,'7bc7a1bc199b45818b53eaa9ca3bd494',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_low/default',7.81077765634027199048e-01,1798588039700,'7bc7a1bc199b45818b53eaa9ca3bd494',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_high/default',1.3506871322329070395e+00,1798588039700,'7bc7a1bc199b45818b53eaa9ca3bd494',0,0);
INSERT INTO "metrics" VALUES('latency_ms/default',8.68663750370901510677e+01,1798588039700,'ca00cf9f853543a8b4a9190601aa7ba9',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/default',2.95458973563306557261e+01,1798588039700,'ca00cf9f853543a8b4a9190601aa7ba9',0,0);
INSERT INTO "metrics" VALUES('build_s',9.83868185415319484229e-05,1798588039700,'ca00cf9f853543a8b4a9190601aa7ba9',0,0);
INSERT INTO "metrics" VALUES('latency_speedup',0.571857328402043,1798588039700,'ca00cf9f853543a8b4a9190601aa7ba9',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_low',4.19122200270533262767e-01,1798588039700,'ca00cf9f853543a8b4a9190601aa7ba9',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_high',7.80251687541337446418e-01,1798588039700,'ca00cf9f853543a8b4a9190601aa7ba9',0,0);
INSERT INTO "metrics" VALUES('calls_per_sample/default',1.0,1798588039700,'ca00cf9f853543a8b4a9190601aa7ba9',0,0);
INSERT INTO "metrics" VALUES('latency_speedup/default',0.571857328402043,1798588039700,'ca00cf9f853543a8b4a9190601aa7ba9',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_low/default',4.19122200270533262767e-01,1798588039700,'ca00cf9f853543a8b4a9190601aa7ba9',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_high/default',7.80251687541337446418e-01,1798588039700,'ca00cf9f853543a8b4a9190601aa7ba9',0,0);
INSERT INTO "metrics" VALUES('latency_ms/default',6.59900054989333142421e+01,1798588055899,'e8743e8dfc114487bfb442587ae9a865',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/default',2.95263668806395571672e+01,1798588055899,'e8743e8dfc114487bfb442587ae9a865',0,0);
INSERT INTO "metrics" VALUES('build_s',1.11613763433502941936e-04,1798588055899,'e8743e8dfc114487bfb442587ae9a865',0,0);
INSERT INTO "metrics" VALUES('calls_per_sample/default',1.0,1798588055899,'e8743e8dfc114487bfb442587ae9a865',0,0);
INSERT INTO "metrics" VALUES('latency_ms/default',1.17285003037278670492e+02,1798588055899,'5b4637feaff9442a86bdb67331af1344',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/default',2.95195306038689224692e+01,1798588055899,'5b4637feaff9442a86bdb67331af1344',0,0);
INSERT INTO "metrics" VALUES('build_s',1.94710821236679040586e-04,1798588055899,'5b4637feaff9442a86bdb67331af1344',0,0);
INSERT INTO "metrics" VALUES('latency_speedup',5.58304346943797824565e-01,1798588055899,'5b4637feaff9442a86bdb67331af1344',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_low',4.70783774787991271537e-01,1798588055899,'5b4637feaff9442a86bdb67331af1344',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_high',6.62095340810567645206e-01,1798588055899,'5b4637feaff9442a86bdb67331af1344',0,0);
INSERT INTO "metrics" VALUES('calls_per_sample/default',1.0,1798588055899,'5b4637feaff9442a86bdb67331af1344',0,0);
INSERT INTO "metrics" VALUES('latency_speedup/default',5.58304346943797824565e-01,1798588055899,'5b4637feaff9442a86bdb67331af1344',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_low/default',4.70783774787991271537e-01,1798588055899,'5b4637feaff9442a86bdb67331af1344',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_high/default',6.62095340810567645206e-01,1798588055899,'5b4637feaff9442a86bdb67331af1344',0,0);
INSERT INTO "metrics" VALUES('latency_ms/default',1.13764463357356788715e+02,1798588055899,'376c415f34b543398714d2fb59ef7633',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/default',2.95136711641660234297e+01,1798588055899,'376c415f34b543398714d2fb59ef7633',0,0);
INSERT INTO "metrics" VALUES('build_s',1.30980154351320810445e-04,1798588055899,'376c415f34b543398714d2fb59ef7633',0,0);
INSERT INTO "metrics" VALUES('latency_speedup',5.85976015163467867097e-01,1798588055899,'376c415f34b543398714d2fb59ef7633',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_low',5.17052195524487112621e-01,1798588055899,'376c415f34b543398714d2fb59ef7633',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_high',6.64087481532790846472e-01,1798588055899,'376c415f34b543398714d2fb59ef7633',0,0);
INSERT INTO "metrics" VALUES('calls_per_sample/default',1.0,1798588055899,'376c415f34b543398714d2fb59ef7633',0,0);
INSERT INTO "metrics" VALUES('latency_speedup/default',5.85976015163467867097e-01,1798588055899,'376c415f34b543398714d2fb59ef7633',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_low/default',5.17052195524487112621e-01,1798588055899,'376c415f34b543398714d2fb59ef7633',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_high/default',6.64087481532790846472e-01,1798588055899,'376c415f34b543398714d2fb59ef7633',0,0);
INSERT INTO "metrics" VALUES('latency_ms/default',7.03554635408992083949e+01,1798588076362,'b9604365592542cfa9da516777c072b1',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/default',2.95429555784232640291e+01,1798588076362,'b9604365592542cfa9da516777c072b1',0,0);
INSERT INTO "metrics" VALUES('build_s',1.27942984484873020474e-04,1798588076362,'b9604365592542cfa9da516777c072b1',0,0);
INSERT INTO "metrics" VALUES('calls_per_sample/default',1.0,1798588076362,'b9604365592542cfa9da516777c072b1',0,0);
INSERT INTO "metrics" VALUES('latency_ms/default',122.045986946532,1798588076362,'c872fa19d2ea4db0b1e855c7d6c70aba',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/default',2.95165997044000079085e+01,1798588076362,'c872fa19d2ea4db0b1e855c7d6c70aba',0,0);
INSERT INTO "metrics" VALUES('build_s',1.12684050399221777068e-04,1798588076362,'c872fa19d2ea4db0b1e855c7d6c70aba',0,0);
INSERT INTO "metrics" VALUES('latency_speedup',5.89776202249222558648e-01,1798588076362,'c872fa19d2ea4db0b1e855c7d6c70aba',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_low',4.73852434922920118243e-01,1798588076362,'c872fa19d2ea4db0b1e855c7d6c70aba',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_high',7.34059684205478624186e-01,1798588076362,'c872fa19d2ea4db0b1e855c7d6c70aba',0,0);
INSERT INTO "metrics" VALUES('calls_per_sample/default',1.0,1798588076362,'c872fa19d2ea4db0b1e855c7d6c70aba',0,0);
INSERT INTO "metrics" VALUES('latency_speedup/default',5.89776202249222558648e-01,1798588076362,'c872fa19d2ea4db0b1e855c7d6c70aba',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_low/default',4.73852434922920118243e-01,1798588076362,'c872fa19d2ea4db0b1e855c7d6c70aba',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_high/default',7.34059684205478624186e-01,1798588076362,'c872fa19d2ea4db0b1e855c7d6c70aba',0,0);
INSERT INTO "metrics" VALUES('latency_ms/default',1.24925515650654062938e+02,1798588076362,'0c37f1d9ddf84cef924290c471ff185f',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/default',2.95322143758232940058e+01,1798588076362,'0c37f1d9ddf84cef924290c471ff185f',0,0);
INSERT INTO "metrics" VALUES('build_s',1.62952597812389822322e-04,1798588076362,'0c37f1d9ddf84cef924290c471ff185f',0,0);
INSERT INTO "metrics" VALUES('latency_speedup',5.81360812879997856938e-01,1798588076362,'0c37f1d9ddf84cef924290c471ff185f',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_low',3.68094927035161278983e-01,1798588076362,'0c37f1d9ddf84cef924290c471ff185f',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_high',0.91818813553007,1798588076362,'0c37f1d9ddf84cef924290c471ff185f',0,0);
INSERT INTO "metrics" VALUES('calls_per_sample/default',1.0,1798588076362,'0c37f1d9ddf84cef924290c471ff185f',0,0);
INSERT INTO "metrics" VALUES('latency_speedup/default',5.81360812879997856938e-01,1798588076362,'0c37f1d9ddf84cef924290c471ff185f',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_low/default',3.68094927035161278983e-01,1798588076362,'0c37f1d9ddf84cef924290c471ff185f',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_high/default',0.91818813553007,1798588076362,'0c37f1d9ddf84cef924290c471ff185f',0,0);
INSERT INTO "metrics" VALUES('latency_ms/default',7.46699462722361460018e+01,1798588088518,'3ca3aab6f8724a6ab9f534a68464ae7d',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/default',2.95536692758930819024e+01,1798588088518,'3ca3aab6f8724a6ab9f534a68464ae7d',0,0);
INSERT INTO "metrics" VALUES('build_s',1.25413060418878667678e-04,1798588088518,'3ca3aab6f8724a6ab9f534a68464ae7d',0,0);
INSERT INTO "metrics" VALUES('calls_per_sample/default',1.0,1798588088518,'3ca3aab6f8724a6ab9f534a68464ae7d',0,0);
INSERT INTO "metrics" VALUES('latency_ms/default',1.27675095963715591552e+02,1798588088518,'74e3843570e34eae8249b3f7fd49a6c0',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/default',2.95800775446723314132e+01,1798588088518,'74e3843570e34eae8249b3f7fd49a6c0',0,0);
INSERT INTO "metrics" VALUES('build_s',1.35619536922040076184e-04,1798588088518,'74e3843570e34eae8249b3f7fd49a6c0',0,0);
INSERT INTO "metrics" VALUES('latency_speedup',5.86279451210039215247e-01,1798588088518,'74e3843570e34eae8249b3f7fd49a6c0',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_low',4.30592220331059816196e-01,1798588088518,'74e3843570e34eae8249b3f7fd49a6c0',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_high',7.98257791668585570121e-01,1798588088518,'74e3843570e34eae8249b3f7fd49a6c0',0,0);
INSERT INTO "metrics" VALUES('calls_per_sample/default',1.0,1798588088518,'74e3843570e34eae8249b3f7fd49a6c0',0,0);
INSERT INTO "metrics" VALUES('latency_speedup/default',5.86279451210039215247e-01,1798588088518,'74e3843570e34eae8249b3f7fd49a6c0',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_low/default',4.30592220331059816196e-01,1798588088518,'74e3843570e34eae8249b3f7fd49a6c0',0,0);
INSERT INTO "metrics" VALUES('latency_speedup_high/default',7.98257791668585570121e-01,1798588088518,'74e3843570e34eae8249b3f7fd49a6c0',0,0);
INSERT INTO "metrics" VALUES('eager_ms/2x64x64',4.17054510845242948358e-02,1798588096881,'1774aba0e91d46c089c83c79562dbbe9',0,0);
INSERT INTO "metrics" VALUES('weights_mib/2x64x64',0.0078125,1798588096881,'1774aba0e91d46c089c83c79562dbbe9',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/2x64x64',0.017578125,1798588096881,'1774aba0e91d46c089c83c79562dbbe9',0,0);
INSERT INTO "metrics" VALUES('cache_mib',32.0,1798588096881,'1774aba0e91d46c089c83c79562dbbe9',0,0);
INSERT INTO "metrics" VALUES('eager_gflops_per_s/2x64x64',3.92850324692438856999e-01,1798588096881,'1774aba0e91d46c089c83c79562dbbe9',0,0);
INSERT INTO "metrics" VALUES('eager_gb_per_s/2x64x64',2.08701734992858128903e-01,1798588096881,'1774aba0e91d46c089c83c79562dbbe9',0,0);
INSERT INTO "metrics" VALUES('quantized_layers/2x64x64',0.0,1798588096881,'1774aba0e91d46c089c83c79562dbbe9',0,0);
INSERT INTO "metrics" VALUES('quantizable_layers/2x64x64',1.0,1798588096881,'1774aba0e91d46c089c83c79562dbbe9',0,0);
INSERT INTO "metrics" VALUES('eager_ms/2x64x64',0.0869976530809826,1798588096881,'3c9b2584cbcd4a9dbc5ec5bc921ccba4',0,0);
INSERT INTO "metrics" VALUES('sqnr_db/2x64x64',4.60845775832005557495e+01,1798588096881,'3c9b2584cbcd4a9dbc5ec5bc921ccba4',0,0);
INSERT INTO "metrics" VALUES('weights_mib/2x64x64',0.00421142578125,1798588096881,'3c9b2584cbcd4a9dbc5ec5bc921ccba4',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/2x64x64',0.02178955078125,1798588096881,'3c9b2584cbcd4a9dbc5ec5bc921ccba4',0,0);
INSERT INTO "metrics" VALUES('cache_mib',32.0,1798588096881,'3c9b2584cbcd4a9dbc5ec5bc921ccba4',0,0);
INSERT INTO "metrics" VALUES('eager_speedup',4.7938593292513748123e-01,1798588096881,'3c9b2584cbcd4a9dbc5ec5bc921ccba4',0,0);
INSERT INTO "metrics" VALUES('eager_speedup_low',3.0481375692285972434e-01,1798588096881,'3c9b2584cbcd4a9dbc5ec5bc921ccba4',0,0);
INSERT INTO "metrics" VALUES('eager_speedup_high',7.53938650953550837385e-01,1798588096881,'3c9b2584cbcd4a9dbc5ec5bc921ccba4',0,0);
INSERT INTO "metrics" VALUES('eager_gflops_per_s/2x64x64',1.8832691940262794028e-01,1798588096881,'3c9b2584cbcd4a9dbc5ec5bc921ccba4',0,0);
INSERT INTO "metrics" VALUES('eager_gb_per_s/2x64x64',5.66452062265717093403e-02,1798588096881,'3c9b2584cbcd4a9dbc5ec5bc921ccba4',0,0);
INSERT INTO "metrics" VALUES('quantized_layers/2x64x64',1.0,1798588096881,'3c9b2584cbcd4a9dbc5ec5bc921ccba4',0,0);
INSERT INTO "metrics" VALUES('quantizable_layers/2x64x64',1.0,1798588096881,'3c9b2584cbcd4a9dbc5ec5bc921ccba4',0,0);
INSERT INTO "metrics" VALUES('eager_speedup/2x64x64',4.7938593292513748123e-01,1798588096881,'3c9b2584cbcd4a9dbc5ec5bc921ccba4',0,0);
INSERT INTO "metrics" VALUES('eager_speedup_low/2x64x64',3.0481375692285972434e-01,1798588096881,'3c9b2584cbcd4a9dbc5ec5bc921ccba4',0,0);
INSERT INTO "metrics" VALUES('eager_speedup_high/2x64x64',7.53938650953550837385e-01,1798588096881,'3c9b2584cbcd4a9dbc5ec5bc921ccba4',0,0);
INSERT INTO "metrics" VALUES('eager_ms/2x64x64',1.33720248408733845268e-02,1798588101907,'f9df5d10f01643aa992e3417013a4104',0,0);
INSERT INTO "metrics" VALUES('weights_mib/2x64x64',0.015625,1798588101907,'f9df5d10f01643aa992e3417013a4104',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/2x64x64',0.0166015625,1798588101907,'f9df5d10f01643aa992e3417013a4104',0,0);
INSERT INTO "metrics" VALUES('cache_mib',32.0,1798588101907,'f9df5d10f01643aa992e3417013a4104',0,0);
INSERT INTO "metrics" VALUES('eager_gflops_per_s/2x64x64',1.22524450821539843126e+00,1798588101907,'f9df5d10f01643aa992e3417013a4104',0,0);
INSERT INTO "metrics" VALUES('eager_gb_per_s/2x64x64',1.30182228997886095811e+00,1798588101907,'f9df5d10f01643aa992e3417013a4104',0,0);
INSERT INTO "metrics" VALUES('quantized_layers/2x64x64',0.0,1798588101907,'f9df5d10f01643aa992e3417013a4104',0,0);
INSERT INTO "metrics" VALUES('quantizable_layers/2x64x64',1.0,1798588101907,'f9df5d10f01643aa992e3417013a4104',0,0);
INSERT INTO "metrics" VALUES('eager_ms/4x64x64',3.59239032750371528601e-02,1798588111727,'bd9d3fdd7f494a2db13d4dbe9331aeb0',0,0);
INSERT INTO "metrics" VALUES('weights_mib/4x64x64',0.0078125,1798588111727,'bd9d3fdd7f494a2db13d4dbe9331aeb0',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/4x64x64',0.0185546875,1798588111727,'bd9d3fdd7f494a2db13d4dbe9331aeb0',0,0);
INSERT INTO "metrics" VALUES('cache_mib',32.0,1798588111727,'bd9d3fdd7f494a2db13d4dbe9331aeb0',0,0);
INSERT INTO "metrics" VALUES('eager_gflops_per_s/4x64x64',9.12150323675152141511e-01,1798588111727,'bd9d3fdd7f494a2db13d4dbe9331aeb0',0,0);
INSERT INTO "metrics" VALUES('eager_gb_per_s/4x64x64',2.5654227853363653633e-01,1798588111727,'bd9d3fdd7f494a2db13d4dbe9331aeb0',0,0);
INSERT INTO "metrics" VALUES('quantized_layers/4x64x64',0.0,1798588111727,'bd9d3fdd7f494a2db13d4dbe9331aeb0',0,0);
INSERT INTO "metrics" VALUES('quantizable_layers/4x64x64',1.0,1798588111727,'bd9d3fdd7f494a2db13d4dbe9331aeb0',0,0);
INSERT INTO "metrics" VALUES('eager_ms/4x64x64',8.00578881738832487391e-02,1798588111727,'3a9267ca6ac94d4c908222eba4e7c21b',0,0);
INSERT INTO "metrics" VALUES('sqnr_db/4x64x64',4.64579571236975397141e+01,1798588111727,'3a9267ca6ac94d4c908222eba4e7c21b',0,0);
INSERT INTO "metrics" VALUES('weights_mib/4x64x64',0.00421142578125,1798588111727,'3a9267ca6ac94d4c908222eba4e7c21b',0,0);
INSERT INTO "metrics" VALUES('peak_memory_mib/4x64x64',0.02276611328125,1798588111727,'3a9267ca6ac94d4c908222eba4e7c21b',0,0);
INSERT INTO "metrics" VALUES('cache_mib',32.0,1798588111727,'3a9267ca6ac94d4c908222eba4e7c21b',0,0);
INSERT INTO "metrics" VALUES('eager_speedup',4.48724093208798524567e-01,1798588111727,'3a9267ca6ac94d4c908222eba4e7c21b',0,0);
INSERT INTO "metrics" VALUES('eager_speedup_low',3.18329249176296624757e-01,1798588111727,'3a9267ca6ac94d4c908222eba4e7c21b',0,0);
INSERT INTO "metrics" VALUES('eager_speedup_high',6.32531607909348259077e-01,1798588111727,'3a9267ca6ac94d4c908222eba4e7c21b',0,0);
INSERT INTO "metrics" VALUES('eager_gflops_per_s/4x64x64',4.09303826861244723911e-01,1798588111727,'3a9267ca6ac94d4c908222eba4e7c21b',0,0);
INSERT INTO "metrics" VALUES('eager_gb_per_s/4x64x64',6.79508306312613247213e-02,1798588111727,'3a9267ca6ac94d4c908222eba4e7c21b',0,0);
INSERT INTO "metrics" VALUES('quantized_layers/4x64x64',1.0,1798588111727,'3a9267ca6ac94d4c908222eba4e7c21b',0,0);
INSERT INTO "metrics" VALUES('quantizable_layers/4x64x64',1.0,1798588111727,'3a9267ca6ac94d4c908222eba4e7c21b',0,0);
INSERT INTO "metrics" VALUES('eager_speedup/4x64x64',4.48724093208798524567e-01,1798588111727,'3a9267ca6ac94d4c908222eba4e7c21b',0,0);
INSERT INTO "metrics" VALUES('eager_speedup_low/4x64x64',3.18329249176296624757e-01,1798588111727,'3a9267ca6ac94d4c908222eba4e7c21b',0,0);
INSERT INTO "metrics" VALUES('eager_speedup_high/4x64x64',6.32531607909348259077e-01,1798588111727,'3a9267ca6ac94d4c908222eba4e7c21b',0,0);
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
INSERT INTO "params" VALUES('config.target','{folder}/sleeper.py:build','59b8ff4825394c96889b66b66b88d1ca');
INSERT INTO "params" VALUES('config.git_ref','.','59b8ff4825394c96889b66b66b88d1ca');
INSERT INTO "params" VALUES('config.check_output','true','59b8ff4825394c96889b66b66b88d1ca');
INSERT INTO "params" VALUES('config.device','cpu','59b8ff4825394c96889b66b66b88d1ca');
INSERT INTO "params" VALUES('config.threads','1','59b8ff4825394c96889b66b66b88d1ca');
INSERT INTO "params" VALUES('config.samples','2','59b8ff4825394c96889b66b66b88d1ca');
INSERT INTO "params" VALUES('config.warmup','1','59b8ff4825394c96889b66b66b88d1ca');
INSERT INTO "params" VALUES('config.seed','0','59b8ff4825394c96889b66b66b88d1ca');
INSERT INTO "params" VALUES('config.timeout','600','59b8ff4825394c96889b66b66b88d1ca');
INSERT INTO "params" VALUES('config.enable_profiler','false','59b8ff4825394c96889b66b66b88d1ca');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','59b8ff4825394c96889b66b66b88d1ca');
INSERT INTO "params" VALUES('config.set.ms','12','59b8ff4825394c96889b66b66b88d1ca');
INSERT INTO "params" VALUES('config.target_sha256','89fbdd635044699d72d08ea269d17a2abf9d2001f75cee5eb0ae90fc28d01b10','59b8ff4825394c96889b66b66b88d1ca');
INSERT INTO "params" VALUES('config.code_hash','282d83d882e73745','59b8ff4825394c96889b66b66b88d1ca');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','59b8ff4825394c96889b66b66b88d1ca');
INSERT INTO "params" VALUES('env.host','host','59b8ff4825394c96889b66b66b88d1ca');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','59b8ff4825394c96889b66b66b88d1ca');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 25, model 17)','59b8ff4825394c96889b66b66b88d1ca');
INSERT INTO "params" VALUES('env.cpu_cores','2','59b8ff4825394c96889b66b66b88d1ca');
INSERT INTO "params" VALUES('env.ram_mib','24103','59b8ff4825394c96889b66b66b88d1ca');
INSERT INTO "params" VALUES('env.python','3.11.7','59b8ff4825394c96889b66b66b88d1ca');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','59b8ff4825394c96889b66b66b88d1ca');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','59b8ff4825394c96889b66b66b88d1ca');
INSERT INTO "params" VALUES('env.transformers','5.27.1','59b8ff4825394c96889b66b66b88d1ca');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','59b8ff4825394c96889b66b66b88d1ca');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','59b8ff4825394c96889b66b66b88d1ca');
INSERT INTO "params" VALUES('env.torchao','0.18.0','59b8ff4825394c96889b66b66b88d1ca');
INSERT INTO "params" VALUES('env.numpy','2.4.6','59b8ff4825394c96889b66b66b88d1ca');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','59b8ff4825394c96889b66b66b88d1ca');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','59b8ff4825394c96889b66b66b88d1ca');
INSERT INTO "params" VALUES('env.kernels','0.19.3','59b8ff4825394c96889b66b66b88d1ca');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','59b8ff4825394c96889b66b66b88d1ca');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','59b8ff4825394c96889b66b66b88d1ca');
INSERT INTO "params" VALUES('env.threads','1','59b8ff4825394c96889b66b66b88d1ca');
INSERT INTO "params" VALUES('config.target','{folder}/sleeper.py:build','9b4ba8d77a444710a2a0824a8fc17cfc');
INSERT INTO "params" VALUES('config.git_ref','.','9b4ba8d77a444710a2a0824a8fc17cfc');
INSERT INTO "params" VALUES('config.check_output','true','9b4ba8d77a444710a2a0824a8fc17cfc');
INSERT INTO "params" VALUES('config.device','cpu','9b4ba8d77a444710a2a0824a8fc17cfc');
INSERT INTO "params" VALUES('config.threads','1','9b4ba8d77a444710a2a0824a8fc17cfc');
INSERT INTO "params" VALUES('config.samples','2','9b4ba8d77a444710a2a0824a8fc17cfc');
INSERT INTO "params" VALUES('config.warmup','1','9b4ba8d77a444710a2a0824a8fc17cfc');
INSERT INTO "params" VALUES('config.seed','0','9b4ba8d77a444710a2a0824a8fc17cfc');
INSERT INTO "params" VALUES('config.timeout','600','9b4ba8d77a444710a2a0824a8fc17cfc');
INSERT INTO "params" VALUES('config.enable_profiler','false','9b4ba8d77a444710a2a0824a8fc17cfc');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','9b4ba8d77a444710a2a0824a8fc17cfc');
INSERT INTO "params" VALUES('config.set.ms','36','9b4ba8d77a444710a2a0824a8fc17cfc');
INSERT INTO "params" VALUES('config.target_sha256','89fbdd635044699d72d08ea269d17a2abf9d2001f75cee5eb0ae90fc28d01b10','9b4ba8d77a444710a2a0824a8fc17cfc');
INSERT INTO "params" VALUES('config.code_hash','282d83d882e73745','9b4ba8d77a444710a2a0824a8fc17cfc');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','9b4ba8d77a444710a2a0824a8fc17cfc');
INSERT INTO "params" VALUES('env.host','host','9b4ba8d77a444710a2a0824a8fc17cfc');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','9b4ba8d77a444710a2a0824a8fc17cfc');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 25, model 17)','9b4ba8d77a444710a2a0824a8fc17cfc');
INSERT INTO "params" VALUES('env.cpu_cores','2','9b4ba8d77a444710a2a0824a8fc17cfc');
INSERT INTO "params" VALUES('env.ram_mib','24103','9b4ba8d77a444710a2a0824a8fc17cfc');
INSERT INTO "params" VALUES('env.python','3.11.7','9b4ba8d77a444710a2a0824a8fc17cfc');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','9b4ba8d77a444710a2a0824a8fc17cfc');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','9b4ba8d77a444710a2a0824a8fc17cfc');
INSERT INTO "params" VALUES('env.transformers','5.27.1','9b4ba8d77a444710a2a0824a8fc17cfc');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','9b4ba8d77a444710a2a0824a8fc17cfc');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','9b4ba8d77a444710a2a0824a8fc17cfc');
INSERT INTO "params" VALUES('env.torchao','0.18.0','9b4ba8d77a444710a2a0824a8fc17cfc');
INSERT INTO "params" VALUES('env.numpy','2.4.6','9b4ba8d77a444710a2a0824a8fc17cfc');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','9b4ba8d77a444710a2a0824a8fc17cfc');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','9b4ba8d77a444710a2a0824a8fc17cfc');
INSERT INTO "params" VALUES('env.kernels','0.19.3','9b4ba8d77a444710a2a0824a8fc17cfc');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','9b4ba8d77a444710a2a0824a8fc17cfc');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','9b4ba8d77a444710a2a0824a8fc17cfc');
INSERT INTO "params" VALUES('env.threads','1','9b4ba8d77a444710a2a0824a8fc17cfc');
INSERT INTO "params" VALUES('config.check_output','true','681b4d9ebce245cab92480b6bd43bbd4');
INSERT INTO "params" VALUES('config.code_hash','282d83d882e73745','681b4d9ebce245cab92480b6bd43bbd4');
INSERT INTO "params" VALUES('config.device','cpu','681b4d9ebce245cab92480b6bd43bbd4');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','681b4d9ebce245cab92480b6bd43bbd4');
INSERT INTO "params" VALUES('config.enable_profiler','false','681b4d9ebce245cab92480b6bd43bbd4');
INSERT INTO "params" VALUES('config.git_ref','.','681b4d9ebce245cab92480b6bd43bbd4');
INSERT INTO "params" VALUES('config.samples','2','681b4d9ebce245cab92480b6bd43bbd4');
INSERT INTO "params" VALUES('config.seed','0','681b4d9ebce245cab92480b6bd43bbd4');
INSERT INTO "params" VALUES('config.target','{folder}/sleeper.py:build','681b4d9ebce245cab92480b6bd43bbd4');
INSERT INTO "params" VALUES('config.target_sha256','89fbdd635044699d72d08ea269d17a2abf9d2001f75cee5eb0ae90fc28d01b10','681b4d9ebce245cab92480b6bd43bbd4');
INSERT INTO "params" VALUES('config.threads','1','681b4d9ebce245cab92480b6bd43bbd4');
INSERT INTO "params" VALUES('config.timeout','600','681b4d9ebce245cab92480b6bd43bbd4');
INSERT INTO "params" VALUES('config.warmup','1','681b4d9ebce245cab92480b6bd43bbd4');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','681b4d9ebce245cab92480b6bd43bbd4');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','681b4d9ebce245cab92480b6bd43bbd4');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','681b4d9ebce245cab92480b6bd43bbd4');
INSERT INTO "params" VALUES('env.cpu_cores','2','681b4d9ebce245cab92480b6bd43bbd4');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 25, model 17)','681b4d9ebce245cab92480b6bd43bbd4');
INSERT INTO "params" VALUES('env.host','host','681b4d9ebce245cab92480b6bd43bbd4');
INSERT INTO "params" VALUES('env.kernels','0.19.3','681b4d9ebce245cab92480b6bd43bbd4');
INSERT INTO "params" VALUES('env.numpy','2.4.6','681b4d9ebce245cab92480b6bd43bbd4');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','681b4d9ebce245cab92480b6bd43bbd4');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','681b4d9ebce245cab92480b6bd43bbd4');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','681b4d9ebce245cab92480b6bd43bbd4');
INSERT INTO "params" VALUES('env.python','3.11.7','681b4d9ebce245cab92480b6bd43bbd4');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','681b4d9ebce245cab92480b6bd43bbd4');
INSERT INTO "params" VALUES('env.ram_mib','24103','681b4d9ebce245cab92480b6bd43bbd4');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','681b4d9ebce245cab92480b6bd43bbd4');
INSERT INTO "params" VALUES('env.threads','1','681b4d9ebce245cab92480b6bd43bbd4');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','681b4d9ebce245cab92480b6bd43bbd4');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','681b4d9ebce245cab92480b6bd43bbd4');
INSERT INTO "params" VALUES('env.torchao','0.18.0','681b4d9ebce245cab92480b6bd43bbd4');
INSERT INTO "params" VALUES('env.transformers','5.27.1','681b4d9ebce245cab92480b6bd43bbd4');
INSERT INTO "params" VALUES('config.target','{folder}/scaler.py:build','ba69116d69e2495fa42719ed8f8a2cf0');
INSERT INTO "params" VALUES('config.git_ref','.','ba69116d69e2495fa42719ed8f8a2cf0');
INSERT INTO "params" VALUES('config.check_output','true','ba69116d69e2495fa42719ed8f8a2cf0');
INSERT INTO "params" VALUES('config.device','cpu','ba69116d69e2495fa42719ed8f8a2cf0');
INSERT INTO "params" VALUES('config.threads','1','ba69116d69e2495fa42719ed8f8a2cf0');
INSERT INTO "params" VALUES('config.samples','2','ba69116d69e2495fa42719ed8f8a2cf0');
INSERT INTO "params" VALUES('config.warmup','1','ba69116d69e2495fa42719ed8f8a2cf0');
INSERT INTO "params" VALUES('config.seed','0','ba69116d69e2495fa42719ed8f8a2cf0');
INSERT INTO "params" VALUES('config.timeout','600','ba69116d69e2495fa42719ed8f8a2cf0');
INSERT INTO "params" VALUES('config.enable_profiler','false','ba69116d69e2495fa42719ed8f8a2cf0');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','ba69116d69e2495fa42719ed8f8a2cf0');
INSERT INTO "params" VALUES('config.cases.n','4,8','ba69116d69e2495fa42719ed8f8a2cf0');
INSERT INTO "params" VALUES('config.set.factor','1','ba69116d69e2495fa42719ed8f8a2cf0');
INSERT INTO "params" VALUES('config.target_sha256','4ad06d206b3a45ce1b8d216e6b7efb37ddce99cef6490846697b5c0da657bd47','ba69116d69e2495fa42719ed8f8a2cf0');
INSERT INTO "params" VALUES('config.code_hash','e21d94f97855b88f','ba69116d69e2495fa42719ed8f8a2cf0');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','ba69116d69e2495fa42719ed8f8a2cf0');
INSERT INTO "params" VALUES('env.host','host','ba69116d69e2495fa42719ed8f8a2cf0');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','ba69116d69e2495fa42719ed8f8a2cf0');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 25, model 17)','ba69116d69e2495fa42719ed8f8a2cf0');
INSERT INTO "params" VALUES('env.cpu_cores','2','ba69116d69e2495fa42719ed8f8a2cf0');
INSERT INTO "params" VALUES('env.ram_mib','24103','ba69116d69e2495fa42719ed8f8a2cf0');
INSERT INTO "params" VALUES('env.python','3.11.7','ba69116d69e2495fa42719ed8f8a2cf0');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','ba69116d69e2495fa42719ed8f8a2cf0');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','ba69116d69e2495fa42719ed8f8a2cf0');
INSERT INTO "params" VALUES('env.transformers','5.27.1','ba69116d69e2495fa42719ed8f8a2cf0');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','ba69116d69e2495fa42719ed8f8a2cf0');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','ba69116d69e2495fa42719ed8f8a2cf0');
INSERT INTO "params" VALUES('env.torchao','0.18.0','ba69116d69e2495fa42719ed8f8a2cf0');
INSERT INTO "params" VALUES('env.numpy','2.4.6','ba69116d69e2495fa42719ed8f8a2cf0');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','ba69116d69e2495fa42719ed8f8a2cf0');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','ba69116d69e2495fa42719ed8f8a2cf0');
INSERT INTO "params" VALUES('env.kernels','0.19.3','ba69116d69e2495fa42719ed8f8a2cf0');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','ba69116d69e2495fa42719ed8f8a2cf0');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','ba69116d69e2495fa42719ed8f8a2cf0');
INSERT INTO "params" VALUES('env.threads','1','ba69116d69e2495fa42719ed8f8a2cf0');
INSERT INTO "params" VALUES('config.target','{folder}/scaler.py:build','68dfb5617539472b819bbec07828aaf8');
INSERT INTO "params" VALUES('config.git_ref','.','68dfb5617539472b819bbec07828aaf8');
INSERT INTO "params" VALUES('config.check_output','true','68dfb5617539472b819bbec07828aaf8');
INSERT INTO "params" VALUES('config.device','cpu','68dfb5617539472b819bbec07828aaf8');
INSERT INTO "params" VALUES('config.threads','1','68dfb5617539472b819bbec07828aaf8');
INSERT INTO "params" VALUES('config.samples','2','68dfb5617539472b819bbec07828aaf8');
INSERT INTO "params" VALUES('config.warmup','1','68dfb5617539472b819bbec07828aaf8');
INSERT INTO "params" VALUES('config.seed','0','68dfb5617539472b819bbec07828aaf8');
INSERT INTO "params" VALUES('config.timeout','600','68dfb5617539472b819bbec07828aaf8');
INSERT INTO "params" VALUES('config.enable_profiler','false','68dfb5617539472b819bbec07828aaf8');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','68dfb5617539472b819bbec07828aaf8');
INSERT INTO "params" VALUES('config.cases.n','4,8','68dfb5617539472b819bbec07828aaf8');
INSERT INTO "params" VALUES('config.set.factor','2','68dfb5617539472b819bbec07828aaf8');
INSERT INTO "params" VALUES('config.target_sha256','4ad06d206b3a45ce1b8d216e6b7efb37ddce99cef6490846697b5c0da657bd47','68dfb5617539472b819bbec07828aaf8');
INSERT INTO "params" VALUES('config.code_hash','e21d94f97855b88f','68dfb5617539472b819bbec07828aaf8');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','68dfb5617539472b819bbec07828aaf8');
INSERT INTO "params" VALUES('env.host','host','68dfb5617539472b819bbec07828aaf8');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','68dfb5617539472b819bbec07828aaf8');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 25, model 17)','68dfb5617539472b819bbec07828aaf8');
INSERT INTO "params" VALUES('env.cpu_cores','2','68dfb5617539472b819bbec07828aaf8');
INSERT INTO "params" VALUES('env.ram_mib','24103','68dfb5617539472b819bbec07828aaf8');
INSERT INTO "params" VALUES('env.python','3.11.7','68dfb5617539472b819bbec07828aaf8');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','68dfb5617539472b819bbec07828aaf8');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','68dfb5617539472b819bbec07828aaf8');
INSERT INTO "params" VALUES('env.transformers','5.27.1','68dfb5617539472b819bbec07828aaf8');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','68dfb5617539472b819bbec07828aaf8');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','68dfb5617539472b819bbec07828aaf8');
INSERT INTO "params" VALUES('env.torchao','0.18.0','68dfb5617539472b819bbec07828aaf8');
INSERT INTO "params" VALUES('env.numpy','2.4.6','68dfb5617539472b819bbec07828aaf8');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','68dfb5617539472b819bbec07828aaf8');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','68dfb5617539472b819bbec07828aaf8');
INSERT INTO "params" VALUES('env.kernels','0.19.3','68dfb5617539472b819bbec07828aaf8');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','68dfb5617539472b819bbec07828aaf8');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','68dfb5617539472b819bbec07828aaf8');
INSERT INTO "params" VALUES('env.threads','1','68dfb5617539472b819bbec07828aaf8');
INSERT INTO "params" VALUES('config.cases.n','4,8','c275be58fe2141da9bdeafdfffe2f906');
INSERT INTO "params" VALUES('config.check_output','true','c275be58fe2141da9bdeafdfffe2f906');
INSERT INTO "params" VALUES('config.code_hash','e21d94f97855b88f','c275be58fe2141da9bdeafdfffe2f906');
INSERT INTO "params" VALUES('config.device','cpu','c275be58fe2141da9bdeafdfffe2f906');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','c275be58fe2141da9bdeafdfffe2f906');
INSERT INTO "params" VALUES('config.enable_profiler','false','c275be58fe2141da9bdeafdfffe2f906');
INSERT INTO "params" VALUES('config.git_ref','.','c275be58fe2141da9bdeafdfffe2f906');
INSERT INTO "params" VALUES('config.samples','2','c275be58fe2141da9bdeafdfffe2f906');
INSERT INTO "params" VALUES('config.seed','0','c275be58fe2141da9bdeafdfffe2f906');
INSERT INTO "params" VALUES('config.target','{folder}/scaler.py:build','c275be58fe2141da9bdeafdfffe2f906');
INSERT INTO "params" VALUES('config.target_sha256','4ad06d206b3a45ce1b8d216e6b7efb37ddce99cef6490846697b5c0da657bd47','c275be58fe2141da9bdeafdfffe2f906');
INSERT INTO "params" VALUES('config.threads','1','c275be58fe2141da9bdeafdfffe2f906');
INSERT INTO "params" VALUES('config.timeout','600','c275be58fe2141da9bdeafdfffe2f906');
INSERT INTO "params" VALUES('config.warmup','1','c275be58fe2141da9bdeafdfffe2f906');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','c275be58fe2141da9bdeafdfffe2f906');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','c275be58fe2141da9bdeafdfffe2f906');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','c275be58fe2141da9bdeafdfffe2f906');
INSERT INTO "params" VALUES('env.cpu_cores','2','c275be58fe2141da9bdeafdfffe2f906');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 25, model 17)','c275be58fe2141da9bdeafdfffe2f906');
INSERT INTO "params" VALUES('env.host','host','c275be58fe2141da9bdeafdfffe2f906');
INSERT INTO "params" VALUES('env.kernels','0.19.3','c275be58fe2141da9bdeafdfffe2f906');
INSERT INTO "params" VALUES('env.numpy','2.4.6','c275be58fe2141da9bdeafdfffe2f906');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','c275be58fe2141da9bdeafdfffe2f906');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','c275be58fe2141da9bdeafdfffe2f906');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','c275be58fe2141da9bdeafdfffe2f906');
INSERT INTO "params" VALUES('env.python','3.11.7','c275be58fe2141da9bdeafdfffe2f906');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','c275be58fe2141da9bdeafdfffe2f906');
INSERT INTO "params" VALUES('env.ram_mib','24103','c275be58fe2141da9bdeafdfffe2f906');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','c275be58fe2141da9bdeafdfffe2f906');
INSERT INTO "params" VALUES('env.threads','1','c275be58fe2141da9bdeafdfffe2f906');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','c275be58fe2141da9bdeafdfffe2f906');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','c275be58fe2141da9bdeafdfffe2f906');
INSERT INTO "params" VALUES('env.torchao','0.18.0','c275be58fe2141da9bdeafdfffe2f906');
INSERT INTO "params" VALUES('env.transformers','5.27.1','c275be58fe2141da9bdeafdfffe2f906');
INSERT INTO "params" VALUES('config.model','distilbert/distilgpt2','c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "params" VALUES('config.engine','transformers','c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "params" VALUES('config.trust_remote_code','false','c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "params" VALUES('config.quant','none','c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "params" VALUES('config.dtype','bfloat16','c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "params" VALUES('config.attn_implementation','sdpa','c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "params" VALUES('config.compile','false','c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "params" VALUES('config.device_map','none','c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "params" VALUES('config.cache','dynamic','c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "params" VALUES('config.context_lengths','8,16','c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "params" VALUES('config.batch_sizes','1','c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "params" VALUES('config.max_new_tokens','3','c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "params" VALUES('config.quality_text','{folder}/text.txt','c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "params" VALUES('config.temperature','0.0','c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "params" VALUES('config.top_p','1.0','c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "params" VALUES('config.draft_model','none','c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "params" VALUES('config.prompt_lookup','0','c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "params" VALUES('config.predict','false','c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "params" VALUES('config.device','cpu','c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "params" VALUES('config.threads','1','c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "params" VALUES('config.samples','2','c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "params" VALUES('config.warmup','1','c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "params" VALUES('config.seed','0','c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "params" VALUES('config.timeout','600','c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "params" VALUES('config.enable_profiler','false','c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "params" VALUES('config.quality_text_sha256','0f2362362b474555d8a16d7493b58b47e3ce90a0a303aaf964939dcd2fcaf35b','c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "params" VALUES('config.revision','2290a62682d06624634c1f46a6ad5be0f47f38aa','c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "params" VALUES('config.load_cache','cold','c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "params" VALUES('config.fast_kernels','none needed','c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "params" VALUES('config.attention_kernel','flash','c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "params" VALUES('env.host','host','c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 25, model 17)','c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "params" VALUES('env.cpu_cores','2','c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "params" VALUES('env.ram_mib','24103','c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "params" VALUES('env.python','3.11.7','c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "params" VALUES('env.transformers','5.27.1','c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "params" VALUES('env.torchao','0.18.0','c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "params" VALUES('env.numpy','2.4.6','c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "params" VALUES('env.kernels','0.19.3','c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "params" VALUES('env.threads','1','c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "params" VALUES('env.probe','cpu-1','c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "params" VALUES('env.threads.openmp','1','c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "params" VALUES('env.threads.blas','1','c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "params" VALUES('env.threads.tokenizers','1','c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "params" VALUES('config.model','distilbert/distilgpt2','807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "params" VALUES('config.engine','transformers','807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "params" VALUES('config.trust_remote_code','false','807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "params" VALUES('config.quant','none','807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "params" VALUES('config.dtype','float32','807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "params" VALUES('config.attn_implementation','sdpa','807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "params" VALUES('config.compile','false','807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "params" VALUES('config.device_map','none','807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "params" VALUES('config.cache','dynamic','807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "params" VALUES('config.context_lengths','8,16','807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "params" VALUES('config.batch_sizes','1','807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "params" VALUES('config.max_new_tokens','3','807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "params" VALUES('config.quality_text','{folder}/text.txt','807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "params" VALUES('config.temperature','0.0','807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "params" VALUES('config.top_p','1.0','807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "params" VALUES('config.draft_model','none','807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "params" VALUES('config.prompt_lookup','0','807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "params" VALUES('config.predict','false','807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "params" VALUES('config.device','cpu','807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "params" VALUES('config.threads','1','807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "params" VALUES('config.samples','2','807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "params" VALUES('config.warmup','1','807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "params" VALUES('config.seed','0','807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "params" VALUES('config.timeout','600','807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "params" VALUES('config.enable_profiler','false','807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "params" VALUES('config.quality_text_sha256','0f2362362b474555d8a16d7493b58b47e3ce90a0a303aaf964939dcd2fcaf35b','807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "params" VALUES('config.revision','2290a62682d06624634c1f46a6ad5be0f47f38aa','807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "params" VALUES('config.load_cache','cold','807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "params" VALUES('config.fast_kernels','none needed','807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "params" VALUES('config.attention_kernel','flash','807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "params" VALUES('env.host','host','807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 25, model 17)','807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "params" VALUES('env.cpu_cores','2','807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "params" VALUES('env.ram_mib','24103','807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "params" VALUES('env.python','3.11.7','807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "params" VALUES('env.transformers','5.27.1','807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "params" VALUES('env.torchao','0.18.0','807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "params" VALUES('env.numpy','2.4.6','807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "params" VALUES('env.kernels','0.19.3','807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "params" VALUES('env.threads','1','807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "params" VALUES('env.probe','cpu-1','807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "params" VALUES('env.threads.openmp','1','807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "params" VALUES('env.threads.blas','1','807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "params" VALUES('env.threads.tokenizers','1','807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "params" VALUES('config.attention_kernel','flash','bef6054cd75f42838638ae0cbf2274f5');
INSERT INTO "params" VALUES('config.attn_implementation','sdpa','bef6054cd75f42838638ae0cbf2274f5');
INSERT INTO "params" VALUES('config.batch_sizes','1','bef6054cd75f42838638ae0cbf2274f5');
INSERT INTO "params" VALUES('config.cache','dynamic','bef6054cd75f42838638ae0cbf2274f5');
INSERT INTO "params" VALUES('config.compile','false','bef6054cd75f42838638ae0cbf2274f5');
INSERT INTO "params" VALUES('config.context_lengths','8,16','bef6054cd75f42838638ae0cbf2274f5');
INSERT INTO "params" VALUES('config.device','cpu','bef6054cd75f42838638ae0cbf2274f5');
INSERT INTO "params" VALUES('config.device_map','none','bef6054cd75f42838638ae0cbf2274f5');
INSERT INTO "params" VALUES('config.draft_model','none','bef6054cd75f42838638ae0cbf2274f5');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','bef6054cd75f42838638ae0cbf2274f5');
INSERT INTO "params" VALUES('config.enable_profiler','false','bef6054cd75f42838638ae0cbf2274f5');
INSERT INTO "params" VALUES('config.engine','transformers','bef6054cd75f42838638ae0cbf2274f5');
INSERT INTO "params" VALUES('config.fast_kernels','none needed','bef6054cd75f42838638ae0cbf2274f5');
INSERT INTO "params" VALUES('config.load_cache','cold','bef6054cd75f42838638ae0cbf2274f5');
INSERT INTO "params" VALUES('config.max_new_tokens','3','bef6054cd75f42838638ae0cbf2274f5');
INSERT INTO "params" VALUES('config.model','distilbert/distilgpt2','bef6054cd75f42838638ae0cbf2274f5');
INSERT INTO "params" VALUES('config.predict','false','bef6054cd75f42838638ae0cbf2274f5');
INSERT INTO "params" VALUES('config.prompt_lookup','0','bef6054cd75f42838638ae0cbf2274f5');
INSERT INTO "params" VALUES('config.quality_text','{folder}/text.txt','bef6054cd75f42838638ae0cbf2274f5');
INSERT INTO "params" VALUES('config.quality_text_sha256','0f2362362b474555d8a16d7493b58b47e3ce90a0a303aaf964939dcd2fcaf35b','bef6054cd75f42838638ae0cbf2274f5');
INSERT INTO "params" VALUES('config.quant','none','bef6054cd75f42838638ae0cbf2274f5');
INSERT INTO "params" VALUES('config.revision','2290a62682d06624634c1f46a6ad5be0f47f38aa','bef6054cd75f42838638ae0cbf2274f5');
INSERT INTO "params" VALUES('config.samples','2','bef6054cd75f42838638ae0cbf2274f5');
INSERT INTO "params" VALUES('config.seed','0','bef6054cd75f42838638ae0cbf2274f5');
INSERT INTO "params" VALUES('config.temperature','0.0','bef6054cd75f42838638ae0cbf2274f5');
INSERT INTO "params" VALUES('config.threads','1','bef6054cd75f42838638ae0cbf2274f5');
INSERT INTO "params" VALUES('config.timeout','600','bef6054cd75f42838638ae0cbf2274f5');
INSERT INTO "params" VALUES('config.top_p','1.0','bef6054cd75f42838638ae0cbf2274f5');
INSERT INTO "params" VALUES('config.trust_remote_code','false','bef6054cd75f42838638ae0cbf2274f5');
INSERT INTO "params" VALUES('config.warmup','1','bef6054cd75f42838638ae0cbf2274f5');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','bef6054cd75f42838638ae0cbf2274f5');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','bef6054cd75f42838638ae0cbf2274f5');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','bef6054cd75f42838638ae0cbf2274f5');
INSERT INTO "params" VALUES('env.cpu_cores','2','bef6054cd75f42838638ae0cbf2274f5');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 25, model 17)','bef6054cd75f42838638ae0cbf2274f5');
INSERT INTO "params" VALUES('env.host','host','bef6054cd75f42838638ae0cbf2274f5');
INSERT INTO "params" VALUES('env.kernels','0.19.3','bef6054cd75f42838638ae0cbf2274f5');
INSERT INTO "params" VALUES('env.numpy','2.4.6','bef6054cd75f42838638ae0cbf2274f5');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','bef6054cd75f42838638ae0cbf2274f5');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','bef6054cd75f42838638ae0cbf2274f5');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','bef6054cd75f42838638ae0cbf2274f5');
INSERT INTO "params" VALUES('env.probe','cpu-1','bef6054cd75f42838638ae0cbf2274f5');
INSERT INTO "params" VALUES('env.python','3.11.7','bef6054cd75f42838638ae0cbf2274f5');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','bef6054cd75f42838638ae0cbf2274f5');
INSERT INTO "params" VALUES('env.ram_mib','24103','bef6054cd75f42838638ae0cbf2274f5');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','bef6054cd75f42838638ae0cbf2274f5');
INSERT INTO "params" VALUES('env.threads','1','bef6054cd75f42838638ae0cbf2274f5');
INSERT INTO "params" VALUES('env.threads.blas','1','bef6054cd75f42838638ae0cbf2274f5');
INSERT INTO "params" VALUES('env.threads.openmp','1','bef6054cd75f42838638ae0cbf2274f5');
INSERT INTO "params" VALUES('env.threads.tokenizers','1','bef6054cd75f42838638ae0cbf2274f5');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','bef6054cd75f42838638ae0cbf2274f5');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','bef6054cd75f42838638ae0cbf2274f5');
INSERT INTO "params" VALUES('env.torchao','0.18.0','bef6054cd75f42838638ae0cbf2274f5');
INSERT INTO "params" VALUES('env.transformers','5.27.1','bef6054cd75f42838638ae0cbf2274f5');
INSERT INTO "params" VALUES('config.model','distilbert/distilgpt2','57827c56db064c568ec4701fe748a15f');
INSERT INTO "params" VALUES('config.engine','transformers','57827c56db064c568ec4701fe748a15f');
INSERT INTO "params" VALUES('config.trust_remote_code','false','57827c56db064c568ec4701fe748a15f');
INSERT INTO "params" VALUES('config.quant','none','57827c56db064c568ec4701fe748a15f');
INSERT INTO "params" VALUES('config.dtype','bfloat16','57827c56db064c568ec4701fe748a15f');
INSERT INTO "params" VALUES('config.attn_implementation','sdpa','57827c56db064c568ec4701fe748a15f');
INSERT INTO "params" VALUES('config.compile','false','57827c56db064c568ec4701fe748a15f');
INSERT INTO "params" VALUES('config.device_map','none','57827c56db064c568ec4701fe748a15f');
INSERT INTO "params" VALUES('config.cache','dynamic','57827c56db064c568ec4701fe748a15f');
INSERT INTO "params" VALUES('config.context_lengths','8','57827c56db064c568ec4701fe748a15f');
INSERT INTO "params" VALUES('config.batch_sizes','1,2,4','57827c56db064c568ec4701fe748a15f');
INSERT INTO "params" VALUES('config.max_new_tokens','3','57827c56db064c568ec4701fe748a15f');
INSERT INTO "params" VALUES('config.temperature','0.0','57827c56db064c568ec4701fe748a15f');
INSERT INTO "params" VALUES('config.top_p','1.0','57827c56db064c568ec4701fe748a15f');
INSERT INTO "params" VALUES('config.draft_model','none','57827c56db064c568ec4701fe748a15f');
INSERT INTO "params" VALUES('config.prompt_lookup','0','57827c56db064c568ec4701fe748a15f');
INSERT INTO "params" VALUES('config.predict','true','57827c56db064c568ec4701fe748a15f');
INSERT INTO "params" VALUES('config.capacity','1024.0','57827c56db064c568ec4701fe748a15f');
INSERT INTO "params" VALUES('config.device','cpu','57827c56db064c568ec4701fe748a15f');
INSERT INTO "params" VALUES('config.threads','1','57827c56db064c568ec4701fe748a15f');
INSERT INTO "params" VALUES('config.samples','1','57827c56db064c568ec4701fe748a15f');
INSERT INTO "params" VALUES('config.warmup','0','57827c56db064c568ec4701fe748a15f');
INSERT INTO "params" VALUES('config.seed','0','57827c56db064c568ec4701fe748a15f');
INSERT INTO "params" VALUES('config.timeout','600','57827c56db064c568ec4701fe748a15f');
INSERT INTO "params" VALUES('config.enable_profiler','false','57827c56db064c568ec4701fe748a15f');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','57827c56db064c568ec4701fe748a15f');
INSERT INTO "params" VALUES('config.revision','2290a62682d06624634c1f46a6ad5be0f47f38aa','57827c56db064c568ec4701fe748a15f');
INSERT INTO "params" VALUES('config.predicted_for','cuda','57827c56db064c568ec4701fe748a15f');
INSERT INTO "params" VALUES('config.attention_kernel','flash','57827c56db064c568ec4701fe748a15f');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','57827c56db064c568ec4701fe748a15f');
INSERT INTO "params" VALUES('env.host','host','57827c56db064c568ec4701fe748a15f');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','57827c56db064c568ec4701fe748a15f');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 25, model 17)','57827c56db064c568ec4701fe748a15f');
INSERT INTO "params" VALUES('env.cpu_cores','2','57827c56db064c568ec4701fe748a15f');
INSERT INTO "params" VALUES('env.ram_mib','24103','57827c56db064c568ec4701fe748a15f');
INSERT INTO "params" VALUES('env.python','3.11.7','57827c56db064c568ec4701fe748a15f');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','57827c56db064c568ec4701fe748a15f');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','57827c56db064c568ec4701fe748a15f');
INSERT INTO "params" VALUES('env.transformers','5.27.1','57827c56db064c568ec4701fe748a15f');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','57827c56db064c568ec4701fe748a15f');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','57827c56db064c568ec4701fe748a15f');
INSERT INTO "params" VALUES('env.torchao','0.18.0','57827c56db064c568ec4701fe748a15f');
INSERT INTO "params" VALUES('env.numpy','2.4.6','57827c56db064c568ec4701fe748a15f');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','57827c56db064c568ec4701fe748a15f');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','57827c56db064c568ec4701fe748a15f');
INSERT INTO "params" VALUES('env.kernels','0.19.3','57827c56db064c568ec4701fe748a15f');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','57827c56db064c568ec4701fe748a15f');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','57827c56db064c568ec4701fe748a15f');
INSERT INTO "params" VALUES('env.threads','1','57827c56db064c568ec4701fe748a15f');
INSERT INTO "params" VALUES('env.probe','cpu-1','57827c56db064c568ec4701fe748a15f');
INSERT INTO "params" VALUES('env.threads.openmp','1','57827c56db064c568ec4701fe748a15f');
INSERT INTO "params" VALUES('env.threads.blas','1','57827c56db064c568ec4701fe748a15f');
INSERT INTO "params" VALUES('env.threads.tokenizers','1','57827c56db064c568ec4701fe748a15f');
INSERT INTO "params" VALUES('config.model','distilbert/distilgpt2','a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "params" VALUES('config.engine','transformers','a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "params" VALUES('config.trust_remote_code','false','a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "params" VALUES('config.quant','4bit','a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "params" VALUES('config.dtype','bfloat16','a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "params" VALUES('config.attn_implementation','sdpa','a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "params" VALUES('config.compile','false','a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "params" VALUES('config.device_map','none','a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "params" VALUES('config.cache','dynamic','a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "params" VALUES('config.context_lengths','8','a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "params" VALUES('config.batch_sizes','1,2,4','a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "params" VALUES('config.max_new_tokens','3','a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "params" VALUES('config.temperature','0.0','a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "params" VALUES('config.top_p','1.0','a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "params" VALUES('config.draft_model','none','a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "params" VALUES('config.prompt_lookup','0','a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "params" VALUES('config.predict','true','a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "params" VALUES('config.capacity','1024.0','a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "params" VALUES('config.device','cpu','a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "params" VALUES('config.threads','1','a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "params" VALUES('config.samples','1','a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "params" VALUES('config.warmup','0','a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "params" VALUES('config.seed','0','a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "params" VALUES('config.timeout','600','a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "params" VALUES('config.enable_profiler','false','a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "params" VALUES('config.revision','2290a62682d06624634c1f46a6ad5be0f47f38aa','a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "params" VALUES('config.predicted_for','cuda','a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "params" VALUES('config.attention_kernel','flash','a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "params" VALUES('env.host','host','a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 25, model 17)','a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "params" VALUES('env.cpu_cores','2','a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "params" VALUES('env.ram_mib','24103','a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "params" VALUES('env.python','3.11.7','a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "params" VALUES('env.transformers','5.27.1','a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "params" VALUES('env.torchao','0.18.0','a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "params" VALUES('env.numpy','2.4.6','a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "params" VALUES('env.kernels','0.19.3','a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "params" VALUES('env.threads','1','a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "params" VALUES('env.probe','cpu-1','a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "params" VALUES('env.threads.openmp','1','a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "params" VALUES('env.threads.blas','1','a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "params" VALUES('env.threads.tokenizers','1','a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "params" VALUES('config.attention_kernel','flash','cda58a78b9b04d4a9933002dabff1f67');
INSERT INTO "params" VALUES('config.attn_implementation','sdpa','cda58a78b9b04d4a9933002dabff1f67');
INSERT INTO "params" VALUES('config.batch_sizes','1,2,4','cda58a78b9b04d4a9933002dabff1f67');
INSERT INTO "params" VALUES('config.cache','dynamic','cda58a78b9b04d4a9933002dabff1f67');
INSERT INTO "params" VALUES('config.capacity','1024.0','cda58a78b9b04d4a9933002dabff1f67');
INSERT INTO "params" VALUES('config.compile','false','cda58a78b9b04d4a9933002dabff1f67');
INSERT INTO "params" VALUES('config.context_lengths','8','cda58a78b9b04d4a9933002dabff1f67');
INSERT INTO "params" VALUES('config.device','cpu','cda58a78b9b04d4a9933002dabff1f67');
INSERT INTO "params" VALUES('config.device_map','none','cda58a78b9b04d4a9933002dabff1f67');
INSERT INTO "params" VALUES('config.draft_model','none','cda58a78b9b04d4a9933002dabff1f67');
INSERT INTO "params" VALUES('config.dtype','bfloat16','cda58a78b9b04d4a9933002dabff1f67');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','cda58a78b9b04d4a9933002dabff1f67');
INSERT INTO "params" VALUES('config.enable_profiler','false','cda58a78b9b04d4a9933002dabff1f67');
INSERT INTO "params" VALUES('config.engine','transformers','cda58a78b9b04d4a9933002dabff1f67');
INSERT INTO "params" VALUES('config.max_new_tokens','3','cda58a78b9b04d4a9933002dabff1f67');
INSERT INTO "params" VALUES('config.model','distilbert/distilgpt2','cda58a78b9b04d4a9933002dabff1f67');
INSERT INTO "params" VALUES('config.predict','true','cda58a78b9b04d4a9933002dabff1f67');
INSERT INTO "params" VALUES('config.predicted_for','cuda','cda58a78b9b04d4a9933002dabff1f67');
INSERT INTO "params" VALUES('config.prompt_lookup','0','cda58a78b9b04d4a9933002dabff1f67');
INSERT INTO "params" VALUES('config.revision','2290a62682d06624634c1f46a6ad5be0f47f38aa','cda58a78b9b04d4a9933002dabff1f67');
INSERT INTO "params" VALUES('config.samples','1','cda58a78b9b04d4a9933002dabff1f67');
INSERT INTO "params" VALUES('config.seed','0','cda58a78b9b04d4a9933002dabff1f67');
INSERT INTO "params" VALUES('config.temperature','0.0','cda58a78b9b04d4a9933002dabff1f67');
INSERT INTO "params" VALUES('config.threads','1','cda58a78b9b04d4a9933002dabff1f67');
INSERT INTO "params" VALUES('config.timeout','600','cda58a78b9b04d4a9933002dabff1f67');
INSERT INTO "params" VALUES('config.top_p','1.0','cda58a78b9b04d4a9933002dabff1f67');
INSERT INTO "params" VALUES('config.trust_remote_code','false','cda58a78b9b04d4a9933002dabff1f67');
INSERT INTO "params" VALUES('config.warmup','0','cda58a78b9b04d4a9933002dabff1f67');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','cda58a78b9b04d4a9933002dabff1f67');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','cda58a78b9b04d4a9933002dabff1f67');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','cda58a78b9b04d4a9933002dabff1f67');
INSERT INTO "params" VALUES('env.cpu_cores','2','cda58a78b9b04d4a9933002dabff1f67');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 25, model 17)','cda58a78b9b04d4a9933002dabff1f67');
INSERT INTO "params" VALUES('env.host','host','cda58a78b9b04d4a9933002dabff1f67');
INSERT INTO "params" VALUES('env.kernels','0.19.3','cda58a78b9b04d4a9933002dabff1f67');
INSERT INTO "params" VALUES('env.numpy','2.4.6','cda58a78b9b04d4a9933002dabff1f67');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','cda58a78b9b04d4a9933002dabff1f67');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','cda58a78b9b04d4a9933002dabff1f67');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','cda58a78b9b04d4a9933002dabff1f67');
INSERT INTO "params" VALUES('env.probe','cpu-1','cda58a78b9b04d4a9933002dabff1f67');
INSERT INTO "params" VALUES('env.python','3.11.7','cda58a78b9b04d4a9933002dabff1f67');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','cda58a78b9b04d4a9933002dabff1f67');
INSERT INTO "params" VALUES('env.ram_mib','24103','cda58a78b9b04d4a9933002dabff1f67');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','cda58a78b9b04d4a9933002dabff1f67');
INSERT INTO "params" VALUES('env.threads','1','cda58a78b9b04d4a9933002dabff1f67');
INSERT INTO "params" VALUES('env.threads.blas','1','cda58a78b9b04d4a9933002dabff1f67');
INSERT INTO "params" VALUES('env.threads.openmp','1','cda58a78b9b04d4a9933002dabff1f67');
INSERT INTO "params" VALUES('env.threads.tokenizers','1','cda58a78b9b04d4a9933002dabff1f67');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','cda58a78b9b04d4a9933002dabff1f67');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','cda58a78b9b04d4a9933002dabff1f67');
INSERT INTO "params" VALUES('env.torchao','0.18.0','cda58a78b9b04d4a9933002dabff1f67');
INSERT INTO "params" VALUES('env.transformers','5.27.1','cda58a78b9b04d4a9933002dabff1f67');
INSERT INTO "params" VALUES('config.model','sentence-transformers/all-MiniLM-L6-v2','68e6d0930c4a4c7580c5f012f6c6fc9f');
INSERT INTO "params" VALUES('config.engine','transformers','68e6d0930c4a4c7580c5f012f6c6fc9f');
INSERT INTO "params" VALUES('config.trust_remote_code','false','68e6d0930c4a4c7580c5f012f6c6fc9f');
INSERT INTO "params" VALUES('config.quant','none','68e6d0930c4a4c7580c5f012f6c6fc9f');
INSERT INTO "params" VALUES('config.dtype','float32','68e6d0930c4a4c7580c5f012f6c6fc9f');
INSERT INTO "params" VALUES('config.attn_implementation','sdpa','68e6d0930c4a4c7580c5f012f6c6fc9f');
INSERT INTO "params" VALUES('config.compile','false','68e6d0930c4a4c7580c5f012f6c6fc9f');
INSERT INTO "params" VALUES('config.batch_sizes','1','68e6d0930c4a4c7580c5f012f6c6fc9f');
INSERT INTO "params" VALUES('config.seq_lengths','8','68e6d0930c4a4c7580c5f012f6c6fc9f');
INSERT INTO "params" VALUES('config.device','cpu','68e6d0930c4a4c7580c5f012f6c6fc9f');
INSERT INTO "params" VALUES('config.threads','1','68e6d0930c4a4c7580c5f012f6c6fc9f');
INSERT INTO "params" VALUES('config.samples','2','68e6d0930c4a4c7580c5f012f6c6fc9f');
INSERT INTO "params" VALUES('config.warmup','1','68e6d0930c4a4c7580c5f012f6c6fc9f');
INSERT INTO "params" VALUES('config.seed','0','68e6d0930c4a4c7580c5f012f6c6fc9f');
INSERT INTO "params" VALUES('config.timeout','600','68e6d0930c4a4c7580c5f012f6c6fc9f');
INSERT INTO "params" VALUES('config.enable_profiler','false','68e6d0930c4a4c7580c5f012f6c6fc9f');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','68e6d0930c4a4c7580c5f012f6c6fc9f');
INSERT INTO "params" VALUES('config.quality_inputs','64','68e6d0930c4a4c7580c5f012f6c6fc9f');
INSERT INTO "params" VALUES('config.revision','1110a243fdf4706b3f48f1d95db1a4f5529b4d41','68e6d0930c4a4c7580c5f012f6c6fc9f');
INSERT INTO "params" VALUES('config.head','BertModel+pooling','68e6d0930c4a4c7580c5f012f6c6fc9f');
INSERT INTO "params" VALUES('config.attention_kernel','flash','68e6d0930c4a4c7580c5f012f6c6fc9f');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','68e6d0930c4a4c7580c5f012f6c6fc9f');
INSERT INTO "params" VALUES('env.host','host','68e6d0930c4a4c7580c5f012f6c6fc9f');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','68e6d0930c4a4c7580c5f012f6c6fc9f');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 25, model 17)','68e6d0930c4a4c7580c5f012f6c6fc9f');
INSERT INTO "params" VALUES('env.cpu_cores','2','68e6d0930c4a4c7580c5f012f6c6fc9f');
INSERT INTO "params" VALUES('env.ram_mib','24103','68e6d0930c4a4c7580c5f012f6c6fc9f');
INSERT INTO "params" VALUES('env.python','3.11.7','68e6d0930c4a4c7580c5f012f6c6fc9f');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','68e6d0930c4a4c7580c5f012f6c6fc9f');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','68e6d0930c4a4c7580c5f012f6c6fc9f');
INSERT INTO "params" VALUES('env.transformers','5.27.1','68e6d0930c4a4c7580c5f012f6c6fc9f');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','68e6d0930c4a4c7580c5f012f6c6fc9f');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','68e6d0930c4a4c7580c5f012f6c6fc9f');
INSERT INTO "params" VALUES('env.torchao','0.18.0','68e6d0930c4a4c7580c5f012f6c6fc9f');
INSERT INTO "params" VALUES('env.numpy','2.4.6','68e6d0930c4a4c7580c5f012f6c6fc9f');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','68e6d0930c4a4c7580c5f012f6c6fc9f');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','68e6d0930c4a4c7580c5f012f6c6fc9f');
INSERT INTO "params" VALUES('env.kernels','0.19.3','68e6d0930c4a4c7580c5f012f6c6fc9f');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','68e6d0930c4a4c7580c5f012f6c6fc9f');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','68e6d0930c4a4c7580c5f012f6c6fc9f');
INSERT INTO "params" VALUES('env.threads','1','68e6d0930c4a4c7580c5f012f6c6fc9f');
INSERT INTO "params" VALUES('env.probe','cpu-1','68e6d0930c4a4c7580c5f012f6c6fc9f');
INSERT INTO "params" VALUES('env.threads.openmp','1','68e6d0930c4a4c7580c5f012f6c6fc9f');
INSERT INTO "params" VALUES('env.threads.blas','1','68e6d0930c4a4c7580c5f012f6c6fc9f');
INSERT INTO "params" VALUES('env.threads.tokenizers','1','68e6d0930c4a4c7580c5f012f6c6fc9f');
INSERT INTO "params" VALUES('config.model','sentence-transformers/all-MiniLM-L6-v2','abe8fdcbaef647d09344b7aeffe5f0be');
INSERT INTO "params" VALUES('config.engine','transformers','abe8fdcbaef647d09344b7aeffe5f0be');
INSERT INTO "params" VALUES('config.trust_remote_code','false','abe8fdcbaef647d09344b7aeffe5f0be');
INSERT INTO "params" VALUES('config.quant','none','abe8fdcbaef647d09344b7aeffe5f0be');
INSERT INTO "params" VALUES('config.dtype','bfloat16','abe8fdcbaef647d09344b7aeffe5f0be');
INSERT INTO "params" VALUES('config.attn_implementation','sdpa','abe8fdcbaef647d09344b7aeffe5f0be');
INSERT INTO "params" VALUES('config.compile','false','abe8fdcbaef647d09344b7aeffe5f0be');
INSERT INTO "params" VALUES('config.batch_sizes','1','abe8fdcbaef647d09344b7aeffe5f0be');
INSERT INTO "params" VALUES('config.seq_lengths','8','abe8fdcbaef647d09344b7aeffe5f0be');
INSERT INTO "params" VALUES('config.device','cpu','abe8fdcbaef647d09344b7aeffe5f0be');
INSERT INTO "params" VALUES('config.threads','1','abe8fdcbaef647d09344b7aeffe5f0be');
INSERT INTO "params" VALUES('config.samples','2','abe8fdcbaef647d09344b7aeffe5f0be');
INSERT INTO "params" VALUES('config.warmup','1','abe8fdcbaef647d09344b7aeffe5f0be');
INSERT INTO "params" VALUES('config.seed','0','abe8fdcbaef647d09344b7aeffe5f0be');
INSERT INTO "params" VALUES('config.timeout','600','abe8fdcbaef647d09344b7aeffe5f0be');
INSERT INTO "params" VALUES('config.enable_profiler','false','abe8fdcbaef647d09344b7aeffe5f0be');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','abe8fdcbaef647d09344b7aeffe5f0be');
INSERT INTO "params" VALUES('config.quality_inputs','64','abe8fdcbaef647d09344b7aeffe5f0be');
INSERT INTO "params" VALUES('config.revision','1110a243fdf4706b3f48f1d95db1a4f5529b4d41','abe8fdcbaef647d09344b7aeffe5f0be');
INSERT INTO "params" VALUES('config.head','BertModel+pooling','abe8fdcbaef647d09344b7aeffe5f0be');
INSERT INTO "params" VALUES('config.attention_kernel','flash','abe8fdcbaef647d09344b7aeffe5f0be');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','abe8fdcbaef647d09344b7aeffe5f0be');
INSERT INTO "params" VALUES('env.host','host','abe8fdcbaef647d09344b7aeffe5f0be');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','abe8fdcbaef647d09344b7aeffe5f0be');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 25, model 17)','abe8fdcbaef647d09344b7aeffe5f0be');
INSERT INTO "params" VALUES('env.cpu_cores','2','abe8fdcbaef647d09344b7aeffe5f0be');
INSERT INTO "params" VALUES('env.ram_mib','24103','abe8fdcbaef647d09344b7aeffe5f0be');
INSERT INTO "params" VALUES('env.python','3.11.7','abe8fdcbaef647d09344b7aeffe5f0be');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','abe8fdcbaef647d09344b7aeffe5f0be');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','abe8fdcbaef647d09344b7aeffe5f0be');
INSERT INTO "params" VALUES('env.transformers','5.27.1','abe8fdcbaef647d09344b7aeffe5f0be');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','abe8fdcbaef647d09344b7aeffe5f0be');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','abe8fdcbaef647d09344b7aeffe5f0be');
INSERT INTO "params" VALUES('env.torchao','0.18.0','abe8fdcbaef647d09344b7aeffe5f0be');
INSERT INTO "params" VALUES('env.numpy','2.4.6','abe8fdcbaef647d09344b7aeffe5f0be');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','abe8fdcbaef647d09344b7aeffe5f0be');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','abe8fdcbaef647d09344b7aeffe5f0be');
INSERT INTO "params" VALUES('env.kernels','0.19.3','abe8fdcbaef647d09344b7aeffe5f0be');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','abe8fdcbaef647d09344b7aeffe5f0be');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','abe8fdcbaef647d09344b7aeffe5f0be');
INSERT INTO "params" VALUES('env.threads','1','abe8fdcbaef647d09344b7aeffe5f0be');
INSERT INTO "params" VALUES('env.probe','cpu-1','abe8fdcbaef647d09344b7aeffe5f0be');
INSERT INTO "params" VALUES('env.threads.openmp','1','abe8fdcbaef647d09344b7aeffe5f0be');
INSERT INTO "params" VALUES('env.threads.blas','1','abe8fdcbaef647d09344b7aeffe5f0be');
INSERT INTO "params" VALUES('env.threads.tokenizers','1','abe8fdcbaef647d09344b7aeffe5f0be');
INSERT INTO "params" VALUES('config.attention_kernel','flash','d2aa2956b2c24ae69cfedbf348a5fb0d');
INSERT INTO "params" VALUES('config.attn_implementation','sdpa','d2aa2956b2c24ae69cfedbf348a5fb0d');
INSERT INTO "params" VALUES('config.batch_sizes','1','d2aa2956b2c24ae69cfedbf348a5fb0d');
INSERT INTO "params" VALUES('config.compile','false','d2aa2956b2c24ae69cfedbf348a5fb0d');
INSERT INTO "params" VALUES('config.device','cpu','d2aa2956b2c24ae69cfedbf348a5fb0d');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','d2aa2956b2c24ae69cfedbf348a5fb0d');
INSERT INTO "params" VALUES('config.enable_profiler','false','d2aa2956b2c24ae69cfedbf348a5fb0d');
INSERT INTO "params" VALUES('config.engine','transformers','d2aa2956b2c24ae69cfedbf348a5fb0d');
INSERT INTO "params" VALUES('config.head','BertModel+pooling','d2aa2956b2c24ae69cfedbf348a5fb0d');
INSERT INTO "params" VALUES('config.model','sentence-transformers/all-MiniLM-L6-v2','d2aa2956b2c24ae69cfedbf348a5fb0d');
INSERT INTO "params" VALUES('config.quality_inputs','64','d2aa2956b2c24ae69cfedbf348a5fb0d');
INSERT INTO "params" VALUES('config.quant','none','d2aa2956b2c24ae69cfedbf348a5fb0d');
INSERT INTO "params" VALUES('config.revision','1110a243fdf4706b3f48f1d95db1a4f5529b4d41','d2aa2956b2c24ae69cfedbf348a5fb0d');
INSERT INTO "params" VALUES('config.samples','2','d2aa2956b2c24ae69cfedbf348a5fb0d');
INSERT INTO "params" VALUES('config.seed','0','d2aa2956b2c24ae69cfedbf348a5fb0d');
INSERT INTO "params" VALUES('config.seq_lengths','8','d2aa2956b2c24ae69cfedbf348a5fb0d');
INSERT INTO "params" VALUES('config.threads','1','d2aa2956b2c24ae69cfedbf348a5fb0d');
INSERT INTO "params" VALUES('config.timeout','600','d2aa2956b2c24ae69cfedbf348a5fb0d');
INSERT INTO "params" VALUES('config.trust_remote_code','false','d2aa2956b2c24ae69cfedbf348a5fb0d');
INSERT INTO "params" VALUES('config.warmup','1','d2aa2956b2c24ae69cfedbf348a5fb0d');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','d2aa2956b2c24ae69cfedbf348a5fb0d');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','d2aa2956b2c24ae69cfedbf348a5fb0d');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','d2aa2956b2c24ae69cfedbf348a5fb0d');
INSERT INTO "params" VALUES('env.cpu_cores','2','d2aa2956b2c24ae69cfedbf348a5fb0d');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 25, model 17)','d2aa2956b2c24ae69cfedbf348a5fb0d');
INSERT INTO "params" VALUES('env.host','host','d2aa2956b2c24ae69cfedbf348a5fb0d');
INSERT INTO "params" VALUES('env.kernels','0.19.3','d2aa2956b2c24ae69cfedbf348a5fb0d');
INSERT INTO "params" VALUES('env.numpy','2.4.6','d2aa2956b2c24ae69cfedbf348a5fb0d');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','d2aa2956b2c24ae69cfedbf348a5fb0d');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','d2aa2956b2c24ae69cfedbf348a5fb0d');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','d2aa2956b2c24ae69cfedbf348a5fb0d');
INSERT INTO "params" VALUES('env.probe','cpu-1','d2aa2956b2c24ae69cfedbf348a5fb0d');
INSERT INTO "params" VALUES('env.python','3.11.7','d2aa2956b2c24ae69cfedbf348a5fb0d');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','d2aa2956b2c24ae69cfedbf348a5fb0d');
INSERT INTO "params" VALUES('env.ram_mib','24103','d2aa2956b2c24ae69cfedbf348a5fb0d');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','d2aa2956b2c24ae69cfedbf348a5fb0d');
INSERT INTO "params" VALUES('env.threads','1','d2aa2956b2c24ae69cfedbf348a5fb0d');
INSERT INTO "params" VALUES('env.threads.blas','1','d2aa2956b2c24ae69cfedbf348a5fb0d');
INSERT INTO "params" VALUES('env.threads.openmp','1','d2aa2956b2c24ae69cfedbf348a5fb0d');
INSERT INTO "params" VALUES('env.threads.tokenizers','1','d2aa2956b2c24ae69cfedbf348a5fb0d');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','d2aa2956b2c24ae69cfedbf348a5fb0d');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','d2aa2956b2c24ae69cfedbf348a5fb0d');
INSERT INTO "params" VALUES('env.torchao','0.18.0','d2aa2956b2c24ae69cfedbf348a5fb0d');
INSERT INTO "params" VALUES('env.transformers','5.27.1','d2aa2956b2c24ae69cfedbf348a5fb0d');
INSERT INTO "params" VALUES('config.size','tiny','505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "params" VALUES('config.no_weights','false','505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "params" VALUES('config.trust_remote_code','false','505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "params" VALUES('config.git_ref','.','505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "params" VALUES('config.batch_size','1','505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "params" VALUES('config.seq_length','16','505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "params" VALUES('config.amp','none','505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "params" VALUES('config.grad_checkpointing','false','505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "params" VALUES('config.grad_accum','1','505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "params" VALUES('config.lora','4','505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "params" VALUES('config.lora_modules','all-linear','505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "params" VALUES('config.quant','none','505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "params" VALUES('config.ranks','1','505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "params" VALUES('config.attn_implementation','sdpa','505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "params" VALUES('config.find_max_batch','false','505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "params" VALUES('config.predict','false','505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "params" VALUES('config.device','cpu','505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "params" VALUES('config.threads','1','505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "params" VALUES('config.samples','2','505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "params" VALUES('config.warmup','1','505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "params" VALUES('config.seed','0','505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "params" VALUES('config.timeout','600','505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "params" VALUES('config.enable_profiler','false','505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "params" VALUES('config.data_source','random tokens','505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "params" VALUES('config.optimizer','adamw','505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "params" VALUES('config.attention_kernel','flash','505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "params" VALUES('env.host','host','505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 25, model 17)','505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "params" VALUES('env.cpu_cores','2','505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "params" VALUES('env.ram_mib','24103','505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "params" VALUES('env.python','3.11.7','505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "params" VALUES('env.transformers','5.27.1','505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "params" VALUES('env.torchao','0.18.0','505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "params" VALUES('env.numpy','2.4.6','505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "params" VALUES('env.kernels','0.19.3','505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "params" VALUES('env.threads','1','505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "params" VALUES('env.probe','cpu-1','505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "params" VALUES('env.threads.openmp','1','505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "params" VALUES('env.threads.blas','1','505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "params" VALUES('env.threads.tokenizers','1','505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "params" VALUES('config.size','tiny','2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "params" VALUES('config.no_weights','false','2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "params" VALUES('config.trust_remote_code','false','2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "params" VALUES('config.git_ref','.','2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "params" VALUES('config.batch_size','1','2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "params" VALUES('config.seq_length','16','2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "params" VALUES('config.amp','none','2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "params" VALUES('config.grad_checkpointing','false','2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "params" VALUES('config.grad_accum','1','2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "params" VALUES('config.lora','4','2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "params" VALUES('config.lora_modules','all-linear','2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "params" VALUES('config.quant','none','2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "params" VALUES('config.parallel','ddp','2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "params" VALUES('config.ranks','2','2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "params" VALUES('config.attn_implementation','sdpa','2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "params" VALUES('config.find_max_batch','false','2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "params" VALUES('config.predict','false','2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "params" VALUES('config.device','cpu','2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "params" VALUES('config.threads','1','2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "params" VALUES('config.samples','2','2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "params" VALUES('config.warmup','1','2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "params" VALUES('config.seed','0','2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "params" VALUES('config.timeout','600','2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "params" VALUES('config.enable_profiler','false','2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "params" VALUES('config.data_source','random tokens','2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "params" VALUES('config.backend','gloo','2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "params" VALUES('config.optimizer','adamw','2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "params" VALUES('config.attention_kernel','flash','2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "params" VALUES('env.host','host','2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 25, model 17)','2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "params" VALUES('env.cpu_cores','2','2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "params" VALUES('env.ram_mib','24103','2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "params" VALUES('env.python','3.11.7','2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "params" VALUES('env.transformers','5.27.1','2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "params" VALUES('env.torchao','0.18.0','2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "params" VALUES('env.numpy','2.4.6','2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "params" VALUES('env.kernels','0.19.3','2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "params" VALUES('env.threads','1','2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "params" VALUES('env.probe','cpu-1','2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "params" VALUES('env.threads.openmp','1','2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "params" VALUES('env.threads.blas','1','2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "params" VALUES('env.threads.tokenizers','1','2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "params" VALUES('config.size','tiny','ac59603f50124264be4776b2d210efc2');
INSERT INTO "params" VALUES('config.no_weights','false','ac59603f50124264be4776b2d210efc2');
INSERT INTO "params" VALUES('config.trust_remote_code','false','ac59603f50124264be4776b2d210efc2');
INSERT INTO "params" VALUES('config.git_ref','.','ac59603f50124264be4776b2d210efc2');
INSERT INTO "params" VALUES('config.batch_size','1','ac59603f50124264be4776b2d210efc2');
INSERT INTO "params" VALUES('config.seq_length','16','ac59603f50124264be4776b2d210efc2');
INSERT INTO "params" VALUES('config.amp','none','ac59603f50124264be4776b2d210efc2');
INSERT INTO "params" VALUES('config.grad_checkpointing','false','ac59603f50124264be4776b2d210efc2');
INSERT INTO "params" VALUES('config.grad_accum','1','ac59603f50124264be4776b2d210efc2');
INSERT INTO "params" VALUES('config.lora','4','ac59603f50124264be4776b2d210efc2');
INSERT INTO "params" VALUES('config.lora_modules','all-linear','ac59603f50124264be4776b2d210efc2');
INSERT INTO "params" VALUES('config.quant','none','ac59603f50124264be4776b2d210efc2');
INSERT INTO "params" VALUES('config.parallel','fsdp','ac59603f50124264be4776b2d210efc2');
INSERT INTO "params" VALUES('config.ranks','2','ac59603f50124264be4776b2d210efc2');
INSERT INTO "params" VALUES('config.attn_implementation','sdpa','ac59603f50124264be4776b2d210efc2');
INSERT INTO "params" VALUES('config.find_max_batch','false','ac59603f50124264be4776b2d210efc2');
INSERT INTO "params" VALUES('config.predict','false','ac59603f50124264be4776b2d210efc2');
INSERT INTO "params" VALUES('config.device','cpu','ac59603f50124264be4776b2d210efc2');
INSERT INTO "params" VALUES('config.threads','1','ac59603f50124264be4776b2d210efc2');
INSERT INTO "params" VALUES('config.samples','2','ac59603f50124264be4776b2d210efc2');
INSERT INTO "params" VALUES('config.warmup','1','ac59603f50124264be4776b2d210efc2');
INSERT INTO "params" VALUES('config.seed','0','ac59603f50124264be4776b2d210efc2');
INSERT INTO "params" VALUES('config.timeout','600','ac59603f50124264be4776b2d210efc2');
INSERT INTO "params" VALUES('config.enable_profiler','false','ac59603f50124264be4776b2d210efc2');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','ac59603f50124264be4776b2d210efc2');
INSERT INTO "params" VALUES('config.data_source','random tokens','ac59603f50124264be4776b2d210efc2');
INSERT INTO "params" VALUES('config.backend','gloo','ac59603f50124264be4776b2d210efc2');
INSERT INTO "params" VALUES('config.optimizer','adamw','ac59603f50124264be4776b2d210efc2');
INSERT INTO "params" VALUES('config.attention_kernel','flash','ac59603f50124264be4776b2d210efc2');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','ac59603f50124264be4776b2d210efc2');
INSERT INTO "params" VALUES('env.host','host','ac59603f50124264be4776b2d210efc2');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','ac59603f50124264be4776b2d210efc2');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 25, model 17)','ac59603f50124264be4776b2d210efc2');
INSERT INTO "params" VALUES('env.cpu_cores','2','ac59603f50124264be4776b2d210efc2');
INSERT INTO "params" VALUES('env.ram_mib','24103','ac59603f50124264be4776b2d210efc2');
INSERT INTO "params" VALUES('env.python','3.11.7','ac59603f50124264be4776b2d210efc2');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','ac59603f50124264be4776b2d210efc2');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','ac59603f50124264be4776b2d210efc2');
INSERT INTO "params" VALUES('env.transformers','5.27.1','ac59603f50124264be4776b2d210efc2');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','ac59603f50124264be4776b2d210efc2');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','ac59603f50124264be4776b2d210efc2');
INSERT INTO "params" VALUES('env.torchao','0.18.0','ac59603f50124264be4776b2d210efc2');
INSERT INTO "params" VALUES('env.numpy','2.4.6','ac59603f50124264be4776b2d210efc2');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','ac59603f50124264be4776b2d210efc2');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','ac59603f50124264be4776b2d210efc2');
INSERT INTO "params" VALUES('env.kernels','0.19.3','ac59603f50124264be4776b2d210efc2');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','ac59603f50124264be4776b2d210efc2');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','ac59603f50124264be4776b2d210efc2');
INSERT INTO "params" VALUES('env.threads','1','ac59603f50124264be4776b2d210efc2');
INSERT INTO "params" VALUES('env.probe','cpu-1','ac59603f50124264be4776b2d210efc2');
INSERT INTO "params" VALUES('env.threads.openmp','1','ac59603f50124264be4776b2d210efc2');
INSERT INTO "params" VALUES('env.threads.blas','1','ac59603f50124264be4776b2d210efc2');
INSERT INTO "params" VALUES('env.threads.tokenizers','1','ac59603f50124264be4776b2d210efc2');
INSERT INTO "params" VALUES('config.amp','none','ab1269f4193a499794c99123bcbf476d');
INSERT INTO "params" VALUES('config.attention_kernel','flash','ab1269f4193a499794c99123bcbf476d');
INSERT INTO "params" VALUES('config.attn_implementation','sdpa','ab1269f4193a499794c99123bcbf476d');
INSERT INTO "params" VALUES('config.batch_size','1','ab1269f4193a499794c99123bcbf476d');
INSERT INTO "params" VALUES('config.data_source','random tokens','ab1269f4193a499794c99123bcbf476d');
INSERT INTO "params" VALUES('config.device','cpu','ab1269f4193a499794c99123bcbf476d');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','ab1269f4193a499794c99123bcbf476d');
INSERT INTO "params" VALUES('config.enable_profiler','false','ab1269f4193a499794c99123bcbf476d');
INSERT INTO "params" VALUES('config.find_max_batch','false','ab1269f4193a499794c99123bcbf476d');
INSERT INTO "params" VALUES('config.git_ref','.','ab1269f4193a499794c99123bcbf476d');
INSERT INTO "params" VALUES('config.grad_accum','1','ab1269f4193a499794c99123bcbf476d');
INSERT INTO "params" VALUES('config.grad_checkpointing','false','ab1269f4193a499794c99123bcbf476d');
INSERT INTO "params" VALUES('config.lora','4','ab1269f4193a499794c99123bcbf476d');
INSERT INTO "params" VALUES('config.lora_modules','all-linear','ab1269f4193a499794c99123bcbf476d');
INSERT INTO "params" VALUES('config.no_weights','false','ab1269f4193a499794c99123bcbf476d');
INSERT INTO "params" VALUES('config.optimizer','adamw','ab1269f4193a499794c99123bcbf476d');
INSERT INTO "params" VALUES('config.predict','false','ab1269f4193a499794c99123bcbf476d');
INSERT INTO "params" VALUES('config.quant','none','ab1269f4193a499794c99123bcbf476d');
INSERT INTO "params" VALUES('config.samples','2','ab1269f4193a499794c99123bcbf476d');
INSERT INTO "params" VALUES('config.seed','0','ab1269f4193a499794c99123bcbf476d');
INSERT INTO "params" VALUES('config.seq_length','16','ab1269f4193a499794c99123bcbf476d');
INSERT INTO "params" VALUES('config.size','tiny','ab1269f4193a499794c99123bcbf476d');
INSERT INTO "params" VALUES('config.threads','1','ab1269f4193a499794c99123bcbf476d');
INSERT INTO "params" VALUES('config.timeout','600','ab1269f4193a499794c99123bcbf476d');
INSERT INTO "params" VALUES('config.trust_remote_code','false','ab1269f4193a499794c99123bcbf476d');
INSERT INTO "params" VALUES('config.warmup','1','ab1269f4193a499794c99123bcbf476d');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','ab1269f4193a499794c99123bcbf476d');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','ab1269f4193a499794c99123bcbf476d');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','ab1269f4193a499794c99123bcbf476d');
INSERT INTO "params" VALUES('env.cpu_cores','2','ab1269f4193a499794c99123bcbf476d');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 25, model 17)','ab1269f4193a499794c99123bcbf476d');
INSERT INTO "params" VALUES('env.host','host','ab1269f4193a499794c99123bcbf476d');
INSERT INTO "params" VALUES('env.kernels','0.19.3','ab1269f4193a499794c99123bcbf476d');
INSERT INTO "params" VALUES('env.numpy','2.4.6','ab1269f4193a499794c99123bcbf476d');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','ab1269f4193a499794c99123bcbf476d');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','ab1269f4193a499794c99123bcbf476d');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','ab1269f4193a499794c99123bcbf476d');
INSERT INTO "params" VALUES('env.probe','cpu-1','ab1269f4193a499794c99123bcbf476d');
INSERT INTO "params" VALUES('env.python','3.11.7','ab1269f4193a499794c99123bcbf476d');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','ab1269f4193a499794c99123bcbf476d');
INSERT INTO "params" VALUES('env.ram_mib','24103','ab1269f4193a499794c99123bcbf476d');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','ab1269f4193a499794c99123bcbf476d');
INSERT INTO "params" VALUES('env.threads','1','ab1269f4193a499794c99123bcbf476d');
INSERT INTO "params" VALUES('env.threads.blas','1','ab1269f4193a499794c99123bcbf476d');
INSERT INTO "params" VALUES('env.threads.openmp','1','ab1269f4193a499794c99123bcbf476d');
INSERT INTO "params" VALUES('env.threads.tokenizers','1','ab1269f4193a499794c99123bcbf476d');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','ab1269f4193a499794c99123bcbf476d');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','ab1269f4193a499794c99123bcbf476d');
INSERT INTO "params" VALUES('env.torchao','0.18.0','ab1269f4193a499794c99123bcbf476d');
INSERT INTO "params" VALUES('env.transformers','5.27.1','ab1269f4193a499794c99123bcbf476d');
INSERT INTO "params" VALUES('config.model_type','linear','4a3e74aee12048db89cf5d4d7c9749c3');
INSERT INTO "params" VALUES('config.shapes','1x64x64,16x64x64','4a3e74aee12048db89cf5d4d7c9749c3');
INSERT INTO "params" VALUES('config.quant','none','4a3e74aee12048db89cf5d4d7c9749c3');
INSERT INTO "params" VALUES('config.sparsity','none','4a3e74aee12048db89cf5d4d7c9749c3');
INSERT INTO "params" VALUES('config.dtype','bfloat16','4a3e74aee12048db89cf5d4d7c9749c3');
INSERT INTO "params" VALUES('config.compile','false','4a3e74aee12048db89cf5d4d7c9749c3');
INSERT INTO "params" VALUES('config.device','cpu','4a3e74aee12048db89cf5d4d7c9749c3');
INSERT INTO "params" VALUES('config.threads','1','4a3e74aee12048db89cf5d4d7c9749c3');
INSERT INTO "params" VALUES('config.samples','2','4a3e74aee12048db89cf5d4d7c9749c3');
INSERT INTO "params" VALUES('config.warmup','1','4a3e74aee12048db89cf5d4d7c9749c3');
INSERT INTO "params" VALUES('config.seed','0','4a3e74aee12048db89cf5d4d7c9749c3');
INSERT INTO "params" VALUES('config.timeout','600','4a3e74aee12048db89cf5d4d7c9749c3');
INSERT INTO "params" VALUES('config.enable_profiler','false','4a3e74aee12048db89cf5d4d7c9749c3');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','4a3e74aee12048db89cf5d4d7c9749c3');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','4a3e74aee12048db89cf5d4d7c9749c3');
INSERT INTO "params" VALUES('env.host','host','4a3e74aee12048db89cf5d4d7c9749c3');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','4a3e74aee12048db89cf5d4d7c9749c3');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 25, model 17)','4a3e74aee12048db89cf5d4d7c9749c3');
INSERT INTO "params" VALUES('env.cpu_cores','2','4a3e74aee12048db89cf5d4d7c9749c3');
INSERT INTO "params" VALUES('env.ram_mib','24103','4a3e74aee12048db89cf5d4d7c9749c3');
INSERT INTO "params" VALUES('env.python','3.11.7','4a3e74aee12048db89cf5d4d7c9749c3');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','4a3e74aee12048db89cf5d4d7c9749c3');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','4a3e74aee12048db89cf5d4d7c9749c3');
INSERT INTO "params" VALUES('env.transformers','5.27.1','4a3e74aee12048db89cf5d4d7c9749c3');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','4a3e74aee12048db89cf5d4d7c9749c3');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','4a3e74aee12048db89cf5d4d7c9749c3');
INSERT INTO "params" VALUES('env.torchao','0.18.0','4a3e74aee12048db89cf5d4d7c9749c3');
INSERT INTO "params" VALUES('env.numpy','2.4.6','4a3e74aee12048db89cf5d4d7c9749c3');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','4a3e74aee12048db89cf5d4d7c9749c3');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','4a3e74aee12048db89cf5d4d7c9749c3');
INSERT INTO "params" VALUES('env.kernels','0.19.3','4a3e74aee12048db89cf5d4d7c9749c3');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','4a3e74aee12048db89cf5d4d7c9749c3');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','4a3e74aee12048db89cf5d4d7c9749c3');
INSERT INTO "params" VALUES('env.threads','1','4a3e74aee12048db89cf5d4d7c9749c3');
INSERT INTO "params" VALUES('env.probe','cpu-1','4a3e74aee12048db89cf5d4d7c9749c3');
INSERT INTO "params" VALUES('env.threads.openmp','1','4a3e74aee12048db89cf5d4d7c9749c3');
INSERT INTO "params" VALUES('env.threads.blas','1','4a3e74aee12048db89cf5d4d7c9749c3');
INSERT INTO "params" VALUES('config.model_type','linear','286fb315e5f0491c92b323e094fa53e4');
INSERT INTO "params" VALUES('config.shapes','1x64x64,16x64x64','286fb315e5f0491c92b323e094fa53e4');
INSERT INTO "params" VALUES('config.quant','int8wo','286fb315e5f0491c92b323e094fa53e4');
INSERT INTO "params" VALUES('config.sparsity','none','286fb315e5f0491c92b323e094fa53e4');
INSERT INTO "params" VALUES('config.dtype','bfloat16','286fb315e5f0491c92b323e094fa53e4');
INSERT INTO "params" VALUES('config.compile','false','286fb315e5f0491c92b323e094fa53e4');
INSERT INTO "params" VALUES('config.device','cpu','286fb315e5f0491c92b323e094fa53e4');
INSERT INTO "params" VALUES('config.threads','1','286fb315e5f0491c92b323e094fa53e4');
INSERT INTO "params" VALUES('config.samples','2','286fb315e5f0491c92b323e094fa53e4');
INSERT INTO "params" VALUES('config.warmup','1','286fb315e5f0491c92b323e094fa53e4');
INSERT INTO "params" VALUES('config.seed','0','286fb315e5f0491c92b323e094fa53e4');
INSERT INTO "params" VALUES('config.timeout','600','286fb315e5f0491c92b323e094fa53e4');
INSERT INTO "params" VALUES('config.enable_profiler','false','286fb315e5f0491c92b323e094fa53e4');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','286fb315e5f0491c92b323e094fa53e4');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','286fb315e5f0491c92b323e094fa53e4');
INSERT INTO "params" VALUES('env.host','host','286fb315e5f0491c92b323e094fa53e4');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','286fb315e5f0491c92b323e094fa53e4');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 25, model 17)','286fb315e5f0491c92b323e094fa53e4');
INSERT INTO "params" VALUES('env.cpu_cores','2','286fb315e5f0491c92b323e094fa53e4');
INSERT INTO "params" VALUES('env.ram_mib','24103','286fb315e5f0491c92b323e094fa53e4');
INSERT INTO "params" VALUES('env.python','3.11.7','286fb315e5f0491c92b323e094fa53e4');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','286fb315e5f0491c92b323e094fa53e4');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','286fb315e5f0491c92b323e094fa53e4');
INSERT INTO "params" VALUES('env.transformers','5.27.1','286fb315e5f0491c92b323e094fa53e4');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','286fb315e5f0491c92b323e094fa53e4');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','286fb315e5f0491c92b323e094fa53e4');
INSERT INTO "params" VALUES('env.torchao','0.18.0','286fb315e5f0491c92b323e094fa53e4');
INSERT INTO "params" VALUES('env.numpy','2.4.6','286fb315e5f0491c92b323e094fa53e4');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','286fb315e5f0491c92b323e094fa53e4');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','286fb315e5f0491c92b323e094fa53e4');
INSERT INTO "params" VALUES('env.kernels','0.19.3','286fb315e5f0491c92b323e094fa53e4');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','286fb315e5f0491c92b323e094fa53e4');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','286fb315e5f0491c92b323e094fa53e4');
INSERT INTO "params" VALUES('env.threads','1','286fb315e5f0491c92b323e094fa53e4');
INSERT INTO "params" VALUES('env.probe','cpu-1','286fb315e5f0491c92b323e094fa53e4');
INSERT INTO "params" VALUES('env.threads.openmp','1','286fb315e5f0491c92b323e094fa53e4');
INSERT INTO "params" VALUES('env.threads.blas','1','286fb315e5f0491c92b323e094fa53e4');
INSERT INTO "params" VALUES('config.compile','false','0fd7c80928564131a3f369a6eeb5816a');
INSERT INTO "params" VALUES('config.device','cpu','0fd7c80928564131a3f369a6eeb5816a');
INSERT INTO "params" VALUES('config.dtype','bfloat16','0fd7c80928564131a3f369a6eeb5816a');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','0fd7c80928564131a3f369a6eeb5816a');
INSERT INTO "params" VALUES('config.enable_profiler','false','0fd7c80928564131a3f369a6eeb5816a');
INSERT INTO "params" VALUES('config.model_type','linear','0fd7c80928564131a3f369a6eeb5816a');
INSERT INTO "params" VALUES('config.samples','2','0fd7c80928564131a3f369a6eeb5816a');
INSERT INTO "params" VALUES('config.seed','0','0fd7c80928564131a3f369a6eeb5816a');
INSERT INTO "params" VALUES('config.shapes','1x64x64,16x64x64','0fd7c80928564131a3f369a6eeb5816a');
INSERT INTO "params" VALUES('config.sparsity','none','0fd7c80928564131a3f369a6eeb5816a');
INSERT INTO "params" VALUES('config.threads','1','0fd7c80928564131a3f369a6eeb5816a');
INSERT INTO "params" VALUES('config.timeout','600','0fd7c80928564131a3f369a6eeb5816a');
INSERT INTO "params" VALUES('config.warmup','1','0fd7c80928564131a3f369a6eeb5816a');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','0fd7c80928564131a3f369a6eeb5816a');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','0fd7c80928564131a3f369a6eeb5816a');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','0fd7c80928564131a3f369a6eeb5816a');
INSERT INTO "params" VALUES('env.cpu_cores','2','0fd7c80928564131a3f369a6eeb5816a');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 25, model 17)','0fd7c80928564131a3f369a6eeb5816a');
INSERT INTO "params" VALUES('env.host','host','0fd7c80928564131a3f369a6eeb5816a');
INSERT INTO "params" VALUES('env.kernels','0.19.3','0fd7c80928564131a3f369a6eeb5816a');
INSERT INTO "params" VALUES('env.numpy','2.4.6','0fd7c80928564131a3f369a6eeb5816a');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','0fd7c80928564131a3f369a6eeb5816a');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','0fd7c80928564131a3f369a6eeb5816a');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','0fd7c80928564131a3f369a6eeb5816a');
INSERT INTO "params" VALUES('env.probe','cpu-1','0fd7c80928564131a3f369a6eeb5816a');
INSERT INTO "params" VALUES('env.python','3.11.7','0fd7c80928564131a3f369a6eeb5816a');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','0fd7c80928564131a3f369a6eeb5816a');
INSERT INTO "params" VALUES('env.ram_mib','24103','0fd7c80928564131a3f369a6eeb5816a');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','0fd7c80928564131a3f369a6eeb5816a');
INSERT INTO "params" VALUES('env.threads','1','0fd7c80928564131a3f369a6eeb5816a');
INSERT INTO "params" VALUES('env.threads.blas','1','0fd7c80928564131a3f369a6eeb5816a');
INSERT INTO "params" VALUES('env.threads.openmp','1','0fd7c80928564131a3f369a6eeb5816a');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','0fd7c80928564131a3f369a6eeb5816a');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','0fd7c80928564131a3f369a6eeb5816a');
INSERT INTO "params" VALUES('env.torchao','0.18.0','0fd7c80928564131a3f369a6eeb5816a');
INSERT INTO "params" VALUES('env.transformers','5.27.1','0fd7c80928564131a3f369a6eeb5816a');
INSERT INTO "params" VALUES('config.no_weights','false','8d74baed85214613952e429828fea52c');
INSERT INTO "params" VALUES('config.trust_remote_code','false','8d74baed85214613952e429828fea52c');
INSERT INTO "params" VALUES('config.target','{folder}/examples/training.py:build','8d74baed85214613952e429828fea52c');
INSERT INTO "params" VALUES('config.git_ref','.','8d74baed85214613952e429828fea52c');
INSERT INTO "params" VALUES('config.mode','train','8d74baed85214613952e429828fea52c');
INSERT INTO "params" VALUES('config.quant','none','8d74baed85214613952e429828fea52c');
INSERT INTO "params" VALUES('config.attn_implementation','auto','8d74baed85214613952e429828fea52c');
INSERT INTO "params" VALUES('config.compile','false','8d74baed85214613952e429828fea52c');
INSERT INTO "params" VALUES('config.num_iters','5','8d74baed85214613952e429828fea52c');
INSERT INTO "params" VALUES('config.stacks','true','8d74baed85214613952e429828fea52c');
INSERT INTO "params" VALUES('config.device','cpu','8d74baed85214613952e429828fea52c');
INSERT INTO "params" VALUES('config.threads','1','8d74baed85214613952e429828fea52c');
INSERT INTO "params" VALUES('config.samples','2','8d74baed85214613952e429828fea52c');
INSERT INTO "params" VALUES('config.warmup','1','8d74baed85214613952e429828fea52c');
INSERT INTO "params" VALUES('config.seed','0','8d74baed85214613952e429828fea52c');
INSERT INTO "params" VALUES('config.timeout','600','8d74baed85214613952e429828fea52c');
INSERT INTO "params" VALUES('config.enable_profiler','true','8d74baed85214613952e429828fea52c');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','8d74baed85214613952e429828fea52c');
INSERT INTO "params" VALUES('config.target_sha256','1a56af444e3c7b35dbe52cdff5fcad01081f764e419786fbfebdffc7896aa5c1','8d74baed85214613952e429828fea52c');
INSERT INTO "params" VALUES('config.dtype','float32','8d74baed85214613952e429828fea52c');
INSERT INTO "params" VALUES('config.code_hash','5bd51195031e3adc','8d74baed85214613952e429828fea52c');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','8d74baed85214613952e429828fea52c');
INSERT INTO "params" VALUES('env.host','host','8d74baed85214613952e429828fea52c');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','8d74baed85214613952e429828fea52c');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 25, model 17)','8d74baed85214613952e429828fea52c');
INSERT INTO "params" VALUES('env.cpu_cores','2','8d74baed85214613952e429828fea52c');
INSERT INTO "params" VALUES('env.ram_mib','24103','8d74baed85214613952e429828fea52c');
INSERT INTO "params" VALUES('env.python','3.11.7','8d74baed85214613952e429828fea52c');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','8d74baed85214613952e429828fea52c');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','8d74baed85214613952e429828fea52c');
INSERT INTO "params" VALUES('env.transformers','5.27.1','8d74baed85214613952e429828fea52c');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','8d74baed85214613952e429828fea52c');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','8d74baed85214613952e429828fea52c');
INSERT INTO "params" VALUES('env.torchao','0.18.0','8d74baed85214613952e429828fea52c');
INSERT INTO "params" VALUES('env.numpy','2.4.6','8d74baed85214613952e429828fea52c');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','8d74baed85214613952e429828fea52c');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','8d74baed85214613952e429828fea52c');
INSERT INTO "params" VALUES('env.kernels','0.19.3','8d74baed85214613952e429828fea52c');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','8d74baed85214613952e429828fea52c');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','8d74baed85214613952e429828fea52c');
INSERT INTO "params" VALUES('env.threads','1','8d74baed85214613952e429828fea52c');
INSERT INTO "params" VALUES('env.probe','cpu-1','8d74baed85214613952e429828fea52c');
INSERT INTO "params" VALUES('env.threads.openmp','1','8d74baed85214613952e429828fea52c');
INSERT INTO "params" VALUES('env.threads.blas','1','8d74baed85214613952e429828fea52c');
INSERT INTO "params" VALUES('config.no_weights','false','62eae3695dde468e9b34f22049802dd7');
INSERT INTO "params" VALUES('config.trust_remote_code','false','62eae3695dde468e9b34f22049802dd7');
INSERT INTO "params" VALUES('config.target','{folder}/examples/training.py:build','62eae3695dde468e9b34f22049802dd7');
INSERT INTO "params" VALUES('config.git_ref','.','62eae3695dde468e9b34f22049802dd7');
INSERT INTO "params" VALUES('config.mode','inference','62eae3695dde468e9b34f22049802dd7');
INSERT INTO "params" VALUES('config.quant','none','62eae3695dde468e9b34f22049802dd7');
INSERT INTO "params" VALUES('config.attn_implementation','auto','62eae3695dde468e9b34f22049802dd7');
INSERT INTO "params" VALUES('config.compile','false','62eae3695dde468e9b34f22049802dd7');
INSERT INTO "params" VALUES('config.num_iters','5','62eae3695dde468e9b34f22049802dd7');
INSERT INTO "params" VALUES('config.stacks','true','62eae3695dde468e9b34f22049802dd7');
INSERT INTO "params" VALUES('config.device','cpu','62eae3695dde468e9b34f22049802dd7');
INSERT INTO "params" VALUES('config.threads','1','62eae3695dde468e9b34f22049802dd7');
INSERT INTO "params" VALUES('config.samples','2','62eae3695dde468e9b34f22049802dd7');
INSERT INTO "params" VALUES('config.warmup','1','62eae3695dde468e9b34f22049802dd7');
INSERT INTO "params" VALUES('config.seed','0','62eae3695dde468e9b34f22049802dd7');
INSERT INTO "params" VALUES('config.timeout','600','62eae3695dde468e9b34f22049802dd7');
INSERT INTO "params" VALUES('config.enable_profiler','true','62eae3695dde468e9b34f22049802dd7');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','62eae3695dde468e9b34f22049802dd7');
INSERT INTO "params" VALUES('config.target_sha256','1a56af444e3c7b35dbe52cdff5fcad01081f764e419786fbfebdffc7896aa5c1','62eae3695dde468e9b34f22049802dd7');
INSERT INTO "params" VALUES('config.dtype','float32','62eae3695dde468e9b34f22049802dd7');
INSERT INTO "params" VALUES('config.code_hash','5bd51195031e3adc','62eae3695dde468e9b34f22049802dd7');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','62eae3695dde468e9b34f22049802dd7');
INSERT INTO "params" VALUES('env.host','host','62eae3695dde468e9b34f22049802dd7');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','62eae3695dde468e9b34f22049802dd7');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 25, model 17)','62eae3695dde468e9b34f22049802dd7');
INSERT INTO "params" VALUES('env.cpu_cores','2','62eae3695dde468e9b34f22049802dd7');
INSERT INTO "params" VALUES('env.ram_mib','24103','62eae3695dde468e9b34f22049802dd7');
INSERT INTO "params" VALUES('env.python','3.11.7','62eae3695dde468e9b34f22049802dd7');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','62eae3695dde468e9b34f22049802dd7');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','62eae3695dde468e9b34f22049802dd7');
INSERT INTO "params" VALUES('env.transformers','5.27.1','62eae3695dde468e9b34f22049802dd7');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','62eae3695dde468e9b34f22049802dd7');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','62eae3695dde468e9b34f22049802dd7');
INSERT INTO "params" VALUES('env.torchao','0.18.0','62eae3695dde468e9b34f22049802dd7');
INSERT INTO "params" VALUES('env.numpy','2.4.6','62eae3695dde468e9b34f22049802dd7');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','62eae3695dde468e9b34f22049802dd7');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','62eae3695dde468e9b34f22049802dd7');
INSERT INTO "params" VALUES('env.kernels','0.19.3','62eae3695dde468e9b34f22049802dd7');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','62eae3695dde468e9b34f22049802dd7');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','62eae3695dde468e9b34f22049802dd7');
INSERT INTO "params" VALUES('env.threads','1','62eae3695dde468e9b34f22049802dd7');
INSERT INTO "params" VALUES('env.probe','cpu-1','62eae3695dde468e9b34f22049802dd7');
INSERT INTO "params" VALUES('env.threads.openmp','1','62eae3695dde468e9b34f22049802dd7');
INSERT INTO "params" VALUES('env.threads.blas','1','62eae3695dde468e9b34f22049802dd7');
INSERT INTO "params" VALUES('config.attn_implementation','auto','c655fde61aa44ef29f3242052b82fc29');
INSERT INTO "params" VALUES('config.code_hash','5bd51195031e3adc','c655fde61aa44ef29f3242052b82fc29');
INSERT INTO "params" VALUES('config.compile','false','c655fde61aa44ef29f3242052b82fc29');
INSERT INTO "params" VALUES('config.device','cpu','c655fde61aa44ef29f3242052b82fc29');
INSERT INTO "params" VALUES('config.dtype','float32','c655fde61aa44ef29f3242052b82fc29');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','c655fde61aa44ef29f3242052b82fc29');
INSERT INTO "params" VALUES('config.enable_profiler','true','c655fde61aa44ef29f3242052b82fc29');
INSERT INTO "params" VALUES('config.git_ref','.','c655fde61aa44ef29f3242052b82fc29');
INSERT INTO "params" VALUES('config.no_weights','false','c655fde61aa44ef29f3242052b82fc29');
INSERT INTO "params" VALUES('config.num_iters','5','c655fde61aa44ef29f3242052b82fc29');
INSERT INTO "params" VALUES('config.quant','none','c655fde61aa44ef29f3242052b82fc29');
INSERT INTO "params" VALUES('config.samples','2','c655fde61aa44ef29f3242052b82fc29');
INSERT INTO "params" VALUES('config.seed','0','c655fde61aa44ef29f3242052b82fc29');
INSERT INTO "params" VALUES('config.stacks','true','c655fde61aa44ef29f3242052b82fc29');
INSERT INTO "params" VALUES('config.target','{folder}/examples/training.py:build','c655fde61aa44ef29f3242052b82fc29');
INSERT INTO "params" VALUES('config.target_sha256','1a56af444e3c7b35dbe52cdff5fcad01081f764e419786fbfebdffc7896aa5c1','c655fde61aa44ef29f3242052b82fc29');
INSERT INTO "params" VALUES('config.threads','1','c655fde61aa44ef29f3242052b82fc29');
INSERT INTO "params" VALUES('config.timeout','600','c655fde61aa44ef29f3242052b82fc29');
INSERT INTO "params" VALUES('config.trust_remote_code','false','c655fde61aa44ef29f3242052b82fc29');
INSERT INTO "params" VALUES('config.warmup','1','c655fde61aa44ef29f3242052b82fc29');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','c655fde61aa44ef29f3242052b82fc29');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','c655fde61aa44ef29f3242052b82fc29');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','c655fde61aa44ef29f3242052b82fc29');
INSERT INTO "params" VALUES('env.cpu_cores','2','c655fde61aa44ef29f3242052b82fc29');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 25, model 17)','c655fde61aa44ef29f3242052b82fc29');
INSERT INTO "params" VALUES('env.host','host','c655fde61aa44ef29f3242052b82fc29');
INSERT INTO "params" VALUES('env.kernels','0.19.3','c655fde61aa44ef29f3242052b82fc29');
INSERT INTO "params" VALUES('env.numpy','2.4.6','c655fde61aa44ef29f3242052b82fc29');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','c655fde61aa44ef29f3242052b82fc29');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','c655fde61aa44ef29f3242052b82fc29');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','c655fde61aa44ef29f3242052b82fc29');
INSERT INTO "params" VALUES('env.probe','cpu-1','c655fde61aa44ef29f3242052b82fc29');
INSERT INTO "params" VALUES('env.python','3.11.7','c655fde61aa44ef29f3242052b82fc29');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','c655fde61aa44ef29f3242052b82fc29');
INSERT INTO "params" VALUES('env.ram_mib','24103','c655fde61aa44ef29f3242052b82fc29');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','c655fde61aa44ef29f3242052b82fc29');
INSERT INTO "params" VALUES('env.threads','1','c655fde61aa44ef29f3242052b82fc29');
INSERT INTO "params" VALUES('env.threads.blas','1','c655fde61aa44ef29f3242052b82fc29');
INSERT INTO "params" VALUES('env.threads.openmp','1','c655fde61aa44ef29f3242052b82fc29');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','c655fde61aa44ef29f3242052b82fc29');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','c655fde61aa44ef29f3242052b82fc29');
INSERT INTO "params" VALUES('env.torchao','0.18.0','c655fde61aa44ef29f3242052b82fc29');
INSERT INTO "params" VALUES('env.transformers','5.27.1','c655fde61aa44ef29f3242052b82fc29');
INSERT INTO "params" VALUES('config.no_weights','false','673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "params" VALUES('config.trust_remote_code','false','673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "params" VALUES('config.target','{folder}/examples/training.py:build','673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "params" VALUES('config.git_ref','.','673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "params" VALUES('config.batch_size','8,16','673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "params" VALUES('config.optimizer','adamw','673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "params" VALUES('config.amp','none','673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "params" VALUES('config.grad_checkpointing','false','673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "params" VALUES('config.grad_accum','1','673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "params" VALUES('config.lora','0','673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "params" VALUES('config.quant','none','673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "params" VALUES('config.ranks','1','673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "params" VALUES('config.attn_implementation','auto','673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "params" VALUES('config.epochs','3','673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "params" VALUES('config.find_max_batch','false','673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "params" VALUES('config.predict','false','673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "params" VALUES('config.device','cpu','673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "params" VALUES('config.threads','1','673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "params" VALUES('config.samples','2','673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "params" VALUES('config.warmup','1','673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "params" VALUES('config.seed','0','673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "params" VALUES('config.timeout','600','673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "params" VALUES('config.enable_profiler','false','673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "params" VALUES('config.target_sha256','1a56af444e3c7b35dbe52cdff5fcad01081f764e419786fbfebdffc7896aa5c1','673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "params" VALUES('config.data_source','the target''s loader','673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "params" VALUES('config.code_hash','5bd51195031e3adc','673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "params" VALUES('env.host','host','673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 25, model 17)','673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "params" VALUES('env.cpu_cores','2','673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "params" VALUES('env.ram_mib','24103','673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "params" VALUES('env.python','3.11.7','673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "params" VALUES('env.transformers','5.27.1','673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "params" VALUES('env.torchao','0.18.0','673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "params" VALUES('env.numpy','2.4.6','673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "params" VALUES('env.kernels','0.19.3','673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "params" VALUES('env.threads','1','673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "params" VALUES('env.probe','cpu-1','673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "params" VALUES('env.threads.openmp','1','673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "params" VALUES('env.threads.blas','1','673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "params" VALUES('config.no_weights','false','9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "params" VALUES('config.trust_remote_code','false','9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "params" VALUES('config.target','{folder}/examples/training.py:build','9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "params" VALUES('config.git_ref','.','9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "params" VALUES('config.batch_size','8,16','9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "params" VALUES('config.optimizer','sgd','9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "params" VALUES('config.amp','none','9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "params" VALUES('config.grad_checkpointing','false','9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "params" VALUES('config.grad_accum','1','9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "params" VALUES('config.lora','0','9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "params" VALUES('config.quant','none','9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "params" VALUES('config.ranks','1','9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "params" VALUES('config.attn_implementation','auto','9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "params" VALUES('config.epochs','3','9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "params" VALUES('config.find_max_batch','false','9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "params" VALUES('config.predict','false','9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "params" VALUES('config.device','cpu','9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "params" VALUES('config.threads','1','9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "params" VALUES('config.samples','2','9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "params" VALUES('config.warmup','1','9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "params" VALUES('config.seed','0','9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "params" VALUES('config.timeout','600','9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "params" VALUES('config.enable_profiler','false','9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "params" VALUES('config.target_sha256','1a56af444e3c7b35dbe52cdff5fcad01081f764e419786fbfebdffc7896aa5c1','9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "params" VALUES('config.data_source','the target''s loader','9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "params" VALUES('config.code_hash','5bd51195031e3adc','9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "params" VALUES('env.host','host','9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 25, model 17)','9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "params" VALUES('env.cpu_cores','2','9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "params" VALUES('env.ram_mib','24103','9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "params" VALUES('env.python','3.11.7','9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "params" VALUES('env.transformers','5.27.1','9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "params" VALUES('env.torchao','0.18.0','9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "params" VALUES('env.numpy','2.4.6','9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "params" VALUES('env.kernels','0.19.3','9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "params" VALUES('env.threads','1','9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "params" VALUES('env.probe','cpu-1','9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "params" VALUES('env.threads.openmp','1','9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "params" VALUES('env.threads.blas','1','9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "params" VALUES('config.amp','none','24c051dba961465c97fcd8f7ee411455');
INSERT INTO "params" VALUES('config.attn_implementation','auto','24c051dba961465c97fcd8f7ee411455');
INSERT INTO "params" VALUES('config.batch_size','8,16','24c051dba961465c97fcd8f7ee411455');
INSERT INTO "params" VALUES('config.code_hash','5bd51195031e3adc','24c051dba961465c97fcd8f7ee411455');
INSERT INTO "params" VALUES('config.data_source','the target''s loader','24c051dba961465c97fcd8f7ee411455');
INSERT INTO "params" VALUES('config.device','cpu','24c051dba961465c97fcd8f7ee411455');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','24c051dba961465c97fcd8f7ee411455');
INSERT INTO "params" VALUES('config.enable_profiler','false','24c051dba961465c97fcd8f7ee411455');
INSERT INTO "params" VALUES('config.epochs','3','24c051dba961465c97fcd8f7ee411455');
INSERT INTO "params" VALUES('config.find_max_batch','false','24c051dba961465c97fcd8f7ee411455');
INSERT INTO "params" VALUES('config.git_ref','.','24c051dba961465c97fcd8f7ee411455');
INSERT INTO "params" VALUES('config.grad_accum','1','24c051dba961465c97fcd8f7ee411455');
INSERT INTO "params" VALUES('config.grad_checkpointing','false','24c051dba961465c97fcd8f7ee411455');
INSERT INTO "params" VALUES('config.lora','0','24c051dba961465c97fcd8f7ee411455');
INSERT INTO "params" VALUES('config.no_weights','false','24c051dba961465c97fcd8f7ee411455');
INSERT INTO "params" VALUES('config.predict','false','24c051dba961465c97fcd8f7ee411455');
INSERT INTO "params" VALUES('config.quant','none','24c051dba961465c97fcd8f7ee411455');
INSERT INTO "params" VALUES('config.ranks','1','24c051dba961465c97fcd8f7ee411455');
INSERT INTO "params" VALUES('config.samples','2','24c051dba961465c97fcd8f7ee411455');
INSERT INTO "params" VALUES('config.seed','0','24c051dba961465c97fcd8f7ee411455');
INSERT INTO "params" VALUES('config.target','{folder}/examples/training.py:build','24c051dba961465c97fcd8f7ee411455');
INSERT INTO "params" VALUES('config.target_sha256','1a56af444e3c7b35dbe52cdff5fcad01081f764e419786fbfebdffc7896aa5c1','24c051dba961465c97fcd8f7ee411455');
INSERT INTO "params" VALUES('config.threads','1','24c051dba961465c97fcd8f7ee411455');
INSERT INTO "params" VALUES('config.timeout','600','24c051dba961465c97fcd8f7ee411455');
INSERT INTO "params" VALUES('config.trust_remote_code','false','24c051dba961465c97fcd8f7ee411455');
INSERT INTO "params" VALUES('config.warmup','1','24c051dba961465c97fcd8f7ee411455');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','24c051dba961465c97fcd8f7ee411455');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','24c051dba961465c97fcd8f7ee411455');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','24c051dba961465c97fcd8f7ee411455');
INSERT INTO "params" VALUES('env.cpu_cores','2','24c051dba961465c97fcd8f7ee411455');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 25, model 17)','24c051dba961465c97fcd8f7ee411455');
INSERT INTO "params" VALUES('env.host','host','24c051dba961465c97fcd8f7ee411455');
INSERT INTO "params" VALUES('env.kernels','0.19.3','24c051dba961465c97fcd8f7ee411455');
INSERT INTO "params" VALUES('env.numpy','2.4.6','24c051dba961465c97fcd8f7ee411455');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','24c051dba961465c97fcd8f7ee411455');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','24c051dba961465c97fcd8f7ee411455');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','24c051dba961465c97fcd8f7ee411455');
INSERT INTO "params" VALUES('env.probe','cpu-1','24c051dba961465c97fcd8f7ee411455');
INSERT INTO "params" VALUES('env.python','3.11.7','24c051dba961465c97fcd8f7ee411455');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','24c051dba961465c97fcd8f7ee411455');
INSERT INTO "params" VALUES('env.ram_mib','24103','24c051dba961465c97fcd8f7ee411455');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','24c051dba961465c97fcd8f7ee411455');
INSERT INTO "params" VALUES('env.threads','1','24c051dba961465c97fcd8f7ee411455');
INSERT INTO "params" VALUES('env.threads.blas','1','24c051dba961465c97fcd8f7ee411455');
INSERT INTO "params" VALUES('env.threads.openmp','1','24c051dba961465c97fcd8f7ee411455');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','24c051dba961465c97fcd8f7ee411455');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','24c051dba961465c97fcd8f7ee411455');
INSERT INTO "params" VALUES('env.torchao','0.18.0','24c051dba961465c97fcd8f7ee411455');
INSERT INTO "params" VALUES('env.transformers','5.27.1','24c051dba961465c97fcd8f7ee411455');
INSERT INTO "params" VALUES('config.max_chunks','9','55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "params" VALUES('config.chunk_seconds','1.0','55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "params" VALUES('config.schedule','LLS','55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "params" VALUES('config.target','{folder}/examples/backend.py:build','55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "params" VALUES('config.git_ref','.','55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "params" VALUES('config.trust_remote_code','false','55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "params" VALUES('config.quant','none','55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "params" VALUES('config.attn_implementation','auto','55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "params" VALUES('config.compile','false','55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "params" VALUES('config.device','cpu','55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "params" VALUES('config.threads','1','55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "params" VALUES('config.warmup','3','55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "params" VALUES('config.seed','0','55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "params" VALUES('config.timeout','600','55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "params" VALUES('config.enable_profiler','false','55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "params" VALUES('config.target_sha256','3fb80f684a6ccde285de7fea0d3bf681271e8605db7063ae1c1fda827e11f8ef','55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "params" VALUES('config.decided_by','the schedule','55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "params" VALUES('config.videos_sha256','b4ca85d59d93f7a9','55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "params" VALUES('config.code_hash','7c0152d3f4ab594b','55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "params" VALUES('env.host','host','55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 25, model 17)','55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "params" VALUES('env.cpu_cores','2','55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "params" VALUES('env.ram_mib','24103','55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "params" VALUES('env.python','3.11.7','55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "params" VALUES('env.transformers','5.27.1','55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "params" VALUES('env.torchao','0.18.0','55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "params" VALUES('env.numpy','2.4.6','55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "params" VALUES('env.kernels','0.19.3','55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "params" VALUES('env.threads','1','55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "params" VALUES('env.probe','cpu-1','55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "params" VALUES('env.threads.openmp','1','55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "params" VALUES('env.threads.blas','1','55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "params" VALUES('config.max_chunks','9','48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "params" VALUES('config.chunk_seconds','1.0','48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "params" VALUES('config.schedule','LLS','48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "params" VALUES('config.target','{folder}/examples/backend.py:build','48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "params" VALUES('config.git_ref','.','48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "params" VALUES('config.trust_remote_code','false','48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "params" VALUES('config.quant','none','48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "params" VALUES('config.attn_implementation','auto','48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "params" VALUES('config.compile','false','48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "params" VALUES('config.device','cpu','48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "params" VALUES('config.threads','2','48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "params" VALUES('config.warmup','3','48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "params" VALUES('config.seed','0','48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "params" VALUES('config.timeout','600','48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "params" VALUES('config.enable_profiler','false','48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "params" VALUES('config.target_sha256','3fb80f684a6ccde285de7fea0d3bf681271e8605db7063ae1c1fda827e11f8ef','48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "params" VALUES('config.decided_by','the schedule','48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "params" VALUES('config.videos_sha256','b4ca85d59d93f7a9','48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "params" VALUES('config.code_hash','7c0152d3f4ab594b','48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "params" VALUES('env.host','host','48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 25, model 17)','48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "params" VALUES('env.cpu_cores','2','48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "params" VALUES('env.ram_mib','24103','48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "params" VALUES('env.python','3.11.7','48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "params" VALUES('env.transformers','5.27.1','48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "params" VALUES('env.torchao','0.18.0','48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "params" VALUES('env.numpy','2.4.6','48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "params" VALUES('env.kernels','0.19.3','48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "params" VALUES('env.threads','2','48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "params" VALUES('env.probe','cpu-1','48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "params" VALUES('env.threads.openmp','2','48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "params" VALUES('env.threads.blas','2','48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "params" VALUES('config.attn_implementation','auto','ba05442f9de64a83a3ab3f1f5d989a88');
INSERT INTO "params" VALUES('config.chunk_seconds','1.0','ba05442f9de64a83a3ab3f1f5d989a88');
INSERT INTO "params" VALUES('config.code_hash','7c0152d3f4ab594b','ba05442f9de64a83a3ab3f1f5d989a88');
INSERT INTO "params" VALUES('config.compile','false','ba05442f9de64a83a3ab3f1f5d989a88');
INSERT INTO "params" VALUES('config.decided_by','the schedule','ba05442f9de64a83a3ab3f1f5d989a88');
INSERT INTO "params" VALUES('config.device','cpu','ba05442f9de64a83a3ab3f1f5d989a88');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','ba05442f9de64a83a3ab3f1f5d989a88');
INSERT INTO "params" VALUES('config.enable_profiler','false','ba05442f9de64a83a3ab3f1f5d989a88');
INSERT INTO "params" VALUES('config.git_ref','.','ba05442f9de64a83a3ab3f1f5d989a88');
INSERT INTO "params" VALUES('config.max_chunks','9','ba05442f9de64a83a3ab3f1f5d989a88');
INSERT INTO "params" VALUES('config.quant','none','ba05442f9de64a83a3ab3f1f5d989a88');
INSERT INTO "params" VALUES('config.schedule','LLS','ba05442f9de64a83a3ab3f1f5d989a88');
INSERT INTO "params" VALUES('config.seed','0','ba05442f9de64a83a3ab3f1f5d989a88');
INSERT INTO "params" VALUES('config.target','{folder}/examples/backend.py:build','ba05442f9de64a83a3ab3f1f5d989a88');
INSERT INTO "params" VALUES('config.target_sha256','3fb80f684a6ccde285de7fea0d3bf681271e8605db7063ae1c1fda827e11f8ef','ba05442f9de64a83a3ab3f1f5d989a88');
INSERT INTO "params" VALUES('config.timeout','600','ba05442f9de64a83a3ab3f1f5d989a88');
INSERT INTO "params" VALUES('config.trust_remote_code','false','ba05442f9de64a83a3ab3f1f5d989a88');
INSERT INTO "params" VALUES('config.videos_sha256','b4ca85d59d93f7a9','ba05442f9de64a83a3ab3f1f5d989a88');
INSERT INTO "params" VALUES('config.warmup','3','ba05442f9de64a83a3ab3f1f5d989a88');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','ba05442f9de64a83a3ab3f1f5d989a88');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','ba05442f9de64a83a3ab3f1f5d989a88');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','ba05442f9de64a83a3ab3f1f5d989a88');
INSERT INTO "params" VALUES('env.cpu_cores','2','ba05442f9de64a83a3ab3f1f5d989a88');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 25, model 17)','ba05442f9de64a83a3ab3f1f5d989a88');
INSERT INTO "params" VALUES('env.host','host','ba05442f9de64a83a3ab3f1f5d989a88');
INSERT INTO "params" VALUES('env.kernels','0.19.3','ba05442f9de64a83a3ab3f1f5d989a88');
INSERT INTO "params" VALUES('env.numpy','2.4.6','ba05442f9de64a83a3ab3f1f5d989a88');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','ba05442f9de64a83a3ab3f1f5d989a88');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','ba05442f9de64a83a3ab3f1f5d989a88');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','ba05442f9de64a83a3ab3f1f5d989a88');
INSERT INTO "params" VALUES('env.probe','cpu-1','ba05442f9de64a83a3ab3f1f5d989a88');
INSERT INTO "params" VALUES('env.python','3.11.7','ba05442f9de64a83a3ab3f1f5d989a88');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','ba05442f9de64a83a3ab3f1f5d989a88');
INSERT INTO "params" VALUES('env.ram_mib','24103','ba05442f9de64a83a3ab3f1f5d989a88');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','ba05442f9de64a83a3ab3f1f5d989a88');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','ba05442f9de64a83a3ab3f1f5d989a88');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','ba05442f9de64a83a3ab3f1f5d989a88');
INSERT INTO "params" VALUES('env.torchao','0.18.0','ba05442f9de64a83a3ab3f1f5d989a88');
INSERT INTO "params" VALUES('env.transformers','5.27.1','ba05442f9de64a83a3ab3f1f5d989a88');
INSERT INTO "params" VALUES('config.target','{folder}/sleeper.py:build','fe930dcb5b5342e3a11263b378810a53');
INSERT INTO "params" VALUES('config.git_ref','.','fe930dcb5b5342e3a11263b378810a53');
INSERT INTO "params" VALUES('config.check_output','true','fe930dcb5b5342e3a11263b378810a53');
INSERT INTO "params" VALUES('config.device','cpu','fe930dcb5b5342e3a11263b378810a53');
INSERT INTO "params" VALUES('config.threads','1','fe930dcb5b5342e3a11263b378810a53');
INSERT INTO "params" VALUES('config.samples','4','fe930dcb5b5342e3a11263b378810a53');
INSERT INTO "params" VALUES('config.warmup','2','fe930dcb5b5342e3a11263b378810a53');
INSERT INTO "params" VALUES('config.seed','0','fe930dcb5b5342e3a11263b378810a53');
INSERT INTO "params" VALUES('config.timeout','600','fe930dcb5b5342e3a11263b378810a53');
INSERT INTO "params" VALUES('config.enable_profiler','false','fe930dcb5b5342e3a11263b378810a53');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','fe930dcb5b5342e3a11263b378810a53');
INSERT INTO "params" VALUES('config.set.ms','36','fe930dcb5b5342e3a11263b378810a53');
INSERT INTO "params" VALUES('config.target_sha256','89fbdd635044699d72d08ea269d17a2abf9d2001f75cee5eb0ae90fc28d01b10','fe930dcb5b5342e3a11263b378810a53');
INSERT INTO "params" VALUES('config.code_hash','282d83d882e73745','fe930dcb5b5342e3a11263b378810a53');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','fe930dcb5b5342e3a11263b378810a53');
INSERT INTO "params" VALUES('env.host','host','fe930dcb5b5342e3a11263b378810a53');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','fe930dcb5b5342e3a11263b378810a53');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 25, model 17)','fe930dcb5b5342e3a11263b378810a53');
INSERT INTO "params" VALUES('env.cpu_cores','2','fe930dcb5b5342e3a11263b378810a53');
INSERT INTO "params" VALUES('env.ram_mib','24103','fe930dcb5b5342e3a11263b378810a53');
INSERT INTO "params" VALUES('env.python','3.11.7','fe930dcb5b5342e3a11263b378810a53');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','fe930dcb5b5342e3a11263b378810a53');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','fe930dcb5b5342e3a11263b378810a53');
INSERT INTO "params" VALUES('env.transformers','5.27.1','fe930dcb5b5342e3a11263b378810a53');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','fe930dcb5b5342e3a11263b378810a53');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','fe930dcb5b5342e3a11263b378810a53');
INSERT INTO "params" VALUES('env.torchao','0.18.0','fe930dcb5b5342e3a11263b378810a53');
INSERT INTO "params" VALUES('env.numpy','2.4.6','fe930dcb5b5342e3a11263b378810a53');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','fe930dcb5b5342e3a11263b378810a53');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','fe930dcb5b5342e3a11263b378810a53');
INSERT INTO "params" VALUES('env.kernels','0.19.3','fe930dcb5b5342e3a11263b378810a53');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','fe930dcb5b5342e3a11263b378810a53');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','fe930dcb5b5342e3a11263b378810a53');
INSERT INTO "params" VALUES('env.threads','1','fe930dcb5b5342e3a11263b378810a53');
INSERT INTO "params" VALUES('config.target','{folder}/sleeper.py:build','d4e1d7f2a5be42de9a21bbb59454044a');
INSERT INTO "params" VALUES('config.git_ref','.','d4e1d7f2a5be42de9a21bbb59454044a');
INSERT INTO "params" VALUES('config.check_output','true','d4e1d7f2a5be42de9a21bbb59454044a');
INSERT INTO "params" VALUES('config.device','cpu','d4e1d7f2a5be42de9a21bbb59454044a');
INSERT INTO "params" VALUES('config.threads','1','d4e1d7f2a5be42de9a21bbb59454044a');
INSERT INTO "params" VALUES('config.samples','4','d4e1d7f2a5be42de9a21bbb59454044a');
INSERT INTO "params" VALUES('config.warmup','2','d4e1d7f2a5be42de9a21bbb59454044a');
INSERT INTO "params" VALUES('config.seed','0','d4e1d7f2a5be42de9a21bbb59454044a');
INSERT INTO "params" VALUES('config.timeout','600','d4e1d7f2a5be42de9a21bbb59454044a');
INSERT INTO "params" VALUES('config.enable_profiler','false','d4e1d7f2a5be42de9a21bbb59454044a');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','d4e1d7f2a5be42de9a21bbb59454044a');
INSERT INTO "params" VALUES('config.set.ms','12','d4e1d7f2a5be42de9a21bbb59454044a');
INSERT INTO "params" VALUES('config.target_sha256','89fbdd635044699d72d08ea269d17a2abf9d2001f75cee5eb0ae90fc28d01b10','d4e1d7f2a5be42de9a21bbb59454044a');
INSERT INTO "params" VALUES('config.code_hash','282d83d882e73745','d4e1d7f2a5be42de9a21bbb59454044a');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','d4e1d7f2a5be42de9a21bbb59454044a');
INSERT INTO "params" VALUES('env.host','host','d4e1d7f2a5be42de9a21bbb59454044a');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','d4e1d7f2a5be42de9a21bbb59454044a');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 25, model 17)','d4e1d7f2a5be42de9a21bbb59454044a');
INSERT INTO "params" VALUES('env.cpu_cores','2','d4e1d7f2a5be42de9a21bbb59454044a');
INSERT INTO "params" VALUES('env.ram_mib','24103','d4e1d7f2a5be42de9a21bbb59454044a');
INSERT INTO "params" VALUES('env.python','3.11.7','d4e1d7f2a5be42de9a21bbb59454044a');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','d4e1d7f2a5be42de9a21bbb59454044a');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','d4e1d7f2a5be42de9a21bbb59454044a');
INSERT INTO "params" VALUES('env.transformers','5.27.1','d4e1d7f2a5be42de9a21bbb59454044a');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','d4e1d7f2a5be42de9a21bbb59454044a');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','d4e1d7f2a5be42de9a21bbb59454044a');
INSERT INTO "params" VALUES('env.torchao','0.18.0','d4e1d7f2a5be42de9a21bbb59454044a');
INSERT INTO "params" VALUES('env.numpy','2.4.6','d4e1d7f2a5be42de9a21bbb59454044a');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','d4e1d7f2a5be42de9a21bbb59454044a');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','d4e1d7f2a5be42de9a21bbb59454044a');
INSERT INTO "params" VALUES('env.kernels','0.19.3','d4e1d7f2a5be42de9a21bbb59454044a');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','d4e1d7f2a5be42de9a21bbb59454044a');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','d4e1d7f2a5be42de9a21bbb59454044a');
INSERT INTO "params" VALUES('env.threads','1','d4e1d7f2a5be42de9a21bbb59454044a');
INSERT INTO "params" VALUES('config.target','{folder}/sleeper.py:build','93620fb9668b4537bb81144d54be6b5e');
INSERT INTO "params" VALUES('config.git_ref','.','93620fb9668b4537bb81144d54be6b5e');
INSERT INTO "params" VALUES('config.check_output','true','93620fb9668b4537bb81144d54be6b5e');
INSERT INTO "params" VALUES('config.device','cpu','93620fb9668b4537bb81144d54be6b5e');
INSERT INTO "params" VALUES('config.threads','1','93620fb9668b4537bb81144d54be6b5e');
INSERT INTO "params" VALUES('config.samples','4','93620fb9668b4537bb81144d54be6b5e');
INSERT INTO "params" VALUES('config.warmup','2','93620fb9668b4537bb81144d54be6b5e');
INSERT INTO "params" VALUES('config.seed','0','93620fb9668b4537bb81144d54be6b5e');
INSERT INTO "params" VALUES('config.timeout','600','93620fb9668b4537bb81144d54be6b5e');
INSERT INTO "params" VALUES('config.enable_profiler','false','93620fb9668b4537bb81144d54be6b5e');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','93620fb9668b4537bb81144d54be6b5e');
INSERT INTO "params" VALUES('config.set.ms','24','93620fb9668b4537bb81144d54be6b5e');
INSERT INTO "params" VALUES('config.target_sha256','89fbdd635044699d72d08ea269d17a2abf9d2001f75cee5eb0ae90fc28d01b10','93620fb9668b4537bb81144d54be6b5e');
INSERT INTO "params" VALUES('config.code_hash','282d83d882e73745','93620fb9668b4537bb81144d54be6b5e');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','93620fb9668b4537bb81144d54be6b5e');
INSERT INTO "params" VALUES('env.host','host','93620fb9668b4537bb81144d54be6b5e');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','93620fb9668b4537bb81144d54be6b5e');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 25, model 17)','93620fb9668b4537bb81144d54be6b5e');
INSERT INTO "params" VALUES('env.cpu_cores','2','93620fb9668b4537bb81144d54be6b5e');
INSERT INTO "params" VALUES('env.ram_mib','24103','93620fb9668b4537bb81144d54be6b5e');
INSERT INTO "params" VALUES('env.python','3.11.7','93620fb9668b4537bb81144d54be6b5e');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','93620fb9668b4537bb81144d54be6b5e');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','93620fb9668b4537bb81144d54be6b5e');
INSERT INTO "params" VALUES('env.transformers','5.27.1','93620fb9668b4537bb81144d54be6b5e');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','93620fb9668b4537bb81144d54be6b5e');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','93620fb9668b4537bb81144d54be6b5e');
INSERT INTO "params" VALUES('env.torchao','0.18.0','93620fb9668b4537bb81144d54be6b5e');
INSERT INTO "params" VALUES('env.numpy','2.4.6','93620fb9668b4537bb81144d54be6b5e');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','93620fb9668b4537bb81144d54be6b5e');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','93620fb9668b4537bb81144d54be6b5e');
INSERT INTO "params" VALUES('env.kernels','0.19.3','93620fb9668b4537bb81144d54be6b5e');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','93620fb9668b4537bb81144d54be6b5e');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','93620fb9668b4537bb81144d54be6b5e');
INSERT INTO "params" VALUES('env.threads','1','93620fb9668b4537bb81144d54be6b5e');
INSERT INTO "params" VALUES('config.check_output','true','57cbd257dd404ae386d17e32eb99e7d7');
INSERT INTO "params" VALUES('config.code_hash','282d83d882e73745','57cbd257dd404ae386d17e32eb99e7d7');
INSERT INTO "params" VALUES('config.device','cpu','57cbd257dd404ae386d17e32eb99e7d7');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','57cbd257dd404ae386d17e32eb99e7d7');
INSERT INTO "params" VALUES('config.enable_profiler','false','57cbd257dd404ae386d17e32eb99e7d7');
INSERT INTO "params" VALUES('config.git_ref','.','57cbd257dd404ae386d17e32eb99e7d7');
INSERT INTO "params" VALUES('config.samples','4','57cbd257dd404ae386d17e32eb99e7d7');
INSERT INTO "params" VALUES('config.seed','0','57cbd257dd404ae386d17e32eb99e7d7');
INSERT INTO "params" VALUES('config.target','{folder}/sleeper.py:build','57cbd257dd404ae386d17e32eb99e7d7');
INSERT INTO "params" VALUES('config.target_sha256','89fbdd635044699d72d08ea269d17a2abf9d2001f75cee5eb0ae90fc28d01b10','57cbd257dd404ae386d17e32eb99e7d7');
INSERT INTO "params" VALUES('config.threads','1','57cbd257dd404ae386d17e32eb99e7d7');
INSERT INTO "params" VALUES('config.timeout','600','57cbd257dd404ae386d17e32eb99e7d7');
INSERT INTO "params" VALUES('config.warmup','2','57cbd257dd404ae386d17e32eb99e7d7');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','57cbd257dd404ae386d17e32eb99e7d7');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','57cbd257dd404ae386d17e32eb99e7d7');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','57cbd257dd404ae386d17e32eb99e7d7');
INSERT INTO "params" VALUES('env.cpu_cores','2','57cbd257dd404ae386d17e32eb99e7d7');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 25, model 17)','57cbd257dd404ae386d17e32eb99e7d7');
INSERT INTO "params" VALUES('env.host','host','57cbd257dd404ae386d17e32eb99e7d7');
INSERT INTO "params" VALUES('env.kernels','0.19.3','57cbd257dd404ae386d17e32eb99e7d7');
INSERT INTO "params" VALUES('env.numpy','2.4.6','57cbd257dd404ae386d17e32eb99e7d7');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','57cbd257dd404ae386d17e32eb99e7d7');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','57cbd257dd404ae386d17e32eb99e7d7');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','57cbd257dd404ae386d17e32eb99e7d7');
INSERT INTO "params" VALUES('env.python','3.11.7','57cbd257dd404ae386d17e32eb99e7d7');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','57cbd257dd404ae386d17e32eb99e7d7');
INSERT INTO "params" VALUES('env.ram_mib','24103','57cbd257dd404ae386d17e32eb99e7d7');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','57cbd257dd404ae386d17e32eb99e7d7');
INSERT INTO "params" VALUES('env.threads','1','57cbd257dd404ae386d17e32eb99e7d7');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','57cbd257dd404ae386d17e32eb99e7d7');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','57cbd257dd404ae386d17e32eb99e7d7');
INSERT INTO "params" VALUES('env.torchao','0.18.0','57cbd257dd404ae386d17e32eb99e7d7');
INSERT INTO "params" VALUES('env.transformers','5.27.1','57cbd257dd404ae386d17e32eb99e7d7');
INSERT INTO "params" VALUES('config.target','{folder}/demo/bench.py:build','69feb45b73b449b0bb869308b6b3b95e');
INSERT INTO "params" VALUES('config.git_ref','700f72c2c1c93c488d0cd970a51bc39c5ddd5d66','69feb45b73b449b0bb869308b6b3b95e');
INSERT INTO "params" VALUES('config.check_output','true','69feb45b73b449b0bb869308b6b3b95e');
INSERT INTO "params" VALUES('config.device','cpu','69feb45b73b449b0bb869308b6b3b95e');
INSERT INTO "params" VALUES('config.threads','1','69feb45b73b449b0bb869308b6b3b95e');
INSERT INTO "params" VALUES('config.samples','10','69feb45b73b449b0bb869308b6b3b95e');
INSERT INTO "params" VALUES('config.warmup','2','69feb45b73b449b0bb869308b6b3b95e');
INSERT INTO "params" VALUES('config.seed','0','69feb45b73b449b0bb869308b6b3b95e');
INSERT INTO "params" VALUES('config.timeout','600','69feb45b73b449b0bb869308b6b3b95e');
INSERT INTO "params" VALUES('config.enable_profiler','false','69feb45b73b449b0bb869308b6b3b95e');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','69feb45b73b449b0bb869308b6b3b95e');
INSERT INTO "params" VALUES('config.target_sha256','7e66bccfc2900655eabcc97c75db4cc701737deffc3397965f9a47c27447b4ba','69feb45b73b449b0bb869308b6b3b95e');
INSERT INTO "params" VALUES('config.code_hash','71b812f433c96da8','69feb45b73b449b0bb869308b6b3b95e');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','69feb45b73b449b0bb869308b6b3b95e');
INSERT INTO "params" VALUES('env.host','host','69feb45b73b449b0bb869308b6b3b95e');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','69feb45b73b449b0bb869308b6b3b95e');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 25, model 17)','69feb45b73b449b0bb869308b6b3b95e');
INSERT INTO "params" VALUES('env.cpu_cores','2','69feb45b73b449b0bb869308b6b3b95e');
INSERT INTO "params" VALUES('env.ram_mib','24103','69feb45b73b449b0bb869308b6b3b95e');
INSERT INTO "params" VALUES('env.git_commit','700f72c2c1c93c488d0cd970a51bc39c5ddd5d66','69feb45b73b449b0bb869308b6b3b95e');
INSERT INTO "params" VALUES('env.git_dirty','false','69feb45b73b449b0bb869308b6b3b95e');
INSERT INTO "params" VALUES('env.python','3.11.7','69feb45b73b449b0bb869308b6b3b95e');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','69feb45b73b449b0bb869308b6b3b95e');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','69feb45b73b449b0bb869308b6b3b95e');
INSERT INTO "params" VALUES('env.transformers','5.27.1','69feb45b73b449b0bb869308b6b3b95e');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','69feb45b73b449b0bb869308b6b3b95e');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','69feb45b73b449b0bb869308b6b3b95e');
INSERT INTO "params" VALUES('env.torchao','0.18.0','69feb45b73b449b0bb869308b6b3b95e');
INSERT INTO "params" VALUES('env.numpy','2.4.6','69feb45b73b449b0bb869308b6b3b95e');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','69feb45b73b449b0bb869308b6b3b95e');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','69feb45b73b449b0bb869308b6b3b95e');
INSERT INTO "params" VALUES('env.kernels','0.19.3','69feb45b73b449b0bb869308b6b3b95e');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','69feb45b73b449b0bb869308b6b3b95e');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','69feb45b73b449b0bb869308b6b3b95e');
INSERT INTO "params" VALUES('env.threads','1','69feb45b73b449b0bb869308b6b3b95e');
INSERT INTO "params" VALUES('config.target','{folder}/demo/bench.py:build','e12c1cdf32cd4405a4e040b3786fe856');
INSERT INTO "params" VALUES('config.git_ref','70f68fd9e372c96e19f42333c40ae87ff1dc9fb0','e12c1cdf32cd4405a4e040b3786fe856');
INSERT INTO "params" VALUES('config.check_output','true','e12c1cdf32cd4405a4e040b3786fe856');
INSERT INTO "params" VALUES('config.device','cpu','e12c1cdf32cd4405a4e040b3786fe856');
INSERT INTO "params" VALUES('config.threads','1','e12c1cdf32cd4405a4e040b3786fe856');
INSERT INTO "params" VALUES('config.samples','10','e12c1cdf32cd4405a4e040b3786fe856');
INSERT INTO "params" VALUES('config.warmup','2','e12c1cdf32cd4405a4e040b3786fe856');
INSERT INTO "params" VALUES('config.seed','0','e12c1cdf32cd4405a4e040b3786fe856');
INSERT INTO "params" VALUES('config.timeout','600','e12c1cdf32cd4405a4e040b3786fe856');
INSERT INTO "params" VALUES('config.enable_profiler','false','e12c1cdf32cd4405a4e040b3786fe856');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','e12c1cdf32cd4405a4e040b3786fe856');
INSERT INTO "params" VALUES('config.target_sha256','7e66bccfc2900655eabcc97c75db4cc701737deffc3397965f9a47c27447b4ba','e12c1cdf32cd4405a4e040b3786fe856');
INSERT INTO "params" VALUES('config.code_hash','1112d72ea3b4ff0d','e12c1cdf32cd4405a4e040b3786fe856');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','e12c1cdf32cd4405a4e040b3786fe856');
INSERT INTO "params" VALUES('env.host','host','e12c1cdf32cd4405a4e040b3786fe856');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','e12c1cdf32cd4405a4e040b3786fe856');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 25, model 17)','e12c1cdf32cd4405a4e040b3786fe856');
INSERT INTO "params" VALUES('env.cpu_cores','2','e12c1cdf32cd4405a4e040b3786fe856');
INSERT INTO "params" VALUES('env.ram_mib','24103','e12c1cdf32cd4405a4e040b3786fe856');
INSERT INTO "params" VALUES('env.git_commit','70f68fd9e372c96e19f42333c40ae87ff1dc9fb0','e12c1cdf32cd4405a4e040b3786fe856');
INSERT INTO "params" VALUES('env.git_dirty','false','e12c1cdf32cd4405a4e040b3786fe856');
INSERT INTO "params" VALUES('env.python','3.11.7','e12c1cdf32cd4405a4e040b3786fe856');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','e12c1cdf32cd4405a4e040b3786fe856');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','e12c1cdf32cd4405a4e040b3786fe856');
INSERT INTO "params" VALUES('env.transformers','5.27.1','e12c1cdf32cd4405a4e040b3786fe856');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','e12c1cdf32cd4405a4e040b3786fe856');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','e12c1cdf32cd4405a4e040b3786fe856');
INSERT INTO "params" VALUES('env.torchao','0.18.0','e12c1cdf32cd4405a4e040b3786fe856');
INSERT INTO "params" VALUES('env.numpy','2.4.6','e12c1cdf32cd4405a4e040b3786fe856');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','e12c1cdf32cd4405a4e040b3786fe856');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','e12c1cdf32cd4405a4e040b3786fe856');
INSERT INTO "params" VALUES('env.kernels','0.19.3','e12c1cdf32cd4405a4e040b3786fe856');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','e12c1cdf32cd4405a4e040b3786fe856');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','e12c1cdf32cd4405a4e040b3786fe856');
INSERT INTO "params" VALUES('env.threads','1','e12c1cdf32cd4405a4e040b3786fe856');
INSERT INTO "params" VALUES('config.check_output','true','04e1f88371c545e8ba7504ac0e4acc34');
INSERT INTO "params" VALUES('config.device','cpu','04e1f88371c545e8ba7504ac0e4acc34');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','04e1f88371c545e8ba7504ac0e4acc34');
INSERT INTO "params" VALUES('config.enable_profiler','false','04e1f88371c545e8ba7504ac0e4acc34');
INSERT INTO "params" VALUES('config.samples','10','04e1f88371c545e8ba7504ac0e4acc34');
INSERT INTO "params" VALUES('config.seed','0','04e1f88371c545e8ba7504ac0e4acc34');
INSERT INTO "params" VALUES('config.target','{folder}/demo/bench.py:build','04e1f88371c545e8ba7504ac0e4acc34');
INSERT INTO "params" VALUES('config.target_sha256','7e66bccfc2900655eabcc97c75db4cc701737deffc3397965f9a47c27447b4ba','04e1f88371c545e8ba7504ac0e4acc34');
INSERT INTO "params" VALUES('config.threads','1','04e1f88371c545e8ba7504ac0e4acc34');
INSERT INTO "params" VALUES('config.timeout','600','04e1f88371c545e8ba7504ac0e4acc34');
INSERT INTO "params" VALUES('config.warmup','2','04e1f88371c545e8ba7504ac0e4acc34');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','04e1f88371c545e8ba7504ac0e4acc34');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','04e1f88371c545e8ba7504ac0e4acc34');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','04e1f88371c545e8ba7504ac0e4acc34');
INSERT INTO "params" VALUES('env.cpu_cores','2','04e1f88371c545e8ba7504ac0e4acc34');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 25, model 17)','04e1f88371c545e8ba7504ac0e4acc34');
INSERT INTO "params" VALUES('env.git_dirty','false','04e1f88371c545e8ba7504ac0e4acc34');
INSERT INTO "params" VALUES('env.host','host','04e1f88371c545e8ba7504ac0e4acc34');
INSERT INTO "params" VALUES('env.kernels','0.19.3','04e1f88371c545e8ba7504ac0e4acc34');
INSERT INTO "params" VALUES('env.numpy','2.4.6','04e1f88371c545e8ba7504ac0e4acc34');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','04e1f88371c545e8ba7504ac0e4acc34');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','04e1f88371c545e8ba7504ac0e4acc34');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','04e1f88371c545e8ba7504ac0e4acc34');
INSERT INTO "params" VALUES('env.python','3.11.7','04e1f88371c545e8ba7504ac0e4acc34');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','04e1f88371c545e8ba7504ac0e4acc34');
INSERT INTO "params" VALUES('env.ram_mib','24103','04e1f88371c545e8ba7504ac0e4acc34');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','04e1f88371c545e8ba7504ac0e4acc34');
INSERT INTO "params" VALUES('env.threads','1','04e1f88371c545e8ba7504ac0e4acc34');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','04e1f88371c545e8ba7504ac0e4acc34');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','04e1f88371c545e8ba7504ac0e4acc34');
INSERT INTO "params" VALUES('env.torchao','0.18.0','04e1f88371c545e8ba7504ac0e4acc34');
INSERT INTO "params" VALUES('env.transformers','5.27.1','04e1f88371c545e8ba7504ac0e4acc34');
INSERT INTO "params" VALUES('config.target','{folder}/demo/bench.py:build','866cb815506f4b4caff70162115dd626');
INSERT INTO "params" VALUES('config.git_ref','700f72c2c1c93c488d0cd970a51bc39c5ddd5d66','866cb815506f4b4caff70162115dd626');
INSERT INTO "params" VALUES('config.check_output','true','866cb815506f4b4caff70162115dd626');
INSERT INTO "params" VALUES('config.device','cpu','866cb815506f4b4caff70162115dd626');
INSERT INTO "params" VALUES('config.threads','1','866cb815506f4b4caff70162115dd626');
INSERT INTO "params" VALUES('config.samples','10','866cb815506f4b4caff70162115dd626');
INSERT INTO "params" VALUES('config.warmup','2','866cb815506f4b4caff70162115dd626');
INSERT INTO "params" VALUES('config.seed','0','866cb815506f4b4caff70162115dd626');
INSERT INTO "params" VALUES('config.timeout','600','866cb815506f4b4caff70162115dd626');
INSERT INTO "params" VALUES('config.enable_profiler','false','866cb815506f4b4caff70162115dd626');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','866cb815506f4b4caff70162115dd626');
INSERT INTO "params" VALUES('config.target_sha256','7e66bccfc2900655eabcc97c75db4cc701737deffc3397965f9a47c27447b4ba','866cb815506f4b4caff70162115dd626');
INSERT INTO "params" VALUES('config.code_hash','71b812f433c96da8','866cb815506f4b4caff70162115dd626');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','866cb815506f4b4caff70162115dd626');
INSERT INTO "params" VALUES('env.host','host','866cb815506f4b4caff70162115dd626');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','866cb815506f4b4caff70162115dd626');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 25, model 17)','866cb815506f4b4caff70162115dd626');
INSERT INTO "params" VALUES('env.cpu_cores','2','866cb815506f4b4caff70162115dd626');
INSERT INTO "params" VALUES('env.ram_mib','24103','866cb815506f4b4caff70162115dd626');
INSERT INTO "params" VALUES('env.git_commit','700f72c2c1c93c488d0cd970a51bc39c5ddd5d66','866cb815506f4b4caff70162115dd626');
INSERT INTO "params" VALUES('env.git_dirty','false','866cb815506f4b4caff70162115dd626');
INSERT INTO "params" VALUES('env.python','3.11.7','866cb815506f4b4caff70162115dd626');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','866cb815506f4b4caff70162115dd626');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','866cb815506f4b4caff70162115dd626');
INSERT INTO "params" VALUES('env.transformers','5.27.1','866cb815506f4b4caff70162115dd626');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','866cb815506f4b4caff70162115dd626');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','866cb815506f4b4caff70162115dd626');
INSERT INTO "params" VALUES('env.torchao','0.18.0','866cb815506f4b4caff70162115dd626');
INSERT INTO "params" VALUES('env.numpy','2.4.6','866cb815506f4b4caff70162115dd626');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','866cb815506f4b4caff70162115dd626');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','866cb815506f4b4caff70162115dd626');
INSERT INTO "params" VALUES('env.kernels','0.19.3','866cb815506f4b4caff70162115dd626');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','866cb815506f4b4caff70162115dd626');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','866cb815506f4b4caff70162115dd626');
INSERT INTO "params" VALUES('env.threads','1','866cb815506f4b4caff70162115dd626');
INSERT INTO "params" VALUES('config.target','{folder}/demo/bench.py:build','7bc7a1bc199b45818b53eaa9ca3bd494');
INSERT INTO "params" VALUES('config.git_ref','fa012da34d2c90f6d0c8d7b23345fe2c45ff738a','7bc7a1bc199b45818b53eaa9ca3bd494');
INSERT INTO "params" VALUES('config.check_output','true','7bc7a1bc199b45818b53eaa9ca3bd494');
INSERT INTO "params" VALUES('config.device','cpu','7bc7a1bc199b45818b53eaa9ca3bd494');
INSERT INTO "params" VALUES('config.threads','1','7bc7a1bc199b45818b53eaa9ca3bd494');
INSERT INTO "params" VALUES('config.samples','10','7bc7a1bc199b45818b53eaa9ca3bd494');
INSERT INTO "params" VALUES('config.warmup','2','7bc7a1bc199b45818b53eaa9ca3bd494');
INSERT INTO "params" VALUES('config.seed','0','7bc7a1bc199b45818b53eaa9ca3bd494');
INSERT INTO "params" VALUES('config.timeout','600','7bc7a1bc199b45818b53eaa9ca3bd494');
INSERT INTO "params" VALUES('config.enable_profiler','false','7bc7a1bc199b45818b53eaa9ca3bd494');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','7bc7a1bc199b45818b53eaa9ca3bd494');
INSERT INTO "params" VALUES('config.target_sha256','7e66bccfc2900655eabcc97c75db4cc701737deffc3397965f9a47c27447b4ba','7bc7a1bc199b45818b53eaa9ca3bd494');
INSERT INTO "params" VALUES('config.code_hash','71b812f433c96da8','7bc7a1bc199b45818b53eaa9ca3bd494');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','7bc7a1bc199b45818b53eaa9ca3bd494');
INSERT INTO "params" VALUES('env.host','host','7bc7a1bc199b45818b53eaa9ca3bd494');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','7bc7a1bc199b45818b53eaa9ca3bd494');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 25, model 17)','7bc7a1bc199b45818b53eaa9ca3bd494');
INSERT INTO "params" VALUES('env.cpu_cores','2','7bc7a1bc199b45818b53eaa9ca3bd494');
INSERT INTO "params" VALUES('env.ram_mib','24103','7bc7a1bc199b45818b53eaa9ca3bd494');
INSERT INTO "params" VALUES('env.git_commit','fa012da34d2c90f6d0c8d7b23345fe2c45ff738a','7bc7a1bc199b45818b53eaa9ca3bd494');
INSERT INTO "params" VALUES('env.git_dirty','false','7bc7a1bc199b45818b53eaa9ca3bd494');
INSERT INTO "params" VALUES('env.python','3.11.7','7bc7a1bc199b45818b53eaa9ca3bd494');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','7bc7a1bc199b45818b53eaa9ca3bd494');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','7bc7a1bc199b45818b53eaa9ca3bd494');
INSERT INTO "params" VALUES('env.transformers','5.27.1','7bc7a1bc199b45818b53eaa9ca3bd494');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','7bc7a1bc199b45818b53eaa9ca3bd494');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','7bc7a1bc199b45818b53eaa9ca3bd494');
INSERT INTO "params" VALUES('env.torchao','0.18.0','7bc7a1bc199b45818b53eaa9ca3bd494');
INSERT INTO "params" VALUES('env.numpy','2.4.6','7bc7a1bc199b45818b53eaa9ca3bd494');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','7bc7a1bc199b45818b53eaa9ca3bd494');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','7bc7a1bc199b45818b53eaa9ca3bd494');
INSERT INTO "params" VALUES('env.kernels','0.19.3','7bc7a1bc199b45818b53eaa9ca3bd494');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','7bc7a1bc199b45818b53eaa9ca3bd494');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','7bc7a1bc199b45818b53eaa9ca3bd494');
INSERT INTO "params" VALUES('env.threads','1','7bc7a1bc199b45818b53eaa9ca3bd494');
INSERT INTO "params" VALUES('config.target','{folder}/demo/bench.py:build','ca00cf9f853543a8b4a9190601aa7ba9');
INSERT INTO "params" VALUES('config.git_ref','70f68fd9e372c96e19f42333c40ae87ff1dc9fb0','ca00cf9f853543a8b4a9190601aa7ba9');
INSERT INTO "params" VALUES('config.check_output','true','ca00cf9f853543a8b4a9190601aa7ba9');
INSERT INTO "params" VALUES('config.device','cpu','ca00cf9f853543a8b4a9190601aa7ba9');
INSERT INTO "params" VALUES('config.threads','1','ca00cf9f853543a8b4a9190601aa7ba9');
INSERT INTO "params" VALUES('config.samples','10','ca00cf9f853543a8b4a9190601aa7ba9');
INSERT INTO "params" VALUES('config.warmup','2','ca00cf9f853543a8b4a9190601aa7ba9');
INSERT INTO "params" VALUES('config.seed','0','ca00cf9f853543a8b4a9190601aa7ba9');
INSERT INTO "params" VALUES('config.timeout','600','ca00cf9f853543a8b4a9190601aa7ba9');
INSERT INTO "params" VALUES('config.enable_profiler','false','ca00cf9f853543a8b4a9190601aa7ba9');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','ca00cf9f853543a8b4a9190601aa7ba9');
INSERT INTO "params" VALUES('config.target_sha256','7e66bccfc2900655eabcc97c75db4cc701737deffc3397965f9a47c27447b4ba','ca00cf9f853543a8b4a9190601aa7ba9');
INSERT INTO "params" VALUES('config.code_hash','1112d72ea3b4ff0d','ca00cf9f853543a8b4a9190601aa7ba9');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','ca00cf9f853543a8b4a9190601aa7ba9');
INSERT INTO "params" VALUES('env.host','host','ca00cf9f853543a8b4a9190601aa7ba9');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','ca00cf9f853543a8b4a9190601aa7ba9');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 25, model 17)','ca00cf9f853543a8b4a9190601aa7ba9');
INSERT INTO "params" VALUES('env.cpu_cores','2','ca00cf9f853543a8b4a9190601aa7ba9');
INSERT INTO "params" VALUES('env.ram_mib','24103','ca00cf9f853543a8b4a9190601aa7ba9');
INSERT INTO "params" VALUES('env.git_commit','70f68fd9e372c96e19f42333c40ae87ff1dc9fb0','ca00cf9f853543a8b4a9190601aa7ba9');
INSERT INTO "params" VALUES('env.git_dirty','false','ca00cf9f853543a8b4a9190601aa7ba9');
INSERT INTO "params" VALUES('env.python','3.11.7','ca00cf9f853543a8b4a9190601aa7ba9');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','ca00cf9f853543a8b4a9190601aa7ba9');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','ca00cf9f853543a8b4a9190601aa7ba9');
INSERT INTO "params" VALUES('env.transformers','5.27.1','ca00cf9f853543a8b4a9190601aa7ba9');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','ca00cf9f853543a8b4a9190601aa7ba9');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','ca00cf9f853543a8b4a9190601aa7ba9');
INSERT INTO "params" VALUES('env.torchao','0.18.0','ca00cf9f853543a8b4a9190601aa7ba9');
INSERT INTO "params" VALUES('env.numpy','2.4.6','ca00cf9f853543a8b4a9190601aa7ba9');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','ca00cf9f853543a8b4a9190601aa7ba9');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','ca00cf9f853543a8b4a9190601aa7ba9');
INSERT INTO "params" VALUES('env.kernels','0.19.3','ca00cf9f853543a8b4a9190601aa7ba9');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','ca00cf9f853543a8b4a9190601aa7ba9');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','ca00cf9f853543a8b4a9190601aa7ba9');
INSERT INTO "params" VALUES('env.threads','1','ca00cf9f853543a8b4a9190601aa7ba9');
INSERT INTO "params" VALUES('config.check_output','true','e0e1814165324b51aae4c6378e0f0d10');
INSERT INTO "params" VALUES('config.device','cpu','e0e1814165324b51aae4c6378e0f0d10');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','e0e1814165324b51aae4c6378e0f0d10');
INSERT INTO "params" VALUES('config.enable_profiler','false','e0e1814165324b51aae4c6378e0f0d10');
INSERT INTO "params" VALUES('config.samples','10','e0e1814165324b51aae4c6378e0f0d10');
INSERT INTO "params" VALUES('config.seed','0','e0e1814165324b51aae4c6378e0f0d10');
INSERT INTO "params" VALUES('config.target','{folder}/demo/bench.py:build','e0e1814165324b51aae4c6378e0f0d10');
INSERT INTO "params" VALUES('config.target_sha256','7e66bccfc2900655eabcc97c75db4cc701737deffc3397965f9a47c27447b4ba','e0e1814165324b51aae4c6378e0f0d10');
INSERT INTO "params" VALUES('config.threads','1','e0e1814165324b51aae4c6378e0f0d10');
INSERT INTO "params" VALUES('config.timeout','600','e0e1814165324b51aae4c6378e0f0d10');
INSERT INTO "params" VALUES('config.warmup','2','e0e1814165324b51aae4c6378e0f0d10');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','e0e1814165324b51aae4c6378e0f0d10');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','e0e1814165324b51aae4c6378e0f0d10');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','e0e1814165324b51aae4c6378e0f0d10');
INSERT INTO "params" VALUES('env.cpu_cores','2','e0e1814165324b51aae4c6378e0f0d10');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 25, model 17)','e0e1814165324b51aae4c6378e0f0d10');
INSERT INTO "params" VALUES('env.git_dirty','false','e0e1814165324b51aae4c6378e0f0d10');
INSERT INTO "params" VALUES('env.host','host','e0e1814165324b51aae4c6378e0f0d10');
INSERT INTO "params" VALUES('env.kernels','0.19.3','e0e1814165324b51aae4c6378e0f0d10');
INSERT INTO "params" VALUES('env.numpy','2.4.6','e0e1814165324b51aae4c6378e0f0d10');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','e0e1814165324b51aae4c6378e0f0d10');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','e0e1814165324b51aae4c6378e0f0d10');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','e0e1814165324b51aae4c6378e0f0d10');
INSERT INTO "params" VALUES('env.python','3.11.7','e0e1814165324b51aae4c6378e0f0d10');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','e0e1814165324b51aae4c6378e0f0d10');
INSERT INTO "params" VALUES('env.ram_mib','24103','e0e1814165324b51aae4c6378e0f0d10');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','e0e1814165324b51aae4c6378e0f0d10');
INSERT INTO "params" VALUES('env.threads','1','e0e1814165324b51aae4c6378e0f0d10');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','e0e1814165324b51aae4c6378e0f0d10');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','e0e1814165324b51aae4c6378e0f0d10');
INSERT INTO "params" VALUES('env.torchao','0.18.0','e0e1814165324b51aae4c6378e0f0d10');
INSERT INTO "params" VALUES('env.transformers','5.27.1','e0e1814165324b51aae4c6378e0f0d10');
INSERT INTO "params" VALUES('config.target','{folder}/demo/bench.py:build','e8743e8dfc114487bfb442587ae9a865');
INSERT INTO "params" VALUES('config.git_ref','fa012da34d2c90f6d0c8d7b23345fe2c45ff738a','e8743e8dfc114487bfb442587ae9a865');
INSERT INTO "params" VALUES('config.check_output','true','e8743e8dfc114487bfb442587ae9a865');
INSERT INTO "params" VALUES('config.device','cpu','e8743e8dfc114487bfb442587ae9a865');
INSERT INTO "params" VALUES('config.threads','1','e8743e8dfc114487bfb442587ae9a865');
INSERT INTO "params" VALUES('config.samples','10','e8743e8dfc114487bfb442587ae9a865');
INSERT INTO "params" VALUES('config.warmup','2','e8743e8dfc114487bfb442587ae9a865');
INSERT INTO "params" VALUES('config.seed','0','e8743e8dfc114487bfb442587ae9a865');
INSERT INTO "params" VALUES('config.timeout','600','e8743e8dfc114487bfb442587ae9a865');
INSERT INTO "params" VALUES('config.enable_profiler','false','e8743e8dfc114487bfb442587ae9a865');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','e8743e8dfc114487bfb442587ae9a865');
INSERT INTO "params" VALUES('config.target_sha256','7e66bccfc2900655eabcc97c75db4cc701737deffc3397965f9a47c27447b4ba','e8743e8dfc114487bfb442587ae9a865');
INSERT INTO "params" VALUES('config.code_hash','71b812f433c96da8','e8743e8dfc114487bfb442587ae9a865');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','e8743e8dfc114487bfb442587ae9a865');
INSERT INTO "params" VALUES('env.host','host','e8743e8dfc114487bfb442587ae9a865');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','e8743e8dfc114487bfb442587ae9a865');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 25, model 17)','e8743e8dfc114487bfb442587ae9a865');
INSERT INTO "params" VALUES('env.cpu_cores','2','e8743e8dfc114487bfb442587ae9a865');
INSERT INTO "params" VALUES('env.ram_mib','24103','e8743e8dfc114487bfb442587ae9a865');
INSERT INTO "params" VALUES('env.git_commit','fa012da34d2c90f6d0c8d7b23345fe2c45ff738a','e8743e8dfc114487bfb442587ae9a865');
INSERT INTO "params" VALUES('env.git_dirty','false','e8743e8dfc114487bfb442587ae9a865');
INSERT INTO "params" VALUES('env.python','3.11.7','e8743e8dfc114487bfb442587ae9a865');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','e8743e8dfc114487bfb442587ae9a865');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','e8743e8dfc114487bfb442587ae9a865');
INSERT INTO "params" VALUES('env.transformers','5.27.1','e8743e8dfc114487bfb442587ae9a865');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','e8743e8dfc114487bfb442587ae9a865');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','e8743e8dfc114487bfb442587ae9a865');
INSERT INTO "params" VALUES('env.torchao','0.18.0','e8743e8dfc114487bfb442587ae9a865');
INSERT INTO "params" VALUES('env.numpy','2.4.6','e8743e8dfc114487bfb442587ae9a865');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','e8743e8dfc114487bfb442587ae9a865');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','e8743e8dfc114487bfb442587ae9a865');
INSERT INTO "params" VALUES('env.kernels','0.19.3','e8743e8dfc114487bfb442587ae9a865');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','e8743e8dfc114487bfb442587ae9a865');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','e8743e8dfc114487bfb442587ae9a865');
INSERT INTO "params" VALUES('env.threads','1','e8743e8dfc114487bfb442587ae9a865');
INSERT INTO "params" VALUES('config.target','{folder}/demo/bench.py:build','5b4637feaff9442a86bdb67331af1344');
INSERT INTO "params" VALUES('config.git_ref','885e83769bb3b0cca2dca4af8a9e5b61bfa5a54c','5b4637feaff9442a86bdb67331af1344');
INSERT INTO "params" VALUES('config.check_output','true','5b4637feaff9442a86bdb67331af1344');
INSERT INTO "params" VALUES('config.device','cpu','5b4637feaff9442a86bdb67331af1344');
INSERT INTO "params" VALUES('config.threads','1','5b4637feaff9442a86bdb67331af1344');
INSERT INTO "params" VALUES('config.samples','10','5b4637feaff9442a86bdb67331af1344');
INSERT INTO "params" VALUES('config.warmup','2','5b4637feaff9442a86bdb67331af1344');
INSERT INTO "params" VALUES('config.seed','0','5b4637feaff9442a86bdb67331af1344');
INSERT INTO "params" VALUES('config.timeout','600','5b4637feaff9442a86bdb67331af1344');
INSERT INTO "params" VALUES('config.enable_profiler','false','5b4637feaff9442a86bdb67331af1344');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','5b4637feaff9442a86bdb67331af1344');
INSERT INTO "params" VALUES('config.target_sha256','7e66bccfc2900655eabcc97c75db4cc701737deffc3397965f9a47c27447b4ba','5b4637feaff9442a86bdb67331af1344');
INSERT INTO "params" VALUES('config.code_hash','1112d72ea3b4ff0d','5b4637feaff9442a86bdb67331af1344');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','5b4637feaff9442a86bdb67331af1344');
INSERT INTO "params" VALUES('env.host','host','5b4637feaff9442a86bdb67331af1344');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','5b4637feaff9442a86bdb67331af1344');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 25, model 17)','5b4637feaff9442a86bdb67331af1344');
INSERT INTO "params" VALUES('env.cpu_cores','2','5b4637feaff9442a86bdb67331af1344');
INSERT INTO "params" VALUES('env.ram_mib','24103','5b4637feaff9442a86bdb67331af1344');
INSERT INTO "params" VALUES('env.git_commit','885e83769bb3b0cca2dca4af8a9e5b61bfa5a54c','5b4637feaff9442a86bdb67331af1344');
INSERT INTO "params" VALUES('env.git_dirty','false','5b4637feaff9442a86bdb67331af1344');
INSERT INTO "params" VALUES('env.python','3.11.7','5b4637feaff9442a86bdb67331af1344');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','5b4637feaff9442a86bdb67331af1344');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','5b4637feaff9442a86bdb67331af1344');
INSERT INTO "params" VALUES('env.transformers','5.27.1','5b4637feaff9442a86bdb67331af1344');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','5b4637feaff9442a86bdb67331af1344');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','5b4637feaff9442a86bdb67331af1344');
INSERT INTO "params" VALUES('env.torchao','0.18.0','5b4637feaff9442a86bdb67331af1344');
INSERT INTO "params" VALUES('env.numpy','2.4.6','5b4637feaff9442a86bdb67331af1344');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','5b4637feaff9442a86bdb67331af1344');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','5b4637feaff9442a86bdb67331af1344');
INSERT INTO "params" VALUES('env.kernels','0.19.3','5b4637feaff9442a86bdb67331af1344');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','5b4637feaff9442a86bdb67331af1344');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','5b4637feaff9442a86bdb67331af1344');
INSERT INTO "params" VALUES('env.threads','1','5b4637feaff9442a86bdb67331af1344');
INSERT INTO "params" VALUES('config.target','{folder}/demo/bench.py:build','376c415f34b543398714d2fb59ef7633');
INSERT INTO "params" VALUES('config.git_ref','70f68fd9e372c96e19f42333c40ae87ff1dc9fb0','376c415f34b543398714d2fb59ef7633');
INSERT INTO "params" VALUES('config.check_output','true','376c415f34b543398714d2fb59ef7633');
INSERT INTO "params" VALUES('config.device','cpu','376c415f34b543398714d2fb59ef7633');
INSERT INTO "params" VALUES('config.threads','1','376c415f34b543398714d2fb59ef7633');
INSERT INTO "params" VALUES('config.samples','10','376c415f34b543398714d2fb59ef7633');
INSERT INTO "params" VALUES('config.warmup','2','376c415f34b543398714d2fb59ef7633');
INSERT INTO "params" VALUES('config.seed','0','376c415f34b543398714d2fb59ef7633');
INSERT INTO "params" VALUES('config.timeout','600','376c415f34b543398714d2fb59ef7633');
INSERT INTO "params" VALUES('config.enable_profiler','false','376c415f34b543398714d2fb59ef7633');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','376c415f34b543398714d2fb59ef7633');
INSERT INTO "params" VALUES('config.target_sha256','7e66bccfc2900655eabcc97c75db4cc701737deffc3397965f9a47c27447b4ba','376c415f34b543398714d2fb59ef7633');
INSERT INTO "params" VALUES('config.code_hash','1112d72ea3b4ff0d','376c415f34b543398714d2fb59ef7633');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','376c415f34b543398714d2fb59ef7633');
INSERT INTO "params" VALUES('env.host','host','376c415f34b543398714d2fb59ef7633');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','376c415f34b543398714d2fb59ef7633');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 25, model 17)','376c415f34b543398714d2fb59ef7633');
INSERT INTO "params" VALUES('env.cpu_cores','2','376c415f34b543398714d2fb59ef7633');
INSERT INTO "params" VALUES('env.ram_mib','24103','376c415f34b543398714d2fb59ef7633');
INSERT INTO "params" VALUES('env.git_commit','70f68fd9e372c96e19f42333c40ae87ff1dc9fb0','376c415f34b543398714d2fb59ef7633');
INSERT INTO "params" VALUES('env.git_dirty','false','376c415f34b543398714d2fb59ef7633');
INSERT INTO "params" VALUES('env.python','3.11.7','376c415f34b543398714d2fb59ef7633');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','376c415f34b543398714d2fb59ef7633');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','376c415f34b543398714d2fb59ef7633');
INSERT INTO "params" VALUES('env.transformers','5.27.1','376c415f34b543398714d2fb59ef7633');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','376c415f34b543398714d2fb59ef7633');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','376c415f34b543398714d2fb59ef7633');
INSERT INTO "params" VALUES('env.torchao','0.18.0','376c415f34b543398714d2fb59ef7633');
INSERT INTO "params" VALUES('env.numpy','2.4.6','376c415f34b543398714d2fb59ef7633');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','376c415f34b543398714d2fb59ef7633');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','376c415f34b543398714d2fb59ef7633');
INSERT INTO "params" VALUES('env.kernels','0.19.3','376c415f34b543398714d2fb59ef7633');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','376c415f34b543398714d2fb59ef7633');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','376c415f34b543398714d2fb59ef7633');
INSERT INTO "params" VALUES('env.threads','1','376c415f34b543398714d2fb59ef7633');
INSERT INTO "params" VALUES('config.check_output','true','ad3c77f453244f968f7e0a0419150f06');
INSERT INTO "params" VALUES('config.device','cpu','ad3c77f453244f968f7e0a0419150f06');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','ad3c77f453244f968f7e0a0419150f06');
INSERT INTO "params" VALUES('config.enable_profiler','false','ad3c77f453244f968f7e0a0419150f06');
INSERT INTO "params" VALUES('config.samples','10','ad3c77f453244f968f7e0a0419150f06');
INSERT INTO "params" VALUES('config.seed','0','ad3c77f453244f968f7e0a0419150f06');
INSERT INTO "params" VALUES('config.target','{folder}/demo/bench.py:build','ad3c77f453244f968f7e0a0419150f06');
INSERT INTO "params" VALUES('config.target_sha256','7e66bccfc2900655eabcc97c75db4cc701737deffc3397965f9a47c27447b4ba','ad3c77f453244f968f7e0a0419150f06');
INSERT INTO "params" VALUES('config.threads','1','ad3c77f453244f968f7e0a0419150f06');
INSERT INTO "params" VALUES('config.timeout','600','ad3c77f453244f968f7e0a0419150f06');
INSERT INTO "params" VALUES('config.warmup','2','ad3c77f453244f968f7e0a0419150f06');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','ad3c77f453244f968f7e0a0419150f06');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','ad3c77f453244f968f7e0a0419150f06');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','ad3c77f453244f968f7e0a0419150f06');
INSERT INTO "params" VALUES('env.cpu_cores','2','ad3c77f453244f968f7e0a0419150f06');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 25, model 17)','ad3c77f453244f968f7e0a0419150f06');
INSERT INTO "params" VALUES('env.git_dirty','false','ad3c77f453244f968f7e0a0419150f06');
INSERT INTO "params" VALUES('env.host','host','ad3c77f453244f968f7e0a0419150f06');
INSERT INTO "params" VALUES('env.kernels','0.19.3','ad3c77f453244f968f7e0a0419150f06');
INSERT INTO "params" VALUES('env.numpy','2.4.6','ad3c77f453244f968f7e0a0419150f06');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','ad3c77f453244f968f7e0a0419150f06');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','ad3c77f453244f968f7e0a0419150f06');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','ad3c77f453244f968f7e0a0419150f06');
INSERT INTO "params" VALUES('env.python','3.11.7','ad3c77f453244f968f7e0a0419150f06');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','ad3c77f453244f968f7e0a0419150f06');
INSERT INTO "params" VALUES('env.ram_mib','24103','ad3c77f453244f968f7e0a0419150f06');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','ad3c77f453244f968f7e0a0419150f06');
INSERT INTO "params" VALUES('env.threads','1','ad3c77f453244f968f7e0a0419150f06');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','ad3c77f453244f968f7e0a0419150f06');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','ad3c77f453244f968f7e0a0419150f06');
INSERT INTO "params" VALUES('env.torchao','0.18.0','ad3c77f453244f968f7e0a0419150f06');
INSERT INTO "params" VALUES('env.transformers','5.27.1','ad3c77f453244f968f7e0a0419150f06');
INSERT INTO "params" VALUES('config.target','{folder}/demo/bench.py:build','b9604365592542cfa9da516777c072b1');
INSERT INTO "params" VALUES('config.git_ref','fa012da34d2c90f6d0c8d7b23345fe2c45ff738a','b9604365592542cfa9da516777c072b1');
INSERT INTO "params" VALUES('config.check_output','true','b9604365592542cfa9da516777c072b1');
INSERT INTO "params" VALUES('config.device','cpu','b9604365592542cfa9da516777c072b1');
INSERT INTO "params" VALUES('config.threads','1','b9604365592542cfa9da516777c072b1');
INSERT INTO "params" VALUES('config.samples','10','b9604365592542cfa9da516777c072b1');
INSERT INTO "params" VALUES('config.warmup','2','b9604365592542cfa9da516777c072b1');
INSERT INTO "params" VALUES('config.seed','0','b9604365592542cfa9da516777c072b1');
INSERT INTO "params" VALUES('config.timeout','600','b9604365592542cfa9da516777c072b1');
INSERT INTO "params" VALUES('config.enable_profiler','false','b9604365592542cfa9da516777c072b1');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','b9604365592542cfa9da516777c072b1');
INSERT INTO "params" VALUES('config.target_sha256','7e66bccfc2900655eabcc97c75db4cc701737deffc3397965f9a47c27447b4ba','b9604365592542cfa9da516777c072b1');
INSERT INTO "params" VALUES('config.code_hash','71b812f433c96da8','b9604365592542cfa9da516777c072b1');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','b9604365592542cfa9da516777c072b1');
INSERT INTO "params" VALUES('env.host','host','b9604365592542cfa9da516777c072b1');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','b9604365592542cfa9da516777c072b1');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 25, model 17)','b9604365592542cfa9da516777c072b1');
INSERT INTO "params" VALUES('env.cpu_cores','2','b9604365592542cfa9da516777c072b1');
INSERT INTO "params" VALUES('env.ram_mib','24103','b9604365592542cfa9da516777c072b1');
INSERT INTO "params" VALUES('env.git_commit','fa012da34d2c90f6d0c8d7b23345fe2c45ff738a','b9604365592542cfa9da516777c072b1');
INSERT INTO "params" VALUES('env.git_dirty','false','b9604365592542cfa9da516777c072b1');
INSERT INTO "params" VALUES('env.python','3.11.7','b9604365592542cfa9da516777c072b1');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','b9604365592542cfa9da516777c072b1');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','b9604365592542cfa9da516777c072b1');
INSERT INTO "params" VALUES('env.transformers','5.27.1','b9604365592542cfa9da516777c072b1');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','b9604365592542cfa9da516777c072b1');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','b9604365592542cfa9da516777c072b1');
INSERT INTO "params" VALUES('env.torchao','0.18.0','b9604365592542cfa9da516777c072b1');
INSERT INTO "params" VALUES('env.numpy','2.4.6','b9604365592542cfa9da516777c072b1');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','b9604365592542cfa9da516777c072b1');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','b9604365592542cfa9da516777c072b1');
INSERT INTO "params" VALUES('env.kernels','0.19.3','b9604365592542cfa9da516777c072b1');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','b9604365592542cfa9da516777c072b1');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','b9604365592542cfa9da516777c072b1');
INSERT INTO "params" VALUES('env.threads','1','b9604365592542cfa9da516777c072b1');
INSERT INTO "params" VALUES('config.target','{folder}/demo/bench.py:build','c872fa19d2ea4db0b1e855c7d6c70aba');
INSERT INTO "params" VALUES('config.git_ref','54e26137f026900e4b5ccdaee95b18ee14c6b533','c872fa19d2ea4db0b1e855c7d6c70aba');
INSERT INTO "params" VALUES('config.check_output','true','c872fa19d2ea4db0b1e855c7d6c70aba');
INSERT INTO "params" VALUES('config.device','cpu','c872fa19d2ea4db0b1e855c7d6c70aba');
INSERT INTO "params" VALUES('config.threads','1','c872fa19d2ea4db0b1e855c7d6c70aba');
INSERT INTO "params" VALUES('config.samples','10','c872fa19d2ea4db0b1e855c7d6c70aba');
INSERT INTO "params" VALUES('config.warmup','2','c872fa19d2ea4db0b1e855c7d6c70aba');
INSERT INTO "params" VALUES('config.seed','0','c872fa19d2ea4db0b1e855c7d6c70aba');
INSERT INTO "params" VALUES('config.timeout','600','c872fa19d2ea4db0b1e855c7d6c70aba');
INSERT INTO "params" VALUES('config.enable_profiler','false','c872fa19d2ea4db0b1e855c7d6c70aba');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','c872fa19d2ea4db0b1e855c7d6c70aba');
INSERT INTO "params" VALUES('config.target_sha256','7e66bccfc2900655eabcc97c75db4cc701737deffc3397965f9a47c27447b4ba','c872fa19d2ea4db0b1e855c7d6c70aba');
INSERT INTO "params" VALUES('config.code_hash','1112d72ea3b4ff0d','c872fa19d2ea4db0b1e855c7d6c70aba');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','c872fa19d2ea4db0b1e855c7d6c70aba');
INSERT INTO "params" VALUES('env.host','host','c872fa19d2ea4db0b1e855c7d6c70aba');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','c872fa19d2ea4db0b1e855c7d6c70aba');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 25, model 17)','c872fa19d2ea4db0b1e855c7d6c70aba');
INSERT INTO "params" VALUES('env.cpu_cores','2','c872fa19d2ea4db0b1e855c7d6c70aba');
INSERT INTO "params" VALUES('env.ram_mib','24103','c872fa19d2ea4db0b1e855c7d6c70aba');
INSERT INTO "params" VALUES('env.git_commit','54e26137f026900e4b5ccdaee95b18ee14c6b533','c872fa19d2ea4db0b1e855c7d6c70aba');
INSERT INTO "params" VALUES('env.git_dirty','false','c872fa19d2ea4db0b1e855c7d6c70aba');
INSERT INTO "params" VALUES('env.python','3.11.7','c872fa19d2ea4db0b1e855c7d6c70aba');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','c872fa19d2ea4db0b1e855c7d6c70aba');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','c872fa19d2ea4db0b1e855c7d6c70aba');
INSERT INTO "params" VALUES('env.transformers','5.27.1','c872fa19d2ea4db0b1e855c7d6c70aba');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','c872fa19d2ea4db0b1e855c7d6c70aba');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','c872fa19d2ea4db0b1e855c7d6c70aba');
INSERT INTO "params" VALUES('env.torchao','0.18.0','c872fa19d2ea4db0b1e855c7d6c70aba');
INSERT INTO "params" VALUES('env.numpy','2.4.6','c872fa19d2ea4db0b1e855c7d6c70aba');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','c872fa19d2ea4db0b1e855c7d6c70aba');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','c872fa19d2ea4db0b1e855c7d6c70aba');
INSERT INTO "params" VALUES('env.kernels','0.19.3','c872fa19d2ea4db0b1e855c7d6c70aba');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','c872fa19d2ea4db0b1e855c7d6c70aba');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','c872fa19d2ea4db0b1e855c7d6c70aba');
INSERT INTO "params" VALUES('env.threads','1','c872fa19d2ea4db0b1e855c7d6c70aba');
INSERT INTO "params" VALUES('config.target','{folder}/demo/bench.py:build','0c37f1d9ddf84cef924290c471ff185f');
INSERT INTO "params" VALUES('config.git_ref','885e83769bb3b0cca2dca4af8a9e5b61bfa5a54c','0c37f1d9ddf84cef924290c471ff185f');
INSERT INTO "params" VALUES('config.check_output','true','0c37f1d9ddf84cef924290c471ff185f');
INSERT INTO "params" VALUES('config.device','cpu','0c37f1d9ddf84cef924290c471ff185f');
INSERT INTO "params" VALUES('config.threads','1','0c37f1d9ddf84cef924290c471ff185f');
INSERT INTO "params" VALUES('config.samples','10','0c37f1d9ddf84cef924290c471ff185f');
INSERT INTO "params" VALUES('config.warmup','2','0c37f1d9ddf84cef924290c471ff185f');
INSERT INTO "params" VALUES('config.seed','0','0c37f1d9ddf84cef924290c471ff185f');
INSERT INTO "params" VALUES('config.timeout','600','0c37f1d9ddf84cef924290c471ff185f');
INSERT INTO "params" VALUES('config.enable_profiler','false','0c37f1d9ddf84cef924290c471ff185f');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','0c37f1d9ddf84cef924290c471ff185f');
INSERT INTO "params" VALUES('config.target_sha256','7e66bccfc2900655eabcc97c75db4cc701737deffc3397965f9a47c27447b4ba','0c37f1d9ddf84cef924290c471ff185f');
INSERT INTO "params" VALUES('config.code_hash','1112d72ea3b4ff0d','0c37f1d9ddf84cef924290c471ff185f');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','0c37f1d9ddf84cef924290c471ff185f');
INSERT INTO "params" VALUES('env.host','host','0c37f1d9ddf84cef924290c471ff185f');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','0c37f1d9ddf84cef924290c471ff185f');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 25, model 17)','0c37f1d9ddf84cef924290c471ff185f');
INSERT INTO "params" VALUES('env.cpu_cores','2','0c37f1d9ddf84cef924290c471ff185f');
INSERT INTO "params" VALUES('env.ram_mib','24103','0c37f1d9ddf84cef924290c471ff185f');
INSERT INTO "params" VALUES('env.git_commit','885e83769bb3b0cca2dca4af8a9e5b61bfa5a54c','0c37f1d9ddf84cef924290c471ff185f');
INSERT INTO "params" VALUES('env.git_dirty','false','0c37f1d9ddf84cef924290c471ff185f');
INSERT INTO "params" VALUES('env.python','3.11.7','0c37f1d9ddf84cef924290c471ff185f');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','0c37f1d9ddf84cef924290c471ff185f');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','0c37f1d9ddf84cef924290c471ff185f');
INSERT INTO "params" VALUES('env.transformers','5.27.1','0c37f1d9ddf84cef924290c471ff185f');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','0c37f1d9ddf84cef924290c471ff185f');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','0c37f1d9ddf84cef924290c471ff185f');
INSERT INTO "params" VALUES('env.torchao','0.18.0','0c37f1d9ddf84cef924290c471ff185f');
INSERT INTO "params" VALUES('env.numpy','2.4.6','0c37f1d9ddf84cef924290c471ff185f');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','0c37f1d9ddf84cef924290c471ff185f');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','0c37f1d9ddf84cef924290c471ff185f');
INSERT INTO "params" VALUES('env.kernels','0.19.3','0c37f1d9ddf84cef924290c471ff185f');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','0c37f1d9ddf84cef924290c471ff185f');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','0c37f1d9ddf84cef924290c471ff185f');
INSERT INTO "params" VALUES('env.threads','1','0c37f1d9ddf84cef924290c471ff185f');
INSERT INTO "params" VALUES('config.check_output','true','d3c3fbd093d8458a86c5c9a3ded53a91');
INSERT INTO "params" VALUES('config.device','cpu','d3c3fbd093d8458a86c5c9a3ded53a91');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','d3c3fbd093d8458a86c5c9a3ded53a91');
INSERT INTO "params" VALUES('config.enable_profiler','false','d3c3fbd093d8458a86c5c9a3ded53a91');
INSERT INTO "params" VALUES('config.samples','10','d3c3fbd093d8458a86c5c9a3ded53a91');
INSERT INTO "params" VALUES('config.seed','0','d3c3fbd093d8458a86c5c9a3ded53a91');
INSERT INTO "params" VALUES('config.target','{folder}/demo/bench.py:build','d3c3fbd093d8458a86c5c9a3ded53a91');
INSERT INTO "params" VALUES('config.target_sha256','7e66bccfc2900655eabcc97c75db4cc701737deffc3397965f9a47c27447b4ba','d3c3fbd093d8458a86c5c9a3ded53a91');
INSERT INTO "params" VALUES('config.threads','1','d3c3fbd093d8458a86c5c9a3ded53a91');
INSERT INTO "params" VALUES('config.timeout','600','d3c3fbd093d8458a86c5c9a3ded53a91');
INSERT INTO "params" VALUES('config.warmup','2','d3c3fbd093d8458a86c5c9a3ded53a91');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','d3c3fbd093d8458a86c5c9a3ded53a91');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','d3c3fbd093d8458a86c5c9a3ded53a91');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','d3c3fbd093d8458a86c5c9a3ded53a91');
INSERT INTO "params" VALUES('env.cpu_cores','2','d3c3fbd093d8458a86c5c9a3ded53a91');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 25, model 17)','d3c3fbd093d8458a86c5c9a3ded53a91');
INSERT INTO "params" VALUES('env.git_dirty','false','d3c3fbd093d8458a86c5c9a3ded53a91');
INSERT INTO "params" VALUES('env.host','host','d3c3fbd093d8458a86c5c9a3ded53a91');
INSERT INTO "params" VALUES('env.kernels','0.19.3','d3c3fbd093d8458a86c5c9a3ded53a91');
INSERT INTO "params" VALUES('env.numpy','2.4.6','d3c3fbd093d8458a86c5c9a3ded53a91');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','d3c3fbd093d8458a86c5c9a3ded53a91');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','d3c3fbd093d8458a86c5c9a3ded53a91');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','d3c3fbd093d8458a86c5c9a3ded53a91');
INSERT INTO "params" VALUES('env.python','3.11.7','d3c3fbd093d8458a86c5c9a3ded53a91');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','d3c3fbd093d8458a86c5c9a3ded53a91');
INSERT INTO "params" VALUES('env.ram_mib','24103','d3c3fbd093d8458a86c5c9a3ded53a91');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','d3c3fbd093d8458a86c5c9a3ded53a91');
INSERT INTO "params" VALUES('env.threads','1','d3c3fbd093d8458a86c5c9a3ded53a91');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','d3c3fbd093d8458a86c5c9a3ded53a91');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','d3c3fbd093d8458a86c5c9a3ded53a91');
INSERT INTO "params" VALUES('env.torchao','0.18.0','d3c3fbd093d8458a86c5c9a3ded53a91');
INSERT INTO "params" VALUES('env.transformers','5.27.1','d3c3fbd093d8458a86c5c9a3ded53a91');
INSERT INTO "params" VALUES('config.target','{folder}/demo/bench.py:build','3ca3aab6f8724a6ab9f534a68464ae7d');
INSERT INTO "params" VALUES('config.git_ref','fa012da34d2c90f6d0c8d7b23345fe2c45ff738a','3ca3aab6f8724a6ab9f534a68464ae7d');
INSERT INTO "params" VALUES('config.check_output','true','3ca3aab6f8724a6ab9f534a68464ae7d');
INSERT INTO "params" VALUES('config.device','cpu','3ca3aab6f8724a6ab9f534a68464ae7d');
INSERT INTO "params" VALUES('config.threads','1','3ca3aab6f8724a6ab9f534a68464ae7d');
INSERT INTO "params" VALUES('config.samples','10','3ca3aab6f8724a6ab9f534a68464ae7d');
INSERT INTO "params" VALUES('config.warmup','2','3ca3aab6f8724a6ab9f534a68464ae7d');
INSERT INTO "params" VALUES('config.seed','0','3ca3aab6f8724a6ab9f534a68464ae7d');
INSERT INTO "params" VALUES('config.timeout','600','3ca3aab6f8724a6ab9f534a68464ae7d');
INSERT INTO "params" VALUES('config.enable_profiler','false','3ca3aab6f8724a6ab9f534a68464ae7d');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','3ca3aab6f8724a6ab9f534a68464ae7d');
INSERT INTO "params" VALUES('config.target_sha256','7e66bccfc2900655eabcc97c75db4cc701737deffc3397965f9a47c27447b4ba','3ca3aab6f8724a6ab9f534a68464ae7d');
INSERT INTO "params" VALUES('config.code_hash','71b812f433c96da8','3ca3aab6f8724a6ab9f534a68464ae7d');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','3ca3aab6f8724a6ab9f534a68464ae7d');
INSERT INTO "params" VALUES('env.host','host','3ca3aab6f8724a6ab9f534a68464ae7d');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','3ca3aab6f8724a6ab9f534a68464ae7d');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 25, model 17)','3ca3aab6f8724a6ab9f534a68464ae7d');
INSERT INTO "params" VALUES('env.cpu_cores','2','3ca3aab6f8724a6ab9f534a68464ae7d');
INSERT INTO "params" VALUES('env.ram_mib','24103','3ca3aab6f8724a6ab9f534a68464ae7d');
INSERT INTO "params" VALUES('env.git_commit','fa012da34d2c90f6d0c8d7b23345fe2c45ff738a','3ca3aab6f8724a6ab9f534a68464ae7d');
INSERT INTO "params" VALUES('env.git_dirty','false','3ca3aab6f8724a6ab9f534a68464ae7d');
INSERT INTO "params" VALUES('env.python','3.11.7','3ca3aab6f8724a6ab9f534a68464ae7d');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','3ca3aab6f8724a6ab9f534a68464ae7d');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','3ca3aab6f8724a6ab9f534a68464ae7d');
INSERT INTO "params" VALUES('env.transformers','5.27.1','3ca3aab6f8724a6ab9f534a68464ae7d');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','3ca3aab6f8724a6ab9f534a68464ae7d');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','3ca3aab6f8724a6ab9f534a68464ae7d');
INSERT INTO "params" VALUES('env.torchao','0.18.0','3ca3aab6f8724a6ab9f534a68464ae7d');
INSERT INTO "params" VALUES('env.numpy','2.4.6','3ca3aab6f8724a6ab9f534a68464ae7d');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','3ca3aab6f8724a6ab9f534a68464ae7d');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','3ca3aab6f8724a6ab9f534a68464ae7d');
INSERT INTO "params" VALUES('env.kernels','0.19.3','3ca3aab6f8724a6ab9f534a68464ae7d');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','3ca3aab6f8724a6ab9f534a68464ae7d');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','3ca3aab6f8724a6ab9f534a68464ae7d');
INSERT INTO "params" VALUES('env.threads','1','3ca3aab6f8724a6ab9f534a68464ae7d');
INSERT INTO "params" VALUES('config.target','{folder}/demo/bench.py:build','74e3843570e34eae8249b3f7fd49a6c0');
INSERT INTO "params" VALUES('config.git_ref','54e26137f026900e4b5ccdaee95b18ee14c6b533','74e3843570e34eae8249b3f7fd49a6c0');
INSERT INTO "params" VALUES('config.check_output','true','74e3843570e34eae8249b3f7fd49a6c0');
INSERT INTO "params" VALUES('config.device','cpu','74e3843570e34eae8249b3f7fd49a6c0');
INSERT INTO "params" VALUES('config.threads','1','74e3843570e34eae8249b3f7fd49a6c0');
INSERT INTO "params" VALUES('config.samples','10','74e3843570e34eae8249b3f7fd49a6c0');
INSERT INTO "params" VALUES('config.warmup','2','74e3843570e34eae8249b3f7fd49a6c0');
INSERT INTO "params" VALUES('config.seed','0','74e3843570e34eae8249b3f7fd49a6c0');
INSERT INTO "params" VALUES('config.timeout','600','74e3843570e34eae8249b3f7fd49a6c0');
INSERT INTO "params" VALUES('config.enable_profiler','false','74e3843570e34eae8249b3f7fd49a6c0');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','74e3843570e34eae8249b3f7fd49a6c0');
INSERT INTO "params" VALUES('config.target_sha256','7e66bccfc2900655eabcc97c75db4cc701737deffc3397965f9a47c27447b4ba','74e3843570e34eae8249b3f7fd49a6c0');
INSERT INTO "params" VALUES('config.code_hash','1112d72ea3b4ff0d','74e3843570e34eae8249b3f7fd49a6c0');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','74e3843570e34eae8249b3f7fd49a6c0');
INSERT INTO "params" VALUES('env.host','host','74e3843570e34eae8249b3f7fd49a6c0');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','74e3843570e34eae8249b3f7fd49a6c0');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 25, model 17)','74e3843570e34eae8249b3f7fd49a6c0');
INSERT INTO "params" VALUES('env.cpu_cores','2','74e3843570e34eae8249b3f7fd49a6c0');
INSERT INTO "params" VALUES('env.ram_mib','24103','74e3843570e34eae8249b3f7fd49a6c0');
INSERT INTO "params" VALUES('env.git_commit','54e26137f026900e4b5ccdaee95b18ee14c6b533','74e3843570e34eae8249b3f7fd49a6c0');
INSERT INTO "params" VALUES('env.git_dirty','false','74e3843570e34eae8249b3f7fd49a6c0');
INSERT INTO "params" VALUES('env.python','3.11.7','74e3843570e34eae8249b3f7fd49a6c0');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','74e3843570e34eae8249b3f7fd49a6c0');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','74e3843570e34eae8249b3f7fd49a6c0');
INSERT INTO "params" VALUES('env.transformers','5.27.1','74e3843570e34eae8249b3f7fd49a6c0');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','74e3843570e34eae8249b3f7fd49a6c0');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','74e3843570e34eae8249b3f7fd49a6c0');
INSERT INTO "params" VALUES('env.torchao','0.18.0','74e3843570e34eae8249b3f7fd49a6c0');
INSERT INTO "params" VALUES('env.numpy','2.4.6','74e3843570e34eae8249b3f7fd49a6c0');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','74e3843570e34eae8249b3f7fd49a6c0');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','74e3843570e34eae8249b3f7fd49a6c0');
INSERT INTO "params" VALUES('env.kernels','0.19.3','74e3843570e34eae8249b3f7fd49a6c0');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','74e3843570e34eae8249b3f7fd49a6c0');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','74e3843570e34eae8249b3f7fd49a6c0');
INSERT INTO "params" VALUES('env.threads','1','74e3843570e34eae8249b3f7fd49a6c0');
INSERT INTO "params" VALUES('config.check_output','true','57a31f53d8c44a648f78a3f7642f4393');
INSERT INTO "params" VALUES('config.device','cpu','57a31f53d8c44a648f78a3f7642f4393');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','57a31f53d8c44a648f78a3f7642f4393');
INSERT INTO "params" VALUES('config.enable_profiler','false','57a31f53d8c44a648f78a3f7642f4393');
INSERT INTO "params" VALUES('config.samples','10','57a31f53d8c44a648f78a3f7642f4393');
INSERT INTO "params" VALUES('config.seed','0','57a31f53d8c44a648f78a3f7642f4393');
INSERT INTO "params" VALUES('config.target','{folder}/demo/bench.py:build','57a31f53d8c44a648f78a3f7642f4393');
INSERT INTO "params" VALUES('config.target_sha256','7e66bccfc2900655eabcc97c75db4cc701737deffc3397965f9a47c27447b4ba','57a31f53d8c44a648f78a3f7642f4393');
INSERT INTO "params" VALUES('config.threads','1','57a31f53d8c44a648f78a3f7642f4393');
INSERT INTO "params" VALUES('config.timeout','600','57a31f53d8c44a648f78a3f7642f4393');
INSERT INTO "params" VALUES('config.warmup','2','57a31f53d8c44a648f78a3f7642f4393');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','57a31f53d8c44a648f78a3f7642f4393');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','57a31f53d8c44a648f78a3f7642f4393');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','57a31f53d8c44a648f78a3f7642f4393');
INSERT INTO "params" VALUES('env.cpu_cores','2','57a31f53d8c44a648f78a3f7642f4393');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 25, model 17)','57a31f53d8c44a648f78a3f7642f4393');
INSERT INTO "params" VALUES('env.git_dirty','false','57a31f53d8c44a648f78a3f7642f4393');
INSERT INTO "params" VALUES('env.host','host','57a31f53d8c44a648f78a3f7642f4393');
INSERT INTO "params" VALUES('env.kernels','0.19.3','57a31f53d8c44a648f78a3f7642f4393');
INSERT INTO "params" VALUES('env.numpy','2.4.6','57a31f53d8c44a648f78a3f7642f4393');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','57a31f53d8c44a648f78a3f7642f4393');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','57a31f53d8c44a648f78a3f7642f4393');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','57a31f53d8c44a648f78a3f7642f4393');
INSERT INTO "params" VALUES('env.python','3.11.7','57a31f53d8c44a648f78a3f7642f4393');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','57a31f53d8c44a648f78a3f7642f4393');
INSERT INTO "params" VALUES('env.ram_mib','24103','57a31f53d8c44a648f78a3f7642f4393');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','57a31f53d8c44a648f78a3f7642f4393');
INSERT INTO "params" VALUES('env.threads','1','57a31f53d8c44a648f78a3f7642f4393');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','57a31f53d8c44a648f78a3f7642f4393');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','57a31f53d8c44a648f78a3f7642f4393');
INSERT INTO "params" VALUES('env.torchao','0.18.0','57a31f53d8c44a648f78a3f7642f4393');
INSERT INTO "params" VALUES('env.transformers','5.27.1','57a31f53d8c44a648f78a3f7642f4393');
INSERT INTO "params" VALUES('config.model_type','linear','1774aba0e91d46c089c83c79562dbbe9');
INSERT INTO "params" VALUES('config.shapes','2x64x64','1774aba0e91d46c089c83c79562dbbe9');
INSERT INTO "params" VALUES('config.quant','none','1774aba0e91d46c089c83c79562dbbe9');
INSERT INTO "params" VALUES('config.sparsity','none','1774aba0e91d46c089c83c79562dbbe9');
INSERT INTO "params" VALUES('config.dtype','bfloat16','1774aba0e91d46c089c83c79562dbbe9');
INSERT INTO "params" VALUES('config.compile','false','1774aba0e91d46c089c83c79562dbbe9');
INSERT INTO "params" VALUES('config.device','cpu','1774aba0e91d46c089c83c79562dbbe9');
INSERT INTO "params" VALUES('config.threads','1','1774aba0e91d46c089c83c79562dbbe9');
INSERT INTO "params" VALUES('config.samples','2','1774aba0e91d46c089c83c79562dbbe9');
INSERT INTO "params" VALUES('config.warmup','1','1774aba0e91d46c089c83c79562dbbe9');
INSERT INTO "params" VALUES('config.seed','0','1774aba0e91d46c089c83c79562dbbe9');
INSERT INTO "params" VALUES('config.timeout','600','1774aba0e91d46c089c83c79562dbbe9');
INSERT INTO "params" VALUES('config.enable_profiler','false','1774aba0e91d46c089c83c79562dbbe9');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','1774aba0e91d46c089c83c79562dbbe9');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','1774aba0e91d46c089c83c79562dbbe9');
INSERT INTO "params" VALUES('env.host','host','1774aba0e91d46c089c83c79562dbbe9');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','1774aba0e91d46c089c83c79562dbbe9');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 25, model 17)','1774aba0e91d46c089c83c79562dbbe9');
INSERT INTO "params" VALUES('env.cpu_cores','2','1774aba0e91d46c089c83c79562dbbe9');
INSERT INTO "params" VALUES('env.ram_mib','24103','1774aba0e91d46c089c83c79562dbbe9');
INSERT INTO "params" VALUES('env.python','3.11.7','1774aba0e91d46c089c83c79562dbbe9');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','1774aba0e91d46c089c83c79562dbbe9');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','1774aba0e91d46c089c83c79562dbbe9');
INSERT INTO "params" VALUES('env.transformers','5.27.1','1774aba0e91d46c089c83c79562dbbe9');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','1774aba0e91d46c089c83c79562dbbe9');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','1774aba0e91d46c089c83c79562dbbe9');
INSERT INTO "params" VALUES('env.torchao','0.18.0','1774aba0e91d46c089c83c79562dbbe9');
INSERT INTO "params" VALUES('env.numpy','2.4.6','1774aba0e91d46c089c83c79562dbbe9');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','1774aba0e91d46c089c83c79562dbbe9');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','1774aba0e91d46c089c83c79562dbbe9');
INSERT INTO "params" VALUES('env.kernels','0.19.3','1774aba0e91d46c089c83c79562dbbe9');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','1774aba0e91d46c089c83c79562dbbe9');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','1774aba0e91d46c089c83c79562dbbe9');
INSERT INTO "params" VALUES('env.threads','1','1774aba0e91d46c089c83c79562dbbe9');
INSERT INTO "params" VALUES('env.probe','cpu-1','1774aba0e91d46c089c83c79562dbbe9');
INSERT INTO "params" VALUES('env.threads.openmp','1','1774aba0e91d46c089c83c79562dbbe9');
INSERT INTO "params" VALUES('env.threads.blas','1','1774aba0e91d46c089c83c79562dbbe9');
INSERT INTO "params" VALUES('config.model_type','linear','3c9b2584cbcd4a9dbc5ec5bc921ccba4');
INSERT INTO "params" VALUES('config.shapes','2x64x64','3c9b2584cbcd4a9dbc5ec5bc921ccba4');
INSERT INTO "params" VALUES('config.quant','int8wo','3c9b2584cbcd4a9dbc5ec5bc921ccba4');
INSERT INTO "params" VALUES('config.sparsity','none','3c9b2584cbcd4a9dbc5ec5bc921ccba4');
INSERT INTO "params" VALUES('config.dtype','bfloat16','3c9b2584cbcd4a9dbc5ec5bc921ccba4');
INSERT INTO "params" VALUES('config.compile','false','3c9b2584cbcd4a9dbc5ec5bc921ccba4');
INSERT INTO "params" VALUES('config.device','cpu','3c9b2584cbcd4a9dbc5ec5bc921ccba4');
INSERT INTO "params" VALUES('config.threads','1','3c9b2584cbcd4a9dbc5ec5bc921ccba4');
INSERT INTO "params" VALUES('config.samples','2','3c9b2584cbcd4a9dbc5ec5bc921ccba4');
INSERT INTO "params" VALUES('config.warmup','1','3c9b2584cbcd4a9dbc5ec5bc921ccba4');
INSERT INTO "params" VALUES('config.seed','0','3c9b2584cbcd4a9dbc5ec5bc921ccba4');
INSERT INTO "params" VALUES('config.timeout','600','3c9b2584cbcd4a9dbc5ec5bc921ccba4');
INSERT INTO "params" VALUES('config.enable_profiler','false','3c9b2584cbcd4a9dbc5ec5bc921ccba4');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','3c9b2584cbcd4a9dbc5ec5bc921ccba4');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','3c9b2584cbcd4a9dbc5ec5bc921ccba4');
INSERT INTO "params" VALUES('env.host','host','3c9b2584cbcd4a9dbc5ec5bc921ccba4');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','3c9b2584cbcd4a9dbc5ec5bc921ccba4');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 25, model 17)','3c9b2584cbcd4a9dbc5ec5bc921ccba4');
INSERT INTO "params" VALUES('env.cpu_cores','2','3c9b2584cbcd4a9dbc5ec5bc921ccba4');
INSERT INTO "params" VALUES('env.ram_mib','24103','3c9b2584cbcd4a9dbc5ec5bc921ccba4');
INSERT INTO "params" VALUES('env.python','3.11.7','3c9b2584cbcd4a9dbc5ec5bc921ccba4');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','3c9b2584cbcd4a9dbc5ec5bc921ccba4');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','3c9b2584cbcd4a9dbc5ec5bc921ccba4');
INSERT INTO "params" VALUES('env.transformers','5.27.1','3c9b2584cbcd4a9dbc5ec5bc921ccba4');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','3c9b2584cbcd4a9dbc5ec5bc921ccba4');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','3c9b2584cbcd4a9dbc5ec5bc921ccba4');
INSERT INTO "params" VALUES('env.torchao','0.18.0','3c9b2584cbcd4a9dbc5ec5bc921ccba4');
INSERT INTO "params" VALUES('env.numpy','2.4.6','3c9b2584cbcd4a9dbc5ec5bc921ccba4');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','3c9b2584cbcd4a9dbc5ec5bc921ccba4');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','3c9b2584cbcd4a9dbc5ec5bc921ccba4');
INSERT INTO "params" VALUES('env.kernels','0.19.3','3c9b2584cbcd4a9dbc5ec5bc921ccba4');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','3c9b2584cbcd4a9dbc5ec5bc921ccba4');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','3c9b2584cbcd4a9dbc5ec5bc921ccba4');
INSERT INTO "params" VALUES('env.threads','1','3c9b2584cbcd4a9dbc5ec5bc921ccba4');
INSERT INTO "params" VALUES('env.probe','cpu-1','3c9b2584cbcd4a9dbc5ec5bc921ccba4');
INSERT INTO "params" VALUES('env.threads.openmp','1','3c9b2584cbcd4a9dbc5ec5bc921ccba4');
INSERT INTO "params" VALUES('env.threads.blas','1','3c9b2584cbcd4a9dbc5ec5bc921ccba4');
INSERT INTO "params" VALUES('config.compile','false','ad1c625e87544d25ae4d78f4b27795bd');
INSERT INTO "params" VALUES('config.device','cpu','ad1c625e87544d25ae4d78f4b27795bd');
INSERT INTO "params" VALUES('config.dtype','bfloat16','ad1c625e87544d25ae4d78f4b27795bd');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','ad1c625e87544d25ae4d78f4b27795bd');
INSERT INTO "params" VALUES('config.enable_profiler','false','ad1c625e87544d25ae4d78f4b27795bd');
INSERT INTO "params" VALUES('config.model_type','linear','ad1c625e87544d25ae4d78f4b27795bd');
INSERT INTO "params" VALUES('config.samples','2','ad1c625e87544d25ae4d78f4b27795bd');
INSERT INTO "params" VALUES('config.seed','0','ad1c625e87544d25ae4d78f4b27795bd');
INSERT INTO "params" VALUES('config.shapes','2x64x64','ad1c625e87544d25ae4d78f4b27795bd');
INSERT INTO "params" VALUES('config.sparsity','none','ad1c625e87544d25ae4d78f4b27795bd');
INSERT INTO "params" VALUES('config.threads','1','ad1c625e87544d25ae4d78f4b27795bd');
INSERT INTO "params" VALUES('config.timeout','600','ad1c625e87544d25ae4d78f4b27795bd');
INSERT INTO "params" VALUES('config.warmup','1','ad1c625e87544d25ae4d78f4b27795bd');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','ad1c625e87544d25ae4d78f4b27795bd');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','ad1c625e87544d25ae4d78f4b27795bd');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','ad1c625e87544d25ae4d78f4b27795bd');
INSERT INTO "params" VALUES('env.cpu_cores','2','ad1c625e87544d25ae4d78f4b27795bd');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 25, model 17)','ad1c625e87544d25ae4d78f4b27795bd');
INSERT INTO "params" VALUES('env.host','host','ad1c625e87544d25ae4d78f4b27795bd');
INSERT INTO "params" VALUES('env.kernels','0.19.3','ad1c625e87544d25ae4d78f4b27795bd');
INSERT INTO "params" VALUES('env.numpy','2.4.6','ad1c625e87544d25ae4d78f4b27795bd');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','ad1c625e87544d25ae4d78f4b27795bd');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','ad1c625e87544d25ae4d78f4b27795bd');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','ad1c625e87544d25ae4d78f4b27795bd');
INSERT INTO "params" VALUES('env.probe','cpu-1','ad1c625e87544d25ae4d78f4b27795bd');
INSERT INTO "params" VALUES('env.python','3.11.7','ad1c625e87544d25ae4d78f4b27795bd');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','ad1c625e87544d25ae4d78f4b27795bd');
INSERT INTO "params" VALUES('env.ram_mib','24103','ad1c625e87544d25ae4d78f4b27795bd');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','ad1c625e87544d25ae4d78f4b27795bd');
INSERT INTO "params" VALUES('env.threads','1','ad1c625e87544d25ae4d78f4b27795bd');
INSERT INTO "params" VALUES('env.threads.blas','1','ad1c625e87544d25ae4d78f4b27795bd');
INSERT INTO "params" VALUES('env.threads.openmp','1','ad1c625e87544d25ae4d78f4b27795bd');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','ad1c625e87544d25ae4d78f4b27795bd');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','ad1c625e87544d25ae4d78f4b27795bd');
INSERT INTO "params" VALUES('env.torchao','0.18.0','ad1c625e87544d25ae4d78f4b27795bd');
INSERT INTO "params" VALUES('env.transformers','5.27.1','ad1c625e87544d25ae4d78f4b27795bd');
INSERT INTO "params" VALUES('config.model_type','linear','f9df5d10f01643aa992e3417013a4104');
INSERT INTO "params" VALUES('config.shapes','2x64x64','f9df5d10f01643aa992e3417013a4104');
INSERT INTO "params" VALUES('config.quant','none','f9df5d10f01643aa992e3417013a4104');
INSERT INTO "params" VALUES('config.sparsity','none','f9df5d10f01643aa992e3417013a4104');
INSERT INTO "params" VALUES('config.dtype','float32','f9df5d10f01643aa992e3417013a4104');
INSERT INTO "params" VALUES('config.compile','false','f9df5d10f01643aa992e3417013a4104');
INSERT INTO "params" VALUES('config.device','cpu','f9df5d10f01643aa992e3417013a4104');
INSERT INTO "params" VALUES('config.threads','1','f9df5d10f01643aa992e3417013a4104');
INSERT INTO "params" VALUES('config.samples','2','f9df5d10f01643aa992e3417013a4104');
INSERT INTO "params" VALUES('config.warmup','1','f9df5d10f01643aa992e3417013a4104');
INSERT INTO "params" VALUES('config.seed','0','f9df5d10f01643aa992e3417013a4104');
INSERT INTO "params" VALUES('config.timeout','600','f9df5d10f01643aa992e3417013a4104');
INSERT INTO "params" VALUES('config.enable_profiler','false','f9df5d10f01643aa992e3417013a4104');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','f9df5d10f01643aa992e3417013a4104');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','f9df5d10f01643aa992e3417013a4104');
INSERT INTO "params" VALUES('env.host','host','f9df5d10f01643aa992e3417013a4104');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','f9df5d10f01643aa992e3417013a4104');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 25, model 17)','f9df5d10f01643aa992e3417013a4104');
INSERT INTO "params" VALUES('env.cpu_cores','2','f9df5d10f01643aa992e3417013a4104');
INSERT INTO "params" VALUES('env.ram_mib','24103','f9df5d10f01643aa992e3417013a4104');
INSERT INTO "params" VALUES('env.python','3.11.7','f9df5d10f01643aa992e3417013a4104');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','f9df5d10f01643aa992e3417013a4104');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','f9df5d10f01643aa992e3417013a4104');
INSERT INTO "params" VALUES('env.transformers','5.27.1','f9df5d10f01643aa992e3417013a4104');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','f9df5d10f01643aa992e3417013a4104');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','f9df5d10f01643aa992e3417013a4104');
INSERT INTO "params" VALUES('env.torchao','0.18.0','f9df5d10f01643aa992e3417013a4104');
INSERT INTO "params" VALUES('env.numpy','2.4.6','f9df5d10f01643aa992e3417013a4104');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','f9df5d10f01643aa992e3417013a4104');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','f9df5d10f01643aa992e3417013a4104');
INSERT INTO "params" VALUES('env.kernels','0.19.3','f9df5d10f01643aa992e3417013a4104');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','f9df5d10f01643aa992e3417013a4104');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','f9df5d10f01643aa992e3417013a4104');
INSERT INTO "params" VALUES('env.threads','1','f9df5d10f01643aa992e3417013a4104');
INSERT INTO "params" VALUES('env.probe','cpu-1','f9df5d10f01643aa992e3417013a4104');
INSERT INTO "params" VALUES('env.threads.blas','1','f9df5d10f01643aa992e3417013a4104');
INSERT INTO "params" VALUES('env.threads.openmp','1','f9df5d10f01643aa992e3417013a4104');
INSERT INTO "params" VALUES('config.model_type','linear','bd9d3fdd7f494a2db13d4dbe9331aeb0');
INSERT INTO "params" VALUES('config.shapes','4x64x64','bd9d3fdd7f494a2db13d4dbe9331aeb0');
INSERT INTO "params" VALUES('config.quant','none','bd9d3fdd7f494a2db13d4dbe9331aeb0');
INSERT INTO "params" VALUES('config.sparsity','none','bd9d3fdd7f494a2db13d4dbe9331aeb0');
INSERT INTO "params" VALUES('config.dtype','bfloat16','bd9d3fdd7f494a2db13d4dbe9331aeb0');
INSERT INTO "params" VALUES('config.compile','false','bd9d3fdd7f494a2db13d4dbe9331aeb0');
INSERT INTO "params" VALUES('config.device','cpu','bd9d3fdd7f494a2db13d4dbe9331aeb0');
INSERT INTO "params" VALUES('config.threads','1','bd9d3fdd7f494a2db13d4dbe9331aeb0');
INSERT INTO "params" VALUES('config.samples','2','bd9d3fdd7f494a2db13d4dbe9331aeb0');
INSERT INTO "params" VALUES('config.warmup','1','bd9d3fdd7f494a2db13d4dbe9331aeb0');
INSERT INTO "params" VALUES('config.seed','0','bd9d3fdd7f494a2db13d4dbe9331aeb0');
INSERT INTO "params" VALUES('config.timeout','600','bd9d3fdd7f494a2db13d4dbe9331aeb0');
INSERT INTO "params" VALUES('config.enable_profiler','false','bd9d3fdd7f494a2db13d4dbe9331aeb0');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','bd9d3fdd7f494a2db13d4dbe9331aeb0');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','bd9d3fdd7f494a2db13d4dbe9331aeb0');
INSERT INTO "params" VALUES('env.host','host','bd9d3fdd7f494a2db13d4dbe9331aeb0');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','bd9d3fdd7f494a2db13d4dbe9331aeb0');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 25, model 17)','bd9d3fdd7f494a2db13d4dbe9331aeb0');
INSERT INTO "params" VALUES('env.cpu_cores','2','bd9d3fdd7f494a2db13d4dbe9331aeb0');
INSERT INTO "params" VALUES('env.ram_mib','24103','bd9d3fdd7f494a2db13d4dbe9331aeb0');
INSERT INTO "params" VALUES('env.python','3.11.7','bd9d3fdd7f494a2db13d4dbe9331aeb0');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','bd9d3fdd7f494a2db13d4dbe9331aeb0');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','bd9d3fdd7f494a2db13d4dbe9331aeb0');
INSERT INTO "params" VALUES('env.transformers','5.27.1','bd9d3fdd7f494a2db13d4dbe9331aeb0');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','bd9d3fdd7f494a2db13d4dbe9331aeb0');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','bd9d3fdd7f494a2db13d4dbe9331aeb0');
INSERT INTO "params" VALUES('env.torchao','0.18.0','bd9d3fdd7f494a2db13d4dbe9331aeb0');
INSERT INTO "params" VALUES('env.numpy','2.4.6','bd9d3fdd7f494a2db13d4dbe9331aeb0');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','bd9d3fdd7f494a2db13d4dbe9331aeb0');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','bd9d3fdd7f494a2db13d4dbe9331aeb0');
INSERT INTO "params" VALUES('env.kernels','0.19.3','bd9d3fdd7f494a2db13d4dbe9331aeb0');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','bd9d3fdd7f494a2db13d4dbe9331aeb0');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','bd9d3fdd7f494a2db13d4dbe9331aeb0');
INSERT INTO "params" VALUES('env.threads','1','bd9d3fdd7f494a2db13d4dbe9331aeb0');
INSERT INTO "params" VALUES('env.probe','cpu-1','bd9d3fdd7f494a2db13d4dbe9331aeb0');
INSERT INTO "params" VALUES('env.threads.openmp','1','bd9d3fdd7f494a2db13d4dbe9331aeb0');
INSERT INTO "params" VALUES('env.threads.blas','1','bd9d3fdd7f494a2db13d4dbe9331aeb0');
INSERT INTO "params" VALUES('config.model_type','linear','3a9267ca6ac94d4c908222eba4e7c21b');
INSERT INTO "params" VALUES('config.shapes','4x64x64','3a9267ca6ac94d4c908222eba4e7c21b');
INSERT INTO "params" VALUES('config.quant','int8wo','3a9267ca6ac94d4c908222eba4e7c21b');
INSERT INTO "params" VALUES('config.sparsity','none','3a9267ca6ac94d4c908222eba4e7c21b');
INSERT INTO "params" VALUES('config.dtype','bfloat16','3a9267ca6ac94d4c908222eba4e7c21b');
INSERT INTO "params" VALUES('config.compile','false','3a9267ca6ac94d4c908222eba4e7c21b');
INSERT INTO "params" VALUES('config.device','cpu','3a9267ca6ac94d4c908222eba4e7c21b');
INSERT INTO "params" VALUES('config.threads','1','3a9267ca6ac94d4c908222eba4e7c21b');
INSERT INTO "params" VALUES('config.samples','2','3a9267ca6ac94d4c908222eba4e7c21b');
INSERT INTO "params" VALUES('config.warmup','1','3a9267ca6ac94d4c908222eba4e7c21b');
INSERT INTO "params" VALUES('config.seed','0','3a9267ca6ac94d4c908222eba4e7c21b');
INSERT INTO "params" VALUES('config.timeout','600','3a9267ca6ac94d4c908222eba4e7c21b');
INSERT INTO "params" VALUES('config.enable_profiler','false','3a9267ca6ac94d4c908222eba4e7c21b');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','3a9267ca6ac94d4c908222eba4e7c21b');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','3a9267ca6ac94d4c908222eba4e7c21b');
INSERT INTO "params" VALUES('env.host','host','3a9267ca6ac94d4c908222eba4e7c21b');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','3a9267ca6ac94d4c908222eba4e7c21b');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 25, model 17)','3a9267ca6ac94d4c908222eba4e7c21b');
INSERT INTO "params" VALUES('env.cpu_cores','2','3a9267ca6ac94d4c908222eba4e7c21b');
INSERT INTO "params" VALUES('env.ram_mib','24103','3a9267ca6ac94d4c908222eba4e7c21b');
INSERT INTO "params" VALUES('env.python','3.11.7','3a9267ca6ac94d4c908222eba4e7c21b');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','3a9267ca6ac94d4c908222eba4e7c21b');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','3a9267ca6ac94d4c908222eba4e7c21b');
INSERT INTO "params" VALUES('env.transformers','5.27.1','3a9267ca6ac94d4c908222eba4e7c21b');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','3a9267ca6ac94d4c908222eba4e7c21b');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','3a9267ca6ac94d4c908222eba4e7c21b');
INSERT INTO "params" VALUES('env.torchao','0.18.0','3a9267ca6ac94d4c908222eba4e7c21b');
INSERT INTO "params" VALUES('env.numpy','2.4.6','3a9267ca6ac94d4c908222eba4e7c21b');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','3a9267ca6ac94d4c908222eba4e7c21b');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','3a9267ca6ac94d4c908222eba4e7c21b');
INSERT INTO "params" VALUES('env.kernels','0.19.3','3a9267ca6ac94d4c908222eba4e7c21b');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','3a9267ca6ac94d4c908222eba4e7c21b');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','3a9267ca6ac94d4c908222eba4e7c21b');
INSERT INTO "params" VALUES('env.threads','1','3a9267ca6ac94d4c908222eba4e7c21b');
INSERT INTO "params" VALUES('env.probe','cpu-1','3a9267ca6ac94d4c908222eba4e7c21b');
INSERT INTO "params" VALUES('env.threads.openmp','1','3a9267ca6ac94d4c908222eba4e7c21b');
INSERT INTO "params" VALUES('env.threads.blas','1','3a9267ca6ac94d4c908222eba4e7c21b');
INSERT INTO "params" VALUES('config.compile','false','f86a99cf94594b099cd547eaf4740a26');
INSERT INTO "params" VALUES('config.device','cpu','f86a99cf94594b099cd547eaf4740a26');
INSERT INTO "params" VALUES('config.dtype','bfloat16','f86a99cf94594b099cd547eaf4740a26');
INSERT INTO "params" VALUES('config.enable_memory_profiler','false','f86a99cf94594b099cd547eaf4740a26');
INSERT INTO "params" VALUES('config.enable_profiler','false','f86a99cf94594b099cd547eaf4740a26');
INSERT INTO "params" VALUES('config.model_type','linear','f86a99cf94594b099cd547eaf4740a26');
INSERT INTO "params" VALUES('config.samples','2','f86a99cf94594b099cd547eaf4740a26');
INSERT INTO "params" VALUES('config.seed','0','f86a99cf94594b099cd547eaf4740a26');
INSERT INTO "params" VALUES('config.shapes','4x64x64','f86a99cf94594b099cd547eaf4740a26');
INSERT INTO "params" VALUES('config.sparsity','none','f86a99cf94594b099cd547eaf4740a26');
INSERT INTO "params" VALUES('config.threads','1','f86a99cf94594b099cd547eaf4740a26');
INSERT INTO "params" VALUES('config.timeout','600','f86a99cf94594b099cd547eaf4740a26');
INSERT INTO "params" VALUES('config.warmup','1','f86a99cf94594b099cd547eaf4740a26');
INSERT INTO "params" VALUES('env.accelerate','1.16.0','f86a99cf94594b099cd547eaf4740a26');
INSERT INTO "params" VALUES('env.benchtrack','0.2.0','f86a99cf94594b099cd547eaf4740a26');
INSERT INTO "params" VALUES('env.bitsandbytes','0.50.2','f86a99cf94594b099cd547eaf4740a26');
INSERT INTO "params" VALUES('env.cpu_cores','2','f86a99cf94594b099cd547eaf4740a26');
INSERT INTO "params" VALUES('env.cpu_model','AMD EPYC (family 25, model 17)','f86a99cf94594b099cd547eaf4740a26');
INSERT INTO "params" VALUES('env.host','host','f86a99cf94594b099cd547eaf4740a26');
INSERT INTO "params" VALUES('env.kernels','0.19.3','f86a99cf94594b099cd547eaf4740a26');
INSERT INTO "params" VALUES('env.numpy','2.4.6','f86a99cf94594b099cd547eaf4740a26');
INSERT INTO "params" VALUES('env.onnxruntime','1.32.0','f86a99cf94594b099cd547eaf4740a26');
INSERT INTO "params" VALUES('env.piper_tts','1.8.0','f86a99cf94594b099cd547eaf4740a26');
INSERT INTO "params" VALUES('env.platform','Linux-7.3.0-fc-v793-x86_64-with-glibc2.36','f86a99cf94594b099cd547eaf4740a26');
INSERT INTO "params" VALUES('env.probe','cpu-1','f86a99cf94594b099cd547eaf4740a26');
INSERT INTO "params" VALUES('env.python','3.11.7','f86a99cf94594b099cd547eaf4740a26');
INSERT INTO "params" VALUES('env.python_executable','/env/bin/python','f86a99cf94594b099cd547eaf4740a26');
INSERT INTO "params" VALUES('env.ram_mib','24103','f86a99cf94594b099cd547eaf4740a26');
INSERT INTO "params" VALUES('env.safetensors','0.8.0','f86a99cf94594b099cd547eaf4740a26');
INSERT INTO "params" VALUES('env.threads','1','f86a99cf94594b099cd547eaf4740a26');
INSERT INTO "params" VALUES('env.threads.blas','1','f86a99cf94594b099cd547eaf4740a26');
INSERT INTO "params" VALUES('env.threads.openmp','1','f86a99cf94594b099cd547eaf4740a26');
INSERT INTO "params" VALUES('env.tokenizers','0.23.3','f86a99cf94594b099cd547eaf4740a26');
INSERT INTO "params" VALUES('env.torch','2.13.0+cpu','f86a99cf94594b099cd547eaf4740a26');
INSERT INTO "params" VALUES('env.torchao','0.18.0','f86a99cf94594b099cd547eaf4740a26');
INSERT INTO "params" VALUES('env.transformers','5.27.1','f86a99cf94594b099cd547eaf4740a26');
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
INSERT INTO "runs" VALUES('681b4d9ebce245cab92480b6bd43bbd4','custom sleeper.py: ms=12, ms=36','UNKNOWN','','','root','FINISHED',1798587848257,1798587849122,'','active','{folder}/mlruns/1/681b4d9ebce245cab92480b6bd43bbd4/artifacts',1,NULL);
INSERT INTO "runs" VALUES('59b8ff4825394c96889b66b66b88d1ca','ms=12','UNKNOWN','','','root','FINISHED',1798587848257,1798587849122,'','active','{folder}/mlruns/1/59b8ff4825394c96889b66b66b88d1ca/artifacts',1,NULL);
INSERT INTO "runs" VALUES('9b4ba8d77a444710a2a0824a8fc17cfc','ms=36','UNKNOWN','','','root','FINISHED',1798587848257,1798587849122,'','active','{folder}/mlruns/1/9b4ba8d77a444710a2a0824a8fc17cfc/artifacts',1,NULL);
INSERT INTO "runs" VALUES('c275be58fe2141da9bdeafdfffe2f906','custom scaler.py: factor=1, factor=2','UNKNOWN','','','root','FINISHED',1798587857386,1798587858356,'','active','{folder}/mlruns/1/c275be58fe2141da9bdeafdfffe2f906/artifacts',1,NULL);
INSERT INTO "runs" VALUES('ba69116d69e2495fa42719ed8f8a2cf0','factor=1','UNKNOWN','','','root','FINISHED',1798587857386,1798587858356,'','active','{folder}/mlruns/1/ba69116d69e2495fa42719ed8f8a2cf0/artifacts',1,NULL);
INSERT INTO "runs" VALUES('68dfb5617539472b819bbec07828aaf8','factor=2','UNKNOWN','','','root','FINISHED',1798587857386,1798587858356,'','active','{folder}/mlruns/1/68dfb5617539472b819bbec07828aaf8/artifacts',1,NULL);
INSERT INTO "runs" VALUES('bef6054cd75f42838638ae0cbf2274f5','inference distilgpt2: bfloat16, float32','UNKNOWN','','','root','FINISHED',1798587869241,1798587878936,'','active','{folder}/mlruns/1/bef6054cd75f42838638ae0cbf2274f5/artifacts',1,NULL);
INSERT INTO "runs" VALUES('c78e06fc0e8a4e3b83dcd6a859c768e4','bfloat16','UNKNOWN','','','root','FINISHED',1798587869241,1798587878936,'','active','{folder}/mlruns/1/c78e06fc0e8a4e3b83dcd6a859c768e4/artifacts',1,NULL);
INSERT INTO "runs" VALUES('807da7671e7a4c8e85d2142de4ade7d0','float32','UNKNOWN','','','root','FINISHED',1798587869241,1798587878936,'','active','{folder}/mlruns/1/807da7671e7a4c8e85d2142de4ade7d0/artifacts',1,NULL);
INSERT INTO "runs" VALUES('cda58a78b9b04d4a9933002dabff1f67','inference distilgpt2: none, 4bit','UNKNOWN','','','root','FINISHED',1798587893260,1798587903960,'','active','{folder}/mlruns/1/cda58a78b9b04d4a9933002dabff1f67/artifacts',1,NULL);
INSERT INTO "runs" VALUES('57827c56db064c568ec4701fe748a15f','none','UNKNOWN','','','root','FINISHED',1798587893260,1798587903960,'','active','{folder}/mlruns/1/57827c56db064c568ec4701fe748a15f/artifacts',1,NULL);
INSERT INTO "runs" VALUES('a96aa70669b94882841bc77b093c8cbd','4bit','UNKNOWN','','','root','FINISHED',1798587893260,1798587903960,'','active','{folder}/mlruns/1/a96aa70669b94882841bc77b093c8cbd/artifacts',1,NULL);
INSERT INTO "runs" VALUES('d2aa2956b2c24ae69cfedbf348a5fb0d','forward all-MiniLM-L6-v2: float32, bfloat16','UNKNOWN','','','root','FINISHED',1798587915441,1798587922081,'','active','{folder}/mlruns/1/d2aa2956b2c24ae69cfedbf348a5fb0d/artifacts',1,NULL);
INSERT INTO "runs" VALUES('68e6d0930c4a4c7580c5f012f6c6fc9f','float32','UNKNOWN','','','root','FINISHED',1798587915441,1798587922081,'','active','{folder}/mlruns/1/68e6d0930c4a4c7580c5f012f6c6fc9f/artifacts',1,NULL);
INSERT INTO "runs" VALUES('abe8fdcbaef647d09344b7aeffe5f0be','bfloat16','UNKNOWN','','','root','FINISHED',1798587915441,1798587922081,'','active','{folder}/mlruns/1/abe8fdcbaef647d09344b7aeffe5f0be/artifacts',1,NULL);
INSERT INTO "runs" VALUES('ab1269f4193a499794c99123bcbf476d','train_fit tiny: ranks=1, ddp ranks=2, fsdp ranks=2','UNKNOWN','','','root','FINISHED',1798587933604,1798587958027,'','active','{folder}/mlruns/1/ab1269f4193a499794c99123bcbf476d/artifacts',1,NULL);
INSERT INTO "runs" VALUES('505a5d3722d942e59aa16f2f32a0131f','ranks=1','UNKNOWN','','','root','FINISHED',1798587933604,1798587958027,'','active','{folder}/mlruns/1/505a5d3722d942e59aa16f2f32a0131f/artifacts',1,NULL);
INSERT INTO "runs" VALUES('2fb7cef8415e4e49997716f4d9a7f695','ddp ranks=2','UNKNOWN','','','root','FINISHED',1798587933604,1798587958027,'','active','{folder}/mlruns/1/2fb7cef8415e4e49997716f4d9a7f695/artifacts',1,NULL);
INSERT INTO "runs" VALUES('ac59603f50124264be4776b2d210efc2','fsdp ranks=2','UNKNOWN','','','root','FINISHED',1798587933604,1798587958027,'','active','{folder}/mlruns/1/ac59603f50124264be4776b2d210efc2/artifacts',1,NULL);
INSERT INTO "runs" VALUES('0fd7c80928564131a3f369a6eeb5816a','microbench: baseline, int8wo','UNKNOWN','','','root','FINISHED',1798587967365,1798587969288,'','active','{folder}/mlruns/1/0fd7c80928564131a3f369a6eeb5816a/artifacts',1,NULL);
INSERT INTO "runs" VALUES('4a3e74aee12048db89cf5d4d7c9749c3','baseline','UNKNOWN','','','root','FINISHED',1798587967365,1798587969288,'','active','{folder}/mlruns/1/4a3e74aee12048db89cf5d4d7c9749c3/artifacts',1,NULL);
INSERT INTO "runs" VALUES('286fb315e5f0491c92b323e094fa53e4','int8wo','UNKNOWN','','','root','FINISHED',1798587967365,1798587969288,'','active','{folder}/mlruns/1/286fb315e5f0491c92b323e094fa53e4/artifacts',1,NULL);
INSERT INTO "runs" VALUES('c655fde61aa44ef29f3242052b82fc29','profile training.py: train, inference','UNKNOWN','','','root','FINISHED',1798587976203,1798587981742,'','active','{folder}/mlruns/1/c655fde61aa44ef29f3242052b82fc29/artifacts',1,NULL);
INSERT INTO "runs" VALUES('8d74baed85214613952e429828fea52c','train','UNKNOWN','','','root','FINISHED',1798587976203,1798587981742,'','active','{folder}/mlruns/1/8d74baed85214613952e429828fea52c/artifacts',1,NULL);
INSERT INTO "runs" VALUES('62eae3695dde468e9b34f22049802dd7','inference','UNKNOWN','','','root','FINISHED',1798587976203,1798587981742,'','active','{folder}/mlruns/1/62eae3695dde468e9b34f22049802dd7/artifacts',1,NULL);
INSERT INTO "runs" VALUES('24c051dba961465c97fcd8f7ee411455','train_fit training.py: adamw, sgd','UNKNOWN','','','root','FINISHED',1798587987735,1798587989962,'','active','{folder}/mlruns/1/24c051dba961465c97fcd8f7ee411455/artifacts',1,NULL);
INSERT INTO "runs" VALUES('673252974d384d25ba6f011b0a13c6c4','adamw','UNKNOWN','','','root','FINISHED',1798587987735,1798587989962,'','active','{folder}/mlruns/1/673252974d384d25ba6f011b0a13c6c4/artifacts',1,NULL);
INSERT INTO "runs" VALUES('9df7a524e6e647c8b26522d958c3a62b','sgd','UNKNOWN','','','root','FINISHED',1798587987735,1798587989962,'','active','{folder}/mlruns/1/9df7a524e6e647c8b26522d958c3a62b/artifacts',1,NULL);
INSERT INTO "runs" VALUES('ba05442f9de64a83a3ab3f1f5d989a88','duplex backend.py: threads=1, threads=2','UNKNOWN','','','root','FINISHED',1798587997379,1798588003130,'','active','{folder}/mlruns/1/ba05442f9de64a83a3ab3f1f5d989a88/artifacts',1,NULL);
INSERT INTO "runs" VALUES('55eaac1292c14073bc6a096d962a1b82','threads=1','UNKNOWN','','','root','FINISHED',1798587997379,1798588003130,'','active','{folder}/mlruns/1/55eaac1292c14073bc6a096d962a1b82/artifacts',1,NULL);
INSERT INTO "runs" VALUES('48c6fa7cfcc34dd78199ef5731b06ba7','threads=2','UNKNOWN','','','root','FINISHED',1798587997379,1798588003130,'','active','{folder}/mlruns/1/48c6fa7cfcc34dd78199ef5731b06ba7/artifacts',1,NULL);
INSERT INTO "runs" VALUES('57cbd257dd404ae386d17e32eb99e7d7','tune custom sleeper.py','UNKNOWN','','','root','FINISHED',1798588010211,1798588015778,'','active','{folder}/mlruns/1/57cbd257dd404ae386d17e32eb99e7d7/artifacts',1,NULL);
INSERT INTO "runs" VALUES('fe930dcb5b5342e3a11263b378810a53','ms=36','UNKNOWN','','','root','FINISHED',1798588010211,1798588015778,'','active','{folder}/mlruns/1/fe930dcb5b5342e3a11263b378810a53/artifacts',1,NULL);
INSERT INTO "runs" VALUES('d4e1d7f2a5be42de9a21bbb59454044a','ms=12','UNKNOWN','','','root','FINISHED',1798588010211,1798588015778,'','active','{folder}/mlruns/1/d4e1d7f2a5be42de9a21bbb59454044a/artifacts',1,NULL);
INSERT INTO "runs" VALUES('93620fb9668b4537bb81144d54be6b5e','ms=24','UNKNOWN','','','root','FINISHED',1798588010211,1798588015778,'','active','{folder}/mlruns/1/93620fb9668b4537bb81144d54be6b5e/artifacts',1,NULL);
INSERT INTO "runs" VALUES('0285ee93fabc43a8b7aece3c009d14e6','bisect 700f72c2..70f68fd9: custom bench.py device=cpu threads=1','UNKNOWN','','','root','FINISHED',1798588019582,1798588088762,'','active','{folder}/mlruns/1/0285ee93fabc43a8b7aece3c009d14e6/artifacts',1,NULL);
INSERT INTO "runs" VALUES('04e1f88371c545e8ba7504ac0e4acc34','the ends: 700f72c2, 70f68fd9','UNKNOWN','','','root','FINISHED',1798588019961,1798588028845,'','active','{folder}/mlruns/1/04e1f88371c545e8ba7504ac0e4acc34/artifacts',1,NULL);
INSERT INTO "runs" VALUES('69feb45b73b449b0bb869308b6b3b95e','700f72c2','UNKNOWN','','','root','FINISHED',1798588019961,1798588028845,'','active','{folder}/mlruns/1/69feb45b73b449b0bb869308b6b3b95e/artifacts',1,NULL);
INSERT INTO "runs" VALUES('e12c1cdf32cd4405a4e040b3786fe856','70f68fd9','UNKNOWN','','','root','FINISHED',1798588019961,1798588028845,'','active','{folder}/mlruns/1/e12c1cdf32cd4405a4e040b3786fe856/artifacts',1,NULL);
INSERT INTO "runs" VALUES('e0e1814165324b51aae4c6378e0f0d10','halving: 700f72c2, fa012da3, 70f68fd9','UNKNOWN','','','root','FINISHED',1798588029284,1798588039700,'','active','{folder}/mlruns/1/e0e1814165324b51aae4c6378e0f0d10/artifacts',1,NULL);
INSERT INTO "runs" VALUES('866cb815506f4b4caff70162115dd626','700f72c2','UNKNOWN','','','root','FINISHED',1798588029284,1798588039700,'','active','{folder}/mlruns/1/866cb815506f4b4caff70162115dd626/artifacts',1,NULL);
INSERT INTO "runs" VALUES('7bc7a1bc199b45818b53eaa9ca3bd494','fa012da3','UNKNOWN','','','root','FINISHED',1798588029284,1798588039700,'','active','{folder}/mlruns/1/7bc7a1bc199b45818b53eaa9ca3bd494/artifacts',1,NULL);
INSERT INTO "runs" VALUES('ca00cf9f853543a8b4a9190601aa7ba9','70f68fd9','UNKNOWN','','','root','FINISHED',1798588029284,1798588039700,'','active','{folder}/mlruns/1/ca00cf9f853543a8b4a9190601aa7ba9/artifacts',1,NULL);
INSERT INTO "runs" VALUES('ad3c77f453244f968f7e0a0419150f06','halving: fa012da3, 885e8376, 70f68fd9','UNKNOWN','','','root','FINISHED',1798588040245,1798588055899,'','active','{folder}/mlruns/1/ad3c77f453244f968f7e0a0419150f06/artifacts',1,NULL);
INSERT INTO "runs" VALUES('e8743e8dfc114487bfb442587ae9a865','fa012da3','UNKNOWN','','','root','FINISHED',1798588040245,1798588055899,'','active','{folder}/mlruns/1/e8743e8dfc114487bfb442587ae9a865/artifacts',1,NULL);
INSERT INTO "runs" VALUES('5b4637feaff9442a86bdb67331af1344','885e8376','UNKNOWN','','','root','FINISHED',1798588040245,1798588055899,'','active','{folder}/mlruns/1/5b4637feaff9442a86bdb67331af1344/artifacts',1,NULL);
INSERT INTO "runs" VALUES('376c415f34b543398714d2fb59ef7633','70f68fd9','UNKNOWN','','','root','FINISHED',1798588040245,1798588055899,'','active','{folder}/mlruns/1/376c415f34b543398714d2fb59ef7633/artifacts',1,NULL);
INSERT INTO "runs" VALUES('d3c3fbd093d8458a86c5c9a3ded53a91','halving: fa012da3, 54e26137, 885e8376','UNKNOWN','','','root','FINISHED',1798588056765,1798588076362,'','active','{folder}/mlruns/1/d3c3fbd093d8458a86c5c9a3ded53a91/artifacts',1,NULL);
INSERT INTO "runs" VALUES('b9604365592542cfa9da516777c072b1','fa012da3','UNKNOWN','','','root','FINISHED',1798588056765,1798588076362,'','active','{folder}/mlruns/1/b9604365592542cfa9da516777c072b1/artifacts',1,NULL);
INSERT INTO "runs" VALUES('c872fa19d2ea4db0b1e855c7d6c70aba','54e26137','UNKNOWN','','','root','FINISHED',1798588056765,1798588076362,'','active','{folder}/mlruns/1/c872fa19d2ea4db0b1e855c7d6c70aba/artifacts',1,NULL);
INSERT INTO "runs" VALUES('0c37f1d9ddf84cef924290c471ff185f','885e8376','UNKNOWN','','','root','FINISHED',1798588056765,1798588076362,'','active','{folder}/mlruns/1/0c37f1d9ddf84cef924290c471ff185f/artifacts',1,NULL);
INSERT INTO "runs" VALUES('57a31f53d8c44a648f78a3f7642f4393','confirming: fa012da3, 54e26137','UNKNOWN','','','root','FINISHED',1798588077009,1798588088518,'','active','{folder}/mlruns/1/57a31f53d8c44a648f78a3f7642f4393/artifacts',1,NULL);
INSERT INTO "runs" VALUES('3ca3aab6f8724a6ab9f534a68464ae7d','fa012da3','UNKNOWN','','','root','FINISHED',1798588077009,1798588088518,'','active','{folder}/mlruns/1/3ca3aab6f8724a6ab9f534a68464ae7d/artifacts',1,NULL);
INSERT INTO "runs" VALUES('74e3843570e34eae8249b3f7fd49a6c0','54e26137','UNKNOWN','','','root','FINISHED',1798588077009,1798588088518,'','active','{folder}/mlruns/1/74e3843570e34eae8249b3f7fd49a6c0/artifacts',1,NULL);
INSERT INTO "runs" VALUES('985aacb5ffdb4d06bf2bf56020049510','nightly','UNKNOWN','','','root','FINISHED',1798588092410,1798588102072,'','active','{folder}/mlruns/1/985aacb5ffdb4d06bf2bf56020049510/artifacts',1,NULL);
INSERT INTO "runs" VALUES('ad1c625e87544d25ae4d78f4b27795bd','microbench: baseline, int8wo','UNKNOWN','','','root','FINISHED',1798588095376,1798588096881,'','active','{folder}/mlruns/1/ad1c625e87544d25ae4d78f4b27795bd/artifacts',1,NULL);
INSERT INTO "runs" VALUES('1774aba0e91d46c089c83c79562dbbe9','baseline','UNKNOWN','','','root','FINISHED',1798588095376,1798588096881,'','active','{folder}/mlruns/1/1774aba0e91d46c089c83c79562dbbe9/artifacts',1,NULL);
INSERT INTO "runs" VALUES('3c9b2584cbcd4a9dbc5ec5bc921ccba4','int8wo','UNKNOWN','','','root','FINISHED',1798588095376,1798588096881,'','active','{folder}/mlruns/1/3c9b2584cbcd4a9dbc5ec5bc921ccba4/artifacts',1,NULL);
INSERT INTO "runs" VALUES('f9df5d10f01643aa992e3417013a4104','microbench baseline linear dtype=float32 compile=false device=cpu threads=1','UNKNOWN','','','root','FINISHED',1798588100115,1798588101907,'','active','{folder}/mlruns/1/f9df5d10f01643aa992e3417013a4104/artifacts',1,NULL);
INSERT INTO "runs" VALUES('d99d4c1f3d4a4587bed3f4d0f5993870','waiting','UNKNOWN','','','root','RUNNING',1798588106387,NULL,'','active','{folder}/mlruns/1/d99d4c1f3d4a4587bed3f4d0f5993870/artifacts',1,NULL);
INSERT INTO "runs" VALUES('f86a99cf94594b099cd547eaf4740a26','microbench: baseline, int8wo','UNKNOWN','','','root','FINISHED',1798588110098,1798588111727,'','active','{folder}/mlruns/1/f86a99cf94594b099cd547eaf4740a26/artifacts',1,NULL);
INSERT INTO "runs" VALUES('bd9d3fdd7f494a2db13d4dbe9331aeb0','baseline','UNKNOWN','','','root','FINISHED',1798588110098,1798588111727,'','active','{folder}/mlruns/1/bd9d3fdd7f494a2db13d4dbe9331aeb0/artifacts',1,NULL);
INSERT INTO "runs" VALUES('3a9267ca6ac94d4c908222eba4e7c21b','int8wo','UNKNOWN','','','root','FINISHED',1798588110098,1798588111727,'','active','{folder}/mlruns/1/3a9267ca6ac94d4c908222eba4e7c21b/artifacts',1,NULL);
INSERT INTO "runs" VALUES('72bdb396d07f4d4685cf2e523a67be40','microbench baseline linear compile=false device=cpu threads=1','UNKNOWN','','','root','RUNNING',1798588118774,NULL,'','active','{folder}/mlruns/1/72bdb396d07f4d4685cf2e523a67be40/artifacts',1,NULL);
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
INSERT INTO "tags" VALUES('benchtrack.key','cf7f8c44e1444a68b6c038f998731e5a','681b4d9ebce245cab92480b6bd43bbd4');
INSERT INTO "tags" VALUES('benchtrack.workload','custom','681b4d9ebce245cab92480b6bd43bbd4');
INSERT INTO "tags" VALUES('benchtrack.invocation','cf7f8c44e1444a68b6c038f998731e5a','681b4d9ebce245cab92480b6bd43bbd4');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/custom.json','681b4d9ebce245cab92480b6bd43bbd4');
INSERT INTO "tags" VALUES('mlflow.user','root','681b4d9ebce245cab92480b6bd43bbd4');
INSERT INTO "tags" VALUES('benchtrack.role','parent','681b4d9ebce245cab92480b6bd43bbd4');
INSERT INTO "tags" VALUES('benchtrack.full_name','sleeper.py device=cpu threads=1 ms=12 and 1 more','681b4d9ebce245cab92480b6bd43bbd4');
INSERT INTO "tags" VALUES('benchtrack.state','finished','681b4d9ebce245cab92480b6bd43bbd4');
INSERT INTO "tags" VALUES('mlflow.runName','custom sleeper.py: ms=12, ms=36','681b4d9ebce245cab92480b6bd43bbd4');
INSERT INTO "tags" VALUES('benchtrack.key','cf7f8c44e1444a68b6c038f998731e5a-0','59b8ff4825394c96889b66b66b88d1ca');
INSERT INTO "tags" VALUES('benchtrack.workload','custom','59b8ff4825394c96889b66b66b88d1ca');
INSERT INTO "tags" VALUES('benchtrack.invocation','cf7f8c44e1444a68b6c038f998731e5a','59b8ff4825394c96889b66b66b88d1ca');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/custom.json','59b8ff4825394c96889b66b66b88d1ca');
INSERT INTO "tags" VALUES('mlflow.user','root','59b8ff4825394c96889b66b66b88d1ca');
INSERT INTO "tags" VALUES('mlflow.parentRunId','681b4d9ebce245cab92480b6bd43bbd4','59b8ff4825394c96889b66b66b88d1ca');
INSERT INTO "tags" VALUES('benchtrack.role','variant','59b8ff4825394c96889b66b66b88d1ca');
INSERT INTO "tags" VALUES('benchtrack.position','0','59b8ff4825394c96889b66b66b88d1ca');
INSERT INTO "tags" VALUES('benchtrack.settings','43a63cc42183a892','59b8ff4825394c96889b66b66b88d1ca');
INSERT INTO "tags" VALUES('benchtrack.full_name','sleeper.py device=cpu threads=1 ms=12','59b8ff4825394c96889b66b66b88d1ca');
INSERT INTO "tags" VALUES('benchtrack.state','finished','59b8ff4825394c96889b66b66b88d1ca');
INSERT INTO "tags" VALUES('mlflow.runName','ms=12','59b8ff4825394c96889b66b66b88d1ca');
INSERT INTO "tags" VALUES('benchtrack.key','cf7f8c44e1444a68b6c038f998731e5a-1','9b4ba8d77a444710a2a0824a8fc17cfc');
INSERT INTO "tags" VALUES('benchtrack.workload','custom','9b4ba8d77a444710a2a0824a8fc17cfc');
INSERT INTO "tags" VALUES('benchtrack.invocation','cf7f8c44e1444a68b6c038f998731e5a','9b4ba8d77a444710a2a0824a8fc17cfc');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/custom.json','9b4ba8d77a444710a2a0824a8fc17cfc');
INSERT INTO "tags" VALUES('mlflow.user','root','9b4ba8d77a444710a2a0824a8fc17cfc');
INSERT INTO "tags" VALUES('mlflow.parentRunId','681b4d9ebce245cab92480b6bd43bbd4','9b4ba8d77a444710a2a0824a8fc17cfc');
INSERT INTO "tags" VALUES('benchtrack.role','variant','9b4ba8d77a444710a2a0824a8fc17cfc');
INSERT INTO "tags" VALUES('benchtrack.position','1','9b4ba8d77a444710a2a0824a8fc17cfc');
INSERT INTO "tags" VALUES('benchtrack.settings','69b3f9b52f1e1ef4','9b4ba8d77a444710a2a0824a8fc17cfc');
INSERT INTO "tags" VALUES('benchtrack.full_name','sleeper.py device=cpu threads=1 ms=36','9b4ba8d77a444710a2a0824a8fc17cfc');
INSERT INTO "tags" VALUES('benchtrack.state','finished','9b4ba8d77a444710a2a0824a8fc17cfc');
INSERT INTO "tags" VALUES('mlflow.runName','ms=36','9b4ba8d77a444710a2a0824a8fc17cfc');
INSERT INTO "tags" VALUES('mlflow.note.content','### ms=12 is the baseline: latency_ms 12.2

- **overall** ms=12 is the fastest: ms=36 is 2.97x slower
- **method** custom on cpu, 1 thread; 2 rounds of 2 samples; ± is the 95% interval

| case ​|status ​|latency_ms ​|peak_memory_mib |
|---|---|--:|--:|
| default ​|ok ​|12.2 ±2% ​|0.176 |

To repeat it:

```
benchtrack run custom \
  --target={folder}/sleeper.py:build --device=cpu \
  --threads=1 --samples=2 --warmup=1 --set=ms=12 --rounds=2
```
','59b8ff4825394c96889b66b66b88d1ca');
INSERT INTO "tags" VALUES('mlflow.note.content','### ms=36 against ms=12: 2.97x slower

- **verdict** worse: latency_ms 2.97x slower [2.96, 2.99]
- **overall** ms=12 is the fastest: ms=36 is 2.97x slower
- **baseline** ms=12 (59b8ff48)
- **method** custom on cpu, 1 thread; 2 rounds of 2 samples; ± is the 95% interval

| case ​|status ​|latency_ms ​|peak_memory_mib |
|---|---|--:|--:|
| default ​|ok ​|36.2 ±2% ​|0.180 |

To repeat it:

```
benchtrack run custom \
  --target={folder}/sleeper.py:build --device=cpu \
  --threads=1 --samples=2 --warmup=1 --set=ms=36 --rounds=2
```
','9b4ba8d77a444710a2a0824a8fc17cfc');
INSERT INTO "tags" VALUES('mlflow.note.content','### ms=12 is the fastest: ms=36 is 2.97x slower

custom of sleeper.py on cpu, 1 thread

| variant ​|speed ​|verdict ​|latency_ms ​|peak MiB |
|---|---|---|--:|--:|
| ms=12 ​|baseline ​| ​|12.2 ​|0.176 |
| ms=36 ​|2.97x slower [2.96, 2.99] ​|worse ​|36.2 ​|0.180 |

- **baseline** ms=12 (59b8ff48)
- **candidate** ms=36 (9b4ba8d7)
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
','681b4d9ebce245cab92480b6bd43bbd4');
INSERT INTO "tags" VALUES('benchtrack.tag.custom','1798587849122 custom','59b8ff4825394c96889b66b66b88d1ca');
INSERT INTO "tags" VALUES('benchtrack.tag.custom','1798587849122 custom','9b4ba8d77a444710a2a0824a8fc17cfc');
INSERT INTO "tags" VALUES('benchtrack.baseline','custom','59b8ff4825394c96889b66b66b88d1ca');
INSERT INTO "tags" VALUES('benchtrack.baseline','custom','681b4d9ebce245cab92480b6bd43bbd4');
INSERT INTO "tags" VALUES('benchtrack.baseline','custom','9b4ba8d77a444710a2a0824a8fc17cfc');
INSERT INTO "tags" VALUES('benchtrack.key','56ae57b0c79144b9a986b40b08168342','c275be58fe2141da9bdeafdfffe2f906');
INSERT INTO "tags" VALUES('benchtrack.workload','custom','c275be58fe2141da9bdeafdfffe2f906');
INSERT INTO "tags" VALUES('benchtrack.invocation','56ae57b0c79144b9a986b40b08168342','c275be58fe2141da9bdeafdfffe2f906');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/custom-cases.json','c275be58fe2141da9bdeafdfffe2f906');
INSERT INTO "tags" VALUES('mlflow.user','root','c275be58fe2141da9bdeafdfffe2f906');
INSERT INTO "tags" VALUES('benchtrack.role','parent','c275be58fe2141da9bdeafdfffe2f906');
INSERT INTO "tags" VALUES('benchtrack.full_name','scaler.py device=cpu threads=1 factor=1 and 1 more','c275be58fe2141da9bdeafdfffe2f906');
INSERT INTO "tags" VALUES('benchtrack.state','finished','c275be58fe2141da9bdeafdfffe2f906');
INSERT INTO "tags" VALUES('mlflow.runName','custom scaler.py: factor=1, factor=2','c275be58fe2141da9bdeafdfffe2f906');
INSERT INTO "tags" VALUES('benchtrack.key','56ae57b0c79144b9a986b40b08168342-0','ba69116d69e2495fa42719ed8f8a2cf0');
INSERT INTO "tags" VALUES('benchtrack.workload','custom','ba69116d69e2495fa42719ed8f8a2cf0');
INSERT INTO "tags" VALUES('benchtrack.invocation','56ae57b0c79144b9a986b40b08168342','ba69116d69e2495fa42719ed8f8a2cf0');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/custom-cases.json','ba69116d69e2495fa42719ed8f8a2cf0');
INSERT INTO "tags" VALUES('mlflow.user','root','ba69116d69e2495fa42719ed8f8a2cf0');
INSERT INTO "tags" VALUES('mlflow.parentRunId','c275be58fe2141da9bdeafdfffe2f906','ba69116d69e2495fa42719ed8f8a2cf0');
INSERT INTO "tags" VALUES('benchtrack.role','variant','ba69116d69e2495fa42719ed8f8a2cf0');
INSERT INTO "tags" VALUES('benchtrack.position','0','ba69116d69e2495fa42719ed8f8a2cf0');
INSERT INTO "tags" VALUES('benchtrack.settings','373c315f0ae77127','ba69116d69e2495fa42719ed8f8a2cf0');
INSERT INTO "tags" VALUES('benchtrack.full_name','scaler.py device=cpu threads=1 factor=1','ba69116d69e2495fa42719ed8f8a2cf0');
INSERT INTO "tags" VALUES('benchtrack.state','finished','ba69116d69e2495fa42719ed8f8a2cf0');
INSERT INTO "tags" VALUES('mlflow.runName','factor=1','ba69116d69e2495fa42719ed8f8a2cf0');
INSERT INTO "tags" VALUES('benchtrack.key','56ae57b0c79144b9a986b40b08168342-1','68dfb5617539472b819bbec07828aaf8');
INSERT INTO "tags" VALUES('benchtrack.workload','custom','68dfb5617539472b819bbec07828aaf8');
INSERT INTO "tags" VALUES('benchtrack.invocation','56ae57b0c79144b9a986b40b08168342','68dfb5617539472b819bbec07828aaf8');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/custom-cases.json','68dfb5617539472b819bbec07828aaf8');
INSERT INTO "tags" VALUES('mlflow.user','root','68dfb5617539472b819bbec07828aaf8');
INSERT INTO "tags" VALUES('mlflow.parentRunId','c275be58fe2141da9bdeafdfffe2f906','68dfb5617539472b819bbec07828aaf8');
INSERT INTO "tags" VALUES('benchtrack.role','variant','68dfb5617539472b819bbec07828aaf8');
INSERT INTO "tags" VALUES('benchtrack.position','1','68dfb5617539472b819bbec07828aaf8');
INSERT INTO "tags" VALUES('benchtrack.settings','a79b3f511d07838e','68dfb5617539472b819bbec07828aaf8');
INSERT INTO "tags" VALUES('benchtrack.full_name','scaler.py device=cpu threads=1 factor=2','68dfb5617539472b819bbec07828aaf8');
INSERT INTO "tags" VALUES('benchtrack.state','finished','68dfb5617539472b819bbec07828aaf8');
INSERT INTO "tags" VALUES('mlflow.runName','factor=2','68dfb5617539472b819bbec07828aaf8');
INSERT INTO "tags" VALUES('mlflow.note.content','### factor=1 is the baseline: latency_ms 9.24e-04; the mean of 2 cases

- **overall** factor=2 and factor=1 tie so far: factor=2 looks 1.05x faster, output_error 1
- **method** custom on cpu, 1 thread; 2 rounds of 2 samples; ± is the 95% interval

| case ​|status ​|latency_ms ​|peak_memory_mib |
|---|---|--:|--:|
| n4 ​|ok ​|7.93e-04 ±7% ​|0.0977 |
| n8 ​|ok ​|0.00108 ±20% ​|0.117 |

To repeat it:

```
benchtrack run custom \
  --target={folder}/scaler.py:build --device=cpu \
  --threads=1 --samples=2 --warmup=1 --cases=n=4 --cases=n=8 \
  --set=factor=1 --rounds=2
```
','ba69116d69e2495fa42719ed8f8a2cf0');
INSERT INTO "tags" VALUES('mlflow.note.content','### factor=2 against factor=1: output differs (error 1, cosine 1), speed unclear (looks 1.05x faster; at most 2.2x slower)

- **verdict** unclear: latency_ms 1.05x faster [0.47, 2.35]
- **overall** factor=2 and factor=1 tie so far: factor=2 looks 1.05x faster, output_error 1
- **baseline** factor=1 (ba69116d)
- **method** custom on cpu, 1 thread; 2 rounds of 2 samples; ± is the 95% interval

| case ​|status ​|latency_ms ​|peak_memory_mib |
|---|---|--:|--:|
| n4 ​|ok ​|8.36e-04 ±27% ​|0.0996 |
| n8 ​|ok ​|9.18e-04 (very noisy) ​|0.119 |

To repeat it:

```
benchtrack run custom \
  --target={folder}/scaler.py:build --device=cpu \
  --threads=1 --samples=2 --warmup=1 --cases=n=4 --cases=n=8 \
  --set=factor=2 --rounds=2
```
','68dfb5617539472b819bbec07828aaf8');
INSERT INTO "tags" VALUES('mlflow.note.content','### factor=2 and factor=1 tie so far: factor=2 looks 1.05x faster, output_error 1

custom of scaler.py on cpu, 1 thread; 2 cases: mean speed, largest memory

| variant ​|speed ​|verdict ​|latency_ms ​|peak MiB ​|output_error |
|---|---|---|--:|--:|---|
| factor=2 ​|1.05x faster [0.47, 2.35] ​|unclear ​|8.76e-04 ​|0.119 ​|1 worse |
| factor=1 ​|baseline ​| ​|9.24e-04 ​|0.117 ​|0 |

| case ​|metric ​|baseline ​|candidate ​|change [interval] ​|verdict |
|---|---|--:|--:|---|---|
| n4 ​|latency_ms ​|7.93e-04 ​|8.36e-04 ​|1.05x slower [0.78, 1.43] ​|unclear |
|  ​|peak_memory_mib ​|0.0977 ​|0.0996 ​| ​| |
|  ​|output_error ​|0 ​|1 ​|&#45; ​|worse |
|  ​|output_cosine ​|1 ​|1 ​|&#45; ​|same |
| n8 ​|latency_ms ​|0.00108 ​|9.18e-04 ​|1.17x faster [very wide] ​|unclear |
|  ​|peak_memory_mib ​|0.117 ​|0.119 ​| ​| |
|  ​|output_error ​|0 ​|1 ​|&#45; ​|worse |
|  ​|output_cosine ​|1 ​|1 ​|&#45; ​|same |
| geomean ​|latency_ms ​|9.24e-04 ​|8.76e-04 ​|1.05x faster [0.47, 2.35] ​|unclear |
|  ​|peak_memory_mib ​|0.107 ​|0.109 ​| ​| |

- **baseline** factor=1 (ba69116d)
- **candidate** factor=2 (68dfb561)
- **differs** config.set.factor: 1 -> 2
- **method** 2 rounds, taking turns; 95% intervals, margin 2%
- **unclear** factor=2 is at most 2.2x slower
- **note** the output differs: the error is 1, and --tolerance is 0.0001

To repeat it:

```
benchtrack run custom \
  --target={folder}/scaler.py:build --set=factor=1 \
  --set=factor=2 --cases=n=4 --cases=n=8 --device=cpu \
  --threads=1 --rounds=2 --samples=2 --warmup=1
```
','c275be58fe2141da9bdeafdfffe2f906');
INSERT INTO "tags" VALUES('benchtrack.tag.custom-cases','1798587858356 custom-cases','ba69116d69e2495fa42719ed8f8a2cf0');
INSERT INTO "tags" VALUES('benchtrack.tag.custom-cases','1798587858356 custom-cases','68dfb5617539472b819bbec07828aaf8');
INSERT INTO "tags" VALUES('benchtrack.baseline','custom-cases','68dfb5617539472b819bbec07828aaf8');
INSERT INTO "tags" VALUES('benchtrack.baseline','custom-cases','ba69116d69e2495fa42719ed8f8a2cf0');
INSERT INTO "tags" VALUES('benchtrack.baseline','custom-cases','c275be58fe2141da9bdeafdfffe2f906');
INSERT INTO "tags" VALUES('benchtrack.key','5a3f26fe3f9c46f1821e56dee41432f4','bef6054cd75f42838638ae0cbf2274f5');
INSERT INTO "tags" VALUES('benchtrack.workload','inference','bef6054cd75f42838638ae0cbf2274f5');
INSERT INTO "tags" VALUES('benchtrack.invocation','5a3f26fe3f9c46f1821e56dee41432f4','bef6054cd75f42838638ae0cbf2274f5');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/inference.json','bef6054cd75f42838638ae0cbf2274f5');
INSERT INTO "tags" VALUES('mlflow.user','root','bef6054cd75f42838638ae0cbf2274f5');
INSERT INTO "tags" VALUES('benchtrack.role','parent','bef6054cd75f42838638ae0cbf2274f5');
INSERT INTO "tags" VALUES('benchtrack.full_name','distilgpt2 none dtype=bfloat16 device=cpu threads=1 and 1 more','bef6054cd75f42838638ae0cbf2274f5');
INSERT INTO "tags" VALUES('benchtrack.state','finished','bef6054cd75f42838638ae0cbf2274f5');
INSERT INTO "tags" VALUES('mlflow.runName','inference distilgpt2: bfloat16, float32','bef6054cd75f42838638ae0cbf2274f5');
INSERT INTO "tags" VALUES('benchtrack.key','5a3f26fe3f9c46f1821e56dee41432f4-0','c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "tags" VALUES('benchtrack.workload','inference','c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "tags" VALUES('benchtrack.invocation','5a3f26fe3f9c46f1821e56dee41432f4','c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/inference.json','c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "tags" VALUES('mlflow.user','root','c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "tags" VALUES('mlflow.parentRunId','bef6054cd75f42838638ae0cbf2274f5','c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "tags" VALUES('benchtrack.role','variant','c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "tags" VALUES('benchtrack.position','0','c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "tags" VALUES('benchtrack.settings','c0603233ec38e6a2','c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "tags" VALUES('benchtrack.full_name','distilgpt2 none dtype=bfloat16 device=cpu threads=1','c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "tags" VALUES('benchtrack.state','finished','c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "tags" VALUES('mlflow.runName','bfloat16','c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "tags" VALUES('benchtrack.key','5a3f26fe3f9c46f1821e56dee41432f4-1','807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "tags" VALUES('benchtrack.workload','inference','807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "tags" VALUES('benchtrack.invocation','5a3f26fe3f9c46f1821e56dee41432f4','807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/inference.json','807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "tags" VALUES('mlflow.user','root','807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "tags" VALUES('mlflow.parentRunId','bef6054cd75f42838638ae0cbf2274f5','807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "tags" VALUES('benchtrack.role','variant','807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "tags" VALUES('benchtrack.position','1','807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "tags" VALUES('benchtrack.settings','b38d6888e6ddc8de','807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "tags" VALUES('benchtrack.full_name','distilgpt2 none dtype=float32 device=cpu threads=1','807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "tags" VALUES('benchtrack.state','finished','807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "tags" VALUES('mlflow.runName','float32','807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "tags" VALUES('mlflow.note.content','### bfloat16 is the baseline: total_ms 123.0, ttft_ms 45.0, decode_tokens_per_s 25.8; the mean of 2 cases

- **overall** bfloat16 and float32 tie so far: float32 looks 1.18x slower, worse in ttft_ms, quality unclear
- **method** inference on cpu, 1 thread; 2 rounds of 2 samples; ± is the 95% interval

| case ​|status ​|total_ms ​|ttft_ms ​|decode_tokens_per_s ​|peak_memory_mib |
|---|---|--:|--:|--:|--:|
| ctx8-b1 ​|ok ​|120.5 ±5% ​|41.1 ±48% ​|25.3 ±31% ​|168.9 |
| ctx16-b1 ​|ok ​|125.5 ±6% ​|49.3 (very noisy) ​|26.3 ±22% ​|171.8 |

- **figures** weights_mib 156.2, perplexity 48.3, load_s 0.412
- **note** 6 of 8 turns were disturbed by the hypervisor (steal); 6 are in the figures

To repeat it:

```
benchtrack run inference --model=distilbert/distilgpt2 \
  --cache=dynamic --context-lengths=8,16 --batch-sizes=1 \
  --max-new-tokens=3 \
  --quality-text={folder}/text.txt --device=cpu \
  --threads=1 --samples=2 --warmup=1 --rounds=2
```
','c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "tags" VALUES('mlflow.note.content','### float32 against bfloat16: speed unclear (looks 1.18x slower; at most 40% slower), worse in ttft_ms, 100% larger, 89% more peak memory, perplexity -2%, top-1 agreement 88.2%, KL divergence 0.0074

- **verdict** unclear: total_ms 1.18x slower [1.00, 1.39]
- **overall** bfloat16 and float32 tie so far: float32 looks 1.18x slower, worse in ttft_ms, quality unclear
- **baseline** bfloat16 (c78e06fc)
- **method** inference on cpu, 1 thread; 2 rounds of 2 samples; ± is the 95% interval

| case ​|status ​|total_ms ​|ttft_ms ​|decode_tokens_per_s ​|peak_memory_mib |
|---|---|--:|--:|--:|--:|
| ctx8-b1 ​|ok ​|136.2 ±17% ​|65.5 ±21% ​|28.3 (very noisy) ​|321.6 |
| ctx16-b1 ​|ok ​|154.0 ±46% ​|81.2 (very noisy) ​|27.5 ±19% ​|325.1 |

- **figures** weights_mib 312.5, perplexity 47.1, load_s 0.500
- **note** 6 of 8 turns were disturbed by the hypervisor (steal); 6 are in the figures

To repeat it:

```
benchtrack run inference --model=distilbert/distilgpt2 \
  --dtype=float32 --cache=dynamic --context-lengths=8,16 \
  --batch-sizes=1 --max-new-tokens=3 \
  --quality-text={folder}/text.txt --device=cpu \
  --threads=1 --samples=2 --warmup=1 --rounds=2
```
','807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "tags" VALUES('mlflow.note.content','### bfloat16 and float32 tie so far: float32 looks 1.18x slower, worse in ttft_ms, quality unclear

inference of distilgpt2 on cpu, 1 thread; 2 cases: mean speed, largest memory

| variant ​|speed ​|verdict ​|total_ms ​|ttft_ms ​|peak MiB ​|size MiB ​|perplexity |
|---|---|---|--:|--:|--:|--:|---|
| bfloat16 ​|baseline ​| ​|123.0 ​|45.0 ​|171.8 ​|156.2 ​|48.3 |
| float32 ​|1.18x slower [1.00, 1.39] ​|unclear ​|144.8 ​|72.9 ​|325.1 ​|312.5 ​|47.1 unclear |

| case ​|metric ​|baseline ​|candidate ​|change [interval] ​|verdict |
|---|---|--:|--:|---|---|
| ctx8-b1 ​|total_ms ​|120.5 ​|136.2 ​|1.13x slower [1.02, 1.25] ​|unclear |
|  ​|ttft_ms ​|41.1 ​|65.5 ​|1.59x slower [1.30, 1.96] ​|worse |
|  ​|decode_tokens_per_s ​|25.3 ​|28.3 ​|1.12x faster [0.92, 1.37] ​|unclear |
|  ​|peak_memory_mib ​|168.9 ​|321.6 ​|&#43;90% [+88%, +93%] ​|worse |
| ctx16-b1 ​|total_ms ​|125.5 ​|154.0 ​|1.23x slower [0.79, 1.90] ​|unclear |
|  ​|ttft_ms ​|49.3 ​|81.2 ​|1.65x slower [0.57, 4.77] ​|unclear |
|  ​|decode_tokens_per_s ​|26.3 ​|27.5 ​|1.04x faster [1.02, 1.07] ​|better |
|  ​|peak_memory_mib ​|171.8 ​|325.1 ​|&#43;89% [+85%, +94%] ​|worse |
| geomean ​|total_ms ​|123.0 ​|144.8 ​|1.18x slower [1.00, 1.39] ​|unclear |
|  ​|ttft_ms ​|45.0 ​|72.9 ​|1.62x slower [1.06, 2.49] ​|worse |
|  ​|decode_tokens_per_s ​|25.8 ​|27.9 ​|1.08x faster [0.97, 1.21] ​|unclear |
|  ​|peak_memory_mib ​|170.3 ​|323.3 ​|&#43;90% [+86%, +94%] ​|worse |
| run ​|weights_mib ​|156.2 ​|312.5 ​|&#43;100% ​|worse |
|  ​|perplexity ​|48.3 ​|47.1 ​|&#45;2% [-8%, +4%] ​|unclear |
|  ​|top1_agreement ​|100.0% ​|88.2% ​|&#91;79.4%, 97.1%] ​|unclear |
|  ​|kl_divergence ​|0 ​|0.00745 ​|&#91;0.00604, 0.00886] ​|same |

- **baseline** bfloat16 (c78e06fc)
- **candidate** float32 (807da767)
- **differs** config.dtype: bfloat16 -> float32
- **method** 2 rounds, taking turns; 95% intervals, margin 2%
- **but** float32: ttft_ms is 1.62x slower
- **unclear** float32 is at most 40% slower
- **note** to settle the quality, give a longer --quality-text; more rounds do not narrow it
- **note** 6 of 8 turns were disturbed by the hypervisor (steal); 6 are in the figures

To repeat it:

```
benchtrack run inference --model=distilbert/distilgpt2 \
  --dtype=bfloat16,float32 --context-lengths=8,16 \
  --max-new-tokens=3 \
  --quality-text={folder}/text.txt --device=cpu \
  --threads=1 --rounds=2 --samples=2 --warmup=1
```
','bef6054cd75f42838638ae0cbf2274f5');
INSERT INTO "tags" VALUES('benchtrack.tag.inference','1798587878936 inference','c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "tags" VALUES('benchtrack.tag.inference','1798587878936 inference','807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "tags" VALUES('benchtrack.baseline','inference','807da7671e7a4c8e85d2142de4ade7d0');
INSERT INTO "tags" VALUES('benchtrack.baseline','inference','bef6054cd75f42838638ae0cbf2274f5');
INSERT INTO "tags" VALUES('benchtrack.baseline','inference','c78e06fc0e8a4e3b83dcd6a859c768e4');
INSERT INTO "tags" VALUES('benchtrack.key','57accf2a69364ead9a4446c992904805','cda58a78b9b04d4a9933002dabff1f67');
INSERT INTO "tags" VALUES('benchtrack.workload','inference','cda58a78b9b04d4a9933002dabff1f67');
INSERT INTO "tags" VALUES('benchtrack.invocation','57accf2a69364ead9a4446c992904805','cda58a78b9b04d4a9933002dabff1f67');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/inference-predicted.json','cda58a78b9b04d4a9933002dabff1f67');
INSERT INTO "tags" VALUES('mlflow.user','root','cda58a78b9b04d4a9933002dabff1f67');
INSERT INTO "tags" VALUES('benchtrack.role','parent','cda58a78b9b04d4a9933002dabff1f67');
INSERT INTO "tags" VALUES('benchtrack.full_name','distilgpt2 none device=cpu threads=1 and 1 more','cda58a78b9b04d4a9933002dabff1f67');
INSERT INTO "tags" VALUES('benchtrack.state','finished','cda58a78b9b04d4a9933002dabff1f67');
INSERT INTO "tags" VALUES('mlflow.runName','inference distilgpt2: none, 4bit','cda58a78b9b04d4a9933002dabff1f67');
INSERT INTO "tags" VALUES('benchtrack.key','57accf2a69364ead9a4446c992904805-0','57827c56db064c568ec4701fe748a15f');
INSERT INTO "tags" VALUES('benchtrack.workload','inference','57827c56db064c568ec4701fe748a15f');
INSERT INTO "tags" VALUES('benchtrack.invocation','57accf2a69364ead9a4446c992904805','57827c56db064c568ec4701fe748a15f');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/inference-predicted.json','57827c56db064c568ec4701fe748a15f');
INSERT INTO "tags" VALUES('mlflow.user','root','57827c56db064c568ec4701fe748a15f');
INSERT INTO "tags" VALUES('mlflow.parentRunId','cda58a78b9b04d4a9933002dabff1f67','57827c56db064c568ec4701fe748a15f');
INSERT INTO "tags" VALUES('benchtrack.role','variant','57827c56db064c568ec4701fe748a15f');
INSERT INTO "tags" VALUES('benchtrack.position','0','57827c56db064c568ec4701fe748a15f');
INSERT INTO "tags" VALUES('benchtrack.settings','da1d65a4c4c92d4f','57827c56db064c568ec4701fe748a15f');
INSERT INTO "tags" VALUES('benchtrack.full_name','distilgpt2 none device=cpu threads=1','57827c56db064c568ec4701fe748a15f');
INSERT INTO "tags" VALUES('benchtrack.state','finished','57827c56db064c568ec4701fe748a15f');
INSERT INTO "tags" VALUES('mlflow.runName','none','57827c56db064c568ec4701fe748a15f');
INSERT INTO "tags" VALUES('benchtrack.key','57accf2a69364ead9a4446c992904805-1','a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "tags" VALUES('benchtrack.workload','inference','a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "tags" VALUES('benchtrack.invocation','57accf2a69364ead9a4446c992904805','a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/inference-predicted.json','a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "tags" VALUES('mlflow.user','root','a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "tags" VALUES('mlflow.parentRunId','cda58a78b9b04d4a9933002dabff1f67','a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "tags" VALUES('benchtrack.role','variant','a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "tags" VALUES('benchtrack.position','1','a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "tags" VALUES('benchtrack.settings','593f3334d867d8a7','a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "tags" VALUES('benchtrack.full_name','distilgpt2 4bit device=cpu threads=1','a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "tags" VALUES('benchtrack.state','finished','a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "tags" VALUES('mlflow.runName','4bit','a96aa70669b94882841bc77b093c8cbd');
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
','57827c56db064c568ec4701fe748a15f');
INSERT INTO "tags" VALUES('mlflow.note.content','### 4bit against none: no case was measured on both sides

- **answer** fits: it is predicted to need 101.7 of 1,024 MiB, beside a reserve of 307.2
- **verdict** better: predicted_peak_mib -36%
- **overall** Each fits; 4bit is the smallest: needs 36% less memory than none
- **baseline** none (57827c56)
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
','a96aa70669b94882841bc77b093c8cbd');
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

- **baseline** none (57827c56)
- **candidate** 4bit (a96aa706)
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
','cda58a78b9b04d4a9933002dabff1f67');
INSERT INTO "tags" VALUES('benchtrack.tag.inference-predicted','1798587903960 inference-predicted','57827c56db064c568ec4701fe748a15f');
INSERT INTO "tags" VALUES('benchtrack.tag.inference-predicted','1798587903960 inference-predicted','a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "tags" VALUES('benchtrack.baseline','inference-predicted','57827c56db064c568ec4701fe748a15f');
INSERT INTO "tags" VALUES('benchtrack.baseline','inference-predicted','a96aa70669b94882841bc77b093c8cbd');
INSERT INTO "tags" VALUES('benchtrack.baseline','inference-predicted','cda58a78b9b04d4a9933002dabff1f67');
INSERT INTO "tags" VALUES('benchtrack.key','b00fa0ad2082427c8213bcce081b51b0','d2aa2956b2c24ae69cfedbf348a5fb0d');
INSERT INTO "tags" VALUES('benchtrack.workload','forward','d2aa2956b2c24ae69cfedbf348a5fb0d');
INSERT INTO "tags" VALUES('benchtrack.invocation','b00fa0ad2082427c8213bcce081b51b0','d2aa2956b2c24ae69cfedbf348a5fb0d');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/forward.json','d2aa2956b2c24ae69cfedbf348a5fb0d');
INSERT INTO "tags" VALUES('mlflow.user','root','d2aa2956b2c24ae69cfedbf348a5fb0d');
INSERT INTO "tags" VALUES('benchtrack.role','parent','d2aa2956b2c24ae69cfedbf348a5fb0d');
INSERT INTO "tags" VALUES('benchtrack.full_name','all-MiniLM-L6-v2 none dtype=float32 device=cpu threads=1 and 1 more','d2aa2956b2c24ae69cfedbf348a5fb0d');
INSERT INTO "tags" VALUES('benchtrack.state','finished','d2aa2956b2c24ae69cfedbf348a5fb0d');
INSERT INTO "tags" VALUES('mlflow.runName','forward all-MiniLM-L6-v2: float32, bfloat16','d2aa2956b2c24ae69cfedbf348a5fb0d');
INSERT INTO "tags" VALUES('benchtrack.key','b00fa0ad2082427c8213bcce081b51b0-0','68e6d0930c4a4c7580c5f012f6c6fc9f');
INSERT INTO "tags" VALUES('benchtrack.workload','forward','68e6d0930c4a4c7580c5f012f6c6fc9f');
INSERT INTO "tags" VALUES('benchtrack.invocation','b00fa0ad2082427c8213bcce081b51b0','68e6d0930c4a4c7580c5f012f6c6fc9f');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/forward.json','68e6d0930c4a4c7580c5f012f6c6fc9f');
INSERT INTO "tags" VALUES('mlflow.user','root','68e6d0930c4a4c7580c5f012f6c6fc9f');
INSERT INTO "tags" VALUES('mlflow.parentRunId','d2aa2956b2c24ae69cfedbf348a5fb0d','68e6d0930c4a4c7580c5f012f6c6fc9f');
INSERT INTO "tags" VALUES('benchtrack.role','variant','68e6d0930c4a4c7580c5f012f6c6fc9f');
INSERT INTO "tags" VALUES('benchtrack.position','0','68e6d0930c4a4c7580c5f012f6c6fc9f');
INSERT INTO "tags" VALUES('benchtrack.settings','7371e576a34c6fb4','68e6d0930c4a4c7580c5f012f6c6fc9f');
INSERT INTO "tags" VALUES('benchtrack.full_name','all-MiniLM-L6-v2 none dtype=float32 device=cpu threads=1','68e6d0930c4a4c7580c5f012f6c6fc9f');
INSERT INTO "tags" VALUES('benchtrack.state','finished','68e6d0930c4a4c7580c5f012f6c6fc9f');
INSERT INTO "tags" VALUES('mlflow.runName','float32','68e6d0930c4a4c7580c5f012f6c6fc9f');
INSERT INTO "tags" VALUES('benchtrack.key','b00fa0ad2082427c8213bcce081b51b0-1','abe8fdcbaef647d09344b7aeffe5f0be');
INSERT INTO "tags" VALUES('benchtrack.workload','forward','abe8fdcbaef647d09344b7aeffe5f0be');
INSERT INTO "tags" VALUES('benchtrack.invocation','b00fa0ad2082427c8213bcce081b51b0','abe8fdcbaef647d09344b7aeffe5f0be');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/forward.json','abe8fdcbaef647d09344b7aeffe5f0be');
INSERT INTO "tags" VALUES('mlflow.user','root','abe8fdcbaef647d09344b7aeffe5f0be');
INSERT INTO "tags" VALUES('mlflow.parentRunId','d2aa2956b2c24ae69cfedbf348a5fb0d','abe8fdcbaef647d09344b7aeffe5f0be');
INSERT INTO "tags" VALUES('benchtrack.role','variant','abe8fdcbaef647d09344b7aeffe5f0be');
INSERT INTO "tags" VALUES('benchtrack.position','1','abe8fdcbaef647d09344b7aeffe5f0be');
INSERT INTO "tags" VALUES('benchtrack.settings','bef3f08be0a07a5b','abe8fdcbaef647d09344b7aeffe5f0be');
INSERT INTO "tags" VALUES('benchtrack.full_name','all-MiniLM-L6-v2 none dtype=bfloat16 device=cpu threads=1','abe8fdcbaef647d09344b7aeffe5f0be');
INSERT INTO "tags" VALUES('benchtrack.state','finished','abe8fdcbaef647d09344b7aeffe5f0be');
INSERT INTO "tags" VALUES('mlflow.runName','bfloat16','abe8fdcbaef647d09344b7aeffe5f0be');
INSERT INTO "tags" VALUES('mlflow.note.content','### float32 is the baseline: latency_ms 14.5

- **overall** bfloat16 and float32 tie so far: bfloat16 looks 1.16x faster, 50% smaller, quality unchanged
- **method** forward on cpu, 1 thread; 2 rounds of 2 samples; ± is the 95% interval

| case ​|status ​|latency_ms ​|samples_per_s ​|preprocess_ms ​|peak_memory_mib |
|---|---|--:|--:|--:|--:|
| b1-seq8 ​|ok ​|14.5 (very noisy) ​|69.1 (very noisy) ​|0.382 (very noisy) ​|89.9 |

- **figures** weights_mib 86.6

To repeat it:

```
benchtrack run forward --dtype=float32 --batch-sizes=1 \
  --seq-lengths=8 --device=cpu --threads=1 --samples=2 \
  --warmup=1 --rounds=2
```
','68e6d0930c4a4c7580c5f012f6c6fc9f');
INSERT INTO "tags" VALUES('mlflow.note.content','### bfloat16 against float32: speed unclear (looks 1.16x faster; at most 2.9x slower), 50% smaller, 47% less peak memory

- **verdict** unclear: latency_ms 1.16x faster [very wide]
- **overall** bfloat16 and float32 tie so far: bfloat16 looks 1.16x faster, 50% smaller, quality unchanged
- **baseline** float32 (68e6d093)
- **method** forward on cpu, 1 thread; 2 rounds of 2 samples; ± is the 95% interval

| case ​|status ​|latency_ms ​|samples_per_s ​|preprocess_ms ​|peak_memory_mib |
|---|---|--:|--:|--:|--:|
| b1-seq8 ​|ok ​|12.5 ±25% ​|80.3 ±25% ​|0.254 (very noisy) ​|47.5 |

- **figures** weights_mib 43.3

To repeat it:

```
benchtrack run forward --dtype=bfloat16 --batch-sizes=1 \
  --seq-lengths=8 --device=cpu --threads=1 --samples=2 \
  --warmup=1 --rounds=2
```
','abe8fdcbaef647d09344b7aeffe5f0be');
INSERT INTO "tags" VALUES('mlflow.note.content','### bfloat16 and float32 tie so far: bfloat16 looks 1.16x faster, 50% smaller, quality unchanged

forward of all-MiniLM-L6-v2 on cpu, 1 thread

| variant ​|speed ​|verdict ​|latency_ms ​|peak MiB ​|size MiB ​|output_error |
|---|---|---|--:|--:|--:|---|
| bfloat16 ​|1.16x faster [very wide] ​|unclear ​|12.5 ​|47.5 ​|43.3 ​|0.0102 same |
| float32 ​|baseline ​| ​|14.5 ​|89.9 ​|86.6 ​|0 |

- **baseline** float32 (68e6d093)
- **candidate** bfloat16 (abe8fdcb)
- **differs** config.dtype: float32 -> bfloat16
- **method** 2 rounds, taking turns; 95% intervals, margin 2%
- **unclear** bfloat16 is at most 2.9x slower

To repeat it:

```
benchtrack run forward \
  --model=sentence-transformers/all-MiniLM-L6-v2 \
  --dtype=float32,bfloat16 --batch-sizes=1 --seq-lengths=8 \
  --device=cpu --threads=1 --rounds=2 --samples=2 --warmup=1
```
','d2aa2956b2c24ae69cfedbf348a5fb0d');
INSERT INTO "tags" VALUES('benchtrack.tag.forward','1798587922081 forward','68e6d0930c4a4c7580c5f012f6c6fc9f');
INSERT INTO "tags" VALUES('benchtrack.tag.forward','1798587922081 forward','abe8fdcbaef647d09344b7aeffe5f0be');
INSERT INTO "tags" VALUES('benchtrack.baseline','forward','68e6d0930c4a4c7580c5f012f6c6fc9f');
INSERT INTO "tags" VALUES('benchtrack.baseline','forward','abe8fdcbaef647d09344b7aeffe5f0be');
INSERT INTO "tags" VALUES('benchtrack.baseline','forward','d2aa2956b2c24ae69cfedbf348a5fb0d');
INSERT INTO "tags" VALUES('benchtrack.key','19b6ca3bf754420990ca55a3c2c2a618','ab1269f4193a499794c99123bcbf476d');
INSERT INTO "tags" VALUES('benchtrack.workload','train_fit','ab1269f4193a499794c99123bcbf476d');
INSERT INTO "tags" VALUES('benchtrack.invocation','19b6ca3bf754420990ca55a3c2c2a618','ab1269f4193a499794c99123bcbf476d');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/train_fit-ranks.json','ab1269f4193a499794c99123bcbf476d');
INSERT INTO "tags" VALUES('mlflow.user','root','ab1269f4193a499794c99123bcbf476d');
INSERT INTO "tags" VALUES('benchtrack.role','parent','ab1269f4193a499794c99123bcbf476d');
INSERT INTO "tags" VALUES('benchtrack.full_name','tiny lora=4 ranks=1 device=cpu threads=1 and 2 more','ab1269f4193a499794c99123bcbf476d');
INSERT INTO "tags" VALUES('benchtrack.state','finished','ab1269f4193a499794c99123bcbf476d');
INSERT INTO "tags" VALUES('mlflow.runName','train_fit tiny: ranks=1, ddp ranks=2, fsdp ranks=2','ab1269f4193a499794c99123bcbf476d');
INSERT INTO "tags" VALUES('benchtrack.key','19b6ca3bf754420990ca55a3c2c2a618-0','505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "tags" VALUES('benchtrack.workload','train_fit','505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "tags" VALUES('benchtrack.invocation','19b6ca3bf754420990ca55a3c2c2a618','505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/train_fit-ranks.json','505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "tags" VALUES('mlflow.user','root','505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "tags" VALUES('mlflow.parentRunId','ab1269f4193a499794c99123bcbf476d','505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "tags" VALUES('benchtrack.role','variant','505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "tags" VALUES('benchtrack.position','0','505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "tags" VALUES('benchtrack.settings','28357998663dbea2','505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "tags" VALUES('benchtrack.full_name','tiny lora=4 ranks=1 device=cpu threads=1','505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "tags" VALUES('benchtrack.state','finished','505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "tags" VALUES('mlflow.runName','ranks=1','505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "tags" VALUES('benchtrack.key','19b6ca3bf754420990ca55a3c2c2a618-1','2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "tags" VALUES('benchtrack.workload','train_fit','2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "tags" VALUES('benchtrack.invocation','19b6ca3bf754420990ca55a3c2c2a618','2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/train_fit-ranks.json','2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "tags" VALUES('mlflow.user','root','2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "tags" VALUES('mlflow.parentRunId','ab1269f4193a499794c99123bcbf476d','2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "tags" VALUES('benchtrack.role','variant','2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "tags" VALUES('benchtrack.position','1','2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "tags" VALUES('benchtrack.settings','92ea8407e67eb0b4','2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "tags" VALUES('benchtrack.full_name','tiny lora=4 parallel=ddp ranks=2 device=cpu threads=1','2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "tags" VALUES('benchtrack.state','finished','2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "tags" VALUES('mlflow.runName','ddp ranks=2','2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "tags" VALUES('benchtrack.key','19b6ca3bf754420990ca55a3c2c2a618-2','ac59603f50124264be4776b2d210efc2');
INSERT INTO "tags" VALUES('benchtrack.workload','train_fit','ac59603f50124264be4776b2d210efc2');
INSERT INTO "tags" VALUES('benchtrack.invocation','19b6ca3bf754420990ca55a3c2c2a618','ac59603f50124264be4776b2d210efc2');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/train_fit-ranks.json','ac59603f50124264be4776b2d210efc2');
INSERT INTO "tags" VALUES('mlflow.user','root','ac59603f50124264be4776b2d210efc2');
INSERT INTO "tags" VALUES('mlflow.parentRunId','ab1269f4193a499794c99123bcbf476d','ac59603f50124264be4776b2d210efc2');
INSERT INTO "tags" VALUES('benchtrack.role','variant','ac59603f50124264be4776b2d210efc2');
INSERT INTO "tags" VALUES('benchtrack.position','2','ac59603f50124264be4776b2d210efc2');
INSERT INTO "tags" VALUES('benchtrack.settings','bc6f6edef0d67242','ac59603f50124264be4776b2d210efc2');
INSERT INTO "tags" VALUES('benchtrack.full_name','tiny lora=4 parallel=fsdp ranks=2 device=cpu threads=1','ac59603f50124264be4776b2d210efc2');
INSERT INTO "tags" VALUES('benchtrack.state','finished','ac59603f50124264be4776b2d210efc2');
INSERT INTO "tags" VALUES('mlflow.runName','fsdp ranks=2','ac59603f50124264be4776b2d210efc2');
INSERT INTO "tags" VALUES('mlflow.note.content','### ranks=1 is the baseline: fits: it needs 138.2 of 22,502 MiB

- **overall** Each fits; ddp ranks=2 and ranks=1 tie so far: ddp ranks=2 looks 1.49x faster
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
| ranks=1 ​|b1-seq16 ​|48.8 ​|0.246 ​|138.2 ​|22,502 ​|yes |

To repeat it:

```
benchtrack run train_fit --size=tiny --batch-size=1 \
  --seq-length=16 --lora=4 --device=cpu --threads=1 \
  --samples=2 --warmup=1 --rounds=2
```
','505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "tags" VALUES('mlflow.note.content','### ddp ranks=2 against ranks=1: speed unclear (looks 1.49x faster)

- **answer** fits: it needs 144.9 of 11,294 MiB
- **verdict** unclear: samples_per_s 1.49x faster [very wide]
- **overall** Each fits; ddp ranks=2 and ranks=1 tie so far: ddp ranks=2 looks 1.49x faster
- **baseline** ranks=1 (505a5d37)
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
| ddp ranks=2 ​|b1-seq16 ​|30.6 ​|&#45; ​|&#45; ​|8% |

Training on cpu: the slowest rank''s step and the largest rank''s peak

| network ​|case ​|step_ms ​|data_wait_ms ​|peak_memory_mib ​|of MiB ​|fits |
|---|---|--:|--:|--:|--:|---|
| ddp ranks=2 ​|b1-seq16 ​|65.4 ​|0.275 ​|144.9 ​|11,294 ​|yes |

To repeat it:

```
benchtrack run train_fit --size=tiny --batch-size=1 \
  --seq-length=16 --lora=4 --parallel=ddp --ranks=2 \
  --device=cpu --threads=1 --samples=2 --warmup=1 --rounds=2
```
','2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "tags" VALUES('mlflow.note.content','### fsdp ranks=2 against ranks=1: speed unclear (looks 5.09x slower), 139% more peak memory

- **answer** fits: it needs 330.8 of 11,314 MiB
- **verdict** unclear: samples_per_s 5.09x slower [very wide]
- **overall** Each fits; ddp ranks=2 and ranks=1 tie so far: ddp ranks=2 looks 1.49x faster
- **baseline** ranks=1 (505a5d37)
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
| fsdp ranks=2 ​|b1-seq16 ​|4.03 ​|&#45; ​|&#45; ​|44% |

Training on cpu: the slowest rank''s step and the largest rank''s peak

| network ​|case ​|step_ms ​|data_wait_ms ​|peak_memory_mib ​|of MiB ​|fits |
|---|---|--:|--:|--:|--:|---|
| fsdp ranks=2 ​|b1-seq16 ​|496.7 ​|0.239 ​|330.8 ​|11,314 ​|yes |

To repeat it:

```
benchtrack run train_fit --size=tiny --batch-size=1 \
  --seq-length=16 --lora=4 --parallel=fsdp --ranks=2 \
  --device=cpu --threads=1 --samples=2 --warmup=1 --rounds=2
```
','ac59603f50124264be4776b2d210efc2');
INSERT INTO "tags" VALUES('mlflow.note.content','### Each fits; ddp ranks=2 and ranks=1 tie so far: ddp ranks=2 looks 1.49x faster

train_fit of tiny on cpu, 1 thread

| variant ​|speed ​|verdict ​|step_ms ​|samples_per_s ​|peak MiB ​|size MiB ​|answer |
|---|---|---|--:|--:|--:|--:|---|
| ddp ranks=2 ​|1.49x faster [very wide] ​|unclear ​|65.4 ​|30.6 ​|144.9 ​|113.5 ​|fits |
| ranks=1 ​|baseline ​| ​|48.8 ​|20.5 ​|138.2 ​|113.5 ​|fits |
| fsdp ranks=2 ​|5.09x slower [very wide] ​|unclear ​|496.7 ​|4.03 ​|330.8 ​|56.8 ​|fits |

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
| ddp ranks=2 ​|b1-seq16 ​|30.6 ​|1.49x [0.06, 36.65] ​|75% ​|8% |
| fsdp ranks=2 ​|b1-seq16 ​|4.03 ​|0.20x [0.03, 1.41] ​|10% ​|44% |

Training on cpu: the slowest rank''s step and the largest rank''s peak

| network ​|case ​|step_ms ​|data_wait_ms ​|peak_memory_mib ​|of MiB ​|fits |
|---|---|--:|--:|--:|--:|---|
| ranks=1 ​|b1-seq16 ​|48.8 ​|0.246 ​|138.2 ​|22,502 ​|yes |
| ddp ranks=2 ​|b1-seq16 ​|65.4 ​|0.275 ​|144.9 ​|11,294 ​|yes |
| fsdp ranks=2 ​|b1-seq16 ​|496.7 ​|0.239 ​|330.8 ​|11,314 ​|yes |

- **method** 2 rounds, alternating whole processes; 95% intervals, margin 2%

To repeat it:

```
benchtrack run train_fit --size=tiny --batch-size=1 \
  --seq-length=16 --lora=4 --parallel=ddp,fsdp --ranks=2 \
  --device=cpu --threads=1 --rounds=2 --samples=2 --warmup=1
```
','ab1269f4193a499794c99123bcbf476d');
INSERT INTO "tags" VALUES('benchtrack.tag.train_fit-ranks','1798587958027 train_fit-ranks','505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "tags" VALUES('benchtrack.tag.train_fit-ranks','1798587958027 train_fit-ranks','2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "tags" VALUES('benchtrack.tag.train_fit-ranks','1798587958027 train_fit-ranks','ac59603f50124264be4776b2d210efc2');
INSERT INTO "tags" VALUES('benchtrack.baseline','train_fit-ranks','2fb7cef8415e4e49997716f4d9a7f695');
INSERT INTO "tags" VALUES('benchtrack.baseline','train_fit-ranks','505a5d3722d942e59aa16f2f32a0131f');
INSERT INTO "tags" VALUES('benchtrack.baseline','train_fit-ranks','ab1269f4193a499794c99123bcbf476d');
INSERT INTO "tags" VALUES('benchtrack.baseline','train_fit-ranks','ac59603f50124264be4776b2d210efc2');
INSERT INTO "tags" VALUES('benchtrack.key','e37f01584f114fc4bf51db9ed09dbeac','0fd7c80928564131a3f369a6eeb5816a');
INSERT INTO "tags" VALUES('benchtrack.workload','microbench','0fd7c80928564131a3f369a6eeb5816a');
INSERT INTO "tags" VALUES('benchtrack.invocation','e37f01584f114fc4bf51db9ed09dbeac','0fd7c80928564131a3f369a6eeb5816a');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/microbench.json','0fd7c80928564131a3f369a6eeb5816a');
INSERT INTO "tags" VALUES('mlflow.user','root','0fd7c80928564131a3f369a6eeb5816a');
INSERT INTO "tags" VALUES('benchtrack.role','parent','0fd7c80928564131a3f369a6eeb5816a');
INSERT INTO "tags" VALUES('benchtrack.full_name','linear baseline compile=false device=cpu threads=1 and 1 more','0fd7c80928564131a3f369a6eeb5816a');
INSERT INTO "tags" VALUES('benchtrack.state','finished','0fd7c80928564131a3f369a6eeb5816a');
INSERT INTO "tags" VALUES('mlflow.runName','microbench: baseline, int8wo','0fd7c80928564131a3f369a6eeb5816a');
INSERT INTO "tags" VALUES('benchtrack.key','e37f01584f114fc4bf51db9ed09dbeac-0','4a3e74aee12048db89cf5d4d7c9749c3');
INSERT INTO "tags" VALUES('benchtrack.workload','microbench','4a3e74aee12048db89cf5d4d7c9749c3');
INSERT INTO "tags" VALUES('benchtrack.invocation','e37f01584f114fc4bf51db9ed09dbeac','4a3e74aee12048db89cf5d4d7c9749c3');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/microbench.json','4a3e74aee12048db89cf5d4d7c9749c3');
INSERT INTO "tags" VALUES('mlflow.user','root','4a3e74aee12048db89cf5d4d7c9749c3');
INSERT INTO "tags" VALUES('mlflow.parentRunId','0fd7c80928564131a3f369a6eeb5816a','4a3e74aee12048db89cf5d4d7c9749c3');
INSERT INTO "tags" VALUES('benchtrack.role','variant','4a3e74aee12048db89cf5d4d7c9749c3');
INSERT INTO "tags" VALUES('benchtrack.position','0','4a3e74aee12048db89cf5d4d7c9749c3');
INSERT INTO "tags" VALUES('benchtrack.settings','6d1676009ac209ab','4a3e74aee12048db89cf5d4d7c9749c3');
INSERT INTO "tags" VALUES('benchtrack.full_name','linear baseline compile=false device=cpu threads=1','4a3e74aee12048db89cf5d4d7c9749c3');
INSERT INTO "tags" VALUES('benchtrack.state','finished','4a3e74aee12048db89cf5d4d7c9749c3');
INSERT INTO "tags" VALUES('mlflow.runName','baseline','4a3e74aee12048db89cf5d4d7c9749c3');
INSERT INTO "tags" VALUES('benchtrack.key','e37f01584f114fc4bf51db9ed09dbeac-1','286fb315e5f0491c92b323e094fa53e4');
INSERT INTO "tags" VALUES('benchtrack.workload','microbench','286fb315e5f0491c92b323e094fa53e4');
INSERT INTO "tags" VALUES('benchtrack.invocation','e37f01584f114fc4bf51db9ed09dbeac','286fb315e5f0491c92b323e094fa53e4');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/microbench.json','286fb315e5f0491c92b323e094fa53e4');
INSERT INTO "tags" VALUES('mlflow.user','root','286fb315e5f0491c92b323e094fa53e4');
INSERT INTO "tags" VALUES('mlflow.parentRunId','0fd7c80928564131a3f369a6eeb5816a','286fb315e5f0491c92b323e094fa53e4');
INSERT INTO "tags" VALUES('benchtrack.role','variant','286fb315e5f0491c92b323e094fa53e4');
INSERT INTO "tags" VALUES('benchtrack.position','1','286fb315e5f0491c92b323e094fa53e4');
INSERT INTO "tags" VALUES('benchtrack.settings','cb5e7c39b2deece0','286fb315e5f0491c92b323e094fa53e4');
INSERT INTO "tags" VALUES('benchtrack.full_name','linear int8wo compile=false device=cpu threads=1','286fb315e5f0491c92b323e094fa53e4');
INSERT INTO "tags" VALUES('benchtrack.state','finished','286fb315e5f0491c92b323e094fa53e4');
INSERT INTO "tags" VALUES('mlflow.runName','int8wo','286fb315e5f0491c92b323e094fa53e4');
INSERT INTO "tags" VALUES('mlflow.note.content','### baseline is the baseline: eager_ms 0.0210; the mean of 2 cases

- **overall** baseline and int8wo tie so far: int8wo looks 2.79x slower, slower in 1 case, 46% smaller, SQNR 46 dB
- **method** microbench on cpu, 1 thread; 2 rounds of 2 samples

linear, bfloat16 on cpu, 1 thread; 95% intervals, SQNR in dB, MiB of weights

| shape ​|recipe ​|mode ​|ms ​|against the baseline ​|against eager ​|SQNR ​|MiB |
|---|---|---|--:|---|---|--:|--:|
| 1x64x64 ​|baseline ​|eager ​|0.0125 ​|&#45; ​| ​|&#45; ​|0.00781 |
| 16x64x64 ​|baseline ​|eager ​|0.0354 ​|&#45; ​| ​|&#45; ​|0.00781 |

- **note** the weights of 1x64x64, 16x64x64 fit in the 32 MiB cache; a real model''s would not

To repeat it:

```
benchtrack run microbench --shapes=1x64x64,16x64x64 \
  --quant=none --compile=false --device=cpu --threads=1 \
  --samples=2 --warmup=1 --rounds=2
```
','4a3e74aee12048db89cf5d4d7c9749c3');
INSERT INTO "tags" VALUES('mlflow.note.content','### int8wo against baseline: speed unclear (looks 2.79x slower), slower in 1 case, 46% smaller, SQNR 46 dB

- **verdict** unclear: eager_ms 2.79x slower [very wide]
- **overall** baseline and int8wo tie so far: int8wo looks 2.79x slower, slower in 1 case, 46% smaller, SQNR 46 dB
- **baseline** baseline (4a3e74ae)
- **method** microbench on cpu, 1 thread; 2 rounds of 2 samples

linear, bfloat16 on cpu, 1 thread; 95% intervals, SQNR in dB, MiB of weights

| shape ​|recipe ​|mode ​|ms ​|against the baseline ​|against eager ​|SQNR ​|MiB |
|---|---|---|--:|---|---|--:|--:|
| 1x64x64 ​|int8wo ​|eager ​|0.0420 ​|3.37x slower [2.43, 4.66] ​| ​|46.1 ​|0.00421 |
| 16x64x64 ​|int8wo ​|eager ​|0.0820 ​|2.31x slower [very wide] ​| ​|46.0 ​|0.00421 |

- **note** the weights of 1x64x64, 16x64x64 fit in the 32 MiB cache; a real model''s would not

To repeat it:

```
benchtrack run microbench --shapes=1x64x64,16x64x64 \
  --quant=int8wo --compile=false --device=cpu --threads=1 \
  --samples=2 --warmup=1 --rounds=2
```
','286fb315e5f0491c92b323e094fa53e4');
INSERT INTO "tags" VALUES('mlflow.note.content','### baseline and int8wo tie so far: int8wo looks 2.79x slower, slower in 1 case, 46% smaller, SQNR 46 dB

microbench of linear on cpu, 1 thread; 2 cases: mean speed, largest memory

| variant ​|speed ​|verdict ​|eager_ms ​|size MiB ​|peak MiB ​|sqnr_db |
|---|---|---|--:|--:|--:|---|
| baseline ​|baseline ​| ​|0.0210 ​|0.00781 ​|0.0244 ​|&#45; |
| int8wo ​|2.79x slower [very wide] ​|unclear ​|0.0587 ​|0.00421 ​|0.0286 ​|46.0 |

linear, bfloat16 on cpu, 1 thread; 95% intervals, SQNR in dB, MiB of weights

| shape ​|recipe ​|mode ​|ms ​|against the baseline ​|against eager ​|SQNR ​|MiB |
|---|---|---|--:|---|---|--:|--:|
| 1x64x64 ​|baseline ​|eager ​|0.0125 ​|&#45; ​| ​|&#45; ​|0.00781 |
|  ​|int8wo ​|eager ​|0.0420 ​|3.37x slower [2.43, 4.66] ​| ​|46.1 ​|0.00421 |
| 16x64x64 ​|baseline ​|eager ​|0.0354 ​|&#45; ​| ​|&#45; ​|0.00781 |
|  ​|int8wo ​|eager ​|0.0820 ​|2.31x slower [very wide] ​| ​|46.0 ​|0.00421 |

- **baseline** baseline (4a3e74ae)
- **candidate** int8wo (286fb315)
- **differs** config.quant: none -> int8wo
- **method** 2 rounds, taking turns; 95% intervals, margin 2%
- **but** int8wo: 1x64x64 is 3.37x slower
- **note** the weights of 1x64x64, 16x64x64 fit in the 32 MiB cache; a real model''s would not

To repeat it:

```
benchtrack run microbench --shapes=1x64x64,16x64x64 \
  --quant=int8wo --compile=false --device=cpu --threads=1 \
  --rounds=2 --samples=2 --warmup=1
```
','0fd7c80928564131a3f369a6eeb5816a');
INSERT INTO "tags" VALUES('benchtrack.tag.microbench','1798587969288 microbench','4a3e74aee12048db89cf5d4d7c9749c3');
INSERT INTO "tags" VALUES('benchtrack.tag.microbench','1798587969288 microbench','286fb315e5f0491c92b323e094fa53e4');
INSERT INTO "tags" VALUES('benchtrack.baseline','microbench','0fd7c80928564131a3f369a6eeb5816a');
INSERT INTO "tags" VALUES('benchtrack.baseline','microbench','286fb315e5f0491c92b323e094fa53e4');
INSERT INTO "tags" VALUES('benchtrack.baseline','microbench','4a3e74aee12048db89cf5d4d7c9749c3');
INSERT INTO "tags" VALUES('benchtrack.key','c2531cab14fb4f278d52b147914fec14','c655fde61aa44ef29f3242052b82fc29');
INSERT INTO "tags" VALUES('benchtrack.workload','profile','c655fde61aa44ef29f3242052b82fc29');
INSERT INTO "tags" VALUES('benchtrack.invocation','c2531cab14fb4f278d52b147914fec14','c655fde61aa44ef29f3242052b82fc29');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/profile.json','c655fde61aa44ef29f3242052b82fc29');
INSERT INTO "tags" VALUES('mlflow.user','root','c655fde61aa44ef29f3242052b82fc29');
INSERT INTO "tags" VALUES('benchtrack.role','parent','c655fde61aa44ef29f3242052b82fc29');
INSERT INTO "tags" VALUES('benchtrack.full_name','training.py mode=train device=cpu threads=1 and 1 more','c655fde61aa44ef29f3242052b82fc29');
INSERT INTO "tags" VALUES('benchtrack.state','finished','c655fde61aa44ef29f3242052b82fc29');
INSERT INTO "tags" VALUES('mlflow.runName','profile training.py: train, inference','c655fde61aa44ef29f3242052b82fc29');
INSERT INTO "tags" VALUES('benchtrack.key','c2531cab14fb4f278d52b147914fec14-0','8d74baed85214613952e429828fea52c');
INSERT INTO "tags" VALUES('benchtrack.workload','profile','8d74baed85214613952e429828fea52c');
INSERT INTO "tags" VALUES('benchtrack.invocation','c2531cab14fb4f278d52b147914fec14','8d74baed85214613952e429828fea52c');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/profile.json','8d74baed85214613952e429828fea52c');
INSERT INTO "tags" VALUES('mlflow.user','root','8d74baed85214613952e429828fea52c');
INSERT INTO "tags" VALUES('mlflow.parentRunId','c655fde61aa44ef29f3242052b82fc29','8d74baed85214613952e429828fea52c');
INSERT INTO "tags" VALUES('benchtrack.role','variant','8d74baed85214613952e429828fea52c');
INSERT INTO "tags" VALUES('benchtrack.position','0','8d74baed85214613952e429828fea52c');
INSERT INTO "tags" VALUES('benchtrack.settings','c231c309887d5c41','8d74baed85214613952e429828fea52c');
INSERT INTO "tags" VALUES('benchtrack.full_name','training.py mode=train device=cpu threads=1','8d74baed85214613952e429828fea52c');
INSERT INTO "tags" VALUES('benchtrack.state','finished','8d74baed85214613952e429828fea52c');
INSERT INTO "tags" VALUES('mlflow.runName','train','8d74baed85214613952e429828fea52c');
INSERT INTO "tags" VALUES('benchtrack.key','c2531cab14fb4f278d52b147914fec14-1','62eae3695dde468e9b34f22049802dd7');
INSERT INTO "tags" VALUES('benchtrack.workload','profile','62eae3695dde468e9b34f22049802dd7');
INSERT INTO "tags" VALUES('benchtrack.invocation','c2531cab14fb4f278d52b147914fec14','62eae3695dde468e9b34f22049802dd7');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/profile.json','62eae3695dde468e9b34f22049802dd7');
INSERT INTO "tags" VALUES('mlflow.user','root','62eae3695dde468e9b34f22049802dd7');
INSERT INTO "tags" VALUES('mlflow.parentRunId','c655fde61aa44ef29f3242052b82fc29','62eae3695dde468e9b34f22049802dd7');
INSERT INTO "tags" VALUES('benchtrack.role','variant','62eae3695dde468e9b34f22049802dd7');
INSERT INTO "tags" VALUES('benchtrack.position','1','62eae3695dde468e9b34f22049802dd7');
INSERT INTO "tags" VALUES('benchtrack.settings','2601e54470f6b632','62eae3695dde468e9b34f22049802dd7');
INSERT INTO "tags" VALUES('benchtrack.full_name','training.py mode=inference device=cpu threads=1','62eae3695dde468e9b34f22049802dd7');
INSERT INTO "tags" VALUES('benchtrack.state','finished','62eae3695dde468e9b34f22049802dd7');
INSERT INTO "tags" VALUES('mlflow.runName','inference','62eae3695dde468e9b34f22049802dd7');
INSERT INTO "tags" VALUES('mlflow.loggedArtifacts','[{"path": "profile/default/operators.table.json", "type": "table"}]','8d74baed85214613952e429828fea52c');
INSERT INTO "tags" VALUES('mlflow.note.content','### train is the baseline: forward_ms 0.370, forward_backward_ms 0.999

- **overall** train and inference tie so far: inference looks 1.08x slower, 58% less peak memory
- **method** profile on cpu, 1 thread; 2 rounds of 2 samples; ± is the 95% interval

| case ​|status ​|metric ​|value |
|---|---|---|--:|
| default ​|ok ​|forward_ms ​|0.370 (very noisy) |
|  ​| ​|forward_backward_ms ​|0.999 (very noisy) |
|  ​| ​|samples_per_s ​|86,534 (very noisy) |
|  ​| ​|gflops_per_s ​|52.4 (very noisy) |
|  ​| ​|flops_per_step ​|52,363,264 |
|  ​| ​|peak_memory_mib ​|6.12 |
|  ​| ​|tensor_peak_mib ​|3.26 |

default: on cpu, for each of 5 profiled iterations; total and MiB include what an operator calls

| operator ​|self ms ​|share ​|total ms ​|MiB allocated ​|calls |
|---|--:|--:|--:|--:|--:|
| aten::mm ​|0.351 ​|42.2% ​|0.352 ​|1.61 ​|3 |
| aten::addmm ​|0.334 ​|40.2% ​|0.345 ​|0.0637 ​|2 |
| aten::t ​|0.0136 ​|1.6% ​|0.0248 ​|0 ​|9 |
| aten::sum ​|0.0108 ​|1.3% ​|0.0132 ​|0.00199 ​|2 |
| aten::&#95;log_softmax ​|0.00978 ​|1.2% ​|0.00978 ​|0.00122 ​|1 |
| autograd:&#58;engine:&#58;evaluate_function: AddmmBackward0 ​|0.00879 ​|1.1% ​|0.393 ​|1.62 ​|2 |
| aten::copy&#95; ​|0.00750 ​|0.9% ​|0.00750 ​|0 ​|2 |
| aten::threshold_backward ​|0.00654 ​|0.8% ​|0.00654 ​|0.0625 ​|1 |
| AddmmBackward0 ​|0.00642 ​|0.8% ​|0.368 ​|1.61 ​|2 |
| aten::transpose ​|0.00638 ​|0.8% ​|0.0112 ​|0 ​|9 |
| aten::clamp_min ​|0.00617 ​|0.7% ​|0.00617 ​|0.0625 ​|1 |
| aten::as_strided ​|0.00547 ​|0.7% ​|0.00547 ​|0 ​|11 |
| aten::relu ​|0.00451 ​|0.5% ​|0.0107 ​|0.0625 ​|1 |
| aten::&#95;log_softmax_backward_data ​|0.00435 ​|0.5% ​|0.00435 ​|0.00122 ​|1 |
| aten::linear ​|0.00387 ​|0.5% ​|0.361 ​|0.0637 ​|2 |
| aten::nll_loss_backward ​|0.00363 ​|0.4% ​|0.00398 ​|0.00122 ​|1 |
| aten::nll_loss_forward ​|0.00357 ​|0.4% ​|0.00357 ​|7.63e-06 ​|1 |
| torch:&#58;autograd::AccumulateGrad ​|0.00328 ​|0.4% ​|0.00654 ​|0 ​|4 |
| autograd:&#58;engine:&#58;evaluate_function: torch:&#58;autograd::AccumulateGrad ​|0.00299 ​|0.4% ​|0.00952 ​|0 ​|4 |
| aten::fill&#95; ​|0.00290 ​|0.3% ​|0.00290 ​|0 ​|3 |

default: the same time by module

| module ​|ms ​|share |
|---|--:|--:|
| Linear ​|0.760 ​|91.2% |
| other ​|0.0523 ​|6.3% |
| ReLU ​|0.0209 ​|2.5% |

- **figures** parameters 407,050, weights_mib 1.55

To repeat it:

```
benchtrack run profile \
  --target={folder}/examples/training.py:build \
  --device=cpu --threads=1 --samples=2 --warmup=1 \
  --enable-memory-profiler=false --rounds=2
```
','8d74baed85214613952e429828fea52c');
INSERT INTO "tags" VALUES('mlflow.loggedArtifacts','[{"path": "profile/default/operators.table.json", "type": "table"}]','62eae3695dde468e9b34f22049802dd7');
INSERT INTO "tags" VALUES('mlflow.note.content','### inference against train: speed unclear (looks 1.08x slower; at most 8.9x slower), 58% less peak memory

- **verdict** unclear: forward_ms 1.08x slower [very wide]
- **overall** train and inference tie so far: inference looks 1.08x slower, 58% less peak memory
- **baseline** train (8d74baed)
- **method** profile on cpu, 1 thread; 2 rounds of 2 samples; ± is the 95% interval

| case ​|status ​|metric ​|value |
|---|---|---|--:|
| default ​|ok ​|forward_ms ​|0.399 (very noisy) |
|  ​| ​|samples_per_s ​|80,155 (very noisy) |
|  ​| ​|gflops_per_s ​|65.2 (very noisy) |
|  ​| ​|flops_per_step ​|26,017,792 |
|  ​| ​|peak_memory_mib ​|2.58 |
|  ​| ​|tensor_peak_mib ​|1.77 |

default: on cpu, for each of 5 profiled iterations; total and MiB include what an operator calls

| operator ​|self ms ​|share ​|total ms ​|MiB allocated ​|calls |
|---|--:|--:|--:|--:|--:|
| aten::addmm ​|0.316 ​|87.3% ​|0.324 ​|0.0637 ​|2 |
| aten::clamp_min ​|0.0245 ​|6.8% ​|0.0245 ​|0.0625 ​|1 |
| aten::copy&#95; ​|0.00572 ​|1.6% ​|0.00572 ​|0 ​|2 |
| aten::t ​|0.00374 ​|1.0% ​|0.00861 ​|0 ​|2 |
| aten::transpose ​|0.00302 ​|0.8% ​|0.00486 ​|0 ​|2 |
| aten::linear ​|0.00276 ​|0.8% ​|0.335 ​|0.0637 ​|2 |
| aten::as_strided ​|0.00241 ​|0.7% ​|0.00241 ​|0 ​|4 |
| aten::relu ​|0.00181 ​|0.5% ​|0.0263 ​|0.0625 ​|1 |
| aten::expand ​|0.00139 ​|0.4% ​|0.00195 ​|0 ​|2 |
| aten::resolve_conj ​|6.27e-04 ​|0.2% ​|6.27e-04 ​|0 ​|4 |

default: the same time by module

| module ​|ms ​|share |
|---|--:|--:|
| Linear ​|0.335 ​|92.7% |
| ReLU ​|0.0263 ​|7.3% |

- **figures** parameters 407,050, weights_mib 1.55

To repeat it:

```
benchtrack run profile \
  --target={folder}/examples/training.py:build \
  --mode=inference --device=cpu --threads=1 --samples=2 \
  --warmup=1 --enable-memory-profiler=false --rounds=2
```
','62eae3695dde468e9b34f22049802dd7');
INSERT INTO "tags" VALUES('mlflow.note.content','### train and inference tie so far: inference looks 1.08x slower, 58% less peak memory

profile of training.py on cpu, 1 thread

| variant ​|speed ​|verdict ​|forward_ms ​|forward_backward_ms ​|peak MiB ​|size MiB |
|---|---|---|--:|--:|--:|--:|
| train ​|baseline ​| ​|0.370 ​|0.999 ​|6.12 ​|1.55 |
| inference ​|1.08x slower [very wide] ​|unclear ​|0.399 ​|&#45; ​|2.58 ​|1.55 |

### train

default: on cpu, for each of 5 profiled iterations; total and MiB include what an operator calls

| operator ​|self ms ​|share ​|total ms ​|MiB allocated ​|calls |
|---|--:|--:|--:|--:|--:|
| aten::mm ​|0.351 ​|42.2% ​|0.352 ​|1.61 ​|3 |
| aten::addmm ​|0.334 ​|40.2% ​|0.345 ​|0.0637 ​|2 |
| aten::t ​|0.0136 ​|1.6% ​|0.0248 ​|0 ​|9 |
| aten::sum ​|0.0108 ​|1.3% ​|0.0132 ​|0.00199 ​|2 |
| aten::&#95;log_softmax ​|0.00978 ​|1.2% ​|0.00978 ​|0.00122 ​|1 |
| autograd:&#58;engine:&#58;evaluate_function: AddmmBackward0 ​|0.00879 ​|1.1% ​|0.393 ​|1.62 ​|2 |
| aten::copy&#95; ​|0.00750 ​|0.9% ​|0.00750 ​|0 ​|2 |
| aten::threshold_backward ​|0.00654 ​|0.8% ​|0.00654 ​|0.0625 ​|1 |
| AddmmBackward0 ​|0.00642 ​|0.8% ​|0.368 ​|1.61 ​|2 |
| aten::transpose ​|0.00638 ​|0.8% ​|0.0112 ​|0 ​|9 |
| aten::clamp_min ​|0.00617 ​|0.7% ​|0.00617 ​|0.0625 ​|1 |
| aten::as_strided ​|0.00547 ​|0.7% ​|0.00547 ​|0 ​|11 |
| aten::relu ​|0.00451 ​|0.5% ​|0.0107 ​|0.0625 ​|1 |
| aten::&#95;log_softmax_backward_data ​|0.00435 ​|0.5% ​|0.00435 ​|0.00122 ​|1 |
| aten::linear ​|0.00387 ​|0.5% ​|0.361 ​|0.0637 ​|2 |
| aten::nll_loss_backward ​|0.00363 ​|0.4% ​|0.00398 ​|0.00122 ​|1 |
| aten::nll_loss_forward ​|0.00357 ​|0.4% ​|0.00357 ​|7.63e-06 ​|1 |
| torch:&#58;autograd::AccumulateGrad ​|0.00328 ​|0.4% ​|0.00654 ​|0 ​|4 |
| autograd:&#58;engine:&#58;evaluate_function: torch:&#58;autograd::AccumulateGrad ​|0.00299 ​|0.4% ​|0.00952 ​|0 ​|4 |
| aten::fill&#95; ​|0.00290 ​|0.3% ​|0.00290 ​|0 ​|3 |

default: the same time by module

| module ​|ms ​|share |
|---|--:|--:|
| Linear ​|0.760 ​|91.2% |
| other ​|0.0523 ​|6.3% |
| ReLU ​|0.0209 ​|2.5% |

### inference

default: on cpu, for each of 5 profiled iterations; total and MiB include what an operator calls

| operator ​|self ms ​|share ​|total ms ​|MiB allocated ​|calls |
|---|--:|--:|--:|--:|--:|
| aten::addmm ​|0.316 ​|87.3% ​|0.324 ​|0.0637 ​|2 |
| aten::clamp_min ​|0.0245 ​|6.8% ​|0.0245 ​|0.0625 ​|1 |
| aten::copy&#95; ​|0.00572 ​|1.6% ​|0.00572 ​|0 ​|2 |
| aten::t ​|0.00374 ​|1.0% ​|0.00861 ​|0 ​|2 |
| aten::transpose ​|0.00302 ​|0.8% ​|0.00486 ​|0 ​|2 |
| aten::linear ​|0.00276 ​|0.8% ​|0.335 ​|0.0637 ​|2 |
| aten::as_strided ​|0.00241 ​|0.7% ​|0.00241 ​|0 ​|4 |
| aten::relu ​|0.00181 ​|0.5% ​|0.0263 ​|0.0625 ​|1 |
| aten::expand ​|0.00139 ​|0.4% ​|0.00195 ​|0 ​|2 |
| aten::resolve_conj ​|6.27e-04 ​|0.2% ​|6.27e-04 ​|0 ​|4 |

default: the same time by module

| module ​|ms ​|share |
|---|--:|--:|
| Linear ​|0.335 ​|92.7% |
| ReLU ​|0.0263 ​|7.3% |

- **baseline** train (8d74baed)
- **candidate** inference (62eae369)
- **differs** config.mode: train -> inference
- **method** 2 rounds, taking turns; 95% intervals, margin 2%
- **unclear** inference is at most 8.9x slower

To repeat it:

```
benchtrack run profile \
  --target={folder}/examples/training.py:build \
  --mode=train,inference --device=cpu --threads=1 --rounds=2 \
  --samples=2 --warmup=1 --enable-memory-profiler=false
```
','c655fde61aa44ef29f3242052b82fc29');
INSERT INTO "tags" VALUES('benchtrack.tag.profile','1798587981742 profile','8d74baed85214613952e429828fea52c');
INSERT INTO "tags" VALUES('benchtrack.tag.profile','1798587981742 profile','62eae3695dde468e9b34f22049802dd7');
INSERT INTO "tags" VALUES('benchtrack.baseline','profile','62eae3695dde468e9b34f22049802dd7');
INSERT INTO "tags" VALUES('benchtrack.baseline','profile','8d74baed85214613952e429828fea52c');
INSERT INTO "tags" VALUES('benchtrack.baseline','profile','c655fde61aa44ef29f3242052b82fc29');
INSERT INTO "tags" VALUES('benchtrack.key','c16c249248cc488ba502914c44f97222','24c051dba961465c97fcd8f7ee411455');
INSERT INTO "tags" VALUES('benchtrack.workload','train_fit','24c051dba961465c97fcd8f7ee411455');
INSERT INTO "tags" VALUES('benchtrack.invocation','c16c249248cc488ba502914c44f97222','24c051dba961465c97fcd8f7ee411455');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/train_fit.json','24c051dba961465c97fcd8f7ee411455');
INSERT INTO "tags" VALUES('mlflow.user','root','24c051dba961465c97fcd8f7ee411455');
INSERT INTO "tags" VALUES('benchtrack.role','parent','24c051dba961465c97fcd8f7ee411455');
INSERT INTO "tags" VALUES('benchtrack.full_name','training.py optimizer=adamw device=cpu threads=1 and 1 more','24c051dba961465c97fcd8f7ee411455');
INSERT INTO "tags" VALUES('benchtrack.state','finished','24c051dba961465c97fcd8f7ee411455');
INSERT INTO "tags" VALUES('mlflow.runName','train_fit training.py: adamw, sgd','24c051dba961465c97fcd8f7ee411455');
INSERT INTO "tags" VALUES('benchtrack.key','c16c249248cc488ba502914c44f97222-0','673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "tags" VALUES('benchtrack.workload','train_fit','673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "tags" VALUES('benchtrack.invocation','c16c249248cc488ba502914c44f97222','673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/train_fit.json','673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "tags" VALUES('mlflow.user','root','673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "tags" VALUES('mlflow.parentRunId','24c051dba961465c97fcd8f7ee411455','673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "tags" VALUES('benchtrack.role','variant','673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "tags" VALUES('benchtrack.position','0','673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "tags" VALUES('benchtrack.settings','6a73f451e9292271','673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "tags" VALUES('benchtrack.full_name','training.py optimizer=adamw device=cpu threads=1','673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "tags" VALUES('benchtrack.state','finished','673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "tags" VALUES('mlflow.runName','adamw','673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "tags" VALUES('benchtrack.key','c16c249248cc488ba502914c44f97222-1','9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "tags" VALUES('benchtrack.workload','train_fit','9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "tags" VALUES('benchtrack.invocation','c16c249248cc488ba502914c44f97222','9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/train_fit.json','9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "tags" VALUES('mlflow.user','root','9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "tags" VALUES('mlflow.parentRunId','24c051dba961465c97fcd8f7ee411455','9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "tags" VALUES('benchtrack.role','variant','9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "tags" VALUES('benchtrack.position','1','9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "tags" VALUES('benchtrack.settings','a2d61e0550b9af05','9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "tags" VALUES('benchtrack.full_name','training.py optimizer=sgd device=cpu threads=1','9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "tags" VALUES('benchtrack.state','finished','9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "tags" VALUES('mlflow.runName','sgd','9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "tags" VALUES('mlflow.note.content','### adamw is the baseline: fits: it needs 10.5 of 23,174 MiB, and takes 1.26e-05 hours

- **overall** Each fits; sgd and adamw tie so far: sgd looks 1.46x faster, 15% less peak memory
- **method** train_fit on cpu, 1 thread; 2 rounds of 2 samples

Tensors, in MiB, each at its largest. The optimizer''s temporaries come after the activations have gone

| network ​|case ​|parameters ​|weights ​|gradients ​|optimizer ​|activations ​|temporaries |
|---|---|--:|--:|--:|--:|--:|--:|
| adamw ​|b8 ​|407,050 ​|1.55 ​|1.55 ​|3.11 ​|0.167 ​|1.55 |
|  ​|b16 ​|407,050 ​|1.55 ​|1.55 ​|3.11 ​|0.334 ​|1.55 |

For 3 epochs

| network ​|case ​|hours an epoch ​|hours in all |
|---|---|--:|--:|
| adamw ​|b8 ​|4.31e-06 (4.21e-06 to 4.45e-06) ​|1.29e-05 (1.26e-05 to 1.33e-05) |
|  ​|b16 ​|4.20e-06 (2.94e-06 to 5.28e-06) ​|1.26e-05 (8.82e-06 to 1.58e-05) |

Training on cpu

| network ​|case ​|step_ms ​|data_wait_ms ​|peak_memory_mib ​|of MiB ​|fits |
|---|---|--:|--:|--:|--:|---|
| adamw ​|b8 ​|3.48 ​|0.384 ​|9.54 ​|23,190 ​|yes |
|  ​|b16 ​|3.16 ​|0.455 ​|10.5 ​|23,174 ​|yes |

To repeat it:

```
benchtrack run train_fit \
  --target={folder}/examples/training.py:build \
  --batch-size=8,16 --optimizer=adamw --epochs=3 \
  --device=cpu --threads=1 --samples=2 --warmup=1 --rounds=2
```
','673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "tags" VALUES('mlflow.note.content','### sgd against adamw: speed unclear (looks 1.46x faster; at most 5.7x slower), 15% less peak memory

- **answer** fits: it needs 8.93 of 23,174 MiB, and takes 9.36e-06 hours
- **verdict** unclear: step_ms 1.46x faster [very wide]
- **overall** Each fits; sgd and adamw tie so far: sgd looks 1.46x faster, 15% less peak memory
- **baseline** adamw (67325297)
- **method** train_fit on cpu, 1 thread; 2 rounds of 2 samples

Tensors, in MiB, each at its largest. The optimizer''s temporaries come after the activations have gone

| network ​|case ​|parameters ​|weights ​|gradients ​|optimizer ​|activations ​|temporaries |
|---|---|--:|--:|--:|--:|--:|--:|
| sgd ​|b8 ​|407,050 ​|1.55 ​|1.55 ​|1.55 ​|0.167 ​|1.55 |
|  ​|b16 ​|407,050 ​|1.55 ​|1.55 ​|1.55 ​|0.334 ​|1.55 |

For 3 epochs

| network ​|case ​|hours an epoch ​|hours in all |
|---|---|--:|--:|
| sgd ​|b8 ​|3.00e-06 (2.18e-06 to 4.04e-06) ​|9.01e-06 (6.53e-06 to 1.21e-05) |
|  ​|b16 ​|3.12e-06 (2.18e-06 to 4.20e-06) ​|9.36e-06 (6.53e-06 to 1.26e-05) |

Training on cpu

| network ​|case ​|step_ms ​|data_wait_ms ​|peak_memory_mib ​|of MiB ​|fits |
|---|---|--:|--:|--:|--:|---|
| sgd ​|b8 ​|2.22 ​|0.340 ​|7.92 ​|23,174 ​|yes |
|  ​|b16 ​|2.31 ​|0.371 ​|8.93 ​|23,174 ​|yes |

To repeat it:

```
benchtrack run train_fit \
  --target={folder}/examples/training.py:build \
  --batch-size=8,16 --optimizer=sgd --epochs=3 --device=cpu \
  --threads=1 --samples=2 --warmup=1 --rounds=2
```
','9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "tags" VALUES('mlflow.note.content','### Each fits; sgd and adamw tie so far: sgd looks 1.46x faster, 15% less peak memory

train_fit of training.py on cpu, 1 thread; 2 cases: mean speed, largest memory

| variant ​|speed ​|verdict ​|step_ms ​|peak MiB ​|size MiB ​|answer |
|---|---|---|--:|--:|--:|---|
| sgd ​|1.46x faster [very wide] ​|unclear ​|2.27 ​|8.93 ​|1.55 ​|fits |
| adamw ​|baseline ​| ​|3.32 ​|10.5 ​|1.55 ​|fits |

Tensors, in MiB, each at its largest. The optimizer''s temporaries come after the activations have gone

| network ​|case ​|parameters ​|weights ​|gradients ​|optimizer ​|activations ​|temporaries |
|---|---|--:|--:|--:|--:|--:|--:|
| adamw ​|b8 ​|407,050 ​|1.55 ​|1.55 ​|3.11 ​|0.167 ​|1.55 |
|  ​|b16 ​|407,050 ​|1.55 ​|1.55 ​|3.11 ​|0.334 ​|1.55 |
| sgd ​|b8 ​|407,050 ​|1.55 ​|1.55 ​|1.55 ​|0.167 ​|1.55 |
|  ​|b16 ​|407,050 ​|1.55 ​|1.55 ​|1.55 ​|0.334 ​|1.55 |

For 3 epochs

| network ​|case ​|hours an epoch ​|hours in all |
|---|---|--:|--:|
| adamw ​|b8 ​|4.31e-06 (4.21e-06 to 4.45e-06) ​|1.29e-05 (1.26e-05 to 1.33e-05) |
|  ​|b16 ​|4.20e-06 (2.94e-06 to 5.28e-06) ​|1.26e-05 (8.82e-06 to 1.58e-05) |
| sgd ​|b8 ​|3.00e-06 (2.18e-06 to 4.04e-06) ​|9.01e-06 (6.53e-06 to 1.21e-05) |
|  ​|b16 ​|3.12e-06 (2.18e-06 to 4.20e-06) ​|9.36e-06 (6.53e-06 to 1.26e-05) |

Training on cpu

| network ​|case ​|step_ms ​|data_wait_ms ​|peak_memory_mib ​|of MiB ​|fits |
|---|---|--:|--:|--:|--:|---|
| adamw ​|b8 ​|3.48 ​|0.384 ​|9.54 ​|23,190 ​|yes |
|  ​|b16 ​|3.16 ​|0.455 ​|10.5 ​|23,174 ​|yes |
| sgd ​|b8 ​|2.22 ​|0.340 ​|7.92 ​|23,174 ​|yes |
|  ​|b16 ​|2.31 ​|0.371 ​|8.93 ​|23,174 ​|yes |

| case ​|metric ​|baseline ​|candidate ​|change [interval] ​|verdict |
|---|---|--:|--:|---|---|
| b8 ​|step_ms ​|3.48 ​|2.22 ​|1.57x faster [very wide] ​|unclear |
|  ​|peak_memory_mib ​|9.54 ​|7.92 ​|&#45;17% [very wide] ​|unclear |
| b16 ​|step_ms ​|3.16 ​|2.31 ​|1.37x faster [very wide] ​|unclear |
|  ​|peak_memory_mib ​|10.5 ​|8.93 ​|&#45;15% [-25%, -4%] ​|better |
| geomean ​|step_ms ​|3.32 ​|2.27 ​|1.46x faster [very wide] ​|unclear |
|  ​|peak_memory_mib ​|10.0 ​|8.41 ​|&#45;16% [very wide] ​|unclear |

- **baseline** adamw (67325297)
- **candidate** sgd (9df7a524)
- **differs** config.optimizer: adamw -> sgd
- **method** 2 rounds, alternating whole processes; 95% intervals, margin 2%
- **unclear** sgd is at most 5.7x slower

To repeat it:

```
benchtrack run train_fit \
  --target={folder}/examples/training.py:build \
  --batch-size=8,16 --optimizer=adamw,sgd --epochs=3 \
  --device=cpu --threads=1 --rounds=2 --samples=2 --warmup=1
```
','24c051dba961465c97fcd8f7ee411455');
INSERT INTO "tags" VALUES('benchtrack.tag.train_fit','1798587989962 train_fit','673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "tags" VALUES('benchtrack.tag.train_fit','1798587989962 train_fit','9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "tags" VALUES('benchtrack.baseline','train_fit','24c051dba961465c97fcd8f7ee411455');
INSERT INTO "tags" VALUES('benchtrack.baseline','train_fit','673252974d384d25ba6f011b0a13c6c4');
INSERT INTO "tags" VALUES('benchtrack.baseline','train_fit','9df7a524e6e647c8b26522d958c3a62b');
INSERT INTO "tags" VALUES('benchtrack.key','810abd771abb4ae2a65556199371179b','ba05442f9de64a83a3ab3f1f5d989a88');
INSERT INTO "tags" VALUES('benchtrack.workload','duplex','ba05442f9de64a83a3ab3f1f5d989a88');
INSERT INTO "tags" VALUES('benchtrack.invocation','810abd771abb4ae2a65556199371179b','ba05442f9de64a83a3ab3f1f5d989a88');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/duplex.json','ba05442f9de64a83a3ab3f1f5d989a88');
INSERT INTO "tags" VALUES('mlflow.user','root','ba05442f9de64a83a3ab3f1f5d989a88');
INSERT INTO "tags" VALUES('benchtrack.role','parent','ba05442f9de64a83a3ab3f1f5d989a88');
INSERT INTO "tags" VALUES('benchtrack.full_name','backend.py device=cpu threads=1 and 1 more','ba05442f9de64a83a3ab3f1f5d989a88');
INSERT INTO "tags" VALUES('benchtrack.state','finished','ba05442f9de64a83a3ab3f1f5d989a88');
INSERT INTO "tags" VALUES('mlflow.runName','duplex backend.py: threads=1, threads=2','ba05442f9de64a83a3ab3f1f5d989a88');
INSERT INTO "tags" VALUES('benchtrack.key','810abd771abb4ae2a65556199371179b-0','55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "tags" VALUES('benchtrack.workload','duplex','55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "tags" VALUES('benchtrack.invocation','810abd771abb4ae2a65556199371179b','55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/duplex.json','55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "tags" VALUES('mlflow.user','root','55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "tags" VALUES('mlflow.parentRunId','ba05442f9de64a83a3ab3f1f5d989a88','55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "tags" VALUES('benchtrack.role','variant','55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "tags" VALUES('benchtrack.position','0','55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "tags" VALUES('benchtrack.settings','7ccf39dcecf596ce','55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "tags" VALUES('benchtrack.full_name','backend.py device=cpu threads=1','55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "tags" VALUES('benchtrack.state','finished','55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "tags" VALUES('mlflow.runName','threads=1','55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "tags" VALUES('benchtrack.key','810abd771abb4ae2a65556199371179b-1','48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "tags" VALUES('benchtrack.workload','duplex','48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "tags" VALUES('benchtrack.invocation','810abd771abb4ae2a65556199371179b','48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/duplex.json','48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "tags" VALUES('mlflow.user','root','48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "tags" VALUES('mlflow.parentRunId','ba05442f9de64a83a3ab3f1f5d989a88','48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "tags" VALUES('benchtrack.role','variant','48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "tags" VALUES('benchtrack.position','1','48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "tags" VALUES('benchtrack.settings','9ac35d022f52ac88','48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "tags" VALUES('benchtrack.full_name','backend.py device=cpu threads=2','48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "tags" VALUES('benchtrack.state','finished','48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "tags" VALUES('mlflow.runName','threads=2','48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "tags" VALUES('mlflow.loggedArtifacts','[{"path": "units.table.json", "type": "table"}]','55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "tags" VALUES('mlflow.note.content','### threads=1 is the baseline: real-time: a unit takes 0.00 times its length, and 0% miss their deadline; the slowest stage is audio_embed, with 72% of the time

- **overall** Each is real-time; threads=2 and threads=1 tie so far: threads=2 looks 1.12x faster, worse in audio_process_mean_ms
- **method** duplex on cpu, 1 thread; 2 rounds

threads=1: milliseconds, over 2 rounds; decided by the schedule

| case ​|units ​|stage ​|mean ​|min ​|max ​|p50 ​|p95 |
|---|--:|---|--:|--:|--:|--:|--:|
| listen ​|6 ​|unit ​|0.768 ​|0.646 ​|1.03 ​|0.726 ​|1.00 |
|  ​| ​|&ensp;&ensp;prefill ​|0.727 ​|0.618 ​|0.971 ​|0.692 ​|0.940 |
|  ​| ​|&ensp;&ensp;&ensp;&ensp;audio_process ​|0.179 ​|0.147 ​|0.244 ​|0.169 ​|0.238 |
|  ​| ​|&ensp;&ensp;&ensp;&ensp;audio_embed ​|0.548 ​|0.470 ​|0.727 ​|0.519 ​|0.702 |
|  ​| ​|&ensp;&ensp;other ​|0.0406 ​|0.0286 ​|0.0624 ​|0.0362 ​|0.0608 |
| speak ​|3 ​|unit ​|0.787 ​|0.702 ​|0.891 ​|0.774 ​|0.881 |
|  ​| ​|&ensp;&ensp;prefill ​|0.736 ​|0.661 ​|0.838 ​|0.726 ​|0.828 |
|  ​| ​|&ensp;&ensp;&ensp;&ensp;audio_process ​|0.170 ​|0.156 ​|0.189 ​|0.167 ​|0.188 |
|  ​| ​|&ensp;&ensp;&ensp;&ensp;audio_embed ​|0.566 ​|0.499 ​|0.653 ​|0.554 ​|0.647 |
|  ​| ​|&ensp;&ensp;generate ​|9.58e-04 ​|6.01e-04 ​|0.00162 ​|7.91e-04 ​|0.00151 |
|  ​| ​|&ensp;&ensp;&ensp;&ensp;tts ​|9.58e-04 ​|6.01e-04 ​|0.00162 ​|7.91e-04 ​|0.00151 |
|  ​| ​|&ensp;&ensp;other ​|0.0501 ​|0.0392 ​|0.0744 ​|0.0477 ​|0.0688 |

Growth with the context needs 20 units of a case

- **figures** real_time_factor 7.74e-04, deadline_miss_share 0, backlog_s 0, reply_delay_ms 1,421, failed_units 0, peak_memory_mib 7.82, load_s 0.00607, init_s 1.01e-05, run_s 5.75

To repeat it:

```
benchtrack run duplex --max-chunks=9 --schedule=LLS \
  --target={folder}/examples/backend.py:build \
  --device=cpu --threads=1 --rounds=2
```
','55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "tags" VALUES('mlflow.loggedArtifacts','[{"path": "units.table.json", "type": "table"}]','48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "tags" VALUES('mlflow.note.content','### threads=2 against threads=1: speed unclear (looks 1.12x faster; at most 16% slower) in unit_mean_ms, 1.21x faster in audio_embed_mean_ms, worse in audio_process_mean_ms

- **answer** real-time: a unit takes 0.00 times its length, and 0% miss their deadline; the slowest stage is audio_embed, with 66% of the time
- **verdict** unclear: unit_mean_ms 1.12x faster [0.86, 1.45]
- **overall** Each is real-time; threads=2 and threads=1 tie so far: threads=2 looks 1.12x faster, worse in audio_process_mean_ms
- **baseline** threads=1 (55eaac12)
- **method** duplex on cpu, 2 threads; 2 rounds

threads=2: milliseconds, over 2 rounds; decided by the schedule

| case ​|units ​|stage ​|mean ​|min ​|max ​|p50 ​|p95 |
|---|--:|---|--:|--:|--:|--:|--:|
| listen ​|6 ​|unit ​|0.697 ​|0.557 ​|0.845 ​|0.674 ​|0.836 |
|  ​| ​|&ensp;&ensp;prefill ​|0.652 ​|0.524 ​|0.789 ​|0.639 ​|0.780 |
|  ​| ​|&ensp;&ensp;&ensp;&ensp;audio_process ​|0.190 ​|0.151 ​|0.246 ​|0.187 ​|0.235 |
|  ​| ​|&ensp;&ensp;&ensp;&ensp;audio_embed ​|0.462 ​|0.371 ​|0.563 ​|0.466 ​|0.543 |
|  ​| ​|&ensp;&ensp;other ​|0.0444 ​|0.0331 ​|0.0587 ​|0.0428 ​|0.0576 |
| speak ​|3 ​|unit ​|0.695 ​|0.574 ​|0.793 ​|0.721 ​|0.785 |
|  ​| ​|&ensp;&ensp;prefill ​|0.641 ​|0.534 ​|0.725 ​|0.664 ​|0.718 |
|  ​| ​|&ensp;&ensp;&ensp;&ensp;audio_process ​|0.184 ​|0.148 ​|0.222 ​|0.190 ​|0.217 |
|  ​| ​|&ensp;&ensp;&ensp;&ensp;audio_embed ​|0.458 ​|0.383 ​|0.502 ​|0.471 ​|0.502 |
|  ​| ​|&ensp;&ensp;generate ​|0.00109 ​|7.61e-04 ​|0.00169 ​|9.66e-04 ​|0.00157 |
|  ​| ​|&ensp;&ensp;&ensp;&ensp;tts ​|0.00109 ​|7.61e-04 ​|0.00169 ​|9.66e-04 ​|0.00157 |
|  ​| ​|&ensp;&ensp;other ​|0.0529 ​|0.0367 ​|0.0675 ​|0.0558 ​|0.0664 |

Growth with the context needs 20 units of a case

- **figures** real_time_factor 6.96e-04, deadline_miss_share 0, backlog_s 0, reply_delay_ms 1,421, failed_units 0, peak_memory_mib 7.74, load_s 0.00577, init_s 1.07e-05, run_s 5.75

To repeat it:

```
benchtrack run duplex --max-chunks=9 --schedule=LLS \
  --target={folder}/examples/backend.py:build \
  --device=cpu --threads=2 --rounds=2
```
','48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "tags" VALUES('mlflow.note.content','### Each is real-time; threads=2 and threads=1 tie so far: threads=2 looks 1.12x faster, worse in audio_process_mean_ms

duplex of backend.py on cpu; 2 cases: mean speed, largest memory

| variant ​|speed ​|verdict ​|unit_mean_ms ​|reply_delay_ms ​|peak MiB ​|answer |
|---|---|---|--:|--:|--:|---|
| threads=2 ​|1.12x faster [0.86, 1.45] ​|unclear ​|0.696 ​|1,421 ​|7.74 ​|real-time |
| threads=1 ​|baseline ​| ​|0.777 ​|1,421 ​|7.82 ​|real-time |

threads=1: milliseconds, over 2 rounds; decided by the schedule

| case ​|units ​|stage ​|mean ​|min ​|max ​|p50 ​|p95 |
|---|--:|---|--:|--:|--:|--:|--:|
| listen ​|6 ​|unit ​|0.768 ​|0.646 ​|1.03 ​|0.726 ​|1.00 |
|  ​| ​|&ensp;&ensp;prefill ​|0.727 ​|0.618 ​|0.971 ​|0.692 ​|0.940 |
|  ​| ​|&ensp;&ensp;&ensp;&ensp;audio_process ​|0.179 ​|0.147 ​|0.244 ​|0.169 ​|0.238 |
|  ​| ​|&ensp;&ensp;&ensp;&ensp;audio_embed ​|0.548 ​|0.470 ​|0.727 ​|0.519 ​|0.702 |
|  ​| ​|&ensp;&ensp;other ​|0.0406 ​|0.0286 ​|0.0624 ​|0.0362 ​|0.0608 |
| speak ​|3 ​|unit ​|0.787 ​|0.702 ​|0.891 ​|0.774 ​|0.881 |
|  ​| ​|&ensp;&ensp;prefill ​|0.736 ​|0.661 ​|0.838 ​|0.726 ​|0.828 |
|  ​| ​|&ensp;&ensp;&ensp;&ensp;audio_process ​|0.170 ​|0.156 ​|0.189 ​|0.167 ​|0.188 |
|  ​| ​|&ensp;&ensp;&ensp;&ensp;audio_embed ​|0.566 ​|0.499 ​|0.653 ​|0.554 ​|0.647 |
|  ​| ​|&ensp;&ensp;generate ​|9.58e-04 ​|6.01e-04 ​|0.00162 ​|7.91e-04 ​|0.00151 |
|  ​| ​|&ensp;&ensp;&ensp;&ensp;tts ​|9.58e-04 ​|6.01e-04 ​|0.00162 ​|7.91e-04 ​|0.00151 |
|  ​| ​|&ensp;&ensp;other ​|0.0501 ​|0.0392 ​|0.0744 ​|0.0477 ​|0.0688 |

Growth with the context needs 20 units of a case

threads=2: milliseconds, over 2 rounds; decided by the schedule

| case ​|units ​|stage ​|mean ​|min ​|max ​|p50 ​|p95 |
|---|--:|---|--:|--:|--:|--:|--:|
| listen ​|6 ​|unit ​|0.697 ​|0.557 ​|0.845 ​|0.674 ​|0.836 |
|  ​| ​|&ensp;&ensp;prefill ​|0.652 ​|0.524 ​|0.789 ​|0.639 ​|0.780 |
|  ​| ​|&ensp;&ensp;&ensp;&ensp;audio_process ​|0.190 ​|0.151 ​|0.246 ​|0.187 ​|0.235 |
|  ​| ​|&ensp;&ensp;&ensp;&ensp;audio_embed ​|0.462 ​|0.371 ​|0.563 ​|0.466 ​|0.543 |
|  ​| ​|&ensp;&ensp;other ​|0.0444 ​|0.0331 ​|0.0587 ​|0.0428 ​|0.0576 |
| speak ​|3 ​|unit ​|0.695 ​|0.574 ​|0.793 ​|0.721 ​|0.785 |
|  ​| ​|&ensp;&ensp;prefill ​|0.641 ​|0.534 ​|0.725 ​|0.664 ​|0.718 |
|  ​| ​|&ensp;&ensp;&ensp;&ensp;audio_process ​|0.184 ​|0.148 ​|0.222 ​|0.190 ​|0.217 |
|  ​| ​|&ensp;&ensp;&ensp;&ensp;audio_embed ​|0.458 ​|0.383 ​|0.502 ​|0.471 ​|0.502 |
|  ​| ​|&ensp;&ensp;generate ​|0.00109 ​|7.61e-04 ​|0.00169 ​|9.66e-04 ​|0.00157 |
|  ​| ​|&ensp;&ensp;&ensp;&ensp;tts ​|0.00109 ​|7.61e-04 ​|0.00169 ​|9.66e-04 ​|0.00157 |
|  ​| ​|&ensp;&ensp;other ​|0.0529 ​|0.0367 ​|0.0675 ​|0.0558 ​|0.0664 |

Growth with the context needs 20 units of a case

| case ​|metric ​|baseline ​|candidate ​|change [interval] ​|verdict |
|---|---|--:|--:|---|---|
| listen ​|unit_mean_ms ​|0.768 ​|0.697 ​|1.10x faster [0.68, 1.79] ​|unclear |
|  ​|unit_p95_ms ​|1.00 ​|0.836 ​|1.17x faster [1.06, 1.30] ​|better |
|  ​|prefill_mean_ms ​|0.727 ​|0.652 ​|1.11x faster [0.67, 1.84] ​|unclear |
|  ​|audio_process_mean_ms ​|0.179 ​|0.190 ​|1.06x slower [1.03, 1.10] ​|worse |
|  ​|audio_embed_mean_ms ​|0.548 ​|0.462 ​|1.19x faster [0.60, 2.34] ​|unclear |
| speak ​|unit_mean_ms ​|0.787 ​|0.695 ​|1.14x faster [0.42, 3.09] ​|unclear |
|  ​|unit_p95_ms ​|0.881 ​|0.785 ​|1.13x faster [0.57, 2.23] ​|unclear |
|  ​|prefill_mean_ms ​|0.736 ​|0.641 ​|1.15x faster [0.49, 2.72] ​|unclear |
|  ​|audio_process_mean_ms ​|0.170 ​|0.184 ​|1.08x slower [0.44, 2.61] ​|unclear |
|  ​|audio_embed_mean_ms ​|0.566 ​|0.458 ​|1.24x faster [0.54, 2.83] ​|unclear |
|  ​|generate_mean_ms ​|9.58e-04 ​|0.00109 ​|1.13x slower [very wide] ​|unclear |
|  ​|tts_mean_ms ​|9.58e-04 ​|0.00109 ​|1.13x slower [very wide] ​|unclear |
| geomean ​|unit_mean_ms ​|0.777 ​|0.696 ​|1.12x faster [0.86, 1.45] ​|unclear |
|  ​|unit_p95_ms ​|0.939 ​|0.811 ​|1.15x faster [0.78, 1.70] ​|unclear |
|  ​|prefill_mean_ms ​|0.732 ​|0.647 ​|1.13x faster [0.95, 1.35] ​|unclear |
|  ​|audio_process_mean_ms ​|0.174 ​|0.187 ​|1.07x slower [0.70, 1.64] ​|unclear |
|  ​|audio_embed_mean_ms ​|0.557 ​|0.460 ​|1.21x faster [1.13, 1.30] ​|better |
|  ​|generate_mean_ms ​|9.58e-04 ​|0.00109 ​|1.13x slower [very wide] ​|unclear |
|  ​|tts_mean_ms ​|9.58e-04 ​|0.00109 ​|1.13x slower [very wide] ​|unclear |
| run ​|real_time_factor ​|7.74e-04 ​|6.96e-04 ​|1.11x faster [1.10, 1.12] ​|better |
|  ​|reply_delay_ms ​|1,421 ​|1,421 ​|1.00x [1.00, 1.00] ​|same |
|  ​|failed_units ​|0 ​|0 ​|&#45; ​|same |
|  ​|peak_memory_mib ​|7.82 ​|7.74 ​| ​| |

- **baseline** threads=1 (55eaac12)
- **candidate** threads=2 (48c6fa7c)
- **differs** config.threads: 1 -> 2
- **method** 2 rounds, taking turns; 95% intervals, margin 2%
- **but** threads=2: real_time_factor is 1.11x faster, audio_embed_mean_ms is 1.21x faster
- **unclear** threads=2 is at most 16% slower
- **note** threads=2: real-time: a unit takes 0.00 times its length, and 0% miss their deadline; the slowest stage is audio_embed, with 66% of the time
- **note** threads=1: real-time: a unit takes 0.00 times its length, and 0% miss their deadline; the slowest stage is audio_embed, with 72% of the time

To repeat it:

```
benchtrack run duplex --max-chunks=9 --schedule=LLS \
  --target={folder}/examples/backend.py:build \
  --device=cpu --threads=1,2 --rounds=2
```
','ba05442f9de64a83a3ab3f1f5d989a88');
INSERT INTO "tags" VALUES('benchtrack.tag.duplex','1798588003130 duplex','55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "tags" VALUES('benchtrack.tag.duplex','1798588003130 duplex','48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "tags" VALUES('benchtrack.baseline','duplex','48c6fa7cfcc34dd78199ef5731b06ba7');
INSERT INTO "tags" VALUES('benchtrack.baseline','duplex','55eaac1292c14073bc6a096d962a1b82');
INSERT INTO "tags" VALUES('benchtrack.baseline','duplex','ba05442f9de64a83a3ab3f1f5d989a88');
INSERT INTO "tags" VALUES('benchtrack.key','49d67a4efa75455ca1e2c935cacb1366','57cbd257dd404ae386d17e32eb99e7d7');
INSERT INTO "tags" VALUES('benchtrack.workload','custom','57cbd257dd404ae386d17e32eb99e7d7');
INSERT INTO "tags" VALUES('benchtrack.invocation','49d67a4efa75455ca1e2c935cacb1366','57cbd257dd404ae386d17e32eb99e7d7');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/tune.json','57cbd257dd404ae386d17e32eb99e7d7');
INSERT INTO "tags" VALUES('mlflow.user','root','57cbd257dd404ae386d17e32eb99e7d7');
INSERT INTO "tags" VALUES('benchtrack.role','parent','57cbd257dd404ae386d17e32eb99e7d7');
INSERT INTO "tags" VALUES('benchtrack.full_name','tune custom sleeper.py','57cbd257dd404ae386d17e32eb99e7d7');
INSERT INTO "tags" VALUES('benchtrack.state','finished','57cbd257dd404ae386d17e32eb99e7d7');
INSERT INTO "tags" VALUES('mlflow.runName','tune custom sleeper.py','57cbd257dd404ae386d17e32eb99e7d7');
INSERT INTO "tags" VALUES('benchtrack.key','49d67a4efa75455ca1e2c935cacb1366-0','fe930dcb5b5342e3a11263b378810a53');
INSERT INTO "tags" VALUES('benchtrack.workload','custom','fe930dcb5b5342e3a11263b378810a53');
INSERT INTO "tags" VALUES('benchtrack.invocation','49d67a4efa75455ca1e2c935cacb1366','fe930dcb5b5342e3a11263b378810a53');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/tune.json','fe930dcb5b5342e3a11263b378810a53');
INSERT INTO "tags" VALUES('mlflow.user','root','fe930dcb5b5342e3a11263b378810a53');
INSERT INTO "tags" VALUES('mlflow.parentRunId','57cbd257dd404ae386d17e32eb99e7d7','fe930dcb5b5342e3a11263b378810a53');
INSERT INTO "tags" VALUES('benchtrack.role','variant','fe930dcb5b5342e3a11263b378810a53');
INSERT INTO "tags" VALUES('benchtrack.position','0','fe930dcb5b5342e3a11263b378810a53');
INSERT INTO "tags" VALUES('benchtrack.settings','69b3f9b52f1e1ef4','fe930dcb5b5342e3a11263b378810a53');
INSERT INTO "tags" VALUES('benchtrack.full_name','sleeper.py device=cpu threads=1 ms=36','fe930dcb5b5342e3a11263b378810a53');
INSERT INTO "tags" VALUES('benchtrack.state','finished','fe930dcb5b5342e3a11263b378810a53');
INSERT INTO "tags" VALUES('mlflow.runName','ms=36','fe930dcb5b5342e3a11263b378810a53');
INSERT INTO "tags" VALUES('benchtrack.key','49d67a4efa75455ca1e2c935cacb1366-1','d4e1d7f2a5be42de9a21bbb59454044a');
INSERT INTO "tags" VALUES('benchtrack.workload','custom','d4e1d7f2a5be42de9a21bbb59454044a');
INSERT INTO "tags" VALUES('benchtrack.invocation','49d67a4efa75455ca1e2c935cacb1366','d4e1d7f2a5be42de9a21bbb59454044a');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/tune.json','d4e1d7f2a5be42de9a21bbb59454044a');
INSERT INTO "tags" VALUES('mlflow.user','root','d4e1d7f2a5be42de9a21bbb59454044a');
INSERT INTO "tags" VALUES('mlflow.parentRunId','57cbd257dd404ae386d17e32eb99e7d7','d4e1d7f2a5be42de9a21bbb59454044a');
INSERT INTO "tags" VALUES('benchtrack.role','variant','d4e1d7f2a5be42de9a21bbb59454044a');
INSERT INTO "tags" VALUES('benchtrack.position','1','d4e1d7f2a5be42de9a21bbb59454044a');
INSERT INTO "tags" VALUES('benchtrack.settings','43a63cc42183a892','d4e1d7f2a5be42de9a21bbb59454044a');
INSERT INTO "tags" VALUES('benchtrack.full_name','sleeper.py device=cpu threads=1 ms=12','d4e1d7f2a5be42de9a21bbb59454044a');
INSERT INTO "tags" VALUES('benchtrack.state','finished','d4e1d7f2a5be42de9a21bbb59454044a');
INSERT INTO "tags" VALUES('mlflow.runName','ms=12','d4e1d7f2a5be42de9a21bbb59454044a');
INSERT INTO "tags" VALUES('benchtrack.key','49d67a4efa75455ca1e2c935cacb1366-2','93620fb9668b4537bb81144d54be6b5e');
INSERT INTO "tags" VALUES('benchtrack.workload','custom','93620fb9668b4537bb81144d54be6b5e');
INSERT INTO "tags" VALUES('benchtrack.invocation','49d67a4efa75455ca1e2c935cacb1366','93620fb9668b4537bb81144d54be6b5e');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/tune.json','93620fb9668b4537bb81144d54be6b5e');
INSERT INTO "tags" VALUES('mlflow.user','root','93620fb9668b4537bb81144d54be6b5e');
INSERT INTO "tags" VALUES('mlflow.parentRunId','57cbd257dd404ae386d17e32eb99e7d7','93620fb9668b4537bb81144d54be6b5e');
INSERT INTO "tags" VALUES('benchtrack.role','variant','93620fb9668b4537bb81144d54be6b5e');
INSERT INTO "tags" VALUES('benchtrack.position','2','93620fb9668b4537bb81144d54be6b5e');
INSERT INTO "tags" VALUES('benchtrack.settings','86cf985d6dfa9f11','93620fb9668b4537bb81144d54be6b5e');
INSERT INTO "tags" VALUES('benchtrack.full_name','sleeper.py device=cpu threads=1 ms=24','93620fb9668b4537bb81144d54be6b5e');
INSERT INTO "tags" VALUES('benchtrack.state','finished','93620fb9668b4537bb81144d54be6b5e');
INSERT INTO "tags" VALUES('mlflow.runName','ms=24','93620fb9668b4537bb81144d54be6b5e');
INSERT INTO "tags" VALUES('mlflow.note.content','### ms=36 is the baseline: latency_ms 36.2

- **why** 2.98x slower than ms=12
- **overall** ms=12 is the fastest: 2.98x faster than the baseline [2.96, 3.00]
- **method** custom on cpu, 1 thread; 5 rounds of 4 to 10 samples until settled; ± is the 95% interval

| case ​|status ​|latency_ms ​|peak_memory_mib |
|---|---|--:|--:|
| default ​|ok ​|36.2 ±0.1% ​|0.170 |

To repeat it:

```
benchtrack run custom \
  --target={folder}/sleeper.py:build --device=cpu \
  --threads=1 --set=ms=36
```
','fe930dcb5b5342e3a11263b378810a53');
INSERT INTO "tags" VALUES('mlflow.note.content','### ms=12 against ms=36: 2.98x faster

- **verdict** best: latency_ms 2.98x faster [2.96, 3.00]
- **overall** ms=12 is the fastest: 2.98x faster than the baseline [2.96, 3.00]
- **baseline** ms=36 (fe930dcb)
- **method** custom on cpu, 1 thread; 4 rounds of 4 samples until settled; ± is the 95% interval

| case ​|status ​|latency_ms ​|peak_memory_mib |
|---|---|--:|--:|
| default ​|ok ​|12.1 ±0.7% ​|0.169 |

To repeat it:

```
benchtrack run custom \
  --target={folder}/sleeper.py:build --device=cpu \
  --threads=1 --set=ms=12
```
','d4e1d7f2a5be42de9a21bbb59454044a');
INSERT INTO "tags" VALUES('mlflow.note.content','### ms=24 against ms=36: speed unclear (looks 1.50x faster)

- **verdict** behind: latency_ms 1.50x faster
- **why** 1.99x slower than ms=12, in 1 round
- **overall** ms=12 is the fastest: 2.98x faster than the baseline [2.96, 3.00]
- **baseline** ms=36 (fe930dcb)
- **method** custom on cpu, 1 thread; 1 round of 4 samples until settled

| case ​|status ​|latency_ms ​|peak_memory_mib |
|---|---|--:|--:|
| default ​|ok ​|24.2 ​|0.172 |

To repeat it:

```
benchtrack run custom \
  --target={folder}/sleeper.py:build --device=cpu \
  --threads=1 --set=ms=24
```
','93620fb9668b4537bb81144d54be6b5e');
INSERT INTO "tags" VALUES('mlflow.note.content','### ms=12 is the fastest: 2.98x faster than the baseline [2.96, 3.00]

custom of sleeper.py on cpu, 1 thread

| variant ​|speed ​|verdict ​|latency_ms ​|peak MiB |
|---|---|---|--:|--:|
| ms=12 ​|2.98x faster [2.96, 3.00] ​|best ​|12.1 ​|0.169 |
| ms=24 ​|1.50x faster ​|behind ​|&#45; ​|0.172 |
| ms=36 ​|baseline ​|behind ​|36.2 ​|0.170 |

### Why the others lost

- **ms=24** 1.99x slower than ms=12, in 1 round
- **ms=36** 2.98x slower than ms=12

- **limits** none; the baseline has no output to hold quality to
- **method** 3 variants raced at different times, each with its ratio from its own rounds; ms=12 then had only fresh rounds
- **method** 4 rounds until settled, taking turns; 95% intervals, margin 2%

To repeat it:

```
benchtrack run custom \
  --target={folder}/sleeper.py:build --device=cpu \
  --threads=1 --variant=set.ms=36 --variant=set.ms=12
```
','57cbd257dd404ae386d17e32eb99e7d7');
INSERT INTO "tags" VALUES('benchtrack.key','6081f5cd4f5940deb5214ec2e296967b','0285ee93fabc43a8b7aece3c009d14e6');
INSERT INTO "tags" VALUES('benchtrack.role','bisection','0285ee93fabc43a8b7aece3c009d14e6');
INSERT INTO "tags" VALUES('mlflow.user','root','0285ee93fabc43a8b7aece3c009d14e6');
INSERT INTO "tags" VALUES('benchtrack.state','finished','0285ee93fabc43a8b7aece3c009d14e6');
INSERT INTO "tags" VALUES('mlflow.runName','bisect 700f72c2..70f68fd9: custom bench.py device=cpu threads=1','0285ee93fabc43a8b7aece3c009d14e6');
INSERT INTO "tags" VALUES('benchtrack.key','c91b1340565d47feb1d48ff96c6f0723','04e1f88371c545e8ba7504ac0e4acc34');
INSERT INTO "tags" VALUES('benchtrack.workload','custom','04e1f88371c545e8ba7504ac0e4acc34');
INSERT INTO "tags" VALUES('benchtrack.invocation','c91b1340565d47feb1d48ff96c6f0723','04e1f88371c545e8ba7504ac0e4acc34');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/demo/.benchtrack/bisect-19dfc105ff41929e/ends-700f72c2-70f68fd9.json','04e1f88371c545e8ba7504ac0e4acc34');
INSERT INTO "tags" VALUES('mlflow.user','root','04e1f88371c545e8ba7504ac0e4acc34');
INSERT INTO "tags" VALUES('mlflow.parentRunId','0285ee93fabc43a8b7aece3c009d14e6','04e1f88371c545e8ba7504ac0e4acc34');
INSERT INTO "tags" VALUES('benchtrack.bisection','6081f5cd4f5940deb5214ec2e296967b','04e1f88371c545e8ba7504ac0e4acc34');
INSERT INTO "tags" VALUES('benchtrack.role','parent','04e1f88371c545e8ba7504ac0e4acc34');
INSERT INTO "tags" VALUES('benchtrack.full_name','bench.py git_ref=700f72c2 device=cpu threads=1 and 1 more','04e1f88371c545e8ba7504ac0e4acc34');
INSERT INTO "tags" VALUES('mlflow.source.git.commit','70f68fd9e372c96e19f42333c40ae87ff1dc9fb0','04e1f88371c545e8ba7504ac0e4acc34');
INSERT INTO "tags" VALUES('benchtrack.state','finished','04e1f88371c545e8ba7504ac0e4acc34');
INSERT INTO "tags" VALUES('mlflow.runName','the ends: 700f72c2, 70f68fd9','04e1f88371c545e8ba7504ac0e4acc34');
INSERT INTO "tags" VALUES('benchtrack.key','c91b1340565d47feb1d48ff96c6f0723-0','69feb45b73b449b0bb869308b6b3b95e');
INSERT INTO "tags" VALUES('benchtrack.workload','custom','69feb45b73b449b0bb869308b6b3b95e');
INSERT INTO "tags" VALUES('benchtrack.invocation','c91b1340565d47feb1d48ff96c6f0723','69feb45b73b449b0bb869308b6b3b95e');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/demo/.benchtrack/bisect-19dfc105ff41929e/ends-700f72c2-70f68fd9.json','69feb45b73b449b0bb869308b6b3b95e');
INSERT INTO "tags" VALUES('mlflow.user','root','69feb45b73b449b0bb869308b6b3b95e');
INSERT INTO "tags" VALUES('mlflow.parentRunId','04e1f88371c545e8ba7504ac0e4acc34','69feb45b73b449b0bb869308b6b3b95e');
INSERT INTO "tags" VALUES('benchtrack.bisection','6081f5cd4f5940deb5214ec2e296967b','69feb45b73b449b0bb869308b6b3b95e');
INSERT INTO "tags" VALUES('benchtrack.role','variant','69feb45b73b449b0bb869308b6b3b95e');
INSERT INTO "tags" VALUES('benchtrack.position','0','69feb45b73b449b0bb869308b6b3b95e');
INSERT INTO "tags" VALUES('benchtrack.settings','ed5c6fcce42cc4a6','69feb45b73b449b0bb869308b6b3b95e');
INSERT INTO "tags" VALUES('benchtrack.full_name','bench.py git_ref=700f72c2 device=cpu threads=1','69feb45b73b449b0bb869308b6b3b95e');
INSERT INTO "tags" VALUES('mlflow.source.git.commit','700f72c2c1c93c488d0cd970a51bc39c5ddd5d66','69feb45b73b449b0bb869308b6b3b95e');
INSERT INTO "tags" VALUES('benchtrack.state','finished','69feb45b73b449b0bb869308b6b3b95e');
INSERT INTO "tags" VALUES('mlflow.runName','700f72c2','69feb45b73b449b0bb869308b6b3b95e');
INSERT INTO "tags" VALUES('benchtrack.key','c91b1340565d47feb1d48ff96c6f0723-1','e12c1cdf32cd4405a4e040b3786fe856');
INSERT INTO "tags" VALUES('benchtrack.workload','custom','e12c1cdf32cd4405a4e040b3786fe856');
INSERT INTO "tags" VALUES('benchtrack.invocation','c91b1340565d47feb1d48ff96c6f0723','e12c1cdf32cd4405a4e040b3786fe856');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/demo/.benchtrack/bisect-19dfc105ff41929e/ends-700f72c2-70f68fd9.json','e12c1cdf32cd4405a4e040b3786fe856');
INSERT INTO "tags" VALUES('mlflow.user','root','e12c1cdf32cd4405a4e040b3786fe856');
INSERT INTO "tags" VALUES('mlflow.parentRunId','04e1f88371c545e8ba7504ac0e4acc34','e12c1cdf32cd4405a4e040b3786fe856');
INSERT INTO "tags" VALUES('benchtrack.bisection','6081f5cd4f5940deb5214ec2e296967b','e12c1cdf32cd4405a4e040b3786fe856');
INSERT INTO "tags" VALUES('benchtrack.role','variant','e12c1cdf32cd4405a4e040b3786fe856');
INSERT INTO "tags" VALUES('benchtrack.position','1','e12c1cdf32cd4405a4e040b3786fe856');
INSERT INTO "tags" VALUES('benchtrack.settings','df33e87e034514f9','e12c1cdf32cd4405a4e040b3786fe856');
INSERT INTO "tags" VALUES('benchtrack.full_name','bench.py git_ref=70f68fd9 device=cpu threads=1','e12c1cdf32cd4405a4e040b3786fe856');
INSERT INTO "tags" VALUES('mlflow.source.git.commit','70f68fd9e372c96e19f42333c40ae87ff1dc9fb0','e12c1cdf32cd4405a4e040b3786fe856');
INSERT INTO "tags" VALUES('benchtrack.state','finished','e12c1cdf32cd4405a4e040b3786fe856');
INSERT INTO "tags" VALUES('mlflow.runName','70f68fd9','e12c1cdf32cd4405a4e040b3786fe856');
INSERT INTO "tags" VALUES('mlflow.note.content','### 700f72c2 is the baseline: latency_ms 62.3

- **overall** 700f72c2 is the fastest: 70f68fd9 is 1.79x slower, quality unchanged
- **method** custom on cpu, 1 thread; 4 rounds of 10 samples until settled; ± is the 95% interval

| case ​|status ​|latency_ms ​|peak_memory_mib |
|---|---|--:|--:|
| default ​|ok ​|62.3 (very noisy) ​|29.5 |

To repeat it:

```
benchtrack run custom \
  --target={folder}/demo/bench.py:build \
  --git-ref=700f72c2c1c93c488d0cd970a51bc39c5ddd5d66 \
  --device=cpu --threads=1
```
','69feb45b73b449b0bb869308b6b3b95e');
INSERT INTO "tags" VALUES('mlflow.note.content','### 70f68fd9 against 700f72c2: 1.79x slower

- **verdict** worse: latency_ms 1.79x slower [1.52, 2.10]
- **overall** 700f72c2 is the fastest: 70f68fd9 is 1.79x slower, quality unchanged
- **baseline** 700f72c2 (69feb45b)
- **method** custom on cpu, 1 thread; 4 rounds of 10 samples until settled; ± is the 95% interval

| case ​|status ​|latency_ms ​|peak_memory_mib |
|---|---|--:|--:|
| default ​|ok ​|110.5 (very noisy) ​|29.5 |

To repeat it:

```
benchtrack run custom \
  --target={folder}/demo/bench.py:build \
  --git-ref=70f68fd9e372c96e19f42333c40ae87ff1dc9fb0 \
  --device=cpu --threads=1
```
','e12c1cdf32cd4405a4e040b3786fe856');
INSERT INTO "tags" VALUES('mlflow.note.content','### 700f72c2 is the fastest: 70f68fd9 is 1.79x slower, quality unchanged

custom of bench.py on cpu, 1 thread

| variant ​|speed ​|verdict ​|latency_ms ​|peak MiB ​|output_error |
|---|---|---|--:|--:|---|
| 700f72c2 ​|baseline ​| ​|62.3 ​|29.5 ​|0 |
| 70f68fd9 ​|1.79x slower [1.52, 2.10] ​|worse ​|110.5 ​|29.5 ​|0 same |

- **baseline** 700f72c2 (69feb45b)
- **candidate** 70f68fd9 (e12c1cdf)
- **differs** config.git_ref: 700f72c2c1c9 -> 70f68fd9e372
- **differs** config.code_hash: 71b812f433c96da8 -> 1112d72ea3b4ff0d
- **differs** env.git_commit: 700f72c2c1c9 -> 70f68fd9e372
- **method** 4 rounds until settled, taking turns; 95% intervals, margin 20%

To repeat it:

```
benchtrack run custom \
  --target={folder}/demo/bench.py:build \
  --git-ref=700f72c2c1c93c488d0cd970a51bc39c5ddd5d66,70f68fd9\
e372c96e19f42333c40ae87ff1dc9fb0 --device=cpu --threads=1 \
  --margin=20%
```
','04e1f88371c545e8ba7504ac0e4acc34');
INSERT INTO "tags" VALUES('benchtrack.key','f65af21b67c04914859d82e46bbf1204','e0e1814165324b51aae4c6378e0f0d10');
INSERT INTO "tags" VALUES('benchtrack.workload','custom','e0e1814165324b51aae4c6378e0f0d10');
INSERT INTO "tags" VALUES('benchtrack.invocation','f65af21b67c04914859d82e46bbf1204','e0e1814165324b51aae4c6378e0f0d10');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/demo/.benchtrack/bisect-19dfc105ff41929e/halving-700f72c2-fa012da3-70f68fd9.json','e0e1814165324b51aae4c6378e0f0d10');
INSERT INTO "tags" VALUES('mlflow.user','root','e0e1814165324b51aae4c6378e0f0d10');
INSERT INTO "tags" VALUES('mlflow.parentRunId','0285ee93fabc43a8b7aece3c009d14e6','e0e1814165324b51aae4c6378e0f0d10');
INSERT INTO "tags" VALUES('benchtrack.bisection','6081f5cd4f5940deb5214ec2e296967b','e0e1814165324b51aae4c6378e0f0d10');
INSERT INTO "tags" VALUES('benchtrack.role','parent','e0e1814165324b51aae4c6378e0f0d10');
INSERT INTO "tags" VALUES('benchtrack.full_name','bench.py git_ref=700f72c2 device=cpu threads=1 and 2 more','e0e1814165324b51aae4c6378e0f0d10');
INSERT INTO "tags" VALUES('mlflow.source.git.commit','70f68fd9e372c96e19f42333c40ae87ff1dc9fb0','e0e1814165324b51aae4c6378e0f0d10');
INSERT INTO "tags" VALUES('benchtrack.state','finished','e0e1814165324b51aae4c6378e0f0d10');
INSERT INTO "tags" VALUES('mlflow.runName','halving: 700f72c2, fa012da3, 70f68fd9','e0e1814165324b51aae4c6378e0f0d10');
INSERT INTO "tags" VALUES('benchtrack.key','f65af21b67c04914859d82e46bbf1204-0','866cb815506f4b4caff70162115dd626');
INSERT INTO "tags" VALUES('benchtrack.workload','custom','866cb815506f4b4caff70162115dd626');
INSERT INTO "tags" VALUES('benchtrack.invocation','f65af21b67c04914859d82e46bbf1204','866cb815506f4b4caff70162115dd626');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/demo/.benchtrack/bisect-19dfc105ff41929e/halving-700f72c2-fa012da3-70f68fd9.json','866cb815506f4b4caff70162115dd626');
INSERT INTO "tags" VALUES('mlflow.user','root','866cb815506f4b4caff70162115dd626');
INSERT INTO "tags" VALUES('mlflow.parentRunId','e0e1814165324b51aae4c6378e0f0d10','866cb815506f4b4caff70162115dd626');
INSERT INTO "tags" VALUES('benchtrack.bisection','6081f5cd4f5940deb5214ec2e296967b','866cb815506f4b4caff70162115dd626');
INSERT INTO "tags" VALUES('benchtrack.role','variant','866cb815506f4b4caff70162115dd626');
INSERT INTO "tags" VALUES('benchtrack.position','0','866cb815506f4b4caff70162115dd626');
INSERT INTO "tags" VALUES('benchtrack.settings','ed5c6fcce42cc4a6','866cb815506f4b4caff70162115dd626');
INSERT INTO "tags" VALUES('benchtrack.full_name','bench.py git_ref=700f72c2 device=cpu threads=1','866cb815506f4b4caff70162115dd626');
INSERT INTO "tags" VALUES('mlflow.source.git.commit','700f72c2c1c93c488d0cd970a51bc39c5ddd5d66','866cb815506f4b4caff70162115dd626');
INSERT INTO "tags" VALUES('benchtrack.state','finished','866cb815506f4b4caff70162115dd626');
INSERT INTO "tags" VALUES('mlflow.runName','700f72c2','866cb815506f4b4caff70162115dd626');
INSERT INTO "tags" VALUES('benchtrack.key','f65af21b67c04914859d82e46bbf1204-1','7bc7a1bc199b45818b53eaa9ca3bd494');
INSERT INTO "tags" VALUES('benchtrack.workload','custom','7bc7a1bc199b45818b53eaa9ca3bd494');
INSERT INTO "tags" VALUES('benchtrack.invocation','f65af21b67c04914859d82e46bbf1204','7bc7a1bc199b45818b53eaa9ca3bd494');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/demo/.benchtrack/bisect-19dfc105ff41929e/halving-700f72c2-fa012da3-70f68fd9.json','7bc7a1bc199b45818b53eaa9ca3bd494');
INSERT INTO "tags" VALUES('mlflow.user','root','7bc7a1bc199b45818b53eaa9ca3bd494');
INSERT INTO "tags" VALUES('mlflow.parentRunId','e0e1814165324b51aae4c6378e0f0d10','7bc7a1bc199b45818b53eaa9ca3bd494');
INSERT INTO "tags" VALUES('benchtrack.bisection','6081f5cd4f5940deb5214ec2e296967b','7bc7a1bc199b45818b53eaa9ca3bd494');
INSERT INTO "tags" VALUES('benchtrack.role','variant','7bc7a1bc199b45818b53eaa9ca3bd494');
INSERT INTO "tags" VALUES('benchtrack.position','1','7bc7a1bc199b45818b53eaa9ca3bd494');
INSERT INTO "tags" VALUES('benchtrack.settings','c2472f2f4d680fd4','7bc7a1bc199b45818b53eaa9ca3bd494');
INSERT INTO "tags" VALUES('benchtrack.full_name','bench.py git_ref=fa012da3 device=cpu threads=1','7bc7a1bc199b45818b53eaa9ca3bd494');
INSERT INTO "tags" VALUES('mlflow.source.git.commit','fa012da34d2c90f6d0c8d7b23345fe2c45ff738a','7bc7a1bc199b45818b53eaa9ca3bd494');
INSERT INTO "tags" VALUES('benchtrack.state','finished','7bc7a1bc199b45818b53eaa9ca3bd494');
INSERT INTO "tags" VALUES('mlflow.runName','fa012da3','7bc7a1bc199b45818b53eaa9ca3bd494');
INSERT INTO "tags" VALUES('benchtrack.key','f65af21b67c04914859d82e46bbf1204-2','ca00cf9f853543a8b4a9190601aa7ba9');
INSERT INTO "tags" VALUES('benchtrack.workload','custom','ca00cf9f853543a8b4a9190601aa7ba9');
INSERT INTO "tags" VALUES('benchtrack.invocation','f65af21b67c04914859d82e46bbf1204','ca00cf9f853543a8b4a9190601aa7ba9');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/demo/.benchtrack/bisect-19dfc105ff41929e/halving-700f72c2-fa012da3-70f68fd9.json','ca00cf9f853543a8b4a9190601aa7ba9');
INSERT INTO "tags" VALUES('mlflow.user','root','ca00cf9f853543a8b4a9190601aa7ba9');
INSERT INTO "tags" VALUES('mlflow.parentRunId','e0e1814165324b51aae4c6378e0f0d10','ca00cf9f853543a8b4a9190601aa7ba9');
INSERT INTO "tags" VALUES('benchtrack.bisection','6081f5cd4f5940deb5214ec2e296967b','ca00cf9f853543a8b4a9190601aa7ba9');
INSERT INTO "tags" VALUES('benchtrack.role','variant','ca00cf9f853543a8b4a9190601aa7ba9');
INSERT INTO "tags" VALUES('benchtrack.position','2','ca00cf9f853543a8b4a9190601aa7ba9');
INSERT INTO "tags" VALUES('benchtrack.settings','df33e87e034514f9','ca00cf9f853543a8b4a9190601aa7ba9');
INSERT INTO "tags" VALUES('benchtrack.full_name','bench.py git_ref=70f68fd9 device=cpu threads=1','ca00cf9f853543a8b4a9190601aa7ba9');
INSERT INTO "tags" VALUES('mlflow.source.git.commit','70f68fd9e372c96e19f42333c40ae87ff1dc9fb0','ca00cf9f853543a8b4a9190601aa7ba9');
INSERT INTO "tags" VALUES('benchtrack.state','finished','ca00cf9f853543a8b4a9190601aa7ba9');
INSERT INTO "tags" VALUES('mlflow.runName','70f68fd9','ca00cf9f853543a8b4a9190601aa7ba9');
INSERT INTO "tags" VALUES('mlflow.note.content','### 700f72c2 is the baseline: latency_ms 50.6

- **overall** fa012da3 and 700f72c2 tie so far: fa012da3 looks 1.03x faster, quality unchanged
- **method** custom on cpu, 1 thread; 4 rounds of 10 samples until settled; ± is the 95% interval

| case ​|status ​|latency_ms ​|peak_memory_mib |
|---|---|--:|--:|
| default ​|ok ​|50.6 (very noisy) ​|29.6 |

To repeat it:

```
benchtrack run custom \
  --target={folder}/demo/bench.py:build \
  --git-ref=700f72c2c1c93c488d0cd970a51bc39c5ddd5d66 \
  --device=cpu --threads=1
```
','866cb815506f4b4caff70162115dd626');
INSERT INTO "tags" VALUES('mlflow.note.content','### fa012da3 against 700f72c2: speed unclear (looks 1.03x faster; at most 29% slower)

- **verdict** unclear: latency_ms 1.03x faster [0.78, 1.35]
- **overall** fa012da3 and 700f72c2 tie so far: fa012da3 looks 1.03x faster, quality unchanged
- **baseline** 700f72c2 (866cb815)
- **method** custom on cpu, 1 thread; 4 rounds of 10 samples until settled; ± is the 95% interval

| case ​|status ​|latency_ms ​|peak_memory_mib |
|---|---|--:|--:|
| default ​|ok ​|48.4 ±20% ​|29.6 |

To repeat it:

```
benchtrack run custom \
  --target={folder}/demo/bench.py:build \
  --git-ref=fa012da34d2c90f6d0c8d7b23345fe2c45ff738a \
  --device=cpu --threads=1
```
','7bc7a1bc199b45818b53eaa9ca3bd494');
INSERT INTO "tags" VALUES('mlflow.note.content','### 70f68fd9 against 700f72c2: 1.75x slower

- **verdict** worse: latency_ms 1.75x slower [1.28, 2.39]
- **overall** fa012da3 and 700f72c2 tie so far: fa012da3 looks 1.03x faster, quality unchanged
- **baseline** 700f72c2 (866cb815)
- **method** custom on cpu, 1 thread; 4 rounds of 10 samples until settled; ± is the 95% interval

| case ​|status ​|latency_ms ​|peak_memory_mib |
|---|---|--:|--:|
| default ​|ok ​|86.9 (very noisy) ​|29.5 |

To repeat it:

```
benchtrack run custom \
  --target={folder}/demo/bench.py:build \
  --git-ref=70f68fd9e372c96e19f42333c40ae87ff1dc9fb0 \
  --device=cpu --threads=1
```
','ca00cf9f853543a8b4a9190601aa7ba9');
INSERT INTO "tags" VALUES('mlflow.note.content','### fa012da3 and 700f72c2 tie so far: fa012da3 looks 1.03x faster, quality unchanged

custom of bench.py on cpu, 1 thread

| variant ​|speed ​|verdict ​|latency_ms ​|peak MiB ​|output_error |
|---|---|---|--:|--:|---|
| fa012da3 ​|1.03x faster [0.78, 1.35] ​|unclear ​|48.4 ​|29.6 ​|0 same |
| 700f72c2 ​|baseline ​| ​|50.6 ​|29.6 ​|0 |
| 70f68fd9 ​|1.75x slower [1.28, 2.39] ​|worse ​|86.9 ​|29.5 ​|0 same |

- **method** 4 rounds until settled, taking turns; 95% intervals, margin 20%
- **unclear** fa012da3 is at most 29% slower

To repeat it:

```
benchtrack run custom \
  --target={folder}/demo/bench.py:build \
  --git-ref=700f72c2c1c93c488d0cd970a51bc39c5ddd5d66,fa012da3\
4d2c90f6d0c8d7b23345fe2c45ff738a,70f68fd9e372c96e19f42333c4\
0ae87ff1dc9fb0 --device=cpu --threads=1 --margin=20%
```
','e0e1814165324b51aae4c6378e0f0d10');
INSERT INTO "tags" VALUES('benchtrack.key','2e45b50669fc46a8b6111fc0deea0189','ad3c77f453244f968f7e0a0419150f06');
INSERT INTO "tags" VALUES('benchtrack.workload','custom','ad3c77f453244f968f7e0a0419150f06');
INSERT INTO "tags" VALUES('benchtrack.invocation','2e45b50669fc46a8b6111fc0deea0189','ad3c77f453244f968f7e0a0419150f06');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/demo/.benchtrack/bisect-19dfc105ff41929e/halving-fa012da3-885e8376-70f68fd9.json','ad3c77f453244f968f7e0a0419150f06');
INSERT INTO "tags" VALUES('mlflow.user','root','ad3c77f453244f968f7e0a0419150f06');
INSERT INTO "tags" VALUES('mlflow.parentRunId','0285ee93fabc43a8b7aece3c009d14e6','ad3c77f453244f968f7e0a0419150f06');
INSERT INTO "tags" VALUES('benchtrack.bisection','6081f5cd4f5940deb5214ec2e296967b','ad3c77f453244f968f7e0a0419150f06');
INSERT INTO "tags" VALUES('benchtrack.role','parent','ad3c77f453244f968f7e0a0419150f06');
INSERT INTO "tags" VALUES('benchtrack.full_name','bench.py git_ref=fa012da3 device=cpu threads=1 and 2 more','ad3c77f453244f968f7e0a0419150f06');
INSERT INTO "tags" VALUES('mlflow.source.git.commit','70f68fd9e372c96e19f42333c40ae87ff1dc9fb0','ad3c77f453244f968f7e0a0419150f06');
INSERT INTO "tags" VALUES('benchtrack.state','finished','ad3c77f453244f968f7e0a0419150f06');
INSERT INTO "tags" VALUES('mlflow.runName','halving: fa012da3, 885e8376, 70f68fd9','ad3c77f453244f968f7e0a0419150f06');
INSERT INTO "tags" VALUES('benchtrack.key','2e45b50669fc46a8b6111fc0deea0189-0','e8743e8dfc114487bfb442587ae9a865');
INSERT INTO "tags" VALUES('benchtrack.workload','custom','e8743e8dfc114487bfb442587ae9a865');
INSERT INTO "tags" VALUES('benchtrack.invocation','2e45b50669fc46a8b6111fc0deea0189','e8743e8dfc114487bfb442587ae9a865');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/demo/.benchtrack/bisect-19dfc105ff41929e/halving-fa012da3-885e8376-70f68fd9.json','e8743e8dfc114487bfb442587ae9a865');
INSERT INTO "tags" VALUES('mlflow.user','root','e8743e8dfc114487bfb442587ae9a865');
INSERT INTO "tags" VALUES('mlflow.parentRunId','ad3c77f453244f968f7e0a0419150f06','e8743e8dfc114487bfb442587ae9a865');
INSERT INTO "tags" VALUES('benchtrack.bisection','6081f5cd4f5940deb5214ec2e296967b','e8743e8dfc114487bfb442587ae9a865');
INSERT INTO "tags" VALUES('benchtrack.role','variant','e8743e8dfc114487bfb442587ae9a865');
INSERT INTO "tags" VALUES('benchtrack.position','0','e8743e8dfc114487bfb442587ae9a865');
INSERT INTO "tags" VALUES('benchtrack.settings','c2472f2f4d680fd4','e8743e8dfc114487bfb442587ae9a865');
INSERT INTO "tags" VALUES('benchtrack.full_name','bench.py git_ref=fa012da3 device=cpu threads=1','e8743e8dfc114487bfb442587ae9a865');
INSERT INTO "tags" VALUES('mlflow.source.git.commit','fa012da34d2c90f6d0c8d7b23345fe2c45ff738a','e8743e8dfc114487bfb442587ae9a865');
INSERT INTO "tags" VALUES('benchtrack.state','finished','e8743e8dfc114487bfb442587ae9a865');
INSERT INTO "tags" VALUES('mlflow.runName','fa012da3','e8743e8dfc114487bfb442587ae9a865');
INSERT INTO "tags" VALUES('benchtrack.key','2e45b50669fc46a8b6111fc0deea0189-1','5b4637feaff9442a86bdb67331af1344');
INSERT INTO "tags" VALUES('benchtrack.workload','custom','5b4637feaff9442a86bdb67331af1344');
INSERT INTO "tags" VALUES('benchtrack.invocation','2e45b50669fc46a8b6111fc0deea0189','5b4637feaff9442a86bdb67331af1344');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/demo/.benchtrack/bisect-19dfc105ff41929e/halving-fa012da3-885e8376-70f68fd9.json','5b4637feaff9442a86bdb67331af1344');
INSERT INTO "tags" VALUES('mlflow.user','root','5b4637feaff9442a86bdb67331af1344');
INSERT INTO "tags" VALUES('mlflow.parentRunId','ad3c77f453244f968f7e0a0419150f06','5b4637feaff9442a86bdb67331af1344');
INSERT INTO "tags" VALUES('benchtrack.bisection','6081f5cd4f5940deb5214ec2e296967b','5b4637feaff9442a86bdb67331af1344');
INSERT INTO "tags" VALUES('benchtrack.role','variant','5b4637feaff9442a86bdb67331af1344');
INSERT INTO "tags" VALUES('benchtrack.position','1','5b4637feaff9442a86bdb67331af1344');
INSERT INTO "tags" VALUES('benchtrack.settings','39c7382610037f2b','5b4637feaff9442a86bdb67331af1344');
INSERT INTO "tags" VALUES('benchtrack.full_name','bench.py git_ref=885e8376 device=cpu threads=1','5b4637feaff9442a86bdb67331af1344');
INSERT INTO "tags" VALUES('mlflow.source.git.commit','885e83769bb3b0cca2dca4af8a9e5b61bfa5a54c','5b4637feaff9442a86bdb67331af1344');
INSERT INTO "tags" VALUES('benchtrack.state','finished','5b4637feaff9442a86bdb67331af1344');
INSERT INTO "tags" VALUES('mlflow.runName','885e8376','5b4637feaff9442a86bdb67331af1344');
INSERT INTO "tags" VALUES('benchtrack.key','2e45b50669fc46a8b6111fc0deea0189-2','376c415f34b543398714d2fb59ef7633');
INSERT INTO "tags" VALUES('benchtrack.workload','custom','376c415f34b543398714d2fb59ef7633');
INSERT INTO "tags" VALUES('benchtrack.invocation','2e45b50669fc46a8b6111fc0deea0189','376c415f34b543398714d2fb59ef7633');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/demo/.benchtrack/bisect-19dfc105ff41929e/halving-fa012da3-885e8376-70f68fd9.json','376c415f34b543398714d2fb59ef7633');
INSERT INTO "tags" VALUES('mlflow.user','root','376c415f34b543398714d2fb59ef7633');
INSERT INTO "tags" VALUES('mlflow.parentRunId','ad3c77f453244f968f7e0a0419150f06','376c415f34b543398714d2fb59ef7633');
INSERT INTO "tags" VALUES('benchtrack.bisection','6081f5cd4f5940deb5214ec2e296967b','376c415f34b543398714d2fb59ef7633');
INSERT INTO "tags" VALUES('benchtrack.role','variant','376c415f34b543398714d2fb59ef7633');
INSERT INTO "tags" VALUES('benchtrack.position','2','376c415f34b543398714d2fb59ef7633');
INSERT INTO "tags" VALUES('benchtrack.settings','df33e87e034514f9','376c415f34b543398714d2fb59ef7633');
INSERT INTO "tags" VALUES('benchtrack.full_name','bench.py git_ref=70f68fd9 device=cpu threads=1','376c415f34b543398714d2fb59ef7633');
INSERT INTO "tags" VALUES('mlflow.source.git.commit','70f68fd9e372c96e19f42333c40ae87ff1dc9fb0','376c415f34b543398714d2fb59ef7633');
INSERT INTO "tags" VALUES('benchtrack.state','finished','376c415f34b543398714d2fb59ef7633');
INSERT INTO "tags" VALUES('mlflow.runName','70f68fd9','376c415f34b543398714d2fb59ef7633');
INSERT INTO "tags" VALUES('mlflow.note.content','### fa012da3 is the baseline: latency_ms 66.0

- **overall** fa012da3 is the fastest: 70f68fd9 is 1.71x slower, quality unchanged
- **method** custom on cpu, 1 thread; 4 rounds of 10 samples until settled; ± is the 95% interval

| case ​|status ​|latency_ms ​|peak_memory_mib |
|---|---|--:|--:|
| default ​|ok ​|66.0 (very noisy) ​|29.5 |

To repeat it:

```
benchtrack run custom \
  --target={folder}/demo/bench.py:build \
  --git-ref=fa012da34d2c90f6d0c8d7b23345fe2c45ff738a \
  --device=cpu --threads=1
```
','e8743e8dfc114487bfb442587ae9a865');
INSERT INTO "tags" VALUES('mlflow.note.content','### 885e8376 against fa012da3: 1.79x slower

- **verdict** worse: latency_ms 1.79x slower [1.51, 2.12]
- **overall** fa012da3 is the fastest: 70f68fd9 is 1.71x slower, quality unchanged
- **baseline** fa012da3 (e8743e8d)
- **method** custom on cpu, 1 thread; 4 rounds of 10 samples until settled; ± is the 95% interval

| case ​|status ​|latency_ms ​|peak_memory_mib |
|---|---|--:|--:|
| default ​|ok ​|117.3 ±20% ​|29.5 |

To repeat it:

```
benchtrack run custom \
  --target={folder}/demo/bench.py:build \
  --git-ref=885e83769bb3b0cca2dca4af8a9e5b61bfa5a54c \
  --device=cpu --threads=1
```
','5b4637feaff9442a86bdb67331af1344');
INSERT INTO "tags" VALUES('mlflow.note.content','### 70f68fd9 against fa012da3: 1.71x slower

- **verdict** worse: latency_ms 1.71x slower [1.51, 1.93]
- **overall** fa012da3 is the fastest: 70f68fd9 is 1.71x slower, quality unchanged
- **baseline** fa012da3 (e8743e8d)
- **method** custom on cpu, 1 thread; 4 rounds of 10 samples until settled; ± is the 95% interval

| case ​|status ​|latency_ms ​|peak_memory_mib |
|---|---|--:|--:|
| default ​|ok ​|113.8 (very noisy) ​|29.5 |

To repeat it:

```
benchtrack run custom \
  --target={folder}/demo/bench.py:build \
  --git-ref=70f68fd9e372c96e19f42333c40ae87ff1dc9fb0 \
  --device=cpu --threads=1
```
','376c415f34b543398714d2fb59ef7633');
INSERT INTO "tags" VALUES('mlflow.note.content','### fa012da3 is the fastest: 70f68fd9 is 1.71x slower, quality unchanged

custom of bench.py on cpu, 1 thread

| variant ​|speed ​|verdict ​|latency_ms ​|peak MiB ​|output_error |
|---|---|---|--:|--:|---|
| fa012da3 ​|baseline ​| ​|66.0 ​|29.5 ​|0 |
| 70f68fd9 ​|1.71x slower [1.51, 1.93] ​|worse ​|113.8 ​|29.5 ​|0 same |
| 885e8376 ​|1.79x slower [1.51, 2.12] ​|worse ​|117.3 ​|29.5 ​|0 same |

- **method** 4 rounds until settled, taking turns; 95% intervals, margin 20%

To repeat it:

```
benchtrack run custom \
  --target={folder}/demo/bench.py:build \
  --git-ref=fa012da34d2c90f6d0c8d7b23345fe2c45ff738a,885e8376\
9bb3b0cca2dca4af8a9e5b61bfa5a54c,70f68fd9e372c96e19f42333c4\
0ae87ff1dc9fb0 --device=cpu --threads=1 --margin=20%
```
','ad3c77f453244f968f7e0a0419150f06');
INSERT INTO "tags" VALUES('benchtrack.key','3a07166ffbe4429abbf3887b1c96ccb2','d3c3fbd093d8458a86c5c9a3ded53a91');
INSERT INTO "tags" VALUES('benchtrack.workload','custom','d3c3fbd093d8458a86c5c9a3ded53a91');
INSERT INTO "tags" VALUES('benchtrack.invocation','3a07166ffbe4429abbf3887b1c96ccb2','d3c3fbd093d8458a86c5c9a3ded53a91');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/demo/.benchtrack/bisect-19dfc105ff41929e/halving-fa012da3-54e26137-885e8376.json','d3c3fbd093d8458a86c5c9a3ded53a91');
INSERT INTO "tags" VALUES('mlflow.user','root','d3c3fbd093d8458a86c5c9a3ded53a91');
INSERT INTO "tags" VALUES('mlflow.parentRunId','0285ee93fabc43a8b7aece3c009d14e6','d3c3fbd093d8458a86c5c9a3ded53a91');
INSERT INTO "tags" VALUES('benchtrack.bisection','6081f5cd4f5940deb5214ec2e296967b','d3c3fbd093d8458a86c5c9a3ded53a91');
INSERT INTO "tags" VALUES('benchtrack.role','parent','d3c3fbd093d8458a86c5c9a3ded53a91');
INSERT INTO "tags" VALUES('benchtrack.full_name','bench.py git_ref=fa012da3 device=cpu threads=1 and 2 more','d3c3fbd093d8458a86c5c9a3ded53a91');
INSERT INTO "tags" VALUES('mlflow.source.git.commit','885e83769bb3b0cca2dca4af8a9e5b61bfa5a54c','d3c3fbd093d8458a86c5c9a3ded53a91');
INSERT INTO "tags" VALUES('benchtrack.state','finished','d3c3fbd093d8458a86c5c9a3ded53a91');
INSERT INTO "tags" VALUES('mlflow.runName','halving: fa012da3, 54e26137, 885e8376','d3c3fbd093d8458a86c5c9a3ded53a91');
INSERT INTO "tags" VALUES('benchtrack.key','3a07166ffbe4429abbf3887b1c96ccb2-0','b9604365592542cfa9da516777c072b1');
INSERT INTO "tags" VALUES('benchtrack.workload','custom','b9604365592542cfa9da516777c072b1');
INSERT INTO "tags" VALUES('benchtrack.invocation','3a07166ffbe4429abbf3887b1c96ccb2','b9604365592542cfa9da516777c072b1');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/demo/.benchtrack/bisect-19dfc105ff41929e/halving-fa012da3-54e26137-885e8376.json','b9604365592542cfa9da516777c072b1');
INSERT INTO "tags" VALUES('mlflow.user','root','b9604365592542cfa9da516777c072b1');
INSERT INTO "tags" VALUES('mlflow.parentRunId','d3c3fbd093d8458a86c5c9a3ded53a91','b9604365592542cfa9da516777c072b1');
INSERT INTO "tags" VALUES('benchtrack.bisection','6081f5cd4f5940deb5214ec2e296967b','b9604365592542cfa9da516777c072b1');
INSERT INTO "tags" VALUES('benchtrack.role','variant','b9604365592542cfa9da516777c072b1');
INSERT INTO "tags" VALUES('benchtrack.position','0','b9604365592542cfa9da516777c072b1');
INSERT INTO "tags" VALUES('benchtrack.settings','c2472f2f4d680fd4','b9604365592542cfa9da516777c072b1');
INSERT INTO "tags" VALUES('benchtrack.full_name','bench.py git_ref=fa012da3 device=cpu threads=1','b9604365592542cfa9da516777c072b1');
INSERT INTO "tags" VALUES('mlflow.source.git.commit','fa012da34d2c90f6d0c8d7b23345fe2c45ff738a','b9604365592542cfa9da516777c072b1');
INSERT INTO "tags" VALUES('benchtrack.state','finished','b9604365592542cfa9da516777c072b1');
INSERT INTO "tags" VALUES('mlflow.runName','fa012da3','b9604365592542cfa9da516777c072b1');
INSERT INTO "tags" VALUES('benchtrack.key','3a07166ffbe4429abbf3887b1c96ccb2-1','c872fa19d2ea4db0b1e855c7d6c70aba');
INSERT INTO "tags" VALUES('benchtrack.workload','custom','c872fa19d2ea4db0b1e855c7d6c70aba');
INSERT INTO "tags" VALUES('benchtrack.invocation','3a07166ffbe4429abbf3887b1c96ccb2','c872fa19d2ea4db0b1e855c7d6c70aba');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/demo/.benchtrack/bisect-19dfc105ff41929e/halving-fa012da3-54e26137-885e8376.json','c872fa19d2ea4db0b1e855c7d6c70aba');
INSERT INTO "tags" VALUES('mlflow.user','root','c872fa19d2ea4db0b1e855c7d6c70aba');
INSERT INTO "tags" VALUES('mlflow.parentRunId','d3c3fbd093d8458a86c5c9a3ded53a91','c872fa19d2ea4db0b1e855c7d6c70aba');
INSERT INTO "tags" VALUES('benchtrack.bisection','6081f5cd4f5940deb5214ec2e296967b','c872fa19d2ea4db0b1e855c7d6c70aba');
INSERT INTO "tags" VALUES('benchtrack.role','variant','c872fa19d2ea4db0b1e855c7d6c70aba');
INSERT INTO "tags" VALUES('benchtrack.position','1','c872fa19d2ea4db0b1e855c7d6c70aba');
INSERT INTO "tags" VALUES('benchtrack.settings','695e5b70ae8c3b01','c872fa19d2ea4db0b1e855c7d6c70aba');
INSERT INTO "tags" VALUES('benchtrack.full_name','bench.py git_ref=54e26137 device=cpu threads=1','c872fa19d2ea4db0b1e855c7d6c70aba');
INSERT INTO "tags" VALUES('mlflow.source.git.commit','54e26137f026900e4b5ccdaee95b18ee14c6b533','c872fa19d2ea4db0b1e855c7d6c70aba');
INSERT INTO "tags" VALUES('benchtrack.state','finished','c872fa19d2ea4db0b1e855c7d6c70aba');
INSERT INTO "tags" VALUES('mlflow.runName','54e26137','c872fa19d2ea4db0b1e855c7d6c70aba');
INSERT INTO "tags" VALUES('benchtrack.key','3a07166ffbe4429abbf3887b1c96ccb2-2','0c37f1d9ddf84cef924290c471ff185f');
INSERT INTO "tags" VALUES('benchtrack.workload','custom','0c37f1d9ddf84cef924290c471ff185f');
INSERT INTO "tags" VALUES('benchtrack.invocation','3a07166ffbe4429abbf3887b1c96ccb2','0c37f1d9ddf84cef924290c471ff185f');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/demo/.benchtrack/bisect-19dfc105ff41929e/halving-fa012da3-54e26137-885e8376.json','0c37f1d9ddf84cef924290c471ff185f');
INSERT INTO "tags" VALUES('mlflow.user','root','0c37f1d9ddf84cef924290c471ff185f');
INSERT INTO "tags" VALUES('mlflow.parentRunId','d3c3fbd093d8458a86c5c9a3ded53a91','0c37f1d9ddf84cef924290c471ff185f');
INSERT INTO "tags" VALUES('benchtrack.bisection','6081f5cd4f5940deb5214ec2e296967b','0c37f1d9ddf84cef924290c471ff185f');
INSERT INTO "tags" VALUES('benchtrack.role','variant','0c37f1d9ddf84cef924290c471ff185f');
INSERT INTO "tags" VALUES('benchtrack.position','2','0c37f1d9ddf84cef924290c471ff185f');
INSERT INTO "tags" VALUES('benchtrack.settings','39c7382610037f2b','0c37f1d9ddf84cef924290c471ff185f');
INSERT INTO "tags" VALUES('benchtrack.full_name','bench.py git_ref=885e8376 device=cpu threads=1','0c37f1d9ddf84cef924290c471ff185f');
INSERT INTO "tags" VALUES('mlflow.source.git.commit','885e83769bb3b0cca2dca4af8a9e5b61bfa5a54c','0c37f1d9ddf84cef924290c471ff185f');
INSERT INTO "tags" VALUES('benchtrack.state','finished','0c37f1d9ddf84cef924290c471ff185f');
INSERT INTO "tags" VALUES('mlflow.runName','885e8376','0c37f1d9ddf84cef924290c471ff185f');
INSERT INTO "tags" VALUES('mlflow.note.content','### fa012da3 is the baseline: latency_ms 70.4

- **overall** fa012da3 and 885e8376 tie so far: 885e8376 looks 1.72x slower, quality unchanged
- **method** custom on cpu, 1 thread; 4 rounds of 10 samples until settled; ± is the 95% interval

| case ​|status ​|latency_ms ​|peak_memory_mib |
|---|---|--:|--:|
| default ​|ok ​|70.4 ±44% ​|29.5 |

To repeat it:

```
benchtrack run custom \
  --target={folder}/demo/bench.py:build \
  --git-ref=fa012da34d2c90f6d0c8d7b23345fe2c45ff738a \
  --device=cpu --threads=1
```
','b9604365592542cfa9da516777c072b1');
INSERT INTO "tags" VALUES('mlflow.note.content','### 54e26137 against fa012da3: 1.70x slower

- **verdict** worse: latency_ms 1.70x slower [1.36, 2.11]
- **overall** fa012da3 and 885e8376 tie so far: 885e8376 looks 1.72x slower, quality unchanged
- **baseline** fa012da3 (b9604365)
- **method** custom on cpu, 1 thread; 4 rounds of 10 samples until settled; ± is the 95% interval

| case ​|status ​|latency_ms ​|peak_memory_mib |
|---|---|--:|--:|
| default ​|ok ​|122.0 ±17% ​|29.5 |

To repeat it:

```
benchtrack run custom \
  --target={folder}/demo/bench.py:build \
  --git-ref=54e26137f026900e4b5ccdaee95b18ee14c6b533 \
  --device=cpu --threads=1
```
','c872fa19d2ea4db0b1e855c7d6c70aba');
INSERT INTO "tags" VALUES('mlflow.note.content','### 885e8376 against fa012da3: speed unclear (looks 1.72x slower; 8% to 2.8x slower)

- **verdict** unclear: latency_ms 1.72x slower [1.09, 2.72]
- **overall** fa012da3 and 885e8376 tie so far: 885e8376 looks 1.72x slower, quality unchanged
- **baseline** fa012da3 (b9604365)
- **method** custom on cpu, 1 thread; 4 rounds of 10 samples until settled; ± is the 95% interval

| case ​|status ​|latency_ms ​|peak_memory_mib |
|---|---|--:|--:|
| default ​|ok ​|124.9 ±17% ​|29.5 |

To repeat it:

```
benchtrack run custom \
  --target={folder}/demo/bench.py:build \
  --git-ref=885e83769bb3b0cca2dca4af8a9e5b61bfa5a54c \
  --device=cpu --threads=1
```
','0c37f1d9ddf84cef924290c471ff185f');
INSERT INTO "tags" VALUES('mlflow.note.content','### fa012da3 and 885e8376 tie so far: 885e8376 looks 1.72x slower, quality unchanged

custom of bench.py on cpu, 1 thread

| variant ​|speed ​|verdict ​|latency_ms ​|peak MiB ​|output_error |
|---|---|---|--:|--:|---|
| fa012da3 ​|baseline ​| ​|70.4 ​|29.5 ​|0 |
| 885e8376 ​|1.72x slower [1.09, 2.72] ​|unclear ​|124.9 ​|29.5 ​|0 same |
| 54e26137 ​|1.70x slower [1.36, 2.11] ​|worse ​|122.0 ​|29.5 ​|0 same |

- **method** 4 rounds until settled, taking turns; 95% intervals, margin 20%
- **unclear** 885e8376 is 8% to 2.8x slower

To repeat it:

```
benchtrack run custom \
  --target={folder}/demo/bench.py:build \
  --git-ref=fa012da34d2c90f6d0c8d7b23345fe2c45ff738a,54e26137\
f026900e4b5ccdaee95b18ee14c6b533,885e83769bb3b0cca2dca4af8a\
9e5b61bfa5a54c --device=cpu --threads=1 --margin=20%
```
','d3c3fbd093d8458a86c5c9a3ded53a91');
INSERT INTO "tags" VALUES('benchtrack.key','06549dfaea854c8b9755f6c94966c475','57a31f53d8c44a648f78a3f7642f4393');
INSERT INTO "tags" VALUES('benchtrack.workload','custom','57a31f53d8c44a648f78a3f7642f4393');
INSERT INTO "tags" VALUES('benchtrack.invocation','06549dfaea854c8b9755f6c94966c475','57a31f53d8c44a648f78a3f7642f4393');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/demo/.benchtrack/bisect-19dfc105ff41929e/confirming-fa012da3-54e26137.json','57a31f53d8c44a648f78a3f7642f4393');
INSERT INTO "tags" VALUES('mlflow.user','root','57a31f53d8c44a648f78a3f7642f4393');
INSERT INTO "tags" VALUES('mlflow.parentRunId','0285ee93fabc43a8b7aece3c009d14e6','57a31f53d8c44a648f78a3f7642f4393');
INSERT INTO "tags" VALUES('benchtrack.bisection','6081f5cd4f5940deb5214ec2e296967b','57a31f53d8c44a648f78a3f7642f4393');
INSERT INTO "tags" VALUES('benchtrack.role','parent','57a31f53d8c44a648f78a3f7642f4393');
INSERT INTO "tags" VALUES('benchtrack.full_name','bench.py git_ref=fa012da3 device=cpu threads=1 and 1 more','57a31f53d8c44a648f78a3f7642f4393');
INSERT INTO "tags" VALUES('mlflow.source.git.commit','54e26137f026900e4b5ccdaee95b18ee14c6b533','57a31f53d8c44a648f78a3f7642f4393');
INSERT INTO "tags" VALUES('benchtrack.state','finished','57a31f53d8c44a648f78a3f7642f4393');
INSERT INTO "tags" VALUES('mlflow.runName','confirming: fa012da3, 54e26137','57a31f53d8c44a648f78a3f7642f4393');
INSERT INTO "tags" VALUES('benchtrack.key','06549dfaea854c8b9755f6c94966c475-0','3ca3aab6f8724a6ab9f534a68464ae7d');
INSERT INTO "tags" VALUES('benchtrack.workload','custom','3ca3aab6f8724a6ab9f534a68464ae7d');
INSERT INTO "tags" VALUES('benchtrack.invocation','06549dfaea854c8b9755f6c94966c475','3ca3aab6f8724a6ab9f534a68464ae7d');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/demo/.benchtrack/bisect-19dfc105ff41929e/confirming-fa012da3-54e26137.json','3ca3aab6f8724a6ab9f534a68464ae7d');
INSERT INTO "tags" VALUES('mlflow.user','root','3ca3aab6f8724a6ab9f534a68464ae7d');
INSERT INTO "tags" VALUES('mlflow.parentRunId','57a31f53d8c44a648f78a3f7642f4393','3ca3aab6f8724a6ab9f534a68464ae7d');
INSERT INTO "tags" VALUES('benchtrack.bisection','6081f5cd4f5940deb5214ec2e296967b','3ca3aab6f8724a6ab9f534a68464ae7d');
INSERT INTO "tags" VALUES('benchtrack.role','variant','3ca3aab6f8724a6ab9f534a68464ae7d');
INSERT INTO "tags" VALUES('benchtrack.position','0','3ca3aab6f8724a6ab9f534a68464ae7d');
INSERT INTO "tags" VALUES('benchtrack.settings','c2472f2f4d680fd4','3ca3aab6f8724a6ab9f534a68464ae7d');
INSERT INTO "tags" VALUES('benchtrack.full_name','bench.py git_ref=fa012da3 device=cpu threads=1','3ca3aab6f8724a6ab9f534a68464ae7d');
INSERT INTO "tags" VALUES('mlflow.source.git.commit','fa012da34d2c90f6d0c8d7b23345fe2c45ff738a','3ca3aab6f8724a6ab9f534a68464ae7d');
INSERT INTO "tags" VALUES('benchtrack.state','finished','3ca3aab6f8724a6ab9f534a68464ae7d');
INSERT INTO "tags" VALUES('mlflow.runName','fa012da3','3ca3aab6f8724a6ab9f534a68464ae7d');
INSERT INTO "tags" VALUES('benchtrack.key','06549dfaea854c8b9755f6c94966c475-1','74e3843570e34eae8249b3f7fd49a6c0');
INSERT INTO "tags" VALUES('benchtrack.workload','custom','74e3843570e34eae8249b3f7fd49a6c0');
INSERT INTO "tags" VALUES('benchtrack.invocation','06549dfaea854c8b9755f6c94966c475','74e3843570e34eae8249b3f7fd49a6c0');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/demo/.benchtrack/bisect-19dfc105ff41929e/confirming-fa012da3-54e26137.json','74e3843570e34eae8249b3f7fd49a6c0');
INSERT INTO "tags" VALUES('mlflow.user','root','74e3843570e34eae8249b3f7fd49a6c0');
INSERT INTO "tags" VALUES('mlflow.parentRunId','57a31f53d8c44a648f78a3f7642f4393','74e3843570e34eae8249b3f7fd49a6c0');
INSERT INTO "tags" VALUES('benchtrack.bisection','6081f5cd4f5940deb5214ec2e296967b','74e3843570e34eae8249b3f7fd49a6c0');
INSERT INTO "tags" VALUES('benchtrack.role','variant','74e3843570e34eae8249b3f7fd49a6c0');
INSERT INTO "tags" VALUES('benchtrack.position','1','74e3843570e34eae8249b3f7fd49a6c0');
INSERT INTO "tags" VALUES('benchtrack.settings','695e5b70ae8c3b01','74e3843570e34eae8249b3f7fd49a6c0');
INSERT INTO "tags" VALUES('benchtrack.full_name','bench.py git_ref=54e26137 device=cpu threads=1','74e3843570e34eae8249b3f7fd49a6c0');
INSERT INTO "tags" VALUES('mlflow.source.git.commit','54e26137f026900e4b5ccdaee95b18ee14c6b533','74e3843570e34eae8249b3f7fd49a6c0');
INSERT INTO "tags" VALUES('benchtrack.state','finished','74e3843570e34eae8249b3f7fd49a6c0');
INSERT INTO "tags" VALUES('mlflow.runName','54e26137','74e3843570e34eae8249b3f7fd49a6c0');
INSERT INTO "tags" VALUES('mlflow.note.content','### fa012da3 is the baseline: latency_ms 74.7

- **overall** fa012da3 is the fastest: 54e26137 is 1.71x slower, quality unchanged
- **method** custom on cpu, 1 thread; 4 rounds of 10 samples until settled; ± is the 95% interval

| case ​|status ​|latency_ms ​|peak_memory_mib |
|---|---|--:|--:|
| default ​|ok ​|74.7 ±10% ​|29.6 |

To repeat it:

```
benchtrack run custom \
  --target={folder}/demo/bench.py:build \
  --git-ref=fa012da34d2c90f6d0c8d7b23345fe2c45ff738a \
  --device=cpu --threads=1
```
','3ca3aab6f8724a6ab9f534a68464ae7d');
INSERT INTO "tags" VALUES('mlflow.note.content','### 54e26137 against fa012da3: 1.71x slower

- **verdict** worse: latency_ms 1.71x slower [1.25, 2.32]
- **overall** fa012da3 is the fastest: 54e26137 is 1.71x slower, quality unchanged
- **baseline** fa012da3 (3ca3aab6)
- **method** custom on cpu, 1 thread; 4 rounds of 10 samples until settled; ± is the 95% interval

| case ​|status ​|latency_ms ​|peak_memory_mib |
|---|---|--:|--:|
| default ​|ok ​|127.7 ±42% ​|29.6 |

To repeat it:

```
benchtrack run custom \
  --target={folder}/demo/bench.py:build \
  --git-ref=54e26137f026900e4b5ccdaee95b18ee14c6b533 \
  --device=cpu --threads=1
```
','74e3843570e34eae8249b3f7fd49a6c0');
INSERT INTO "tags" VALUES('mlflow.note.content','### fa012da3 is the fastest: 54e26137 is 1.71x slower, quality unchanged

custom of bench.py on cpu, 1 thread

| variant ​|speed ​|verdict ​|latency_ms ​|peak MiB ​|output_error |
|---|---|---|--:|--:|---|
| fa012da3 ​|baseline ​| ​|74.7 ​|29.6 ​|0 |
| 54e26137 ​|1.71x slower [1.25, 2.32] ​|worse ​|127.7 ​|29.6 ​|0 same |

- **baseline** fa012da3 (3ca3aab6)
- **candidate** 54e26137 (74e38435)
- **differs** config.git_ref: fa012da34d2c -> 54e26137f026
- **differs** config.code_hash: 71b812f433c96da8 -> 1112d72ea3b4ff0d
- **differs** env.git_commit: fa012da34d2c -> 54e26137f026
- **method** 4 rounds until settled, taking turns; 95% intervals, margin 20%

To repeat it:

```
benchtrack run custom \
  --target={folder}/demo/bench.py:build \
  --git-ref=fa012da34d2c90f6d0c8d7b23345fe2c45ff738a,54e26137\
f026900e4b5ccdaee95b18ee14c6b533 --device=cpu --threads=1 \
  --margin=20%
```
','57a31f53d8c44a648f78a3f7642f4393');
INSERT INTO "tags" VALUES('mlflow.note.content','### 54e26137 "Split with a regular expression" made latency_ms worse: 1.71x slower [1.25, 2.32]

- **the ends** 70f68fd9 against 700f72c2: 1.79x slower [1.52, 2.10]

| commit ​|subject ​|before ​|after ​|change |
|---|---|--:|--:|---|
| 54e26137 ​|Split with a regular expression ​|74.7 ​|127.7 ​|1.71x slower [1.25, 2.32] |
','0285ee93fabc43a8b7aece3c009d14e6');
INSERT INTO "tags" VALUES('benchtrack.key','053460f9aab44218b9efb9fd0e3e9ff5','985aacb5ffdb4d06bf2bf56020049510');
INSERT INTO "tags" VALUES('benchtrack.role','suite','985aacb5ffdb4d06bf2bf56020049510');
INSERT INTO "tags" VALUES('benchtrack.suite','053460f9aab44218b9efb9fd0e3e9ff5','985aacb5ffdb4d06bf2bf56020049510');
INSERT INTO "tags" VALUES('benchtrack.suite_name','nightly','985aacb5ffdb4d06bf2bf56020049510');
INSERT INTO "tags" VALUES('mlflow.user','root','985aacb5ffdb4d06bf2bf56020049510');
INSERT INTO "tags" VALUES('benchtrack.state','finished','985aacb5ffdb4d06bf2bf56020049510');
INSERT INTO "tags" VALUES('mlflow.runName','nightly','985aacb5ffdb4d06bf2bf56020049510');
INSERT INTO "tags" VALUES('benchtrack.key','42dc0498c88244cda4742776ccb7c32d','ad1c625e87544d25ae4d78f4b27795bd');
INSERT INTO "tags" VALUES('benchtrack.workload','microbench','ad1c625e87544d25ae4d78f4b27795bd');
INSERT INTO "tags" VALUES('benchtrack.invocation','42dc0498c88244cda4742776ccb7c32d','ad1c625e87544d25ae4d78f4b27795bd');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/.benchtrack/suites/cc3ad59b17b9b128/1798588092410-053460f9aab44218b9efb9fd0e3e9ff5/microbench-dcac25287a97c7fb-1.json','ad1c625e87544d25ae4d78f4b27795bd');
INSERT INTO "tags" VALUES('mlflow.user','root','ad1c625e87544d25ae4d78f4b27795bd');
INSERT INTO "tags" VALUES('mlflow.parentRunId','985aacb5ffdb4d06bf2bf56020049510','ad1c625e87544d25ae4d78f4b27795bd');
INSERT INTO "tags" VALUES('benchtrack.suite','053460f9aab44218b9efb9fd0e3e9ff5','ad1c625e87544d25ae4d78f4b27795bd');
INSERT INTO "tags" VALUES('benchtrack.suite_name','nightly','ad1c625e87544d25ae4d78f4b27795bd');
INSERT INTO "tags" VALUES('benchtrack.role','parent','ad1c625e87544d25ae4d78f4b27795bd');
INSERT INTO "tags" VALUES('benchtrack.full_name','linear baseline compile=false device=cpu threads=1 and 1 more','ad1c625e87544d25ae4d78f4b27795bd');
INSERT INTO "tags" VALUES('benchtrack.state','finished','ad1c625e87544d25ae4d78f4b27795bd');
INSERT INTO "tags" VALUES('mlflow.runName','microbench: baseline, int8wo','ad1c625e87544d25ae4d78f4b27795bd');
INSERT INTO "tags" VALUES('benchtrack.key','42dc0498c88244cda4742776ccb7c32d-0','1774aba0e91d46c089c83c79562dbbe9');
INSERT INTO "tags" VALUES('benchtrack.workload','microbench','1774aba0e91d46c089c83c79562dbbe9');
INSERT INTO "tags" VALUES('benchtrack.invocation','42dc0498c88244cda4742776ccb7c32d','1774aba0e91d46c089c83c79562dbbe9');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/.benchtrack/suites/cc3ad59b17b9b128/1798588092410-053460f9aab44218b9efb9fd0e3e9ff5/microbench-dcac25287a97c7fb-1.json','1774aba0e91d46c089c83c79562dbbe9');
INSERT INTO "tags" VALUES('mlflow.user','root','1774aba0e91d46c089c83c79562dbbe9');
INSERT INTO "tags" VALUES('mlflow.parentRunId','ad1c625e87544d25ae4d78f4b27795bd','1774aba0e91d46c089c83c79562dbbe9');
INSERT INTO "tags" VALUES('benchtrack.suite','053460f9aab44218b9efb9fd0e3e9ff5','1774aba0e91d46c089c83c79562dbbe9');
INSERT INTO "tags" VALUES('benchtrack.suite_name','nightly','1774aba0e91d46c089c83c79562dbbe9');
INSERT INTO "tags" VALUES('benchtrack.role','variant','1774aba0e91d46c089c83c79562dbbe9');
INSERT INTO "tags" VALUES('benchtrack.position','0','1774aba0e91d46c089c83c79562dbbe9');
INSERT INTO "tags" VALUES('benchtrack.settings','834f5ba63181bf8a','1774aba0e91d46c089c83c79562dbbe9');
INSERT INTO "tags" VALUES('benchtrack.full_name','linear baseline compile=false device=cpu threads=1','1774aba0e91d46c089c83c79562dbbe9');
INSERT INTO "tags" VALUES('benchtrack.state','finished','1774aba0e91d46c089c83c79562dbbe9');
INSERT INTO "tags" VALUES('mlflow.runName','baseline','1774aba0e91d46c089c83c79562dbbe9');
INSERT INTO "tags" VALUES('benchtrack.key','42dc0498c88244cda4742776ccb7c32d-1','3c9b2584cbcd4a9dbc5ec5bc921ccba4');
INSERT INTO "tags" VALUES('benchtrack.workload','microbench','3c9b2584cbcd4a9dbc5ec5bc921ccba4');
INSERT INTO "tags" VALUES('benchtrack.invocation','42dc0498c88244cda4742776ccb7c32d','3c9b2584cbcd4a9dbc5ec5bc921ccba4');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/.benchtrack/suites/cc3ad59b17b9b128/1798588092410-053460f9aab44218b9efb9fd0e3e9ff5/microbench-dcac25287a97c7fb-1.json','3c9b2584cbcd4a9dbc5ec5bc921ccba4');
INSERT INTO "tags" VALUES('mlflow.user','root','3c9b2584cbcd4a9dbc5ec5bc921ccba4');
INSERT INTO "tags" VALUES('mlflow.parentRunId','ad1c625e87544d25ae4d78f4b27795bd','3c9b2584cbcd4a9dbc5ec5bc921ccba4');
INSERT INTO "tags" VALUES('benchtrack.suite','053460f9aab44218b9efb9fd0e3e9ff5','3c9b2584cbcd4a9dbc5ec5bc921ccba4');
INSERT INTO "tags" VALUES('benchtrack.suite_name','nightly','3c9b2584cbcd4a9dbc5ec5bc921ccba4');
INSERT INTO "tags" VALUES('benchtrack.role','variant','3c9b2584cbcd4a9dbc5ec5bc921ccba4');
INSERT INTO "tags" VALUES('benchtrack.position','1','3c9b2584cbcd4a9dbc5ec5bc921ccba4');
INSERT INTO "tags" VALUES('benchtrack.settings','489354f0fdf5c795','3c9b2584cbcd4a9dbc5ec5bc921ccba4');
INSERT INTO "tags" VALUES('benchtrack.full_name','linear int8wo compile=false device=cpu threads=1','3c9b2584cbcd4a9dbc5ec5bc921ccba4');
INSERT INTO "tags" VALUES('benchtrack.state','finished','3c9b2584cbcd4a9dbc5ec5bc921ccba4');
INSERT INTO "tags" VALUES('mlflow.runName','int8wo','3c9b2584cbcd4a9dbc5ec5bc921ccba4');
INSERT INTO "tags" VALUES('mlflow.note.content','### baseline is the baseline: eager_ms 0.0417

- **overall** baseline is the fastest: int8wo is 2.09x slower, 46% smaller, SQNR 46 dB
- **method** microbench on cpu, 1 thread; 2 rounds of 2 samples

linear, bfloat16 on cpu, 1 thread; 95% intervals, SQNR in dB, MiB of weights

| shape ​|recipe ​|mode ​|ms ​|against the baseline ​|against eager ​|SQNR ​|MiB |
|---|---|---|--:|---|---|--:|--:|
| 2x64x64 ​|baseline ​|eager ​|0.0417 ​|&#45; ​| ​|&#45; ​|0.00781 |

- **note** the weights of 2x64x64 fit in the 32 MiB cache; a real model''s would not

To repeat it:

```
benchtrack run microbench --shapes=2x64x64 --quant=none \
  --compile=false --device=cpu --threads=1 --samples=2 \
  --warmup=1 --rounds=2
```
','1774aba0e91d46c089c83c79562dbbe9');
INSERT INTO "tags" VALUES('mlflow.note.content','### int8wo against baseline: 2.09x slower, 46% smaller, SQNR 46 dB

- **verdict** worse: eager_ms 2.09x slower [1.33, 3.28]
- **overall** baseline is the fastest: int8wo is 2.09x slower, 46% smaller, SQNR 46 dB
- **baseline** baseline (1774aba0)
- **method** microbench on cpu, 1 thread; 2 rounds of 2 samples

linear, bfloat16 on cpu, 1 thread; 95% intervals, SQNR in dB, MiB of weights

| shape ​|recipe ​|mode ​|ms ​|against the baseline ​|against eager ​|SQNR ​|MiB |
|---|---|---|--:|---|---|--:|--:|
| 2x64x64 ​|int8wo ​|eager ​|0.0870 ​|2.09x slower [1.33, 3.28] ​| ​|46.1 ​|0.00421 |

- **note** the weights of 2x64x64 fit in the 32 MiB cache; a real model''s would not

To repeat it:

```
benchtrack run microbench --shapes=2x64x64 --quant=int8wo \
  --compile=false --device=cpu --threads=1 --samples=2 \
  --warmup=1 --rounds=2
```
','3c9b2584cbcd4a9dbc5ec5bc921ccba4');
INSERT INTO "tags" VALUES('mlflow.note.content','### baseline is the fastest: int8wo is 2.09x slower, 46% smaller, SQNR 46 dB

microbench of linear on cpu, 1 thread

| variant ​|speed ​|verdict ​|eager_ms ​|size MiB ​|peak MiB ​|sqnr_db |
|---|---|---|--:|--:|--:|---|
| baseline ​|baseline ​| ​|0.0417 ​|0.00781 ​|0.0176 ​|&#45; |
| int8wo ​|2.09x slower [1.33, 3.28] ​|worse ​|0.0870 ​|0.00421 ​|0.0218 ​|46.1 |

linear, bfloat16 on cpu, 1 thread; 95% intervals, SQNR in dB, MiB of weights

| shape ​|recipe ​|mode ​|ms ​|against the baseline ​|against eager ​|SQNR ​|MiB |
|---|---|---|--:|---|---|--:|--:|
| 2x64x64 ​|baseline ​|eager ​|0.0417 ​|&#45; ​| ​|&#45; ​|0.00781 |
|  ​|int8wo ​|eager ​|0.0870 ​|2.09x slower [1.33, 3.28] ​| ​|46.1 ​|0.00421 |

- **baseline** baseline (1774aba0)
- **candidate** int8wo (3c9b2584)
- **differs** config.quant: none -> int8wo
- **method** 2 rounds, taking turns; 95% intervals, margin 2%
- **note** the weights of 2x64x64 fit in the 32 MiB cache; a real model''s would not

To repeat it:

```
benchtrack run microbench --shapes=2x64x64 --compile=false \
  --device=cpu --threads=1 --rounds=2 --samples=2 --warmup=1
```
','ad1c625e87544d25ae4d78f4b27795bd');
INSERT INTO "tags" VALUES('benchtrack.key','fcd667b0ce1d42abbbdeca22d28be6a4-0','f9df5d10f01643aa992e3417013a4104');
INSERT INTO "tags" VALUES('benchtrack.workload','microbench','f9df5d10f01643aa992e3417013a4104');
INSERT INTO "tags" VALUES('benchtrack.invocation','fcd667b0ce1d42abbbdeca22d28be6a4','f9df5d10f01643aa992e3417013a4104');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/.benchtrack/suites/cc3ad59b17b9b128/1798588092410-053460f9aab44218b9efb9fd0e3e9ff5/microbench-5a3146b929c88773-1.json','f9df5d10f01643aa992e3417013a4104');
INSERT INTO "tags" VALUES('mlflow.user','root','f9df5d10f01643aa992e3417013a4104');
INSERT INTO "tags" VALUES('mlflow.parentRunId','985aacb5ffdb4d06bf2bf56020049510','f9df5d10f01643aa992e3417013a4104');
INSERT INTO "tags" VALUES('benchtrack.suite','053460f9aab44218b9efb9fd0e3e9ff5','f9df5d10f01643aa992e3417013a4104');
INSERT INTO "tags" VALUES('benchtrack.suite_name','nightly','f9df5d10f01643aa992e3417013a4104');
INSERT INTO "tags" VALUES('benchtrack.role','variant','f9df5d10f01643aa992e3417013a4104');
INSERT INTO "tags" VALUES('benchtrack.position','0','f9df5d10f01643aa992e3417013a4104');
INSERT INTO "tags" VALUES('benchtrack.settings','ed744109dcd7904e','f9df5d10f01643aa992e3417013a4104');
INSERT INTO "tags" VALUES('benchtrack.full_name','linear baseline dtype=float32 compile=false device=cpu threads=1','f9df5d10f01643aa992e3417013a4104');
INSERT INTO "tags" VALUES('benchtrack.state','finished','f9df5d10f01643aa992e3417013a4104');
INSERT INTO "tags" VALUES('mlflow.runName','microbench baseline linear dtype=float32 compile=false device=cpu threads=1','f9df5d10f01643aa992e3417013a4104');
INSERT INTO "tags" VALUES('mlflow.note.content','### eager_ms 0.0134

- **method** microbench on cpu, 1 thread; 2 rounds of 2 samples

linear, float32 on cpu, 1 thread; 95% intervals, SQNR in dB, MiB of weights

| shape ​|recipe ​|mode ​|ms ​|against the baseline ​|against eager ​|SQNR ​|MiB |
|---|---|---|--:|---|---|--:|--:|
| 2x64x64 ​|baseline ​|eager ​|0.0134 ​|&#45; ​| ​|&#45; ​|0.0156 |

- **note** the weights of 2x64x64 fit in the 32 MiB cache; a real model''s would not

To repeat it:

```
benchtrack run microbench --shapes=2x64x64 --quant=none \
  --dtype=float32 --compile=false --device=cpu --threads=1 \
  --samples=2 --warmup=1 --rounds=2
```
','f9df5d10f01643aa992e3417013a4104');
INSERT INTO "tags" VALUES('mlflow.note.content','### nightly: 2 benchmarks run

| benchmark ​|variant ​|cases ​|geometric mean ​|against its first |
|---|---|---|---|---|
| microbench ​|baseline ​|1 ok ​|eager_ms 0.0417 ​|&#45; |
|  ​|int8wo ​|1 ok ​|eager_ms 0.0870 ​|2.09x slower [1.33, 3.28] |
| microbench ​|microbench baseline linear dtype=float32 compile=false device=cpu threads=1 ​|1 ok ​|eager_ms 0.0134 ​|&#45; |

To repeat it:

```
benchtrack suite {folder}/nightly.yaml
```
','985aacb5ffdb4d06bf2bf56020049510');
INSERT INTO "tags" VALUES('benchtrack.tag.nightly','1798588101907 nightly','1774aba0e91d46c089c83c79562dbbe9');
INSERT INTO "tags" VALUES('benchtrack.tag.nightly','1798588101907 nightly','3c9b2584cbcd4a9dbc5ec5bc921ccba4');
INSERT INTO "tags" VALUES('benchtrack.tag.nightly','1798588101907 nightly','f9df5d10f01643aa992e3417013a4104');
INSERT INTO "tags" VALUES('benchtrack.baseline','nightly','f9df5d10f01643aa992e3417013a4104');
INSERT INTO "tags" VALUES('benchtrack.baseline','nightly','1774aba0e91d46c089c83c79562dbbe9');
INSERT INTO "tags" VALUES('benchtrack.baseline','nightly','3c9b2584cbcd4a9dbc5ec5bc921ccba4');
INSERT INTO "tags" VALUES('benchtrack.baseline','nightly','ad1c625e87544d25ae4d78f4b27795bd');
INSERT INTO "tags" VALUES('benchtrack.baseline','nightly','985aacb5ffdb4d06bf2bf56020049510');
INSERT INTO "tags" VALUES('benchtrack.key','9ef5dfa5b9c2406dbe9a2cc6162e0cae','d99d4c1f3d4a4587bed3f4d0f5993870');
INSERT INTO "tags" VALUES('benchtrack.role','suite','d99d4c1f3d4a4587bed3f4d0f5993870');
INSERT INTO "tags" VALUES('benchtrack.suite','9ef5dfa5b9c2406dbe9a2cc6162e0cae','d99d4c1f3d4a4587bed3f4d0f5993870');
INSERT INTO "tags" VALUES('benchtrack.suite_name','waiting','d99d4c1f3d4a4587bed3f4d0f5993870');
INSERT INTO "tags" VALUES('mlflow.user','root','d99d4c1f3d4a4587bed3f4d0f5993870');
INSERT INTO "tags" VALUES('benchtrack.state','running','d99d4c1f3d4a4587bed3f4d0f5993870');
INSERT INTO "tags" VALUES('mlflow.runName','waiting','d99d4c1f3d4a4587bed3f4d0f5993870');
INSERT INTO "tags" VALUES('benchtrack.key','1c448e917ed54fa9899ddc7dd7135e53','f86a99cf94594b099cd547eaf4740a26');
INSERT INTO "tags" VALUES('benchtrack.workload','microbench','f86a99cf94594b099cd547eaf4740a26');
INSERT INTO "tags" VALUES('benchtrack.invocation','1c448e917ed54fa9899ddc7dd7135e53','f86a99cf94594b099cd547eaf4740a26');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/.benchtrack/suites/729b0c6551e3dc18/1798588106387-9ef5dfa5b9c2406dbe9a2cc6162e0cae/microbench-28e80523213097f8-1.json','f86a99cf94594b099cd547eaf4740a26');
INSERT INTO "tags" VALUES('mlflow.user','root','f86a99cf94594b099cd547eaf4740a26');
INSERT INTO "tags" VALUES('mlflow.parentRunId','d99d4c1f3d4a4587bed3f4d0f5993870','f86a99cf94594b099cd547eaf4740a26');
INSERT INTO "tags" VALUES('benchtrack.suite','9ef5dfa5b9c2406dbe9a2cc6162e0cae','f86a99cf94594b099cd547eaf4740a26');
INSERT INTO "tags" VALUES('benchtrack.suite_name','waiting','f86a99cf94594b099cd547eaf4740a26');
INSERT INTO "tags" VALUES('benchtrack.role','parent','f86a99cf94594b099cd547eaf4740a26');
INSERT INTO "tags" VALUES('benchtrack.full_name','linear baseline compile=false device=cpu threads=1 and 1 more','f86a99cf94594b099cd547eaf4740a26');
INSERT INTO "tags" VALUES('benchtrack.state','finished','f86a99cf94594b099cd547eaf4740a26');
INSERT INTO "tags" VALUES('mlflow.runName','microbench: baseline, int8wo','f86a99cf94594b099cd547eaf4740a26');
INSERT INTO "tags" VALUES('benchtrack.key','1c448e917ed54fa9899ddc7dd7135e53-0','bd9d3fdd7f494a2db13d4dbe9331aeb0');
INSERT INTO "tags" VALUES('benchtrack.workload','microbench','bd9d3fdd7f494a2db13d4dbe9331aeb0');
INSERT INTO "tags" VALUES('benchtrack.invocation','1c448e917ed54fa9899ddc7dd7135e53','bd9d3fdd7f494a2db13d4dbe9331aeb0');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/.benchtrack/suites/729b0c6551e3dc18/1798588106387-9ef5dfa5b9c2406dbe9a2cc6162e0cae/microbench-28e80523213097f8-1.json','bd9d3fdd7f494a2db13d4dbe9331aeb0');
INSERT INTO "tags" VALUES('mlflow.user','root','bd9d3fdd7f494a2db13d4dbe9331aeb0');
INSERT INTO "tags" VALUES('mlflow.parentRunId','f86a99cf94594b099cd547eaf4740a26','bd9d3fdd7f494a2db13d4dbe9331aeb0');
INSERT INTO "tags" VALUES('benchtrack.suite','9ef5dfa5b9c2406dbe9a2cc6162e0cae','bd9d3fdd7f494a2db13d4dbe9331aeb0');
INSERT INTO "tags" VALUES('benchtrack.suite_name','waiting','bd9d3fdd7f494a2db13d4dbe9331aeb0');
INSERT INTO "tags" VALUES('benchtrack.role','variant','bd9d3fdd7f494a2db13d4dbe9331aeb0');
INSERT INTO "tags" VALUES('benchtrack.position','0','bd9d3fdd7f494a2db13d4dbe9331aeb0');
INSERT INTO "tags" VALUES('benchtrack.settings','93ccfc5b920994ad','bd9d3fdd7f494a2db13d4dbe9331aeb0');
INSERT INTO "tags" VALUES('benchtrack.full_name','linear baseline compile=false device=cpu threads=1','bd9d3fdd7f494a2db13d4dbe9331aeb0');
INSERT INTO "tags" VALUES('benchtrack.state','finished','bd9d3fdd7f494a2db13d4dbe9331aeb0');
INSERT INTO "tags" VALUES('mlflow.runName','baseline','bd9d3fdd7f494a2db13d4dbe9331aeb0');
INSERT INTO "tags" VALUES('benchtrack.key','1c448e917ed54fa9899ddc7dd7135e53-1','3a9267ca6ac94d4c908222eba4e7c21b');
INSERT INTO "tags" VALUES('benchtrack.workload','microbench','3a9267ca6ac94d4c908222eba4e7c21b');
INSERT INTO "tags" VALUES('benchtrack.invocation','1c448e917ed54fa9899ddc7dd7135e53','3a9267ca6ac94d4c908222eba4e7c21b');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/.benchtrack/suites/729b0c6551e3dc18/1798588106387-9ef5dfa5b9c2406dbe9a2cc6162e0cae/microbench-28e80523213097f8-1.json','3a9267ca6ac94d4c908222eba4e7c21b');
INSERT INTO "tags" VALUES('mlflow.user','root','3a9267ca6ac94d4c908222eba4e7c21b');
INSERT INTO "tags" VALUES('mlflow.parentRunId','f86a99cf94594b099cd547eaf4740a26','3a9267ca6ac94d4c908222eba4e7c21b');
INSERT INTO "tags" VALUES('benchtrack.suite','9ef5dfa5b9c2406dbe9a2cc6162e0cae','3a9267ca6ac94d4c908222eba4e7c21b');
INSERT INTO "tags" VALUES('benchtrack.suite_name','waiting','3a9267ca6ac94d4c908222eba4e7c21b');
INSERT INTO "tags" VALUES('benchtrack.role','variant','3a9267ca6ac94d4c908222eba4e7c21b');
INSERT INTO "tags" VALUES('benchtrack.position','1','3a9267ca6ac94d4c908222eba4e7c21b');
INSERT INTO "tags" VALUES('benchtrack.settings','0fd2eaf26a6023f6','3a9267ca6ac94d4c908222eba4e7c21b');
INSERT INTO "tags" VALUES('benchtrack.full_name','linear int8wo compile=false device=cpu threads=1','3a9267ca6ac94d4c908222eba4e7c21b');
INSERT INTO "tags" VALUES('benchtrack.state','finished','3a9267ca6ac94d4c908222eba4e7c21b');
INSERT INTO "tags" VALUES('mlflow.runName','int8wo','3a9267ca6ac94d4c908222eba4e7c21b');
INSERT INTO "tags" VALUES('mlflow.note.content','### baseline is the baseline: eager_ms 0.0359

- **overall** baseline is the fastest: int8wo is 2.23x slower, 46% smaller, SQNR 46 dB
- **method** microbench on cpu, 1 thread; 2 rounds of 2 samples

linear, bfloat16 on cpu, 1 thread; 95% intervals, SQNR in dB, MiB of weights

| shape ​|recipe ​|mode ​|ms ​|against the baseline ​|against eager ​|SQNR ​|MiB |
|---|---|---|--:|---|---|--:|--:|
| 4x64x64 ​|baseline ​|eager ​|0.0359 ​|&#45; ​| ​|&#45; ​|0.00781 |

- **note** the weights of 4x64x64 fit in the 32 MiB cache; a real model''s would not

To repeat it:

```
benchtrack run microbench --shapes=4x64x64 --quant=none \
  --compile=false --device=cpu --threads=1 --samples=2 \
  --warmup=1 --rounds=2
```
','bd9d3fdd7f494a2db13d4dbe9331aeb0');
INSERT INTO "tags" VALUES('mlflow.note.content','### int8wo against baseline: 2.23x slower, 46% smaller, SQNR 46 dB

- **verdict** worse: eager_ms 2.23x slower [1.58, 3.14]
- **overall** baseline is the fastest: int8wo is 2.23x slower, 46% smaller, SQNR 46 dB
- **baseline** baseline (bd9d3fdd)
- **method** microbench on cpu, 1 thread; 2 rounds of 2 samples

linear, bfloat16 on cpu, 1 thread; 95% intervals, SQNR in dB, MiB of weights

| shape ​|recipe ​|mode ​|ms ​|against the baseline ​|against eager ​|SQNR ​|MiB |
|---|---|---|--:|---|---|--:|--:|
| 4x64x64 ​|int8wo ​|eager ​|0.0801 ​|2.23x slower [1.58, 3.14] ​| ​|46.5 ​|0.00421 |

- **note** the weights of 4x64x64 fit in the 32 MiB cache; a real model''s would not

To repeat it:

```
benchtrack run microbench --shapes=4x64x64 --quant=int8wo \
  --compile=false --device=cpu --threads=1 --samples=2 \
  --warmup=1 --rounds=2
```
','3a9267ca6ac94d4c908222eba4e7c21b');
INSERT INTO "tags" VALUES('mlflow.note.content','### baseline is the fastest: int8wo is 2.23x slower, 46% smaller, SQNR 46 dB

microbench of linear on cpu, 1 thread

| variant ​|speed ​|verdict ​|eager_ms ​|size MiB ​|peak MiB ​|sqnr_db |
|---|---|---|--:|--:|--:|---|
| baseline ​|baseline ​| ​|0.0359 ​|0.00781 ​|0.0186 ​|&#45; |
| int8wo ​|2.23x slower [1.58, 3.14] ​|worse ​|0.0801 ​|0.00421 ​|0.0228 ​|46.5 |

linear, bfloat16 on cpu, 1 thread; 95% intervals, SQNR in dB, MiB of weights

| shape ​|recipe ​|mode ​|ms ​|against the baseline ​|against eager ​|SQNR ​|MiB |
|---|---|---|--:|---|---|--:|--:|
| 4x64x64 ​|baseline ​|eager ​|0.0359 ​|&#45; ​| ​|&#45; ​|0.00781 |
|  ​|int8wo ​|eager ​|0.0801 ​|2.23x slower [1.58, 3.14] ​| ​|46.5 ​|0.00421 |

- **baseline** baseline (bd9d3fdd)
- **candidate** int8wo (3a9267ca)
- **differs** config.quant: none -> int8wo
- **method** 2 rounds, taking turns; 95% intervals, margin 2%
- **note** the weights of 4x64x64 fit in the 32 MiB cache; a real model''s would not

To repeat it:

```
benchtrack run microbench --shapes=4x64x64 --compile=false \
  --device=cpu --threads=1 --rounds=2 --samples=2 --warmup=1
```
','f86a99cf94594b099cd547eaf4740a26');
INSERT INTO "tags" VALUES('benchtrack.key','5ac6cd6c46424e8aa1fa3811dec649fe-0','72bdb396d07f4d4685cf2e523a67be40');
INSERT INTO "tags" VALUES('benchtrack.workload','microbench','72bdb396d07f4d4685cf2e523a67be40');
INSERT INTO "tags" VALUES('benchtrack.invocation','5ac6cd6c46424e8aa1fa3811dec649fe','72bdb396d07f4d4685cf2e523a67be40');
INSERT INTO "tags" VALUES('benchtrack.result_file','{folder}/interrupted.json','72bdb396d07f4d4685cf2e523a67be40');
INSERT INTO "tags" VALUES('mlflow.user','root','72bdb396d07f4d4685cf2e523a67be40');
INSERT INTO "tags" VALUES('benchtrack.role','variant','72bdb396d07f4d4685cf2e523a67be40');
INSERT INTO "tags" VALUES('benchtrack.position','0','72bdb396d07f4d4685cf2e523a67be40');
INSERT INTO "tags" VALUES('benchtrack.settings','a60d9086f64c5fab','72bdb396d07f4d4685cf2e523a67be40');
INSERT INTO "tags" VALUES('benchtrack.full_name','linear baseline compile=false device=cpu threads=1','72bdb396d07f4d4685cf2e523a67be40');
INSERT INTO "tags" VALUES('benchtrack.state','running','72bdb396d07f4d4685cf2e523a67be40');
INSERT INTO "tags" VALUES('mlflow.runName','microbench baseline linear compile=false device=cpu threads=1','72bdb396d07f4d4685cf2e523a67be40');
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
CREATE INDEX index_inputs_input_uuid ON inputs (input_uuid);
CREATE INDEX index_inputs_destination_type_destination_id_source_type ON inputs (destination_type, destination_id, source_type);
CREATE INDEX index_params_run_uuid ON params (run_uuid);
CREATE INDEX index_trace_tags_request_id ON trace_tags (request_id);
CREATE INDEX index_trace_request_metadata_request_id ON trace_request_metadata (request_id);
CREATE INDEX index_tags_run_uuid ON tags (run_uuid);
CREATE INDEX index_datasets_experiment_id_dataset_source_type ON datasets (experiment_id, dataset_source_type);
CREATE INDEX index_datasets_dataset_uuid ON datasets (dataset_uuid);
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
CREATE INDEX index_assessments_trace_id_created_timestamp ON assessments (trace_id, created_timestamp);
CREATE INDEX index_assessments_run_id_created_timestamp ON assessments (run_id, created_timestamp);
CREATE INDEX index_assessments_last_updated_timestamp ON assessments (last_updated_timestamp);
CREATE INDEX index_spans_experiment_id_duration ON spans (experiment_id, duration_ns);
CREATE INDEX index_spans_experiment_id_type_status ON spans (experiment_id, type, status);
CREATE INDEX index_spans_experiment_id_status_type ON spans (experiment_id, status, type);
CREATE INDEX index_spans_experiment_id_start_time ON spans (experiment_id, start_time_unix_nano);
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