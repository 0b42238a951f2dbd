about: Hundreds of objects make one short finding.
ask: why-stuck ns storefront
expect:
  verdict: stuck
  cause: finalizer-orphaned
  culprit: ConfigMap storefront/item-0
  certainty: likely
  plan: remove-finalizer
  says: [200 ConfigMap objects]
objects:
- apiVersion: v1
  kind: Namespace
  metadata:
    name: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    deletionTimestamp: '2026-06-01T11:59:10Z'
    labels: {kubernetes.io/metadata.name: storefront}
  spec:
    finalizers: [kubernetes]
  status: {phase: Terminating}
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-0
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-1
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-10
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-100
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-101
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-102
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-103
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-104
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-105
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-106
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-107
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-108
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-109
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-11
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-110
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-111
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-112
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-113
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-114
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-115
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-116
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-117
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-118
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-119
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-12
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-120
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-121
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-122
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-123
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-124
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-125
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-126
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-127
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-128
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-129
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-13
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-130
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-131
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-132
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-133
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-134
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-135
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-136
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-137
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-138
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-139
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-14
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-140
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-141
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-142
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-143
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-144
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-145
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-146
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-147
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-148
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-149
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-15
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-150
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-151
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-152
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-153
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-154
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-155
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-156
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-157
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-158
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-159
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-16
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-160
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-161
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-162
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-163
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:10Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-164
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:10Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-165
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:10Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-166
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:10Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-167
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:10Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-168
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:10Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-169
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:10Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-17
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-170
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:10Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-171
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:10Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-172
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:10Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-173
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:10Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-174
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:10Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-175
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:10Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-176
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:10Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-177
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:10Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-178
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:10Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-179
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:10Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-18
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-180
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:10Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-181
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:10Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-182
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:10Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-183
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:10Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-184
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:10Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-185
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:10Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-186
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:10Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-187
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:10Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-188
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:10Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-189
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:10Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-19
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-190
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:10Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-191
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:10Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-192
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:10Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-193
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:10Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-194
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:10Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-195
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:10Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-196
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:10Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-197
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:10Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-198
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:10Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-199
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:10Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-2
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-20
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-21
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-22
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-23
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-24
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-25
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-26
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-27
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-28
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-29
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-3
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-30
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-31
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-32
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-33
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-34
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-35
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-36
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-37
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-38
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-39
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-4
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-40
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-41
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-42
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-43
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-44
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-45
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-46
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-47
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-48
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-49
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-5
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-50
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-51
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-52
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-53
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-54
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-55
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-56
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-57
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-58
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-59
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-6
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-60
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-61
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-62
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-63
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-64
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-65
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-66
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-67
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-68
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-69
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-7
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-70
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-71
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-72
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-73
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-74
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-75
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-76
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-77
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-78
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-79
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-8
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-80
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-81
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-82
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-83
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-84
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-85
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-86
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-87
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-88
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-89
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-9
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-90
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-91
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-92
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-93
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-94
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-95
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-96
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-97
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-98
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    finalizers: [vendor6901ba.io/cleanup]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: item-99
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    finalizers: [vendor6901ba.io/cleanup]
