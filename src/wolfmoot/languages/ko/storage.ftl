## Records that are damaged or have been deleted

notice-closed-damaged = 죄송합니다. 이 게임의 저장 기록이 손상되어 게임을 닫았습니다. 새 방은 바로 열 수 있습니다.
notice-closed-expired = 끝난 지 오래된 게임이라 대화와 다시 보기를 삭제했습니다. 전적은 그대로 남아 있습니다.
notice-message-lost = ⚠️ 메시지 하나가 손상되어 보내지 못했습니다. 게임은 계속되니, **{ button-me }** 버튼을 눌러 지금까지 알게 된 내용을 확인해 주세요.
