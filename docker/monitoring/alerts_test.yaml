# For `promtool test rules`. Series have a value each minute. Each alert must fire for the server "bad", in its time, and
# for no other. The tests read ALERTS, since an alert_rule_test would have to repeat every summary.
rule_files: [alerts.yaml]
evaluation_interval: 1m

tests:
  - name: HoplineServerDown
    interval: 1m
    input_series:
      - {series: 'up{instance="bad", job="hopline"}', values: '1 0x10'}
      - {series: 'up{instance="well", job="hopline"}', values: '1 1 0 1x8'}
      - {series: 'up{instance="other", job="node"}', values: '0x10'}
    promql_expr_test:
      - expr: &firing count by (instance) (ALERTS{alertname="HoplineServerDown", alertstate="firing"})
        eval_time: 3m
        exp_samples: [{labels: '{instance="bad"}', value: 1}]
      - {expr: *firing, eval_time: 2m, exp_samples: []}

  - name: HoplineNoServers
    interval: 1m
    input_series:
      - {series: 'up{instance="gone", job="hopline"}', values: '1x9 stale'}
      - {series: 'up{instance="other", job="node"}', values: '1x20'}
    promql_expr_test:
      - expr: &firing count by (job) (ALERTS{alertname="HoplineNoServers", alertstate="firing"})
        eval_time: 15m
        exp_samples: [{labels: '{}', value: 1}]
      - {expr: *firing, eval_time: 9m, exp_samples: []}
      - {expr: *firing, eval_time: 14m, exp_samples: []}

  - name: HoplineRestarting
    interval: 1m
    input_series:
      - {series: 'process_start_time_seconds{instance="bad", job="hopline"}', values: '1 1 2 2 3 3 4x60'}
      - {series: 'process_start_time_seconds{instance="well", job="hopline"}', values: '1 1 2x64'}
      - {series: 'process_start_time_seconds{instance="other", job="node"}', values: '1+1x60'}
    promql_expr_test:
      - expr: &firing count by (instance) (ALERTS{alertname="HoplineRestarting", alertstate="firing"})
        eval_time: 6m
        exp_samples: [{labels: '{instance="bad"}', value: 1}]
      - {expr: *firing, eval_time: 5m, exp_samples: []}
      - {expr: *firing, eval_time: 40m, exp_samples: []}

  - name: HoplineDrainStuck
    interval: 1m
    input_series:
      - {series: 'hopline_draining{instance="bad"}', values: '1x40'}
      - {series: 'hopline_draining{instance="well"}', values: '0x20 1x20'}
    promql_expr_test:
      - expr: &firing count by (instance) (ALERTS{alertname="HoplineDrainStuck", alertstate="firing"})
        eval_time: 30m
        exp_samples: [{labels: '{instance="bad"}', value: 1}]
      - {expr: *firing, eval_time: 29m, exp_samples: []}

  - name: HoplineMixedReleases
    interval: 1m
    input_series:
      - {series: 'hopline_build_info{job="bad", instance="a", release="2.0.0"}', values: '1x130'}
      - {series: 'hopline_build_info{job="bad", instance="b", release="2.1.0"}', values: '1x130'}
      - {series: 'hopline_build_info{job="well", instance="c", release="2.0.0"}', values: '1x30 stale'}
      - {series: 'hopline_build_info{job="well", instance="d", release="2.1.0"}', values: '1x130'}
      - {series: 'hopline_build_info{job="well", instance="e", release="2.1.0"}', values: '1x130'}
    promql_expr_test:
      - expr: &firing count by (job) (ALERTS{alertname="HoplineMixedReleases", alertstate="firing"})
        eval_time: 120m
        exp_samples: [{labels: '{job="bad"}', value: 1}]
      - {expr: *firing, eval_time: 119m, exp_samples: []}

  - name: HoplineTicksStopped
    interval: 1m
    input_series:
      - {series: 'hopline_tick_seconds_count{instance="bad"}', values: '0+3600x5 18000x10'}
      - {series: 'hopline_tick_seconds_count{instance="well"}', values: '0+3600x15'}
    promql_expr_test:
      - expr: &firing count by (instance) (ALERTS{alertname="HoplineTicksStopped", alertstate="firing"})
        eval_time: 9m
        exp_samples: [{labels: '{instance="bad"}', value: 1}]
      - {expr: *firing, eval_time: 6m, exp_samples: []}

  - name: HoplineTicksLate
    interval: 1m
    input_series:
      - {series: 'hopline_tick_lateness_seconds_bucket{instance="bad", le="0.0167"}', values: '0+3520x40'}
      - {series: 'hopline_tick_lateness_seconds_bucket{instance="bad", le="0.05"}', values: '0+3600x40'}
      - {series: 'hopline_tick_lateness_seconds_bucket{instance="bad", le="+Inf"}', values: '0+3600x40'}
      - {series: 'hopline_tick_lateness_seconds_bucket{instance="well", le="0.0167"}', values: '0+3580x40'}
      - {series: 'hopline_tick_lateness_seconds_bucket{instance="well", le="0.05"}', values: '0+3580x40'}
      - {series: 'hopline_tick_lateness_seconds_bucket{instance="well", le="+Inf"}', values: '0+3600x40'}
    promql_expr_test:
      - expr: &firing count by (instance) (ALERTS{alertname="HoplineTicksLate", alertstate="firing"})
        eval_time: 12m
        exp_samples: [{labels: '{instance="bad"}', value: 1}]
      - {expr: *firing, eval_time: 9m, exp_samples: []}

  - name: HoplineCpuNearLimit
    interval: 1m
    input_series:
      - {series: 'process_cpu_seconds_total{instance="bad", job="hopline"}', values: '0+45x30'}
      - {series: 'process_cpu_seconds_total{instance="well", job="hopline"}', values: '0+39x30'}
      - {series: 'process_cpu_seconds_total{instance="other", job="node"}', values: '0+60x30'}
    promql_expr_test:
      - expr: &firing count by (instance) (ALERTS{alertname="HoplineCpuNearLimit", alertstate="firing"})
        eval_time: 16m
        exp_samples: [{labels: '{instance="bad"}', value: 1}]
      - {expr: *firing, eval_time: 9m, exp_samples: []}

  - name: HoplineClientsNearLimit
    interval: 1m
    input_series:
      - {series: 'hopline_clients{instance="bad"}', values: '91x10'}
      - {series: 'hopline_clients{instance="well"}', values: '91x10'}
      - {series: 'hopline_max_clients{instance="bad"}', values: '100x10'}
      - {series: 'hopline_max_clients{instance="well"}', values: '102x10'}
    promql_expr_test:
      - expr: &firing count by (instance) (ALERTS{alertname="HoplineClientsNearLimit", alertstate="firing"})
        eval_time: 5m
        exp_samples: [{labels: '{instance="bad"}', value: 1}]
      - {expr: *firing, eval_time: 4m, exp_samples: []}

  - name: HoplineRoomsNearLimit
    interval: 1m
    input_series:
      - {series: 'hopline_rooms{instance="bad"}', values: '91x10'}
      - {series: 'hopline_rooms{instance="well"}', values: '91x10'}
      - {series: 'hopline_max_rooms{instance="bad"}', values: '100x10'}
      - {series: 'hopline_max_rooms{instance="well"}', values: '102x10'}
    promql_expr_test:
      - expr: &firing count by (instance) (ALERTS{alertname="HoplineRoomsNearLimit", alertstate="firing"})
        eval_time: 5m
        exp_samples: [{labels: '{instance="bad"}', value: 1}]
      - {expr: *firing, eval_time: 4m, exp_samples: []}

  - name: HoplineFilesNearLimit
    interval: 1m
    input_series:
      - {series: 'process_open_fds{instance="bad", job="hopline"}', values: '830x10'}
      - {series: 'process_open_fds{instance="well", job="hopline"}', values: '810x10'}
      - {series: 'process_max_fds{instance="bad", job="hopline"}', values: '1024x10'}
      - {series: 'process_max_fds{instance="well", job="hopline"}', values: '1024x10'}
      - {series: 'process_open_fds{instance="other", job="node"}', values: '1000x10'}
      - {series: 'process_max_fds{instance="other", job="node"}', values: '1024x10'}
    promql_expr_test:
      - expr: &firing count by (instance) (ALERTS{alertname="HoplineFilesNearLimit", alertstate="firing"})
        eval_time: 5m
        exp_samples: [{labels: '{instance="bad"}', value: 1}]
      - {expr: *firing, eval_time: 4m, exp_samples: []}

  - name: HoplineDatabaseDown
    interval: 1m
    input_series:
      - {series: 'hopline_database_up{instance="bad"}', values: '1 0x4 1x4'}
      - {series: 'hopline_database_up{instance="well"}', values: '1 1 0 1x7'}
    promql_expr_test:
      - expr: &firing count by (instance) (ALERTS{alertname="HoplineDatabaseDown", alertstate="firing"})
        eval_time: 3m
        exp_samples: [{labels: '{instance="bad"}', value: 1}]
      - {expr: *firing, eval_time: 2m, exp_samples: []}
      - {expr: *firing, eval_time: 6m, exp_samples: []}

  - name: HoplineDatabaseSlow
    interval: 1m
    input_series:
      - {series: 'hopline_database_seconds_bucket{instance="bad", le="0.1"}', values: '0+48x40'}
      - {series: 'hopline_database_seconds_bucket{instance="bad", le="0.5"}', values: '0+60x40'}
      - {series: 'hopline_database_seconds_bucket{instance="bad", le="+Inf"}', values: '0+60x40'}
      - {series: 'hopline_database_seconds_bucket{instance="well", le="0.1"}', values: '0+57x40'}
      - {series: 'hopline_database_seconds_bucket{instance="well", le="0.5"}', values: '0+57x40'}
      - {series: 'hopline_database_seconds_bucket{instance="well", le="+Inf"}', values: '0+60x40'}
      - {series: 'hopline_database_seconds_bucket{instance="lone", le="0.1"}', values: '0+0x40'}
      - {series: 'hopline_database_seconds_bucket{instance="lone", le="0.5"}', values: '0+0x40'}
      - {series: 'hopline_database_seconds_bucket{instance="lone", le="+Inf"}', values: '0+0x40'}
    promql_expr_test:
      - expr: &firing count by (instance) (ALERTS{alertname="HoplineDatabaseSlow", alertstate="firing"})
        eval_time: 12m
        exp_samples: [{labels: '{instance="bad"}', value: 1}]
      - {expr: *firing, eval_time: 9m, exp_samples: []}

  - name: HoplineRecordsWaiting
    interval: 1m
    input_series:
      - {series: 'hopline_records_waiting{instance="bad"}', values: '20+20x7 0'}
      - {series: 'hopline_records_waiting{instance="well"}', values: '1 30 0 2 1 30 1 1 0'}
    promql_expr_test:
      - expr: &firing count by (instance) (ALERTS{alertname="HoplineRecordsWaiting", alertstate="firing"})
        eval_time: 5m
        exp_samples: [{labels: '{instance="bad"}', value: 1}]
      - {expr: *firing, eval_time: 4m, exp_samples: []}
      - {expr: *firing, eval_time: 8m, exp_samples: []}

  - name: HoplineRecordsFailing
    interval: 1m
    input_series:
      - {series: 'hopline_records_failed_total{instance="bad"}', values: '0+120x10'}
      - {series: 'hopline_records_failed_total{instance="well"}', values: '0 0 0 60x7'}
    promql_expr_test:
      - expr: &firing count by (instance) (ALERTS{alertname="HoplineRecordsFailing", alertstate="firing"})
        eval_time: 6m
        exp_samples: [{labels: '{instance="bad"}', value: 1}]
      - {expr: *firing, eval_time: 5m, exp_samples: []}

  - name: HoplineRecordsLost
    interval: 1m
    input_series:
      - {series: 'hopline_records_lost_total{instance="bad"}', values: '0 0 0 1x30'}
      - {series: 'hopline_records_lost_total{instance="well"}', values: '7 7 0x30'}
    promql_expr_test:
      - expr: &firing count by (instance) (ALERTS{alertname="HoplineRecordsLost", alertstate="firing"})
        eval_time: 3m
        exp_samples: [{labels: '{instance="bad"}', value: 1}]
      - {expr: *firing, eval_time: 2m, exp_samples: []}
      - {expr: *firing, eval_time: 20m, exp_samples: []}

  - name: HoplineRefusingPlayers
    interval: 1m
    input_series:
      - {series: 'hopline_refusals_total{instance="bad", reason="server_full"}', values: '0+3x20'}
      - {series: 'hopline_refusals_total{instance="well", reason="server_full"}', values: '0+1x20'}
      - {series: 'hopline_refusals_total{instance="well", reason="room_full"}', values: '0+100x20'}
    promql_expr_test:
      - expr: &firing count by (instance) (ALERTS{alertname="HoplineRefusingPlayers", alertstate="firing"})
        eval_time: 11m
        exp_samples: [{labels: '{instance="bad"}', value: 1}]
      - {expr: *firing, eval_time: 5m, exp_samples: []}

  - name: HoplineRefusingVersions
    interval: 1m
    input_series:
      - {series: 'hopline_refusals_total{instance="bad", reason="version"}', values: '0+3x40'}
      - {series: 'hopline_refusals_total{instance="well", reason="version"}', values: '0+1x40'}
      - {series: 'hopline_refusals_total{instance="well", reason="password"}', values: '0+100x40'}
    promql_expr_test:
      - expr: &firing count by (instance) (ALERTS{alertname="HoplineRefusingVersions", alertstate="firing"})
        eval_time: 31m
        exp_samples: [{labels: '{instance="bad"}', value: 1}]
      - {expr: *firing, eval_time: 15m, exp_samples: []}

  - name: HoplineRefusingAbuse
    interval: 1m
    input_series:
      - {series: 'hopline_refusals_total{instance="bad", reason="too_many_guesses"}', values: '0+90x20'}
      - {series: 'hopline_refusals_total{instance="well", reason="too_many_guesses"}', values: '0+50x20'}
      - {series: 'hopline_refusals_total{instance="well", reason="no_such_room"}', values: '0+90x20'}
    promql_expr_test:
      - expr: &firing count by (instance) (ALERTS{alertname="HoplineRefusingAbuse", alertstate="firing"})
        eval_time: 16m
        exp_samples: [{labels: '{instance="bad"}', value: 1}]
      - {expr: *firing, eval_time: 10m, exp_samples: []}

  - name: HoplineManyAbsences
    interval: 1m
    input_series:
      - {series: 'hopline_absences_total{instance="bad"}', values: '0+30x20'}
      - {series: 'hopline_absences_total{instance="well"}', values: '0+30x20'}
      - {series: 'hopline_players{instance="bad"}', values: '40x20'}
      - {series: 'hopline_players{instance="well"}', values: '70x20'}
      - {series: 'hopline_absences_total{instance="few"}', values: '0+30x20'}
      - {series: 'hopline_players{instance="few"}', values: '4x20'}
    promql_expr_test:
      - expr: &firing count by (instance) (ALERTS{alertname="HoplineManyAbsences", alertstate="firing"})
        eval_time: 16m
        exp_samples: [{labels: '{instance="bad"}', value: 1}]
      - {expr: *firing, eval_time: 10m, exp_samples: []}

  - name: HoplineRoundTripsSlow
    interval: 1m
    input_series:
      - {series: 'hopline_round_trip_seconds_bucket{instance="bad", le="0.25"}', values: '0+200x40'}
      - {series: 'hopline_round_trip_seconds_bucket{instance="bad", le="0.5"}', values: '0+480x40'}
      - {series: 'hopline_round_trip_seconds_bucket{instance="bad", le="+Inf"}', values: '0+480x40'}
      - {series: 'hopline_players{instance="bad"}', values: '40x40'}
      - {series: 'hopline_round_trip_seconds_bucket{instance="well", le="0.25"}', values: '0+280x40'}
      - {series: 'hopline_round_trip_seconds_bucket{instance="well", le="0.5"}', values: '0+480x40'}
      - {series: 'hopline_round_trip_seconds_bucket{instance="well", le="+Inf"}', values: '0+480x40'}
      - {series: 'hopline_players{instance="well"}', values: '40x40'}
      - {series: 'hopline_round_trip_seconds_bucket{instance="few", le="0.25"}', values: '0+0x40'}
      - {series: 'hopline_round_trip_seconds_bucket{instance="few", le="0.5"}', values: '0+48x40'}
      - {series: 'hopline_round_trip_seconds_bucket{instance="few", le="+Inf"}', values: '0+48x40'}
      - {series: 'hopline_players{instance="few"}', values: '4x40'}
    promql_expr_test:
      - expr: &firing count by (instance) (ALERTS{alertname="HoplineRoundTripsSlow", alertstate="firing"})
        eval_time: 17m
        exp_samples: [{labels: '{instance="bad"}', value: 1}]
      - {expr: *firing, eval_time: 14m, exp_samples: []}

  - name: HoplineUdpBlocked
    interval: 1m
    input_series:
      - {series: 'hopline_transport_clients{instance="bad", transport="tcp"}', values: '12x20'}
      - {series: 'hopline_transport_clients{instance="well", transport="tcp"}', values: '12x20'}
      - {series: 'hopline_transport_clients{instance="bad", transport="udp"}', values: '0x20'}
      - {series: 'hopline_transport_clients{instance="well", transport="udp"}', values: '13x20'}
      - {series: 'hopline_transport_clients{instance="bad", transport="websocket"}', values: '90x20'}
      - {series: 'hopline_transport_clients{instance="well", transport="websocket"}', values: '90x20'}
      - {series: 'hopline_transport_clients{instance="few", transport="tcp"}', values: '3x20'}
      - {series: 'hopline_transport_clients{instance="few", transport="udp"}', values: '0x20'}
    promql_expr_test:
      - expr: &firing count by (instance) (ALERTS{alertname="HoplineUdpBlocked", alertstate="firing"})
        eval_time: 10m
        exp_samples: [{labels: '{instance="bad"}', value: 1}]
      - {expr: *firing, eval_time: 9m, exp_samples: []}
