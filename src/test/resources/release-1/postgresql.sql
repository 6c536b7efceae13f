SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.counterfoil_approval (
    counter_id bigint NOT NULL,
    entry_no bigint NOT NULL,
    hash character varying(64) NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.counterfoil_book (
    id integer NOT NULL,
    schema_version integer NOT NULL,
    book_id character varying(64) NOT NULL COLLATE pg_catalog."C",
    status character varying(16) NOT NULL COLLATE pg_catalog."C",
    moved_to character varying(1000) COLLATE pg_catalog."C",
    turn bigint NOT NULL
);
CREATE TABLE public.counterfoil_counter (
    id bigint NOT NULL,
    name character varying(64) NOT NULL COLLATE pg_catalog."C",
    name_key character varying(150) NOT NULL COLLATE pg_catalog."C",
    settings character varying(8000) COLLATE pg_catalog."C",
    turn bigint NOT NULL,
    head bigint NOT NULL,
    hash character varying(64) COLLATE pg_catalog."C",
    period character varying(16) COLLATE pg_catalog."C",
    next_value bigint NOT NULL,
    state character varying(2000) COLLATE pg_catalog."C",
    seal character varying(64) COLLATE pg_catalog."C"
);
CREATE TABLE public.counterfoil_entry (
    counter_id bigint NOT NULL,
    entry_no bigint NOT NULL,
    kind character varying(16) NOT NULL COLLATE pg_catalog."C",
    period character varying(16) COLLATE pg_catalog."C",
    series integer NOT NULL,
    number_value bigint,
    number_text character varying(200) COLLATE pg_catalog."C",
    doc_date character varying(16) COLLATE pg_catalog."C",
    reference character varying(200) COLLATE pg_catalog."C",
    reason character varying(500) COLLATE pg_catalog."C",
    actor character varying(128) NOT NULL COLLATE pg_catalog."C",
    login character varying(128) COLLATE pg_catalog."C",
    recorded_at character varying(32) NOT NULL COLLATE pg_catalog."C",
    request_key character varying(128) COLLATE pg_catalog."C",
    about bigint NOT NULL,
    detail text,
    hash character varying(64) NOT NULL COLLATE pg_catalog."C",
    withdrawn_by bigint NOT NULL,
    search_text character varying(2000) COLLATE pg_catalog."C",
    number_slot character varying(216) NOT NULL COLLATE pg_catalog."C",
    request_slot character varying(144) NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.counterfoil_period (
    counter_id bigint NOT NULL,
    period character varying(16) NOT NULL COLLATE pg_catalog."C",
    series integer NOT NULL,
    next_value bigint NOT NULL,
    state character varying(2000) COLLATE pg_catalog."C"
);
CREATE TABLE public.counterfoil_span (
    counter_id bigint NOT NULL,
    period character varying(16) NOT NULL COLLATE pg_catalog."C",
    series integer NOT NULL,
    from_value bigint NOT NULL,
    to_value bigint NOT NULL,
    kind character varying(16) NOT NULL COLLATE pg_catalog."C",
    entry_no bigint NOT NULL
);
CREATE TABLE public.nextids (
    tablename character varying(40) NOT NULL,
    nextid integer
);
CREATE TABLE public.orders (
    id integer NOT NULL
);
INSERT INTO public.counterfoil_approval VALUES (2377686484142083, 1, 'd57ecbd9cadf5f2d4ed282daf91f4c60c0883ab02f22971b42921c917d07624f');
INSERT INTO public.counterfoil_approval VALUES (2377686484142083, 3, 'bc8747d53813abc2dcb3cee4b6d2dd617ba3685796b4233de370f87684ad12b6');
INSERT INTO public.counterfoil_approval VALUES (2377686484142083, 4, 'f8f20902fa1bb4b2344620f301246cd388d6cc2d279f8df899121b103e97bf1f');
INSERT INTO public.counterfoil_approval VALUES (2377686484142083, 5, '2a32b05a284a675ac5151855f3309ea140de8a39f92ec836ff4071d3ab25f37f');
INSERT INTO public.counterfoil_approval VALUES (2377686484142083, 6, '510007bd12d850e62c778774fd86473c7edba97a0934302cc3852556bcff37a7');
INSERT INTO public.counterfoil_approval VALUES (2377686484142083, 15, 'f06409f62201ca670ae165bc0d2aab8fec14318c6e78f70b5f1968553f9451aa');
INSERT INTO public.counterfoil_approval VALUES (2377686484142083, 20, '533f67e480ca208effa56834169f13d868dbe9f6ffb0c8bf0ff32674c47a047e');
INSERT INTO public.counterfoil_approval VALUES (2377686484142083, 21, '189e9d2566861522ced6152485904779ecdab731f27805a8892758e5cd02e9dc');
INSERT INTO public.counterfoil_approval VALUES (2377686484142083, 22, '610a2e9cc87c529f3e0421edde8ef53947e0f87e0f29da07f434d484a4c6062a');
INSERT INTO public.counterfoil_approval VALUES (2377686484142083, 23, '14bcc90aab71e5cc10e0a15c96459add77a8f0f6b7a332bb71d46f5eeada197f');
INSERT INTO public.counterfoil_approval VALUES (2377686484142083, 24, 'bb8d03c06d76ebbfb428a42528ddcd5738b3fe9a44c324bbd8dc67a3716f9b39');
INSERT INTO public.counterfoil_approval VALUES (2208704709234620, 1, '9b78bd73388785db71d3142de58a5a891e38d7c4894862f1474d87ad53bc4380');
INSERT INTO public.counterfoil_approval VALUES (2208704709234620, 2, 'dc167c321c405dd2559439a96d9600613c4ffb9a0de8c8d34dcde0f227e4de39');
INSERT INTO public.counterfoil_approval VALUES (2208704709234620, 7, 'f727fa55460e131ddcccd53df36df1088ed39a6686e0edf4932c1b1ce9ed015f');
INSERT INTO public.counterfoil_approval VALUES (297912832339276, 1, '7c4c55d4b0d0bba40029e8f16d96576c3c7448e747eb8518c02cf583a0916a51');
INSERT INTO public.counterfoil_approval VALUES (3171541112450032, 3, 'c2d91946c7e423e344e00cdbc3e20008b9b4bf13741375040ddaf92400356cfc');
INSERT INTO public.counterfoil_approval VALUES (297912832339276, 4, 'f65836f6a7bfbfbca1df8c433e4e83ccb9236641207374380e54002f833e5510');
INSERT INTO public.counterfoil_approval VALUES (297912832339276, 5, 'b87fbf03b8030a62ac84096cf466a46d798ae92b65d04f36b324e0c27d93a552');
INSERT INTO public.counterfoil_approval VALUES (2850894039261299, 1, '74bbee0982737eb58d56ce4a3e028d69804ee6be5ec4be1bbf186ee39e3f046a');
INSERT INTO public.counterfoil_approval VALUES (2850894039261299, 5, 'd2a9acef4f266bc74ced3199605a4e60191bb42a0de36c4a2599be65d18fb2e6');
INSERT INTO public.counterfoil_book VALUES (1, 1, 'my42vxmz-00000054-d5fe184926f98be3', 'LIVE', NULL, 9);
INSERT INTO public.counterfoil_counter VALUES (3171541112450032, 'Tickets', 'TICKETS', 'name=Tickets
pattern={N}
restart=never
fiscal-start=1
zone=Etc/UTC
start=1
step=1
days-ahead=31
feeds=orders.id
since.1={N}', 3, 3, 'c2d91946c7e423e344e00cdbc3e20008b9b4bf13741375040ddaf92400356cfc', 'all', 2, 'at=1709285400000
latest=1
newest=all
since=2
begin=1
highest=1
first-value=1
first=1
last-value=1
last=1
last-date=2024-03-01
last-entry=2', 'e536a9f7e8e4a014ba5cf933adaa748e8e07d5063128564964e7cd9d6471bf1a');
INSERT INTO public.counterfoil_counter VALUES (297912832339276, 'Credits', 'CREDITS', 'name=Credits
pattern=CR-{N}
restart=never
fiscal-start=1
zone=UTC
start=1
step=1
days-ahead=31
since.1=CN-{N}
since.5=CR-{N}', 7, 5, 'b87fbf03b8030a62ac84096cf466a46d798ae92b65d04f36b324e0c27d93a552', 'all', 1, 'at=1709285400000
latest=CN-12
earliest=all
revision=5
newest=all
periods=406078b283578e2c144e600eda3d9a19
series=1
since=5
begin=1
highest=-1
first-value=-1
last-value=-1', '81a21347f6a3fc5ccf47591636361bfaa3e61b7e4ead545484e258da001bca10');
INSERT INTO public.counterfoil_counter VALUES (2850894039261299, 'Orders', 'ORDERS', 'name=Orders
pattern=O-{N}
restart=never
fiscal-start=1
zone=UTC
start=1
step=1
days-ahead=31
link-table=nextids
link-key-column=tablename
link-key=orders
link-value-column=nextid
link-holds=last
since.1=O-{N}', 4, 5, 'd2a9acef4f266bc74ced3199605a4e60191bb42a0de36c4a2599be65d18fb2e6', 'all', 107, 'at=1709285400000
latest=O-106
earliest=all
recovery=d2a9acef4f266bc7
revision=3
newest=all
since=1
begin=101
continued=true
highest=106
first-value=106
first=O-106
last-value=106
last=O-106
last-date=2024-03-01
last-entry=3
ELSEWHERE=5', '3c5dd2ee8137870d48142b6c80ed46ebde8c47511ce0c64409df3f53e459dee1');
INSERT INTO public.counterfoil_counter VALUES (2377686484142083, 'Invoices', 'INVOICES', 'name=Invoices
pattern=INV-{YYYY}-{N:4}
restart=yearly
fiscal-start=1
zone=Europe/Berlin
start=1
step=1
warn-at=9000
max-length=20
days-ahead=31
since.1=INV-{YYYY}-{N:4}', 33, 24, 'bb8d03c06d76ebbfb428a42528ddcd5738b3fe9a44c324bbd8dc67a3716f9b39', '2023', 2, 'at=1709285400000
latest=INV-2024-0008
recovery=f8f20902fa1bb4b2
revision=22
newest=2024
periods=fe9d31e88d55497aa59023c7910d100e
since=11
begin=1
highest=1
first-value=1
first=INV-2023-0001
last-value=1
last=INV-2023-0001
last-date=2023-03-01
last-entry=11
closed=true', '8fb3118a9be98c12761237319958c45932de92d58bbeece7bf19613101c9543e');
INSERT INTO public.counterfoil_counter VALUES (2208704709234620, 'Old', 'OLD', 'name=Old
pattern=OLD-{N}
restart=never
fiscal-start=1
zone=UTC
start=1
step=1
days-ahead=31
since.1=OLD-{N}', 3, 7, 'f727fa55460e131ddcccd53df36df1088ed39a6686e0edf4932c1b1ce9ed015f', 'all', 7, 'at=1709285400000
latest=OLD-6
earliest=all
revision=7
newest=all
since=3
begin=1
highest=6
first-value=1
first=OLD-1
last-value=6
last=OLD-6
last-entry=5
VOID=1
EXPLAINED=2
UNEXPLAINED=1', '1caab12de1860c09a277acaf3c58615c72264a26b59a5eda80ea9220a9137eeb');
INSERT INTO public.counterfoil_entry VALUES (2377686484142083, 1, 'create', NULL, 0, NULL, NULL, NULL, NULL, NULL, 'anna', NULL, '2024-03-01T09:30:00.000Z', 'create', 0, 'name=Invoices
pattern=INV-{YYYY}-{N:4}
restart=yearly
fiscal-start=1
zone=Europe/Berlin
start=1
step=1
warn-at=9000
days-ahead=31', 'd57ecbd9cadf5f2d4ed282daf91f4c60c0883ab02f22971b42921c917d07624f', 0, NULL, 'neti3am1oj#1', 'neti3am1oj=create;');
INSERT INTO public.counterfoil_entry VALUES (2377686484142083, 2, 'issue', '2024', 0, 1, 'INV-2024-0001', '2024-03-01', 'Müller & Söhne', NULL, 'anna', NULL, '2024-03-01T09:30:00.000Z', 'issue', 0, NULL, '9c8789825557ec977726e31c9b895e34321484dd622e797ee6a22cf63f04ae0c', 0, 'INV-2024-0001
MÜLLER & SÖHNE', 'neti3am1oj=INV-2024-0001;', 'neti3am1oj=issue;');
INSERT INTO public.counterfoil_entry VALUES (2377686484142083, 3, 'restore', NULL, 0, NULL, NULL, NULL, NULL, NULL, 'anna', NULL, '2024-03-01T09:30:00.000Z', NULL, 0, 'last=INV-2024-0001', 'bc8747d53813abc2dcb3cee4b6d2dd617ba3685796b4233de370f87684ad12b6', 0, NULL, 'neti3am1oj#3', 'neti3am1oj#3');
INSERT INTO public.counterfoil_entry VALUES (2377686484142083, 4, 'acknowledge', NULL, 0, NULL, NULL, NULL, NULL, 'Checked after the restore', 'anna', NULL, '2024-03-01T09:30:00.000Z', 'acknowledge', 0, 'confirms=INV-2024-0001', 'f8f20902fa1bb4b2344620f301246cd388d6cc2d279f8df899121b103e97bf1f', 0, 'CHECKED AFTER THE RESTORE', 'neti3am1oj#4', 'neti3am1oj=acknowledge;');
INSERT INTO public.counterfoil_entry VALUES (2377686484142083, 5, 'retire', NULL, 0, NULL, NULL, NULL, NULL, 'Moving to jdbc:postgresql://127.0.0.1:38317/book7', 'anna', NULL, '2024-03-01T09:30:00.000Z', 'my42vxn3-00000056-d5fe184926f98be3', 0, NULL, '2a32b05a284a675ac5151855f3309ea140de8a39f92ec836ff4071d3ab25f37f', 0, 'MOVING TO JDBC:POSTGRESQL://127.0.0.1:38317/BOOK7', 'neti3am1oj#5', 'neti3am1oj=my42vxn3-00000056-d5fe184926f98be3;');
INSERT INTO public.counterfoil_entry VALUES (2377686484142083, 6, 'activate', NULL, 0, NULL, NULL, NULL, NULL, 'Moved from jdbc:sqlite:/tmp/counterfoil-release-1/book9.db', 'anna', 'postgres', '2024-03-01T09:30:00.000Z', 'my42vxp4-00000059-d5fe184926f98be3', 0, NULL, '510007bd12d850e62c778774fd86473c7edba97a0934302cc3852556bcff37a7', 0, 'MOVED FROM JDBC:SQLITE:/TMP/COUNTERFOIL-RELEASE-1/BOOK9.DB', 'neti3am1oj#6', 'neti3am1oj=my42vxp4-00000059-d5fe184926f98be3;');
INSERT INTO public.counterfoil_entry VALUES (2377686484142083, 7, 'issue', '2024', 0, 2, 'INV-2024-0002', '2024-03-01', NULL, NULL, 'anna', 'postgres', '2024-03-01T09:30:00.000Z', 'issue-voided', 0, NULL, '004e46a2d935aba62b785d5391e311ec4601caa23d152e741f3a324eee489bad', 0, 'INV-2024-0002', 'neti3am1oj=INV-2024-0002;', 'neti3am1oj=issue-voided;');
INSERT INTO public.counterfoil_entry VALUES (3171541112450032, 1, 'create', NULL, 0, NULL, NULL, NULL, NULL, NULL, 'anna', 'postgres', '2024-03-01T09:30:00.000Z', NULL, 0, 'name=Tickets
pattern={N}
restart=never
fiscal-start=1
zone=Etc/UTC
start=1
step=1
days-ahead=31', '93c1a5bf26ecc2eb9ff08079760830be3ba54eec2d4e29a652975e02d772130f', 0, NULL, 'v87tvfl5v4#1', 'v87tvfl5v4#1');
INSERT INTO public.counterfoil_entry VALUES (3171541112450032, 2, 'issue', 'all', 0, 1, '1', '2024-03-01', NULL, NULL, 'anna', 'postgres', '2024-03-01T09:30:00.000Z', 'issue-today', 0, NULL, 'f10ac7eb182cd4e5bd7ef08e7092f0d684b4f19a54adfc3d87cd7ff3c627eaef', 0, '1', 'v87tvfl5v4=1;', 'v87tvfl5v4=issue-today;');
INSERT INTO public.counterfoil_entry VALUES (2377686484142083, 8, 'issue', '2024', 0, 3, 'INV-2024-0003', '2024-03-01', 'Example Bakery', NULL, 'anna', 'postgres', '2024-03-01T09:30:00.000Z', 'issue-three', 0, 'count=3', '028e8f42c90c75b271933a6920da925a2942ad810f186323da8f8933fa44c560', 0, 'INV-2024-0003
EXAMPLE BAKERY', 'neti3am1oj=INV-2024-0003;', 'neti3am1oj=issue-three;');
INSERT INTO public.counterfoil_entry VALUES (2377686484142083, 9, 'issue', '2024', 0, 4, 'INV-2024-0004', '2024-03-01', 'Example Bakery', NULL, 'anna', 'postgres', '2024-03-01T09:30:00.000Z', NULL, 0, NULL, '0237425617f40f1112c2bc5e1ac105effe5069eadb617573cce1b6d9a56b8ba0', 0, 'INV-2024-0004
EXAMPLE BAKERY', 'neti3am1oj=INV-2024-0004;', 'neti3am1oj#9');
INSERT INTO public.counterfoil_entry VALUES (2377686484142083, 10, 'issue', '2024', 0, 5, 'INV-2024-0005', '2024-03-01', 'Example Bakery', NULL, 'anna', 'postgres', '2024-03-01T09:30:00.000Z', NULL, 0, NULL, '58a9be3f795783a6e3cf18a8a754f6c051ab8ccf8864eb6f87f6146ee7152fd8', 0, 'INV-2024-0005
EXAMPLE BAKERY', 'neti3am1oj=INV-2024-0005;', 'neti3am1oj#10');
INSERT INTO public.counterfoil_entry VALUES (2377686484142083, 11, 'issue', '2023', 0, 1, 'INV-2023-0001', '2023-03-01', 'Row 1', NULL, 'anna', 'postgres', '2024-03-01T09:30:00.000Z', 'issue-each', 0, 'count=2
row=1', '7b6a3bb797e870283217e52be251ee67b3ef486be07f697b2e64dcad3f2116ad', 0, 'INV-2023-0001
ROW 1', 'neti3am1oj=INV-2023-0001;', 'neti3am1oj=issue-each;');
INSERT INTO public.counterfoil_entry VALUES (2377686484142083, 12, 'issue', '2024', 0, 6, 'INV-2024-0006', '2024-03-01', 'Row 2', NULL, 'anna', 'postgres', '2024-03-01T09:30:00.000Z', NULL, 0, 'row=2', 'd008e6250db27119882c5ddc49352778f8aed0980f7450854777430047d562e4', 0, 'INV-2024-0006
ROW 2', 'neti3am1oj=INV-2024-0006;', 'neti3am1oj#12');
INSERT INTO public.counterfoil_entry VALUES (2377686484142083, 13, 'void', '2024', 0, 2, 'INV-2024-0002', '2024-03-01', NULL, 'Wrong customer', 'anna', 'postgres', '2024-03-01T09:30:00.000Z', 'void', 7, NULL, 'b45ed9c55be2239d38681f34e9670e3870e6446d6eaee6e73692295fd34a114b', 0, 'INV-2024-0002
WRONG CUSTOMER', 'neti3am1oj#13', 'neti3am1oj=void;');
INSERT INTO public.counterfoil_entry VALUES (2377686484142083, 14, 'void', '2024', 0, 4, 'INV-2024-0004', '2024-03-01', 'Example Bakery', 'Looked wrong', 'anna', 'postgres', '2024-03-01T09:30:00.000Z', 'void-mistaken', 9, NULL, 'abec9c978cd8e3d68eba0faf0dc187b29605d5225856924ace6586c007ada5a2', 0, 'INV-2024-0004
EXAMPLE BAKERY
LOOKED WRONG', 'neti3am1oj#14', 'neti3am1oj=void-mistaken;');
INSERT INTO public.counterfoil_entry VALUES (2377686484142083, 15, 'reinstate', '2024', 0, 4, 'INV-2024-0004', '2024-03-01', 'Example Bakery', 'It was right', 'anna', 'postgres', '2024-03-01T09:30:00.000Z', 'reinstate', 9, NULL, 'f06409f62201ca670ae165bc0d2aab8fec14318c6e78f70b5f1968553f9451aa', 0, 'INV-2024-0004
EXAMPLE BAKERY
IT WAS RIGHT', 'neti3am1oj#15', 'neti3am1oj=reinstate;');
INSERT INTO public.counterfoil_entry VALUES (2377686484142083, 16, 'correct', '2024', 0, 4, 'INV-2024-0004', '2024-02-29', 'Example Garage', 'Typing error', 'anna', 'postgres', '2024-03-01T09:30:00.000Z', 'correct', 9, 'date-before=2024-03-01
reference-before=Example Bakery', 'c294a4ed67ba12fd09b8ad5910e635e2cd37fac3afc9970993ed13e6c33908d9', 0, 'INV-2024-0004
EXAMPLE GARAGE
TYPING ERROR', 'neti3am1oj#16', 'neti3am1oj=correct;');
INSERT INTO public.counterfoil_entry VALUES (2377686484142083, 17, 'reserve', '2024', 0, 7, 'INV-2024-0007', '2024-03-01', 'Market stall', NULL, 'anna', 'postgres', '2024-03-01T09:30:00.000Z', 'reserve', 0, 'count=3
last=INV-2024-0009', 'dfca5655e0118b5411c8cebc9da0355737caf5d040daa856b29a8ed101ee35f0', 0, 'INV-2024-0007
MARKET STALL', 'neti3am1oj#17', 'neti3am1oj=reserve;');
INSERT INTO public.counterfoil_entry VALUES (2377686484142083, 18, 'record', '2024', 0, 7, 'INV-2024-0007', '2024-03-01', 'By hand', NULL, 'anna', 'postgres', '2024-03-01T09:30:00.000Z', 'record', 0, NULL, '7d281198dbd4b68bd18e6ec92c9139aaca72f0c68596773e64f8d9d83f3355d8', 0, 'INV-2024-0007
BY HAND', 'neti3am1oj=INV-2024-0007;', 'neti3am1oj=record;');
INSERT INTO public.counterfoil_entry VALUES (2377686484142083, 19, 'void', '2024', 0, 8, 'INV-2024-0008', NULL, NULL, 'Torn', 'anna', 'postgres', '2024-03-01T09:30:00.000Z', 'void-reserved', 0, NULL, '3a3bf19ad3d4927b2d6ff41b90f28b1f819671cbf3b7d23c903fd9b2912a04ef', 0, 'INV-2024-0008
TORN', 'neti3am1oj=INV-2024-0008;', 'neti3am1oj=void-reserved;');
INSERT INTO public.counterfoil_entry VALUES (2377686484142083, 20, 'reset', '2024', 0, 20, 'INV-2024-0020', '2024-03-01', NULL, 'Skip ahead', 'anna', 'postgres', '2024-03-01T09:30:00.000Z', 'reset', 0, 'before=INV-2024-0010
before-value=10
after=INV-2024-0020
skipped=10', '533f67e480ca208effa56834169f13d868dbe9f6ffb0c8bf0ff32674c47a047e', 0, 'INV-2024-0020
SKIP AHEAD', 'neti3am1oj#20', 'neti3am1oj=reset;');
INSERT INTO public.counterfoil_entry VALUES (2377686484142083, 21, 'change', NULL, 0, NULL, NULL, NULL, NULL, 'The bank''s limit', 'anna', 'postgres', '2024-03-01T09:30:00.000Z', 'change', 0, 'changed=max-length: none to 20
name=Invoices
pattern=INV-{YYYY}-{N:4}
restart=yearly
fiscal-start=1
zone=Europe/Berlin
start=1
step=1
warn-at=9000
max-length=20
days-ahead=31', '189e9d2566861522ced6152485904779ecdab731f27805a8892758e5cd02e9dc', 0, 'THE BANK''S LIMIT', 'neti3am1oj#21', 'neti3am1oj=change;');
INSERT INTO public.counterfoil_entry VALUES (2377686484142083, 22, 'close', '2023', 0, NULL, NULL, NULL, NULL, 'Year end', 'anna', 'postgres', '2024-03-01T09:30:00.000Z', 'close', 0, NULL, '610a2e9cc87c529f3e0421edde8ef53947e0f87e0f29da07f434d484a4c6062a', 0, 'YEAR END', 'neti3am1oj#22', 'neti3am1oj=close;');
INSERT INTO public.counterfoil_entry VALUES (2377686484142083, 23, 'reopen', '2023', 0, NULL, NULL, NULL, NULL, 'One more check', 'anna', 'postgres', '2024-03-01T09:30:00.000Z', 'reopen', 0, NULL, '14bcc90aab71e5cc10e0a15c96459add77a8f0f6b7a332bb71d46f5eeada197f', 0, 'ONE MORE CHECK', 'neti3am1oj#23', 'neti3am1oj=reopen;');
INSERT INTO public.counterfoil_entry VALUES (2377686484142083, 24, 'close', '2023', 0, NULL, NULL, NULL, NULL, 'Audited', 'anna', 'postgres', '2024-03-01T09:30:00.000Z', 'close-again', 0, NULL, 'bb8d03c06d76ebbfb428a42528ddcd5738b3fe9a44c324bbd8dc67a3716f9b39', 0, 'AUDITED', 'neti3am1oj#24', 'neti3am1oj=close-again;');
INSERT INTO public.counterfoil_entry VALUES (2208704709234620, 1, 'create', NULL, 0, NULL, NULL, NULL, NULL, NULL, 'anna', 'postgres', '2024-03-01T09:30:00.000Z', NULL, 0, 'name=Old
pattern=OLD-{N}
restart=never
fiscal-start=1
zone=UTC
start=1
step=1
days-ahead=31', '9b78bd73388785db71d3142de58a5a891e38d7c4894862f1474d87ad53bc4380', 0, NULL, 'lqx4xot96k#1', 'lqx4xot96k#1');
INSERT INTO public.counterfoil_entry VALUES (2208704709234620, 2, 'register', NULL, 0, NULL, NULL, NULL, NULL, 'old.csv', 'anna', 'postgres', '2024-03-01T09:30:00.000Z', 'import', 0, 'numbers=3
void=1', 'dc167c321c405dd2559439a96d9600613c4ffb9a0de8c8d34dcde0f227e4de39', 0, 'OLD.CSV', 'lqx4xot96k#2', 'lqx4xot96k=import;');
INSERT INTO public.counterfoil_entry VALUES (2208704709234620, 3, 'import', 'all', 0, 1, 'OLD-1', '2024-02-21', 'Example Bakery', NULL, 'anna', 'postgres', '2024-03-01T09:30:00.000Z', NULL, 0, NULL, 'cc832cf5ff3a0c8f0e9aa25a26140fcb26ff80ab86f62e3821e4354b911492d8', 0, 'OLD-1
EXAMPLE BAKERY', 'lqx4xot96k=OLD-1;', 'lqx4xot96k#3');
INSERT INTO public.counterfoil_entry VALUES (2208704709234620, 4, 'import', 'all', 0, 2, 'OLD-2', NULL, NULL, NULL, 'anna', 'postgres', '2024-03-01T09:30:00.000Z', NULL, 0, NULL, 'dba50be4241773a24247a3a0b3e106aa4343b17122631d41efd7a321c1dd4796', 0, 'OLD-2', 'lqx4xot96k=OLD-2;', 'lqx4xot96k#4');
INSERT INTO public.counterfoil_entry VALUES (2208704709234620, 5, 'import', 'all', 0, 6, 'OLD-6', '2024-02-28', 'Example Garage', NULL, 'anna', 'postgres', '2024-03-01T09:30:00.000Z', NULL, 0, NULL, 'a5ce45f75ef31222032b37c8707781a735704cca952fd2e5cc6233c573025985', 0, 'OLD-6
EXAMPLE GARAGE', 'lqx4xot96k=OLD-6;', 'lqx4xot96k#5');
INSERT INTO public.counterfoil_entry VALUES (2208704709234620, 6, 'void', 'all', 0, 2, 'OLD-2', NULL, NULL, 'Cancelled in old.csv', 'anna', 'postgres', '2024-03-01T09:30:00.000Z', NULL, 4, NULL, '3ced4684e563efee6b800ff85afe9a5de21baadc44c7ebd6fb86ab9238f1bd00', 0, 'OLD-2
CANCELLED IN OLD.CSV', 'lqx4xot96k#6', 'lqx4xot96k#6');
INSERT INTO public.counterfoil_entry VALUES (2208704709234620, 7, 'explain', 'all', 0, 3, 'OLD-3', NULL, NULL, 'Spoilt forms', 'anna', 'postgres', '2024-03-01T09:30:00.000Z', 'explain', 0, 'count=2
last=OLD-4', 'f727fa55460e131ddcccd53df36df1088ed39a6686e0edf4932c1b1ce9ed015f', 0, 'OLD-3
SPOILT FORMS', 'lqx4xot96k#7', 'lqx4xot96k=explain;');
INSERT INTO public.counterfoil_entry VALUES (297912832339276, 1, 'create', 'all', 0, 12, 'CN-11', NULL, NULL, NULL, 'anna', 'postgres', '2024-03-01T09:30:00.000Z', 'continue', 0, 'name=Credits
pattern=CN-{N}
restart=never
fiscal-start=1
zone=UTC
start=1
step=1
days-ahead=31', '7c4c55d4b0d0bba40029e8f16d96576c3c7448e747eb8518c02cf583a0916a51', 0, 'CN-11', '2xln9khrgs#1', '2xln9khrgs=continue;');
INSERT INTO public.counterfoil_entry VALUES (3171541112450032, 3, 'change', NULL, 0, NULL, NULL, NULL, NULL, 'Feeds the orders', 'anna', 'postgres', '2024-03-01T09:30:00.000Z', 'feeds', 0, 'changed=feeds: none to orders.id
name=Tickets
pattern={N}
restart=never
fiscal-start=1
zone=Etc/UTC
start=1
step=1
days-ahead=31
feeds=orders.id', 'c2d91946c7e423e344e00cdbc3e20008b9b4bf13741375040ddaf92400356cfc', 0, 'FEEDS THE ORDERS', 'v87tvfl5v4#3', 'v87tvfl5v4=feeds;');
INSERT INTO public.counterfoil_entry VALUES (297912832339276, 2, 'issue', 'all', 0, 12, 'CN-12', '2024-03-01', NULL, NULL, 'anna', 'postgres', '2024-03-01T09:30:00.000Z', 'my42vxvt-0000005b-d5fe184926f98be3', 0, NULL, '4bfb6ccba7ec9070f889b45eca9f8a7f3ca077b1630d04c8ae27f4deba4e7eac', 0, 'CN-12', '2xln9khrgs=CN-12;', '2xln9khrgs=my42vxvt-0000005b-d5fe184926f98be3;');
INSERT INTO public.counterfoil_entry VALUES (297912832339276, 3, 'issue', 'all', 0, 13, 'CN-13', '2024-03-01', NULL, NULL, 'anna', 'postgres', '2024-03-01T09:30:00.000Z', 'my42vxw0-0000005c-d5fe184926f98be3', 0, NULL, '11881a9efba7e0cde1d41ca7984d8a5ee5a6567d3d7aa016d221a672372d5b29', 4, 'CN-13', '2xln9khrgs#3', '2xln9khrgs=my42vxw0-0000005c-d5fe184926f98be3;');
INSERT INTO public.counterfoil_entry VALUES (297912832339276, 4, 'reset', 'all', 0, 13, 'CN-13', '2024-03-01', NULL, 'Never sent', 'anna', 'postgres', '2024-03-01T09:30:00.000Z', 'withdraw', 0, 'before=CN-14
before-value=14
after=CN-13
remains=CN-12
withdrawn=1
released=1', 'f65836f6a7bfbfbca1df8c433e4e83ccb9236641207374380e54002f833e5510', 0, 'CN-13
NEVER SENT', '2xln9khrgs#4', '2xln9khrgs=withdraw;');
INSERT INTO public.counterfoil_entry VALUES (297912832339276, 5, 'reset', 'all', 1, 1, 'CR-1', '2024-03-01', NULL, 'New company', 'anna', 'postgres', '2024-03-01T09:30:00.000Z', 'new-series', 0, 'before=CN-13
before-value=13
after=CR-1
pattern=CR-{N}
new-series=true', 'b87fbf03b8030a62ac84096cf466a46d798ae92b65d04f36b324e0c27d93a552', 0, 'CR-1
NEW COMPANY', '2xln9khrgs#5', '2xln9khrgs=new-series;');
INSERT INTO public.counterfoil_entry VALUES (2850894039261299, 1, 'create', 'all', 0, 101, 'O-100', NULL, NULL, NULL, 'anna', 'postgres', '2024-03-01T09:30:00.000Z', 'link', 0, 'name=Orders
pattern=O-{N}
restart=never
fiscal-start=1
zone=UTC
start=1
step=1
days-ahead=31
link-table=nextids
link-key-column=tablename
link-key=orders
link-value-column=nextid
link-holds=last', '74bbee0982737eb58d56ce4a3e028d69804ee6be5ec4be1bbf186ee39e3f046a', 0, 'O-100', 's2k2n32n3n#1', 's2k2n32n3n=link;');
INSERT INTO public.counterfoil_entry VALUES (2850894039261299, 2, 'elsewhere', 'all', 0, 101, 'O-101', NULL, NULL, NULL, 'anna', 'postgres', '2024-03-01T09:30:00.000Z', NULL, 0, 'count=5
last=O-105', 'bcd9214b098d679e5c2dab98d4b014ed3a2787de95bdbead9cf88b5d074fcb8e', 0, 'O-101', 's2k2n32n3n#2', 's2k2n32n3n#2');
INSERT INTO public.counterfoil_entry VALUES (2850894039261299, 3, 'issue', 'all', 0, 106, 'O-106', '2024-03-01', NULL, NULL, 'anna', 'postgres', '2024-03-01T09:30:00.000Z', 'my42vxy5-0000005d-d5fe184926f98be3', 0, NULL, 'f5deddfe1a3f8f409728de85b7a83515939cb86d3645849ab38d075758bd3e97', 0, 'O-106', 's2k2n32n3n=O-106;', 's2k2n32n3n=my42vxy5-0000005d-d5fe184926f98be3;');
INSERT INTO public.counterfoil_entry VALUES (2850894039261299, 4, 'hold', NULL, 0, 106, 'O-106', NULL, NULL, NULL, 'anna', 'postgres', '2024-03-01T09:30:00.000Z', NULL, 0, 'cause=BACKWARDS
holds=90', '8af02588c8eadd0e863c4afdbf08a862c1e8b071ec345e6478e877bc5bb15099', 0, 'O-106', 's2k2n32n3n#4', 's2k2n32n3n#4');
INSERT INTO public.counterfoil_entry VALUES (2850894039261299, 5, 'reset', 'all', 0, 107, 'O-107', '2024-03-01', NULL, 'The other program was restored', 'anna', 'postgres', '2024-03-01T09:30:00.000Z', 'my42vxyx-0000005f-d5fe184926f98be3', 0, 'before=O-107
before-value=107
after=O-107
lifts-hold=true', 'd2a9acef4f266bc74ced3199605a4e60191bb42a0de36c4a2599be65d18fb2e6', 0, 'O-107
THE OTHER PROGRAM WAS RESTORED', 's2k2n32n3n#5', 's2k2n32n3n=my42vxyx-0000005f-d5fe184926f98be3;');
INSERT INTO public.counterfoil_period VALUES (2377686484142083, '2024', 0, 20, 'since=2
begin=1
highest=9
first-value=1
first=INV-2024-0001
last-value=8
last=INV-2024-0008
last-entry=19
VOID=2
RESERVED=1
SKIPPED=10');
INSERT INTO public.counterfoil_period VALUES (297912832339276, 'all', 0, 13, 'since=1
begin=12
continued=true
highest=12
first-value=12
first=CN-12
last-value=12
last=CN-12
last-entry=3
withdrawn=1');
INSERT INTO public.counterfoil_span VALUES (2377686484142083, '2024', 0, 2, 2, 'VOID', 13);
INSERT INTO public.counterfoil_span VALUES (2377686484142083, '2024', 0, 8, 8, 'VOID', 19);
INSERT INTO public.counterfoil_span VALUES (2377686484142083, '2024', 0, 9, 9, 'RESERVED', 17);
INSERT INTO public.counterfoil_span VALUES (2377686484142083, '2024', 0, 10, 19, 'SKIPPED', 20);
INSERT INTO public.counterfoil_span VALUES (2208704709234620, 'all', 0, 2, 2, 'VOID', 6);
INSERT INTO public.counterfoil_span VALUES (2208704709234620, 'all', 0, 3, 4, 'EXPLAINED', 7);
INSERT INTO public.counterfoil_span VALUES (2208704709234620, 'all', 0, 5, 5, 'UNEXPLAINED', 5);
INSERT INTO public.counterfoil_span VALUES (2850894039261299, 'all', 0, 101, 105, 'ELSEWHERE', 2);
INSERT INTO public.nextids VALUES ('orders', 106);
ALTER TABLE ONLY public.counterfoil_approval
    ADD CONSTRAINT counterfoil_approval_pkey PRIMARY KEY (counter_id, entry_no);
ALTER TABLE ONLY public.counterfoil_book
    ADD CONSTRAINT counterfoil_book_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.counterfoil_counter
    ADD CONSTRAINT counterfoil_counter_name_key_key UNIQUE (name_key);
ALTER TABLE ONLY public.counterfoil_counter
    ADD CONSTRAINT counterfoil_counter_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.counterfoil_entry
    ADD CONSTRAINT counterfoil_entry_number_slot_key UNIQUE (number_slot);
ALTER TABLE ONLY public.counterfoil_entry
    ADD CONSTRAINT counterfoil_entry_pkey PRIMARY KEY (counter_id, entry_no);
ALTER TABLE ONLY public.counterfoil_entry
    ADD CONSTRAINT counterfoil_entry_request_slot_key UNIQUE (request_slot);
ALTER TABLE ONLY public.counterfoil_period
    ADD CONSTRAINT counterfoil_period_pkey PRIMARY KEY (counter_id, period, series);
ALTER TABLE ONLY public.counterfoil_span
    ADD CONSTRAINT counterfoil_span_pkey PRIMARY KEY (counter_id, period, series, to_value);
ALTER TABLE ONLY public.nextids
    ADD CONSTRAINT nextids_pkey PRIMARY KEY (tablename);
ALTER TABLE ONLY public.orders
    ADD CONSTRAINT orders_pkey PRIMARY KEY (id);
CREATE INDEX counterfoil_entry_about ON public.counterfoil_entry USING btree (counter_id, about) WHERE (about > 0);
GRANT SELECT ON TABLE public.counterfoil_approval TO release1_clerk;
GRANT SELECT ON TABLE public.counterfoil_book TO release1_clerk;
GRANT UPDATE(turn) ON TABLE public.counterfoil_book TO release1_clerk;
GRANT SELECT,INSERT ON TABLE public.counterfoil_counter TO release1_clerk;
GRANT UPDATE(turn) ON TABLE public.counterfoil_counter TO release1_clerk;
GRANT UPDATE(head) ON TABLE public.counterfoil_counter TO release1_clerk;
GRANT UPDATE(hash) ON TABLE public.counterfoil_counter TO release1_clerk;
GRANT UPDATE(period) ON TABLE public.counterfoil_counter TO release1_clerk;
GRANT UPDATE(next_value) ON TABLE public.counterfoil_counter TO release1_clerk;
GRANT UPDATE(state) ON TABLE public.counterfoil_counter TO release1_clerk;
GRANT UPDATE(seal) ON TABLE public.counterfoil_counter TO release1_clerk;
GRANT SELECT,INSERT ON TABLE public.counterfoil_entry TO release1_clerk;
GRANT SELECT,INSERT,DELETE ON TABLE public.counterfoil_period TO release1_clerk;
GRANT SELECT,INSERT,DELETE ON TABLE public.counterfoil_span TO release1_clerk;
GRANT SELECT,UPDATE ON TABLE public.nextids TO release1_clerk;
GRANT SELECT ON TABLE public.orders TO release1_clerk;
