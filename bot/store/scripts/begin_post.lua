-- Notes that a message may reach the chat from now on. Returns 0 if the turn has passed to another sender.
local message, token, lease_ms = P .. 'message:' .. ARGV[1], ARGV[2], tonumber(ARGV[3])
if redis.call('HGET', message, 'token') ~= token then return 0 end

redis.call('HSETNX', message, 'tried_at', whole(now_ms()))
redis.call('HSET', message, 'not_before', whole(now_ms() + lease_ms))
return 1
