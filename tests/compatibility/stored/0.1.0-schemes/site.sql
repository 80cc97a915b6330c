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
INSERT INTO demo_sessions VALUES ('e090bf023419533b6583d7329b8913e732ab9e507ff97b0053b566f4208c321a', 'zoë@example.com', 1798253364113);
INSERT INTO pairlight_schema VALUES (1);
INSERT INTO pairlight_slots VALUES ('179ad82a727d861928a5849b14294f77', 'slipped', 0, NULL, NULL, NULL, NULL, NULL, '179ad82a727d861928a5849b14294f77ff9416d6dfeed3f28b43c251832ad00c', '706c26010198bde1207bd7fed6c45b24d00f8e185ffbb5f2b804da4e18f2d89125c8f097224b0252863e03b010b35baf044a758549112a1b09a3c6681ac6b04474152283132f8574ce2e4cf6b42e2e10f2c799fc9eafe0816b67a5b0a1fa9fbf08b786002d9897725a', '8dba3b8b4fb7171ae4e653613df71bd5714ec215bde6b6ecce43fbca1aa9c35c', 1, 1, 1798210163847, NULL);
INSERT INTO pairlight_slots VALUES ('42581d7f8e5b8d778d1f537c87681fa4', 'locked', 0, NULL, NULL, NULL, NULL, NULL, '42581d7f8e5b8d778d1f537c87681fa4338b9a5496d961730bbdac16ad1256ae', '706c260101abc84068eed522174a0b4d97a8f08224f8e287e58dfaa223bff71641f88d97b8192eef0e72439d5eaa8e323403e8246f18dd299ddbcbd8963b3c5ead8206602e7f69a0854e9cbd7e0dd88cc0470ec3ce3e4bbd6c3ed5f5b61830c198067d62c9a90bff11', '8dba3b8b4fb7171ae4e653613df71bd5714ec215bde6b6ecce43fbca1aa9c35c', 3, 3, 1798210163916, NULL);
INSERT INTO pairlight_slots VALUES ('1e0f84f168d5a68f50c23df42e55fb28', 'revoked', 1, NULL, NULL, NULL, NULL, NULL, '1e0f84f168d5a68f50c23df42e55fb281559f527a0105b863ab285f79ae17b2b', '706c26010196debd6cc3523ffc9e5a07b1ea1d6d6535d0902b6922af17ab9b4415ca584efeb89723eb72404d88c713da5192ce5e06086ad0396f159079b8fad9ec4cddff8c4fac089dbab312a0bb6e71ecf11805619d9376e53261ef0744e3bbe25687defef29461bc', '8dba3b8b4fb7171ae4e653613df71bd5714ec215bde6b6ecce43fbca1aa9c35c', 0, 0, 1798210164073, NULL);
INSERT INTO pairlight_slots VALUES ('8c104b23e3119d6a0dbf19b825ab41e4', 'zoë@example.com', 0, NULL, NULL, NULL, NULL, NULL, '8c104b23e3119d6a0dbf19b825ab41e4d44ac97bf3fe569d26ab46632f8870c0', '706c26010193e7d621142ec8b707bda858d27b06f09868888f0a38e714e2429634a10ec1516d6585e4603648343fbf1ee63ff3b6fb086be32318358a7980ec558eeb6a70b882c1287a0606f865732662c6d40ba203d3ec16653cc60615742d0824481c11d752e31562', '8dba3b8b4fb7171ae4e653613df71bd5714ec215bde6b6ecce43fbca1aa9c35c', 0, 0, 1798210163812, 1798210164104);
INSERT INTO pairlight_slots VALUES ('9e1636f7b7955db788113140343feeb1', 'invited', 0, '1352c972cc4c1bf616fae1b555fcad26d092e40cfe90782e918351bd7e772859', 1798213764165, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL);
INSERT INTO pairlight_spent_nonces VALUES ('01a2adaf690a64a485bafccaef5a546a3a63716cdaa7e3a2f62f57669e098893', 1798210883786);
INSERT INTO pairlight_spent_nonces VALUES ('01a2adaf69346f29f29bf2c4336e1a1a4bc2e7badd3469bd1c5a075e6950b38c', 1798210883828);
INSERT INTO pairlight_spent_nonces VALUES ('01a2adaf694d2d36fcd5432f9db9c702c3194d3d1d1e9d67d759324db7ecc40f', 1798210883853);
INSERT INTO pairlight_spent_nonces VALUES ('01a2adaf6974bba02d2491fffea0c5db7ba900d810fb6754007e7206eb82e8c7', 1798210883892);
INSERT INTO pairlight_spent_nonces VALUES ('01a2adaf6995fa9e422cd8d9fbf0ae9dedd38ea972ef25f1aeea5b4a98205c9a', 1798210883925);
INSERT INTO pairlight_spent_nonces VALUES ('01a2adaf69b23a2f41ea7a3caaad5c6bfd65a716b66bb9071142db59d7890287', 1798210883954);
INSERT INTO pairlight_spent_nonces VALUES ('01a2adaf69d5d597ac84b2399d76213b46535140593e9914a087798ba9a1d1a8', 1798210883989);
INSERT INTO pairlight_spent_nonces VALUES ('01a2adaf6a08ac808f33bef511a1a6ea57f711ec73deb647fcd85ee9f3b6478a', 1798210884040);
INSERT INTO pairlight_spent_nonces VALUES ('01a2adaf6a38e9380d64dc4a9bad5c49a6105acbd213acfa700579c3edec9c81', 1798210884088);
INSERT INTO result_platforms OVERRIDING SYSTEM VALUE VALUES (1, 'amd epyc, 2 cores
chromium
linux', 'AMD EPYC, 2 cores', 'Chromium', 'Linux');
INSERT INTO result_runs VALUES ('Twfl7WRNkQ35B0Gu9q4OZpvHud9X_P2fLyVBUs9hcnc', 1, '{"format":"pairlight-benchmark","version":1,"date":"2026-12-25","environment":{"browser":"Chromium","browserVersion":"156.0.8078.159","os":"Linux","cores":2,"wasmFeatures":["wasm","simd","relaxed-simd","bulk-memory"],"device":"AMD EPYC, 2 cores"},"flags":[],"curves":[{"curve":"bls12-381","rounds":14,"libraries":[{"name":"pairlight (wasm)","version":"0.1.0","startUpMs":46.7,"error":null},{"name":"pairlight (js)","version":"0.1.0","startUpMs":38.2,"error":null},{"name":"mcl-wasm","version":"2.4.1","startUpMs":136.6,"error":null},{"name":"@noble/curves","version":"2.5.1","startUpMs":27,"error":null}],"timings":[{"operation":"pairing","library":"pairlight (wasm)","medianMs":1.033,"intervalMs":[1.022,1.041]},{"operation":"pairing","library":"pairlight (js)","medianMs":3.85,"intervalMs":[3.814,3.9]},{"operation":"pairing","library":"mcl-wasm","medianMs":4.05,"intervalMs":[4.029,4.071]},{"operation":"pairing","library":"@noble/curves","medianMs":7.012,"intervalMs":[6.925,7.125]},{"operation":"pairing-check","library":"pairlight (wasm)","medianMs":1.377,"intervalMs":[1.365,1.41]},{"operation":"pairing-check","library":"pairlight (js)","medianMs":5.183,"intervalMs":[5.067,5.483]},{"operation":"pairing-check","library":"mcl-wasm","medianMs":5.542,"intervalMs":[5.467,5.667]},{"operation":"pairing-check","library":"@noble/curves","medianMs":8.962,"intervalMs":[8.75,9.775]},{"operation":"ibs-sign","library":"pairlight (wasm)","medianMs":0.7184,"intervalMs":[0.7105,0.7763]},{"operation":"ibs-sign","library":"pairlight (js)","medianMs":2.509,"intervalMs":[2.491,2.564]},{"operation":"ibs-verify","library":"pairlight (wasm)","medianMs":2.223,"intervalMs":[2.208,2.362]},{"operation":"ibs-verify","library":"pairlight (js)","medianMs":8.2,"intervalMs":[8.033,9.6]},{"operation":"mpin-prove","library":"pairlight (wasm)","medianMs":1.505,"intervalMs":[1.463,1.521]},{"operation":"mpin-prove","library":"pairlight (js)","medianMs":4.529,"intervalMs":[4.443,4.629]},{"operation":"mpin-verify","library":"pairlight (wasm)","medianMs":2.525,"intervalMs":[2.5,2.542]},{"operation":"mpin-verify","library":"pairlight (js)","medianMs":9.25,"intervalMs":[9.1,9.35]}],"failures":[]}]}');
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
INSERT INTO result_timings VALUES (1, 1.033);
INSERT INTO result_timings VALUES (2, 1.377);
INSERT INTO result_timings VALUES (3, 0.7184);
INSERT INTO result_timings VALUES (4, 2.223);
INSERT INTO result_timings VALUES (5, 1.505);
INSERT INTO result_timings VALUES (6, 2.525);
INSERT INTO result_timings VALUES (7, 3.85);
INSERT INTO result_timings VALUES (8, 5.183);
INSERT INTO result_timings VALUES (9, 2.509);
INSERT INTO result_timings VALUES (10, 8.2);
INSERT INTO result_timings VALUES (11, 4.529);
INSERT INTO result_timings VALUES (12, 9.25);
INSERT INTO result_timings VALUES (13, 4.05);
INSERT INTO result_timings VALUES (14, 5.542);
INSERT INTO result_timings VALUES (15, 7.012);
INSERT INTO result_timings VALUES (16, 8.962);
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
