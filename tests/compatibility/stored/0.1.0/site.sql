CREATE TABLE demo_sessions (
    token_hash text NOT NULL,
    user_id text NOT NULL,
    expires_at bigint NOT NULL
);
CREATE TABLE pairlight_schema (
    version integer NOT NULL
);
CREATE TABLE pairlight_slots (
    slot_id text NOT NULL,
    user_id text NOT NULL,
    revoked integer DEFAULT 0 NOT NULL,
    invitation_digest text,
    invitation_expires_at bigint,
    pending_device_id text,
    pending_public_key text,
    pending_fingerprint text,
    device_id text,
    public_key text,
    fingerprint text,
    attempts integer DEFAULT 0 NOT NULL,
    failures integer DEFAULT 0 NOT NULL,
    enrolled_at bigint,
    last_login_at bigint
);
CREATE TABLE pairlight_spent_nonces (
    nonce text NOT NULL,
    keep_until bigint NOT NULL
);
CREATE TABLE result_platforms (
    id bigint NOT NULL,
    lookup text NOT NULL,
    device text,
    browser text NOT NULL,
    os text
);
ALTER TABLE result_platforms ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME result_platforms_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE result_runs (
    digest text NOT NULL,
    platform_id bigint NOT NULL,
    result text NOT NULL
);
CREATE TABLE result_schema (
    version integer NOT NULL
);
CREATE TABLE result_series (
    id bigint NOT NULL,
    curve text NOT NULL,
    operation text NOT NULL,
    platform_id bigint NOT NULL,
    library text NOT NULL,
    version text NOT NULL,
    runs integer NOT NULL,
    flagged integer NOT NULL
);
ALTER TABLE result_series ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME result_series_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE result_timings (
    series_id bigint NOT NULL,
    ms double precision NOT NULL
);
INSERT INTO demo_sessions VALUES ('65e7f8e184a38885e794f331b6bd86804256e93b4447484ad555b8624c59f3d0', 'zoë@example.com', 1798239207979);
INSERT INTO pairlight_schema VALUES (1);
INSERT INTO pairlight_slots VALUES ('c6f152af79cab5bf1290290ea90f782a', 'slipped', 0, NULL, NULL, NULL, NULL, NULL, 'c6f152af79cab5bf1290290ea90f782a8c3aa3de57d3f7efa5fd0f07f601fe09', '706c260101a101fc229d9fe0cc33b84ff5a668fb6f079ba62bc7911a24af04ca938fb4cb648b94b809deff9edda74ab850767b921006f6098e14ca373fb6aeb77a50d0126a7038c9db4399d2c1c6079cc16f76403ce8c51337f169601d8abe9076df25ca10b356e34f', '8dba3b8b4fb7171ae4e653613df71bd5714ec215bde6b6ecce43fbca1aa9c35c', 1, 1, 1798196007891, NULL);
INSERT INTO pairlight_slots VALUES ('47dc3650842ed0ebb283d6b3ceb6c6b5', 'locked', 0, NULL, NULL, NULL, NULL, NULL, '47dc3650842ed0ebb283d6b3ceb6c6b554028c77f5268cb31b298600fc82f2a4', '706c260101b0e52025cbbb10a014d19691499f127e2bd180550b3154d03c535151b7dd5b8bc4bfcb46ff895acf35541e94f4af9566179c4b2bab95d7bb1622f65195faf25562b218510926f9dfd1a55dc9f2f29c906b0c1772a77fe20f6600535a31226a826a3f8225', '8dba3b8b4fb7171ae4e653613df71bd5714ec215bde6b6ecce43fbca1aa9c35c', 3, 3, 1798196007917, NULL);
INSERT INTO pairlight_slots VALUES ('2752b7bd196e295e145e6d9d7990c9aa', 'revoked', 1, NULL, NULL, NULL, NULL, NULL, '2752b7bd196e295e145e6d9d7990c9aa9aa8d597395a9e2344d4974c4e9f44b7', '706c26010189aef0d3ffa2d0996b2f1f2722f0b13785e8a0af01e10894728d7283e51171eb8b23225efff3b3ea694fb686afb4fe6d19653d756c4e2ee07cbce2cb8525f57a4e9c9f8c1b0f47874eef9a9aafd61999b7c76f54b52bc008eeda9033b0c09d1299105e17', '8dba3b8b4fb7171ae4e653613df71bd5714ec215bde6b6ecce43fbca1aa9c35c', 0, 0, 1798196007966, NULL);
INSERT INTO pairlight_slots VALUES ('52f6a05363a73628c9b076ca3324bccb', 'zoë@example.com', 0, NULL, NULL, NULL, NULL, NULL, '52f6a05363a73628c9b076ca3324bccbab5a8a0ac0dc937b1012ddfb41cec368', '706c26010180661102ba5619e961f10afa4c8a7e64ff7879ad41604e9cd2b76cb970e255151176df0c9455932f1d093489ab8fd2a10014c4703646035cb63fc67c93370fcaba60750ed5efafbb555b206c3e663f03d5fd215afc1c1880087f511025af261dd3e9e37b', '8dba3b8b4fb7171ae4e653613df71bd5714ec215bde6b6ecce43fbca1aa9c35c', 0, 0, 1798196007879, 1798196007977);
INSERT INTO pairlight_slots VALUES ('57490cf48be8cd342aa9d6bf16ef89fb', 'invited', 0, 'b6ef5ce1e8b2c82f01fa894120303b0e728d5c1d04a7d5ef6df31437c2ad7e9b', 1798199607995, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL);
INSERT INTO pairlight_spent_nonces VALUES ('01a2acd768806672505866d3e967b118aed7cd4a21203024155b64fd11fd6fbc', 1798196727872);
INSERT INTO pairlight_spent_nonces VALUES ('01a2acd7688ceab62fba8c10dd95b0815f8716fe37b3de007da03da1814e34ef', 1798196727884);
INSERT INTO pairlight_spent_nonces VALUES ('01a2acd7689522fb99cabc531a9c4897354f269584b81a463416b6a89578b586', 1798196727893);
INSERT INTO pairlight_spent_nonces VALUES ('01a2acd768a44484e8759ae63656852264f3a41cd40c9b3ea94adcd6667d5ba8', 1798196727908);
INSERT INTO pairlight_spent_nonces VALUES ('01a2acd768b0053065b02ddc4322de4494906b483f6fdd2943fa8e81c07bfdd9', 1798196727920);
INSERT INTO pairlight_spent_nonces VALUES ('01a2acd768bceab359581811b4ca7e5518b6ca9c46b988a4f120650af9f95541', 1798196727932);
INSERT INTO pairlight_spent_nonces VALUES ('01a2acd768c8fb2b91b3f281f6ca718766d6cd77d74c4f8d2a8f954a9e47d20e', 1798196727944);
INSERT INTO pairlight_spent_nonces VALUES ('01a2acd768d6595cdaaf861986a6695a32daabfb5cc019988adb77cb32a6cf3b', 1798196727958);
INSERT INTO pairlight_spent_nonces VALUES ('01a2acd768e200c7409e6a564575085607db0195c3956ca426398f37ecd534c1', 1798196727970);
INSERT INTO result_platforms OVERRIDING SYSTEM VALUE VALUES (1, 'amd epyc, 2 cores
chromium
linux', 'AMD EPYC, 2 cores', 'Chromium', 'Linux');
INSERT INTO result_runs VALUES ('HA8zUw5HLY1lHg84YkMp_822DmRio3-tLcW96HyNCiU', 1, '{"format":"pairlight-benchmark","version":1,"date":"2026-12-25","environment":{"browser":"Chromium","browserVersion":"156.0.8078.159","os":"Linux","cores":2,"wasmFeatures":["wasm","simd","relaxed-simd","bulk-memory"],"device":"AMD EPYC, 2 cores"},"flags":[],"curves":[{"curve":"bls12-381","rounds":15,"libraries":[{"name":"pairlight (wasm)","version":"0.1.0","startUpMs":58.1,"error":null},{"name":"pairlight (js)","version":"0.1.0","startUpMs":52.6,"error":null},{"name":"mcl-wasm","version":"2.4.1","startUpMs":133,"error":null},{"name":"@noble/curves","version":"2.5.1","startUpMs":39.8,"error":null}],"timings":[{"operation":"pairing","library":"pairlight (wasm)","medianMs":1.787,"intervalMs":[1.706,1.894]},{"operation":"pairing","library":"pairlight (js)","medianMs":3.4,"intervalMs":[3.275,3.825]},{"operation":"pairing","library":"mcl-wasm","medianMs":4.05,"intervalMs":[3.588,4.088]},{"operation":"pairing","library":"@noble/curves","medianMs":6.6,"intervalMs":[6.15,7.525]},{"operation":"pairing-check","library":"pairlight (wasm)","medianMs":2.625,"intervalMs":[2.475,2.842]},{"operation":"pairing-check","library":"pairlight (js)","medianMs":4.95,"intervalMs":[4.733,5.717]},{"operation":"pairing-check","library":"mcl-wasm","medianMs":5.28,"intervalMs":[5.1,6.1]},{"operation":"pairing-check","library":"@noble/curves","medianMs":8.9,"intervalMs":[8.3,10.3]},{"operation":"ibs-sign","library":"pairlight (wasm)","medianMs":1.08,"intervalMs":[1,1.104]},{"operation":"ibs-sign","library":"pairlight (js)","medianMs":2.227,"intervalMs":[2.127,2.473]},{"operation":"ibs-verify","library":"pairlight (wasm)","medianMs":3.8,"intervalMs":[3.6,4.188]},{"operation":"ibs-verify","library":"pairlight (js)","medianMs":7.8,"intervalMs":[7.45,8.1]},{"operation":"mpin-prove","library":"pairlight (wasm)","medianMs":1.415,"intervalMs":[1.4,1.441]},{"operation":"mpin-prove","library":"pairlight (js)","medianMs":3.21,"intervalMs":[3.14,3.31]},{"operation":"mpin-verify","library":"pairlight (wasm)","medianMs":5,"intervalMs":[4.967,5.033]},{"operation":"mpin-verify","library":"pairlight (js)","medianMs":9.567,"intervalMs":[9.533,9.667]}],"failures":[]}]}');
INSERT INTO result_schema VALUES (1);
INSERT INTO result_series OVERRIDING SYSTEM VALUE VALUES (1, 'bls12-381', 'pairing', 1, 'pairlight (wasm)', '0.1.0', 1, 0);
INSERT INTO result_series OVERRIDING SYSTEM VALUE VALUES (2, 'bls12-381', 'pairing-check', 1, 'pairlight (wasm)', '0.1.0', 1, 0);
INSERT INTO result_series OVERRIDING SYSTEM VALUE VALUES (3, 'bls12-381', 'ibs-sign', 1, 'pairlight (wasm)', '0.1.0', 1, 0);
INSERT INTO result_series OVERRIDING SYSTEM VALUE VALUES (4, 'bls12-381', 'ibs-verify', 1, 'pairlight (wasm)', '0.1.0', 1, 0);
INSERT INTO result_series OVERRIDING SYSTEM VALUE VALUES (5, 'bls12-381', 'mpin-prove', 1, 'pairlight (wasm)', '0.1.0', 1, 0);
INSERT INTO result_series OVERRIDING SYSTEM VALUE VALUES (6, 'bls12-381', 'mpin-verify', 1, 'pairlight (wasm)', '0.1.0', 1, 0);
INSERT INTO result_series OVERRIDING SYSTEM VALUE VALUES (7, 'bls12-381', 'pairing', 1, 'pairlight (js)', '0.1.0', 1, 0);
INSERT INTO result_series OVERRIDING SYSTEM VALUE VALUES (8, 'bls12-381', 'pairing-check', 1, 'pairlight (js)', '0.1.0', 1, 0);
INSERT INTO result_series OVERRIDING SYSTEM VALUE VALUES (9, 'bls12-381', 'ibs-sign', 1, 'pairlight (js)', '0.1.0', 1, 0);
INSERT INTO result_series OVERRIDING SYSTEM VALUE VALUES (10, 'bls12-381', 'ibs-verify', 1, 'pairlight (js)', '0.1.0', 1, 0);
INSERT INTO result_series OVERRIDING SYSTEM VALUE VALUES (11, 'bls12-381', 'mpin-prove', 1, 'pairlight (js)', '0.1.0', 1, 0);
INSERT INTO result_series OVERRIDING SYSTEM VALUE VALUES (12, 'bls12-381', 'mpin-verify', 1, 'pairlight (js)', '0.1.0', 1, 0);
INSERT INTO result_series OVERRIDING SYSTEM VALUE VALUES (13, 'bls12-381', 'pairing', 1, 'mcl-wasm', '2.4.1', 1, 0);
INSERT INTO result_series OVERRIDING SYSTEM VALUE VALUES (14, 'bls12-381', 'pairing-check', 1, 'mcl-wasm', '2.4.1', 1, 0);
INSERT INTO result_series OVERRIDING SYSTEM VALUE VALUES (15, 'bls12-381', 'pairing', 1, '@noble/curves', '2.5.1', 1, 0);
INSERT INTO result_series OVERRIDING SYSTEM VALUE VALUES (16, 'bls12-381', 'pairing-check', 1, '@noble/curves', '2.5.1', 1, 0);
INSERT INTO result_timings VALUES (1, 1.787);
INSERT INTO result_timings VALUES (2, 2.625);
INSERT INTO result_timings VALUES (3, 1.08);
INSERT INTO result_timings VALUES (4, 3.8);
INSERT INTO result_timings VALUES (5, 1.415);
INSERT INTO result_timings VALUES (6, 5);
INSERT INTO result_timings VALUES (7, 3.4);
INSERT INTO result_timings VALUES (8, 4.95);
INSERT INTO result_timings VALUES (9, 2.227);
INSERT INTO result_timings VALUES (10, 7.8);
INSERT INTO result_timings VALUES (11, 3.21);
INSERT INTO result_timings VALUES (12, 9.567);
INSERT INTO result_timings VALUES (13, 4.05);
INSERT INTO result_timings VALUES (14, 5.28);
INSERT INTO result_timings VALUES (15, 6.6);
INSERT INTO result_timings VALUES (16, 8.9);
SELECT pg_catalog.setval('result_platforms_id_seq', 1, true);
SELECT pg_catalog.setval('result_series_id_seq', 16, true);
ALTER TABLE ONLY demo_sessions
    ADD CONSTRAINT demo_sessions_pkey PRIMARY KEY (token_hash);
ALTER TABLE ONLY pairlight_schema
    ADD CONSTRAINT pairlight_schema_pkey PRIMARY KEY (version);
ALTER TABLE ONLY pairlight_slots
    ADD CONSTRAINT pairlight_slots_invitation_digest_key UNIQUE (invitation_digest);
ALTER TABLE ONLY pairlight_slots
    ADD CONSTRAINT pairlight_slots_pkey PRIMARY KEY (slot_id);
ALTER TABLE ONLY pairlight_spent_nonces
    ADD CONSTRAINT pairlight_spent_nonces_pkey PRIMARY KEY (nonce);
ALTER TABLE ONLY result_platforms
    ADD CONSTRAINT result_platforms_lookup_key UNIQUE (lookup);
ALTER TABLE ONLY result_platforms
    ADD CONSTRAINT result_platforms_pkey PRIMARY KEY (id);
ALTER TABLE ONLY result_runs
    ADD CONSTRAINT result_runs_pkey PRIMARY KEY (digest);
ALTER TABLE ONLY result_schema
    ADD CONSTRAINT result_schema_pkey PRIMARY KEY (version);
ALTER TABLE ONLY result_series
    ADD CONSTRAINT result_series_curve_operation_platform_id_library_version_key UNIQUE (curve, operation, platform_id, library, version);
ALTER TABLE ONLY result_series
    ADD CONSTRAINT result_series_pkey PRIMARY KEY (id);
CREATE INDEX pairlight_slots_by_expiry ON pairlight_slots USING btree (invitation_expires_at) WHERE (invitation_expires_at IS NOT NULL);
CREATE INDEX pairlight_slots_by_user ON pairlight_slots USING btree (user_id);
CREATE INDEX result_timings_sorted ON result_timings USING btree (series_id, ms);
ALTER TABLE ONLY result_runs
    ADD CONSTRAINT result_runs_platform_id_fkey FOREIGN KEY (platform_id) REFERENCES result_platforms(id) ON DELETE CASCADE;
ALTER TABLE ONLY result_series
    ADD CONSTRAINT result_series_platform_id_fkey FOREIGN KEY (platform_id) REFERENCES result_platforms(id) ON DELETE CASCADE;
ALTER TABLE ONLY result_timings
    ADD CONSTRAINT result_timings_series_id_fkey FOREIGN KEY (series_id) REFERENCES result_series(id) ON DELETE CASCADE;
