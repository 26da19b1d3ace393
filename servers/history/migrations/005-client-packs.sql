INSERT INTO action_kinds VALUES ('summary_saved'), ('client_view');
